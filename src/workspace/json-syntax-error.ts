import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from '../model/limits.js';
import { type SourceFile, type Span, startOf } from '../model/source.js';

const CAUSES: Readonly<Record<string, string>> = {
  InvalidSymbol: 'unexpected text; strings and keys need straight double quotes',
  PropertyNameExpected: 'expected a key in double quotes; a trailing comma is not allowed',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected `:`',
  CommaExpected: 'expected `,`',
  CloseBraceExpected: 'expected `}`',
  CloseBracketExpected: 'expected `]`',
  EndOfFileExpected: 'text follows the end of the value',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'a string is not closed on its line',
  InvalidEscapeCharacter: 'a backslash starts no valid escape',
  InvalidUnicode: '`\\u` needs four hex digits',
  InvalidCharacter: 'a string holds a raw control character',
};

interface JsonSyntaxError {
  readonly at: Span;
  readonly cause: string;
}

class Found extends Error {}

/** `JSON.parse` words its errors differently in each Node version, and not always with a position. */
export function findSyntaxError(file: SourceFile): JsonSyntaxError {
  let found: JsonSyntaxError = { at: startOf(file), cause: 'the text is malformed' };
  if (file.text.trim() === '') return { ...found, cause: 'the file is empty' };
  const stop = (start: number, length: number, cause: string): never => {
    found = { at: { file, start, end: start + length }, cause };
    throw new Found();
  };
  let depth = 0;
  const open = (start: number): void => {
    if (++depth > LIMITS.jsonDepth) stop(start, 1, `it nests deeper than the limit of ${LIMITS.jsonDepth} levels`);
  };
  const close = (): void => {
    depth--;
  };
  try {
    visit(
      file.text,
      {
        onObjectBegin: open,
        onArrayBegin: open,
        onObjectEnd: close,
        onArrayEnd: close,
        onError: (error, start, length) =>
          stop(start, length, CAUSES[printParseErrorCode(error)] ?? 'malformed number'),
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (!(error instanceof Found)) throw error;
  }
  return found;
}
