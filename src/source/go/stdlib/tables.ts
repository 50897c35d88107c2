// Iterators, and the maps of libraries that have methods: `url.Values`, `http.Header`, `sync.Map`, an ordered map.
import type { Span } from '../../../model/source.js';
import { apply } from '../../machine/calls.js';
import { orElse, present } from '../../machine/choices.js';
import { compute } from '../../machine/compute.js';
import { forEach } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { entriesOf, entryOf, setEntry } from '../../machine/objects.js';
import { ABSENT, type Call, type List, type Obj, primitive, unknown, type Value } from '../../machine/values.js';
import { element, holdsKey, itemsIn, length } from '../values/elements.js';
import { results } from '../values/results.js';
import { NIL, Type } from '../values/types.js';

export function sequenceOf(m: Machine, list: Value, at: Span): Value {
  return m.native((_, { args: [consumer = NIL] }) => {
    forEach(m, itemsIn(m, list, at), (item) => apply(m, consumer, [item], at));
    return NIL;
  }, at);
}

function pairFrom(m: Machine, pairs: readonly Value[], place: number, at: Span): Value {
  const [Key, held] = ((pairs[place] as List | undefined)?.value ?? []) as Value[];
  return Key ? m.object(at, { Key, Value: held, Next: m.native(() => pairFrom(m, pairs, place + 1, at)) }) : NIL;
}

export function tableMethod(
  m: Machine,
  table: Obj,
  name: string,
  { args: [key = NIL, value = NIL], at }: Call,
): Value | undefined {
  const found = (): Value => results(m, at, element(m, table, key, at), holdsKey(m, table, key, at));
  switch (name) {
    case 'Set':
    case 'Add':
    case 'Store':
      // What is kept for a type is a cache, which holds the same whichever path fills it.
      if (key instanceof Type && !m.request) m.onEveryPath(() => setEntry(m, table, key, value));
      else setEntry(m, table, key, value);
      return NIL;
    case 'Del':
    case 'Delete':
      setEntry(m, table, key, ABSENT);
      return NIL;
    case 'Get':
      return orElse(entryOf(m, table, key, at), () => primitive('', at));
    case 'Load':
      return found();
    case 'LoadOrStore': {
      const wasThere = holdsKey(m, table, key, at);
      setEntry(
        m,
        table,
        key,
        orElse(entryOf(m, table, key, at), () => value),
      );
      return results(m, at, element(m, table, key, at), wasThere);
    }
    case 'Has':
      return holdsKey(m, table, key, at);
    case 'Len':
      return length(m, table, at);
    case 'Range':
      forEach(m, entriesOf(m, table), (pair) => apply(m, key, (pair as List).value, at));
      return NIL;
    case 'Oldest':
      return pairFrom(m, entriesOf(m, table).map(present), 0, at);
    case 'Encode':
      return table.slots.size + Number(table.rest.value !== ABSENT) === 0 && !m.request
        ? primitive('', at)
        : compute(m, 'urlEncode', [compute(m, 'json', [table], at)], at);
    default:
      return m.request ? undefined : unknown(at);
  }
}
