import type { Objection } from '../constraints/values.js';
import type { JsonObject } from '../model/json.js';

export const CONTRACT_VIOLATION = 'CONTRACT_VIOLATION';

/** One reason to refuse a call. It never holds the value, which may be a secret. */
export interface Violation {
  /** As `files[0].path`; empty for the call as a whole. */
  readonly parameter: string;
  /** As the contract writes it, or one of the words that docs/runtime.md lists, such as `type`. */
  readonly constraint: string;
  readonly message: string;
}

const MOST_VIOLATIONS = 50;

export function violationsOf(objections: readonly Objection[]): Violation[] {
  return objections.slice(0, MOST_VIOLATIONS).map(({ param, constraint, outcome }) => ({
    parameter: param,
    constraint,
    message:
      outcome.kind === 'fails'
        ? outcome.reason
        : `it depends on ${[...new Set(outcome.on.map(({ what }) => what))].join(' and ')}, which the host did not supply`,
  }));
}

export function callViolation(constraint: string, message: string): Violation {
  return { parameter: '', constraint, message };
}

export const NO_CONTRACT: Violation = callViolation('contract', 'the tool has no contract');

/** The result of a refused call. It has no `structuredContent`, which clients would hold to the tool's own schema. */
export function refusal(violations: readonly Violation[]): JsonObject {
  const report = { code: CONTRACT_VIOLATION, violations: violations.map((violation) => ({ ...violation })) };
  return {
    content: [{ type: 'text', text: JSON.stringify(report) }],
    isError: true,
    _meta: { 'toolcharter/violation': report },
  };
}
