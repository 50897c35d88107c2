// Methods of arrays, sets and maps.
import { compareText } from '../../../model/collections.js';
import type { Span } from '../../../model/source.js';
import { apply } from '../evaluator/functions.js';
import { union } from '../evaluator/heap.js';
import type { Machine } from '../evaluator/machine.js';
import {
  anyOf,
  concatenated,
  entriesOf,
  forEach,
  keyOf,
  keysOf,
  open,
  resolved,
  set,
  valuesOf,
} from '../evaluator/objects.js';
import { answer, computed, isEqual } from '../evaluator/operators.js';
import {
  ABSENT,
  type Call,
  type Contents,
  doubtOf,
  each,
  either,
  isNullish,
  type List,
  narrowed,
  type Obj,
  optionsOf,
  primitive,
  truthOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../evaluator/values.js';
import { allOf, hasOwn } from './members.js';

type Method = (m: Machine, list: List, call: Call) => Value;

function flattened(value: Value): Contents {
  if (value.kind === 'choice') return union(value.options.map(flattened), value.cause);
  if (value.kind === 'unknown') return { items: [], rest: value };
  return value.kind === 'list' ? value.value : { items: [value] };
}

/** The callback's result for each known item, and for the unknown ones. */
function mapped(m: Machine, list: List, { args: [callback], at }: Call, stopAt?: boolean): Contents {
  const results: Value[] = [];
  const { items, loose, rest } = list.value;
  forEach(m, list.value, (item, index) => {
    results.push(apply(m, callback, [item, index, list], at));
    return stopAt === undefined || truthOf(results.at(-1)!) !== stopAt;
  });
  return { items: results.slice(0, items.length), loose, rest };
}

function filtered(m: Machine, list: List, call: Call, stopAt?: boolean): Contents {
  const { items, loose, rest } = list.value;
  const tests = mapped(m, list, call, stopAt).items;
  const undecided = tests.find((test) => truthOf(test) === undefined);
  // `.filter(Boolean)` keeps only the truthy options of a choice.
  const kept = items.flatMap((item, index) => {
    if (truthOf(tests[index] ?? UNDEFINED) === false) return [];
    return item.kind === 'choice' ? (narrowed(item, (option) => truthOf(option) !== false) ?? []) : item;
  });
  return { items: kept, loose: loose ?? (undecided && doubtOf(undecided, call.at)), rest };
}

function some({ items, loose, rest }: Contents, test: (item: Value) => boolean | undefined, at: Span): Value {
  const answers = items.map(test);
  if (!loose && answers.includes(true)) return primitive(true, at);
  return answer(!rest && answers.every((truth) => truth === false) ? false : undefined, loose ?? rest ?? UNDEFINED, at);
}

function distinct(contents: Contents): Contents {
  const seen = new Set<unknown>();
  const isNew = (key: unknown): boolean => !seen.has(key) && Boolean(seen.add(key));
  return { ...contents, items: contents.items.filter((item) => isNew(item.kind === 'primitive' ? item.value : item)) };
}

export function makeSet(m: Machine, contents: Contents, at: Span): List {
  return m.list(at, distinct(contents), true);
}

function sorted({ value }: List, { args, at }: Call): Contents {
  const isPlain = args.length === 0 && value.items.every(({ kind }) => kind === 'primitive');
  if (!isPlain) return { ...value, loose: value.loose ?? unknown(at) };
  return { ...value, items: value.items.toSorted((a, b) => compareText(keyOf(a)!, keyOf(b)!)) };
}

function changed(m: Machine, list: List, contents: Contents): Value {
  m.write(list, m.counted(list.isSet ? distinct(contents) : contents));
  return list;
}

function itemAt({ value }: List, index: number): Value {
  if (value.loose ?? (index < 0 && value.rest)) return anyOf(value, (value.loose ?? value.rest)!);
  return value.items.at(index) ?? value.rest ?? UNDEFINED;
}

const includes: Method = (_, list, { args: [wanted = UNDEFINED], at }) =>
  some(list.value, (item) => isEqual(item, wanted), at);
const push: Method = (m, list, call) => changed(m, list, concatenated([list.value, allOf(call)]));

/** Gives what was removed. Where the place is unknown, any item may have gone. */
function spliced(m: Machine, list: List, start: number, count: number, added: readonly Value[], at: Span): List {
  const { value } = list;
  const isExact = !value.loose && !value.rest && !Number.isNaN(start + count);
  const vague = { ...value, loose: value.loose ?? unknown(at) };
  changed(
    m,
    list,
    isExact ? { items: value.items.toSpliced(start, count, ...added) } : concatenated([vague, { items: added }]),
  );
  return m.list(at, isExact ? { items: value.items.slice(start).slice(0, count) } : vague);
}

/** NaN where it is unknown. */
function indexOf({ value }: List, wanted: Value = UNDEFINED): number {
  const index = value.items.findIndex((item) => isEqual(item, wanted) !== false);
  return value.loose || value.rest || (index >= 0 && !isEqual(value.items[index]!, wanted)) ? NaN : index;
}

const METHODS: Readonly<Record<string, Method>> = {
  includes,
  has: includes,
  push,
  add: push,
  unshift: (m, list, call) => changed(m, list, concatenated([allOf(call), list.value])),
  pop: (m, list, { at }) => itemAt(spliced(m, list, -1, 1, [], at), 0),
  shift: (m, list, { at }) => itemAt(spliced(m, list, 0, 1, [], at), 0),
  delete: (m, list, { args: [wanted], at }) => {
    const index = indexOf(list, wanted);
    spliced(m, list, index, Number(index !== -1), [], at);
    return unknown(at);
  },
  clear: (m, list) => changed(m, list, { items: [] }),
  splice: (m, list, { args: [start = UNDEFINED, count, ...added], at }) =>
    spliced(m, list, Number(keyOf(start)), count ? Number(keyOf(count)) : Infinity, added, at),
  indexOf: (_, list, { args: [wanted], at }) => {
    const index = indexOf(list, wanted);
    return Number.isNaN(index) ? unknown(at) : primitive(index, at);
  },
  at: (_, list, { args: [index], at }) =>
    index?.kind === 'primitive' ? itemAt(list, Number(index.value)) : unknown(at),
  values: (m, list, { at }) => m.list(at, list.value),
  entries: (m, { value }, { at }) =>
    m.list(at, {
      ...value,
      items: value.items.map((item, index) => m.list(at, { items: [value.loose ?? primitive(index, at), item] })),
    }),
  forEach: (m, list, call) => {
    mapped(m, list, call);
    return UNDEFINED;
  },
  map: (m, list, call) => m.list(call.at, mapped(m, list, call)),
  flatMap: (m, list, call) => METHODS.flat!(m, m.list(call.at, mapped(m, list, call)), call),
  flat: (m, { value }, { at }) => m.list(at, concatenated([...value.items.map(flattened), { ...value, items: [] }])),
  concat: (m, list, call) =>
    m.list(call.at, concatenated([list.value, ...allOf(call).items.map(flattened), { ...allOf(call), items: [] }])),
  filter: (m, list, call) => m.list(call.at, filtered(m, list, call)),
  find: (m, list, call) => itemAt(m.list(call.at, filtered(m, list, call, true)), 0),
  some: (m, list, call) => some(mapped(m, list, call, true), truthOf, call.at),
  every: (m, list, call) => {
    const fails = truthOf(
      some(mapped(m, list, call, false), (test) => (truthOf(test) === undefined ? undefined : !truthOf(test)), call.at),
    );
    return answer(fails === undefined ? undefined : !fails, list, call.at);
  },
  reduce: (m, list, { args: [callback, first], at }) => {
    if (!first) return unknown(at);
    const total = { value: first, owner: m.branch };
    forEach(m, list.value, (item, index) => m.write(total, apply(m, callback, [total.value, item, index], at)));
    return total.value;
  },
  slice: (m, { value }, { args, at }) => {
    const bounds = args.map((bound) => Number(keyOf(bound)));
    const isExact = args.length === 0 || (!value.loose && !value.rest && !bounds.some(Number.isNaN));
    return m.list(at, isExact ? { ...value, items: value.items.slice(...bounds) } : { ...value, loose: unknown(at) });
  },
  sort: (m, list, call) => changed(m, list, sorted(list, call)),
  toSorted: (m, list, call) => m.list(call.at, sorted(list, call)),
  reverse: (m, list) => changed(m, list, { ...list.value, items: list.value.items.toReversed() }),
  join: (m, { value }, { args: [separator], at }) => {
    const culprit =
      value.loose ?? value.rest ?? [...value.items, separator ?? UNDEFINED].find(({ kind }) => kind !== 'primitive');
    if (culprit) return doubtOf(culprit, at);
    const texts = value.items.map((item) => (isNullish(item) ? '' : keyOf(item)));
    return computed(m, texts.join(separator && keyOf(separator)), at);
  },
};

export function listMember(m: Machine, list: List, name: string, at: Span): Value | undefined {
  const { items, loose, rest } = list.value;
  if (name === 'length' || name === 'size')
    return (loose ?? rest) ? doubtOf((loose ?? rest)!, at) : primitive(items.length, at);
  if (/^\d+$/.test(name)) return itemAt(list, Number(name));
  if (Object.hasOwn(METHODS, name))
    return m.native((call) => METHODS[name]!(m, call.self.kind === 'list' ? call.self : list, call));
  if (!(name in Array.prototype)) return undefined;
  return m.native((call) => {
    if (name === 'fill' || name === 'copyWithin') open(m, list, unknown(call.at));
    return unknown(call.at);
  });
}

function lookUp(m: Machine, table: Obj, key: Value, at: Span): Value {
  const name = keyOf(key);
  if (name === undefined) return anyOf(valuesOf(m, table), doubtOf(key, at));
  const missing = either(
    optionsOf(table.rest.value).map((option) => (option === ABSENT ? UNDEFINED : option)),
    unknown(at),
  );
  return each(table.slots.get(name)?.value ?? ABSENT, (value) => (value === ABSENT ? missing : resolved(value, table)));
}

export function mapMember(m: Machine, table: Obj, name: string, at: Span): Value | undefined {
  switch (name) {
    case 'size':
      return listMember(m, m.list(at, keysOf(m, table)), name, at);
    case 'get':
      return m.native(({ args: [key = UNDEFINED], at: site }) => each(key, (option) => lookUp(m, table, option, site)));
    case 'has':
      return m.native((call) => hasOwn(table, call.args[0] ?? UNDEFINED, call));
    case 'set':
    case 'delete':
      return m.native(({ args: [key = UNDEFINED, value = ABSENT], self, at: site }) => {
        set(m, table, key, value, key.kind === 'primitive' ? key.at : site);
        return name === 'set' ? self : unknown(site);
      });
    case 'clear':
      return m.native(() => {
        for (const slot of table.slots.values()) m.write(slot, ABSENT);
        return UNDEFINED;
      });
    case 'keys':
    case 'values':
    case 'entries':
      return m.native((call) =>
        m.list(call.at, { keys: keysOf, values: valuesOf, entries: entriesOf }[name](m, table)),
      );
    case 'forEach':
      return m.native(({ args: [callback], at: site }) => {
        forEach(m, keysOf(m, table), (key) => {
          const value = narrowed(lookUp(m, table, key, site), (option) => option !== UNDEFINED);
          apply(m, callback, [value ?? UNDEFINED, key], site);
        });
        return UNDEFINED;
      });
    default:
      return undefined;
  }
}

/** A map by identity, which cannot be listed. */
export function weakMap(m: Machine, at: Span): Obj {
  const table = m.object(at);
  const numbers = new Map<Value, number>();
  const keyed = (name: string): Value =>
    m.native((call) => {
      const [key = UNDEFINED, ...others] = call.args;
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      const number =
        key.kind === 'unknown' || key.kind === 'choice' ? doubtOf(key, at) : primitive(numbers.get(key), at);
      return apply(m, mapMember(m, table, name, call.at), [number, ...others], call.at);
    });
  return m.object(at, Object.fromEntries(['get', 'set', 'has', 'delete'].map((name) => [name, keyed(name)])));
}
