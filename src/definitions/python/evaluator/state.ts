import { spoil } from './containers.js';
import type { Machine } from './machine.js';
import { either, isNone, unknown, type Value } from './values.js';

/**
 * In a handler, the server's state is not what it was at start-up: an empty container may have been filled, and a
 * variable that is assigned in several places, such as a client that starts as `None`, may have been set.
 */
export function afterRequests(m: Machine, value: Value, isReassigned: () => boolean): Value {
  const { requestBegan } = m;
  if (requestBegan === undefined) return value;
  const isOldAndEmpty =
    (value.kind === 'list' && value.type !== 'tuple' && value.items.length === 0 && value.born < requestBegan) ||
    (value.kind === 'dict' && value.values.size === 0 && value.values.born < requestBegan);
  if (isOldAndEmpty) spoil(m, value, unknown(value.at));
  const isUnset = isNone(value) || (value.kind === 'constant' && value.value === false);
  return isUnset && isReassigned() ? either([value, unknown(value.at)], value.at) : value;
}
