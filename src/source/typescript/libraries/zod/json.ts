// The JSON Schema that zod 4, or zod-to-json-schema for zod 3, makes of a schema.
import type { Span } from '../../../../model/source.js';
import { apply } from '../../../machine/calls.js';
import { blameFor, each, either, narrowed, present } from '../../../machine/choices.js';
import { exactly, many } from '../../../machine/lists.js';
import type { Machine } from '../../../machine/machine.js';
import { get } from '../../../machine/members.js';
import { define, open, propertiesOf } from '../../../machine/objects.js';
import {
  ABSENT,
  isFunction,
  isNullish,
  type Item,
  type Obj,
  type Plain,
  primitive,
  stringOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../../../machine/values.js';
import { acceptsUndefined } from './optional.js';
import { type Def, type Keywords, Schema, type ZodVersion } from './schema.js';

export interface Conversion {
  /** zod 4 describes either what a schema takes or what it gives. */
  readonly io: 'input' | 'output';
  /** For schemas whose own version is unknown. */
  readonly version?: ZodVersion;
  readonly dialect?: string;
}

export const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';
export const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';

const NOT_MODELLED = 'has options that are not modelled';

export function jsonSchemaOf(m: Machine, schema: Value, conversion: Conversion): Value {
  m.progress();
  return each(new Converter(m, conversion).convert(schema, '#'), (json) => {
    if (json.kind === 'object' && conversion.dialect)
      define(m, json, '$schema', primitive(conversion.dialect, json.at));
    return json;
  });
}

const optionIn = (m: Machine, options: Value, name: string): Value =>
  isNullish(options) ? UNDEFINED : get(m, options, name, options.at);

/** zod 4's own `toJSONSchema`. */
export function toJsonSchema(m: Machine, schema: Value, options: Value, at: Span): Value {
  const [io, target] = [optionIn(m, options, 'io'), optionIn(m, options, 'target')];
  if (io.kind !== 'primitive' || target.kind !== 'primitive' || !isNullish(optionIn(m, options, 'override')))
    return unknown(at, NOT_MODELLED);
  const isDraft7 = /^draft-0?7$/.test(String(target.value));
  const dialect =
    target.value === undefined || target.value === 'draft-2020-12' ? DRAFT_2020 : isDraft7 ? DRAFT_7 : undefined;
  return jsonSchemaOf(m, schema, { io: io.value === 'input' ? 'input' : 'output', version: 4, dialect });
}

export function zodToJsonSchema(m: Machine, schema: Value, options: Value, at: Span): Value {
  if (schema instanceof Schema && schema.version === 4) return unknown(at, 'gives an empty schema for zod 4');
  const target = optionIn(m, options, 'target');
  const isUsual = isNullish(target) || stringOf(target) === 'jsonSchema7';
  const changesShape =
    stringOf(options) !== undefined ||
    ['name', 'override', 'postProcess'].some((name) => !isNullish(optionIn(m, options, name)));
  if (changesShape || !(isUsual || stringOf(target) === 'openApi3')) return unknown(at, NOT_MODELLED);
  return jsonSchemaOf(m, schema, { io: 'input', version: 3, dialect: isUsual ? DRAFT_7 : undefined });
}

class Converter {
  /** The schemas being converted, by their place, for one that holds itself. */
  readonly #open = new Map<unknown, string>();

  constructor(
    private readonly m: Machine,
    private readonly conversion: Conversion,
  ) {}

  convert(value: Value, place: string): Value {
    return each(value, (schema) => {
      this.m.step(4);
      if (!(schema instanceof Schema))
        return schema.kind === 'unknown' || schema === ABSENT ? schema : unknown(schema.at, 'is not a zod schema');
      const identity = schema.def.type === 'lazy' ? schema.def.inner : schema;
      const earlier = this.#open.get(identity);
      if (earlier !== undefined) return this.m.object(schema.at, { $ref: primitive(earlier, schema.at) });
      this.#open.set(identity, place);
      const json = this.#bare(schema, place);
      this.#open.delete(identity);
      return this.#adding(json, schema.keywords);
    });
  }

  #adding(json: Value, keywords: Keywords): Value {
    return each(json, (option) => {
      if (option.kind === 'object') for (const name in keywords) define(this.m, option, name, keywords[name]!);
      return option;
    });
  }

  #bare(schema: Schema, place: string): Value {
    const { m } = this;
    const { def, at } = schema;
    const version = schema.version ?? this.conversion.version;
    const isOutput = version !== 3 && this.conversion.io === 'output';
    const text = (value: Plain): Value => primitive(value, at);
    const typed = (type: string, more?: Record<string, Value | undefined>): Obj =>
      m.object(at, { type: text(type), ...more });
    const all = (members: readonly Item[], keyword: string): Item[] =>
      members.map((item, index) =>
        item.kind === 'many'
          ? many(blameFor(item.element), item.cause)
          : this.convert(item, `${place}/${keyword}/${index}`),
      );
    switch (def.type) {
      case 'any':
        return m.object(at);
      case 'date':
        return version === 4
          ? unknown(at, 'has no JSON Schema in zod 4')
          : typed('string', { format: text('date-time') });
      case 'integer': {
        const bound = (name: string, value: number): Value | undefined =>
          version === 4 && !schema.keywords[name] ? text(value) : undefined;
        return typed('integer', {
          minimum: bound('exclusiveMinimum', Number.MIN_SAFE_INTEGER),
          maximum: bound('exclusiveMaximum', Number.MAX_SAFE_INTEGER),
        });
      }
      case 'literal':
      case 'enum':
        return this.#values(def.members, def.type === 'literal', at);
      case 'array':
        return typed('array', { items: this.convert(def.inner, `${place}/items`) });
      case 'tuple': {
        const [keyword, more] =
          this.conversion.dialect === DRAFT_2020 ? ['prefixItems', 'items'] : ['items', 'additionalItems'];
        const length = text(def.members.length);
        const rest = def.rest && this.convert(def.rest, `${place}/${more}`);
        return typed('array', {
          [keyword]: m.list(at, all(def.members, keyword)),
          [more]: rest,
          minItems: length,
          maxItems: rest ? undefined : length,
        });
      }
      case 'record':
        return this.#record(def.operand, this.convert(def.inner, `${place}/additionalProperties`), version, at, place);
      case 'object':
        return this.#object(def, version, at, place);
      case 'nullable':
        return this.#union([this.convert(def.inner, `${place}/anyOf/0`), typed('null')], at);
      case 'union':
        return this.#union(all(def.members, 'anyOf'), at);
      case 'discriminatedUnion':
      case 'intersection': {
        const keyword = def.type === 'intersection' ? 'allOf' : version === 4 ? 'oneOf' : 'anyOf';
        return m.object(at, { [keyword]: m.list(at, all(def.members, keyword)) });
      }
      case 'lazy':
        return this.convert(apply(m, def.inner, [], at), place);
      case 'default':
      case 'prefault': {
        // The default of what a transform gives is no value that zod 4 takes in.
        const isOfResult = def.type === 'default' && version === 4 && !isOutput && transforms(def.inner);
        const value = isFunction(def.operand) ? apply(m, def.operand, [], at) : def.operand;
        return this.#adding(this.convert(def.inner, place), isOfResult ? {} : { default: value });
      }
      case 'transform':
        return isOutput ? unknown(at, 'gives a value of no known type') : this.convert(def.inner, place);
      case 'pipe':
        return this.convert(isOutput ? def.operand : def.inner, place);
      default:
        return 'inner' in def ? this.convert(def.inner, place) : typed(def.type);
    }
  }

  #values(members: readonly Item[], isLiteral: boolean, at: Span): Value {
    const types = new Set(
      members
        .map(present)
        .flatMap((item) => (item.kind === 'primitive' ? [item.value === null ? 'null' : typeof item.value] : [])),
    );
    // An enum's members are strings unless they are seen to be something else.
    const [only = isLiteral ? undefined : 'string'] = types;
    const type =
      only === undefined ? blameFor(present(members[0]!), at) : types.size > 1 ? undefined : primitive(only, at);
    return this.m.object(
      at,
      isLiteral ? { type, const: present(members[0]!) } : { type, enum: this.m.list(at, members) },
    );
  }

  #union(members: readonly Item[], at: Span): Value {
    const types = exactly(members)?.map(bareType);
    if (!types || types.includes(undefined)) return this.m.object(at, { anyOf: this.m.list(at, members) });
    return this.m.object(at, {
      type: this.m.list(
        at,
        [...new Set(types)].map((type) => primitive(type, at)),
      ),
    });
  }

  /** zod 4 wants every key of an enum. */
  #record(key: Value, additionalProperties: Value, version: ZodVersion, at: Span, place: string): Value {
    const keys = isNullish(key) ? undefined : this.convert(key, `${place}/propertyNames`);
    const required =
      version === 4 && key instanceof Schema && key.def.type === 'enum' ? this.m.list(at, key.def.members) : undefined;
    return this.m.object(at, {
      type: primitive('object', at),
      propertyNames: version === 3 && bareType(keys) ? undefined : keys,
      additionalProperties,
      required,
    });
  }

  #object({ shape, extra }: Def & { type: 'object' }, version: ZodVersion, at: Span, place: string): Value {
    const { m } = this;
    const { properties, rest } = propertiesOf(m, shape);
    const fields = m.object(shape.kind === 'object' ? shape.at : at);
    if (rest) open(m, fields, blameFor(rest));
    const required: Value[] = [];
    for (const { name, key, value, doubt } of properties) {
      const given = each(value, (option) => (isNullish(option) && value.kind === 'choice' ? ABSENT : option));
      const field = doubt ? either([given, ABSENT], doubt) : given;
      define(
        m,
        fields,
        name,
        this.convert(field, `${place}/properties/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`),
        key,
      );
      const entry = each(field, (option) => {
        // A field that is unknown as a whole is reported as that, and says nothing about the others.
        const isOptional = option instanceof Schema ? this.#isOptional(option) : true;
        if (isOptional === undefined)
          return unknown(option.at, 'may or may not be required, by the release of zod or by its functions');
        return isOptional ? ABSENT : primitive(name, key);
      });
      if (narrowed(entry, (option) => option !== ABSENT)) required.push(entry);
    }
    const isClosed =
      extra === 'strict' || (!extra && (version === 3 || (version === 4 && this.conversion.io === 'output')));
    let additionalProperties =
      typeof extra === 'object' ? this.convert(extra, `${place}/additionalProperties`) : undefined;
    if (isClosed) additionalProperties = primitive(false, at);
    else if (extra === 'loose') additionalProperties = version === 3 ? primitive(true, at) : m.object(at);
    else if (!extra && !version)
      additionalProperties = unknown(at, 'depends on the release of zod, which no manifest gives');
    return m.object(at, {
      type: primitive('object', at),
      properties: fields,
      required: required.length > 0 ? m.list(at, required) : undefined,
      additionalProperties,
    });
  }

  #isOptional(schema: Schema): boolean | undefined {
    const version = schema.version ?? this.conversion.version;
    const [first, second = first] = (version ? [version] : ([3, 4] as const)).map(
      (it) => acceptsUndefined(this.m, schema, it, this.conversion.io) ?? 'unsure',
    );
    return first === second && first !== 'unsure' ? first : undefined;
  }
}

function transforms(value: Value): boolean {
  if (!(value instanceof Schema) || !('inner' in value.def) || value.def.type === 'lazy') return false;
  return value.def.type === 'transform' || value.def.type === 'preprocess' || transforms(value.def.inner);
}

/** The type of a schema that says nothing else. */
function bareType(json: Value | undefined): string | undefined {
  return json?.kind === 'object' && json.slots.size === 1 ? stringOf(json.slots.get('type')?.value) : undefined;
}
