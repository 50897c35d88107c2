// A handler's conditions on an argument itself, in the constraint language. What cannot be said is taken to hold.
import { VALUE } from '../constraints/values.js';
import { type Expression, literal, type MemberName, type Order } from '../model/expression.js';
import type { Scalar } from '../model/json.js';
import type { Span } from '../model/source.js';
import type { Term } from '../model/term.js';
import { conditionOf, membersOf, type Type } from '../model/type.js';
import { admittedBy } from '../schemas/admitted.js';
import { leafOf } from '../schemas/leaves.js';
import { linearPatternFor } from '../terms/patterns.js';
import { shapeIn } from '../terms/trial.js';
import { type Applied, isApplied, pathBetween } from '../terms/walk.js';

export interface Subject {
  readonly param: string;
  readonly kind: 'string' | 'number' | 'list';
  /** The value is an element of the parameter. */
  readonly isElement: boolean;
  readonly at: Span;
}

/** Terms share parts and expressions do not, so a condition could grow without bound. */
const MOST_PARTS = 400;
const MIRRORED: Readonly<Record<string, Order>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', equals: '=' };
const MEMBERS: Readonly<Record<string, MemberName>> = {
  startsWith: 'starts_with',
  endsWith: 'ends_with',
  includes: 'contains',
};

/** Undefined stands for what always holds. */
export function allOf(parts: readonly (Expression | undefined)[]): Expression | undefined {
  const operands = parts.filter((part) => part !== undefined);
  return operands.length > 1 ? { kind: 'and', operands } : operands[0];
}

export function anyOf(parts: readonly (Expression | undefined)[]): Expression | undefined {
  const operands = parts.filter((part) => part !== undefined);
  if (operands.length < parts.length) return undefined;
  return operands.length > 1 ? { kind: 'or', operands } : (operands[0] ?? literal(false));
}

/** That the value meets the constraints of one of these types. */
export function meetsOneOf(types: readonly Type[]): Expression | undefined {
  return anyOf(types.map(({ bindings = [] }) => allOf(bindings.map((binding) => conditionOf(binding, VALUE)))));
}

export function isOfKind({ kind }: Type, wanted: Subject['kind']): boolean {
  return kind === 'json' || kind === wanted || (kind === 'int' && wanted === 'number');
}

/** It holds of `value` wherever the conditions do. */
export function lowered(conditions: readonly Term[], subject: Subject): Expression | undefined {
  let parts = 0;
  const lower = (term: Term, wanted: boolean): Expression | undefined => {
    if (++parts > MOST_PARTS) return undefined;
    if (isApplied(term, 'not')) return lower(term.operands[0]!, !wanted);
    if (isApplied(term, ['and', 'or'])) {
      const operands = term.operands.map((operand) => lower(operand, wanted));
      return (term.operator === 'and') === wanted ? allOf(operands) : anyOf(operands);
    }
    if (isApplied(term, 'conforms')) return wanted && subject.kind !== 'list' ? conformsTo(term, subject) : undefined;
    const test = testOf(term, subject);
    return test && !wanted ? { kind: 'not', operand: test } : test;
  };
  return allOf(conditions.map((condition) => lower(condition, true)));
}

function conformsTo({ operands }: Applied, { param, kind, at }: Subject): Expression | undefined {
  const path = pathBetween(operands[0]!, param);
  const type = path && admittedBy(leafOf(shapeIn(operands[1]!), path).schema, at).type;
  return type && meetsOneOf(membersOf(type).filter((member) => isOfKind(member, kind)));
}

function constantOf(term: Term | undefined): Scalar | undefined {
  return term?.kind === 'constant' ? term.value : undefined;
}

/** Exactly where the term is truthy. */
function testOf(term: Term, subject: Subject): Expression | undefined {
  const { param, kind, isElement } = subject;
  const isValue = (part: Term | undefined): boolean =>
    isApplied(part, kind === 'string' ? 'concat' : 'number') && part.operands.length === 1
      ? isValue(part.operands[0])
      : part?.kind === 'argument' && part.param === param;
  const compare = (left: Expression, operator: Order, right: Scalar): Expression => ({
    kind: 'compare',
    operator,
    left,
    right: literal(right),
  });
  if (term.kind !== 'apply')
    return isValue(term) && kind !== 'list' && !isElement
      ? compare(VALUE, '!=', kind === 'string' ? '' : 0)
      : undefined;
  const { operator, operands } = term;
  const [first, second] = operands;
  if (operator === 'isSome')
    return isApplied(first, 'match') ? testOf(first, subject) : isValue(first) ? literal(true) : undefined;
  if (operator in MIRRORED) {
    const isMirrored = first!.kind === 'constant';
    const [measured, limit] = isMirrored ? [second!, constantOf(first)] : [first!, constantOf(second)];
    const order = isMirrored || operator === 'equals' ? MIRRORED[operator]! : (operator as Order);
    if (isValue(measured) && typeof limit === kind && (kind === 'number' || order === '='))
      return compare(VALUE, order, limit!);
    const isLength = isApplied(measured, 'length') && isValue(measured.operands[0]) && kind !== 'number' && !isElement;
    const length: Expression = { kind: 'member', member: 'length', target: VALUE, args: [] };
    return isLength && typeof limit === 'number' ? compare(length, order, limit) : undefined;
  }
  if (operator === 'includes' && isApplied(first, 'list') && isValue(second) && kind !== 'list') {
    const items = first.operands.map(constantOf);
    const right: Expression = { kind: 'list', items: items.map((item) => literal(item!)) };
    return items.includes(undefined) ? undefined : { kind: 'compare', operator: 'in', left: VALUE, right };
  }
  const text = operator === 'path.isAbsolute' ? '/' : constantOf(second);
  if (kind !== 'string' || !isValue(first) || typeof text !== 'string') return undefined;
  if (operator === 'matches' || operator === 'match') {
    const pattern = linearPatternFor(text, String(constantOf(operands[2])))?.pattern();
    return pattern === undefined ? undefined : { kind: 'builtin', name: 'pattern', args: [VALUE, literal(pattern)] };
  }
  const member = operator === 'path.isAbsolute' ? 'starts_with' : MEMBERS[operator];
  return member && !(member === 'contains' && isElement)
    ? { kind: 'member', member, target: VALUE, args: [literal(text)] }
    : undefined;
}
