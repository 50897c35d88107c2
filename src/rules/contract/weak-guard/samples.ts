const MOST_SAMPLES = 24;

/** An escape, a class, the opening of a group, or one character; then its quantifier. */
const PIECE =
  /(\\[pP]\{\w+\}|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\(\?[\w-]*\)|\((?:\?[\w-]*:|\?P?<\w+>)?|[^])([*+?]|\{[\d,]+\})?\??/g;

function textOf(atom: string): string {
  if (/^(\^|\$|\\[bBAz]|\(\?.*)$/.test(atom)) return '';
  if (/^(\\[stn]|\[( |\\[stnr])+\])$/.test(atom)) return ' ';
  if (/^\\\W$/.test(atom)) return atom[1]!;
  // `[.]`, and `[Ss]` for a letter in either case.
  if (/^\[(.)\1?\]$/i.test(atom)) return atom[1]!;
  return atom.length === 1 ? atom : '*';
}

/**
 * Texts that look like what a regular expression matches, one for each choice of alternatives, with `*` for a part
 * that varies. They only steer a search, so they may be wrong.
 */
export function samplesOf(source: string): readonly string[] {
  // For each open group: its finished alternatives, and the one in hand.
  const groups = [{ done: [] as string[], open: [''] }];
  const append = (endings: readonly string[]): void => {
    const group = groups.at(-1)!;
    group.open = group.open.flatMap((start) => endings.map((ending) => start + ending)).slice(0, MOST_SAMPLES);
  };
  for (const [, atom, quantifier] of source.matchAll(PIECE)) {
    const group = groups.at(-1)!;
    if (atom === '|') {
      group.done.push(...group.open);
      group.open = [''];
    } else if (atom!.startsWith('(') && !atom!.endsWith(')')) {
      groups.push({ done: [], open: [''] });
    } else if (atom === ')' && groups.length > 1) {
      groups.pop();
      append([...(quantifier === '?' || quantifier === '*' ? [''] : []), ...group.done, ...group.open]);
    } else {
      const text = atom === '.' && quantifier && quantifier !== '?' ? '*' : textOf(atom!);
      append([text === ' ' && quantifier === '*' ? '' : text]);
    }
  }
  return [...groups[0]!.done, ...groups[0]!.open].map((sample) => sample.replace(/\*+/g, '*'));
}
