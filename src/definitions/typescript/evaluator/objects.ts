// Reading, writing and listing the properties of values.
import type { Span } from '../../../model/source.js';
import { listMember, mapMember } from '../builtins/collections.js';
import { commonMember } from '../builtins/members.js';
import { textMember } from '../builtins/text.js';
import { schemaMember } from '../libraries/zod.js';
import { call } from './functions.js';
import { union } from './heap.js';
import type { Machine } from './machine.js';
import {
  ABSENT,
  type Contents,
  doubtOf,
  each,
  either,
  isEmpty,
  isFunction,
  narrowed,
  type Obj,
  optionsOf,
  primitive,
  type Single,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from './values.js';

export function resolved(value: Value, self: Value): Value {
  return each(value, (option) => (option.kind === 'accessor' ? option.read(self) : option));
}

/** An option that is `undefined` would throw, so it is left out. */
export function get(m: Machine, target: Value, name: string, at: Span, self?: Value): Value {
  const present = narrowed(target, (option) => !isEmpty(option));
  return present ? each(present, (option) => member(m, option, name, at, self ?? option)) : unknown(at);
}

function member(m: Machine, target: Single, name: string, at: Span, self: Value): Value {
  m.step();
  switch (target.kind) {
    case 'unknown':
      return name === 'then' || name === 'catch' || name === 'finally' || name === 'bind'
        ? commonMember(m, target, name)!
        : partOf(m, target, name, at);
    case 'object':
      return each(target.slots.get(name)?.value ?? ABSENT, (value) => {
        if (value !== ABSENT) return resolved(value, self);
        const [rest] = optionsOf(target.rest.value).filter((option) => option !== ABSENT);
        if (rest) return rest.kind === 'unknown' ? partOf(m, rest, name, at) : rest;
        if (target.proto) return get(m, target.proto, name, at, self);
        return (target.table && mapMember(m, target.table, name, at)) ?? commonMember(m, target, name) ?? UNDEFINED;
      });
    case 'list':
      return listMember(m, target, name, at) ?? commonMember(m, target, name) ?? UNDEFINED;
    case 'schema':
      return schemaMember(m, target, name, at);
    default:
      return textMember(m, target, name, at) ?? commonMember(m, target, name) ?? UNDEFINED;
  }
}

/** A property of an unknown value, or with `()` its result. Blames the whole expression where that begins with the cause. */
export function partOf(m: Machine, whole: Unknown, name: string, at: Span): Value {
  const isAround = at.file === whole.at.file && at.start <= whole.at.start && whole.at.end <= at.end;
  let { origin } = whole;
  if (origin && (origin.path !== '' || name !== 'default')) {
    const path = origin.path === '' || name === '()' ? origin.path + name : `${origin.path}.${name}`;
    origin = path.length > 200 ? undefined : { module: origin.module, path };
  }
  const part = { ...whole, at: isAround ? at : whole.at, origin };
  return (origin && m.host.model(part)) ?? part;
}

export function keyOf(key: Value): string | undefined {
  return key.kind === 'primitive' ? String(key.value) : undefined;
}

export function getComputed(m: Machine, target: Value, key: Value, at: Span): Value {
  return each(key, (option) => {
    const name = keyOf(option);
    if (name !== undefined) return get(m, target, name, at);
    if (target.kind !== 'object' && target.kind !== 'list') return doubtOf(target, at);
    return anyOf(target.kind === 'list' ? target.value : valuesOf(m, target), doubtOf(option, at));
  });
}

/** Any one item, or none. */
export function anyOf({ items, rest }: Contents, cause: Unknown): Value {
  return either([...items, rest ?? UNDEFINED], cause);
}

export function define(m: Machine, target: Obj, name: string, value: Value, key: Span): void {
  let slot = target.slots.get(name);
  if (!slot) target.slots.set(name, (slot = { value: ABSENT, owner: target.rest.owner, key }));
  m.write(slot, value);
}

/** From here on, it may hold anything. */
export function open(m: Machine, target: Value, cause: Unknown): void {
  for (const option of optionsOf(target)) {
    if (option.kind === 'list') m.write(option, { ...option.value, loose: cause, rest: cause });
    if (option.kind === 'object') m.write(option.rest, cause);
  }
}

/** Opens a value, and the plain data inside it. */
export function openDeeply(m: Machine, target: Value, cause: Unknown): void {
  const reached = new Set(optionsOf(target));
  for (const value of reached) {
    m.step();
    open(m, value, cause);
    for (const part of partsOf(value).flatMap(optionsOf)) if (isData(part)) reached.add(part);
  }
}

function partsOf(value: Single): readonly Value[] {
  if (value.kind === 'list') return value.value.items;
  return value.kind === 'object' ? Array.from(value.slots.values(), (slot) => slot.value) : [];
}

export function isData(value: Single): boolean {
  return value.kind === 'list' || (value.kind === 'object' && !value.code && !value.proto);
}

/** What `JSON.stringify` puts in a value's place. */
export function afterToJson(m: Machine, value: Value): Value {
  return each(value, (self) => {
    const method = self.kind === 'object' ? get(m, self, 'toJSON', self.at) : UNDEFINED;
    if (!optionsOf(method).some(isFunction)) return self;
    return each(method, (option) => (isFunction(option) ? call(m, option, { args: [], self, at: self.at }) : self));
  });
}

const SETTER = '#set ';

/** A setter is kept beside its getter, under a name that no code can write. */
export function setterKey(key: Value): Value {
  return key.kind === 'primitive' ? primitive(SETTER + key.value, key.at) : key;
}

function setterOf(target: Value | undefined, name: string): Value | undefined {
  if (target?.kind !== 'object') return undefined;
  const setter = target.slots.get(SETTER + name)?.value;
  return setter ?? (target.slots.has(name) ? undefined : setterOf(target.proto, name));
}

function settersOf(target: Value | undefined): Value[] {
  if (target?.kind !== 'object') return [];
  const own = [...target.slots].flatMap(([name, { value }]) => (name.startsWith(SETTER) ? value : []));
  return [...own, ...settersOf(target.proto)];
}

function put(m: Machine, self: Obj, name: string, value: Value, at: Span): void {
  const setter = value.kind === 'accessor' ? undefined : setterOf(self, name);
  if (setter) call(m, setter, { args: [value], self, at });
  else define(m, self, name, value, at);
}

export function set(m: Machine, target: Value, key: Value, value: Value, at: Span): void {
  const present = narrowed(target, (option) => !isEmpty(option));
  const name = keyOf(key);
  if (present?.kind === 'choice') {
    m.fork(
      present.cause,
      present.options.map((option) => () => set(m, option, key, value, at)),
    );
  } else if (key.kind === 'choice') {
    m.fork(
      key.cause,
      key.options.map((option) => () => set(m, target, option, value, at)),
    );
  } else if (present?.kind === 'list') {
    const { items, loose } = present.value;
    if (name === 'length' && keyOf(value) === '0') m.write(present, { items: [] });
    else if (!loose && Number(name) >= 0 && Number(name) <= items.length)
      m.write(present, m.counted({ ...present.value, items: items.toSpliced(Number(name), 1, value) }));
    else open(m, present, doubtOf(key, at));
  } else if (present?.kind === 'object') {
    if (name !== undefined) return put(m, present, name, value, at);
    const cause = key.kind === 'unknown' ? { ...key, origin: undefined, isFalsy: undefined } : doubtOf(key, at);
    m.step(present.slots.size);
    for (const setter of settersOf(present))
      m.maybe(cause, () => call(m, setter, { args: [value], self: present, at }));
    for (const slot of cause.isArgument ? [] : present.slots.values())
      m.write(slot, either([slot.value, value], cause));
    open(m, present, cause);
  }
}

export interface Property {
  readonly name: string;
  readonly key: Span;
  readonly value: Value;
  /** Why it may not be there. */
  readonly doubt?: Unknown;
}

export interface Properties {
  readonly properties: readonly Property[];
  readonly rest?: Unknown;
}

/** Own properties, in order. */
export function propertiesOf(m: Machine, source: Value): Properties {
  if (source.kind === 'choice')
    return propertiesOfAny(
      source.options.map((option) => propertiesOf(m, option)),
      source.cause,
    );
  if (source.kind === 'primitive' || isEmpty(source)) return { properties: [] };
  if (source.kind === 'list' && !source.value.loose) {
    const properties = source.value.items.map((value, index) => ({ name: String(index), key: value.at, value }));
    return { properties, rest: source.value.rest };
  }
  if (source.kind !== 'object')
    return { properties: [], rest: source.kind === 'unknown' ? source : unknown(source.at) };
  m.step(source.slots.size);
  const properties = [...source.slots].flatMap(([name, { key, value: stored }]): Property[] => {
    const value = narrowed(stored, (option) => option !== ABSENT);
    if (!value || name === '__esModule' || name.startsWith('#')) return [];
    const doubt = stored.kind === 'choice' && stored.options.includes(ABSENT) ? stored.cause : undefined;
    return [{ name, key, value: resolved(value, source), doubt }];
  });
  return { properties, rest: optionsOf(source.rest.value).find((option) => option.kind === 'unknown') };
}

function propertiesOfAny(all: readonly Properties[], cause: Unknown): Properties {
  const byName = new Map<string, Property[]>();
  for (const property of all.flatMap(({ properties }) => properties))
    byName.set(property.name, [...(byName.get(property.name) ?? []), property]);
  const properties = [...byName.values()].map((same) => ({
    ...same[0]!,
    value: either(
      same.map(({ value }) => value),
      cause,
    ),
    doubt: same.length < all.length ? cause : same.find(({ doubt }) => doubt)?.doubt,
  }));
  return { properties, rest: all.find(({ rest }) => rest)?.rest };
}

/** `{ ...source }` and `Object.assign`. */
export function assign(m: Machine, target: Obj, { properties, rest }: Properties): void {
  if (rest) {
    for (const slot of target.slots.values())
      if (slot.value !== ABSENT) m.write(slot, either([slot.value, { ...rest, origin: undefined }], rest));
    m.write(target.rest, rest);
  }
  for (const { name, key, value, doubt } of properties)
    put(m, target, name, doubt ? either([value, target.slots.get(name)?.value ?? ABSENT], doubt) : value, key);
}

export function listed(m: Machine, source: Value, itemOf: (property: Property) => Value): Contents {
  const { properties, rest } = propertiesOf(m, source);
  return { items: properties.map(itemOf), loose: properties.find(({ doubt }) => doubt)?.doubt, rest };
}

export function keysOf(m: Machine, source: Value): Contents {
  return listed(m, source, ({ name, key }) => primitive(name, key));
}

export function valuesOf(m: Machine, source: Value): Contents {
  return listed(m, source, ({ value }) => value);
}

export function entriesOf(m: Machine, source: Value): Contents {
  return listed(m, source, ({ name, key, value }) => m.list(key, { items: [primitive(name, key), value] }));
}

/** What iterating over a value gives. */
export function contentsOf(m: Machine, source: Value, at: Span): Contents {
  const present = narrowed(source, (option) => !isEmpty(option)) ?? source;
  if (present.kind === 'list') return present.value;
  if (present.kind === 'object' && present.table) return entriesOf(m, present.table);
  if (present.kind !== 'choice')
    return { items: [], rest: present.kind === 'unknown' ? { ...present, origin: undefined } : unknown(at) };
  return union(
    present.options.map((option) => contentsOf(m, option, at)),
    present.cause,
  );
}

export function concatenated(parts: readonly Contents[]): Contents {
  const rest = parts.find((part) => part.rest)?.rest;
  // Items after an unknown stretch have no known index.
  const loose = parts.find((part) => part.loose)?.loose ?? parts.slice(0, -1).find((part) => part.rest)?.rest;
  return { items: parts.flatMap(({ items }) => items), loose, rest };
}

/** Visits each item, and then a stand-in for the unknown ones. `visit` gives `false` to stop. */
export function forEach(
  m: Machine,
  { items, loose, rest }: Contents,
  visit: (item: Value, index: Value) => unknown,
): void {
  for (const [index, item] of items.entries()) {
    if (loose) m.maybe(loose, () => visit(item, loose));
    else if (visit(item, primitive(index, item.at)) === false) return;
  }
  if (rest) m.maybe(doubtOf(rest, rest.at), () => visit(rest, rest), true);
}
