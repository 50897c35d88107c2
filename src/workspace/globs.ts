import { posix } from 'node:path';
import { picomatch } from '../model/libraries.js';

/** A glob names files, or folders with all that they hold. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const patterns = globs.map(cleanPath).flatMap((glob) => (glob === '.' ? ['**'] : [glob, `${glob}/**`]));
  const matches = picomatch()(patterns, { dot: true, nonegate: true });
  return (path) => matches(path);
}

/** The folder or file below which all of a glob's matches lie. */
export function globBase(glob: string): string {
  return picomatch().scan(cleanPath(glob), { unescape: true }).base;
}

/** `./schemas/` is `schemas`. */
export function cleanPath(path: string): string {
  return path.replace(/^(\.\/)+/, '').replace(/\/+$/, '') || '.';
}

/** Whether a clean path is the folder, or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '.' || folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** The folders that hold a path, nearest first and ending with `.`. */
export function ancestorsOf(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' || folder === path ? ['.'] : [folder, ...ancestorsOf(folder)];
}
