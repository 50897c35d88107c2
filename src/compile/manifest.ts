import { claimsOf } from '../flows/claims.js';
import { compareText } from '../model/collections.js';
import type { ToolContract } from '../model/contract.js';
import { digestOf } from '../model/digest.js';
import type { Expression } from '../model/expression.js';
import type { Json, JsonObject } from '../model/json.js';
import { printExpression } from '../model/print.js';
import type { Tool } from '../model/project.js';
import { MANIFEST_VERSION, type ManifestEntry, SOURCE_KEYS, withoutManifest } from '../runtime/compiled.js';

export const MANIFEST_FILE = 'manifest.json';
export const MANIFEST_FORMAT = 'toolcharter-manifest';

export function manifestOf(entries: readonly ManifestEntry[]): JsonObject {
  const tools = entries.toSorted((a, b) => compareText(a.server, b.server) || compareText(a.name, b.name));
  return { format: MANIFEST_FORMAT, version: MANIFEST_VERSION, tools };
}

/** What enforces each claim: `guard`, `schema` or `handler`; `host` for an approval that is left to it; else null. */
export function enforcementOf(tool: Tool): Json {
  return claimsOf(tool).map(({ kind, text, param, by }) => ({
    claim: text,
    param: param ?? null,
    by: by ?? (kind === 'approval' ? 'host' : null),
  }));
}

/** `reached` is all that judging the tool can evaluate, and `schemas` those of its `json("name")` types. */
export function manifestEntry(
  { server, contract, definition }: Tool & { readonly contract: ToolContract },
  reached: ReadonlySet<Expression>,
  schemas: ReadonlyMap<string, Json>,
): ManifestEntry {
  return {
    server,
    name: contract.name,
    description: contract.doc ?? null,
    effects: contract.effect?.effects ?? [],
    sensitivity: contract.sensitivity?.name ?? null,
    scopes: contract.scopes.map((group) => group.map(({ name }) => name)),
    approval: contract.approval,
    capabilities: contract.capabilities.map((capability) => ({
      name: capability.name,
      description: capability.doc ?? null,
      constraints: capability.constraints.map(({ name, doc, body }) => ({
        name,
        description: doc ?? null,
        condition: printExpression(body),
        applied: reached.has(body),
      })),
    })),
    digest: {
      contract: digestOf([withoutSource(contract), Object.fromEntries(schemas)]),
      definition: definition ? digestOf(withoutManifest(definition.json)) : null,
    },
  };
}

function withoutSource(contract: ToolContract): Json {
  const dropped = new Set<string>([...SOURCE_KEYS, 'extent']);
  return JSON.parse(JSON.stringify(contract, (key, value: unknown) => (dropped.has(key) ? undefined : value))) as Json;
}
