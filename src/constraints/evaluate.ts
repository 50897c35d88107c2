import { bodyOf, type Expression, type Order } from '../model/expression.js';
import { isList, type Json, sameJson } from '../model/json.js';
import { type Level, orderOf } from '../model/level.js';
import { printExpression } from '../model/print.js';
import { code } from '../model/wording.js';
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

export function truthOf(
  condition: Expression,
  variables: Variables,
  environment: Environment,
): boolean | Unknown | Fault {
  const value = evaluate(condition, variables, environment);
  return typeof value === 'boolean' || !isKnown(value) ? value : WRONG_TYPE;
}

export function evaluate(expression: Expression, variables: Variables, environment: Environment): Value {
  switch (expression.kind) {
    case 'literal':
      return expression.value;
    case 'level':
      return expression.level;
    case 'variable':
      return variables.get(expression.name) ?? null;
    case 'field':
      return orUnknown(environment.field?.(expression.capability, expression.name), expression);
    case 'list':
      return evaluateAll(expression.items, variables, environment);
    case 'and':
    case 'or':
      return connect(expression, variables, environment);
    case 'any':
      return holdsForAny(expression, variables, environment);
    case 'not': {
      const value = truthOf(expression.operand, variables, environment);
      return typeof value === 'boolean' ? !value : value;
    }
    case 'call': {
      const inner = argumentsOf(expression, variables, environment);
      return inner instanceof Fault ? inner : truthOf(bodyOf(expression), inner, environment);
    }
    case 'compare':
    case 'rank': {
      const values = evaluateAll([expression.left, expression.right], variables, environment);
      if (!isKnown(values)) return values;
      return expression.kind === 'rank'
        ? rank(expression.operator, values[0] as Level, values[1] as Level)
        : compare(expression.operator, values[0]!, values[1]!);
    }
    case 'member': {
      const values = evaluateAll([expression.target, ...expression.args], variables, environment);
      return isKnown(values) ? MEMBERS[expression.member](values[0]!, values[1], environment) : values;
    }
    case 'property': {
      const target = evaluate(expression.target, variables, environment);
      return isKnown(target) ? propertyOf(target, expression.name) : target;
    }
    case 'builtin': {
      const reason = builtinReason(expression, variables, environment);
      return typeof reason === 'object' ? reason : reason === undefined;
    }
    case 'conforms': {
      const target = evaluate(expression.target, variables, environment);
      if (!isKnown(target)) return target;
      const outcome = judgeValue(expression.type, target, environment);
      if (outcome.kind === 'depends') return new Unknown(outcome.on);
      return outcome.kind === 'fails' && outcome.isFault ? new Fault(outcome.reason) : outcome.kind === 'holds';
    }
    case 'fact': {
      const args = evaluateAll(expression.args, variables, environment);
      return isKnown(args) ? orUnknown(environment.fact?.(expression.name, args), expression) : args;
    }
  }
}

function orUnknown(value: Value | undefined, expression: Expression): Value {
  return value === undefined ? unknown(code(printExpression(expression))) : value;
}

function evaluateAll(
  expressions: readonly Expression[],
  variables: Variables,
  environment: Environment,
): Json[] | Unknown | Fault {
  // oxlint-disable-next-line no-new-array -- an array grown by `push` reserves 17 slots, and this is the hottest path
  const values = new Array<Json>(expressions.length);
  let on: Dependency[] | undefined;
  for (let index = 0; index < expressions.length; index++) {
    const value = evaluate(expressions[index]!, variables, environment);
    if (isKnown(value)) values[index] = value;
    else if (value instanceof Fault) return value;
    else on = [...(on ?? []), ...value.on];
  }
  return on ? new Unknown(on) : values;
}

/** `or` when `decisive` is true, `and` when it is false. Left to right, stopping at the first decisive answer. */
function settle<Item>(
  decisive: boolean,
  items: Iterable<Item>,
  truth: (item: Item) => boolean | Unknown | Fault,
): Value {
  let on: Dependency[] | undefined;
  for (const item of items) {
    const value = truth(item);
    if (value === decisive) return decisive;
    if (value instanceof Unknown) (on ??= []).push(...value.on);
    // Whether a fault is reached hangs on the unknown before it.
    else if (value instanceof Fault) return on ? new Unknown(on) : value;
  }
  return on ? new Unknown(on) : !decisive;
}

type Of<Kind extends Expression['kind']> = Extract<Expression, { kind: Kind }>;

function connect(
  { kind, operands }: Extract<Expression, { operands: unknown }>,
  variables: Variables,
  environment: Environment,
): Value {
  return settle(kind === 'or', operands, (operand) => truthOf(operand, variables, environment));
}

function holdsForAny({ over, condition }: Of<'any'>, variables: Variables, environment: Environment): Value {
  const subjects = environment.each?.(over) ?? [unknown('the subjects')];
  return settle(true, subjects, (inner) => (inner instanceof Unknown ? inner : truthOf(condition, variables, inner)));
}

function argumentsOf(
  { constraint, args }: Of<'call'>,
  variables: Variables,
  environment: Environment,
): Variables | Fault {
  const inner = new Map<string, Value>();
  for (const [index, { name }] of constraint.params.entries()) {
    const value = evaluate(args[index]!, variables, environment);
    if (value instanceof Fault) return value;
    inner.set(name, value);
  }
  return inner;
}

function builtinReason(
  { name, args, dialect }: Of<'builtin'>,
  variables: Variables,
  environment: Environment,
): string | undefined | Unknown | Fault {
  const values = evaluateAll(args, variables, environment);
  if (!isKnown(values)) return values;
  const [value, argument] = values;
  return name === 'within' && environment.within && typeof value === 'string' && typeof argument === 'string'
    ? environment.within(value, argument)
    : BUILTINS[name](value!, argument, dialect);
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
    const inner = argumentsOf(condition, variables, environment);
    if (!(inner instanceof Fault)) return whyFalse(bodyOf(condition), inner, environment);
  } else if (condition.kind === 'builtin') {
    const reason = builtinReason(condition, variables, environment);
    if (typeof reason === 'string') return reason;
  } else if (condition.kind === 'rank') {
    const levels = evaluateAll([condition.left, condition.right], variables, environment);
    if (isKnown(levels)) {
      const [left, right] = (levels as Level[]).map(({ name, scale }) => (scale.length > 0 ? code(name) : name));
      return `${code(printExpression(condition))} is false for ${left} and ${right}`;
    }
  }
  return `${code(printExpression(condition))} is false`;
}
