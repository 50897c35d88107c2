import { apply, call } from '../evaluator/functions.js';
import type { Machine } from '../evaluator/machine.js';
import { concatenated, contentsOf, keyOf } from '../evaluator/objects.js';
import { answer, has } from '../evaluator/operators.js';
import { type Call, type Contents, isFunction, type Single, UNDEFINED, type Value } from '../evaluator/values.js';

export function allOf({ all, args }: Call): Contents {
  return all ?? { items: args };
}

function spreadOut(all: Contents): Pick<Call, 'args' | 'all'> {
  return { args: all.loose ? [] : all.items, all };
}

export function hasOwn(target: Value, key: Value, { at }: Call): Value {
  const name = keyOf(key);
  return answer(name === undefined ? undefined : has(target, name, true), key, at);
}

/** What functions and promises have. Since a promise is taken for its value, any value has `then`. */
export function commonMember(m: Machine, target: Single, name: string): Value | undefined {
  if (name === 'then') return m.native(({ args: [next], at }) => apply(m, next, [target], at));
  if (name === 'catch' || name === 'finally') return m.native(() => target);
  if (name === 'hasOwnProperty') return m.native((given) => hasOwn(target, given.args[0] ?? UNDEFINED, given));
  if (!isFunction(target) && target.kind !== 'unknown') return undefined;
  switch (name) {
    case 'prototype':
      return target.kind === 'object' ? target.slots.get('#prototype')?.value : undefined;
    case 'call':
      return m.native(({ args: [self = UNDEFINED, ...args], all, at }) =>
        call(m, target, { args, all: all && { ...all, items: all.items.slice(1) }, self, at }),
      );
    case 'apply':
      return m.native(({ args: [self = UNDEFINED, list], at }) =>
        call(m, target, { ...spreadOut(list ? contentsOf(m, list, at) : { items: [] }), self, at }),
      );
    case 'bind':
      return m.native(({ args: [self = UNDEFINED, ...first] }) => {
        if (target.kind === 'unknown') return target;
        return m.native((later) =>
          call(m, target, { ...spreadOut(concatenated([{ items: first }, allOf(later)])), self, at: later.at }),
        );
      });
    default:
      return undefined;
  }
}
