import { draftEffects, effectsThatHintsAllow, mainEffectOf } from '../../drafts/draft-effects.js';
import { lowerEffect, raiseEffect } from '../../fixes/effects.js';
import type { Effect } from '../../model/contract.js';
import { type Json, own } from '../../model/json.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineServerRule } from '../rule.js';
import { pairsOf } from './differences.js';
import { hintGap } from './unread.js';

function contradictingHint(effects: readonly Effect[], annotations: Json | undefined): string | undefined {
  const [readOnly, destructive] = [own(annotations, 'readOnlyHint'), own(annotations, 'destructiveHint')];
  if (readOnly === !effects.includes('read')) return 'readOnlyHint';
  return readOnly !== true && destructive === !effects.includes('destructive') ? 'destructiveHint' : undefined;
}

export const effect = defineServerRule({
  id: 'drift/effect',
  severity: 'error',
  summary: "A hint that the server sends contradicts the contract's effect.",
  explanation:
    'Clients skip confirmation on the strength of `readOnlyHint` and `destructiveHint`. An absent hint contradicts nothing, and `destructiveHint` is ignored beside `readOnlyHint: true`.',
  *check(server) {
    for (const { tool, contract, definition } of pairsOf(server)) {
      if (!contract.effect || hintGap(definition)) continue;
      const { effects, at } = contract.effect;
      const annotations = own(definition.json, 'annotations');
      const hint = contradictingHint(effects, annotations);
      if (hint === undefined) continue;
      const wanted = mainEffectOf(draftEffects(tool)) ?? effectsThatHintsAllow(definition)[0]!;
      yield {
        subject: subjectOf(tool),
        at,
        message: `${code(tool.name)} has \`effect ${effects.join(', ')}\`, but is served with \`${hint}: ${own(annotations, hint) === true}\``,
        related: [{ at: definition.locate(['annotations', hint], 'key'), label: 'the hint' }],
        help: 'correct whichever is untrue',
        fixes: [...raiseEffect(tool, wanted), ...lowerEffect(tool, wanted)],
      };
    }
  },
});
