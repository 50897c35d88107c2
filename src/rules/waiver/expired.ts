import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';
import { describeWaiver, identityOf, type WaiverState } from './waivers.js';

export const expired = defineRule<readonly WaiverState[]>({
  id: 'waiver/expired',
  severity: 'error',
  summary: 'A waiver is past its last day.',
  explanation:
    'A waiver holds through the UTC day that `expires` names. After that the finding is back. A pull request that only renews a waiver passes.',
  *check(states) {
    for (const state of states) {
      const { waiver, daysLeft, isUsed } = state;
      if (daysLeft >= 0) continue;
      yield {
        ...identityOf(waiver),
        at: state.locate('expires'),
        message: `${describeWaiver(waiver)} expired after ${waiver.expires}`,
        help: isUsed ? `fix the finding and remove the waiver, or have ${code(waiver.owner)} renew it` : 'remove it',
      };
    }
  },
});
