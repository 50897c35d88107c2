import type { Severity, Violation } from '../model/finding.js';
import type { Project } from '../model/project.js';

export interface RuleInfo {
  readonly id: string;
  readonly severity: Severity;
  /** One sentence. */
  readonly summary: string;
  /** Markdown: why it matters and what to do. `explain` and docs/rules.md print it. */
  readonly explanation: string;
}

/** Pure and synchronous. It may use lazy parts, so it may be started more than once. */
export interface Rule<Input = Project> extends RuleInfo {
  check(input: Input): Iterable<Violation>;
}

export function defineRule<Input = Project>(rule: Rule<Input>): Rule<Input> {
  return rule;
}

/** A rule whose violations are met while files are read. */
export function defineReadingRule(info: RuleInfo): Rule {
  return { ...info, check: ({ problems }) => problems.filter(({ rule }) => rule === info.id) };
}
