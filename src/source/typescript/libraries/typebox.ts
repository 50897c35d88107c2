// TypeBox's builders, which give JSON Schema directly.
import type { Span } from '../../../model/source.js';
import { blameFor, each, either } from '../../machine/choices.js';
import { exactly, itemsOf, mapped } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { get } from '../../machine/members.js';
import { assign, propertiesOf } from '../../machine/objects.js';
import type { Library } from '../../machine/packages.js';
import {
  ABSENT,
  HIDDEN,
  type Item,
  type Obj,
  primitive,
  stringOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../../machine/values.js';
import { identity, taking } from '../builtins/globals.js';
import { enumMembers } from './zod/builders.js';

/** Stands for the symbol that TypeBox marks a schema with. A copy made by other code has none, and is in doubt. */
const OPTIONAL = `${HIDDEN}optional`;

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
  return value.kind === 'primitive' ? typed(m, typeof value.value, at, options, { const: value }) : blameFor(value, at);
}

function union(m: Machine, members: readonly Item[], at: Span, options?: Value): Value {
  const [only, ...others] = exactly(members) ?? [];
  return schema(
    m,
    at,
    only && others.length === 0 ? [only, options] : [options, m.object(at, { anyOf: m.list(at, members) })],
  );
}

const object = taking((m, fields, { args: [, options], at }) => {
  const required = propertiesOf(m, fields).properties.flatMap(({ name, key, value, doubt }): Value[] => {
    const mark = get(m, value, OPTIONAL, at);
    if (mark.kind !== 'primitive' || mark.value === undefined)
      return [unknown(at, 'has a field that may or may not be optional')];
    return mark.value ? [] : [doubt ? either([primitive(name, key), ABSENT], doubt) : primitive(name, key)];
  });
  return typed(m, 'object', at, options, {
    properties: fields,
    required: required.length > 0 ? m.list(at, required) : undefined,
  });
});

export const TYPEBOX: Library = {
  modules: ['@sinclair/typebox', 'typebox'],
  rows: {
    '{Type.,}{String,Number,Integer,Boolean,Null}': (m, { args: [options], at }, { member }) =>
      typed(m, member!.toLowerCase(), at, options),
    '{Type.,}Object': object,
    '{Type.,}{Any,Unknown,Unsafe}': taking((m, options, { at }) => schema(m, at, [options])),
    '{Type.,}Optional': taking((m, inner, { args, at }) =>
      args.length > 1 ? unknown(at) : each(inner, (option) => schema(m, at, [option], true)),
    ),
    '{Type.,}Readonly': identity,
    '{Type.,}Array': taking((m, items, { args: [, options], at }) => typed(m, 'array', at, options, { items })),
    '{Type.,}Literal': taking((m, value, { args: [, options], at }) => literal(m, value, at, options)),
    '{Type.,}Union': taking((m, members, { args: [, options], at }) => union(m, itemsOf(m, members, at), at, options)),
    '{Type.,}Enum': taking((m, source, { args: [, options], at }) =>
      union(
        m,
        mapped(m, enumMembers(m, source, at), (item) => literal(m, item, at)),
        at,
        options,
      ),
    ),
    '{Type.,}Record': taking((m, key, { args: [, values, options], at }) => {
      if (stringOf(get(m, key, 'type', at)) !== 'string' || propertiesOf(m, key).properties.length > 1)
        return unknown(at);
      return typed(m, 'object', at, options, { patternProperties: m.object(at, { '^(.*)$': values }) });
    }),
  },
};
