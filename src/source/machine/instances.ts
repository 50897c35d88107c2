// A server that makes its client in one of five ways would have each of the client's methods followed five times.
import { groupBy } from '../../model/collections.js';
import { each, either } from './choices.js';
import type { Machine } from './machine.js';
import { ABSENT, Obj, type Unknown, type Value } from './values.js';

/** So many options are followed each on its own path. */
export const MOST_APART = 2;
const DEEPEST = 2;

/** Not a pointer, whose slots are another object's. */
const isPlainInstance = (value: Value): value is Obj =>
  value instanceof Obj && value.constructor === Obj && value.type !== undefined;

/** Where only settings choose among many instances of a class, one stands for them all. */
export function withOneInstance(m: Machine, value: Value, depth = 0): Value {
  if (value.kind !== 'choice' || value.guards || value.options.length <= MOST_APART) return value;
  const instances = value.options.filter(isPlainInstance);
  const standIns = new Map<Value, Obj>();
  for (const alike of groupBy(instances, ({ type }) => type).values()) {
    const one = alike.length > MOST_APART ? joined(m, alike, value.cause, depth) : undefined;
    if (one) for (const instance of alike) standIns.set(instance, one);
  }
  return standIns.size > 0 ? each(value, (option) => standIns.get(option) ?? option) : value;
}

function joined(m: Machine, instances: readonly Obj[], cause: Unknown, depth: number): Obj {
  const [{ at, type, isTable }] = instances as [Obj];
  const one = Object.assign(m.object(at), { type, isTable });
  const join = (held: (instance: Obj) => Value): Value => either(instances.map(held), cause);
  one.rest.value = join(({ rest }) => rest.value);
  for (const [name, slot] of new Map(instances.flatMap(({ slots }) => [...slots]))) {
    const value = join(({ slots }) => slots.get(name)?.value ?? ABSENT);
    m.step();
    one.slots.set(name, {
      ...slot,
      value: depth < DEEPEST ? withOneInstance(m, value, depth + 1) : value,
      owner: m.branch,
    });
  }
  return one;
}
