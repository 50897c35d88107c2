import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { atomicFiles } from '../model/libraries.js';
import { code } from '../model/wording.js';
import { plainCause } from './causes.js';

/** For an error: the file's name, and what to do. */
interface Wording {
  readonly shown?: string;
  readonly help?: string;
}

/** The one way to write a file: it holds the old text or all of the new, and keeps its mode, its owner and links to it. */
export function writeFile(path: string, text: string, { shown = path, help }: Wording = {}): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    // The library's own write takes a short count, as a disk that fills up gives, for success.
    atomicFiles().sync(path, '', { tmpfileCreated: (draft) => writeFileSync(draft, text) });
  } catch (error) {
    throw new CannotCheck(`${code(shown)} cannot be written: ${plainCause(error)}`, help);
  }
}
