// `slices`, `maps`, `sort`, `sync`, and the helpers that make pointers.
import { apply } from '../../machine/calls.js';
import { each, optionsOf } from '../../machine/choices.js';
import { filtered, firstPassing, holds, somePasses, sorted } from '../../machine/collections.js';
import { compute, decide, isSame, isSome, not, select } from '../../machine/compute.js';
import { setItems } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { assign, keysOf, propertiesOf, valuesOf } from '../../machine/objects.js';
import type { Library } from '../../machine/packages.js';
import { type Call, type Item, isNullish, type List, Obj, primitive, type Value } from '../../machine/values.js';
import { itemsIn, pairsIn } from '../values/elements.js';
import { pointee, pointerTo } from '../values/structs.js';
import { ANY, BOOL, NIL, typeOf, withType } from '../values/types.js';
import { type Act, identity, libraryStruct, nothing, read, taking, worth, write } from './kit.js';
import { sequenceOf, tableMethod } from './tables.js';

const like = (m: Machine, list: Value, items: readonly Item[], { at }: Call): Value =>
  withType(m.list(at, [...items]), typeOf(m, list));

function collected(m: Machine, sequence: Value, { at }: Call): Item[] {
  const first = (pair: Value): Value => each(pair, (it) => (it.kind === 'list' ? (it.value[0] as Value) : it));
  return pairsIn(m, sequence, at).map((pair) =>
    pair.kind === 'many' ? { ...pair, element: first(pair.element) } : first(pair),
  );
}

/** The order of tools and parameters means nothing, so only plain values are put in order. */
const sortsInPlace = taking((m, _, list) => {
  for (const option of optionsOf(list)) if (option.kind === 'list') setItems(m, option, sorted(m, option.value));
  return NIL;
});

const SLICES: Library['rows'] = {
  Contains: taking((m, { at }, list, wanted) =>
    holds(m, isNullish(list) ? m.list(at, []) : list, wanted, (item) => isSame(m, item, wanted, at), at),
  ),
  ContainsFunc: taking((m, { at }, list, test) =>
    somePasses(m, itemsIn(m, list, at), (item) => apply(m, test, [item], at), at),
  ),
  Index: taking((m, { at }, list, wanted) =>
    firstPassing(
      m,
      itemsIn(m, list, at),
      (item) => isSame(m, item, wanted, at),
      (_, place) => place,
      primitive(-1, at),
    ),
  ),
  IndexFunc: taking((m, { at }, list, test) =>
    firstPassing(
      m,
      itemsIn(m, list, at),
      (item) => apply(m, test, [item], at),
      (_, place) => place,
      primitive(-1, at),
    ),
  ),
  Clone: taking((m, call, list) => each(list, (it) => (it.kind === 'list' ? like(m, it, it.value, call) : it))),
  Concat: taking((m, call, first) =>
    like(
      m,
      first,
      call.items.flatMap((it) => itemsIn(m, it.kind === 'many' ? it.element : it, call.at)),
      call,
    ),
  ),
  DeleteFunc: taking((m, call, list, test) =>
    like(
      m,
      list,
      filtered(m, itemsIn(m, list, call.at), (item) => not(m, apply(m, test, [item], call.at), call.at)),
      call,
    ),
  ),
  Insert: taking((m, call, list) => like(m, list, [...itemsIn(m, list, call.at), ...call.items.slice(2)], call)),
  '{Compact,CompactFunc,Clip,Grow}': identity,
  Sort: sortsInPlace,
  '{SortFunc,SortStableFunc,Reverse}': nothing,
  Values: taking((m, { at }, list) => sequenceOf(m, list, at)),
  '{Collect,SortedFunc}': taking((m, call, sequence) => m.list(call.at, collected(m, sequence, call))),
  Sorted: taking((m, call, sequence) => m.list(call.at, sorted(m, collected(m, sequence, call)))),
};

const MAPS: Library['rows'] = {
  Clone: taking((m, { at }, table) =>
    each(table, (option) => {
      if (option.kind !== 'object') return option;
      const copy = m.table(at);
      assign(m, copy, propertiesOf(m, option));
      return withType(copy, typeOf(m, option));
    }),
  ),
  Copy: taking((m, _, target, source) => {
    for (const option of optionsOf(target)) if (option.kind === 'object') assign(m, option, propertiesOf(m, source));
    return NIL;
  }),
  '{Keys,Values}': (m, { args: [table = NIL], at }, { origin, member }) => {
    const list: List = m.list(at, member === 'Keys' ? keysOf(m, table) : valuesOf(m, table));
    return origin!.module === 'maps' ? sequenceOf(m, list, at) : list;
  },
};

const runs: Act = (m, { at }, fn) => apply(m, fn, [], at);

const ONCE = libraryStruct('Once', () => [['done', BOOL]], {
  Do: (m, call, fn) =>
    decide(
      m,
      read(m, call.self, 'done'),
      nothing,
      () => (write(m, call.self, 'done', primitive(true, call.at)), runs(m, call, fn)!),
    ),
});

const onTable =
  (name: string): Act =>
  (m, call) =>
    each(call.self ?? NIL, (self) => {
      if (self.kind !== 'object') return NIL;
      // The table is as old as the map, whichever path first needs it.
      if (!self.slots.has('table'))
        self.slots.set('table', {
          value: Object.assign(new Obj(self.at, self.rest.owner), { isTable: true }),
          key: self.at,
          owner: self.rest.owner,
        });
      return tableMethod(m, self.slots.get('table')!.value as Obj, name, call);
    });

const SYNC_MAP = libraryStruct(
  'Map',
  () => [],
  Object.fromEntries(['Load', 'Store', 'LoadOrStore', 'Delete', 'Range'].map((name) => [name, onTable(name)])),
);

const ATOMIC = libraryStruct('Value', () => [['held', ANY]], {
  Load: (m, { self }) => read(m, self, 'held'),
  Store: (m, { self }, value) => write(m, self, 'held', value),
});

const toPointer = taking((m, _, value) => pointerTo(m, value));
const orDefault = taking((m, { at }, pointer, otherwise) =>
  select(m, isSome(m, pointer, at), pointee(m, pointer), otherwise),
);

export const COLLECTIONS: readonly Library[] = [
  { modules: ['slices', 'golang.org/x/exp/slices'], rows: SLICES },
  { modules: ['maps', 'golang.org/x/exp/maps'], rows: MAPS },
  { modules: ['sort'], rows: { Strings: sortsInPlace, '{Slice,SliceStable,Sort,Stable}': nothing } },
  {
    modules: ['cmp'],
    rows: {
      Or: (m, { args, at }) =>
        args.length > 0
          ? args.reduceRight((rest, value) => select(m, compute(m, 'not', [value], at), rest, value))
          : undefined,
    },
  },
  {
    modules: ['sync'],
    rows: {
      Once: worth(ONCE),
      Map: worth(SYNC_MAP),
      'Once{Func,Value,Values}': identity,
      'WaitGroup().Go': taking(runs),
    },
  },
  { modules: ['golang.org/x/sync/errgroup'], rows: { '**.Go': taking(runs) } },
  { modules: ['sync/atomic'], rows: { '{Pointer,Value}': worth(ATOMIC) } },
  {
    modules: ['k8s.io/utils/ptr', 'github.com/samber/lo'],
    rows: { '{To,ToPtr}': toPointer, '{Deref,FromPtrOr}': orDefault },
  },
  { modules: ['github.com/google/jsonschema-go/jsonschema'], rows: { Ptr: toPointer } },
  { modules: ['github.com/mark3labs/mcp-go/mcp'], rows: { ToBoolPtr: toPointer } },
];
