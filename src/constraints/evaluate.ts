import { memoised } from '../model/collections.js';
import { bodyOf, type Expression, type Order } from '../model/expression.js';
import { isList, type Json, sameJson } from '../model/json.js';
import { type Level, orderOf } from '../model/level.js';
import { printExpression } from '../model/print.js';
import { code } from '../model/wording.js';
import { isOptionOnceTrimmed, OPTION_ONCE_TRIMMED } from './trimming.js';
import { BUILTINS, WRONG_TYPE } from './builtins.js';
import { MEMBERS, propertyOf } from './members.js';
import {
  type Dependency,
  type Environment,
  Fault,
  HOLDS,
  isKnown,
  type Outcome,
  Unknown,
  unknown,
  type Value,
} from './outcome.js';
import { judgeValue } from './values.js';

export type Variables = ReadonlyMap<string, Value>;
export const NO_VARIABLES: Variables = new Map();

/** The one evaluator: tests, policy, witnesses and the guard all come here. */
export function judge(condition: Expression, variables: Variables, environment: Environment): Outcome {
  const value = truthOf(condition, variables, environment);
  if (value === true) return HOLDS;
  if (value instanceof Unknown) return { kind: 'depends', on: value.on };
  if (value instanceof Fault) return { kind: 'fails', reason: value.reason, isFault: true };
  return { kind: 'fails', reason: whyFalse(condition, variables, environment), isFault: false };
}

export function truthOf(condition: Expression, variables: Variables, environment: Environment): Truth {
  return asTruth(evaluate(condition, variables, environment));
}

export function evaluate(expression: Expression, variables: Variables, environment: Environment): Value {
  return compiled(expression)(variables, environment);
}

export type Truth = boolean | Unknown | Fault;
type Run<Result = Value> = (variables: Variables, environment: Environment) => Result;
type Of<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

function asTruth(value: Value): Truth {
  return typeof value === 'boolean' || !isKnown(value) ? value : WRONG_TYPE;
}

/** An expression is looked at once, and not again for each subject or call. */
const compiled = memoised((expression: Expression): Run => {
  switch (expression.kind) {
    case 'literal':
      return constant(expression.value);
    case 'level':
      return constant(expression.level);
    case 'variable':
      return (variables) => variables.get(expression.name) ?? null;
    case 'field':
      return (_, environment) => orUnknown(environment.field?.(expression.capability, expression.name), expression);
    case 'list':
      return compiledAll(expression.items);
    case 'and':
    case 'or': {
      const [decisive, operands] = [expression.kind === 'or', expression.operands.map(compiled)];
      return (variables, environment) => settle(decisive, operands, (operand) => operand(variables, environment));
    }
    case 'any': {
      const condition = compiled(expression.condition);
      return (variables, environment) =>
        settle(true, environment.each?.(expression.over) ?? [unknown('the subjects')], (inner) =>
          inner instanceof Unknown ? inner : condition(variables, inner),
        );
    }
    case 'not':
      return whenKnown(compiled(expression.operand), (value) => (typeof value === 'boolean' ? !value : WRONG_TYPE));
    case 'call': {
      const [argumentsIn, body] = [argumentsOf(expression), compiled(bodyOf(expression))];
      return (variables, environment) => {
        const inner = argumentsIn(variables, environment);
        return inner instanceof Fault ? inner : asTruth(body(inner, environment));
      };
    }
    case 'compare':
      return ofTwo([expression.left, expression.right], (left, right) => compare(expression.operator, left, right!));
    case 'rank':
      return ofTwo([expression.left, expression.right], (left, right) =>
        rank(expression.operator, left as Level, right as Level),
      );
    case 'member':
      return ofTwo([expression.target, ...expression.args], MEMBERS[expression.member]);
    case 'property':
      return whenKnown(compiled(expression.target), (target) => propertyOf(target, expression.name));
    case 'builtin': {
      const reasonIn = builtinReason(expression);
      return (variables, environment) => {
        const reason = reasonIn(variables, environment);
        return typeof reason === 'object' ? reason : reason === undefined;
      };
    }
    case 'conforms':
      return whenKnown(compiled(expression.target), (target, environment) => {
        const outcome = judgeValue(expression.type, target, environment);
        if (outcome.kind === 'depends') return new Unknown(outcome.on);
        return outcome.kind === 'fails' && outcome.isFault ? new Fault(outcome.reason) : outcome.kind === 'holds';
      });
    case 'fact':
      return whenKnown(compiledAll(expression.args), (args, environment) =>
        orUnknown(environment.fact?.(expression.name, args as Json[]), expression),
      );
  }
});

function constant<T>(value: T): Run<T> {
  return () => value;
}

function orUnknown(value: Value | undefined, expression: Expression): Value {
  return value === undefined ? unknown(code(printExpression(expression))) : value;
}

function whenKnown(operand: Run, use: (value: Json, environment: Environment) => Value): Run {
  return (variables, environment) => {
    const value = operand(variables, environment);
    return isKnown(value) ? use(value, environment) : value;
  };
}

/** The first fault, or else all that is unknown. */
function obstacleIn(values: readonly Value[]): Unknown | Fault {
  return (
    values.find((value) => value instanceof Fault) ??
    new Unknown(values.flatMap((value) => (value instanceof Unknown ? value.on : [])))
  );
}

/** For one operand, or two. */
function ofTwo<Result>(
  operands: readonly Expression[],
  use: (first: Json, second: Json | undefined, environment: Environment) => Result,
): Run<Result | Unknown | Fault> {
  const [runFirst, runSecond] = operands.map(compiled);
  return (variables, environment) => {
    const first = runFirst!(variables, environment);
    if (first instanceof Fault) return first;
    const second = runSecond?.(variables, environment);
    if (isKnown(first) && (second === undefined || isKnown(second))) return use(first, second, environment);
    return obstacleIn([first, second ?? null]);
  };
}

function compiledAll(expressions: readonly Expression[]): Run {
  if (expressions.every((each) => each.kind === 'literal')) return constant(expressions.map(({ value }) => value));
  const runs = expressions.map(compiled);
  return (variables, environment) => {
    const values = runs.map((run) => run(variables, environment));
    return values.every(isKnown) ? values : obstacleIn(values);
  };
}

/** `or` when `decisive` is true, `and` when it is false. Left to right, stopping at the first decisive answer. */
function settle<Item>(decisive: boolean, items: Iterable<Item>, valueOf: (item: Item) => Value): Value {
  let on: Dependency[] | undefined;
  for (const item of items) {
    const value = asTruth(valueOf(item));
    if (value === decisive) return decisive;
    if (value instanceof Unknown) (on ??= []).push(...value.on);
    // Whether a fault is reached hangs on the unknown before it.
    else if (value instanceof Fault) return on ? new Unknown(on) : value;
  }
  return on ? new Unknown(on) : !decisive;
}

function argumentsOf({ constraint, args }: Of<'call'>): Run<Variables | Fault> {
  const params = constraint.params.map(({ name }, index) => ({ name, run: compiled(args[index]!) }));
  return (variables, environment) => {
    const inner = new Map<string, Value>();
    for (const { name, run } of params) {
      const value = run(variables, environment);
      if (value instanceof Fault) return value;
      inner.set(name, value);
    }
    return inner;
  };
}

function builtinReason({ name, args, dialect }: Of<'builtin'>): Run<string | undefined | Unknown | Fault> {
  return ofTwo(args, (value, argument, environment) => {
    if (name === 'not_option' && environment.mayTrim && typeof value === 'string' && isOptionOnceTrimmed(value))
      return OPTION_ONCE_TRIMMED;
    return name === 'within' && environment.within && typeof value === 'string' && typeof argument === 'string'
      ? environment.within(value, argument)
      : BUILTINS[name](value, argument, dialect);
  });
}

function holdsFor(operator: Order, order: number): boolean {
  if (order === 0) return operator === '=' || operator === '<=' || operator === '>=';
  return operator === '!=' || operator.startsWith(order < 0 ? '<' : '>');
}

const NOTHING_TO_COMPARE = new Fault('a value to compare is absent or `null`');

function compare(operator: Order | 'in', left: Json, right: Json): Value {
  if (operator === 'in') return isList(right) ? right.some((item) => sameJson(item, left)) : WRONG_TYPE;
  if (operator === '=' || operator === '!=') return sameJson(left, right) === (operator === '=');
  if (left === null || right === null) return NOTHING_TO_COMPARE;
  return typeof left === 'number' && typeof right === 'number'
    ? holdsFor(operator, left === right ? 0 : left - right)
    : WRONG_TYPE;
}

function rank(operator: Order, left: Level, right: Level): Value {
  const order = orderOf(left, right);
  return order === undefined
    ? new Fault(`${code(left.name)} and ${code(right.name)} are not on one scale`)
    : holdsFor(operator, order);
}

/** Finds the innermost part to blame. Only a refusal pays for this second pass. */
function whyFalse(condition: Expression, variables: Variables, environment: Environment): string {
  if (condition.kind === 'and') {
    const culprit = condition.operands.find((operand) => truthOf(operand, variables, environment) === false);
    if (culprit) return whyFalse(culprit, variables, environment);
  } else if (condition.kind === 'call') {
    const inner = argumentsOf(condition)(variables, environment);
    if (!(inner instanceof Fault)) return whyFalse(bodyOf(condition), inner, environment);
  } else if (condition.kind === 'builtin') {
    const reason = builtinReason(condition)(variables, environment);
    if (typeof reason === 'string') return reason;
  } else if (condition.kind === 'rank') {
    const levels = compiledAll([condition.left, condition.right])(variables, environment);
    if (isKnown(levels)) {
      const [left, right] = (levels as Level[]).map(({ name, scale }) => (scale.length > 0 ? code(name) : name));
      return `${code(printExpression(condition))} is false for ${left} and ${right}`;
    }
  }
  return `${code(printExpression(condition))} is false`;
}
