import { isList, own } from '../../model/json.js';
import { code, codeList } from '../../model/wording.js';
import { shapeOf } from '../../schemas/shape.js';
import { offeringsOf, placeOf } from '../offerings.js';
import { defineRule } from '../rule.js';

export const promptArgument = defineRule({
  id: 'definition/prompt-argument',
  severity: 'error',
  summary: 'A prompt has an argument that no client can supply.',
  explanation:
    "MCP passes a prompt's arguments by name, and as strings. A schema such as `z.number()` refuses every one of them, so each request that gives the argument fails.",
  *check({ servers }) {
    for (const { name: server, prompts, source } of servers) {
      // Only the source shows what the function takes.
      for (const prompt of offeringsOf({ prompts: source?.prompts })) {
        for (const { name, schema, at } of prompt.takes ?? []) {
          const types = [
            ...new Set(
              shapeOf(schema)
                .variants()
                .map(({ type }) => type),
            ),
          ];
          if (types.includes('string') || types.includes('any')) continue;
          yield {
            ...placeOf(server, prompt, name),
            at,
            message: `${code(name)} of ${prompt.title} must be ${codeList(types, 'or')}, but clients send only strings`,
            help: 'take a string and convert it, as `z.coerce.number()` does',
            evidence: types,
          };
        }
      }
      for (const prompt of offeringsOf({ prompts })) {
        const listed = own(prompt.json, 'arguments');
        for (const [index, argument] of (isList(listed) && prompt.gaps.length === 0 ? listed : []).entries()) {
          if (typeof own(argument, 'name') === 'string') continue;
          yield {
            ...placeOf(server, prompt),
            at: prompt.locate(['arguments', index]),
            message: `argument ${index + 1} of ${prompt.title} has no name`,
            help: 'list it as an object with a `name`',
            evidence: [],
          };
        }
      }
    }
  },
});
