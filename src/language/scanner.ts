export interface Lexeme {
  /** A `symbol` is any other character or operator, known to the grammar or not. */
  readonly kind: 'word' | 'string' | 'number' | 'symbol' | 'comment' | 'unclosed';
  readonly text: string;
  readonly start: number;
}

const SPACE = /\s+/y;
const WORD = /[\p{L}_][\p{L}\p{M}\p{N}_]*/uy;
const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const REST_OF_LINE = /[^\n\r]*/y;
const SYMBOL = /[!<>=]=|&&|\|\||[^]/uy;

/** Splits any text into lexemes, comments included, in linear time. It never fails. */
export function* scan(text: string): Generator<Lexeme> {
  for (let start = endOf(SPACE, text, 0); start < text.length;) {
    const lexeme = lexemeAt(text, start);
    yield lexeme;
    start = endOf(SPACE, text, start + lexeme.text.length);
  }
}

function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

function cut(kind: Lexeme['kind'], text: string, start: number, end: number): Lexeme {
  return { kind, text: text.slice(start, end), start };
}

function lexemeAt(text: string, start: number): Lexeme {
  const wordEnd = endOf(WORD, text, start);
  if (wordEnd > start) return cut('word', text, start, wordEnd);
  if (text[start] === '"') {
    let end = start + 1;
    while (end < text.length && !'"\n\r'.includes(text[end]!)) end += text[end] === '\\' ? 2 : 1;
    return text[end] === '"'
      ? cut('string', text, start, end + 1)
      : cut('unclosed', text, start, endOf(REST_OF_LINE, text, start));
  }
  if (text.startsWith('//', start)) return cut('comment', text, start, endOf(REST_OF_LINE, text, start));
  if (text.startsWith('/*', start)) {
    const close = text.indexOf('*/', start + 2);
    return close < 0 ? cut('unclosed', text, start, text.length) : cut('comment', text, start, close + 2);
  }
  const numberEnd = endOf(NUMBER, text, start);
  return numberEnd > start
    ? cut('number', text, start, numberEnd)
    : cut('symbol', text, start, endOf(SYMBOL, text, start));
}
