// The intrinsics that lowering asks for.
import type { Span } from '../../../model/source.js';
import { blameFor, each, optionsOf, present } from '../../machine/choices.js';
import { compute, isSame, kindOf } from '../../machine/compute.js';
import type { Intrinsic } from '../../machine/language.js';
import { append } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { get } from '../../machine/members.js';
import { frozen } from '../../machine/objects.js';
import { Scope } from '../../machine/scope.js';
import { paramsOf, term } from '../../machine/terms.js';
import {
  type List,
  numberOf,
  type Obj,
  primitive,
  stringOf,
  type Unknown,
  unknown,
  type Value,
} from '../../machine/values.js';
import { asserted, assertedOrZero, composed, isOfType } from './conversions.js';
import { element, holdsKey, pairsIn, part, put, received } from './elements.js';
import { holderOf } from './members.js';
import { asArguments, joinedResults, resultAt } from './results.js';
import { copyOf, isStruct, pointee, pointerTo, receiverOf, store, zeroOf } from './structs.js';
import { asType, type Field, mapOf, matching, NIL, openType, Type, typeOf } from './types.js';

/** The names of a generic function's type parameters, by its code. */
export const typeParams = new WeakMap<object, readonly string[]>();
/** What a package's generic function was given in brackets. */
export const typeArguments = new WeakMap<Unknown, readonly Type[]>();

function instantiated(m: Machine, generic: Value, given: readonly Value[]): Value {
  const types = given.map(asType);
  return each(generic, (option) => {
    if (option instanceof Type) return option.instantiate?.(types) ?? option;
    if (option.kind === 'unknown') {
      const copy = Object.assign(unknown(option.at), option);
      typeArguments.set(copy, types);
      return copy;
    }
    if (option.kind !== 'object' || !option.closure) return option;
    const { code, scope: outer } = option.closure;
    const scope = new Scope(outer.frame, outer, m.branch);
    for (const [place, name] of (typeParams.get(code) ?? []).slice(0, types.length).entries())
      scope.slots.set(name, { value: types[place]!, key: code, owner: m.branch });
    m.entered.add(option);
    return Object.assign(m.object(option.at), { closure: { code, scope } });
  });
}

/** `F[T]` is written as an index is. */
function isGeneric(target: Value, key: Value): boolean {
  if (target.kind === 'unknown') return key instanceof Type || target.origin?.row !== undefined;
  return target instanceof Type || (target.kind === 'object' && target.closure !== undefined);
}

const infer: Intrinsic = (m, [given, ...clues]) => {
  const wanted = asType(given!);
  for (let place = 0; wanted.form === 'open' && place < clues.length; place += 2) {
    const value = clues[place + 1]!;
    const first = value.kind === 'list' && value.value[0] ? typeOf(m, present(value.value[0]))?.slice() : undefined;
    const found = matching(wanted, asType(clues[place]!), typeOf(m, value) ?? first);
    if (found) return found;
  }
  return wanted;
};

const typesIn = (list: Value): Type[] => (list as List).value.map((item) => asType(present(item)));

const TYPES: Readonly<Record<string, Intrinsic>> = {
  'type.pointer': (_, [type]) => asType(type!).pointer(),
  'type.slice': (_, [type, length]) =>
    length ? new Type({ form: 'slice', element: asType(type!), length: numberOf(length) }) : asType(type!).slice(),
  'type.map': (_, [key, value]) => mapOf(asType(value!), asType(key!)),
  'type.chan': () => new Type({ form: 'chan' }),
  'type.func': (_, [params, results]) =>
    new Type({ form: 'func', params: typesIn(params!), results: typesIn(results!) }),
  'type.element': (_, [type], at) => asType(type!).shape.element ?? openType(undefined, at),
  'type.interface': (_, parts, at) =>
    new Type(
      () => ({ form: 'interface', methods: parts.flatMap((it) => stringOf(it) ?? asType(it).shape.methods ?? []) }),
      undefined,
      at,
    ),
  'type.struct': (_, parts, at) => {
    const fields = Array.from({ length: parts.length / 4 }, (__, place): Field => {
      const [name, type, tag, isEmbedded] = parts.slice(place * 4, place * 4 + 4) as [Value, Value, Value, Value];
      return {
        name: stringOf(name)!,
        type: asType(type),
        tag: stringOf(tag)!,
        isEmbedded: isEmbedded.kind === 'primitive' && isEmbedded.value === true,
        at: name.at,
      };
    });
    return new Type({ form: 'struct', fields }, undefined, at);
  },
  instantiate: (m, [generic, ...types]) => instantiated(m, generic!, types),
  infer,
  zero: (m, [type], at) => zeroOf(m, asType(type!), at),
  hasKeys: (_, [type], at) => primitive(/^(map|slice)$/.test(asType(type!).bare.form), at),
  compose: (m, [type, parts], at) => composed(m, asType(type!), parts!, at),
  is: (m, [value, type], at) => isOfType(m, value!, type!, at),
  asserted: (m, [value, type], at) => (m.request?.noteDereference(value!, at), asserted(m, value!, type!, at)),
  'asserted?': (m, [value, type], at) => assertedOrZero(m, value!, type!, at),
};

const POINTERS: Readonly<Record<string, Intrinsic>> = {
  '&value': (m, [value]) => pointerTo(m, value!),
  '&receiver': (_, [value]) => receiverOf(value!),
  '&variable': (m, [value, name, here]) => pointerTo(m, value!, (here as Obj).closure!.scope.find(stringOf(name)!)),
  '&field': (m, [holder, name], at) =>
    each(holder!, (option) => {
      const value = get(m, option, stringOf(name)!, at);
      m.request?.noteUse(value);
      return pointerTo(m, value, option.kind === 'object' ? option.slots.get(stringOf(name)!) : undefined);
    }),
  pointee: (m, [pointer], at) => {
    if (pointer instanceof Type) return pointer.pointer();
    if (typeOf(m, pointer!)?.form === 'ptr') m.request?.noteDereference(pointer!, at);
    return copyOf(m, pointee(m, pointer!));
  },
  store: (m, [pointer, value]) => (store(m, pointer!, value!), NIL),
  copy: (m, [value]) => copyOf(m, value!),
  holder: (m, [target, name], at) => holderOf(m, target!, stringOf(name)!, at),
};

/** A length that is unknown may still be known not to be zero. */
function compared(operator: string, whenSome: boolean): Intrinsic {
  return (m, [left, right], at) => {
    if (numberOf(right) !== 0 || !optionsOf(left!).some(isSomeLength))
      return operator === 'equals' ? equal(m, left!, right!, at) : compute(m, operator, [left!, right!], at);
    return each(left!, (it) => (isSomeLength(it) ? primitive(whenSome, at) : compute(m, operator, [it, right!], at)));
  };
}

const isSomeLength = (value: Value): boolean => value.kind === 'unknown' && value.truth === true;

function equal(m: Machine, left: Value, right: Value, at: Span): Value {
  // What a package's type holds is not known, so two of them may well be one.
  const isOpen = (value: Value): boolean => value instanceof Type && value.form === 'open';
  const isUnsure = left !== right && ((isStruct(left) && isStruct(right)) || isOpen(left) || isOpen(right));
  return isUnsure ? unknown(at) : isSame(m, left, right, at);
}

export const INTRINSICS: Readonly<Record<string, Intrinsic>> = {
  ...TYPES,
  ...POINTERS,
  '+': (m, operands, at) => {
    const isSum = operands.flatMap(optionsOf).some((it) => kindOf(it) === 'number');
    return isSum
      ? operands.reduce((sum, next) => compute(m, '+', [sum, next], at))
      : compute(m, 'concat', operands, at);
  },
  '/': (m, operands, at) => {
    const [a = NaN, b = NaN] = operands.map(numberOf);
    return Number.isInteger(a) && Number.isInteger(b) && b !== 0
      ? primitive(Math.trunc(a / b), at)
      : compute(m, '/', operands, at);
  },
  '<<': (m, [value, by], at) => compute(m, '*', [value!, compute(m, '**', [primitive(2, at), by!], at)], at),
  equals: compared('equals', false),
  '>': compared('>', true),
  // A loop over an argument's characters gives the argument for each, so what is tested of one is not understood.
  ofRune: (m, [value], at) => (paramsOf(value!).length > 0 ? term('derive', [frozen(m, value!)], at) : value!),
  element: (m, [target, key], at) =>
    isGeneric(target!, key!) ? instantiated(m, target!, [key!]) : element(m, target!, key!, at),
  'element?': (m, [table, key], at) => m.list(at, [element(m, table!, key!, at), holdsKey(m, table!, key!, at)]),
  put: (m, [target, key, value], at) => (put(m, target!, key!, value!, at), NIL),
  part: (m, [whole, start, end], at) => part(m, whole!, start!, end!, at),
  range: (m, [source], at) => m.list(at, pairsIn(m, source!, at)),
  send: (m, [channel, value]) => (channel!.kind === 'list' && append(m, channel!, [value!]), NIL),
  receive: (m, [channel], at) => received(m, channel!, at),
  result: (m, [all, place]) => resultAt(m, all!, numberOf(place)!),
  results: (m, [ways, count, isFallible], at) =>
    joinedResults(m, ways!, numberOf(count)!, isFallible!.kind === 'primitive' && isFallible!.value === true, at),
  arguments: (m, [value], at) => asArguments(m, value!, at),
  mayDefer: (m, _, at) => (m.request ? blameFor(NIL, at) : primitive(false, at)),
};
