// What one true claim says of another about the same subject. This spares the search most of its cases.
import { type Claim, meets } from './atoms.js';
import { plainlyCovers, plainlyExcludes } from './text-sets.js';

const MOST_LISTED = 16;

/** Whether `claim` is true wherever `known` is, or false; undefined if that is not plain. */
export function entailed(known: Claim, claim: Claim): boolean | undefined {
  if (known.kind === 'text' && claim.kind === 'text') {
    if (plainlyCovers(claim.set, known.set)) return true;
    return plainlyExcludes(claim.set, known.set) ? false : undefined;
  }
  if (known.kind !== 'in' || known.values.size > MOST_LISTED) return undefined;
  if (claim.kind !== 'in' && claim.kind !== 'below' && claim.kind !== 'text') return undefined;
  const [first, ...others] = Array.from(known.values, (value) =>
    meets([{ ...claim, isTrue: true }], claim.subject, value),
  );
  return others.every((other) => other === first) ? first : undefined;
}
