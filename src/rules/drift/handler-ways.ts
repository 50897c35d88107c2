// How findings tell of an operation.
import type { Related } from '../../model/finding.js';
import type { Operation, Step } from '../../model/handler.js';
import { code } from '../../model/wording.js';

/** `fetch(url).then(...).catch` is shown by its last part. */
export function shortName({ name }: Step): string {
  return /[\w$#.?!]*$/.exec(name.slice(-80))![0].replace(/^\./, '') || 'a function';
}

/** "removes a file: `tidy` → `rm`" */
export function told({ what, way, isGuess, medium }: Operation): string {
  const doubt = isGuess && medium === 'package' ? ', to judge by the name' : '';
  return `${what}${doubt}: ${way.map((step) => code(shortName(step))).join(' → ')}`;
}

export function stepsOf({ what, way }: Operation): Related[] {
  return way.map((step, index) => ({
    at: step.at,
    label: index === way.length - 1 ? what : `calls ${code(shortName(step))}`,
  }));
}
