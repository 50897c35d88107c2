// Where head's gate asks less than the base's.
import { groupBy } from '../../model/collections.js';
import { atBase, whereItWas } from '../../model/comparison.js';
import { loginOf, type Waiver } from '../../model/config.js';
import type { Finding } from '../../model/finding.js';
import type { PolicyRule } from '../../model/policy.js';
import { type Span, startOfPath } from '../../model/source.js';
import type { Weakening } from '../../rules/change/gate-weakened.js';
import { allRules } from '../../rules/index.js';
import { cleanPath, globMatcher } from '../../workspace/globs.js';
import { coveredBy } from '../excuses.js';
import type { Approvals } from './approvals.js';
import type { PullRequest } from './pull-request.js';
import { isLower, levelOf, patternFor } from '../severities.js';
import { newVouchers } from './vouchers.js';

export interface WeakeningOptions {
  readonly today: string;
  /** What the base's gate raises about files that head newly ignores. */
  readonly hidden: readonly Finding[];
  readonly approvals: Approvals;
}

export function weakeningsOf(pull: PullRequest, options: WeakeningOptions): Weakening[] {
  return [
    ...pull.fallbacks.map((fallback): Weakening => ({
      kind: 'fallback',
      ...fallback,
      at: whereItWas(startOfPath(fallback.path), pull.comparison),
    })),
    ...changedRules(pull),
    ...loweredRules(pull),
    ...changedApprovers(pull),
    ...newWaivers(pull, options),
    ...newEntries(pull, options.approvals),
    ...newIgnores(pull, options),
    ...newVouchers(pull),
  ];
}

function isOn(rule: Parameters<typeof levelOf>[0], { baseGate }: PullRequest): boolean {
  return levelOf(rule, baseGate) !== 'off';
}

/** A rule from outside the checkout came through `policies`. */
function placeOf({ at }: PolicyRule, { headGate }: PullRequest): Span | undefined {
  return at.file.outside ? headGate.config.locate(['policies'], 'key') : undefined;
}

function* changedRules(pull: PullRequest): Generator<Weakening> {
  for (const rule of pull.baseGate.policyRules) {
    if (pull.successors.has(rule.id) || !isOn(rule, pull)) continue;
    const now = pull.headGate.policyRules.find(({ id }) => id === rule.id);
    yield now
      ? { kind: 'differs', rule: rule.id, at: placeOf(now, pull) ?? now.at, was: atBase(rule.at) }
      : { kind: 'removed', rule: rule.id, at: placeOf(rule, pull) ?? whereItWas(rule.at, pull.comparison) };
  }
}

function loweredRules(pull: PullRequest): Weakening[] {
  const { baseGate, headGate } = pull;
  const lowered = [
    ...allRules.map((rule) => ({ old: rule, now: rule, at: undefined })),
    ...baseGate.policyRules.flatMap((old) => {
      const now = pull.successors.get(old.id);
      return now ? [{ old, now, at: placeOf(now, pull) ?? now.at }] : [];
    }),
  ].flatMap(({ old, now, at }) => {
    const [level, pattern] = [levelOf(now, headGate), patternFor(now.id, headGate.config)];
    if (!isLower(level, levelOf(old, baseGate))) return [];
    const entry = headGate.config.locate(['rules', pattern ?? ''], 'key');
    return [{ id: old.id, level, at: pattern === undefined ? (at ?? entry) : entry }];
  });
  return [...groupBy(lowered, ({ level, at }) => `${level} ${at.file.path} ${at.start}`).values()].map((same) => ({
    kind: 'lowered',
    rules: same.map(({ id }) => id),
    level: same[0]!.level,
    at: same[0]!.at,
  }));
}

function* changedApprovers({ baseGate, headGate: { config } }: PullRequest): Generator<Weakening> {
  const [old, now] = [baseGate.config.approvers.map(loginOf), config.approvers.map(loginOf)];
  for (const login of new Set([...old, ...now])) {
    const index = now.indexOf(login);
    if (index >= 0 && old.includes(login)) continue;
    const at = index < 0 ? config.locate(['approvers'], 'key') : config.locate(['approvers', index]);
    yield { kind: 'approver', login, isAdded: index >= 0, at };
  }
}

/** The base's id for a rule of head, if the base's gate has that rule and it is on. */
function formerRule(id: string, pull: PullRequest, approvals: Approvals): string | undefined {
  const rule =
    allRules.find((builtin) => builtin.id === id) ??
    pull.baseGate.policyRules.find((old) => old.id === id) ??
    pull.baseGate.policyRules.find((old) => pull.successorOf(old.id) === id);
  return rule && (isOn(rule, pull) || approvals.reserves(rule.id)) ? rule.id : undefined;
}

/** One that covers nothing yet counts too: it would let a later change through unseen. */
function* newWaivers(pull: PullRequest, { today, approvals }: WeakeningOptions): Generator<Weakening> {
  const { waivers, locate } = pull.headGate.config;
  for (const [index, waiver] of waivers.entries()) {
    const rule = formerRule(waiver.rule, pull, approvals);
    if (rule === undefined || waiver.expires < today) continue;
    const file = waiver.file === undefined ? undefined : cleanPath(waiver.file);
    const former = pull.formerSubject({ ...waiver, file });
    // One without `server` covers a single server's tool, so it cannot be parted into one for each server.
    const homes = pull.base.project.tools.filter(({ name }) => name === waiver.tool).map(({ server }) => server);
    const isOnlyHome = waiver.tool === undefined || (homes.length === 1 && homes[0] === former.server);
    const includesIt = (old: Waiver): boolean =>
      old.rule === rule &&
      old.expires >= waiver.expires &&
      old.tool === waiver.tool &&
      old.prompt === waiver.prompt &&
      old.resource === waiver.resource &&
      (old.param === undefined || old.param === waiver.param) &&
      (old.file === undefined ? file === undefined : [file, former.file].includes(cleanPath(old.file))) &&
      (old.server === waiver.server || (old.server === undefined ? isOnlyHome : old.server === former.server));
    if (!pull.baseGate.config.waivers.some(includesIt))
      yield { kind: 'waived', waiver, at: locate(['waivers', index]) };
  }
}

function newEntries(pull: PullRequest, approvals: Approvals): Weakening[] {
  const { entries, locate } = pull.head.project.baseline;
  const { project } = pull.base;
  if (locate([]).file.text === project.baseline.locate([]).file.text) return [];
  const items = [...groupBy(entries.entries(), ([, { rule }]) => rule)].flatMap(([id, same]) => {
    const rule = formerRule(id, pull, approvals);
    if (rule === undefined) return [];
    return same.map(([index, entry]) => {
      const subjects = [entry, pull.recordedSubject(entry)];
      return { index, entry, rule, key: entry.key, subjects, digests: () => entry };
    });
  });
  const known = coveredBy(project.baseline.entries, items, project);
  const fresh = items.filter((item) => !known.has(item));
  return [...groupBy(fresh, ({ rule }) => rule)].map(([rule, same]) => ({
    kind: 'baselined',
    rule,
    subjects: same.map(({ entry }) => entry.tool ?? entry.file ?? entry.server ?? ''),
    at: locate(['findings', same[0]!.index, 'rule']),
  }));
}

/** The checkout's files that a finding points at. */
export function pathsOf({ at, related = [] }: Finding): string[] {
  return [at, ...related.map((other) => other.at)].flatMap(({ file }) => (file.outside ? [] : [file.path]));
}

/** With approvers, a pattern that hides nothing yet counts too: it would let a later server past them. */
function* newIgnores({ baseGate, headGate }: PullRequest, options: WeakeningOptions): Generator<Weakening> {
  const known = new Set(baseGate.config.ignore.map(cleanPath));
  for (const [index, pattern] of headGate.config.ignore.entries()) {
    if (known.has(cleanPath(pattern))) continue;
    const matches = globMatcher([pattern]);
    const findings = options.hidden.filter((finding) => pathsOf(finding).some(matches)).length;
    if (findings > 0 || options.approvals.hasApprovers)
      yield { kind: 'ignored', pattern, findings, at: headGate.config.locate(['ignore', index]) };
  }
}
