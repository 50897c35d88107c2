// In a handler, the server's state is not what it was at start-up, since other requests have run.
import { groupBy, memoised } from '../../../model/collections.js';
import type { SourceFile } from '../../../model/source.js';
import type { Cell } from './heap.js';
import type { Machine } from './machine.js';
import { type Contents, either, isNullish, unknown, type Value } from './values.js';

/** The variables and properties that a file sets in more than one place. */
const reassignedNames = memoised(({ text }: SourceFile) => {
  const settings = text.matchAll(/\b(?:let|var) (\w+)|\b(\w+)(?:[?!]?: [\w<>[\]| ]{1,80})? ?(?:\?\?|\|\|)?=(?![=>])/g);
  const names = groupBy([...settings], ([, declared, assigned]) => declared ?? assigned);
  return new Set([...names].flatMap(([name, all]) => (all.length > 1 ? name : [])));
});

function predatesRequest({ beforeRequest }: Machine, { owner }: Cell<Value | Contents>): boolean {
  if (!beforeRequest) return false;
  while (owner.isOver) owner = owner.parent!;
  return owner.depth <= beforeRequest.depth;
}

/** An empty list may have been filled, and a client that starts as `null` may have been set. */
export function afterRequests(m: Machine, cell: Cell<Value> | undefined, name: string, value: Value): Value {
  if (!cell || !predatesRequest(m, cell)) return value;
  const cause = unknown(value.at);
  if (value.kind === 'list' && value.value.items.length === 0 && !value.value.rest && predatesRequest(m, value))
    m.write(value, { items: [], rest: cause });
  const isUnset = isNullish(value) || (value.kind === 'primitive' && value.value === false);
  return isUnset && reassignedNames(value.at.file).has(name) ? either([value, cause], cause) : value;
}
