// The values that code or data can get at.
import type { Node } from '../ir/nodes.js';
import { variablesIn } from '../ir/walk.js';
import { optionsOf, present } from '../machine/choices.js';
import type { Scope } from '../machine/scope.js';
import { isFunction, type Item, UNDEFINED, type Value } from '../machine/values.js';

/** What some code can reach from where it stands. */
export function valuesNamedBy(body: Node, scope: Scope): Value[] {
  return [scope.frame.self, ...variablesIn(body).map((name) => scope.find(name)?.value ?? UNDEFINED)];
}

/** Searches all that some values hold, short of what functions and modules do. */
export function holdsPart(values: readonly Item[], isWanted: (part: Value) => boolean): boolean {
  const parts = new Set(values.map(present));
  for (const part of parts) {
    if (isWanted(part)) return true;
    if (part.kind === 'choice') for (const option of optionsOf(part)) parts.add(option);
    else if (part.kind === 'list') for (const item of part.value) parts.add(present(item));
    else if (part.kind === 'object' && !isFunction(part) && !part.isModule)
      for (const { value } of part.slots.values()) parts.add(value);
  }
  return false;
}
