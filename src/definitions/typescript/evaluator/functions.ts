// Functions and classes: making them, and calling them.
import type * as t from '@babel/types';
import { addTo } from '../../../model/collections.js';
import type { Span } from '../../../model/source.js';
import { argumentsOf, evaluate, keyAt, readMember } from './expressions.js';
import type { Machine } from './machine.js';
import { define, get, isData, openDeeply, partOf, set, setterKey } from './objects.js';
import { bindAll, store } from './patterns.js';
import { Scope } from './scope.js';
import { NORMAL, runBlock } from './statements.js';
import {
  type Call,
  type Closure,
  closureOf,
  either,
  isFunction,
  isNullish,
  narrowed,
  type Obj,
  optionsOf,
  primitive,
  type Single,
  stringOf,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from './values.js';

const DEEPEST_CALL = 64;
const STEPS_FOR_A_HELPER = 20_000;
const HIDES_FROM_BUNDLERS = /^(require|__dirname|import\.meta\.url|(require|import)\(['"][^'"]*['"]\))$/;

export function makeFunction(m: Machine, node: t.Function, scope: Scope, home?: Closure['home']): Value {
  const at = scope.span(node);
  const fn = m.object(at);
  fn.code = { node, scope, home };
  if (node.type.startsWith('Function')) define(m, fn, '#prototype', m.object(at), at);
  addTo(m.made, node, fn);
  if (!('kind' in node) || node.kind !== 'get') return fn;
  return { kind: 'accessor', read: (self) => call(m, fn, { args: [], self, at }), at };
}

export function evaluateCall(
  m: Machine,
  node: t.CallExpression | t.OptionalCallExpression | t.TaggedTemplateExpression,
  scope: Scope,
  isStatement = false,
): Value {
  const at = scope.span(node);
  let callee: t.Node = node.type === 'TaggedTemplateExpression' ? node.tag : node.callee;
  // Compilers write `(0, tools_1.register)(...)`.
  if (callee.type === 'SequenceExpression' && callee.expressions.length === 2) callee = callee.expressions[1]!;
  const { value, self, name } =
    callee.type === 'MemberExpression' || callee.type === 'OptionalMemberExpression'
      ? readMember(m, callee, scope)
      : { value: evaluate(m, callee, scope), self: UNDEFINED, name: callee.type === 'Identifier' ? callee.name : '' };
  if (node.type === 'OptionalCallExpression' && isNullish(value)) return UNDEFINED;

  const given =
    node.type === 'TaggedTemplateExpression'
      ? tagArguments(m, node.quasi, scope)
      : argumentsOf(m, node.arguments, scope);
  const { frame } = scope;
  if (callee.type === 'Import') return call(m, scope.find('#import')!.value, { ...given, self, at });
  if (callee.type === 'Super' && frame.home && frame.self.kind === 'object') {
    initialise(m, frame.home.owner.proto, frame.self, { ...given, self, at });
    initialiseFields(m, frame.home.owner, frame.self, scope);
    return frame.self;
  }
  if (value.kind === 'unknown' && value.origin?.path === 'eval') evaluateText(m, given.args[0], scope, at);
  m.calls.push(scope.span(callee));
  try {
    return call(m, value, { ...given, self, at, isStatement }, name);
  } finally {
    m.calls.pop();
  }
}

/** `eval` may change whatever is in scope. */
function evaluateText(m: Machine, text: Value | undefined, inner: Scope, at: Span): void {
  if (HIDES_FROM_BUNDLERS.test(stringOf(text) ?? '')) return;
  const cause = unknown(at, 'runs code that is not read');
  m.host.runsUnread(cause);
  openScope(m, inner, cause);
}

function openScope(m: Machine, inner: Scope, cause: Unknown): void {
  for (let scope: Scope | undefined = inner; scope; scope = scope.parent)
    for (const { value } of scope.cells.values())
      for (const data of optionsOf(value).filter(isData)) openDeeply(m, data, cause);
}

function tagArguments(m: Machine, { quasis, expressions }: t.TemplateLiteral, scope: Scope): Pick<Call, 'args'> {
  const items = quasis.map((quasi) => primitive(quasi.value.cooked ?? '', scope.span(quasi)));
  return { args: [m.list(items[0]!.at, { items }), ...expressions.map((inner) => evaluate(m, inner, scope))] };
}

/** Runs work that has effects once for each function that a value may be. */
function withEachFunction(m: Machine, callee: Value, at: Span, work: (option: Single) => Value): Value {
  const callable =
    narrowed(callee, (option) => isFunction(option) || (option.kind === 'unknown' && !option.isFalsy)) ?? unknown(at);
  if (callable.kind !== 'choice') return work(callable);
  const paths = callable.options.map((option) => () => work(option));
  return either(m.fork(callable.cause, paths), callable.cause);
}

export function call(m: Machine, callee: Value, details: Call, name = ''): Value {
  const { at } = details;
  return withEachFunction(m, callee, at, (fn) => {
    if (fn.kind === 'unknown') {
      m.opaqueCalls++;
      return m.host.opaqueCall(fn, details, name) ?? partOf(m, { ...fn, isArgument: false }, '()', at);
    }
    if (!isFunction(fn)) return unknown(at);
    const { code } = fn;
    if (typeof code === 'function') return code(details);
    if (m.host.isCentral(code.scope.file)) return m.unhurried(() => enter(m, fn, code, details));
    return m.within(STEPS_FOR_A_HELPER, () => enter(m, fn, code, details)) ?? abandoned(m, code, details);
  });
}

/** A call that is not followed to its end may have changed whatever it can reach. */
function abandoned(m: Machine, { scope }: Closure, { args, at }: Call): Value {
  const cause = unknown(at, 'takes too long to work out');
  m.abandonedCalls++;
  openScope(m, scope, cause);
  for (const data of args.flatMap(optionsOf).filter(isData)) openDeeply(m, data, cause);
  return cause;
}

export function apply(m: Machine, callee: Value | undefined, args: readonly Value[], at: Span): Value {
  return call(m, callee ?? UNDEFINED, { args, self: UNDEFINED, at });
}

function enter(m: Machine, fn: Obj, closure: Closure, details: Call): Value {
  const { node, scope: outer, home } = closure;
  const { all, self, at, isAwaited } = details;
  let { args } = details;
  const depth = m.active.get(node);
  if (!('params' in node)) return unknown(at);
  if (m.calls.length > DEEPEST_CALL) return abandoned(m, closure, details);
  // Recursion under an unknown condition ends only if it walks down a known object. Other arguments become unknown.
  if (depth !== undefined && m.branch.depth > depth) {
    const kinds = args.flatMap(optionsOf).map(({ kind }) => kind);
    if (kinds.length === 0 || kinds.includes('unknown')) return unknown(at);
    if (kinds.every((kind) => kind === 'primitive')) args = args.map(() => unknown(at));
  }
  const isArrow = node.type === 'ArrowFunctionExpression';
  const frame = {
    self: isArrow ? outer.frame.self : self,
    home: isArrow ? outer.frame.home : home,
    results: [],
    branch: m.branch,
  };
  const scope = new Scope(outer.file, frame, outer);
  const open = all?.loose ?? all?.rest;
  const params = node.params.filter((param) => param.type !== 'Identifier' || param.name !== 'this');
  const given =
    open && params[args.length]?.type !== 'RestElement' ? { items: args, rest: open } : open ? all! : { items: args };

  m.entered.add(fn);
  m.active.set(node, m.branch.depth);
  try {
    if (node.type === 'FunctionExpression' && node.id) store(m, node.id.name, fn, scope, 'let');
    if (!isArrow) store(m, 'arguments', m.list(at, given), scope, 'let');
    bindAll(m, params, given, scope, 'let');
    if ('kind' in node && node.kind === 'constructor' && home && !home.owner.proto && self.kind === 'object')
      initialiseFields(m, home.owner, self, scope);
    if (node.body.type !== 'BlockStatement') return evaluate(m, node.body, scope);
    const ends = runBlock(m, node.body.body, scope) & NORMAL;
    return node.generator && !isAwaited
      ? unknown(at)
      : either([...frame.results, ...(ends ? [UNDEFINED] : [])], unknown(at, 'has more than one possible result'));
  } catch (error) {
    // It was cut short, so it is still to be run.
    m.entered.delete(fn);
    throw error;
  } finally {
    if (depth === undefined) m.active.delete(node);
    else m.active.set(node, depth);
  }
}

export function makeClass(m: Machine, node: t.Class, outer: Scope): Obj {
  const at = outer.span(node);
  const prototype = m.object(at);
  const type = m.object(at, { prototype, name: primitive(node.id?.name ?? '', at) });
  const scope = new Scope(outer.file, { ...outer.frame, self: type }, outer);
  type.code = { node, scope };
  addTo(m.made, node, type);
  define(m, prototype, 'constructor', type, at);
  if (node.id) store(m, node.id.name, type, scope, 'let');
  if (node.superClass) {
    type.proto = evaluate(m, node.superClass, outer);
    prototype.proto = get(m, type.proto, 'prototype', outer.span(node.superClass));
  }
  const decorate = ({ decorators }: { decorators?: t.Decorator[] | null }, ...args: Value[]): void => {
    for (const { expression } of decorators ?? [])
      apply(m, evaluate(m, expression, outer), args, outer.span(expression));
  };
  for (const member of node.body.body) {
    if (member.type !== 'ClassMethod' && member.type !== 'ClassPrivateMethod') continue;
    const key =
      member.kind === 'constructor' ? primitive('#constructor', at) : keyAt(m, member.key, member.computed, scope);
    const value = makeFunction(m, member, scope, { owner: type, isStatic: member.static });
    const holder = member.static || member.kind === 'constructor' ? type : prototype;
    if (key.kind === 'primitive') set(m, holder, member.kind === 'set' ? setterKey(key) : key, value, key.at);
    decorate(member, holder, key, m.object(at, { value }));
  }
  defineFields(m, node, type, scope, true);
  decorate(node, type);
  return type;
}

function defineFields(m: Machine, node: t.Class, target: Obj, scope: Scope, isStatic: boolean): void {
  for (const member of node.body.body) {
    if (member.type === 'StaticBlock' && isStatic) runBlock(m, member.body, scope.inner());
    if ((member.type !== 'ClassProperty' && member.type !== 'ClassPrivateProperty') || member.static !== isStatic)
      continue;
    const key = keyAt(m, member.key, 'computed' in member && member.computed, scope);
    if (member.value && key.kind === 'primitive') set(m, target, key, evaluate(m, member.value, scope), key.at);
  }
}

/** `inside` is the constructor's scope, which holds TypeScript's parameter properties. */
function initialiseFields(m: Machine, type: Obj, self: Obj, inside?: Scope): void {
  const { node, scope } = closureOf(type)!;
  if ('params' in node) return;
  for (const param of node.body.body.flatMap((member) => (member.type === 'ClassMethod' ? member.params : []))) {
    if (param.type !== 'TSParameterProperty' || !inside) continue;
    const id = param.parameter.type === 'AssignmentPattern' ? param.parameter.left : param.parameter;
    if (id.type === 'Identifier') define(m, self, id.name, evaluate(m, id, inside), inside.span(id));
  }
  const frame = { self, home: { owner: type, isStatic: false }, results: [], branch: m.branch };
  defineFields(m, node, self, new Scope(scope.file, frame, scope), false);
}

/** Gives what a constructor returns in place of the instance, if anything. */
function initialise(m: Machine, type: Value | undefined, self: Obj, details: Call): Value {
  if (!isFunction(type)) return UNDEFINED;
  m.step();
  const node = closureOf(type)?.node;
  if (!node || 'params' in node) return call(m, type, { ...details, self });
  m.entered.add(type);
  m.instances.set(type, self);
  const constructor = type.slots.get('#constructor');
  if (constructor) return call(m, constructor.value, { ...details, self });
  initialise(m, type.proto, self, details);
  initialiseFields(m, type, self);
  return UNDEFINED;
}

export function construct(m: Machine, callee: Value, details: Call): Value {
  return withEachFunction(m, callee, details.at, (type) => {
    if (type.kind !== 'object') return call(m, type, details, 'new');
    const instance = m.object(details.at);
    instance.proto = (type.slots.get('prototype') ?? type.slots.get('#prototype'))?.value;
    const result = initialise(m, type, instance, details);
    return result.kind === 'primitive' || (closureOf(type) && result.kind !== 'object') ? instance : result;
  });
}
