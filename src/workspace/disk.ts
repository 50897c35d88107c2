import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { code } from '../model/wording.js';
import { plainCause } from './causes.js';
import { checkoutOf, git, isInside } from './git.js';
import { globBase, globMatcher } from './globs.js';
import { TooLarge, type Workspace } from './workspace.js';
import { writeFile } from './write-file.js';

const LEAVES = 'it is a symbolic link that leaves the checkout';

export class DiskWorkspace implements Workspace {
  readonly root: string;
  /** The root of the repository; outside one, the folder itself. */
  readonly checkout: string;
  #files: readonly string[] | undefined;

  constructor(folder: string) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new CannotCheck(`${code(folder)} is not a folder`);
    }
    // Only the native call spells out a short name of Windows, as `read` does.
    this.root = realpathSync.native(folder);
    this.checkout = checkoutOf(this.root) ?? this.root;
  }

  list(): readonly string[] {
    return (this.#files ??= (this.#listedByGit() ?? this.#walk('')).toSorted());
  }

  match(globs: readonly string[]): readonly string[] {
    const candidates = globs.map(globBase).flatMap((base) => {
      const entry = this.#entry(base);
      if (!entry) return [];
      return entry.isDirectory() ? this.#walk(base === '.' ? '' : base) : [base];
    });
    return [...new Set(candidates)].filter(globMatcher(globs)).toSorted();
  }

  has(path: string): boolean {
    return this.#entry(path)?.isDirectory() === false;
  }

  read(path: string, maxBytes: number): Uint8Array {
    const real = withPlainError(() => realpathSync.native(join(this.root, path)));
    if (!isInside(this.checkout, real)) throw new Error(LEAVES);
    const entry = statSync(real);
    if (!entry.isFile()) throw new Error('it is not a plain file');
    if (entry.size > maxBytes) throw new TooLarge();
    return withPlainError(() => readFileSync(real));
  }

  /** A link in the checkout, which anyone may have committed, never leads a write out of it. */
  write(path: string, text: string): void {
    const target = join(this.root, path);
    let existing = target;
    while (!existsSync(existing)) existing = dirname(existing);
    if (!isInside(this.checkout, realpathSync.native(existing)))
      throw new CannotCheck(`${code(path)} cannot be written: ${LEAVES}`);
    writeFile(target, text, { shown: path });
  }

  #entry(path: string): ReturnType<typeof lstatSync> {
    try {
      return lstatSync(join(this.root, path), { throwIfNoEntry: false });
    } catch {
      // A parent that is a file, or a name that is too long: either way, no such entry.
      return undefined;
    }
  }

  #listedByGit(): string[] | undefined {
    const { ok, stdout } = git(this.root, [
      'ls-files',
      '-z',
      '-t',
      '--cached',
      '--deleted',
      '--others',
      '--exclude-standard',
    ]);
    if (!ok) return undefined;
    const entries = stdout.toString().split('\0').slice(0, -1);
    const files = new Set(entries.map((entry) => entry.slice(2)));
    for (const entry of entries) if (entry.startsWith('R ')) files.delete(entry.slice(2));
    // A folder that the enclosing repository ignores was still asked for by name.
    return files.size > 0 ? [...files] : undefined;
  }

  #walk(folder: string): string[] {
    return readdirSync(join(this.root, folder), { withFileTypes: true }).flatMap((entry) => {
      if (entry.name === '.git' || entry.name === 'node_modules') return [];
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      return entry.isDirectory() ? this.#walk(path) : [path];
    });
  }
}

function withPlainError<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(plainCause(error), { cause: error });
  }
}
