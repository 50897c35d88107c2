import { schemaOf } from '../../json-contracts/parts.js';
import { memoised } from '../../model/collections.js';
import type { JsonContract } from '../../model/json-contract.js';
import { isObject, type Json, type JsonPath } from '../../model/json.js';
import type { Span } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { pointerTo } from '../../schemas/references.js';
import { type Subschema, subschemasOf } from '../../schemas/subschemas.js';
import { defineJsonRule } from './contracts.js';

/** The subschemas that describe a value. A condition is open on purpose: closing it would change its meaning. */
const descriptionsIn = memoised((contract: JsonContract): readonly Subschema[] => {
  const all = subschemasOf(schemaOf(contract) ?? null);
  const conditions = new Set<Json | undefined>();
  for (const { schema } of all) {
    for (const inner of [schema.if, schema.not].flatMap((test) => subschemasOf(test ?? null)))
      conditions.add(inner.schema);
    conditions.add(schema.then).add(schema.else);
  }
  return all.filter(({ schema }) => !conditions.has(schema));
});

function placeOf({ name, locate }: JsonContract, { path }: Subschema): { title: string; path: JsonPath; at: Span } {
  const title =
    path.length === 0 ? `the schema of ${code(name)}` : `${code(pointerTo(path))} in the schema of ${code(name)}`;
  return { title, path: ['schema', ...path], at: locate(['schema', ...path], 'key') };
}

export const emptySchema = defineJsonRule({
  id: 'json/empty-schema',
  severity: 'warning',
  summary: "A JSON contract's schema is, or holds, an empty `{}`.",
  explanation: 'It admits any value, and tells the model nothing. Write `true` where that is meant.',
  *flawsOf(contract) {
    for (const subschema of descriptionsIn(contract)) {
      if (Object.keys(subschema.schema).length > 0) continue;
      const { title, ...place } = placeOf(contract, subschema);
      yield { ...place, message: `${title} is empty, so it admits any value`, help: 'give it a `type`' };
    }
  },
});

export const openObject = defineJsonRule({
  id: 'json/open-object',
  severity: 'warning',
  summary: 'An object schema in a JSON contract lacks `additionalProperties: false`.',
  explanation:
    'A field that the model invents or misspells then passes validation. `unevaluatedProperties: false` closes an object too, and conditions (`if`, `then`, `else`, `not`) are left alone.',
  *flawsOf(contract) {
    for (const subschema of descriptionsIn(contract)) {
      const { type, properties, additionalProperties, unevaluatedProperties } = subschema.schema;
      if (![type].flat().includes('object') && !isObject(properties)) continue;
      if (additionalProperties === false || unevaluatedProperties === false) continue;
      const { title, ...place } = placeOf(contract, subschema);
      yield {
        ...place,
        message: `${title} admits properties that it does not name`,
        help: 'add `"additionalProperties": false`',
      };
    }
  },
});
