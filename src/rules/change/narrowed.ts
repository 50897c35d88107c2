import type { Comparison } from '../../model/comparison.js';
import { defineRule } from '../rule.js';
import { shiftsOfKind } from './shifts.js';

export const narrowed = defineRule<Comparison>({
  id: 'change/narrowed',
  severity: 'notice',
  traits: { change: { label: 'Narrowed', rank: 80 } },
  summary: 'A contract or a served schema is proved to be tighter, or the guard is new.',
  explanation:
    'Head admits no call that the base refused. Rewording, reordering, moving and renaming a constraint are no change at all.',
  check: (comparison) => shiftsOfKind(comparison, 'narrowed', 'check that no caller relies on what is now refused'),
});
