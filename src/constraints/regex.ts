import type { RE2JS } from 're2js';
import { reasonOf } from '../model/cannot-check.js';
import { regexEngine } from '../model/libraries.js';
import { code } from '../model/wording.js';
import { Fault } from './outcome.js';

const MOST_CACHED = 1000;
const compiled = new Map<string, RE2JS | Fault>();

/** RE2's syntax and linear-time matching. */
export function compileRegex(source: string): RE2JS | Fault {
  let regex = compiled.get(source);
  if (!regex) {
    const engine = regexEngine();
    try {
      regex = engine.compile(source);
    } catch (error) {
      regex = new Fault(
        `the regular expression cannot be used: ${code(reasonOf(error).replace('error parsing regexp: ', ''))}`,
      );
    }
    if (compiled.size >= MOST_CACHED) compiled.clear();
    compiled.set(source, regex);
  }
  return regex;
}
