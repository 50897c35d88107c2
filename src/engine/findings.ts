import { createHash } from 'node:crypto';
import { compareText } from '../model/collections.js';
import type { Finding, Problem, Severity, Violation } from '../model/finding.js';
import { builtinRule } from '../rules/index.js';
import type { Rule } from '../rules/rule.js';
import { isLower } from './severities.js';

/** Gives each violation its rule, level and fingerprint. Equal ones are numbered, so that no two share a fingerprint. */
export function findingsOf(
  { id: rule, traits }: Pick<Rule, 'id' | 'traits'>,
  level: Severity,
  violations: Iterable<Violation>,
): Finding[] {
  const counts = new Map<string, number>();
  return Array.from(violations, (violation) => {
    const { server, tool, param, file } = violation.subject;
    const identity = JSON.stringify([rule, server, tool, param, file, violation.key]);
    const count = counts.get(identity) ?? 0;
    counts.set(identity, count + 1);
    const fingerprint = createHash('sha256').update(`${identity}${count}`).digest('hex').slice(0, 32);
    const severity = violation.severity && isLower(violation.severity, level) ? violation.severity : level;
    return { ...violation, rule, severity, traits, fingerprint };
  });
}

/** For a caller that reads files without running the rules. */
export function errorsOf(problems: readonly Problem[]): Finding[] {
  return problems.flatMap((problem) => findingsOf(builtinRule(problem.rule)!, 'error', [problem]));
}

export function inReadingOrder<F extends Finding>(findings: readonly F[]): F[] {
  return findings.toSorted(
    (a, b) => compareText(a.at.file.path, b.at.file.path) || a.at.start - b.at.start || compareText(a.rule, b.rule),
  );
}
