import { defineRule } from '../rule.js';
import { describeWaiver, identityOf, type WaiverState } from './waivers.js';

export const unused = defineRule<readonly WaiverState[]>({
  id: 'waiver/unused',
  severity: 'warning',
  summary: 'A waiver covers no finding.',
  explanation:
    'It would cover the finding if that came back. A waiver that is merged ahead of the change it allows is unused until then. A run that lacks a policy says nothing of its waivers. No waiver covers a file or a declaration that cannot be read, and one without `server` covers nothing while namesakes in two servers have the finding.',
  *check(states) {
    for (const state of states) {
      const { waiver, daysLeft, isUsed } = state;
      if (isUsed !== false || daysLeft < 0) continue;
      yield {
        ...identityOf(waiver),
        at: state.locate('rule'),
        message: `${describeWaiver(waiver)} covers no finding`,
        help: 'remove it, or check its rule and its subject; a tool that two servers have needs `server`',
      };
    }
  },
});
