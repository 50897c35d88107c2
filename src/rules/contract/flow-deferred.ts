import { nameOf } from '../../model/expression.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';
import { judgedClauses } from './call-constraints.js';

export const flowDeferred = defineRule({
  id: 'contract/flow-deferred',
  severity: 'notice',
  summary: 'A flow has an unlabelled end, so only the guard can decide it.',
  explanation: 'The guard asks its host for the missing label, and refuses the call if it gets none.',
  *check(project) {
    for (const { tool, clause, outcome } of judgedClauses(project)) {
      if (outcome.kind !== 'depends' || !clause.flow) continue;
      const { source, destination } = clause.flow;
      yield {
        subject: subjectOf(tool),
        key: [nameOf(clause.callee), source.name, destination.name].join(),
        at: clause.at,
        message: `the flow from ${code(source.name)} to ${code(destination.name)} is left to the guard`,
        help: 'label both parameters with `@ sensitivity(...)` to have it decided here',
      };
    }
  },
});
