import { gather } from '../../model/collections.js';
import { LIMITS } from '../../model/limits.js';
import type { Span } from '../../model/source.js';
import { characterOf } from './characters.js';
import { blameFor, doubtAbout, either, narrowed, optionsOf, present } from './choices.js';
import { joinItems, likenessOf } from './joins.js';
import type { Machine } from './machine.js';
import { ownerOf } from './paths.js';
import { symbol } from './packages.js';
import { paramsOf, term } from './terms.js';
import {
  ABSENT,
  isNullish,
  type Item,
  type List,
  type Many,
  primitive,
  RUN_TIME,
  type Single,
  stringOf,
  UNDEFINED,
  type Unknown,
  unknown,
  unknownFrom,
  type Value,
} from './values.js';

/** A handler's loop over longer text, such as a page of its help, is run once. */
const LONGEST_SPELT = 200;

export function many(element: Value, cause: Unknown = blameFor(element)): Many {
  return { kind: 'many', element, cause };
}

/** An element of an argument goes by the argument's name. */
export function elementOf(list: Unknown, at: Span): Value {
  if (list.argument !== undefined) return list;
  if (list.params.length > 0) return term('element', [list], at);
  return list.origin?.module ? symbol(list.origin.next('[]'), at, list) : unknownFrom(list, at);
}

/** What a loop over a value sees. */
export function itemsOf(m: Machine, value: Value, at: Span): readonly Item[] {
  switch (value.kind) {
    case 'list': {
      value.appender = undefined;
      // In a handler, a list that starts empty may have been filled by earlier requests.
      const isUnfilled = m.request && value.value.length === 0 && ownerOf(value) === m.root;
      return isUnfilled ? [many(unknown(value.at, RUN_TIME))] : regrouped(m, value.value);
    }
    case 'choice': {
      // Beside a list, an argument stands for a list too: `[x] if isinstance(x, str) else x`.
      const hasList = value.options.some((option) => option.kind === 'list' && option.value.length > 0);
      const versions = value.options.map((option) => {
        if (isEmpty(option)) return [];
        return hasList && option.kind === 'unknown' ? [many(elementOf(option, at), option)] : itemsOf(m, option, at);
      });
      return joinItems(versions, { cause: value.cause, guards: value.guards, repeats: false });
    }
    case 'primitive': {
      const text = stringOf(value) ?? '';
      if (m.request && text.length > LONGEST_SPELT) return [many(unknown(at))];
      return Array.from(text, (character) => primitive(character, value.at));
    }
    case 'unknown':
      return value.truth === false ? [] : [many(characterOf(m, value, at) ?? elementOf(value, at), value)];
    default:
      return (value.kind === 'object' && m.language.iterate(m, value, at)) || [many(unknown(at))];
  }
}

/**
 * The server's own objects that one repeated item stands for are taken one by one, so that the name of one never meets
 * another's code. What a request builds in loops is taken all at once, since loops over that would multiply.
 */
function regrouped(m: Machine, items: readonly Item[]): readonly Item[] {
  if (!items.some(({ kind }) => kind === 'many')) return items;
  const isFresh = (option: Single): boolean => option.kind === 'object' && m.request!.made(option);
  const fresh = m.request
    ? items.filter((item): item is Many => item.kind === 'many' && optionsOf(item.element).some(isFresh))
    : [];
  if (fresh.length === 0 && !items.some(standsForObjects)) return items;
  return gather(items, (item): Item[] => {
    if (item.kind !== 'many') return [item];
    if (item === fresh[0])
      return [
        many(
          either(
            fresh.map(({ element }) => element),
            item.cause,
          ),
          item.cause,
        ),
      ];
    if (fresh.includes(item)) return [];
    return standsForObjects(item) ? optionsOf(present(item.element)).map((one) => many(one, item.cause)) : [item];
  });
}

const isObject = ({ kind }: Single): boolean => kind === 'object';

function standsForObjects(item: Item): boolean {
  if (item.kind !== 'many' || item.element.kind !== 'choice') return false;
  const { options } = item.element;
  return options.findIndex(isObject) !== options.findLastIndex(isObject);
}

/** It has nothing to read, spread or loop over. */
export function isEmpty(value: Single): boolean {
  return isNullish(value) || (value.kind === 'unknown' && value.truth === false);
}

/** Any of the items may have been taken out. */
export function thinned(items: readonly Item[], cause: Unknown): Item[] {
  return items.map((item) => {
    if (item.kind !== 'many') return either([item, ABSENT], doubtAbout(item) ?? cause);
    // That none is left no longer says that none passed a filter.
    return doubtAbout(item.element) ? many(either([item.element, ABSENT], cause), item.cause) : item;
  });
}

/** The items, if each is surely there, once. */
export function exactly(items: readonly Item[]): readonly Value[] | undefined {
  return items.some(doubtAbout) ? undefined : (items as readonly Value[]);
}

export function setItems(m: Machine, list: List, items: readonly Item[]): void {
  m.payFor(items);
  m.request?.noteWrite(list, items.at(-1));
  m.write(list, items);
  list.appender = undefined;
}

/** The items of a set: each element once, and each known option of a choice as an element that may be there. */
function distinct(m: Machine, items: readonly Item[]): Item[] {
  const byLikeness = new Map<unknown, Item>();
  m.step(items.length >> 3);
  for (const item of items) {
    const options = optionsOf(present(item));
    const isSplit = (options.length > 1 || item.kind === 'many') && options.every((it) => paramsOf(it).length === 0);
    const cause = doubtAbout(item) ?? blameFor(present(item));
    const parts = isSplit
      ? options.map((it) => (it.kind === 'unknown' ? many(it, cause) : either([it, ABSENT], cause)))
      : [item];
    for (const part of parts) {
      const key = options.length > 1 && !isSplit ? part : likenessOf(part);
      if (!doubtAbout(part) || !byLikeness.has(key)) byLikeness.set(key, part);
    }
  }
  return [...byLikeness.values()];
}

export function append(m: Machine, list: List, added: readonly Item[]): void {
  if (list.isSet) return setItems(m, list, distinct(m, [...list.value, ...added]));
  if (list.appender === m.branch && list.value.length < LIMITS.listItems) {
    for (const item of added) (list.value as Item[]).push(item);
    m.request?.noteWrite(list, added.at(-1));
  } else {
    setItems(m, list, list.value.concat(added));
    list.appender = m.branch;
  }
}

/** The item at a place, counted from the end if that is negative; without a place, any item. */
export function itemAt(items: readonly Item[], place: number | undefined, at: Span): Value {
  if (place === undefined) return items.length === 0 ? UNDEFINED : either(items.map(present), unknown(at));
  const ordered = place < 0 ? items.toReversed() : items;
  const wanted = place < 0 ? -place - 1 : place;
  const candidates: Value[] = [];
  let sure = 0;
  let doubt: Unknown | undefined;
  for (const [index, item] of ordered.entries()) {
    const own = doubtAbout(item);
    doubt ??= own;
    if (doubt || index === wanted) candidates.push(present(item));
    if (!own && sure++ === wanted) return either(candidates, doubt ?? unknown(at));
  }
  return doubt ? either([...candidates, UNDEFINED], doubt) : UNDEFINED;
}

/** Visits each item as often as it may be there. */
export function forEach(
  m: Machine,
  items: readonly Item[],
  visit: (item: Value, index: Value) => Value,
  isWanted?: (item: Value, index: Value) => boolean,
): void {
  let doubt: Unknown | undefined;
  for (let place = 0; place < items.length && !m.exit; place++) {
    m.step();
    const item = items[place]!;
    const cause = doubtAbout(item);
    const value = present(item);
    const index = doubt || item.kind === 'many' ? unknownFrom(doubt ?? cause!, value.at) : primitive(place, value.at);
    doubt ??= cause;
    if (item.kind === 'many') m.repeatedly(item.cause, () => visit(value, index));
    else if (item.kind !== 'choice' || !cause) visit(item, index);
    else if (isWanted?.(value, index) !== false) {
      const guard = optionsOf(value).length === 1 ? item.guards?.[item.options.indexOf(value as Single)] : undefined;
      m.fork(cause, [() => visit(value, index), () => UNDEFINED], [guard, undefined]);
    }
  }
}

/** Each item in place of its own, as often as that is there. `change` gives `ABSENT` to leave one out. */
export function mapped(m: Machine, items: readonly Item[], change: (item: Value, index: Value) => Value): Item[] {
  const results: Item[] = [];
  for (const [place, item] of items.entries()) {
    let result: Value = ABSENT;
    const cause = doubtAbout(item);
    forEach(
      m,
      [item],
      (value) => (result = change(value, item.kind === 'many' ? blameFor(value) : primitive(place, value.at))),
    );
    if (m.exit || !narrowed(result, (option) => option !== ABSENT)) continue;
    if (item.kind === 'many') results.push(many(result, item.cause));
    else results.push(cause ? either([result, ABSENT], cause) : result);
  }
  return results;
}
