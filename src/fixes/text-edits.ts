// Edits that keep a file's comments, layout and line ends. Those for neighbouring entries of a block do not overlap.
import { INDENT } from '../language/format.js';
import { scan } from '../language/scanner.js';
import type { Extent } from '../language/syntax.js';
import { memoised } from '../model/collections.js';
import type { Edit } from '../model/fix.js';
import { lineAt, lineBreakOf, type SourceFile, textOf } from '../model/source.js';

const ENDS_LINE = /^\s*,?\s*(\/\/.*|\/\*((?!\*\/).)*\*\/\s*)?$/;
const DOC_COMMENT = /^\s*\/\/\/(?!\/)/;

const stepOf = memoised(({ text }: SourceFile) => /^[ \t]+(?=(?:param|effect)\b)/m.exec(text)?.[0] ?? INDENT);

/** `text` is laid out as a draft is. It takes on the file's line ends and its step of indentation, after `margin`. */
export function replace(file: SourceFile, { start, end }: Extent, text: string, margin = ''): Edit {
  const fitted = text.replace(/\n( *)/g, (_, indent: string) => {
    return lineBreakOf(file.text) + margin + stepOf(file).repeat(indent.length / INDENT.length);
  });
  return { at: { file, start, end }, text: fitted };
}

export function insert(file: SourceFile, offset: number, text: string, margin = ''): Edit {
  return replace(file, { start: offset, end: offset }, text, margin);
}

export function marginAt(file: SourceFile, offset: number): string {
  return /^[ \t]*/.exec(textOf(lineAt(file, offset)))![0];
}

export function startsLine(file: SourceFile, offset: number): boolean {
  return file.text.slice(lineAt(file, offset).start, offset).trim() === '';
}

/** Nothing follows but a comma and a comment. */
export function endsLine(file: SourceFile, offset: number): boolean {
  return ENDS_LINE.test(file.text.slice(offset, lineAt(file, offset).end));
}

/** Where the white space before an offset starts. */
export function startOfSpace({ text }: SourceFile, offset: number): number {
  return text.slice(0, offset).trimEnd().length;
}

export function removeKeepingComments(file: SourceFile, extent: Extent): Edit[] {
  const lexemes = [...scan(file.text.slice(extent.start, extent.end))];
  if (lexemes.every(({ kind }) => kind !== 'comment')) return [replace(file, extent, '')];
  return lexemes
    .filter(({ kind }) => kind !== 'comment')
    .map(({ start, text }) =>
      replace(file, { start: extent.start + start, end: extent.start + start + text.length }, ''),
    );
}

/** A clause or a field, in both of the forms that a block may call for. */
export interface Entry {
  /** For a line of its own, ending in `comma`. */
  onLine(comma: string): string;
  readonly inline: string;
}

/** After another entry, or first in the block whose `{` ends at `after`. Clauses have no `separator`. */
export function addEntry(file: SourceFile, block: Extent, after: Extent | number, entry: Entry, separator = ''): Edit {
  return { ...entryAfter(file, block, after, entry, separator), startsEntry: true };
}

function entryAfter(file: SourceFile, block: Extent, after: Extent | number, entry: Entry, separator: string): Edit {
  const isFirst = typeof after === 'number';
  const offset = isFirst ? after : after.end;
  if (!endsLine(file, offset)) {
    const isSpaced = /\s/.test(file.text[offset]!);
    return insert(
      file,
      offset,
      isFirst
        ? ` ${entry.inline}${isSpaced && file.text[offset + 1] === '}' ? '' : ' '}`
        : `${separator || ' '} ${entry.inline}`,
    );
  }
  const margin =
    !isFirst && startsLine(file, after.start)
      ? marginAt(file, after.start)
      : marginAt(file, block.start) + stepOf(file);
  const { end } = lineAt(file, offset);
  const hasComma = /^\s*,/.test(file.text.slice(offset, end));
  return insert(file, end, `\n${entry.onLine(hasComma ? separator : '')}`, margin);
}

/** With the comment on its last line, and its `///` comments, which would pass to the next entry. */
export function removeEntry(file: SourceFile, { start, end }: Extent): Edit[] {
  const [isFirstOnLine, isLastOnLine] = [startsLine(file, start), endsLine(file, end)];
  const docs = isFirstOnLine ? docLinesAbove(file, start).map((line) => removeLines(file, line)) : [];
  if (isFirstOnLine && isLastOnLine) return [...docs, removeLines(file, { start, end })];
  const [comma = ''] = /^\s*,[ \t]*/.exec(file.text.slice(end)) ?? [];
  if (comma || isFirstOnLine) {
    const [space] = /^[ \t]*/.exec(file.text.slice(end + comma.length))!;
    return [...docs, replace(file, { start, end: end + comma.length + space.length }, '')];
  }
  const from = startOfSpace(file, start);
  return [replace(file, { start: file.text[from - 1] === ',' ? from - 1 : from, end }, '')];
}

/** Whole lines, with the line break before them, so that text can still be added after them. */
function removeLines(file: SourceFile, { start, end }: Extent): Edit {
  const [first, last] = [lineAt(file, start), lineAt(file, end)];
  if (first.start > 0) return replace(file, { start: lineAt(file, first.start - 1).end, end: last.end }, '');
  return replace(file, { start: 0, end: Math.min(file.text.length, last.end + lineBreakOf(file.text).length) }, '');
}

/** In the order of the text. Blank lines and other comments do not part them from what they document. */
export function docLinesAbove(file: SourceFile, offset: number): Extent[] {
  const docs: Extent[] = [];
  for (let line = lineAt(file, offset); line.start > 0;) {
    line = lineAt(file, line.start - 1);
    if (DOC_COMMENT.test(textOf(line))) docs.unshift(line);
    else if (!/^\s*(\/\/|$)/.test(textOf(line))) break;
  }
  return docs;
}
