// Fields and methods that a value does not hold itself: zero values, what is embedded, and what only types tell.
import type { Span } from '../../../model/source.js';
import { callMethod, callWith, invoke } from '../../machine/calls.js';
import { each, either, optionsOf } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { bind, get, memberOfUnknown } from '../../machine/members.js';
import { paramsIn } from '../../operations/spellings.js';
import { callUnread, resultOf } from '../../machine/unread.js';
import {
  type Call,
  isFunction,
  isNullish,
  type Obj,
  type Single,
  type Unknown,
  unknown,
  type Value,
} from '../../machine/values.js';
import { reflectedType } from '../stdlib/reflect.js';
import { tableMethod } from '../stdlib/tables.js';
import { fieldOfData, fill } from './json.js';
import { fieldNamed, isBox, isZero, pointee, pointerTo, unsetField } from './structs.js';
import { asType, NIL, Pointer, Type, typeOf, typeOfHolder } from './types.js';

/** The project's types that have methods, as far as their packages are loaded. */
export class KnownTypes {
  readonly all: Type[] = [];
}

const MOST_CANDIDATES = 6;

/** What a value of a declared type may be an instance of. */
export function classIn(m: Machine, declared: Value): Value | undefined {
  const type = asType(declared).bare;
  const { form, methods = [], origin } = type.shape;
  if (origin) return m.symbol(origin.module, origin.path.split('.'), declared.at);
  if (type.isOfLibrary) return undefined;
  if (form === 'struct') return type.holder();
  if (methods.length === 0 || type.name === 'error') return undefined;
  const fitting = m.state(KnownTypes).all.filter((it) => it.form === 'struct' && methods.every((name) => it.has(name)));
  const made = fitting.filter((it) => m.instances.has(it.holder()));
  const holders = (made.length > 0 ? made : fitting).map((it) => it.holder());
  return holders.length > 0 && holders.length <= MOST_CANDIDATES
    ? either(holders, unknown(type.at, 'has several implementations'))
    : undefined;
}

/** The embedded value through which a struct has a member. A package's type may have any. */
function embeddedWith(m: Machine, target: Obj | Unknown, name: string, at: Span): Value | undefined {
  const type = typeOfHolder(target.type);
  if (!type || type.hasMethod(name) || fieldNamed(target.type, name)) return undefined;
  const embedded = type.shape.fields?.filter(({ isEmbedded }) => isEmbedded) ?? [];
  const doubtful = embedded.filter((it) => !/^(sync|context)$/.test(it.type.bare.shape.origin?.module ?? ''));
  const field =
    embedded.find((it) => it.type.has(name)) ??
    doubtful.find((it) => it.type.bare.form === 'foreign') ??
    doubtful[0] ??
    embedded[0];
  return field && get(m, target, field.name, at);
}

export function holderOf(m: Machine, target: Value, name: string, at: Span, depth = 0): Value {
  return each(target, (option) => {
    const inner = isBox(option)
      ? pointee(m, option)
      : option.kind === 'object'
        ? embeddedWith(m, option, name, at)
        : undefined;
    return inner && depth < 8 ? holderOf(m, inner, name, at, depth + 1) : option;
  });
}

/** Text, a slice, a map or a function does not always show which named type it has. */
function methodOfPlain(m: Machine, target: Single, name: string): Value | undefined {
  const own = typeOf(m, target)?.bare;
  const mayFit = (it: Type): boolean => it.hasMethod(name) && it.form !== 'struct';
  const isOfPackage = target.kind === 'unknown' && (target.origin || target.params.length === 0);
  const types = own?.hasMethod(name)
    ? [own]
    : isOfPackage || isNullish(target)
      ? []
      : m.state(KnownTypes).all.filter(mayFit);
  const methods = types.map((it) => bind(it.holder().slots.get(name)!.value, target));
  return methods.length > 0 && methods.length <= MOST_CANDIDATES ? either(methods, unknown(target.at)) : undefined;
}

export function property(m: Machine, target: Single, name: string, at: Span): Value | undefined {
  if (isBox(target))
    return each(pointee(m, target), (held) =>
      held.kind === 'unknown' && held.argument && !held.type ? NIL : get(m, held, name, at),
    );
  if ((target.kind !== 'object' && target.kind !== 'unknown') || !target.type)
    return target.kind === 'unknown' || target.kind === 'object' ? undefined : methodOfPlain(m, target, name);
  const field = fieldNamed(target.type, name);
  if (field) return target.kind === 'object' ? unsetField(m, target, field) : fieldOfData(m, target, field, at);
  const inner = embeddedWith(m, target, name, at);
  return inner && get(m, inner, name, at);
}

export function method(m: Machine, target: Single, name: string, call: Call): Value | undefined {
  if (target instanceof Type) return reflectedType(m, target, name, call);
  if ((target.kind === 'object' || target.kind === 'unknown') && target.type) {
    const inner = embeddedWith(m, target, name, call.callee);
    return inner ? callMethod(m, inner, name, call) : undefined;
  }
  const isOfPackage = target.kind === 'object' && !target.isTable && !target.closure && !isBox(target);
  const own = isOfPackage ? undefined : methodOfPlain(m, target, name);
  if (own) return invoke(m, own, call);
  if (isBox(target)) return callMethod(m, pointee(m, target), name, call);
  if (target.kind === 'object' && target.isTable) return tableMethod(m, target, name, call);
  // Nearly every client library has such a function.
  if (target.kind === 'unknown' && target.origin?.path === '' && /^(Ptr|ToPtr|BoolPtr)$/.test(name) && call.args[0])
    return pointerTo(m, call.args[0]);
  if (target.kind === 'unknown' || isOfPackage) mayFill(m, name, call);
  return m.request && target.kind === 'unknown' ? inHandler(m, target, name, call) : undefined;
}

const SETS = /^(Set|With|Add)/;

/** Also an option that is made from one. */
function isContext(value: Single): boolean {
  const isOne = (it: Value): boolean => it.kind === 'unknown' && it.origin?.module === 'context';
  return isOne(value) || (value.kind === 'unknown' && value.call?.args.length === 1 && isOne(value.call.args[0]!));
}

/** What a package's method does is guessed from its name, which the way that it is called bears out or not. */
function inHandler(m: Machine, target: Unknown, name: string, call: Call): Value | undefined {
  const callee = memberOfUnknown(m, target, name, call.callee);
  // One that is handed a context waits for something outside, as an awaited one does elsewhere.
  if (target.origin && call.args.flatMap(optionsOf).some(isContext))
    return callUnread(m, callee, { ...call, use: 'awaited' });
  // Any call that reaches outside gives an error, and one that only sets up a request does not.
  const isIdle =
    call.use === 'discarded' &&
    !call.args.some((arg) => isFunction(arg) || (!SETS.test(name) && paramsIn(m, arg).length > 0));
  return isIdle || (name === 'Close' && call.items.length === 0) ? resultOf(m, callee, call) : undefined;
}

const FILLS = /Unmarshal|Decode|Scan|Parse|Process|Load|Bind|Read|Populate|Into|Var/;

/** Code that is not read may write through a pointer: surely to a variable or a blank struct, else if its name says so. */
function mayFill(m: Machine, name: string, { args, at }: Call): void {
  const source = FILLS.test(name) ? args.find((arg) => arg.kind === 'unknown' && arg.params.length > 0) : undefined;
  for (const arg of args.flatMap(optionsOf)) {
    if (!(arg instanceof Pointer) || typeOfHolder(arg.type)?.isOfLibrary) continue;
    const held = pointee(m, arg);
    const isBlank = optionsOf(held).every((it) => isZero(it) || (it.kind === 'list' && it.value.length === 0));
    if (isBlank || FILLS.test(name))
      fill(
        m,
        arg,
        source ?? Object.assign(unknown(at, 'is known only at run time'), { call: callWith(args.slice(1), at) }),
      );
  }
}
