import { own } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule } from './definitions.js';

export const rootComposition = defineDefinitionRule({
  id: 'definition/root-composition',
  severity: 'warning',
  summary: 'An `inputSchema` has `oneOf`, `anyOf` or `allOf` at its root.',
  explanation: "MCP allows it, but Anthropic's API is reported to fail the whole request, for every tool in it.",
  *flawsOf({ name, json }) {
    for (const keyword of ['oneOf', 'anyOf', 'allOf']) {
      if (own(own(json, 'inputSchema'), keyword) === undefined) continue;
      yield {
        path: ['inputSchema', keyword],
        part: 'key',
        message: `MCP allows \`${keyword}\` at the root of the \`inputSchema\` of ${code(name)}, but Anthropic refuses it`,
        help: 'move the choice into one parameter, or check it in the handler',
      };
    }
  },
});
