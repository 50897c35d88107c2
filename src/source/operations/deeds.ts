// What an operation shows, by what it does and by whether arguments have a say in it.
import type { Effect } from '../../model/contract.js';
import type { Operation } from '../../model/handler.js';
import { seeOperation } from '../handlers/evidence.js';
import type { Machine } from '../machine/machine.js';
import type { Call } from '../machine/values.js';

/** `unknown` could be any of the others. */
export type Deed = 'read' | 'write' | 'remove' | 'send' | 'unknown';

export interface Report extends Pick<Operation, 'medium' | 'what' | 'target'> {
  readonly deed: Deed;
  readonly params: readonly string[];
  readonly more?: readonly Effect[];
  readonly isGuess?: boolean;
  /** Tells the file that it writes or removes from others. */
  readonly file?: string;
  /** By default, any write in which no argument has a part. */
  readonly isHousekeeping?: boolean;
}

export function report(m: Machine, call: Call, { deed, more = [], params, isGuess = false, ...rest }: Report): void {
  const removal = params.length > 0 ? 'destructive' : 'write';
  const effects: Effect[] = deed === 'unknown' ? [] : [deed === 'remove' ? removal : deed];
  seeOperation(m, call, {
    isHousekeeping: (deed === 'write' || deed === 'remove') && params.length === 0,
    ...rest,
    effects: [...effects, ...more],
    params: params.filter(Boolean),
    isGuess,
  });
}

const RANKS: readonly Deed[] = ['read', 'unknown', 'write', 'send', 'remove'];

export function worstOf<T extends { readonly deed: Deed }>(all: readonly T[]): T | undefined {
  return all.toSorted((a, b) => RANKS.indexOf(b.deed) - RANKS.indexOf(a.deed))[0];
}
