import type { Lexeme } from './scanner.js';

/** Words that an operand follows. After any other word, a bracket opens its arguments or makes a list type. */
const OPERATORS = new Set([
  'not',
  'and',
  'or',
  'in',
  'contains',
  'starts_with',
  'with',
  'require',
  'where',
  'between',
  'returns',
]);

/** Whether a space goes before a token. It depends on the tokens alone, which hold no comments. */
export function isSpaced(tokens: readonly Lexeme[], index: number): boolean {
  const previous = tokens[index - 1];
  const { text } = tokens[index]!;
  if (!previous || ['(', '[', '.'].includes(previous.text)) return false;
  if ([')', ']', '.', ',', ':', '?'].includes(text)) return false;
  if (text === '}') return previous.text !== '{';
  if (text !== '(' && text !== '[') return true;
  if (previous.kind === 'symbol') return !')]}'.includes(previous.text);
  return OPERATORS.has(previous.text) && tokens[index - 2]?.text !== '.';
}
