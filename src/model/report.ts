import type { Finding, Severity, SuppressedFinding } from './finding.js';
import type { FileChange } from './fix.js';
import type { PolicySourceInfo } from './project.js';

export type FailOn = 'error' | 'warning' | 'never';

/** The outcome of a check. Reporters print it and decide nothing. */
export interface Report {
  readonly verdict: 'pass' | 'fail';
  readonly counts: {
    readonly servers: number;
    readonly tools: number;
    readonly contracts: number;
    readonly jsonContracts: number;
  };
  readonly passedOver: { readonly byFolder: number; readonly byIgnore: number };
  readonly policySources: readonly PolicySourceInfo[];
  readonly policies: readonly { readonly rule: string; readonly matched: number }[];
  /** Sorted by file and position. */
  readonly findings: readonly Finding[];
  readonly suppressed: readonly SuppressedFinding[];
  /** What `toolcharter fix` would do to the contracts, and how many errors they would then have, where that was asked for. */
  readonly patch?: { readonly changes: readonly FileChange[]; readonly errorsLeft: number };
  /** The commit that head was compared with. */
  readonly base?: string;
  /** Findings that the base has too did not count. */
  readonly onlyNew?: boolean;
  /** Set when the change needs an approver; `by` has approved it. */
  readonly approval?: { readonly approvers: readonly string[]; readonly by?: string };
}

export function countOf(findings: readonly Finding[], severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length;
}
