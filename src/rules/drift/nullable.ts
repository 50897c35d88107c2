import { subjectOf } from '../../model/project.js';
import { isNullable } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { spanOfServed } from '../parameters.js';
import { defineRule } from '../rule.js';
import { differencesOf } from './differences.js';
import { fieldFixesOf } from './field-fixes.js';

export const nullable = defineRule({
  id: 'drift/nullable',
  severity: 'error',
  summary: 'A parameter accepts `null` on one side only.',
  explanation:
    'Clients send what the schema allows. In Python, `tags: list[str] = None` is optional but does not accept `null`; `list[str] | None` does.',
  *check(project) {
    for (const difference of differencesOf(project)) {
      if (difference.kind !== 'nullable') continue;
      const { tool, name, field, type, shape } = difference;
      const what = type === field.type ? code(name) : `an element of ${code(name)}`;
      yield {
        subject: subjectOf(tool, name),
        at: field.at,
        fixes: fieldFixesOf(project).get(difference),
        related: [{ at: spanOfServed(tool, shape), label: 'served here' }],
        ...(isNullable(type)
          ? {
              message: `${what} may be \`null\` in the contract, but not on the server`,
              help: 'accept `null` on the server, or remove `| null` from the contract',
            }
          : {
              message: `${what} may be \`null\` on the server, but not in the contract`,
              help: 'add `| null` to its type in the contract',
            }),
      };
    }
  },
});
