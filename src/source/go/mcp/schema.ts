// The `Schema` of jsonschema-go and of invopop/jsonschema, which are alike enough to be one struct here.
import { memoised } from '../../../model/collections.js';
import { lazy } from '../../../model/lazy.js';
import { narrowed } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { assign, define, open, own, propertiesOf } from '../../machine/objects.js';
import { ABSENT, type Obj, unknown, type Value } from '../../machine/values.js';
import { libraryStruct } from '../stdlib/kit.js';
import { filled, fromJson, jsonFieldsOf, toJson } from '../values/json.js';
import { attempted } from '../values/results.js';
import { pointerTo, structOf } from '../values/structs.js';
import { ANY, BOOL, mapOf, RAW_JSON, STRING, type Type } from '../values/types.js';

function schemaType(defaults: Type): Type {
  const type: Type = libraryStruct(
    'Schema',
    () => [
      [
        'Schema=$schema Version=$schema ID=$id Ref=$ref Type Title Description Pattern Format ContentEncoding ContentMediaType',
        STRING,
      ],
      ['Deprecated ReadOnly WriteOnly UniqueItems', BOOL],
      ['Const Minimum Maximum ExclusiveMinimum ExclusiveMaximum MultipleOf MinLength MaxLength', ANY],
      ['MinItems MaxItems MinProperties MaxProperties', ANY],
      ['Default', defaults],
      ['Enum Examples', ANY.slice()],
      ['Required Types=- PropertyOrder=-', STRING.slice()],
      ['DependentRequired', mapOf(STRING.slice())],
      ['Extra=- Extras=-', mapOf(ANY)],
      ['Items AdditionalProperties PropertyNames Contains Not If Then Else', type.pointer()],
      ['AllOf AnyOf OneOf PrefixItems', type.pointer().slice()],
      [
        `Properties PatternProperties DependentSchemas Defs=$defs Definitions=${defaults === ANY ? '$defs' : 'definitions'}`,
        mapOf(type.pointer()),
      ],
    ],
    {
      CloneSchemas: (m, { self }) => fromJson(m, toJson(m, self!), type.pointer()),
      Resolve: (m, { at }) => attempted(m, unknown(at), at),
    },
  );
  type.encode = (m, json, struct) => {
    const given = (name: string): Value | undefined =>
      struct.slots.has(name) ? narrowed(toJson(m, own(m, struct, name)), (it) => it.kind !== 'primitive') : undefined;
    const [types, properties] = [given('Types'), own(m, struct, 'Properties')];
    if (types) define(m, json, 'type', types);
    if (properties.kind === 'object' && !json.slots.has('properties'))
      define(m, json, 'properties', m.table(properties.at));
    for (const extra of [given('Extra'), given('Extras')]) if (extra) assign(m, json, propertiesOf(m, extra));
    const not = json.slots.size === 1 ? own(m, json, 'not') : ABSENT;
    return not.kind === 'object' && not.slots.size === 0 ? m.lift(false, json.at) : json;
  };
  type.decode = (m, json) => {
    const schema = structOf(m, type, json.at);
    if (json.kind === 'object') return decoded(m, schema, json, type);
    if (json.kind === 'primitive' && !json.value) define(m, schema, 'Not', pointerTo(m, structOf(m, type, json.at)));
    return schema;
  };
  return type;
}

const keywordsOf = memoised((type: Type) => new Set(jsonFieldsOf(type).map(({ name }) => name)));

function decoded(m: Machine, schema: Obj, json: Obj, type: Type): Obj {
  const fields = m.table(json.at);
  const extra = lazy(() => define(m, schema, 'Extra', m.table(json.at)).value as Obj);
  for (const [name, slot] of json.slots) {
    if (name === 'type' && slot.value.kind === 'list') define(m, schema, 'Types', slot.value);
    else if (keywordsOf(type).has(name)) fields.slots.set(name, slot);
    else define(m, extra(), name, slot.value, slot.key);
  }
  if (json.rest.value !== ABSENT) open(m, extra(), json.rest.value);
  return filled(m, schema, fields);
}

export const GOOGLE_SCHEMA = schemaType(RAW_JSON);
export const INVOPOP_SCHEMA = schemaType(ANY);
