// valibot's builders, as the zod 4 schemas that give the same JSON Schema.
import type { Span } from '../../../model/source.js';
import { type Model, modelled } from '../builtins/globals.js';
import { apply, call } from '../evaluator/functions.js';
import type { Machine } from '../evaluator/machine.js';
import { propertiesOf } from '../evaluator/objects.js';
import { each, UNDEFINED, unknown, type Value } from '../evaluator/values.js';
import { checksOf } from './zod-checks.js';
import { DRAFT_7, jsonSchemaOf } from './zod-json.js';
import { type Def, type Schema, zodBuilder } from './zod.js';

const AS_IN_ZOD = /^(string|number|boolean|null|any|unknown|object|strictObject|array|literal|enum|record|lazy)$/;
const RENAMED = new Map([
  ['picklist', 'enum'],
  ['looseObject', 'object'],
  ['variant', 'discriminatedUnion'],
]);
const CHECKS = new Map(
  Object.entries({
    minLength: 'min',
    maxLength: 'max',
    length: 'length',
    nonEmpty: 'nonempty',
    minValue: 'gte',
    maxValue: 'lte',
    multipleOf: 'multipleOf',
    regex: 'regex',
    url: 'url',
    email: 'email',
    uuid: 'uuid',
    isoDate: 'date',
    isoTimestamp: 'datetime',
  }),
);

function schemaOf(def: Def, at: Span): Schema {
  return { kind: 'schema', version: 4, def, keywords: {}, at };
}

function needingAdapter(value: Value, needsAdapter: boolean): Value {
  return each(value, (schema) => (schema.kind === 'schema' ? { ...schema, needsAdapter } : schema));
}

/** Only the outermost wrapper decides whether a field may be left out. */
function wrapper(isOptional: boolean, isNullable: boolean): Model {
  return (_, given, { args: [, operand], at }) => {
    let inner = isNullable ? schemaOf({ type: 'nullable', inner: given }, at) : given;
    if (operand) inner = schemaOf({ type: 'default', inner, operand }, at);
    return schemaOf({ type: isOptional ? 'optional' : 'nonoptional', inner }, at);
  };
}

/** An action is a function from a schema to the schema that follows it in a pipe. */
function action(change: (schema: Schema, operand: Value, at: Span) => Value): Model {
  return (m, operand, { at }) =>
    modelled(m, (_, before) =>
      each(before, (schema) => (schema.kind === 'schema' ? change(schema, operand, at) : schema)),
    );
}

function adding(schema: Schema, keywords: Schema['keywords']): Schema {
  return { ...schema, keywords: { ...schema.keywords, ...keywords } };
}

const BUILDERS: Readonly<Record<string, Model>> = {
  optional: wrapper(true, false),
  exactOptional: wrapper(true, false),
  nullish: wrapper(true, true),
  nullable: wrapper(false, true),
  union: (m, members, { at }) =>
    schemaOf({ type: 'nonoptional', inner: apply(m, zodBuilder(m, 4, 'union'), [members], at) }, at),
  pipe: (m, first, { args, all, at }) =>
    all?.loose ?? all?.rest ?? args.slice(1).reduce((schema, next) => apply(m, next, [schema], at), first),
  description: action((schema, description) => adding(schema, { description })),
  title: action((schema, title) => adding(schema, { title })),
  // Unlike zod 4, and like zod 3, it adds no bounds.
  integer: action((schema, _, at) =>
    schema.def.type === 'number' ? { ...schema, version: 3, def: { type: 'integer' } } : unknown(at),
  ),
};

export function valibotBuilder(m: Machine, name: string): Value | undefined {
  if (Object.hasOwn(BUILDERS, name)) return modelled(m, BUILDERS[name]!);
  const check = CHECKS.get(name);
  if (AS_IN_ZOD.test(name) || RENAMED.has(name)) {
    const builder = zodBuilder(m, 4, RENAMED.get(name) ?? name)!;
    return m.native((given) => needingAdapter(call(m, builder, given), true));
  }
  if (!check) return undefined;
  return modelled(
    m,
    action((schema, operand, at) => {
      const keywords = checksOf(schema.def, check, operand, at);
      return keywords ? adding(schema, keywords) : unknown(at);
    }),
  );
}

export const valibotToJsonSchema: Model = (m, schema, { args: [, options = UNDEFINED], at }) => {
  const { properties, rest } = propertiesOf(m, options);
  return rest || properties.some(({ name }) => name !== 'errorMode')
    ? unknown(at, 'has options that are not modelled')
    : jsonSchemaOf(m, schema, { io: 'input', dialect: DRAFT_7 });
};

export const toStandardJsonSchema: Model = (_, schema) => needingAdapter(schema, false);
