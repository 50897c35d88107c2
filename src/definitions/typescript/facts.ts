import { LIMITS } from '../../model/limits.js';
import type { Span } from '../../model/source.js';
import { eitherFact, type Entry, type Fact, type UnknownFact, unknownFact } from '../source/fact.js';
import type { Machine } from './evaluator/machine.js';
import { afterToJson, propertiesOf } from './evaluator/objects.js';
import { doubtOf, NOWHERE, reasonFor, type Unknown, unknown, type Value } from './evaluator/values.js';

export function factFor(cause: Unknown): UnknownFact {
  return unknownFact(reasonFor(cause), cause.at);
}

/** What `JSON.stringify` would make of a value; undefined where it would leave it out. */
export function factOfValue(m: Machine, value: Value, near: Span, depth = 0): Fact | undefined {
  m.step();
  const at = value.at === NOWHERE ? near : value.at;
  if (depth > LIMITS.jsonDepth) throw new RangeError('it is nested too deeply, or holds itself');
  const inner = (part: Value): Fact | undefined =>
    factOfValue(m, value.kind === 'choice' ? part : afterToJson(m, part), at, depth + 1);
  switch (value.kind) {
    case 'primitive':
      if (value.value === undefined) return undefined;
      return {
        kind: 'scalar',
        value: typeof value.value === 'number' && !Number.isFinite(value.value) ? null : value.value,
        at,
      };
    case 'choice': {
      const cause = factFor(value.options.find((option) => option.kind === 'unknown') ?? value.cause);
      return value.options.map(inner).reduce((a, b) => eitherFact(a, b, cause));
    }
    case 'list': {
      const { items, loose, rest } = value.value;
      const doubt = rest ?? loose;
      return {
        kind: 'list',
        items: items.map((item) => inner(item) ?? { kind: 'scalar', value: null, at }),
        rest: doubt && factFor(doubt),
        at,
      };
    }
    case 'object': {
      if (value.code) return undefined;
      const { properties, rest } = propertiesOf(m, value);
      const entries = new Map<string, Entry>();
      for (const { name, key, value: part, doubt } of properties) {
        const fact = inner(part);
        const entry = doubt ? eitherFact(fact, undefined, factFor(doubt)) : fact;
        if (entry) entries.set(name, { key: key === NOWHERE ? at : key, value: entry });
      }
      return { kind: 'object', entries, rest: rest && factFor(rest), at };
    }
    default:
      return factFor(
        value.kind === 'schema' ? unknown(at, 'is a zod schema where JSON Schema belongs') : doubtOf(value, at),
      );
  }
}
