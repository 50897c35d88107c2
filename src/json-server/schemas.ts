// The shapes of what the server takes and gives. `registry.contracts` narrows them.
import { z } from 'zod';
import type { Json, JsonObject } from '../model/json.js';

// zod copies what it parses, and drops a `__proto__` key as it does. These two pass a value on untouched.
export const anyJson = z.unknown() as z.ZodType<Json>;
export const anyObject = z.unknown().meta({ type: 'object' }) as z.ZodType<JsonObject>;

export const contractName = z.string().describe('The name of a contract, as `list_contracts` gives it.');
export const validationErrors = z.array(
  z.object({ path: z.string().describe('A JSON Pointer into the value.'), message: z.string(), keyword: z.string() }),
);

const hashes = { contractHash: z.string(), schemaHash: z.string() };
const lines = z.array(z.string());

export const summaries = z.array(z.object({ name: z.string(), description: z.string().optional(), ...hashes }));
export const essentialFields = {
  contract: z.string(),
  ...hashes,
  rules: lines,
  schema: anyObject,
  examples: z.array(anyJson),
};
export const operationFields = {
  ...essentialFields,
  instructions: lines,
  description: z.string(),
  operationRules: lines,
  operationExamples: z.array(anyJson),
  input: z.string(),
  context: anyObject,
};
