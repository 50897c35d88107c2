import { isList, type JsonObject } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule, inputSubschemas } from './definitions.js';

function listsNumbers({ enum: values }: JsonObject): boolean {
  return isList(values) && values.some((value) => typeof value === 'number');
}

export const enumOfNumbers = defineDefinitionRule({
  id: 'definition/enum-of-numbers',
  severity: 'warning',
  summary: 'An `enum` in an `inputSchema` lists numbers.',
  explanation:
    "MCP allows it, but Gemini's function declarations take only strings there, and it is reported to answer the whole request with status 400.",
  *flawsOf(definition) {
    for (const { path } of inputSubschemas(definition, listsNumbers)) {
      yield {
        path: ['inputSchema', ...path, 'enum'],
        message: `MCP allows an \`enum\` of numbers, as in ${code(definition.name)}, but Gemini refuses it`,
        help: 'list the values as strings, or serve a number with `minimum` and `maximum`',
      };
    }
  },
});
