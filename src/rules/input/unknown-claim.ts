import { openLiterals } from '../../fixes/literals.js';
import type { Gap } from '../../model/definition.js';
import type { Violation } from '../../model/finding.js';
import { subjectOf, type Tool } from '../../model/project.js';
import type { Span } from '../../model/source.js';
import { layersOf } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { pairsOf } from '../drift/differences.js';
import { hintGap, resultGap, valuesGap } from '../drift/unread.js';
import { asDeclared, clueOfGap } from '../evidence.js';
import { parametersOf } from '../parameters.js';
import { defineRule } from '../rule.js';
import { COMMIT_A_SNAPSHOT } from './source.js';

function undecided(tool: Tool, what: string, claim: Span, gap: Gap | undefined, param?: string): Violation[] {
  if (!gap) return [];
  return [
    {
      subject: subjectOf(tool, param),
      key: what,
      at: gap.at,
      message: `the contract cannot be held against ${what} of ${code(param ?? tool.name)}: ${gap.reason}`,
      related: [{ at: claim, label: 'the claim' }],
      help:
        param === undefined
          ? COMMIT_A_SNAPSHOT
          : `${COMMIT_A_SNAPSHOT}, or declare it as a \`string\` with \`@ one_of([...])\``,
      evidence: [clueOfGap(gap)],
      standsFor: asDeclared(subjectOf(tool, param), tool.definition!, [], what),
    },
  ];
}

export const unknownClaim = defineRule({
  id: 'input/unknown-claim',
  severity: 'error',
  summary: "A contract's effect, result or literals cannot be compared, since the source does not show that part.",
  explanation:
    'Unknown hints, an unknown `outputSchema` and unknown values of an enum matter only where the contract says what they are. What cannot be decided does not pass.',
  *check(project) {
    for (const { tool, contract, definition } of pairsOf(project)) {
      if (definition.gaps.length === 0) continue;
      if (contract.effect) yield* undecided(tool, 'the hints', contract.effect.at, hintGap(definition));
      if (contract.returns) yield* undecided(tool, 'the result', contract.returns.at, resultGap(definition));
      for (const { name, field, served } of parametersOf(tool)) {
        if (!field || !served || !layersOf(field.type).some(({ kind }) => kind === 'literal')) continue;
        for (const violation of undecided(tool, 'the values', field.at, valuesGap(definition, served.path), name))
          yield { ...violation, fixes: openLiterals(project, tool, name, field) };
      }
    }
  },
});
