// What a cell holds once several paths meet.
import { either, optionsOf, present } from './choices.js';
import { eitherHolds } from './terms.js';
import { ABSENT, type Guard, type Item, type Unknown, unknownFrom, type Value } from './values.js';

export interface Meeting {
  readonly cause: Unknown;
  readonly guards: readonly Guard[] | undefined;
  /** A path may run any number of times, so a counter could hold anything and an item may be added again and again. */
  readonly repeats: boolean;
}

export function joinValues(values: readonly Value[], { cause, guards, repeats }: Meeting): Value {
  if (values.every((value) => value === values[0])) return values[0]!;
  const joined = either(values, cause, guards);
  if (!repeats || joined.kind !== 'choice') return joined;
  const isCounted =
    optionsOf(joined).filter((it) => it.kind === 'primitive' && typeof it.value === 'number').length > 1;
  const isBuilt = optionsOf(joined).every((it) => it.kind === 'primitive' && typeof it.value === 'string');
  if (isCounted) return unknownFrom(cause, cause.at);
  return isBuilt ? either([joined, unknownFrom(cause, cause.at)], cause) : joined;
}

export function joinItems(
  versions: readonly (readonly Item[])[],
  { cause, guards, repeats }: Meeting,
): readonly Item[] {
  const first = versions[0]!;
  let alike = first.length;
  for (const version of versions) {
    if (version === first) continue;
    let index = 0;
    while (index < alike && version[index] === first[index]) index++;
    alike = index;
  }
  // The longest goes first, since it shows most of the order.
  const order = [...versions.keys()].toSorted((a, b) => versions[b]!.length - versions[a]!.length);
  const rest: { item: Item; holders: number[] }[] = [];
  const places = new Map<unknown, (typeof rest)[number]>();
  for (const index of order) {
    for (const item of versions[index]!.slice(alike)) {
      const key = item.kind === 'primitive' ? item.value : item;
      const known = places.get(key);
      if (known && !known.holders.includes(index)) known.holders.push(index);
      else places.set(key, rest[rest.push({ item, holders: [index] }) - 1]!);
    }
  }
  const later = rest.map(({ item, holders }): Item => {
    if (holders.length === versions.length || item.kind === 'many') return item;
    const guard = holders.map((index) => guards?.[index]).reduce(eitherHolds);
    const optional = either([item, ABSENT], cause, [guard, undefined]);
    const isRepeated = repeats && optionsOf(present(item)).some(({ kind }) => kind !== 'primitive');
    return isRepeated ? { kind: 'many', element: item, cause } : optional;
  });
  return first.slice(0, alike).concat(later);
}
