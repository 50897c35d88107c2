import { randomUUID } from 'node:crypto';
import { isList, type Json } from '../model/json.js';
import { LIMITS } from '../model/limits.js';

/** A number that JavaScript would change travels as a string that starts with this, which no peer can guess. */
const SEAL = randomUUID();
const SEALED = new RegExp(`"${SEAL}([^"]+)"`, 'g');

export interface Scan {
  /** The smallest depth at which an object has a key twice; the outermost value is at 1. */
  readonly repeatDepth: number | undefined;
  readonly isTooDeep: boolean;
  /** The value, with each number that JavaScript would change sealed. `writeJson` restores those. */
  readonly exact: Json;
  /** The text is what `writeJson` would write, so every parser reads it alike. */
  readonly isPlain: boolean;
}

/** JSON text, with what `JSON.parse` hides and another parser may read differently. */
export class JsonText {
  #scan: Scan | undefined;

  private constructor(
    readonly text: string,
    readonly value: Json,
  ) {}

  static parse(text: string): JsonText | undefined {
    try {
      return new JsonText(text, JSON.parse(text) as Json);
    } catch {
      return undefined;
    }
  }

  get scan(): Scan {
    return (this.#scan ??= isPlain(this)
      ? { repeatDepth: undefined, isTooDeep: false, exact: this.value, isPlain: true }
      : scan(this));
  }
}

export function writeJson(value: Json): string {
  const text = JSON.stringify(value);
  return text.includes(SEAL) ? text.replace(SEALED, '$1') : text;
}

/** What the Python SDK makes of a text argument, unless the parameter is a plain `str`. Its parser takes `NaN` too. */
export function kindHiddenIn(text: string): 'list' | 'object' | 'null' | undefined {
  if (!/^\s*([[{]|null\s*$)/.test(text)) return undefined;
  const value = JsonText.parse(text.replace(/NaN|Infinity/g, '0'))?.value;
  if (value === undefined) return undefined;
  return value === null ? 'null' : isList(value) ? 'list' : 'object';
}

export function holdsSealedNumber(value: Json): boolean {
  return JSON.stringify(value).includes(SEAL);
}

/** A fraction is a double to nearly every parser. An integer is not, so it must come back with the same digits. */
function isInexact(token: string): boolean {
  const number = Number(token);
  return /^-?\d+$/.test(token) ? !Number.isSafeInteger(number) && String(number) !== token : !Number.isFinite(number);
}

function isPlain({ text, value }: JsonText): boolean {
  return (text.length < 2 * LIMITS.jsonDepth || isShallow(value, LIMITS.jsonDepth)) && JSON.stringify(value) === text;
}

function isShallow(value: Json, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((part) => isShallow(part, levels - 1));
}

/** The text is valid JSON. Nothing here recurses, so no depth and no length of string overflows the stack. */
function scan({ text, value }: JsonText): Scan {
  const token = /["{}[\]]|-?\d[\d.eE+-]*/g;
  const colon = /\s*:/y;
  const keys: (Set<string> | undefined)[] = [];
  const pieces: string[] = [];
  let copied = 0;
  let repeatDepth: number | undefined;
  let isTooDeep = false;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { 0: found, index } = match;
    if (found === '{' || found === '[') {
      if (keys.push(undefined) > LIMITS.jsonDepth) isTooDeep = true;
    } else if (found === '}' || found === ']') {
      keys.pop();
    } else if (found === '"') {
      colon.lastIndex = token.lastIndex = endOfString(text, index);
      if (!colon.test(text)) continue;
      const seen = (keys[keys.length - 1] ??= new Set());
      const key = JSON.parse(text.slice(index, token.lastIndex)) as string;
      if (seen.has(key)) repeatDepth = Math.min(repeatDepth ?? Infinity, keys.length);
      seen.add(key);
    } else if (isInexact(found)) {
      pieces.push(text.slice(copied, index), `"${SEAL}${found}"`);
      copied = token.lastIndex;
    }
  }
  const exact = copied === 0 ? value : (JSON.parse(pieces.join('') + text.slice(copied)) as Json);
  return { repeatDepth, isTooDeep, exact, isPlain: false };
}

function endOfString(text: string, start: number): number {
  let offset = start + 1;
  while (text[offset] !== '"') offset += text[offset] === '\\' ? 2 : 1;
  return offset + 1;
}
