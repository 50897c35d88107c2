// Contradictions among comparisons of several numbers, as `a < b`, `b <= 10` and `a > 20`.
import { type Literal, listedValues, literalsOn, type Relation } from './atoms.js';

import { intervalOf, wholeEnds } from './numbers.js';
import type { Question } from './question.js';
import { isSubject, type Subject } from './terms.js';

interface Comparison {
  readonly left: Subject;
  readonly right: Subject;
  readonly operator: string;
  readonly isTrue: boolean;
}

/** A subject, or a constant. */
type Point = Subject | number;

function isNumber(
  question: Question,
  subject: Subject,
  claims: readonly Literal[],
  comparisons: readonly Comparison[],
): boolean {
  const isOneOf = (target: Subject, ...kinds: string[]): boolean =>
    literalsOn(target, claims).some((claim) => claim.isTrue && claim.kind === 'is' && kinds.includes(claim.of));
  if (subject.kind === 'view' && subject.name === 'length' && isOneOf(subject.of, 'string', 'list')) return true;
  return (
    isOneOf(subject, 'number', 'int') ||
    comparisons.some(
      ({ left, right, operator, isTrue }) =>
        operator === '<' && (left === subject || right === subject) && (isTrue || question.trusts(subject)),
    )
  );
}

export function isImpossibleOrder(
  question: Question,
  relations: readonly Literal<Relation>[],
  claims: readonly Literal[],
): boolean {
  const { budget } = question;
  const all = relations.flatMap(({ operation, terms: [left, right], isTrue }): Comparison[] =>
    operation.kind === 'compare' && operation.operator !== 'in' && isSubject(left!) && isSubject(right!)
      ? [{ left, right, operator: operation.operator, isTrue }]
      : [],
  );
  budget.spend(all.length * (all.length + claims.length));
  const comparisons = all.filter(({ left, right }) =>
    [left, right].every((side) => isNumber(question, side, claims, all)),
  );

  /** For each point, those that it is known to be at most, and whether it is less. */
  const above = new Map<Point, Map<Point, boolean>>();
  const note = (low: Point, high: Point, isLess: boolean): void => {
    for (const point of [low, high]) if (!above.has(point)) above.set(point, new Map());
    above.get(low)!.set(high, isLess || (above.get(low)!.get(high) ?? false));
  };
  for (const { left, right, operator, isTrue } of comparisons) {
    if (isTrue) note(left, right, operator === '<');
    if (isTrue === (operator === '=')) note(right, left, false);
  }
  for (const subject of new Set(comparisons.flatMap(({ left, right }) => [left, right]))) {
    const interval = intervalOf(subject, claims);
    note(interval.low.at, subject, interval.low.isOpen);
    note(subject, interval.high.at, interval.high.isOpen);
    const listed = listedValues(subject, claims)
      ?.filter((value) => typeof value === 'number')
      .toSorted((a, b) => a - b);
    const ends = listed ?? (interval.isWhole ? wholeEnds(interval) : []);
    if (ends.length === 0) continue;
    note(ends[0]!, subject, false);
    note(subject, ends.at(-1)!, false);
  }
  const constants = [...above.keys()].filter((point) => typeof point === 'number').toSorted((a, b) => a - b);
  for (const [index, high] of constants.slice(1).entries()) note(constants[index]!, high, true);

  budget.spend(above.size ** 3 / 8);
  for (const [middle, onward] of above) {
    for (const [low, highs] of above) {
      if (highs.has(middle)) for (const [high, isLess] of onward) note(low, high, isLess || highs.get(middle)!);
    }
  }
  const areSame = ({ left, right }: Comparison): boolean => above.get(left)!.has(right) && above.get(right)!.has(left);
  return (
    [...above].some(([point, highs]) => highs.get(point)) ||
    comparisons.some((comparison) => comparison.operator === '=' && !comparison.isTrue && areSame(comparison))
  );
}
