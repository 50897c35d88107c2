import { gather } from '../../model/collections.js';
import type { Span } from '../../model/source.js';
import { both, eitherHolds, ofEveryRound, paramsOf, term } from './terms.js';
import {
  ABSENT,
  type Choice,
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

/** Equal for options that are the same, and quicker to compare. */
function markOf(option: Single): unknown {
  if (option.kind === 'primitive') return Number.isNaN(option.value) ? option : option.value;
  if (option.kind !== 'unknown' || option.operator === 'concat') return option;
  return option.params.length > 0 ? (option.argument ?? option) : option.origin;
}

/** An option while values are joined. */
interface Joining {
  option: Single;
  mark: unknown;
  /** Of the values that have it, and what it has in each of them. */
  outer: Guard;
  inner: Guard;
  /** How many of the values have it with that one inner guard. Negative once two differ. */
  alike: number;
}

/** These are used again and again, since `either` runs at every meeting of paths. */
const joinings: Joining[] = [];

const optionOf = ({ option }: Joining): Single => option;
const isGuarded = ({ outer, inner }: Joining): boolean => (outer ?? inner) !== undefined;
const guardOf = ({ outer, inner }: Joining): Guard => both(outer, inner);

/** `guards` has one for each of `values`. */
export function either(values: readonly Value[], cause: Unknown, guards?: readonly Guard[]): Value {
  if (values.length === 1 || (!guards && values.length > 0 && areOne(values))) return values[0]!;
  let count = 0;
  for (let index = 0; index < values.length && count <= MOST_OPTIONS; index++) {
    const value = values[index]!;
    const choice = value.kind === 'choice' ? value : undefined;
    for (let place = 0; place < (choice?.options.length ?? 1); place++) {
      const option = choice ? choice.options[place]! : (value as Single);
      // The options of one choice differ, and its later versions mostly keep their order.
      let twin = index === 0 || (place < count && joinings[place]!.option === option) ? place : 0;
      const mark = markOf(option);
      while (twin < count && (joinings[twin]!.mark !== mark || !isSame(option, joinings[twin]!.option))) twin++;
      const joining = (joinings[twin] ??= { option, mark, outer: undefined, inner: undefined, alike: 0 });
      if (twin === count) joinings[count++]!.mark = mark;
      join(joining, option, guards?.[index], choice?.guards?.[place], values.length);
    }
  }
  const joined = joinings.slice(0, count);
  const options = joined.map(optionOf);
  const held = count > 1 && joined.some(isGuarded) ? joined.map(guardOf) : undefined;
  for (const joining of joined) {
    // A value that was left here would keep all of its server in memory.
    joining.option = ABSENT;
    joining.mark = joining.outer = joining.inner = undefined;
    joining.alike = 0;
  }
  if (count > MOST_OPTIONS) return tooMany(values, cause);
  if (count <= 1) return options[0] ?? unknownFrom(cause, cause.at);
  return { kind: 'choice', options, guards: held, cause, at: cause.at };
}

/** An option that all `total` values have alike owes nothing to the choice among them, which keeps guards small. */
function join(joining: Joining, option: Single, outer: Guard, inner: Guard, total: number): void {
  if (joining.alike === 0) {
    joining.option = option;
    joining.outer = outer;
    joining.inner = inner;
    joining.alike = 1;
  } else if (joining.inner === inner && joining.alike > 0)
    joining.outer = ++joining.alike === total ? undefined : eitherHolds(joining.outer, outer);
  else {
    joining.inner = eitherHolds(both(joining.outer, joining.inner), both(outer, inner));
    joining.outer = undefined;
    joining.alike = -1;
  }
}

export function areOne(values: readonly unknown[]): boolean {
  for (let index = 1; index < values.length; index++) if (values[index] !== values[0]) return false;
  return true;
}

function tooMany(values: readonly Value[], cause: Unknown): Unknown {
  const options = gather(values, optionsOf);
  const fromArguments = options.filter((option) => option.kind === 'unknown' && paramsOf(option).length > 0);
  const result = fromArguments.length > 0 ? term('derive', fromArguments, cause.at) : unknownFrom(cause, cause.at);
  result.isStandIn = false;
  result.isUnread = options.some((option) => option.kind === 'object');
  return result;
}

/** Applies pure work to each option. Where it gives nothing, that option is left out. */
export function each(value: Value, work: (option: Single) => Value | undefined): Value {
  if (value.kind !== 'choice') return work(value) ?? unknownFrom(value, value.at);
  const { options, guards, cause } = value;
  let results: (Value | undefined)[] | undefined;
  for (let index = 0; index < options.length; index++) {
    const result = work(options[index]!);
    if (result !== options[index]) (results ??= options.slice())[index] = result;
  }
  if (!results) return value;
  return results.includes(undefined) ? eitherOfSome(results, value) : either(results as Value[], cause, guards);
}

function eitherOfSome(results: readonly (Value | undefined)[], { guards, cause }: Choice): Value {
  return either(
    results.filter((result) => result !== undefined),
    cause,
    guards?.filter((_, index) => results[index]),
  );
}

/** The options that pass a test, if any do. */
export function narrowed(value: Value, keep: (option: Single) => boolean): Value | undefined {
  if (value.kind !== 'choice') return keep(value) ? value : undefined;
  const { options, guards, cause } = value;
  let places: number[] | undefined;
  for (let index = 0; index < options.length; index++) {
    if (keep(options[index]!)) places?.push(index);
    else places ??= placesBefore(index);
  }
  if (!places) return value;
  if (places.length <= 1) return picked(options, places)[0];
  // They differ already, so they need not be joined again.
  const held = guards && picked(guards, places);
  return {
    kind: 'choice',
    options: picked(options, places),
    guards: held?.some(Boolean) ? held : undefined,
    cause,
    at: cause.at,
  };
}

function placesBefore(end: number): number[] {
  const places: number[] = [];
  while (places.length < end) places.push(places.length);
  return places;
}

const picked = <T>(items: readonly T[], places: readonly number[]): T[] => places.map((place) => items[place]!);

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

const isPartOf = (param: string, { params, operator }: Unknown): boolean =>
  operator !== 'slice' && params.some((whole) => `${param}.`.startsWith(`${whole}.`));

/** What holds where a list has none of its items, as when a handler has collected no complaint. */
export function whereEmpty(items: readonly Item[]): Guard {
  const lacking = (item: Item): Guard => {
    if (item.kind !== 'many') return item.kind === 'choice' ? item.guards?.[item.options.indexOf(ABSENT)] : undefined;
    // A loop may have no round, so it shows something only of what it goes through.
    const guard = lacking(item.element);
    return guard?.params.every((param) => isPartOf(param, item.cause)) ? ofEveryRound(guard) : undefined;
  };
  return items.map(lacking).reduce(both, undefined);
}

/** What a slot or an item holds where it is there. */
export function present(item: Item): Value {
  if (item.kind === 'many') return item.element;
  return item.kind === 'choice' ? narrowed(item, isThere)! : item;
}

export const isThere = (option: Single): boolean => option !== ABSENT;

/** A slot's value, with `instead` where it is not there. */
export function orElse(value: Value, instead: () => Value): Value {
  if (value === ABSENT) return instead();
  if (value.kind !== 'choice' || !value.options.includes(ABSENT)) return value;
  const options: readonly Value[] = value.options;
  return either(options.with(options.indexOf(ABSENT), instead()), value.cause, value.guards);
}

/** What to blame when a value is not of the kind that was needed. */
export function blameFor(value: Value, at: Span = value.at): Unknown {
  return value.kind === 'choice' || value.kind === 'unknown' ? unknownFrom(value, at) : unknown(at);
}
