// Finds values of one place that meet the literals on it.
import type { Json } from '../model/json.js';
import { type Candidates, type Kind, kindOf, listedValues, type Literal, literalsOn, meets } from './atoms.js';
import { type Formula, not } from './formula.js';
import { numbersFor } from './numbers.js';
import type { Question } from './question.js';
import { type Held, type Place, viewOf } from './terms.js';
import { textsFor } from './texts.js';

export interface Values {
  readonly values: readonly Held[];
  /** No other value meets the literals. */
  readonly areAll: boolean;
}

/** At most one value of a list's element for which a condition holds. */
export type ElementSearch = (element: Place, condition: Formula) => Values;

const KINDS: readonly Kind[] = ['absent', 'string', 'number', 'boolean', 'null', 'object', 'list'];
const KIND_NEEDED: Partial<Record<Literal['kind'], Kind>> = {
  below: 'number',
  text: 'string',
  sql: 'string',
  some: 'list',
  unnamed: 'object',
};
const LONGEST_LIST = 100_000;

/** Stops at the first value, or with `several` at the first few of each kind. */
export function valuesFor(
  question: Question,
  place: Place,
  literals: readonly Literal[],
  findElement: ElementSearch,
  several: boolean,
): Values {
  const values: Held[] = [];
  let areAll = true;
  for (const kind of kindsFor(place, literals)) {
    const candidates = candidatesFor(question, place, kind, literals, findElement);
    const enough = values.length + (several ? 6 : 1);
    let next = candidates.next();
    for (; !next.done; next = candidates.next()) {
      question.budget.spend(1 + literals.length);
      if (meets(literals, place, next.value) && values.push(next.value) === enough) break;
    }
    areAll &&= next.done === true && next.value;
    if (values.length > 0 && !several) return { values, areAll: false };
  }
  return { values, areAll };
}

function kindsFor(place: Place, literals: readonly Literal[]): Kind[] {
  const kinds = KINDS.filter(
    (kind) =>
      (kind !== 'absent' || place.origin.kind === 'property') && literals.every((literal) => allows(literal, kind)),
  );
  // What is not `true` is best shown as `false`, and what is not below 5 as a number.
  const used = new Set(
    literalsOn(place, literals).map((literal) =>
      literal.kind === 'in' ? kindOf(literal.values.values().next().value) : KIND_NEEDED[literal.kind],
    ),
  );
  const rank = (kind: Kind): number => (kind === 'absent' ? 0 : used.has(kind) && kind !== 'null' ? 1 : 2);
  return kinds.toSorted((a, b) => rank(a) - rank(b));
}

/** False only if no value of the kind meets the literal. */
function allows(literal: Literal, kind: Kind): boolean {
  const { subject, isTrue } = literal;
  if (subject.kind === 'view')
    return (
      !isTrue || kind === 'string' || (kind === 'list' && subject.name === 'length' && subject.of.kind === 'place')
    );
  if (literal.kind === 'is')
    return literal.of === 'int' ? !isTrue || kind === 'number' : (literal.of === kind) === isTrue;
  if (!isTrue || literal.kind === 'in') return true;
  return kind === KIND_NEEDED[literal.kind];
}

function* candidatesFor(
  question: Question,
  place: Place,
  kind: Kind,
  literals: readonly Literal[],
  findElement: ElementSearch,
): Candidates {
  const listed =
    kind === 'absent' ? [undefined] : listedValues(place, literals)?.filter((value) => kindOf(value) === kind);
  if (listed ?? (kind === 'null' || kind === 'boolean')) {
    yield* listed ?? (kind === 'null' ? [null] : [false, true]);
    return true;
  }
  if (kind === 'number') return yield* numbersFor(place, literals);
  if (kind === 'string') return yield* textsFor(place, literals, question.budget);
  if (kind === 'list') return yield* listsFor(question, place, literals, findElement);
  let name = 'other';
  while (place.properties.has(name)) name += '_';
  yield* [{}, { [name]: 1 }];
  return false;
}

function* listsFor(
  question: Question,
  place: Place,
  literals: readonly Literal[],
  findElement: ElementSearch,
): Candidates<Json> {
  const claims = literalsOn(place, literals).filter((literal) => literal.kind === 'some');
  const ofAll = claims.filter(({ isTrue }) => !isTrue).map(({ condition }) => not(condition));
  const wanted = claims.filter(({ isTrue }) => isTrue).map(({ condition }) => condition);
  const find = (...conditions: Formula[]): Values =>
    claims[0]
      ? findElement(claims[0].element, question.all([...ofAll, ...conditions]))
      : { values: ['a'], areAll: false };
  const isImpossible = ({ values, areAll }: Values): boolean => areAll && values.length === 0;

  // One element serves as many of the wanted conditions as it can.
  const groups: Formula[][] = [];
  /** Conditions of which no two can hold of one element. */
  const apart: Formula[] = [];
  for (const condition of wanted) {
    if (isImpossible(find(condition))) return true;
    const group = groups.find((others) => find(condition, ...others).values.length > 0);
    if (group) group.push(condition);
    else groups.push([condition]);
    if (apart.every((other) => isImpossible(find(condition, other)))) apart.push(condition);
  }
  const elements = groups.flatMap((group) => find(...group).values) as Json[];
  const filler = elements.length > 0 ? { values: elements, areAll: false } : find();
  if (wanted.length === 0 && isImpossible(filler)) {
    yield [];
    return true;
  }

  const view = viewOf(place, 'length');
  const onLength = literalsOn(view, literals);
  const atLeast = (bound: number): Literal[] => [
    ...onLength,
    { kind: 'below', subject: view, bound, orEqual: false, isTrue: false },
  ];
  const possible = numbersFor(view, atLeast(apart.length));
  let next = possible.next();
  while (!next.done && !meets(atLeast(apart.length), view, next.value)) next = possible.next();
  if (next.done) return next.value;
  if (elements.length < groups.length) return false;
  for (const length of numbersFor(view, atLeast(elements.length))) {
    if (length < elements.length || length > LONGEST_LIST || (length > 0 && filler.values.length === 0)) continue;
    yield Array.from({ length }, (_, index) => (index < elements.length ? elements[index] : filler.values[0]) as Json);
  }
  return false;
}
