// The JSON Schema that zod 4, or zod-to-json-schema for zod 3, makes of a schema.
import type { Span } from '../../../model/source.js';
import { apply } from '../evaluator/functions.js';
import type { Machine } from '../evaluator/machine.js';
import { assign, define, propertiesOf } from '../evaluator/objects.js';
import {
  ABSENT,
  agreed,
  type Contents,
  doubtOf,
  each,
  either,
  isFunction,
  isNullish,
  type List,
  type Obj,
  type Plain,
  primitive,
  stringOf,
  truthOf,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from '../evaluator/values.js';
import type { Def, Schema, ZodVersion } from './zod.js';

export interface Conversion {
  /** zod 4 describes either what a schema takes or what it gives. */
  readonly io: 'input' | 'output';
  /** For schemas whose own version is unknown. */
  readonly version?: ZodVersion;
  readonly dialect?: string;
}

export const DRAFT_7 = 'http://json-schema.org/draft-07/schema#';
export const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';

export function jsonSchemaOf(m: Machine, schema: Value, conversion: Conversion): Value {
  return each(new Converter(m, conversion).convert(schema, '#'), (json) => {
    if (json.kind === 'object' && conversion.dialect)
      define(m, json, '$schema', primitive(conversion.dialect, json.at), json.at);
    return json;
  });
}

export function acceptsUndefined(m: Machine, schema: Schema): boolean | undefined {
  return new Converter(m, { io: 'input' }).isOptionalIn(3, schema);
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
      if (schema.kind !== 'schema')
        return schema.kind === 'unknown' ? schema : unknown(schema.at, 'is not a zod schema');
      const identity = schema.def.type === 'lazy' ? schema.def.inner : schema;
      const earlier = this.#open.get(identity);
      if (earlier !== undefined) return this.m.object(schema.at, { $ref: primitive(earlier, schema.at) });
      this.#open.set(identity, place);
      const json = this.#bare(schema, place);
      this.#open.delete(identity);
      return this.#adding(json, schema.keywords);
    });
  }

  #adding(json: Value, keywords: Schema['keywords']): Value {
    return each(json, (option) => {
      if (option.kind === 'object')
        for (const [name, value] of Object.entries(keywords)) define(this.m, option, name, value, value.at);
      return option;
    });
  }

  #versionOf(schema: Schema): ZodVersion {
    return schema.version ?? this.conversion.version;
  }

  #bare(schema: Schema, place: string): Value {
    const { m } = this;
    const { def, at } = schema;
    const version = this.#versionOf(schema);
    const isOutput = version !== 3 && this.conversion.io === 'output';
    const text = (value: Plain): Value => primitive(value, at);
    const typed = (type: string, more: Record<string, Value | undefined> = {}): Obj =>
      m.object(at, { type: text(type), ...more });
    const all = (members: Contents, keyword: string): List =>
      m.list(at, {
        ...members,
        items: members.items.map((item, index) => this.convert(item, `${place}/${keyword}/${index}`)),
      });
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
        const keyword = this.conversion.dialect === DRAFT_2020 ? 'prefixItems' : 'items';
        const length = text(def.members.items.length);
        return typed('array', { [keyword]: all(def.members, keyword), minItems: length, maxItems: length });
      }
      case 'record': {
        const keys = isNullish(def.operand) ? undefined : this.convert(def.operand, `${place}/propertyNames`);
        const additionalProperties = this.convert(def.inner, `${place}/additionalProperties`);
        return typed('object', {
          propertyNames: version === 3 && bareType(keys) ? undefined : keys,
          additionalProperties,
        });
      }
      case 'object':
        return this.#object(def, version, at, place);
      case 'nullable':
        return this.#union({ items: [this.convert(def.inner, `${place}/anyOf/0`), typed('null')] }, at);
      case 'union':
        return this.#union(all(def.members, 'anyOf').value, at);
      case 'discriminatedUnion':
      case 'intersection': {
        const keyword = def.type === 'intersection' ? 'allOf' : version === 4 ? 'oneOf' : 'anyOf';
        return m.object(at, { [keyword]: all(def.members, keyword) });
      }
      case 'lazy':
        return this.convert(apply(m, def.inner, [], at), place);
      case 'default':
        return this.#adding(this.convert(def.inner, place), {
          default: isFunction(def.operand) ? apply(m, def.operand, [], at) : def.operand,
        });
      case 'transform':
        return isOutput ? unknown(at, 'gives a value of no known type') : this.convert(def.inner, place);
      case 'pipe':
        return this.convert(isOutput ? def.operand : def.inner, place);
      default:
        return 'inner' in def ? this.convert(def.inner, place) : typed(def.type);
    }
  }

  #values(members: Contents, isLiteral: boolean, at: Span): Value {
    const types = new Set(
      members.items.flatMap((item) =>
        item.kind === 'primitive' ? [item.value === null ? 'null' : typeof item.value] : [],
      ),
    );
    // An enum's members are strings unless they are seen to be something else.
    const [only = isLiteral ? undefined : 'string'] = types;
    const type = only === undefined ? doubtOf(members.items[0]!, at) : types.size > 1 ? undefined : primitive(only, at);
    return this.m.object(at, isLiteral ? { type, const: members.items[0] } : { type, enum: this.m.list(at, members) });
  }

  #union(members: Contents, at: Span): Value {
    const types = members.items.map(bareType);
    const isPlain = !members.loose && !members.rest && types.every((type) => type !== undefined);
    if (!isPlain) return this.m.object(at, { anyOf: this.m.list(at, members) });
    return this.m.object(at, {
      type: this.m.list(at, { items: [...new Set(types)].map((type) => primitive(type, at)) }),
    });
  }

  #object({ shape, extra }: Def & { type: 'object' }, version: ZodVersion, at: Span, place: string): Value {
    const { m } = this;
    const { properties, rest } = propertiesOf(m, shape);
    const fields = m.object(shape.kind === 'object' ? shape.at : at);
    assign(m, fields, { properties: [], rest });
    const required: Value[] = [];
    let loose: Unknown | undefined;
    for (const { name, key, value, doubt } of properties) {
      const json = this.convert(value, `${place}/properties/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`);
      define(m, fields, name, doubt ? either([json, ABSENT], doubt) : json, key);
      const isOptional = this.#isOptional(value);
      if (isOptional !== true) required.push(primitive(name, key));
      if (isOptional === undefined)
        loose ??=
          value.kind === 'schema'
            ? unknown(value.at, 'may or may not be required, by the release of zod or by its functions')
            : doubtOf(value, at);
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
      required: required.length > 0 ? m.list(at, { items: required, loose }) : undefined,
      additionalProperties,
    });
  }

  #isOptional(value: Value): boolean | undefined {
    return agreed(value, (schema) => {
      if (schema.kind !== 'schema') return undefined;
      const version = this.#versionOf(schema);
      if (version) return this.isOptionalIn(version, schema);
      const inThree = this.isOptionalIn(3, schema);
      return inThree === this.isOptionalIn(4, schema) ? inThree : undefined;
    });
  }

  /** zod 3 asks whether `undefined` parses. zod 4 looks only at the wrappers. */
  isOptionalIn(version: 3 | 4, { def, keywords, at }: Schema): boolean | undefined {
    const { m } = this;
    m.step();
    const isOutput = version === 4 && this.conversion.io === 'output';
    const within = (inner: Value): boolean | undefined =>
      agreed(inner, (schema) => (schema.kind === 'schema' ? this.isOptionalIn(version, schema) : undefined));
    switch (def.type) {
      case 'optional':
        return true;
      case 'default':
        return !isOutput;
      case 'any':
        return version === 3;
      case 'string':
      case 'boolean':
        // Coercion turns `undefined` into `false`, or into text that the checks may refuse.
        return (
          version === 3 &&
          def.coerces === true &&
          (Object.keys(keywords).every((name) => name === 'description') || undefined)
        );
      case 'catch':
        return version === 3 || within(def.inner) || undefined;
      case 'nullable':
      case 'transform':
        return within(def.inner);
      case 'lazy':
        return within(apply(m, def.inner, [], at));
      case 'union': {
        const answers = def.members.items.map(within);
        return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
      }
      case 'refine':
        return (
          within(def.inner) && (version === 4 || truthOf(apply(m, def.operand, [this.#parsedNothing(def.inner)], at)))
        );
      case 'pipe':
        if (version === 4) return within(isOutput ? def.operand : def.inner);
        return within(def.inner) && (isNullish(this.#parsedNothing(def.inner)) ? within(def.operand) : undefined);
      case 'preprocess':
        // Releases of zod 4 disagree about an optional schema here.
        if (version === 4) return within(def.inner) === false ? false : undefined;
        return isNullish(apply(m, def.operand, [UNDEFINED], at)) ? within(def.inner) : undefined;
      default:
        return false;
    }
  }

  /** What a schema that accepts `undefined` makes of it. */
  #parsedNothing(value: Value): Value {
    if (value.kind !== 'schema') return doubtOf(value, value.at);
    if (value.def.type === 'optional') return UNDEFINED;
    return value.def.type === 'default' && !isFunction(value.def.operand) ? value.def.operand : unknown(value.at);
  }
}

/** The type of a schema that says nothing else. */
function bareType(json: Value | undefined): string | undefined {
  return json?.kind === 'object' && json.slots.size === 1 ? stringOf(json.slots.get('type')?.value) : undefined;
}
