// What a `json("name")` type stands for.
import { groupBy, memoised } from '../model/collections.js';
import type { JsonContract } from '../model/json-contract.js';
import { type Json, type JsonObject, sameJson } from '../model/json.js';
import { describeFault, validate } from '../schemas/validate.js';
import { schemaOf } from './parts.js';

/** Folders are apart, so several contracts can have one name. */
export const contractsByName = memoised((contracts: readonly JsonContract[]) => groupBy(contracts, ({ name }) => name));

/** Undefined unless the contracts of that name all have one schema. */
export function schemaNamed(contracts: readonly JsonContract[], name: string): JsonObject | undefined {
  const [first, ...others] = contractsByName(contracts).get(name)?.map(schemaOf) ?? [];
  return first && others.every((other) => other && sameJson(first, other)) ? first : undefined;
}

/** Why a value is not valid for a schema: `null` if it is, undefined if that cannot be told. */
export function documentFault(schema: Json | undefined, value: Json): string | null | undefined {
  if (schema === undefined) return undefined;
  const [fault] = validate(schema, value);
  if (!fault) return null;
  return fault.keyword === 'undecided' ? undefined : describeFault(fault, 'it');
}
