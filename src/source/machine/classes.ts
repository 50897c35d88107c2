import type { ClassCode, Member } from '../ir/nodes.js';
import { callClosure, callLacking, forEachOption, invoke, withSelf } from './calls.js';
import { agreed, each, orElse, present } from './choices.js';
import { evaluate } from './evaluate.js';
import { addEntry, evaluateItems, evaluateNamed } from './literals.js';
import type { Machine } from './machine.js';
import { BASE, baseOf, get, inherited, lineageOf, sharedOf } from './members.js';
import { define, keyOf, slotIn } from './objects.js';
import { Scope } from './scope.js';
import { ABSENT, type Call, isNullish, type Model, type Obj, UNDEFINED, unknown, type Value } from './values.js';

export function makeClass(m: Machine, code: ClassCode, outer: Scope): Obj {
  const type = m.object(code);
  const bases = evaluateItems(m, code.bases, outer).map((base) => {
    // `try: from new import Base` and `except: from old import Base` give a choice.
    const value = present(base);
    return value.kind === 'choice' ? (value.options.find((option) => !isNullish(option)) ?? UNDEFINED) : value;
  });
  const ancestors = bases.flatMap((base) => (base.kind === 'object' ? lineageOf(base) : isNullish(base) ? [] : [base]));
  // A base that two parents share comes after both.
  const lineage = [type, ...ancestors.filter((ancestor, index) => ancestors.lastIndexOf(ancestor) === index)];
  const around = new Scope(outer.frame, outer.ofClass ? outer.parent : outer, m.branch);
  const scope = new Scope({ self: type, home: type }, around, m.branch, code.body ? type.slots : undefined);
  scope.ofClass = type;
  type.class = { code, scope, lineage, subclasses: [] };
  for (const base of bases) if (base.kind === 'object' && !m.request) base.class?.subclasses.push(type);
  if (!code.body && code.name !== undefined) slotIn(around, m.branch, code.name, code).value = type;
  if (!m.language.selfIsFirst) define(m, type, 'prototype', m.object(code));
  // Static fields come last, since they may use any method.
  const isField = ({ value }: Member): boolean => value?.op !== 'function';
  for (const member of code.members.toSorted((a, b) => Number(isField(a)) - Number(isField(b)))) {
    if (member.place !== 'instance')
      addMember(m, member.place === 'static' ? type : (sharedOf(m, type) as Obj), member, scope);
  }
  if (code.body) evaluate(m, code.body, scope);
  m.language.defined?.(m, type, evaluateNamed(m, code.named, code, outer));
  return m.remember(code, type);
}

function addMember(m: Machine, holder: Obj, { key, value, type, accessor }: Member, scope: Scope): void {
  if (value) addEntry(m, holder, { key, value, accessor }, scope);
  const name = type && key.op === 'constant' ? keyOf(evaluate(m, key, scope)) : undefined;
  if (name !== undefined) slotIn(holder, holder.rest.owner, name, key).declared = { type: type!, scope };
}

/** An instance with no fields yet. */
export function blankInstance(m: Machine, type: Obj, { at }: Pick<Call, 'at'>): Obj {
  const instance = m.object(at);
  instance.type = type;
  if (m.request) return instance;
  m.entered.add(type);
  for (const ancestor of lineageOf(type)) if (ancestor.kind === 'object') m.instances.set(ancestor, instance);
  return instance;
}

export function construct(m: Machine, type: Obj, call: Call): Value {
  const special = m.language.construct?.(m, type, call);
  if (special) return special;
  const instance = blankInstance(m, type, call);
  const result = initialise(m, instance, lineageOf(type), call);
  // A JavaScript constructor may give another object in place of its own.
  return result.kind === 'object' && !m.language.selfIsFirst ? result : instance;
}

/** Runs the first initialiser of `lineage`, and the field initialisers of the classes that it passes. */
export function initialise(m: Machine, instance: Obj, lineage: readonly Value[], given: Call): Value {
  const [type, ...ancestors] = lineage;
  const call = withSelf(given, instance, false);
  if (!type) return UNDEFINED;
  if (type.kind !== 'object') {
    // A mixin of the project may come after a package's class that has no initialiser to speak of.
    const later = inherited(m, instance, ancestors, m.language.initialiser);
    if (later !== ABSENT && !(type.kind === 'unknown' && type.origin?.row))
      return initialise(m, instance, ancestors, call);
    const base = invoke(m, type, { ...call, self: undefined, isNew: true, subject: instance });
    if (base !== instance) define(m, instance, BASE, base);
    return UNDEFINED;
  }
  if (!type.class) return type.closure ? callClosure(m, type, call) : invoke(m, type, call);
  const initialiser = inherited(m, instance, [type], m.language.initialiser);
  if (initialiser === ABSENT) initialise(m, instance, ancestors, call);
  if (initialiser === ABSENT || ancestors.length === 0) addFields(m, instance, type);
  return initialiser === ABSENT ? UNDEFINED : invoke(m, present(initialiser), call);
}

function addFields(m: Machine, instance: Obj, type: Obj): void {
  const { code, scope: ofClass } = type.class!;
  const scope = new Scope({ self: instance, home: type }, ofClass.parent, m.branch);
  for (const member of code.members) if (member.place === 'instance') addMember(m, instance, member, scope);
}

/** Looks members up in the classes that follow the one whose method is running. */
export function superOf(m: Machine, { frame: { self: current, home } }: Scope, at: Model['at']): Value {
  return each(current, (self) => {
    if (self.kind !== 'object' || !home) return unknown(at);
    const lineage = lineageOf(self.class ? self : (self.type ?? home));
    const later = lineage.slice(lineage.indexOf(home) + 1);
    const member = (_: Machine, name: string): Value =>
      orElse(inherited(m, self, later, name), () => get(m, baseOf(m, self, at) ?? UNDEFINED, name, at));
    const method = (_: Machine, name: string, given: Call): Value => {
      const call = withSelf(given, self);
      if (name === m.language.initialiser && !self.class) {
        initialise(m, self, later, call);
        addFields(m, self, home);
        return UNDEFINED;
      }
      const found = inherited(m, self, later, name);
      if (found !== ABSENT) return forEachOption(m, found, (fn) => invoke(m, fn, call));
      const base = baseOf(m, self, at);
      if (base?.kind === 'model') return callLacking(m, self, name, call);
      return base ? invoke(m, get(m, base, name, at), call) : UNDEFINED;
    };
    return { kind: 'model', at, member, method } satisfies Model;
  });
}

/** Whether a class is, or descends from, a class of the project or of a package. */
export function descendsFrom(type: Obj, ancestor: Value): boolean | undefined {
  return agreed(ancestor, (wanted) => {
    const lineage = lineageOf(type);
    const origin = wanted.kind === 'unknown' ? wanted.origin : undefined;
    if (lineage.some((it) => it === wanted || (origin && it.kind === 'unknown' && it.origin === origin))) return true;
    return wanted.kind === 'object' || (origin && lineage.every(({ kind }) => kind === 'object')) ? false : undefined;
  });
}

export function isInstance(value: Value, type: Value): boolean | undefined {
  return agreed(value, (option) => {
    if (option.kind === 'model') return option.isInstance?.(type) ?? (type.kind === 'object' ? false : undefined);
    if (option.kind === 'unknown') return option.type && descendsFrom(option.type, type);
    if (option.kind === 'object' && option.type) return descendsFrom(option.type, type);
    return type.kind === 'object' || option.kind === 'primitive' || (type.kind === 'unknown' && type.origin?.module)
      ? false
      : undefined;
  });
}
