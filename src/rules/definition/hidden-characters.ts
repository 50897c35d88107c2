import type { Offerings } from '../../model/definition.js';
import type { Violation } from '../../model/finding.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { wordsAt } from '../evidence.js';
import { hiddenTextsIn } from '../hidden-text.js';
import { offeringsOf, placeOf } from '../offerings.js';
import { defineServerRule } from '../rule.js';
import { checkDefinitions } from './definitions.js';

const inTools = checkDefinitions(({ json }) => hiddenTextsIn(json));

export const hiddenCharacters = defineServerRule({
  id: 'definition/hidden-characters',
  severity: 'error',
  summary: 'Text that the model reads holds characters that a reviewer cannot see.',
  explanation:
    "Tag characters, zero-width characters, direction overrides and terminal escapes can carry instructions past a review. Every string and key of a tool, a prompt or a resource is looked at, and so are the server's instructions and the text that a prompt's source fixes. What emoji and scripts such as Persian or Hindi need is allowed.",
  *check(server) {
    yield* inTools(server);
    for (const tool of server.tools) {
      for (const { path, at, pieces } of tool.definition?.gaps ?? []) {
        const place = { subject: subjectOf(tool), key: path.join('/') };
        yield* inTexts(
          pieces?.map((text) => ({ text, at })),
          String(path.at(-1)),
          place,
          code(tool.name),
        );
      }
    }
    for (const offering of offeringsOf(server)) {
      for (const { path, part, message, help } of hiddenTextsIn(offering.json)) {
        const [place, at] = [placeOf(server.name, offering, path.join('/')), offering.locate(path, part)];
        yield { ...place, at, message: `in ${offering.title}, ${message}`, help, evidence: [wordsAt(at)] };
      }
    }
    for (const prompt of offeringsOf({ prompts: server.source?.prompts }))
      yield* inTexts(prompt.handler?.texts, 'text', placeOf(server.name, prompt, 'text'), prompt.title);
    yield* inTexts(
      server.instructions,
      'instructions',
      { subject: { server: server.name }, key: 'instructions' },
      `the server ${code(server.name)}`,
    );
  },
});

function inTexts(
  texts: Offerings['instructions'],
  name: string,
  place: Pick<Violation, 'subject' | 'key'>,
  owner: string,
): Violation[] {
  return (texts ?? []).flatMap(({ text, at }) =>
    hiddenTextsIn({ [name]: text }).map(({ message, help }) => ({
      ...place,
      at,
      message: `in ${owner}, ${message}`,
      help,
      evidence: [text],
    })),
  );
}
