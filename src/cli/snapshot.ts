import { type Command, InvalidArgumentError } from 'commander';
import { differences } from '../snapshots/differences.js';
import { httpServer, withoutSecrets } from '../snapshots/http.js';
import { listTools, type LiveServer, ServerFailed } from '../snapshots/list-tools.js';
import { printSnapshot, recordedTools } from '../snapshots/snapshot-file.js';
import { CannotCheck } from '../model/cannot-check.js';
import { code, plural } from '../model/wording.js';
import { inertInLogs } from '../report/terminal.js';
import { withoutManifest } from '../runtime/compiled.js';
import { SNAPSHOT_FILE } from '../workspace/discovery.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { isProblem } from '../workspace/workspace.js';
import { folderArgument, repeated, splitAtCommand } from './options.js';
import { EXIT, printNote, printReport } from './output.js';

interface SnapshotFlags {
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

export function define(command: Command): void {
  command
    .usage('[dir] [options] (--url URL | -- COMMAND...)')
    .addArgument(folderArgument())
    .argument('[command...]', 'after `--`: starts a stdio server')
    .option('--check', 'write nothing; fail if the file differs from what is served')
    .option('--url <url>', 'a Streamable HTTP server')
    .option('-H, --header <header>', 'send `Name: value` to it; may repeat', repeated)
    .option('--timeout <seconds>', 'how long the server has to list its tools', seconds, 20)
    .action(async (_folder, _command, flags: SnapshotFlags) => {
      const { folders, command: server } = splitAtCommand(command);
      await snapshot(folders, server, flags);
    });
}

async function snapshot(folders: readonly string[], command: readonly string[], flags: SnapshotFlags): Promise<void> {
  const server = serverOf(command, flags);
  if (folders.length > 1) throw new CannotCheck('too many arguments', "put `--` before the server's command");
  const workspace = new DiskWorkspace(folders[0] ?? '.');
  const listed = await listTools(server, flags.timeout).catch((error: unknown) => {
    if (error instanceof ServerFailed && error.errorOutput) {
      printNote(`the server's error output:\n${error.errorOutput.replace(/\r\n/g, '\n').replace(/^/gm, '  | ')}`);
    }
    throw error;
  });
  // A guard's entry is made from the snapshot, which would otherwise go stale at every build.
  const served = listed.map(withoutManifest);
  const recorded = await recordedTools(workspace);
  const tools = plural(served.length, 'tool');

  if (!flags.check) {
    workspace.write(SNAPSHOT_FILE, printSnapshot(served, isProblem(recorded) ? [] : recorded));
    printNote(`wrote ${code(SNAPSHOT_FILE)} with ${tools}`);
    return;
  }
  const redact = (text: string): string => ('url' in server ? withoutSecrets(text, server) : text);
  const lines = isProblem(recorded) ? [recorded.message] : [...differences(recorded, served, redact)];
  if (lines.length === 0) {
    printNote(`${code(SNAPSHOT_FILE)} matches the ${tools} served`);
    return;
  }
  printReport(inertInLogs(`${lines.join('\n')}\n`));
  printNote(`${code(SNAPSHOT_FILE)} is out of date; run this again without \`--check\` and commit the result`);
  process.exitCode = EXIT.findings;
}

function serverOf(command: readonly string[], { url, header }: SnapshotFlags): LiveServer {
  if ((url === undefined) === (command[0] === undefined)) {
    throw new CannotCheck('name one server', 'give either `--url URL`, or `--` and the command that starts it');
  }
  if (url !== undefined) return httpServer(url, header ?? []);
  if (header) throw new CannotCheck('`--header` needs `--url`', 'a stdio server takes settings from its environment');
  return { command };
}
