export function groupBy<K, T>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** `flatMap` for code that runs often: V8's own takes several times as long. */
export function gather<T, U>(items: readonly T[], partsOf: (item: T, index: number) => U | readonly U[]): U[] {
  const all: U[] = [];
  for (let index = 0; index < items.length; index++) {
    const parts = partsOf(items[index]!, index);
    if (!Array.isArray(parts)) all.push(parts as U);
    else for (let place = 0; place < parts.length; place++) all.push(parts[place]);
  }
  return all;
}

/** Computes once for each object, for as long as that object lives. */
export function memoised<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const values = new WeakMap<K, V>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined && !values.has(key)) values.set(key, (value = compute(key)));
    return value!;
  };
}

const workings: (() => void)[] = [];

/** As `memoised`, for what is large and is wanted only for a while: `dropWorkings` lets go of it. */
export function working<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  let kept = memoised(compute);
  workings.push(() => (kept = memoised(compute)));
  return (key) => kept(key);
}

/** What is dropped soon after it is made costs the garbage collector nothing. */
export function dropWorkings(): void {
  for (const drop of workings) drop();
}

/** The same order in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function isOneOf<T extends string>(choices: readonly T[], text: string): text is T {
  return (choices as readonly string[]).includes(text);
}
