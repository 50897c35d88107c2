import type { Dialect } from './dialect.js';
import { type Arguments, type Callee, callOf, type Expression } from './expression.js';
import { type Level, orderOf } from './level.js';
import type { Span } from './source.js';

export type StringMeaning = 'Path' | 'URL' | 'SqlQuery' | 'secret' | 'Fingerprint';

/** A constraint on a value. The value is its first argument and is not among `args`. */
export interface Binding extends Arguments {
  readonly callee: Callee;
  readonly at: Span;
}

interface Annotated {
  /** Each sits on the type that it judges: on a list's element or the list, on a union's members, never on `null`. */
  readonly bindings?: readonly Binding[];
  /** The named types that were expanded into this one. */
  readonly names?: readonly string[];
  readonly label?: Level;
}

export type Type = Annotated &
  (
    | { readonly kind: 'string'; readonly meaning?: StringMeaning; readonly dialect?: Dialect }
    | { readonly kind: 'int' | 'number' | 'boolean' | 'null' }
    /** `json` and `any`; with `contract`, `json("name")`. */
    | { readonly kind: 'json'; readonly contract?: string }
    | { readonly kind: 'literal'; readonly value: string | number | boolean }
    | { readonly kind: 'list'; readonly element: Type }
    /** With no fields, any object. */
    | { readonly kind: 'object'; readonly fields: readonly Field[] }
    /** Flat: no member is a union. */
    | { readonly kind: 'union'; readonly members: readonly Type[] }
  );

/** A tool's parameter or an object's field. */
export interface Field {
  readonly name: string;
  readonly optional: boolean;
  readonly type: Type;
  readonly doc?: string;
  /** Its name. */
  readonly at: Span;
}

export const JSON_TYPE: Type = { kind: 'json' };

export function membersOf(type: Type): readonly Type[] {
  return type.kind === 'union' ? type.members : [type];
}

export function unionOf(types: readonly Type[]): Type {
  if (types.length === 1) return types[0]!;
  const members = types.some(({ kind }) => kind === 'union') ? types.flatMap(membersOf) : types;
  return members.length === 1 ? members[0]! : { kind: 'union', members };
}

export function isNullable(type: Type): boolean {
  return membersOf(type).some((member) => member.kind === 'null');
}

/** The type, and all that lists and unions hold in it. Objects are not entered. */
export function layersOf(type: Type): readonly Type[] {
  if (type.kind !== 'list' && type.kind !== 'union') return [type];
  const layers: Type[] = [type];
  // Loops here and below: these run for every parameter, and `flatMap` is many times slower.
  for (const layer of layers) {
    if (layer.kind === 'list') layers.push(layer.element);
    else if (layer.kind === 'union') for (const member of layer.members) layers.push(member);
  }
  return layers;
}

/** The dialect of the SQL that these types are or hold, if it is all in one. */
export function dialectOf(...types: readonly Type[]): Dialect | undefined {
  const dialects = new Set<Dialect | undefined>();
  const pending = [...types];
  for (const type of pending) {
    for (const layer of layersOf(type)) {
      if (layer.kind === 'string' && layer.meaning === 'SqlQuery') dialects.add(layer.dialect);
      if (layer.kind === 'object') for (const field of layer.fields) pending.push(field.type);
    }
  }
  return dialects.size === 1 ? [...dialects][0] : undefined;
}

/** The fields of the objects that a type is or holds, one level deep. */
export function fieldsOf(type: Type): readonly Field[] {
  if (type.kind === 'object') return type.fields;
  if (type.kind !== 'list' && type.kind !== 'union') return [];
  const fields: Field[] = [];
  for (const layer of layersOf(type)) if (layer.kind === 'object') for (const field of layer.fields) fields.push(field);
  return fields;
}

/** Fields at any depth, each with its dotted name. */
export function* fieldsWithin(fields: readonly Field[], prefix = ''): Generator<readonly [string, Field]> {
  for (const field of fields) {
    yield [prefix + field.name, field];
    const inner = fieldsOf(field.type);
    if (inner.length > 0) yield* fieldsWithin(inner, `${prefix}${field.name}.`);
  }
}

/** Every binding in a type, at any depth. */
export function bindingsWithin(type: Type): readonly Binding[] {
  if (type.kind !== 'list' && type.kind !== 'union' && type.kind !== 'object') return type.bindings ?? [];
  const bindings: Binding[] = [];
  for (const layer of layersOf(type)) {
    for (const binding of layer.bindings ?? []) bindings.push(binding);
    if (layer.kind !== 'object') continue;
    for (const field of layer.fields) for (const binding of bindingsWithin(field.type)) bindings.push(binding);
  }
  return bindings;
}

/** The label of each kind of value that a type admits. */
function labelsOf(type: Type): readonly (Level | undefined)[] {
  if (type.label) return [type.label];
  if (type.kind === 'list') return labelsOf(type.element);
  return type.kind === 'union' ? type.members.filter(({ kind }) => kind !== 'null').flatMap(labelsOf) : [undefined];
}

/** Undefined if one is missing, or they are not on one scale. */
function outermost(end: 'highest' | 'lowest', [first, ...rest]: readonly (Level | undefined)[]): Level | undefined {
  return rest.reduce((best, label) => {
    const order = best && label && orderOf(label, best);
    if (order === undefined) return undefined;
    return order > 0 === (end === 'highest') ? label : best;
  }, first);
}

/** A union is as sensitive as its most sensitive member. `inherited` stands in where there is no label. */
export function labelOf(type: Type, inherited?: Level): Level | undefined {
  return outermost(
    'highest',
    labelsOf(type).map((label) => label ?? inherited),
  );
}

/** A value flows with all its fields: a source is as high as its highest part, a destination as low as its lowest. */
export function labelInFlow({ type }: Field, end: 'source' | 'destination'): Level | undefined {
  const inner = [...fieldsWithin(fieldsOf(type))].flatMap(([, field]) => labelsOf(field.type).filter(Boolean));
  return outermost(end === 'source' ? 'highest' : 'lowest', [...labelsOf(type), ...inner]);
}

export function conditionOf({ callee, args, dialect }: Omit<Binding, 'at'>, value: Expression): Expression {
  return callOf(callee, [value, ...args], dialect);
}
