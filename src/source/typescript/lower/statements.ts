import type * as t from '@babel/types';
import { branch, constant, declare, exit, labelled, named, operate, sequence, temporary } from '../../ir/build.js';
import { type Case, type Node, RETURN, THROW } from '../../ir/nodes.js';
import type { Context, Target } from './context.js';
import { keyName, lower, usedAs } from './expressions.js';
import { lowerClass, lowerFunction } from './functions.js';
import { bind, declaredBy, lowerType } from './patterns.js';

const declarationIn = (source: t.Statement): t.Node =>
  (source.type === 'ExportNamedDeclaration' || source.type === 'ExportDefaultDeclaration'
    ? source.declaration
    : undefined) ?? source;

/** Functions are declared first, as they can be called before the line that declares them. */
export function lowerStatements(cx: Context, statements: readonly t.Statement[]): Node[] {
  const functions: Node[] = [];
  const others: Node[] = [];
  for (const statement of statements) {
    const source = declarationIn(statement);
    const isValue = statement.type === 'ExportDefaultDeclaration' && !source.type.includes('Declar');
    const lowered = isValue
      ? declare(cx.at(source), 'default', lower(cx, source, 'default'))
      : lowerStatement(cx, source);
    if (lowered) (source.type === 'FunctionDeclaration' ? functions : others).push(lowered);
  }
  return functions.concat(others);
}

function block(cx: Context, source: t.Node, body: Node[]): Node {
  const isScope = body.some((node) => node.op === 'let' || node.op === 'block');
  return isScope || body.length !== 1 ? cx.make(source, { op: 'block', body, isScope }) : body[0]!;
}

function lowerBody(cx: Context, source: t.Statement): Node {
  return block(cx, source, lowerStatements(cx, source.type === 'BlockStatement' ? source.body : [source]));
}

function lowerStatement(cx: Context, source: t.Node, labels: readonly string[] = []): Node | undefined {
  const at = cx.at(source);
  if ('declare' in source && source.declare) return undefined;
  switch (source.type) {
    case 'ExpressionStatement':
      return usedAs(lower(cx, source.expression), 'discarded');
    case 'VariableDeclaration':
      return sequence(
        at,
        source.declarations.map((declarator) => lowerDeclarator(cx, declarator, source.kind)),
      );
    case 'FunctionDeclaration':
      return declare(cx.at(source.id ?? source), source.id?.name ?? 'default', lowerFunction(cx, source));
    case 'ClassDeclaration':
      return declare(cx.at(source.id ?? source), source.id?.name ?? 'default', lowerClass(cx, source));
    case 'BlockStatement':
      return lowerBody(cx, source);
    case 'IfStatement':
      return branch(
        at,
        lower(cx, source.test),
        lowerBody(cx, source.consequent),
        source.alternate ? lowerBody(cx, source.alternate) : undefined,
      );
    case 'ReturnStatement':
      return exit(at, RETURN, source.argument ? lower(cx, source.argument) : undefined);
    case 'ThrowStatement':
      return exit(at, THROW, lower(cx, source.argument));
    case 'BreakStatement':
    case 'ContinueStatement':
      return lowerJump(cx, source);
    case 'LabeledStatement': {
      const all = [...labels, source.label.name];
      return leavable(
        cx,
        source,
        { labels: all, end: temporary(at), isNamedOnly: true },
        () => lowerStatement(cx, source.body, all) ?? constant(at, undefined),
      );
    }
    case 'ForStatement':
    case 'ForInStatement':
    case 'ForOfStatement':
    case 'WhileStatement':
    case 'DoWhileStatement': {
      const target: Target = { labels, end: `${temporary(at)}end`, next: `${temporary(at)}next` };
      return leavable(cx, source, target, () => lowerLoop(cx, source, target));
    }
    case 'SwitchStatement':
      return leavable(cx, source, { labels, end: `${temporary(at)}end` }, () => lowerSwitch(cx, source));
    case 'TryStatement': {
      const { handler, finalizer } = source;
      const error = handler?.param ? [bind(cx, handler.param, cx.make(handler.param, { op: 'unknown' }), 'const')] : [];
      const catches = handler ? [block(cx, handler, [...error, lowerBody(cx, handler.body)])] : [];
      return cx.make(source, {
        op: 'try',
        body: lowerBody(cx, source.block),
        catches,
        always: finalizer ? lowerBody(cx, finalizer) : undefined,
      });
    }
    case 'TSEnumDeclaration': {
      let next: Node = constant(at, 0);
      const body = source.members.map(({ id, initializer }) => {
        const member = declare(cx.at(id), keyName(id)!, initializer ? lower(cx, initializer) : next);
        next = operate(at, '+', named(at, keyName(id)!), constant(at, 1));
        return member;
      });
      return namespace(
        cx,
        source,
        body,
        source.members.map(({ id }) => id),
      );
    }
    case 'TSModuleDeclaration': {
      const statements = source.body?.type === 'TSModuleBlock' ? source.body.body : [];
      const exported = statements.flatMap((it) =>
        it.type === 'ExportNamedDeclaration' ? declaredBy(it.declaration) : [],
      );
      return exported.length > 0 ? namespace(cx, source, lowerStatements(cx, statements), exported) : undefined;
    }
    case 'TSExportAssignment':
      return cx.make(source, {
        op: 'set',
        target: cx.make(source, { op: 'get', target: named(at, 'module'), name: 'exports' }),
        value: lower(cx, source.expression),
      });
    default:
      return undefined;
  }
}

function lowerDeclarator(cx: Context, { id, init }: t.VariableDeclarator, kind: string): Node {
  // `var x;` leaves a value that is there already.
  const missing = kind === 'var' ? operate(cx.at(id), 'undeclared', lower(cx, id)) : constant(cx.at(id), undefined);
  const value = init ? lower(cx, init, keyName(id)) : missing;
  return bind(cx, id, value, kind, init?.type === 'TSAsExpression' ? lowerType(cx, init) : undefined);
}

function namespace(
  cx: Context,
  source: t.TSEnumDeclaration | t.TSModuleDeclaration,
  body: Node[],
  names: readonly t.Node[],
): Node {
  const entries = names.map((id) => ({ key: constant(cx.at(id), keyName(id)), value: named(cx.at(id), keyName(id)!) }));
  const value = cx.make(source, {
    op: 'block',
    isScope: true,
    body: [...body, cx.make(source, { op: 'object', entries })],
  });
  return cx.make(source.id, { op: 'let', name: keyName(source.id)!, value, isConstant: true });
}

function leavable(cx: Context, source: t.Node, target: Target, lowerIt: () => Node): Node {
  cx.targets.push(target);
  const body = lowerIt();
  cx.targets.pop();
  return target.isEnded ? labelled(cx.at(source), target.end, body) : body;
}

function lowerJump(cx: Context, source: t.BreakStatement | t.ContinueStatement): Node | undefined {
  const isBreak = source.type === 'BreakStatement';
  const target = cx.targets.findLast(
    ({ labels, next, isNamedOnly }) =>
      (source.label ? labels.includes(source.label.name) : !isNamedOnly) && (isBreak || next),
  );
  if (!target) return undefined;
  target[isBreak ? 'isEnded' : 'isContinued'] = true;
  return exit(cx.at(source), isBreak ? target.end : target.next!);
}

function lowerLoop(cx: Context, source: t.Loop, target: Target): Node {
  const at = cx.at(source);
  const { functions } = cx;
  const statements = lowerBody(cx, source.body);
  const body = target.isContinued ? labelled(statements, target.next!, statements) : statements;
  if (source.type === 'ForOfStatement' || source.type === 'ForInStatement') {
    const { left } = source;
    const name = temporary(at);
    const item = named(cx.at(left), name);
    const declared =
      left.type === 'VariableDeclaration'
        ? bind(cx, left.declarations[0]!.id, item, left.kind)
        : bind(cx, left, item, undefined);
    const all =
      source.type === 'ForOfStatement'
        ? lower(cx, source.right)
        : operate(cx.at(source.right), 'keys', lower(cx, source.right));
    return cx.make(source, { op: 'each', name, source: all, body: sequence(at, [declared, body]), isScope: true });
  }
  const test = source.test ? lower(cx, source.test) : constant(at, true);
  if (source.type === 'WhileStatement') return cx.make(source, { op: 'while', test, body });
  if (source.type === 'DoWhileStatement') {
    target.isEnded = true;
    return cx.make(source, {
      op: 'while',
      test: constant(at, true),
      body: sequence(at, [body, branch(at, operate(at, 'not', test), exit(at, target.end))]),
    });
  }
  const { init, update } = source;
  const first = init && (init.type === 'VariableDeclaration' ? lowerStatement(cx, init) : lower(cx, init));
  const counters =
    init?.type === 'VariableDeclaration' && init.kind === 'let' && cx.functions > functions ? declaredBy(init) : [];
  const round = counters.reduce((inner, counter) => withOwnCopy(cx, counter, inner), body);
  const loop = cx.make(source, {
    op: 'while',
    test,
    body: sequence(at, update ? [round, lower(cx, update)] : [round]),
  });
  return first ? block(cx, source, [first, loop]) : loop;
}

/** A function that is made in a round keeps that round's counter. */
function withOwnCopy(cx: Context, counter: t.Identifier, body: Node): Node {
  const at = cx.at(counter);
  const [own, carried] = [named(at, counter.name), named(at, `${temporary(at)}carried`)];
  const copy = (target: Node, value: Node): Node => cx.make(counter, { op: 'set', target, value });
  const round = cx.make(counter, {
    op: 'block',
    isScope: true,
    body: [declare(at, counter.name, carried), body, copy(carried, own)],
  });
  return sequence(at, [declare(at, `${temporary(at)}carried`, own), round, copy(own, carried)]);
}

function lowerSwitch(cx: Context, source: t.SwitchStatement): Node {
  const cases: Case[] = [];
  let otherwise: Node | undefined;
  let following: Node | undefined;
  for (const clause of source.cases.toReversed()) {
    const own = lowerStatements(cx, clause.consequent);
    const body =
      own.length === 0 && following
        ? following
        : cx.make(clause, { op: 'block', body: following ? [...own, following] : own });
    const values = clause.test ? [lower(cx, clause.test)] : [];
    if (!clause.test) otherwise = body;
    else if (cases.at(-1)?.body === body) cases.push({ body, values: [...values, ...cases.pop()!.values] });
    else cases.push({ values, body });
    following = body;
  }
  const chosen = cx.make(source, {
    op: 'switch',
    value: lower(cx, source.discriminant),
    cases: cases.toReversed(),
    otherwise,
  });
  return cx.make(source, { op: 'block', isScope: true, body: [chosen] });
}
