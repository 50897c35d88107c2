// The smallest claims that a formula is made of. Each is true or false of any value; none can fault.
import type { Dialect } from '../model/dialect.js';
import type { Expression } from '../model/expression.js';
import { isList, isObject, type Json, type Scalar } from '../model/json.js';
import { BUILTINS } from '../constraints/builtins.js';
import { Fault } from '../constraints/outcome.js';
import type { Formula } from './formula.js';
import { type Held, type Place, read, type Subject, type Term } from './terms.js';
import type { TextSet } from './text-sets.js';

export type Kind = 'absent' | 'null' | 'boolean' | 'number' | 'string' | 'list' | 'object';

/** About one subject, and false where that is of another kind or cannot be read. */
export type Claim = { readonly subject: Subject } & (
  | { readonly kind: 'is'; readonly of: Kind | 'int' }
  | { readonly kind: 'in'; readonly values: ReadonlySet<Scalar> }
  | { readonly kind: 'below'; readonly bound: number; readonly orEqual: boolean }
  | { readonly kind: 'text'; readonly set: TextSet }
  /** `judged` is true when the SQL built-ins give an answer, not a fault. */
  | {
      readonly kind: 'sql';
      readonly name: 'SelectOnly' | 'tables' | 'forbidden' | 'judged';
      readonly dialect: Dialect | undefined;
      readonly entries: readonly string[];
    }
  | { readonly kind: 'some'; readonly element: Place; readonly condition: Formula }
  /** The object has a field that nothing in the question names. */
  | { readonly kind: 'unnamed' }
);

/** An operation on several unknown values. Its operands are the variables `0`, `1` and so on. */
export interface Relation {
  readonly kind: 'relation';
  readonly operation: Expression;
  readonly terms: readonly Term[];
}

/** The prover cannot tell whether this is true of a given value. */
export interface Opaque {
  readonly kind: 'opaque';
  readonly terms: readonly Term[];
  /** For messages: "it depends on ...". */
  readonly what: string;
}

export type Atom = Claim | Relation | Opaque;
export type Literal<A extends Atom = Claim> = A & { readonly isTrue: boolean };

export function kindOf(value: Held): Kind {
  if (value === undefined) return 'absent';
  if (value === null) return 'null';
  return isList(value) ? 'list' : (typeof value as Kind);
}

function isTrueOf(claim: Exclude<Claim, { kind: 'some' }>, value: Json): boolean {
  switch (claim.kind) {
    case 'is':
      return claim.of === 'int' ? Number.isInteger(value) : kindOf(value) === claim.of;
    case 'in':
      return claim.values.has(value as Scalar);
    case 'below':
      return typeof value === 'number' && (claim.orEqual ? value <= claim.bound : value < claim.bound);
    case 'text':
      return typeof value === 'string' && claim.set.has(value);
    case 'sql':
      if (claim.name === 'judged') return !(BUILTINS.SelectOnly(value, undefined, claim.dialect) instanceof Fault);
      return (
        BUILTINS[claim.name](value, claim.name === 'SelectOnly' ? undefined : claim.entries, claim.dialect) ===
        undefined
      );
    case 'unnamed':
      return isObject(value) && Object.keys(value).length > 0;
  }
}

/**
 * Whether a value of `subject` meets literals that are about it or its views. An object stands for its unnamed fields
 * alone, and what a list holds is left to whoever built it.
 */
export function meets(literals: readonly Literal[], subject: Subject, value: Held): boolean {
  const known = new Map([[subject, value]]);
  return literals.every((literal) => {
    if (literal.kind === 'some') return isList(value) || !literal.isTrue;
    if (literal.kind === 'is' && literal.of === 'absent') return (value === undefined) === literal.isTrue;
    const part = read(literal.subject, known);
    return (part !== undefined && isTrueOf(literal, part)) === literal.isTrue;
  });
}

export function literalsOn(subject: Subject | undefined, literals: readonly Literal[]): Literal[] {
  return literals.filter((literal) => literal.subject === subject);
}

/** All the values that a subject can have, if a literal lists them. */
export function listedValues(subject: Subject, literals: readonly Literal[]): Scalar[] | undefined {
  const listing = literalsOn(subject, literals).find(({ kind, isTrue }) => kind === 'in' && isTrue);
  return listing?.kind === 'in' ? [...listing.values] : undefined;
}

/** Values to try. It returns true if no other value meets the literals that it was made from. */
export type Candidates<Value = Held> = Generator<Value, boolean>;
