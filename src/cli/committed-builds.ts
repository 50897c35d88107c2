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

/** The output folders of `toolcharter build` that git does not ignore, and that were built from this folder. */
export function committedBuilds(workspace: DiskWorkspace, { contractFiles }: Project): string[] {
  const sources = new Set(contractFiles.map(({ file }) => file.path));
  const outs = workspace.list().flatMap((path) => {
    const file = path.endsWith('.contracts.ts') ? readSource(workspace, path, LIMITS.snapshotBytes) : undefined;
    const source = file && !isProblem(file) ? sourceOfModule(file.text) : undefined;
    if (source === undefined || !sources.has(source)) return [];
    const folders = path
      .split('/')
      .slice(0, -1)
      .map((_, last, steps) => steps.slice(0, last + 1).join('/'));
    // A module names its source from the folder that was built, which may be one inside this one.
    if (folders.some((folder) => workspace.has(posix.join(folder, source)))) return [];
    return ['.', ...folders].findLast((folder) => workspace.has(posix.join(folder, MANIFEST_FILE))) ?? [];
  });
  return [...new Set(outs)];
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
