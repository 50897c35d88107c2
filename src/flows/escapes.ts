// Whether what a sink is given has left the place that the code meant for the argument.
import { posix } from 'node:path';
import type { Flow } from '../model/handler.js';
import { isList } from '../model/json.js';
import type { Concrete } from '../terms/operators.js';
import { asText, FOLDER, NO, PERHAPS, type Truth, YES } from '../terms/trial.js';
import { type Marks, OTHER_HOST } from './attacks.js';
import { actionsIn, SYNTAXES } from './syntax.js';

/** A value that harms no sink, and that the text round it is unlikely to hold. */
export const HARMLESS = 'zq';

/** Any other option without an `=` is taken to have the next word for its value. */
const TAKES_NO_VALUE =
  /^(--(no-[\w-]+|oneline|cached|staged|force|all|stat|quiet|verbose|recursive|name-only|hard|soft)|-[ahlqrv]+f?)$/;

/** `usual` is what the sink is given for `HARMLESS`. */
export function escapes({ sink, dialect }: Flow, given: Concrete, usual: Concrete, marks: Marks): Truth {
  if (sink === 'argument') return optionsIn(given) > optionsIn(usual) ? YES : NO;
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

function optionsIn(argv: Concrete): number {
  const words = isList(argv) ? argv.slice(1).map(asText) : [];
  let count = 0;
  for (let place = 0; place < words.length && !/^--(end-of-options)?$/.test(words[place]!); place++) {
    if (!/^-./.test(words[place]!)) continue;
    count++;
    const isValueNext =
      words[place + 1] !== '--' && !words[place]!.includes('=') && !TAKES_NO_VALUE.test(words[place]!);
    if (isValueNext && words[place] !== '--option') place++;
  }
  return count;
}

function isUnder(path: string, root: string): boolean {
  return `${path}/`.startsWith(root === '/' ? root : `${root}/`);
}

function leavesFolder(given: string, usual: string, checked: readonly string[]): Truth {
  const start = usual.includes(HARMLESS) ? usual.slice(0, usual.indexOf(HARMLESS)) : `${usual}/`;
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
