import type { Span } from '../../../../model/source.js';
import { either, present } from '../../../machine/choices.js';
import { itemsOf, many } from '../../../machine/lists.js';
import type { Machine } from '../../../machine/machine.js';
import { get } from '../../../machine/members.js';
import { propertiesOf } from '../../../machine/objects.js';
import {
  ABSENT,
  type Call,
  isNullish,
  type Item,
  numberOf,
  primitive,
  UNDEFINED,
  unknown,
  type Value,
} from '../../../machine/values.js';
import { isStringFormat } from './checks.js';
import { methodOf } from './methods.js';
import { type Def, Schema, type ZodVersion } from './schema.js';

/** `path` follows `z.`: `string`, `coerce.number`, `iso.date`. */
export function buildSchema(m: Machine, version: ZodVersion, path: string, call: Call): Value | undefined {
  const { args, at } = call;
  m.progress();
  // zod 4 has no JSON Schema for a test of the project's own.
  if (version === 3 && /^(custom|instanceof)$/.test(path)) {
    const anything = new Schema(version, { type: 'any' }, at);
    const operand =
      path === 'custom'
        ? args[0]
        : m.native((_, given) => (isNullish(given.args[0]) ? primitive(false, at) : unknown(at)));
    return isNullish(operand)
      ? anything
      : new Schema(version, { type: 'refine', inner: anything, operand: operand! }, at);
  }
  if (path === 'never')
    return new Schema(version, { type: 'nonoptional', inner: new Schema(version, { type: 'any' }, at) }, at, {
      not: m.object(at),
    });
  const def = defOf(m, path.replace(/^coerce\./, ''), path.startsWith('coerce.'), call);
  const format = path.replace(/^iso\./, '');
  if (!def)
    return isStringFormat(format) ? methodOf(m, new Schema(version, { type: 'string' }, at), format, call) : undefined;
  const options = args.at(-1);
  const isOptions = options?.kind === 'object' && args.length > Number(/object|enum/i.test(path));
  const description = isOptions && version !== 4 ? get(m, options, 'description', at) : UNDEFINED;
  return new Schema(version, def, at, isNullish(description) ? {} : { description });
}

function defOf(m: Machine, name: string, coerces: boolean, { args, at }: Call): Def | undefined {
  const [first = unknown(at), second] = args;
  switch (name) {
    case 'string':
    case 'number':
    case 'boolean':
    case 'null':
    case 'date':
      return { type: name, coerces };
    case 'int':
      return { type: 'integer' };
    case 'any':
    case 'unknown':
      return { type: 'any' };
    case 'object':
    case 'strictObject':
    case 'looseObject':
      return {
        type: 'object',
        shape: args[0] ?? m.object(at),
        extra: name === 'object' ? undefined : name === 'strictObject' ? 'strict' : 'loose',
      };
    case 'array':
    case 'optional':
    case 'nullable':
    case 'lazy':
      return { type: name, inner: first };
    case 'nullish':
      return { type: 'optional', inner: new Schema(4, { type: 'nullable', inner: first }, at) };
    case 'literal':
      return first.kind === 'list'
        ? { type: 'enum', members: itemsOf(m, first, at) }
        : { type: name, members: [first] };
    case 'enum':
    case 'nativeEnum':
      return { type: 'enum', members: enumMembers(m, first, at) };
    case 'tuple':
      return { type: name, members: itemsOf(m, first, at), rest: second instanceof Schema ? second : undefined };
    case 'union':
    case 'discriminatedUnion':
      return { type: name, members: itemsOf(m, (name === 'union' ? first : second) ?? UNDEFINED, at) };
    case 'intersection':
      return { type: name, members: args.slice(0, 2) };
    case 'record':
    case 'partialRecord': {
      // The keys of a partial record may be left out, as those that a pattern gives may.
      const keys = name === 'record' ? first : new Schema(4, { type: 'nonoptional', inner: first }, at);
      return second && second.kind !== 'object'
        ? { type: 'record', inner: second, operand: keys }
        : { type: 'record', inner: first, operand: UNDEFINED };
    }
    case 'preprocess':
      return { type: name, inner: second ?? unknown(at), operand: first };
    default:
      return undefined;
  }
}

/** A numeric enum that TypeScript has compiled also maps its numbers back to names. */
export function enumMembers(m: Machine, source: Value, at: Span): readonly Item[] {
  if (source.kind !== 'object') return itemsOf(m, source, at);
  const { properties, rest } = propertiesOf(m, source);
  const numbers = new Set(properties.map(({ value }) => String(numberOf(value))));
  const items = properties
    .filter(({ name }) => !numbers.has(name))
    .map(({ value, doubt }) => (doubt ? either([value, ABSENT], doubt) : value));
  return rest ? [...items, many(present(rest))] : items;
}
