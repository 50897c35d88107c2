import { digestOf } from '../model/digest.js';
import type { JsonContract } from '../model/json-contract.js';
import type { Json, JsonObject } from '../model/json.js';

export type Operation = JsonObject & {
  readonly enabled: boolean;
  readonly rules: readonly string[];
  readonly examples: readonly Json[];
};

/** A valid contract as clients see it, with its defaults filled in. */
export interface PublishedContract {
  readonly name: string;
  readonly description?: string;
  readonly rules: readonly string[];
  readonly operations: Readonly<Record<'create' | 'edit', Operation>>;
  readonly schema: JsonObject;
  readonly examples: readonly Json[];
  readonly contractHash: string;
  readonly schemaHash: string;
}

export type ContractSummary = Pick<PublishedContract, 'name' | 'description' | 'contractHash' | 'schemaHash'>;

/** The `json/` rules have found no error in the contract. */
export function publish({ name, json }: JsonContract): PublishedContract {
  const {
    description,
    rules = [],
    examples = [],
    schema,
    operations: given,
  } = json as unknown as Partial<PublishedContract>;
  const entries = Object.entries({ create: {}, edit: {}, ...given }).map(([key, operation]) => [
    key,
    { enabled: true, ...(key === 'edit' && { return: 'full_object' }), rules: [], examples: [], ...operation },
  ]);
  const operations = Object.fromEntries(entries) as PublishedContract['operations'];
  const body = { name, ...(description ? { description } : {}), rules, operations, schema: schema!, examples };
  return { ...body, contractHash: digestOf(body), schemaHash: digestOf(body.schema) };
}

export function summaryOf({ name, description, contractHash, schemaHash }: PublishedContract): ContractSummary {
  return { name, ...(description ? { description } : {}), contractHash, schemaHash };
}
