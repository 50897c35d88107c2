import { fileProblem, type Problem } from '../model/finding.js';
import { isList, type Json, type JsonPath, type Locate } from '../model/json.js';
import { LIMITS } from '../model/limits.js';
import { type SourceFile, type Span, startOf } from '../model/source.js';
import { code, withCommas } from '../model/wording.js';
import { findSyntaxError } from './json-syntax-error.js';

export interface JsonDocument {
  readonly file: SourceFile;
  readonly value: Json;
  readonly locate: Locate;
}

/** `syntaxRule` is the id under which text that is not JSON is reported. */
export function parseJson(file: SourceFile, syntaxRule: string): JsonDocument | Problem {
  if (holdsMoreValuesThan(file.text, LIMITS.jsonValues)) {
    const message = `${code(file.path)} holds more than the limit of ${withCommas(LIMITS.jsonValues)} values`;
    return fileProblem('input/limit', startOf(file), message, 'split the file');
  }
  let value: Json;
  try {
    value = JSON.parse(file.text) as Json;
  } catch {
    const { at, cause } = findSyntaxError(file);
    return fileProblem(syntaxRule, at, `${code(file.path)} is not valid JSON: ${cause}`, 'correct the syntax here');
  }
  if (nestsDeeperThan(value, LIMITS.jsonDepth)) {
    const message = `${code(file.path)} nests deeper than the limit of ${LIMITS.jsonDepth} levels`;
    return fileProblem('input/limit', startOf(file), message, 'flatten it, with `$ref` if it is a schema');
  }
  return { file, value, locate: locator(file) };
}

/** An estimate made before parsing, which can take twenty times the text's size in memory. */
function holdsMoreValuesThan(text: string, most: number): boolean {
  const valueStart = /[,[{]/g;
  let count = 0;
  if (text.length > most) while (count <= most && valueStart.test(text)) count++;
  return count > most;
}

export function nestsDeeperThan(value: Json, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (depth === 0) return true;
  if (isList(value)) {
    for (const item of value) if (nestsDeeperThan(item, depth - 1)) return true;
  } else for (const key in value) if (nestsDeeperThan(value[key]!, depth - 1)) return true;
  return false;
}

interface Entry {
  readonly key?: Span;
  readonly value: Span;
  children?: Map<string | number, Entry>;
}

/** Indexes only the containers on the way to what is asked for, since most values never get a finding. */
function locator(file: SourceFile): Locate {
  const root: Entry = { value: { file, start: file.text.search(/\S/), end: file.text.trimEnd().length } };
  return (path: JsonPath, part = 'value') => {
    let entry = root;
    for (const step of path) {
      const child = (entry.children ??= childrenOf(entry.value)).get(step);
      if (!child) return entry.key ?? entry.value;
      entry = child;
    }
    return part === 'key' ? (entry.key ?? entry.value) : entry.value;
  };
}

/** The text is known to be valid JSON. Of repeated keys the last wins, as in `JSON.parse`. */
function childrenOf({ file, start }: Span): Map<string | number, Entry> {
  const { text } = file;
  const children = new Map<string | number, Entry>();
  if (!'{['.includes(text[start]!)) return children;
  let offset = start + 1;
  const next = (): Span | undefined => {
    while (' \t\r\n,:'.includes(text[offset]!)) offset++;
    if ('}]'.includes(text[offset]!)) return undefined;
    const from = offset;
    offset = endOfValue(text, from);
    return { file, start: from, end: offset };
  };
  for (let first = next(); first; first = next()) {
    if (text[start] === '[') children.set(children.size, { value: first });
    else children.set(JSON.parse(text.slice(first.start, first.end)) as string, { key: first, value: next()! });
  }
  return children;
}

/** Up to a bracket, or to a string that needs a closer look. The count bounds the engine's stack. */
const STRUCTURE = /(?:[^"{}[\]]*"[^"\\]*"){0,100}[^"{}[\]]*./sy;

function endOfValue(text: string, start: number): number {
  let offset = start;
  if (!'"{['.includes(text[start]!)) {
    while (!' \t\r\n,]}'.includes(text[offset]!)) offset++;
    return offset;
  }
  if (text[start] === '"') return endOfString(text, start + 1);
  let depth = 0;
  do {
    STRUCTURE.lastIndex = offset;
    STRUCTURE.test(text);
    offset = STRUCTURE.lastIndex;
    const character = text[offset - 1];
    if (character === '"') offset = endOfString(text, offset);
    else depth += character === '{' || character === '[' ? 1 : -1;
  } while (depth > 0);
  return offset;
}

function endOfString(text: string, inside: number): number {
  for (let quote = text.indexOf('"', inside); ; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}
