import { withProofBudget } from '../prover/index.js';
import { BASELINE_FILE } from '../model/baseline.js';
import { CannotCheck, configError } from '../model/cannot-check.js';
import { todayInUtc, type Waiver } from '../model/config.js';
import type { Finding } from '../model/finding.js';
import { automaticFixOf } from '../model/fix.js';
import type { Project } from '../model/project.js';
import { countOf, type Report } from '../model/report.js';
import { builtinRule } from '../rules/index.js';
import type { Base } from '../workspace/base.js';
import { SharedReadings } from '../workspace/shared-reading.js';
import type { Workspace } from '../workspace/workspace.js';
import { mayNeedAbsentPolicy } from './absent-policy.js';
import { type Aliases, matchWaivers } from './excuses.js';
import { inReadingOrder } from './findings.js';
import { checkRequiredRules } from './pull-request/approvals.js';
import { applyGate, type GateOptions } from './pull-request/gate.js';
import { gateOf, judgeProject } from './judge.js';
import type { JudgementCache } from './judge-server.js';
import { loadProject } from './load.js';
import { excuse } from './outcome.js';
import { openPullRequest, type PullRequest } from './pull-request/pull-request.js';
import { leftToAPerson, withSafeFixes } from './safe-fixes.js';
import { secretHider } from './secrets.js';
import { checkRuleNames, isLower } from './severities.js';
import { Side } from './pull-request/side.js';
import { withSourcePlace } from './source-tools.js';
import { judgeWaivers } from './waivers.js';

export interface CheckOptions extends Partial<GateOptions> {
  readonly base?: Base;
  /** Findings that the base has too do not fail the check. */
  readonly onlyNew?: boolean;
  /** Also works out what `toolcharter fix` would change. */
  readonly withPatch?: boolean;
  readonly judgementCache?: JudgementCache;
}

/** The main job, for the CLI, the Action and the editor alike. Throws `CannotCheck` when there can be no verdict. */
export async function check(workspace: Workspace, given: CheckOptions = {}): Promise<Report> {
  const shared: CheckOptions | undefined = given.base && {
    parseCache: new Map(),
    loweringCache: {},
    snapshotCache: new Map(),
    serverReadings: new SharedReadings(),
  };
  const options = { ...shared, ...given };
  const headOptions = { definitionsCache: new Map(), policyCache: {}, ...options };
  const project = await loadProject(workspace, headOptions);
  const pull = options.base && (await openPullRequest(new Side(workspace, project), options.base, options));
  const report = await checkProject(pull?.head.project ?? project, options, pull);
  if (!options.withPatch || !report.findings.some(automaticFixOf)) return report;
  const { planFix } = await import('./fix.js');
  const { changes, report: after } = await planFix(workspace, headOptions);
  if (changes.length === 0) return { ...report, findings: report.findings.map(leftToAPerson) };
  return { ...report, patch: { changes, errorsLeft: countOf(after.findings, 'error') } };
}

export function checkProject(project: Project, options: CheckOptions = {}, pull?: PullRequest): Promise<Report> {
  return withProofBudget(() => reportOn(project, options, pull));
}

async function reportOn(project: Project, options: CheckOptions, pull?: PullRequest): Promise<Report> {
  const { failOn = 'error', today = todayInUtc(), onlyNew, headGateOnly } = options;
  checkRuleNames(project.config, project.program);
  checkRequiredRules(options);
  requireBaseline(project);
  const gate = gateOf(project);
  const judgement = judgeProject(project, gate, undefined, pull?.judgements ?? options.judgementCache);
  const raised = pull ? pull.withStatus(judgement.findings, gate) : judgement.findings;
  const aliases: Aliases = (subject) => (pull ? [subject, pull.formerSubject(subject)] : [subject]);
  const own = excuse(raised, project, {
    owner: project,
    aliases,
    isInForce: ({ expires }) => expires >= today,
  });
  const gated = pull && (await applyGate(pull, raised, own, { ...options, today }));

  const namedChanges = matchWaivers(project.config.waivers, gated?.changes ?? [], project, aliases);
  const isUsed = (waiver: Waiver): boolean | undefined => {
    if (own.named.get(waiver)!.length + namedChanges.get(waiver)!.length > 0) return true;
    const needsBase = builtinRule(waiver.rule)?.traits.change && (!pull || headGateOnly);
    return needsBase || mayNeedAbsentPolicy(waiver, project) ? undefined : false;
  };
  const baseHasSay = !headGateOnly && gated?.approval?.by === undefined;
  const ofWaivers = judgeWaivers(gate, { today, isUsed, baseGate: pull?.baseGate, baseHasSay });
  const findings = [...(gated ?? own).findings, ...ofWaivers.findings];
  const counted = findings.filter(
    (finding) => !(onlyNew && finding.status === 'existing') && !gated?.isSettled?.(finding),
  );
  const counts = countsOf(project);
  requireSomethingChecked(project, counts, counted);
  requireWholePolicy(project, counted);
  const hideSecrets = secretHider(project, pull?.base.project);
  return {
    verdict: failOn !== 'never' && counted.some(({ severity }) => !isLower(severity, failOn)) ? 'fail' : 'pass',
    counts,
    passedOver: { byFolder: project.passedOver.byFolder.length, byIgnore: project.passedOver.byIgnore.length },
    policySources: project.policySources,
    policies: [...judgement.policies, ...ofWaivers.policies],
    findings: inReadingOrder(
      withSafeFixes(findings, project).map((finding) => hideSecrets(withSourcePlace(finding, project))),
    ),
    suppressed: inReadingOrder((gated ?? own).suppressed.map(hideSecrets)),
    base: options.base?.commit,
    onlyNew: pull && onlyNew,
    approval: gated?.approval,
  };
}

function requireBaseline({ baseline: { fault } }: Project): void {
  if (fault === undefined) return;
  throw new CannotCheck(fault, `correct \`${BASELINE_FILE}\`, or write it again with \`toolcharter baseline\``);
}

/** An error in an outside source fails the check, even where `rules` or `--only-new` would let the finding pass. */
function requireWholePolicy({ program }: Project, findings: readonly Finding[]): void {
  const problem = program.problems.find(({ locked }) => locked);
  if (!problem || findings.some(({ locked, severity }) => locked && severity === 'error')) return;
  throw configError(problem.at, `the policy source has an error: ${problem.message}`, problem.help);
}

function countsOf({ servers, tools, jsonContracts }: Project): Report['counts'] {
  return {
    servers: servers.length,
    tools: servers.reduce((count, { definitions }) => count + definitions.length, 0),
    contracts: tools.filter(({ contract }) => contract).length,
    jsonContracts: jsonContracts.length,
  };
}

function requireSomethingChecked({ config }: Project, counts: Report['counts'], findings: readonly Finding[]): void {
  if (counts.tools > 0 || counts.jsonContracts > 0 || config.servers?.size === 0) return;
  if (findings.some(({ traits, severity }) => severity === 'error' && traits.explainsNoTools)) return;
  throw new CannotCheck(
    'no tool and no JSON contract was found, so nothing was checked',
    'commit a snapshot made by `toolcharter snapshot`; for a repository with policy only, put `servers: {}` in `toolcharter.yml`',
  );
}
