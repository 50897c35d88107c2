// Whether what a sink is given has left the place that the code meant for the argument.
import { posix } from 'node:path';
import type { Flow } from '../model/handler.js';
import { isList } from '../model/json.js';
import type { Concrete } from '../terms/operators.js';
import { asText } from '../terms/outcomes.js';
import { FOLDER } from '../terms/scene.js';
import { NO, PERHAPS, type Truth, YES } from '../terms/trial.js';
import { type Marks, OTHER_HOST } from './attacks.js';
import { actionsIn, SYNTAXES } from './syntax.js';

/** A value that harms no sink, and that the text round it is unlikely to hold. */
export const HARMLESS = 'zq';

/** Any other option without an `=` is taken to have the next word for its value. */
const TAKES_NO_VALUE =
  /^(--(no-[\w-]+|oneline|cached|staged|force|all|stat|quiet|verbose|recursive|name-only|hard|soft)|-[ahlqrv]+f?)$/;

/** For these it takes a selector. */
const SELECTS_BY_L = /(^|\/)(kubectl|oc|helm)$/;

/** `usual` is what the sink is given for `HARMLESS`. */
export function escapes({ sink, dialect }: Flow, given: Concrete, usual: Concrete, marks: Marks): Truth {
  if (sink === 'argument') return hasNewOption(given, usual) ? YES : NO;
  if (typeof given !== 'string') return NO;
  if (sink === 'file') return leavesFolder(given, asText(usual), marks.roots);
  if (sink === 'url') {
    const host = URL.parse(given)?.hostname ?? '';
    return host.endsWith(OTHER_HOST) || marks.lookalikes.includes(host) ? YES : NO;
  }
  const names =
    sink !== 'sql' ? [sink] : dialect === 'mysql' ? [dialect] : dialect ? [sink] : ([sink, 'mysql'] as const);
  const actsMore = (name: keyof typeof SYNTAXES): boolean =>
    (actionsIn(given, SYNTAXES[name]) ?? -1) > (actionsIn(asText(usual), SYNTAXES[name]) ?? Infinity);
  if (names.every(actsMore)) return YES;
  // Where even a harmless value leaves a quote open, the text was not understood.
  const isUnclear = actionsIn(asText(usual), SYNTAXES[names[0]]) === undefined;
  return isUnclear && /['"]/.test(given.replace(/\\.|''|""/g, '')) && given !== usual ? PERHAPS : NO;
}

function hasNewOption(argv: Concrete, usual: Concrete): boolean {
  const words = isList(argv) ? argv.map(asText) : [];
  const end = words.findIndex((word) => /^--(end-of-options)?$/.test(word));
  const takesValue = (word: string): boolean =>
    (/^-[^=]+$/.test(word) && !TAKES_NO_VALUE.test(word)) || (word === '-l' && SELECTS_BY_L.test(words[0]!));
  const own = (isList(usual) ? usual.map(asText) : [])
    .map((word) => word.split(HARMLESS)[0]!)
    .filter((word) => word.startsWith('-'));
  return words
    .slice(0, end < 0 ? undefined : end)
    .some(
      (word, place) =>
        place > 0 && /^-./.test(word) && !takesValue(words[place - 1]!) && !own.some((start) => word.startsWith(start)),
    );
}

function isUnder(path: string, root: string): boolean {
  return `${path}/`.startsWith(root === '/' ? root : `${root}/`);
}

function leavesFolder(given: string, usual: string, checked: readonly string[]): Truth {
  const start = usual.includes(HARMLESS) ? usual.slice(0, usual.indexOf(HARMLESS)) : `${posix.dirname(usual)}/`;
  const isInName = start !== '' && !start.endsWith('/') && start !== FOLDER;
  const folder = posix.resolve(FOLDER, isInName ? posix.dirname(start) : start);
  const path = posix.resolve(FOLDER, given);
  const roots = folder === '/' ? checked : [folder, ...checked];
  // A folder above is no file that was chosen.
  if (path === posix.resolve(FOLDER, usual) || roots.some((root) => isUnder(path, root) || isUnder(root, path)))
    return NO;
  // Only some systems take `..` after a folder that is not there.
  return isInName && given.includes('/../') ? PERHAPS : YES;
}
