// `pattern` and `format` both become entries in the validator library's table of formats, its one place to plug in.
import type { RE2JS } from 're2js';
import type { JsonObject } from '../../model/json.js';
import { lazy } from '../../model/lazy.js';
import { regexEngine, validator } from '../../model/libraries.js';
import { Recent } from '../../model/recent.js';
import { code } from '../../model/wording.js';

type Check = (text: string) => boolean;

const INTEGER_FORMATS = new Map<string, JsonObject>([
  ['int32', { multipleOf: 1, minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
  ['int64', { multipleOf: 1 }],
]);

/** ajv-formats' keywords for dates and times. */
const LIMITS_OF_FORMATS: readonly (readonly [keyword: string, words: string, holds: (order: number) => boolean])[] = [
  ['formatMinimum', 'at or after', (order) => order >= 0],
  ['formatMaximum', 'at or before', (order) => order <= 0],
  ['formatExclusiveMinimum', 'after', (order) => order > 0],
  ['formatExclusiveMaximum', 'before', (order) => order < 0],
];

interface StringFormat {
  readonly validate: Check | RegExp;
  readonly compare?: (a: string, b: string) => number | undefined;
}

/** ajv's, as in JSON Contracts and the MCP SDK. */
const stringFormats = lazy(() => {
  const { fullFormats } = require('ajv-formats/dist/formats.js') as typeof import('ajv-formats/dist/formats.js');
  return new Map<string, StringFormat>(
    Object.entries(fullFormats).flatMap(([name, format]): [string, StringFormat][] => {
      if (typeof format === 'function' || format instanceof RegExp) return [[name, { validate: format }]];
      return typeof format === 'object' && format.type !== 'number' ? [[name, format as StringFormat]] : [];
    }),
  );
});

/** The standard formats that ajv-formats lacks. Each is an ASCII format in which other scripts count as letters. */
const ASCII_FORMATS = new Map([
  ['iri', 'uri'],
  ['iri-reference', 'uri-reference'],
  ['idn-email', 'email'],
  ['idn-hostname', 'hostname'],
]);

/** A linked schema that calls `check`. `argument` tells it from the keyword's other checks. */
function checkOf(keyword: string, argument: string, expected: string, check: Check): JsonObject {
  const format = `${keyword} ${argument}`;
  validator().format[format] ??= check;
  return { format, failsAs: keyword, expected };
}

/** An unknown format admits anything. */
export function formatChecks(name: string, schema: JsonObject): JsonObject[] {
  const format = stringFormats().get(ASCII_FORMATS.get(name) ?? name);
  if (!format) return [INTEGER_FORMATS.get(name) ?? {}];
  const { validate, compare } = format;
  const fits = validate instanceof RegExp ? (text: string) => validate.test(text) : validate;
  const test = ASCII_FORMATS.has(name) ? (text: string) => fits(text.replace(/[\xa0-\u{10ffff}]/gu, 'z')) : fits;
  const limits = LIMITS_OF_FORMATS.flatMap(([keyword, words, holds]) => {
    const limit = schema[keyword];
    if (!compare || typeof limit !== 'string') return [];
    return [
      checkOf(keyword, `${name} ${limit}`, `must be ${words} ${code(limit)}`, (text) =>
        holds(compare(text, limit) ?? NaN),
      ),
    ];
  });
  return [checkOf('format', name, `must have the format ${code(name)}`, test), ...limits];
}

export function patternCheck(source: string): JsonObject {
  let matcher: Check | undefined;
  return checkOf('pattern', source, `must match the pattern ${code(source)}`, (text) =>
    (matcher ??= matcherOf(source))(text),
  );
}

const compiled = new Recent<string, RE2JS | undefined>(500);

/** Undefined where RE2 cannot say the same as this ECMAScript expression. */
export function linearRegexOf(source: string, flags = ''): RE2JS | undefined {
  const key = `${flags}/${source}`;
  if (!compiled.has(key)) compiled.set(key, compile(source, flags));
  return compiled.get(key);
}

function compile(source: string, flags: string): RE2JS | undefined {
  // RE2 reads a count with a leading zero, as in `a{02}`, as text.
  if (/[{,]0\d/.test(source)) return undefined;
  const engine = regexEngine();
  try {
    return engine.compile(engine.translateRegExp(new RegExp(source, `${flags}u`)));
  } catch {
    return undefined;
  }
}

/** In linear time if it can be. What backtracks is bounded by the time limit on the whole evaluation. */
function matcherOf(source: string): Check {
  const regex = linearRegexOf(source) ?? nativeRegexOf(source);
  return (text) => regex.test(text);
}

function nativeRegexOf(source: string): RegExp {
  try {
    return new RegExp(source, 'u');
  } catch {
    return new RegExp(source);
  }
}
