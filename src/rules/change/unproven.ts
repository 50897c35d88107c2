import type { Comparison } from '../../model/comparison.js';
import { defineRule } from '../rule.js';
import { shiftsOfKind } from './shifts.js';

export const unproven = defineRule<Comparison>({
  id: 'change/unproven',
  severity: 'warning',
  traits: { approval: 'required', change: { label: 'Unproven', rank: 40, asks: 'May % allow more than before?' } },
  summary: 'A constraint, a served schema or a handler changed, and the direction cannot be proved.',
  explanation:
    'It may be a widening, so it is treated as one: with `approvers`, it is an error until one of them approves. A constraint that is added beside the old ones is always a proved tightening.',
  check: (comparison) =>
    shiftsOfKind(comparison, 'unproven', 'review it as a widening, or keep the old constraint beside the new one'),
});
