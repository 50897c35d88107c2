import type { Node } from '../syntax.js';
import { setAttribute } from './attributes.js';
import { orAssumed } from './classes.js';
import { itemsOf, put, spoil, update } from './containers.js';
import { evaluate } from './expressions.js';
import type { Machine } from './machine.js';
import { binary, index } from './operators.js';
import { bindName } from './scopes.js';
import { constant, list, mayBeAbsent, optionsOf, type Scope, unknown, type Value } from './values.js';

/** Without a value, deletes the target. */
export function assign<V extends Value | undefined>(m: Machine, target: Node, value: V, scope: Scope): V {
  m.nested(target.at, () => {
    if (target.type === 'identifier') return bindName(m, target.text, value, scope);
    if (target.type !== 'attribute' && target.type !== 'subscript') return unpack(m, target, value, scope);
    const [object, part] = target.children;
    const containers = optionsOf(evaluate(m, object!, scope));
    const key = target.type === 'subscript' ? evaluate(m, part!, scope) : undefined;
    const store = (container: Value): void => {
      if (!key) setAttribute(m, container, part!.text, value);
      else if (container.kind === 'dict') put(m, container, key, value);
      else spoil(m, container, unknown(target.at));
    };
    m.heap.oneOf(containers.map((container) => () => store(container)));
  });
  return value;
}

function unpack(m: Machine, pattern: Node, value: Value | undefined, scope: Scope): void {
  const targets = pattern.children;
  const isWrapper = targets.length === 1 && !/[,\]]\s*\)?$/.test(pattern.text);
  const star = targets.findIndex(({ text }) => text.startsWith('*'));
  for (const [place, target] of targets.entries()) {
    if (!value || isWrapper) assign(m, target, value, scope);
    else if (place === star) {
      const items = itemsOf(m, value);
      const middle = items.slice(star, items.length + star + 1 - targets.length);
      assign(m, target, items.some(mayBeAbsent) ? unknown(target.at) : list(middle, target.at), scope);
    } else {
      const item = index(
        value,
        constant(star >= 0 && place > star ? place - targets.length : place, target.at),
        target.at,
      );
      assign(m, target, value.kind === 'external' ? unknown(value.at) : item, scope);
    }
  }
}

/** An expression, or an assignment of any form. */
export function perform(m: Machine, node: Node, scope: Scope): Value | undefined {
  if (node.type !== 'assignment' && node.type !== 'augmented_assignment') return evaluate(m, node, scope);
  const [target, right, annotation] = [node.field('left')!, node.field('right'), node.field('type')];
  const value = right && m.nested(node.at, () => perform(m, right, scope));
  if (annotation)
    scope.fields?.set(target.text, {
      name: target.text,
      at: target.at,
      annotation,
      scope,
      initial: value,
      isConditional: m.heap.isConditional(scope.names),
    });
  if (!value) return undefined;
  if (node.type === 'assignment') return assign(m, target, orAssumed(m, value, annotation, scope), scope);

  const operator = node.field('operator')!.type.slice(0, -1);
  const old = evaluate(m, target, scope);
  if (old.kind === 'dict') return update(m, old, value);
  if (old.kind !== 'list' || old.type === 'tuple' || !'+|'.includes(operator)) {
    return assign(m, target, binary(m, operator, old, value, node.at), scope);
  }
  for (const item of itemsOf(m, value)) m.heap.append(old, item);
  return old;
}
