// What a shape asks of a value itself, as one schema that is the same however the shape was spelt.
// An object's listed fields are left out: each is a shape of its own.
import { groupBy } from '../model/collections.js';
import { canonicalJson, isList, isObject, type Json, type JsonObject } from '../model/json.js';
import type { Shape, Variant } from './shape.js';
import { schemaMeaning } from './texts.js';

const OF_NUMBERS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'];
const OF_ANY = ['not', 'if', 'then', 'else'];
/** Those that judge a value of one type itself, and no other. */
export const KEYWORDS: Readonly<Record<string, readonly string[]>> = {
  string: ['minLength', 'maxLength', 'pattern', 'format'],
  integer: OF_NUMBERS,
  number: OF_NUMBERS,
  array: ['minItems', 'maxItems', 'uniqueItems', 'prefixItems', 'contains', 'minContains', 'maxContains'],
  object: ['minProperties', 'maxProperties', 'propertyNames', 'dependentRequired', 'dependentSchemas', 'dependencies'],
};
const ALL_KEYWORDS = [...new Set(Object.values(KEYWORDS).flat())];
/** A recursive list ends here. */
const DEEPEST = 6;

/** `ignored` names keywords to leave out. */
export function plainSchemaOf(shape: Shape, ignored: ReadonlySet<unknown> = new Set(), depth = 0): Json {
  if (depth > DEEPEST) return {};
  const variants = shape.variants();
  // One object's `required` shows in its fields. Among several, it is what tells them apart.
  const hasChoiceOfObjects = variants.filter(({ type }) => type === 'object').length > 1;
  const each = variants.map((variant) => ({
    ...keywordsOf(variant, ignored),
    ...(hasChoiceOfObjects && variant.required?.length && { required: variant.required.toSorted() }),
    ...(variant.items && { items: plainSchemaOf(variant.items, ignored, depth + 1) }),
    ...(variant.entries && { additionalProperties: plainSchemaOf(variant.entries, ignored, depth + 1) }),
  }));
  const branches = [...groupBy(each, ({ enum: _values, ...rest }: JsonObject) => schemaMeaning(rest))]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([, same]) => withAllValues(same));
  if (branches.length < 2) return branches[0] ?? false;
  return merged(branches) ?? { anyOf: branches };
}

/** These differ at most in their values. */
function withAllValues(same: readonly JsonObject[]): JsonObject {
  const open = same.find((schema) => schema.enum === undefined);
  const values = new Map(
    same.flatMap(({ enum: own }) => (isList(own) ? own : [])).map((value) => [canonicalJson(value), value]),
  );
  return open ?? { ...same[0], enum: [...values.values()] };
}

/** Branches of different types make one schema, since each keyword judges only its own type. */
function merged(branches: readonly JsonObject[]): JsonObject | undefined {
  const kinds = new Set(branches.map(({ type }) => (type === 'integer' ? 'number' : type)));
  const listed = branches.map(({ type, enum: values }) => (type === 'null' ? [null] : values));
  const hasEnum = branches.some((branch) => branch.enum !== undefined);
  const isEntangled = branches.some((branch) => OF_ANY.some((keyword) => keyword in branch));
  if (kinds.size < branches.length || kinds.has(undefined) || isEntangled || (hasEnum && !listed.every(isList)))
    return undefined;
  const type = branches.map((branch) => branch.type!);
  return Object.assign({}, ...branches, { type }, hasEnum && { enum: listed.flat(1) }) as JsonObject;
}

function keywordsOf({ type, values, sources = [] }: Variant, ignored: ReadonlySet<unknown>): JsonObject {
  const schema: Record<string, Json> = type === 'any' ? {} : { type };
  if (values && type !== 'null' && !ignored.has('enum')) schema.enum = values;
  if (type === 'null') return schema;
  const more: JsonObject[] = [];
  for (const keyword of [...(type === 'any' ? ALL_KEYWORDS : (KEYWORDS[type] ?? [])), ...OF_ANY]) {
    const given = sources.flatMap((source) => [judging(source, keyword)]).filter((value) => value !== undefined);
    if (given.length === 0 || ignored.has(keyword)) continue;
    const bounds = given.filter((value) => typeof value === 'number');
    if (/min|max/i.test(keyword) && bounds.length > 0) {
      schema[keyword] = /^(min|exclusiveMin)/.test(keyword) ? Math.max(...bounds) : Math.min(...bounds);
      continue;
    }
    const [first, ...rest] = [...groupBy(given, canonicalJson)]
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .map(([, [value]]) => value!);
    schema[keyword] = first!;
    more.push(...rest.map((value) => ({ [keyword]: value })));
  }
  const isClosed = sources.some((source) => (source.additionalProperties ?? source.unevaluatedProperties) === false);
  if (type === 'object' && isClosed && !ignored.has('additionalProperties')) schema.additionalProperties = false;
  return more.length > 0 ? { ...schema, allOf: more } : schema;
}

/** A keyword's value in today's spelling, unless it refuses nothing. */
function judging(schema: JsonObject, keyword: string): Json | undefined {
  const value = schema[keyword];
  if (keyword === 'prefixItems') return value ?? (isList(schema.items) ? schema.items : undefined);
  // In draft-04 an exclusive bound is a flag on the plain one.
  if (keyword.startsWith('exclusive') && typeof value === 'boolean')
    return value ? schema[keyword.slice('exclusive'.length).toLowerCase()] : undefined;
  // zod writes out the bounds that every JavaScript integer has, and that every key is a string.
  if (typeof value === 'number' && Math.abs(value) === Number.MAX_SAFE_INTEGER) return undefined;
  if (keyword === 'propertyNames' && isObject(value) && schemaMeaning(value) === '{"type":"string"}') return undefined;
  const isEmpty = keyword === 'uniqueItems' ? value === false : value === 0 && /^min[LIP]/.test(keyword);
  return isEmpty ? undefined : value;
}
