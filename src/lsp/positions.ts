import type { Location, Position, Range, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { addTo, memoised } from '../model/collections.js';
import type { Edit } from '../model/fix.js';
import type { SourceFile, Span } from '../model/source.js';

/** Undefined for a file that the editor cannot open: one of a pack, or of another repository. */
export type UriOf = (file: Pick<SourceFile, 'path' | 'outside'>) => string | undefined;

// Spans and the protocol both count UTF-16 units.
const linesOf = memoised((file: SourceFile) => TextDocument.create(file.path, '', 0, file.text));

export function offsetIn(file: SourceFile, position: Position): number {
  return linesOf(file).offsetAt(position);
}

export function rangeOf({ file, start, end }: Span): Range {
  const lines = linesOf(file);
  return { start: lines.positionAt(start), end: lines.positionAt(end) };
}

export function locationsOf(spans: readonly Span[], uriOf: UriOf): Location[] {
  return spans.flatMap((at) => {
    const uri = uriOf(at.file);
    return uri === undefined ? [] : [{ uri, range: rangeOf(at) }];
  });
}

export function workspaceEditOf(edits: readonly Edit[], uriOf: UriOf): WorkspaceEdit {
  const changes = new Map<string, TextEdit[]>();
  for (const { at, text } of edits) addTo(changes, uriOf(at.file)!, { range: rangeOf(at), newText: text });
  return { changes: Object.fromEntries(changes) };
}
