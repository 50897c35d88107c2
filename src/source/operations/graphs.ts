// Cypher, judged by its clauses.
import { type Deed, report } from './deeds.js';
import type { Act } from './rows.js';
import { paramsIn, spellingsOf } from './spellings.js';

const INERT = /\/\/[^\n]*|\/\*[^]*?\*\/|'[^']*'|"[^"]*"|`[^`]*`|\bas\s+\w+/gi;
/** A keyword may also be a variable's name, so what follows it counts too. */
const CLAUSES: readonly (readonly [RegExp, Deed, string])[] = [
  [/^\s*explain\s/i, 'read', 'reads from a graph'],
  [/(?<![$.:])\b(delete\s+\w|drop\s+(index|constraint|database)\b)/i, 'remove', 'removes from a graph'],
  [
    /(?<![$.:])\b((create|merge)\s*(\(|\w+\s*=|\s(index|constraint)\b)|(set|remove)\s+\w+\s*[.:=+[])/i,
    'write',
    'writes to a graph',
  ],
  // A procedure, or a part that is not known, could do anything.
  [/\bcall\s|[\uE000\uE001]/i, 'unknown', 'runs Cypher'],
  [/^/, 'read', 'reads from a graph'],
];

/** The act takes the text, and the values that are bound to it. */
export const runCypher: Act = (m, call, text, bound) => {
  for (const spelling of spellingsOf(m, text)) {
    const bare = spelling.replace(INERT, ' ');
    const [, deed, what] = CLAUSES.find(([pattern]) => pattern.test(bare))!;
    report(m, call, { medium: 'store', what, deed, params: paramsIn(m, text, bound) });
  }
};
