import type { BaselineEntry } from '../model/baseline.js';
import type { Finding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import { EMPTY_BASELINE } from '../workspace/baseline-file.js';
import { checkProject } from './check.js';
import { entryOf } from './evidence.js';

export interface NewBaseline {
  readonly entries: readonly BaselineEntry[];
  /** The errors that no baseline can cover. */
  readonly leftOut: readonly Finding[];
}

/** Today's findings, apart from those that a waiver covers. */
export async function recordBaseline(project: Project): Promise<NewBaseline> {
  const { findings } = await checkProject({ ...project, baseline: EMPTY_BASELINE });
  const isRecorded = (finding: Finding): boolean => finding.traits.canBeBaselined(finding);
  const entries = findings.filter(isRecorded).map((finding) => entryOf(finding, project));
  return { entries, leftOut: findings.filter((finding) => finding.severity === 'error' && !isRecorded(finding)) };
}
