import type { Node } from '../syntax.js';
import { attribute } from './attributes.js';
import { assign } from './assignments.js';
import { call, defineFunction } from './calls.js';
import { emptyDict, entriesOf, itemsOf, put, update } from './containers.js';
import type { Machine } from './machine.js';
import { globalNames, reassignedAttributes } from './modules.js';
import { binary, compare, index, slice } from './operators.js';
import { innerScope, valueOfName } from './scopes.js';
import { afterRequests } from './state.js';
import { stringLiteral } from './strings.js';
import {
  type Arguments,
  constant,
  either,
  external,
  fromTruth,
  given,
  list,
  mayBeAbsent,
  numberOf,
  optionsOf,
  present,
  type Scope,
  stringOf,
  truthOf,
  type Unknown,
  unknown,
  type Value,
  whyUnknown,
} from './values.js';

export function evaluate(m: Machine, node: Node, scope: Scope): Value {
  return m.nested(node.at, () => valueOf(m, node, scope));
}

function valueOf(m: Machine, node: Node, scope: Scope): Value {
  const { at, text } = node;
  const value = (inner: Node): Value => evaluate(m, inner, scope);
  const part = (name: string): Value => value(node.field(name)!);
  switch (node.type) {
    case 'identifier':
      return afterRequests(m, valueOfName(text, scope, at), () => globalNames(at.file).has(text));
    case 'string':
    case 'concatenated_string':
      return stringLiteral(node, value);
    case 'integer':
    case 'float': {
      const number = Number(text.replaceAll('_', ''));
      return Number.isFinite(number) ? constant(number, at) : unknown(at);
    }
    case 'true':
    case 'false':
      return constant(node.type === 'true', at);
    case 'none':
      return constant(null, at);
    case 'ellipsis':
      return external('builtins.Ellipsis', at);
    case 'type':
    case 'await':
    case 'list_splat':
    case 'parenthesized_expression':
      return value(node.children[0]!);
    case 'list':
    case 'set':
      return list(elements(m, node.children, scope), at, node.type);
    case 'tuple':
    case 'expression_list':
      return list(elements(m, node.children, scope), at, 'tuple');
    case 'dictionary': {
      const dict = emptyDict(at);
      for (const entry of node.children) {
        if (entry.type === 'pair') put(m, dict, value(entry.field('key')!), value(entry.field('value')!));
        else update(m, dict, value(entry.children[0]!));
      }
      return dict;
    }
    case 'list_comprehension':
    case 'set_comprehension':
    case 'generator_expression':
    case 'dictionary_comprehension':
      return comprehension(m, node, scope);
    case 'attribute':
    case 'member_type': {
      const [object, name] = node.children;
      const found = attribute(m, value(object!), name!.text, at) ?? unknown(at);
      return afterRequests(m, found, () => reassignedAttributes(found.at.file).has(name!.text));
    }
    case 'subscript':
    case 'generic_type': {
      const [object, ...rest] = node.children;
      const keys = node.type === 'subscript' ? rest : rest[0]!.children;
      const container = value(object!);
      if (keys[0]?.type === 'slice')
        return slice(
          m,
          container,
          boundsOf(keys[0]).map((bound) => bound && value(bound)),
          at,
        );
      const items = elements(m, keys, scope);
      const key = items.length === 1 ? items[0]! : list(items, at, 'tuple');
      const method = container.kind === 'instance' ? attribute(m, container, '__getitem__', at) : undefined;
      return method ? call(m, method, given(key), at) : index(container, key, at);
    }
    case 'call': {
      const callee = part('function');
      const args = argumentsOf(m, node.field('arguments')!, scope);
      m.site = node.field('function');
      return call(m, callee, args, at);
    }
    case 'binary_operator':
      return binary(m, node.field('operator')!.type, part('left'), part('right'), at);
    case 'union_type':
      return binary(m, '|', value(node.children[0]!), value(node.children[1]!), at);
    case 'unary_operator': {
      const number = numberOf(part('argument'));
      return number === undefined || text.startsWith('~')
        ? unknown(at)
        : constant(text.startsWith('-') ? 0 - number : number, at);
    }
    case 'not_operator': {
      const truth = truthOf(part('argument'));
      return fromTruth(truth === undefined ? undefined : !truth, at);
    }
    case 'boolean_operator':
      return shortCircuit(m, node, scope);
    case 'comparison_operator': {
      const [left, right, ...more] = node.children.map(value);
      return fromTruth(more.length > 0 ? undefined : compare(m, node.field('operators')!.type, left!, right!), at);
    }
    case 'conditional_expression': {
      const [whenTrue, condition, whenFalse] = node.children;
      const truth = truthOf(value(condition!));
      const sides = truth === undefined ? [whenTrue!, whenFalse!] : [truth ? whenTrue! : whenFalse!];
      return either(m.heap.oneOf(sides.map((side) => () => value(side))), at);
    }
    case 'named_expression':
      return assign(m, node.field('name')!, part('value'), scope);
    case 'lambda':
      return defineFunction(m, node, scope);
    case 'yield': {
      const yielded = node.children.map(value);
      const yields = m.frames.at(-1)?.yields;
      for (const item of /^yield\s+from\b/.test(text) ? itemsOf(m, yielded[0]!) : yielded) {
        if (yields) m.heap.append(yields, item);
      }
      return unknown(at);
    }
    default:
      return unknown(at);
  }
}

/** The grammar may hang a `*` on the first name of what it spreads, so the text decides. */
function elements(m: Machine, nodes: readonly Node[], scope: Scope): Value[] {
  return nodes.flatMap((node) => {
    const value = evaluate(m, node, scope);
    return node.text.startsWith('*') ? itemsOf(m, value) : [value];
  });
}

function boundsOf(node: Node): (Node | undefined)[] {
  const bounds: (Node | undefined)[] = [];
  let end = node.at.start;
  let place = 0;
  for (const bound of node.children) {
    place += node.at.file.text.slice(end, bound.at.start).split(':').length - 1;
    bounds[place] = bound;
    end = bound.at.end;
  }
  return Array.from(bounds);
}

function shortCircuit(m: Machine, node: Node, scope: Scope): Value {
  const stopsAt = node.field('operator')!.type === 'or';
  const left = evaluate(m, node.field('left')!, scope);
  const right = (): Value => evaluate(m, node.field('right')!, scope);
  const truth = truthOf(left);
  if (truth !== undefined) return truth === stopsAt ? left : right();
  const other = m.heap.perhaps(right);
  // `unknown and name == "other"` is false either way, which is all that a condition asks.
  if (other.kind === 'constant' && other.value === stopsAt && node.field('right')!.type.endsWith('_operator'))
    return other;
  return either([...optionsOf(left).filter((option) => truthOf(option) !== !stopsAt), other], node.at);
}

function comprehension(m: Machine, node: Node, outer: Scope): Value {
  const [body, ...clauses] = node.children;
  const scope = innerScope(outer);
  const results = list([], node.at, node.type === 'set_comprehension' ? 'set' : 'list');
  const visit = (depth: number): void => {
    const clause = clauses[depth];
    const next = (isSure: boolean): void =>
      m.nested(node.at, () => (isSure ? visit(depth + 1) : m.heap.perhaps(() => visit(depth + 1))));
    if (!clause) {
      const parts = (body!.type === 'pair' ? body!.children : [body!]).map((part) => evaluate(m, part, scope));
      m.heap.append(results, body!.type === 'pair' ? list(parts, body!.at, 'tuple') : parts[0]!);
    } else if (clause.type === 'if_clause') {
      const truth = truthOf(evaluate(m, clause.children[0]!, scope));
      if (truth !== false) next(truth === true);
    } else {
      for (const item of itemsOf(m, evaluate(m, clause.field('right')!, depth === 0 ? outer : scope))) {
        assign(m, clause.field('left')!, present(item) ?? item, scope);
        next(!mayBeAbsent(item));
      }
    }
  };
  visit(0);
  return node.type === 'dictionary_comprehension' ? update(m, emptyDict(node.at), results) : results;
}

export function argumentsOf(m: Machine, node: Node, scope: Scope): Arguments {
  const positional: Value[] = [];
  const named = new Map<string, Value>();
  let rest: Unknown | undefined;
  for (const item of node.type === 'argument_list' ? node.children : [node]) {
    if (item.type === 'keyword_argument') {
      named.set(item.children[0]!.text, evaluate(m, item.children[1]!, scope));
    } else if (item.type === 'dictionary_splat') {
      for (const [key, value] of entriesOf(update(m, emptyDict(item.at), evaluate(m, item.children[0]!, scope)))) {
        const name = stringOf(key);
        if (name === undefined) rest = whyUnknown(key);
        else named.set(name, mayBeAbsent(value) ? whyUnknown(value) : value);
      }
    } else {
      for (const value of elements(m, [item], scope)) {
        if (mayBeAbsent(value)) rest = whyUnknown(value);
        if (!rest) positional.push(value);
      }
    }
  }
  return { positional, named, rest };
}

/** An annotation, or a part of one. A string is read as the code in it. */
export function asType(m: Machine, type: Value, scope: Scope): Value {
  const text = stringOf(type);
  if (text === undefined) return type;
  const root = m.modules.parser.parse({ path: type.at.file.path, text: `(${text})` }, type.at);
  const expression = 'fault' in root ? undefined : root.children[0]?.children[0];
  return expression ? evaluate(m, expression, scope) : unknown(type.at);
}

export function annotated(m: Machine, annotation: Node, scope: Scope): Value {
  return asType(m, evaluate(m, annotation, scope), scope);
}
