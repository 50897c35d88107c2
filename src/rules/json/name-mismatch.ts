import { code } from '../../model/wording.js';
import { defineJsonRule } from './contracts.js';

export const nameMismatch = defineJsonRule({
  id: 'json/name-mismatch',
  severity: 'warning',
  summary: "A JSON contract's `name` differs from its file name.",
  explanation: 'The file name wins, so a client that asks for the `name` finds nothing.',
  *flawsOf({ name, json }) {
    if (typeof json.name !== 'string' || json.name === name) return;
    yield {
      path: ['name'],
      message: `the file name makes this the contract ${code(name)}, but its \`name\` is ${code(json.name)}`,
      help: 'remove `name`, or rename the file',
    };
  },
});
