import type * as t from '@babel/types';
import { evaluate, keyAt } from './expressions.js';
import type { Machine } from './machine.js';
import { anyOf, assign, contentsOf, getComputed, keyOf, propertiesOf, set } from './objects.js';
import type { Scope } from './scope.js';
import { type Contents, doubtOf, either, narrowed, optionsOf, type Single, UNDEFINED, type Value } from './values.js';

/** Without a kind of declaration, it assigns. */
export function bind(m: Machine, target: t.Node, value: Value, scope: Scope, kind?: 'var' | 'let'): void {
  const at = scope.span(target);
  switch (target.type) {
    case 'Identifier':
      return store(m, target.name, value, scope, kind);
    case 'MemberExpression':
    case 'OptionalMemberExpression': {
      const object = evaluate(m, target.object, scope);
      return set(m, object, keyAt(m, target.property, target.computed, scope), value, scope.span(target.property));
    }
    case 'AssignmentPattern': {
      const isMissing = (option: Single): boolean => option.kind === 'primitive' && option.value === undefined;
      const mayBeMissing = optionsOf(value).some((option) => isMissing(option) || option.kind === 'unknown');
      const given = narrowed(value, (option) => !isMissing(option));
      const options = [...(given ? [given] : []), ...(mayBeMissing ? [evaluate(m, target.right, scope)] : [])];
      return bind(m, target.left, either(options, doubtOf(value, at)), scope, kind);
    }
    case 'ArrayPattern':
      return bindAll(m, target.elements, contentsOf(m, value, at), scope, kind);
    case 'ObjectPattern':
      return bindProperties(m, target, value, scope, kind);
    case 'TSParameterProperty':
      return bind(m, target.parameter, value, scope, kind);
    case 'TSAsExpression':
    case 'TSNonNullExpression':
      return bind(m, target.expression, value, scope, kind);
    default:
  }
}

export function store(m: Machine, name: string, value: Value, scope: Scope, kind?: 'var' | 'let'): void {
  if (kind === 'let') {
    scope.cells.set(name, { value, owner: m.branch });
    return;
  }
  if (kind === 'var') {
    const { cells, frame } = scope.outermost();
    if (!cells.has(name)) cells.set(name, { value: UNDEFINED, owner: frame.branch });
  }
  const cell = scope.find(name);
  if (cell) m.write(cell, value);
}

export function bindAll(
  m: Machine,
  targets: readonly (t.Node | null)[],
  contents: Contents,
  scope: Scope,
  kind?: 'var' | 'let',
): void {
  const { items, loose, rest } = contents;
  for (const [index, target] of targets.entries()) {
    if (target?.type === 'RestElement')
      bind(
        m,
        target.argument,
        m.list(scope.span(target), { ...contents, items: items.slice(loose ? 0 : index) }),
        scope,
        kind,
      );
    else if (target) bind(m, target, loose ? anyOf(contents, loose) : (items[index] ?? rest ?? UNDEFINED), scope, kind);
  }
}

function bindProperties(m: Machine, pattern: t.ObjectPattern, value: Value, scope: Scope, kind?: 'var' | 'let'): void {
  const taken = new Set<string | undefined>();
  for (const property of pattern.properties) {
    const at = scope.span(property);
    if (property.type === 'RestElement') {
      const others = m.object(value.at);
      const { properties, rest } = propertiesOf(m, value);
      assign(m, others, { properties: properties.filter(({ name }) => !taken.has(name)), rest });
      bind(m, property.argument, others, scope, kind);
    } else {
      const key = keyAt(m, property.key, property.computed, scope);
      taken.add(keyOf(key));
      bind(m, property.value, getComputed(m, value, key, at), scope, kind);
    }
  }
}
