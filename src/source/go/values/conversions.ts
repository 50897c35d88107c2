// Conversions, type assertions and literals.
import type { Span } from '../../../model/source.js';
import { blameFor, each, narrowed, present } from '../../machine/choices.js';
import { compute, isSome, kindOf, not, select, truthOf } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { BASE } from '../../machine/members.js';
import { define } from '../../machine/objects.js';
import { argumentNamed } from '../../machine/terms.js';
import { isFunction, isNullish, numberOf, primitive, type Single, type Value } from '../../machine/values.js';
import { Encoded, parsedJson } from './json.js';
import { adopted, asFilledIn, copyOf, isStruct, pointerTo, zeroOf } from './structs.js';
import { asType, isSameType, RAW_JSON, type Type, typeOf, withType } from './types.js';

export function converted(m: Machine, value: Value, type: Type, at: Span): Value {
  const { form, element } = type.shape;
  return each(value, (option) => {
    const number = numberOf(option);
    if (isStruct(option) && form === 'struct') return Object.assign(copyOf(m, option), { type: type.holder() });
    if (option.kind !== 'primitive' || form === 'interface') return option;
    if (type === RAW_JSON && option.value) return new Encoded(m, parsedJson(m, option), option.at);
    if (form === 'string' && number !== undefined)
      return primitive(String.fromCodePoint(Math.abs(number) % 0x110000), at);
    if (form === 'slice' && element!.shape.basic === 'int32' && typeof option.value === 'string')
      return m.list(
        at,
        Array.from(option.value, (rune) => primitive(rune.codePointAt(0), at)),
      );
    return withType(primitive(form === 'int' && number ? Math.trunc(number) : option.value, option.at), type);
  });
}

/** What `typeOf` of a term gives for each form that JSON can take. */
const KINDS: Readonly<Record<string, string>> = {
  string: 'string',
  bool: 'boolean',
  int: 'number',
  float: 'number',
  slice: 'list',
  map: 'object',
};

function isKnownToBe(m: Machine, value: Single, type: Type): boolean | undefined {
  const { form, methods } = type.shape;
  const actual = typeOf(m, value);
  if (isNullish(value)) return false;
  if (form === 'open') return undefined;
  if (methods) return methods.every((name) => actual?.has(name)) || (value.kind === 'object' ? undefined : false);
  if (type.bare.form === 'foreign') return value.kind === 'object' && !value.isTable ? undefined : false;
  if (value instanceof Encoded) return form === 'slice' ? type.shape.element!.shape.basic === 'uint8' : false;
  if (isFunction(value)) return form === 'func';
  if (actual) return isSameType(actual, type);
  if (value.kind === 'object' && !value.isTable)
    return type.bare.isOfLibrary || type.name === undefined ? undefined : false;
  return KINDS[form] === kindOf(value) && (form !== 'int' || Number.isInteger(numberOf(value)));
}

/** `wanted` is a type or `nil`. */
export function isOfType(m: Machine, value: Value, wanted: Value, at: Span): Value {
  if (isNullish(wanted)) return not(m, isSome(m, value, at), at);
  const type = asType(wanted);
  const kind = KINDS[type.form];
  return each(value, (option) => {
    if (option.kind === 'unknown' && type.shape.methods?.length === 0) return isSome(m, option, at);
    if (option.kind === 'unknown' && kind && kindOf(option)) return primitive(kindOf(option) === kind, at);
    if (option.kind === 'unknown' && kind && option.argument !== undefined)
      return compute(m, 'equals', [compute(m, 'typeOf', [option], at), primitive(kind, at)], at);
    const answer = option.kind === 'unknown' ? undefined : isKnownToBe(m, option, type);
    return answer === undefined ? blameFor(option, at) : primitive(answer, at);
  });
}

/** The options of a value that may have a type, or else its zero value. */
export function asserted(m: Machine, value: Value, wanted: Value, at: Span): Value {
  if (isNullish(wanted)) return value;
  const type = asType(wanted);
  const kept = narrowed(value, (option) => truthOf(m, isOfType(m, option, type, at)) !== false);
  if (!kept) return zeroOf(m, type, at);
  if (kept.kind === 'unknown' && kept.argument !== undefined)
    return withType(argumentNamed(kept.argument, kept.at), type);
  return m.request ? asFilledIn(m, kept, type) : kept;
}

export function assertedOrZero(m: Machine, value: Value, wanted: Value, at: Span): Value {
  const isIt = isOfType(m, value, wanted, at);
  const kept = asserted(m, value, wanted, at);
  // An unknown value stands for the zero value too.
  const mayBeZero = value.kind === 'choice' && kept.kind !== 'unknown';
  return m.list(at, [mayBeZero ? select(m, isIt, kept, zeroOf(m, asType(wanted), at)) : kept, isIt]);
}

/** `parts` is a fresh list, table or object of what stands between the braces. */
export function composed(m: Machine, type: Type, parts: Value, at: Span): Value {
  const { form, fields, element, origin } = type.shape;
  if (form === 'ptr') return pointerTo(m, composed(m, element!, parts, at));
  if (parts.kind === 'list' && form === 'struct') {
    const struct = m.object(at);
    for (const [place, item] of parts.value.entries()) define(m, struct, fields![place]?.name ?? '_', present(item));
    return adopted(m, struct, type);
  }
  const isEmpty = parts.kind === 'list' && parts.value.length === 0;
  if (form === 'map' && isEmpty) return withType(m.table(at), type);
  if (form === 'struct' && parts.kind === 'object') return adopted(m, parts, type);
  const object = origin && isEmpty ? m.object(at) : parts;
  if (origin && object.kind === 'object' && !object.isTable) define(m, object, BASE, zeroOf(m, type, at));
  return form === 'open' && isEmpty ? zeroOf(m, type, at) : withType(object, form === 'open' ? undefined : type);
}
