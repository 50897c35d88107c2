import type * as t from '@babel/types';
import { evaluate } from './expressions.js';
import { evaluateCall, makeClass, makeFunction } from './functions.js';
import type { Machine } from './machine.js';
import { contentsOf, define, forEach, keysOf } from './objects.js';
import { isEqual } from './operators.js';
import { bind, store } from './patterns.js';
import type { Scope } from './scope.js';
import { primitive, RUN_TIME, truthOf, UNDEFINED, type Unknown, unknown, type Value } from './values.js';

/** The ways in which a statement may end, as bits. With none, it throws. */
type Endings = number;
export const NORMAL = 1;
const RETURN = 2;
const BREAK = 4;
const CONTINUE = 8;

const MOST_TURNS = 2000;
/** Compilers' interop helpers copy property descriptors. Their models say what that amounts to. */
const INTEROP = /^__(importStar|importDefault|exportStar|toESM|awaiter)$/;

function anyOf(m: Machine, cause: Unknown, paths: readonly (() => Endings)[], repeats = false): Endings {
  return m.fork(cause, paths, { isDead: (endings) => endings === 0, repeats }).reduce((a, b) => a | b, 0);
}

export function declarationIn(node: t.Node): t.Node {
  const isExport = node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration';
  return isExport ? (node.declaration ?? node) : node;
}

export function hoist(m: Machine, nodes: readonly t.Node[], scope: Scope): void {
  for (const node of nodes.map(declarationIn))
    if (node.type === 'FunctionDeclaration')
      store(m, node.id?.name ?? 'default', makeFunction(m, node, scope), scope, 'let');
}

export function runBlock(m: Machine, nodes: readonly t.Node[], scope: Scope): Endings {
  hoist(m, nodes, scope);
  return runFrom(m, nodes, 0, scope);
}

function runFrom(m: Machine, nodes: readonly t.Node[], first: number, scope: Scope): Endings {
  for (let index = first; index < nodes.length; index++) {
    const endings = run(m, nodes[index]!, scope);
    if (endings === NORMAL) continue;
    if (!(endings & NORMAL)) return endings;
    // Some path has left, so what follows may not happen.
    const cause = unknown(scope.span(nodes[index]!), 'may end the code early');
    return anyOf(m, cause, [() => runFrom(m, nodes, index + 1, scope), () => endings & ~NORMAL]);
  }
  return NORMAL;
}

export function run(m: Machine, node: t.Node, scope: Scope): Endings {
  m.step();
  switch (node.type) {
    case 'ExpressionStatement': {
      const inner = node.expression.type === 'AwaitExpression' ? node.expression.argument : node.expression;
      const value = inner.type === 'CallExpression' ? evaluateCall(m, inner, scope, true) : evaluate(m, inner, scope);
      return value.kind === 'unknown' && value.origin?.path === 'process.exit()' ? 0 : NORMAL;
    }
    case 'VariableDeclaration':
      for (const { id, init } of node.declare ? [] : node.declarations) {
        const isModelled = id.type === 'Identifier' && INTEROP.test(id.name);
        if (isModelled || (!init && node.kind === 'var' && id.type === 'Identifier' && scope.cells.has(id.name)))
          continue;
        bind(m, id, init ? evaluate(m, init, scope) : UNDEFINED, scope, node.kind === 'var' ? 'var' : 'let');
      }
      return NORMAL;
    case 'ClassDeclaration':
      store(m, node.id?.name ?? 'default', makeClass(m, node, scope), scope, 'let');
      return NORMAL;
    case 'TSEnumDeclaration':
      declareEnum(m, node, scope);
      return NORMAL;
    case 'BlockStatement':
      return runBlock(m, node.body, scope.inner());
    case 'ReturnStatement':
      scope.frame.results.push(node.argument ? evaluate(m, node.argument, scope) : UNDEFINED);
      return RETURN;
    case 'ThrowStatement':
      m.throws++;
      return 0;
    // Which statement a label names is not tracked, so the code after it may run.
    case 'BreakStatement':
      return node.label ? BREAK | RETURN : BREAK;
    case 'ContinueStatement':
      return node.label ? BREAK | RETURN : CONTINUE;
    case 'LabeledStatement':
      return (run(m, node.body, scope) & RETURN) | NORMAL;
    case 'IfStatement': {
      const truth = truthOf(evaluate(m, node.test, scope));
      const paths = [node.consequent, node.alternate].map((path) => () => (path ? run(m, path, scope) : NORMAL));
      return truth === undefined ? anyOf(m, unknown(scope.span(node.test), RUN_TIME), paths) : paths[truth ? 0 : 1]!();
    }
    case 'SwitchStatement':
      return runSwitch(m, node, scope.inner());
    case 'TryStatement':
      return runTry(m, node, scope);
    case 'ForOfStatement':
    case 'ForInStatement':
      return runForEach(m, node, scope);
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return runLoop(m, node, scope);
    default:
      return NORMAL;
  }
}

function declareEnum(m: Machine, node: t.TSEnumDeclaration, outer: Scope): void {
  const scope = outer.inner();
  const object = m.object(scope.span(node));
  let next = 0;
  for (const { id, initializer } of node.members) {
    const at = scope.span(id);
    const name = id.type === 'Identifier' ? id.name : id.value;
    const value = initializer ? evaluate(m, initializer, scope) : primitive(next, at);
    define(m, object, name, value, at);
    store(m, name, value, scope, 'let');
    if (value.kind !== 'primitive' || typeof value.value !== 'number') continue;
    define(m, object, String(value.value), primitive(name, at), at);
    next = value.value + 1;
  }
  store(m, node.id.name, object, outer, 'let');
}

function runSwitch(m: Machine, { discriminant, cases }: t.SwitchStatement, scope: Scope): Endings {
  const subject = evaluate(m, discriminant, scope);
  const starts: number[] = [];
  const isCertain = cases.some(({ test }, index) => {
    const matches = test ? isEqual(subject, evaluate(m, test, scope)) : false;
    if (matches !== false) starts.push(index);
    return matches;
  });
  if (!isCertain) starts.push(cases.findIndex(({ test }) => !test));
  const paths = starts.map((start) => () => {
    const body = start < 0 ? [] : cases.slice(start).flatMap(({ consequent }) => consequent);
    const endings = runBlock(m, body, scope);
    return endings & BREAK ? (endings & ~BREAK) | NORMAL : endings;
  });
  return paths.length === 1 ? paths[0]!() : anyOf(m, unknown(scope.span(discriminant), RUN_TIME), paths);
}

function runTry(m: Machine, { block, handler, finalizer }: t.TryStatement, outer: Scope): Endings {
  const { throws, opaqueCalls } = m;
  const cause = unknown(outer.span(block), 'may throw');
  const caught = (): Endings => {
    const scope = outer.inner();
    if (handler?.param) bind(m, handler.param, cause, scope, 'let');
    return handler ? run(m, handler.body, scope) : 0;
  };
  // A `throw` may skip any of the block. Unread code is taken to throw only once the block has done its work.
  let hasThrown = false;
  const tried = anyOf(m, cause, [
    () => run(m, block, outer),
    () => {
      hasThrown = m.throws > throws;
      return hasThrown ? caught() : 0;
    },
  ]);
  const endings = !hasThrown && m.opaqueCalls > opaqueCalls ? anyOf(m, cause, [() => tried, caught]) : tried;
  if (finalizer) run(m, finalizer, outer);
  return endings;
}

/** Runs the turns of one loop. Once a turn may have left the loop, the later ones may not happen. */
class Turns {
  #left = 0;
  isOver = false;

  constructor(
    private readonly m: Machine,
    private readonly cause: Unknown,
  ) {}

  take(body: () => Endings, isOptional = false): void {
    const turn = (): Endings => {
      const endings = body();
      this.#left |= endings & (BREAK | RETURN);
      this.isOver = !(endings & (NORMAL | CONTINUE));
      return endings;
    };
    if (isOptional || this.#left) anyOf(this.m, this.cause, [turn, () => NORMAL], isOptional);
    else turn();
  }

  endings(isSure: boolean): Endings {
    return (this.#left & RETURN) | (isSure && this.isOver && !(this.#left & BREAK) ? 0 : NORMAL);
  }
}

function runForEach(m: Machine, node: t.ForOfStatement | t.ForInStatement, outer: Scope): Endings {
  const at = outer.span(node.right);
  const subject = evaluate(m, node.right, outer);
  const contents = node.type === 'ForInStatement' ? keysOf(m, subject) : contentsOf(m, subject, at);
  const turns = new Turns(m, unknown(at, 'may be left early'));
  const turn = (item: Value): Endings => {
    const scope = outer.inner();
    if (node.left.type === 'VariableDeclaration') bind(m, node.left.declarations[0]!.id, item, scope, 'let');
    else bind(m, node.left, item, scope);
    return run(m, node.body, scope);
  };
  forEach(m, contents, (item) => {
    turns.take(() => turn(item));
    return !turns.isOver;
  });
  return turns.endings(!contents.loose && !contents.rest);
}

function runLoop(m: Machine, node: t.ForStatement | t.While, outer: Scope): Endings {
  let scope = outer.inner();
  const { init, update } = node.type === 'ForStatement' ? node : { init: undefined, update: undefined };
  if (init?.type === 'VariableDeclaration') run(m, init, scope);
  else if (init) evaluate(m, init, scope);
  const turns = new Turns(m, unknown(scope.span(node.test ?? node), RUN_TIME));
  const { branch } = m;
  const turn = (): Endings => {
    const endings = run(m, node.body, scope);
    // Each turn has its own `let`, which a closure may have kept. Turns that may not happen share one.
    if (m.branch === branch) {
      const { cells } = scope;
      scope = outer.inner();
      for (const [name, cell] of cells) scope.cells.set(name, { ...cell });
    }
    if (update) evaluate(m, update, scope);
    return endings;
  };
  if (node.type === 'DoWhileStatement') turns.take(turn);
  // `while (true)` ends by something inside it, and is treated as unknown.
  const isOpen = !node.test || node.test.type === 'BooleanLiteral';
  for (let count = 0; !turns.isOver; count++) {
    const truth = node.test ? truthOf(evaluate(m, node.test, scope)) : true;
    if (truth === false) break;
    if (truth && !isOpen && count < MOST_TURNS) {
      turns.take(turn);
      continue;
    }
    // The first turn makes the counters unknown; the second sees them so.
    turns.take(turn, true);
    turns.take(turn, true);
    return turns.endings(false);
  }
  return turns.endings(true);
}
