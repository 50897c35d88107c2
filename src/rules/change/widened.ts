import type { Comparison } from '../../model/comparison.js';
import { defineRule } from '../rule.js';
import { shiftsOfKind } from './shifts.js';

export const widened = defineRule<Comparison>({
  id: 'change/widened',
  severity: 'warning',
  traits: { approval: 'required', change: { label: 'Widened', rank: 30 } },
  summary: 'A contract admits a call that it refused, drops approval or a scope, or changes a label.',
  explanation:
    'This is new power for a tool, whether its own contract changed or a library that it uses. Where a value shows the widening, the finding has one. With `approvers`, it is an error until one of them approves.',
  check: (comparison) => shiftsOfKind(comparison, 'widened', 'check that the tool needs this, or undo it'),
});
