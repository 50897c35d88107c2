// In a handler, parsing an argument is a check of it.
import type { Span } from '../../../../model/source.js';
import { apply } from '../../../machine/calls.js';
import { each, present } from '../../../machine/choices.js';
import { compute, conditionFor } from '../../../machine/compute.js';
import { elementOf } from '../../../machine/lists.js';
import type { Machine } from '../../../machine/machine.js';
import { get } from '../../../machine/members.js';
import { define, propertiesOf } from '../../../machine/objects.js';
import { paramsOf } from '../../../machine/terms.js';
import { type Call, isData, primitive, UNDEFINED, unknown, type Value } from '../../../machine/values.js';
import { knownJson } from '../../../servers/known-json.js';
import { jsonSchemaOf } from './json.js';
import { Schema } from './schema.js';

const DEEPEST = 12;

export function parsedBy(
  m: Machine,
  schema: Schema,
  name: string,
  { args: [value = UNDEFINED], at }: Call,
): Value | undefined {
  if (!/^(safeParse|parse)(Async)?$/.test(name)) return undefined;
  m.risks++;
  const cause = unknown(at);
  if (!m.request || (!isData(value) && value.kind !== 'choice' && paramsOf(value).length === 0)) return cause;
  const parse = (): Value => parsed(m, schema, value, false, at);
  if (name.startsWith('parse')) return parse();
  return m.fork(cause, [
    () => m.object(at, { success: primitive(true, at), data: parse() }),
    () => m.object(at, { success: primitive(false, at), error: Object.assign(unknown(at), { truth: true }) }),
  ]);
}

/** What a schema makes of a value that it accepts. With `isServed`, what its JSON Schema says is known already. */
export function parsed(m: Machine, given: Value, value: Value, isServed: boolean, at: Span, depth = 0): Value {
  const inner = (schema: Value, part: Value): Value => parsed(m, schema, part, isServed, at, depth + 1);
  if (
    !(given instanceof Schema) ||
    depth > DEEPEST ||
    (!isData(value) && value.kind !== 'choice' && paramsOf(value).length === 0)
  )
    return value;
  const { def, refinements } = given;
  // A function of the schema runs only on a value that is there, and what it throws refuses the call.
  const call = (fn: Value, operand: Value): Value => {
    m.request!.attempts++;
    const result =
      fn.kind === 'unknown' && !fn.origin
        ? compute(m, 'derive', [operand], at)
        : apply(m, fn, [operand, m.symbol('zod', ['RefinementCtx', '()'], at)], at);
    m.request!.attempts--;
    return result;
  };
  let result = value;
  if (def.type === 'object') {
    for (const { name, value: field } of propertiesOf(m, def.shape).properties) {
      const part = value.kind === 'object' && !value.slots.has(name) ? undefined : get(m, value, name, at);
      const changed = part && inner(field, part);
      if (changed !== part && value.kind === 'object') define(m, value, name, changed!);
    }
  } else if (def.type === 'array') {
    each(value, (list) =>
      list.kind === 'unknown'
        ? inner(def.inner, elementOf(list, at))
        : list.kind === 'list'
          ? list.value.map((it) => inner(def.inner, present(it)))[0]
          : list,
    );
  } else if (def.type === 'preprocess') result = inner(def.inner, isServed ? value : call(def.operand, value));
  else if (def.type === 'transform') result = call(def.operand, inner(def.inner, value));
  else if (def.type === 'pipe') result = parsed(m, def.operand, inner(def.inner, value), false, at, depth + 1);
  else if ('inner' in def && def.type !== 'record' && def.type !== 'lazy') result = inner(def.inner, value);
  else if (!isServed && paramsOf(value).length > 0) {
    const json = JSON.stringify(knownJson(m, jsonSchemaOf(m, given, { io: 'input' })) ?? {});
    m.assume(conditionFor(m, compute(m, 'conforms', [value, primitive(json, at)], at), true));
  }
  for (const test of def.type === 'refine' ? [def.operand] : refinements)
    m.assume(conditionFor(m, call(test, result), true));
  return result;
}
