// The files of the repository, as code that sets a server up sees them. What a handler finds on disk is not known.
import { posix } from 'node:path';
import { LIMITS } from '../../../model/limits.js';
import type { Span } from '../../../model/source.js';
import { isProblem, readSource } from '../../../workspace/workspace.js';
import type { Machine } from '../../machine/machine.js';
import { primitive, stringOf, type Value } from '../../machine/values.js';
import { REPOSITORY } from '../../sources.js';
import { Modules } from './load.js';

export const inCheckout = (path: string): string => posix.join(REPOSITORY, path);

/** The path in the workspace that a value names. */
export function checkedPath(m: Machine, place: Value | undefined): string | undefined {
  const text = m.request ? undefined : stringOf(place?.kind === 'model' ? place.text : place);
  const path = text?.startsWith(REPOSITORY) ? posix.relative(REPOSITORY, text) || '.' : undefined;
  return path?.startsWith('..') ? undefined : path;
}

export function contentOf(m: Machine, place: Value | undefined): Value | undefined {
  const [path, { workspace }] = [checkedPath(m, place), m.state(Modules).layout];
  const file = path !== undefined && workspace.has(path) ? readSource(workspace, path, LIMITS.configBytes) : undefined;
  if (!file || isProblem(file)) return undefined;
  return primitive(file.text.replace(/\r\n?/g, '\n'), { file, start: 0, end: file.text.length } satisfies Span);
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
