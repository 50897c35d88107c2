import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';
import { describeWaiver, identityOf, type WaiverState } from './waivers.js';

const DAYS_OF_NOTICE = 7;

export const expiring = defineRule<readonly WaiverState[]>({
  id: 'waiver/expiring',
  severity: 'warning',
  summary: 'A waiver ends within a week.',
  explanation: 'Once it has ended, every check fails, also for pull requests that have nothing to do with it.',
  *check(states) {
    for (const state of states) {
      const { waiver, daysLeft } = state;
      if (daysLeft < 0 || daysLeft > DAYS_OF_NOTICE) continue;
      yield {
        ...identityOf(waiver),
        at: state.locate('expires'),
        message: `${describeWaiver(waiver)} expires after ${waiver.expires}`,
        help: `fix the finding before then, or have ${code(waiver.owner)} renew the waiver`,
      };
    }
  },
});
