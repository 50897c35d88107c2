import {
  type BuiltinName,
  type Callee,
  callOf,
  type Constraint,
  type Expression,
  literal,
  reachableFrom,
  takesDialect,
} from '../model/expression.js';
import type { Dialect } from '../model/dialect.js';
import { isList, type Json, type Scalar } from '../model/json.js';
import type { Enforcement } from '../model/policy.js';
import { printExpression } from '../model/print.js';
import { dialectOf, membersOf, type Type } from '../model/type.js';
import { lengthOf } from '../model/source.js';
import { judge } from '../constraints/evaluate.js';
import { normalPath } from '../constraints/paths.js';
import { parseUrl } from '../constraints/urls.js';
import { VALUE } from '../constraints/values.js';
import { mentionsIn, type Mentions } from './arguments.js';
import type { Budget } from './budget.js';
import { isPlainWebUrl, liesWithin } from './builtins.js';
import { type Demand, demandIsMet, judgedParts } from './demand.js';
import { not } from './formula.js';
import { resultOf } from './meaning.js';
import { type Proof, PROVED, settle } from './proof.js';
import { viewOf } from './terms.js';
import { holds } from './translate.js';

type Arguments = readonly Expression[];

/** How often arguments are fitted to a value that got through, and how many guesses a project's constraint gets. */
const MOST_ROUNDS = 8;
const MOST_GUESSES = 64;
const NO_ARGUMENTS: Proof = { kind: 'unproven', reason: 'no arguments were found that cover every value it admits' };

/** `value = root`, as it is lowered for paths. A root lies within itself, which the search cannot see of an unknown one. */
function isTheRoot(root: Expression): Expression {
  return { kind: 'compare', operator: '=', left: normalOf(VALUE), right: normalOf(root) };
}

const normalOf = (target: Expression): Expression => ({ kind: 'member', member: 'path.normal', target, args: [] });

/** The constraint must hold with one of these sets of arguments. */
function withAnyOf(callee: Callee, choices: readonly Arguments[], dialect: Dialect | undefined): Demand {
  const conditions = choices.map((args) => callOf(callee, [VALUE, ...args], dialect));
  const roots = callee === 'within' ? choices.flat().filter(({ kind }) => kind === 'field') : [];
  const sufficient = [...conditions, ...roots.map(isTheRoot)];
  return {
    holds: (question, part) =>
      question.any(sufficient.map((condition) => holds(question, condition, new Map([['value', resultOf(part)]])))),
    refuses: (part, environment) =>
      conditions.every((condition) => judge(condition, new Map([['value', part]]), environment).kind === 'fails'),
  };
}

export function proveEnforced(type: Type, { callee, args }: Enforcement, budget: Budget): Proof {
  const dialect = takesDialect(callee) ? dialectOf(type) : undefined;
  const demandOf = (choices: readonly Arguments[]): Demand => withAnyOf(callee, choices, dialect);
  const attempt = (demand: Demand): Proof => settle(demandIsMet(type, callee, demand), budget);
  if (args) return attempt(demandOf([args]));
  const mentions = mentionsIn(type);
  const isProvedWith = (choices: readonly Arguments[]): boolean => attempt(demandOf(choices)).kind === 'proved';
  if (typeof callee !== 'string') return guessesFor(callee, mentions).some(isProvedWith) ? PROVED : NO_ARGUMENTS;

  const isAllowed = (choice: Arguments): boolean => callee !== 'within' || !choice.some(isTopmost);
  const argumentsFor = (value: Json): Arguments[] =>
    (FITTED[callee]?.(value) ?? []).map((arg) => [arg]).filter(isAllowed);
  const used = mentions.uses.filter((use) => use.callee === callee).map((use) => use.args);
  const constants = mentions.values.flatMap((value) => (value.kind === 'literal' ? [value.value] : []));
  const choices = used.filter(isAllowed);
  if (choices.length > 0 && isProvedWith(choices)) return PROVED;

  const fields = distinct(mentions.values.filter(({ kind }) => kind === 'field'));
  choices.push(...constants.flatMap((value) => argumentsFor(value).slice(0, 1)));
  const atRunTime = choices.filter((choice) => [...reachableFrom(...choice)].some(({ kind }) => kind === 'field'));
  if (fields.some((field) => isProvedWith([...choices, [field]]))) return PROVED;

  // Only a value that no arguments would admit refutes it. Run-time arguments count, whatever the host makes them.
  const loosest = LOOSEST[callee];
  const hopeless =
    loosest &&
    attempt({
      holds: (question, part) => question.or(loosest(question, part), demandOf(atRunTime).holds(question, part)),
      refuses: (part, environment) => demandOf(argumentsFor(part)).refuses(part, environment),
    });
  if (hopeless?.kind === 'refuted') return hopeless;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const proof = attempt(demandOf(choices));
    if (proof.kind !== 'refuted') return proof;
    const more = judgedParts(type, callee, proof.witness, {}).flatMap(argumentsFor);
    if (more.length === 0) break;
    choices.push(...more);
  }
  return NO_ARGUMENTS;
}

function distinct(values: Arguments): Arguments {
  return [...new Map(values.map((value) => [printExpression(value), value])).values()];
}

function isTopmost(argument: Expression): boolean {
  if (argument.kind === 'list') return argument.items.some(isTopmost);
  return (
    argument.kind === 'literal' &&
    typeof argument.value === 'string' &&
    normalPath(argument.value.replaceAll('\\', '/')) === '/'
  );
}

const listOf = (value: Scalar): Expression => ({ kind: 'list', items: [literal(value)] });
const boundOf = (value: Json): Expression[] => (typeof value === 'number' ? [literal(value)] : []);

/** Arguments that admit a value if any do, the widest first. */
const FITTED: Partial<Record<BuiltinName, (value: Json) => Expression[]>> = {
  within: (path) =>
    typeof path === 'string' ? [/^\/[^/]*/.exec(normalPath(path))?.[0] ?? '.', path].map(literal) : [],
  hosts(url) {
    const host = typeof url === 'string' ? parseUrl(url)?.hostname : undefined;
    // One label up, but never a whole top-level domain.
    const domain = /^[^.]*(\.[^.]+\..+)$/.exec(host ?? '')?.[1];
    return [...(domain ? [`*${domain}`] : []), ...(host ? [host] : [])].map(listOf);
  },
  one_of: (value) => (typeof value === 'object' ? [] : [listOf(value)]),
  max_length: (value) => (typeof value === 'string' ? [literal(lengthOf(value) * 2)] : boundOf(value)),
  max_items: (value) => (isList(value) ? [literal(value.length * 2)] : boundOf(value)),
  min: boundOf,
  max: boundOf,
};

const isText: Demand['holds'] = (question, part) => question.is(part, 'string');
const isNumber: Demand['holds'] = (question, part) => question.is(part, 'number');

/** What some argument admits. */
const LOOSEST: Partial<Record<BuiltinName, Demand['holds']>> = {
  within: (question, path) =>
    question.and(
      not(question.among(viewOf(path, 'path.normal'), ['/'])),
      question.or(liesWithin(question, path, '/'), liesWithin(question, path, '.')),
      isText(question, path),
    ),
  hosts: isPlainWebUrl,
  max_length: isText,
  max_items: (question, part) => question.is(part, 'list'),
  pattern: isText,
  tables: isText,
  forbidden: isText,
  min: isNumber,
  max: isNumber,
};

function canBe(argument: Expression, type: Type): boolean {
  return membersOf(type).some((member) => {
    if (argument.kind === 'field' || member.kind === 'json') return true;
    if (argument.kind === 'list')
      return member.kind === 'list' && argument.items.every((item) => canBe(item, member.element));
    if (argument.kind !== 'literal') return false;
    if (member.kind === 'literal') return member.value === argument.value;
    return member.kind === 'int' ? Number.isInteger(argument.value) : member.kind === typeof argument.value;
  });
}

/** What the type passes to a constraint of that name, all together; then each combination of its constants, alone. */
function guessesFor({ name, params: [, ...params] }: Constraint, { uses, values }: Mentions): Arguments[][] {
  const fits = (args: Arguments): boolean =>
    args.length === params.length && args.every((arg, index) => canBe(arg, params[index]!.type) && !isTopmost(arg));
  const fitting = uses.filter(({ args }) => fits(args));
  const named = fitting
    .filter(({ callee }) => typeof callee !== 'string' && callee.name === name)
    .map(({ args }) => args);
  const usable = distinct(values).filter((value) => !isTopmost(value));
  const combinations = params.reduce<Arguments[]>(
    (heads, { type }) =>
      heads
        .flatMap((head) => usable.filter((value) => canBe(value, type)).map((value) => [...head, value]))
        .slice(0, MOST_GUESSES),
    [[]],
  );
  return [named, ...[...fitting.map(({ args }) => args), ...combinations].slice(0, MOST_GUESSES).map((args) => [args])];
}
