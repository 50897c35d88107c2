import { copyOf, emptyDict, field, update, withFields } from '../evaluator/containers.js';
import type { Machine } from '../evaluator/machine.js';
import { type Dict, list, quote, stringOf, unknown, type Value } from '../evaluator/values.js';

const NUMERIC: Readonly<Record<string, string>> = {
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
  strip_whitespace to_upper to_lower hash compare metadata`
    .split(/\s+/)
    .concat(Object.values(CONSTRAINTS).flatMap((table) => Object.keys(table))),
);

/** The schema with what the arguments of `Field` add to it. */
export function withOptions(m: Machine, original: Value, options: ReadonlyMap<string, Value>, titles: boolean): Value {
  if (original.kind !== 'dict' || options.size === 0) return original;
  const schema = constrained(m, original, options);
  const { at } = schema;
  const deprecated = options.get('deprecated');
  withFields(
    schema,
    {
      title: titles ? options.get('title') : undefined,
      description: options.get('description'),
      examples: options.get('examples'),
      deprecated: deprecated?.kind === 'constant' ? Boolean(deprecated.value) : deprecated,
    },
    at,
  );
  const extra = options.get('json_schema_extra');
  if (extra) return update(m, schema, extra);
  // Arguments that `Field` does not know, such as `enum`, go into the schema as they are.
  return withFields(schema, Object.fromEntries([...options].filter(([name]) => !OWN_ARGUMENTS.has(name))), at);
}

function constrained(m: Machine, original: Dict, options: ReadonlyMap<string, Value>): Dict {
  const schema = copyOf(m, original);
  const choices = field(schema, 'anyOf');
  const members = choices?.kind === 'list' ? choices.items : [];
  const [only, nothing] = members;
  if (members.length === 2 && stringOf(field(nothing, 'type')) === 'null') {
    const inner = only!.kind === 'dict' ? constrained(m, only, options) : only!;
    return withFields(schema, { anyOf: list([inner, nothing!], choices!.at) }, schema.at);
  }
  const tag = options.get('discriminator');
  if (tag && choices) {
    const discriminator = unknown(tag.at, "a discriminator's mapping is not read");
    return withFields(emptyDict(schema.at), { oneOf: choices, discriminator }, schema.at);
  }
  const keywords = CONSTRAINTS[stringOf(field(schema, 'type')) ?? ''];
  for (const [name, value] of options) {
    if (keywords && Object.hasOwn(keywords, name)) withFields(schema, { [keywords[name]!]: value }, value.at);
    else if (!keywords) {
      const why = unknown(value.at, `which keyword ${quote(value.at)} becomes on this type cannot be told`);
      const candidates = Object.values(CONSTRAINTS).filter((table) => Object.hasOwn(table, name));
      withFields(schema, Object.fromEntries(candidates.map((table) => [table[name]!, why])), value.at);
    }
  }
  return schema;
}
