// The slots of objects and tables, as data. members.ts looks names up as a program does.
import type { Span } from '../../model/source.js';
import { blameFor, doubtAbout, each, either, narrowed, optionsOf, orElse, present } from './choices.js';
import { isEmpty, itemsOf, many, setItems } from './lists.js';
import type { Machine } from './machine.js';
import { ownerOf } from './paths.js';
import { argumentNamed, paramsOf, term } from './terms.js';
import {
  ABSENT,
  type Guard,
  HIDDEN,
  isData,
  isFunction,
  type Item,
  type Obj,
  primitive,
  type Single,
  type Slot,
  type Unknown,
  unknown,
  unknownFrom,
  type Value,
} from './values.js';

export interface Property {
  readonly name: string;
  /** Where it is named, and with which value if that is no string. */
  readonly key: Span;
  readonly keyValue?: Value;
  readonly value: Value;
  /** Why it may be missing. */
  readonly doubt?: Unknown;
}

export interface Properties {
  readonly properties: readonly Property[];
  /** What further properties of unknown name hold, perhaps with `ABSENT`. */
  readonly rest?: Value;
}

const identities = new WeakMap<object, string>();
let identified = 0;
/** Starts the name of a slot whose key is no text, or text that only a package knows. */
export const IDENTITY = '\u0001';

export function identityOf(value: object): string {
  if (!identities.has(value)) identities.set(value, `${IDENTITY}${++identified}`);
  return identities.get(value)!;
}

/** The name of the slot for a key. Undefined if the key is not known. */
export function keyOf(key: Value): string | undefined {
  if (key.kind === 'primitive') return String(key.value);
  if (key.kind === 'model' && key.text) return keyOf(key.text);
  if (key.kind !== 'unknown') return key.kind === 'choice' ? undefined : identityOf(key);
  return key.origin?.module && !key.origin.path.includes('()') && !/\benviron|^env\b/.test(key.origin.path)
    ? identityOf(key.origin)
    : undefined;
}

export function slotIn(holder: { slots: Map<string, Slot> }, owner: Slot['owner'], name: string, key: Span): Slot {
  let slot = holder.slots.get(name);
  if (!slot) holder.slots.set(name, (slot = { value: ABSENT, key, owner }));
  return slot;
}

/** `ABSENT` deletes. */
export function define(m: Machine, object: Obj, name: string, value: Value, key: Span = value.at): Slot {
  const slot = slotIn(object, object.rest.owner, name, key);
  m.request?.noteWrite(slot, value);
  m.write(slot, value);
  return slot;
}

/** An object's own slot, with `ABSENT` where it may not be there. */
export function own(m: Machine, object: Obj, name: string): Value {
  const value = object.slots.get(name)?.value ?? ABSENT;
  return settled(m, value, object);
}

export function settled(m: Machine, value: Value, self: Value): Value {
  if (value.kind === 'accessor') return value.read(m, self);
  return value.kind === 'choice' && value.options.some(isAccessor) ? eachSettled(m, value, self) : value;
}

const isAccessor = ({ kind }: Value): boolean => kind === 'accessor';
const eachSettled = (m: Machine, value: Value, self: Value): Value => each(value, (option) => settled(m, option, self));

/** From now on it may have more properties or items, which hold `value`. */
export function open(m: Machine, target: Value, value: Value): void {
  for (const option of optionsOf(target)) {
    if (option.kind === 'list') setItems(m, option, [...option.value, many(value)]);
    if (option.kind !== 'object') continue;
    const { rest } = option;
    m.request?.noteWrite(rest, value);
    m.write(rest, rest.value === ABSENT ? value : either([rest.value, value], blameFor(value)));
  }
}

/** For data that unread code may have changed. */
export function openDeeply(m: Machine, target: Value, cause: Unknown, seen = new Set<Value>()): void {
  for (const option of optionsOf(target)) {
    if (!isData(option) || seen.has(option)) continue;
    seen.add(option);
    m.step();
    if (option.kind === 'list') for (const item of option.value) openDeeply(m, present(item), cause, seen);
    if (option.kind === 'object') for (const { value } of option.slots.values()) openDeeply(m, value, cause, seen);
    open(m, option, cause);
  }
}

export function propertiesOf(m: Machine, value: Value): Properties {
  if (value.kind === 'choice') return propertiesOfChoice(m, value);
  if (isEmpty(value) || value.kind === 'primitive') return { properties: [] };
  if (value.kind === 'unknown') return { properties: [], rest: value };
  if (value.kind !== 'object') return { properties: [], rest: unknownFrom(value, value.at) };
  const properties: Property[] = [];
  m.step(value.slots.size >> 2);
  for (const [name, { key, keyValue, value: held }] of value.slots) {
    if (held === ABSENT || name.startsWith(HIDDEN)) continue;
    const found = settled(m, present(held), value);
    m.request?.noteUse(found);
    properties.push({ name, key, keyValue, value: found, doubt: doubtAbout(held) });
  }
  return { properties, rest: value.rest.value === ABSENT ? undefined : value.rest.value };
}

function propertiesOfChoice(m: Machine, { options, guards, cause }: Value & { kind: 'choice' }): Properties {
  const versions = options.map((option) => propertiesOf(m, option));
  const byName = new Map<string, (Property | undefined)[]>();
  for (const [index, { properties }] of versions.entries()) {
    for (const property of properties) {
      if (!byName.has(property.name))
        byName.set(
          property.name,
          versions.map(() => undefined),
        );
      byName.get(property.name)![index] = property;
    }
  }
  const properties = [...byName.values()].map((same) => {
    const joined = either(
      same.map((property) => property?.value ?? ABSENT),
      cause,
      guards,
    );
    const doubt = doubtAbout(joined) ?? same.find((property) => property?.doubt)?.doubt;
    return { ...same.find(Boolean)!, value: present(joined), doubt };
  });
  const rests = versions.flatMap(({ rest }) => rest ?? []);
  return { properties, rest: rests.length > 0 ? either(rests, cause) : undefined };
}

/** An argument that is spread over defaults may replace any. Settings may only turn on what those leave off. */
function spreadOver(m: Machine, target: Obj, rest: Value): void {
  const argument = narrowed(rest, (it) => it.kind === 'unknown' && Boolean(it.argument));
  for (const [name, { value, key }] of argument ? target.slots : [])
    if (value !== ABSENT && !name.startsWith(HIDDEN))
      define(m, target, name, either([value, fromRest(argument!, name, key)], blameFor(rest)), key);
  const isSettings = (it: Single): boolean =>
    it.kind === 'unknown' && !it.origin && !it.isStandIn && it.params.length === 0;
  if (!optionsOf(rest).some(isSettings)) return;
  for (const [name, { value, key }] of target.slots)
    if (value.kind === 'primitive' && value.value === false)
      define(m, target, name, either([value, present(rest)], blameFor(rest)), key);
}

/** Copies properties over those that are there. */
export function assign(m: Machine, target: Obj, { properties, rest }: Properties): void {
  if (rest) {
    open(m, target, rest);
    spreadOver(m, target, rest);
  }
  if (m.request && rest?.kind === 'unknown' && rest.argument === '') m.request.isSpread = true;
  for (const { name, key, keyValue, value, doubt } of properties) {
    const earlier = target.slots.get(name)?.value ?? ABSENT;
    define(m, target, name, doubt ? either([value, earlier], doubt) : value, key).keyValue = keyValue;
  }
}

/** One item for each property, as often as that is there. */
function eachProperty(m: Machine, source: Value, item: (key: Value, value: Value) => Value): Item[] {
  const { properties, rest } = propertiesOf(m, source);
  const items: Item[] = properties.map(({ name, key, keyValue, value, doubt }) => {
    const made = item(keyValue ?? primitive(name, key), value);
    return doubt ? either([made, ABSENT], doubt) : made;
  });
  // The caller chooses the keys of an object that is an argument.
  const isArgument = rest && optionsOf(rest).some((it) => it.kind === 'unknown' && it.argument !== undefined);
  return rest
    ? [...items, many(item(isArgument ? present(rest) : blameFor(rest), present(rest)), blameFor(rest))]
    : items;
}

export const keysOf = (m: Machine, source: Value): Item[] => eachProperty(m, source, (key) => key);
export const valuesOf = (m: Machine, source: Value): Item[] => eachProperty(m, source, (_, value) => value);
export const entriesOf = (m: Machine, source: Value): Item[] =>
  eachProperty(m, source, (key, value) => m.list(key.at, [key, value]));

/** A slot of an object whose further properties are unknown. A field of an argument is named by its path. */
export function fromRest(rest: Value, name: string, at: Span): Value {
  return each(present(rest), (option) => {
    if (option.kind !== 'unknown' || option.argument === undefined) return option;
    return argumentNamed(option.argument === '' ? name : `${option.argument}.${name}`, at);
  });
}

/** A table that an argument is looked up in is a list of what is allowed. Of an open one, the keys are not known. */
function whereListed({ slots }: Obj, rest: Value, key: Single, at: Span): Guard {
  if (paramsOf(key).length === 0 || paramsOf(rest).length > 0) return undefined;
  if (rest !== ABSENT) return term('derive', [key], at);
  const names = [...slots].flatMap(([name, { value }]) => (value === ABSENT ? [] : primitive(name, at)));
  return term('includes', [term('list', names, at), key], at);
}

/** What a table or an object holds under a key, with `ABSENT` where it may hold nothing. */
export function entryOf(m: Machine, object: Obj, key: Value, at: Span): Value {
  return each(key, (option) => {
    const name = keyOf(option);
    const rest = m.request?.restOf(object) ?? object.rest.value;
    if (name === undefined) {
      const found = [...valuesOf(m, object).map(present), rest];
      const guard = m.request && whereListed(object, rest, option, at);
      const guards = guard && [...found.map((it) => (it === ABSENT ? undefined : guard)), undefined];
      return either([...found, ABSENT], blameFor(option, at), guards);
    }
    const found = own(m, object, name);
    m.request?.noteUse(found);
    // A request that names a known entry is not taken to reach one of unknown name instead.
    if (m.request && object.isTable && found !== ABSENT && !m.request.made(object)) return found;
    return rest === ABSENT ? found : orElse(found, () => either([fromRest(rest, name, at), ABSENT], blameFor(rest)));
  });
}

export function setEntry(m: Machine, object: Obj, key: Value, value: Value): void {
  for (const option of optionsOf(key)) {
    const name = keyOf(option);
    if (name === undefined) {
      // Arguments that are copied under other names are no longer the parameters of those names.
      const isRenamed =
        value.kind === 'unknown' && value.argument === '' && option.kind === 'unknown' && option.operator;
      const held = isRenamed ? term('derive', [value], value.at) : value;
      if (value !== ABSENT) open(m, object, either([held, ABSENT], blameFor(option)));
      else for (const known of propertiesOf(m, object).properties) setMaybe(m, object, known.name, ABSENT, option);
    } else if (key.kind === 'choice') setMaybe(m, object, name, value, key);
    else if (typeof (option as { value?: unknown }).value === 'string') define(m, object, name, value, option.at);
    else
      define(m, object, name, value, option.at).keyValue =
        object.isTable || option.kind === 'unknown' ? option : undefined;
  }
}

function setMaybe(m: Machine, object: Obj, name: string, value: Value, key: Value): void {
  define(m, object, name, either([object.slots.get(name)?.value ?? ABSENT, value], blameFor(key)), key.at);
}

/** Data is copied all the way down. `change` sees each part first. */
export function deepCopy(
  m: Machine,
  value: Value,
  change: (part: Value, name: string) => Value = (part) => part,
  name = '',
): Value {
  return each(change(value, name), (option) => {
    m.step();
    if (option.kind === 'list') {
      const items = itemsOf(m, option, option.at).map((item) =>
        item.kind === 'many' ? many(deepCopy(m, item.element, change), item.cause) : deepCopy(m, item, change),
      );
      return m.list(option.at, items, option.isSet);
    }
    if (option.kind !== 'object' || isFunction(option) || option.isModule) return option;
    const { properties, rest } = propertiesOf(m, option);
    const twin = Object.assign(m.object(option.at), { isTable: option.isTable, type: option.type });
    assign(m, twin, {
      properties: properties.map((it) => ({ ...it, value: deepCopy(m, it.value, change, it.name) })),
      rest,
    });
    return twin;
  });
}

/** Only what a request has made can hold its arguments. */
const DEEPEST_FROZEN = { old: 5, fresh: 16 };
const MOST_FROZEN = 200;

/** A value as an operand: lists and objects become terms that say what they hold now. */
export function frozen(m: Machine, value: Value): Value {
  if (value.kind === 'primitive' || value.kind === 'unknown') return value;
  const isPlain =
    value.kind === 'choice' && value.options.every(({ kind }) => kind === 'primitive' || kind === 'unknown');
  return isPlain ? value : freeze(m, value, 0, new Map());
}

/** `done` keeps data that is shared from being gone through on each way to it. */
function freeze(m: Machine, value: Value, depth: number, done: Map<Value, Value>): Value {
  if (value.kind === 'primitive' || value.kind === 'unknown') return value;
  if (value.kind === 'model') return value.text ? freeze(m, value.text, depth, done) : unknownFrom(value, value.at);
  const cell = value.kind === 'list' ? value : value.kind === 'object' ? value.rest : undefined;
  const isFresh = m.request && cell && ownerOf(cell) !== m.root;
  if (cell && depth >= DEEPEST_FROZEN[isFresh ? 'fresh' : 'old']) return unknownFrom(value, value.at);
  let result = done.get(value);
  if (result) return result;
  // For data that holds itself.
  if (cell) done.set(value, unknown(value.at));
  else if (value.kind === 'choice') m.payForOptions(value);
  result =
    value.kind === 'choice'
      ? each(value, (option) => freeze(m, option, depth, done))
      : termOfData(m, value, (part) => freeze(m, part, depth + 1, done));
  done.set(value, result);
  return result;
}

function termOfData(m: Machine, value: Single, inner: (part: Value) => Value): Value {
  m.step();
  if (value.kind === 'list' && value.value.length <= MOST_FROZEN) {
    const items = itemsOf(m, value, value.at);
    return term(
      'list',
      items.map((it) => (it.kind === 'many' ? term('some', [inner(it.element)], value.at) : inner(it))),
      value.at,
    );
  }
  // What was made before the request holds none of its arguments.
  const isHeld = value.kind === 'object' && (isData(value) || (value.type && m.request?.made(value)));
  if (!isHeld || value.slots.size > MOST_FROZEN) return unknownFrom(value, value.at);
  const { properties, rest } = propertiesOf(m, value);
  const parts: Value[] = [];
  for (const { name, key, value: part } of properties) parts.push(primitive(name, key), inner(part));
  if (rest) parts.push(blameFor(rest), inner(rest));
  return term('record', parts, value.at);
}
