import type { Expression, Order } from '../../model/expression.js';
import { orderOf } from '../../model/level.js';
import { JSON_TYPE, membersOf, unionOf } from '../../model/type.js';
import { code } from '../../model/wording.js';
import type { Syntax } from '../syntax.js';
import { areComparable, describeType, sortOf, type ValueType } from './assignable.js';
import { noteConstants } from './constants.js';
import { lowerExpression, type Names } from './expressions.js';
import { lowerMember } from './members.js';
import type { Site } from './site.js';
import type { Typed } from './values.js';

export function lowerComparison(site: Site, node: Syntax<'Comparison'>, names: Names): Expression {
  const { operator } = node;
  const left = lowerExpression(site, node.left, names);
  if (operator === 'starts_with' || operator === 'contains') {
    const name = { text: operator, start: node.start, end: node.end };
    return lowerMember(site, left, { ...name, name, called: true, args: [node.right] }, names).expression;
  }
  if (left.type.kind === 'level' && operator === 'in' && node.right.$type === 'List') {
    return {
      kind: 'or',
      operands: node.right.items.map((item) => rank(site, node, '=', left, lowerExpression(site, item, names))),
    };
  }
  const right = lowerExpression(site, node.right, names);
  if (operator !== 'in' && (left.type.kind === 'level' || right.type.kind === 'level'))
    return rank(site, node, operator, left, right);

  const other = operator === 'in' ? elementOf(site, node, right.type) : right.type;
  if (operator === '=' || operator === '!=' || operator === 'in') {
    if (!areComparable(left.type, other)) mismatch(site, node, left.type, other);
  } else if (![left, right].every(({ type }) => ['number', 'json'].includes(sortOf(type)))) {
    const message = `${code(operator)} cannot order ${describeType(left.type)} and ${describeType(right.type)}`;
    site.fail('contract/type', node, message, 'only numbers and sensitivity levels have an order');
  }
  const comparesPaths = sortOf(left.type) === 'Path' || sortOf(other) === 'Path';
  const side = ({ expression }: Typed): Expression =>
    comparesPaths ? { kind: 'member', member: 'path.normal', target: expression, args: [] } : expression;
  const comparison: Expression = { kind: 'compare', operator, left: side(left), right: side(right) };
  noteConstants(site, comparison, [node.left, node.right]);
  return comparison;
}

function elementOf(site: Site, node: Syntax<'Comparison'>, list: ValueType): ValueType {
  if (sortOf(list) === 'json') return JSON_TYPE;
  if (list.kind === 'level' || sortOf(list) !== 'list') {
    site.fail(
      'contract/type',
      node.right,
      `\`in\` needs a list, not ${describeType(list)}`,
      'write `[...]`, or use `contains` for a part of a string',
    );
  }
  return unionOf(membersOf(list).flatMap((member) => (member.kind === 'list' ? [member.element] : [])));
}

function mismatch(site: Site, node: Syntax<'Comparison'>, left: ValueType, right: ValueType): never {
  site.fail(
    'contract/type',
    node,
    `${describeType(left)} cannot be compared with ${describeType(right)}`,
    'compare values of one type',
  );
}

function rank(site: Site, node: Syntax<'Comparison'>, operator: Order, left: Typed, right: Typed): Expression {
  if (!areComparable(left.type, right.type)) mismatch(site, node, left.type, right.type);
  const [a, b] = [left.expression, right.expression];
  if (a.kind === 'level' && b.kind === 'level' && orderOf(a.level, b.level) === undefined) {
    site.fail(
      'contract/type',
      node,
      `${code(a.level.name)} and ${code(b.level.name)} are on different scales`,
      'compare levels of one scale',
    );
  }
  return { kind: 'rank', operator, left: a, right: b };
}
