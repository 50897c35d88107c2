import { join, posix } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { groupBy } from '../model/collections.js';
import { LIMITS } from '../model/limits.js';
import { code } from '../model/wording.js';
import { checkoutOf, git, MODES } from './git.js';
import { globBase, globMatcher, isWithin } from './globs.js';
import { TooLarge, type Unlisted, type Workspace } from './workspace.js';

const LIST_TREE = ['ls-tree', '-r', '-z', '--full-tree'];
/** As Linux allows. */
const MOST_LINKS = 40;

interface Entry {
  readonly mode: string;
  readonly id: string;
  /** For a file of a submodule, the folder on disk that has its objects. */
  readonly store?: string;
}

/** The files of a whole commit, read from git's object store. Paths start at the repository's root. */
export class Revision {
  readonly entries = new Map<string, Entry>();
  readonly submodules: Unlisted[] = [];
  readonly #blobs = new Map<string, Buffer>();

  /** `folder` is any folder of the checkout. */
  constructor(
    private readonly folder: string,
    readonly commit: string,
  ) {
    this.#add(this.#git(folder, [...LIST_TREE, commit]), '');
  }

  /** A submodule is read at the commit that this one names, if its checkout has that. */
  #add(tree: Buffer, prefix: string, store?: string): void {
    for (const line of tree.toString().split('\0').slice(0, -1)) {
      const [, mode, id, name] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(line)!;
      const path = prefix + name!;
      if (mode !== MODES.submodule) {
        this.entries.set(path, { mode: mode!, id: id!, store });
        continue;
      }
      const folder = join(checkoutOf(this.folder) ?? this.folder, path);
      const inner = checkoutOf(folder) === folder ? git(folder, [...LIST_TREE, id!]) : undefined;
      this.submodules.push({ path, kind: inner?.ok ? 'submodule' : 'absent submodule' });
      if (inner?.ok) this.#add(inner.stdout, `${path}/`, folder);
    }
  }

  /** Reads many files with two processes. One that is past `maxBytes` is left where it is. */
  load(paths: readonly string[], maxBytes: number): void {
    const wanted = paths.flatMap((path) => this.entries.get(path) ?? []).filter(({ id }) => !this.#blobs.has(id));
    for (const [store = this.folder, entries] of groupBy(wanted, (entry) => entry.store))
      this.#loadFrom(store, [...new Set(entries.map(({ id }) => id))], maxBytes);
  }

  #loadFrom(store: string, ids: readonly string[], maxBytes: number): void {
    const headers = this.#git(store, ['cat-file', '--batch-check'], ids).toString().trimEnd().split('\n');
    const sized = headers.map((header, index) => ({ id: ids[index]!, size: Number(header.split(' ')[2]) }));
    if (sized.some(({ size }) => Number.isNaN(size))) throw this.#outOfReach('some of its files are not in this clone');
    const blobs = sized.filter(({ size }) => size <= maxBytes);
    const output = this.#git(
      store,
      ['cat-file', '--batch'],
      blobs.map(({ id }) => id),
    );
    let offset = 0;
    for (const { id, size } of blobs) {
      const start = output.indexOf('\n', offset) + 1;
      this.#blobs.set(id, output.subarray(start, start + size));
      offset = start + size + 1;
    }
  }

  read(path: string, maxBytes: number): Buffer {
    this.load([path], maxBytes);
    const blob = this.#blobs.get(this.entries.get(path)!.id);
    if (!blob || blob.length > maxBytes) throw new TooLarge();
    return blob;
  }

  /** Follows symbolic links as a file system would. What it gives need not exist. */
  realPath(path: string): string {
    const real: string[] = [];
    const steps = path.split('/');
    for (let links = 0, step = steps.shift(); step !== undefined; step = steps.shift()) {
      if (step === '' || step === '.') continue;
      if (step === '..') {
        if (real.pop() === undefined) throw new Error('it is a symbolic link that leaves the checkout');
        continue;
      }
      const here = [...real, step].join('/');
      if (this.entries.get(here)?.mode !== MODES.link) {
        real.push(step);
        continue;
      }
      if (++links > MOST_LINKS) throw new Error('it is a loop of symbolic links');
      const target = this.read(here, LIMITS.configBytes).toString();
      if (posix.isAbsolute(target)) throw new Error('it is a symbolic link that leaves the checkout');
      steps.unshift(...target.split('/'));
    }
    return real.join('/');
  }

  #git(store: string, args: readonly string[], lines: readonly string[] = []): Buffer {
    const { ok, stdout, stderr } = git(store, args, { input: lines.map((line) => `${line}\n`).join('') });
    if (!ok) throw this.#outOfReach(code(stderr));
    return stdout;
  }

  #outOfReach(cause: string): CannotCheck {
    return new CannotCheck(
      `the commit ${code(this.commit)} cannot be read: ${cause}`,
      'fetch it in full, without a `--filter`',
    );
  }
}

/** One folder of a commit. A folder that the commit lacks is empty. */
export class RevisionWorkspace implements Workspace {
  #files: readonly string[] | undefined;

  /** `folder` is relative to the repository's root. */
  constructor(
    private readonly revision: Revision,
    private readonly folder: string,
  ) {}

  list(): readonly string[] {
    return (this.#files ??= this.#under('.', ({ store }) => store === undefined));
  }

  unlisted(): readonly Unlisted[] {
    const here = this.#realFolder('.') ?? this.folder;
    return this.revision.submodules
      .filter(({ path }) => isWithin(path, here) || isWithin(here, path))
      .map(({ path, kind }) => ({ path: isWithin(here, path) ? '.' : posix.relative(`/${here}`, `/${path}`), kind }));
  }

  match(globs: readonly string[]): readonly string[] {
    // As on disk, a glob may start beyond a link to a folder, but never walks through one.
    const candidates = globs.map(globBase).flatMap((base) => {
      if (this.has(base)) return [base];
      return this.#under(base || '.').filter(
        (path) => !/(^|\/)node_modules\//.test(posix.relative(`/${base}`, `/${path}`)),
      );
    });
    return [...new Set(candidates)].filter(globMatcher(globs)).toSorted();
  }

  has(path: string): boolean {
    const folder = this.#realFolder(posix.dirname(path));
    return folder !== undefined && this.revision.entries.has(posix.join(folder, posix.basename(path)));
  }

  preload(paths: readonly string[]): void {
    this.revision.load(
      paths.map((path) => posix.join(this.folder, path)),
      LIMITS.snapshotBytes,
    );
  }

  read(path: string, maxBytes: number): Uint8Array {
    const real = this.revision.realPath(posix.join(this.folder, path));
    if (!this.revision.entries.has(real)) throw new Error('it does not exist, or is a symbolic link to nothing');
    return this.revision.read(real, maxBytes);
  }

  #realFolder(folder: string): string | undefined {
    try {
      return this.revision.realPath(posix.join(this.folder, folder));
    } catch (error) {
      if (error instanceof CannotCheck) throw error;
      return undefined;
    }
  }

  #under(folder: string, isWanted: (entry: Entry) => boolean = () => true): string[] {
    const real = this.#realFolder(folder);
    if (real === undefined) return [];
    const [from, to] = [real === '' ? '' : `${real}/`, folder === '.' ? '' : `${folder}/`];
    return [...this.revision.entries]
      .filter(([path, entry]) => path.startsWith(from) && isWanted(entry))
      .map(([path]) => to + path.slice(from.length))
      .toSorted();
  }
}
