import { draftField } from '../../drafts/draft-type.js';
import { printField } from '../../model/print.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { inputShapeOf } from '../../schemas/tool-shapes.js';
import { spanOfServed } from '../parameters.js';
import { defineRule } from '../rule.js';
import { differencesOf } from './differences.js';
import { suggestion } from './suggestion.js';

export const param = defineRule({
  id: 'drift/param',
  severity: 'error',
  summary: 'One side has a parameter or field that the other lacks.',
  explanation:
    'A parameter that the contract does not declare is one that no policy has seen. Fields are compared wherever the contract lists fields.',
  *check(project) {
    for (const difference of differencesOf(project)) {
      const { tool, contract, definition, name } = difference;
      if (difference.kind === 'undeclared') {
        const { served } = difference;
        const field = printField(
          draftField(served, { guess: { tool: tool.name, root: inputShapeOf(definition).schema } }),
        );
        yield {
          subject: subjectOf(tool, name),
          at: spanOfServed(tool, served),
          message: `${code(tool.name)} takes ${code(name)}, which its contract does not declare`,
          related: [{ at: contract.at, label: 'the contract' }],
          help: `add ${code(name === served.name ? `param ${field}` : field)} to the contract`,
        };
      } else if (difference.kind === 'unserved') {
        const { field, siblings } = difference;
        yield {
          subject: subjectOf(tool, name),
          at: field.at,
          message: `the contract declares ${code(name)}, which ${code(tool.name)} does not take`,
          related: [{ at: definition.locate(['name']), label: 'the definition' }],
          ...suggestion(
            field.name,
            siblings.map((sibling) => sibling.name),
            'remove it from the contract',
          ),
        };
      }
    }
  },
});
