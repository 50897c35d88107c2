// What a condition can speak of: constants, the places that hold unknown values, and views of those values.
import type { FactName, MemberName } from '../model/expression.js';
import { canonicalJson, isList, type Json } from '../model/json.js';
import { MEMBERS, normalPaths } from '../constraints/members.js';
import { isKnown } from '../constraints/outcome.js';

/** `undefined` is a field that is left out. */
export type Held = Json | undefined;

/** Where a place's value comes from. */
export type Origin =
  | { readonly kind: 'variable' }
  | { readonly kind: 'property' | 'element'; readonly owner: Place }
  | { readonly kind: 'field'; readonly capability: string; readonly name: string }
  | { readonly kind: 'fact'; readonly name: FactName; readonly args: readonly Term[] }
  | { readonly kind: 'file'; readonly path: Term }
  /** Computed in a way that the prover does not follow, so it may be anything. */
  | { readonly kind: 'opaque' };

export interface Place {
  readonly kind: 'place';
  readonly key: string;
  readonly origin: Origin;
  readonly properties: Map<string, Place>;
  readonly views: Map<ViewName, View>;
}

/** `path.slashed` is the normal path when `\` separates folders too. */
export type ViewName =
  | Exclude<MemberName, `${string}_with` | 'contains' | 'path.exists' | `path.is_${string}`>
  | 'path.slashed';

/** A member of a value, such as a URL's host. */
export interface View {
  readonly kind: 'view';
  readonly key: string;
  readonly name: ViewName;
  readonly of: Subject;
  readonly views: Map<ViewName, View>;
}

export type Subject = Place | View;

export type Term =
  | Subject
  | { readonly kind: 'constant'; readonly key: string; readonly value: Json }
  | { readonly kind: 'list'; readonly key: string; readonly items: readonly Term[] };

export function constant(value: Json): Term {
  return { kind: 'constant', key: canonicalJson(value), value };
}

export function listTerm(items: readonly Term[]): Term {
  const values = constantsOf(items);
  return values ? constant(values) : { kind: 'list', key: `[${keysOf(items)}]`, items };
}

export function keysOf(terms: readonly Term[]): string {
  return terms.map(({ key }) => key).join();
}

export function constantsOf(terms: readonly Term[]): Json[] | undefined {
  return terms.every((term) => term.kind === 'constant') ? terms.map(({ value }) => value) : undefined;
}

/** The items of a list that is written out. */
export function itemsOf(term: Term): readonly Term[] | undefined {
  if (term.kind === 'list') return term.items;
  return term.kind === 'constant' && isList(term.value) ? term.value.map(constant) : undefined;
}

export function isSubject(term: Term): term is Subject {
  return term.kind === 'place' || term.kind === 'view';
}

export function viewOf(subject: Subject, name: ViewName): View {
  const view = subject.views.get(name) ?? {
    kind: 'view',
    key: `${subject.key}:${name}`,
    name,
    of: subject,
    views: new Map(),
  };
  subject.views.set(name, view);
  return view;
}

export function placeOf(subject: Subject): Place {
  return subject.kind === 'place' ? subject : placeOf(subject.of);
}

export function placesIn(term: Term): Place[] {
  if (term.kind === 'constant') return [];
  return term.kind === 'list' ? term.items.flatMap(placesIn) : [placeOf(term)];
}

export function isWithin(subject: Subject, outer: Subject): boolean {
  return subject === outer || (subject.kind === 'view' && isWithin(subject.of, outer));
}

/** A capability's run-time field or a fact. */
export function isSupplied(term: Term): boolean {
  return term.kind === 'place' && ['field', 'fact', 'file'].includes(term.origin.kind);
}

/** The list element that a place is part of, if any. */
export function elementAround(place: Place): Place | undefined {
  if (place.origin.kind === 'property') return elementAround(place.origin.owner);
  return place.origin.kind === 'element' ? place : undefined;
}

/** The value of a term, given those of some subjects. Undefined where evaluation would fault. */
export function read(term: Term, known: ReadonlyMap<Subject, Held>): Json | undefined {
  if (term.kind === 'constant') return term.value;
  if (term.kind === 'list') {
    const items = term.items.map((item) => read(item, known));
    return items.includes(undefined) ? undefined : (items as Json[]);
  }
  if (term.kind === 'place' || known.has(term)) return known.get(term) ?? null;
  const whole = read(term.of, known);
  if (term.name === 'length' && isList(whole)) return whole.length;
  if (typeof whole !== 'string') return undefined;
  if (term.name === 'path.normal') return normalPaths(whole);
  if (term.name === 'path.slashed') return normalPaths(whole.replaceAll('\\', '/'));
  const part = MEMBERS[term.name](whole, undefined, {});
  return isKnown(part) ? part : undefined;
}
