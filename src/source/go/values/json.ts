// Values as `encoding/json` writes and reads them. JSON is held as tables, lists and what is unknown.
import { groupBy, memoised } from '../../../model/collections.js';
import { isList, isObject, type Json } from '../../../model/json.js';
import { LIMITS } from '../../../model/limits.js';
import type { Span } from '../../../model/source.js';
import { callMethod, callWith } from '../../machine/calls.js';
import { blameFor, each, either, optionsOf, orElse, present } from '../../machine/choices.js';
import { compute, concreteOf } from '../../machine/compute.js';
import { many } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { assign, define, fromRest, own, propertiesOf } from '../../machine/objects.js';
import { argumentNamed } from '../../machine/terms.js';
import {
  ABSENT,
  type Item,
  type Model,
  type Obj,
  primitive,
  type Single,
  stringOf,
  type Unknown,
  unknown,
  unknownFrom,
  type Value,
} from '../../machine/values.js';
import { unescaped } from '../lower/literals.js';
import { resultAt } from './results.js';
import { isBox, isZero, pointee, pointerTo, zeroOf } from './structs.js';
import { ANY, type Field, Pointer, RAW_JSON, type Type, typeOf, typeOfHolder, withType } from './types.js';

export function isArguments(value: Value): boolean {
  return value.kind === 'object' && value.rest.value.kind === 'unknown' && value.rest.value.argument === '';
}

/** The bytes of some JSON. */
export class Encoded implements Model {
  readonly kind = 'model';
  #text: Value | undefined;

  constructor(
    private readonly m: Machine,
    readonly json: Value,
    readonly at: Span,
  ) {}

  /** To look at the bytes of a request is to test or use none of its arguments. */
  get text(): Value {
    return (this.#text ??= isArguments(this.json) ? unknown(this.at) : compute(this.m, 'json', [this.json], this.at));
  }
}

export function tagOf({ tag }: Field, key: string): string | undefined {
  for (const [, name, text] of tag.matchAll(/([^\s:"]+):"((?:[^"\\]|\\.)*)"/g))
    if (name === key) return unescaped(text!);
  return undefined;
}

export interface JsonField {
  readonly field: Field;
  readonly name: string;
  readonly omits: 'omitempty' | 'omitzero' | undefined;
  /** Its own fields stand in its place. */
  readonly isInline: boolean;
}

export const jsonFieldsOf = memoised((type: Type): readonly JsonField[] =>
  (type.shape.fields ?? []).flatMap((field) => {
    const tag = tagOf(field, 'json') ?? '';
    const [name, ...options] = tag.split(',');
    const isInline = field.isEmbedded && !name && /^(struct|foreign|open)$/.test(field.type.bare.form);
    const omits = (['omitempty', 'omitzero'] as const).find((option) => options.includes(option));
    return tag !== '-' && (isInline || /^\p{Lu}/u.test(field.name))
      ? [{ field, name: name || field.name, omits, isInline }]
      : [];
  }),
);

function mappedItems(items: readonly Item[], change: (item: Value) => Value): Item[] {
  return items.map((item) => (item.kind === 'many' ? many(change(item.element), item.cause) : change(item)));
}

function mappedTable(m: Machine, table: Obj, change: (item: Value) => Value): Obj {
  const { properties, rest } = propertiesOf(m, table);
  const copy = m.table(table.at);
  assign(m, copy, { properties: properties.map((it) => ({ ...it, value: change(it.value) })), rest });
  return copy;
}

export function toJson(m: Machine, value: Value, depth = 0): Value {
  if (depth > LIMITS.jsonDepth) return unknown(value.at, 'is nested too deeply, or holds itself');
  const inner = (part: Value): Value => toJson(m, part, depth + 1);
  return each(value, (option) => {
    m.step();
    if (option instanceof Encoded) return option.json;
    if (option.kind === 'list') return m.list(option.at, mappedItems(option.value, inner));
    if (option.kind !== 'object' || isArguments(option)) return option;
    if (isBox(option)) return inner(pointee(m, option));
    const type = typeOfHolder(option.type);
    if (!type)
      return option.isTable
        ? mappedTable(m, option, inner)
        : m.request
          ? option
          : unknown(option.at, 'has a type that is not read');
    if (type.hasMethod('MarshalJSON'))
      return parsedJson(m, resultAt(m, callMethod(m, option, 'MarshalJSON', callWith([], option.at)), 0));
    const json = m.table(option.at);
    for (const field of jsonFieldsOf(type)) addField(m, json, option, field, inner);
    return type.encode?.(m, json, option) ?? json;
  });
}

function addField(
  m: Machine,
  json: Obj,
  struct: Obj,
  { field, name, omits, isInline }: JsonField,
  inner: (part: Value) => Value,
): void {
  const slot = struct.slots.get(field.name);
  if (!slot && omits && (omits === 'omitzero' || field.type.form !== 'struct')) return;
  const held = orElse(own(m, struct, field.name), () => zeroOf(m, field.type, struct.at));
  const isLeftOut = (option: Single): boolean => {
    if (!omits) return false;
    if (option.kind === 'primitive') return field.type.form === 'interface' ? option.value === null : !option.value;
    if (omits === 'omitzero') return isZero(option);
    if (field.type.form === 'interface') return false;
    return option.kind === 'list'
      ? option.value.length === 0
      : option.kind === 'object' && option.isTable && option.slots.size === 0 && option.rest.value === ABSENT;
  };
  const value = each(held, (option) =>
    isLeftOut(option) ? ABSENT : field.type === RAW_JSON ? parsedJson(m, option) : inner(option),
  );
  if (!isInline) {
    if (value !== ABSENT) define(m, json, name, value, slot?.key ?? struct.at);
    return;
  }
  const { properties, rest } = propertiesOf(m, value);
  assign(m, json, { properties: properties.filter((it) => !json.slots.has(it.name)), rest });
}

/** What bytes or text hold. */
export function parsedJson(m: Machine, text: Value): Value {
  return each(text, (option) => {
    if (option instanceof Encoded) return option.json;
    if (option.kind === 'primitive' && option.value === null) return option;
    if (option.kind === 'unknown' && option.params.length > 0) return compute(m, 'parseJson', [option], option.at);
    const known = stringOf(option);
    const json = known === undefined ? undefined : concreteOf(m, compute(m, 'parseJson', [option], option.at));
    return json === undefined || typeof json === 'symbol' ? blameFor(option) : located(m, json, option.at);
  });
}

/** Each key is looked for in the text of the literal or the file, so that a finding can point at it. */
function located(m: Machine, root: Json, whole: Span): Value {
  const source = whole.file.text.slice(whole.start, whole.end);
  let cursor = 0;
  const visit = (json: Json, at: Span): Value => {
    if (isList(json))
      return m.list(
        at,
        json.map((item) => visit(item, at)),
      );
    if (!isObject(json)) return primitive(json, at);
    const table = m.table(at);
    for (const [name, part] of Object.entries(json)) {
      const place = cursor < 0 ? -1 : source.indexOf(`"${name}"`, cursor);
      cursor = place < 0 ? -1 : place + name.length + 2;
      const key = place < 0 ? at : { file: whole.file, start: whole.start + place, end: whole.start + cursor };
      define(m, table, name, visit(part, key), key);
    }
    return table;
  };
  return visit(root, whole);
}

/** Unknown data keeps the struct that it is, or is a list of, by which its fields and methods are found. */
function unknownAs(source: Unknown, type: Type): Unknown {
  let inner = type;
  for (let depth = 0; depth < 4 && /^(ptr|slice)$/.test(inner.form); depth++) inner = inner.shape.element!;
  const copy =
    source.argument === undefined
      ? Object.assign(unknown(source.at), source)
      : argumentNamed(source.argument, source.at);
  copy.type = inner.form === 'struct' && !inner.isOfLibrary ? inner.holder() : undefined;
  return withType(copy, type);
}

/** A field of a struct that was read from unknown data. */
export function fieldOfData(m: Machine, source: Unknown, field: Field, at: Span): Value {
  const { name = field.name, isInline } =
    jsonFieldsOf(typeOfHolder(source.type)!).find((it) => it.field === field) ?? {};
  const part = isInline
    ? source
    : source.params.length === 0
      ? unknownFrom(source, at)
      : source.argument === undefined
        ? compute(m, 'index', [source, primitive(name, at)], at)
        : fromRest(source, name, at);
  return fromJson(m, part, field.type);
}

export function fromJson(m: Machine, json: Value, type: Type): Value {
  const { form, element = ANY } = type.shape;
  return each(json, (option) => {
    m.step();
    if (option === ABSENT) return option;
    if (option.kind === 'primitive' && option.value === null) return zeroOf(m, type, option.at);
    if (type === RAW_JSON) return new Encoded(m, option, option.at);
    if (option.kind === 'unknown') return unknownAs(option, type);
    if (form === 'ptr') return pointerTo(m, fromJson(m, option, element));
    if (type.decode) return type.decode(m, option);
    const inner = (part: Value): Value => fromJson(m, part, element);
    const typed = <T extends Value>(made: T): T =>
      withType(made, form === 'slice' || form === 'map' ? type : undefined);
    if (option.kind === 'list') return typed(m.list(option.at, mappedItems(option.value, inner)));
    if (option.kind !== 'object') return option;
    if (form === 'struct') return filled(m, zeroOf(m, type, option.at) as Obj, option);
    return isArguments(option) ? option : typed(mappedTable(m, option, inner));
  });
}

/** Decoders heed no case, and mapstructure has a tag of its own. */
const byLowerName = memoised((type: Type) => {
  const renamed = jsonFieldsOf(type).flatMap((it) => {
    const name = tagOf(it.field, 'mapstructure')?.split(',')[0];
    return name ? [{ ...it, name }] : [];
  });
  return groupBy([...jsonFieldsOf(type), ...renamed], (it) => (it.isInline ? '' : it.name.toLowerCase()));
});

/** To fill a field is no use of an argument, so the table's slots are not read as a program reads them. */
export function filled(m: Machine, struct: Obj, json: Obj): Obj {
  const type = typeOfHolder(struct.type)!;
  const put = ({ field }: JsonField, given: Value, key: Span = field.at): void => {
    if (given !== ABSENT) define(m, struct, field.name, fromJson(m, given, field.type), key);
  };
  const rest = json.rest.value;
  for (const one of rest === ABSENT ? [] : jsonFieldsOf(type))
    if (!one.isInline && !json.slots.has(one.name)) put(one, fromRest(rest, one.name, one.field.at));
  for (const one of byLowerName(type).get('') ?? []) if (one.field.type.bare !== type) put(one, json);
  for (const [name, { value, key }] of json.slots) {
    const fitting = name === '' ? undefined : byLowerName(type).get(name.toLowerCase());
    if (fitting) put(fitting.find((it) => it.name === name) ?? fitting[0]!, value, key);
  }
  return struct;
}

/** As `json.Unmarshal`. What is unknown may leave a text that was there, such as a default. */
export function fill(m: Machine, pointer: Value, json: Value, depth = 0): void {
  for (const target of optionsOf(pointer)) {
    if (!(target instanceof Pointer) || depth > 4) continue;
    const held = pointee(m, target);
    if (!target.struct) {
      if (held instanceof Pointer) fill(m, held, json, depth + 1);
      else define(m, target, '*', over(held, fromJson(m, json, typeOf(m, held) ?? ANY)));
      continue;
    }
    const type = typeOfHolder(target.type)!;
    const source = present(json);
    if (source.kind === 'object' && !type.decode) filled(m, target, source);
    else {
      const value = fromJson(m, source, type);
      for (const field of type.shape.fields!)
        if (field.isEmbedded || /^\p{Lu}/u.test(field.name)) fillField(m, target, field, value);
    }
  }
}

function over(held: Value, value: Value): Value {
  return value.kind === 'unknown' && value.params.length === 0 && stringOf(held) ? either([held, value], value) : value;
}

function fillField(m: Machine, target: Obj, field: Field, from: Value): void {
  const value = each(from, (option) => {
    if (option.kind === 'object') return own(m, option, field.name);
    return option.kind === 'unknown' && option.type ? fieldOfData(m, option, field, field.at) : blameFor(option);
  });
  if (value !== ABSENT) define(m, target, field.name, over(own(m, target, field.name), value), field.at);
}
