import type { Span } from '../../model/source.js';
import { both, eitherHolds, paramsOf, term } from './terms.js';
import {
  ABSENT,
  type Guard,
  type Item,
  type Single,
  type Unknown,
  unknown,
  unknownFrom,
  type Value,
} from './values.js';

const MOST_OPTIONS = 64;

export function optionsOf(value: Value): readonly Single[] {
  return value.kind === 'choice' ? value.options : [value];
}

function isSame(a: Single, b: Single): boolean {
  if (a === b) return true;
  if (a.kind === 'primitive' && b.kind === 'primitive') return a.value === b.value && a !== ABSENT && b !== ABSENT;
  if (a.kind !== 'unknown' || b.kind !== 'unknown') return false;
  if (a.params.length + b.params.length > 0) return a.argument !== undefined && a.argument === b.argument;
  const isText = a.operator === 'concat' || b.operator === 'concat';
  if (isText || a.isUnread !== b.isUnread) return false;
  return a.origin === b.origin && a.truth === b.truth && a.isStandIn === b.isStandIn && a.type === b.type;
}

/** `guards` has one for each of `values`. */
export function either(values: readonly Value[], cause: Unknown, guards?: readonly Guard[]): Value {
  if (values.length === 1 || (!guards && values.every((value) => value === values[0]) && values[0])) return values[0]!;
  const options: Single[] = [];
  const held: Guard[] = [];
  // Counted loops: this runs at every meeting of paths.
  for (let index = 0; index < values.length; index++) {
    const value = values[index]!;
    const choice = value.kind === 'choice' ? value : undefined;
    for (let place = 0; place < (choice?.options.length ?? 1); place++) {
      const option = choice ? choice.options[place]! : (value as Single);
      const guard = both(guards?.[index], choice?.guards?.[place]);
      // The options of one choice differ, and its later versions mostly keep their order.
      let twin = index === 0 || options[place] === option ? place : 0;
      while (twin < options.length && !isSame(option, options[twin]!)) twin++;
      held[twin] = twin < options.length ? eitherHolds(held[twin], guard) : guard;
      options[twin] ??= option;
    }
    if (options.length > MOST_OPTIONS) return tooMany(values, cause);
  }
  if (options.length <= 1) return options[0] ?? unknownFrom(cause, cause.at);
  return { kind: 'choice', options, guards: held.some(Boolean) ? held : undefined, cause, at: cause.at };
}

function tooMany(values: readonly Value[], cause: Unknown): Unknown {
  const options = values.flatMap(optionsOf);
  const fromArguments = options.filter((option) => option.kind === 'unknown' && paramsOf(option).length > 0);
  const result = fromArguments.length > 0 ? term('derive', fromArguments, cause.at) : unknownFrom(cause, cause.at);
  result.isStandIn = false;
  result.isUnread = options.some((option) => option.kind === 'object');
  return result;
}

/** Applies pure work to each option. Where it gives nothing, that option is left out. */
export function each(value: Value, work: (option: Single) => Value | undefined): Value {
  if (value.kind !== 'choice') return work(value) ?? unknownFrom(value, value.at);
  const results: Value[] = [];
  const guards: Guard[] = [];
  let isChanged = false;
  for (let index = 0; index < value.options.length; index++) {
    const result = work(value.options[index]!);
    isChanged ||= result !== value.options[index];
    if (result) guards[results.push(result) - 1] = value.guards?.[index];
  }
  return isChanged ? either(results, value.cause, value.guards && guards) : value;
}

/** The options that pass a test, if any do. */
export function narrowed(value: Value, keep: (option: Single) => boolean): Value | undefined {
  if (value.kind !== 'choice') return keep(value) ? value : undefined;
  if (value.options.every(keep)) return value;
  return value.options.some(keep) ? each(value, (option) => (keep(option) ? option : undefined)) : undefined;
}

/** Undefined unless all options agree. */
export function agreed<T>(value: Value, test: (option: Single) => T | undefined): T | undefined {
  if (value.kind !== 'choice') return test(value);
  const [first, ...others] = value.options.map(test);
  return others.every((other) => other === first) ? first : undefined;
}

/** Why a slot or an item may be missing. */
export function doubtAbout(item: Item): Unknown | undefined {
  return item.kind === 'many' || (item.kind === 'choice' && item.options.includes(ABSENT)) ? item.cause : undefined;
}

/** What holds where a list has none of its items, as when a handler has collected no complaint. */
export function whereEmpty(items: readonly Item[]): Guard {
  const lacking = (item: Item): Guard =>
    item.kind === 'choice' ? item.guards?.[item.options.indexOf(ABSENT)] : undefined;
  return items.map(lacking).reduce(both, undefined);
}

/** What a slot or an item holds where it is there. */
export function present(item: Item): Value {
  if (item.kind === 'many') return item.element;
  return item.kind === 'choice' ? narrowed(item, (option) => option !== ABSENT)! : item;
}

/** A slot's value, with `instead` where it is not there. */
export function orElse(value: Value, instead: () => Value): Value {
  if (value === ABSENT) return instead();
  return doubtAbout(value) ? each(value, (option) => (option === ABSENT ? instead() : option)) : value;
}

/** What to blame when a value is not of the kind that was needed. */
export function blameFor(value: Value, at: Span = value.at): Unknown {
  return value.kind === 'choice' || value.kind === 'unknown' ? unknownFrom(value, at) : unknown(at);
}
