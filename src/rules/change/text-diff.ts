import { diffArrays } from 'diff';
import type { Violation } from '../../model/finding.js';

const LINES_OF_CONTEXT = 2;
/** Past this the whole text is shown as replaced, which keeps the work bounded. */
const MOST_EDITS = 200;

/** A sentence a line: descriptions are often one long line, and a reviewer must not have to scroll for the change. */
function linesOf(text: string): string[] {
  return text === '' ? [] : text.split(/\r?\n|(?<=[.!?]) (?=\S)/);
}

export function diffOf(before: string, after: string): NonNullable<Violation['snippet']> {
  const [old, now] = [linesOf(before), linesOf(after)];
  const parts = diffArrays(old, now, { maxEditLength: MOST_EDITS }) ?? [
    { value: old, added: false, removed: true },
    { value: now, added: true, removed: false },
  ];
  const lines = parts.flatMap(({ value, added, removed }) => {
    if (added || removed) return value.map((line) => `${added ? '+' : '-'} ${line}`);
    const isLong = value.length > 2 * LINES_OF_CONTEXT + 1;
    const shown = isLong ? [...value.slice(0, LINES_OF_CONTEXT), '…', ...value.slice(-LINES_OF_CONTEXT)] : value;
    return shown.map((line) => `  ${line}`);
  });
  return { language: 'diff', text: lines.join('\n') };
}
