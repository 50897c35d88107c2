import type { Finding } from '../model/finding.js';
import type { PolicyRule } from '../model/policy.js';
import type { Project } from '../model/project.js';
import type { Report } from '../model/report.js';
import { projectRules } from '../rules/index.js';
import { applyPolicyRule, type PolicyResult } from '../rules/policy/apply.js';
import { policyTraits } from '../rules/policy/evidence.js';
import type { PolicyScope } from '../rules/policy/subjects.js';
import { unlabelled } from '../rules/policy/unlabelled.js';
import type { Rule } from '../rules/rule.js';
import { findingsOf } from './findings.js';
import { type Gate, levelOf } from './severities.js';

export interface Judgement {
  readonly findings: readonly Finding[];
  readonly policies: Report['policies'];
}

export function gateOf({ config, program }: Project): Gate {
  return { config, policyRules: program.policyRules };
}

/** Runs a rule at the level that the gate gives it. */
export function runRule<Input>(rule: Rule<Input>, input: Input, gate: Gate): Finding[] {
  const level = levelOf(rule, gate);
  return level === 'off' ? [] : findingsOf(rule, level, rule.check(input));
}

/** Judges a revision by a gate, which need not be its own. `isWanted` picks rules by their ids. */
export function judgeProject(
  project: Project,
  gate: Gate = gateOf(project),
  isWanted: (id: string) => boolean = () => true,
): Judgement {
  const findings: Finding[][] = [];
  for (const rule of projectRules) if (isWanted(rule.id)) findings.push(runRule(rule, project, gate));

  const rules = gate.policyRules.filter(
    ({ id, subjects }) => subjects !== 'waivers' && (isWanted(id) || isWanted(unlabelled.id)),
  );
  const { findings: ofPolicy, policies } = applyPolicy(rules, project, gate);
  return { findings: [...findings.flat(), ...ofPolicy], policies };
}

export function applyPolicy(rules: readonly PolicyRule[], scope: PolicyScope, gate: Gate): Judgement {
  const findings: Finding[][] = [];
  const results: PolicyResult[] = [];
  for (const rule of rules) {
    const level = levelOf(rule, gate);
    if (level === 'off') continue;
    const result = applyPolicyRule(rule, scope);
    results.push(result);
    findings.push(findingsOf({ id: rule.id, traits: policyTraits(rule) }, level, result.violations));
  }
  findings.push(runRule(unlabelled, results, gate));
  return { findings: findings.flat(), policies: results.map(({ rule, matched }) => ({ rule: rule.id, matched })) };
}
