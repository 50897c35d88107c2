import { addTo } from '../model/collections.js';
import type { Expression } from '../model/expression.js';
import type { Scalar } from '../model/json.js';
import { type Claim, type Kind, kindOf } from './atoms.js';
import type { Budget } from './budget.js';
import { FALSE, type Formula, Formulas, not, TRUE, verdict } from './formula.js';
import {
  elementAround,
  isSubject,
  isSupplied,
  itemsOf,
  keysOf,
  type Origin,
  type Place,
  placeOf,
  type Subject,
  type Term,
  viewOf,
} from './terms.js';
import type { TextSet } from './text-sets.js';

/** The places and formulas of one question. Both of its sides use them, so what they have in common is one object. */
export class Question extends Formulas {
  readonly #places = new Map<string, Place>();
  readonly #compared = new Set<Term>();
  readonly #axioms = new Map<Place | undefined, Formula[]>();

  constructor(readonly budget: Budget) {
    super();
  }

  place(key: string, origin: Origin): Place {
    const place = this.#places.get(key) ?? { kind: 'place', key, origin, properties: new Map(), views: new Map() };
    this.#places.set(key, place);
    return place;
  }

  variable(name: string): Place {
    return this.place(`$${JSON.stringify(name)}`, { kind: 'variable' });
  }

  /** Absent unless the owner is an object. */
  property(owner: Place, name: string): Place {
    let property = owner.properties.get(name);
    if (!property) {
      property = this.place(`${owner.key}.${JSON.stringify(name)}`, { kind: 'property', owner });
      owner.properties.set(name, property);
      this.assume(owner, this.or(this.is(property, 'absent'), this.is(owner, 'object')));
    }
    return property;
  }

  /** Records what is true of every value of a subject. */
  assume(subject: Subject, axiom: Formula): void {
    addTo(this.#axioms, elementAround(placeOf(subject)), axiom);
  }

  /** Those about one list element, or about what lies in no list. */
  axioms(element?: Place): Formula {
    return this.all(this.#axioms.get(element) ?? []);
  }

  claim(key: string, claim: Claim): Formula {
    return this.atom(`${claim.subject.key} ${key}`, claim);
  }

  is(term: Term, kind: Kind | 'int'): Formula {
    if (term.kind === 'list') return verdict(kind === 'list');
    if (term.kind === 'constant')
      return verdict(kind === 'int' ? Number.isInteger(term.value) : kindOf(term.value) === kind);
    if (kind === 'null') return this.among(term, [null]);
    if (term.kind === 'place') return this.claim(kind, { kind: 'is', subject: term, of: kind });
    if (term.name === 'length' || term.name === 'url.port') {
      if (kind !== 'number' && kind !== 'int') return FALSE;
      return term.name === 'length'
        ? this.hasLength(term.of)
        : this.claim('', { kind: 'is', subject: term, of: 'number' });
    }
    if (kind !== 'string') return FALSE;
    return term.name.startsWith('url.') ? this.isUrl(term.of) : this.is(term.of, 'string');
  }

  /**
   * The host is taken to supply values of the kind that their use needs, or `a or b` could never be `b or a`. That is
   * not assumed of a value that is also compared as it stands, as in `user.banned != true` or `root = null`.
   */
  trusts(term: Term): boolean {
    return isSupplied(term) && !this.#compared.has(term);
  }

  /** A field has a declared type, so only a test for `null` or a boolean suggests that it may be left empty. */
  noteCompared(term: Term, other: Term): void {
    if (term.kind !== 'place' || !isSupplied(term)) return;
    const mayBeEmpty = (itemsOf(other) ?? [other]).some(({ key }) => ['null', 'true', 'false'].includes(key));
    if (term.origin.kind !== 'field' || mayBeEmpty) this.#compared.add(term);
  }

  /** An object type rules out the properties that the other side names, so a first draft finds those. So for trust. */
  stated(state: (question: Question) => Formula): Formula {
    const draft = state(this);
    const isStale = this.#compared.size > 0 || [...this.#places.values()].some(({ properties }) => properties.size > 0);
    return this.and(isStale ? state(this) : draft, this.axioms());
  }

  /** What an operation needs so as not to fault. */
  fits(term: Term, kind: Kind): Formula {
    return this.trusts(term) ? TRUE : this.is(term, kind);
  }

  hasLength(term: Term): Formula {
    return this.or(this.is(term, 'string'), this.is(term, 'list'));
  }

  isUrl(subject: Subject): Formula {
    return this.claim('', { kind: 'is', subject: viewOf(subject, 'url.scheme'), of: 'string' });
  }

  among(term: Term, values: readonly Scalar[]): Formula {
    if (!isSubject(term)) return verdict(term.kind === 'constant' && values.includes(term.value as Scalar));
    if (values.length === 0) return FALSE;
    const set = new Set(values);
    return this.claim(
      [...set]
        .map((value) => JSON.stringify(value))
        .toSorted()
        .join(),
      { kind: 'in', subject: term, values: set },
    );
  }

  below(subject: Subject, bound: number, orEqual: boolean): Formula {
    return this.claim(`${bound} ${orEqual}`, { kind: 'below', subject, bound, orEqual });
  }

  inSet(subject: Subject, set: TextSet): Formula {
    return this.claim(set.key, { kind: 'text', subject, set });
  }

  some(list: Place, conditionOn: (element: Place) => Formula): Formula {
    const element = this.place(`${list.key}[]`, { kind: 'element', owner: list });
    const condition = conditionOn(element);
    return condition === FALSE
      ? FALSE
      : this.claim(String(condition.id), { kind: 'some', subject: list, element, condition });
  }

  every(list: Place, conditionOn: (element: Place) => Formula): Formula {
    return not(this.some(list, (element) => not(conditionOn(element))));
  }

  relation(operation: Expression, terms: readonly Term[]): Formula {
    return this.atom(`${JSON.stringify(operation)} ${keysOf(terms)}`, { kind: 'relation', operation, terms });
  }

  opaque(key: string, terms: readonly Term[], what: string): Formula {
    return this.atom(`${key} ${keysOf(terms)}`, { kind: 'opaque', terms, what });
  }
}
