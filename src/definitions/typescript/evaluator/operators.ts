import type { Span } from '../../../model/source.js';
import { isInstanceOfZod } from '../libraries/zod-internals.js';
import type { Machine } from './machine.js';
import {
  ABSENT,
  agreed,
  doubtOf,
  each,
  isFunction,
  isNullish,
  type Plain,
  primitive,
  type Single,
  truthOf,
  unknown,
  type Value,
} from './values.js';

// The casts let JavaScript's own coercions apply.
const ARITHMETIC = new Map<string, (a: number, b: number) => Plain>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ['**', (a, b) => a ** b],
  ['<<', (a, b) => a << b],
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
]);

export function answer(truth: boolean | undefined, about: Value, at: Span): Value {
  return truth === undefined ? doubtOf(about, at) : primitive(truth, at);
}

export function isEqual(left: Value, right: Value): boolean | undefined {
  return agreed(left, (a) =>
    agreed(right, (b) => {
      if (a.kind === 'unknown' || b.kind === 'unknown') return undefined;
      return a.kind === 'primitive' && b.kind === 'primitive' ? a.value === b.value : a === b;
    }),
  );
}

export function has(target: Value, name: string, isOwn: boolean): boolean | undefined {
  return agreed(target, (option) => {
    if (option.kind !== 'object') return undefined;
    return agreed(option.slots.get(name)?.value ?? ABSENT, (value) => {
      if (value !== ABSENT) return true;
      if (option.rest.value !== ABSENT) return undefined;
      return option.proto && !isOwn ? has(option.proto, name, false) : false;
    });
  });
}

function isInstance(value: Single, type: Value): boolean | undefined {
  if (value.kind === 'primitive') return false;
  if (type.kind === 'unknown' && type.origin?.module.startsWith('zod') && value.kind !== 'unknown') {
    return value.kind === 'schema' && isInstanceOfZod(value, type.origin.path.replace(/^z\./, ''));
  }
  if (value.kind !== 'object' || type.kind !== 'object' || !type.slots.has('prototype')) return undefined;
  if (!value.proto) return false;
  return value.proto === type.slots.get('prototype')!.value || agreed(value.proto, (proto) => isInstance(proto, type));
}

export function binary(m: Machine, operator: string, left: Value, right: Value, at: Span): Value {
  const culprit = left.kind === 'unknown' || left.kind === 'choice' ? left : right;
  if (operator === 'instanceof')
    return answer(
      agreed(left, (option) => isInstance(option, right)),
      culprit,
      at,
    );
  if (operator === 'in')
    return answer(left.kind === 'primitive' ? has(right, String(left.value), false) : undefined, culprit, at);
  if (/^[=!]==?$/.test(operator)) {
    const equal =
      operator.length === 2 && isNullish(right)
        ? agreed(left, (option) => (option.kind === 'unknown' ? undefined : isNullish(option)))
        : isEqual(left, right);
    return answer(equal === undefined ? undefined : equal === operator.startsWith('='), culprit, at);
  }
  const apply = ARITHMETIC.get(operator);
  return each(left, (a) =>
    each(right, (b) => {
      if (!apply || a.kind !== 'primitive' || b.kind !== 'primitive') return doubtOf(a.kind === 'unknown' ? a : b, at);
      return computed(m, apply(a.value as number, b.value as number), at);
    }),
  );
}

/** Long text costs steps, so that doubling it cannot go on. */
export function computed(m: Machine, value: Plain, at: Span): Value {
  if (typeof value === 'string') m.step(value.length >> 8);
  return typeof value === 'string' && value.length > 1_000_000 ? unknown(at, 'is too long') : primitive(value, at);
}

export function unary(operator: string, operand: Value, at: Span): Value {
  if (operator === 'void') return primitive(undefined, at);
  if (operator === '!') {
    const truth = truthOf(operand);
    return answer(truth === undefined ? undefined : !truth, operand, at);
  }
  return each(operand, (option) => {
    if (option.kind === 'unknown') return doubtOf(option, at);
    if (operator === 'typeof')
      return primitive(
        option.kind === 'primitive' ? typeof option.value : isFunction(option) ? 'function' : 'object',
        at,
      );
    if (option.kind !== 'primitive' || operator === '~') return unknown(at);
    return primitive(operator === '-' ? -Number(option.value) : Number(option.value), at);
  });
}
