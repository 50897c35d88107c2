import { type Expression, literal } from '../../model/expression.js';
import type { Json, JsonObject, Scalar } from '../../model/json.js';
import { type Type, unionOf } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { nameIn, type Syntax } from '../syntax.js';
import type { ValueType } from './assignable.js';
import type { Site } from './site.js';

export interface Typed {
  readonly expression: Expression;
  readonly type: ValueType;
}

export function scalarOf(site: Site, node: Syntax<'Literal'>): Scalar {
  if (!/^[-\d]/.test(node.text)) return JSON.parse(node.text) as Scalar;
  const value = Number(node.text);
  if (!Number.isFinite(value))
    site.fail('contract/type', node, `${code(node.text)} is too large a number`, 'use a smaller one');
  return value;
}

export function typeOfScalar(value: Scalar): Type {
  return value === null ? { kind: 'null' } : { kind: 'literal', value };
}

export function typedScalar(value: Scalar): Typed {
  return { expression: literal(value), type: typeOfScalar(value) };
}

/** A list of levels has no type of its own; `in` takes it apart before it gets here. */
export function typedList(site: Site, node: Syntax<'List' | 'ListValue'>, items: readonly Typed[]): Typed {
  const types = items.map(({ type }) => {
    if (type.kind === 'level')
      site.fail('contract/type', node, 'a list of levels can only follow `in`', 'compare levels with `<=` or `in`');
    return type;
  });
  return {
    expression: { kind: 'list', items: items.map(({ expression }) => expression) },
    type: { kind: 'list', element: unionOf(types) },
  };
}

/** The value of a capability's field. */
export function typedValue(site: Site, node: Syntax<'Value'>): Typed {
  if (node.$type === 'Literal') return typedScalar(scalarOf(site, node));
  if (node.$type === 'ListValue')
    return typedList(
      site,
      node,
      node.items.map((item) => typedValue(site, item)),
    );
  site.fail('contract/type', node, "a field's value cannot be an object", 'use one field for each value');
}

export function objectOf(site: Site, node: Syntax<'ObjectValue'>): JsonObject {
  site.distinct(
    'key',
    node.entries.map(({ key }) => key),
  );
  return Object.fromEntries(node.entries.map(({ key, value }) => [nameIn(key), jsonOf(site, value)]));
}

function jsonOf(site: Site, node: Syntax<'Value'>): Json {
  if (node.$type === 'Literal') return scalarOf(site, node);
  return node.$type === 'ListValue' ? node.items.map((item) => jsonOf(site, item)) : objectOf(site, node);
}
