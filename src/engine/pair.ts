import type { Baseline } from '../model/baseline.js';
import type { Config } from '../model/config.js';
import type { ToolContract } from '../model/contract.js';
import { keyOfUnnamed, type Offerings } from '../model/definition.js';
import { own } from '../model/json.js';
import type { Program, Server, Tool } from '../model/project.js';
import type { ServerDefinitions } from './load-definitions.js';

/** A tool's identity is its server and its name. */
export function pairTools(
  definitionsByServer: ReadonlyMap<string, ServerDefinitions>,
  contractsByServer: Program['contracts'],
  withUnreadContracts: ReadonlySet<string>,
  { guarded }: Config,
  { entries }: Baseline,
): Server[] {
  return [...new Set([...definitionsByServer.keys(), ...contractsByServer.keys()])]
    .toSorted()
    .map((name) =>
      pairServer(
        name,
        definitionsByServer.get(name),
        contractsByServer.get(name) ?? [],
        withUnreadContracts.has(name),
        entries,
      ),
    )
    .map((server) => (guarded.some((entry) => entry.server === server.name) ? behindGuard(server) : server));
}

function behindGuard(server: Server): Server {
  return { ...server, tools: server.tools.map((tool) => ({ ...tool, isBehindGuard: true })) };
}

function pairServer(
  server: string,
  { snapshot, source, problems }: ServerDefinitions = { problems: [] },
  contracts: readonly ToolContract[],
  hasUnreadContracts: boolean,
  accepted: Baseline['entries'],
): Server {
  const declared = new Map(source?.tools.map((tool) => [tool.name, tool]));
  const served = new Set(snapshot?.definitions.map(({ name }) => name));
  const contracted = new Set(contracts.map(({ name }) => name));
  // Beside a snapshot, a tool that only the source declares is likely behind a flag. A contract asks for its check.
  const definitions = [
    ...(snapshot?.definitions ?? []),
    ...[...declared.values()].filter(({ name }) => !snapshot || (!served.has(name) && contracted.has(name))),
  ];

  const tools = new Map<string, Tool>();
  for (const definition of definitions) {
    const { name } = definition;
    if (!tools.has(name)) tools.set(name, { server, name, definition, declaration: declared.get(name) });
  }
  for (const contract of contracts) {
    tools.set(contract.name, { ...tools.get(contract.name), server, name: contract.name, contract });
  }
  // Past a gap that the baseline accepts, the tools that are known are compared as if they were all.
  const hasGap = source?.unnamed
    .map(keyOfUnnamed)
    .some((key) => !accepted.some((entry) => entry.tool === undefined && entry.key === key));
  const isSourceOpen = !snapshot && source !== undefined && (hasGap || declared.size === 0);
  return {
    name: server,
    tools: [...tools.values()],
    definitions,
    hasSnapshot: snapshot !== undefined,
    source,
    prompts: snapshot?.prompts ?? source?.prompts,
    resources: resourcesOf(snapshot?.resources, source?.resources),
    instructions: snapshot?.instructions ?? source?.instructions,
    partlyRead: { definitions: problems.length > 0 || isSourceOpen, contracts: hasUnreadContracts },
  };
}

/** Unless it was asked to, a snapshot records only the templates. */
function resourcesOf(recorded: Offerings['resources'], declared: Offerings['resources']): Offerings['resources'] {
  if (!recorded || !declared) return recorded ?? declared;
  const isPlain = ({ json }: (typeof recorded)[number]): boolean => own(json, 'uriTemplate') === undefined;
  return recorded.some(isPlain) ? recorded : [...recorded, ...declared.filter(isPlain)];
}
