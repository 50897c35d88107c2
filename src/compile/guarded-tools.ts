import { schemaNamed } from '../json-contracts/documents.js';
import type { ToolContract } from '../model/contract.js';
import type { Json } from '../model/json.js';
import { DEFAULT_SCALE, type Level } from '../model/level.js';
import type { Project, Tool } from '../model/project.js';
import { type GuardedTool, type GuardedTools, MODULE_VERSION } from '../runtime/compiled.js';
import { partsOfTool } from '../runtime/needs.js';
import { manifestEntry } from './manifest.js';

export type ContractedTool = Tool & { readonly contract: ToolContract };

export function isContracted(tool: Tool): tool is ContractedTool {
  return tool.contract !== undefined;
}

/** All that the guard needs for some tools of one server. Their contracts have no errors. */
export function guardedTools(project: Project, contracted: readonly ContractedTool[]): GuardedTools {
  const schemas = new Map<string, Json>();
  let readsLabels = false;
  const tools = contracted.map((tool): GuardedTool => {
    const { name, approval, sensitivity, scopes, performs, params, enforces, returns, capabilities } = tool.contract;
    const fields = capabilities.flatMap((capability) =>
      capability.fields.flatMap((field) =>
        field.value ? [] : [{ capability: capability.name, name: field.name, type: field.type }],
      ),
    );
    const judged = { name, approval, sensitivity, scopes, performs, params, enforces, returns: returns?.type, fields };
    const { types, expressions } = partsOfTool(judged);
    readsLabels ||= [...expressions].some((part) => part.kind === 'fact' && part.name !== 'user');
    const ownSchemas = new Map<string, Json>();
    for (const type of types) {
      if (type.kind !== 'json' || type.contract === undefined) continue;
      const schema = schemaNamed(project.jsonContracts, type.contract);
      if (schema !== undefined) for (const map of [schemas, ownSchemas]) map.set(type.contract, schema);
    }
    return { ...judged, manifest: manifestEntry(tool, expressions, ownSchemas) };
  });
  return {
    version: MODULE_VERSION,
    tools,
    levels: readsLabels ? levelsSeenFrom(project, contracted[0]!) : [],
    schemas: Array.from(schemas, ([name, schema]) => ({ name, schema })),
  };
}

/** Of two declarations of a name, the nearer counts, as in a contract. */
function levelsSeenFrom({ program }: Project, { server, contract }: ContractedTool): GuardedTools['levels'] {
  const nearestLast = [
    ...program.levels,
    ...program.levels.filter((declared) => declared.server === server),
    ...program.levels.filter(({ at }) => at.file === contract.at.file),
  ];
  const levels = new Map<string, Level>(DEFAULT_SCALE.map((name) => [name, { name, scale: DEFAULT_SCALE }]));
  for (const { name, level } of nearestLast) levels.set(name, level);
  return Array.from(levels, ([name, level]) => ({ name, level }));
}
