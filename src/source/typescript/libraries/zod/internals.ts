// What servers with their own converter to JSON Schema read of a schema.
import type { Span } from '../../../../model/source.js';
import { apply } from '../../../machine/calls.js';
import type { Machine } from '../../../machine/machine.js';
import { open } from '../../../machine/objects.js';
import { isFunction, primitive, UNDEFINED, unknown, type Value } from '../../../machine/values.js';
import type { Def, Schema } from './schema.js';

/** Left out where the versions differ, or where one model stands for two classes. */
const CLASSES: Partial<Record<Def['type'], string>> = {
  string: 'ZodString',
  number: 'ZodNumber',
  integer: 'ZodNumber',
  boolean: 'ZodBoolean',
  literal: 'ZodLiteral',
  enum: 'ZodEnum',
  union: 'ZodUnion',
  object: 'ZodObject',
  array: 'ZodArray',
  record: 'ZodRecord',
  optional: 'ZodOptional',
  nullable: 'ZodNullable',
  default: 'ZodDefault',
};

function classOf({ def, version }: Schema): string | undefined {
  return version === 3 && ['refine', 'transform', 'preprocess'].includes(def.type) ? 'ZodEffects' : CLASSES[def.type];
}

export function isInstanceOfZod(schema: Schema, name: string): boolean | undefined {
  if (name === 'ZodType' || name === 'ZodSchema') return true;
  const own = classOf(schema);
  if (own !== undefined) return own === name;
  return Object.values(CLASSES).includes(name) && name !== 'ZodUnion' ? false : undefined;
}

/** `_def`, in zod 3. */
export function internalsOf(m: Machine, schema: Schema, at: Span): Value {
  const hidden = unknown(at, "reads zod's internals");
  const { def, version, keywords } = schema;
  const typeName = classOf(schema);
  if (version !== 3 || typeName === undefined) return hidden;
  const inner = 'inner' in def ? def.inner : UNDEFINED;
  const members = 'members' in def ? m.list(at, def.members) : UNDEFINED;
  const internals = m.object(at, {
    typeName: primitive(typeName, at),
    description: keywords.description ?? UNDEFINED,
    innerType: /Optional|Nullable|Default/.test(typeName) ? inner : UNDEFINED,
    schema: typeName === 'ZodEffects' ? inner : UNDEFINED,
    type: def.type === 'array' ? inner : UNDEFINED,
    values: def.type === 'enum' ? members : UNDEFINED,
    options: def.type === 'union' ? members : UNDEFINED,
    shape: def.type === 'object' ? m.native(() => def.shape) : UNDEFINED,
    defaultValue:
      def.type === 'default'
        ? m.native(() => (isFunction(def.operand) ? apply(m, def.operand, [], at) : def.operand))
        : UNDEFINED,
  });
  open(m, internals, hidden);
  return internals;
}
