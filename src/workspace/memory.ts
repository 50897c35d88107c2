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

/** A workspace with other text in some of its files, which need not exist in it. */
export function withTexts(disk: Workspace, texts: Iterable<readonly [path: string, text: string]>): Workspace {
  const open = new MemoryWorkspace(texts);
  const withUnsaved = (saved: readonly string[], edited: readonly string[]): readonly string[] => {
    const unsaved = edited.filter((path) => !disk.has(path));
    return unsaved.length === 0 ? saved : [...new Set([...saved, ...unsaved])].toSorted();
  };
  return {
    list: () => withUnsaved(disk.list(), open.list()),
    match: (globs) => withUnsaved(disk.match(globs), open.match(globs)),
    has: (path) => open.has(path) || disk.has(path),
    faultOf: (path) => (open.has(path) ? undefined : disk.faultOf?.(path)),
    read: (path, maxBytes) => (open.has(path) ? open : disk).read(path, maxBytes),
  };
}
