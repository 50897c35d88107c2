import { type Command, InvalidArgumentError } from 'commander';
import { folderArgument, repeated, splitAtCommand } from '../options.js';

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
    .option('-H, --header <header>', 'send `Name: value` to it; may repeat', repeated)
    .option('--timeout <seconds>', 'how long the server has to list its tools', seconds, 20)
    .action(async (_folder, _command, flags: SnapshotFlags, { args: operands }: Command) => {
      const { folders, command } = splitAtCommand(args, operands);
      await (await import('../snapshot.js')).snapshot(folders, command, flags);
    });
}
