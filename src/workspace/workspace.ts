import { reasonOf } from '../model/cannot-check.js';
import { fileProblem, type Problem } from '../model/finding.js';
import { LIMITS } from '../model/limits.js';
import { type SourceFile, startOfPath } from '../model/source.js';
import { code, withCommas } from '../model/wording.js';

/** A folder whose files `list` leaves out. Those of a submodule that is there can be read by name. */
export interface Unlisted {
  readonly path: string;
  readonly kind: 'submodule' | 'absent submodule' | 'link' | 'closed';
}

/** The files of one revision. Paths are relative to the checked folder and use `/`. */
export interface Workspace {
  /** What git tracks or does not ignore, sorted. */
  list(): readonly string[];
  /** The files that globs name, also those that git ignores, sorted. */
  match(globs: readonly string[]): readonly string[];
  has(path: string): boolean;
  unlisted?(): readonly Unlisted[];
  /** Why a listed file cannot be searched, found without reading it. */
  faultOf?(path: string): string | undefined;
  /** The folders above this one in its repository, nearest first, each with the way down to this one. */
  above?(): readonly { readonly workspace: Workspace; readonly way: string }[];
  /** Announces reads, for a store that is quicker with many files at once. */
  preload?(paths: readonly string[]): void;
  /** Throws `TooLarge` past `maxBytes`, and an error that gives the cause for anything else. */
  read(path: string, maxBytes: number): Uint8Array;
}

export class TooLarge extends Error {}

export function largerThan(maxBytes: number): string {
  return `is larger than the limit of ${withCommas(maxBytes / 1024)} KiB`;
}

export function isProblem(value: object): value is Problem {
  return 'rule' in value;
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** For a search for ASCII, whatever the encoding. Empty for a file that cannot be read, which `faultOf` tells. */
export function searchableText(workspace: Workspace, path: string): string {
  try {
    return new TextDecoder().decode(workspace.read(path, LIMITS.searchedFileBytes)).replaceAll('\0', '');
  } catch {
    return '';
  }
}

export function readSource(workspace: Workspace, path: string, maxBytes: number): SourceFile | Problem {
  const problem = (rule: string, message: string, help: string): Problem =>
    fileProblem(rule, startOfPath(path), `${code(path)} ${message}`, help);
  let bytes: Uint8Array;
  try {
    bytes = workspace.read(path, maxBytes);
  } catch (error) {
    return error instanceof TooLarge
      ? problem('input/limit', largerThan(maxBytes), 'split the file')
      : problem('input/unreadable', `cannot be read: ${reasonOf(error)}`, 'put a plain file in its place');
  }
  try {
    // NUL is valid UTF-8, but in a text file it means UTF-16.
    if (!bytes.includes(0)) return { path, text: utf8.decode(bytes) };
  } catch {
    // Reported below.
  }
  return problem('input/unreadable', 'is not UTF-8 text', 'save it with the UTF-8 encoding');
}
