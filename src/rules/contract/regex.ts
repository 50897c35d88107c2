import { Fault } from '../../constraints/outcome.js';
import { compileRegex } from '../../constraints/regex.js';
import { defineRule } from '../rule.js';

export const regex = defineRule({
  id: 'contract/regex',
  severity: 'error',
  summary: 'A regular expression is malformed, or cannot run in linear time.',
  explanation:
    "Patterns use RE2's syntax, so that no argument can stall a server. It has no lookaround and no back-references; `and` and `not` do the work of lookahead.",
  *check({ program }) {
    for (const { role, value: source, at } of program.constants) {
      if (role !== 'regex' || typeof source !== 'string') continue;
      const compiled = compileRegex(source);
      if (!(compiled instanceof Fault)) continue;
      const help = 'use RE2 syntax, without lookaround or back-references; join several patterns with `and` and `not`';
      yield { subject: { file: at.file.path }, key: source, at, message: compiled.reason, help };
    }
  },
});
