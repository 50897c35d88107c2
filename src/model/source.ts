export interface SourceFile {
  /** Relative to the checked folder, with `/`. A file of a policy source starts with that source's name. */
  readonly path: string;
  readonly text: string;
  /** Set when the file lies outside the checked folder, so that nothing can link to it or annotate it. */
  readonly outside?: true;
}

/** UTF-16 offsets into a file's text. Lines and columns are worked out only when a report needs them. */
export interface Span {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** Both count from 1; the column counts code points. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export function startOf(file: SourceFile): Span {
  return { file, start: 0, end: 0 };
}

/** For a file whose text could not be read. */
export function startOfPath(path: string): Span {
  return startOf({ path, text: '' });
}

export function textOf({ file, start, end }: Span): string {
  return file.text.slice(start, end);
}

export function isWithin(inner: Span, { file, start, end }: Span): boolean {
  return inner.file === file && start <= inner.start && inner.end <= end;
}

/** Git may check a file out with other line breaks than it stores. */
export function isSameText(a: string, b: string): boolean {
  return a === b || a.replaceAll('\r\n', '\n') === b.replaceAll('\r\n', '\n');
}

/** The kind of line break that a text uses first. */
export function lineBreakOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

const lineStartsByFile = new WeakMap<SourceFile, number[]>();

function lineStarts(file: SourceFile): readonly number[] {
  let starts = lineStartsByFile.get(file);
  if (!starts) {
    starts = [0];
    // A lone carriage return ends a line too.
    const text = file.text.includes('\r') ? file.text.replace(/\r(?!\n)/g, '\n') : file.text;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
    lineStartsByFile.set(file, starts);
  }
  return starts;
}

/** The line that holds an offset, without its line break. */
export function lineAt(file: SourceFile, offset: number): Span & { readonly line: number } {
  const starts = lineStarts(file);
  let low = 0;
  for (let high = starts.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle]! <= offset) low = middle;
    else high = middle - 1;
  }
  const start = starts[low]!;
  let end = starts[low + 1] ?? file.text.length;
  while (end > start && '\r\n'.includes(file.text[end - 1]!)) end--;
  return { file, start, end, line: low + 1 };
}

export function positionAt(file: SourceFile, offset: number): Position {
  const { line, start } = lineAt(file, offset);
  return { line, column: lengthOf(file.text.slice(start, offset)) + 1 };
}

/** In code points, as JSON Schema and our columns count. */
export function lengthOf(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}

/** Code without what a formatter may change: spacing, the kind of quotes, semicolons and last commas. */
export function plainCode(span: Span): string {
  return textOf(span)
    .replace(/[\s;]+/g, '')
    .replaceAll("'", '"')
    .replace(/,(?=[)\]}])/g, '');
}
