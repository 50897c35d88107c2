import { code } from '../../model/wording.js';
import { defineJsonRule } from './contracts.js';

export const version = defineJsonRule({
  id: 'json/version',
  severity: 'error',
  summary: 'A JSON contract has a `version`.',
  explanation:
    'The format forbids it. Git holds the history, and `contractHash` tells one state of a contract from another.',
  *flawsOf({ name, json, locate }) {
    if (json.version === undefined) return;
    yield {
      path: ['version'],
      at: locate(['version'], 'key'),
      message: `the JSON contract ${code(name)} has a \`version\`, which the format forbids`,
      help: 'remove it; clients tell versions apart by `contractHash`',
    };
  },
});
