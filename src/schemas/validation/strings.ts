// `pattern` and `format` both become entries in the validator library's table of formats, its one place to plug in.
import { format as checks } from '@cfworker/json-schema';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import type { JsonObject } from '../../model/json.js';
import { Lazy } from '../../model/lazy.js';
import { code } from '../../model/wording.js';

type Check = (text: string) => boolean;

export const linearEngine = new Lazy(async () => (await import('re2js')).RE2JS);

const INTEGER_FORMATS = new Map<string, JsonObject>([
  ['int32', { multipleOf: 1, minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
  ['int64', { multipleOf: 1 }],
]);

/** The formats are ajv's, as in JSON Contracts and the MCP SDK. Unknown ones admit anything. */
export function formatCheck(name: string): JsonObject {
  const format: unknown = Object.hasOwn(fullFormats, name) && Reflect.get(fullFormats, name);
  const test: unknown =
    typeof format === 'object' && format && 'validate' in format && !('type' in format) ? format.validate : format;
  if (typeof test !== 'function' && !(test instanceof RegExp)) return INTEGER_FORMATS.get(name) ?? {};
  const key = `format ${name}`;
  checks[key] ??= test instanceof RegExp ? (text) => test.test(text) : (test as Check);
  return { format: key, failsAs: 'format', expected: `must have the format ${code(name)}` };
}

export function patternCheck(source: string): JsonObject {
  const format = `pattern ${source}`;
  checks[format] ??= (text) => (checks[format] = matcherOf(source))(text);
  return { format, failsAs: 'pattern', expected: `must match the pattern ${code(source)}` };
}

/** In linear time if RE2 can say the same. What backtracks is bounded by the time limit on the whole evaluation. */
function matcherOf(source: string): Check {
  const engine = linearEngine.get();
  let native: RegExp | undefined;
  try {
    native = new RegExp(source, 'u');
    const linear = engine.compile(engine.translateRegExp(native));
    return (text) => linear.test(text);
  } catch {
    const backtracking = native ?? new RegExp(source);
    return (text) => backtracking.test(text);
  }
}
