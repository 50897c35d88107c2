// The methods of lists, sets and dicts.
import type { Span } from '../../../model/source.js';
import { apply, argumentOf } from '../../machine/calls.js';
import { blameFor, doubtAbout, each, either, orElse, present } from '../../machine/choices.js';
import { allPass, filtered, firstPassing, sorted } from '../../machine/collections.js';
import { not, truthOf } from '../../machine/compute.js';
import { append, exactly, elementOf, forEach, itemAt, itemsOf, many, setItems, thinned } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { index, setIndex } from '../../machine/members.js';
import { assign, entriesOf, entryOf, keysOf, propertiesOf, setEntry, valuesOf } from '../../machine/objects.js';
import {
  ABSENT,
  type Call,
  isNullish,
  type Item,
  type List,
  numberOf,
  type Obj,
  primitive,
  type Unknown,
  unknown,
  type Value,
} from '../../machine/values.js';
import { copyOf, NONE, option, rowOf } from './kit.js';
import { contains, equals, itemOf } from './operators.js';

export function setOf(m: Machine, items: readonly Item[], at: Span): List {
  const set = m.list(at, [], true);
  append(m, set, items);
  return set;
}

export function inOrder(m: Machine, items: readonly Item[], call: Call): Item[] {
  const [key, reverse] = [option(m, call, 'key'), option(m, call, 'reverse')];
  const ordered = sorted(m, items, key && ((item) => apply(m, key, [item], call.at)));
  return reverse && truthOf(m, reverse) ? ordered.toReversed() : ordered;
}

/** `dict.update`, from a mapping or from pairs. */
export function update(
  m: Machine,
  table: Obj,
  { args: [source], named, at }: Pick<Call, 'args' | 'named' | 'at'>,
): Obj {
  const isPairs = source && each(source, (one) => (one.kind === 'list' ? NONE : one)) === NONE;
  if (isPairs) {
    const part = (pair: Value, place: number): Value => itemOf(m, pair, primitive(place, at), at);
    forEach(m, itemsOf(m, source, at), (pair) => (setEntry(m, table, part(pair, 0), part(pair, 1)), NONE));
  }
  for (const more of [isPairs ? undefined : source, named]) if (more) assign(m, table, propertiesOf(m, more));
  return table;
}

/** A tuple is no key that the machine can look up, so it may be any. */
export function lookedUp(m: Machine, table: Obj, key: Value, at: Span): Value {
  return entryOf(
    m,
    table,
    each(key, (one) => (one.kind === 'list' ? unknown(at) : one)),
    at,
  );
}

type ListMethod = (m: Machine, list: List, first: Value, call: Call) => Value | readonly Item[];

const keeping =
  (isKept: boolean) =>
  (m: Machine, list: Value, other: Value, { at }: Call): Item[] =>
    filtered(m, itemsOf(m, list, at), (item) =>
      isKept ? contains(m, other, item, at) : not(m, contains(m, other, item, at), at),
    );
const removing: ListMethod = (m, list, wanted, { at }) =>
  filtered(m, list.value, (item) => not(m, equals(m, item, wanted, at), at));
const adding: ListMethod = (m, list, item) => (append(m, list, [item]), NONE);
const extending: ListMethod = (m, list, more, { at }) => (append(m, list, itemsOf(m, more, at)), NONE);

/** One that gives items makes them the list's own. */
const OF_LISTS: Readonly<Record<string, ListMethod>> = {
  append: adding,
  add: adding,
  extend: extending,
  update: extending,
  insert: (_, list, place, { args }) => list.value.toSpliced(numberOf(place) ?? 0, 0, args[1] ?? NONE),
  remove: removing,
  discard: removing,
  clear: () => [],
  reverse: (_, list) => list.value.toReversed(),
  sort: (m, list, _, call) => inOrder(m, list.value, call),
  difference_update: keeping(false),
  intersection_update: keeping(true),
  copy: (m, list, _, { at }) => m.list(at, itemsOf(m, list, at), list.isSet),
  union: (m, list, _, { items, at }) =>
    setOf(
      m,
      [list, ...items].flatMap((part) => itemsOf(m, present(part), at)),
      at,
    ),
  difference: (m, list, other, call) => m.list(call.at, keeping(false)(m, list, other, call), true),
  intersection(m, list, other, call) {
    // Going through what is not known tells more than looking each known item up in it.
    const isOpen = other.kind !== 'list' || other.value.some(({ kind }) => kind === 'many');
    const [gone, asked] = isOpen && exactly(list.value) ? [other, list] : [list, other];
    return m.list(call.at, keeping(true)(m, gone, asked, call), true);
  },
  issubset: (m, list, other, { at }) => allPass(m, itemsOf(m, list, at), (item) => contains(m, other, item, at), at),
  isdisjoint: (m, list, other, call) => not(m, OF_LISTS.intersection!(m, list, other, call) as Value, call.at),
  issuperset: (m, list, other, { at }) => allPass(m, itemsOf(m, other, at), (item) => contains(m, list, item, at), at),
  index: (m, list, wanted, { at }) =>
    firstPassing(
      m,
      itemsOf(m, list, at),
      (item) => equals(m, item, wanted, at),
      (_, place) => place,
      unknown(at),
    ),
  pop(m, list, given, { at }) {
    const items = itemsOf(m, list, at);
    const place = isNullish(given) ? -1 : numberOf(given);
    const isPlain = place !== undefined && !items.some(doubtAbout);
    setItems(m, list, isPlain ? items.toSpliced(place, 1) : thinned(items, unknown(at)));
    return itemAt(items, place, at);
  },
};

export function listMethod(m: Machine, list: List, name: string, call: Call): Value | undefined {
  const result = rowOf(OF_LISTS, name)?.(m, list, argumentOf(m, call, 0) ?? NONE, call);
  if (!result || 'kind' in result) return result;
  setItems(m, list, result);
  return NONE;
}

export function tableMethod(m: Machine, table: Obj, name: string, call: Call): Value | undefined {
  const {
    args: [key = NONE, fallback = NONE],
    at,
  } = call;
  switch (name) {
    case 'get':
    case 'pop':
    case 'setdefault': {
      const held = lookedUp(m, table, key, at);
      const value = orElse(held, () => fallback);
      if (name === 'pop' || (name === 'setdefault' && value !== held))
        setIndex(m, table, key, name === 'pop' ? ABSENT : value, at);
      return value;
    }
    case 'keys':
    case 'values':
    case 'items': {
      const unseen = m.request?.restOf(table);
      if (unseen) return m.list(at, [many(name === 'items' ? m.list(at, [unseen, unseen]) : unseen)]);
      return m.list(at, (name === 'keys' ? keysOf : name === 'values' ? valuesOf : entriesOf)(m, table));
    }
    case 'update':
      return (update(m, table, call), NONE);
    case 'copy':
      return copyOf(m, table);
    case 'clear':
      for (const one of keysOf(m, table)) setEntry(m, table, present(one), ABSENT);
      return NONE;
    default:
      return undefined;
  }
}

/** What comes from an argument may be a dict, or a model of pydantic. */
export function argumentMethod(
  m: Machine,
  value: Unknown,
  name: string,
  { args: [key, fallback], at }: Call,
): Value | undefined {
  if (/^(copy|dict|model_dump|model_copy|get_secret_value)$/.test(name)) return value;
  if ((name === 'get' || name === 'pop') && key) {
    const found = index(m, value, key, at);
    return fallback && !isNullish(fallback) ? either([found, fallback], blameFor(value, at)) : found;
  }
  if (!/^(keys|values|items)$/.test(name)) return undefined;
  const part = elementOf(value, at);
  return m.list(at, [many(name === 'items' ? m.list(at, [part, part]) : part, value)]);
}
