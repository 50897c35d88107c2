// How the values that a served schema admits have changed, for one field or for the root.
import { judgeValue, VALUE } from '../../constraints/values.js';
import { memoised } from '../../model/collections.js';
import { gapOver, gapTouching, roleOf, type ToolDefinition } from '../../model/definition.js';
import { isObject, type Json, type JsonPath, own } from '../../model/json.js';
import type { Type } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { admitsNothing, implies, includes, type Proof } from '../../prover/index.js';
import { admittedBy } from '../../schemas/admitted.js';
import { type SchemaEdit, schemaEdits, summaryOf } from '../../schemas/edits.js';
import { servedFieldsWithin } from '../../schemas/fields.js';
import { plainSchemaOf } from '../../schemas/plain.js';
import { detailedShapeOf, type ServedField, type Shape } from '../../schemas/shape.js';
import { validate } from '../../schemas/validate.js';
import type { Direction } from './shift.js';

export type SchemaKey = 'inputSchema' | 'outputSchema';

/** A field of a tool's schema, or its root. */
export interface Part {
  readonly definition: ToolDefinition;
  readonly key: SchemaKey;
  readonly shape: Shape;
  readonly optional: boolean;
}

export interface ValueChange {
  readonly direction: Direction;
  readonly brief: string;
  /** Whether every value that is newly admitted is outside that type; for a narrowing, every one that is lost. */
  isRefusedBy(type: Type): boolean;
}

function partsIn(key: SchemaKey): (definition: ToolDefinition) => ReadonlyMap<string, Part> {
  return memoised((definition: ToolDefinition) => {
    const root = detailedShapeOf(own(definition.json, key) ?? {});
    const fields: (readonly [string, Shape & Pick<ServedField, 'optional'>])[] = [
      ['', { ...root, optional: false }],
      ...servedFieldsWithin(root),
    ];
    return new Map(fields.map(([name, shape]) => [name, { definition, key, shape, optional: shape.optional }]));
  });
}

/** By dotted name. The root's is empty. */
export const inputPartsOf = partsIn('inputSchema');
export const outputPartsOf = partsIn('outputSchema');

export function pathOf({ key, shape }: Part): JsonPath {
  return [key, ...shape.path];
}

export function isPresenceKnown(part: Part): boolean {
  const path = pathOf(part);
  return !gapOver(part.definition, path) && !gapOver(part.definition, [...path.slice(0, -2), 'required']);
}

/** Some of its fields may be missing, since they could not be read. */
export function hidesFields(part: Part): boolean {
  const start = pathOf(part);
  const gaps = part.definition.gaps.filter(
    ({ path }) => path.at(-1) === 'properties' && path.length <= start.length + 2,
  );
  return unreadKeywords(part) === undefined || gapTouching({ gaps }, start) !== undefined;
}

/** Its own keywords that could not be read. Undefined if not even its type could. */
export function unreadKeywords(part: Part): Set<string> | undefined {
  const start = pathOf(part);
  if (gapOver(part.definition, start)) return undefined;
  const inner = part.definition.gaps.filter(
    ({ path }) => start.every((step, index) => step === path[index]) && !path.includes('properties', start.length),
  );
  if (inner.some(({ path }) => path.at(-1) !== 'required' && ['schema', 'structure'].includes(roleOf(path))))
    return undefined;
  return new Set(
    inner.map(({ path }) => String(path.findLast((step) => typeof step === 'string')).replace('const', 'enum')),
  );
}

/** Values that formats and the like tend to refuse. */
const ODD_VALUES: readonly Json[] = ['?', '', 0.5, 1, 7, ['a', 'a'], [1, 1], []];

/** `name` is what the wording calls it. Undefined where nothing has changed, or nothing can be told. */
export function valueChange(
  old: Part,
  now: Part,
  name: string,
  ignored: readonly string[] = [],
): ValueChange | undefined {
  const [wasUnread, isUnread] = [unreadKeywords(old), unreadKeywords(now)];
  if (!wasUnread || !isUnread) return undefined;
  const editsWithout = (keywords: ReadonlySet<string>): [Json, Json, SchemaEdit[]] => {
    const [before, after] = [old, now].map((part) => plainSchemaOf(part.shape, new Set([...keywords, ...ignored])));
    return [before!, after!, schemaEdits(withDefinitions(before!, old), withDefinitions(after!, now), name)];
  };
  const [before, after, edits] = editsWithout(new Set([...wasUnread, ...isUnread]));
  const hidden = [...isUnread].filter(
    (keyword) => !wasUnread.has(keyword) && JSON.stringify(plainSchemaOf(old.shape)).includes(`"${keyword}":`),
  );
  const change = edits.length > 0 ? changeBetween(old, now, before, after, edits) : undefined;
  if (!hidden[0] || change?.direction.kind === 'widened') return change;
  const direction = { kind: 'unproven', reason: 'the source no longer shows its value' } as const;
  return {
    direction,
    brief: `the ${code(hidden[0])} of ${code(name)} is unknown`,
    isRefusedBy: () => false,
  };
}

/** Keywords that are compared as they stand may refer to these. */
function withDefinitions(plain: Json, { definition, key }: Part): Json {
  const root = own(definition.json, key);
  if (!isObject(plain) || !JSON.stringify(plain).includes('"$ref"')) return plain;
  return { ...plain, $defs: own(root, '$defs') ?? {}, definitions: own(root, 'definitions') ?? {} };
}

function changeBetween(
  old: Part,
  now: Part,
  before: Json,
  after: Json,
  edits: readonly SchemaEdit[],
): ValueChange | undefined {
  const at = now.definition.locate(pathOf(now));
  const [was, is] = [admittedBy(before, at), admittedBy(after, at)];
  const dropped = new Set<unknown>([...was.dropped, ...is.dropped]);
  const beyondTypes = edits.filter(({ path }) =>
    path.some(
      (step, index) =>
        dropped.has(step) || (dropped.size > 0 && index === path.length - 1 && /^(any|all)Of$/.test(String(step))),
    ),
  );
  const noMore = includes(was.type, is.type);
  // Where the prover gives up, the keywords still tell.
  const telling = noMore.kind === 'unproven' ? edits : beyondTypes;
  const has = (effect: SchemaEdit['effect']): boolean => telling.some((edit) => edit.effect === effect);

  const mayBeWider = noMore.kind === 'refuted' || has('accepts') || has('unknown');
  const witness = mayBeWider
    ? candidatesOf(noMore, is.type).find((value) => admits(now, value) && refuses(old, value))
    : undefined;
  let direction: Direction = { kind: 'narrowed' };
  if (witness !== undefined || noMore.kind === 'refuted' || has('accepts')) direction = { kind: 'widened', witness };
  else if (mayBeWider) direction = { kind: 'unproven', reason: 'no value was found to show it, and no proof' };
  else if (!has('refuses') && includes(is.type, was.type).kind === 'proved') return undefined;

  const isNarrower = direction.kind === 'narrowed';
  const [wide, narrow] = isNarrower ? [was, is] : [is, was];
  const shown = isNarrower ? edits : edits.filter(({ effect }) => effect !== 'refuses');
  return {
    direction,
    brief: summaryOf(shown.length > 0 ? shown : edits),
    isRefusedBy: (type) =>
      beyondTypes.every(({ effect }) => effect === (isNarrower ? 'accepts' : 'refuses')) &&
      implies(
        new Map([['value', type]]),
        { kind: 'conforms', target: VALUE, type: wide.type },
        { kind: 'conforms', target: VALUE, type: narrow.type },
      ).kind === 'proved',
  };
}

function candidatesOf(noMore: Proof, type: Type): Json[] {
  const proved = [noMore, admitsNothing(type)].flatMap((proof) => (proof.kind === 'refuted' ? [proof.witness] : []));
  return [...proved, ...ODD_VALUES.filter((value) => judgeValue(type, value, {}).kind === 'holds')].filter(
    (value) => value !== undefined,
  );
}

function faultsOf({ definition, key, shape }: Part, value: Json): ReturnType<typeof validate> {
  return validate(shape.schema, value, own(definition.json, key) ?? {});
}

function admits(part: Part, value: Json): boolean {
  return faultsOf(part, value).length === 0;
}

/** By the value itself: a field that has come or gone is another change. */
function refuses(part: Part, value: Json): boolean {
  return faultsOf(part, value).some(({ keyword }) => keyword !== 'undecided' && keyword !== 'required');
}
