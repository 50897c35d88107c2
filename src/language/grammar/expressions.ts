// Names, values and expressions. Chains are flat lists, so their length costs no stack.
import { type Cursor, leaf, NONE, rule } from './cursor.js';
import type { Syntax } from './nodes.js';

type Expression = Syntax<'Expression'>;

const OPERATORS = ['=', '!=', '<', '<=', '>', '>=', 'in', 'starts_with', 'contains'] as const;

export const name = leaf('Name', (c) => c.isName, 'a name');

export const identifier = leaf('Identifier', (c) => c.isIdentifier, 'a name');

/** `name` or `Capability.name` */
export const reference = rule('Reference', (c) => {
  const first = identifier(c);
  return { parts: c.accept('.') ? [first, identifier(c)] : [first] };
});

const argumentsOf = (c: Cursor): readonly Expression[] => (c.accept('(') ? c.list(')', expression) : NONE);

export const application = rule('Application', (c) => ({
  reference: reference(c),
  called: c.is('('),
  args: argumentsOf(c),
}));

export function startsLiteral(c: Cursor): boolean {
  return c.token?.kind === 'string' || c.token?.kind === 'number' || c.is('true') || c.is('false') || c.is('null');
}

export const literal = leaf('Literal', startsLiteral, 'a string');

// JSON values

const entry = rule('Entry', (c) => ({ key: name(c), value: c.after(':', value) }));

export const objectValue = rule('ObjectValue', (c) => ({ entries: c.after('{', () => c.list('}', entry)) }));

const listValue = rule('ListValue', (c) => ({ items: c.after('[', () => c.list(']', value)) }));

export function value(c: Cursor): Syntax<'Value'> {
  if (startsLiteral(c)) return literal(c);
  if (c.is('[')) return listValue(c);
  return c.is('{') ? objectValue(c) : c.fail('a JSON value');
}

// Expressions, loosest first

export function expression(c: Cursor): Expression {
  const { start } = c;
  const first = conjunction(c);
  return c.is('or') ? c.node('Or', start, { operands: c.separated('or', conjunction, first) }) : first;
}

function conjunction(c: Cursor): Expression {
  const { start } = c;
  const first = negation(c);
  return c.is('and') ? c.node('And', start, { operands: c.separated('and', negation, first) }) : first;
}

function negation(c: Cursor): Expression {
  const { start } = c;
  if (!c.is('not')) return comparison(c, 'an expression');
  const negations: 'not'[] = [];
  while (c.accept('not')) negations.push('not');
  return c.node('Not', start, { negations, operand: comparison(c, 'a value') });
}

function comparison(c: Cursor, expected: string): Expression {
  const { start } = c;
  const left = chain(c, expected);
  const operator = c.acceptAny(OPERATORS);
  return operator ? c.node('Comparison', start, { left, operator, right: chain(c) }) : left;
}

export function chain(c: Cursor, expected = 'a value'): Expression {
  const { start } = c;
  const head = primary(c, expected);
  return c.is('.') ? c.node('Chain', start, { head, steps: c.eachAfter('.', step) }) : head;
}

const step = rule('Step', (c) => ({ name: name(c), called: c.is('('), args: argumentsOf(c) }));

const use = rule('Use', (c) => ({ name: identifier(c), called: c.is('('), args: argumentsOf(c) }));

const list = rule('List', (c) => ({ items: c.after('[', () => c.list(']', expression)) }));

function primary(c: Cursor, expected: string): Expression {
  if (c.isIdentifier) return use(c);
  if (startsLiteral(c)) return literal(c);
  if (c.is('[')) return list(c);
  const { start } = c;
  return c.accept('(') ? { ...c.until(')', expression), start, end: c.end } : c.fail(expected);
}
