import type { BaselineEntry, Digests } from '../model/baseline.js';
import type { Waiver } from '../model/config.js';
import type { Finding, SuppressedFinding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import { type Aliases, coveredBy, matchWaivers, waived } from './excuses.js';
import { digested, digestsOf } from './evidence.js';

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

/** `project` is the revision that the findings are about. */
export function findingsCoveredBy(
  entries: readonly BaselineEntry[],
  findings: readonly Finding[],
  project: Project,
  { owner, aliases }: Pick<Excuses, 'owner' | 'aliases'>,
): Set<Finding> {
  if (entries.length === 0) return new Set();
  const items = findings.flatMap((finding) => {
    const { rule, key, subject, standsFor = [] } = finding;
    let own: Digests | undefined;
    const digests = (): Digests => (own ??= digestsOf(finding, project));
    const standIns = standsFor.map((other) => ({
      finding,
      rule,
      key: other.key,
      subjects: aliases(other.subject),
      isStandIn: true,
      digests: other.evidence ? () => digested({ clues: other.evidence! }) : digests,
    }));
    return [{ finding, rule, key, subjects: aliases(subject), digests }, ...standIns];
  });
  return new Set([...coveredBy(entries, items, owner)].map(({ finding }) => finding));
}

/** Applies waivers, then the baseline. Also gives what each waiver names, in force or not. */
export function excuse(
  findings: readonly Finding[],
  project: Project,
  excuses: Excuses,
): Outcome & { readonly named: ReadonlyMap<Waiver, readonly Finding[]> } {
  const { owner, aliases } = excuses;
  const named = matchWaivers(owner.config.waivers, findings, owner, aliases);
  const suppressed = new Map<Finding, SuppressedFinding>();
  for (const [waiver, matches] of named) {
    for (const finding of matches) {
      if (excuses.isInForce(waiver, finding)) suppressed.set(finding, waived(finding, waiver));
    }
  }
  const rest = findings.filter(
    (finding) =>
      !suppressed.has(finding) && finding.traits.canBeBaselined(finding) && excuses.mayUseBaseline?.(finding) !== false,
  );
  for (const finding of findingsCoveredBy(owner.baseline.entries, rest, project, excuses))
    suppressed.set(finding, { ...finding, suppressedBy: 'baseline' });
  return {
    findings: findings.filter((finding) => !suppressed.has(finding)),
    suppressed: [...suppressed.values()],
    named,
  };
}
