// How findings tell of an operation.
import type { Related } from '../../model/finding.js';
import type { Operation, Step } from '../../model/handler.js';
import { code } from '../../model/wording.js';

const MOST_NAMED = 5;

/** `fetch(url).then(...).catch` is shown by its last part. */
export function shortName({ name }: Step): string {
  return /[\w$#.?!]*$/.exec(name.slice(-80))![0].replace(/^\./, '') || 'a function';
}

/** "removes a file: `tidy` → `rm`" */
export function told({ what, way, isGuess, medium }: Operation): string {
  const doubt = isGuess && medium === 'package' ? ', to judge by the name' : '';
  const names = way.map((step) => code(shortName(step)));
  const shown = names.length > MOST_NAMED ? [names[0], '…', ...names.slice(2 - MOST_NAMED)] : names;
  return `${what}${doubt}: ${shown.join(' → ')}`;
}

export function stepsOf({ what, way }: Operation): Related[] {
  return way.map((step, index) => ({
    at: step.at,
    label: index === way.length - 1 ? what : `calls ${code(shortName(step))}`,
  }));
}
