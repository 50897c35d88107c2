import { isAbsolute, posix, relative, sep } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { groupBy } from '../model/collections.js';
import { code } from '../model/wording.js';
import { git, pathInRepository } from './git.js';
import { Revision, RevisionWorkspace } from './revision.js';
import type { Workspace } from './workspace.js';

/** What head is compared with. */
export interface Base {
  readonly commit: string;
  readonly workspace: Workspace;
  /** The base's version of a folder on disk; undefined for one outside the repository. */
  folderAt?(folder: string): Workspace | undefined;
  /** The files of the whole repository that head adds, changes or removes. */
  changedPaths?(): readonly string[];
}

/** The full id of a commit that this clone has. */
export function commitOf(folder: string, ref: string): string | undefined {
  if (ref.startsWith('-')) return undefined;
  const { ok, stdout } = git(folder, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]);
  return ok ? stdout.toString().trim() : undefined;
}

export function mergeBase(root: string, ref: string): string {
  const shallow = git(root, ['rev-parse', '--is-shallow-repository']);
  if (!shallow.ok) {
    throw new CannotCheck(
      `the base ${code(ref)} cannot be read: ${code(shallow.stderr)}`,
      'a base needs git, and a folder inside a repository',
    );
  }
  const commit = commitOf(root, ref);
  if (commit === undefined) {
    throw new CannotCheck(
      `the base ${code(ref)} is not a commit of this clone`,
      'fetch it first; after `git fetch origin main`, use `--base origin/main`',
    );
  }
  const { ok, stdout } = git(root, ['merge-base', commit, 'HEAD']);
  if (ok) return stdout.toString().trim();
  throw new CannotCheck(
    `the base ${code(ref)} and \`HEAD\` have no commit in common in this clone`,
    shallow.stdout.toString().trim() === 'true'
      ? 'the clone is shallow; deepen it with `git fetch --unshallow`'
      : 'name the branch that this one started from',
  );
}

/** `root` is the checked folder on disk. */
export function baseAt(root: string, commit: string): Base {
  const revision = new Revision(root, commit);
  const folder = pathInRepository(root);
  const here = new RevisionWorkspace(revision, folder);
  const former = folder !== '' && here.list().length === 0 ? formerFolder(root, folder, commit) : undefined;
  return {
    commit,
    workspace: former === undefined ? here : new RevisionWorkspace(revision, former),
    folderAt(other) {
      const way = relative(root, other);
      const path = posix.join(folder, way.split(sep).join('/'));
      return isAbsolute(way) || /^\.\.(\/|$)/.test(path) ? undefined : new RevisionWorkspace(revision, path);
    },
    changedPaths: () => [
      ...fieldsOf(root, ['diff', '-z', '--name-only', '--no-renames', commit, '--']),
      ...fieldsOf(root, ['ls-files', '-z', '--others', '--exclude-standard', '--full-name', ':/']),
    ],
  };
}

/** Where most files of a folder came from, if it was moved as a whole. */
function formerFolder(root: string, folder: string, commit: string): string | undefined {
  const fields = fieldsOf(root, ['diff', '-z', '--name-status', '-M', '--diff-filter=R', commit, '--']);
  const origins: string[] = [];
  for (let index = 0; index < fields.length; index += 3) {
    const [from, to] = [`/${fields[index + 1]}`, fields[index + 2]!];
    const inside = to.slice(folder.length);
    if (to.startsWith(`${folder}/`) && from.endsWith(inside)) origins.push(from.slice(1, -inside.length));
  }
  return [...groupBy(origins, (origin) => origin)].toSorted(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

function fieldsOf(root: string, args: readonly string[]): string[] {
  const { ok, stdout, stderr } = git(root, args);
  if (!ok) throw new CannotCheck(`the base cannot be compared with the checkout: ${code(stderr)}`);
  return stdout.toString().split('\0').slice(0, -1);
}
