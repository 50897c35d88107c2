import { distance } from 'fastest-levenshtein';

/** Past this many candidates for a rename, only neighbours in the two lists are tried. */
const MOST_COMPARISONS = 250_000;

export interface Pairing<T> {
  readonly pairs: readonly (readonly [base: T, head: T])[];
  readonly gone: readonly T[];
  readonly added: readonly T[];
}

export function unpaired<T>(gone: readonly T[], added: readonly T[]): Pairing<T> {
  return { pairs: [], gone, added };
}

function withPairs<T>({ pairs, gone, added }: Pairing<T>, found: Pairing<T>['pairs']): Pairing<T> {
  const [olds, news] = [new Set(found.map(([old]) => old)), new Set(found.map(([, now]) => now))];
  return {
    pairs: [...pairs, ...found],
    gone: gone.filter((item) => !olds.has(item)),
    added: added.filter((item) => !news.has(item)),
  };
}

/** Pairs what is left and shares a key. A key that several have on one side pairs nothing. */
export function pairByKey<T>(
  pairing: Pairing<T>,
  keyOf: (item: T) => string,
  baseKeyOf: (item: T) => string = keyOf,
): Pairing<T> {
  const index = (items: readonly T[], key: (item: T) => string): Map<string, T | undefined> => {
    const byKey = new Map<string, T | undefined>();
    for (const item of items) {
      const own = key(item);
      byKey.set(own, byKey.has(own) ? undefined : item);
    }
    return byKey;
  };
  if (pairing.gone.length === 0 || pairing.added.length === 0) return pairing;
  const news = index(pairing.added, keyOf);
  const found = [...index(pairing.gone, baseKeyOf)].flatMap(([key, old]) => {
    const now = news.get(key);
    return old && now ? [[old, now] as const] : [];
  });
  return withPairs(pairing, found);
}

/** Pairs what is left, the most alike first. A score of 1 is enough. */
export function pairByScore<T>(pairing: Pairing<T>, scoreOf: (base: T, head: T) => number): Pairing<T> {
  const { gone, added } = pairing;
  const reach = Math.ceil(MOST_COMPARISONS / gone.length);
  const candidates = gone.flatMap((old, index) =>
    added
      .slice(Math.max(0, index - reach), index + reach)
      .map((now) => ({ old, now, score: scoreOf(old, now) }))
      .filter(({ score }) => score >= 1),
  );
  const [olds, news] = [new Set<T>(), new Set<T>()];
  const found: (readonly [T, T])[] = [];
  for (const { old, now } of candidates.toSorted((a, b) => b.score - a.score)) {
    if (olds.has(old) || news.has(now)) continue;
    olds.add(old);
    news.add(now);
    found.push([old, now]);
  }
  return withPairs(pairing, found);
}

/** From 0 to 1. */
export function overlap<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return shared === 0 ? 0 : shared / (a.size + b.size - shared);
}

/** From 0 to 1, whatever the case and the separators. */
export function nameLikeness(a: string, b: string): number {
  const [left = '', right = ''] = [a, b].map((name) => name.slice(0, 64).toLowerCase().replace(/[-_.]/g, ''));
  return 1 - distance(left, right) / Math.max(left.length, right.length, 1);
}
