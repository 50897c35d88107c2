import { blameFor, each, either, present } from '../../../machine/choices.js';
import { exactly, itemsOf, many } from '../../../machine/lists.js';
import type { Machine } from '../../../machine/machine.js';
import { get } from '../../../machine/members.js';
import { assign, keyOf, keysOf, type Property, propertiesOf } from '../../../machine/objects.js';
import { type Call, UNDEFINED, type Unknown, unknown, type Value } from '../../../machine/values.js';
import { checksOf } from './checks.js';
import { toJsonSchema } from './json.js';
import { acceptsUndefined } from './optional.js';
import { parsedBy } from './parse.js';
import { answerOf, type Def, Schema } from './schema.js';
import { onPaper } from './on-paper.js';

const UNSEEN = /^(trim|toLowerCase|toUpperCase|normalize|finite|brand|readonly|overwrite|clone|register)$/;

export function methodOf(m: Machine, schema: Schema, name: string, call: Call): Value {
  const { version, def, keywords } = schema;
  const { args, at } = call;
  const [operand = UNDEFINED] = args;
  // zod 3 hands a description on to whatever wraps the schema.
  const wrapped = (outer: Def): Schema =>
    new Schema(version, outer, at, version === 3 && keywords.description ? { description: keywords.description } : {});
  switch (name) {
    case 'describe':
      return schema.adding({ description: operand }, at);
    case 'meta': {
      const { properties, rest } = propertiesOf(m, operand);
      for (const it of properties)
        if (/^(min|max|exclusive|(pattern|enum|const|type)$)/.test(it.name)) onPaper.add(it.value);
      return (
        rest ??
        schema.adding(
          Object.fromEntries(properties.filter((it) => it.name !== 'id').map((it) => [it.name, it.value])),
          at,
        )
      );
    }
    case 'optional':
    case 'nullable':
    case 'nonoptional':
      return wrapped({ type: name, inner: schema });
    case 'array':
      return new Schema(version, { type: name, inner: schema }, at);
    case 'nullish':
      return wrapped({ type: 'optional', inner: wrapped({ type: 'nullable', inner: schema }) });
    case 'refine':
    case 'superRefine':
    case 'check': {
      const test = name === 'refine' ? operand : unknown(at);
      return version === 4
        ? schema.with({ refinements: [...schema.refinements, test] })
        : wrapped({ type: 'refine', inner: schema, operand: test });
    }
    case 'default':
    case 'prefault':
    case 'catch':
    case 'transform':
    case 'pipe':
      return wrapped({ type: name, inner: schema, operand });
    case 'or':
    case 'and':
      return wrapped({ type: name === 'or' ? 'union' : 'intersection', members: [schema, operand] });
    case 'unwrap':
    case 'innerType':
    case 'removeDefault':
      return 'inner' in def ? def.inner : unknown(at);
    case 'isOptional':
      return answerOf(acceptsUndefined(m, schema, 3, 'input'), schema, at);
    case 'toJSONSchema':
      return toJsonSchema(m, schema, operand, at);
    default:
      return UNSEEN.test(name) ? schema : (parsedBy(m, schema, name, call) ?? narrower(m, schema, name, call, wrapped));
  }
}

function narrower(m: Machine, schema: Schema, name: string, call: Call, wrapped: (def: Def) => Schema): Value {
  const { version, def, keywords } = schema;
  const {
    at,
    args: [operand = UNDEFINED],
  } = call;
  const notModelled = unknown(at, 'uses a part of zod that is not modelled');
  if (def.type === 'object') {
    const reshaped = objectMethod(m, schema, def, name, call);
    if (!reshaped) return notModelled;
    return /^(merge|pick|omit|partial|required)$/.test(name) ? new Schema(version, reshaped, at) : wrapped(reshaped);
  }
  if (name === 'int' && def.type === 'number') return schema.with({ def: { ...def, type: 'integer' }, at });
  if (name === 'rest' && def.type === 'tuple') return wrapped({ ...def, rest: operand });
  if (def.type === 'enum' && (name === 'extract' || name === 'exclude')) {
    const named = exactly(itemsOf(m, operand, at))?.map(keyOf);
    if (!named || named.includes(undefined)) return wrapped({ type: 'enum', members: [many(blameFor(operand))] });
    return wrapped({
      type: 'enum',
      members: def.members.filter(
        (item) => item.kind === 'many' || named.includes(keyOf(present(item))) === (name === 'extract'),
      ),
    });
  }
  // Only zod 4 has checks after `refine`.
  if (def.type === 'refine')
    return each(def.inner, (inner) =>
      inner instanceof Schema ? methodOf(m, inner.adding(keywords), name, call) : inner,
    );
  const checks = checksOf(m, schema, name, operand, at);
  return checks ? schema.adding(checks, at) : notModelled;
}

function objectMethod(
  m: Machine,
  { version }: Schema,
  def: Def & { type: 'object' },
  name: string,
  { args: [operand], at }: Call,
): Def | undefined {
  const { properties, rest } = propertiesOf(m, def.shape);
  const mask = operand && propertiesOf(m, operand);
  const masking = (property: Property): Property | undefined =>
    mask?.properties.find((key) => key.name === property.name && !(key.value.kind === 'primitive' && !key.value.value));
  const isMasked = (property: Property): boolean => !mask || masking(property) !== undefined;
  const doubtIn = (property: Property): Unknown | undefined => {
    const key = masking(property);
    // A mask of unknown keys may name any property.
    return key
      ? (key.doubt ?? (key.value.kind === 'primitive' ? undefined : blameFor(key.value)))
      : mask?.rest && blameFor(mask.rest);
  };
  const reshaped = (kept: readonly Property[], added?: Value): Def => {
    const shape = m.object(at);
    assign(m, shape, { properties: kept, rest });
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
      return operand instanceof Schema && operand.def.type === 'object'
        ? ({ ...merged, extra: operand.def.extra } as Def)
        : merged;
    }
    case 'pick':
    case 'omit':
      return reshaped(
        properties
          .filter((it) => doubtIn(it) ?? isMasked(it) === (name === 'pick'))
          .map((it) => ({ ...it, doubt: it.doubt ?? doubtIn(it) })),
      );
    case 'partial':
    case 'required':
      return reshaped(
        properties.map((property) => {
          const doubt = doubtIn(property);
          if (!doubt && !isMasked(property)) return property;
          const wrapped = new Schema(
            version,
            { type: name === 'partial' ? 'optional' : 'nonoptional', inner: property.value },
            property.value.at,
          );
          return { ...property, value: doubt ? either([wrapped, property.value], doubt) : wrapped };
        }),
      );
    case 'keyof':
      return { type: 'enum', members: keysOf(m, def.shape) };
    default:
      return undefined;
  }
}
