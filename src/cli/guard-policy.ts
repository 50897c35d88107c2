import { matchWaivers } from '../engine/excuses.js';
import { judgeProject } from '../engine/judge.js';
import { todayInUtc } from '../model/config.js';
import type { Finding } from '../model/finding.js';
import { mapTools, type Project } from '../model/project.js';
import { unlabelled } from '../rules/policy/unlabelled.js';

/** The errors of one server under the given policy sources. A waiver in force excuses one; the baseline does not. */
export function policyErrors(loaded: Project, server: string, sources: readonly string[]): Finding[] {
  const policyRules = loaded.program.policyRules.filter(
    ({ source }) => source !== undefined && sources.includes(source),
  );
  if (policyRules.length === 0) return [];
  // A policy may ask whether the server is guarded, and here it is.
  const project = mapTools(loaded, (tool) => (tool.server === server ? { ...tool, isBehindGuard: true } : tool));
  const { config } = project;
  const isWanted = (id: string): boolean => id === unlabelled.id || policyRules.some((rule) => rule.id === id);
  const errors = judgeProject(project, { config, policyRules }, isWanted).findings.filter(
    ({ severity, subject }) => severity === 'error' && (subject.server ?? server) === server,
  );
  const inForce = config.waivers.filter(({ expires }) => expires >= todayInUtc());
  const waived = new Set([...matchWaivers(inForce, errors, project, (subject) => [subject]).values()].flat());
  return errors.filter((finding) => !waived.has(finding));
}
