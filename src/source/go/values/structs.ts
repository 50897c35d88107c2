// Zero values, structs and pointers.
import { memoised } from '../../../model/collections.js';
import type { Span } from '../../../model/source.js';
import { each, optionsOf, orElse } from '../../machine/choices.js';
import { blankInstance } from '../../machine/classes.js';
import type { Machine } from '../../machine/machine.js';
import { BASE, get, lookUp } from '../../machine/members.js';
import { define, own, slotIn } from '../../machine/objects.js';
import { symbol } from '../../machine/packages.js';
import { typed } from '../../machine/stand-ins.js';
import {
  ABSENT,
  Obj,
  primitive,
  RUN_TIME,
  type Single,
  type Slot,
  unknown,
  unknownFrom,
  type Value,
} from '../../machine/values.js';
import { type Field, Pointer, type Type, typeOfHolder, withType } from './types.js';

const ZEROS: Readonly<Record<string, string | number | boolean>> = { string: '', bool: false, int: 0, float: 0 };

export function zeroOf(m: Machine, type: Type, at: Span): Value {
  const { form, origin } = type.shape;
  if (form === 'struct') return Object.assign(m.object(at), { type: type.holder() });
  if (form === 'open') return unknown(at, 'has a type that is not known');
  if (origin) return withType(symbol(origin.next('()'), at), type);
  return withType(primitive(ZEROS[form] ?? null, at), type);
}

export function isStruct(value: Value): value is Obj {
  return value.kind === 'object' && value.type !== undefined && !(value instanceof Pointer);
}

export function isZero(value: Value): boolean {
  if (value.kind === 'primitive') return !value.value;
  return isStruct(value) && [...value.slots.values()].every((slot) => isZero(slot.value));
}

const fieldsByName = memoised((type: Type) => new Map(type.shape.fields?.map((field) => [field.name, field])));

export function fieldNamed(holder: Obj | undefined, name: string): Field | undefined {
  const type = typeOfHolder(holder);
  return type && fieldsByName(type).get(name);
}

function mayTell({ bare: { form } }: Type): boolean {
  return form === 'struct' || form === 'interface' || form === 'foreign';
}

/** In place of an unknown value, the instance that its type suggests. */
export function asDeclared(m: Machine, value: Value, type: Type): Value {
  return mayTell(type) ? typed(m, value, type.declared().type, type.declared().scope) : value;
}

/** A struct that comes by value from somewhere unknown, such as a context, may be a copy that was filled in since. */
export function asFilledIn(m: Machine, value: Value, type: Type): Value {
  const instance = asDeclared(m, value, type);
  if (instance === value || value.kind !== 'unknown' || type.form !== 'struct') return instance;
  return each(copyOf(m, pointee(m, instance)), (copy) => {
    for (const { name, type: held, at } of isStruct(copy) ? (type.shape.fields ?? []) : [])
      if (held.form in ZEROS && !(copy as Obj).slots.has(name)) define(m, copy as Obj, name, unknown(at, RUN_TIME));
    return copy;
  });
}

/** Makes an object with the right slots a struct. */
export function adopted(m: Machine, fields: Obj, type: Type): Obj {
  fields.type = type.holder();
  if (type.isOfLibrary) {
    if (type.name === 'Tool' || type.name === 'Schema') m.progress();
    return fields;
  }
  for (const [name, slot] of fields.slots) {
    const field = fieldsByName(type).get(name);
    if (field && mayTell(field.type)) slot.declared = field.type.declared();
  }
  // An empty literal beside a full one is mostly there for its type alone.
  if (!m.request && (fields.slots.size > 0 || !m.instances.has(fields.type))) m.instances.set(fields.type, fields);
  return fields;
}

export function structOf(m: Machine, type: Type, at: Span, fields?: Readonly<Record<string, Value | undefined>>): Obj {
  return adopted(m, m.object(at, fields), type);
}

/** A field gets its slot, and its zero value, when it is first read. */
export function unsetField(m: Machine, struct: Obj, field: Field): Value {
  const isNew = !struct.slots.has(field.name);
  const slot = slotIn(struct, struct.rest.owner, field.name, struct.at);
  const zero =
    field.type.form === 'struct'
      ? Object.assign(new Obj(struct.at, struct.rest.owner), { type: field.type.holder() })
      : zeroOf(m, field.type, struct.at);
  if (mayTell(field.type)) slot.declared = field.type.declared();
  if (isNew) slot.value = zero;
  else
    m.write(
      slot,
      orElse(slot.value, () => zero),
    );
  return isNew || slot.value === zero ? lookUp(m, struct, field.name) : zero;
}

/** For the receiver or the argument of a function whose callers are not known. */
export function standInFor(m: Machine, holder: Obj, at: Span): Value {
  const instance = blankInstance(m, holder, { at });
  for (const { name, type, at: key } of typeOfHolder(holder)!.shape.fields ?? []) {
    const value = Object.assign(unknown(key, 'is known only at run time'), { member: name });
    define(m, instance, name, { kind: 'accessor', at: key, read: () => asDeclared(m, value, type) }, key);
  }
  return pointerTo(m, instance);
}

export function copyOf(m: Machine, value: Value): Value {
  if (!optionsOf(value).some(isStruct)) return value;
  return each(value, (option) => {
    if (!isStruct(option)) return option;
    const twin = Object.assign(m.object(option.at), { type: option.type });
    m.step(option.slots.size >> 1);
    twin.rest.value = option.rest.value;
    for (const [name, slot] of option.slots)
      twin.slots.set(name, { ...slot, value: copyOf(m, slot.value), owner: m.branch });
    return twin;
  });
}

const pointerToStruct = memoised((struct: Obj) => new Pointer(struct.at, struct.rest.owner, struct));

/** `slot` is where the value is kept, if anywhere. */
export function pointerTo(m: Machine, value: Value, slot?: Slot): Value {
  const isForeign = (option: Single): boolean => option.kind === 'object' && option.slots.has(BASE);
  if (optionsOf(value).some((option) => isStruct(option) || isForeign(option)))
    return each(value, (option) => (isStruct(option) ? pointerToStruct(option) : option));
  const box = new Pointer(value.at, m.branch, undefined);
  box.slots.set('*', slot ?? { value, key: value.at, owner: m.branch });
  return box;
}

export const receiverOf = (value: Value): Value => each(value, (it) => (isStruct(it) ? pointerToStruct(it) : it));

export function isBox(value: Value): boolean {
  return value instanceof Pointer && !value.struct;
}

/** What is no pointer stands for one to itself, as an argument or a library's result does. */
export function pointee(m: Machine, pointer: Value): Value {
  return each(pointer, (option) => {
    if (option instanceof Pointer) return option.struct ?? own(m, option, '*');
    return pointer.kind === 'choice' && option.kind === 'primitive' && option.value === null ? undefined : option;
  });
}

export function store(m: Machine, pointer: Value, value: Value): void {
  for (const option of optionsOf(pointer)) {
    if (isBox(option)) define(m, option as Obj, '*', value);
    const type = option.kind === 'object' ? typeOfHolder(option.type) : undefined;
    for (const { name } of type?.shape.fields ?? []) {
      const part =
        value.kind === 'unknown' && !value.type ? unknownFrom(value, value.at) : get(m, value, name, value.at);
      define(m, option as Obj, name, part === ABSENT ? unknown(value.at) : part);
    }
  }
}
