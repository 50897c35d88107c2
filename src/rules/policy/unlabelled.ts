import { addEffect } from '../../fixes/effects.js';
import { groupBy } from '../../model/collections.js';
import { ruleMeaning } from '../../model/meaning.js';
import { spanOf, subjectOf, type Tool } from '../../model/project.js';
import { code, codeList } from '../../model/wording.js';
import { spanOfParameter } from '../parameters.js';
import { defineRule } from '../rule.js';
import type { PolicyResult } from './apply.js';

/** Whether some policy could miss this label on the tool, or any label. */
export function mayLackLabel({ contract }: Tool, label?: string): boolean {
  return (label !== 'sensitivity' && !contract?.effect) || (label !== 'effect' && !contract?.sensitivity);
}

export const unlabelled = defineRule<readonly PolicyResult[]>({
  id: 'policy/unlabelled',
  severity: 'error',
  traits: { backsPolicy: true },
  summary: "A policy rule's outcome depends on a label that the tool does not declare.",
  explanation:
    'Leaving out `effect` or `sensitivity` is no way past a rule that selects by it. A label from another scale than the rule uses counts as missing. It is reported once for each tool and label, and only where the label would change an outcome.',
  *check(results) {
    const needs = results.flatMap(({ rule, missingLabels, waitingSubjects }) =>
      missingLabels.map((missing, index) => ({ rule, missing, waiting: waitingSubjects[index]! })),
    );
    const byLabel = groupBy(needs, ({ missing: { tool, label } }) => JSON.stringify([tool.server, tool.name, label]));
    for (const same of byLabel.values()) {
      const { rule, missing } = same[0]!;
      const { tool, label, parameter, scale } = missing;
      const owner = parameter ? `${code(parameter.name)} of ${code(tool.name)}` : code(tool.name);
      const clause = parameter ? '`@ sensitivity(LEVEL)`' : '`sensitivity LEVEL`';
      yield {
        subject: subjectOf(tool),
        key: label,
        // One more outcome that hangs on the label is a new finding.
        evidence: same.map((need) => `${ruleMeaning(need.rule)} ${need.waiting.describe().subject.param}`),
        at: parameter ? spanOfParameter(tool, parameter) : spanOf(tool),
        message: `${owner} has no ${label}${scale ? ' on the scale' : ''} that ${code(rule.id)} can read`,
        related: [{ at: rule.at, label: 'the rule' }],
        fixes: label === 'effect' ? addEffect(tool) : undefined,
        help:
          label === 'effect'
            ? 'add `effect read`, `effect write` or `effect destructive`'
            : `add ${clause}${scale ? `, with ${codeList(scale, 'or')}` : ''}`,
      };
    }
  },
});
