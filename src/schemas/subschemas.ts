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
  const path: (string | number)[] = [];
  const visitAt = (step: string | number, schema: Json | undefined): void => {
    path.push(step);
    visit(schema);
    path.pop();
  };
  const visit = (schema: Json | undefined): void => {
    if (!isObject(schema)) return;
    if (!isWanted || isWanted(schema)) found.push({ schema, path: path.slice() });
    for (const keyword in schema) {
      const value = schema[keyword];
      if (typeof value !== 'object') continue;
      path.push(keyword);
      if (NAME_SCHEMAS.has(keyword) && isObject(value)) {
        for (const name in value) visitAt(name, value[name]);
      } else if (HOLD_SCHEMAS.has(keyword)) {
        if (isList(value)) value.forEach((item, index) => visitAt(index, item));
        else visit(value);
      }
      path.pop();
    }
  };
  visit(root);
  return found;
}
