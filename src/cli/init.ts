import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { recordBaseline } from '../engine/baseline.js';
import { checkProject } from '../engine/check.js';
import { loadProject } from '../engine/load.js';
import { draftsFor } from '../drafts/drafts.js';
import { BASELINE_FILE } from '../model/baseline.js';
import { CannotCheck } from '../model/cannot-check.js';
import { code, plural } from '../model/wording.js';
import { printBaseline } from '../workspace/baseline-file.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { noteLeftOut } from './baseline.js';
import { initWorkflows } from './init-workflows.js';
import { folderArgument } from './options.js';
import { printNote } from './output.js';

export function define(command: Command): void {
  command.addArgument(folderArgument()).action(init);
}

async function init(folder: string): Promise<void> {
  const workspace = new DiskWorkspace(folder);
  const { root } = workspace;
  const project = await loadProject(workspace, { root });
  // Stops here, as a check would, when there is nothing to work on.
  const { findings } = await checkProject(project);
  const unread = findings.find(({ traits, subject }) => traits.isAboutInput && subject.tool === undefined);
  if (unread && project.servers.every(({ definitions }) => definitions.length === 0))
    throw new CannotCheck(unread.message, unread.help);

  const drafts = draftsFor(project, workspace);
  for (const { path, text, tools } of drafts) create(workspace, path, text, `with ${plural(tools, 'contract')}`);
  if (drafts.length === 0) printNote('no contract needed drafting');

  initWorkflows(workspace, project, (path, text, note) => create(workspace, path, text, note));

  const drafted = await loadProject(new DiskWorkspace(folder), { root });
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
    noteLeftOut(recorded);
  }
  printNote('next: review the drafts; after editing them, run `toolcharter baseline` and `toolcharter check`');
}

function create(workspace: DiskWorkspace, path: string, text: string, note: string): void {
  if (lstatSync(join(workspace.root, path), { throwIfNoEntry: false })) {
    printNote(`kept ${code(path)}`);
    return;
  }
  workspace.write(path, text);
  printNote(`wrote ${code(path)} ${note}`);
}
