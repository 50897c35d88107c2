import type { DocumentSymbol } from 'vscode-languageserver';
import type { Unit } from '../language/lower/symbols.js';
import { nameIn } from '../language/syntax.js';
import { oneLine, visible } from '../model/wording.js';
import { type Declaration, declarationsIn } from './declarations.js';
import { LOOKS } from './kinds.js';
import { rangeOf } from './positions.js';

export function outline({ file, syntax }: Unit): DocumentSymbol[] {
  const symbolsOf = (declarations: readonly Declaration[]): DocumentSymbol[] =>
    declarations
      .filter(({ kind }) => kind !== 'variable')
      .map(({ kind, name: { text, start, end }, extent, children }) => ({
        // Clients refuse a blank name.
        name: visible(oneLine(text === undefined ? file.text.slice(start, end) : nameIn({ text }))) || '""',
        detail: kind,
        kind: LOOKS[kind].symbol,
        range: rangeOf({ file, start: extent.start, end: extent.end }),
        selectionRange: rangeOf({ file, start, end }),
        children: symbolsOf(children),
      }));
  return symbolsOf(declarationsIn(syntax));
}
