import type { Json } from '../../../model/json.js';
import { isList, isObject } from '../../../model/json.js';
import type { Span } from '../../../model/source.js';
import type { Machine } from './machine.js';
import {
  constant,
  type Dict,
  either,
  hashOf,
  isNone,
  list,
  maybe,
  mayBeAbsent,
  present,
  stringOf,
  Table,
  type Unknown,
  type Value,
  whyUnknown,
} from './values.js';

/** The entry that says that a dict may hold other keys, or other values. No key hashes to it. */
const REST = '?';

export function emptyDict(at: Span): Dict {
  return { kind: 'dict', keys: new Map(), values: new Table(), at };
}

type Fields = Readonly<Record<string, Value | Json | undefined>>;

/** Undefined values are left out. Plain values must be scalars. */
export function dictOf(fields: Fields, at: Span): Dict {
  return withFields(emptyDict(at), fields, at);
}

/** For a dict that the checked code has not seen yet. */
export function withFields(dict: Dict, fields: Fields, at: Span): Dict {
  for (const [name, field] of Object.entries(fields)) {
    if (field === undefined) continue;
    const value = typeof field === 'object' && field !== null ? (field as Value) : constant(field, at);
    const key = constant(name, value.at);
    dict.keys.set(hashOf(key)!, key);
    dict.values.set(hashOf(key)!, value);
  }
  return dict;
}

export function fromJson(json: Json, at: Span): Value {
  if (isList(json))
    return list(
      json.map((item) => fromJson(item, at)),
      at,
    );
  if (!isObject(json)) return constant(json, at);
  return dictOf(Object.fromEntries(Object.entries(json).map(([name, inner]) => [name, fromJson(inner, at)])), at);
}

export function field(dict: Value | undefined, name: string): Value | undefined {
  return dict?.kind === 'dict' ? dict.values.get(hashOf(constant(name, dict.at))!) : undefined;
}

export function restOf(dict: Dict): Unknown | undefined {
  const rest = dict.values.get(REST);
  return rest && whyUnknown(rest);
}

/** A value may be absent. */
export function entriesOf({ keys, values }: Dict): [Value, Value][] {
  return [...values].map(([hash, value]) => [keys.get(hash) ?? whyUnknown(value), value]);
}

export function put(m: Machine, dict: Dict, key: Value, value: Value | undefined): void {
  const hash = hashOf(key);
  m.heap.noteChange(dict.values);
  if (hash === undefined) return m.heap.set(dict.values, REST, maybe(whyUnknown(key)));
  dict.keys.set(hash, key);
  m.heap.set(dict.values, hash, value);
}

/** The result may be absent. */
export function lookUp(dict: Dict, key: Value): Value | undefined {
  const hash = hashOf(key);
  if (hash === undefined) return either([...dict.values.values(), undefined], key.at);
  const [value, rest] = [dict.values.get(hash), dict.values.get(REST)];
  return rest ? either([value, value ? present(rest) : rest], key.at) : value;
}

/** `dict.update`, from a dict or from pairs. */
export function update(m: Machine, dict: Dict, source: Value): Dict {
  if (source.kind === 'either') {
    const options = source.options.filter((option) => !isNone(option));
    m.heap.oneOf(options.map((option) => () => update(m, dict, option)));
    return dict;
  }
  const pairs = source.kind === 'dict' ? entriesOf(source) : itemsOf(m, source).map(asPair);
  m.spend(source.at, pairs.length);
  for (const [key, value] of pairs) {
    const old = mayBeAbsent(value) ? lookUp(dict, key) : undefined;
    put(m, dict, key, old ? either([old, present(value)], value.at) : value);
  }
  return dict;
}

function asPair(item: Value): [Value, Value] {
  const pair = present(item) ?? item;
  const [key = whyUnknown(pair), value = key] = pair.kind === 'list' ? pair.items : [];
  return [key, mayBeAbsent(item) ? maybe(value) : value];
}

/** Keeps an item's chance of being absent. */
export function mapItem(item: Value, change: (value: Value) => Value): Value {
  return mayBeAbsent(item) ? maybe(change(present(item) ?? item)) : change(item);
}

/** What a `for` would visit. */
export function itemsOf(m: Machine, value: Value): Value[] {
  const items = visit(m, value);
  m.spend(value.at, items.length);
  return items;
}

function visit(m: Machine, value: Value): Value[] {
  if (value.kind === 'list') return [...value.items];
  if (value.kind === 'dict') return entriesOf(value).map(([key, item]) => mapItem(item, () => key));
  if (value.kind === 'either') {
    const sources = value.options.filter((option) => !isNone(option));
    return [...new Set(sources.flatMap((option) => itemsOf(m, option)))].map(maybe);
  }
  const members = value.kind === 'class' ? membersOf(value) : [];
  const text = stringOf(value);
  if (text !== undefined) return Array.from(text, (character) => constant(character, value.at));
  return members.length > 0 ? members : [maybe(whyUnknown(value))];
}

export function isEnum(type: Value): boolean {
  return (
    type.kind === 'class' && type.foreign.some((base) => base.kind === 'external' && /^enum\.\w*Enum$/.test(base.name))
  );
}

export function membersOf(type: Value & { kind: 'class' }): Value[] {
  if (!isEnum(type)) return [];
  const members = [...type.attributes].filter(([name, { kind }]) => !name.startsWith('_') && kind !== 'function');
  return [...new Map(members.map(([, member]) => [hashOf(member) ?? member, member])).values()];
}

/** The container was changed in a way that cannot be followed. */
export function spoil(m: Machine, container: Value, why: Unknown): void {
  if (container.kind === 'dict') put(m, container, why, why);
  if (container.kind === 'list' && container.type !== 'tuple') container.items.push(maybe(why));
}

export function copyOf(m: Machine, dict: Dict): Dict {
  return update(m, emptyDict(dict.at), dict);
}
