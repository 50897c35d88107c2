import { examplesOf, schemaOf } from '../../json-contracts/parts.js';
import { LIMITS } from '../../model/limits.js';
import { code, withCommas } from '../../model/wording.js';
import { defineJsonRule } from './contracts.js';

export const limit = defineJsonRule({
  id: 'json/limit',
  severity: 'error',
  summary: 'A JSON contract has too large a schema, or too many examples.',
  explanation:
    "The format allows a schema of 128 KiB as compact JSON, and 50 examples, those of operations included. All of it goes into the model's context. A file past 256 KiB is `input/limit`.",
  *flawsOf(contract) {
    const name = code(contract.name);
    if (Buffer.byteLength(JSON.stringify(schemaOf(contract) ?? {})) > LIMITS.jsonContractSchemaBytes) {
      yield {
        path: ['schema'],
        at: contract.locate(['schema'], 'key'),
        message: `the schema of ${name} is larger than the limit of ${LIMITS.jsonContractSchemaBytes / 1024} KiB`,
        help: 'share repeated parts through `$defs`, or split the contract',
      };
    }
    const examples = examplesOf(contract);
    const firstExtra = examples[LIMITS.jsonContractExamples];
    if (firstExtra) {
      yield {
        path: firstExtra.path,
        message: `${name} has ${withCommas(examples.length)} examples, more than the limit of ${LIMITS.jsonContractExamples}`,
        help: 'keep those that each show something new',
      };
    }
  },
});
