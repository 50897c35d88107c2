import { isList } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule, inputSubschemasWith } from './definitions.js';

export const enumOfNumbers = defineDefinitionRule({
  id: 'definition/enum-of-numbers',
  severity: 'warning',
  summary: 'An `enum` in an `inputSchema` lists numbers.',
  explanation:
    "MCP allows it, but Gemini's function declarations take only strings there, and it is reported to answer the whole request with status 400.",
  *flawsOf(definition) {
    for (const { schema, path } of inputSubschemasWith('enum', definition)) {
      if (!isList(schema.enum) || !schema.enum.some((value) => typeof value === 'number')) continue;
      yield {
        path: ['inputSchema', ...path, 'enum'],
        message: `MCP allows an \`enum\` of numbers, as in ${code(definition.name)}, but Gemini refuses it`,
        help: 'list the values as strings, or serve a number with `minimum` and `maximum`',
      };
    }
  },
});
