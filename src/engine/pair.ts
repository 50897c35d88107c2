import type { ReadDefinitions } from '../definitions/snapshot.js';
import type { Program, Server, Tool } from '../model/project.js';

/** A tool's identity is its server and its name. */
export function pairTools(
  definitionsByServer: ReadonlyMap<string, ReadDefinitions>,
  contractsByServer: Program['contracts'],
  withUnreadContracts: ReadonlySet<string>,
): Server[] {
  return [...new Set([...definitionsByServer.keys(), ...contractsByServer.keys()])].toSorted().map((server) => {
    const { definitions = [], problems = [] } = definitionsByServer.get(server) ?? {};
    const tools = new Map<string, Tool>();
    for (const definition of definitions) {
      if (!tools.has(definition.name)) tools.set(definition.name, { server, name: definition.name, definition });
    }
    for (const contract of contractsByServer.get(server) ?? []) {
      tools.set(contract.name, { ...tools.get(contract.name), server, name: contract.name, contract });
    }
    const partlyRead = { definitions: problems.length > 0, contracts: withUnreadContracts.has(server) };
    return { name: server, tools: [...tools.values()], definitions, partlyRead };
  });
}
