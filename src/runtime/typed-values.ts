import { isList, isObject, type Json, type JsonObject } from '../model/json.js';
import { type Field, fieldsOf, layersOf, membersOf, type StringMeaning, type Type } from '../model/type.js';

export function holdsMeaning(type: Type, meaning: StringMeaning): boolean {
  return (
    layersOf(type).some((layer) => layer.kind === 'string' && layer.meaning === meaning) ||
    fieldsOf(type).some((field) => holdsMeaning(field.type, meaning))
  );
}

/** As `"stdin"` in `Path | "stdin"`, or an address in `Path | URL`. */
function showsNoPath(type: Type, text: string): boolean {
  if (type.kind === 'literal') return type.value === text;
  return type.kind === 'string' && type.meaning === 'URL' && /^https?:\/\//.test(text);
}

/** Copies arguments, passing each string through `change` that has the meaning under any member of a union. */
export function mapStrings(
  params: readonly Field[],
  values: JsonObject,
  meaning: StringMeaning,
  change: (text: string, parameter: string) => string,
): JsonObject {
  const inFields = (fields: readonly Field[], object: JsonObject, prefix: string): JsonObject =>
    Object.fromEntries(
      Object.entries(object).map(([key, value]) => {
        const types = fields.flatMap(({ name, type }) => (name === key ? membersOf(type) : []));
        return [key, inValue(types, value, prefix + key)];
      }),
    );
  const inValue = (types: readonly Type[], value: Json, parameter: string): Json => {
    if (typeof value === 'string') {
      return types.some((type) => type.kind === 'string' && type.meaning === meaning) &&
        !(meaning === 'Path' && types.some((type) => showsNoPath(type, value)))
        ? change(value, parameter)
        : value;
    }
    if (isList(value)) {
      const elements = types.flatMap((type) => (type.kind === 'list' ? membersOf(type.element) : []));
      return elements.length === 0 ? value : value.map((item, at) => inValue(elements, item, `${parameter}[${at}]`));
    }
    const fields = types.flatMap((type) => (type.kind === 'object' ? type.fields : []));
    return isObject(value) && fields.length > 0 ? inFields(fields, value, `${parameter}.`) : value;
  };
  return inFields(params, values, '');
}

/** Each such string, by the name of its place. */
export function stringsOf(params: readonly Field[], values: JsonObject, meaning: StringMeaning): [string, string][] {
  const found: [string, string][] = [];
  mapStrings(params, values, meaning, (text, parameter) => {
    found.push([parameter, text]);
    return text;
  });
  return found;
}

export function textsIn(value: Json): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
