import { draftType } from '../../drafts/draft-type.js';
import { holdsGuard } from '../../fixes/type-change.js';
import { printType } from '../../model/print.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { spanOfServed } from '../parameters.js';
import { defineRule } from '../rule.js';
import { differencesOf, DOCUMENT_HELP } from './differences.js';
import { fieldFixesOf } from './field-fixes.js';

export const type = defineRule({
  id: 'drift/type',
  severity: 'error',
  summary: 'A parameter has one type in the contract and another on the server.',
  explanation:
    'Types describe what the server advertises; constraints narrow it. `string` and its kinds match any string schema, `int` and `number` match each other, literals must be the same set as the `enum`, and `json` matches anything. `json("name")` is compared likewise at any depth, as far as the server describes the value.',
  *check(project) {
    for (const difference of differencesOf(project)) {
      if (difference.kind !== 'type' && difference.kind !== 'document') continue;
      const { tool, name, field, shape } = difference;
      const place = {
        subject: subjectOf(tool, name),
        at: field.at,
        related: [{ at: spanOfServed(tool, shape), label: 'served here' }],
      };
      if (difference.kind === 'document') {
        yield { ...place, message: `${code(name)} ${difference.fault}`, help: DOCUMENT_HELP };
        continue;
      }
      const what = difference.type === field.type ? code(name) : `an element of ${code(name)}`;
      yield {
        ...place,
        message: `${what} is ${code(printType(difference.type))} in the contract, but ${code(printType(draftType(shape)))} on the server`,
        help: holdsGuard({ type: difference.type })
          ? "give it the server's type, with constraints that fit that type"
          : "give it the server's type, and narrow it with a constraint such as `@ one_of([...])`",
        fixes: fieldFixesOf(project).get(difference),
      };
    }
  },
});
