import { type Candidates, listedValues, type Literal, literalsOn } from './atoms.js';
import type { Subject } from './terms.js';

interface End {
  readonly at: number;
  readonly isOpen: boolean;
}

/** What the literals on a number allow: an interval, less some values. */
export interface Interval {
  readonly low: End;
  readonly high: End;
  readonly gaps: number;
  readonly isWhole: boolean | undefined;
}

export function intervalOf(subject: Subject, literals: readonly Literal[]): Interval {
  // The views that are numbers are lengths and ports.
  const isView = subject.kind === 'view';
  let low: End = { at: isView ? 0 : -Infinity, isOpen: false };
  let high: End = { at: isView && subject.name === 'url.port' ? 65_535 : Infinity, isOpen: false };
  let gaps = 0;
  let isWhole: boolean | undefined = isView || undefined;
  const raise = (end: End): void => {
    if (end.at > low.at || (end.at === low.at && end.isOpen)) low = end;
  };
  const lower = (end: End): void => {
    if (end.at < high.at || (end.at === high.at && end.isOpen)) high = end;
  };
  for (const literal of literalsOn(subject, literals)) {
    if (literal.kind === 'is' && literal.of === 'int') isWhole = literal.isTrue;
    else if (literal.kind === 'in' && !literal.isTrue) gaps += literal.values.size;
    else if (literal.kind === 'below' && literal.isTrue) lower({ at: literal.bound, isOpen: !literal.orEqual });
    else if (literal.kind === 'below') raise({ at: literal.bound, isOpen: literal.orEqual });
  }
  return { low, high, gaps, isWhole };
}

/** The least and the greatest whole number. Past 2⁵³ an open end may be among them. */
export function wholeEnds({ low, high }: Interval): [number, number] {
  return [
    low.isOpen ? Math.floor(low.at) + 1 : Math.ceil(low.at),
    high.isOpen ? Math.ceil(high.at) - 1 : Math.floor(high.at),
  ];
}

const SPARE = 3;

/** Whole numbers first, from the one nearest to zero. */
export function* numbersFor(subject: Subject, literals: readonly Literal[]): Candidates<number> {
  const listed = listedValues(subject, literals);
  if (listed) {
    yield* listed.filter((value) => typeof value === 'number');
    return true;
  }
  const interval = intervalOf(subject, literals);
  const { low, high, gaps, isWhole } = interval;
  if (low.at >= high.at) {
    if (low.at === high.at) yield low.at;
    return true;
  }
  const [least, most] = wholeEnds(interval);
  const start = Math.min(Math.max(0, least), most);
  const reach = gaps + SPARE;
  if (isWhole !== false) {
    for (let step = 0; step <= reach; step++) {
      for (const value of new Set([start + step, start - step])) if (value >= least && value <= most) yield value + 0;
    }
    if (!Number.isSafeInteger(start)) yield* [start * (1 + Number.EPSILON), start * 2].filter(Number.isFinite);
    else yield* [least, most].filter((end) => Number.isFinite(end) && Math.abs(end - start) > reach);
    if (isWhole)
      return least > most || (most - least <= reach && Number.isSafeInteger(least) && Number.isSafeInteger(most));
  }
  const from = Math.max(low.at, Math.min(high.at - 1, 0));
  const width = Math.min(high.at - from, 1);
  for (let parts = 2; parts <= reach + 2; parts++) {
    const value = from + width / parts;
    yield* new Set([Number(value.toPrecision(3)), value]);
  }
  return false;
}
