import { type Hover, type MarkupContent, MarkupKind } from 'vscode-languageserver';
import type { BuiltinKind } from '../language/lower/observer.js';
import type { Unit } from '../language/lower/symbols.js';
import { scan } from '../language/scanner.js';
import { nameIn } from '../language/syntax.js';
import { isKeywordAt, touches } from '../language/walk.js';
import { lineAt, textOf } from '../model/source.js';
import { longestBacktickRun } from '../model/wording.js';
import { builtinDoc, builtinSignature, KEYWORD_DOCS } from './builtins.js';
import type { Declaration } from './declarations.js';
import { declarationOf, meaningsAt, unitOf } from './names.js';
import { rangeOf } from './positions.js';
import type { ContractsView } from './projects.js';

const MOST_LINES = 15;

export function hover(view: ContractsView, offset: number): Hover | null {
  const [meaning] = meaningsAt(view, offset);
  if (meaning) {
    const { at, target } = meaning;
    const contents =
      typeof target === 'string'
        ? describeBuiltin(target, nameIn({ text: textOf(at) }))
        : describeDeclaration(unitOf(view, target), declarationOf(view, target)!);
    return { contents, range: rangeOf(at) };
  }
  const { file, syntax } = view.unit;
  for (const { text, start } of scan(file.text)) {
    if (start > offset) break;
    const at = { file, start, end: start + text.length };
    const doc = touches(at, offset) && isKeywordAt(syntax.declarations, start) && KEYWORD_DOCS.get(text);
    if (doc) return { contents: markdown(text, doc), range: rangeOf(at) };
  }
  return null;
}

export function describeBuiltin(kind: BuiltinKind, name: string): MarkupContent {
  return markdown(builtinSignature(kind, name), builtinDoc(kind, name));
}

/** The declaration as it is written, then its `///` comment. */
export function describeDeclaration({ file, syntax }: Unit, { extent: { start, end } }: Declaration): MarkupContent {
  const [indent] = /^[ \t]*/.exec(textOf(lineAt(file, start)))!;
  const lines = file.text.slice(start, end).split(/\r\n?|\n/);
  const shown = lines.slice(0, MOST_LINES).map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  // A checked file must not make the editor show links or load images. Code spans stay as they are.
  const doc = syntax.docs
    .get(start)
    ?.replace(/(?<![`\\])`[^`\n<]+`(?!`)|[\\`<[\]]/g, (text) => (text.length > 1 ? text : `\\${text}`));
  return markdown([...shown, ...(lines.length > MOST_LINES ? ['…'] : [])].join('\n'), doc);
}

export function markdown(source: string, prose?: string): MarkupContent {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(source) + 1));
  return { kind: MarkupKind.Markdown, value: `${fence}contracts\n${source}\n${fence}${prose ? `\n\n${prose}` : ''}` };
}
