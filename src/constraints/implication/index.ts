import type { Expression } from '../../model/expression.js';
import type { Json } from '../../model/json.js';
import type { Enforcement } from '../../model/policy.js';
import { printExpression } from '../../model/print.js';
import type { Type } from '../../model/type.js';

export type Proof =
  | { readonly kind: 'proved' }
  /** The evaluator has confirmed the witness. */
  | { readonly kind: 'refuted'; readonly witness: Json }
  | { readonly kind: 'unproven'; readonly reason: string };

/** Whether every value that a type admits meets a constraint. `null` is skipped, and a list is judged by its elements. */
export function enforces(type: Type, enforcement: Enforcement): Proof {
  const wanted = enforcement.args?.map(printExpression).join();
  const holds = (part: Type): boolean => {
    if (part.kind === 'union') return part.members.every(holds);
    if (part.kind === 'list') return holds(part.element);
    return (
      part.kind === 'null' ||
      (part.bindings ?? []).some(({ callee, args }) => {
        const given = args.map(printExpression).join();
        return callee === enforcement.callee && (wanted === undefined ? given !== '"/"' : given === wanted);
      })
    );
  };
  return holds(type) ? { kind: 'proved' } : { kind: 'unproven', reason: 'none of its constraints implies it' };
}

const UNPROVEN = { kind: 'unproven', reason: 'no proof was found' } as const;

/** Whether `wide` admits every value that `narrow` does. A witness is a whole value that only `narrow` admits. */
export function includes(_wide: Type, _narrow: Type): Proof {
  return UNPROVEN;
}

/**
 * Whether a conclusion holds wherever a premise does, over variables of the given types: a tool's parameters, or a
 * scope's variable. A witness is an object with a value for each variable.
 */
export function implies(_variables: ReadonlyMap<string, Type>, _premise: Expression, _conclusion: Expression): Proof {
  return UNPROVEN;
}

/** Whether a type admits no value at all. A witness is a value that it admits. */
export function admitsNothing(_type: Type): Proof {
  return UNPROVEN;
}
