import { checkProject } from '../engine/check.js';
import { loadProject } from '../engine/load.js';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import { groupBy } from '../model/collections.js';
import type { Finding } from '../model/finding.js';
import { evidenceOf } from '../model/handler.js';
import { type Project, soundContract, subjectOf, type Tool, toolKey } from '../model/project.js';
import { countOf, type Report } from '../model/report.js';
import { positionAt, type Span } from '../model/source.js';
import { plural } from '../model/wording.js';
import { claimsOf, isEnforced } from '../flows/claims.js';
import { DiskWorkspace } from '../workspace/disk.js';
import {
  type Inventory,
  type Place,
  type RepositoryRow,
  type ToolRow,
  unchecked,
  type WaiverRow,
} from './inventory.js';
import { originOf } from './origin.js';

/** The inventory of one checkout. Whatever goes wrong with it is a row, and what was read by then is kept. */
export async function collect(folder: string, policies: readonly string[] | undefined): Promise<Inventory> {
  const { repository, url } = originOf(folder);
  let project: Project | undefined;
  try {
    const workspace = new DiskWorkspace(folder);
    project = await loadProject(workspace, { root: workspace.root, policies });
    const report = await checkProject(project);
    const repositories = [{ repository, url, ...stateOf(report) }];
    return {
      version: 1,
      repositories,
      tools: toolsOf(repository, project, report),
      waivers: waiversOf(repository, project),
    };
  } catch (error) {
    const help = error instanceof CannotCheck && error.help !== undefined ? `; ${error.help}` : '';
    return {
      ...unchecked(repository, url, reasonOf(error) + help),
      ...(project && { tools: toolsOf(repository, project), waivers: waiversOf(repository, project) }),
    };
  }
}

function stateOf({
  verdict,
  findings,
  suppressed,
  passedOver: { byIgnore },
}: Report): Omit<RepositoryRow, 'repository' | 'url'> {
  // A waiver or an entry makes nothing readable.
  const unread = [...findings, ...suppressed].filter(({ traits }) => traits.isAboutInput || traits.hidesSubjects);
  const ignored = byIgnore > 0 ? [`\`ignore\` hides ${plural(byIgnore, 'file')}`] : [];
  return {
    status: verdict === 'pass' ? 'passed' : 'failed',
    gaps: [...new Set(unread.map(({ message }) => message)), ...ignored],
    errors: countOf(findings, 'error'),
    baselined: suppressed.filter(({ suppressedBy }) => suppressedBy === 'baseline').length,
  };
}

function toolsOf(repository: string, project: Project, report?: Report): ToolRow[] {
  const rulesBy = (findings: readonly Finding[] = []): ((tool: Tool) => string[]) => {
    const byTool = groupBy(findings, ({ subject }) => toolKey(subject));
    return (tool) => [...new Set(byTool.get(toolKey(subjectOf(tool)))?.map(({ rule }) => rule))].toSorted();
  };
  const errors = rulesBy(report?.findings.filter(({ severity }) => severity === 'error'));
  const baselined = rulesBy(report?.suppressed.filter(({ suppressedBy }) => suppressedBy === 'baseline'));
  const waived = rulesBy(report?.suppressed.filter(({ suppressedBy }) => suppressedBy === 'waiver'));
  return project.tools.map((tool) => {
    const contract = soundContract(tool);
    const handler = tool.declaration?.handler;
    const definition = tool.declaration ?? tool.definition;
    return {
      repository,
      server: tool.server,
      name: tool.name,
      effects: contract?.effect?.effects ?? [],
      evidence: handler ? evidenceOf(handler) : [],
      handler: handler ? (handler.isCutShort ? 'partly followed' : 'followed') : 'not read',
      sensitivity: contract?.sensitivity?.name ?? null,
      approval: contract?.approval ?? false,
      claims: claimTexts(tool),
      enforced: isEnforced(tool),
      errors: errors(tool),
      baselined: baselined(tool),
      waived: waived(tool),
      source: definition ? placeOf(definition.locate(['name'])) : null,
      contract: tool.contract ? placeOf(tool.contract.at) : null,
    };
  });
}

function claimTexts(tool: Tool): string[] {
  return claimsOf(tool).map(({ kind, text, param }) => {
    if (param === undefined) return text.replace(/^requires /, '');
    return kind === 'fingerprint' ? `${param}: ${text}` : `${param} @ ${text}`;
  });
}

function waiversOf(repository: string, { config: { waivers, locate } }: Project): WaiverRow[] {
  return waivers.map((waiver, index) => {
    const { rule, server = null, tool = null, param = null, file = null, reason, owner, expires } = waiver;
    const { prompt, resource } = waiver;
    const source = placeOf(locate(['waivers', index, 'rule']));
    return { repository, rule, server, tool, param, file, prompt, resource, reason, owner, expires, source };
  });
}

function placeOf({ file, start }: Span): Place {
  return { file: file.path, line: positionAt(file, start).line };
}
