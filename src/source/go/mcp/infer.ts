// The schemas that libraries infer from types, as JSON.
import type { JsonObject } from '../../../model/json.js';
import type { Span } from '../../../model/source.js';
import { code } from '../../../model/wording.js';
import type { Machine } from '../../machine/machine.js';
import { define, open, own } from '../../machine/objects.js';
import { type Obj, primitive, unknown, type Value } from '../../machine/values.js';
import { type JsonField, jsonFieldsOf } from '../values/json.js';
import { type Field, RAW_JSON, type Type } from '../values/types.js';

/** How one library differs from the next. */
export interface Flavour {
  /** The forms of type that admit `null`. */
  readonly nullable: readonly string[];
  readonly isClosed: boolean;
  /** Bytes are text, times have a format, and small integers have no bounds. */
  readonly isLoose: boolean;
  /** A schema that the program gives for a type. */
  custom?(type: Type): Value | undefined;
  /** Adds what a field's tags say to its schema. Gives undefined for a field that is left out. */
  describe(field: JsonField, schema: Obj): { readonly schema: Value; readonly isRequired: boolean } | undefined;
}

const PLAIN: Readonly<Record<string, string>> = { string: 'string', bool: 'boolean', int: 'integer', float: 'number' };
const FOREIGN: Readonly<Record<string, string>> = {
  'time.Time': 'string',
  'time.Duration': 'integer',
  'encoding/json.Number': 'string',
  'log/slog.Level': 'string',
};

function boundsOf(basic: string): JsonObject {
  const bits = Number(/(8|16|32)$/.exec(basic)?.[0]);
  if (basic.startsWith('u')) return bits ? { minimum: 0, maximum: 2 ** bits - 1 } : { minimum: 0 };
  return bits ? { minimum: -(2 ** (bits - 1)), maximum: 2 ** (bits - 1) - 1 } : {};
}

export class Inference {
  readonly #open = new Set<Type>();
  /** The parts of a struct's schema, which are never changed once they are made. */
  readonly #structs = new Map<Type, Obj>();

  constructor(
    private readonly m: Machine,
    private readonly flavour: Flavour,
  ) {}

  /** Its outermost table is a fresh one. */
  of(given: Type, at: Span): Value {
    const { m, flavour } = this;
    const type = given.bare;
    if (this.#open.has(type)) return unknown(at, 'has a type that holds itself');
    m.step();
    this.#open.add(type);
    let schema: Value;
    try {
      schema = flavour.custom?.(type) ?? this.#plain(type, at);
    } finally {
      this.#open.delete(type);
    }
    const isNullable = [given, type].some(
      ({ form, shape }) => flavour.nullable.includes(form) && shape.length === undefined,
    );
    const name = schema.kind === 'object' ? own(m, schema, 'type') : undefined;
    if (isNullable && name?.kind === 'primitive' && name.value)
      define(m, schema as Obj, 'type', m.list(at, [primitive('null', at), name]));
    return schema;
  }

  #plain(type: Type, at: Span): Value {
    const { m, flavour } = this;
    const { form, basic, element, length, origin } = type.shape;
    const schema = (json: JsonObject, key?: string): Value => {
      const table = m.lift(json, at) as Obj;
      if (key) define(m, table, key, this.of(element!, at));
      return table;
    };
    switch (form) {
      case 'struct':
        return type.isOfLibrary ? unknown(at, 'has a type of a library') : this.#struct(type, at);
      case 'interface':
        return schema({});
      case 'ptr':
        return this.of(type, at);
      case 'map':
        return schema(
          { type: 'object' },
          element!.form === 'interface' && flavour.isLoose ? undefined : 'additionalProperties',
        );
      case 'slice':
        if (flavour.isLoose && element!.shape.basic === 'uint8')
          return schema(type === RAW_JSON ? {} : { type: 'string', contentEncoding: 'base64' });
        return schema({ type: 'array', ...(length ? { minItems: length, maxItems: length } : {}) }, 'items');
      case 'foreign': {
        const name = `${origin!.module}.${origin!.path}`;
        if (!FOREIGN[name]) return unknown(at, `has a type of ${code(origin!.module)}, which is not read`);
        return schema({
          type: FOREIGN[name],
          ...(flavour.isLoose && name === 'time.Time' ? { format: 'date-time' } : {}),
        });
      }
      default:
        return PLAIN[form]
          ? schema({ type: PLAIN[form], ...(form === 'int' && !flavour.isLoose ? boundsOf(basic!) : {}) })
          : unknown(at, 'has a type that is not known');
    }
  }

  #struct(type: Type, at: Span): Value {
    const { m, flavour } = this;
    let parts = this.#structs.get(type);
    if (!parts) {
      const properties = m.table(at);
      const required = new Map<string, Field>();
      this.#addFields(type, properties, required, [type]);
      const names = Array.from(required, ([name, field]) => primitive(name, field.at));
      const hasFields = flavour.isLoose || type.shape.fields!.length > 0;
      parts = m.object(at, {
        properties: hasFields ? properties : undefined,
        required: names.length > 0 ? m.list(at, names) : undefined,
      });
      this.#structs.set(type, parts);
    }
    const [properties, required] = ['properties', 'required'].map((name) => parts.slots.get(name)?.value);
    return m.table(at, {
      type: primitive('object', at),
      properties,
      required,
      additionalProperties: flavour.isClosed ? primitive(false, at) : undefined,
    });
  }

  #addFields(type: Type, properties: Obj, required: Map<string, Field>, outer: readonly Type[]): void {
    const { m, flavour } = this;
    for (const one of jsonFieldsOf(type)) {
      const { field, name, isInline } = one;
      const inner = field.type.bare;
      if (isInline) {
        if (inner.form !== 'struct') open(m, properties, unknown(field.at, 'is a type that is not read'));
        else if (!outer.includes(inner)) this.#addFields(inner, properties, required, [...outer, inner]);
        continue;
      }
      const isHidden = outer.slice(0, -1).some((it) => it.shape.fields!.some((other) => other.name === field.name));
      if (isHidden || inner.form === 'func' || inner.form === 'chan') continue;
      const schema = this.of(field.type, field.at);
      const described = flavour.describe(one, schema.kind === 'object' ? schema : m.table(field.at));
      if (!described) continue;
      define(m, properties, name, schema.kind === 'object' ? described.schema : schema, field.at);
      if (described.isRequired) required.set(name, field);
    }
  }
}
