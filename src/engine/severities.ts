import { configError } from '../model/cannot-check.js';
import type { Config } from '../model/config.js';
import type { Severity } from '../model/finding.js';
import type { PolicyRule } from '../model/policy.js';
import type { Program } from '../model/project.js';
import type { Traits } from '../model/traits.js';
import { code, didYouMean } from '../model/wording.js';
import { allRules } from '../rules/index.js';

export type Level = Severity | 'off';

/** What judges a revision's subjects. */
export interface Gate {
  readonly config: Config;
  readonly policyRules: readonly PolicyRule[];
}

const RANKS: readonly Level[] = ['off', 'notice', 'warning', 'error'];

export function isLower(level: Level, than: Level): boolean {
  return RANKS.indexOf(level) < RANKS.indexOf(than);
}

function names(pattern: string, id: string): boolean {
  return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}

/** The key of `rules` that sets a rule's level. An exact id wins over a pattern, and a longer pattern over a shorter. */
export function patternFor(id: string, { rules }: Config): string | undefined {
  return [...rules.keys()]
    .filter((candidate) => names(candidate, id))
    .toSorted((a, b) => Number(b === id) - Number(a === id) || b.length - a.length)[0];
}

/** A rule's level under a gate. */
export function levelOf(
  rule: { readonly id: string; readonly severity: Severity; readonly locked?: boolean; readonly traits?: Traits },
  { config, policyRules }: Gate,
): Level {
  const pattern = patternFor(rule.id, config);
  const level = (pattern === undefined ? undefined : config.rules.get(pattern)) ?? rule.severity;
  if (!isLower(level, rule.severity)) return level;

  // An outside rule that reads contracts means nothing unless they exist, are sound and match the server.
  const supportsOutsideRule =
    rule.severity === 'error' &&
    rule.traits?.backsPolicy &&
    policyRules.some(({ locked, readsContracts }) => locked && readsContracts);
  return rule.locked || rule.traits?.isAboutInput || supportsOutsideRule ? rule.severity : level;
}

/** A misspelt id would quietly do nothing. A policy that is not loaded is left alone: `--policy` may bring it elsewhere. */
export function checkRuleNames({ rules, locate }: Config, { policyRules, problems }: Program): void {
  const ids = [...allRules, ...policyRules].map(({ id }) => id);
  // A rule with an error is missing from the program, and an outside source may drop one at any time.
  const settled = problems.length > 0 ? [] : policyRules.filter(({ locked }) => !locked);
  const isOfSettledPolicy = (pattern: string): boolean =>
    !pattern.endsWith('*') && settled.some(({ id }) => pattern.startsWith(id.replace(/[^/]*$/, '')));
  for (const pattern of rules.keys()) {
    if (ids.some((id) => names(pattern, id))) continue;
    if (/^policy\/[^/]+\/|^policy\/.*\*$/.test(pattern) && !isOfSettledPolicy(pattern)) continue;
    throw configError(
      locate(['rules', pattern], 'key'),
      `unknown rule ${code(pattern)}`,
      didYouMean(pattern, ids) ?? '`toolcharter explain` lists the rules',
    );
  }
}
