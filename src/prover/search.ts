// Looks for values that make a formula true, by splitting it into cases until each is a set of literals.
import { groupBy } from '../model/collections.js';
import type { Json } from '../model/json.js';
import type { Atom, Claim, Literal } from './atoms.js';
import { entailed } from './entailment.js';
import { conjunctsOf, FALSE, type Formula, not, TRUE, verdict } from './formula.js';
import { isImpossibleOrder } from './order.js';
import type { Question } from './question.js';
import { type Model, modelFor } from './relations.js';
import { type Held, isSupplied, type Place, placeOf } from './terms.js';
import { type Values, valuesFor } from './values.js';

export type Finding =
  | { readonly kind: 'impossible' }
  | { readonly kind: 'found'; readonly model: Model }
  | { readonly kind: 'open'; readonly dependsOn?: string };

const IMPOSSIBLE: Finding = { kind: 'impossible' };

export class Search {
  /** What the host must supply for the list elements that were found. */
  readonly suppliedForElements = new Map<Place, Held>();
  readonly #findings = new Map<Formula, Finding>();
  readonly #values = new Map<string, Values>();
  #elementDependsOn: string | undefined;

  constructor(private readonly question: Question) {}

  solve(formula: Formula): Finding {
    const finding = this.#findings.get(formula) ?? this.#solveParts(this.#simplified(formula));
    this.#findings.set(formula, finding);
    return finding;
  }

  /** Takes each conjunct as true inside the others, until nothing changes. */
  #simplified(formula: Formula): Formula {
    const { question } = this;
    for (let current = formula; ;) {
      const conjuncts = conjunctsOf(current);
      question.budget.spend(conjuncts.length);
      const rewritten = new Map<Formula, Formula>();
      for (const conjunct of conjuncts) rewritten.set(conjunct, TRUE).set(not(conjunct), FALSE);
      const known = groupBy(
        conjuncts.flatMap(({ atom, isNegated }) => (atom && !isNegated && 'subject' in atom ? [atom] : [])),
        ({ subject }) => subject,
      );
      const decided = (part: Formula, claim: Claim): Formula => {
        for (const other of known.get(claim.subject) ?? []) {
          question.budget.spend();
          const isTrue = entailed(other, claim);
          if (isTrue !== undefined) return verdict(isTrue !== part.isNegated);
        }
        return part;
      };
      const inside = (part: Formula): Formula => {
        question.budget.spend();
        if (part.atom) return 'subject' in part.atom ? decided(part, part.atom) : part;
        const operands = part.operands.map((operand) => {
          if (!rewritten.has(operand)) rewritten.set(operand, inside(operand));
          return rewritten.get(operand)!;
        });
        if (operands.every((operand, index) => operand === part.operands[index])) return part;
        return part.isNegated ? not(question.all(operands)) : question.all(operands);
      };
      const next = question.all(conjuncts.map((conjunct) => (conjunct.atom ? conjunct : inside(conjunct))));
      if (next === current) return current;
      current = next;
    }
  }

  /** Conjuncts that share no place are solved apart, so that their cases do not multiply. */
  #solveParts(formula: Formula): Finding {
    if (formula === FALSE) return IMPOSSIBLE;
    const parts = independentParts(conjunctsOf(formula));
    if (parts.length === 1) return this.#solveCases(parts[0]!);
    const model = new Map<Place, Held>();
    let open: Finding | undefined;
    for (const part of parts) {
      const finding = this.solve(this.question.all(part));
      if (finding.kind === 'impossible') return finding;
      if (finding.kind === 'open') open ??= finding;
      else for (const [place, value] of finding.model) model.set(place, value);
    }
    return open ?? { kind: 'found', model };
  }

  #solveCases(conjuncts: readonly Formula[]): Finding {
    const literals = conjuncts.filter(({ atom }) => atom);
    // The choice that ties most places together comes first, so that the rest falls apart; then the widest.
    const [choice] = conjuncts
      .filter(({ atom }) => !atom)
      .toSorted((a, b) => b.places.size - a.places.size || b.operands.length - a.operands.length);
    const finding = this.#solveLiterals(literals, !choice);
    if (!choice || finding.kind === 'impossible') return finding;
    const rest = conjuncts.filter((conjunct) => conjunct !== choice);
    let open: Finding | undefined;
    for (const operand of choice.operands) {
      const inCase = this.solve(this.question.all([...rest, not(operand)]));
      if (inCase.kind === 'found') return inCase;
      if (inCase.kind === 'open') open ??= inCase;
      else if (operand.atom) rest.push(operand);
    }
    return open ?? IMPOSSIBLE;
  }

  /** Without `isLast`, more literals will follow, so only a contradiction is looked for. */
  #solveLiterals(formulas: readonly Formula[], isLast: boolean): Finding {
    const { budget } = this.question;
    const literals = formulas.map(({ id, atom, isNegated }): Literal<Atom> & { id: number } => ({
      ...atom!,
      id,
      isTrue: !isNegated,
    }));
    const relations = literals.filter((literal) => literal.kind === 'relation');
    const claims = literals.filter((literal) => literal.kind !== 'relation' && literal.kind !== 'opaque');
    if (relations.length > 0 && isImpossibleOrder(this.question, relations, claims)) return IMPOSSIBLE;

    const byPlace = groupBy(claims, ({ subject }) => placeOf(subject));
    const several = isLast && relations.length > 0;
    const choices = [];
    for (const place of new Set(formulas.flatMap(({ places }) => [...places]))) {
      const own = byPlace.get(place) ?? [];
      const key = `${place.key} ${several} ${own
        .map(({ id }) => id)
        .toSorted((a, b) => a - b)
        .join()}`;
      const found = this.#values.get(key) ?? valuesFor(this.question, place, own, this.#findElement, several);
      this.#values.set(key, found);
      if (found.areAll && found.values.length === 0) return IMPOSSIBLE;
      choices.push({ place, literals: own, ...found });
    }
    const opaque = literals.find((literal) => literal.kind === 'opaque');
    if (opaque || !isLast) return { kind: 'open', dependsOn: opaque?.what };
    const model = modelFor(choices, relations, budget);
    if (model) return { kind: 'found', model };
    const triedAll = choices.every(({ place, areAll }) => areAll && !isSupplied(place));
    return triedAll ? IMPOSSIBLE : { kind: 'open', dependsOn: this.#elementDependsOn };
  }

  readonly #findElement = (element: Place, condition: Formula): Values => {
    const finding = this.solve(this.question.and(condition, this.question.axioms(element)));
    if (finding.kind === 'open') this.#elementDependsOn ??= finding.dependsOn;
    if (finding.kind !== 'found') return { values: [], areAll: finding.kind === 'impossible' };
    for (const [place, value] of finding.model) if (isSupplied(place)) this.suppliedForElements.set(place, value);
    return { values: [assembled(element, finding.model)], areAll: false };
  };
}

function independentParts(conjuncts: readonly Formula[]): Formula[][] {
  const leaders = new Map<Place, Place>();
  const leaderOf = (place: Place): Place => {
    let leader = place;
    while (leaders.has(leader)) leader = leaders.get(leader)!;
    if (leader !== place) leaders.set(place, leader);
    return leader;
  };
  for (const { places } of conjuncts) {
    const [first, ...others] = new Set(Array.from(places, leaderOf));
    for (const other of others) leaders.set(other, first!);
  }
  return [...groupBy(conjuncts, ({ places: [place] }) => place && leaderOf(place)).values()];
}

/** A place's whole value: an object gets the properties that the model gives it. */
export function assembled(place: Place, model: Model): Json {
  const value = model.get(place) ?? null;
  const properties = [...place.properties].filter(([, property]) => model.get(property) !== undefined);
  if (properties.length === 0) return value;
  return Object.fromEntries([
    ...properties.map(([name, property]) => [name, assembled(property, model)]),
    ...Object.entries(value ?? {}),
  ]);
}
