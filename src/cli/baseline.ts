import type { Command } from 'commander';
import { type NewBaseline, recordBaseline } from '../engine/baseline.js';
import { loadProject } from '../engine/load.js';
import { BASELINE_FILE } from '../model/baseline.js';
import { CannotCheck } from '../model/cannot-check.js';
import { code, codeList, plural } from '../model/wording.js';
import { printBaseline } from '../workspace/baseline-file.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { folderArgument, policyOption } from './options.js';
import { printNote } from './output.js';

export function define(command: Command): void {
  command
    .addArgument(folderArgument())
    .addOption(policyOption())
    .action((folder: string, { policy }: { readonly policy?: readonly string[] }) => baseline(folder, policy));
}

async function baseline(folder: string, policies: readonly string[] | undefined): Promise<void> {
  const workspace = new DiskWorkspace(folder);
  const { root } = workspace;
  const project = await loadProject(workspace, { root, policies });
  const recorded = await recordBaseline(project);
  const blind = recorded.leftOut.find(({ traits }) => traits.hidesSubjects);
  if (blind && project.baseline.entries.length > 0) {
    throw new CannotCheck(
      `${code(BASELINE_FILE)} is left as it is, since an error in ${code(blind.at.file.path)} may hide findings that it covers`,
      'correct what `toolcharter check` reports there, then run this again',
    );
  }
  workspace.write(BASELINE_FILE, printBaseline(recorded.entries));
  printNote(`wrote ${code(BASELINE_FILE)} with ${plural(recorded.entries.length, 'finding')}`);
  if (recorded.kept.length > 0) {
    const rules = codeList([...new Set(recorded.kept.map(({ rule }) => rule))], 'and', 4);
    printNote(
      `kept the entries of ${rules}, which need a policy that this run lacks; give it with \`--policy\`, or delete their lines if it is gone`,
    );
  }
  noteLeftOut(recorded);
}

export function noteLeftOut({ leftOut }: NewBaseline): void {
  if (leftOut.length === 0) return;
  const rules = codeList([...new Set(leftOut.map(({ rule }) => rule))]);
  printNote(
    `no baseline covers ${rules}, so \`toolcharter check\` still reports ${plural(leftOut.length, 'error')}, each with its fix`,
  );
}
