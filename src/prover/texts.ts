import { type Candidates, listedValues, type Literal, literalsOn, meets } from './atoms.js';
import type { Budget } from './budget.js';
import { wordsFor } from './languages.js';
import { numbersFor } from './numbers.js';
import { literalsWithin, samplesOf } from './samples.js';
import { isImpossibleSql } from './sql.js';
import type { Subject } from './terms.js';
import { plainlyCovers, plainlyExcludes, type TextSet } from './text-sets.js';

export function* textsFor(subject: Subject, literals: readonly Literal[], budget: Budget): Candidates<string> {
  if (isPlainlyImpossible(subject, literals, budget)) return true;
  let isMet = false;
  for (const sample of samplesOf(subject, literals)) {
    budget.spend(literals.length + (sample.length >> 10));
    if (!meets(literals, subject, sample)) continue;
    isMet = true;
    yield sample;
  }
  return !isMet && (yield* wordsFor(subject, literals, budget));
}

function isPlainlyImpossible(subject: Subject, all: readonly Literal[], budget: Budget): boolean {
  const literals = literalsWithin(subject, all);
  if (literals.length === 0) return false;
  const isMetBy = (value: string | number | boolean | null): boolean => {
    budget.spend(literals.length);
    return meets(literals, subject, value);
  };
  const listed = listedValues(subject, literals);
  if (listed) return !listed.some(isMetBy);
  // A length or port may be missing unless something is claimed of it.
  const isNumber = subject.kind === 'view' && (subject.name === 'length' || subject.name === 'url.port');
  if (isNumber && literals.some(({ isTrue }) => isTrue)) {
    const numbers = numbersFor(subject, literals);
    for (let next = numbers.next(); ; next = numbers.next()) {
      if (next.done) return next.value;
      if (isMetBy(next.value)) return false;
    }
  }
  const own = literalsOn(subject, literals);
  const sets = (isTrue: boolean): TextSet[] =>
    own.flatMap((literal) => (literal.kind === 'text' && literal.isTrue === isTrue ? [literal.set] : []));
  const [wanted, unwanted] = [sets(true), sets(false)];
  budget.spend(wanted.length * unwanted.length);
  return (
    wanted.some(
      (inner) => unwanted.some((outer) => plainlyCovers(outer, inner)) || plainlyExcludes(inner, wanted[0]!),
    ) ||
    isImpossibleSql(own) ||
    [...subject.views.values()].some((view) => isPlainlyImpossible(view, literals, budget))
  );
}
