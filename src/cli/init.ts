import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { recordBaseline } from '../engine/baseline.js';
import { checkProject } from '../engine/check.js';
import { changeOf } from '../engine/fix.js';
import { loadProject } from '../engine/load.js';
import { applyFixes, onlyAdds } from '../fixes/apply.js';
import { BASELINE_FILE } from '../model/baseline.js';
import { CannotCheck } from '../model/cannot-check.js';
import { groupBy } from '../model/collections.js';
import type { Finding } from '../model/finding.js';
import type { Fix } from '../model/fix.js';
import type { Project } from '../model/project.js';
import { code, codeList, plural } from '../model/wording.js';
import { toolFixesOf } from '../rules/drift/tool-fixes.js';
import { printBaseline } from '../workspace/baseline-file.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { noteLeftOut } from './baseline.js';
import { initWorkflows } from './init-workflows.js';
import { folderArgument } from './options.js';
import { printNote } from './output.js';

const MOST_SINKS_NAMED = 10;

export function define(command: Command): void {
  command.addArgument(folderArgument()).action(init);
}

async function init(folder: string): Promise<void> {
  const workspace = new DiskWorkspace(folder);
  const { root } = workspace;
  const options = { root, definitionsCache: new Map(), policyCache: {} };
  const project = await loadProject(workspace, options);
  // Stops here, as a check would, when there is nothing to work on.
  const { findings } = await checkProject(project);
  const unread = findings.find(({ traits, subject }) => traits.isAboutInput && subject.tool === undefined);
  if (unread && project.servers.every(({ definitions }) => definitions.length === 0))
    throw new CannotCheck(unread.message, unread.help);

  const drafts = draftContracts(workspace, project);

  initWorkflows(workspace, project, (path, text, note) => create(workspace, path, text, note));

  const drafted = await loadProject(new DiskWorkspace(folder), options);
  for (const { server, path } of drafts) {
    if (drafted.tools.some((tool) => tool.server === server && tool.contract?.at.file.path === path)) continue;
    printNote(
      `add ${code(path)} to the \`contracts\` of ${code(server)} under \`servers\` in \`toolcharter.yml\`, or it will not be paired`,
    );
  }
  if (workspace.has(BASELINE_FILE)) {
    printNote(`kept ${code(BASELINE_FILE)}; \`toolcharter baseline\` writes it again`);
  } else {
    const recorded = await recordBaseline(drafted);
    create(
      workspace,
      BASELINE_FILE,
      printBaseline(recorded.entries),
      `with ${plural(recorded.entries.length, 'finding')}`,
    );
    noteCovered(recorded.covered);
    noteLeftOut(recorded);
  }
  printNote('next: review the drafts; after editing them, run `toolcharter baseline` and `toolcharter check`');
}

/** A baseline accepts debt, but nobody should accept an injection unawares. */
function noteCovered(covered: readonly Finding[]): void {
  if (covered.length === 0) return;
  const counts = Array.from(
    groupBy(covered, ({ rule }) => rule),
    ([rule, { length }]) => `${length} of ${code(rule)}`,
  );
  printNote(`it hides ${counts.join(', ')}; \`toolcharter check --format json\` lists them under \`suppressed\``);
  const open = covered.filter(({ sink, severity }) => sink !== undefined && severity === 'error');
  for (const { message } of open.slice(0, MOST_SINKS_NAMED)) printNote(`  mend soon: ${message}`);
  if (open.length > MOST_SINKS_NAMED) printNote(`  and ${open.length - MOST_SINKS_NAMED} more`);
}

/** As `fix` drafts them, but for every tool that has none, and it only adds. */
function draftContracts(workspace: DiskWorkspace, project: Project): { server: string; path: string }[] {
  const uncovered = project.servers.flatMap(({ tools, partlyRead }) =>
    partlyRead.contracts ? [] : tools.filter(({ contract }) => !contract),
  );
  if (uncovered.length === 0) printNote('no contract needed drafting');
  const offers = uncovered.map((tool) => ({ ...tool, fix: toolFixesOf(project).get(tool)!.at(-1)! }));
  const isDraft = ({ fix }: { fix: Fix }): boolean => fix.isAutomatic && onlyAdds(fix);
  const drafts = offers.filter(isDraft);
  const renamed = offers.filter((offer) => !isDraft(offer)).map(({ name }) => name);
  if (renamed.length > 0)
    printNote(`${codeList(renamed)} may have a contract under another name or server; run \`toolcharter fix\``);

  return Array.from(
    groupBy(drafts, ({ fix }) => fix.edits[0]!.at.file.path),
    ([path, own]) => {
      const text = applyFixes(own.map(({ fix }) => fix)).get(path)!;
      const count = plural(own.length, 'contract');
      if (own[0]!.fix.edits[0]!.createsFile) create(workspace, path, text, `with ${count}`);
      else {
        workspace.write(path, changeOf(workspace, path, text).after!);
        printNote(`added ${count} to ${code(path)}`);
      }
      return { server: own[0]!.server, path };
    },
  );
}

function create(workspace: DiskWorkspace, path: string, text: string, note: string): void {
  if (lstatSync(join(workspace.root, path), { throwIfNoEntry: false })) {
    printNote(`kept ${code(path)}`);
    return;
  }
  workspace.write(path, text);
  printNote(`wrote ${code(path)} ${note}`);
}
