// Which newcomer a contract's leftover has become. Without a base there are only names and types to go by.
import { wordsOf } from '../../drafts/guess-meaning.js';
import type { Fix } from '../../model/fix.js';
import { closest } from '../../model/wording.js';
import { pairByScore, unpaired } from '../change/likeness.js';

export interface Likeness<Old, New> {
  /** A score of 1 is a rename. */
  scoreOf(old: Old, now: New): number;
  couldBe(old: Old, now: New): boolean;
  /** Taking a rename for a removal would lose something that a person wrote. */
  isGuarded(old: Old): boolean;
}

export interface Renames<Old, New> {
  readonly followed: ReadonlyMap<Old, New>;
  /** Each guarded leftover that could be one of several newcomers, or has a rival. A person must choose. */
  readonly open: ReadonlyMap<Old, readonly New[]>;
}

export function findRenames<Old, New>(
  olds: readonly Old[],
  news: readonly New[],
  likeness: Likeness<Old, New>,
): Renames<Old, New> {
  const sure = pairByScore<Old | New>(unpaired<Old | New>(olds, news), (old, now) =>
    likeness.scoreOf(old as Old, now as New),
  );
  const [gone, added] = [sure.gone as readonly Old[], sure.added as readonly New[]];
  const followed = new Map(sure.pairs as readonly (readonly [Old, New])[]);
  const open = new Map<Old, readonly New[]>();
  for (const old of gone.filter((each) => likeness.isGuarded(each))) {
    const [only, ...others] = added.filter((now) => likeness.couldBe(old, now));
    if (only === undefined) continue;
    const isContested = others.length > 0 || gone.some((rival) => rival !== old && likeness.couldBe(rival, only));
    if (isContested) open.set(old, [only, ...others]);
    else followed.set(old, only);
  }
  return { followed, open };
}

/** They differ by a slip, or in case and separators. */
export function isRespelling(old: string, now: string): boolean {
  const [before, after] = [wordsOf(old).join(''), wordsOf(now).join('')];
  return (before !== '' && before === after) || closest(old, [now]) !== undefined;
}

/** One has all the words of the other. */
export function isExtension(old: string, now: string): boolean {
  const [shorter, longer] = [wordsOf(old), wordsOf(now)].toSorted((a, b) => a.length - b.length);
  return shorter!.length > 0 && shorter!.every((word) => longer!.includes(word));
}

/** Renames come before the plain addition or removal, which is every finding's last fix. */
export function renameHelp(fixes: readonly Fix[] = []): string | undefined {
  const titles = fixes.slice(0, -1).map(({ title }) => title);
  return titles.length === 0 ? undefined : `if it is the same under a new name, ${titles.join(', or ')}`;
}
