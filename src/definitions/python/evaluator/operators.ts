import type { Span } from '../../../model/source.js';
import { emptyDict, itemsOf, lookUp, update } from './containers.js';
import type { Machine } from './machine.js';
import { concatenate, format } from './strings.js';
import {
  agreed,
  constant,
  type Dict,
  type List,
  either,
  external,
  given,
  hashOf,
  isNone,
  list,
  maybe,
  mayBeAbsent,
  numberOf,
  optionsOf,
  present,
  stringOf,
  truthOf,
  unknown,
  type Value,
  whyUnknown,
} from './values.js';

const LARGEST_COMPARED = 32;

const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
  '%': (a, b) => a - b * Math.floor(a / b),
  '**': (a, b) => a ** b,
};

const ORDERS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export function binary(m: Machine, operator: string, left: Value, right: Value, at: Span): Value {
  const [a, b, text] = [numberOf(left), numberOf(right), stringOf(left)];
  if (a !== undefined && b !== undefined) {
    const result = ARITHMETIC[operator]?.(a, b) ?? NaN;
    return Number.isFinite(result) ? constant(result, at) : unknown(at);
  }
  const kinds = [left, right].flatMap(optionsOf).map(({ kind }) => kind);
  if (operator === '+' && text !== undefined) {
    return concatenate(
      [left, right].map((part) => (part.kind === 'constant' ? constant(part.value, part.at) : part)),
      at,
    );
  }
  if (operator === '%' && text !== undefined && !/[{}]|%[^sd]/.test(text)) {
    return format(text.replace(/%[sd]/g, '{}'), given(...(right.kind === 'list' ? right.items : [right])), at);
  }
  if ((operator === '+' || operator === '|') && kinds.includes('list')) {
    return list([...itemsOf(m, left), ...itemsOf(m, right)], at, left.kind === 'list' ? left.type : 'list');
  }
  if (operator === '|' && kinds.includes('dict')) return update(m, update(m, emptyDict(at), left), right);
  if (operator === '|') return { kind: 'generic', origin: external('typing.Union', at), args: [left, right], at };
  // `Path(folder) / name` is still a path.
  if (operator === '/' && left.kind === 'external') return external(left.name, at);
  return left.kind === 'unknown' ? left : right.kind === 'unknown' ? right : unknown(at);
}

function isOpaque(value: Value): boolean {
  return truthOf(value) === undefined && value.kind !== 'list' && value.kind !== 'dict';
}

/** Containers are compared by their contents, down to a depth. */
export function equal(left: Value, right: Value, depth = 0): boolean | undefined {
  if (left.kind === 'either') return agreed(left.options.map((option) => equal(option, right)));
  if (right.kind === 'either') return equal(right, left);
  if (left.kind === 'constant' && right.kind === 'constant') return left.value === right.value;
  if (
    left.kind === 'external' &&
    right.kind === 'external' &&
    /^builtins\.\w+$/.test(left.name) &&
    hashOf(right)?.includes('builtins.')
  ) {
    return left.name === right.name;
  }
  if (isOpaque(left) || isOpaque(right)) return undefined;
  if (left === right) return true;
  if (depth > 0 && left.kind === right.kind && (left.kind === 'list' || left.kind === 'dict'))
    return sameContents(left, right as typeof left, depth - 1);
  return left.kind === right.kind && left.kind !== 'class' && left.kind !== 'function' ? undefined : false;
}

function sameContents(left: List | Dict, right: List | Dict, depth: number): boolean | undefined {
  const [a, b] = [left, right].map(
    (value) => new Map<unknown, Value>(value.kind === 'list' ? value.items.entries() : value.values),
  );
  if ([...a!.values(), ...b!.values()].some(mayBeAbsent) || a!.size > LARGEST_COMPARED) return undefined;
  if (a!.size !== b!.size) return false;
  if (left.kind === 'list' && left.type === 'set') return undefined;
  const answers = [...a!].map(([key, value]) => b!.has(key) && equal(value, b!.get(key)!, depth));
  return answers.includes(false) ? false : agreed([true, ...answers]);
}

function contains(container: Value, item: Value): boolean | undefined {
  const [text, part] = [stringOf(container), stringOf(item)];
  if (text !== undefined && part !== undefined) return text.includes(part);
  if (container.kind === 'dict') {
    const found = lookUp(container, item);
    return found ? !mayBeAbsent(found) || undefined : false;
  }
  if (container.kind !== 'list') return undefined;
  const answers = container.items.map((candidate) => {
    const same = equal(candidate, item, 1);
    return same && mayBeAbsent(candidate) ? undefined : same;
  });
  return answers.includes(true) || agreed([false, ...answers]);
}

export function compare(m: Machine, operator: string, left: Value, right: Value): boolean | undefined {
  const order = ORDERS[operator];
  const [a, b] = [numberOf(left), numberOf(right)];
  if (order) return a === undefined || b === undefined ? undefined : order(a, b);
  if (right.kind === 'list') m.spend(right.at, right.items.length >> 4);
  const answer = operator.endsWith('in')
    ? contains(right, left)
    : equal(left, right, operator.startsWith('is') ? 0 : 2);
  return answer === undefined ? undefined : answer !== /not|!/.test(operator);
}

export function index(container: Value, key: Value, at: Span): Value {
  if (container.kind === 'either') {
    return either(
      container.options.filter((option) => !isNone(option)).map((option) => index(option, key, at)),
      at,
    );
  }
  if (container.kind === 'dict') return present(lookUp(container, key)) ?? unknown(at);
  if (container.kind === 'list') {
    const position = numberOf(key);
    const isExact = position !== undefined && !container.items.some(mayBeAbsent);
    return (isExact ? container.items.at(position) : present(either(container.items, at))) ?? unknown(at);
  }
  const character = stringOf(container)?.at(numberOf(key) ?? Infinity);
  if (character !== undefined) return constant(character, at);
  const name = stringOf(key);
  const member = container.kind === 'class' && name !== undefined ? container.attributes.get(name) : undefined;
  if (member?.kind === 'constant' && member.member) return member;
  if (container.kind !== 'external' && container.kind !== 'class' && container.kind !== 'generic') return unknown(at);
  return {
    kind: 'generic',
    origin: container,
    args: key.kind === 'list' && key.type === 'tuple' ? key.items : [key],
    at,
  };
}

/** A missing bound is `undefined`. With unknown bounds, any item may be in the result. */
export function slice(m: Machine, container: Value, bounds: readonly (Value | undefined)[], at: Span): Value {
  const [start, end] = bounds.map(numberOf);
  const isExact = bounds.every((bound, place) => !bound || (place < 2 && numberOf(bound) !== undefined));
  const text = stringOf(container);
  if (text !== undefined) return isExact ? constant(Array.from(text).slice(start, end).join(''), at) : unknown(at);
  if (!optionsOf(container).some(({ kind }) => kind === 'list')) return whyUnknown(container);
  const items = itemsOf(m, container);
  return list(isExact && !items.some(mayBeAbsent) ? items.slice(start, end) : items.map(maybe), at);
}
