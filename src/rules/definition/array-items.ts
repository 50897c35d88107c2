import { gapOver } from '../../model/definition.js';
import { isList, type JsonObject } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule, inputSubschemas } from './definitions.js';

function isArrayOfUnknown({ type, items, prefixItems, $ref }: JsonObject): boolean {
  return (type === 'array' || (isList(type) && type.includes('array'))) && (items ?? prefixItems ?? $ref) === undefined;
}

export const arrayItems = defineDefinitionRule({
  id: 'definition/array-items',
  severity: 'warning',
  summary: 'An array in an `inputSchema` does not say what it holds.',
  explanation: 'MCP allows it, but OpenAI and Gemini are reported to answer the whole request with status 400.',
  *flawsOf(definition) {
    for (const { path } of inputSubschemas(definition, isArrayOfUnknown)) {
      if (gapOver(definition, ['inputSchema', ...path, 'items'])) continue;
      yield {
        path: ['inputSchema', ...path],
        part: 'key',
        message: `MCP allows an array without \`items\`, as in ${code(definition.name)}, but OpenAI and Gemini refuse it`,
        help: 'add `items` with the type of the elements',
      };
    }
  },
});
