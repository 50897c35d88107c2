// Regular expressions from checked source, which must not be able to stall a run.
import type { RE2JS } from 're2js';
import { linearRegexOf } from '../schemas/validation/strings.js';

const MOST_COST = 5000;
const compiled = new Map<string, RegExp | undefined>();

/** A bound on the work of one match, in thousands of steps, or `Infinity` where it could be exponential. */
function costOf(source: string, length: number): number {
  const bare = source.replace(/\\.|\[(?:\\.|[^\]])*\]/gs, '.').replaceAll('(?', '(');
  const count = (pattern: RegExp): number => bare.match(pattern)?.length ?? 0;
  if (/\)[*+{]/.test(bare)) return 2 ** length / 1000;
  return (
    ((length + 1) ** (Math.min(count(/[*+]|,\d*\}/g), length) + 1) *
      2 ** Math.min(count(/\?/g), length) *
      (count(/\|/g) + 1)) /
    1000
  );
}

/** Undefined for a pattern that JavaScript does not accept, or that could take too long on this text. */
export function patternFor(
  source: string,
  flags: string,
  text: string,
  pay: (steps: number) => void,
): RegExp | undefined {
  const cost = costOf(source, text.length);
  if (cost > MOST_COST) return undefined;
  pay(Math.floor(cost / 10));
  const key = `${flags}/${source}`;
  if (!compiled.has(key)) {
    try {
      compiled.set(key, new RegExp(source, flags));
    } catch {
      compiled.set(key, undefined);
    }
  }
  const pattern = compiled.get(key);
  if (pattern) pattern.lastIndex = 0;
  return pattern;
}

/** One that accepts the same texts in linear time, if RE2 can say it. */
export function linearPatternFor(source: string, flags: string): RE2JS | undefined {
  // The strict syntax that is translated refuses an escape that is not needed.
  const strict = source.replace(/\\([^])/g, (whole, sign: string) =>
    /[ !"#%&',:;<=>@_`~-]/.test(sign) ? `\\x${sign.charCodeAt(0).toString(16)}` : whole,
  );
  return flags.includes('y') ? undefined : linearRegexOf(strict, flags.replace(/[^ims]/g, ''));
}
