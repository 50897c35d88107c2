import type { Comparison } from '../../model/comparison.js';
import { defineRule } from '../rule.js';
import { shiftsOfKind } from './shifts.js';

export const widened = defineRule<Comparison>({
  id: 'change/widened',
  severity: 'warning',
  traits: { approval: 'required', change: { label: 'Widened', rank: 30, asks: 'May % allow more than before?' } },
  summary: 'A tool admits a call that it refused, reaches something new, loses a safeguard or changes a label.',
  explanation:
    'This is new power for a tool: its contract or its served schema is looser, its handler newly reaches a process, a host or a sink, or it loses approval, a scope, the guard or a safeguard on its result. For a tool with no effect, a handler that starts to write counts too. A looser schema does not count where the guard still refuses the new values. Where a value shows the widening, the finding has one. With `approvers`, it is an error until one of them approves.',
  check: (comparison) => shiftsOfKind(comparison, 'widened', 'check that the tool needs this, or undo it'),
});
