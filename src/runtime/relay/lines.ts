export const TOO_LONG = Symbol('too long');

const LINE_FEED = 0x0a;

/** The lines of a stream that are not blank. One past the limit is reported at once, and is never held in memory. */
export async function* linesOf(
  stream: AsyncIterable<Buffer>,
  mostBytes: number,
): AsyncGenerator<string | typeof TOO_LONG> {
  let parts: Buffer[] = [];
  let bytes = 0;
  const finishLine = (): string[] => {
    const line = Buffer.concat(parts).toString().trim();
    [parts, bytes] = [[], 0];
    return line === '' ? [] : [line];
  };
  for await (const chunk of stream) {
    for (let start = 0; start < chunk.length;) {
      const feed = chunk.indexOf(LINE_FEED, start);
      const end = feed < 0 ? chunk.length : feed;
      const wasTooLong = bytes > mostBytes;
      bytes += end - start;
      if (bytes <= mostBytes) parts.push(chunk.subarray(start, end));
      else if (!wasTooLong) {
        parts = [];
        yield TOO_LONG;
      }
      if (feed >= 0) yield* finishLine();
      start = end + 1;
    }
  }
  yield* finishLine();
}

/**
 * Valid JSON as one line for every reader. Python's and Node's line readers also break at CR or U+2028, and would find
 * a second message inside the one that was judged. The meaning stays: CR can only be white space, the rest only text.
 */
export function asOneLine(json: string): string {
  const escaped = json.replace(/[\r\u0085\u2028\u2029]/g, (character) =>
    character === '\r' ? ' ' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${escaped}\n`;
}
