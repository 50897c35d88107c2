// What jsonschema-go, mcp-go and invopop/jsonschema each make of a struct's tags.
import type { Json } from '../../../model/json.js';
import { apply, callMethod, callWith } from '../../machine/calls.js';
import { narrowed } from '../../machine/choices.js';
import { truthOf } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { define, entryOf, own } from '../../machine/objects.js';
import type { Library } from '../../machine/packages.js';
import { ABSENT, type Call, isNullish, type Obj, stringOf, unknown, type Value } from '../../machine/values.js';
import { Packages } from '../packages.js';
import { libraryStruct, read, taking, worth } from '../stdlib/kit.js';
import { fromJson, type JsonField, tagOf, toJson } from '../values/json.js';
import { typeArguments } from '../values/operators.js';
import { succeeded } from '../values/results.js';
import { zeroOf } from '../values/structs.js';
import { ANY, BOOL, NIL, STRING, Type, typeOf } from '../values/types.js';
import { type Flavour, Inference } from './infer.js';
import { GOOGLE_SCHEMA, INVOPOP_SCHEMA } from './schema.js';

const JSONSCHEMA_GO = 'github.com/google/jsonschema-go';
export const GO_SDK = 'github.com/modelcontextprotocol/go-sdk';
export const MCP_GO = 'github.com/mark3labs/mcp-go';

function say(m: Machine, schema: Obj, { field }: JsonField, keyword: string, value: Json | undefined): void {
  if (value !== undefined && value !== '') define(m, schema, keyword, m.lift(value, field.at));
}

function google(m: Machine, custom?: Flavour['custom']): Flavour {
  const packages = m.state(Packages);
  const isOld = packages.requires(JSONSCHEMA_GO)
    ? packages.isBefore(JSONSCHEMA_GO, 0, 4)
    : packages.isBefore(GO_SDK, 1, 3);
  return {
    nullable: isOld ? ['ptr'] : ['ptr', 'slice'],
    isClosed: true,
    isLoose: false,
    custom,
    describe(field, schema) {
      say(m, schema, field, 'description', tagOf(field.field, 'jsonschema'));
      return { schema, isRequired: !field.omits };
    },
  };
}

function mcpGo(m: Machine): Flavour {
  return {
    ...google(m),
    describe(field, schema) {
      const parts = (tagOf(field.field, 'jsonschema') ?? '')
        .split(',')
        .map((part) => part.trim())
        .filter(Boolean);
      const values = parts.flatMap((part) => (part.startsWith('enum=') ? part.slice('enum='.length) : []));
      const words = parts.filter((part) => !part.startsWith('enum=')).join(', ');
      say(m, schema, field, 'description', tagOf(field.field, 'jsonschema_description')?.trim() || words);
      if (values.length > 0) say(m, schema, field, 'enum', values);
      return { schema, isRequired: !field.omits };
    },
  };
}

const NUMBERS = 'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf default enum example';
/** The keywords that a tag may give, by the type that they are given for. */
const KEYWORDS: Readonly<Record<string, string>> = {
  string: 'minLength maxLength pattern format default enum example',
  integer: NUMBERS,
  number: NUMBERS,
  boolean: 'default',
  array: 'minItems maxItems uniqueItems default',
};

function addKeywords(m: Machine, schema: Obj, field: JsonField, tags: readonly (readonly string[])[]): void {
  const type = stringOf(own(m, schema, 'type')) ?? '';
  const known = KEYWORDS[type]?.split(' ') ?? [];
  for (const keyword of known) {
    const isText =
      /^(pattern|format)$/.test(keyword) || (/^(string|array)$/.test(type) && /^(default|enum|example)$/.test(keyword));
    const parse = (text: string): Json =>
      isText ? text : /^(true|false)$/.test(text) ? text === 'true' : Number(text);
    const values = tags
      .flatMap(([name, text]) => (name === keyword ? [parse(text!)] : []))
      .filter((it) => !Number.isNaN(it));
    const isList = keyword === 'enum' || keyword === 'example' || (keyword === 'default' && type === 'array');
    if (values.length > 0)
      say(m, schema, field, keyword === 'example' ? 'examples' : keyword, isList ? values : values.at(-1));
  }
  const items = own(m, schema, 'items');
  if (items.kind === 'object')
    addKeywords(
      m,
      items,
      field,
      tags.filter(([name]) => !known.includes(name!)),
    );
}

function invopop(m: Machine, isClosed: boolean, needsTag: boolean, mapper: Value = NIL): Flavour {
  return {
    nullable: [],
    isClosed,
    isLoose: true,
    custom(type) {
      const call = callWith([], type.at);
      const mapped =
        isNullish(mapper) || type.form === 'foreign'
          ? undefined
          : narrowed(apply(m, mapper, [type], type.at), (it) => !isNullish(it));
      const given =
        mapped ??
        (type.hasMethod('JSONSchema') ? callMethod(m, zeroOf(m, type, type.at), 'JSONSchema', call) : undefined);
      return given && toJson(m, given);
    },
    describe(field, schema) {
      const parts = (tagOf(field.field, 'jsonschema') ?? '')
        .split(/(?<!\\),/)
        .map((part) => part.replaceAll('\\,', ','));
      if (parts[0] === '-') return undefined;
      const tags = parts.flatMap((part) => [/^([^=]*)=(.*)/s.exec(part)?.slice(1) ?? []]);
      say(m, schema, field, 'description', tagOf(field.field, 'jsonschema_description'));
      for (const [name = '', text = ''] of tags) {
        if (/^(title|description|type)$/.test(name)) say(m, schema, field, name, text);
        if (!/^(one|any)of_type$/.test(name)) continue;
        define(m, schema, 'type', ABSENT);
        say(
          m,
          schema,
          field,
          `${name.slice(0, 3)}Of`,
          text.split(';').map((type) => ({ type })),
        );
      }
      addKeywords(m, schema, field, tags);
      const { at } = field.field;
      const nullable =
        parts.includes('nullable') && m.table(at, { oneOf: m.list(at, [schema, m.lift({ type: 'null' }, at)]) });
      return { schema: nullable || schema, isRequired: parts.includes('required') || (!needsTag && !field.omits) };
    },
  };
}

/** One for each SDK, so that a struct which many tools use is described once. */
export class Inferences {
  readonly goSdk: Inference;
  readonly mcpGo: Inference;

  constructor(m: Machine) {
    this.goSdk = new Inference(m, google(m));
    this.mcpGo = new Inference(m, m.state(Packages).isBefore(MCP_GO, 0, 46) ? invopop(m, false, false) : mcpGo(m));
  }
}

function googleSchemaFor(m: Machine, type: Value | undefined, options: Value, { at }: Call): Value | undefined {
  if (!(type instanceof Type)) return undefined;
  const given = isNullish(options) ? NIL : read(m, options, 'TypeSchemas');
  const custom = (one: Type): Value | undefined => {
    const found = given.kind === 'object' ? entryOf(m, given, one, at) : ABSENT;
    return found === ABSENT ? undefined : toJson(m, found);
  };
  const inference = given.kind === 'object' ? new Inference(m, google(m, custom)) : m.state(Inferences).goSdk;
  return succeeded(m, fromJson(m, inference.of(type, at), GOOGLE_SCHEMA.pointer()), at);
}

function reflected(m: Machine, { self, at }: Call, type: Value | undefined): Value {
  if (!(type instanceof Type)) return type?.kind === 'unknown' ? type : unknown(at);
  const option = (name: string): Value => (self?.kind === 'object' ? read(m, self, name) : NIL);
  if (['KeyNamer', 'FieldNameTag', 'AdditionalFields'].some((name) => truthOf(m, option(name)) !== false))
    return unknown(at, 'names fields in a way of its own');
  const [isOpen, needsTag] = ['AllowAdditionalProperties', 'RequiredFromJSONSchemaTags'].map((name) =>
    truthOf(m, option(name)),
  );
  const inference = new Inference(m, invopop(m, isOpen === false, needsTag !== false, option('Mapper')));
  return fromJson(m, inference.of(type, at), INVOPOP_SCHEMA.pointer());
}

const REFLECTOR = libraryStruct(
  'Reflector',
  () => [
    ['AllowAdditionalProperties RequiredFromJSONSchemaTags', BOOL],
    ['FieldNameTag', STRING],
    ['Mapper KeyNamer AdditionalFields', ANY],
  ],
  { ReflectFromType: reflected, Reflect: (m, call, value) => reflected(m, call, typeOf(m, value)) },
);

export const SCHEMA_LIBRARIES: readonly Library[] = [
  {
    modules: [`${JSONSCHEMA_GO}/jsonschema`, `${GO_SDK}/jsonschema`],
    rows: {
      Schema: worth(GOOGLE_SCHEMA),
      ForOptions: worth(libraryStruct('ForOptions', () => [['TypeSchemas', ANY]])),
      For: (m, call, callee) => googleSchemaFor(m, typeArguments.get(callee)?.[0], call.args[0] ?? NIL, call),
      ForType: taking((m, call, type, options) => googleSchemaFor(m, type, options, call)),
    },
  },
  {
    modules: ['github.com/invopop/jsonschema'],
    rows: {
      Schema: worth(INVOPOP_SCHEMA),
      Reflector: worth(REFLECTOR),
      Reflect: taking((m, call, value) => reflected(m, call, typeOf(m, value))),
      ReflectFromType: taking(reflected),
      NewProperties: (m, { at }) => m.table(at),
      '{True,False}Schema': {
        value: (m, { member, at }) => fromJson(m, m.lift(member === 'TrueSchema', at), INVOPOP_SCHEMA.pointer()),
      },
    },
  },
];
