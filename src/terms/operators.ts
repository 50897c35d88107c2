// What each operator of a term really does. The machine folds known values by these, and witnesses are tried on them.
import { posix } from 'node:path';
import { gather } from '../model/collections.js';
import { isList, isObject, type Json, own, sameJson } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { patternFor } from './patterns.js';

export type Concrete = Json | undefined;
export const UNDECIDED = Symbol('undecided');

type Result = Concrete | typeof UNDECIDED;
type Pay = (steps: number) => void;
// Each operator says what its operands must be; a real program that gives it others throws, and so does this.
type Operator = (this: { readonly pay: Pay }, ...operands: never[]) => Result;

const withPattern = (use: (text: string, pattern: RegExp, more: string) => Result): Operator =>
  function (text: string, source: string, flags: string, more: string) {
    const pattern = patternFor(source, flags, String(text), this.pay);
    return pattern ? use(String(text), pattern, more) : UNDECIDED;
  };

function trimmed(text: string, characters: string | undefined, sides: 'start' | 'end' | 'both'): string {
  const isCut = (character: string): boolean => (characters ? characters.includes(character) : character.trim() === '');
  let [start, end] = [0, text.length];
  if (sides !== 'end') while (start < end && isCut(text[start]!)) start++;
  if (sides !== 'start') while (end > start && isCut(text[end - 1]!)) end--;
  return text.slice(start, end);
}

/** Only a full path: which folder a server runs in is not known. */
function resolved(...parts: string[]): Result {
  return parts.some((part) => part.startsWith('/')) ? posix.resolve(...parts) : UNDECIDED;
}

const BY_RESULT: Readonly<Record<string, Readonly<Record<string, Operator>>>> = {
  string: {
    concat: (...parts: Concrete[]) => (parts.some(isObject) ? UNDECIDED : parts.map(String).join('')),
    lower: (text: string) => text.toLowerCase(),
    upper: (text: string) => text.toUpperCase(),
    trim: (text: string, characters?: string) => trimmed(text, characters, 'both'),
    trimStart: (text: string, characters?: string) => trimmed(text, characters, 'start'),
    trimEnd: (text: string, characters?: string) => trimmed(text, characters, 'end'),
    padStart: (text: string, length: number, fill?: string) =>
      length > 1000 ? UNDECIDED : text.padStart(length, fill),
    padEnd: (text: string, length: number, fill?: string) => (length > 1000 ? UNDECIDED : text.padEnd(length, fill)),
    repeat: (text: string, count: number) => (count > 1000 ? UNDECIDED : text.repeat(count)),
    replaceFirst: (text: string, old: string, by: string) => text.replace(old, () => by),
    replaceAll: (text: string, old: string, by: string) => text.replaceAll(old, () => by),
    /** The pattern, its flags and the replacement are JavaScript's. */
    replacePattern: withPattern((text, pattern, by) => text.replace(pattern, by)),
    join: (items: Json[], separator: string) => items.map(String).join(separator),
    json: (value: Concrete, indent?: number) => JSON.stringify(value, undefined, indent),
    typeOf: (value: Concrete) => (value === null ? 'null' : isList(value) ? 'list' : typeof value),
    urlEncode: (text: string) => encodeURIComponent(text),
    urlDecode: (text: string) => decodeURIComponent(text),
    shellQuote: (text: string) => `'${String(text).replaceAll("'", `'"'"'`)}'`,
    /** A digest or an encoding, which holds nothing but letters and digits. */
    scrambled: () => UNDECIDED,
    /** Any one character of its operand, in a loop over them. */
    character: () => UNDECIDED,
    /** Node's and Go's: a later full path does not start afresh. */
    'path.join': (...parts: string[]) => posix.join(...parts),
    /** Python's: it does, and `..` is kept. */
    'path.append': (...parts: string[]) =>
      parts.reduce((path, part) => (part.startsWith('/') || path === '' ? part : `${path.replace(/\/$/, '')}/${part}`)),
    'path.resolve': resolved,
    'path.normalize': (path: string) => posix.normalize(path),
    'path.relative': (from: string, to: string) =>
      from.startsWith('/') && to.startsWith('/') ? posix.relative(from, to) : UNDECIDED,
    'path.basename': (path: string, suffix?: string) => posix.basename(path, suffix),
    'path.dirname': (path: string) => posix.dirname(path),
    'path.extension': (path: string) => posix.extname(path),
    'url.resolve': (url: string, base?: string) => new URL(url, base).href,
    /** A property of the WHATWG `URL`, such as `hostname`. */
    'url.part': (url: string, part: string) => String(Reflect.get(new URL(url), part)),
  },
  boolean: {
    not: (value: Concrete) => !value,
    and: (...values: Concrete[]) => values.every(Boolean),
    or: (...values: Concrete[]) => values.some(Boolean),
    isSome: (value: Concrete) => value !== undefined && value !== null,
    equals: (a: Concrete, b: Concrete) => sameJson(a ?? null, b ?? null),
    '<': (a: number, b: number) => a < b,
    '<=': (a: number, b: number) => a <= b,
    '>': (a: number, b: number) => a > b,
    '>=': (a: number, b: number) => a >= b,
    includes: (whole: string | Json[], part: string) => whole.includes(part),
    startsWith: (text: string, start: string) => text.startsWith(start),
    endsWith: (text: string, end: string) => text.endsWith(end),
    matches: withPattern((text, pattern) => pattern.test(text)),
    isInteger: (value: Concrete) => Number.isInteger(value),
    isFinite: (value: Concrete) => Number.isFinite(value),
    'path.isAbsolute': (path: string) => path.startsWith('/'),
    /** By its text alone, as `PurePath.is_relative_to`. */
    'path.isUnder': (path: string, root: string) => `${path}/`.startsWith(`${root.replace(/\/$/, '')}/`),
    /** Its operand holds for each `character` in it. Outside this, a test of one holds if it does for any. */
    every: () => UNDECIDED,
    /** The value met a JSON Schema, which is given as text. */
    conforms: () => UNDECIDED,
    /** A setting was taken in place of an argument. A trial is about the paths on which it was not. */
    settingInstead: () => UNDECIDED,
    /** The configuration says that the value was checked for this sink. */
    vouchedFor: () => UNDECIDED,
  },
  number: {
    length: (value: string | Json[]) => (isObject(value) ? Object.keys(value).length : value.length),
    indexOf: (whole: string | Json[], part: string) => whole.indexOf(part),
    lastIndexOf: (whole: string | Json[], part: string) => whole.lastIndexOf(part),
    number: (value: Concrete) => Number(value),
    integer: (value: string) => Number.parseInt(value, 10),
    '-': (a: number, b: number) => a - b,
    '*': (a: number, b: number) => a * b,
    '/': (a: number, b: number) => a / b,
    '%': (a: number, b: number) => a % b,
    '**': (a: number, b: number) => a ** b,
    '|': (a: number, b: number) => a | b,
    '&': (a: number, b: number) => a & b,
    '<<': (a: number, b: number) => a << b,
    floor: (value: number) => Math.floor(value),
    ceil: (value: number) => Math.ceil(value),
    round: (value: number) => Math.round(value),
    min: (...values: number[]) => Math.min(...values),
    max: (...values: number[]) => Math.max(...values),
  },
  list: {
    list: (...items: Json[]) => items,
    split: (text: string, separator: string, most?: number) => text.split(separator, most),
    splitPattern: withPattern((text, pattern) => text.split(pattern)),
  },
  object: {
    /** What a person answers when the handler asks. It is tried as a refusal. */
    answer: () => ({ action: 'decline' }),
    /** Keys and values take turns. */
    record: (...parts: Json[]) =>
      Object.fromEntries(gather(parts, (key, index) => (index % 2 ? [] : [[key, parts[index + 1]!]]))),
  },
  '': {
    /** Text or numbers: which of them, the operands did not show. */
    '+': (a: number, b: number) => (typeof a === 'object' || typeof b === 'object' ? UNDECIDED : a + b),
    slice: (whole: string | Json[], start?: number, end?: number) => whole.slice(start ?? undefined, end ?? undefined),
    index: (whole: Concrete, key: string | number) =>
      typeof key === 'number' ? (whole as string | Json[]).at(key) : own(whole, key),
    match: withPattern((text, pattern) => text.match(pattern)?.map((group) => group ?? null) ?? null),
    parseJson: (text: string) => JSON.parse(text) as Json,
    /** Any one element of a list. */
    element: () => UNDECIDED,
    /** Its first operand, any number of times. With a second, only the characters of the argument for which that holds. */
    some: () => UNDECIDED,
    /** Made from its operands in a way that is not known. */
    derive: () => UNDECIDED,
    /** One of its operands. */
    either: () => UNDECIDED,
    /** Its first operand, where the second holds. */
    when: () => UNDECIDED,
  },
};

/** These throw unless they are first given text, and to throw costs a hundred times the test. */
const OF_TEXT = /^(lower|upper|pad\w+|repeat|replace(First|All)|(starts|ends)With|split|path\.(?!append|isUnder)\w+)$/;

const OPERATORS = new Map(
  Object.entries(BY_RESULT).flatMap(([gives, operators]) =>
    Object.entries(operators).map(([name, run]) => [name, { gives, run, isOfText: OF_TEXT.test(name) }] as const),
  ),
);

/** `string`, `boolean`, `number`, `list` or `object`, where an operator always gives that. */
export function resultKindOf(operator: string): string | undefined {
  return OPERATORS.get(operator)!.gives || undefined;
}

/** `pay` is told of work that costs more than a step. */
export function operate(operator: string, operands: readonly Concrete[], pay: Pay): Result {
  const { run, isOfText } = OPERATORS.get(operator)!;
  if (isOfText && operands.length > 0 && typeof operands[0] !== 'string') return UNDECIDED;
  let result: Result;
  try {
    result = run.apply({ pay }, operands as never[]);
  } catch (error) {
    if (
      error instanceof TypeError ||
      error instanceof SyntaxError ||
      error instanceof URIError ||
      error instanceof RangeError
    )
      return UNDECIDED;
    throw error;
  }
  if (typeof result !== 'string') return result;
  pay(result.length >> 10);
  return result.length > LIMITS.builtTextLength ? UNDECIDED : result;
}
