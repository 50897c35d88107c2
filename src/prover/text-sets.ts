// Sets of strings. Each can be tested directly; only a comparison of sets needs automata.
import { compileRegex } from '../constraints/regex.js';
import { Fault } from '../constraints/outcome.js';

export interface TextSet {
  readonly key: string;
  readonly has: (text: string) => boolean;
  /** A JavaScript expression over code points that matches the whole text. */
  readonly shape?: string;
  /** An unanchored RE2 expression. */
  readonly pattern?: string;
  /** Of a set whose members are one fixed part with other text round it. */
  readonly frame?: { readonly before: string; readonly part: string; readonly after: string };
  /** Members and near misses that read naturally. */
  readonly examples: readonly string[];
}

export function quoted(text: string): string {
  return text.replace(/[^A-Za-z\d]/gu, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);
}

export function shaped(shape: string, examples: readonly string[] = []): TextSet {
  const regex = new RegExp(`^(?:${shape})$`, 'u');
  return { key: shape, has: (text) => regex.test(text), shape, examples };
}

function around(before: string, part: string, after: string, has: TextSet['has'], examples: string[]): TextSet {
  const key = before + quoted(part) + after;
  // Half a surrogate pair can match inside a code point, which no expression over code points says.
  return { key, has, examples, frame: { before, part, after }, shape: /\p{Cs}/u.test(part) ? undefined : key };
}

/** True only if every member of `inner` is in `outer`. It sees the plain cases, such as a longer prefix. */
export function plainlyCovers(outer: TextSet, { frame: inner }: TextSet): boolean {
  if (!outer.frame || !inner || !outer.has(inner.part)) return false;
  const { before, after } = outer.frame;
  return (inner.before === '' || before !== '') && (inner.after === '' || inner.after === after || after === '[^]*');
}

/** True only if no text is in both. It sees prefixes that differ. */
export function plainlyExcludes({ frame: a }: TextSet, { frame: b }: TextSet): boolean {
  return a?.before === '' && b?.before === '' && !a.part.startsWith(b.part) && !b.part.startsWith(a.part);
}

export const startingWith = (part: string): TextSet =>
  around('', part, '[^]*', (text) => text.startsWith(part), [`${part}a`, part]);

export const endingWith = (part: string): TextSet =>
  around('[^]*', part, '', (text) => text.endsWith(part), [`a${part}`, part]);

export const containing = (part: string): TextSet =>
  around('[^]*', part, '[^]*', (text) => text.includes(part), [part, `a${part}a`]);

export const subdomainsOf = (domain: string): TextSet =>
  around('[^]+', `.${domain}`, '', (host) => host.slice(1).endsWith(`.${domain}`), [
    `a.${domain}`,
    `other.${domain}`,
    domain,
  ]);

/** The path itself, and what lies under it by whole segments. */
export const under = (path: string): TextSet =>
  around('', path, '(?:/[^]*)?', (text) => `${text}/`.startsWith(`${path}/`), [`${path}/a`, path, `${path}-old/a`]);

/** Undefined if the expression cannot be used. */
export function matching(pattern: string): TextSet | undefined {
  const regex = compileRegex(pattern);
  return regex instanceof Fault
    ? undefined
    : { key: `/${pattern}`, has: (text) => regex.test(text), pattern, examples: [] };
}
