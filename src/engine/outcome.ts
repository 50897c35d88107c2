import type { BaselineEntry, Facts } from '../model/baseline.js';
import { memoised } from '../model/collections.js';
import type { Waiver } from '../model/config.js';
import type { Finding, SuppressedFinding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import { type Aliases, coveredBy, matchWaivers, mayBeBaselined, waived } from './excuses.js';
import { factsOf } from './facts.js';
import type { Gate } from './severities.js';

/** Findings, parted into those that stand and those that something covers. */
export interface Outcome {
  readonly findings: readonly Finding[];
  readonly suppressed: readonly SuppressedFinding[];
}

export interface Excuses {
  /** The revision that holds the waivers and the baseline. */
  readonly owner: Project;
  readonly aliases: Aliases;
  isInForce(waiver: Waiver, finding: Finding): boolean;
  mayUseBaseline?(finding: Finding): boolean;
}

/** Looks up what the rules of a gate read of a revision. Uses lazy parts. */
export function factsReader(project: Project, { policyRules }: Gate): (finding: Finding) => Facts {
  return memoised((finding: Finding) => factsOf(finding, project, policyRules));
}

export async function findingsCoveredBy(
  entries: readonly BaselineEntry[],
  findings: readonly Finding[],
  facts: (finding: Finding) => Facts,
  { owner, aliases }: Pick<Excuses, 'owner' | 'aliases'>,
): Promise<Set<Finding>> {
  if (entries.length === 0) return new Set();
  const items = findings.map((finding) => ({
    finding,
    rule: finding.rule,
    key: finding.key,
    subjects: aliases(finding.subject),
    facts: () => facts(finding),
  }));
  return new Set([...(await coveredBy(entries, items, owner))].map(({ finding }) => finding));
}

/** Applies waivers, then the baseline. Also gives what each waiver names, in force or not. */
export async function excuse(
  findings: readonly Finding[],
  facts: (finding: Finding) => Facts,
  excuses: Excuses,
): Promise<Outcome & { readonly named: ReadonlyMap<Waiver, readonly Finding[]> }> {
  const { owner, aliases } = excuses;
  const named = matchWaivers(owner.config.waivers, findings, owner, aliases);
  const suppressed = new Map<Finding, SuppressedFinding>();
  for (const [waiver, matches] of named) {
    for (const finding of matches) {
      if (excuses.isInForce(waiver, finding)) suppressed.set(finding, waived(finding, waiver));
    }
  }
  const rest = findings.filter(
    (finding) => !suppressed.has(finding) && mayBeBaselined(finding) && excuses.mayUseBaseline?.(finding) !== false,
  );
  for (const finding of await findingsCoveredBy(owner.baseline.entries, rest, facts, excuses))
    suppressed.set(finding, { ...finding, suppressedBy: 'baseline' });
  return {
    findings: findings.filter((finding) => !suppressed.has(finding)),
    suppressed: [...suppressed.values()],
    named,
  };
}
