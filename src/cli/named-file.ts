import { readFileSync, statSync } from 'node:fs';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import { LIMITS } from '../model/limits.js';
import { code, withCommas } from '../model/wording.js';

/** The text of a file, or a pipe, that the command line names. A byte order mark and CRLF are taken away. */
export function readNamedFile(path: string): string {
  try {
    if (statSync(path).size > LIMITS.builtFileBytes) {
      throw new Error(`it is larger than the limit of ${withCommas(LIMITS.builtFileBytes / 1024)} KiB`);
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)).replaceAll('\r\n', '\n');
  } catch (error) {
    throw new CannotCheck(`${code(path)} cannot be read: ${reasonOf(error).replace(/^E\w+: ([^,]+),.*/s, '$1')}`);
  }
}
