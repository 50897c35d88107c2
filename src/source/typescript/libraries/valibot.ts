// valibot's builders, as the zod 4 schemas that give the same JSON Schema.
import type { Span } from '../../../model/source.js';
import { apply } from '../../machine/calls.js';
import { each } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { propertiesOf } from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { UNDEFINED, unknown, type Value } from '../../machine/values.js';
import { taking } from '../builtins/globals.js';
import { buildSchema } from './zod/builders.js';
import { checksOf } from './zod/checks.js';
import { DRAFT_7, jsonSchemaOf } from './zod/json.js';
import { Schema } from './zod/schema.js';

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

function needingAdapter(value: Value, needsAdapter: boolean): Value {
  return each(value, (schema) => (schema instanceof Schema ? schema.with({ needsAdapter }) : schema));
}

/** Only the outermost wrapper decides whether a field may be left out. */
function wrapper(isOptional: boolean, isNullable: boolean): CallModel {
  return taking((_, given, { args: [, operand], at }) => {
    let inner = isNullable ? new Schema(4, { type: 'nullable', inner: given }, at) : given;
    if (operand) inner = new Schema(4, { type: 'default', inner, operand }, at);
    return new Schema(4, { type: isOptional ? 'optional' : 'nonoptional', inner }, at);
  });
}

/** An action is a function from a schema to the schema that follows it in a pipe. */
function action(change: (m: Machine, schema: Schema, operand: Value, name: string, at: Span) => Value): CallModel {
  return (m, { args: [operand = UNDEFINED], at }, { member }) =>
    m.native((_, { args: [before = UNDEFINED] }) =>
      each(before, (schema) => (schema instanceof Schema ? change(m, schema, operand, member!, at) : schema)),
    );
}

export const VALIBOT: Library = {
  modules: ['valibot', '@valibot/to-json-schema'],
  rows: {
    '{string,number,boolean,null,any,unknown,object,strictObject,array,literal,enum,record,lazy,picklist,looseObject,variant}':
      (m, call, { member }) => needingAdapter(buildSchema(m, 4, RENAMED.get(member!) ?? member!, call)!, true),
    '{optional,exactOptional}': wrapper(true, false),
    nullish: wrapper(true, true),
    nullable: wrapper(false, true),
    union: (m, call) => new Schema(4, { type: 'nonoptional', inner: buildSchema(m, 4, 'union', call)! }, call.at),
    pipe: taking((m, first, { args, items, at }) =>
      items.length > args.length
        ? unknown(at)
        : args.slice(1).reduce((schema, next) => apply(m, next, [schema], at), first),
    ),
    '{description,title}': action((_, schema, text, name) => schema.adding({ [name]: text })),
    // Unlike zod 4, and like zod 3, it adds no bounds.
    integer: action((_, schema, __, ___, at) =>
      schema.def.type === 'number' ? schema.with({ version: 3, def: { type: 'integer' } }) : unknown(at),
    ),
    [`{${[...CHECKS.keys()].join()}}`]: action((m, schema, operand, name, at) => {
      const keywords = checksOf(m, schema, CHECKS.get(name)!, operand, at);
      return keywords ? schema.adding(keywords) : unknown(at);
    }),
    toJsonSchema: taking((m, schema, { args: [, options = UNDEFINED], at }) => {
      const { properties, rest } = propertiesOf(m, options);
      const isUsual = !rest && properties.every(({ name }) => name === 'errorMode');
      return isUsual
        ? jsonSchemaOf(m, schema, { io: 'input', dialect: DRAFT_7 })
        : unknown(at, 'has options that are not modelled');
    }),
    toStandardJsonSchema: taking((_, schema) => needingAdapter(schema, false)),
  },
};
