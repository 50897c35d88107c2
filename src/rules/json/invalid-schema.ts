import { schemaOf } from '../../json-contracts/parts.js';
import { code } from '../../model/wording.js';
import { dialectOf } from '../../schemas/dialects.js';
import { describeFault, type SchemaFault, schemaFaults } from '../../schemas/validate.js';
import { helpWithSchema } from '../schema-help.js';
import { defineJsonRule } from './contracts.js';

const OTHER_DIALECT: SchemaFault = { path: ['$schema'], keyword: '$schema', message: 'must name 2020-12 or draft-07' };

export const invalidSchema = defineJsonRule({
  id: 'json/invalid-schema',
  severity: 'error',
  summary: "A JSON contract's `schema` is not valid JSON Schema.",
  explanation:
    'It is read as 2020-12 unless `$schema` names draft-07; any other dialect is refused. Every `pattern` must be an ECMAScript regular expression, and every `$ref` must lead to a schema in the same document: none is ever fetched.',
  flawsOf(contract) {
    const schema = schemaOf(contract);
    if (!schema) return [];
    const isAllowed =
      typeof schema.$schema !== 'string' || (dialectOf(schema) && /2020-12|draft-07/.test(schema.$schema));
    return (isAllowed ? schemaFaults(schema) : [OTHER_DIALECT]).map((fault) => ({
      path: ['schema', ...fault.path],
      message: `in the schema of ${code(contract.name)}, ${describeFault(fault, 'the root')}`,
      help: helpWithSchema(fault),
    }));
  },
});
