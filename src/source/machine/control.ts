// Branches, loops and exceptions.
import { memoised } from '../../model/collections.js';
import { LIMITS } from '../../model/limits.js';
import { type Case, type Node, type NodeOf, THROW } from '../ir/nodes.js';
import { narrowed, optionsOf } from './choices.js';
import { causeOf, conditionFor, decide, isSame, isSome, truthOf, withTruth } from './compute.js';
import { evaluate } from './evaluate.js';
import { forEach, itemsOf, many } from './lists.js';
import type { Machine } from './machine.js';
import { slotIn } from './objects.js';
import type { Outcome } from './paths.js';
import { Scope } from './scope.js';
import { both, eitherHolds } from './terms.js';
import {
  type Guard,
  isNullish,
  numberOf,
  type Plain,
  type Single,
  UNDEFINED,
  unknown,
  unknownFrom,
  type Value,
} from './values.js';

/** The rounds of a counted loop that are run one by one, though they register nothing. */
const LONGEST_SEARCH = 32;

export function runBlock(m: Machine, { body, label, isScope }: NodeOf<'block'>, outer: Scope): Value {
  const scope = isScope ? new Scope(outer.frame, outer, m.branch) : outer;
  return label === undefined ? runAll(m, body, scope) : m.catching(label, () => runAll(m, body, scope));
}

function runAll(m: Machine, body: readonly Node[], scope: Scope): Value {
  let last: Value = UNDEFINED;
  for (let index = 0; index < body.length && !m.exit; index++) last = evaluate(m, body[index]!, scope);
  return last;
}

export function runIf(m: Machine, first: NodeOf<'if'>, scope: Scope): Value {
  // A loop, since a chain of `else if` can be thousands long.
  let node: Node | undefined = first;
  while (node?.op === 'if') {
    const { test, yes, no }: NodeOf<'if'> = node;
    const value = evaluate(m, test, scope);
    if (m.exit) return UNDEFINED;
    const truth = truthOf(m, value);
    const path = (wanted: boolean, body: Node | undefined) => (): Value => {
      narrow(m, test, wanted, scope);
      return body ? runSide(m, body, scope) : UNDEFINED;
    };
    if (truth === undefined) return decide(m, value, path(true, yes), path(false, no));
    node = truth ? yes : no;
  }
  return node ? evaluate(m, node, scope) : UNDEFINED;
}

/** Only a block can be long enough for a request to care how it is run. */
function runSide(m: Machine, body: Node, scope: Scope): Value {
  if (!m.request || body.op !== 'block') return evaluate(m, body, scope);
  return m.request.side(body, scope, () => evaluate(m, body, scope));
}

/** On a path, a variable that was tested keeps only the options that lead there. */
function narrow(m: Machine, test: Node, wanted: boolean, scope: Scope): void {
  if (test.op === 'logical' && test.operator === (wanted ? 'and' : 'or')) {
    for (const part of [test.left, test.right]) narrow(m, part, wanted, scope);
    return;
  }
  const [subject, other] = test.op === 'operate' ? test.operands : [test];
  const operator = test.op === 'operate' ? test.operator : undefined;
  if (operator === 'not') return narrow(m, subject!, !wanted, scope);
  const slot = subject?.op === 'name' ? scope.find(subject.name) : undefined;
  if (slot?.value.kind !== 'choice' || (operator && operator !== 'isSome' && other?.op !== 'constant')) return;
  const verdictFor = (option: Single): Value | undefined => {
    if (operator === 'equals') return isSame(m, option, evaluate(m, other!, scope), test);
    return operator === 'isSome' ? isSome(m, option, test) : operator ? undefined : option;
  };
  const kept = narrowed(slot.value, (option) => {
    const verdict = option.kind === 'accessor' ? undefined : verdictFor(option);
    return !verdict || truthOf(m, verdict) !== !wanted;
  });
  if (kept && kept !== slot.value) m.write(slot, kept);
}

export function runLogical(m: Machine, node: NodeOf<'logical'>, scope: Scope): Value {
  const left = evaluate(m, node.left, scope);
  if (m.exit) return UNDEFINED;
  const right = (): Value => evaluate(m, node.right, scope);
  if (node.operator === 'else')
    return decide(m, isSome(m, left, node.left), () => narrowed(left, (option) => !isNullish(option))!, right);
  const truth = truthOf(m, left);
  if (truth !== undefined) return truth === (node.operator === 'and') ? right() : left;
  if (node.operator === 'or') return decide(m, left, () => withTruth(m, left, true), right);
  const falsy = (): Value => {
    const options = withTruth(m, left, false);
    const isKnown = optionsOf(options).every(({ kind }) => kind === 'primitive');
    return isKnown ? options : Object.assign(unknownFrom(left, node.left), { truth: false });
  };
  return decide(m, left, right, falsy);
}

/** Undefined unless every case is a constant. */
const casesByValue = memoised((cases: readonly Case[]): ReadonlyMap<Plain, Node> | undefined => {
  const entries = cases.flatMap(({ values, body }) => values.map((value) => [value, body] as const)).toReversed();
  if (entries.some(([value]) => value.op !== 'constant')) return undefined;
  return new Map(entries.map(([value, body]) => [(value as NodeOf<'constant'>).value, body]));
});

export function runSwitch(m: Machine, node: NodeOf<'switch'>, scope: Scope): Value {
  const value = evaluate(m, node.value, scope);
  const path = (body: Node | undefined) => (): Value => (body && !m.exit ? evaluate(m, body, scope) : UNDEFINED);
  const table = casesByValue(node.cases);
  if (table && value.kind === 'primitive') return path(table.get(value.value) ?? node.otherwise)();
  const paths: (() => Value)[] = [];
  const guards: Guard[] = [];
  let unmatched: Guard;
  let last = node.otherwise;
  let left: Value | undefined = value;
  for (const { values, body } of node.cases) {
    const labels = values.map((label) => evaluate(m, label, scope));
    const matches = (option: Value): Value[] => labels.map((label) => isSame(m, option, label, label.at));
    const tests = matches(left).filter((test) => truthOf(m, test) !== false);
    if (tests.length === 0) continue;
    left = narrowed(left, (option) => !matches(option).some((test) => truthOf(m, test)));
    if (!left) {
      last = body;
      break;
    }
    guards[paths.push(path(body)) - 1] = tests.map((test) => conditionFor(m, test, true)).reduce(eitherHolds);
    for (const test of tests) unmatched = both(unmatched, conditionFor(m, test, false));
  }
  return paths.length === 0 ? path(last)() : m.fork(causeOf(value), [...paths, path(last)], [...guards, unmatched]);
}

export function runEach(m: Machine, { name, source, body, isScope }: NodeOf<'each'>, outer: Scope): Value {
  const items = itemsOf(m, evaluate(m, source, outer), source);
  const round = (item: Value): Value => {
    const scope = isScope ? new Scope(outer.frame, outer, m.branch) : outer;
    m.write(slotIn(scope, scope.owner, name, source), item);
    return evaluate(m, body, scope);
  };
  const isCounted = !m.request && items.length > LONGEST_SEARCH && items.every((item) => numberOf(item) !== undefined);
  const { branch, advances } = m;
  forEach(m, isCounted ? items.slice(0, LONGEST_SEARCH) : items, round);
  // A search for a free port may end in any round, so one more stands for the rest.
  const isSearch = m.branch !== branch && m.advances === advances;
  if (isCounted) forEach(m, isSearch ? [many(unknown(source))] : items.slice(LONGEST_SEARCH), round);
  return UNDEFINED;
}

export function runWhile(m: Machine, node: NodeOf<'while'>, scope: Scope): Value {
  const { branch } = m;
  const body = (): Value => evaluate(m, node.body, scope);
  let test = evaluate(m, node.test, scope);
  // Rounds are run one by one for as long as each surely leads to the next.
  for (let rounds = 0; !m.exit && truthOf(m, test) && m.branch === branch && rounds < LIMITS.loopRounds; rounds++) {
    const { risks } = m;
    body();
    if (!m.exit) test = evaluate(m, node.test, scope);
    if (m.risks !== risks && node.test.op === 'constant') break;
  }
  if (m.exit || truthOf(m, test) === false) return UNDEFINED;
  // The first time shows what the loop changes; the second runs with that unknown.
  const again = (): Value => decide(m, evaluate(m, node.test, scope), body, () => UNDEFINED);
  for (let time = m.branch === branch ? 0 : 1; time < 2 && !m.exit; time++)
    m.repeatedly(unknownFrom(test, node.test), again);
  // An endless loop is left only by the paths that are already on their way.
  return node.test.op === 'constant' && m.branch !== branch ? m.leave(THROW) : UNDEFINED;
}

export function runTry(m: Machine, node: NodeOf<'try'>, scope: Scope): Value {
  const { risks } = m;
  if (m.request && node.catches.length > 0) m.request.attempts++;
  const tried = m.isolated(() => evaluate(m, node.body, scope), undefined, false);
  if (m.request && node.catches.length > 0) m.request.attempts--;
  const cause = unknown(node.body, 'may throw');
  const caught = (m.risks === risks ? [] : node.catches).flatMap((handler) =>
    m.isolated(() => {
      m.mayHaveWritten(tried, cause);
      return runSide(m, handler, scope);
    }, tried[0]!.fork),
  );
  const outcomes: Outcome[] = [...tried, ...caught];
  const value = m.resume(outcomes, cause);
  if (!node.always) return value;
  const { exit, exitValue } = m;
  m.exit = undefined;
  evaluate(m, node.always, scope);
  return exit && !m.exit ? m.leave(exit, exitValue) : value;
}
