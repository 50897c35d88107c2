import { memoised } from '../model/collections.js';
import { isList, isObject, type Json, type JsonPath, own } from '../model/json.js';
import { subschemasOf } from './subschemas.js';

/** A schema and the way to it from the root of its document. */
export interface Located {
  readonly schema: Json;
  readonly path: JsonPath;
}

/** Subschemas by `#anchor` and by `$id`. */
const namedIn = memoised((root: object): ReadonlyMap<string, Located> => {
  const named = new Map<string, Located>();
  for (const located of subschemasOf(root as Json)) {
    for (const [keyword, prefix] of [
      ['$anchor', '#'],
      ['$dynamicAnchor', '#'],
      ['$id', ''],
    ] as const) {
      const name = own(located.schema, keyword);
      if (typeof name === 'string') named.set(prefix + name, located);
    }
  }
  return named;
});

/** Follows a `$ref` inside its own document. Nothing is ever fetched. */
export function resolveReference(root: Json, reference: string): Located | undefined {
  if (!isObject(root)) return undefined;
  const [address = '', fragment = ''] = reference.split('#');
  if (fragment !== '' && !fragment.startsWith('/')) return namedIn(root).get(`#${fragment}`);
  const base = address === '' ? { schema: root, path: [] } : namedIn(root).get(address);
  if (!base) return undefined;
  let { schema }: { schema: Json | undefined } = base;
  const path = [...base.path];
  for (const part of fragment.split('/').slice(1)) {
    const key = decoded(part).replaceAll('~1', '/').replaceAll('~0', '~');
    path.push(isList(schema) ? Number(key) : key);
    schema = isList(schema) ? schema[Number(key)] : own(schema, key);
  }
  return isObject(schema) || typeof schema === 'boolean' ? { schema, path } : undefined;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
