import type { BaselineEntry } from '../model/baseline.js';
import type { Finding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import { EMPTY_BASELINE } from '../workspace/baseline-file.js';
import { mayNeedAbsentPolicy } from './absent-policy.js';
import { checkProject } from './check.js';
import { entryOf } from './evidence.js';

export interface NewBaseline {
  readonly entries: readonly BaselineEntry[];
  /** Those of them that stay only because this run cannot judge them. */
  readonly kept: readonly BaselineEntry[];
  /** The findings that the other entries cover. */
  readonly covered: readonly Finding[];
  /** The errors that no baseline can cover. */
  readonly leftOut: readonly Finding[];
}

/** Today's findings, apart from those that a waiver covers. */
export async function recordBaseline(project: Project): Promise<NewBaseline> {
  const { findings } = await checkProject({ ...project, baseline: EMPTY_BASELINE });
  const isRecorded = (finding: Finding): boolean => finding.traits.canBeBaselined(finding);
  const old = project.baseline.entries.filter((entry) => mayNeedAbsentPolicy(entry, project));
  const unjudged = new Map(old.map((entry) => [identityOf(entry), entry]));
  const covered = findings.filter(isRecorded);
  const fresh = covered.map((finding) => {
    const entry = entryOf(finding, project);
    // One finding, as of a missing label, can speak for this run's policies and for absent ones.
    const former = unjudged.get(identityOf(entry));
    unjudged.delete(identityOf(entry));
    return former ? { ...entry, digests: [...new Set([...entry.digests, ...former.digests])].toSorted() } : entry;
  });
  const kept = old.filter((entry) => unjudged.has(identityOf(entry)));
  const leftOut = findings.filter((finding) => finding.severity === 'error' && !isRecorded(finding));
  return { entries: [...fresh, ...kept], kept, covered, leftOut };
}

function identityOf({ rule, server, tool, param, file, key }: BaselineEntry): string {
  return JSON.stringify([rule, server, tool, param, file, key]);
}
