import { memoised } from '../../model/collections.js';
import { type Expression, partsOf } from '../../model/expression.js';
import { LIMITS } from '../../model/limits.js';
import { conditionOf, type Type } from '../../model/type.js';
import { withCommas } from '../../model/wording.js';
import type { Extent } from '../syntax.js';
import type { Site } from './site.js';

/** With every name expanded. Bounding it here spares each later walk from doubling at every step. */
interface Size {
  readonly nodes: number;
  readonly depth: number;
}

const LEAF: Size = { nodes: 1, depth: 1 };

function around(parts: readonly Size[]): Size {
  if (parts.length === 0) return LEAF;
  let nodes = 0;
  let depth = 0;
  for (const part of parts) {
    nodes += part.nodes;
    depth = Math.max(depth, part.depth);
  }
  return { nodes: nodes + 1, depth: depth + 1 };
}

const sizeOfShared = memoised(sizeOfExpression);

function sizeOfExpression(expression: Expression): Size {
  const parts = partsOf(expression).map(sizeOfExpression);
  if (expression.kind === 'call') parts.push(sizeOfShared(expression.constraint.body));
  if (expression.kind === 'conforms') parts.push(sizeOfType(expression.type));
  return around(parts);
}

const sizeOfNamed = memoised(measureType);

function sizeOfType(type: Type): Size {
  return type.names ? sizeOfNamed(type) : measureType(type);
}

function measureType(type: Type): Size {
  const parts = (type.bindings ?? []).map((binding) =>
    sizeOfExpression(conditionOf(binding, { kind: 'variable', name: '' })),
  );
  if (type.kind === 'list') parts.push(sizeOfType(type.element));
  if (type.kind === 'union') for (const member of type.members) parts.push(sizeOfType(member));
  if (type.kind === 'object') for (const field of type.fields) parts.push(sizeOfType(field.type));
  const { nodes, depth } = around(parts);
  return { nodes: nodes + (type.names?.length ?? 0), depth };
}

function check(site: Site, node: Extent, { nodes, depth }: Size): void {
  if (nodes <= LIMITS.expandedSize && depth <= LIMITS.expandedDepth) return;
  const excess =
    nodes > LIMITS.expandedSize
      ? `has more than the limit of ${withCommas(LIMITS.expandedSize)} parts`
      : `nests deeper than the limit of ${LIMITS.expandedDepth}`;
  site.fail(
    'contract/limit',
    node,
    `this ${excess} once its names are expanded`,
    'use fewer layers of constraints and types',
  );
}

export function checkExpressionSize(site: Site, node: Extent, expression: Expression): void {
  check(site, node, sizeOfExpression(expression));
}

export function checkTypeSize(site: Site, node: Extent, type: Type): void {
  check(site, node, sizeOfType(type));
}

/** Charges a use of a named type to its file. */
export function spendOn(site: Site, node: Extent, type: Type): Type {
  site.spend(node, sizeOfType(type).nodes);
  return type;
}
