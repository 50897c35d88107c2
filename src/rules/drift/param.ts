import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { spanOfServed } from '../parameters.js';
import { defineRule } from '../rule.js';
import { differencesOf } from './differences.js';
import { fieldFixesOf } from './field-fixes.js';
import { renameHelp } from './renames.js';

export const param = defineRule({
  id: 'drift/param',
  severity: 'error',
  summary: 'One side has a parameter or field that the other lacks.',
  explanation:
    'A parameter that the contract does not declare is one that no policy has seen. Fields are compared wherever the contract lists fields.',
  *check(project) {
    for (const difference of differencesOf(project)) {
      if (difference.kind !== 'undeclared' && difference.kind !== 'unserved') continue;
      const { tool, contract, definition, name } = difference;
      const fixes = fieldFixesOf(project).get(difference);
      if (difference.kind === 'undeclared') {
        yield {
          subject: subjectOf(tool, name),
          at: spanOfServed(tool, difference.served),
          message: `${code(tool.name)} takes ${code(name)}, which its contract does not declare`,
          related: [{ at: contract.at, label: 'the contract' }],
          help: renameHelp(fixes) ?? 'add it to the contract',
          fixes,
        };
      } else {
        yield {
          subject: subjectOf(tool, name),
          at: difference.field.at,
          message: `the contract declares ${code(name)}, which ${code(tool.name)} does not take`,
          related: [{ at: definition.locate(['name']), label: 'the definition' }],
          help: renameHelp(fixes) ?? 'remove it from the contract; if it has only moved, take its constraints along',
          fixes,
        };
      }
    }
  },
});
