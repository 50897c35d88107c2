import { Cursor } from '../../language/grammar/cursor.js';
import { declarationsIn } from '../../language/grammar/declarations.js';
import type { Lexeme } from '../../language/scanner.js';
import { faultAmong } from '../../language/syntax-error.js';

/** The keywords that the grammar looks for after some tokens. */
export function keywordsAfter(tokens: readonly Lexeme[]): readonly string[] {
  if (faultAmong(tokens)) return [];
  const cursor = new Cursor(tokens);
  declarationsIn(cursor);
  return [...new Set(cursor.wanted)].filter((text) => /^[a-z]/.test(text));
}
