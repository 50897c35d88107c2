import type { JsonObject } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { describeFault, validate } from '../../schemas/validate.js';
import { defineJsonRule } from './contracts.js';

const GUIDANCE: JsonObject = {
  rules: { type: 'array', items: { type: 'string' } },
  examples: { type: 'array', items: { type: 'object', required: ['input', 'output'] } },
};

const FILE_FORMAT: JsonObject = {
  required: ['schema'],
  properties: {
    schema: { type: 'object' },
    name: { type: 'string', minLength: 1 },
    description: { type: 'string' },
    ...GUIDANCE,
    operations: {
      type: 'object',
      additionalProperties: {
        type: 'object',
        properties: { enabled: { type: 'boolean' }, return: { enum: ['full_object', 'json_patch'] }, ...GUIDANCE },
      },
    },
  },
};

export const malformed = defineJsonRule({
  id: 'json/malformed',
  severity: 'error',
  summary: 'A key of a JSON contract is missing or has the wrong type.',
  explanation:
    '`schema` is a required object. `name` and `description` are strings, `rules` is a list of strings, and each of `examples` has an `input` and an `output`. Each of `operations` may have `enabled`, `return`, `rules` and `examples`. Other keys are allowed.',
  flawsOf: ({ name, json }) =>
    validate(FILE_FORMAT, json).map((fault) => ({
      path: fault.path,
      message: `in the JSON contract ${code(name)}, ${describeFault(fault)}`,
      help: fault.keyword === 'required' ? 'add it' : 'correct it; `toolcharter json init` writes contracts to go by',
    })),
});
