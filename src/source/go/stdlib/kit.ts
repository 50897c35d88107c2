// What the tables of Go's libraries are written with.
import type { Span } from '../../../model/source.js';
import { compute } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { get, set } from '../../machine/members.js';
import type { CallModel, Row } from '../../machine/packages.js';
import {
  type Call,
  type Native,
  NOWHERE,
  Obj,
  type Plain,
  primitive,
  type Slot,
  type Value,
} from '../../machine/values.js';
import { argumentOf } from '../../machine/calls.js';
import { type Field, NIL, NOBODY, Type } from '../values/types.js';

export type Act = (m: Machine, call: Call, ...args: Value[]) => Value | undefined;

/** Hands over the first arguments one by one. One that is not given is nil. */
export const taking =
  (act: Act): CallModel =>
  (m, call) =>
    act(
      m,
      call,
      ...Array.from({ length: Math.max(act.length - 2, 0) }, (_, place) => argumentOf(m, call, place) ?? NIL),
    );

export const identity = taking((_, __, value) => value);
export const nothing = (): Value => NIL;

/** An operator of terms, on the arguments as they are. */
export const computing =
  (operator: string, ...more: Plain[]): CallModel =>
  (m, { args, items, at }) =>
    args.length === items.length
      ? compute(m, operator, [...args, ...more.map((it) => primitive(it, at))], at)
      : undefined;

export const worth = (value: Plain | Type): Row => ({
  value: (_, { at }) => (value instanceof Type ? value : primitive(value, at)),
});

export function concat(m: Machine, at: Span, ...parts: (Value | string)[]): Value {
  return compute(
    m,
    'concat',
    parts.map((part) => (typeof part === 'string' ? primitive(part, at) : part)),
    at,
  );
}

export const read = (m: Machine, target: Value | undefined, name: string): Value =>
  get(m, target ?? NIL, name, target?.at ?? NOWHERE);

export function write(m: Machine, target: Value | undefined, name: string, value: Value): Value {
  set(m, target ?? NIL, name, value, value.at);
  return NIL;
}

/**
 * A library's struct. Each entry of `fields` is some names and their type. In JSON a field starts in lower case and is
 * left out when empty, unless it is written `Name=json` (`-` for never) or ends in `!`.
 */
export function libraryStruct(
  name: string,
  fields: () => readonly (readonly [string, Type])[],
  methods: Readonly<Record<string, Act>> = {},
): Type {
  const slots = new Map<string, Slot>();
  for (const [names, act] of Object.entries(methods)) {
    const model = taking(act);
    const native: Native = (m, call) => model(m, call, undefined!) ?? NIL;
    const value = Object.assign(new Obj(NOWHERE, NOBODY), { native });
    for (const one of names.split(' ')) slots.set(one, { value, key: NOWHERE, owner: NOBODY });
  }
  const fieldOf = (written: string, type: Type): Field => {
    const [own = '', json = own[0]!.toLowerCase() + own.slice(1)] = written.replace('!', '').split('=');
    const tag = `json:"${json}${json === '-' || written.endsWith('!') ? '' : ',omitempty'}"`;
    return { name: own, type, tag, isEmbedded: false, at: NOWHERE };
  };
  const all = (): Field[] => fields().flatMap(([names, type]) => names.split(/\s+/).map((one) => fieldOf(one, type)));
  return Object.assign(new Type(() => ({ form: 'struct', fields: all() }), name, NOWHERE, slots), {
    isOfLibrary: true,
  });
}
