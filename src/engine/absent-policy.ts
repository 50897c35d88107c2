// A repository's own runs often lack the policy that its workflow adds. They must leave that policy's debt alone.
import type { Subject } from '../model/finding.js';
import type { Project } from '../model/project.js';
import { builtinRule } from '../rules/index.js';
import { mayLackLabel, unlabelled } from '../rules/policy/unlabelled.js';
import { gateOf } from './judge.js';
import { levelOf } from './severities.js';

/** Whether a run with another policy could have the finding that a waiver or a baseline entry names. */
export function mayNeedAbsentPolicy(
  excuse: Subject & { readonly rule: string; readonly key?: string },
  project: Project,
): boolean {
  const rule = builtinRule(excuse.rule);
  if (!rule) {
    const [policy] = /^policy\/[^/]+\//.exec(excuse.rule) ?? [];
    return policy !== undefined && !project.program.policyRules.some(({ id }) => id.startsWith(policy));
  }
  if (rule === unlabelled)
    return project.tools.some((tool) => tool.name === excuse.tool && mayLackLabel(tool, excuse.key));
  // An outside policy switches these on again.
  return rule.severity === 'error' && rule.traits.backsPolicy === true && levelOf(rule, gateOf(project)) === 'off';
}
