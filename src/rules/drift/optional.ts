import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { spanOfServed } from '../parameters.js';
import { defineRule } from '../rule.js';
import { differencesOf } from './differences.js';
import { fieldFixesOf } from './field-fixes.js';

export const optional = defineRule({
  id: 'drift/optional',
  severity: 'error',
  summary: 'A parameter is optional on one side and required on the other.',
  explanation:
    'Optional (`?`: it may be left out) and nullable (`| null`) are different claims. In Python, `Optional[str]` without a default is nullable, and still required.',
  *check(project) {
    for (const difference of differencesOf(project)) {
      if (difference.kind !== 'optional') continue;
      const { tool, name, field, served } = difference;
      yield {
        subject: subjectOf(tool, name),
        at: field.at,
        fixes: fieldFixesOf(project).get(difference),
        related: [{ at: spanOfServed(tool, served), label: served.optional ? 'optional here' : 'required here' }],
        ...(field.optional
          ? {
              message: `${code(name)} is optional in the contract, but the server requires it`,
              help: 'give it a default on the server, or remove the `?` from the contract',
            }
          : {
              message: `${code(name)} is required in the contract, but optional on the server`,
              help: 'require it on the server, or add `?` to its name in the contract',
            }),
      };
    }
  },
});
