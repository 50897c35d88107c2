// What a contract declares, by a type or by a part of a JSON contract's schema, in one form for comparing.
import { groupBy, working } from '../model/collections.js';
import type { Json } from '../model/json.js';
import { type Field, membersOf, type Type, unionOf } from '../model/type.js';
import { fieldsOfVariants, itemsOfVariants, type Shape, type Variant } from './shape.js';

export type Declared = Type | Shape;

export interface DeclaredField {
  readonly name: string;
  readonly optional: boolean;
  readonly type: Declared;
}

/** All that is declared for one JSON type. */
export interface Kind {
  /** Where only listed scalars are admitted. */
  readonly values?: ReadonlySet<Json>;
  readonly element?: Declared;
  /** The fields of each object. One with none is any object. */
  readonly objects?: readonly (readonly DeclaredField[])[];
}

export function isType(declared: Declared): declared is Type {
  return 'kind' in declared;
}

export function isField(field: DeclaredField): field is Field {
  return isType(field.type);
}

export function kindOfVariant({ type }: Variant): string {
  return type === 'integer' ? 'number' : type;
}

export function kindOfMember(type: Type): string {
  if (type.kind === 'literal') return typeof type.value;
  return type.kind === 'int' ? 'number' : type.kind === 'list' ? 'array' : type.kind;
}

export function valuesOf(variants: readonly Variant[]): Set<Json> | undefined {
  return variants.every(({ values }) => values) ? new Set(variants.flatMap(({ values }) => values!)) : undefined;
}

const kindsOfType = working((type: Type) => {
  const kinds = new Map<string, Kind>();
  for (const [kind, members] of groupBy(membersOf(type), kindOfMember)) {
    const isListed = members.every((member) => member.kind === 'literal');
    if (members.every((member) => member.kind === 'list'))
      kinds.set(kind, { element: unionOf(members.map(({ element }) => element)) });
    else if (members.every((member) => member.kind === 'object'))
      kinds.set(kind, { objects: members.map(({ fields }) => fields) });
    else kinds.set(kind, isListed ? { values: new Set(members.map(({ value }) => value)) } : {});
  }
  return kinds;
});

function kindsOfShape(shape: Shape): Map<string, Kind> {
  const kinds = new Map<string, Kind>();
  for (const [kind, variants] of groupBy(shape.variants(), kindOfVariant)) {
    const fields = fieldsOfVariants(variants).map((type) => ({ name: type.name, optional: type.optional, type }));
    if (kind === 'array') kinds.set(kind, { element: itemsOfVariants(shape, variants) });
    else kinds.set(kind, kind === 'object' ? { objects: [fields] } : { values: valuesOf(variants) });
  }
  return kinds;
}

/** By JSON type. A type's `json` members are under `json`, and what a schema leaves open is under `any`. */
export function kindsOf(declared: Declared): ReadonlyMap<string, Kind> {
  return isType(declared) ? kindsOfType(declared) : kindsOfShape(declared);
}
