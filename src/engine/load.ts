import { readJsonContracts } from '../json-contracts/read.js';
import { groupBy } from '../model/collections.js';
import { withLazyParts } from '../model/lazy.js';
import type { Project } from '../model/project.js';
import { readConfig } from '../workspace/config.js';
import { discover, type DiscoveredFile } from '../workspace/discovery.js';
import type { PolicyAccess } from '../workspace/policy-source.js';
import { isProblem, type Workspace } from '../workspace/workspace.js';
import { type DefinitionsCache, loadDefinitions } from './load-definitions.js';
import { loadPolicySources } from './load-policies.js';
import { loadProgram, type ProgramOptions } from './load-program.js';
import { pairTools } from './pair.js';

export interface LoadOptions extends ProgramOptions, PolicyAccess {
  /** From `--policy`. */
  readonly policies?: readonly string[];
  readonly definitionsCache?: DefinitionsCache;
}

/** Gathers every fact of one revision. */
export async function loadProject(workspace: Workspace, options: LoadOptions = {}): Promise<Project> {
  const config = await readConfig(workspace);
  const { sources, ownPaths, givenPaths } = await loadPolicySources(workspace, config, options);
  const discovery = discover(workspace, config, ownPaths);
  const files = groupBy(
    discovery.files.filter(({ path }) => !givenPaths.has(path)),
    ({ kind }) => kind,
  );

  const definitions = await loadDefinitions(workspace, discovery.files, options.definitionsCache);
  // Where only one server has definitions, all contracts are its.
  const [onlyServer] = definitions.size === 1 ? definitions.keys() : [];
  const contractFiles = (files.get('contracts') ?? []).map((file) =>
    file.listed ? file : { ...file, server: onlyServer ?? file.server },
  );
  const { program, partlyRead } = await loadProgram(workspace, contractFiles, sources, options);
  const json = await readJsonContracts(
    workspace,
    (files.get('json-contract') ?? []).map(({ path }) => path),
  );

  const servers = pairTools(definitions, program.contracts, partlyRead);
  return {
    config,
    program,
    servers,
    tools: servers.flatMap(({ tools }) => tools),
    jsonContracts: json.contracts,
    policySources: sources.map(({ name, commit }) => ({ name, commit })),
    passedOver: discovery.passedOver,
    problems: [...[...definitions.values()].flatMap(({ problems }) => problems), ...program.problems, ...json.problems],
  };
}
