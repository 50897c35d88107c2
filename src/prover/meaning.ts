// A fault refuses whatever surrounds it, so each expression has two formulas: when it can be evaluated, and its result.
import type { Expression } from '../model/expression.js';
import { isList, type Json, own } from '../model/json.js';
import { evaluate } from '../constraints/evaluate.js';
import { Fault, type Value } from '../constraints/outcome.js';
import { FALSE, type Formula, not, TRUE } from './formula.js';
import type { Question } from './question.js';
import { constant, type Term } from './terms.js';

export interface Truth {
  readonly ok: Formula;
  /** Means nothing where `ok` is false. */
  readonly holds: Formula;
}

export interface Case {
  readonly when: Formula;
  readonly term: Term;
}

export interface Result {
  readonly ok: Formula;
  /** Exactly one applies where `ok` is true. */
  readonly cases: readonly Case[];
}

export const FAULTY: Truth & Result = { ok: FALSE, holds: FALSE, cases: [] };

export function resultOf(term: Term, ok = TRUE): Result {
  return { ok, cases: [{ when: TRUE, term }] };
}

export function asResult({ ok, holds }: Truth): Result {
  return {
    ok,
    cases: [
      { when: holds, term: constant(true) },
      { when: not(holds), term: constant(false) },
    ],
  };
}

export function asTruth(question: Question, result: Result): Truth {
  return truthOver(question, [result], ([term]) => ({
    ok: question.trusts(term!) ? TRUE : question.among(term!, [true, false]),
    holds: question.among(term!, [true]),
  }));
}

/** Applies an operation to each combination of its operands' cases. */
function over<Part extends { readonly ok: Formula }>(
  question: Question,
  operands: readonly Result[],
  operation: (terms: readonly Term[]) => Part,
): { ok: Formula; parts: { when: Formula; part: Part }[] } {
  let combinations = [{ when: TRUE, terms: [] as Term[] }];
  for (const { cases } of operands) {
    if (cases.length === 1) {
      for (const { terms } of combinations) terms.push(cases[0]!.term);
      continue;
    }
    question.budget.spend(combinations.length * cases.length * operands.length);
    combinations = combinations
      .flatMap(({ when, terms }) =>
        cases.map((next) => ({ when: question.and(when, next.when), terms: [...terms, next.term] })),
      )
      .filter(({ when }) => when !== FALSE);
  }
  const parts = combinations.map(({ when, terms }) => ({ when, part: operation(terms) }));
  const conditions = parts.map(({ when, part }) => question.or(not(when), part.ok));
  return { ok: question.all([...operands.map(({ ok }) => ok), ...conditions]), parts };
}

export function truthOver(
  question: Question,
  operands: readonly Result[],
  operation: (terms: readonly Term[]) => Truth,
): Truth {
  const { ok, parts } = over(question, operands, operation);
  return { ok, holds: question.any(parts.map(({ when, part }) => question.and(when, part.holds))) };
}

export function resultOver(
  question: Question,
  operands: readonly Result[],
  operation: (terms: readonly Term[]) => Result,
): Result {
  const { ok, parts } = over(question, operands, operation);
  const cases = parts.flatMap(({ when, part }) =>
    part.cases.map((inner) => ({ when: question.and(when, inner.when), term: inner.term })),
  );
  return { ok, cases: cases.filter(({ when }) => when !== FALSE) };
}

export type Operation = Extract<Expression, { kind: 'compare' | 'rank' | 'member' | 'property' | 'builtin' }>;

export const operand = (index: number): Expression => ({ kind: 'variable', name: String(index) });

/** The operation alone, with the variables `0`, `1` and so on for its operands. */
export function bare(operation: Operation): Operation {
  switch (operation.kind) {
    case 'compare':
    case 'rank':
      return { ...operation, left: operand(0), right: operand(1) };
    case 'member':
      return { ...operation, target: operand(0), args: operation.args.map((_, index) => operand(index + 1)) };
    case 'property':
      return { ...operation, target: operand(0) };
    case 'builtin':
      return { ...operation, args: operation.args.map((_, index) => operand(index)) };
  }
}

/** Evaluates a bare operation. */
export function apply(operation: Expression, operands: readonly Json[]): Value {
  // The search tries plain values for whatever the host supplies, and only levels have ranks.
  if (operation.kind === 'rank' && !operands.every((operand) => isList(own(operand, 'scale'))))
    return new Fault('it is not a level');
  return evaluate(operation, new Map(operands.map((value, index) => [String(index), value])), {});
}
