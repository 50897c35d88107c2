import { gather } from '../model/collections.js';
import type { Atom } from './atoms.js';
import { type Place, placeOf, placesIn } from './terms.js';

/** An atom or a conjunction, or the negation of one. Formulas that differ only in order are one object. */
export interface Formula {
  readonly id: number;
  readonly isNegated: boolean;
  readonly negation: Formula;
  readonly atom?: Atom;
  readonly operands: readonly Formula[];
  readonly places: ReadonlySet<Place>;
}

function create(id: number, operands: readonly Formula[], atom?: Atom): Formula {
  const places = new Set(atom && ('subject' in atom ? [placeOf(atom.subject)] : gather(atom.terms, placesIn)));
  for (const operand of operands) for (const place of operand.places) places.add(place);
  const formula = { id, isNegated: false, atom, operands, places, negation: undefined as unknown as Formula };
  formula.negation = { ...formula, id: -id, isNegated: true, negation: formula };
  return formula;
}

export const TRUE = create(1, []);
export const FALSE = TRUE.negation;

export const not = (formula: Formula): Formula => formula.negation;
export const verdict = (isTrue: boolean): Formula => (isTrue ? TRUE : FALSE);

export function conjunctsOf(formula: Formula): readonly Formula[] {
  return formula.atom || formula.isNegated ? [formula] : formula.operands;
}

export class Formulas {
  readonly #known = new Map<string, Formula>();

  #interned(key: string, operands: readonly Formula[], atom?: Atom): Formula {
    const formula = this.#known.get(key) ?? create(this.#known.size + 2, operands, atom);
    this.#known.set(key, formula);
    return formula;
  }

  /** Atoms with one key must mean the same. */
  atom(key: string, atom: Atom): Formula {
    return this.#interned(`${atom.kind} ${key}`, [], atom);
  }

  all(formulas: readonly Formula[]): Formula {
    const operands = new Set(gather(formulas, conjunctsOf));
    if (operands.has(FALSE)) return FALSE;
    const list = [...operands];
    if (list.length < 2) return list[0] ?? TRUE;
    if (list.some(({ negation }) => operands.has(negation))) return FALSE;
    return this.#interned(
      list
        .map(({ id }) => id)
        .toSorted((a, b) => a - b)
        .join(),
      list,
    );
  }

  any(formulas: readonly Formula[]): Formula {
    return not(this.all(formulas.map(not)));
  }

  and(...formulas: Formula[]): Formula {
    return this.all(formulas);
  }

  or(...formulas: Formula[]): Formula {
    return this.any(formulas);
  }
}
