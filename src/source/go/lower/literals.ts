import type { Syntax } from '../../tree-sitter.js';

const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** What stands between double quotes. A run of escaped bytes is UTF-8. */
export function unescaped(text: string): string {
  return text.replace(
    /(?:\\x[\da-fA-F]{2}|\\[0-7]{3})+|\\u[\da-fA-F]{4}|\\U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|\\./g,
    (escape) => {
      const sign = escape[1]!;
      if (escape.length === 2) return ESCAPES[sign] ?? sign;
      if (sign === 'u' || sign === 'U') return String.fromCodePoint(Number.parseInt(escape.slice(2), 16));
      const bytes = escape.split('\\').slice(1);
      return Buffer.from(bytes.map((byte) => Number(byte.startsWith('x') ? `0${byte}` : `0o${byte}`))).toString();
    },
  );
}

/** Of a string or a rune. */
export function textOfLiteral({ text }: Syntax): string {
  return text.startsWith('`') ? text.slice(1, -1).replaceAll('\r', '') : unescaped(text.slice(1, -1));
}

export function numberOfLiteral({ text }: Syntax): number {
  return Number(text.replaceAll('_', '').replace(/^0(?=\d+$)/, '0o'));
}
