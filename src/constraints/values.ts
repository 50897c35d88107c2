import type { Expression } from '../model/expression.js';
import { isList, isObject, type Json, type JsonObject, own } from '../model/json.js';
import { printBinding, printType } from '../model/print.js';
import { type Binding, conditionOf, type Field, type Type } from '../model/type.js';
import { code } from '../model/wording.js';
import { memoised } from '../model/collections.js';
import { judge } from './evaluate.js';
import { type Environment, HOLDS, type Outcome } from './outcome.js';

/** One reason why a value is not plainly admitted. */
export interface Objection {
  /** As `files[0].path`; empty for the value or the call as a whole. */
  readonly param: string;
  /** The constraint as written, or `type`, `required` or `undeclared`. */
  readonly constraint: string;
  readonly outcome: Exclude<Outcome, { kind: 'holds' }>;
}

/** It comes from the type's shape, and not from a constraint. */
export function isAboutShape({ constraint }: Objection): boolean {
  return constraint === 'type' || constraint === 'required' || constraint === 'undeclared';
}

export const VALUE: Expression = { kind: 'variable', name: 'value' };
const conditionOnValue = memoised((binding: Binding) => conditionOf(binding, VALUE));

/** Whether a type, with its constraints, admits a value. */
export function judgeValue(type: Type, value: Json, environment: Environment): Outcome {
  return outcomeOf(objectionsTo(type, value, environment, ''));
}

/** One refusal settles it, whatever else is unknown. */
function outcomeOf(objections: readonly Objection[]): Outcome {
  const outcomes = objections.map(({ outcome }) => outcome);
  const on = outcomes.flatMap((outcome) => (outcome.kind === 'depends' ? outcome.on : []));
  return outcomes.find(({ kind }) => kind === 'fails') ?? (outcomes.length > 0 ? { kind: 'depends', on } : HOLDS);
}

function refusal(param: string, constraint: string, reason: string): Objection {
  return { param, constraint, outcome: { kind: 'fails', reason, isFault: false } };
}

/** Whether the value is of the type's JSON kind; what it holds is not looked at. */
function hasKindOf(type: Type, value: Json): boolean {
  switch (type.kind) {
    case 'string':
    case 'boolean':
      return typeof value === type.kind;
    case 'number':
      return Number.isFinite(value);
    case 'int':
      return Number.isInteger(value);
    case 'null':
      return value === null;
    case 'literal':
      return value === type.value;
    case 'list':
      return isList(value);
    case 'object':
      return isObject(value);
    case 'json':
      return true;
    case 'union':
      return type.members.some((member) => hasKindOf(member, value));
  }
}

export function objectionsTo(type: Type, value: Json, environment: Environment, param: string): Objection[] {
  if (!hasKindOf(type, value)) return [refusal(param, 'type', `the value is not ${code(printType(type))}`)];
  const objections = objectionsInside(type, value, environment, param);
  if (objections.some(({ outcome }) => outcome.kind === 'fails')) return objections;
  for (const binding of type.bindings ?? []) {
    const outcome = judge(conditionOnValue(binding), new Map([['value', value]]), environment);
    if (outcome.kind !== 'holds') objections.push({ param, constraint: printBinding(binding), outcome });
  }
  return objections;
}

function objectionsInside(type: Type, value: Json, environment: Environment, param: string): Objection[] {
  if (type.kind === 'list' && isList(value)) {
    return value.flatMap((item, index) => objectionsTo(type.element, item, environment, `${param}[${index}]`));
  }
  if (type.kind === 'object' && type.fields.length > 0 && isObject(value)) {
    return objectionsToFields(type.fields, value, environment, param && `${param}.`);
  }
  if (type.kind === 'union') {
    const tries = type.members
      .filter((member) => hasKindOf(member, value))
      .map((member) => objectionsTo(member, value, environment, param));
    const refusals = (objections: readonly Objection[]): number =>
      objections.filter(({ outcome }) => outcome.kind === 'fails').length;
    return tries.toSorted((a, b) => refusals(a) - refusals(b) || a.length - b.length)[0]!;
  }
  if (type.kind === 'json' && type.contract !== undefined) {
    const fault = environment.documentFault?.(type.contract, value);
    if (fault === null) return [];
    if (fault !== undefined) return [refusal(param, printType(type), fault)];
    return [
      {
        param,
        constraint: printType(type),
        outcome: { kind: 'depends', on: [{ what: `the JSON contract ${code(type.contract)}` }] },
      },
    ];
  }
  return [];
}

export function objectionsToFields(
  fields: readonly Field[],
  values: JsonObject,
  environment: Environment,
  prefix = '',
): Objection[] {
  const objections: Objection[] = [];
  let declared = 0;
  for (const { name, optional, type } of fields) {
    const value = own(values, name);
    if (value !== undefined) {
      declared++;
      for (const objection of objectionsTo(type, value, environment, prefix + name)) objections.push(objection);
    } else if (!optional) {
      objections.push(refusal(prefix + name, 'required', 'it is missing'));
    }
  }
  const names = Object.keys(values);
  if (names.length === declared) return objections;
  const undeclared = names.filter((key) => !fields.some(({ name }) => name === key));
  return [
    ...objections,
    ...undeclared.map((key) => refusal(prefix + key, 'undeclared', 'the contract does not declare it')),
  ];
}
