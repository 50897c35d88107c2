import type { Json } from '../model/json.js';
import { printType } from '../model/print.js';
import { startOfPath } from '../model/source.js';
import { type Field, JSON_TYPE, type Type, unionOf } from '../model/type.js';
import { fieldsOfVariants, itemsOfVariants, type ServedField, type Shape, type Variant } from '../schemas/shape.js';
import { guessMeaning } from './guess-meaning.js';

/** Deeper than this a draft says `json`, to stay readable and inside the parser's limits. */
const DEEPEST = 6;
const NOWHERE = startOfPath('');

export interface DraftOptions {
  /** Take `Path`, `URL` and `SqlQuery` from names and descriptions. */
  readonly guess?: { readonly tool: string; readonly root: Json };
}

/** The field that matches a served one. It has no constraints. */
export function draftField(served: ServedField, options: DraftOptions = {}, above: readonly Json[] = []): Field {
  const meaning = options.guess && guessMeaning(served, options.guess);
  const type = draftShape(served, { kind: 'string', meaning }, options, above);
  return { name: served.name, optional: served.optional, type, at: NOWHERE };
}

/** The type that matches a schema, without guesses. */
export function draftType(shape: Shape): Type {
  return draftShape(shape, { kind: 'string' }, {}, []);
}

function draftShape(shape: Shape, text: Type, options: DraftOptions, above: readonly Json[]): Type {
  const variants = shape.variants();
  if (above.length > DEEPEST || above.includes(shape.schema)) return JSON_TYPE;
  if (variants.length === 0 || variants.some(({ type }) => type === 'any')) return JSON_TYPE;
  const inside = [...above, shape.schema];
  const ofType = (...types: Variant['type'][]): Variant[] => variants.filter(({ type }) => types.includes(type));

  const numbers = ofType('integer', 'number');
  const members = [
    ...scalars(ofType('string'), text),
    ...scalars(numbers, { kind: numbers.every(({ type }) => type === 'integer') ? 'int' : 'number' }),
    ...scalars(ofType('boolean'), { kind: 'boolean' }),
  ];
  if (ofType('array').length > 0)
    members.push({ kind: 'list', element: draftShape(itemsOfVariants(shape, variants), text, options, inside) });
  const objects = ofType('object').map((variant): Type => {
    return { kind: 'object', fields: fieldsOfVariants([variant]).map((field) => draftField(field, options, inside)) };
  });
  members.push(...new Map(objects.map((object) => [printType(object), object])).values());
  if (ofType('null').length > 0) members.push({ kind: 'null' });
  return unionOf(members);
}

function scalars(variants: readonly Variant[], open: Type): Type[] {
  if (variants.some(({ values }) => !values)) return [open];
  const values = new Set(variants.flatMap((variant) => variant.values as (string | number | boolean)[]));
  return [...values].map((value) => ({ kind: 'literal', value }));
}
