import type { Finding, Severity } from '../model/finding.js';
import type { PolicyRule } from '../model/policy.js';
import type { Project } from '../model/project.js';
import type { Report } from '../model/report.js';
import { projectRules } from '../rules/index.js';
import { applyPolicyRule, joinedResults, type PolicyResult } from '../rules/policy/apply.js';
import { policyTraits } from '../rules/policy/evidence.js';
import type { PolicyScope } from '../rules/policy/subjects.js';
import { unlabelled } from '../rules/policy/unlabelled.js';
import type { Rule } from '../rules/rule.js';
import { findingsOf } from './findings.js';
import { judgeServer, type JudgementCache } from './judge-server.js';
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
  cache?: JudgementCache,
): Judgement {
  const rules = projectRules.filter((rule) => isWanted(rule.id) && levelOf(rule, gate) !== 'off');
  const policyRules = gate.policyRules.filter(
    (rule) =>
      rule.subjects !== 'waivers' && (isWanted(rule.id) || isWanted(unlabelled.id)) && levelOf(rule, gate) !== 'off',
  );
  const ofServers = project.servers.map((server) => judgeServer(server, rules, policyRules, cache));
  const findings = rules.flatMap((rule) =>
    findingsOf(
      rule,
      levelOf(rule, gate) as Severity,
      rule.checkServer ? ofServers.flatMap(({ violations }) => violations.get(rule.id)!) : rule.check(project),
    ),
  );
  const rest = { servers: [], jsonContracts: project.jsonContracts };
  const results = policyRules.map((rule) =>
    joinedResults(rule, [...ofServers.map((server) => server.results.get(rule.id)!), applyPolicyRule(rule, rest)]),
  );
  const ofPolicy = judgementOf(results, gate);
  return { ...ofPolicy, findings: [...findings, ...ofPolicy.findings] };
}

export function applyPolicy(rules: readonly PolicyRule[], scope: PolicyScope, gate: Gate): Judgement {
  const results = rules.flatMap((rule) => (levelOf(rule, gate) === 'off' ? [] : [applyPolicyRule(rule, scope)]));
  return judgementOf(results, gate);
}

function judgementOf(results: readonly PolicyResult[], gate: Gate): Judgement {
  const findings = results.flatMap(({ rule, violations }) =>
    findingsOf({ id: rule.id, traits: policyTraits(rule) }, levelOf(rule, gate) as Severity, violations),
  );
  return {
    findings: [...findings, ...runRule(unlabelled, results, gate)],
    policies: results.map(({ rule, matched }) => ({ rule: rule.id, matched })),
  };
}
