import { examplesOf, schemaOf } from '../../json-contracts/parts.js';
import { LIMITS } from '../../model/limits.js';
import { code } from '../../model/wording.js';
import { describeFault, schemaFaults, validate } from '../../schemas/validate.js';
import type { RuleInfo } from '../rule.js';
import { defineJsonRule, type JsonRule } from './contracts.js';

/** A rule that holds one key of every example to the schema. */
function defineExampleRule(key: string, info: RuleInfo): JsonRule {
  return defineJsonRule({
    ...info,
    *flawsOf(contract) {
      const schema = schemaOf(contract);
      if (!schema || schemaFaults(schema).length > 0) return;
      for (const { example, path: examplePath } of examplesOf(contract).slice(0, LIMITS.jsonContractExamples)) {
        const value = example[key];
        for (const fault of value === undefined ? [] : validate(schema, value)) {
          const path = [...examplePath, key, ...fault.path];
          yield {
            path,
            at: contract.locate(path, fault.keyword.endsWith('Properties') ? 'key' : 'value'),
            message: `in an example's \`${key}\` for ${code(contract.name)}, ${describeFault(fault)}`,
            help: 'correct the example, or the schema if the example is right',
          };
          // Each may have used up the time limit.
          if (fault.keyword === 'undecided') return;
        }
      }
    },
  });
}

export const invalidOutput = defineExampleRule('output', {
  id: 'json/invalid-output',
  severity: 'error',
  summary: "An example's `output` is not valid for the schema.",
  explanation: 'A model imitates the examples, so it would write what is then refused. Formats are asserted.',
});

export const invalidCurrent = defineExampleRule('currentJson', {
  id: 'json/invalid-current',
  severity: 'warning',
  summary: "An example's `currentJson` is not valid for the schema.",
  explanation: '`get_edit_contract` refuses such a value, so the example shows an edit that cannot happen.',
});

export const noExamples = defineJsonRule({
  id: 'json/no-examples',
  severity: 'warning',
  summary: 'A JSON contract has no examples.',
  explanation: 'Examples show the model what the prose rules mean, and are the only test of the schema.',
  *flawsOf(contract) {
    if (examplesOf(contract).length > 0) return;
    yield {
      path: ['examples'],
      message: `the JSON contract ${code(contract.name)} has no examples`,
      help: 'add `"examples": [{ "input": ..., "output": ... }]`',
    };
  },
});
