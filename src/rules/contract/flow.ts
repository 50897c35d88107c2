import { nameOf } from '../../model/expression.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';
import { judgedClauses } from './call-constraints.js';

export const flow = defineRule({
  id: 'contract/flow',
  severity: 'error',
  summary: "A tool's own labels break a constraint that it enforces.",
  explanation:
    "When both ends of a flow are labelled, or a constraint reads only the tool's label and its scopes' ceilings, the outcome is known before any call. The guard would refuse every one.",
  *check(project) {
    for (const { tool, clause, outcome } of judgedClauses(project)) {
      if (outcome.kind !== 'fails') continue;
      const ends = clause.flow ? [clause.flow.source, clause.flow.destination] : [];
      yield {
        subject: subjectOf(tool),
        key: [nameOf(clause.callee), ...ends.map(({ name }) => name)].join(),
        at: clause.at,
        message: `${code(tool.name)} can never meet ${code(nameOf(clause.callee))}: ${outcome.reason}`,
        related: ends.map(({ at }, index) => ({ at, label: index === 0 ? 'the source' : 'the destination' })),
        help: 'correct the labels, or keep this data from going there',
      };
    }
  },
});
