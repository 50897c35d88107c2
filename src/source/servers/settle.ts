import { type Gap, roleOf } from '../../model/definition.js';
import type { Json, JsonPath, Locate } from '../../model/json.js';
import type { PartialJson } from './partial-json.js';

/** The known part as JSON. An unknown field is left out, but a parameter of unknown type keeps its name, as `{}`. */
export function settle(root: PartialJson): { json: Json; gaps: Gap[] } {
  const gaps: Gap[] = [];
  const visit = (part: PartialJson, path: JsonPath): Json | undefined => {
    if (part.kind === 'scalar') return part.value;
    const isKnown = part.kind === 'list' || part.kind === 'object';
    const hole = part.kind === 'list' ? part.items.find((item) => item.kind === 'unknown') : undefined;
    const missing = isKnown ? (part.rest ?? hole) : part.kind === 'either' ? part.cause : part;
    if (missing) {
      const { reason, at, expression, pieces } = missing;
      gaps.push({ path, reason, at, expression, pieces });
    }
    if (!isKnown) return undefined;
    if (part.kind === 'list') {
      // Some of an enum's values would pass for all of them.
      if (missing && roleOf(path) === 'values') return undefined;
      return part.items
        .filter(({ kind }) => kind !== 'unknown')
        .map((item, index) => visit(item, [...path, index]) ?? null);
    }
    return Object.fromEntries(
      [...part.entries].flatMap(([name, { value }]) => {
        const json = visit(value, [...path, name]);
        if (json !== undefined) return [[name, json]];
        return roleOf([...path, name]) === 'schema' && path.at(-1) === 'properties' ? [[name, {}]] : [];
      }),
    );
  };
  return { json: visit(root, []) ?? null, gaps };
}

export function locatorOf(root: PartialJson): Locate {
  return (path, part) => {
    let found = { key: root.at, value: root };
    for (const step of path) {
      const { value } = found;
      const item = value.kind === 'list' ? value.items[Number(step)] : undefined;
      const next = value.kind === 'object' ? value.entries.get(String(step)) : item && { key: item.at, value: item };
      if (!next) break;
      found = next;
    }
    return part === 'key' ? found.key : found.value.at;
  };
}
