import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';

export const unmatchedFunction = defineRule({
  id: 'handler/unmatched-function',
  severity: 'warning',
  summary: 'An entry of `functions` names a function that no handler calls.',
  explanation:
    'The entry does nothing today, and would vouch for whatever comes to have that name. A file is named by its path from the folder that is checked.',
  *check({ config, servers }) {
    const matched = new Set(servers.flatMap(({ source }) => source?.matchedFunctions ?? []));
    for (const { name, at } of config.functions) {
      if (matched.has(name)) continue;
      yield {
        subject: { file: at.file.path },
        key: name,
        at,
        message: `no handler calls ${code(name)}`,
        help: 'correct the name, as `src/file.ts#function`, `file.py#Class.method` or `package#function`, or remove the entry',
      };
    }
  },
});
