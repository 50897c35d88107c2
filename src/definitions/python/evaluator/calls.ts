import { memoised } from '../../../model/collections.js';
import type { Span } from '../../../model/source.js';
import type { Node } from '../syntax.js';
import { callBuiltin, keepsSignature } from './builtins.js';
import { attribute } from './attributes.js';
import { instantiate, orAssumed } from './classes.js';
import { emptyDict, put, spoil } from './containers.js';
import { evaluate } from './expressions.js';
import type { Frame, Machine } from './machine.js';
import { innerScope } from './scopes.js';
import { runBlock } from './statements.js';
import {
  type Arguments,
  constant,
  either,
  external,
  type Func,
  given,
  hashOf,
  isNone,
  list,
  maybe,
  now,
  optionsOf,
  type Parameter,
  quote,
  type Scope,
  Table,
  unknown,
  type Value,
} from './values.js';

const MOST_RECURSION = 3;
const MANY_STEPS = 3000;
const LONGEST_EXTERNAL_NAME = 300;

export function defineFunction(m: Machine, node: Node, scope: Scope): Func {
  const parameters: Parameter[] = [];
  let plain: Parameter['form'] = 'positional';
  for (const written of node.field('parameters')?.children ?? []) {
    const [, stars = '', name] = /^(\*{0,2})\s*([^\s:=/]*)/.exec(written.text)!;
    if (stars) plain = 'keyword';
    if (!name) continue;
    const initial = written.field('value');
    parameters.push({
      name,
      form: stars === '' ? plain : stars === '*' ? '*' : '**',
      at: (written.children[0] ?? written).at,
      annotation: written.field('type'),
      initial: initial && evaluate(m, initial, scope),
      scope,
    });
  }
  const defined: Func = { kind: 'function', node, scope, parameters, attributes: new Table(), at: node.at };
  if (node.type !== 'lambda') m.defined.push(defined);
  return defined;
}

export function call(m: Machine, callee: Value, args: Arguments, at: Span): Value {
  return m.nested(at, () => resultOf(m, callee, args, at));
}

function resultOf(m: Machine, callee: Value, args: Arguments, at: Span): Value {
  switch (callee.kind) {
    case 'function':
      return m.results ? invoke(m, callee, args, at) : invokeUnlessFruitless(m, callee, args, at);
    case 'class':
      return instantiate(m, callee, args, at);
    case 'generic':
      return call(m, callee.origin, args, at);
    case 'native':
      return callee.run(args, at);
    case 'bound':
      return call(m, callee.callee, withEarlier(callee.args, args), at);
    case 'either': {
      const { site } = m;
      const options = callee.options.filter((option) => !isNone(option));
      const calls = options.map((option) => () => {
        m.site = site;
        return call(m, option, args, at);
      });
      return either(m.heap.oneOf(calls), at);
    }
    case 'instance':
      return call(m, attribute(m, callee, '__call__', at) ?? unknown(at), args, at);
    case 'external': {
      const result = callBuiltin(m, callee, args, at) ?? m.libraries.call(callee, args, at);
      if (result) return result;
      unfollowed(m, callee, args, at);
      return callee.name.length > LONGEST_EXTERNAL_NAME ? unknown(at) : external(`${callee.name}()`, at, args);
    }
    default:
      unfollowed(m, callee, args, at);
      return unknown(at);
  }
}

const ONLY_READS = /^(builtins|json|yaml|typing|pydantic|(fast)?mcp|jsonschema)\b|log/i;

function unfollowed(m: Machine, callee: Value, args: Arguments, at: Span): void {
  const name = callee.kind === 'external' ? callee.name : (m.site?.text ?? '');
  m.libraries.unfollowed(callee, args, at);
  for (const value of args.positional) {
    if (value.kind === 'dict' && !ONLY_READS.test(name)) spoil(m, value, unknown(at, `${quote(at)} may change it`));
  }
}

function withEarlier(earlier: Arguments, args: Arguments): Arguments {
  return {
    positional: [...earlier.positional, ...args.positional],
    named: new Map([...earlier.named, ...args.named]),
    rest: args.rest ?? earlier.rest,
  };
}

/** Start-up code calls into the whole application, where branches multiply but no tool is declared. */
function invokeUnlessFruitless(m: Machine, callee: Func, args: Arguments, at: Span): Value {
  if (m.fruitless.has(callee)) {
    unfollowed(m, callee, args, at);
    return unknown(at);
  }
  const [started, steps, changedBefore] = [now(), m.steps, m.heap.oldestChanged];
  m.heap.oldestChanged = Infinity;
  const result = invoke(m, callee, args, at);
  const isOpaque = optionsOf(result).some(({ kind }) => kind === 'unknown' || kind === 'external') || isNone(result);
  const wasIdle = isOpaque && m.heap.oldestChanged > started && steps - m.steps > MANY_STEPS;
  // With other arguments, one that speaks of tools might do more.
  if (wasIdle && !/regist|[._]tool\b|Tool\(/.test(callee.node.text)) m.fruitless.add(callee);
  m.heap.noteChange({ born: changedBefore });
  return result;
}

function invoke(m: Machine, callee: Func, args: Arguments, at: Span): Value {
  const { node } = callee;
  if (m.frames.filter((frame) => frame.callee === callee).length >= MOST_RECURSION) return unknown(at);
  const frame: Frame = {
    callee,
    site: m.site,
    self: args.positional[0],
    returns: [],
    yields: list([], at, 'generator'),
  };
  const scope = innerScope(callee.scope);
  // Whatever decorates it, such as a command-line parser, may supply the arguments.
  const values = bind(m, callee, { ...args, rest: args.rest ?? callee.hidden }, at);
  const key = m.results && JSON.stringify([callee, ...values].map(likeness));
  const earlier = m.results?.get(key!);
  if (earlier) return earlier;
  for (const [place, { name, annotation }] of callee.parameters.entries()) {
    scope.names.set(name, orAssumed(m, values[place]!, annotation, callee.scope));
  }

  m.called.add(node);
  m.frames.push(frame);
  const body = node.field('body')!;
  if (node.type === 'lambda') frame.returns.push(evaluate(m, body, scope));
  else if (runBlock(m, body, scope).mayGoOn) frame.returns.push(constant(null, at));
  m.frames.pop();
  const returned = frame.yields.items.length > 0 ? frame.yields : either(frame.returns, at);
  const result = orAssumed(m, returned, node.field('return_type'), callee.scope);
  m.results?.set(key!, result);
  return result;
}

const identityOf = memoised<Value, number>(now);

/** Equal for arguments that lead a function down the same paths. */
function likeness(value: Value): unknown {
  if (value.kind === 'unknown') return '?';
  if (value.kind === 'external') return value.name;
  if (value.kind === 'either') return value.options.map((option) => likeness(option));
  return hashOf(value) ?? identityOf(value);
}

function bind(m: Machine, { parameters }: Func, { positional, named, rest }: Arguments, at: Span): Value[] {
  m.spend(at, parameters.length + positional.length);
  return parameters.map(({ name, form, initial, at: declared }, place) => {
    if (form === '*') return list([...positional.slice(place), ...(rest ? [maybe(rest)] : [])], at, 'tuple');
    if (form !== '**') {
      const value = (form === 'positional' ? positional[place] : undefined) ?? named.get(name);
      return value ?? (rest ? undefined : initial) ?? unknown(declared);
    }
    const others = emptyDict(at);
    for (const [key, value] of named) {
      if (!parameters.some((parameter) => parameter.name === key)) put(m, others, constant(key, value.at), value);
    }
    if (rest) put(m, others, rest, rest);
    return others;
  });
}

/** A decorator that cannot be followed is taken to give back something that calls the function. */
export function decorate(m: Machine, decorator: Value, target: Value, at: Span): Value {
  const result = call(m, decorator, given(target), at);
  if (optionsOf(result).some(({ kind }) => kind !== 'unknown' && kind !== 'external')) return result;
  for (const option of optionsOf(target)) {
    if ((option.kind === 'function' || option.kind === 'class') && !keepsSignature(decorator)) {
      option.hidden ??= unknown(decorator.at, `the decorator ${quote(decorator.at)} cannot be read, and may change it`);
    }
  }
  return target;
}
