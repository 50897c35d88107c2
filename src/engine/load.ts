import { posix } from 'node:path';
import { loadSqlParser } from '../constraints/sql/index.js';
import { readJsonContracts } from '../json-contracts/read.js';
import { groupBy } from '../model/collections.js';
import { type Config, CONFIG_FILE } from '../model/config.js';
import type { Problem } from '../model/finding.js';
import type { DiscoveredFile, Project } from '../model/project.js';
import { projectRules } from '../rules/index.js';
import { readBaseline } from '../workspace/baseline-file.js';
import { readConfig } from '../workspace/config.js';
import { discover } from '../workspace/discovery.js';
import type { PolicyAccess } from '../workspace/policy-source.js';
import type { Workspace } from '../workspace/workspace.js';
import { overlookedConfig, passedOverPlaces, unreadableSource } from './blind-spots.js';
import { emptyListings, namesDefinitions } from './listings.js';
import { type DefinitionsCache, loadDefinitions, type ServerReadings, type SnapshotCache } from './load-definitions.js';
import { loadPolicySources } from './load-policies.js';
import { loadProgram, type ProgramOptions } from './load-program.js';
import { pairTools } from './pair.js';
import { removedServers } from './removed-servers.js';
import { unreadServerProblems } from './unread-servers.js';

export interface LoadOptions extends ProgramOptions, PolicyAccess {
  /** From `--policy`. */
  readonly policies?: readonly string[];
  readonly definitionsCache?: DefinitionsCache;
  readonly snapshotCache?: SnapshotCache;
  readonly serverReadings?: ServerReadings;
  /** Loads may share one for as long as the configuration and the policy sources stay the same. */
  readonly policyCache?: { loaded?: Awaited<ReturnType<typeof loadPolicySources>> };
  /** In place of the workspace's own. */
  readonly config?: Config;
}

/** The search for unread servers holds as long as the definitions do. */
const searched = new WeakMap<object, readonly Problem[]>();

/** Reads one revision. */
export async function loadProject(workspace: Workspace, options: LoadOptions = {}): Promise<Project> {
  const config = options.config ?? (await readConfig(workspace));
  const { policyCache = {} } = options;
  const { sources, ownPaths, givenPaths } = (policyCache.loaded ??= await loadPolicySources(
    workspace,
    config,
    options,
  ));
  const discovery = discover(workspace, config, ownPaths);
  workspace.preload?.(discovery.files.map(({ path }) => path));
  const files = groupBy(
    discovery.files.filter(({ path }) => !givenPaths.has(path)),
    ({ kind }) => kind,
  );

  const definitions = await loadDefinitions(
    workspace,
    discovery.files,
    { functions: config.functions, followsHandlers: true },
    options.definitionsCache,
    options.snapshotCache,
    options.serverReadings,
  );
  // Where only one server has definitions, all contracts are its.
  const [onlyServer] = definitions.size === 1 ? definitions.keys() : [];
  const removed = removedServers(workspace, onlyServer ? [] : (files.get('contracts') ?? []), [...definitions.keys()]);
  const serverOf = ({ path, server }: DiscoveredFile): string =>
    onlyServer ?? (removed.has(posix.dirname(path)) ? posix.dirname(path) : server);
  const contractFiles = (files.get('contracts') ?? []).map((file) =>
    file.listed && namesDefinitions(config, file.server) ? file : { ...file, server: serverOf(file) },
  );
  const { program, read, partlyRead } = await loadProgram(workspace, contractFiles, sources, options);
  const json = readJsonContracts(
    workspace,
    (files.get('json-contract') ?? []).map(({ path }) => path),
  );

  const [above, hasConfig] = [await overlookedConfig(workspace), workspace.has(CONFIG_FILE)];
  const baseline = readBaseline(workspace);
  const servers = pairTools(definitions, program.contracts, partlyRead, config, baseline).map((server) =>
    removed.has(server.name) ? { ...server, isRemoved: true } : server,
  );
  const project: Project = {
    config,
    baseline,
    files: discovery.files,
    contractFiles: read,
    program,
    servers,
    tools: servers.flatMap(({ tools }) => tools),
    jsonContracts: json.contracts,
    policySources: sources.map(({ name, commit }) => ({ name, commit })),
    passedOver: discovery.passedOver,
    problems: [
      ...[...definitions.values()].flatMap(({ problems }) => problems),
      ...program.problems,
      ...json.problems,
      ...emptyListings(config, discovery, definitions),
      ...unreadableSource(workspace, discovery),
      ...(hasConfig ? [] : above),
    ],
    blindSpots: {
      places: [...passedOverPlaces(workspace, discovery, config, givenPaths), ...(hasConfig ? above : [])],
      servers: () => {
        const key = options.definitionsCache ?? definitions;
        if (!searched.has(key)) searched.set(key, [...unreadServerProblems(workspace, discovery, servers, config)]);
        return searched.get(key)!;
      },
    },
  };
  if (projectRules.some((rule) => rule.needsSqlParser?.(project))) await loadSqlParser();
  if (!project.tools.some(({ declaration }) => declaration?.guard)) return project;
  return (await import('./guard-modules.js')).withGuardFaults(project, workspace);
}
