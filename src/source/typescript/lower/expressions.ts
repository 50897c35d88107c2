import type * as t from '@babel/types';
import { branch, called, callOf, constant, holding, member, named, operate, sequence } from '../../ir/build.js';
import type { Element, Entry, Node } from '../../ir/nodes.js';
import { type Context, INITIALISER } from './context.js';
import { lowerClass, lowerFunction } from './functions.js';
import { assignTo } from './patterns.js';

const NEGATED: Readonly<Record<string, string>> = { '!==': '===', '!=': '==' };
const LOGICAL = { '&&': 'and', '||': 'or', '??': 'else' } as const;
const COMPUTED = new Set(['+', '-', '*', '/', '%', '**', '|', '&', '<<', '<', '<=', '>', '>=', 'in', 'instanceof']);

/** `name` is what a function or a class without one of its own is known by. */
export function lower(cx: Context, source: t.Node, name?: string): Node {
  const at = cx.at(source);
  switch (source.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return constant(at, source.value);
    case 'NullLiteral':
      return constant(at, null);
    case 'RegExpLiteral':
      return operate(at, 'pattern', constant(at, source.pattern), constant(at, source.flags));
    case 'Identifier':
      cx.usesArguments ||= source.name === 'arguments';
      return source.name === 'undefined' ? constant(at, undefined) : named(at, source.name);
    case 'ThisExpression':
      return cx.make(source, { op: 'self' });
    case 'Super':
      return cx.make(source, { op: 'super' });
    case 'MetaProperty':
      return operate(at, source.meta.name === 'import' ? 'meta' : 'derive');
    case 'TemplateLiteral': {
      const parts = source.quasis.flatMap((quasi, index) => [
        ...(quasi.value.cooked ? [constant(cx.at(quasi), quasi.value.cooked)] : []),
        ...(source.expressions[index] ? [lower(cx, source.expressions[index])] : []),
      ]);
      return source.expressions.length === 0
        ? constant(at, source.quasis[0]!.value.cooked)
        : operate(at, 'concat', ...parts);
    }
    case 'TaggedTemplateExpression': {
      const { quasis, expressions } = source.quasi;
      const isRaw = source.tag.type === 'MemberExpression' && keyName(source.tag.property) === 'raw';
      const items = quasis.map((quasi) =>
        constant(cx.at(quasi), (isRaw ? undefined : quasi.value.cooked) ?? quasi.value.raw),
      );
      return called(
        at,
        lower(cx, source.tag),
        cx.make(source.quasi, { op: 'list', items }),
        ...expressions.map((it) => lower(cx, it)),
      );
    }
    case 'ArrayExpression':
      return cx.make(source, {
        op: 'list',
        items: source.elements.map((it) => (it ? lowerElement(cx, it) : constant(at, undefined))),
      });
    case 'ObjectExpression': {
      const entries = source.properties.map((property) => lowerEntry(cx, property));
      const object = cx.make(source, { op: 'object', entries });
      return entries.some(({ key }) => key?.op === 'constant' && key.value === 'tools')
        ? operate(at, 'withTools', object)
        : object;
    }
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return lowerFunction(cx, source, name);
    case 'ClassExpression':
      return lowerClass(cx, source, name);
    case 'MemberExpression':
    case 'CallExpression':
    case 'NewExpression':
    case 'OptionalMemberExpression':
    case 'OptionalCallExpression':
      return lowerChain(cx, source, (link) => link);
    case 'AwaitExpression':
      return usedAs(lower(cx, source.argument), 'awaited');
    case 'YieldExpression': {
      const value = source.argument ? lower(cx, source.argument) : constant(at, undefined);
      return cx.make(source, { op: 'yield', value: source.delegate ? { op: 'spread', value } : value });
    }
    case 'UnaryExpression':
      return lowerUnary(cx, source);
    case 'BinaryExpression':
      return binary(
        cx,
        source,
        source.operator,
        source.left.type === 'PrivateName' ? constant(at, keyName(source.left)) : lower(cx, source.left),
        lower(cx, source.right),
      );
    case 'LogicalExpression':
      return cx.make(source, {
        op: 'logical',
        operator: LOGICAL[source.operator],
        left: lower(cx, source.left),
        right: lower(cx, source.right),
      });
    case 'ConditionalExpression':
      return branch(at, lower(cx, source.test), lower(cx, source.consequent), lower(cx, source.alternate));
    case 'AssignmentExpression':
      return lowerAssignment(cx, source);
    case 'UpdateExpression': {
      const [step, back] = source.operator === '++' ? [-1, 1] : [1, -1];
      const updated = assignTo(cx, source.argument, operate(at, '-', lower(cx, source.argument), constant(at, step)));
      return source.prefix ? updated : operate(at, '-', updated, constant(at, back));
    }
    case 'SequenceExpression':
      return sequence(
        at,
        source.expressions.map((it) => lower(cx, it)),
      );
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSNonNullExpression':
    case 'TSTypeAssertion':
    case 'TSInstantiationExpression':
    case 'ParenthesizedExpression':
      return lower(cx, source.expression, name);
    default:
      return cx.make(source, { op: 'unknown' });
  }
}

export function usedAs(value: Node, use: 'awaited' | 'discarded'): Node {
  return value.op === 'call' ? Object.assign(value, { use, isAwaited: value.isAwaited ?? use === 'awaited' }) : value;
}

export function keyName(key: t.Node): string | undefined {
  if (key.type === 'Identifier') return key.name;
  if (key.type === 'PrivateName') return `\0#${key.id.name}`;
  return key.type === 'StringLiteral' || key.type === 'NumericLiteral' ? String(key.value) : undefined;
}

export function lowerKey(cx: Context, { key, computed }: { key: t.Node; computed?: boolean | null }): Node {
  return computed ? lower(cx, key) : constant(cx.at(key), keyName(key));
}

function lowerElement(cx: Context, source: t.Node): Element {
  return source.type === 'SpreadElement' ? { op: 'spread', value: lower(cx, source.argument) } : lower(cx, source);
}

function lowerEntry(cx: Context, property: t.ObjectExpression['properties'][number]): Entry {
  if (property.type === 'SpreadElement') return { value: lower(cx, property.argument) };
  const key = lowerKey(cx, property);
  const name = property.computed ? undefined : keyName(property.key);
  if (property.type === 'ObjectProperty') return { key, value: lower(cx, property.value, name) };
  return {
    key,
    value: lowerFunction(cx, property, name),
    accessor: property.kind === 'method' ? undefined : property.kind,
  };
}

/** `rest` goes on with the chain, and is skipped with it where a `?.` meets null. */
function lowerChain(cx: Context, source: t.Node, rest: (link: Node) => Node): Node {
  const at = cx.at(source);
  const ifThere = (value: Node, then: (held: Node) => Node): Node =>
    holding(at, value, (held) => [branch(at, operate(at, 'isThere', held), then(held), constant(at, undefined))]);
  switch (source.type) {
    case 'MemberExpression':
    case 'OptionalMemberExpression': {
      const { property, computed } = source;
      const step = (target: Node): Node =>
        rest(
          computed
            ? cx.make(source, { op: 'index', target, key: lower(cx, property) })
            : member(at, target, keyName(property)!),
        );
      return lowerChain(cx, source.object, (target) => (source.optional ? ifThere(target, step) : step(target)));
    }
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression': {
      const args = source.arguments.map((it) => lowerElement(cx, it));
      const [first] = args;
      const isLoad =
        source.callee.type === 'Import' || (source.callee.type === 'Identifier' && source.callee.name === 'require');
      if (isLoad && first?.op === 'constant') cx.required.add(String(first.value));
      if (source.callee.type === 'Import')
        return rest(operate(at, 'import', first && first.op !== 'spread' ? first : constant(at, undefined)));
      // `eval` can reach every variable, which only the front end knows of.
      const isEval = source.callee.type === 'Identifier' && source.callee.name === 'eval';
      return lowerChain(cx, source.callee, (given) => {
        const callee =
          given.op === 'super' ? cx.make(source.callee, { op: 'get', target: given, name: INITIALISER }) : given;
        const call = rest(callOf(at, { callee, args, isNew: source.type === 'NewExpression' }));
        if (isEval)
          return sequence(at, [
            operate(
              at,
              'evaluates',
              cx.make(source, { op: 'function', code: { ...at, params: [], body: constant(at, undefined) } }),
              ...(first?.op === 'spread' || !first ? [] : [first]),
            ),
            call,
          ]);
        const isOptional = source.type === 'OptionalCallExpression' && source.optional;
        const isPlain = callee.op === 'name' || (callee.op === 'get' && callee.target.op !== 'call');
        return isOptional && isPlain ? branch(at, operate(at, 'isThere', callee), call, constant(at, undefined)) : call;
      });
    }
    case 'TSNonNullExpression':
      return lowerChain(cx, source.expression, rest);
    default:
      return rest(lower(cx, source));
  }
}

function lowerUnary(cx: Context, source: t.UnaryExpression): Node {
  const at = cx.at(source);
  const operand = lower(cx, source.argument);
  switch (source.operator) {
    case '!':
      return operate(at, 'not', operand);
    case '-':
      return operate(at, '-', constant(at, 0), operand);
    case '+':
      return operate(at, 'number', operand);
    case 'typeof':
      return operate(at, 'typeof', operand);
    case 'void':
      return sequence(at, [usedAs(operand, 'discarded'), constant(at, undefined)]);
    case 'delete':
      return deletion(cx, source, operand);
    default:
      return operate(at, 'number', cx.make(source, { op: 'unknown', parts: [operand] }));
  }
}

/** The last link of a chain is what goes, also behind a `?.`. */
function deletion(cx: Context, source: t.Node, operand: Node): Node {
  if (operand.op === 'block')
    return { ...operand, body: operand.body.with(-1, deletion(cx, source, operand.body.at(-1)!)) };
  return operand.op === 'if'
    ? { ...operand, yes: deletion(cx, source, operand.yes) }
    : cx.make(source, { op: 'set', target: operand });
}

function binary(cx: Context, source: t.Node, operator: string, left: Node, right: Node): Node {
  const at = cx.at(source);
  if (NEGATED[operator]) return operate(at, 'not', binary(cx, source, NEGATED[operator], left, right));
  if (operator !== '==' && operator !== '===')
    return COMPUTED.has(operator)
      ? operate(at, operator, left, right)
      : operate(at, 'number', cx.make(source, { op: 'unknown', parts: [left, right] }));
  const [subject, other] = left.op === 'constant' ? [right, left] : [left, right];
  const isNullTest = operator === '==' && other.op === 'constant' && (other.value ?? null) === null;
  return isNullTest ? operate(at, 'not', operate(at, 'isSome', subject)) : operate(at, 'equals', subject, other);
}

function lowerAssignment(cx: Context, source: t.AssignmentExpression): Node {
  const { left } = source;
  const operator = source.operator.slice(0, -1);
  const value = lower(cx, source.right, keyName(left.type === 'MemberExpression' ? left.property : left));
  if (operator === '') return assignTo(cx, left, value);
  if (operator !== '&&' && operator !== '||' && operator !== '??')
    return assignTo(cx, left, binary(cx, source, operator, lower(cx, left), value));
  return cx.make(source, {
    op: 'logical',
    operator: LOGICAL[operator],
    left: lower(cx, left),
    right: assignTo(cx, left, value),
  });
}
