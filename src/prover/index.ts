// Decides whether one constraint admits only what another does. docs/proofs.md says what that covers.
import { memoised } from '../model/collections.js';
import type { Expression } from '../model/expression.js';
import { own } from '../model/json.js';
import type { Enforcement } from '../model/policy.js';
import type { Type } from '../model/type.js';
import { judge } from '../constraints/evaluate.js';
import { judgeValue } from '../constraints/values.js';
import { withSpareBudget } from './budget.js';
import { proveEnforced } from './enforcement.js';
import { not } from './formula.js';
import { resultOf } from './meaning.js';
import { type Proof, settle, whenAssumed, withBudget } from './proof.js';
import { admits, holds } from './translate.js';
import { forEachType } from './type-cache.js';

export { withProofBudget } from './budget.js';
export { type Assumption, type Proof, whenAssumed } from './proof.js';

const enforcedBy = memoised((enforcement: Enforcement) =>
  forEachType((type): Proof => {
    const proof = withBudget((budget) => proveEnforced(type, enforcement, budget));
    // The host may never give a field that value, so this shows only that the contract does not settle the matter.
    const fields = proof.kind === 'refuted' ? proof.assuming?.filter(({ of }) => of === 'field') : undefined;
    return fields?.length
      ? { kind: 'unproven', reason: `it depends on the host, and falls short${whenAssumed(fields)}` }
      : proof;
  }),
);

/** Whether every value that a type admits meets a constraint. `null` is skipped, and a list is judged by its elements. */
export function enforces(type: Type, enforcement: Enforcement): Proof {
  return enforcedBy(enforcement)(type);
}

/** Whether `wide` admits every value that `narrow` does. A witness is a whole value that only `narrow` admits. */
export function includes(wide: Type, narrow: Type): Proof {
  return withBudget((budget) =>
    settle(
      {
        state(question) {
          const value = question.variable('value');
          return question.and(admits(question, narrow, value), not(admits(question, wide, value)));
        },
        witness: (valueOf) => valueOf('value'),
        confirms: (value, environment) =>
          judgeValue(narrow, value, environment).kind === 'holds' &&
          judgeValue(wide, value, environment).kind === 'fails',
      },
      budget,
    ),
  );
}

/**
 * Whether a conclusion holds wherever a premise does, over variables of the given types: a tool's parameters, or a
 * scope's variable. A witness is an object with a value for each variable.
 */
export function implies(variables: ReadonlyMap<string, Type>, premise: Expression, conclusion: Expression): Proof {
  const names = [...variables.keys()];
  return withBudget((budget) =>
    settle(
      {
        state(question) {
          const scope = new Map(names.map((name) => [name, resultOf(question.variable(name))]));
          const typed = [...variables].map(([name, type]) => admits(question, type, question.variable(name)));
          return question.all([holds(question, premise, scope), not(holds(question, conclusion, scope)), ...typed]);
        },
        witness: (valueOf) => Object.fromEntries(names.map((name) => [name, valueOf(name)])),
        confirms(witness, environment) {
          const values = new Map(names.map((name) => [name, own(witness, name)!]));
          return (
            [...variables].every(([name, type]) => judgeValue(type, values.get(name)!, environment).kind === 'holds') &&
            judge(premise, values, environment).kind === 'holds' &&
            judge(conclusion, values, environment).kind === 'fails'
          );
        },
      },
      budget,
    ),
  );
}

const isEmpty = forEachType((type) => includes({ kind: 'union', members: [] }, type));

/** Whether a type admits no value at all. A witness is a value that it admits. */
export function admitsNothing(type: Type): Proof {
  return withSpareBudget(() => isEmpty(type));
}
