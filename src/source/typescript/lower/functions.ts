import type * as t from '@babel/types';
import { called, constant, declare, holding, member, named, sequence, temporary } from '../../ir/build.js';
import type { Member, Node, Param } from '../../ir/nodes.js';
import { type Context, INITIALISER } from './context.js';
import { keyName, lower, lowerKey } from './expressions.js';
import { bind, lowerType } from './patterns.js';
import { lowerStatements } from './statements.js';

export function lowerFunction(cx: Context, source: t.Function, given?: string): Node {
  const at = cx.at(source);
  const sharesSelf = source.type === 'ArrowFunctionExpression';
  const { targets, usesArguments } = cx;
  cx.targets = [];
  cx.functions++;
  if (!sharesSelf) cx.usesArguments = false;
  const prologue: Node[] = [];
  let params = source.params
    .filter((param) => keyName(param) !== 'this')
    .map((param) => lowerParam(cx, param, prologue));
  const isExpression = source.body.type !== 'BlockStatement';
  const statements =
    source.body.type === 'BlockStatement' ? lowerStatements(cx, source.body.body) : [lower(cx, source.body)];
  if (!sharesSelf && cx.usesArguments) {
    const all = named(at, 'arguments');
    const partFor = ({ mode }: Param, place: number): Node =>
      mode === 'rest'
        ? called(at, member(at, all, 'slice'), constant(at, place))
        : cx.make(source, { op: 'index', target: all, key: constant(at, place) });
    prologue.unshift(...params.map((param, place) => declare(param, param.name, partFor(param, place))));
    params = [{ ...at, name: 'arguments', mode: 'rest' }];
  }
  cx.targets = targets;
  if (!sharesSelf) cx.usesArguments = usesArguments;
  const own = 'id' in source ? source.id?.name : undefined;
  const body = sequence(cx.at(source.body), [...prologue, ...statements]);
  const returns = lowerType(cx, source.returnType);
  const code = {
    file: at.file,
    start: at.start,
    end: at.end,
    name: given ?? own,
    params,
    body,
    isExpression,
    returns,
    sharesSelf,
    isAsync: source.async,
    isGenerator: source.generator,
  };
  const fn = cx.make(source, { op: 'function', code });
  const knowsItself = source.type === 'FunctionExpression' && own !== undefined;
  return knowsItself ? cx.make(source, { op: 'block', isScope: true, body: [declare(at, own, fn)] }) : fn;
}

function lowerParam(cx: Context, source: t.Node, prologue: Node[]): Param {
  const pattern =
    source.type === 'TSParameterProperty' ? source.parameter : source.type === 'RestElement' ? source.argument : source;
  const target = pattern.type === 'AssignmentPattern' ? pattern.left : pattern;
  const at = cx.at(target);
  const name = target.type === 'Identifier' ? target.name : temporary(cx.at(source)) + 'given';
  const type = 'typeAnnotation' in target ? lowerType(cx, target.typeAnnotation) : undefined;
  if (pattern.type !== 'Identifier') prologue.push(bind(cx, pattern, named(at, name), 'const'));
  if (source.type === 'TSParameterProperty')
    prologue.push(
      cx.make(source, {
        op: 'set',
        target: member(at, cx.make(source, { op: 'self' }), name),
        value: named(at, name),
        type,
      }),
    );
  return {
    file: at.file,
    start: at.start,
    end: at.end,
    name,
    mode: source.type === 'RestElement' ? 'rest' : 'positional',
    type,
  };
}

export function lowerClass(cx: Context, source: t.Class, given?: string): Node {
  const at = cx.at(source);
  const members = source.body.body.flatMap((part) => lowerMember(cx, part));
  const bases = source.superClass ? [lower(cx, source.superClass)] : [];
  const made = cx.make(source, { op: 'class', code: { ...at, name: source.id?.name ?? given, bases, members } });
  const decorated = [...source.body.body, source].filter((part) => 'decorators' in part && part.decorators?.length);
  if (decorated.length === 0) return made;
  // A decorator may put a class or a method in a registry. What it gives in their place is not used.
  return holding(at, made, (type) => [
    ...injections(cx, source, type),
    ...decorated.flatMap((part) => decorations(cx, part as t.ClassMethod | t.Class, type)),
    type,
  ]);
}

/** The decorators of a constructor's parameters. */
function injections(cx: Context, { body }: t.Class, type: Node): Node[] {
  const params = body.body.flatMap((part) =>
    part.type === 'ClassMethod' && part.kind === 'constructor' ? part.params : [],
  );
  return params.flatMap((param, place) =>
    (('decorators' in param && param.decorators) || []).map(({ expression }) => {
      const at = cx.at(expression);
      return called(at, lower(cx, expression), type, constant(at, undefined), constant(at, place));
    }),
  );
}

function decorations(cx: Context, part: t.ClassMethod | t.Class, type: Node): Node[] {
  const at = cx.at(part);
  const args = [type];
  if ('key' in part) {
    const [holder, key] = [part.static ? type : member(at, type, 'prototype'), lowerKey(cx, part)];
    const entries = [{ key: constant(at, 'value'), value: cx.make(part, { op: 'index', target: holder, key }) }];
    args.splice(0, 1, holder, key, cx.make(part, { op: 'object', entries }));
  }
  return part.decorators!.map(({ expression }) => called(cx.at(expression), lower(cx, expression), ...args));
}

function lowerMember(cx: Context, part: t.ClassBody['body'][number]): Member[] {
  switch (part.type) {
    case 'ClassMethod':
    case 'ClassPrivateMethod': {
      const accessor = part.kind === 'get' || part.kind === 'set' ? part.kind : undefined;
      const value = lowerFunction(cx, part, part.kind === 'constructor' ? undefined : keyName(part.key));
      const key = part.kind === 'constructor' ? constant(cx.at(part.key), INITIALISER) : lowerKey(cx, part);
      return [{ key, value, accessor, place: part.static ? 'static' : 'shared' }];
    }
    case 'ClassProperty':
    case 'ClassPrivateProperty':
    case 'ClassAccessorProperty': {
      const value = part.value ? lower(cx, part.value, keyName(part.key)) : undefined;
      return [
        {
          key: lowerKey(cx, part),
          value,
          type: lowerType(cx, part.typeAnnotation),
          place: part.static ? 'static' : 'instance',
        },
      ];
    }
    case 'StaticBlock':
      return [
        {
          key: constant(cx.at(part), '\0block'),
          value: cx.make(part, { op: 'block', isScope: true, body: lowerStatements(cx, part.body) }),
          place: 'static',
        },
      ];
    default:
      return [];
  }
}
