// What every language can do with a list, under names of its own.
import type { Span } from '../../model/source.js';
import { blameFor, doubtAbout, each, either, optionsOf, orElse, present, whereEmpty } from './choices.js';
import { compute, concreteOf, conditionFor, decide, kindOf, not, select, truthOf } from './compute.js';
import { UNDECIDED } from '../../terms/operators.js';
import { exactly, forEach, itemsOf, many, mapped, thinned } from './lists.js';
import type { Machine } from './machine.js';
import { frozen } from './objects.js';
import { term } from './terms.js';
import { ABSENT, type Item, type Many, primitive, type Single, stringOf, UNDEFINED, type Value } from './values.js';

type Visitor = (item: Value, index: Value) => Value;

const MOST_COUNTED = 15;
const FOUND = '<found>';

export function filtered(m: Machine, items: readonly Item[], test: Visitor): Item[] {
  return mapped(m, items, (item, index) => {
    const verdict = test(item, index);
    if (m.request && truthOf(m, verdict) === undefined && conditionFor(m, verdict, true)) m.request.noteEdit();
    return select(m, verdict, item, ABSENT);
  });
}

export function flattened(m: Machine, items: readonly Item[], at: Span): Item[] {
  return items.flatMap((item) => {
    const value = present(item);
    const isList =
      value.kind === 'list' || (value.kind === 'choice' && value.options.some(({ kind }) => kind === 'list'));
    const inner = isList
      ? itemsOf(
          m,
          each(value, (it) => (it.kind === 'list' || it.kind === 'unknown' ? it : m.list(at, [it]))),
          at,
        )
      : undefined;
    if (!inner)
      return value.kind === 'unknown' && item.kind !== 'many' && value.argument === undefined && !value.operator
        ? [many(value)]
        : [item];
    const doubt = doubtAbout(item);
    if (item.kind === 'many') return inner.map((it) => many(present(it), item.cause));
    return doubt ? inner.map((it) => (it.kind === 'many' ? it : either([it, ABSENT], doubt))) : inner;
  });
}

/** What `answer` gives for the first item that passes, or else `otherwise`. */
export function firstPassing(
  m: Machine,
  items: readonly Item[],
  test: Visitor,
  answer: Visitor,
  otherwise: Value,
): Value {
  // An item that may be missing needs no path of its own if it would not pass anyway.
  const isWanted = (item: Value, index: Value): boolean => truthOf(m, test(item, index)) !== false;
  const visit: Visitor = (item, index) =>
    decide(
      m,
      test(item, index),
      () => m.leave(FOUND, answer(item, index)),
      () => UNDEFINED,
    );
  // A request that names a known item is not taken to reach one of unknown name instead.
  const isKnown = (item: Item): boolean => optionsOf(present(item)).every(({ kind }) => kind === 'object');
  const isOpen = m.request && !items.every(isKnown);
  const isMatch = (item: Item): boolean =>
    isKnown(item) &&
    m.isolated(() => test(present(item), blameFor(present(item)))).every(({ value }) => truthOf(m, value));
  const matches = isOpen ? items.filter(isMatch) : [];
  return m.catching(FOUND, () => {
    forEach(m, matches.length > 0 ? matches : items, visit, isWanted);
    return otherwise;
  });
}

export function somePasses(m: Machine, items: readonly Item[], test: Visitor, at: Span): Value {
  return firstPassing(m, items, test, () => primitive(true, at), primitive(false, at));
}

export function allPass(m: Machine, items: readonly Item[], test: Visitor, at: Span): Value {
  return not(
    m,
    somePasses(m, items, (item, index) => not(m, test(item, index), at), at),
    at,
  );
}

const isConstant = (item: Item): boolean =>
  item.kind === 'choice' ? item.options.every(isConstant) : item.kind === 'primitive';

/** Whether a list holds a value. Against a list that is not known, that is a test of the value all the same. */
export function holds(m: Machine, list: Value, wanted: Value, isEqual: (item: Value) => Value, at: Span): Value {
  const items = itemsOf(m, list, at);
  const text = stringOf(wanted);
  const isText = (item: Item): boolean => stringOf(item) === text;
  if (text !== undefined && items.every(isConstant)) {
    const same = items.filter((item) => (item.kind === 'choice' ? item.options.some(isText) : isText(item)));
    const isSure = same.some(({ kind }) => kind === 'primitive');
    if (isSure || same.length === 0) return primitive(isSure, at);
    if (!m.request) return either([primitive(true, at), primitive(false, at)], blameFor(same[0] as Value));
    return somePasses(m, same, isEqual, at);
  }
  const isOpen = optionsOf(wanted).some(({ kind }) => kind === 'unknown') || items.some(({ kind }) => kind === 'many');
  if (!isOpen || items.length === 0) return somePasses(m, items, isEqual, at);
  const isSure = exactly(items.filter((item) => !doubtAbout(item)))!.some((item) => truthOf(m, isEqual(item)));
  return isSure ? primitive(true, at) : compute(m, 'includes', [m.list(at, items), wanted], at);
}

/** Where a loop over an argument keeps only some of what it meets: the test of those. */
function sieveOf({ element, cause }: Many): Value[] {
  if (cause.params.length === 0 || element.kind !== 'choice' || element.options.length !== 2) return [];
  const guard = element.options.includes(ABSENT) && element.guards?.[element.options.findIndex((it) => it !== ABSENT)];
  return guard ? [guard] : [];
}

/** Any one piece of split text, as often as there are pieces, is all of them. */
function rejoined(m: Machine, piece: Single, separator: Value, at: Span): Value {
  const [whole] = piece.kind === 'unknown' && piece.operator === 'element' ? piece.operands! : [];
  return whole?.kind === 'unknown' && kindOf(whole) === 'list' ? compute(m, 'join', [whole, separator], at) : piece;
}

/** Text that keeps its parts. An item that may be repeated stands there once. */
export function joined(m: Machine, items: readonly Item[], separator: Value, at: Span): Value {
  const parts = items.flatMap((item, index): Value[] => {
    const piece = (value: Value): Value => (index === 0 ? value : compute(m, 'concat', [separator, value], at));
    if (item.kind === 'many') {
      const sieve = stringOf(separator) === '' ? sieveOf(item) : [];
      const given = sieve.length > 0 ? present(item.element) : orElse(item.element, () => primitive('', at));
      const element = each(given, (option) => rejoined(m, option, separator, at));
      return [piece(term('some', [frozen(m, element), ...sieve], at))];
    }
    if (!doubtAbout(item)) return index === 0 ? [item] : [separator, item];
    const optional = each(item, (option) => (option === ABSENT ? primitive('', at) : piece(option)));
    // Without its first item, the text would begin with a separator that is not really there.
    return [index === 0 ? term('some', [frozen(m, optional)], at) : optional];
  });
  return compute(m, 'concat', parts, at);
}

export function lengthOf(items: readonly Item[], at: Span): Value {
  const doubt = items.map(doubtAbout).find(Boolean);
  if (!doubt) return primitive(items.length, at);
  const mayBeEmpty = items.every(doubtAbout);
  const empty = mayBeEmpty ? whereEmpty(items) : undefined;
  if (!empty) return Object.assign(blameFor(doubt, at), { truth: !mayBeEmpty || undefined });
  const isCounted = items.length <= MOST_COUNTED && items.every(({ kind }) => kind === 'choice');
  const others = isCounted
    ? items.map((_, index) => primitive(index + 1, at))
    : [Object.assign(term('length', [blameFor(doubt, at)], at), { truth: true })];
  return either([primitive(0, at), ...others], doubt, [empty]);
}

/** `start` and `end` count as in `Array.prototype.slice`. Where they or the order are unknown, any item may be left. */
export function sliced(m: Machine, items: readonly Item[], start: Value, end: Value): Item[] {
  const [from, to] = [start, end].map((bound) => concreteOf(m, bound) ?? undefined);
  const isKnown = from !== UNDECIDED && to !== UNDECIDED;
  const sure = items.findIndex(doubtAbout);
  const isPlain = sure < 0 || (isKnown && to === undefined && Number(from ?? 0) >= 0 && Number(from ?? 0) <= sure);
  if (isKnown && isPlain) return items.slice(from as number | undefined, to as number | undefined);
  return thinned(items, blameFor(from === UNDECIDED ? start : end));
}

/** By a known key. Any other order stays as it is, since the order of tools and parameters means nothing. */
export function sorted(m: Machine, items: readonly Item[], keyOf: (item: Value) => Value = (item) => item): Item[] {
  const keys = items.map((item) => concreteOf(m, keyOf(present(item))));
  if (!keys.every((key) => typeof key === 'string' || typeof key === 'number')) return [...items];
  return [...items.keys()]
    .toSorted((a, b) => (keys[a]! < keys[b]! ? -1 : Number(keys[a]! > keys[b]!)))
    .map((index) => items[index]!);
}
