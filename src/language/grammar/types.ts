import { type Cursor, NONE, type Rule, rule } from './cursor.js';
import { application, chain, literal, name, reference, startsLiteral } from './expressions.js';
import type { Parts, Syntax } from './nodes.js';

/** An entry of a block, which a comma may follow. */
export function withComma<Node>(c: Cursor, entry: Rule<Node>): Node {
  const node = entry(c);
  c.accept(',');
  return node;
}

/** `constraint: SelectOnly` or `tables: ["notes"]` */
const setting = rule('Setting', (c) => ({ reference: reference(c), value: c.after(':', chain) }));

export const field: Rule<Syntax<'Field'>> = rule('Field', (c) => ({
  name: name(c),
  optional: c.accept('?'),
  type: c.after(':', type),
  settings: c.is('{') ? c.block(() => (c.isIdentifier ? withComma(c, setting) : undefined)) : NONE,
}));

const objectType = rule('ObjectType', (c) => ({ fields: c.block(() => (c.isName ? withComma(c, field) : undefined)) }));

function element(c: Cursor): Parts['TypeTerm'] {
  if (c.isIdentifier)
    return { reference: reference(c), argument: c.accept('(') ? c.until(')', literal) : undefined, dimensions: 0 };
  if (startsLiteral(c)) return { literal: literal(c), dimensions: 0 };
  if (c.is('{')) return { object: objectType(c), dimensions: 0 };
  return c.accept('(') ? { group: c.until(')', type), dimensions: 0 } : c.fail('a type');
}

const term = rule('TypeTerm', (c) => {
  const parts = element(c);
  for (; c.accept('['); parts.dimensions++) c.expect(']');
  return parts;
});

export const type: Rule<Syntax<'Type'>> = rule('Type', (c) => ({
  members: c.separated('|', term),
  bindings: c.eachAfter('@', application),
}));
