// Models zod's builders. zod-json.ts turns the result into JSON Schema.
import type { Span } from '../../../model/source.js';
import { apply } from '../evaluator/functions.js';
import type { Machine } from '../evaluator/machine.js';
import { commonMember } from '../builtins/members.js';
import { assign, contentsOf, get, keyOf, keysOf, type Property, propertiesOf } from '../evaluator/objects.js';
import { answer } from '../evaluator/operators.js';
import {
  type Call,
  type Contents,
  each,
  either,
  isNullish,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from '../evaluator/values.js';
import { checksOf, isStringFormat } from './zod-checks.js';
import { internalsOf } from './zod-internals.js';
import { acceptsUndefined } from './zod-json.js';

/** Undefined where no manifest tells. */
export type ZodVersion = 3 | 4 | undefined;

export type Def =
  | { readonly type: 'string' | 'number' | 'integer' | 'boolean' | 'null' | 'date'; readonly coerces?: boolean }
  | { readonly type: 'any' }
  | {
      readonly type: 'enum' | 'literal' | 'tuple' | 'union' | 'discriminatedUnion' | 'intersection';
      readonly members: Contents;
    }
  | { readonly type: 'object'; readonly shape: Value; readonly extra?: 'strict' | 'loose' | Value }
  | { readonly type: 'array' | 'optional' | 'nullable' | 'nonoptional' | 'lazy'; readonly inner: Value }
  /** `operand` is the key, the default, the function or the next schema. */
  | {
      readonly type: 'record' | 'default' | 'catch' | 'refine' | 'preprocess' | 'transform' | 'pipe';
      readonly inner: Value;
      readonly operand: Value;
    };

export interface Schema {
  readonly kind: 'schema';
  readonly version: ZodVersion;
  readonly def: Def;
  /** Keywords of JSON Schema that checks and descriptions have added. */
  readonly keywords: Readonly<Record<string, Value>>;
  /** It is valibot's, which the official SDKs cannot convert by themselves. */
  readonly needsAdapter?: boolean;
  readonly at: Span;
}

const UNSEEN = /^(trim|toLowerCase|toUpperCase|normalize|finite|brand|readonly|overwrite|clone)$/;

function make(version: ZodVersion, def: Def, at: Span, keywords: Schema['keywords'] = {}): Schema {
  return { kind: 'schema', version, def, keywords, at };
}

/** `path` follows `z.`: `string`, `coerce.number`, `iso.date`. */
export function zodBuilder(m: Machine, version: ZodVersion, path: string): Value | undefined {
  const define = definer(m, path.replace(/^coerce\./, ''), path.startsWith('coerce.'));
  const name = path.replace(/^iso\./, '');
  if (!define && !isStringFormat(name)) return undefined;
  return m.native((call) => {
    if (!define) return method(m, make(version, { type: 'string' }, call.at), name, call);
    const options = call.args.at(-1);
    const isOptions = options?.kind === 'object' && call.args.length > Number(/object|enum/i.test(path));
    const description = isOptions && version !== 4 ? get(m, options, 'description', call.at) : UNDEFINED;
    return make(version, define(call), call.at, isNullish(description) ? {} : { description });
  });
}

function definer(m: Machine, name: string, coerces: boolean): ((call: Call) => Def) | undefined {
  const first = ({ args, at }: Call): Value => args[0] ?? unknown(at);
  switch (name) {
    case 'string':
    case 'number':
    case 'boolean':
    case 'null':
    case 'date':
      return () => ({ type: name, coerces });
    case 'int':
      return () => ({ type: 'integer' });
    case 'any':
    case 'unknown':
      return () => ({ type: 'any' });
    case 'object':
    case 'strictObject':
    case 'looseObject': {
      const extra = name === 'object' ? undefined : name === 'strictObject' ? 'strict' : 'loose';
      return ({ args: [shape], at }) => ({ type: 'object', shape: shape ?? m.object(at), extra });
    }
    case 'array':
    case 'optional':
    case 'nullable':
    case 'lazy':
      return (call) => ({ type: name, inner: first(call) });
    case 'literal':
      return (call) => {
        const value = first(call);
        return value.kind === 'list'
          ? { type: 'enum', members: value.value }
          : { type: name, members: { items: [value] } };
      };
    case 'enum':
    case 'nativeEnum':
      return (call) => ({ type: 'enum', members: enumMembers(m, first(call), call.at) });
    case 'tuple':
    case 'union':
    case 'discriminatedUnion':
      return ({ args, at }) => ({
        type: name,
        members: contentsOf(m, args[Number(name === 'discriminatedUnion')] ?? UNDEFINED, at),
      });
    case 'intersection':
      return ({ args }) => ({ type: name, members: { items: args.slice(0, 2) } });
    case 'record':
      return (call) => {
        const second = call.args[1];
        return second && second.kind !== 'object'
          ? { type: name, inner: second, operand: first(call) }
          : { type: name, inner: first(call), operand: UNDEFINED };
      };
    case 'preprocess':
      return (call) => ({ type: name, inner: call.args[1] ?? unknown(call.at), operand: first(call) });
    default:
      return undefined;
  }
}

/** A numeric enum of TypeScript also maps its numbers back to names. */
export function enumMembers(m: Machine, source: Value, at: Span): Contents {
  if (source.kind !== 'object') return contentsOf(m, source, at);
  const { properties, rest } = propertiesOf(m, source);
  const numbers = new Set(
    properties.flatMap(({ value }) =>
      value.kind === 'primitive' && typeof value.value === 'number' ? String(value.value) : [],
    ),
  );
  const items = properties.filter(({ name }) => !numbers.has(name)).map(({ value }) => value);
  return { items, rest, loose: properties.find(({ doubt }) => doubt)?.doubt };
}

export function schemaMember(m: Machine, schema: Schema, name: string, at: Span): Value {
  const { def } = schema;
  // valibot calls it `entries`.
  if (name === 'shape' || name === 'entries')
    return def.type === 'object'
      ? def.shape
      : schema.version === 3 || def.type !== 'refine'
        ? UNDEFINED
        : get(m, def.inner, name, at);
  if (name === 'description') return schema.keywords.description ?? UNDEFINED;
  if (name === 'options' && 'members' in def) return m.list(at, def.members);
  if (name === 'element' && def.type === 'array') return def.inner;
  if ((name === 'enum' || name === 'Enum') && def.type === 'enum')
    return m.object(at, Object.fromEntries(def.members.items.map((item) => [keyOf(item), item])));
  if (name === '_def') return internalsOf(m, schema, at);
  if (name === 'isOptional') return m.native(() => answer(acceptsUndefined(m, schema), schema, at));
  if (name === 'then') return commonMember(m, schema, name)!;
  if (/^(_|~|def$|type$)/.test(name)) return unknown(at, "reads zod's internals");
  return m.native((call) => method(m, schema, name, call));
}

function method(m: Machine, schema: Schema, name: string, call: Call): Value {
  const { version, def, keywords } = schema;
  const { args, at } = call;
  const [operand = UNDEFINED] = args;
  const adding = (more: Schema['keywords']): Schema => make(version, def, at, { ...keywords, ...more });
  // zod 3 hands a description on to whatever wraps the schema.
  const inherited: Schema['keywords'] =
    version === 3 && keywords.description ? { description: keywords.description } : {};
  const wrapped = (outer: Def): Schema => make(version, outer, at, inherited);
  switch (name) {
    case 'describe':
      return adding({ description: operand });
    case 'meta': {
      const { properties, rest } = propertiesOf(m, operand);
      return (
        rest ??
        adding(
          Object.fromEntries(
            properties.filter((entry) => entry.name !== 'id').map((entry) => [entry.name, entry.value]),
          ),
        )
      );
    }
    case 'optional':
    case 'nullable':
    case 'nonoptional':
      return wrapped({ type: name, inner: schema });
    case 'array':
      return make(version, { type: name, inner: schema }, at);
    case 'nullish':
      return wrapped({ type: 'optional', inner: wrapped({ type: 'nullable', inner: schema }) });
    case 'default':
    case 'prefault':
    case 'catch':
      return wrapped({ type: name === 'catch' ? name : 'default', inner: schema, operand });
    case 'refine':
    case 'superRefine':
      return version === 4
        ? schema
        : wrapped({ type: 'refine', inner: schema, operand: name === 'refine' ? operand : unknown(at) });
    case 'transform':
    case 'pipe':
      return wrapped({ type: name, inner: schema, operand });
    case 'or':
    case 'and':
      return wrapped({ type: name === 'or' ? 'union' : 'intersection', members: { items: [schema, operand] } });
    case 'unwrap':
    case 'innerType':
    case 'removeDefault':
      return 'inner' in def ? def.inner : unknown(at);
    case 'toJSONSchema':
      return apply(m, get(m, m.host.load('zod/v4', at), name, at), [schema, ...args], at);
    default:
  }
  if (UNSEEN.test(name)) return schema;
  const notModelled = unknown(at, /parse/i.test(name) ? undefined : 'uses a part of zod that is not modelled');
  if (def.type === 'object') {
    const reshaped = objectMethod(m, schema, def, name, call);
    return reshaped
      ? make(version, reshaped, at, /^(merge|pick|omit|partial|required)$/.test(name) ? {} : inherited)
      : notModelled;
  }
  if (name === 'int' && def.type === 'number') return { ...schema, def: { ...def, type: 'integer' }, at };
  if (def.type === 'enum' && (name === 'extract' || name === 'exclude') && operand.kind === 'list') {
    const named = new Set(operand.value.items.map(keyOf));
    const items = def.members.items.filter((item) => named.has(keyOf(item)) === (name === 'extract'));
    return wrapped({
      type: 'enum',
      members: { ...def.members, items, loose: def.members.loose ?? operand.value.loose ?? operand.value.rest },
    });
  }
  // Only zod 4 has checks after `refine`.
  if (def.type === 'refine')
    return each(def.inner, (inner) =>
      inner.kind === 'schema'
        ? method(m, { ...inner, keywords: { ...inner.keywords, ...keywords } }, name, call)
        : inner,
    );
  const checks = checksOf(def, name, operand, at);
  return checks ? adding(checks) : notModelled;
}

function objectMethod(
  m: Machine,
  { version }: Schema,
  def: Def & { type: 'object' },
  name: string,
  { args, at }: Call,
): Def | undefined {
  const [operand] = args;
  const { properties, rest } = propertiesOf(m, def.shape);
  const mask = operand && propertiesOf(m, operand);
  const isMasked = (property: Property): boolean => mask?.properties.some((key) => key.name === property.name) ?? true;
  const doubtIn = (property: Property): Unknown | undefined =>
    mask?.properties.find((key) => key.name === property.name)?.doubt;
  const reshaped = (kept: readonly Property[], added?: Value): Def => {
    const shape = m.object(at);
    assign(m, shape, { properties: kept, rest: rest ?? (added ? undefined : mask?.rest) });
    if (added) assign(m, shape, propertiesOf(m, added));
    return { ...def, shape };
  };
  switch (name) {
    case 'strict':
    case 'strip':
      return { ...def, extra: name === 'strict' ? name : undefined };
    case 'passthrough':
    case 'loose':
      return { ...def, extra: 'loose' };
    case 'catchall':
      return { ...def, extra: operand };
    case 'extend':
    case 'safeExtend':
      return reshaped(properties, operand);
    case 'merge': {
      const merged = reshaped(properties, get(m, operand ?? UNDEFINED, 'shape', at));
      return operand?.kind === 'schema' && operand.def.type === 'object'
        ? ({ ...operand.def, ...merged, extra: operand.def.extra } as Def)
        : merged;
    }
    case 'pick':
    case 'omit':
      return reshaped(
        properties
          .filter((property) => doubtIn(property) ?? isMasked(property) === (name === 'pick'))
          .map((property) => ({ ...property, doubt: property.doubt ?? doubtIn(property) })),
      );
    case 'partial':
    case 'required': {
      const type = name === 'partial' ? 'optional' : 'nonoptional';
      return reshaped(
        properties.map((property) => {
          if (!isMasked(property)) return property;
          const wrapped = make(version, { type, inner: property.value }, property.value.at);
          const doubt = doubtIn(property);
          return { ...property, value: doubt ? either([wrapped, property.value], doubt) : wrapped };
        }),
      );
    }
    case 'keyof':
      return { type: 'enum', members: keysOf(m, def.shape) };
    default:
      return undefined;
  }
}
