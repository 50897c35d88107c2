// Whether a field may be left out. zod 3 asks whether `undefined` parses; zod 4 looks only at the wrappers.
import { apply } from '../../../machine/calls.js';
import { agreed, blameFor, present } from '../../../machine/choices.js';
import { truthOf } from '../../../machine/compute.js';
import type { Machine } from '../../../machine/machine.js';
import { isFunction, isNullish, UNDEFINED, unknown, type Value } from '../../../machine/values.js';
import { Modules } from '../../modules.js';
import { Schema } from './schema.js';

export function acceptsUndefined(
  m: Machine,
  { def, keywords, at }: Schema,
  version: 3 | 4,
  io: 'input' | 'output',
): boolean | undefined {
  m.step();
  const isOutput = version === 4 && io === 'output';
  const within = (inner: Value): boolean | undefined =>
    agreed(inner, (schema) => (schema instanceof Schema ? acceptsUndefined(m, schema, version, io) : undefined));
  // A function that throws here refuses the value, and must not end the path that asked.
  const tried = (fn: Value, given: Value): Value => {
    const [outcome, ...others] = m.isolated(() => apply(m, fn, [given], at));
    return outcome!.exit || others.length > 0 ? unknown(at) : outcome!.value;
  };
  switch (def.type) {
    case 'optional':
      return true;
    case 'default':
    case 'prefault':
      return !isOutput;
    case 'any':
      return version === 3;
    case 'string':
    case 'boolean':
      // Coercion turns `undefined` into `false`, or into text that the checks may refuse.
      return (
        version === 3 &&
        def.coerces === true &&
        (Object.keys(keywords).every((name) => name === 'description') || undefined)
      );
    case 'catch':
      return version === 3 || within(def.inner) || undefined;
    case 'nullable':
    case 'transform':
      return within(def.inner);
    case 'lazy':
      return within(apply(m, def.inner, [], at));
    case 'union': {
      const answers = def.members.map(present).map(within);
      return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
    }
    case 'refine':
      return within(def.inner) && (version === 4 || truthOf(m, tried(def.operand, parsedNothing(def.inner))));
    case 'pipe':
      if (version === 4) return within(isOutput ? def.operand : def.inner);
      return within(def.inner) && (isNullish(parsedNothing(def.inner)) ? within(def.operand) : undefined);
    case 'preprocess':
      // Before zod 4.4, the field is required even if the schema here is optional.
      if (version === 4) return within(def.inner) && m.state(Modules).project.resolver.isZodAtLeast(4, at.file.path);
      return isNullish(tried(def.operand, UNDEFINED)) ? within(def.inner) : undefined;
    default:
      return false;
  }
}

/** What a schema that accepts `undefined` makes of it. */
function parsedNothing(value: Value): Value {
  if (!(value instanceof Schema)) return blameFor(value);
  if (value.def.type === 'optional' || value.def.type === 'any') return UNDEFINED;
  return value.def.type === 'default' && !isFunction(value.def.operand) ? value.def.operand : unknown(value.at);
}
