import { memoised } from '../model/collections.js';
import type { Constraint } from '../model/expression.js';
import { expressionMeaning } from '../model/meaning.js';
import { printName, printType } from '../model/print.js';
import type { Binding, Type } from '../model/type.js';
import { cachePerRun } from './budget.js';

const MOST_CACHED = 1000;

let constraintCount = 0;
/** Base and head may give one name to different constraints. */
const identityOf = memoised<Constraint, number>(() => constraintCount++);

function keyOfBinding({ callee, args, dialect }: Binding): string {
  const name = typeof callee === 'string' ? callee : identityOf(callee);
  return `@${name}${dialect ?? ''}(${args.map((argument) => expressionMeaning(argument)).join()})`;
}

function keyOfShape(type: Type): string {
  if (type.kind === 'list') return `[${keyOf(type.element)}]`;
  if (type.kind === 'union') return `(${type.members.map(keyOf).join('|')})`;
  if (type.kind !== 'object') return printType(type);
  return `{${type.fields.map(({ name, optional, type: inner }) => `${printName(name)}${optional ? '?' : ':'}${keyOf(inner)}`).join()}}`;
}

function keyOf(type: Type): string {
  return `${keyOfShape(type)}${type.bindings?.map(keyOfBinding).join('') ?? ''}<${type.names?.join() ?? ''}>`;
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
