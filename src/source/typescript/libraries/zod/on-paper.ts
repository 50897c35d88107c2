// A served schema can say more than zod checks.
import { optionsOf, present } from '../../../machine/choices.js';
import type { Machine } from '../../../machine/machine.js';
import { propertiesOf } from '../../../machine/objects.js';
import type { Value } from '../../../machine/values.js';
import { Schema } from './schema.js';

/** The values of keywords that `meta` only writes down, and patterns that lose their `m` flag when they are served. */
export const onPaper = new WeakSet<Value>();

/** For a schema, or a shape of them. */
export function overstates(m: Machine, root: Value): boolean {
  const reached = new Set([root]);
  for (const value of reached) {
    const parts: Value[] = [...optionsOf(value)];
    if (value instanceof Schema) {
      const { def, keywords } = value;
      if (Object.values(keywords).some((keyword) => onPaper.has(keyword))) return true;
      parts.push(
        ...('shape' in def
          ? [def.shape]
          : 'members' in def
            ? def.members.map(present)
            : 'inner' in def
              ? [def.inner]
              : []),
      );
    } else if (value.kind === 'object' && !value.closure)
      parts.push(...propertiesOf(m, value).properties.map((it) => it.value));
    for (const part of parts) reached.add(part);
  }
  return false;
}
