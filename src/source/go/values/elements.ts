// Slices, maps, text and channels, element by element.
import { LIMITS } from '../../../model/limits.js';
import type { Span } from '../../../model/source.js';
import { apply } from '../../machine/calls.js';
import { blameFor, doubtAbout, each, either, narrowed, optionsOf, orElse, present } from '../../machine/choices.js';
import { lengthOf, sliced } from '../../machine/collections.js';
import { compute, kindOf, select } from '../../machine/compute.js';
import { append, elementOf, itemAt, itemsOf, many, setItems } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { has, index, setIndex } from '../../machine/members.js';
import { entriesOf, entryOf, keysOf } from '../../machine/objects.js';
import { paramsOf } from '../../machine/terms.js';
import {
  ABSENT,
  isFunction,
  isNullish,
  type Item,
  numberOf,
  primitive,
  type Single,
  stringOf,
  type Unknown,
  unknownFrom,
  type Value,
} from '../../machine/values.js';
import { Encoded, isArguments } from './json.js';
import { isBox, pointee, zeroOf } from './structs.js';
import { NIL, typeOf, withType } from './types.js';

/** After an item that may be missing, an index is unknown. It still leads to the item that it was given for. */
const places = new WeakMap<Value, { readonly place: number; readonly count: number }>();

export function itemsIn(m: Machine, value: Value, at: Span): readonly Item[] {
  return value.kind === 'object' && value.isTable ? [] : itemsOf(m, value, at);
}

function anyElement(list: Unknown, at: Span): Value {
  const element = elementOf(list, at);
  return element.kind === 'unknown' && element !== list ? Object.assign(element, { type: list.type }) : element;
}

function zeroElement(m: Machine, container: Value, at: Span): Value {
  const element = typeOf(m, container)?.shape.element;
  return element ? zeroOf(m, element, at) : NIL;
}

export function element(m: Machine, container: Value, key: Value, at: Span): Value {
  const known = places.get(key);
  const items = known && itemsIn(m, container, at);
  if (items && items.length === known.count) return present(items[known.place]!);
  const value = each(container, (option) => {
    if (isNullish(option))
      return container.kind === 'choice' && typeOf(m, option)?.form !== 'map' ? undefined : zeroElement(m, option, at);
    if (option.kind === 'list')
      return narrowed(
        itemAt(itemsOf(m, option, at), numberOf(key), at),
        (it) => it.kind !== 'primitive' || it.value !== undefined,
      );
    const [text, place] = [stringOf(option), numberOf(key)];
    if (text !== undefined) return place === undefined ? blameFor(key, at) : primitive(Buffer.from(text)[place], at);
    if (option.kind === 'unknown' && option.type && stringOf(key) === undefined) return anyElement(option, at);
    if (option.kind !== 'object' || !option.isTable) return index(m, option, key, at);
    const found = entryOf(m, option, key, at);
    // A table that an argument is looked up in is a list of what is allowed.
    const isTest = paramsOf(key).length > 0 && found !== ABSENT && doubtAbout(found);
    return isTest
      ? select(m, has(m, option, key, at), present(found), zeroElement(m, option, at))
      : orElse(found, () => zeroElement(m, option, at));
  });
  m.request?.noteUse(value);
  return value;
}

export function holdsKey(m: Machine, table: Value, key: Value, at: Span): Value {
  return each(table, (option) => (isNullish(option) ? primitive(false, at) : has(m, option, key, at)));
}

const unfilled = new WeakSet<Item>();

/** The zero values of a slice whose length is not known. Code that sets one of them is taken to set them all. */
export function blanks(zero: Value, cause: Unknown): Item {
  const item = many(zero, cause);
  unfilled.add(item);
  return item;
}

export function put(m: Machine, container: Value, key: Value, value: Value, at: Span): void {
  const known = places.get(key);
  if (container.kind === 'list' && unfilled.has(container.value[0]!)) container.value = container.value.slice(1);
  if (!known || container.kind !== 'list') setIndex(m, container, key, value, at);
  else if (container.value.length === known.count) setItems(m, container, container.value.with(known.place, value));
  else append(m, container, [value]);
}

export function part(m: Machine, whole: Value, start: Value, end: Value, at: Span): Value {
  if (optionsOf(whole).every((option) => option.kind === 'list' || isNullish(option)))
    return withType(
      m.list(at, numberOf(end) === 0 ? [] : sliced(m, itemsOf(m, whole, at), start, end)),
      typeOf(m, whole),
    );
  return isNullish(start) && isNullish(end) ? whole : compute(m, 'slice', [whole, start, end], at);
}

export function length(m: Machine, value: Value, at: Span): Value {
  return each(value, (option) => {
    if (option instanceof Encoded) return Object.assign(blameFor(option, at), { truth: !m.request || undefined });
    if (option.kind === 'primitive') return primitive(Buffer.byteLength(stringOf(option) ?? ''), at);
    if (option.kind === 'list') return lengthOf(itemsOf(m, option, at), at);
    if (option.kind !== 'object') return compute(m, 'length', [option], at);
    return isArguments(option) || m.request?.restOf(option) ? blameFor(option, at) : lengthOf(keysOf(m, option), at);
  });
}

function numbered(m: Machine, items: readonly Item[], at: Span): Item[] {
  let doubt: Unknown | undefined;
  return items.map((item, place) => {
    const cause = doubtAbout(item);
    doubt ??= cause;
    const key = doubt ? unknownFrom(doubt, at) : primitive(place, at);
    if (doubt) places.set(key, { place, count: items.length });
    const pair = m.list(at, [key, present(item)]);
    if (item.kind === 'many') return many(pair, item.cause);
    const isOne = item.kind === 'choice' && item.options.length === 2;
    return cause
      ? either(
          [pair, ABSENT],
          cause,
          isOne ? [item.guards?.[Number(item.options[0] === ABSENT)], undefined] : undefined,
        )
      : pair;
  });
}

function pairsOfOne(m: Machine, source: Single, at: Span): readonly Item[] {
  const pair = (key: Value, value: Value = key): Value => m.list(at, [key, value]);
  const form = typeOf(m, source)?.form;
  if (isBox(source)) return pairsIn(m, pointee(m, source), at);
  if (isFunction(source)) {
    const yielded = m.list(at, []);
    apply(
      m,
      source,
      [m.native((_, { args: [key = NIL, value] }) => (append(m, yielded, [pair(key, value)]), primitive(true, at)))],
      at,
    );
    return yielded.value;
  }
  if (source.kind === 'object' && source.isTable)
    return m.request?.restOf(source) ? [many(pair(blameFor(source, at)))] : entriesOf(m, source);
  if (source.kind === 'primitive') {
    let offset = 0;
    const count = Math.min(numberOf(source) ?? 0, LIMITS.loopRounds);
    if (typeof source.value !== 'string')
      return Array.from({ length: count }, (_, place) => pair(primitive(place, at)));
    return Array.from(source.value, (rune) =>
      pair(
        primitive((offset += Buffer.byteLength(rune)) - Buffer.byteLength(rune), at),
        primitive(rune.codePointAt(0), at),
      ),
    );
  }
  if (form === 'chan') return [many(pair(received(m, source, at)))];
  if (source.kind !== 'unknown') return numbered(m, itemsOf(m, source, at), at);
  const item = kindOf(source) === 'number' ? blameFor(source, at) : anyElement(source, at);
  // A package's iterator gives its elements as keys.
  const isKey = form === 'map' || (source.operator === 'split' && form === 'func');
  return [many(pair(isKey ? item : blameFor(source, at), item), source)];
}

/** The keys and values that `range` gives. */
export function pairsIn(m: Machine, source: Value, at: Span): readonly Item[] {
  if (source.kind !== 'choice') return pairsOfOne(m, source, at);
  const isList = source.options.every((it) => it.kind === 'list' || it.kind === 'unknown' || isNullish(it));
  if (isList) return numbered(m, itemsOf(m, source, at), at);
  return itemsOf(
    m,
    each(source, (option) => m.list(at, pairsOfOne(m, option, at))),
    at,
  );
}

/** A channel is the list of what was sent to it. */
export function received(m: Machine, channel: Value, at: Span): Value {
  const sent = channel.kind === 'list' ? channel.value.map(present) : [];
  return either(
    [...sent.filter((value) => m.request && value.kind !== 'list'), blameFor(channel, at)],
    blameFor(channel, at),
  );
}
