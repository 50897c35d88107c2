import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import type { Environment } from '../../constraints/outcome.js';

export const IS_WINDOWS = sep === '\\';

/** Linux's own bounds. */
const MOST_LINKS = 40;
const LONGEST_PATH = 4096;

/** Where a path leads cannot be told. */
export class Unresolvable extends Error {
  parameter = '';

  constructor(cause: string) {
    super(`the path cannot be resolved (${cause})`);
  }
}

/** Undefined where there is no such file. Node's own message would repeat the path. */
function ifPresent<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw new Unresolvable(code);
  }
}

/** It keeps `..`, which means something else after a link, except on Windows. */
export function from(folder: string, path: string): string {
  if (IS_WINDOWS) return resolve(folder, path);
  return isAbsolute(path) ? path : `${folder}${sep}${path}`;
}

export type Spelling = (folder: string, name: string) => string;

/** Follows every link, dangling ones too, and keeps the part that does not exist yet. */
export function followLinks(start: string, spell: Spelling): string {
  let links = 0;
  const follow = (path: string): string => {
    if (path.length > LONGEST_PATH) throw new Unresolvable('ENAMETOOLONG');
    const real = ifPresent(() => realpathSync.native(path));
    if (real !== undefined) return decoded(real);
    if (dirname(path) === path) return path;
    const folder = follow(dirname(path));
    const place = join(folder, spell(folder, basename(path)));
    if (!ifPresent(() => lstatSync(place, { throwIfNoEntry: false }))?.isSymbolicLink()) return place;
    if (++links > MOST_LINKS) throw new Unresolvable('ELOOP');
    return follow(from(dirname(place), decoded(ifPresent(() => readlinkSync(place)) ?? '.')));
  };
  return follow(start);
}

/** A name that is not UTF-8 would be looked up again as another name. */
function decoded(path: string): string {
  if (path.includes('\uFFFD')) throw new Unresolvable('EILSEQ');
  return path;
}

/** Three ASCII characters have a second Unicode form. */
export const HAS_OTHER_FORMS = /[K;`]|[^\0-\x7f]/;

/** Takes a name for the one in its folder that differs only in Unicode form. Each folder is listed once. */
export function equivalentSpelling(): Spelling {
  const folders = new Map<string, Map<string, string>>();
  return (folder, name) => {
    if (!HAS_OTHER_FORMS.test(name)) return name;
    let spellings = folders.get(folder);
    if (!spellings) {
      const names = (ifPresent(() => readdirSync(folder)) ?? []).filter((other) => HAS_OTHER_FORMS.test(other));
      const byForm = names.toReversed().map((other) => [`/${other.normalize()}`, other] as const);
      spellings = new Map([...byForm, ...names.map((other) => [other, other] as const)]);
      folders.set(folder, spellings);
    }
    return spellings.get(name) ?? spellings.get(`/${name.normalize()}`) ?? name;
  };
}

export function fileKindOf(folder: string, path: string): ReturnType<NonNullable<Environment['fileKind']>> {
  const entry = path === '' ? undefined : ifPresent(() => statSync(from(folder, path), { throwIfNoEntry: false }));
  if (!entry) return 'missing';
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'directory' : 'other';
}
