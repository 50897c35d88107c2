import { LIMITS } from '../../../model/limits.js';
import type { Span } from '../../../model/source.js';
import { textOf } from '../../../model/source.js';
import type { Node } from '../syntax.js';
import { type Arguments, constant, shortName, stringOf, unknown, type Value, whyUnknown } from './values.js';

const ESCAPES: Readonly<Record<string, string>> = {
  '\n': '',
  '\\': '\\',
  "'": "'",
  '"': '"',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};
const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([^]))/g;

function unescape(text: string): string {
  return text.replace(ESCAPE, (all, octal?: string, hex?: string, character = '') => {
    if (octal) return String.fromCodePoint(parseInt(octal, 8));
    return hex ? String.fromCodePoint(parseInt(hex.slice(1), 16)) : (ESCAPES[character] ?? all);
  });
}

export function stringLiteral(node: Node, evaluate: (node: Node) => Value): Value {
  if (node.type === 'concatenated_string') {
    return concatenate(
      node.children.map((part) => stringLiteral(part, evaluate)),
      node.at,
    );
  }
  const [, prefix = '', quotes = ''] = /^(\w*)("""|'''|"|')/.exec(node.text) ?? [];
  const [isRaw, isFormatted] = [/r/i.test(prefix), /f/i.test(prefix)];
  if (!/^[rfu]*$/i.test(prefix) || (!isRaw && node.text.includes('\\N{'))) return unknown(node.at);
  const plain = (written: string): Value => {
    const text = written.replace(/\r\n?/g, '\n');
    const unbraced = isFormatted ? text.replace(/([{}])\1/g, '$1') : text;
    return constant(isRaw ? unbraced : unescape(unbraced), node.at);
  };
  if (!isFormatted) return plain(node.text.slice(prefix.length + quotes.length, -quotes.length));

  const parts: Value[] = [];
  let start = node.at.start + prefix.length + quotes.length;
  for (const hole of node.children.filter(({ type }) => type === 'interpolation')) {
    const value = evaluate(hole.children[0]!);
    const isPlain = hole.children.length === 1 && !/=\s*}$/.test(hole.text);
    parts.push(plain(textOf({ ...node.at, start, end: hole.at.start })), isPlain ? value : unknown(hole.at));
    start = hole.at.end;
  }
  return concatenate([...parts, plain(textOf({ ...node.at, start, end: node.at.end - quotes.length }))], node.at);
}

/** What `str()` gives. `1.0` and `1` are one value here, so a whole number counts only if it is not written as a float. */
function printed(value: Value): string | undefined {
  if (value.kind !== 'constant') return undefined;
  if (value.member && !value.member.owner.foreign.some((base) => /^enum\.(Str|Int)Enum$/.test(shortName(base)))) {
    return undefined;
  }
  if (value.value === null) return 'None';
  if (typeof value.value === 'boolean') return value.value ? 'True' : 'False';
  return Number.isInteger(value.value) && /\d\.|\//.test(textOf(value.at)) ? `${value.value}.0` : String(value.value);
}

export function concatenate(parts: readonly Value[], at: Span): Value {
  let text = '';
  for (const part of parts) {
    const piece = printed(part);
    if (piece === undefined) return whyUnknown(part);
    if ((text += piece).length > LIMITS.pythonStringLength) return unknown(at);
  }
  return constant(text, at);
}

/** `str.format`, with fields that only name an argument. */
export function format(template: string, { positional, named }: Arguments, at: Span): Value {
  let next = 0;
  const parts = template.split(/({{|}}|{[^{}]*})/).map((piece, index) => {
    if (index % 2 === 0) return constant(piece, at);
    if (piece === '{{' || piece === '}}') return constant(piece[0]!, at);
    const name = piece.slice(1, -1);
    return (name === '' ? positional[next++] : (named.get(name) ?? positional[Number(name)])) ?? unknown(at);
  });
  return concatenate(parts, at);
}

export function titleCase(text: string): string {
  return text.replace(/\p{Cased}+/gu, ([first = '', ...rest]) => first.toUpperCase() + rest.join('').toLowerCase());
}

function margin(lines: readonly string[]): number {
  return lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/[^ \t]/)) : least), Infinity);
}

export function dedent(text: string): string {
  const lines = text.split('\n');
  const width = margin(lines);
  return lines.map((line) => (line.trim() ? line.slice(width) : '')).join('\n');
}

function unindent(text: string): string {
  const expanded = text.replace(/([^\t\n]*)(\t?)/g, (all, before: string, tab: string) =>
    tab ? before.padEnd((Math.floor(before.length / 8) + 1) * 8) : all,
  );
  const [first = '', ...rest] = expanded.split('\n');
  const width = margin(rest);
  return [first.trimStart(), ...rest.map((line) => (width === Infinity ? line : line.slice(width)))].join('\n');
}

/** `inspect.cleandoc` */
export function cleanDocstring(doc: Value): Value {
  const text = stringOf(doc);
  if (text === undefined) return doc;
  const lines = unindent(text).split('\n');
  return constant(lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join('\n'), doc.at);
}

export function docstringOf(definition: Node): Value {
  const [first] = definition.field('body')?.children ?? [];
  const [literal] = first?.type === 'expression_statement' ? first.children : [];
  if (!literal?.type.endsWith('string') || /^r?f/i.test(literal.text)) return constant(null, definition.at);
  return stringLiteral(literal, ({ at }) => unknown(at));
}
