import { memoised } from '../model/collections.js';
import type { Constraint } from '../model/expression.js';
import type { Type } from '../model/type.js';
import { cachePerRun } from './budget.js';

const MOST_CACHED = 1000;

let constraintCount = 0;
/** Base and head may give one name to different constraints. */
const identityOf = memoised<Constraint, number>(() => constraintCount++);

function keyOf(type: Type): string {
  return JSON.stringify(type, (key, value: unknown) => {
    if ((key === 'callee' || key === 'constraint') && typeof value === 'object') return identityOf(value as Constraint);
    return key === 'at' || key === 'doc' ? undefined : value;
  });
}

/** Answers once for all the parameters whose types are written alike. */
export function forEachType<Answer>(answerFor: (type: Type) => Answer): (type: Type) => Answer {
  const answersOfRun = cachePerRun<Answer>();
  return (type) => {
    const answers = answersOfRun();
    const key = keyOf(type);
    const answer = answers.get(key) ?? answerFor(type);
    if (answers.size >= MOST_CACHED) answers.clear();
    answers.set(key, answer);
    return answer;
  };
}
