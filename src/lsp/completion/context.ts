import { DECLARATION_KEYWORDS } from '../../language/keywords.js';
import type { Unit } from '../../language/lower/symbols.js';
import { type Lexeme, scan } from '../../language/scanner.js';
import type { Extent } from '../../language/syntax.js';
import { touches } from '../../language/walk.js';

/** The half-typed declaration round the cursor. */
export interface Context {
  /** The name being typed, which a completion replaces. It is empty between words. */
  readonly word: Extent;
  readonly isQuoted: boolean;
  /** The declaration's tokens before that name. */
  readonly before: readonly Lexeme[];
  readonly after: readonly Lexeme[];
  readonly declaration: Extent;
}

/** Undefined inside a comment or a number. */
export function contextAt({ file: { text }, syntax }: Unit, offset: number): Context | undefined {
  const endOf = (lexeme: Lexeme): number => lexeme.start + lexeme.text.length;
  const lexemes = [...scan(text)];
  const typed = lexemes.find((lexeme) => lexeme.kind !== 'symbol' && lexeme.start < offset && offset <= endOf(lexeme));
  const isQuoted = typed?.text.startsWith('"') ?? false;
  if (typed && typed.kind !== 'word' && !isQuoted) return undefined;
  const word = { start: typed?.start ?? offset, end: typed && typed.kind !== 'unclosed' ? endOf(typed) : offset };

  const parsedStarts = new Set(syntax.declarations.map(({ start }) => start));
  const startsDeclaration = ({ text: keyword, start }: Lexeme): boolean =>
    parsedStarts.has(start) ||
    (DECLARATION_KEYWORDS.includes(keyword) &&
      /^[\r\n]?$/.test(text.charAt(start - 1)) &&
      !syntax.declarations.some((declaration) => touches(declaration, start)));
  const tokens = lexemes.filter((lexeme) => lexeme.kind !== 'comment' && lexeme !== typed);
  const earlier = tokens.filter(({ start }) => start < word.start);
  const later = tokens.filter(({ start }) => start >= word.end);
  const before = earlier.slice(Math.max(0, earlier.findLastIndex(startsDeclaration)));
  const end = later.find(startsDeclaration)?.start ?? text.length;
  return {
    word,
    isQuoted,
    before,
    after: later.filter(({ start }) => start < end),
    declaration: { start: before[0]?.start ?? word.start, end },
  };
}
