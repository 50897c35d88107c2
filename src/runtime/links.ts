import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Environment } from '../constraints/outcome.js';

/** Linux's own bounds. */
const MOST_LINKS = 40;
const LONGEST_PATH = 4096;

const HOME = /^~(?=\/|$)/;

const namesNoFile = (path: string): boolean => path === '' || path.includes('\0');

/** Where a path leads cannot be told. */
export class Unresolvable extends Error {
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

/** Unlike `resolve`, it keeps `..`, which means something else after a link. */
function from(folder: string, path: string): string {
  return isAbsolute(path) ? path : `${folder}${sep}${path}`;
}

type Spelling = (folder: string, name: string) => string;

/** Follows every link, dangling ones too, and keeps the part that does not exist yet. */
function followLinks(start: string, spell: Spelling): string {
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

const equivalentName: Spelling = (folder, name) => {
  const names = ifPresent(() => readdirSync(folder)) ?? [];
  if (names.includes(name)) return name;
  const wanted = name.normalize();
  return names.find((other) => other.normalize() === wanted) ?? name;
};

/** One way in which a tool may come to a file from a path. It remembers what it saw, so it serves one call. */
export class PathReading {
  readonly #real = new Map<string, string>();

  /**
   * Untidied, a path is read as the operating system reads it. Many servers tidy it first: they expand `~`, remove
   * `..` before any link is followed, and take a name in another Unicode form for the same.
   */
  constructor(
    private readonly folder: string,
    private readonly tidied: boolean,
  ) {}

  /** Whether tidying could lead elsewhere. Three ASCII characters have a second Unicode form. */
  static isUntidy(path: string): boolean {
    return /^~|\.\.|[K;`]|[^\0-\x7f]/.test(path);
  }

  readonly realPath = (path: string): string => {
    if (namesNoFile(path)) return path;
    let real = this.#real.get(path);
    if (real === undefined) {
      real = this.tidied
        ? followLinks(resolve(this.folder, path.replace(HOME, homedir)), equivalentName)
        : followLinks(from(this.folder, path), (_, name) => name);
      this.#real.set(path, real);
    }
    return real;
  };

  /** The real path, starting from where the written one does, so that one pattern can match both. */
  respell(path: string): string {
    if (namesNoFile(path)) return path;
    const real = this.realPath(path);
    const end = path.endsWith('/') && !real.endsWith('/') ? '/' : '';
    if (isAbsolute(path)) return real + end;
    const start = this.tidied && HOME.test(path) ? '~' : '.';
    const steps = relative(this.realPath(start), real).split(sep).filter(Boolean);
    return ([...(start === '~' ? [start] : []), ...steps].join('/') || '.') + end;
  }
}

export function fileKindOf(folder: string, path: string): ReturnType<NonNullable<Environment['fileKind']>> {
  const entry = path === '' ? undefined : ifPresent(() => statSync(from(folder, path), { throwIfNoEntry: false }));
  if (!entry) return 'missing';
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'directory' : 'other';
}

/** Text that cannot be resolved, such as a long key, may be no path at all. If it is one, its use refuses the call. */
export function leadsToTop(folder: string, path: string): boolean {
  const top = resolve('/');
  try {
    return resolve(folder, path) === top || new PathReading(folder, false).realPath(path) === top;
  } catch (error) {
    if (error instanceof Unresolvable) return false;
    throw error;
  }
}
