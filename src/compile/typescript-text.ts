// Names and text from contracts enter generated code only through these.
import { printName, printString } from '../model/print.js';
import { oneLine, visible } from '../model/wording.js';

const WIDTH = 116;

/** Code that is laid out once its indentation is known. */
export type Code = string | Group;

interface Group {
  readonly open: string;
  readonly items: readonly Code[];
  readonly close: string;
  readonly separator: string;
  /** The whole on one line, unless that would be too long. */
  readonly flat: string | undefined;
}

const flatOf = (code: Code): string | undefined => (typeof code === 'string' ? code : code.flat);

export function group(open: string, items: readonly Code[], close: string, separator = ','): Code {
  if (items.length === 0) return open + close;
  const parts = items.map(flatOf);
  const pad = open.endsWith('{') ? ' ' : '';
  const flat = parts.includes(undefined) ? undefined : `${open}${pad}${parts.join(`${separator} `)}${pad}${close}`;
  return { open, items, close, separator, flat: flat !== undefined && flat.length <= WIDTH ? flat : undefined };
}

export function prefixed(prefix: string, code: Code): Code {
  if (typeof code === 'string') return prefix + code;
  return { ...code, open: prefix + code.open, flat: code.flat && prefix + code.flat };
}

export function layOut(code: Code, indent = ''): string {
  if (typeof code === 'string') return code;
  if (code.flat !== undefined && indent.length + code.flat.length <= WIDTH) return code.flat;
  const lines = code.items.map((item) => `${indent}  ${layOut(item, `${indent}  `)}${code.separator}\n`);
  return `${code.open}\n${lines.join('')}${indent}${code.close}`;
}

/** `special` may write an object itself, or drop one of its keys. */
export function literalOf(value: unknown, special?: (key: string, value: unknown) => Code | null | undefined): Code {
  if (typeof value === 'string') return printString(value);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    const items = value.map((item: unknown) => special?.('', item) ?? literalOf(item, special));
    return group('[', items, ']');
  }
  const members = Object.entries(value).flatMap(([key, member]: [string, unknown]) => {
    const written = member === undefined ? null : special?.(key, member);
    // Without the brackets, it would set the object's prototype.
    const name = key === '__proto__' ? '["__proto__"]' : printName(key);
    return written === null ? [] : [prefixed(`${name}: `, written ?? literalOf(member, special))];
  });
  return group('{', members, '}');
}

/** One line that can neither end the comment nor give the compiler or a bundler a directive. */
export function docComment(text: string): string {
  const inert = visible(oneLine(text))
    .replaceAll('*/', '*\\/')
    .replace(/@(?=\w)|#(?=_| ?source)/g, '$&\\');
  return `/** ${inert} */`;
}

/** Hands out identifiers, each once. */
export class Identifiers {
  readonly #counts = new Map<string, number>();

  /** The suffix keeps a name apart from every keyword and global. */
  next(name: string, suffix: string): string {
    const words = name.match(/[A-Za-z0-9]+/g) ?? [];
    const stem = words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join('');
    const base = `${/^[A-Z]/.test(stem) ? '' : 'The'}${stem}${suffix}`;
    const count = (this.#counts.get(base) ?? 0) + 1;
    this.#counts.set(base, count);
    return count === 1 ? base : `${base}${count}`;
  }
}
