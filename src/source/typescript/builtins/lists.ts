// The methods of arrays, sets and maps.
import { apply } from '../../machine/calls.js';
import { blameFor, each, orElse, present } from '../../machine/choices.js';
import {
  allPass,
  filtered,
  firstPassing,
  flattened,
  holds,
  joined,
  sliced,
  somePasses,
  sorted,
} from '../../machine/collections.js';
import { isSame, select, not } from '../../machine/compute.js';
import { append, exactly, forEach, itemAt, itemsOf, mapped, setItems, thinned } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { has } from '../../machine/members.js';
import { define, entriesOf, entryOf, keysOf, own, propertiesOf, setEntry, valuesOf } from '../../machine/objects.js';
import {
  ABSENT,
  type Call,
  isFunction,
  type Item,
  type List,
  numberOf,
  type Obj,
  primitive,
  UNDEFINED,
  unknown,
  type Value,
} from '../../machine/values.js';

/** What leaves the list as it is. `target` may be unknown. */
export function listMethod(m: Machine, target: Value, name: string, call: Call): Value | undefined {
  const { args, at } = call;
  const [first = UNDEFINED, second = UNDEFINED] = args;
  const items = (): readonly Item[] => itemsOf(m, target, at);
  const visit = (item: Value, index: Value): Value => apply(m, first, [item, index, target], at);
  const list = (made: readonly Item[]): List => m.list(at, made);
  switch (name) {
    case 'forEach':
      forEach(m, items(), visit);
      return UNDEFINED;
    case 'map':
      return list(mapped(m, items(), visit));
    case 'flatMap':
      return list(flattened(m, mapped(m, items(), visit), at));
    case 'flat':
      return list(flattened(m, items(), at));
    case 'filter':
      return list(filtered(m, items(), visit));
    case 'some':
      return somePasses(m, items(), visit, at);
    case 'every':
      return allPass(m, items(), visit, at);
    case 'find':
    case 'findLast':
      return firstPassing(m, name === 'find' ? items() : items().toReversed(), visit, (item) => item, UNDEFINED);
    case 'findIndex':
    case 'indexOf':
      return firstPassing(
        m,
        items(),
        name === 'indexOf' ? (item) => isSame(m, item, first, at) : visit,
        (_, index) => index,
        primitive(-1, at),
      );
    case 'includes':
    case 'has':
      return holds(m, target, first, (item) => isSame(m, item, first, at), at);
    case 'reduce': {
      const [start, ...others] = args.length > 1 ? [second, ...items()] : items();
      const total = m.object(at, { sum: start ? present(start) : UNDEFINED });
      forEach(
        m,
        others,
        (item, index) => define(m, total, 'sum', apply(m, first, [own(m, total, 'sum'), item, index], at)).value,
      );
      return own(m, total, 'sum');
    }
    case 'join':
      return joined(m, items(), args[0] ?? primitive(',', at), at);
    case 'concat':
      return list([...items(), ...flattened(m, call.items, at)]);
    case 'slice':
      return list(sliced(m, items(), first, second));
    case 'at':
      return itemAt(items(), numberOf(first), at);
    case 'values':
    case 'keys':
      return target.kind === 'list' && name === 'keys' && !target.isSet
        ? list(mapped(m, items(), (_, index) => index))
        : target;
    case 'entries':
      return list(mapped(m, items(), (item, index) => list([index, item])));
    case 'toSorted':
      return list(isFunction(first) ? [...items()] : sorted(m, items()));
    case 'toReversed':
      return list(items().toReversed());
    default:
      return undefined;
  }
}

export function changeList(m: Machine, list: List, name: string, call: Call): Value | undefined {
  const { args, at } = call;
  const [first = UNDEFINED] = args;
  const items = list.value;
  const replace = (by: readonly Item[], result: Value = list): Value => {
    setItems(m, list, by);
    return result;
  };
  // Where the place is not known, any item may be the one that goes.
  switch (name) {
    case 'push':
    case 'add':
      append(m, list, call.items);
      return name === 'add' ? list : unknown(at);
    case 'unshift':
      return replace([...call.items, ...items], unknown(at));
    case 'pop':
    case 'shift':
      return replace(
        exactly(items) ? items.slice(...(name === 'pop' ? [0, -1] : [1])) : thinned(items, unknown(at)),
        itemAt(itemsOf(m, list, at), name === 'pop' ? -1 : 0, at),
      );
    case 'splice': {
      const [start, count] = [numberOf(first), args.length > 1 ? numberOf(args[1]) : items.length];
      if (start === undefined || count === undefined || !exactly(items)) {
        const some = thinned(items, unknown(at));
        return replace([...some, ...call.items.slice(2)], m.list(at, some));
      }
      return replace(
        items.toSpliced(start, count, ...call.items.slice(2)),
        m.list(at, items.slice(start).slice(0, count)),
      );
    }
    case 'delete':
      return replace(
        mapped(m, items, (item) => select(m, not(m, isSame(m, item, first, at), at), item, ABSENT)),
        unknown(at),
      );
    case 'clear':
      return replace([], UNDEFINED);
    case 'sort':
    case 'reverse':
      return replace((listMethod(m, list, name === 'sort' ? 'toSorted' : 'toReversed', call) as List).value);
    case 'fill':
      return replace(mapped(m, items, () => first));
    default:
      return undefined;
  }
}

export function mapMethod(
  m: Machine,
  map: Obj,
  name: string,
  { args: [first = UNDEFINED, second = UNDEFINED], at }: Call,
): Value | undefined {
  switch (name) {
    case 'get':
      return orElse(entryOf(m, map, first, at), () => UNDEFINED);
    case 'has':
      return has(m, map, first, at);
    case 'set':
    case 'delete':
      setEntry(m, map, first, name === 'set' ? second : ABSENT);
      return name === 'set' ? map : blameFor(first, at);
    case 'clear':
      for (const property of propertiesOf(m, map).properties) define(m, map, property.name, ABSENT);
      return UNDEFINED;
    case 'keys':
    case 'values':
    case 'entries':
      return m.list(at, { keys: keysOf, values: valuesOf, entries: entriesOf }[name](m, map));
    case 'forEach':
      forEach(m, entriesOf(m, map), (entry) =>
        each(entry, (pair) => apply(m, first, (pair as List).value.toReversed(), at)),
      );
      return UNDEFINED;
    default:
      return undefined;
  }
}
