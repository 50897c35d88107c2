import type { Node, NodeOf } from '../ir/nodes.js';
import { callMethod, callWith, invoke } from './calls.js';
import { present } from './choices.js';
import { makeClass, superOf } from './classes.js';
import { compute, isSame, isSome, not } from './compute.js';
import { runBlock, runEach, runIf, runLogical, runSwitch, runTry, runWhile } from './control.js';
import { append } from './lists.js';
import { evaluateItems, evaluateNamed, evaluateObject } from './literals.js';
import type { Machine } from './machine.js';
import { get, index, set, setIndex } from './members.js';
import { frozen, settled, slotIn } from './objects.js';
import type { Scope } from './scope.js';
import { asItMayBeNow } from './stand-ins.js';
import { term } from './terms.js';
import { ABSENT, type Accessor, primitive, stringOf, UNDEFINED, unknown, type Value } from './values.js';

// A function that holds a closure makes room for it on each call, so the busiest ones leave those to helpers.
export function evaluate(m: Machine, node: Node, scope: Scope): Value {
  m.step();
  switch (node.op) {
    case 'constant':
      return primitive(node.value, node);
    case 'name':
      return read(m, node, scope);
    case 'self':
      return scope.frame.self;
    case 'super':
      return superOf(m, scope, node);
    case 'let':
      return declare(m, node, scope);
    case 'alias':
      m.write(slotIn(scope, scope.owner, node.name, node), aliasOf(node, scope));
      return UNDEFINED;
    case 'get': {
      const target = evaluate(m, node.target, scope);
      const value = get(m, target, node.name, node);
      if (m.request && !node.isQuiet) m.request.noteUse(value);
      if (!m.language.hasZeroValues) m.request?.noteDereference(target, node);
      return value;
    }
    case 'index': {
      const value = index(m, evaluate(m, node.target, scope), evaluate(m, node.key, scope), node);
      m.request?.noteUse(value);
      return value;
    }
    case 'set':
      return store(m, node, scope);
    case 'call':
      return call(m, node, scope);
    case 'list': {
      const items = evaluateItems(m, node.items, scope);
      const list = m.list(node, node.isSet ? [] : items, node.isSet);
      if (node.isSet) append(m, list, items);
      return list;
    }
    case 'object':
      return evaluateObject(m, node.isTable ? m.table(node) : m.object(node), node.entries, scope);
    case 'function': {
      const fn = m.object(node);
      fn.closure = { code: node.code, scope };
      return m.remember(node.code, fn);
    }
    case 'class':
      return makeClass(m, node.code, scope);
    case 'operate':
      return operate(m, node, scope);
    case 'if':
      return runIf(m, node, scope);
    case 'logical':
      return runLogical(m, node, scope);
    case 'switch':
      return runSwitch(m, node, scope);
    case 'each':
      return runEach(m, node, scope);
    case 'while':
      return runWhile(m, node, scope);
    case 'block':
      return runBlock(m, node, scope);
    case 'try':
      return runTry(m, node, scope);
    case 'exit': {
      const value = node.value ? evaluate(m, node.value, scope) : m.language.nothing;
      return m.exit ? value : m.leave(node.to, value);
    }
    case 'yield': {
      const items = evaluateItems(m, [node.value], scope);
      if (scope.frame.yields && !m.exit) append(m, scope.frame.yields, items);
      return node.value.op === 'spread' ? unknown(node) : (items[0] as Value);
    }
    case 'unknown':
      return notUnderstood(m, node, scope);
  }
}

function notUnderstood(m: Machine, node: NodeOf<'unknown'>, scope: Scope): Value {
  const parts = (node.parts ?? []).map((part) => frozen(m, evaluate(m, part, scope)));
  const derived = term('derive', parts, node);
  return derived.params.length > 0 ? derived : unknown(node, node.why);
}

function read(m: Machine, node: NodeOf<'name'>, scope: Scope): Value {
  const slot = scope.find(node.name);
  if (!slot) return m.language.global?.(m, node.name, node) ?? m.symbol('', [node.name], node);
  const value = settled(m, present(slot.value), UNDEFINED);
  if (!m.request) return value;
  m.request.noteUse(value);
  return asItMayBeNow(m, slot, value, !slot.isConstant);
}

function declare(m: Machine, node: NodeOf<'let'>, scope: Scope): Value {
  const value = node.value && evaluate(m, node.value, scope);
  const holder = node.isHoisted ? scope.ofFrame : scope;
  const slot = slotIn(holder, holder.owner, node.name, node);
  if (node.type) slot.declared = { type: node.type, scope };
  slot.isConstant ??= node.isConstant;
  if (value && !m.exit) m.write(slot, value);
  return value ?? UNDEFINED;
}

function aliasOf(node: NodeOf<'alias'>, scope: Scope): Accessor {
  let known: Value | undefined;
  let isUnderWay = false;
  const work = (m: Machine): Value => {
    if (known) return known;
    if (isUnderWay) return unknown(node, 'is defined by itself');
    isUnderWay = true;
    try {
      if (node.isLive) return evaluate(m, node.value, scope);
      if (!m.loadsModules) return unknown(node);
      m.once(() => (known = evaluate(m, node.value, scope)));
      return (known ??= unknown(node, 'takes too many steps to work out'));
    } finally {
      isUnderWay = false;
    }
  };
  return { kind: 'accessor', read: work, at: node };
}

function store(m: Machine, { target, value: source, type }: NodeOf<'set'>, scope: Scope): Value {
  const holder = target.op === 'get' || target.op === 'index' ? evaluate(m, target.target, scope) : undefined;
  const key = target.op === 'index' ? evaluate(m, target.key, scope) : undefined;
  const value = source ? evaluate(m, source, scope) : ABSENT;
  if (m.exit) return UNDEFINED;
  if (target.op === 'name') {
    const slot = scope.find(target.name) ?? slotIn(scope.ofModule, scope.ofModule.owner, target.name, target);
    m.request?.noteWrite(slot, value);
    m.write(slot, value);
  } else if (target.op === 'get') {
    set(m, holder!, target.name, value, { ...target, start: Math.max(target.start, target.end - target.name.length) });
    const slot = type && holder!.kind === 'object' ? holder!.slots.get(target.name) : undefined;
    if (slot) slot.declared = { type: type!, scope };
  } else if (holder) setIndex(m, holder, key!, value, target);
  return source ? value : primitive(true, target);
}

function call(m: Machine, node: NodeOf<'call'>, scope: Scope): Value {
  const { callee, isNew, use, isAwaited } = node;
  const isMember = !isNew && (callee.op === 'get' || callee.op === 'index');
  const target = evaluate(m, isMember ? callee.target : callee, scope);
  const key = isMember && callee.op === 'index' ? evaluate(m, callee.key, scope) : undefined;
  const items = evaluateItems(m, node.args, scope);
  const given = callWith(items, node, {
    named: evaluateNamed(m, node.named, node, scope),
    self: isMember ? target : undefined,
    callee,
    isNew,
    use,
    isAwaited,
  });
  if (!isMember) return invoke(m, target, given);
  if (!m.language.hasZeroValues) m.request?.noteDereference(target, callee);
  if (callee.op === 'get') return callMethod(m, target, callee.name, given);
  const isNamed = stringOf(key) !== undefined && !m.language.selfIsFirst;
  return isNamed ? callMethod(m, target, stringOf(key)!, given) : invoke(m, index(m, target, key!, callee), given);
}

function operate(m: Machine, node: NodeOf<'operate'>, scope: Scope): Value {
  const { operator } = node;
  const operands = node.operands.map((operand) => evaluate(m, operand, scope));
  if (m.exit) return UNDEFINED;
  const intrinsic = m.language.intrinsics[operator];
  if (intrinsic) return intrinsic(m, operands, node);
  if (operator === 'not') return not(m, operands[0]!, node);
  if (operator === 'isSome') return isSome(m, operands[0]!, node);
  return operator === 'equals' ? isSame(m, operands[0]!, operands[1]!, node) : compute(m, operator, operands, node);
}
