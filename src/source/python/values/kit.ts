// What the tables of this folder and of the libraries are written with.
import { memoised } from '../../../model/collections.js';
import type { Json } from '../../../model/json.js';
import type { Span } from '../../../model/source.js';
import { argumentOf, callWith, invoke } from '../../machine/calls.js';
import { narrowed, optionsOf, present } from '../../machine/choices.js';
import { itemsOf } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { get } from '../../machine/members.js';
import { define, frozen } from '../../machine/objects.js';
import type { CallModel, Origin } from '../../machine/packages.js';
import { term } from '../../machine/terms.js';
import {
  ABSENT,
  type Call,
  isNullish,
  type Item,
  type List,
  type Model,
  NOWHERE,
  type Obj,
  primitive,
  type Single,
  type Unknown,
  unknown,
  type Value,
} from '../../machine/values.js';

export const NONE = primitive(null, NOWHERE);

/** A type with arguments, `list[str]`, or with `call` a marker that keeps its arguments, `Field(ge=1)`. */
export class Applied implements Model {
  readonly kind = 'model';

  constructor(
    readonly origin: Value,
    readonly args: readonly Value[],
    readonly at: Span,
    readonly call?: Call,
  ) {}

  member(m: Machine, name: string, at: Span): Value | undefined {
    return this.call
      ? argumentOf(m, this.call, name === 'default' ? 0 : undefined, name)
      : get(m, this.origin, name, at);
  }

  invoke(m: Machine, call: Call): Value | undefined {
    return this.call ? undefined : invoke(m, this.origin, call);
  }
}

export const marker: CallModel = (_, call, callee) => new Applied(callee, call.args, call.at, call);

const shortened = memoised(({ module, path }: Origin) => `${module}.${path.replace(/^([a-z_\d]+\.)+/, '')}`);

/** A package's symbol without its submodules, since most can be imported from several: `mcp.Context`, `pydantic.Field()`. */
export function nameOf(value: Value | undefined): string {
  if (value instanceof Applied) return nameOf(value.origin) + (value.call ? '()' : '');
  return value?.kind === 'unknown' && value.origin ? shortened(value.origin) : '';
}

/** A row for a function of plain arguments. A call that lacks one with no default is left unknown. */
export function taking(work: (m: Machine, at: Span, ...args: Value[]) => Value | undefined): CallModel {
  return (m, { args, at }) => (args.length + 2 < work.length ? undefined : work(m, at, ...args));
}

export const firstArgument: CallModel = (_, { args }) => args[0];

/** An argument, unless it is left out or `None`. */
export function option(m: Machine, call: Call, name: string, place?: number): Value | undefined {
  const value = argumentOf(m, call, place, name);
  return isNullish(value) ? undefined : value;
}

/** The same call without its first arguments. */
export function shifted(call: Call, count = 1): Call {
  return { ...call, args: call.args.slice(count), items: call.items.slice(count), self: undefined };
}

export function rowOf<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** Made from these values in a way that is not known. */
export function derived(m: Machine, at: Span, ...sources: Value[]): Unknown {
  return term(
    'derive',
    sources.map((source) => frozen(m, source)),
    at,
  );
}

/** The options that are not `None`. */
export function usable(value: Value | undefined): readonly Single[] {
  const some = value && narrowed(value, (it) => !isNullish(it));
  return some ? optionsOf(some) : [];
}

/** Everything that a collection may hold. */
export function everyItem(m: Machine, collection: Value | undefined): Single[] {
  return collection ? itemsOf(m, collection, collection.at).flatMap((item) => usable(present(item))) : [];
}

export const tuples = new WeakSet<List>();

export function tuple(m: Machine, at: Span, items: readonly Item[]): List {
  const list = m.list(at, items);
  tuples.add(list);
  return list;
}

export function isTable(value: Value | undefined): value is Obj & { isTable: true } {
  return value?.kind === 'object' && value.isTable;
}

/** An object's own slot, where it may be there. */
export function field(holder: Value | undefined, name: string): Value | undefined {
  const value = holder?.kind === 'object' ? holder.slots.get(name)?.value : undefined;
  return value && value !== ABSENT ? present(value) : undefined;
}

type Fields = Readonly<Record<string, Value | Exclude<Json, object> | undefined>>;

/** Undefined fields are left as they are. */
export function withFields(m: Machine, holder: Obj, fields: Fields, at: Span = holder.at): Obj {
  for (const [name, value] of Object.entries(fields))
    if (value !== undefined) define(m, holder, name, typeof value === 'object' && value ? value : primitive(value, at));
  return holder;
}

export function dict(m: Machine, at: Span, fields: Fields): Obj {
  return withFields(m, m.table(at), fields);
}

/** A copy that shares what the object holds. */
export function copyOf(m: Machine, object: Obj): Obj {
  const twin = Object.assign(m.object(object.at), { isTable: object.isTable, type: object.type });
  for (const [name, slot] of object.slots) twin.slots.set(name, { ...slot, owner: m.branch });
  twin.rest.value = object.rest.value;
  m.step(object.slots.size >> 2);
  return twin;
}

/** A call whose further arguments, by name, are not known. */
export function openCall(m: Machine, args: readonly Item[], at: Span, named?: Obj): Call {
  const open = named ? copyOf(m, named) : m.table(at);
  open.rest.value = unknown(at, 'is given arguments that are known only at run time');
  return callWith(args, at, { named: open });
}
