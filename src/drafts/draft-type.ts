import type { Json } from '../model/json.js';
import { printType } from '../model/print.js';
import type { Tool } from '../model/project.js';
import { startOfPath } from '../model/source.js';
import { type Field, JSON_TYPE, layersOf, type Type, unionOf } from '../model/type.js';
import { fieldsOfVariants, itemsOfVariants, type ServedField, type Shape, type Variant } from '../schemas/shape.js';
import { textByFlow, textByName } from './draft-meaning.js';

/** Deeper than this a draft says `json`, to stay readable and inside the parser's limits. */
const DEEPEST = 6;
const NOWHERE = startOfPath('');
const STRING: Type = { kind: 'string' };
const GUESSED = 'type guessed';

/** Where a value stands among a tool's parameters. Without it, every string is drafted as `string`. */
export interface Place {
  readonly tool: Tool;
  /** Dotted. */
  readonly name: string;
}

/** The field that matches a served one. It has no constraints, and a `doc` only to own up to a guess. */
export function draftField(served: ServedField, place?: Place, above: readonly Json[] = []): Field {
  const text = place && (textByFlow(place.tool, place.name) ?? textByName(place.tool, served));
  const type = draftShape(served, text?.type ?? STRING, place, above);
  const doc = text?.isGuess && layersOf(type).includes(text.type) ? GUESSED : undefined;
  return { name: served.name, optional: served.optional, type, doc, at: NOWHERE };
}

/** The type that matches a schema, with `text` for its strings. */
export function draftType(shape: Shape, place?: Place, text: Type = STRING): Type {
  return draftShape(shape, text, place, []);
}

function draftShape(shape: Shape, text: Type, place: Place | undefined, above: readonly Json[]): Type {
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
    members.push({ kind: 'list', element: draftShape(itemsOfVariants(shape, variants), text, place, inside) });
  const objects = ofType('object').map((variant): Type => {
    const fields = fieldsOfVariants([variant]).map((field) =>
      draftField(field, place && { ...place, name: `${place.name}.${field.name}` }, inside),
    );
    return { kind: 'object', fields };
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
