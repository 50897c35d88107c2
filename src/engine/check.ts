import { CannotCheck } from '../model/cannot-check.js';
import type { Finding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import type { FailOn, Report } from '../model/report.js';
import type { Workspace } from '../workspace/workspace.js';
import { inReadingOrder } from './findings.js';
import { judgeProject } from './judge.js';
import { type LoadOptions, loadProject } from './load.js';
import { checkRuleNames, isLower } from './severities.js';

export interface CheckOptions extends LoadOptions {
  readonly failOn?: FailOn;
}

/** The main job, for the CLI, the Action and the editor alike. Throws `CannotCheck` when there can be no verdict. */
export async function check(workspace: Workspace, options: CheckOptions = {}): Promise<Report> {
  return checkProject(await loadProject(workspace, options), options);
}

export async function checkProject(project: Project, { failOn = 'error' }: CheckOptions = {}): Promise<Report> {
  checkRuleNames(project.config);
  const { findings, policies } = await judgeProject(project);
  const counts = countsOf(project);
  requireSomethingChecked(project, counts, findings);
  return {
    verdict: failOn !== 'never' && findings.some(({ severity }) => !isLower(severity, failOn)) ? 'fail' : 'pass',
    counts,
    passedOver: { byFolder: project.passedOver.byFolder.length, byIgnore: project.passedOver.byIgnore.length },
    policySources: project.policySources,
    policies,
    findings: inReadingOrder(findings),
    suppressed: [],
  };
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
  if (
    findings.some(
      ({ rule, severity }) => severity === 'error' && /^(input\/|contract\/|drift\/no-definitions)/.test(rule),
    )
  )
    return;
  throw new CannotCheck(
    'no tool and no JSON contract was found, so nothing was checked',
    'commit a snapshot made by `toolcharter snapshot`; for a repository with policy only, put `servers: {}` in `toolcharter.yml`',
  );
}
