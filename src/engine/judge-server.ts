import { dropWorkings } from '../model/collections.js';
import type { Violation } from '../model/finding.js';
import type { PolicyRule } from '../model/policy.js';
import type { Server } from '../model/project.js';
import { announce } from '../model/steps.js';
import { applyPolicyRule, type PolicyResult } from '../rules/policy/apply.js';
import type { Rule } from '../rules/rule.js';

/** What rules found in one server, by their ids. */
interface ServerJudgement {
  readonly server: Server;
  readonly violations: Map<string, readonly Violation[]>;
  readonly results: Map<string, PolicyResult>;
}

/** By server. Checks may share one for as long as the policy rules mean the same. */
export type JudgementCache = Map<string, ServerJudgement>;

/** Runs all rules on one server, so that what they work out about its tools can then be dropped. */
export function judgeServer(
  server: Server,
  rules: readonly Rule[],
  policyRules: readonly PolicyRule[],
  cache?: JudgementCache,
): ServerJudgement {
  announce('checking the tools', server.name);
  const judgement: ServerJudgement = knownOf(server, cache) ?? { server, violations: new Map(), results: new Map() };
  const { violations, results } = judgement;
  for (const { id, checkServer } of rules)
    if (checkServer && !violations.has(id)) violations.set(id, [...checkServer(server)]);
  const scope = { servers: [server], jsonContracts: [] };
  for (const rule of policyRules) if (!results.has(rule.id)) results.set(rule.id, applyPolicyRule(rule, scope));
  dropWorkings();
  cache?.set(server.name, judgement);
  return judgement;
}

/** What was found in a server that is the same as this one. */
export function knownOf(server: Server, cache: JudgementCache | undefined): ServerJudgement | undefined {
  const known = cache?.get(server.name);
  return known && isAlike(known.server, server, DOWN_TO_CONTRACTS) ? known : undefined;
}

/** A copy for another policy, which has in common with this one only the rules that pass `isShared`. */
export function underOtherPolicy(cache: JudgementCache, isShared: (id: string) => boolean): JudgementCache {
  return new Map(
    Array.from(cache, ([name, { server, violations, results }]) => [
      name,
      { server, violations, results: new Map([...results].filter(([id]) => isShared(id))) },
    ]),
  );
}

/** Each load makes a server, its list of tools and each tool anew, round contracts and definitions that it may reuse. */
const DOWN_TO_CONTRACTS = 4;

/** Equal in their outer layers of plain data, and the very same below those. */
function isAlike(a: unknown, b: unknown, layers: number): boolean {
  if (a === b) return true;
  if (layers === 0 || !isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && isAlike(a[key], b[key], layers - 1));
}

function isPlain(value: unknown): value is Readonly<Record<string, unknown>> {
  return Array.isArray(value) || value?.constructor === Object;
}
