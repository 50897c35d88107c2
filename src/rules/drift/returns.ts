import { draftType } from '../../drafts/draft-type.js';
import { printType } from '../../model/print.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import type { Difference } from '../../schemas/compare.js';
import { outputShapeOf } from '../../schemas/tool-shapes.js';
import { defineRule } from '../rule.js';
import { DOCUMENT_HELP, resultDifferencesOf } from './differences.js';
import { fieldFixesOf } from './field-fixes.js';

const FAULTS: Readonly<Record<Exclude<Difference['kind'], 'document'>, string>> = {
  undeclared: 'is missing from the contract',
  unserved: 'is missing from the `outputSchema`',
  optional: 'is optional on one side only',
  nullable: 'may be `null` on one side only',
  type: 'has another type in the `outputSchema`',
};

export const returns = defineRule({
  id: 'drift/returns',
  severity: 'error',
  summary: "A contract's `returns` differs from the server's `outputSchema`.",
  explanation:
    'They are compared as parameters are, when both are there. The guard holds `structuredContent` to `returns`.',
  *check(project) {
    for (const difference of resultDifferencesOf(project)) {
      const { tool, contract, definition, kind, name } = difference;
      const served = printType(draftType(outputShapeOf(definition)!));
      yield {
        subject: subjectOf(tool),
        key: `${kind} ${name}`,
        at: contract.returns!.at,
        message: `${name === '' ? 'the result' : `${code(name)} in the result`} of ${code(tool.name)} ${kind === 'document' ? difference.fault : FAULTS[kind]}`,
        related: [{ at: definition.locate(['outputSchema'], 'key'), label: 'served here' }],
        help: kind === 'document' ? DOCUMENT_HELP : `write ${code(`returns ${served}`)}`,
        fixes: fieldFixesOf(project).get(difference),
      };
    }
  },
});
