// Unknown values that remember how they were computed, and from which of the tool's arguments.
import { memoised } from '../../model/collections.js';
import type { Span } from '../../model/source.js';
import { takesAllCharacters } from '../../terms/walk.js';
import { type Guard, NO_PARAMS, RUN_TIME, unknown, type Unknown, type Value } from './values.js';

/** The depth of one operator. That of logic is 1, since conditions pile up with each branch and cost little to keep. */
const LEVEL = 8;
/** Past this, only the arguments are remembered. */
const DEEPEST = 96 * LEVEL;

const FEW_PARAMS = 12;
const NO_PARTS: readonly never[] = [];

export function argumentNamed(param: string, at: Span): Unknown {
  const value = unknown(at, RUN_TIME);
  value.argument = param;
  value.params = [param];
  return value;
}

/** Of a value that cannot change. `frozen` makes one of any value. */
export function paramsOf(value: Value): readonly string[] {
  if (value.kind === 'unknown') return value.params;
  if (value.kind === 'model') return value.text ? paramsOf(value.text) : NO_PARAMS;
  return value.kind === 'choice' ? paramsOfAll(value.options) : NO_PARAMS;
}

export function paramsOfAll(values: readonly Value[]): readonly string[] {
  let all = NO_PARAMS;
  for (let index = 0; index < values.length; index++) all = unionOf(all, paramsOf(values[index]!));
  return all;
}

function unionOf(some: readonly string[], others: readonly string[]): readonly string[] {
  if (some === others || others.length === 0) return some;
  if (some.length === 0) return others;
  if (some.length > FEW_PARAMS && others.length > FEW_PARAMS) return unionsWith(some)(others);
  let all: string[] | undefined;
  for (let index = 0; index < others.length; index++)
    if (!some.includes(others[index]!)) (all ??= some.slice()).push(others[index]!);
  return all ?? some;
}

/** A tool with hundreds of parameters joins the same long lists again and again. */
const unionsWith = memoised((some: readonly string[]) =>
  memoised((others: readonly string[]): readonly string[] => {
    const all = new Set([...some, ...others]);
    return all.size === some.length ? some : [...all];
  }),
);

function depthOf(value: Value): number {
  if (value.kind === 'unknown') return value.depth;
  if (value.kind !== 'choice') return 0;
  let depth = 0;
  for (const option of value.options) if (option.kind === 'unknown') depth = Math.max(depth, option.depth);
  for (const guard of value.guards ?? NO_PARTS) if (guard) depth = Math.max(depth, guard.depth);
  return depth + LEVEL;
}

function isOfCharacter(value: Value | undefined): boolean {
  if (value?.kind !== 'choice') return value?.kind === 'unknown' && value.isOfCharacter;
  return value.options.some(isOfCharacter) || value.guards?.some(isOfCharacter) === true;
}

/** What was tested in each round of a loop. An element of a list stands for them all as it is. */
export function ofEveryRound(test: Guard): Guard {
  return test?.isOfCharacter ? term('every', [test], test.at) : test;
}

export function term(operator: string, operands: readonly Value[], at: Span): Unknown {
  const result = unknown(at);
  result.params = paramsOfAll(operands);
  result.isOfCharacter = operator === 'character';
  const passesCharacters = result.params.length > 0 && !takesAllCharacters(operator);
  const own = operator === 'and' || operator === 'or' || operator === 'not' ? 1 : LEVEL;
  for (const operand of operands) {
    result.depth = Math.max(result.depth, depthOf(operand) + own);
    result.isOfCharacter ||= passesCharacters && isOfCharacter(operand);
    const source = operand.kind === 'choice' ? operand.cause : operand;
    if (source.kind !== 'unknown') continue;
    result.cause ??= source.cause ?? source;
    result.isStandIn ||= source === operand && source.isStandIn;
  }
  if (result.depth <= DEEPEST) {
    result.operator = operator;
    result.operands = operands;
    return result;
  }
  const flat = (part: Value): Value =>
    term(
      'derive',
      paramsOf(part).map((param) => argumentNamed(param, at)),
      at,
    );
  // Built text keeps its shallow pieces, such as the start of a URL.
  const shallow =
    operator === 'concat'
      ? term(
          operator,
          operands.map((part) => (depthOf(part) > DEEPEST / 2 ? flat(part) : part)),
          at,
        )
      : (flat(result) as Unknown);
  return Object.assign(shallow, { cause: result.cause, isStandIn: result.isStandIn });
}

export function negation(condition: Unknown): Unknown {
  const inner = partsOf(condition, 'not')[0];
  return inner?.kind === 'unknown' ? inner : term('not', [condition], condition.at);
}

function partsOf(condition: Unknown, operator: string): readonly Value[] {
  return condition.operator === operator ? condition.operands! : NO_PARTS;
}

export function both(a: Guard, b: Guard): Guard {
  if (!a || !b || a === b || partsOf(a, 'and').includes(b)) return a ?? b;
  return partsOf(b, 'and').includes(a) ? b : term('and', [a, b], a.at);
}

/** Paths that part and meet again leave nothing behind, which keeps conditions small. */
export function eitherHolds(a: Guard, b: Guard): Guard {
  if (!a || !b || partsOf(a, 'not')[0] === b || partsOf(b, 'not')[0] === a) return undefined;
  if (a === b || partsOf(b, 'and').includes(a)) return a;
  if (partsOf(a, 'and').includes(b)) return b;
  const left = partsOf(a, 'and') as readonly Guard[];
  const right = partsOf(b, 'and') as readonly Guard[];
  return left[0] && left[0] === right[0] ? both(left[0], eitherHolds(left[1], right[1])) : term('or', [a, b], a.at);
}
