import { gapOver } from '../../model/definition.js';
import { isList } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule, inputSubschemasOf } from './definitions.js';

export const arrayItems = defineDefinitionRule({
  id: 'definition/array-items',
  severity: 'warning',
  summary: 'An array in an `inputSchema` does not say what it holds.',
  explanation: 'MCP allows it, but OpenAI and Gemini are reported to answer the whole request with status 400.',
  *flawsOf(definition) {
    for (const { schema, path } of inputSubschemasOf(definition)) {
      const { type, items, prefixItems, $ref } = schema;
      if (type !== 'array' && !(isList(type) && type.includes('array'))) continue;
      if ((items ?? prefixItems ?? $ref) !== undefined || gapOver(definition, ['inputSchema', ...path, 'items']))
        continue;
      yield {
        path: ['inputSchema', ...path],
        part: 'key',
        message: `MCP allows an array without \`items\`, as in ${code(definition.name)}, but OpenAI and Gemini refuse it`,
        help: 'add `items` with the type of the elements',
      };
    }
  },
});
