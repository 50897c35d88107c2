// A library's row is an act, such as writing a file, and the places of a call where the act finds its operands.
import { gather } from '../../model/collections.js';
import { argumentOf } from '../machine/calls.js';
import { each, narrowed, orElse, present } from '../machine/choices.js';
import { isEmpty, itemsOf } from '../machine/lists.js';
import type { Machine } from '../machine/machine.js';
import { get } from '../machine/members.js';
import { entryOf } from '../machine/objects.js';
import { type CallModel, callsBehind } from '../machine/packages.js';
import { callBack } from '../machine/unread.js';
import { type Call, primitive, UNDEFINED, type Unknown, type Value } from '../machine/values.js';

/** An operand is undefined where the call does not give it. Outside a handler an act does nothing. */
export type Act = (m: Machine, call: Call, ...operands: (Value | undefined)[]) => void;

type Finder = (m: Machine, call: Call, callee: Unknown) => Value | undefined;

/** An argument by its position, its name or both; or a way to find a value. */
export type Place = number | string | readonly [number, string] | Finder | undefined;

export function valueAt(m: Machine, call: Call, callee: Unknown, place: Place): Value | undefined {
  if (place === undefined) return undefined;
  if (typeof place === 'function') return place(m, call, callee);
  const [position, name] = typeof place === 'object' ? place : typeof place === 'number' ? [place] : [undefined, place];
  const value = argumentOf(m, call, position, name);
  return value && !isMissing(value) ? value : undefined;
}

function isMissing(value: Value): boolean {
  return !narrowed(value, (option) => !isEmpty(option));
}

export function row(act: Act, ...places: Place[]): CallModel {
  return (m, call, callee) => {
    if (!m.request) return m.host.unreadCall(m, callee, call);
    act(m, call, ...places.map((place) => valueAt(m, call, callee, place)));
    callBack(m, callee, call);
    return undefined;
  };
}

/** An entry of an object of options. */
export function optionIn(m: Machine, options: Value | undefined, name: string): Value | undefined {
  const holders = options && narrowed(options, ({ kind }) => kind === 'object' || kind === 'unknown');
  const value =
    holders &&
    each(holders, (holder) => {
      if (holder.kind === 'object' && holder.isTable)
        return orElse(entryOf(m, holder, primitive(name, holder.at), holder.at), () => UNDEFINED);
      // Text is no object of options.
      return holder.kind === 'unknown' && holder.operator && holder.operator !== 'derive'
        ? UNDEFINED
        : get(m, holder, name, holder.at);
    });
  return value && !isMissing(value) ? value : undefined;
}

export const firstOf =
  (...places: Place[]): Finder =>
  (m, call, callee) =>
    places.reduce<Value | undefined>((found, place) => found ?? valueAt(m, call, callee, place), undefined);

/** The first of these entries that the options at `place` have. */
export const option = (place: Place, ...names: string[]): Finder =>
  firstOf(
    ...names.map(
      (name): Finder =>
        (m, call, callee) =>
          optionIn(m, valueAt(m, call, callee, place), name),
    ),
  );

/** The value at `place`, or where that is an object of options, one of these entries. */
export const itselfOr =
  (place: Place, ...names: string[]): Finder =>
  (m, call, callee) => {
    const value = valueAt(m, call, callee, place);
    return (
      value &&
      each(value, (one) => (one.kind === 'object' ? option(() => one, ...names)(m, call, callee) : undefined) ?? one)
    );
  };

/** Looks in the calls that made the callee's object, latest first: the options of `axios.create(options).get`. */
export const earlier =
  (place: Place): Finder =>
  (m, _, callee) =>
    firstOf(...callsBehind(callee).map((made) => () => valueAt(m, made.call!, made, place)))(m, _, callee);

export const constant =
  (value: string | boolean): Finder =>
  (_, { at }) =>
    primitive(value, at);

/** The callee's own name, as for `client.delete`. */
export const NAME: Finder = (_, { at }, { member, origin }) => primitive(member ?? origin?.module, at);

export const SELF: Finder = (_, { self }) => self;

/** The arguments from a position on, as a list. */
export const from =
  (start: number): Finder =>
  (m, { items, at }) =>
    m.list(at, items.slice(start));

/** Every argument, named ones too, and those of the calls that made the callee's object. */
export const EVERYTHING: Finder = (m, call, callee) =>
  m.list(
    call.at,
    gather([call, ...callsBehind(callee).map((made) => made.call!)], ({ items, named }) => [
      ...items.map(present),
      ...(named ? [named] : []),
    ]),
  );

/** A program and the list of its arguments, as one list. */
export const argv =
  (program: Place, rest: Place): Finder =>
  (m, call, callee) => {
    const given = valueAt(m, call, callee, rest);
    const lists = given && narrowed(given, ({ kind }) => kind === 'list' || kind === 'unknown');
    const name = valueAt(m, call, callee, program) ?? UNDEFINED;
    return m.list(call.at, [name, ...(lists ? itemsOf(m, lists, call.at) : [])]);
  };
