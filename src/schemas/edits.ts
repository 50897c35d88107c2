// How the documents that a schema accepts changed, keyword by keyword.
import { isList, isObject, type Json, type JsonObject, type JsonPath, own, canonicalJson } from '../model/json.js';
import { code, codeList } from '../model/wording.js';
import { KEYWORDS } from './plain.js';
import { type Located, resolveReference } from './references.js';
import { subschemasOf } from './subschemas.js';
import { schemaMeaning } from './texts.js';

export interface SchemaEdit {
  /** The new schema `refuses` something that the old one accepted, or `accepts` something that it refused. */
  readonly effect: 'refuses' | 'accepts' | 'unknown';
  /** Into the new schema. */
  readonly path: JsonPath;
  readonly what: string;
}

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems', 'maxProperties'];
/** Adding one of these can only refuse more, and removing one can only accept more. */
const CONDITIONS = [
  'pattern',
  'format',
  'multipleOf',
  'uniqueItems',
  'propertyNames',
  'not',
  'allOf',
  'anyOf',
  'oneOf',
  'then',
  'else',
  'contains',
  'dependencies',
  'dependentRequired',
  'dependentSchemas',
  'additionalItems',
  '$ref',
  'unevaluatedItems',
  'unevaluatedProperties',
  '$dynamicRef',
  '$recursiveRef',
];
/** These change what other keywords mean. */
const ENTANGLED = ['if', 'prefixItems', 'patternProperties', 'minContains', 'maxContains', '$schema'];
/** What `unevaluatedProperties` and `unevaluatedItems` judge is what these leave. */
const IN_PLACE = ['allOf', 'anyOf', 'oneOf', 'if', 'then', 'else', 'dependentSchemas', '$ref', '$dynamicRef'];
const EVALUATING = [...IN_PLACE, 'additionalProperties', 'items', 'contains'];
const ALL_TYPES = ['string', 'number', 'boolean', 'null', 'array', 'object'];
const MOST_STEPS = 50_000;
const DEEPEST = 200;

/** `name` is what the wording calls the value, if it is no whole document. */
export function schemaEdits(old: Json, now: Json, name = ''): SchemaEdit[] {
  if (schemaMeaning(old) === schemaMeaning(now)) return [];
  return new Comparer(old, now).edits(old, { schema: now, path: [] }, name);
}

export function summaryOf(edits: readonly Pick<SchemaEdit, 'what'>[]): string {
  const shown = edits.slice(0, 3).map(({ what }) => what);
  return [...shown, ...(edits.length > 3 ? [`and ${edits.length - 3} more`] : [])].join('; ');
}

function typesOf({ type }: JsonObject): string[] {
  return type === undefined ? ALL_TYPES : (isList(type) ? type : [type]).filter((name) => typeof name === 'string');
}

/** A type that comes or goes is the change, and its keywords are no further ones. */
function ofSharedTypes(old: JsonObject, now: JsonObject): [JsonObject, JsonObject] {
  const isShared = (type: string): boolean =>
    [old, now].every((schema) => typesOf(schema).some((name) => KEYWORDS[name] === KEYWORDS[type]));
  const idle = new Set([
    ...Object.keys(KEYWORDS).flatMap((type) => (isShared(type) ? [] : KEYWORDS[type]!)),
    ...(isShared('array') ? [] : ['items']),
    ...(isShared('object') ? [] : ['properties', 'required', 'additionalProperties']),
  ]);
  const kept = (schema: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(schema).filter(([keyword]) => !idle.has(keyword)));
  return [kept(old), kept(now)];
}

function listedValues(schema: JsonObject): string[] | undefined {
  const listed = isList(schema.enum) ? schema.enum.map(canonicalJson) : undefined;
  if (schema.const === undefined) return listed;
  return [canonicalJson(schema.const)].filter((value) => listed?.includes(value) ?? true);
}

function requiredOf({ required }: JsonObject): string[] {
  return isList(required) ? required.filter((name) => typeof name === 'string') : [];
}

function judgesUnlistedElsewhere(schema: JsonObject): boolean {
  if (schema.patternProperties !== undefined) return true;
  return schema.unevaluatedProperties !== undefined && IN_PLACE.some((keyword) => schema[keyword] !== undefined);
}

function missingFrom(these: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others);
  return these.filter((item) => !known.has(item));
}

/** The schema with what a `$ref` brings, where the two share no keyword that judges. */
function resolved(root: Json, { schema, path }: Located, steps = 0): Located {
  if (!isObject(schema) || typeof schema.$ref !== 'string' || steps > 8) return { schema, path };
  const { $ref, description: _description, title: _title, ...rest } = schema;
  const target = resolveReference(root, $ref, schema);
  if (!target) return { schema, path };
  const inner = resolved(root, target, steps + 1);
  if (Object.keys(rest).length === 0) return inner;
  const judges = (key: string): boolean => /^(properties|additionalProperties|items)$/.test(key);
  if (!isObject(inner.schema) || Object.keys(rest).some((key) => judges(key) || own(inner.schema, key) !== undefined))
    return { schema, path };
  return { schema: { ...inner.schema, ...rest }, path: inner.path };
}

class Comparer {
  /** The pairs being compared further up, since schemas can be recursive. */
  readonly #open: (readonly [Json, Json])[] = [];
  #steps = 0;

  constructor(
    private readonly oldRoot: Json,
    private readonly newRoot: Json,
  ) {}

  /** `name` is the dotted name of the part of a document that the schemas judge. */
  edits(oldSchema: Json, located: Located, name: string): SchemaEdit[] {
    if (this.#open.some(([a, b]) => a === oldSchema && b === located.schema)) return [];
    const { schema: old } = resolved(this.oldRoot, { schema: oldSchema, path: [] });
    const { schema: now, path } = resolved(this.newRoot, located);
    const title = name === '' ? 'the document' : code(name);
    if (++this.#steps > MOST_STEPS || this.#open.length > DEEPEST)
      return [{ effect: 'unknown', path, what: `${title} is too large to compare` }];
    if (old === false || now === false) {
      if (old === now) return [];
      const [effect, what] = now === false ? (['refuses', 'no longer'] as const) : (['accepts', 'now'] as const);
      return [{ effect, path, what: `${title} is ${what} allowed` }];
    }
    if (!isObject(old) && !isObject(now)) return [];
    this.#open.push([oldSchema, located.schema]);
    const [a, b] = ofSharedTypes(isObject(old) ? old : {}, isObject(now) ? now : {});
    const edits = [
      ...valueEdits(a, b, path, title),
      ...this.#inner(a, b, path, name),
      ...this.#others(a, b, path, name),
    ];
    this.#open.pop();
    return edits;
  }

  *#inner(old: JsonObject, now: JsonObject, path: JsonPath, name: string): Generator<SchemaEdit> {
    const nameOf = (key: string): string => (name === '' ? key : `${name}.${key}`);
    for (const key of missingFrom(requiredOf(now), requiredOf(old)))
      yield { effect: 'refuses', path: [...path, 'required'], what: `${code(nameOf(key))} is newly required` };
    for (const key of missingFrom(requiredOf(old), requiredOf(now)))
      yield { effect: 'accepts', path: [...path, 'required'], what: `${code(nameOf(key))} may be left out` };

    const othersOf = (schema: JsonObject): Json => schema.additionalProperties ?? schema.unevaluatedProperties ?? true;
    const keysOf = ({ properties }: JsonObject): string[] => (isObject(properties) ? Object.keys(properties) : []);
    for (const key of new Set([...keysOf(now), ...keysOf(old)])) {
      const [before, after] = [own(old.properties, key), own(now.properties, key)];
      const located = { schema: after ?? othersOf(now), path: [...path, 'properties', key] };
      const edits = this.edits(before ?? othersOf(old), located, nameOf(key));
      if (before !== undefined && after !== undefined) yield* edits;
      else if ([old, now].some(judgesUnlistedElsewhere))
        yield { effect: 'unknown', path: located.path, what: `${code(nameOf(key))} is listed on one side only` };
      else {
        const what = `${code(nameOf(key))} is ${after === undefined ? 'no longer' : 'now'} a listed field`;
        for (const effect of new Set(edits.map((edit) => edit.effect))) yield { effect, path: located.path, what };
      }
    }
    const others = { schema: now.additionalProperties ?? true, path: [...path, 'additionalProperties'] };
    yield* this.edits(old.additionalProperties ?? true, others, nameOf('*'));
    if (isList(old.items) || isList(now.items)) yield* this.#opaque(old, now, path, name, 'items');
    else yield* this.edits(old.items ?? true, { schema: now.items ?? true, path: [...path, 'items'] }, `${name}[]`);
  }

  *#others(old: JsonObject, now: JsonObject, path: JsonPath, name: string): Generator<SchemaEdit> {
    const title = name === '' ? 'the document' : code(name);
    const has = (schema: JsonObject, keyword: string): boolean =>
      schema[keyword] !== undefined && !(keyword === 'uniqueItems' && schema[keyword] === false);
    for (const keyword of CONDITIONS) {
      const [had, hasNow] = [has(old, keyword), has(now, keyword)];
      if (had !== hasNow) {
        const what = `${title} ${hasNow ? 'gained' : 'lost'} \`${keyword}\``;
        // Branches often restate what other keywords said before.
        const effect =
          /Of$|ref$/i.test(keyword) && keyword !== 'multipleOf' ? 'unknown' : hasNow ? 'refuses' : 'accepts';
        yield { effect, path: [...path, keyword], what };
      } else if (had && (keyword === 'anyOf' || keyword === 'allOf')) {
        yield* this.#branches(old, now, path, name, keyword);
      } else if (had) {
        yield* this.#opaque(old, now, path, name, keyword);
      }
    }
    const hasUnevaluated = [old, now].some(
      (schema) => has(schema, 'unevaluatedProperties') || has(schema, 'unevaluatedItems'),
    );
    for (const keyword of new Set([...ENTANGLED, ...(hasUnevaluated ? EVALUATING : [])]))
      yield* this.#opaque(old, now, path, name, keyword);
  }

  *#branches(old: JsonObject, now: JsonObject, path: JsonPath, name: string, keyword: string): Generator<SchemaEdit> {
    const branchesOf = (schema: JsonObject): Located[] => {
      const branches = schema[keyword];
      return (isList(branches) ? branches : []).map((branch, index) => ({
        schema: branch,
        path: [...path, keyword, index],
      }));
    };
    const [gone, added] = [branchesOf(old), [] as Located[]];
    for (const branch of branchesOf(now)) {
      const index = gone.findIndex(({ schema }) => this.edits(schema, branch, name).length === 0);
      if (index < 0) added.push(branch);
      else gone.splice(index, 1);
    }
    if (gone.length === added.length) {
      for (const [index, branch] of added.entries()) yield* this.edits(gone[index]!.schema, branch, name);
      return;
    }
    const what = `the branches of \`${keyword}\` changed for ${name === '' ? 'the document' : code(name)}`;
    const isMixed = gone.length > 0 && added.length > 0;
    const effect = isMixed ? 'unknown' : added.length > 0 === (keyword === 'anyOf') ? 'accepts' : 'refuses';
    yield { effect, path: [...path, keyword], what };
  }

  /** Any change counts, also in what the keyword may refer to. */
  *#opaque(old: JsonObject, now: JsonObject, path: JsonPath, name: string, keyword: string): Generator<SchemaEdit> {
    const meaningOf = (schema: JsonObject, root: Json): string => {
      const meaning = schemaMeaning({ [keyword]: schema[keyword] ?? null });
      return /"\$(dynamicRef|recursiveRef|ref)":/.test(meaning)
        ? meaning + this.#referred(schema[keyword]!, keyword, root)
        : meaning;
    };
    if (meaningOf(old, this.oldRoot) === meaningOf(now, this.newRoot)) return;
    const what = `\`${keyword}\` changed for ${name === '' ? 'the document' : code(name)}`;
    yield { effect: 'unknown', path: [...path, keyword], what };
  }

  /** The meaning of all that a keyword's references reach. */
  #referred(value: Json, keyword: string, root: Json): string {
    const reached = new Set<Json>([{ [keyword]: value }]);
    for (const schema of reached) {
      for (const { schema: inner } of subschemasOf(schema)) {
        const reference = inner.$ref ?? inner.$dynamicRef ?? inner.$recursiveRef;
        if (typeof reference !== 'string') continue;
        reached.add((inner.$ref === reference && resolveReference(root, reference, inner)?.schema) || root);
      }
    }
    return [...reached].map(schemaMeaning).join();
  }
}

function* valueEdits(old: JsonObject, now: JsonObject, path: JsonPath, title: string): Generator<SchemaEdit> {
  const beyond = (schema: JsonObject, other: JsonObject): string[] =>
    missingFrom(typesOf(schema), [...typesOf(other), ...(typesOf(other).includes('number') ? ['integer'] : [])]);
  const [before, after] = [listedValues(old), listedValues(now)];
  for (const [effect, words, types, values, others] of [
    ['refuses', 'may no longer be', beyond(old, now), before, after],
    ['accepts', 'may now be', beyond(now, old), after, before],
  ] as const) {
    const extra = values && others ? missingFrom(values, others) : [];
    if (extra.length > 0)
      yield { effect, path: [...path, 'enum'], what: `${title} ${words} ${codeList(extra, 'or', 4)}` };
    else if (!values && others) yield { effect, path: [...path, 'enum'], what: `${title} ${words} any value` };
    else if (types.length > 0)
      yield { effect, path: [...path, 'type'], what: `${title} ${words} of type ${codeList(types, 'or')}` };
  }
  for (const keyword of [...LOWER_BOUNDS, ...UPPER_BOUNDS]) {
    const isLower = LOWER_BOUNDS.includes(keyword);
    const open = isLower ? (/^min[A-Z]/.test(keyword) ? 0 : -Infinity) : Infinity;
    const [was, is] = [old[keyword], now[keyword]].map((bound) => (typeof bound === 'number' ? bound : open));
    if (was === is) continue;
    const what = `the \`${keyword}\` of ${title} is ${is === open ? 'gone' : `now ${is}`}${was === open ? '' : ` (it was ${was})`}`;
    yield { effect: is! > was! === isLower ? 'refuses' : 'accepts', path: [...path, keyword], what };
  }
}
