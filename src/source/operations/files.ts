import { gather } from '../../model/collections.js';
import { seeFile, seeSink } from '../handlers/evidence.js';
import type { Machine } from '../machine/machine.js';
import { callsBehind } from '../machine/packages.js';
import { type Call, type Value } from '../machine/values.js';
import { report, type Report } from './deeds.js';
import type { Act } from './rows.js';
import { dependsOnArguments, paramsIn, spellingsOf, startsOf } from './spellings.js';

/** A descriptor or a device. */
const NO_FILE = /^(\d+|\/dev\/\w+)$/;
/** The same as a package's symbol, or a buffer in memory. */
const NAMES_NO_FILE = /(^|\.)(dev[nN]ull|std(out|err)(\.fd|\.buffer)?|(Bytes|String)IO\(\))$/;

/** The symbols that give a new temporary file or folder. */
const SCRATCH = /(^|\.)(mk[ds]?temp(Sync)?|(Named)?Temporary(File|Directory)|(Create|Mkdir)Temp)\(/;

/** The calls that opened a file in order to replace what it holds. */
const openings = new WeakMap<Call, string>();

function isNoFile(m: Machine, path: Value): boolean {
  if (path.kind === 'unknown' && NAMES_NO_FILE.test(path.origin?.path ?? '')) return true;
  return spellingsOf(m, path).every((text) => NO_FILE.test(text));
}

/** It lies in a temporary place that the server made for itself, and no argument can lead it out. */
function isScratch(m: Machine, path: Value): boolean {
  const isFresh = (start: Value): boolean => start.kind === 'unknown' && SCRATCH.test(start.origin?.path ?? '');
  const starts = startsOf(m, path);
  return starts.length > 0 && starts.every(isFresh) && paramsIn(m, path).length === 0;
}

function touch(m: Machine, call: Call, path: Value | undefined, what: string, more: Partial<Report>): void {
  if (!m.request || (path && (isNoFile(m, path) || isScratch(m, path)))) return;
  if (path) seeSink(m, call, path, { sink: 'file', isGuess: false });
  report(m, call, { medium: 'file', what, deed: 'write', params: paramsIn(m, path), ...more });
}

export const readFile: Act = (m, call, path) => {
  if (m.request) seeFile(m, call, { loaded: nameOf(m, path) });
  touch(m, call, path, 'reads a file', { deed: 'read' });
};

const nameOf = (m: Machine, path: Value | undefined): string => [...spellingsOf(m, path), ...paramsIn(m, path)].join();

export const writeFile: Act = (m, call, path, content) => {
  touch(m, call, path, 'writes a file', { file: m.request && nameOf(m, path) });
  if (m.request && content && content.kind !== 'primitive')
    seeFile(m, call, { filled: call, file: nameOf(m, path), hasArguments: dependsOnArguments(m, content) });
};

export const appendFile: Act = (m, call, path) => writeFile(m, call, path);

/** For a method that gives text when it has no path. */
export const saveTo: Act = (m, call, path, content) => {
  if (path) writeFile(m, call, path, content);
};

export const removeFile: Act = (m, call, path) =>
  touch(m, call, path, 'removes a file', { deed: 'remove', file: m.request && nameOf(m, path) });

/** Every server makes the folders that it needs, so only one that an argument names counts. */
export const makeFolder: Act = (m, call, path) => {
  if (paramsIn(m, path).length > 0) touch(m, call, path, 'makes a folder', {});
};

export const changeFile: Act = (m, call, path) => touch(m, call, path, "changes a file's attributes", {});

/** Also for a link. */
export const copyFile: Act = (m, call, source, target) => {
  readFile(m, call, source);
  writeFile(m, call, target, source);
};

export const moveFile: Act = (m, call, source, target) => {
  if (source) seeSink(m, call, source, { sink: 'file', isGuess: false });
  writeFile(m, call, target, source);
};

/** `mode` is as for C's `fopen`. Without one the file is read. */
export const openFile: Act = (m, call, path, mode) => {
  const modes = spellingsOf(m, mode).filter((text) => /^[rbts]*[wax+][bstx+]*([:|]\w*)?$/.test(text));
  if (modes.length === 0) return readFile(m, call, path);
  if (modes.some((text) => !text.includes('a'))) openings.set(call, nameOf(m, path));
  return writeFile(m, call, path);
};

/** Among the operands of a call may be an open file, which is then filled from the others: `json.dump(data, file)`. */
export function fillOpenFiles(m: Machine, call: Call, operands: readonly Value[]): void {
  const opened = gather(operands, callsBehind).filter((made) => openings.has(made.call!));
  const hasArguments = opened.length > 0 && operands.some((operand) => dependsOnArguments(m, operand));
  for (const made of opened) seeFile(m, call, { filled: made.call!, file: openings.get(made.call!)!, hasArguments });
}
