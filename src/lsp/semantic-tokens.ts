import {
  SemanticTokenModifiers,
  type SemanticTokens,
  SemanticTokensBuilder,
  type SemanticTokensLegend,
  SemanticTokenTypes,
} from 'vscode-languageserver';
import { type Lexeme, scan } from '../language/scanner.js';
import { isKeywordAt } from '../language/walk.js';
import { lineAt } from '../model/source.js';
import { KEYWORD_DOCS } from './builtins.js';
import { declarationsByStart } from './declarations.js';
import { LOOKS } from './kinds.js';
import { declarationOf, usesIn } from './names.js';
import { rangeOf } from './positions.js';
import type { ContractsView } from './projects.js';

const { comment, string, number, keyword } = SemanticTokenTypes;
const { declaration, defaultLibrary, documentation } = SemanticTokenModifiers;

export const LEGEND: SemanticTokensLegend = {
  tokenTypes: [...new Set([comment, string, number, keyword, ...Object.values(LOOKS).map(({ token }) => token)])],
  tokenModifiers: [declaration, defaultLibrary, documentation],
};

type Style = readonly [type: SemanticTokenTypes, modifier?: SemanticTokenModifiers];

/** Comments and literals too, for editors that have no other grammar of the language. */
export function semanticTokens(view: ContractsView): SemanticTokens {
  const { file, syntax } = view.unit;
  const declared = declarationsByStart(syntax);
  const targets = new Map(usesIn(view).map(({ at, target }) => [at.start, target]));
  let next = 0;

  const styleOf = ({ kind, text, start }: Lexeme): Style | undefined => {
    if (kind === 'comment') return text.startsWith('///') ? [comment, documentation] : [comment];
    if (kind === 'unclosed') return [text.startsWith('"') ? string : comment];
    const own = declared.get(start);
    if (own?.name.text !== undefined) return [LOOKS[own.kind].token, declaration];
    const target = targets.get(start);
    if (typeof target === 'string') return [LOOKS[target].token, defaultLibrary];
    if (target) return [LOOKS[declarationOf(view, target)!.kind].token];
    if (kind !== 'word') return kind === 'symbol' ? undefined : [kind === 'string' ? string : number];

    while (next < syntax.declarations.length && syntax.declarations[next]!.end <= start) next++;
    const around = syntax.declarations[next];
    if (around && around.start <= start) return isKeywordAt([around], start) ? [keyword] : undefined;
    // In a declaration that does not parse, the first word of a line is the best guess.
    const startsLine = file.text.slice(lineAt(file, start).start, start).trim() === '';
    return startsLine && KEYWORD_DOCS.has(text) ? [keyword] : undefined;
  };

  const builder = new SemanticTokensBuilder();
  for (const lexeme of scan(file.text)) {
    const [type, modifier] = styleOf(lexeme) ?? [];
    if (!type) continue;
    const modifiers = modifier ? 1 << LEGEND.tokenModifiers.indexOf(modifier) : 0;
    // A token may not span lines.
    for (const { 0: text, index } of lexeme.text.matchAll(/[^\r\n]+/g)) {
      const { line, character } = rangeOf({ file, start: lexeme.start + index, end: lexeme.start + index }).start;
      builder.push(line, character, text.length, LEGEND.tokenTypes.indexOf(type), modifiers);
    }
  }
  return builder.build();
}
