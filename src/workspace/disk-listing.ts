import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { code } from '../model/wording.js';
import { plainCause } from './causes.js';
import { checkoutOf, git, isInside, MODES, pathInRepository } from './git.js';
import type { Unlisted } from './workspace.js';

export interface Entries {
  readonly files: Set<string>;
  /** Those of the files that are symbolic links. */
  readonly links: Set<string>;
  /** Those that a sparse checkout may have left out. */
  readonly sparse: Set<string>;
  readonly unlisted: Unlisted[];
}

function noEntries(): Entries {
  return { files: new Set(), links: new Set(), sparse: new Set(), unlisted: [] };
}

/** What git tracks or does not ignore; outside git, the folder. */
export function listFolder(root: string): Entries {
  const entries = listedByGit(root) ?? walk(root, '');
  for (const path of entries.links) {
    const target = targetOf(join(root, path));
    // A link to nothing is taken for a folder's if its name has no extension.
    if (target ? !statSync(target).isDirectory() : posix.extname(path) !== '') continue;
    if (!target || !isInside(root, target)) entries.unlisted.push({ path, kind: 'link' });
  }
  return entries;
}

function targetOf(link: string): string | undefined {
  try {
    return realpathSync.native(link);
  } catch {
    return undefined;
  }
}

function listedByGit(root: string): Entries | undefined {
  const which = ['--cached', '--deleted', '--others', '--exclude-standard'];
  const { ok, stdout, stderr } = git(root, ['ls-files', '-z', '-t', '--stage', ...which]);
  // A folder that the enclosing repository ignores was still asked for by name.
  if (!ok || stdout.length === 0) return undefined;
  const entries = noEntries();
  const { files, links, sparse, unlisted } = entries;
  for (const line of stdout.toString().split('\0').slice(0, -1)) {
    const [tag, isTracked] = [line[0], line[0] !== '?'];
    const path = line.slice(isTracked ? line.indexOf('\t') + 1 : 2);
    const mode = isTracked ? line.slice(2, 8) : untrackedMode(root, path);
    if (tag === 'R') {
      if (isDeleted(join(root, path))) for (const set of [files, links]) set.delete(path);
    } else if (mode === MODES.submodule) {
      const folder = join(root, path.replace(/\/$/, ''));
      const kind = checkoutOf(folder) === folder ? 'submodule' : 'absent submodule';
      unlisted.push({ path: path.replace(/\/$/, ''), kind });
    } else {
      files.add(path);
      if (mode === MODES.link) links.add(path);
      if (tag === 'S') sparse.add(path);
    }
  }
  for (const [, path] of stderr.matchAll(/^warning: could not open directory '(.+)\/': /gm))
    unlisted.push({ path: posix.relative(`/${pathInRepository(root)}`, `/${path}`), kind: 'closed' });
  return entries;
}

/** Git lists a repository inside this one as a folder. */
function untrackedMode(root: string, path: string): string | undefined {
  if (path.endsWith('/')) return MODES.submodule;
  return entryAt(join(root, path))?.isSymbolicLink() ? MODES.link : undefined;
}

/** Git also calls a file deleted when it may not look for it. */
function isDeleted(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) === undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR';
  }
}

export function entryAt(path: string): ReturnType<typeof lstatSync> {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    // A parent that is a file, or a name that is too long: either way, no such entry.
    return undefined;
  }
}

export function walk(root: string, folder: string, found = noEntries()): Entries {
  let inside;
  try {
    inside = readdirSync(join(root, folder), { withFileTypes: true });
  } catch (error) {
    throw new CannotCheck(`the folder ${code(folder || '.')} cannot be read: ${plainCause(error)}`);
  }
  for (const entry of inside) {
    if (entry.name === '.git' || entry.name === 'node_modules') continue;
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    if (entry.isDirectory()) walk(root, path, found);
    else found.files.add(path);
    if (entry.isSymbolicLink()) found.links.add(path);
  }
  return found;
}
