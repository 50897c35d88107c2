import { posix } from 'node:path';
import { memoised } from '../../model/collections.js';
import type { DroppedFile } from '../../model/comparison.js';
import type { Project, Server } from '../../model/project.js';
import type { SourceFile } from '../../model/source.js';
import { overlap } from '../../rules/change/likeness.js';
import { isPackageManifest } from '../../workspace/discovery.js';
import type { Side } from './side.js';

/** The share of their words that a file and its edited copy have in common. */
const LIKE_A_COPY = 0.7;

/** What the base checked and head does not, though it has not gone away. */
export function droppedFiles(base: Side, head: Side): DroppedFile[] {
  const read = new Set(head.project.files.map(({ path }) => path));
  const unread = base.project.files.filter(({ path, kind }) => kind !== 'contracts' && !read.has(path));
  if (unread.length === 0) return [];

  const withTools = new Set(base.project.tools.map(({ definition }) => definition?.locate(['name']).file.path));
  const known = new Set(base.workspace.list());
  const newcomers = head.workspace.list().filter((path) => !known.has(path) && !read.has(path));
  const headNames = new Set([
    ...head.project.tools.flatMap(({ name, definition }) => (definition ? [name] : [])),
    ...head.project.jsonContracts.map(({ name }) => `${name}.json`),
  ]);

  return unread.flatMap(({ path, kind, server }): DroppedFile[] => {
    if (kind === 'source' && !withTools.has(path)) return [];
    const names = kind === 'json-contract' ? [posix.basename(path)] : toolsIn(base.server(server), path);
    if (names.length > 0 && names.every((name) => headNames.has(name)) && !head.workspace.has(path)) return [];
    const remains = head.workspace.has(path)
      ? path
      : (copyOf(path, names, newcomers, base, head) ??
        (kind === 'snapshot' ? untouchedPackage(server, base, head) : undefined));
    return remains === undefined ? [] : [{ path, remains, ...(kind !== 'json-contract' && { server }) }];
  });
}

function toolsIn(server: Server | undefined, path: string): string[] {
  return (server?.definitions ?? [])
    .filter(({ locate }) => locate(['name']).file.path === path)
    .map(({ name }) => name);
}

/** It was moved into a folder that is passed over, or renamed so that discovery misses it, perhaps with edits. */
function copyOf(
  path: string,
  names: readonly string[],
  newcomers: readonly string[],
  base: Side,
  head: Side,
): string | undefined {
  const { byFolder, byIgnore } = head.project.passedOver;
  const file = base.file(path);
  const namesake = newcomers.find(
    (other) => posix.basename(other) === posix.basename(path) && (byFolder.includes(other) || byIgnore.includes(other)),
  );
  if (namesake !== undefined || !file) return namesake;
  return newcomers.find((other) => {
    if (posix.extname(other) !== posix.extname(path) && !posix.basename(other).startsWith(posix.basename(path)))
      return false;
    const copy = head.file(other);
    if (!copy) return false;
    const likeness = overlap(wordsIn(file), wordsIn(copy));
    return likeness === 1 || (likeness >= LIKE_A_COPY && names.some((name) => `${other}\n${copy.text}`.includes(name)));
  });
}

const wordsIn = memoised(({ text }: SourceFile) => new Set(text.match(/[\p{L}\p{N}_]+/gu)));

/** The manifest of a server that lost its last definitions and nothing else. */
function untouchedPackage(server: string, base: Side, head: Side): string | undefined {
  if (head.server(server)?.definitions.length) return undefined;
  const ours = ownFilesOf(base.project);
  const files = base.workspace.list().filter((path) => server === '.' || path.startsWith(`${server}/`));
  if (files.some((path) => !ours.has(path) && !/^toolcharter[.-]/.test(path) && !head.workspace.has(path)))
    return undefined;
  return files.find((path) => posix.dirname(path) === server && isPackageManifest(path));
}

function ownFilesOf({ files }: Project): Set<string> {
  return new Set(files.filter(({ kind }) => kind !== 'source').map(({ path }) => path));
}
