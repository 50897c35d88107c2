// Where a JSON contract's schema and a served schema differ, by the same table as a contract's types.
import { groupBy } from '../model/collections.js';
import type { Json } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { code } from '../model/wording.js';
import { fieldsOfVariants, itemsOfVariants, type Shape, type Variant } from './shape.js';

export interface Mismatch {
  /** Dotted. */
  readonly name: string;
  /** To follow the name. */
  readonly fault: string;
  /** The nearest part of the served schema. */
  readonly shape: Shape;
}

export function kindOfVariant({ type }: Variant): string {
  return type === 'integer' ? 'number' : type;
}

/** Where the server says nothing (no type, or an object without properties), the JSON contract only narrows it. */
export function compareDocument(document: Shape, served: Shape, rootName: string): Mismatch[] {
  const mismatches: Mismatch[] = [];
  const compared = new Map<Json, Set<Json>>();
  const pairs = [{ ours: document, shape: served, name: rootName }];
  for (const { ours, shape, name } of pairs) {
    // Either side can be recursive.
    const partners = compared.get(ours.schema) ?? new Set();
    if (partners.has(shape.schema)) continue;
    compared.set(ours.schema, partners.add(shape.schema));
    if (pairs.length > LIMITS.expandedSize)
      return [{ name: rootName, fault: 'is too large to compare', shape: served }];

    const [declaredKinds, servedKinds] = [
      groupBy(ours.variants(), kindOfVariant),
      groupBy(shape.variants(), kindOfVariant),
    ];
    if (declaredKinds.has('any') || servedKinds.has('any')) continue;
    const [declaredType, servedType] = [declaredKinds, servedKinds].map((kinds) =>
      [...kinds.keys()].toSorted().join(' | '),
    );
    if (declaredType !== servedType) {
      mismatches.push({
        name,
        shape,
        fault: `is ${code(declaredType!)} in the JSON contract, but ${code(servedType!)} on the server`,
      });
      continue;
    }
    for (const [kind, declared] of declaredKinds) {
      const variants = servedKinds.get(kind)!;
      if (kind === 'array') {
        pairs.push({ ours: itemsOfVariants(ours, declared), shape: itemsOfVariants(shape, variants), name });
      } else if (kind !== 'object') {
        if (kind !== 'null' && !valuesMatch(declared, variants)) {
          mismatches.push({ name, shape, fault: 'has other values in the JSON contract than on the server' });
        }
      } else {
        const fields = fieldsOfVariants(declared);
        const unmatched = new Map(fieldsOfVariants(variants).map((field) => [field.name, field]));
        if (fields.length === 0 || unmatched.size === 0) continue;
        const prefix = name && `${name}.`;
        for (const field of fields) {
          const other = unmatched.get(field.name);
          unmatched.delete(field.name);
          const place = { name: prefix + field.name, shape: other ?? shape };
          if (other) pairs.push({ ...place, ours: field });
          if (!other) mismatches.push({ ...place, fault: 'is in the JSON contract, but not on the server' });
          else if (field.optional !== other.optional) {
            mismatches.push({
              ...place,
              fault: `is required ${field.optional ? 'on the server, but not in the JSON contract' : 'in the JSON contract, but not on the server'}`,
            });
          }
        }
        for (const other of unmatched.values()) {
          mismatches.push({
            name: prefix + other.name,
            shape: other,
            fault: 'is on the server, but not in the JSON contract',
          });
        }
      }
    }
  }
  return mismatches;
}

function valuesMatch(declared: readonly Variant[], served: readonly Variant[]): boolean {
  if (declared.some(({ values }) => !values)) return true;
  return servesExactly(served, new Set(declared.flatMap(({ values }) => values!)));
}

/** Whether the variants list these scalars and no others. */
export function servesExactly(variants: readonly Variant[], scalars: ReadonlySet<Json>): boolean {
  if (variants.some(({ values }) => !values)) return false;
  const values = new Set(variants.flatMap((variant) => variant.values!));
  return values.size === scalars.size && [...values].every((value) => scalars.has(value));
}
