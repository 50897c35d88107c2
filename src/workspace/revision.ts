import { posix } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { LIMITS } from '../model/limits.js';
import { code } from '../model/wording.js';
import { git } from './git.js';
import { globBase, globMatcher } from './globs.js';
import { TooLarge, type Workspace } from './workspace.js';

const LINK = '120000';
/** As Linux allows. */
const MOST_LINKS = 40;

/** The files of a whole commit, read from git's object store. Paths start at the repository's root. */
export class Revision {
  readonly entries = new Map<string, { readonly mode: string; readonly id: string }>();
  readonly #blobs = new Map<string, Buffer>();

  /** `folder` is any folder of the checkout. */
  constructor(
    private readonly folder: string,
    readonly commit: string,
  ) {
    for (const line of this.#git(['ls-tree', '-r', '-z', '--full-tree', commit]).toString().split('\0')) {
      const [, mode, id, path] = /^(\d+) blob (\w+)\t(.*)$/s.exec(line) ?? [];
      if (path !== undefined) this.entries.set(path, { mode: mode!, id: id! });
    }
  }

  /** Reads many files with two processes. One that is past `maxBytes` is left where it is. */
  load(paths: readonly string[], maxBytes: number): void {
    const wanted = new Set(paths.flatMap((path) => this.entries.get(path)?.id ?? []));
    const ids = [...wanted].filter((id) => !this.#blobs.has(id));
    if (ids.length === 0) return;
    const headers = this.#git(['cat-file', '--batch-check'], ids).toString().trimEnd().split('\n');
    const sized = headers.map((header, index) => ({ id: ids[index]!, size: Number(header.split(' ')[2]) }));
    if (sized.some(({ size }) => Number.isNaN(size))) throw this.#outOfReach('some of its files are not in this clone');
    const blobs = sized.filter(({ size }) => size <= maxBytes);
    const output = this.#git(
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
      if (this.entries.get(here)?.mode !== LINK) {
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

  #git(args: readonly string[], lines: readonly string[] = []): Buffer {
    const { ok, stdout, stderr } = git(this.folder, args, { input: lines.map((line) => `${line}\n`).join('') });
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
    return (this.#files ??= this.#under('.'));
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

  #under(folder: string): string[] {
    const real = this.#realFolder(folder);
    if (real === undefined) return [];
    const [from, to] = [real === '' ? '' : `${real}/`, folder === '.' ? '' : `${folder}/`];
    return [...this.revision.entries.keys()]
      .filter((path) => path.startsWith(from))
      .map((path) => to + path.slice(from.length))
      .toSorted();
  }
}
