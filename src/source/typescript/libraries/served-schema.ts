import type { Span } from '../../../model/source.js';
import { each, either, optionsOf } from '../../machine/choices.js';
import { itemsOf } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { get } from '../../machine/members.js';
import { define, propertiesOf } from '../../machine/objects.js';
import { HIDDEN, isNullish, primitive, UNDEFINED, unknown, type Value } from '../../machine/values.js';
import { DRAFT_2020, DRAFT_7, jsonSchemaOf } from './zod/json.js';
import { Schema } from './zod/schema.js';

/** The official SDK, by its major version, or fastmcp. */
export type Flavour = 1 | 2 | 'fastmcp' | 'older fastmcp';

/** Holds the JSON Schema that `fromJsonSchema` wrapped. */
export const WRAPPED_JSON = `${HIDDEN}json`;

/** What a library serves for the `inputSchema` or `outputSchema` that it was given. */
export function servedSchema(m: Machine, given: Value, flavour: Flavour, io: 'input' | 'output', at: Span): Value {
  const nothing = (): Value =>
    io === 'output' ? UNDEFINED : m.object(at, { type: primitive('object', at), properties: m.object(at) });
  return each(given, (option) => {
    if (isNullish(option)) return nothing();
    if (option.kind === 'unknown') return option;
    if (option.kind === 'object' && option.slots.has(WRAPPED_JSON)) return option.slots.get(WRAPPED_JSON)!.value;
    const isUsable =
      option instanceof Schema
        ? !option.needsAdapter || typeof flavour === 'string'
        : option.kind === 'object' && typeof flavour === 'number';
    if (!isUsable) return unknown(option.at, 'is not a zod schema');
    const schema = asSchema(m, option);
    if (flavour === 1 && schema.def.type !== 'object') {
      // SDK 1 serves no schema for anything but an object, and zod 3's `refine` makes it something else.
      const isSure = schema.version !== undefined || schema.def.type !== 'refine';
      return isSure
        ? nothing()
        : unknown(schema.at, 'is served as an empty schema under zod 3, and no manifest gives the release');
    }
    const json = jsonSchemaOf(m, schema, {
      io,
      version: flavour === 2 ? 4 : undefined,
      dialect: flavour === 2 ? DRAFT_2020 : DRAFT_7,
    });
    if (json.kind !== 'object') return json;
    if (flavour === 2 && !json.slots.has('type')) define(m, json, 'type', primitive('object', at));
    if (flavour === 'older fastmcp' && schema.version !== 3) {
      const required = (side: Value): Value => get(m, side, 'required', at);
      const count = (side: Value): number => (isNullish(required(side)) ? 0 : itemsOf(m, required(side), at).length);
      const cause = unknown(schema.at, 'has defaults, which some releases of fastmcp list as required');
      if (count(json) !== count(jsonSchemaOf(m, schema, { io: 'output' })))
        define(m, json, 'required', either([required(json), cause], cause));
    }
    if (typeof flavour === 'string')
      for (const name of ['$schema', 'additionalProperties'])
        define(m, json, name, unknown(at, 'depends on the release of fastmcp'));
    return json;
  });
}

/** A raw shape takes the version of its fields. */
export function asSchema(m: Machine, shape: Value): Schema {
  if (shape instanceof Schema) return shape;
  const fields = propertiesOf(m, shape).properties.flatMap(({ value }) => optionsOf(value));
  const version = fields.length === 0 ? 4 : fields.find((field) => field instanceof Schema)?.version;
  return new Schema(version, { type: 'object', shape }, shape.at);
}
