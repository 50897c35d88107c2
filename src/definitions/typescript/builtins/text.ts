// Methods of strings, numbers and regular expressions. They are pure, so the real ones give the answers.
import type { Span } from '../../../model/source.js';
import { apply } from '../evaluator/functions.js';
import type { Machine } from '../evaluator/machine.js';
import { computed } from '../evaluator/operators.js';
import {
  type Call,
  doubtOf,
  isFunction,
  type Pattern,
  type Plain,
  primitive,
  type Single,
  unknown,
  type Value,
} from '../evaluator/values.js';

const PURE =
  /^(at|charAt|concat|endsWith|includes|indexOf|lastIndexOf|match|replace|replaceAll|slice|split|startsWith|substring|test|toFixed|toLowerCase|toString|toUpperCase|trim|trimEnd|trimStart)$/;
const NOT_PLAIN = Symbol('not plain');

export function textMember(m: Machine, target: Single, name: string, at: Span): Value | undefined {
  if (target.kind === 'pattern' && name === 'source') return primitive(target.source, at);
  const real: unknown = target.kind === 'primitive' ? target.value : /./;
  const member: unknown = Reflect.get(Object(real), name);
  if (member === undefined) return undefined;
  if (typeof member !== 'function') return target.kind === 'primitive' ? primitive(member as Plain, at) : unknown(at);
  return m.native((call) => (PURE.test(name) ? pure(m, member, target, call) : unknown(call.at)));
}

/** Calls a real function on plain values. */
export function pure(m: Machine, fn: Function, self: Value, { args, all, at }: Call): Value {
  const inputs = [self, ...args];
  const length = Math.max(...inputs.map((input) => (input.kind === 'primitive' ? String(input.value).length : 0)));
  m.step(length >> 6);
  const real = inputs.map((input) => {
    if (input.kind === 'primitive') return input.value;
    if (input.kind === 'pattern') return regexOf(m, input, length);
    return isFunction(input) ? replacer(input) : NOT_PLAIN;
  });
  const culprit = all?.loose ?? all?.rest ?? inputs[real.indexOf(NOT_PLAIN)];
  // `match` would compile a string, unchecked.
  if (culprit || (fn === String.prototype.match && !(real[1] instanceof RegExp))) return doubtOf(culprit ?? self, at);
  let result: unknown;
  try {
    result = Reflect.apply(fn, real[0], real.slice(1));
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) return unknown(at);
    throw error;
  }
  return Array.isArray(result)
    ? m.list(at, { items: result.map((item: Plain) => primitive(item, at)) })
    : computed(m, result as Plain, at);

  function replacer(callback: Value): (...parts: unknown[]) => Plain {
    return (...parts) => {
      const given = parts.map((part) => (typeof part === 'object' ? unknown(at) : primitive(part as Plain, at)));
      const replacement = apply(m, callback, given, at);
      if (replacement.kind !== 'primitive') throw new TypeError('the replacement is unknown');
      return replacement.value;
    };
  }
}

/** Only a short pattern without a repeated group is run, and its worst case is paid for first. */
function regexOf(m: Machine, { source, flags }: Pattern, length: number): RegExp | typeof NOT_PLAIN {
  const bare = source.replace(/\\.|\[[^\]]*\]/g, '.');
  const count = (pattern: RegExp): number => bare.match(pattern)?.length ?? 0;
  const cost = ((length + 1) ** (count(/[*+{]/g) + 1) * 2 ** count(/[?|]/g)) / 1000;
  if (source.length > 80 || /\)[*+{]/.test(bare) || cost > 5000) return NOT_PLAIN;
  m.step(Math.floor(cost));
  try {
    return new RegExp(source, flags);
  } catch {
    return NOT_PLAIN;
  }
}
