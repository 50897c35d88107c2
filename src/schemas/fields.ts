import { isObject, type Json } from '../model/json.js';
import { fieldsOfVariants, type ServedField, type Shape, type Variant } from './shape.js';

const SCALAR_TYPES: readonly Json[] = ['string', 'integer', 'number', 'boolean'];

/** The fields of the objects that a shape is or holds in lists, one level deep. */
export function fieldsOfShape(shape: Shape): ServedField[] {
  if (!isObject(shape.schema) || SCALAR_TYPES.includes(shape.schema.type!)) return [];
  const variants = new Set<Variant>(shape.variants());
  for (const { items } of variants) {
    if (variants.size > 10_000) break;
    for (const variant of items?.variants() ?? []) variants.add(variant);
  }
  return fieldsOfVariants([...variants]);
}

/** Fields at any depth, each with its dotted name. A recursive schema is followed once round. */
export function* servedFieldsWithin(
  shape: Shape,
  prefix = '',
  above: readonly Json[] = [],
): Generator<readonly [string, ServedField]> {
  for (const field of fieldsOfShape(shape)) {
    if (isObject(field.schema) && above.includes(field.schema)) continue;
    yield [prefix + field.name, field];
    if (isObject(field.schema) && !SCALAR_TYPES.includes(field.schema.type!)) {
      yield* servedFieldsWithin(field, `${prefix}${field.name}.`, [...above, field.schema]);
    }
  }
}

/** Whether the fields pass either limit once `$ref`s are expanded. It stops as soon as they do. */
export function expandsPast(shape: Shape, mostFields: number, deepest: number): boolean {
  let count = 0;
  const visit = (outer: Shape, above: readonly Json[]): boolean =>
    above.length > deepest ||
    fieldsOfShape(outer).some(
      (field) => ++count > mostFields || (!above.includes(field.schema) && visit(field, [...above, field.schema])),
    );
  return visit(shape, []);
}
