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

/** A schema and all that are written inside it. It goes by keyword, since properties are often named `type` or `items`. */
export function subschemasOf(root: Json): Subschema[] {
  const found: Subschema[] = [];
  const visit = (schema: Json | undefined, path: JsonPath): void => {
    if (!isObject(schema)) return;
    found.push({ schema, path });
    for (const keyword in schema) {
      const value = schema[keyword];
      if (typeof value !== 'object') continue;
      if (NAME_SCHEMAS.has(keyword) && isObject(value)) {
        for (const name in value) visit(value[name], [...path, keyword, name]);
      } else if (HOLD_SCHEMAS.has(keyword)) {
        if (isList(value)) value.forEach((item, index) => visit(item, [...path, keyword, index]));
        else visit(value, [...path, keyword]);
      }
    }
  };
  visit(root, []);
  return found;
}
