// What a base adds to head's own verdict: the changes, and the say of the base's gate in them.
import { groupBy } from '../../model/collections.js';
import { atBase } from '../../model/comparison.js';
import { type Config, isSameTarget, type Waiver } from '../../model/config.js';
import type { Finding } from '../../model/finding.js';
import type { Project } from '../../model/project.js';
import type { Report } from '../../model/report.js';
import { comparisonRules } from '../../rules/change/index.js';
import { allRules } from '../../rules/index.js';
import { globMatcher } from '../../workspace/globs.js';
import { judgeProject, runRule } from '../judge.js';
import { loadProject } from '../load.js';
import { withSourceOnlyTools } from '../source-tools.js';
import { Approvals, type WorkflowOptions } from './approvals.js';
import { changesOf } from './changes.js';
import type { BaseOptions } from './load-base.js';
import { excuse, type Excuses, type Outcome } from '../outcome.js';
import type { PullRequest } from './pull-request.js';
import { type Gate, isLower, levelOf } from '../severities.js';
import { functionsOfBaseGate } from './vouchers.js';
import { pathsOf, weakeningsOf } from './weakenings.js';

export interface GateOptions extends BaseOptions, WorkflowOptions {
  readonly today: string;
}

export interface GateOutcome extends Outcome, Pick<Report, 'approval'> {
  /** Every `change/` finding, before any waiver. */
  readonly changes: readonly Finding[];
  /** It was for the pull request to settle, and is only shown. */
  readonly isSettled?: (finding: Finding) => boolean;
}

/** `raised` is all that head's gate raises, and `own` what is left of that after head's waivers and baseline. */
export async function applyGate(
  pull: PullRequest,
  raised: readonly Finding[],
  own: Outcome,
  options: GateOptions,
): Promise<GateOutcome> {
  const { today } = options;
  const approvals = new Approvals(pull, options);
  if (options.headGateOnly)
    return { ...underHeadsGate(pull, own, today), isSettled: (finding) => approvals.mayHaveCleared(finding) };

  const hidden = await hiddenFindings(pull, raised, options);
  const { outcome, objections } = withObjections(
    own,
    [...(await objectionsOf(pull, raised, options)), ...hidden.changed],
    pull,
  );
  const weakenings = weakeningsOf(pull, { today, hidden: hidden.all, approvals });
  const changes = changesOf(pull, weakenings, approvals).filter(addsTo(own));
  const judged = excuse(changes, pull.head.project, { ...baseExcuses(pull, today), mayUseBaseline: () => false });
  const strict = {
    findings: [...outcome.findings, ...judged.findings],
    suppressed: [...outcome.suppressed, ...judged.suppressed],
  };
  const isReserved =
    changes.some((change) => change.isReserved && judged.findings.includes(change)) ||
    objections.some(({ rule }) => approvals.reserves(rule));
  return { ...(await approvals.settle({ strict, own, changes, objections, isReserved })), changes };
}

/** While an error in a contract fails the check, the tools that it breaks need no finding each. */
function addsTo({ findings }: Outcome): (change: Finding) => boolean {
  const isBlocked = findings.some(
    (finding) => finding.traits.hidesSubjects && finding.severity === 'error' && finding.status === 'new',
  );
  return ({ isConsequence }) => !(isBlocked && isConsequence);
}

function asNew(findings: readonly Finding[]): Finding[] {
  return findings.map((finding) => ({ ...finding, status: 'new' }));
}

function underHeadsGate(pull: PullRequest, own: Outcome, today: string): GateOutcome {
  const { head, headGate, comparison } = pull;
  const changes = asNew(comparisonRules.flatMap((rule) => runRule(rule, comparison, headGate))).filter(addsTo(own));
  const { findings, suppressed } = excuse(changes, head.project, {
    owner: head.project,
    aliases: (subject) => [subject, pull.formerSubject(subject)],
    isInForce: ({ expires }) => expires >= today,
    mayUseBaseline: () => false,
  });
  return { findings: [...own.findings, ...findings], suppressed: [...own.suppressed, ...suppressed], changes };
}

function baseExcuses(pull: PullRequest, today: string): Excuses {
  const { project } = pull.base;
  // Where the base cannot be read, nothing can show that a finding is old, so the record of it has to do.
  const isUnknown = ({ subject }: Finding): boolean =>
    subject.tool === undefined ? project.problems.length > 0 : pull.pairOf(subject)?.isBaseUnknown === true;
  const isRenewed = (old: Waiver): boolean => pull.headGate.config.waivers.some((now) => isSameTarget(old, now));
  return {
    owner: project,
    aliases: (subject) => [pull.recordedSubject(subject)],
    isInForce: (waiver, finding) => waiver.expires >= today || (isUnknown(finding) && isRenewed(waiver)),
    // An entry that outlived its finding must not cover its return.
    mayUseBaseline: (finding) => finding.status === 'existing' || isUnknown(finding),
  };
}

function isSameGate({ baseGate, headGate, successors }: PullRequest): boolean {
  const isKept = (old: Gate['policyRules'][number]): boolean => {
    const now = successors.get(old.id);
    return now?.id === old.id && levelOf(now, headGate) === levelOf(old, baseGate);
  };
  return (
    baseGate.policyRules.length === headGate.policyRules.length &&
    baseGate.policyRules.every(isKept) &&
    allRules.every((rule) => levelOf(rule, baseGate) === levelOf(rule, headGate))
  );
}

/** What the base's gate holds against the subjects that head adds or changes. */
async function objectionsOf(
  pull: PullRequest,
  raised: readonly Finding[],
  options: GateOptions,
): Promise<readonly Finding[]> {
  const { baseGate, head } = pull;
  const functions = functionsOfBaseGate(pull);
  const project = functions ? await headWith({ functions }, pull, options) : head.project;
  const findings =
    isSameGate(pull) && !functions
      ? raised
      : pull.withStatus(withBaseRules(judgeProject(project, baseGate).findings, baseGate), baseGate);
  const aboutChanges = findings.filter((finding) => pull.isAboutChange(finding));
  return excuse(aboutChanges, project, baseExcuses(pull, options.today)).findings;
}

/** Head, read again with some of the base's settings. */
async function headWith(
  settings: Partial<Config>,
  { base, head }: PullRequest,
  options: GateOptions,
): Promise<Project> {
  const loaded = await loadProject(head.workspace, { ...options, config: { ...head.project.config, ...settings } });
  return withSourceOnlyTools(loaded, base.project);
}

export function withBaseRules(findings: readonly Finding[], { policyRules }: Gate): Finding[] {
  const places = new Set(policyRules.map(({ at }) => at));
  return findings.map((finding) => ({
    ...finding,
    related: finding.related?.map((other) =>
      places.has(other.at) ? { at: atBase(other.at), label: `${other.label}, at the base` } : other,
    ),
  }));
}

/** What the base's gate raises about the files that head newly ignores, and the part of it in files that head changes. */
async function hiddenFindings(
  pull: PullRequest,
  raised: readonly Finding[],
  options: GateOptions,
): Promise<{ readonly all: readonly Finding[]; readonly changed: readonly Finding[] }> {
  const { base, head, baseGate } = pull;
  const { ignore } = baseGate.config;
  const wasIgnored = globMatcher(ignore);
  const paths = new Set(head.project.passedOver.byIgnore.filter((path) => !wasIgnored(path)));
  if (paths.size === 0) return { all: [], changed: [] };

  const project = await headWith({ ignore }, pull, options);
  const shown = new Set(raised.map(({ fingerprint }) => fingerprint));
  const hidden = withBaseRules(judgeProject(project, baseGate).findings, baseGate).filter(
    (finding) =>
      paths.has(finding.at.file.path) ||
      (!shown.has(finding.fingerprint) && pathsOf(finding).some((path) => paths.has(path))),
  );
  const { findings } = excuse(asNew(hidden), project, {
    ...baseExcuses(pull, options.today),
    mayUseBaseline: undefined,
  });
  const changed = findings.filter((finding) => pathsOf(finding).some((path) => !head.hasSameFile(path, base)));
  return { all: findings, changed };
}

/** An objection takes the place of head's own finding where head's gate lowers or excuses that. */
function withObjections(
  own: Outcome,
  objections: readonly Finding[],
  pull: PullRequest,
): { readonly outcome: Outcome; readonly objections: readonly Finding[] } {
  const identityOf = ({ subject: { server, tool, param, file }, key }: Finding, rule: string): string =>
    JSON.stringify([rule, server, tool, param, file, key]);
  const standing = groupBy(own.findings, (finding) => identityOf(finding, finding.rule));
  const overruling = groupBy(objections, (objection) => identityOf(objection, pull.successorOf(objection.rule)));
  for (const [identity, same] of overruling) {
    const asStrict = standing.get(identity)?.filter(({ severity }) => !isLower(severity, same[0]!.severity)) ?? [];
    if (asStrict.length >= same.length) overruling.delete(identity);
  }
  const isKept = (finding: Finding): boolean => !overruling.has(identityOf(finding, finding.rule));
  const note =
    "the base's gate judges what a pull request adds or changes, so merge a waiver or a change of policy first";
  const added = [...overruling.values()].flat().map((finding) => ({ ...finding, help: `${finding.help}; ${note}` }));
  return {
    outcome: { findings: [...own.findings.filter(isKept), ...added], suppressed: own.suppressed.filter(isKept) },
    objections: added,
  };
}
