import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DiskWorkspace } from '../workspace/disk.js';
import { withTexts } from '../workspace/memory.js';
import type { Workspace } from '../workspace/workspace.js';

/** A folder with no sign of being a project may be a home folder, so nothing below it is read. */
class FlatWorkspace extends DiskWorkspace {
  override list(): readonly string[] {
    const entries = readdirSync(this.root, { withFileTypes: true });
    return entries.flatMap((entry) => (entry.isDirectory() ? [] : [entry.name])).toSorted();
  }
}

/** The disk at one time. It remembers what it was asked, and so can tell when an answer has changed. */
export class DiskView implements Workspace {
  readonly #disk: DiskWorkspace;
  readonly #listed: readonly string[];
  readonly #matches = new Map<string, readonly string[]>();
  readonly #stamps = new Map<string, string>();

  constructor(
    readonly root: string,
    readonly isFlat: boolean,
  ) {
    this.#disk = isFlat ? new FlatWorkspace(root) : new DiskWorkspace(root);
    this.#listed = this.#disk.list();
  }

  list(): readonly string[] {
    return this.#listed;
  }

  match(globs: readonly string[]): readonly string[] {
    const key = JSON.stringify(globs);
    if (!this.#matches.has(key)) this.#matches.set(key, this.#disk.match(globs));
    return this.#matches.get(key)!;
  }

  has(path: string): boolean {
    this.#note(path);
    return this.#disk.has(path);
  }

  read(path: string, maxBytes: number): Uint8Array {
    this.#note(path);
    return this.#disk.read(path, maxBytes);
  }

  isStale(): boolean {
    const now = new DiskView(this.root, this.isFlat);
    const differ = (a: readonly string[], b: readonly string[]): boolean => a.join('\0') !== b.join('\0');
    return (
      differ(this.#listed, now.list()) ||
      [...this.#stamps].some(([path, stamp]) => stamp !== this.#stampOf(path)) ||
      [...this.#matches].some(([globs, paths]) => differ(paths, now.match(JSON.parse(globs) as string[])))
    );
  }

  #note(path: string): void {
    if (!this.#stamps.has(path)) this.#stamps.set(path, this.#stampOf(path));
  }

  #stampOf(path: string): string {
    try {
      const { ino, size, ctimeMs } = statSync(join(this.root, path));
      return `${ino} ${size} ${ctimeMs}`;
    } catch {
      return 'missing';
    }
  }
}

/** Decoding drops one byte order mark. With this one put first, offsets match the editor's text whatever it starts with. */
export function asEdited(path: string, text: string): [path: string, text: string] {
  return [path, path.endsWith('.contracts') ? `\uFEFF${text}` : text];
}

/** The disk, with the editor's text in place of the files that are open. */
export function overlay(disk: Workspace, texts: ReadonlyMap<string, string>): Workspace {
  return withTexts(
    disk,
    [...texts].map(([path, text]) => asEdited(path, text)),
  );
}
