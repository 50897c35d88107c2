// Reads and writes members and elements, as a program does.
import type { Span } from '../../model/source.js';
import { apply, forEachOption } from './calls.js';
import { blameFor, each, either, narrowed, optionsOf, orElse } from './choices.js';
import { compute } from './compute.js';
import { elementOf, isEmpty, itemAt, itemsOf, many, setItems } from './lists.js';
import type { Machine } from './machine.js';
import { define, entryOf, fromRest, keyOf, open, own, setEntry, settled } from './objects.js';
import { modelOf, symbol } from './packages.js';
import { asItMayBeNow } from './stand-ins.js';
import { paramsOf, term } from './terms.js';
import {
  ABSENT,
  HIDDEN,
  isFunction,
  numberOf,
  Obj,
  primitive,
  type Single,
  stringOf,
  UNDEFINED,
  type Unknown,
  unknown,
  unknownFrom,
  type Value,
} from './values.js';

/** Holds what an object has from elsewhere: the part that a package's class made, or a prototype. */
export const BASE = `${HIDDEN}base`;
export const setterKey = (name: string): string => `${HIDDEN}set ${name}`;

export function lineageOf(type: Obj): readonly Value[] {
  return type.class?.lineage ?? [type];
}

/** Where a class keeps what its instances share. */
export function sharedOf(m: Machine, type: Obj): Value | undefined {
  return m.language.selfIsFirst ? type : type.slots.get('prototype')?.value;
}

export function bind(fn: Value, self: Value): Value {
  return each(fn, (option) => {
    if (option.kind !== 'object' || !option.closure) return option;
    const bound = new Obj(option.at, option.rest.owner, option.slots);
    bound.bound = { fn: option, self };
    return bound;
  });
}

/** A member that `self` has from the project's classes among `lineage`, or `ABSENT`. */
export function inherited(m: Machine, self: Value, lineage: readonly Value[], name: string): Value {
  const isOfClass = self.kind === 'object' && self.class !== undefined;
  for (const [index, type] of lineage.entries()) {
    const holder = type.kind !== 'object' ? undefined : isOfClass ? type : sharedOf(m, type);
    const slot = holder?.kind === 'object' ? holder.slots.get(name) : undefined;
    if (!slot || slot.value === ABSENT) continue;
    const found = settled(m, asItMayBeNow(m, slot, slot.value, true), self);
    const isMethod = m.language.selfIsFirst && !isOfClass && slot.value.kind !== 'accessor';
    return orElse(isMethod ? bind(found, self) : found, () => inherited(m, self, lineage.slice(index + 1), name));
  }
  return ABSENT;
}

/** What the project's own code has put on an object or its classes, or `ABSENT`. */
export function lookUp(m: Machine, target: Obj, name: string): Value {
  const slot = target.isTable ? undefined : target.slots.get(name);
  const isState = target.type !== undefined || target.isModule;
  const found = slot && !target.class ? settled(m, asItMayBeNow(m, slot, slot.value, isState), target) : ABSENT;
  const type = target.class ? target : target.type;
  return type ? orElse(found, () => inherited(m, target, lineageOf(type), name)) : found;
}

/** What stands behind an object for the members that it lacks. */
export function baseOf(m: Machine, target: Obj, at: Span): Value | undefined {
  const base = target.slots.get(BASE)?.value;
  if (base && base !== ABSENT) return orElse(base, () => UNDEFINED);
  const type = target.class ? target : target.type;
  const outside = type && lineageOf(type).find(({ kind }) => kind !== 'object');
  if (outside?.kind !== 'unknown' || target.class) return outside;
  return outside.origin ? symbol(outside.origin.next('()'), at, outside) : outside;
}

export function memberOfUnknown(m: Machine, target: Unknown, name: string, at: Span): Unknown {
  const member = target.origin ? symbol(target.origin.next(name), at, target) : unknownFrom(target, at);
  member.receiver = target;
  member.member = name;
  member.isStandIn = target.isStandIn;
  member.isUnread = target.isUnread;
  return member;
}

export function get(m: Machine, target: Value, name: string, at: Span): Value {
  if (target.kind === 'choice') {
    m.payForOptions(target);
    return each(target, (option) => (isEmpty(option) ? undefined : get(m, option, name, at)));
  }
  if (target.kind === 'object') return orElse(lookUp(m, target, name), () => lacking(m, target, name, at));
  if (target.kind === 'unknown') return ofUnknown(m, target, name, at);
  const found = target.kind === 'model' ? target.member?.(m, name, at) : undefined;
  return found ?? m.language.property(m, target, name, at) ?? unboundMethod(target, name, at);
}

function unboundMethod(receiver: Single, member: string, at: Span): Unknown {
  return Object.assign(unknown(at), { receiver, member });
}

function lacking(m: Machine, target: Obj, name: string, at: Span): Value {
  const base = baseOf(m, target, at);
  const rest = target.isTable ? ABSENT : (m.request?.restOf(target) ?? target.rest.value);
  if (rest !== ABSENT && !base) return fromRest(rest, name, at);
  const builtIn =
    base?.kind === 'object' || base?.kind === 'model' ? undefined : m.language.property(m, target, name, at);
  if (builtIn || !base) return builtIn ?? unboundMethod(target, name, at);
  const found = get(m, base, name, at);
  // A method of a package's class acts on the project's subclass.
  if (found.kind === 'unknown' && found.member === name && base.kind === 'unknown') found.receiver = target;
  return found;
}

function ofUnknown(m: Machine, target: Unknown, name: string, at: Span): Value {
  const declared = target.type?.slots.get(name)?.value;
  if (declared && (declared.kind === 'accessor' || isFunction(declared)))
    return inherited(m, target, lineageOf(target.type!), name);
  const found = target.origin?.next(name).row ? undefined : m.language.property(m, target, name, at);
  if (found) return found;
  if (target.argument !== undefined) return fromRest(target, name, at);
  if (target.params.length > 0) {
    const part = compute(m, 'index', [target, primitive(name, at)], at);
    // What a package made from an argument is still that package's: `git.Repo(path).index`.
    return target.origin
      ? Object.assign(part, { origin: target.origin.next(name), receiver: target, member: name })
      : part;
  }
  return modelOf(m, memberOfUnknown(m, target, name, at));
}

/** Data that is no package's and owes nothing to an argument. */
function isSettings(value: Single): boolean {
  return value.kind === 'unknown' && !value.origin && !value.type && value.params.length === 0;
}

/** To find an argument among keys that are not known is a check that cannot be evaluated. Not to find it is none. */
function ifListed(key: Value, found: Value, missing: Value, at: Span): Value {
  return either([found, missing], unknown(at), [term('derive', [key], at), undefined]);
}

export function index(m: Machine, target: Value, key: Value, at: Span): Value {
  return each(target, (option) => {
    if (option.kind === 'model') return option.index?.(m, key, at) ?? unknown(at);
    if (isEmpty(option)) return undefined;
    if (option.kind === 'object' && (option.isTable || optionsOf(key).some((it) => keyOf(it) === undefined)))
      return orElse(entryOf(m, option, key, at), () => m.language.nothing);
    return each(key, (one) => {
      const name = stringOf(one);
      if (option.kind === 'object' || (name !== undefined && !/^\d+$/.test(name)))
        return get(m, option, keyOf(one)!, at);
      if (option.kind === 'list') return itemAt(itemsOf(m, option, at), name ? Number(name) : numberOf(one), at);
      const isWhole =
        option.kind === 'unknown' &&
        (option.argument === undefined ? option.params.length === 0 : !m.request?.isText(option.argument));
      if (option.kind === 'unknown' && isSettings(option) && paramsOf(one).length > 0)
        return ifListed(one, elementOf(option, at), m.language.nothing, at);
      return isWhole ? elementOf(option, at) : compute(m, 'index', [option, one], at);
    });
  });
}

/** `ABSENT` deletes. */
export function set(m: Machine, target: Value, name: string, value: Value, at: Span): void {
  onEachTarget(m, target, (option) => {
    if (option.kind === 'list' && name === 'length') setItems(m, option, option.value.slice(0, numberOf(value)));
    if (option.kind === 'unknown' && !option.origin && paramsOf(value).length > 0) m.request?.noteEdit();
    if (option.kind !== 'object') return;
    const setter = lookUp(m, option, setterKey(name));
    if (setter === ABSENT || value === ABSENT) define(m, option, name, value, at);
    else apply(m, setter, [value], at, option);
  });
}

export function setIndex(m: Machine, target: Value, key: Value, value: Value, at: Span): void {
  onEachTarget(m, target, (option) => {
    const place = numberOf(key);
    if (option.kind === 'object') {
      if (!option.isTable && key.kind === 'choice')
        forEachOption(m, key, (one) => (setIndex(m, option, one, value, at), value));
      else if (option.isTable || stringOf(key) === undefined) setEntry(m, option, key, value);
      else set(m, option, stringOf(key)!, value, key.at);
      const setters =
        keyOf(key) === undefined && key.kind !== 'choice'
          ? [...option.slots].filter(([name]) => name.startsWith(setterKey('')))
          : [];
      for (const [, setter] of setters) m.maybe(blameFor(key), () => apply(m, setter.value, [value], at, option));
    } else if (option.kind === 'list') {
      const isPlain =
        place !== undefined && place <= option.value.length && !option.value.some((it) => it.kind === 'many');
      if (isPlain) setItems(m, option, option.value.toSpliced(place, 1, ...(value === ABSENT ? [] : [value])));
      else if (value === ABSENT) open(m, option, blameFor(key, at));
      else setItems(m, option, [...option.value, many(value, blameFor(key, at))]);
    }
  });
}

function onEachTarget(m: Machine, target: Value, change: (option: Single) => void): void {
  const targets = narrowed(target, (option) => !isEmpty(option));
  if (targets?.kind !== 'choice') {
    if (targets) change(targets);
    return;
  }
  // A value that was built on one path exists only there, so it is surely the one that is changed.
  const owners = targets.options.map((it) =>
    it.kind === 'object' ? it.rest.owner : it.kind === 'list' ? it.owner : undefined,
  );
  for (const [place, option] of targets.options.entries()) {
    const owner = owners[place];
    if (owner?.heir && owners.indexOf(owner) === owners.lastIndexOf(owner)) change(option);
    else m.maybe(targets.cause, () => (change(option), UNDEFINED));
  }
}

/** Whether an object or a table has a key. */
export function has(m: Machine, target: Value, key: Value, at: Span): Value {
  return each(target, (option) => {
    if (option.kind !== 'object') {
      const isField = option.kind === 'unknown' && option.argument !== undefined && stringOf(key) !== undefined;
      if (isSettings(option) && paramsOf(key).length > 0)
        return ifListed(key, primitive(true, at), primitive(false, at), at);
      return isField ? compute(m, 'isSome', [get(m, option, stringOf(key)!, at)], at) : blameFor(option, at);
    }
    return each(key, (one) => {
      const name = keyOf(one);
      const isOpen = (m.request?.restOf(option) ?? option.rest.value) !== ABSENT;
      if (name === undefined) {
        const names = [...option.slots]
          .filter(([, slot]) => slot.value !== ABSENT)
          .map(([known]) => primitive(known, at));
        if (names.length === 0 && !isOpen) return primitive(false, at);
        if (isOpen && paramsOf(one).length > 0) return ifListed(one, primitive(true, at), primitive(false, at), at);
        return isOpen ? blameFor(one, at) : compute(m, 'includes', [m.list(at, names), one], at);
      }
      return each(option.isTable ? own(m, option, name) : lookUp(m, option, name), (found) => {
        if (found.kind === 'unknown' && found.argument !== undefined) return compute(m, 'isSome', [found], at);
        const isUnsure = found === ABSENT && (isOpen || baseOf(m, option, at));
        return isUnsure ? blameFor(option.rest.value, at) : primitive(found !== ABSENT, at);
      });
    });
  });
}
