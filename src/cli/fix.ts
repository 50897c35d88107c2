import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { changeOf, type FixPlan, planFix } from '../engine/fix.js';
import { paidOffEntries } from '../engine/paid-off.js';
import { unreadInputs } from '../engine/safe-fixes.js';
import { BASELINE_FILE } from '../model/baseline.js';
import type { FileChange } from '../model/fix.js';
import { lineBreakOf } from '../model/source.js';
import { code, codeList, plural, visible } from '../model/wording.js';
import { renderPatch } from '../report/patch.js';
import { inertInLogs, renderFindings } from '../report/terminal.js';
import { printBaseline } from '../workspace/baseline-file.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { UNSIGNED } from './build-output.js';
import { committedBuilds, rebuild } from './committed-builds.js';
import { folderArgument, policyOption } from './options.js';
import { EXIT, printNote, printReport, usesColor } from './output.js';

interface Flags {
  readonly check?: boolean;
  readonly policy?: readonly string[];
}

/** Changes, with what they do as imperatives, and what a person should know of them. */
interface Step {
  readonly titles: readonly string[];
  readonly changes: readonly FileChange[];
  readonly note?: string;
}

export function define(command: Command): void {
  command
    .addArgument(folderArgument())
    .option('--check', 'write nothing; print the diff, and fail if there is one')
    .addOption(policyOption())
    .action(fix);
}

async function fix(folder: string, { check, policy }: Flags): Promise<void> {
  const workspace = new DiskWorkspace(folder);
  const plan = await planFix(workspace, { root: workspace.root, policies: policy });
  const dropped = dropPaidOff(workspace, plan);
  // A baseline that is written anew has its renamed entries too.
  const edited = plan.changes.filter(({ path }) => path !== BASELINE_FILE || dropped.length === 0);
  const steps: Step[] = [
    {
      titles: plan.fixes.map(({ title }) => title),
      changes: edited.toSorted((a, b) => growthOf(b) - growthOf(a)),
    },
    ...dropped,
    ...rebuildAll(workspace, plan),
  ];
  const changes = steps.flatMap((step) => step.changes);
  const errors = plan.report.findings.filter(({ severity }) => severity === 'error');

  if (check) {
    const unread = unreadInputs(errors);
    // Tabs, line ends and a byte order mark stay, so that the diff can be applied.
    printReport(inertInLogs(renderPatch(changes).replace(/[^\t\r\n\uFEFF]+/g, visible)));
    if (unread.length > 0) printNote(renderFindings(unread, { color: false }).trimEnd());
    printNote(
      changes.length > 0 ? `\`toolcharter fix\` would change ${plural(changes.length, 'file')}` : 'nothing to fix',
    );
    process.exitCode = changes.length + unread.length > 0 ? EXIT.findings : EXIT.passed;
    return;
  }

  for (const { path, after } of changes) {
    if (after === undefined) rmSync(join(workspace.root, path));
    else workspace.write(path, after);
  }
  const done = steps.flatMap(({ titles }) => titles.map((title) => `fixed: ${title}\n`)).join('');
  printReport(
    inertInLogs(done) + (done && errors.length > 0 ? '\n' : '') + renderFindings(errors, { color: usesColor() }),
  );
  for (const { note } of steps) if (note) printNote(note);
  const outcome = changes.length > 0 ? `changed ${codeList(changes.map(({ path }) => path))}` : 'changed nothing';
  printNote(
    `${outcome}; ${errors.length > 0 ? `${plural(errors.length, 'error')} left for a person` : 'no error is left'}`,
  );
  process.exitCode = errors.length > 0 ? EXIT.findings : EXIT.passed;
}

/** A contract that moves is written to its new file first, so that a failed write cannot lose it. */
function growthOf({ before = '', after = '' }: FileChange): number {
  return after.length - before.length;
}

function dropPaidOff(workspace: DiskWorkspace, { project, report }: FixPlan): Step[] {
  const paid = new Set(paidOffEntries(project, report));
  if (paid.size === 0) return [];
  const text = printBaseline(project.baseline.entries.filter((entry) => !paid.has(entry)));
  const change = changeOf(workspace, BASELINE_FILE, text);
  return [
    {
      titles: [`drop ${plural(paid.size, 'entry', 'entries')} from the baseline, as paid off`],
      changes: [{ ...change, after: change.after!.replaceAll('\n', lineBreakOf(change.before!)) }],
    },
  ];
}

/** As `build` does, it builds only what passes the check. */
function rebuildAll(workspace: DiskWorkspace, { project, report, changes: edited }: FixPlan): Step[] {
  const mayBuild = report.verdict === 'pass' && !project.tools.some(({ contract }) => contract?.broken);
  const { outs, innerFolders } = committedBuilds(workspace, project);
  const stale = [...new Set(edited.flatMap(({ path }) => innerFolders.get(path) ?? []))].map((folder): Step => ({
    titles: [],
    changes: [],
    note: `${code(folder)} has a build of its own, which is now out of date; run \`toolcharter fix\` there too`,
  }));
  const rebuilt = outs.flatMap((out): Step[] => {
    if (!mayBuild) return [{ titles: [], changes: [], note: `${code(out)} is built again only once the check passes` }];
    const { changes, losesSignature } = rebuild(workspace, out, project);
    return changes.length === 0
      ? []
      : [{ titles: [`build ${code(out)} again`], changes, note: losesSignature ? UNSIGNED : undefined }];
  });
  return [...rebuilt, ...stale];
}
