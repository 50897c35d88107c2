// The guard rewrites no argument, so it refuses a path that a server could read as another.
import { isAbsolute } from 'node:path';
import { TRIMMABLE_END } from '../../constraints/trimming.js';
import { kindHiddenIn } from '../json-text.js';
import { IS_WINDOWS } from './links.js';

type Trap = readonly [RegExp, string];

const HOME: Trap = [/^~/, 'starts with `~`, which only some servers expand'];
const DRIVE: Trap = [/^[a-z]:/i, 'starts with a drive letter, and this is not Windows'];

const TRAPS: readonly Trap[] = [
  HOME,
  [TRIMMABLE_END, 'starts or ends with white space, which some servers trim'],
  [/^["']|["']$/, 'starts or ends with a quote, which some servers remove'],
  [/^(file:|[a-z][a-z\d+.-]+:\/)/i, 'is written as a URL, which some servers open as one'],
  [/^(\$\{|(\$\w+|%\w+%)([/\\]|$))/, 'starts with a variable, which some servers expand'],
  ...(IS_WINDOWS
    ? ([
        [/^([/\\](?![/\\])|[a-z]:(?![/\\]))/i, "depends on the server's current drive"],
        [/^[/\\]{2}[?.][/\\]|(^|[/\\])(con|prn|aux|nul|(com|lpt)[\d¹²³]|con(in|out)\$) *([./\\]|$)/i, 'names a device'],
        [/(?<!^[a-z]):/i, 'holds a `:`, which names a stream of another file'],
        [/( |(?<!(^|[/\\])\.?)\.)([/\\]|$)/, 'has a name that ends with a dot or a space, which Windows drops'],
      ] as const)
    : [DRIVE]),
];

export function whyAmbiguous(path: string, knowsFolder: boolean): string | undefined {
  const trap = TRAPS.find(([pattern]) => pattern.test(path));
  if (trap) return `the path ${trap[1]}`;
  if (kindHiddenIn(path)) return 'the path is JSON, which some servers unpack';
  if (knowsFolder || path === '' || isAbsolute(path)) return undefined;
  return 'the path is relative, and no `--relative-to` or `relativeTo` tells the guard where the server opens it; give the full path';
}

/** Completes "the root ...". */
export function whyNoPlace(root: string): string | undefined {
  if (root === '' || root.includes('\0')) return 'names no folder';
  return (IS_WINDOWS ? [HOME] : [HOME, DRIVE]).find(([pattern]) => pattern.test(root))?.[1];
}
