import { once } from 'node:events';
import type { Writable } from 'node:stream';

export const TOO_LONG = Symbol('too long');
export type Line = string | typeof TOO_LONG;

const LINE_FEED = 0x0a;

/** Cuts a stream into lines that are not blank. One past the limit is reported at once, and is never held in memory. */
export class LineSplitter {
  #parts: Buffer[] = [];
  #bytes = 0;

  /** The limit is far above the size of a chunk. */
  constructor(private readonly mostBytes: number) {}

  push(chunk: Buffer): Line[] {
    const [first, last] = [chunk.indexOf(LINE_FEED), chunk.lastIndexOf(LINE_FEED)];
    if (first < 0) return this.#keep(chunk);
    const begun = this.#bytes > 0 ? [...this.#keep(chunk.subarray(0, first)), ...this.end()] : undefined;
    const whole = linesIn(chunk.toString('utf8', begun ? first : 0, last));
    if (last + 1 < chunk.length) this.#keep(chunk.subarray(last + 1));
    return begun ? [...begun, ...whole] : whole;
  }

  end(): Line[] {
    const text = Buffer.concat(this.#parts).toString();
    [this.#parts, this.#bytes] = [[], 0];
    return linesIn(text);
  }

  #keep(part: Buffer): Line[] {
    if (this.#bytes > this.mostBytes) return [];
    this.#bytes += part.length;
    this.#parts.push(part);
    if (this.#bytes <= this.mostBytes) return [];
    this.#parts = [];
    return [TOO_LONG];
  }
}

function linesIn(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Sends messages as lines. Those of one turn go out in one write, since a write costs more than judging a call. */
export function lineWriter(stream: Writable): (json: string) => void {
  let pending = '';
  const flush = (): void => {
    stream.write(pending);
    pending = '';
  };
  return (json) => {
    if (pending === '') process.nextTick(flush);
    pending += `${asOneLine(json)}\n`;
  };
}

/**
 * Valid JSON as one line for every reader. Python's and Node's line readers also break at CR or U+2028, and would find
 * a second message inside the one that was judged. The meaning stays: CR and LF can only be white space, the rest only text.
 */
export function asOneLine(json: string): string {
  return json.replace(/[\r\n\u0085\u2028\u2029]/g, (character) =>
    character <= '\r' ? ' ' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export async function drained(stream: Writable): Promise<void> {
  if (!stream.writableNeedDrain) return;
  const settled = new AbortController();
  await Promise.race(['drain', 'close'].map((event) => once(stream, event, settled))).catch(() => {});
  settled.abort();
}
