import { optionsOf, present } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { isFunction, type Obj, stringOf, unknown, type Value } from '../../machine/values.js';
import { update } from '../values/containers.js';
import { copyOf, dict, field, isTable, rowOf, withFields } from '../values/kit.js';
import type { Options } from './annotations.js';

const NUMERIC = {
  ge: 'minimum',
  gt: 'exclusiveMinimum',
  le: 'maximum',
  lt: 'exclusiveMaximum',
  multiple_of: 'multipleOf',
};

/** Which keyword each argument of `Field` becomes, by the schema's type. */
const CONSTRAINTS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  integer: NUMERIC,
  number: NUMERIC,
  string: { min_length: 'minLength', max_length: 'maxLength', pattern: 'pattern' },
  array: { min_length: 'minItems', max_length: 'maxItems', min_items: 'minItems', max_items: 'maxItems' },
  object: { min_length: 'minProperties', max_length: 'maxProperties' },
};

const OWN_ARGUMENTS = new Set(
  `default default_factory alias alias_priority validation_alias serialization_alias title field_title_generator
  description examples exclude exclude_if discriminator deprecated json_schema_extra frozen validate_default repr init
  init_var kw_only strict coerce_numbers_to_str allow_inf_nan max_digits decimal_places union_mode fail_fast
  strip_whitespace to_upper to_lower hash compare metadata convert_underscores embed include_in_schema`
    .split(/\s+/)
    .concat(Object.values(CONSTRAINTS).flatMap((table) => Object.keys(table))),
);

const LIMITING = new Set(['enum', 'const', ...Object.values(CONSTRAINTS).flatMap((table) => Object.values(table))]);
const enforced = new WeakSet<Value>();
const partsOf = (limit: Value): Value[] =>
  optionsOf(limit).flatMap((it) => (it.kind === 'list' ? it.value.map(present) : it));

/** Notes that pydantic itself holds values to this bound, pattern or list. */
export function asEnforced(limit: Value): Value {
  for (const part of partsOf(limit)) enforced.add(part);
  return limit;
}

/** False where a limit was only written into the schema, as by `json_schema_extra` or a later edit. */
export function isAllEnforced(schema: Value, isOfNames = false, seen = new Set<Value>()): boolean {
  return partsOf(schema).every((part) => {
    if (part.kind !== 'object' || seen.has(part)) return true;
    seen.add(part);
    return [...part.slots.keys()].every((name) => {
      const value = field(part, name);
      if (!value || (!isOfNames && /^(default|examples)$/.test(name))) return true;
      if (!isOfNames && LIMITING.has(name))
        return partsOf(value).every((it) => enforced.has(it) || it.kind === 'unknown');
      return isAllEnforced(value, !isOfNames && /^(properties|\$defs)$/.test(name), seen);
    });
  });
}

/** With what `json_schema_extra` adds. A function may change anything. */
export function withExtra(m: Machine, schema: Obj, extra: Value | undefined): Obj {
  return update(m, schema, {
    args: extra ? [isFunction(extra) ? unknown(extra.at, 'changes the schema') : extra] : [],
    at: schema.at,
  });
}

/** The schema with what the arguments of `Field` add to it. */
export function withOptions(m: Machine, original: Value, options: Options, hasTitles: boolean): Value {
  if (!isTable(original) || options.size === 0) return original;
  const deprecated = options.get('deprecated');
  const schema = withFields(m, constrained(m, original, options), {
    title: hasTitles ? options.get('title') : undefined,
    description: options.get('description'),
    examples: options.get('examples'),
    deprecated: deprecated?.kind === 'primitive' ? Boolean(deprecated.value) : deprecated,
  });
  const extra = options.get('json_schema_extra');
  // Arguments that `Field` does not know, such as `enum`, go into the schema as they are.
  return extra
    ? withExtra(m, schema, extra)
    : withFields(m, schema, Object.fromEntries([...options].filter(([name]) => !OWN_ARGUMENTS.has(name))));
}

function constrained(m: Machine, original: Obj, options: Options): Obj {
  const schema = copyOf(m, original);
  const choices = field(schema, 'anyOf');
  const [only, nothing, ...more] = choices?.kind === 'list' ? choices.value.map(present) : [];
  if (more.length === 0 && stringOf(field(nothing, 'type')) === 'null')
    return withFields(m, schema, {
      anyOf: m.list(choices!.at, [isTable(only) ? constrained(m, only, options) : only!, nothing!]),
    });
  const tag = options.get('discriminator');
  if (tag && choices)
    return dict(m, schema.at, { oneOf: choices, discriminator: unknown(tag.at, 'has a mapping that is not read') });
  const keywords = rowOf(CONSTRAINTS, stringOf(field(schema, 'type')) ?? '');
  for (const [name, value] of options) {
    for (const keyword of (keywords ? [keywords] : Object.values(CONSTRAINTS)).flatMap(
      (table) => rowOf(table, name) ?? [],
    ))
      withFields(m, schema, {
        [keyword]: keywords
          ? asEnforced(value)
          : unknown(value.at, 'becomes a keyword that cannot be told for this type'),
      });
  }
  return schema;
}
