import { type Command, InvalidArgumentError } from 'commander';
import { folderArgument } from '../options.js';

export interface SnapshotFlags {
  readonly check?: boolean;
  readonly url?: string;
  readonly header?: readonly string[];
  readonly timeout: number;
}

const LONGEST_TIMEOUT = 3600;

function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= LONGEST_TIMEOUT) return value;
  throw new InvalidArgumentError(`It must be a number of seconds, at most ${LONGEST_TIMEOUT}.`);
}

export function addSnapshot(program: Command, args: readonly string[]): void {
  program
    .command('snapshot')
    .description('write mcp-tools.json from a running server, or check that it is current')
    .usage('[dir] [options] (--url URL | -- COMMAND...)')
    .addArgument(folderArgument())
    .argument('[command...]', 'after `--`: starts a stdio server')
    .option('--check', 'write nothing; fail if the file differs from what is served')
    .option('--url <url>', 'a Streamable HTTP server')
    .option('-H, --header <header>', 'send `Name: value` to it; may repeat', (line, earlier?: string[]) => [
      ...(earlier ?? []),
      line,
    ])
    .option('--timeout <seconds>', 'how long the server has to list its tools', seconds, 20)
    .action(async (_folder, _command, flags: SnapshotFlags, { args: operands }: Command) => {
      // Commander drops the `--`, which alone tells a folder from a program.
      const command = args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
      const folders = operands.slice(0, operands.length - command.length);
      await (await import('../snapshot.js')).snapshot(folders, command, flags);
    });
}
