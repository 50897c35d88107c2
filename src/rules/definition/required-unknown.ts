import { gapOver } from '../../model/definition.js';
import { isList, isObject, type JsonObject, type JsonPath, own } from '../../model/json.js';
import { code, didYouMean } from '../../model/wording.js';
import { defineDefinitionRule, inputSubschemas } from './definitions.js';

const BRINGS_PROPERTIES = ['$ref', 'allOf', 'anyOf', 'oneOf', 'patternProperties'];

/** A branch of `allOf` or `if`, say, often requires what its parent declares. */
function standsAlone(schema: JsonObject, path: JsonPath): boolean {
  const isWholeValue =
    path.length === 0 ||
    path.at(-1) === 'items' ||
    ['properties', '$defs', 'definitions'].includes(String(path.at(-2)));
  return (
    isWholeValue &&
    !isObject(schema.additionalProperties) &&
    BRINGS_PROPERTIES.every((keyword) => schema[keyword] === undefined)
  );
}

function requiresUnlisted({ required, properties }: JsonObject): boolean {
  return isList(required) && required.some((name) => typeof name === 'string' && own(properties, name) === undefined);
}

export const requiredUnknown = defineDefinitionRule({
  id: 'definition/required-unknown',
  severity: 'warning',
  summary: '`required` names a property that the schema does not describe.',
  explanation:
    'MCP allows it, but the model is told nothing of the parameter, and every call without it is refused. It is usually left over from a rename.',
  *flawsOf(definition) {
    for (const { schema, path } of inputSubschemas(definition, requiresUnlisted)) {
      if (!isList(schema.required)) continue;
      const properties = isObject(schema.properties) ? schema.properties : {};
      for (const [index, name] of schema.required.entries()) {
        if (typeof name !== 'string' || Object.hasOwn(properties, name) || !standsAlone(schema, path)) continue;
        if (gapOver(definition, ['inputSchema', ...path, 'properties', name])) continue;
        yield {
          path: ['inputSchema', ...path, 'required', index],
          message: `${code(definition.name)} requires ${code(name)}, which is not among its \`properties\`; MCP allows this, but the model cannot supply it`,
          help:
            didYouMean(name, Object.keys(properties)) ?? 'describe it under `properties`, or remove it from `required`',
        };
      }
    }
  },
});
