import { working } from '../model/collections.js';
import { isList, isObject, type Json, type JsonObject, type JsonPath } from '../model/json.js';

export interface Subschema {
  readonly schema: JsonObject;
  readonly path: JsonPath;
}

const HOLD_SCHEMAS = new Set([
  'items',
  'prefixItems',
  'additionalItems',
  'unevaluatedItems',
  'contains',
  'contentSchema',
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
]);
const NAME_SCHEMAS = new Set([
  'properties',
  'patternProperties',
  'dependentSchemas',
  'dependencies',
  '$defs',
  'definitions',
]);

/**
 * A schema and all that are written inside it, or only those that `isWanted` picks. It goes by keyword, since
 * properties are often named `type` or `items`.
 */
export function subschemasOf(root: Json, isWanted?: (schema: JsonObject) => boolean): Subschema[] {
  const found: Subschema[] = [];
  // Many rules look for something rare. They share one walk, and paths are made only where it is there.
  if (!isObject(root) || (isWanted && !allIn(root).some(isWanted))) return found;
  const path: (string | number)[] = [];
  walk(root, path, (schema) => {
    if (!isWanted || isWanted(schema)) found.push({ schema, path: path.slice() });
  });
  return found;
}

const allIn = working((root: JsonObject): readonly JsonObject[] => {
  const all: JsonObject[] = [];
  walk(root, [], (schema) => void all.push(schema));
  return all;
});

/** `path` leads to the schema while it is visited. */
function walk(schema: Json | undefined, path: (string | number)[], visit: (schema: JsonObject) => void): void {
  if (!isObject(schema)) return;
  visit(schema);
  for (const keyword in schema) {
    const value = schema[keyword];
    if (typeof value !== 'object' || value === null) continue;
    const holds = HOLD_SCHEMAS.has(keyword);
    if (!holds && !(NAME_SCHEMAS.has(keyword) && isObject(value))) continue;
    path.push(keyword);
    if (holds && !isList(value)) walk(value, path, visit);
    else {
      for (const step of holds ? (value as readonly Json[]).keys() : Object.keys(value)) {
        path.push(step);
        walk((value as JsonObject)[step], path, visit);
        path.pop();
      }
    }
    path.pop();
  }
}
