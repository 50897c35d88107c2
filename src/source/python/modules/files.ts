// The files of the repository, as code that sets a server up sees them. What a handler finds on disk is not known.
import { posix } from 'node:path';
import type { Machine } from '../../machine/machine.js';
import type { Value } from '../../machine/values.js';
import { checkedPath, REPOSITORY, Sources } from '../../sources.js';
import { Modules } from './load.js';

export const inCheckout = (path: string): string => posix.join(REPOSITORY, path);

export function contentOf(m: Machine, place: Value | undefined): Value | undefined {
  return m.state(Sources).textAt(m.state(Modules).layout.workspace, checkedPath(m, place));
}

/** What lies in a folder, each by its path from there. */
export function entriesIn(m: Machine, place: Value | undefined, isDeep: boolean): string[] | undefined {
  const folder = checkedPath(m, place);
  if (folder === undefined) return undefined;
  const prefix = folder === '.' ? '' : `${folder}/`;
  const all = m.state(Modules).layout.workspace.list();
  m.step(all.length >> 5);
  const inside = all.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  return isDeep ? inside : [...new Set(inside.map((path) => path.split('/')[0]!))];
}
