// The members that a value has by its kind.
import type { Span } from '../../../model/source.js';
import { apply, callWith, invoke } from '../../machine/calls.js';
import { lengthOf } from '../../machine/collections.js';
import { compute, kindOf } from '../../machine/compute.js';
import { itemsOf } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { baseOf, has } from '../../machine/members.js';
import { define, keysOf } from '../../machine/objects.js';
import { paramsOf } from '../../machine/terms.js';
import {
  type Call,
  isFunction,
  primitive,
  type Single,
  stringOf,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from '../../machine/values.js';
import { Servers } from '../../servers/servers.js';
import { changeList, listMethod, mapMethod } from './lists.js';
import { textMethod } from './text.js';

const TAKES_CALLBACK = /^(forEach|map|flatMap|filter|some|every|find|findLast|reduce)$/;

export function property(m: Machine, target: Single, name: string, at: Span): Value | undefined {
  if (target.kind === 'unknown') {
    if (name === 'default' && /^(promises|posix|)$/.test(target.origin?.path ?? '.')) return target;
    return (name === 'length' || name === 'size') && target.params.length > 0
      ? compute(m, 'length', [target], at)
      : undefined;
  }
  if (target.kind === 'list')
    return name === 'length' || name === 'size'
      ? lengthOf(itemsOf(m, target, at), at)
      : name in Array.prototype || name in Set.prototype
        ? undefined
        : UNDEFINED;
  if (target.kind === 'primitive') {
    if (name === 'length' && stringOf(target) !== undefined) return compute(m, 'length', [target], at);
    return target.value === undefined || target.value === null || name in Object(target.value) ? undefined : UNDEFINED;
  }
  if (target.kind !== 'object') return undefined;
  if (target.isTable) return name === 'size' ? lengthOf(keysOf(m, target), at) : undefined;
  if (name === 'constructor' && target.type) return target.type;
  const code = (target.closure ?? target.class)?.code;
  if (code && name === 'name') return primitive(code.name ?? '', code);
  if (code && name === 'length') return unknown(at);
  if (target.closure && name === 'prototype') return m.onEveryPath(() => define(m, target, name, m.object(at)).value);
  return baseOf(m, target, at) ? undefined : UNDEFINED;
}

export function method(m: Machine, target: Single, name: string, call: Call): Value | undefined {
  // lodash's `_.trim(text)` is no method of text.
  const isPackage = target.kind === 'unknown' && target.origin?.path === '';
  if (isPackage && call.args[0] && paramsOf(call.args[0]).length > 0) return undefined;
  const [first = UNDEFINED] = call.args;
  // A promise is taken for its value, so any value has these.
  if (name === 'then' || name === 'finally') {
    const result = apply(m, first, [target], call.at);
    return name === 'then' ? result : target;
  }
  if (name === 'catch')
    return m.fork(unknown(call.at, 'may throw'), [() => target, () => apply(m, first, [unknown(call.at)], call.at)]);
  if (name === 'hasOwnProperty') return has(m, target, first, call.at);
  switch (target.kind) {
    case 'primitive':
      return textMethod(m, target, name, call);
    case 'list':
      return changeList(m, target, name, call) ?? listMethod(m, target, name, call);
    case 'object':
      return target.isTable
        ? mapMethod(m, target, name, call)
        : isFunction(target)
          ? functionMethod(m, target, name, call)
          : undefined;
    case 'unknown':
      return unknownMethod(m, target, name, call);
    default:
      return target.kind === 'model' && target.text ? textMethod(m, target.text, name, call) : undefined;
  }
}

function unknownMethod(m: Machine, target: Unknown, name: string, call: Call): Value | undefined {
  const [first] = call.args;
  const takesCallback =
    first &&
    TAKES_CALLBACK.test(name) &&
    (isFunction(first) || (first.kind === 'unknown' && first.origin?.path.includes('()') === false));
  if (takesCallback || name === 'has') return listMethod(m, target, name, call);
  const isFunctionLike =
    name === 'bind' || (target.member !== undefined && target.origin?.path.includes('()') !== true);
  const asFunction = isFunctionLike ? functionMethod(m, target, name, call) : undefined;
  // A package's object has methods of its own, which only share their names with those of text.
  const isOfPackage =
    target.origin?.module && target.params.length === 0 && !/^(includes|startsWith|endsWith|trim|toString)$/.test(name);
  if (asFunction || isOfPackage) return asFunction;
  const isList = kindOf(target) === 'list' || name === 'join' || name === 'flat' || name === 'entries';
  return (
    (isList && name !== 'slice' && name !== 'includes' && name !== 'at'
      ? listMethod(m, target, name, call)
      : undefined) ?? textMethod(m, target, name, call)
  );
}

function functionMethod(
  m: Machine,
  fn: Single,
  name: string,
  { args, items, at, callee, use }: Call,
): Value | undefined {
  const [self = UNDEFINED, list] = args;
  const rest = items.slice(1);
  // `Array.prototype.push.call(list, item)` is `list.push(item)`.
  const borrowed =
    fn.kind === 'unknown' &&
    (!fn.origin || /^\w+\.prototype\./.test(fn.origin.path)) &&
    fn.member !== undefined &&
    self.kind !== 'choice' &&
    self.kind !== 'unknown';
  const target = borrowed ? Object.assign(unknown(fn.at), { receiver: self, member: fn.member }) : fn;
  switch (name) {
    case 'call':
      return invoke(m, target, callWith(rest, at, { self, callee, use }));
    case 'apply':
      return invoke(m, target, callWith(list ? itemsOf(m, list, at) : [], at, { self, callee, use }));
    case 'bind':
      if (fn.kind === 'unknown' && rest.length === 0) return fn;
      // What is bound is made to be called, if only by code that is not read.
      if (fn.kind === 'object' && !m.request) m.state(Servers).escaped.add(fn);
      return m.native(
        (_, later) =>
          invoke(m, fn, callWith([...rest, ...later.items], later.at, { self, callee: later.callee, use: later.use })),
        at,
      );
    default:
      return undefined;
  }
}
