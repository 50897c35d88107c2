import type * as t from '@babel/types';
import { construct, evaluateCall, makeClass, makeFunction } from './functions.js';
import type { Machine } from './machine.js';
import {
  assign,
  concatenated,
  contentsOf,
  get,
  getComputed,
  propertiesOf,
  resolved,
  set,
  setterKey,
} from './objects.js';
import { binary, unary } from './operators.js';
import { bind } from './patterns.js';
import type { Scope } from './scope.js';
import { afterRequests } from './state.js';
import {
  ABSENT,
  agreed,
  type Contents,
  doubtOf,
  each,
  either,
  isNullish,
  narrowed,
  optionsOf,
  primitive,
  RUN_TIME,
  type Single,
  stringOf,
  truthOf,
  UNDEFINED,
  unknown,
  type Value,
} from './values.js';

export function evaluate(m: Machine, node: t.Node, scope: Scope): Value {
  m.step();
  const at = scope.span(node);
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return primitive(node.value, at);
    case 'NullLiteral':
      return primitive(null, at);
    case 'RegExpLiteral':
      return { kind: 'pattern', source: node.pattern, flags: node.flags, at };
    case 'TemplateLiteral':
      return node.quasis.reduce<Value>(
        (text, { value }, index) => {
          const inserted = node.expressions[index];
          const head = binary(m, '+', text, primitive(value.cooked ?? '', at), at);
          return inserted ? binary(m, '+', head, evaluate(m, inserted, scope), at) : head;
        },
        primitive('', at),
      );
    case 'Identifier':
      return lookUp(m, node, scope);
    case 'ThisExpression':
      return scope.frame.self;
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
      return evaluate(m, node.expression, scope);
    // A promise is taken for its value.
    case 'AwaitExpression':
      return evaluate(m, node.argument, scope);
    case 'YieldExpression':
      return node.argument ? evaluate(m, node.argument, scope) : UNDEFINED;
    case 'SequenceExpression':
      return node.expressions.map((inner) => evaluate(m, inner, scope)).at(-1)!;
    case 'ArrayExpression':
      return m.list(at, evaluateAll(m, node.elements, scope));
    case 'ObjectExpression':
      return objectLiteral(m, node, scope);
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return makeFunction(m, node, scope);
    case 'ClassExpression':
      return makeClass(m, node, scope);
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return readMember(m, node, scope).value;
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'TaggedTemplateExpression':
      return evaluateCall(m, node, scope);
    case 'NewExpression': {
      const type = evaluate(m, node.callee, scope);
      return construct(m, type, { ...argumentsOf(m, node.arguments, scope), self: UNDEFINED, at });
    }
    case 'UnaryExpression':
      if (node.operator === 'delete') bind(m, node.argument, ABSENT, scope);
      return node.operator === 'delete'
        ? primitive(true, at)
        : unary(node.operator, evaluate(m, node.argument, scope), at);
    case 'BinaryExpression':
      return binary(m, node.operator, evaluate(m, node.left, scope), evaluate(m, node.right, scope), at);
    case 'LogicalExpression':
      return logical(m, node.operator, node.left, () => evaluate(m, node.right, scope), scope);
    case 'ConditionalExpression': {
      const test = evaluate(m, node.test, scope);
      const truth = truthOf(test);
      if (truth !== undefined) return evaluate(m, truth ? node.consequent : node.alternate, scope);
      const cause = unknown(scope.span(node.test), RUN_TIME);
      const paths = [node.consequent, node.alternate].map((path) => () => evaluate(m, path, scope));
      return either(m.fork(cause, paths), cause);
    }
    case 'AssignmentExpression':
      return assignment(m, node, scope);
    case 'UpdateExpression': {
      const before = evaluate(m, node.argument, scope);
      const after = binary(m, node.operator[0]!, before, primitive(1, at), at);
      bind(m, node.argument, after, scope);
      return node.prefix ? after : before;
    }
    default:
      return unknown(at, RUN_TIME);
  }
}

function lookUp(m: Machine, node: t.Identifier, scope: Scope): Value {
  const at = scope.span(node);
  const cell = scope.find(node.name);
  if (!cell) {
    const global = { ...unknown(at, RUN_TIME), origin: { module: '', path: node.name } };
    return node.name === 'undefined' ? UNDEFINED : (m.host.model(global) ?? global);
  }
  const value = afterRequests(m, cell, node.name, resolved(cell.value, UNDEFINED));
  // Blame the use of an import, not the import.
  return value.kind === 'unknown' && cell.value.kind === 'accessor' && value.origin?.module ? { ...value, at } : value;
}

export function evaluateAll(m: Machine, nodes: readonly (t.Node | null)[], scope: Scope): Contents {
  return concatenated(
    nodes.map((node) =>
      node?.type === 'SpreadElement'
        ? contentsOf(m, evaluate(m, node.argument, scope), scope.span(node))
        : { items: [node ? evaluate(m, node, scope) : UNDEFINED] },
    ),
  );
}

/** Past a spread of unknown length, no argument has a known position. `all` keeps them for `push` and its like. */
export function argumentsOf(
  m: Machine,
  nodes: readonly t.Node[],
  scope: Scope,
): { args: readonly Value[]; all: Contents } {
  const spread = nodes.findIndex(({ type }) => type === 'SpreadElement');
  const all = evaluateAll(m, nodes, scope);
  return { args: all.loose ? all.items.slice(0, spread) : all.items, all };
}

export function keyAt(m: Machine, key: t.Node, isComputed: boolean | null | undefined, scope: Scope): Value {
  if (key.type === 'PrivateName') return primitive(`#${key.id.name}`, scope.span(key));
  return key.type === 'Identifier' && !isComputed ? primitive(key.name, scope.span(key)) : evaluate(m, key, scope);
}

export function readMember(
  m: Machine,
  node: t.MemberExpression | t.OptionalMemberExpression,
  scope: Scope,
): { value: Value; self: Value; name?: string } {
  const at = scope.span(node);
  const { self, home } = scope.frame;
  const target = node.object.type === 'Super' ? self : evaluate(m, node.object, scope);
  const key = keyAt(m, node.property, node.computed, scope);
  const name = stringOf(key);
  if (node.object.type === 'Super') {
    const parent = home?.owner.proto ?? unknown(at);
    const holder = home?.isStatic ? parent : get(m, parent, 'prototype', at);
    return { value: get(m, holder, name ?? '', at, self), self, name };
  }
  const isCutShort = node.type === 'OptionalMemberExpression' && optionsOf(target).some(isNullish);
  if (isCutShort && isNullish(target)) return { value: UNDEFINED, self: target };
  const slot = target.kind === 'object' ? target.slots.get(name ?? '') : undefined;
  const value = afterRequests(m, slot, name ?? '', getComputed(m, target, key, at));
  return { value: isCutShort ? either([value, UNDEFINED], doubtOf(target, at)) : value, self: target, name };
}

function objectLiteral(m: Machine, node: t.ObjectExpression, scope: Scope): Value {
  const object = m.object(scope.span(node));
  for (const property of node.properties) {
    if (property.type === 'SpreadElement') {
      assign(m, object, propertiesOf(m, evaluate(m, property.argument, scope)));
    } else {
      const key = keyAt(m, property.key, property.computed, scope);
      const value =
        property.type === 'ObjectMethod' ? makeFunction(m, property, scope) : evaluate(m, property.value, scope);
      const isSetter = property.type === 'ObjectMethod' && property.kind === 'set';
      set(m, object, isSetter ? setterKey(key) : key, value, scope.span(property.key));
    }
  }
  if (object.slots.has('tools')) m.host.madeToolList(object);
  return object;
}

function logical(m: Machine, operator: string, leftNode: t.Node, right: () => Value, scope: Scope): Value {
  const left = evaluate(m, leftNode, scope);
  const settles = (option: Single): boolean | undefined => {
    const truth = truthOf(option);
    if (truth === undefined || (operator === '??' && option.kind === 'unknown' && !truth)) return undefined;
    return operator === '??' ? !isNullish(option) : truth === (operator === '||');
  };
  const isSettled = agreed(left, settles);
  if (isSettled !== undefined) return isSettled ? left : right();
  const cause = unknown(scope.span(leftNode), RUN_TIME);
  const kept = narrowed(left, (option) => settles(option) !== false)!;
  const result = each(kept, (option) =>
    operator === '&&' && option.kind === 'unknown' ? { ...cause, isFalsy: true } : option,
  );
  return either(m.fork(cause, [() => result, right]), cause);
}

function assignment(m: Machine, node: t.AssignmentExpression, scope: Scope): Value {
  const operator = node.operator.slice(0, -1);
  const store = (value: Value): Value => {
    bind(m, node.left, value, scope);
    return value;
  };
  const right = (): Value => evaluate(m, node.right, scope);
  if (operator === '') return store(right());
  if (['||', '&&', '??'].includes(operator)) return logical(m, operator, node.left, () => store(right()), scope);
  return store(binary(m, operator, evaluate(m, node.left, scope), right(), scope.span(node)));
}
