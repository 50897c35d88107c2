import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import { LIMITS } from '../model/limits.js';
import { reads } from '../model/steps.js';
import { code } from '../model/wording.js';
import { plainCause } from './causes.js';
import { type Entries, entryAt, listFolder, walk } from './disk-listing.js';
import { checkoutOf, isInside } from './git.js';
import { globBase, globMatcher } from './globs.js';
import { largerThan, TooLarge, type Unlisted, type Workspace } from './workspace.js';
import { writeFile } from './write-file.js';

const NOT_PLAIN = 'it is not a plain file';
const LEAVES = 'it is a symbolic link that leaves the checkout';

export class DiskWorkspace implements Workspace {
  readonly root: string;
  /** The root of the repository; outside one, the folder itself. */
  readonly checkout: string;
  #entries: Entries | undefined;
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
    return (this.#files ??= [...this.#listing().files].toSorted());
  }

  match(globs: readonly string[]): readonly string[] {
    const candidates = globs.map(globBase).flatMap((base) => {
      const entry = entryAt(join(this.root, base));
      if (!entry) return [];
      return entry.isDirectory() ? [...walk(this.root, base === '.' ? '' : base).files] : [base];
    });
    return [...new Set(candidates)].filter(globMatcher(globs)).toSorted();
  }

  has(path: string): boolean {
    return entryAt(join(this.root, path))?.isDirectory() === false;
  }

  unlisted(): readonly Unlisted[] {
    return this.#listing().unlisted;
  }

  faultOf(path: string): string | undefined {
    const { links, sparse } = this.#listing();
    try {
      const real = links.has(path) || sparse.has(path) ? this.#realPath(path) : join(this.root, path);
      withPlainError(() => accessSync(real, constants.R_OK));
      const entry = statSync(real);
      if (!entry.isFile() && !entry.isDirectory()) return NOT_PLAIN;
      return entry.size > LIMITS.searchedFileBytes ? `it ${largerThan(LIMITS.searchedFileBytes)}` : undefined;
    } catch (error) {
      return reasonOf(error);
    }
  }

  above(): { workspace: Workspace; way: string }[] {
    const steps = relative(this.checkout, this.root).split(sep).filter(Boolean);
    return steps
      .map((_, depth) => ({
        workspace: new DiskWorkspace(join(this.checkout, ...steps.slice(0, depth))),
        way: steps.slice(depth).join('/'),
      }))
      .toReversed();
  }

  read(path: string, maxBytes: number): Uint8Array {
    const real = this.#realPath(path);
    const entry = statSync(real);
    if (!entry.isFile()) throw new Error(NOT_PLAIN);
    if (entry.size > maxBytes) throw new TooLarge();
    reads.publish(entry.size);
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

  #realPath(path: string): string {
    if (this.#entries?.sparse.has(path) && !this.has(path)) throw new Error('it lies outside the sparse checkout');
    const real = withPlainError(() => realpathSync.native(join(this.root, path)));
    if (!isInside(this.checkout, real)) throw new Error(LEAVES);
    return real;
  }

  #listing(): Entries {
    return (this.#entries ??= listFolder(this.root));
  }
}

function withPlainError<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new Error(plainCause(error), { cause: error });
  }
}
