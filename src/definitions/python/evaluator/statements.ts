import type { Node } from '../syntax.js';
import { assign, perform } from './assignments.js';
import { attribute } from './attributes.js';
import { call, decorate, defineFunction } from './calls.js';
import { defineClass } from './classes.js';
import { itemsOf } from './containers.js';
import { evaluate } from './expressions.js';
import { alternatives, type Branch, type Flow, leave, ONWARD, sequence } from './flow.js';
import { importNames } from './imports.js';
import type { Machine } from './machine.js';
import { equal } from './operators.js';
import { bindName, moduleScope, valueOfName } from './scopes.js';
import {
  agreed,
  constant,
  either,
  mayBeAbsent,
  present,
  type Scope,
  truthOf,
  unknown,
  unknownArguments,
  type Value,
} from './values.js';

const MOST_TURNS = 1000;

export function runBlock(m: Machine, block: Node | undefined, scope: Scope): Flow {
  return sequence(
    m,
    (block?.children ?? []).map((statement) => () => run(m, statement, scope)),
  );
}

export function run(m: Machine, node: Node, scope: Scope): Flow {
  return m.nested(node.at, () => flowOf(m, node, scope) ?? ONWARD);
}

function flowOf(m: Machine, node: Node, scope: Scope): Flow | void {
  switch (node.type) {
    case 'expression_statement':
      return node.children.forEach((child) => perform(m, child, scope));
    case 'import_statement':
    case 'import_from_statement':
      return importNames(m, node, scope);
    case 'function_definition':
    case 'class_definition':
    case 'decorated_definition':
      return define(m, node, scope);
    case 'type_alias_statement':
      return bindName(m, node.children[0]!.text, evaluate(m, node.children[1]!, scope), scope);
    case 'delete_statement':
      return assign(m, node.children[0]!, undefined, scope);
    case 'global_statement':
    case 'nonlocal_statement':
      for (const { text } of node.children) {
        let owner = node.type === 'global_statement' ? moduleScope(scope) : scope.parent;
        while (owner?.parent && !owner.names.has(text)) owner = owner.parent;
        if (owner) scope.outer?.set(text, owner);
      }
      return;
    case 'return_statement': {
      const [result] = node.children;
      const value = result ? evaluate(m, result, scope) : constant(null, node.at);
      m.frames.at(-1)?.returns.push(value);
      return leave('return');
    }
    case 'raise_statement':
      for (const child of node.children) evaluate(m, child, scope);
      return leave('raise');
    case 'break_statement':
      return leave('break');
    case 'continue_statement':
      return leave('continue');
    case 'if_statement':
      return runIf(m, node, scope);
    case 'match_statement':
      return runMatch(m, node, scope);
    case 'for_statement':
    case 'while_statement':
      return runLoop(m, node, scope);
    case 'try_statement':
      return runTry(m, node, scope);
    case 'assert_statement':
      return void evaluate(m, node.children[0]!, scope);
    case 'with_statement': {
      const items = node.children[0]!.children.map(({ children }) => children[0]!);
      const managers = items.map((item) => enter(m, item, scope));
      const flow = runBlock(m, node.field('body'), scope);
      for (const [place, manager] of managers.entries()) runHook(m, manager, 'exit', items[place]!);
      return flow;
    }
  }
}

function define(m: Machine, node: Node, scope: Scope): void {
  const definition = node.field('definition') ?? node;
  const decorators = node.children.filter(({ type }) => type === 'decorator').map(({ children }) => children[0]!);
  const values = decorators.map((decorator) => evaluate(m, decorator, scope));
  const defined = (definition.type === 'class_definition' ? defineClass : defineFunction)(m, definition, scope);
  const decorated = values.reduceRight<Value>((inner, decorator, place) => {
    m.site = decorators[place];
    return decorate(m, decorator, inner, node.at);
  }, defined);
  // The setter of a property takes the getter's name.
  if (!decorators.some(({ text }) => /\.(setter|deleter)$/.test(text))) {
    bindName(m, definition.field('name')!.text, decorated, scope);
  }
}

/** The first arm whose test holds runs. `undefined` is a test that cannot be decided. */
function firstOf(m: Machine, scope: Scope, arms: readonly Node[], test: (arm: Node) => boolean | undefined): Flow {
  const branches: Branch[] = [];
  for (const arm of arms) {
    const truth = test(arm);
    if (truth !== false) branches.push(() => runBlock(m, arm.field('consequence') ?? arm.field('body'), scope));
    if (truth) return alternatives(m, scope, branches);
  }
  return alternatives(m, scope, [...branches, () => ONWARD]);
}

function runIf(m: Machine, node: Node, scope: Scope): Flow {
  return firstOf(m, scope, [node, ...node.fields('alternative')], (arm) => {
    const condition = arm.field('condition');
    if (!condition) return true;
    if (scope.kind === 'module' && /^__name__\s*==\s*["']__main__["']$/.test(condition.text)) {
      m.mainBlocks.push({ block: arm.field('consequence')!, scope });
      return false;
    }
    const truth = truthOf(evaluate(m, condition, scope));
    return m.modules.readsSetting(condition) || condition.text.includes('__main__') ? undefined : truth;
  });
}

function runMatch(m: Machine, node: Node, scope: Scope): Flow {
  const subjects = node.fields('subject').map((subject) => evaluate(m, subject, scope));
  const subject = subjects.length === 1 ? subjects[0]! : unknown(node.at);
  const matches = (pattern: Node): boolean | undefined => {
    const [first, ...rest] = pattern.children;
    if (/^\w+$/.test(pattern.text) && /^_$|^(?!True$|False$|None$)[a-z]/i.test(pattern.text)) {
      bindName(m, pattern.text, subject, scope);
      return true;
    }
    if (pattern.type === 'case_pattern' && first?.text === pattern.text) return matches(first);
    if (pattern.type === 'union_pattern') {
      const answers = pattern.children.map(matches);
      return answers.includes(true) || agreed(answers);
    }
    if (pattern.type !== 'dotted_name') return equal(subject, evaluate(m, pattern, scope));
    const step = (owner: Value, { text, at }: Node): Value => attribute(m, owner, text, at) ?? unknown(at);
    return equal(subject, rest.reduce(step, valueOfName(first!.text, scope, pattern.at)));
  };
  return firstOf(m, scope, node.field('body')!.children, (arm) => {
    const answer = matches(arm.children[0]!);
    const guard = arm.field('guard')?.children[0];
    return answer !== false && guard ? truthOf(evaluate(m, guard, scope)) && answer : answer;
  });
}

function runLoop(m: Machine, node: Node, scope: Scope): Flow {
  const body: Branch = () => runBlock(m, node.field('body'), scope);
  const perhaps = (turn: Branch): Flow => alternatives(m, scope, [turn, () => ONWARD]);
  function* forTurns(): Generator<Branch> {
    for (const item of itemsOf(m, evaluate(m, node.field('right')!, scope))) {
      const turn: Branch = () => {
        assign(m, node.field('left')!, present(item) ?? item, scope);
        return body();
      };
      yield mayBeAbsent(item) ? () => perhaps(turn) : turn;
    }
  }
  function* whileTurns(): Generator<Branch> {
    const condition = node.field('condition')!;
    for (let count = 0; count < m.turns(MOST_TURNS) && condition.children.length > 0; count++) {
      const truth = truthOf(evaluate(m, condition, scope));
      if (truth === false) return;
      if (truth === undefined) break;
      yield body;
    }
    // The second turn sees whatever the first one changes as undecided.
    yield* [() => perhaps(body), () => perhaps(body)];
  }
  const flow = sequence(m, node.type === 'for_statement' ? forTurns() : whileTurns(), 'continue');
  const otherwise = node.field('alternative')?.field('body');
  const looped = {
    mayGoOn: flow.mayGoOn || flow.exits.includes('break'),
    exits: flow.exits.filter((exit) => exit !== 'break'),
  };
  const ending: Branch = () => runBlock(m, otherwise, scope);
  if (!otherwise || !flow.mayGoOn) return looped;
  return sequence(m, [() => looped, flow.exits.includes('break') ? () => perhaps(ending) : ending]);
}

function runTry(m: Machine, node: Node, scope: Scope): Flow {
  const blocks = (type: string): Branch[] =>
    node.children
      .filter((clause) => clause.type === type)
      .map((clause) => () => runBlock(m, clause.children.at(-1), scope));
  const body = node.field('body')!;
  const success: Branch = () => sequence(m, [() => runBlock(m, body, scope), ...blocks('else_clause')]);
  // A fallback for a library that is missing would hide what the library does.
  const guardsImports = body.children.some(
    ({ type, text }) => type.startsWith('import') && /^\w+\s+(\w*mcp|typing|pydantic|enum)/.test(text),
  );
  const flow = alternatives(m, scope, [success, ...(guardsImports ? [] : blocks('except_clause'))]);
  for (const cleanup of blocks('finally_clause')) cleanup();
  return flow;
}

function enter(m: Machine, item: Node, scope: Scope): Value {
  const alias = item.field('alias');
  const manager = evaluate(m, alias ? item.children[0]! : item, scope);
  const yielded = manager.kind === 'list' ? (present(either(manager.items, item.at)) ?? unknown(item.at)) : undefined;
  const entered = yielded ?? runHook(m, manager, 'enter', item) ?? manager;
  if (alias) assign(m, alias.children[0] ?? alias, entered, scope);
  return manager;
}

/** Of a context manager whose class is the project's. */
function runHook(m: Machine, manager: Value, hook: 'enter' | 'exit', item: Node): Value | undefined {
  if (manager.kind !== 'instance') return undefined;
  const method = [`__${hook}__`, `__a${hook}__`]
    .map((name) => attribute(m, manager, name, item.at))
    .find((found) => found?.kind === 'bound');
  m.site = item;
  return method && call(m, method, unknownArguments(item.at), item.at);
}
