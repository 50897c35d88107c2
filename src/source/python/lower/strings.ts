import { gather } from '../../../model/collections.js';
import { constant, node, operate } from '../../ir/build.js';
import type { Node } from '../../ir/nodes.js';
import type { Syntax } from './syntax.js';

const ESCAPES: Readonly<Record<string, string>> = {
  '\n': '',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};
const ESCAPE =
  /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([\n\\'"abfnrtv]))/g;

function unescape(text: string): string {
  return text.replace(ESCAPE, (_, octal?: string, hex?: string, character = '') => {
    if (octal) return String.fromCodePoint(parseInt(octal, 8));
    return hex ? String.fromCodePoint(parseInt(hex.slice(1), 16)) : (ESCAPES[character] ?? character);
  });
}

function piecesOf(string: Syntax, lower: (hole: Syntax) => Node): (string | Node)[] {
  const { text, start } = string;
  const [opening = '', prefix = '', quotes = ''] = /^(\w*)("""|'''|"|')/.exec(text) ?? [];
  const [isRaw, isFormatted] = [/r/i.test(prefix), /f/i.test(prefix)];
  if (!/^[rfub]*$/i.test(prefix) || (!isRaw && text.includes('\\N{'))) return [node(string, { op: 'unknown' })];
  const plain = (from: number, to: number): string => {
    const written = text.slice(from, to).replace(/\r\n?/g, '\n');
    const unbraced = isFormatted ? written.replace(/([{}])\1/g, '$1') : written;
    return isRaw ? unbraced : unescape(unbraced);
  };
  const pieces: (string | Node)[] = [];
  let from = opening.length;
  for (const hole of isFormatted ? string.children.filter(({ type }) => type === 'interpolation') : []) {
    const [value, ...more] = hole.children;
    const style = more.map((part) => part.text).join('') || (/=\s*}$/.test(hole.text) ? '=' : '');
    const shown = style ? operate(hole, 'styled', lower(value!), constant(hole, style)) : lower(value!);
    pieces.push(plain(from, hole.start - start), shown);
    from = hole.end - start;
  }
  return [...pieces, plain(from, -quotes.length)];
}

export function lowerString(string: Syntax, lower: (hole: Syntax) => Node): Node {
  const pieces = gather(string.type === 'string' ? [string] : string.children, (part) => piecesOf(part, lower));
  if (pieces.every((piece) => typeof piece === 'string')) return constant(string, pieces.join(''));
  const operands = pieces.filter(Boolean).map((piece) => (typeof piece === 'string' ? constant(string, piece) : piece));
  return node(string, { op: 'operate', operator: 'text', operands });
}
