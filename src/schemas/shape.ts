// What a schema advertises, with `$ref`, `anyOf`, `oneOf`, `allOf`, type arrays and enums brought to one form.
import { groupBy, isOneOf } from '../model/collections.js';
import { isList, isObject, type Json, type JsonObject, type JsonPath, own, sameJson } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { type Located, resolveReference } from './references.js';

const JSON_TYPES = ['string', 'integer', 'number', 'boolean', 'null', 'array', 'object'] as const;
export type VariantType = (typeof JSON_TYPES)[number] | 'any';

/** One kind of value that a schema admits. */
export interface Variant {
  readonly type: VariantType;
  /** From `enum` or `const`. */
  readonly values?: readonly Json[];
  readonly items?: Shape;
  /** The values of a map: an object without named properties. */
  readonly entries?: Shape;
  readonly properties?: readonly Property[];
  readonly required?: readonly string[];
  /** The schemas that all hold of it. Only `detailedShapeOf` keeps them. */
  readonly sources?: readonly JsonObject[];
}

export interface Shape extends Located {
  /** Worked out on demand, since schemas can be recursive. */
  readonly variants: () => readonly Variant[];
}

export interface Property extends Shape {
  readonly name: string;
}

export interface ServedField extends Property {
  readonly optional: boolean;
}

const COMPOSITIONS = ['allOf', 'anyOf', 'oneOf'];

const ANY: readonly Variant[] = [{ type: 'any' }];

/** Stands for a schema past a limit. Only `json` matches it, and a reader refuses the file. */
export const TOO_COMPLEX: Variant = { type: 'any' };

const PLAIN = new Map<Json | undefined, readonly Variant[]>(
  (['string', 'integer', 'number', 'boolean'] as const).map((type) => [type, [{ type }]]),
);

export function shapeOf(root: Json): Shape {
  return new Normaliser(root).shape(root, []);
}

export function detailedShapeOf(root: Json): Shape {
  return new Normaliser(root, true).shape(root, []);
}

class Normaliser {
  readonly #known = new Map<JsonObject, readonly Variant[]>();
  #depth = 0;

  constructor(
    private readonly root: Json,
    private readonly keepsSources = false,
  ) {}

  shape(schema: Json, path: JsonPath): Shape {
    return { schema, path, variants: () => this.#variants(schema, path) };
  }

  #variants(schema: Json, path: JsonPath): readonly Variant[] {
    if (!isObject(schema)) return schema === false ? [] : ANY;
    const { type, enum: values, const: value, $ref, allOf, anyOf, oneOf, nullable } = schema;
    const isPlain = value === undefined && (values ?? $ref ?? allOf ?? anyOf ?? oneOf ?? nullable) === undefined;
    let variants = (isPlain && !this.keepsSources ? PLAIN.get(type) : undefined) ?? this.#known.get(schema);
    if (variants) return variants;
    if (this.#depth >= LIMITS.jsonDepth) return [TOO_COMPLEX];
    // A reference back to a schema that is still being worked out adds nothing to it.
    this.#known.set(schema, ANY);
    this.#depth++;
    variants = this.#combined(schema, path);
    this.#depth--;
    this.#known.set(schema, variants);
    return variants;
  }

  #combined(schema: JsonObject, path: JsonPath): readonly Variant[] {
    let variants = this.#own(schema, path);
    if (this.keepsSources) variants = variants.map((variant) => ({ ...variant, sources: [schema] }));
    const target = typeof schema.$ref === 'string' ? resolveReference(this.root, schema.$ref, schema) : undefined;
    if (target) variants = intersection(variants, this.#variants(target.schema, target.path));
    for (const keyword of COMPOSITIONS) {
      const branches = schema[keyword];
      if (!isList(branches)) continue;
      const each = branches.map((branch, index) => this.#variants(branch, [...path, keyword, index]));
      variants = keyword === 'allOf' ? each.reduce(intersection, variants) : intersection(variants, each.flat());
    }
    variants = this.#withConditional(variants, schema, path);
    // OpenAPI's spelling, which servers generated from it keep.
    return schema.nullable === true ? [...variants, { type: 'null' }] : variants;
  }

  /** A property that only `then`, `else` or a dependent schema names is served all the same, as an optional one. */
  #withConditional(variants: readonly Variant[], schema: JsonObject, path: JsonPath): readonly Variant[] {
    if ((schema.if ?? schema.dependentSchemas ?? schema.dependencies) === undefined) return variants;
    const dependent = ['dependentSchemas', 'dependencies'].flatMap((keyword) =>
      isObject(schema[keyword]) ? Object.keys(schema[keyword]).map((name) => [keyword, name]) : [],
    );
    const branches = [['then'], ['else'], ...dependent].flatMap((steps) =>
      this.#variants(steps.reduce<Json | undefined>(own, schema) ?? true, [...path, ...steps]),
    );
    if (branches.includes(TOO_COMPLEX) || variants.includes(TOO_COMPLEX)) return [TOO_COMPLEX];
    const conditional = fieldsOfVariants(branches);
    if (conditional.length === 0) return variants;
    return variants.map((variant) => {
      if (variant.type !== 'object' && variant.type !== 'any') return variant;
      const { properties = [] } = variant;
      const named = new Set(properties.map(({ name }) => name));
      return {
        ...variant,
        type: 'object',
        properties: [...properties, ...conditional.filter(({ name }) => !named.has(name))],
      };
    });
  }

  #own(schema: JsonObject, path: JsonPath): readonly Variant[] {
    const values = schema.const === undefined ? schema.enum : [schema.const];
    if (
      schema.type === 'string' &&
      isList(values) &&
      values.length > 0 &&
      values.every((value) => typeof value === 'string')
    )
      return [{ type: 'string', values }];
    const required = isList(schema.required) ? schema.required.filter((name) => typeof name === 'string') : undefined;
    const variants = typesOf(schema).map((type): Variant => {
      if (type === 'array') return { type, items: this.#items(schema, path) };
      if (type !== 'object') return type === 'any' ? { type, required } : { type };
      const named = isObject(schema.properties) ? schema.properties : {};
      const properties = Object.keys(named).map((name): Property => {
        const inner = named[name]!;
        const innerPath = path.length === 0 ? ['properties', name] : [...path, 'properties', name];
        return { name, schema: inner, path: innerPath, variants: () => this.#variants(inner, innerPath) };
      });
      return { type, properties, required, entries: properties.length === 0 ? this.#entries(schema, path) : undefined };
    });
    if (!isList(values)) return variants;
    return intersection(
      variants,
      [...groupBy(values, typeOfValue)].map(([type, group]) => ({ type, values: group })),
    );
  }

  #entries({ additionalProperties, patternProperties }: JsonObject, path: JsonPath): Shape | undefined {
    const shapes = Object.entries(isObject(patternProperties) ? patternProperties : {}).map(([pattern, inner]) =>
      this.shape(inner, [...path, 'patternProperties', pattern]),
    );
    if (isObject(additionalProperties))
      shapes.push(this.shape(additionalProperties, [...path, 'additionalProperties']));
    return shapes.length === 0 ? undefined : eitherOf(shapes);
  }

  /** A tuple counts as a list of any of its members. */
  #items(schema: JsonObject, path: JsonPath): Shape | undefined {
    const shapes = ['prefixItems', 'items'].flatMap((keyword) => {
      const items = schema[keyword];
      if (isList(items)) return items.map((item, index) => this.shape(item, [...path, keyword, index]));
      return items === undefined ? [] : [this.shape(items, [...path, keyword])];
    });
    return shapes.length === 0 ? undefined : eitherOf(shapes);
  }
}

function typesOf(schema: JsonObject): readonly VariantType[] {
  if (schema.type === 'object') return ['object'];
  const named = (isList(schema.type) ? schema.type : [schema.type]).filter(
    (type) => typeof type === 'string' && isOneOf(JSON_TYPES, type),
  );
  if (named.length > 0) return named;
  if (schema.properties !== undefined) return ['object'];
  return schema.items === undefined && schema.prefixItems === undefined ? ['any'] : ['array'];
}

function typeOfValue(value: Json): VariantType {
  if (value === null) return 'null';
  if (Number.isInteger(value)) return 'integer';
  return isList(value) ? 'array' : (typeof value as 'string' | 'number' | 'boolean' | 'object');
}

function intersection(left: readonly Variant[], right: readonly Variant[]): readonly Variant[] {
  const isTooComplex =
    left.length * right.length > LIMITS.schemaVariants || [left, right].some((side) => side.includes(TOO_COMPLEX));
  if (isTooComplex) return [TOO_COMPLEX];
  return left.flatMap((a) => right.flatMap((b) => meet(a, b) ?? []));
}

function meet(a: Variant, b: Variant): Variant | undefined {
  const isWider = (wide: Variant, narrow: Variant): boolean =>
    wide.type === 'any' || (wide.type === 'number' && narrow.type === 'integer');
  if (a.type !== b.type && !isWider(a, b) && !isWider(b, a)) return undefined;
  const values =
    a.values && b.values
      ? a.values.filter((value) => b.values!.some((other) => sameJson(value, other)))
      : (a.values ?? b.values);
  if (values?.length === 0) return undefined;
  const properties = groupBy([...(a.properties ?? []), ...(b.properties ?? [])], ({ name }) => name);
  return {
    type: isWider(a, b) ? b.type : a.type,
    values,
    items: a.items && b.items ? bothOf(a.items, b.items) : (a.items ?? b.items),
    entries: properties.size === 0 ? (a.entries ?? b.entries) : undefined,
    properties: [...properties.values()].map((same) => same.reduce(bothOf)),
    required: [...new Set([...(a.required ?? []), ...(b.required ?? [])])],
    sources: a.sources && b.sources ? [...a.sources, ...b.sources] : (a.sources ?? b.sources),
  };
}

function bothOf<S extends Shape>(a: S, b: S): S {
  let variants: readonly Variant[] | undefined;
  return a.schema === b.schema ? a : { ...a, variants: () => (variants ??= intersection(a.variants(), b.variants())) };
}

export function eitherOf<S extends Shape>(shapes: readonly S[]): S {
  const [first] = shapes;
  return shapes.length === 1
    ? first!
    : { ...first!, variants: () => [...new Set(shapes.flatMap((shape) => shape.variants()))] };
}

/** The fields of the object variants. One that some variant does not require is optional. */
export function fieldsOfVariants(variants: readonly Variant[]): ServedField[] {
  const objects = variants.filter(({ type }) => type === 'object');
  const requiredSets = objects.map(({ required }) => new Set(required));
  const properties =
    objects.length === 1
      ? (objects[0]!.properties ?? [])
      : [
          ...groupBy(
            objects.flatMap((object) => object.properties ?? []),
            ({ name }) => name,
          ).values(),
        ].map(eitherOf);
  return properties.map(({ name, schema, path, variants: inner }) => ({
    name,
    schema,
    path,
    variants: inner,
    optional: !requiredSets.every((required) => required.has(name)),
  }));
}

/** The shape of what the array variants hold. */
export function itemsOfVariants(shape: Shape, variants: readonly Variant[]): Shape {
  const untyped: Shape = { schema: true, path: shape.path, variants: () => ANY };
  return eitherOf(variants.filter(({ type }) => type === 'array').map(({ items }) => items ?? untyped));
}

/** A schema's own keywords, over those that a `$ref`, or the one branch that is not `null`, brings. */
export function flattened(root: Json, schema: Json, steps = 0): Json {
  if (!isObject(schema) || steps > 8) return schema;
  if ((schema.$ref ?? schema.anyOf ?? schema.oneOf ?? schema.allOf) === undefined) return schema;
  const branches = [schema.anyOf, schema.oneOf, schema.allOf]
    .find(isList)
    ?.filter((branch) => own(branch, 'type') !== 'null');
  const inner =
    typeof schema.$ref === 'string'
      ? resolveReference(root, schema.$ref, schema)?.schema
      : branches?.length === 1
        ? branches[0]
        : undefined;
  const inherited = inner === undefined ? undefined : flattened(root, inner, steps + 1);
  return isObject(inherited) ? { ...inherited, ...schema } : schema;
}
