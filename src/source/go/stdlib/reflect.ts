// As much of `reflect` as it takes to get from a handler to the type of its arguments, and to call it.
import type { Span } from '../../../model/source.js';
import { apply } from '../../machine/calls.js';
import { blameFor, each } from '../../machine/choices.js';
import { isSome, not } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import type { Library } from '../../machine/packages.js';
import { type Call, type Model, numberOf, primitive, stringOf, unknown, type Value } from '../../machine/values.js';
import { itemsIn } from '../values/elements.js';
import { tagOf } from '../values/json.js';
import { typeArguments } from '../values/operators.js';
import { resultAt, results } from '../values/results.js';
import { pointee, pointerTo, zeroOf } from '../values/structs.js';
import { type Field, NIL, Type, typeOf } from '../values/types.js';
import { taking } from './kit.js';

function kindOfType(type: Type | undefined, at: Span): Value {
  const { form = 'open', basic, length } = type?.shape ?? {};
  return form === 'open' || form === 'foreign'
    ? unknown(at)
    : primitive(basic ?? (length === undefined ? form : 'array'), at);
}

function structField(m: Machine, field: Field): Value {
  const { at } = field;
  const tag = ({ args: [key] }: Call): string | undefined => tagOf(field, stringOf(key) ?? '');
  const isExported = /^\p{Lu}/u.test(field.name);
  return m.object(at, {
    Name: primitive(field.name, at),
    Type: field.type,
    Anonymous: primitive(field.isEmbedded, at),
    PkgPath: primitive(isExported ? '' : at.file.path, at),
    IsExported: m.native(() => primitive(isExported, at)),
    Tag: m.object(at, {
      Get: m.native((_, call) => primitive(tag(call) ?? '', at)),
      Lookup: m.native((_, call) =>
        results(m, at, primitive(tag(call) ?? '', at), primitive(tag(call) !== undefined, at)),
      ),
    }),
  });
}

export function reflectedType(m: Machine, type: Type, name: string, { args: [first], at }: Call): Value {
  const { element, key, params, results: given, fields } = type.shape;
  const place = numberOf(first) ?? -1;
  const count = (all: readonly unknown[] | undefined): Value | undefined => all && primitive(all.length, at);
  const answers: Readonly<Record<string, () => Value | undefined>> = {
    Kind: () => kindOfType(type, at),
    Name: () => (type.form === 'open' ? undefined : primitive(type.name ?? '', at)),
    Elem: () => element,
    Key: () => key,
    In: () => params?.[place],
    Out: () => given?.[place],
    Field: () => fields?.[place] && structField(m, fields[place]),
    NumIn: () => count(params),
    NumOut: () => count(given),
    NumField: () => count(fields),
  };
  return answers[name]?.() ?? unknown(at);
}

class Reflected implements Model {
  readonly kind = 'model';

  constructor(
    readonly value: Value,
    readonly at: Span,
  ) {}

  method(m: Machine, name: string, { args: [first = NIL], at }: Call): Value {
    const { value } = this;
    switch (name) {
      case 'Type':
        return typeOf(m, value) ?? blameFor(value, at);
      case 'Kind':
        return kindOfType(typeOf(m, value), at);
      case 'Elem':
        return new Reflected(pointee(m, value), at);
      case 'Addr':
        return new Reflected(pointerTo(m, value), at);
      case 'Interface':
        return value;
      case 'CanInterface':
        return primitive(true, at);
      case 'IsNil':
        return not(m, isSome(m, value, at), at);
      case 'Call': {
        const args = itemsIn(m, first, at).map((item) => (item instanceof Reflected ? item.value : unknown(at)));
        const all = apply(m, value, args, at);
        const { length } = typeOf(m, value)?.shape.results ?? [NIL];
        return m.list(
          at,
          Array.from({ length }, (_, place) => new Reflected(length > 1 ? resultAt(m, all, place) : all, at)),
        );
      }
      default:
        return unknown(at);
    }
  }
}

const KINDS =
  'Bool,Int,Int8,Int16,Int32,Int64,Uint,Uint8,Uint16,Uint32,Uint64,Float32,Float64,Array,Chan,Func,Interface,Map,Ptr,Slice,String,Struct';

export const REFLECT: Library = {
  modules: ['reflect'],
  rows: {
    [`{${KINDS}}`]: { value: (_, { member, at }) => primitive(member!.toLowerCase(), at) },
    Pointer: { value: (_, { at }) => primitive('ptr', at) },
    TypeOf: taking((m, _, value) => each(value, (option) => typeOf(m, option))),
    TypeFor: (_, __, callee) => typeArguments.get(callee)?.[0],
    ValueOf: taking((_, { at }, value) => new Reflected(value, at)),
    Indirect: taking((m, call, value) => (value instanceof Reflected ? value.method(m, 'Elem', call) : undefined)),
    New: taking((m, { at }, type) =>
      type instanceof Type ? new Reflected(pointerTo(m, zeroOf(m, type, at)), at) : undefined,
    ),
  },
};
