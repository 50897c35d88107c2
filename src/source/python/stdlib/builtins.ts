// Python's own functions. Those that act on the world, such as `open` and `print`, are in the tables of operations.
import type { Span } from '../../../model/source.js';
import { apply, argumentOf } from '../../machine/calls.js';
import { blameFor, doubtAbout, each, either, orElse, present } from '../../machine/choices.js';
import { allPass, filtered, lengthOf, somePasses } from '../../machine/collections.js';
import { compute, demand, not } from '../../machine/compute.js';
import { exactly, itemAt, itemsOf, many, mapped } from '../../machine/lists.js';
import { getterOf } from '../../machine/literals.js';
import type { Machine } from '../../machine/machine.js';
import { bind, set } from '../../machine/members.js';
import { open } from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import {
  ABSENT,
  type Accessor,
  isFunction,
  isNullish,
  type Item,
  numberOf,
  primitive,
  stringOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../../machine/values.js';
import { LIMITS } from '../../../model/limits.js';
import { modulePathOf } from '../modules/layout.js';
import { Modules } from '../modules/load.js';
import { attributeOf, namesIn, variablesOf } from '../values/attributes.js';
import { isOfType, isSubclass } from '../values/classes.js';
import { inOrder, setOf, update } from '../values/containers.js';
import { Applied, derived, firstArgument, isTable, nameOf, NONE, taking, tuple } from '../values/kit.js';
import { special } from '../values/operators.js';
import { repr, str, styled } from '../values/text.js';
import { importByName } from './imports.js';

export const fromTruth = (truth: boolean | undefined, at: Span): Value =>
  truth === undefined ? unknown(at) : primitive(truth, at);

/** A function of the items of its first argument. */
const ofItems =
  (work: (m: Machine, items: readonly Item[], at: Span) => Value): CallModel =>
  (m, { items: [source], at }) =>
    work(m, source ? itemsOf(m, present(source), at) : [], at);

/** The second argument of `isinstance` may be a tuple or a union. */
function anyType(m: Machine, types: Value, test: (type: Value) => Value, at: Span): Value {
  const parts =
    types.kind === 'list'
      ? types.value
      : types instanceof Applied && nameOf(types) === 'typing.Union'
        ? types.args
        : undefined;
  return parts ? somePasses(m, parts, (type) => anyType(m, type, test, at), at) : test(types);
}

const range: CallModel = (m, { args, at }) => {
  const numbers = args.map((bound) => numberOf(bound) ?? NaN);
  const [start = 0, end = 0, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  const length = Math.max(0, Math.ceil((end - start) / step));
  // What a handler does in many rounds it does in one.
  if (!(length <= (m.request ? 2 : LIMITS.loopRounds)))
    return m.list(at, [many(compute(m, 'number', [unknown(at)], at))]);
  return m.list(
    at,
    Array.from({ length }, (_, place) => primitive(start + place * step, at)),
  );
};

const zip: CallModel = (m, { items, at }) => {
  const columns = items.map((source) => itemsOf(m, present(source), at));
  const length = Math.min(
    ...columns.map((column) => (column.some(({ kind }) => kind === 'many') ? Infinity : column.length)),
  );
  const row = (place?: number): Value =>
    tuple(
      m,
      at,
      columns.map((column) => itemAt(column, place, at)),
    );
  if (length === Infinity) return m.list(at, [many(row())]);
  const rows = Array.from({ length }, (_, place) => row(place));
  return m.list(at, columns.every(exactly) ? rows : rows.map((it) => either([it, ABSENT], unknown(at))));
};

const accessor = (at: Span, read: Accessor['read']): Accessor => ({ kind: 'accessor', at, read });
export const asProperty = (fn: Value): Accessor =>
  accessor(fn.at, (m, self) =>
    self === UNDEFINED || (self.kind === 'object' && self.class) ? unknown(fn.at) : getterOf(fn).read(m, self),
  );

const NAMES_OF_TYPES: Readonly<Record<string, string>> = { string: 'str', boolean: 'bool' };

export const BUILT_INS: Library = {
  modules: ['builtins'],
  rows: {
    str: taking((m, at, value = primitive('', at)) => str(m, value, at)),
    repr: taking((m, at, value) => repr(m, value, at)),
    format: taking((m, at, value, style = primitive('', at)) =>
      str(m, styled(m, value, stringOf(style) ?? '?', at), at),
    ),
    bool: taking((m, at, value = NONE) => not(m, not(m, value, at), at)),
    int: taking(
      (m, at, value = primitive(0, at)) => (
        demand(m, value, '^[-+\\s\\d_.]+$', at),
        compute(m, 'integer', [value], at)
      ),
    ),
    float: taking(
      (m, at, value = primitive(0, at)) => (
        demand(m, value, '^(([-+\\s\\d_.]|[\\d.][eE])+|[-+]?[a-zA-Z]+)$', at),
        compute(m, 'number', [value], at)
      ),
    ),
    round: taking((m, at, value, digits = NONE) =>
      compute(m, 'round', [isNullish(digits) ? value : derived(m, at, value)], at),
    ),
    '{min,max}': (m, { args, at }, { member }) => {
      if (args.length !== 1) return compute(m, member!, args, at);
      return itemAt(itemsOf(m, args[0]!, at), undefined, at);
    },
    len: taking((m, at, whole) =>
      each(whole, (one) =>
        one.kind === 'list' || one.kind === 'object'
          ? (special(m, one, '__len__', [], at) ?? lengthOf(itemsOf(m, one, at), at))
          : compute(m, 'length', [one], at),
      ),
    ),
    dict: (m, call) => update(m, m.table(call.at), call),
    'dict.fromkeys': taking((m, at, keys, value = NONE) =>
      update(m, m.table(at), {
        args: [
          m.list(
            at,
            mapped(m, itemsOf(m, keys, at), (key) => tuple(m, at, [key, value])),
          ),
        ],
        at,
      }),
    ),
    '{list,iter}': ofItems((m, items, at) => m.list(at, [...items])),
    tuple: ofItems((m, items, at) => tuple(m, at, items)),
    '{frozen,}set': ofItems(setOf),
    reversed: ofItems((m, items, at) => m.list(at, items.toReversed())),
    sorted: (m, call) => call.args[0] && m.list(call.at, inOrder(m, itemsOf(m, call.args[0], call.at), call)),
    any: ofItems((m, items, at) => somePasses(m, items, (item) => item, at)),
    all: ofItems((m, items, at) => allPass(m, items, (item) => item, at)),
    next: taking((m, at, source, fallback = unknown(at)) =>
      each(itemAt(itemsOf(m, source, at), 0, at), (one) => (one === UNDEFINED ? fallback : one)),
    ),
    range,
    zip,
    enumerate(m, call) {
      const {
        args: [source = NONE],
        at,
      } = call;
      const [items, start] = [itemsOf(m, source, at), argumentOf(m, call, 1, 'start') ?? primitive(0, at)];
      const doubt = items.map(doubtAbout).find(Boolean);
      return m.list(
        at,
        mapped(m, items, (item, place) =>
          tuple(m, at, [doubt ? blameFor(doubt) : compute(m, '+', [place, start], at), item]),
        ),
      );
    },
    map: taking((m, at, fn, source) =>
      m.list(
        at,
        mapped(m, itemsOf(m, source, at), (item) => apply(m, fn, [item], at)),
      ),
    ),
    filter: taking((m, at, fn, source) =>
      m.list(
        at,
        filtered(m, itemsOf(m, source, at), (item) => (isNullish(fn) ? item : apply(m, fn, [item], at))),
      ),
    ),
    getattr: taking((m, at, target, name, fallback = ABSENT) => {
      const found = attributeOf(m, target, name, at);
      return orElse(found, () => (fallback === ABSENT ? (m.risks++, unknown(at, 'is not there')) : fallback));
    }),
    hasattr: taking((m, at, target, name) =>
      each(attributeOf(m, target, name, at), (one) =>
        one.kind === 'unknown' ? blameFor(one, at) : primitive(one !== ABSENT, at),
      ),
    ),
    '{set,del}attr': taking((m, at, target, key, value = ABSENT) =>
      each(
        key,
        (name) => (
          stringOf(name) === undefined
            ? open(m, target, either([value, blameFor(name)], blameFor(name)))
            : set(m, target, stringOf(name)!, value, at),
          NONE
        ),
      ),
    ),
    isinstance: taking((m, at, value, types) => anyType(m, types, (type) => isOfType(m, value, type, at), at)),
    issubclass: taking((m, at, type, bases) => anyType(m, bases, (base) => fromTruth(isSubclass(type, base), at), at)),
    type: taking((m, at, value) =>
      each(value, (one) => {
        const name = isTable(one) ? 'dict' : one.kind === 'primitive' ? NAMES_OF_TYPES[typeof one.value] : undefined;
        return name
          ? m.symbol('builtins', [name], at)
          : ((one.kind === 'object' ? one.type : undefined) ?? unknown(at));
      }),
    ),
    callable: taking((_, at, value) =>
      each(value, (one) =>
        fromTruth(
          isFunction(one) || (one.kind === 'unknown' || (one.kind === 'object' && one.type) ? undefined : false),
          at,
        ),
      ),
    ),
    dir: taking((m, at, target) =>
      each(target, (one) => (one.kind === 'object' ? m.lift(namesIn(one), at) : undefined)),
    ),
    vars: taking((_, __, target) => (target.kind === 'object' ? variablesOf(target) : undefined)),
    globals: (m, { at }) => variablesOf(m.state(Modules).load(modulePathOf(at.file.path))),
    staticmethod: taking((_, at, fn) => accessor(at, () => fn)),
    classmethod: taking((_, at, fn) =>
      accessor(at, (__, self) =>
        bind(fn, (self.kind === 'object' || self.kind === 'unknown' ? self.type : undefined) ?? self),
      ),
    ),
    property: taking((_, __, fn) => asProperty(fn)),
    'object.__setattr__': taking((m, at, target, key, value) => (set(m, target, stringOf(key) ?? '', value, at), NONE)),
    bytes: firstArgument,
    __import__: importByName,
  },
};
