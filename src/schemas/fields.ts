import { isObject, type Json } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { fieldsOfVariants, type ServedField, type Shape, TOO_COMPLEX, type Variant } from './shape.js';

/** What a shape is, and all that its lists and maps hold. */
function variantsWithin(shape: Shape): readonly Variant[] {
  const outer = shape.variants();
  if (!outer.some(({ items, entries }) => items ?? entries)) return outer;
  const variants = new Set(outer);
  for (const { items, entries } of variants) {
    if (variants.size > LIMITS.schemaVariants) return [TOO_COMPLEX];
    for (const variant of (items ?? entries)?.variants() ?? []) variants.add(variant);
  }
  return [...variants].filter(({ entries }) => !entries);
}

/** The fields of the objects that a shape is or holds in lists and maps, one level deep. */
export function fieldsOfShape(shape: Shape): ServedField[] {
  const outer = shape.variants();
  if (outer.length === 1 && outer[0]!.type !== 'object' && outer[0]!.type !== 'array') return [];
  const variants = variantsWithin(shape);
  return variants.some(({ type }) => type === 'object') ? fieldsOfVariants(variants) : [];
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
    yield* servedFieldsWithin(field, `${prefix}${field.name}.`, [...above, field.schema]);
  }
}

/** Whether a schema passes a limit once `$ref`s and alternatives are expanded. It stops as soon as it does. */
export function expandsPast(shape: Shape, mostFields: number, deepest: number): boolean {
  let count = 0;
  const visit = (outer: Shape, above: readonly Json[]): boolean =>
    above.length > deepest ||
    variantsWithin(outer).includes(TOO_COMPLEX) ||
    fieldsOfShape(outer).some(
      (field) => ++count > mostFields || (!above.includes(field.schema) && visit(field, [...above, field.schema])),
    );
  return visit(shape, []);
}
