// Python's operators, as far as they differ from those of terms.
import type { Span } from '../../../model/source.js';
import { apply, callMethod, callWith, forEachOption } from '../../machine/calls.js';
import { blameFor, doubtAbout, each, either, narrowed, optionsOf, present } from '../../machine/choices.js';
import { holds, sliced, somePasses } from '../../machine/collections.js';
import { compute, conditionFor, isSame, kindOf } from '../../machine/compute.js';
import type { Intrinsic } from '../../machine/language.js';
import { append, itemsOf } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { BASE, has, index, lookUp, setIndex } from '../../machine/members.js';
import { propertiesOf, type Property, setEntry } from '../../machine/objects.js';
import {
  ABSENT,
  HIDDEN,
  isNullish,
  numberOf,
  type Obj,
  primitive,
  type Single,
  stringOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../../machine/values.js';
import { commonPathTest, Parents, PathValue } from '../stdlib/paths.js';
import { listMethod, lookedUp, update } from './containers.js';
import { Applied, copyOf, derived, field, isTable, nameOf, NONE, rowOf, tuple, tuples } from './kit.js';
import { concatenated, interpolated, styled } from './text.js';

/** The slot of a `defaultdict` that makes what it lacks. */
export const FACTORY = `${HIDDEN}factory`;

/** A slot of a generator that `with` drives. While a server is set up it stops at its `yield`, before it cleans up. */
export const IS_MANAGER = `${HIDDEN}manager`;

/** A package's class, by the custom of its name, or one of the built-in ones. */
export function isPackageType(value: Value): boolean {
  return (
    value.kind === 'unknown' &&
    /^(builtins|typing|collections|datetime)\.\w+$|^\w+\.([A-Z]+[a-z]\w*|UUID\d?)$/.test(nameOf(value))
  );
}

/** A special method of the project's class, where it has one. */
export function special(m: Machine, target: Value, name: string, args: readonly Value[], at: Span): Value | undefined {
  const isThere = target.kind === 'object' && target.type && lookUp(m, target, name) !== ABSENT;
  return isThere ? callMethod(m, target, name, callWith(args, at)) : undefined;
}

/** The dict or list that an instance of a subclass of one stands on. */
export function plainOf(value: Single): Single {
  const base = field(value, BASE);
  return base?.kind === 'list' || isTable(base) ? base : value;
}

/** Whether one dict surely has a key that the other lacks. */
function isUnlike(m: Machine, one: Obj, other: Obj): boolean {
  const isLacking = ({ name, doubt }: Property): boolean => !doubt && !field(other, name);
  return other.rest.value === ABSENT && propertiesOf(m, one).properties.some(isLacking);
}

export function equals(m: Machine, left: Value, right: Value, at: Span): Value {
  return each(left, (a) =>
    each(right, (b) => {
      if (a === b || (isNullish(a) && isNullish(b))) return primitive(true, at);
      const isType = [a, b].some(isPackageType) && [a, b].every((it) => it.kind !== 'unknown' || isPackageType(it));
      if (isType) return primitive(a.kind === b.kind && nameOf(a) === nameOf(b), at);
      if (isTable(a) && isTable(b) && (isUnlike(m, a, b) || isUnlike(m, b, a))) return primitive(false, at);
      if ((isTable(a) && isTable(b)) || (a.kind === 'list' && b.kind === 'list'))
        return a.kind === 'list' && a.isSet ? derived(m, at, a, b) : compute(m, 'equals', [a, b], at);
      return commonPathTest(a) ?? commonPathTest(b) ?? isSame(m, a, b, at);
    }),
  );
}

export function contains(m: Machine, collection: Value, part: Value, at: Span): Value {
  const isEqual = (item: Value): Value => equals(m, item, part, at);
  return each(collection, (one) => {
    const whole = plainOf(one);
    if (isNullish(whole)) return undefined;
    if (whole instanceof Parents) return compute(m, 'path.isUnder', [whole.path, part], at);
    if (isTable(whole)) return has(m, whole, part.kind === 'list' ? unknown(at) : part, at);
    if (whole.kind !== 'list' && whole.kind !== 'object') return compute(m, 'includes', [whole, part], at);
    if (isPackageType(part)) return somePasses(m, itemsOf(m, whole, at), isEqual, at);
    return special(m, whole, '__contains__', [part], at) ?? holds(m, whole, part, isEqual, at);
  });
}

export function itemOf(m: Machine, target: Value, key: Value, at: Span): Value {
  return each(target, (one) => {
    const holder = plainOf(one);
    if (isNullish(holder)) return undefined;
    if (isPackageType(holder) || holder instanceof Applied || (holder.kind === 'object' && holder.class)) {
      const member = holder.kind === 'object' && m.language.iterate(m, holder, at) && stringOf(key) === undefined;
      if (member) return either(itemsOf(m, holder, at).map(present), blameFor(key, at));
      if (holder.kind === 'object' && m.language.iterate(m, holder, at)) return index(m, holder, key, at);
      const items = key.kind === 'list' && tuples.has(key) ? key.value : [key];
      return new Applied(
        holder,
        items.map((item) => (doubtAbout(item) ? blameFor(doubtAbout(item)!) : present(item))),
        at,
      );
    }
    if (holder.kind === 'object' && !holder.isTable)
      return special(m, holder, '__getitem__', [key], at) ?? index(m, m.list(at, itemsOf(m, holder, at)), key, at);
    const found = isTable(holder) ? lookedUp(m, holder, key, at) : index(m, holder, key, at);
    m.request?.noteUse(found);
    const there = narrowed(found, (option) => option !== ABSENT && option !== UNDEFINED);
    if (there === found) return found;
    const factory = field(holder, FACTORY);
    if (factory && isTable(holder)) {
      const value = either([...(there ? [there] : []), apply(m, factory, [], at)], blameFor(key, at));
      setEntry(m, holder, key, value);
      return value;
    }
    m.risks++;
    if (isTable(holder) && m.request && key.kind === 'unknown')
      m.assume(conditionFor(m, has(m, holder, key, at), true));
    return there ?? unknown(at, 'is not there');
  });
}

function setItem(m: Machine, [target, key, value = ABSENT]: readonly Value[], at: Span): Value {
  const done = value === ABSENT ? undefined : special(m, target!, '__setitem__', [key!, value], at);
  const holders = narrowed(each(target!, plainOf), (one) => one.kind === 'list' || isTable(one));
  if (!done && holders) setIndex(m, holders, key!, value, at);
  return NONE;
}

function slice(m: Machine, [target, start, end, step]: readonly Value[], at: Span): Value {
  return each(target!, (one) => {
    if (!isNullish(step))
      return one.kind === 'list' && numberOf(step) === -1 && isNullish(start) && isNullish(end)
        ? m.list(at, one.value.toReversed())
        : derived(m, at, one);
    if (one.kind !== 'list') return isNullish(one) ? undefined : compute(m, 'slice', [one, start!, end!], at);
    const items = sliced(m, itemsOf(m, one, at), start!, end!);
    return tuples.has(one) ? tuple(m, at, items) : m.list(at, items);
  });
}

const isText = (value: Value): boolean =>
  optionsOf(value).some(
    (one) => kindOf(one) === 'string' || (one.kind === 'model' && stringOf(one.text) !== undefined),
  );
const isListLike = (value: Value): boolean => optionsOf(value).some(({ kind }) => kind === 'list');
const isType = (value: Value): boolean =>
  optionsOf(value).some(
    (one) => isNullish(one) || one instanceof Applied || isPackageType(one) || (one.kind === 'object' && one.class),
  );
const asMethod = (m: Machine, name: string, left: Value, right: Value, at: Span): Value =>
  each(left, (one) =>
    one.kind === 'list' ? listMethod(m, one, name, callWith([right], at)) : derived(m, at, one, right),
  );

type Binary = (m: Machine, left: Value, right: Value, at: Span) => Value;

const onSetsOr =
  (name: string, operator: string): Binary =>
  (m, left, right, at) =>
    isListLike(left) ? asMethod(m, name, left, right, at) : compute(m, operator, [left, right], at);
const unmodelled: Binary = (m, left, right, at) => derived(m, at, left, right);

const BINARY: Readonly<Record<string, Binary>> = {
  '+'(m, left, right, at) {
    if (!isListLike(left) && !isListLike(right))
      return compute(m, isText(left) || isText(right) ? 'concat' : '+', [left, right], at);
    const items = itemsOf(m, left, at).concat(itemsOf(m, right, at));
    m.step(items.length >> 1);
    return left.kind === 'list' && tuples.has(left) ? tuple(m, at, items) : m.list(at, items);
  },
  '-': onSetsOr('difference', '-'),
  '&': onSetsOr('intersection', '&'),
  '<=': onSetsOr('issubset', '<='),
  '>=': onSetsOr('issuperset', '>='),
  '*': (m, left, right, at) =>
    isListLike(left) || isListLike(right) || isText(right)
      ? derived(m, at, left, right)
      : compute(m, isText(left) ? 'repeat' : '*', [left, right], at),
  '/'(m, left, right, at) {
    const isPath = [left, right].some((it) => isText(it) || optionsOf(it).some((one) => one instanceof PathValue));
    return isPath
      ? new PathValue(compute(m, 'path.append', [narrowed(left, (one) => !isNullish(one)) ?? left, right], at), at)
      : compute(m, '/', [left, right], at);
  },
  '//': (m, left, right, at) => compute(m, 'floor', [compute(m, '/', [left, right], at)], at),
  '%': (m, left, right, at) =>
    numberOf(right) !== undefined && !isText(left)
      ? compute(m, '%', [left, right], at)
      : each(left, (one) => interpolated(m, one, right, at)),
  '|'(m, left, right, at) {
    if (isListLike(left)) return asMethod(m, 'union', left, right, at);
    if (optionsOf(left).some(isTable) || optionsOf(right).some(isTable))
      return update(m, isTable(left) ? copyOf(m, left) : update(m, m.table(at), { args: [left], at }), {
        args: [right],
        at,
      });
    return isType(left) || isType(right)
      ? new Applied(m.symbol('typing', ['Union'], at), [left, right], at)
      : compute(m, '|', [left, right], at);
  },
  '^': unmodelled,
  '>>': unmodelled,
  '@': unmodelled,
  '<>': unmodelled,
  equals,
  in: (m, part, whole, at) => contains(m, whole, part, at),
  item: itemOf,
};

const IN_PLACE: Readonly<Record<string, string>> = {
  '+': 'extend',
  '|': 'update',
  '-': 'difference_update',
  '&': 'intersection_update',
};

function inPlace(m: Machine, [sign, left, right]: readonly Value[], at: Span): Value {
  const operator = stringOf(sign)!;
  const method = rowOf(IN_PLACE, operator);
  const isChanged = optionsOf(left!).every((one) => isTable(one) || (one.kind === 'list' && !tuples.has(one)));
  if (!method || !isChanged)
    return BINARY[operator]?.(m, left!, right!, at) ?? compute(m, operator, [left!, right!], at);
  callMethod(m, left!, method, callWith([right!], at));
  return left!;
}

/** What `with` binds. A generator has run to its end, and is the list of what it yielded. */
export function entered(m: Machine, manager: Value, at: Span): Value {
  return forEachOption(m, manager, (one) => {
    if (one.kind === 'list') return either(one.value.map(present), unknown(at));
    return special(m, one, '__aenter__', [], at) ?? special(m, one, '__enter__', [], at) ?? one;
  });
}

export const OPERATORS: Readonly<Record<string, Intrinsic>> = {
  ...Object.fromEntries(
    Object.entries(BINARY).map(([name, work]): [string, Intrinsic] => [
      name,
      (m, [left, right], at) => work(m, left!, right!, at),
    ]),
  ),
  inPlace,
  setItem,
  sliced: slice,
  text: concatenated,
  styled: (m, [value, style], at) => styled(m, value!, stringOf(style)!, at),
  tuple: (_, [list]) => (list!.kind === 'list' && tuples.add(list!), list!),
  collect: (m, [list, item]) => (list!.kind === 'list' && append(m, list!, [item!]), NONE),
  suspends: (m, _, at) => primitive(!m.request && field(m.stack.at(-1)?.fn, IS_MANAGER) !== undefined, at),
  enter: (m, [manager], at) => entered(m, manager!, at),
  leave(m, [manager], at) {
    const error = [unknown(at), unknown(at), unknown(at)];
    return special(m, manager!, '__aexit__', error, at) ?? special(m, manager!, '__exit__', error, at) ?? NONE;
  },
};
