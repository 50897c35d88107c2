// Rewrites a schema of any dialect into the part of 2020-12 that the validator library gets right, with every
// reference resolved to an entry of one `$defs`. The library has no `$dynamicRef`, reads the keywords of all dialects
// at once, and lets `unevaluated*` see what a neighbouring `$ref`, `if` or `dependentSchemas` has evaluated.
import { isList, isObject, type Json, type JsonObject, own } from '../../model/json.js';
import { type Dialect, dialectAt, dialectOf, hidesSiblings, META_SCHEMAS } from '../dialects.js';
import { dynamicAnchorsAround, resolveReference } from '../references.js';
import { formatChecks, patternCheck } from './strings.js';
import type { UniqueItems } from './unique-items.js';

/** A schema is linked once for each dynamic scope that reaches it, and those can double at each step. */
const MOST_SCHEMAS = 200_000;
const COPIED = new Set([
  'type',
  'const',
  'enum',
  'required',
  'minProperties',
  'maxProperties',
  'minItems',
  'maxItems',
  'minLength',
  'maxLength',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minContains',
  'maxContains',
]);
const SINCE_2019 = [
  'dependentRequired',
  'dependentSchemas',
  'minContains',
  'maxContains',
  'unevaluatedItems',
  'unevaluatedProperties',
];
const ONLY_2020 = ['prefixItems', '$dynamicRef'];
const IGNORED: Readonly<Record<Dialect, readonly string[]>> = {
  '2020-12': ['additionalItems', '$recursiveRef'],
  '2019-09': ONLY_2020,
  'draft-07': [...SINCE_2019, ...ONLY_2020, '$recursiveRef'],
  'draft-04': [...SINCE_2019, ...ONLY_2020, '$recursiveRef', 'const', 'contains', 'propertyNames', 'if'],
};

/** Where a subschema is read: its document, and the outermost `$dynamicAnchor` of each name on the way to it. */
interface Scope {
  readonly root: JsonObject;
  readonly dialect: Dialect;
  readonly anchors: ReadonlyMap<string, JsonObject>;
  /** The index in `$defs` of each schema that has been referred to from this scope. */
  readonly indexes: Map<Json, number>;
}

/** `root` is valid. Throws a `RangeError` if it is too large. */
export function link(schema: Json, root: Json, uniqueItems: UniqueItems): JsonObject {
  const linker = new Linker(uniqueItems);
  const linked = linker.link(schema, scopeOf(isObject(root) ? root : {}));
  // Linking one target can add others, which the iterator goes on to.
  const $defs = Array.from(linker.targets.entries(), ([index, target]) => [
    index,
    linker.link(target.schema, target.scope),
  ]);
  return $defs.length === 0 ? linked : { ...linked, $defs: Object.fromEntries($defs) as JsonObject };
}

function scopeOf(root: JsonObject): Scope {
  return { root, dialect: dialectOf(root)!, anchors: new Map(), indexes: new Map() };
}

class Linker {
  readonly targets: { readonly schema: Json; readonly scope: Scope }[] = [];
  #count = 0;

  constructor(private readonly uniqueItems: UniqueItems) {}

  /** `under` names the keyword that holds the schema, to tell a forbidden property from a forbidden value. */
  link(schema: Json, outer: Scope, under = 'false schema'): JsonObject {
    if (++this.#count > MOST_SCHEMAS) throw new RangeError();
    if (!isObject(schema)) return schema === false ? { not: {}, forbiddenBy: under } : {};
    const scope =
      schema === outer.root || '$id' in schema || '$ref' in schema || '$dynamicRef' in schema
        ? entered(outer, schema)
        : outer;
    if (hidesSiblings(schema, scope.dialect)) return this.#reference(schema, '$ref', scope);
    const linked: Record<string, Json> = {};
    // Each of these is evaluated without sight of the others.
    const allOf: JsonObject[] = [];
    const inner = (value: Json | undefined, keyword?: string): JsonObject => this.link(value ?? true, scope, keyword);
    for (const [keyword, value] of Object.entries(schema)) {
      if (IGNORED[scope.dialect].includes(keyword)) continue;
      if (COPIED.has(keyword)) linked[keyword] = value;
      switch (keyword) {
        case '$ref':
        case '$dynamicRef':
        case '$recursiveRef':
          allOf.push(this.#reference(schema, keyword, scope));
          break;
        case 'allOf':
          for (const branch of value as readonly Json[]) allOf.push(inner(branch));
          break;
        case 'anyOf':
        case 'oneOf':
        case 'prefixItems':
        case 'items':
          linked[keyword] = isList(value) ? value.map((each) => inner(each)) : inner(value, keyword);
          break;
        case 'additionalItems':
          if (isList(schema.items)) linked[keyword] = inner(value, keyword);
          break;
        case 'not':
        case 'contains':
        case 'propertyNames':
        case 'additionalProperties':
        case 'unevaluatedProperties':
        case 'unevaluatedItems':
          linked[keyword] = inner(value, keyword);
          break;
        case 'properties':
        case 'patternProperties':
          linked[keyword] = Object.fromEntries(
            Object.entries(value as JsonObject).map(([name, each]) => [name, inner(each)]),
          );
          break;
        case 'dependencies':
        case 'dependentRequired':
        case 'dependentSchemas':
          for (const [name, each] of Object.entries(value as JsonObject)) {
            allOf.push({
              dependentSchemas: { [name]: isList(each) ? { required: each, requiredBy: name } : inner(each) },
            });
          }
          break;
        case 'if': {
          const condition = this.#define(value, scope);
          // oxlint-disable-next-line unicorn/no-thenable
          allOf.push({ if: condition }, { if: { not: condition }, then: inner(schema.else), else: inner(schema.then) });
          break;
        }
        case 'uniqueItems':
          if (value) allOf.push(this.uniqueItems.check());
          break;
        case 'pattern':
          allOf.push(patternCheck(value as string));
          break;
        case 'format':
          allOf.push(...formatChecks(value as string, schema));
      }
    }
    if (allOf.length > 0) linked.allOf = allOf;
    if (scope.dialect === 'draft-04') convertExclusiveBounds(linked);
    // OpenAPI's spelling, which ajv and so most hosts honour.
    if (schema.nullable === true && linked.type !== undefined) linked.type = [linked.type, 'null'].flat();
    return linked;
  }

  #reference(from: JsonObject, keyword: string, scope: Scope): JsonObject {
    const reference = from[keyword] as string;
    const target = resolveReference(scope.root, reference, from)?.schema;
    if (target === undefined) {
      const { metaSchema } = META_SCHEMAS[dialectAt(reference) ?? scope.dialect]();
      return this.#define(metaSchema, scopeOf(metaSchema));
    }
    const anchor = reference.split('#')[1];
    const isDynamic = keyword === '$dynamicRef' && anchor !== undefined && own(target, '$dynamicAnchor') === anchor;
    const schema = (isDynamic ? scope.anchors.get(anchor) : undefined) ?? target;
    return this.#define(schema, entered(scope, schema));
  }

  #define(schema: Json, scope: Scope): JsonObject {
    if (!scope.indexes.has(schema)) scope.indexes.set(schema, this.targets.push({ schema, scope }) - 1);
    return { $ref: `#/$defs/${scope.indexes.get(schema)}` };
  }
}

function entered(scope: Scope, schema: Json): Scope {
  const added = dynamicAnchorsAround(scope.root, schema).filter(([name]) => !scope.anchors.has(name));
  return added.length === 0 ? scope : { ...scope, anchors: new Map([...scope.anchors, ...added]), indexes: new Map() };
}

function convertExclusiveBounds(linked: Record<string, Json>): void {
  for (const [flag, bound] of [
    ['exclusiveMinimum', linked.minimum],
    ['exclusiveMaximum', linked.maximum],
  ] as const) {
    if (linked[flag] === true && bound !== undefined) linked[flag] = bound;
    else delete linked[flag];
  }
}
