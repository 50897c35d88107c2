import { duplicateKeysIn } from '../../json-contracts/duplicate-keys.js';
import { code } from '../../model/wording.js';
import { defineJsonRule } from './contracts.js';

export const duplicateKey = defineJsonRule({
  id: 'json/duplicate-key',
  severity: 'warning',
  summary: 'An object in a JSON contract has the same key twice.',
  explanation: 'The last one wins without a word, so a reviewer may read a constraint that is not in force.',
  flawsOf: ({ file }) =>
    duplicateKeysIn(file).map(({ path, at, earlier }) => ({
      path,
      at,
      message: `the key ${code(String(path.at(-1)))} is repeated, and only the last one counts`,
      related: [{ at: earlier, label: 'this one is ignored' }],
      help: 'remove one, or merge their values',
    })),
});
