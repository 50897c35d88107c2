import { normalPath, whyNotWithin } from '../../../constraints/paths.js';
import { printString } from '../../../model/print.js';
import { codeList } from '../../../model/wording.js';
import { type Breach, filledIn, firstAdmitted, type Guard } from './guard.js';

const FILE_NAMES = /\b(p|(file|dir)?paths?|files?|filenames?|dirs?|director(y|ies)|folders?|cwd|workspace|sandbox)\b/;
/** Other things are written with slashes too. */
const OTHER_NAMES = /\b(api|route|endpoint|url|uri|request|pointer|json|xpath|topic|command|ref|branch|key|resource)\b/;
const ROUTES = /^\/(api|v\d+|rest|graphql|repos|orgs|projects|subscriptions)(\/|$)/;
const FILE_SYSTEM =
  /^(\.|\/(srv|home|Users|var|tmp|etc|opt|usr|mnt|media|root|proc|data|app|work|workspaces?|ws|sandbox|uploads))(\/|$)/;

const isWithin = (path: string, root: string): boolean => whyNotWithin(path, root) === undefined;

/** The folder that a clue starts with, if it is plainly one. */
function rootIn(clue: string, namesAFile: boolean): string | undefined {
  const fixed = clue.replace(/[^/]*\*.*/s, '');
  if (!/^[\p{L}\p{N}_./ -]*\/[\p{L}\p{N}_./ -]*$/u.test(fixed) || fixed.includes('..')) return undefined;
  const root = normalPath(fixed);
  return root !== '/' && (FILE_SYSTEM.test(fixed) || (namesAFile && !ROUTES.test(root))) ? root : undefined;
}

function* escapesFrom(root: string, file: string): Generator<string> {
  const up = '../'.repeat(root.split('/').filter(Boolean).length + (root.startsWith('/') ? 0 : 1));
  for (const start of root.startsWith('/') ? [root] : [root, `./${root}`]) {
    yield `${start}/${up}etc/${file}`;
    yield `${start}/a/../${up}etc/${file}`;
  }
  yield `${root}/../${file}`;
  yield `${root}-old/${file}`;
  yield `${root}2/${file}`;
  yield `/tmp/${root}/${file}`.replace('//', '/');
  yield `${root.toUpperCase()}/${file}`;
}

export function folderBreach(guard: Guard): Breach | undefined {
  const { clues, names, meaning, admits } = guard;
  if (meaning !== 'Path' && OTHER_NAMES.test(names)) return undefined;
  const namesAFile = meaning === 'Path' || FILE_NAMES.test(names);
  const named = [...new Set(clues.flatMap((clue) => rootIn(clue, namesAFile) ?? []))];
  const deniesClimbing = clues.some((clue) => clue.includes('../') || (namesAFile && clue.includes('..')));
  if (named.length === 0 && !deniesClimbing) return undefined;

  const extensions = clues.flatMap((clue) => /\.\w+$/.exec(filledIn(clue))?.[0] ?? []);
  const files = ['passwd', ...extensions.map((extension) => `secret${extension}`)];
  const admitsIn = (folder: string): boolean =>
    files.some((file) =>
      [`${folder}/${file}`, `${folder}/a/${file}`, `./${folder}/${file}`]
        .slice(0, folder.startsWith('/') ? 2 : 3)
        .some(admits),
    );
  const breach = (witness: string | undefined, purpose: string, root = '...'): Breach | undefined =>
    witness === undefined ? undefined : { witness, purpose, meaning: 'Path', builtin: `within(${root})` };

  const isOpen = admitsIn('/elsewhere') || admitsIn('elsewhere');
  const roots = isOpen ? [] : named.filter(admitsIn);
  if (roots.length > 0) {
    const escapes = roots.flatMap((root) => files.flatMap((file) => [...escapesFrom(root, file)]));
    const witness = firstAdmitted(guard, escapes, (path) => !roots.some((root) => isWithin(path, root)));
    return breach(
      witness,
      `keep it within ${codeList(roots, 'or')}`,
      roots.length === 1 ? printString(roots[0]!) : undefined,
    );
  }
  if (!isOpen) return undefined;

  const denied = named.filter((root) => root.startsWith('/') && !admitsIn(root));
  const detours = denied.flatMap((root) => files.flatMap((file) => [`/tmp/..${root}/${file}`, `/.${root}/${file}`]));
  const entry = firstAdmitted(guard, detours, (path) => denied.some((root) => isWithin(path, root)));
  if (entry !== undefined) return breach(entry, `keep it out of ${codeList(denied)}`);

  if (!deniesClimbing || files.some((file) => admits(`../${file}`))) return undefined;
  const starts = ['/etc/', 'a/../../', '..\\', '~/.ssh/'];
  const outside = starts.flatMap((start) => files.map((file) => start + file));
  const witness = firstAdmitted(guard, outside, (path) => !isWithin(path, '.'));
  return breach(witness, 'keep it from leaving its folder');
}
