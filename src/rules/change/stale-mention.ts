import type { Comparison } from '../../model/comparison.js';
import type { OfferingName, Subject } from '../../model/finding.js';
import { isList, own, valueAt } from '../../model/json.js';
import { type Server, subjectOf } from '../../model/project.js';
import type { Span } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { subschemasOf } from '../../schemas/subschemas.js';
import { textsIn } from '../../schemas/texts.js';
import { offeringsOf, placeOf } from '../offerings.js';
import { defineRule } from '../rule.js';
import { isGone } from './breaking.js';

interface Text {
  readonly text: string;
  readonly owner: string;
  readonly subject: Subject;
  readonly offering?: OfferingName | undefined;
  at(): Span;
}

export const staleMention = defineRule<Comparison>({
  id: 'change/stale-mention',
  severity: 'warning',
  traits: { change: { label: 'Stale mention', rank: 72, asks: 'Should % still name a tool that is gone?' } },
  summary: 'A tool is gone or renamed, and text that the model reads still names it.',
  explanation:
    'The model will call a tool that is not there. Descriptions, the instructions, prompts and the strings that handlers return are searched. A name that is a plain word, such as `search`, counts only in backticks or quotes, or before `(` or the word "tool".',
  *check(comparison) {
    const kept = new Set(comparison.head.tools.flatMap(({ name, definition }) => (definition ? [name] : [])));
    const lost = comparison.tools.filter(
      ({ base, head }) => base?.definition && !kept.has(base.name) && (head?.definition ?? isGone(base, comparison)),
    );
    for (const server of comparison.head.servers) {
      const ownLost = lost.filter(({ base, head }) => (head ?? base)!.server === server.name);
      if (ownLost.length === 0) continue;
      const [texts, stillMeant] = [[...textsOf(server)], otherNamesIn(server)];
      for (const { base, head } of ownLost) {
        const { name } = base!;
        if (stillMeant.has(name)) continue;
        const [pattern, told] = [mentionOf(name), new Set<string>()];
        for (const text of texts) {
          const { owner, subject, offering } = text;
          if (told.has(owner) || !text.text.includes(name) || !pattern.test(text.text)) continue;
          told.add(owner);
          const successor = head?.definition && code(head.name);
          const message = `${owner} still names ${code(name)}, which is ${successor ? `now ${successor}` : 'gone'}`;
          const help = successor ? `write ${successor}` : 'take it out, or name the tool that does this now';
          yield { subject, offering, key: `${name} ${owner}`, at: text.at(), message, brief: message, help };
        }
      }
    }
  },
});

function mentionOf(name: string): RegExp {
  const quoted = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const whole = String.raw`(?<![\w/-]|\w\.)${quoted}(?![\w/-]|\.\w)`;
  if (!/^[A-Za-z][a-z]*$/.test(name)) return new RegExp(whole);
  return new RegExp(String.raw`([\x60"'])${quoted}\1|${whole}(?:\((?!s\))| tool\b)`);
}

/** Tools that are merged into one often live on as values of its `action`. */
function otherNamesIn(server: Server): Set<unknown> {
  const schemas = server.definitions.flatMap(({ json }) => subschemasOf(own(json, 'inputSchema') ?? null));
  return new Set([
    ...offeringsOf(server).map(({ name }) => name),
    ...schemas.flatMap(({ schema, path }) => [path.at(-1), schema.const, ...(isList(schema.enum) ? schema.enum : [])]),
  ]);
}

function* textsOf(server: Server): Generator<Text> {
  const subject = { server: server.name };
  for (const { text, at } of server.instructions ?? [])
    yield { text, owner: 'the text of the instructions', subject, at: () => at };
  const owners = [
    ...server.tools.flatMap((tool) =>
      tool.definition
        ? [
            {
              ...tool.definition,
              handler: tool.declaration?.handler,
              title: code(tool.name),
              subject: subjectOf(tool),
              offering: undefined,
            },
          ]
        : [],
    ),
    ...[...offeringsOf(server), ...offeringsOf(server.hasSnapshot ? (server.source ?? {}) : {})].map((each) => ({
      ...each,
      ...placeOf(server.name, each),
    })),
  ];
  for (const { json, locate, handler, title, subject: its, offering } of owners) {
    const listed = valueAt(json, ['arguments']);
    const paths = [
      ['description'],
      ...['inputSchema', 'outputSchema'].flatMap((key) =>
        textsIn(valueAt(json, [key]) ?? null).map(({ path }) => [key, ...path]),
      ),
      ...(isList(listed) ? listed : []).map((_, index) => ['arguments', index, 'description']),
    ];
    for (const path of paths) {
      const text = valueAt(json, path);
      if (typeof text === 'string')
        yield { text, owner: `a description of ${title}`, subject: its, offering, at: () => locate(path) };
    }
    for (const { text, at } of handler?.texts ?? [])
      yield { text, owner: `text that ${title} returns`, subject: its, offering, at: () => at };
  }
}
