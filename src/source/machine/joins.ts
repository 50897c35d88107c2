// What a cell holds once several paths meet.
import { addTo, gather } from '../../model/collections.js';
import { areOne, doubtAbout, each, either, isThere, optionsOf, present } from './choices.js';
import { eitherHolds, ofEveryRound, paramsOf } from './terms.js';
import {
  ABSENT,
  type Choice,
  type Guard,
  type Item,
  type List,
  type Unknown,
  unknownFrom,
  type Value,
} from './values.js';

export interface Meeting {
  readonly cause: Unknown;
  readonly guards: readonly Guard[] | undefined;
  /** A path may run any number of times, so a counter could hold anything and an item may be added again and again. */
  readonly repeats: boolean;
}

export function joinValues(values: readonly Value[], meeting: Meeting): Value {
  if (areOne(values)) return values[0]!;
  const { cause, guards, repeats } = meeting;
  const any = (repeats && afterCharacters(values)) || either(values, cause, guards);
  const joined = any.kind === 'choice' && any.options.some(isListValue) ? withOneList(any, meeting) : any;
  if (!repeats || joined.kind !== 'choice') return joined;
  const isCounted =
    optionsOf(joined).filter((it) => it.kind === 'primitive' && typeof it.value === 'number').length > 1;
  const isBuilt = optionsOf(joined).every((it) => it.kind === 'primitive' && typeof it.value === 'string');
  if (isCounted) return unknownFrom(cause, cause.at);
  return isBuilt ? either([joined, unknownFrom(cause, cause.at)], cause) : joined;
}

/** A flag that a loop over text may change is as it was only if every character has left it so. */
function afterCharacters([changed, earlier, ...others]: readonly Value[]): Value | undefined {
  if (others.length > 0 || changed?.kind !== 'choice') return undefined;
  const place = changed.options.findIndex((option) => option === earlier);
  const kept = changed.guards?.[place];
  return kept?.isOfCharacter ? { ...changed, guards: changed.guards!.with(place, ofEveryRound(kept)) } : undefined;
}

const isListValue = (value: Value): value is List => value.kind === 'list' && value.isValue === true;

/** Else a variable that is given a longer list on some paths would gain an option in each round of a loop. */
function withOneList(value: Choice, { cause, repeats }: Meeting): Value {
  const model = value.options.find(isListValue)!;
  const lists = value.options.filter((option) => option.kind === 'list');
  const guards = value.guards && lists.map((list) => value.guards![value.options.indexOf(list)]);
  const versions = lists.map((list) => list.value);
  const one = lists.length > 1 ? { ...model, value: joinItems(versions, { cause, guards, repeats }) } : model;
  return each(value, (option) => (option.kind === 'list' ? one : option));
}

const ANYTHING = Symbol('anything');

/** An item is still the same one after it has become doubtful. */
export function likenessOf(item: Item): unknown {
  const first = item.kind === 'choice' ? item.options.find(isThere)! : optionsOf(present(item))[0]!;
  if (item.kind === 'many' && first.kind === 'unknown' && first.params.length === 0)
    return first.type ?? first.origin ?? ANYTHING;
  return first.kind === 'primitive' && item.kind !== 'many' ? first.value : first;
}

function joinItem(a: Item, b: Item, cause: Unknown): Item {
  return a.kind !== 'many' && b.kind !== 'many' ? either([a, b], cause) : anyNumberOf(a, b, cause);
}

function anyNumberOf(a: Item, b: Item, cause: Unknown): Item {
  return { kind: 'many', element: either([present(a), present(b)], cause), cause };
}

/** An item, and the versions of a list that have it. */
interface Held {
  item: Item;
  readonly holders: number[];
}

function heldFrom(start: number, versions: readonly (readonly Item[])[], cause: Unknown): Held[] {
  const order = gather(versions, ({ length }, index) => (length > start ? index : []));
  // Mostly one path has added to the list, and there is nothing to match.
  if (order.length === 1) return versions[order[0]!]!.slice(start).map((item) => ({ item, holders: order }));
  const all: Held[] = [];
  const places = new Map<unknown, Held[]>();
  // The longest goes first, since it shows most of the order.
  for (const index of order.toSorted((a, b) => versions[b]!.length - versions[a]!.length)) {
    const taken = new Map<unknown, number>();
    for (const item of versions[index]!.slice(start)) {
      const key = likenessOf(item);
      const count = taken.get(key) ?? 0;
      taken.set(key, count + 1);
      const known = places.get(key)?.[count];
      if (known) {
        known.holders.push(index);
        if (known.item !== item) known.item = joinItem(known.item, item, cause);
      } else addTo(places, key, all[all.push({ item, holders: [index] }) - 1]!);
    }
  }
  return all;
}

/** The items that all versions have at the same places, which need no search. */
function sharedStart(versions: readonly (readonly Item[])[], cause: Unknown): Item[] {
  const [longest, ...others] = versions.toSorted((a, b) => b.length - a.length) as [Item[], ...Item[][]];
  const shared = longest.slice(0, others.at(-1)?.length);
  for (let place = 0; place < shared.length; place++) {
    const item = shared[place]!;
    for (const version of others) {
      const other = version[place]!;
      if (other !== item && likenessOf(other) !== likenessOf(item)) return shared.slice(0, place);
      if (other !== shared[place]) shared[place] = joinItem(shared[place]!, other, cause);
    }
  }
  return shared;
}

export function joinItems(
  versions: readonly (readonly Item[])[],
  { cause, guards, repeats }: Meeting,
): readonly Item[] {
  const shared = sharedStart(versions, cause);
  if (versions.every(({ length }) => length === shared.length)) return shared;
  const byHolders = new Map<string, readonly Guard[]>();
  const whereHeld = (holders: readonly number[], all: readonly Guard[]): readonly Guard[] => {
    const key = holders.join();
    if (!byHolders.has(key)) {
      const guard = holders.map((index) => all[index]).reduce(eitherHolds);
      byHolders.set(key, [guard, guard && all.filter((_, index) => !holders.includes(index)).reduce(eitherHolds)]);
    }
    return byHolders.get(key)!;
  };
  const later = heldFrom(shared.length, versions, cause).map(({ item, holders }): Item => {
    if (holders.length === versions.length) return item;
    if (item.kind === 'many') {
      // That there are none says nothing of the path.
      const [guard] = guards && !repeats && paramsOf(item.element).length > 0 ? whereHeld(holders, guards) : [];
      return guard ? { ...item, element: either([item.element, ABSENT], cause, [guard, undefined]) } : item;
    }
    const optional = either([item, ABSENT], cause, guards && whereHeld(holders, guards));
    const isRepeated = repeats && optionsOf(present(item)).some(({ kind }) => kind !== 'primitive');
    return isRepeated ? { kind: 'many', element: item, cause } : optional;
  });
  return shortened(shared.concat(later), cause);
}

const LONGEST_EXACT = 32;

const saysNothing = (option: Value): boolean => option.kind === 'unknown' || option === ABSENT;
const isVague = (item: Item): boolean =>
  doubtAbout(item) !== undefined && optionsOf(item.kind === 'many' ? item.element : item).every(saysNothing);

/** Loops over loops multiply unknown items that may be missing. In a long list, each run of those becomes one item. */
function shortened(items: readonly Item[], cause: Unknown): readonly Item[] {
  if (items.length <= LONGEST_EXACT) return items;
  const kept: Item[] = [];
  let isInRun = false;
  for (const item of items) {
    const goesOn = isInRun;
    isInRun = isVague(item);
    kept.push(goesOn && isInRun ? anyNumberOf(kept.pop()!, item, cause) : item);
  }
  return kept;
}
