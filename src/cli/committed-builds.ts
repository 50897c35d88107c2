import { join, posix, relative, sep } from 'node:path';
import { MANIFEST_FILE } from '../compile/manifest.js';
import { sourceOfModule } from '../compile/validator-module.js';
import type { FileChange } from '../model/fix.js';
import { LIMITS } from '../model/limits.js';
import type { Project } from '../model/project.js';
import { isSameText } from '../model/source.js';
import type { DiskWorkspace } from '../workspace/disk.js';
import { isProblem, readSource } from '../workspace/workspace.js';
import { planOutput, textAt } from './build-output.js';

export interface CommittedBuilds {
  /** The output folders of those that were built from this folder. */
  readonly outs: readonly string[];
  /** For those that were built from a folder inside it: that folder, by each contracts file. */
  readonly innerFolders: ReadonlyMap<string, string>;
}

/** The output of `toolcharter build` that git does not ignore. */
export function committedBuilds(workspace: DiskWorkspace, { contractFiles }: Project): CommittedBuilds {
  const sources = new Set(contractFiles.map(({ file }) => file.path));
  const [outs, innerFolders] = [new Set<string>(), new Map<string, string>()];
  for (const path of workspace.list()) {
    const file = path.endsWith('.contracts.ts') ? readSource(workspace, path, LIMITS.snapshotBytes) : undefined;
    const source = file && !isProblem(file) ? sourceOfModule(file.text) : undefined;
    if (source === undefined) continue;
    const folders = path
      .split('/')
      .slice(0, -1)
      .map((_, last, steps) => steps.slice(0, last + 1).join('/'));
    // A module names its source from the folder that was built.
    const inner = folders.findLast((folder) => workspace.has(posix.join(folder, source)));
    const out = ['.', ...folders].findLast((folder) => workspace.has(posix.join(folder, MANIFEST_FILE)));
    if (inner !== undefined) innerFolders.set(posix.join(inner, source), inner);
    else if (out !== undefined && sources.has(source)) outs.add(out);
  }
  return { outs: [...outs], innerFolders };
}

export function rebuild(
  { root }: DiskWorkspace,
  out: string,
  project: Project,
): { changes: FileChange[]; losesSignature: boolean } {
  const { changes, losesSignature } = planOutput(join(root, out), project);
  const all = [...changes].map(([target, after]) => ({
    path: relative(root, target).split(sep).join('/'),
    before: textAt(target),
    after,
  }));
  return {
    changes: all.filter(({ before, after }) => !before || !after || !isSameText(before, after)),
    losesSignature,
  };
}
