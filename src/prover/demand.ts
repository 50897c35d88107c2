// Which parts of a parameter's value `enforce` judges: a list's elements, and never `null`.
import type { Callee } from '../model/expression.js';
import { isList, type Json } from '../model/json.js';
import { membersOf, type Type } from '../model/type.js';
import type { Environment } from '../constraints/outcome.js';
import { judgeValue } from '../constraints/values.js';
import { type Formula, not } from './formula.js';
import type { Conjecture } from './proof.js';
import type { Question } from './question.js';
import type { Place } from './terms.js';
import { admits } from './translate.js';

/** What one part must meet. */
export interface Demand {
  readonly holds: (question: Question, part: Place) => Formula;
  readonly refuses: (part: Json, environment: Environment) => boolean;
}

/** An element of a `json` list. It is judged whole, even if it is a list again. */
const JSON_ELEMENT: Type = { kind: 'json' };

function judgesWhole(list: Type, wanted: Type): boolean {
  return membersOf(wanted).some((member) => {
    if (member.kind !== 'list') return member.kind === 'json';
    return (
      list.kind !== 'list' ||
      membersOf(list.element).every((element) => element.kind !== 'list' || judgesWhole(element, member.element))
    );
  });
}

/** Undefined where the value has no elements, or the constraint takes the list itself. */
function elementToJudge(member: Type, callee: Callee): Type | undefined {
  if (
    member === JSON_ELEMENT ||
    callee === 'max_items' ||
    (typeof callee !== 'string' && judgesWhole(member, callee.params[0]!.type))
  )
    return undefined;
  return member.kind === 'list' ? member.element : member.kind === 'json' ? JSON_ELEMENT : undefined;
}

export function judgedParts(type: Type, callee: Callee, value: Json, environment: Environment): Json[] {
  return membersOf(type).flatMap((member) => {
    if (value === null || judgeValue(member, value, environment).kind === 'fails') return [];
    const element = elementToJudge(member, callee);
    return element && isList(value)
      ? value.flatMap((item) => judgedParts(element, callee, item, environment))
      : [value];
  });
}

export function demandIsMet(type: Type, callee: Callee, demand: Demand): Conjecture {
  const breach = (question: Question, whole: Type, place: Place): Formula => {
    const fails = question.and(not(demand.holds(question, place)), not(question.is(place, 'null')));
    const isListed = question.is(place, 'list');
    const inMember = (member: Type): Formula => {
      const element = elementToJudge(member, callee);
      if (!element) return fails;
      const inElement = question.some(place, (item) => breach(question, element, item));
      return member.kind === 'list' ? inElement : question.or(question.and(not(isListed), fails), inElement);
    };
    return question.any(
      membersOf(whole).map((member) => question.and(admits(question, member, place), inMember(member))),
    );
  };
  return {
    state: (question) => breach(question, type, question.variable('value')),
    witness: (valueOf) => valueOf('value'),
    confirms: (value, environment) =>
      judgeValue(type, value, environment).kind === 'holds' &&
      judgedParts(type, callee, value, environment).some((part) => demand.refuses(part, environment)),
  };
}
