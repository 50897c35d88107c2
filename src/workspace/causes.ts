import { getSystemErrorMap } from 'node:util';
import { reasonOf } from '../model/cannot-check.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'it does not exist, or is a symbolic link to nothing',
  ELOOP: 'it is a loop of symbolic links',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
  EEXIST: 'a file stands where its folder should be',
  ENOTDIR: 'a file stands where its folder should be',
};

/** Why the file system refused. Node's messages hold absolute paths, which do not belong in a report. */
export function plainCause(error: unknown): string {
  const known = error instanceof Error && 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return known ? (CAUSES[known[0]] ?? known[1]) : reasonOf(error);
}
