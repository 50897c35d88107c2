import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import type { DefinitionsCache, ServerReadings, SnapshotCache } from '../engine/load-definitions.js';
import type { ParseCache } from '../engine/load-program.js';
import { CONFIG_FILE } from '../model/config.js';
import { SharedReadings } from '../workspace/shared-reading.js';
import { type Analysis, analyse } from './analysis.js';
import { DiskView, overlay } from './editor-workspace.js';

/** The folder that `check` would be run on. */
export interface Root {
  readonly folder: string;
  /** It is only the folder of a lone file. */
  readonly isFlat: boolean;
}

/** For the files of a folder: the nearest configuration, else the editor's folder, else the repository. */
export function rootOf(start: string, editorFolders: readonly string[]): Root {
  let editorFolder: string | undefined;
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, CONFIG_FILE))) return { folder, isFlat: false };
    editorFolder ??= editorFolders.find((candidate) => relative(candidate, folder) === '');
    if (existsSync(join(folder, '.git'))) return { folder: editorFolder ?? folder, isFlat: false };
    if (dirname(folder) === folder) return { folder: editorFolder ?? start, isFlat: editorFolder === undefined };
  }
}

/** One checked folder, analysed again only when something in it has changed. */
export class OpenProject {
  readonly #parseCache: ParseCache = new Map();
  readonly #snapshotCache: SnapshotCache = new Map();
  readonly #serverReadings: ServerReadings = new SharedReadings({ keeps: 'latest' });
  #definitionsCache: DefinitionsCache = new Map();
  #latest: Analysis | undefined;
  #disk: DiskView | undefined;
  #analysis: Promise<Analysis> | undefined;

  constructor(
    readonly root: Root,
    /** By absolute path. */
    private readonly openTexts: () => Iterable<readonly [file: string, text: string]>,
  ) {}

  /** Undefined for a file that lies elsewhere. */
  pathOf(file: string): string | undefined {
    const steps = relative(this.root.folder, file).split(sep);
    const isOutside = steps[0] === '..' || isAbsolute(steps.join(sep)) || (this.root.isFlat && steps.length > 1);
    return isOutside ? undefined : steps.join('/');
  }

  analysis(): Promise<Analysis> {
    return (this.#analysis ??= this.#analyse());
  }

  edited(file: string): void {
    if (this.pathOf(file) === undefined) return;
    this.#analysis = undefined;
    if (!file.endsWith('.contracts')) this.#definitionsCache = new Map();
  }

  /** Whether anything that the analysis rests on has changed. */
  lookAtDisk(): boolean {
    try {
      if (this.#disk?.isStale() === false) return false;
    } catch {
      // The folder is gone or closed to us. The next analysis says so.
    }
    this.#disk = undefined;
    this.#analysis = undefined;
    this.#definitionsCache = new Map();
    return true;
  }

  async #analyse(): Promise<Analysis> {
    const texts = new Map<string, string>();
    for (const [file, text] of this.openTexts()) {
      const path = this.pathOf(file);
      if (path !== undefined) texts.set(path, text);
    }
    this.#disk ??= new DiskView(this.root.folder, this.root.isFlat);
    const options = {
      root: this.root.folder,
      parseCache: this.#parseCache,
      serverReadings: this.#serverReadings,
      snapshotCache: this.#snapshotCache,
      definitionsCache: this.#definitionsCache,
    };
    return (this.#latest = await analyse(overlay(this.#disk, texts), options, this.#latest));
  }
}
