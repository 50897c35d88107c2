// The attributes that Python gives functions, classes, modules and instances.
import type { Span } from '../../../model/source.js';
import { invoke } from '../../machine/calls.js';
import { blameFor, each, orElse } from '../../machine/choices.js';
import { evaluate } from '../../machine/evaluate.js';
import { itemsOf } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { baseOf, get, inherited, lineageOf, lookUp } from '../../machine/members.js';
import { define, keysOf } from '../../machine/objects.js';
import { typed } from '../../machine/stand-ins.js';
import {
  ABSENT,
  type Call,
  isNullish,
  type Item,
  Obj,
  primitive,
  RUN_TIME,
  type Single,
  stringOf,
  unknown,
  type Value,
} from '../../machine/values.js';
import type { PythonFunction } from '../lower/definitions.js';
import { Modules } from '../modules/load.js';
import { fieldsOf, inherits, isVisible, ownClassesOf } from './classes.js';
import { argumentMethod, listMethod, tableMethod } from './containers.js';
import { isEnum, membersOf } from './enums.js';
import { dict, field, isTable, NONE, tuple } from './kit.js';
import { isPackageType, plainOf, special } from './operators.js';
import { textMethod } from './text.js';

/** `vars()`: a table over the same slots. */
export function variablesOf(object: Obj): Obj {
  const table = new Obj(object.at, object.rest.owner, object.slots);
  table.isTable = true;
  return table;
}

function ofCode(m: Machine, target: Obj, name: string, at: Span): Value | undefined {
  const { code } = (target.closure ?? target.class)!;
  if (name === '__name__') return primitive(code.name, (code as Partial<PythonFunction>).nameAt ?? code);
  if (name === '__doc__') return code.doc ? primitive(code.doc.text, code.doc) : NONE;
  if (name === '__module__') return primitive(m.state(Modules).layout.nameOf(code.file.path), at);
  if (name !== '__annotations__')
    return /^__(mro|bases)__$/.test(name)
      ? tuple(m, at, lineageOf(target).slice(Number(name === '__bases__')))
      : undefined;
  const declared =
    'params' in code
      ? [...code.params, { name: 'return', type: code.returns }]
      : [...target.slots].map(([key, slot]) => ({ name: key, type: slot.declared?.type }));
  const { scope } = (target.closure ?? target.class)!;
  // Kept, so that a change to it shows when the function is registered.
  return define(
    m,
    target,
    name,
    dict(m, at, Object.fromEntries(declared.map((it) => [it.name, it.type && evaluate(m, it.type, scope)]))),
  ).value;
}

function ofInstance(m: Machine, self: Obj, type: Obj, name: string, at: Span): Value | undefined {
  if (name === '__class__') return type;
  if (name === '__doc__' || name === '__module__') return get(m, type, name, at);
  const declared = ownClassesOf(type)
    .map(({ slots }) => slots.get(name)?.declared)
    .find(Boolean);
  if (declared) return typed(m, unknown(at, RUN_TIME), declared.type, declared.scope);
  return name.startsWith('__') ? undefined : special(m, self, '__getattr__', [primitive(name, at)], at);
}

export function property(m: Machine, target: Single, name: string, at: Span): Value | undefined {
  if (target.kind === 'unknown') {
    if (name === '__name__' && isPackageType(target)) return primitive(target.member, at);
    return name === 'value' && isEnum(target.type) ? target : undefined;
  }
  if (target.kind !== 'object' || target.isTable) return undefined;
  if (name === '__dict__') return variablesOf(target);
  if (target.isModule) return m.state(Modules).submodule(target, name);
  if (target.bound)
    return name === '__self__'
      ? target.bound.self
      : name === '__func__'
        ? target.bound.fn
        : get(m, target.bound.fn, name, at);
  const wrapped = field(target, '__wrapped__');
  if (wrapped && /^__(name|doc|module|annotations)__$/.test(name)) return get(m, wrapped, name, at);
  if (name === '__members__' && isEnum(target))
    return dict(m, at, Object.fromEntries(membersOf(target).map((it) => [it.name, it])));
  if (target.closure ?? target.class) return ofCode(m, target, name, at);
  return target.type && ofInstance(m, target, target.type, name, at);
}

/** `ABSENT` where a value surely lacks the attribute. */
export function attributeOf(m: Machine, target: Value, key: Value, at: Span): Value {
  return each(target, (holder) =>
    each(key, (one) => {
      const name = stringOf(one.kind === 'model' ? one.text : one);
      if (name === undefined) return Object.assign(blameFor(one, at), { isUnread: holder.kind === 'object' });
      if (
        isNullish(holder) ||
        ((holder.kind === 'primitive' || holder.kind === 'list' || isTable(holder)) &&
          !/^(get|items|keys|append|strip|lower|__iter__|__len__)$/.test(name))
      )
        return ABSENT;
      if (holder.kind === 'object' && holder.bound && !/^__(self|func)__$/.test(name))
        return attributeOf(m, holder.bound.fn, one, at);
      if (holder.kind !== 'object' || holder.isTable || baseOf(m, holder, at) || holder.rest.value !== ABSENT)
        return get(m, holder, name, at);
      // In a handler, an earlier request may have set it.
      const lacking = m.request && holder.type && !m.request.made(holder) ? unknown(at, RUN_TIME) : ABSENT;
      return orElse(lookUp(m, holder, name), () => property(m, holder, name, at) ?? lacking);
    }),
  );
}

/** `dir()`, of what the project's code defines. */
export function namesIn(object: Obj): string[] {
  const type = object.class ? object : object.type;
  const holders = [object, ...(type ? ownClassesOf(type) : [])];
  return [
    ...new Set(
      holders.flatMap(({ slots }) =>
        [...slots].filter(([name, { value }]) => isVisible(name) && value !== ABSENT).map(([name]) => name),
      ),
    ),
  ].toSorted();
}

export function method(m: Machine, target: Single, name: string, call: Call): Value | undefined {
  switch (target.kind) {
    case 'primitive':
      return textMethod(m, target, name, call);
    case 'list':
      return listMethod(m, target, name, call);
    case 'model':
      return target.text && textMethod(m, target.text, name, call);
    case 'unknown':
      return (
        (target.params.length > 0 || (name === 'get' && target.operator === 'parseJson')
          ? argumentMethod(m, target, name, call)
          : undefined) ?? textMethod(m, target, name, call)
      );
    case 'object':
      if (target.isTable) return tableMethod(m, target, name, call);
      return name === '__subclasses__' && target.class ? m.list(call.at, [...target.class.subclasses]) : undefined;
    default:
      return undefined;
  }
}

export function iterate(m: Machine, target: Obj, at: Span): readonly Item[] | undefined {
  if (target.class) return isEnum(target) ? membersOf(target) : undefined;
  if (target.isTable) return m.request?.restOf(target) ? undefined : keysOf(m, target);
  if (target.type && inherits(target.type, /^typing\.NamedTuple$/))
    return fieldsOf(m, target.type).map(({ name }) => get(m, target, name, at));
  const source = special(m, target, '__iter__', [], at) ?? plainOf(target);
  return source === target ? undefined : itemsOf(m, source, at);
}

export function callInstance(m: Machine, target: Obj, call: Call): Value | undefined {
  const found = target.type ? inherited(m, target, lineageOf(target.type), '__call__') : ABSENT;
  return found === ABSENT ? undefined : invoke(m, found, call);
}
