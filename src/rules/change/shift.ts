import { type Assumption, type Proof, whenAssumed } from '../../prover/index.js';
import type { Violation } from '../../model/finding.js';
import type { Json } from '../../model/json.js';

export type Direction =
  | { readonly kind: 'widened'; readonly witness?: Json; readonly assuming?: readonly Assumption[] }
  | { readonly kind: 'unproven'; readonly reason: string }
  | { readonly kind: 'narrowed' };

/** One way in which a tool changed, and which rule it belongs to. */
export interface Shift extends Omit<Violation, 'help'> {
  /** `served` is a change that lets no other call through. */
  readonly kind: Direction['kind'] | 'served';
}

/** From proofs that head admits no more than the base, and no less. Undefined where both hold. */
export function directionOf(noMore: Proof, noLess: () => Proof): Direction | undefined {
  if (noMore.kind === 'refuted') return { kind: 'widened', witness: noMore.witness, assuming: noMore.assuming };
  if (noMore.kind === 'unproven') return noMore;
  return noLess().kind === 'proved' ? undefined : { kind: 'narrowed' };
}

/** Ends a message whose witness needs the host to answer in a certain way. */
export function proviso(direction: Direction): string {
  const when = direction.kind === 'widened' ? whenAssumed(direction.assuming) : '';
  return when && `; the value shown gets through${when}`;
}

export const PROVED: Proof = { kind: 'proved' };
