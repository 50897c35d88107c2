// TypeBox's builders, which give JSON Schema directly.
import type { Span } from '../../../model/source.js';
import { type Model, modelled } from '../builtins/globals.js';
import type { Machine } from '../evaluator/machine.js';
import { assign, contentsOf, get, propertiesOf } from '../evaluator/objects.js';
import {
  type Contents,
  doubtOf,
  each,
  type Obj,
  primitive,
  stringOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../evaluator/values.js';
import { enumMembers } from './zod.js';

/** Stands for the symbol that TypeBox marks a schema with. A copy made by other code has none, and is in doubt. */
const OPTIONAL = '#optional';

function schema(m: Machine, at: Span, sources: readonly (Value | undefined)[], isOptional = false): Obj {
  const json = m.object(at, { [OPTIONAL]: primitive(isOptional, at) });
  for (const source of sources) assign(m, json, propertiesOf(m, source ?? UNDEFINED));
  return json;
}

function typed(
  m: Machine,
  type: string,
  at: Span,
  options?: Value,
  fields: Record<string, Value | undefined> = {},
): Obj {
  return schema(m, at, [options, m.object(at, { type: primitive(type, at), ...fields })]);
}

function literal(m: Machine, value: Value, at: Span, options?: Value): Value {
  return value.kind === 'primitive' ? typed(m, typeof value.value, at, options, { const: value }) : doubtOf(value, at);
}

function union(m: Machine, members: Contents, at: Span, options?: Value): Value {
  const isSingle = members.items.length === 1 && !members.loose && !members.rest;
  return schema(
    m,
    at,
    isSingle ? [members.items[0], options] : [options, m.object(at, { anyOf: m.list(at, members) })],
  );
}

const object: Model = (m, fields, { args: [, options], at }) => {
  const { properties } = propertiesOf(m, fields);
  const marks = properties.map(({ value }) => get(m, value, OPTIONAL, at));
  const isMarked = marks.every((mark) => mark.kind === 'primitive' && mark.value !== undefined);
  const items = properties
    .filter((_, index) => !(marks[index]!.kind === 'primitive' && marks[index]!.value))
    .map(({ name, key }) => primitive(name, key));
  const loose = isMarked ? undefined : unknown(at, 'has a field that may or may not be optional');
  return typed(m, 'object', at, options, {
    properties: fields,
    required: items.length > 0 ? m.list(at, { items, loose }) : undefined,
  });
};

const anything: Model = (m, options, { at }) => schema(m, at, [options]);

const BUILDERS: Readonly<Record<string, Model>> = {
  Object: object,
  Any: anything,
  Unknown: anything,
  Unsafe: anything,
  Optional: (m, inner, { args, at }) =>
    args.length > 1 ? unknown(at) : each(inner, (option) => schema(m, at, [option], true)),
  Readonly: (_, inner) => inner,
  Array: (m, items, { args: [, options], at }) => typed(m, 'array', at, options, { items }),
  Literal: (m, value, { args: [, options], at }) => literal(m, value, at, options),
  Union: (m, members, { args: [, options], at }) => union(m, contentsOf(m, members, at), at, options),
  Enum: (m, source, { args: [, options], at }) => {
    const members = enumMembers(m, source, at);
    return union(m, { ...members, items: members.items.map((item) => literal(m, item, at)) }, at, options);
  },
  Record: (m, key, { args: [, values, options], at }) => {
    if (stringOf(get(m, key, 'type', at)) !== 'string' || propertiesOf(m, key).properties.length > 1)
      return unknown(at);
    return typed(m, 'object', at, options, { patternProperties: m.object(at, { '^(.*)$': values }) });
  },
};

export function typeBoxBuilder(m: Machine, path: string): Value | undefined {
  const name = path.replace(/^Type\./, '');
  if (/^(String|Number|Integer|Boolean|Null)$/.test(name))
    return modelled(m, (_, options, { at }) => typed(m, name.toLowerCase(), at, options));
  return Object.hasOwn(BUILDERS, name) ? modelled(m, BUILDERS[name]!) : undefined;
}
