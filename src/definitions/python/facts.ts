import { LIMITS } from '../../model/limits.js';
import { type Entry, type Fact, unknownFact } from '../source/fact.js';
import { entriesOf } from './evaluator/containers.js';
import type { Machine } from './evaluator/machine.js';
import { mayBeAbsent, type Unknown, type Value, whyUnknown } from './evaluator/values.js';

/** A value as the JSON that it is sent as. */
export function factOfValue(m: Machine, value: Value, depth = 0): Fact {
  const { at } = value;
  m.spend(at);
  if (depth >= LIMITS.jsonDepth) return unknownFact(`it nests deeper than the limit of ${LIMITS.jsonDepth} levels`, at);
  if (value.kind === 'constant') return { kind: 'scalar', value: value.value, at };
  if (value.kind === 'list') {
    const unsure = value.items.find(mayBeAbsent);
    const items = value.items.filter((item) => !mayBeAbsent(item)).map((item) => factOfValue(m, item, depth + 1));
    return { kind: 'list', items, rest: unsure && whyUnknown(unsure), at };
  }
  if (value.kind !== 'dict') return whyUnknown(value);
  const entries = new Map<string, Entry>();
  let rest: Unknown | undefined;
  for (const [key, item] of entriesOf(value)) {
    if (key.kind === 'constant' && !mayBeAbsent(item)) {
      entries.set(String(key.value), { key: key.at, value: factOfValue(m, item, depth + 1) });
    } else if (key.kind === 'constant' && /^(description|title|default|examples|\w+Hint)$/.test(String(key.value))) {
      entries.set(String(key.value), { key: key.at, value: whyUnknown(item) });
    } else rest ??= whyUnknown(key.kind === 'constant' ? item : key);
  }
  return { kind: 'object', entries, rest, at };
}
