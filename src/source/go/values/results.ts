// Several results are a list.
import type { Span } from '../../../model/source.js';
import { each, narrowed, optionsOf, present } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { symbol } from '../../machine/packages.js';
import { isNullish, type List, type Single, unknown, unknownFrom, type Value } from '../../machine/values.js';
import { isZero } from './structs.js';
import { NIL } from './types.js';

const made = new WeakSet<Value>();

export function results(m: Machine, at: Span, ...values: Value[]): List {
  const list = m.list(at, values);
  made.add(list);
  return list;
}

export const succeeded = (m: Machine, value: Value, at: Span): List => results(m, at, value, NIL);
/** With an error that may or may not be there. */
export const attempted = (m: Machine, value: Value, at: Span): List => results(m, at, value, unknown(at, 'may fail'));

/** What a package gives is one value, which stands for its first result. */
export function resultAt(_: Machine, all: Value, place: number): Value {
  return each(all, (option) => {
    if (option.kind === 'list') return present(option.value[place] ?? NIL);
    if (place === 0) return option;
    if (option.kind !== 'unknown') return NIL;
    if (option.operator === 'derive') return option;
    return option.origin && !option.operator
      ? symbol(option.origin, option.at, option.receiver)
      : unknownFrom(option, option.at);
  });
}

/** One list for all the ways in which a function returns. Beside an error, a zero value means nothing. */
export function joinedResults(m: Machine, ways: Value, count: number, isFallible: boolean, at: Span): List {
  const values = Array.from({ length: count }, (_, place) => {
    const isFiller = (way: Single): boolean =>
      way.kind === 'list' && !isNullish(resultAt(m, way, count - 1)) && isZero(resultAt(m, way, place));
    const meant = isFallible && place < count - 1 ? narrowed(ways, (way) => !isFiller(way)) : undefined;
    return resultAt(m, meant ?? ways, place);
  });
  return results(m, at, ...values);
}

/** For a call that is the only argument of another. */
export function asArguments(m: Machine, value: Value, at: Span): Value {
  const several = optionsOf(value).find((option) => made.has(option));
  return several?.kind === 'list' ? joinedResults(m, value, several.value.length, false, at) : m.list(at, [value]);
}
