import type { Machine } from '../machine/machine.js';
import type { Call, Unknown, Value } from '../machine/values.js';

/** A handler calls something that no table knows. */
export function unmodelledCall(_m: Machine, _callee: Unknown, _call: Call): Value | undefined {
  return undefined;
}
