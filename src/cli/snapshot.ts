import { type Command, InvalidArgumentError } from 'commander';
import { withoutCredentials } from '../snapshots/credentials.js';
import { differences } from '../snapshots/differences.js';
import { httpServer, withoutSecrets } from '../snapshots/http.js';
import { listServed, type LiveServer, ServerFailed } from '../snapshots/list-tools.js';
import { holdsOnlyTools, LIST_KEYS, type Listing, type ListKey, LISTS } from '../snapshots/offerings.js';
import { placeOfSnapshot, requireReplaceable, type SnapshotPlace } from '../snapshots/place.js';
import { printSnapshot, recordedListing, withoutData } from '../snapshots/snapshot-file.js';
import { CannotCheck } from '../model/cannot-check.js';
import { code, plural } from '../model/wording.js';
import { inertInLogs } from '../report/terminal.js';
import { withoutManifest } from '../runtime/compiled.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { withTexts } from '../workspace/memory.js';
import { isProblem } from '../workspace/workspace.js';
import { folderArgument, repeated, splitAtCommand } from './options.js';
import { EXIT, printNote, printReport } from './output.js';

interface SnapshotFlags {
  readonly check?: boolean;
  readonly server?: string;
  readonly url?: string;
  readonly header?: readonly string[];
  readonly timeout: number;
  readonly resources?: boolean;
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
    .option('--server <name>', 'whose `snapshot` in toolcharter.yml, if it names several')
    .option('--url <url>', 'a Streamable HTTP server')
    .option('-H, --header <header>', 'send `Name: value` to it; may repeat', repeated)
    .option('--resources', 'also record the list of resources, from now on; it may hold data')
    .option('--timeout <seconds>', 'how long the server has to list its tools', seconds, 20)
    .action(async (_folder, _command, flags: SnapshotFlags) => {
      const { folders, command: server } = splitAtCommand(command);
      await snapshot(folders, server, flags);
    });
}

async function snapshot(folders: readonly string[], command: readonly string[], flags: SnapshotFlags): Promise<void> {
  const server = serverOf(command, flags);
  if (folders.length > 1) throw new CannotCheck('too many arguments', "put `--` before the server's command");
  const { workspace, path } = await placeOfSnapshot(new DiskWorkspace(folders[0] ?? '.'), flags.server);
  if (!flags.check) requireReplaceable(workspace, path);
  const read = recordedListing(workspace, path);
  const recorded = isProblem(read) ? undefined : read;
  // A check asks only for what the file holds. The list of resources may be people's data, so it is never taken unasked.
  const keys = LIST_KEYS.filter(
    (key) => key !== 'tools' && (recorded?.[key] ?? (!flags.check && (key !== 'resources' || flags.resources))),
  );
  const failures: string[] = [];
  const onFailure = (key: ListKey, reason: string): void => {
    if (recorded?.[key]?.length) failures.push(reason);
    else printNote(`leaving out the ${LISTS[key].noun}s: ${reason}`);
  };
  const listed = await listServed(server, { seconds: flags.timeout, keys, onFailure }).catch((error: unknown) => {
    if (error instanceof ServerFailed && error.errorOutput) {
      printNote(`the server's error output:\n${error.errorOutput.replace(/\r\n/g, '\n').replace(/^/gm, '  | ')}`);
    }
    throw error;
  });
  // What was recorded must not drop out of the check because of one bad run.
  if (failures[0]) throw new CannotCheck(failures[0], `run it again, or take that list out of ${code(path)}`);
  // A guard's entry is made from the snapshot, which would otherwise go stale at every build.
  const served = withoutCredentials(withoutData({ ...listed, tools: listed.tools.map(withoutManifest) }), server);
  const counts = LIST_KEYS.filter((key) => key === 'tools' || served[key]?.length)
    .map((key) => plural(served[key]!.length, LISTS[key].noun))
    .join(', ');

  if (!flags.check) {
    workspace.write(path, printSnapshot(served, recorded));
    printNote(`wrote ${code(path)} with ${counts}`);
    return;
  }
  const lines = isProblem(read) ? [read.message] : await differencesShown(read, served, server, { workspace, path });
  if (lines.length === 0) {
    printNote(`${code(path)} matches the ${counts} served`);
    if (holdsOnlyTools(recorded))
      printNote('it holds only tools; make it again to cover prompts, resources and instructions');
    return;
  }
  printReport(inertInLogs(`${lines.join('\n')}\n`));
  printNote(`${code(path)} is out of date; run this again without \`--check\` and commit the result`);
  process.exitCode = EXIT.findings;
}

async function differencesShown(
  recorded: Listing,
  served: Listing,
  server: LiveServer,
  { workspace, path }: SnapshotPlace,
): Promise<string[]> {
  if (differences(recorded, served, String).next().done) return [];
  const { secretMaskIn } = await import('../engine/secret-mask.js');
  const mask = await secretMaskIn([workspace, withTexts(workspace, [[path, JSON.stringify(served)]])], {
    root: workspace.root,
  });
  return [...differences(recorded, served, (text) => mask('url' in server ? withoutSecrets(text, server) : text))];
}

function serverOf(command: readonly string[], { url, header }: SnapshotFlags): LiveServer {
  if ((url === undefined) === (command[0] === undefined)) {
    throw new CannotCheck('name one server', 'give either `--url URL`, or `--` and the command that starts it');
  }
  if (url !== undefined) return httpServer(url, header ?? []);
  if (header) throw new CannotCheck('`--header` needs `--url`', 'a stdio server takes settings from its environment');
  return { command };
}
