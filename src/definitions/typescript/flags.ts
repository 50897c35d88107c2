// Flags often take parameters away. Where a server without flags has all that any flag allows, those are its parameters.
import { addTo } from '../../model/collections.js';
import { eitherFact, type Entry, type Fact, objectFact, type ObjectFact } from '../source/fact.js';
import type { Machine } from './evaluator/machine.js';
import { contentsOf, get, type Property, propertiesOf } from './evaluator/objects.js';
import { isNullish, optionsOf, stringOf, type Unknown, unknown, type Value } from './evaluator/values.js';
import { factFor, factOfValue } from './facts.js';
import type { Served } from './libraries/servers.js';

/** Every parameter that a tool may have, and every one that it may require. */
export interface Parameters {
  readonly properties: ReadonlyMap<string, readonly Property[]>;
  readonly required: ReadonlyMap<string, Value>;
  /** Why some of them may be missing. */
  readonly doubt: Unknown | undefined;
}

/** By tool. Undefined for a tool that may have parameters of unknown names. */
export function parametersByTool(m: Machine, served: readonly Served[]): Map<string, Parameters | undefined> {
  const schemas = new Map<string, Value[]>();
  for (const { tool } of served)
    for (const name of optionsOf(get(m, tool, 'name', tool.at)).flatMap((option) => stringOf(option) ?? []))
      addTo(schemas, name, get(m, tool, 'inputSchema', tool.at));
  return new Map([...schemas].map(([name, all]) => [name, parametersOf(m, all)]));
}

function parametersOf(m: Machine, schemas: readonly Value[]): Parameters | undefined {
  const properties = new Map<string, Property[]>();
  const required = new Map<string, Value>();
  const sizes = new Set<string>();
  let doubt: Unknown | undefined;
  for (const schema of schemas) {
    const fields = propertiesOf(m, get(m, schema, 'properties', schema.at));
    const listed = get(m, schema, 'required', schema.at);
    if (listed.kind === 'choice') doubt ??= listed.cause;
    const lists = optionsOf(listed).filter((option) => !isNullish(option));
    const names = lists.map((list) => contentsOf(m, list, schema.at));
    const items = names.flatMap((list) => list.items);
    if (fields.rest || names.some(({ rest }) => rest) || items.some((item) => stringOf(item) === undefined))
      return undefined;
    for (const property of fields.properties) addTo(properties, property.name, property);
    for (const item of items) required.set(stringOf(item)!, item);
    doubt ??= fields.properties.find((property) => property.doubt)?.doubt ?? names.find(({ loose }) => loose)?.loose;
    sizes.add(`${fields.properties.length} ${items.length}`);
  }
  const isUneven = [...sizes].some((size) => size !== `${properties.size} ${required.size}`);
  return {
    properties,
    required,
    doubt: doubt ?? (isUneven ? unknown(schemas[0]!.at, 'is declared in two ways that differ') : undefined),
  };
}

function namesOf({ properties, required }: Parameters): string {
  return JSON.stringify([properties, required].map((names) => [...names.keys()].toSorted()));
}

/** The `properties` and `required` of a tool whose flags can only take parameters away. */
export function fullParameters(m: Machine, any: Parameters, usual: Parameters): ReadonlyMap<string, Entry> | undefined {
  if (!any.doubt || usual.doubt || namesOf(any) !== namesOf(usual)) return undefined;
  const { at } = any.doubt;
  const cause = factFor(any.doubt);
  const entries = new Map<string, Entry>();
  for (const [name, same] of any.properties) {
    const value = same.map((property) => factOfValue(m, property.value, at)).reduce((a, b) => eitherFact(a, b, cause));
    entries.set(name, { key: same[0]!.key, value: value ?? cause });
  }
  const items = [...any.required.values()].map((name) => factOfValue(m, name, at)!);
  return objectFact({ properties: { kind: 'object', entries, at }, required: { kind: 'list', items, at } }, at).entries;
}

export function withParameters(tool: ObjectFact, parameters: ReadonlyMap<string, Entry>): Fact {
  const entry = tool.entries.get('inputSchema');
  if (entry?.value.kind !== 'object') return tool;
  const value = { ...entry.value, entries: new Map([...entry.value.entries, ...parameters]) };
  return { ...tool, entries: new Map(tool.entries).set('inputSchema', { ...entry, value }) };
}
