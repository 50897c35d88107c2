import type { Proof } from '../../constraints/implication/index.js';
import type { Violation } from '../../model/finding.js';
import type { Json } from '../../model/json.js';

export type Direction =
  | { readonly kind: 'widened'; readonly witness?: Json }
  | { readonly kind: 'unproven'; readonly reason: string }
  | { readonly kind: 'narrowed' };

/** One way in which a contract changed, and which rule it belongs to. */
export interface Shift extends Omit<Violation, 'help'> {
  readonly kind: Direction['kind'];
}

/** From proofs that head admits no more than the base, and no less. Undefined where both hold. */
export function directionOf(noMore: Proof, noLess: () => Proof): Direction | undefined {
  if (noMore.kind === 'refuted') return { kind: 'widened', witness: noMore.witness };
  if (noMore.kind === 'unproven') return noMore;
  return noLess().kind === 'proved' ? undefined : { kind: 'narrowed' };
}

export const PROVED: Proof = { kind: 'proved' };
