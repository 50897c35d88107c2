import type { Span } from '../../../model/source.js';
import type { Machine } from '../evaluator/machine.js';
import { define, get, propertiesOf } from '../evaluator/objects.js';
import { each, either, isNullish, optionsOf, primitive, UNDEFINED, unknown, type Value } from '../evaluator/values.js';
import { DRAFT_2020, DRAFT_7, jsonSchemaOf } from './zod-json.js';
import type { Schema } from './zod.js';

/** The official SDK, by its major version, or fastmcp. */
export type Library = 1 | 2 | 'fastmcp' | 'older fastmcp';

/** What a library serves for the `inputSchema` or `outputSchema` that it was given. */
export function servedSchema(m: Machine, given: Value, library: Library, io: 'input' | 'output', at: Span): Value {
  const nothing = (): Value =>
    io === 'output' ? UNDEFINED : m.object(at, { type: primitive('object', at), properties: m.object(at) });
  return each(given, (option) => {
    if (isNullish(option)) return nothing();
    if (option.kind === 'unknown') return option;
    if (option.kind === 'object' && option.slots.has('#json')) return option.slots.get('#json')!.value;
    if (
      option.kind === 'schema'
        ? option.needsAdapter && typeof library === 'number'
        : option.kind !== 'object' || typeof library === 'string'
    )
      return unknown(option.at, 'is not a zod schema');
    const schema = option.kind === 'schema' ? option : objectOf(m, option);
    if (library === 1 && schema.def.type !== 'object') {
      // SDK 1 serves no schema for anything but an object, and zod 3's `refine` makes it something else.
      const isSure = schema.version !== undefined || schema.def.type !== 'refine';
      return isSure
        ? nothing()
        : unknown(schema.at, 'is served as an empty schema under zod 3, and no manifest gives the release');
    }
    const json = jsonSchemaOf(m, schema, {
      io,
      version: library === 2 ? 4 : undefined,
      dialect: library === 2 ? DRAFT_2020 : DRAFT_7,
    });
    if (library === 2 && json.kind === 'object' && !json.slots.has('type'))
      define(m, json, 'type', primitive('object', at), at);
    if (typeof library === 'string' && json.kind === 'object') {
      if (library === 'older fastmcp' && schema.version !== 3) {
        const given = jsonSchemaOf(m, schema, { io: 'output' });
        const cause = unknown(schema.at, 'has defaults, which some releases of fastmcp list as required');
        define(
          m,
          json,
          'required',
          either(
            [json, given].map((side) => get(m, side, 'required', at)),
            cause,
          ),
          at,
        );
      }
      for (const name of ['$schema', 'additionalProperties'])
        define(m, json, name, unknown(at, 'depends on the release of fastmcp'), at);
    }
    return json;
  });
}

/** A raw shape takes the version of its fields. */
export function objectOf(m: Machine, shape: Value): Schema {
  const fields = propertiesOf(m, shape).properties.flatMap(({ value }) => optionsOf(value));
  const version = fields.length === 0 ? 4 : fields.find((field) => field.kind === 'schema')?.version;
  return { kind: 'schema', version, def: { type: 'object', shape }, keywords: {}, at: shape.at };
}
