import { joinedOfferings } from '../snapshots/offerings.js';
import { type ReadDefinitions, readSnapshot } from '../snapshots/read.js';
import { readDeclarations, type ReadOptions } from '../source/read.js';
import { groupBy, memoised } from '../model/collections.js';
import type { ServerDeclarations } from '../model/definition.js';
import type { Problem } from '../model/finding.js';
import { LIMITS } from '../model/limits.js';
import type { DiscoveredFile } from '../model/project.js';
import { announce } from '../model/steps.js';
import type { SharedReadings } from '../workspace/shared-reading.js';
import { isProblem, readSource, searchableText, type Workspace } from '../workspace/workspace.js';

/** At least one of `snapshot` and `source` is there. */
export interface ServerDefinitions {
  readonly snapshot?: ReadDefinitions;
  readonly source?: ServerDeclarations;
  /** Of the snapshot, where there is one, since that is then what says what is served. */
  readonly problems: readonly Problem[];
}

/** By server. Loads may share one for as long as only `.contracts` files change. */
export type DefinitionsCache = Map<string, ServerDefinitions | undefined>;

/** The last reading of each path. Sharing one between loads reads a snapshot that has not changed only once. */
export type SnapshotCache = Map<string, { readonly text: string; readonly read: ReadDefinitions }>;

/** Base and head share one, so that a server whose files are the same is read once. */
export type ServerReadings = SharedReadings<ServerDefinitions | undefined>;

/** For each server that has a snapshot, or source that serves tools. */
export async function loadDefinitions(
  workspace: Workspace,
  files: readonly DiscoveredFile[],
  options: ReadOptions,
  cache: DefinitionsCache = new Map(),
  snapshotCache: SnapshotCache = new Map(),
  shared?: ServerReadings,
): Promise<Map<string, ServerDefinitions>> {
  const byServer = new Map<string, ServerDefinitions>();
  for (const [server, own] of groupBy(files, (file) => file.server)) {
    const read = (from: Workspace): Promise<ServerDefinitions | undefined> =>
      readServer(from, own, options, snapshotCache);
    const isShared = shared && own.some(({ kind }) => kind === 'source');
    if (!cache.has(server))
      cache.set(server, await (isShared ? shared.of(keyOf(own, options), workspace, read) : read(workspace)));
    const definitions = cache.get(server);
    if (definitions) byServer.set(server, definitions);
  }
  const withContracts = new Set(
    files.flatMap(({ kind, listed, server }) => (kind === 'contracts' || listed ? server : [])),
  );
  for (const server of byServer.keys())
    if (!withContracts.has(server) && isLibrary(server, byServer) && !isProgram(workspace, server))
      byServer.delete(server);
  return byServer;
}

function keyOf(files: readonly DiscoveredFile[], options: ReadOptions): string {
  const read = files.filter(({ kind }) => kind === 'snapshot' || kind === 'source');
  return JSON.stringify([read, options], (key, value: unknown) => (key === 'at' ? undefined : value));
}

/** Where its tools are named, and the files that set it up. */
const placesOf = memoised(({ tools, setups }: ServerDeclarations): ReadonlySet<string> => {
  const names = tools.map(({ locate }) => locate(['name'])).map(({ file, start }) => `${file.path}:${start}`);
  return new Set([...names, ...setups.map(({ file }) => file.path)]);
});

/** A package of a monorepo is no server if all its MCP code is its own, and servers with further tools run it. */
function isLibrary(server: string, byServer: ReadonlyMap<string, ServerDefinitions>): boolean {
  const { snapshot, source } = byServer.get(server)!;
  if (snapshot || !source || source.problems.length > 0 || source.setups.length === 0) return false;
  const own = [...placesOf(source)].slice(0, source.tools.length || undefined);
  const users = [...byServer.values()].flatMap(({ source: other }) =>
    other && other !== source && own.some((place) => placesOf(other).has(place)) ? [other] : [],
  );
  const hasOwnTools = (user: ServerDeclarations): boolean =>
    user.tools.some(({ name }) => !source.tools.some((tool) => tool.name === name));
  return (
    users.some(hasOwnTools) &&
    own.every((place) => place.startsWith(`${server}/`) && users.some((user) => placesOf(user).has(place)))
  );
}

function isProgram(workspace: Workspace, server: string): boolean {
  return /"bin"\s*:/.test(searchableText(workspace, `${server}/package.json`));
}

async function readServer(
  workspace: Workspace,
  files: readonly DiscoveredFile[],
  options: ReadOptions,
  snapshotCache: SnapshotCache,
): Promise<ServerDefinitions | undefined> {
  announce('reading the tools', files[0]!.server);
  const byKind = groupBy(files, ({ kind }) => kind);
  const snapshots = byKind.get('snapshot');
  const snapshot = snapshots && readSnapshots(workspace, snapshots, snapshotCache);
  const source = await readDeclarations(
    workspace,
    (byKind.get('source') ?? []).map(({ path }) => path),
    options,
  );
  const problems = (snapshot ?? source)?.problems;
  return problems && { snapshot, source, problems };
}

function readSnapshots(workspace: Workspace, files: readonly DiscoveredFile[], cache: SnapshotCache): ReadDefinitions {
  const parts = files.map(({ path }): ReadDefinitions => {
    const file = readSource(workspace, path, LIMITS.snapshotBytes);
    if (isProblem(file)) return { definitions: [], problems: [file] };
    if (cache.get(path)?.text !== file.text) cache.set(path, { text: file.text, read: readSnapshot(file) });
    return cache.get(path)!.read;
  });
  return {
    definitions: parts.flatMap(({ definitions }) => definitions),
    problems: parts.flatMap(({ problems }) => problems),
    ...joinedOfferings(parts),
  };
}
