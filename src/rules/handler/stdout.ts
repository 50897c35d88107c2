import { textOf } from '../../model/source.js';
import { code, plural } from '../../model/wording.js';
import { defineRule } from '../rule.js';

const MOST_SHOWN = 5;

export const stdout = defineRule({
  id: 'handler/stdout',
  severity: 'warning',
  summary: 'A server that speaks over stdio prints to standard output.',
  explanation:
    'The text lands among the messages of the protocol, and clients report it as broken JSON or hang up. Only what is printed on every path, at the start or in a handler, is reported.',
  *check({ servers }) {
    for (const { name, source } of servers) {
      const [first, ...others] = source?.prints ?? [];
      if (!first) continue;
      const more =
        others.length > 0 ? `, and so ${others.length > 1 ? 'do' : 'does'} ${plural(others.length, 'other call')}` : '';
      yield {
        subject: { server: name },
        at: first,
        message: `${code(textOf(first))} prints to standard output, where this server speaks the protocol${more}`,
        related: others.slice(0, MOST_SHOWN).map((at) => ({ at, label: 'prints too' })),
        help: 'print to standard error',
        evidence: [...new Set([first, ...others].map(({ file }) => file.path))],
      };
    }
  },
});
