// The wording in a schema, apart from what it accepts.
import { canonicalJson, isList, isObject, type Json, type JsonObject, type JsonPath } from '../model/json.js';
import { subschemasOf } from './subschemas.js';

const WORDING = ['description', 'title'];

export interface SchemaText {
  readonly path: JsonPath;
  readonly text: string;
}

/** These can hold prose too, though they are also part of what a schema means. */
const SAMPLES = ['default', 'examples', '$comment'];

/** It is text, or holds some. */
export function isProse(value: Json | undefined): value is string | JsonObject | readonly Json[] {
  return value !== undefined && canonicalJson(value).includes('"');
}

export function textsIn(root: Json): SchemaText[] {
  return subschemasOf(root).flatMap(({ schema, path }) =>
    [...WORDING, ...SAMPLES].flatMap((keyword) => {
      const value = schema[keyword];
      if (!isProse(value)) return [];
      return [{ path: [...path, keyword], text: typeof value === 'string' ? value : canonicalJson(value) }];
    }),
  );
}

/** Equal for schemas that differ only in wording and in order. */
export function schemaMeaning(root: Json): string {
  const schemas = new Set<Json>(subschemasOf(root).map(({ schema }) => schema));
  const meaningOf = (value: Json, isOrdered: boolean): string => {
    if (isList(value)) {
      const items = value.map((item) => meaningOf(item, true));
      return `[${(isOrdered ? items : items.toSorted()).join()}]`;
    }
    if (!isObject(value)) return canonicalJson(value);
    const isSchema = schemas.has(value);
    const keys = Object.keys(value).filter((key) => !isSchema || !WORDING.includes(key));
    const isSet = (key: string): boolean => isSchema && /^(required|enum|type|anyOf|oneOf|allOf)$/.test(key);
    return `{${keys
      .toSorted()
      .map((key) => `${JSON.stringify(key)}:${meaningOf(value[key]!, !isSet(key))}`)
      .join()}}`;
  };
  return meaningOf(root, true);
}
