import { globMatcher } from './globs.js';
import { TooLarge, type Workspace } from './workspace.js';

export class MemoryWorkspace implements Workspace {
  readonly #files: ReadonlyMap<string, string | Uint8Array>;

  constructor(files: Iterable<readonly [path: string, content: string | Uint8Array]>) {
    this.#files = new Map(files);
  }

  list(): readonly string[] {
    return [...this.#files.keys()].toSorted();
  }

  match(globs: readonly string[]): readonly string[] {
    return this.list().filter(globMatcher(globs));
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  read(path: string, maxBytes: number): Uint8Array {
    const content = this.#files.get(path);
    if (content === undefined) throw new Error('it does not exist');
    const bytes = typeof content === 'string' ? Buffer.from(content) : content;
    if (bytes.length > maxBytes) throw new TooLarge();
    return bytes;
  }
}
