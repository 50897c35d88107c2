// Calls of code that is not there to read: a package, or a value that is unknown.
import { gather } from '../../model/collections.js';
import { apply } from './calls.js';
import { optionsOf } from './choices.js';
import type { Machine } from './machine.js';
import { frozen } from './objects.js';
import { modelOf, symbol } from './packages.js';
import { paramsOf, paramsOfAll, term } from './terms.js';
import { ABSENT, type Call, isData, isFunction, type Unknown, unknownFrom, type Value } from './values.js';

export function callUnread(m: Machine, callee: Unknown, call: Call): Value {
  return m.request ? m.request.callUnread(callee, call, () => run(m, callee, call)) : run(m, callee, call);
}

function run(m: Machine, callee: Unknown, call: Call): Value {
  const row = callee.origin?.row;
  if (typeof row === 'function') return row(m, call, callee) ?? resultOf(m, callee, call);
  const result = m.host.unreadCall(m, callee, call);
  if (result) return result;
  if (m.request) callBack(m, callee, call);
  return passingOn(m, callee, call) ?? resultOf(m, callee, call);
}

/** A result that owes nothing to the arguments, as what a service answers. The call may throw. */
export function resultOf(m: Machine, callee: Unknown, call: Call): Value {
  m.risks++;
  const result = callee.origin ? symbol(callee.origin.next('()'), call.at, callee) : unknownFrom(callee, call.at);
  result.call = call;
  result.isStandIn = callee.isStandIn;
  result.isUnread = callee.isUnread;
  if (call.isNew) result.truth = true;
  return modelOf(m, result);
}

/** A plain function, or a method of an argument, is taken to give back something made from what it was given. */
export function passingOn(m: Machine, callee: Unknown, call: Call): Unknown | undefined {
  if (!m.request) return undefined;
  const operands = [
    ...call.items.map((item) => (item.kind === 'many' ? item.element : item)),
    ...(call.named ? [call.named] : []),
  ];
  const self = call.self && (call.self.kind !== 'object' || isData(call.self)) ? frozen(m, call.self) : undefined;
  const isFunctionOfPackage = callee.origin !== undefined && !callee.origin.path.includes('()');
  const isPlain = isFunctionOfPackage && !call.isNew && call.use !== 'awaited';
  const sources = [
    ...(self && paramsOf(self).length > 0 ? [self] : []),
    ...(isPlain || call.self?.kind === 'primitive' ? operands.map((operand) => frozen(m, operand)) : []),
  ];
  if (paramsOfAll(sources).length === 0) return undefined;
  const derived = term('derive', sources, call.at);
  m.risks++;
  return Object.assign(derived, { origin: callee.origin?.next('()'), receiver: callee, call });
}

/** In a handler, a function that is handed over may be called, also from inside an object of options. */
export function callBack(m: Machine, callee: Unknown, call: Call): void {
  const given = gather([...call.args, ...(call.named ? [call.named] : [])], optionsOf);
  const inside = gather(given, (value) =>
    value.kind === 'object' && isData(value) && m.request!.made(value)
      ? [...value.slots.values()].map((slot) => slot.value)
      : [],
  );
  for (const fn of [...given, ...inside]) {
    if (fn === ABSENT || fn.kind !== 'object' || !isFunction(fn) || fn.class) continue;
    const handed = callee.origin
      ? symbol(callee.origin.next('<argument>'), call.at, callee)
      : unknownFrom(callee, call.at);
    const { conditions } = m;
    m.maybe(handed, () => apply(m, fn, [handed, handed, handed], call.at));
    m.conditions = conditions;
  }
}
