import type { Span } from '../../../model/source.js';
import { attribute, setAttribute } from './attributes.js';
import { call } from './calls.js';
import { emptyDict, entriesOf, itemsOf, mapItem, put } from './containers.js';
import { importByName } from './imports.js';
import type { Machine } from './machine.js';
import { fill } from './methods.js';
import { cleanDocstring, concatenate, dedent } from './strings.js';
import {
  agreed,
  type Arguments,
  constant,
  type External,
  fromTruth,
  given,
  type List,
  list,
  maybe,
  mayBeAbsent,
  native,
  numberOf,
  optionsOf,
  shortName,
  stringOf,
  truthOf,
  unknown,
  type Value,
} from './values.js';

const LONGEST_RANGE = 10_000;

/** Decorators that are known to use `functools.wraps`, or to give the function back. */
const KEEPS_SIGNATURE =
  /^(functools\.(lru_)?cache|contextlib\.|abc\.|typing\.|warnings\.deprecated|atexit\.|enum\.|pydantic\.validate_call|tenacity\.retry|backoff\.on_|cachetools\.|async_lru\.|beartype\.|typeguard\.|(fast)?mcp\.)/;

export function keepsSignature(decorator: Value): boolean {
  return KEEPS_SIGNATURE.test(shortName(decorator));
}

/** The part of the standard library that declarations use. Undefined for the rest. */
export function callBuiltin(m: Machine, callee: External, args: Arguments, at: Span): Value | undefined {
  const name = callee.name.replace(/^builtins\./, '');
  const [first, second, third] = args.positional;
  switch (name) {
    case 'dict':
    case 'collections.OrderedDict':
      return fill(m, emptyDict(at), args);
    case 'list':
    case 'tuple':
    case 'set':
    case 'frozenset':
      return list(first ? itemsOf(m, first) : [], at, name === 'frozenset' ? 'set' : name);
    case 'super': {
      const frame = m.frames.findLast(({ callee: { owner } }) => owner);
      return frame?.self ? { kind: 'super', self: frame.self, after: frame.callee.owner!, at } : unknown(at);
    }
    case 'dataclasses.dataclass':
    case 'pydantic.dataclasses.dataclass':
      if (first?.kind === 'class') first.isDataclass = true;
      return first ?? callee;
  }
  if (!first) return undefined;
  switch (name) {
    case 'str':
      return concatenate([first], at);
    case 'int':
    case 'float':
      return Number.isInteger(numberOf(first)) ? first : unknown(at);
    case 'len': {
      const items = itemsOf(m, first);
      return items.some(mayBeAbsent) ? unknown(at) : constant(items.length, at);
    }
    case 'bool':
      return fromTruth(truthOf(first), at);
    case 'any':
    case 'all': {
      const decisive = name === 'any';
      const answers = itemsOf(m, first).map((item) =>
        mayBeAbsent(item) && truthOf(item) === decisive ? undefined : truthOf(item),
      );
      return fromTruth(answers.includes(decisive) ? decisive : agreed([!decisive, ...answers]), at);
    }
    case 'range':
      return range(m, args, at);
    case 'sorted':
      return sorted(itemsOf(m, first), args, at);
    case 'reversed':
      return list(itemsOf(m, first).toReversed(), at);
    case 'enumerate':
    case 'zip':
      return zipped(m, name, args, at);
    case 'map':
      return (
        second &&
        list(
          itemsOf(m, second).map((item) => mapItem(item, (sure) => call(m, first, given(sure), at))),
          at,
        )
      );
    case 'filter':
      return second && list(itemsOf(m, second).map(maybe), at);
    case 'itertools.chain':
      return list(
        args.positional.flatMap((source) => itemsOf(m, source)),
        at,
      );
    case 'getattr':
    case 'hasattr': {
      const key = stringOf(second);
      const found = key === undefined ? unknown(at) : attribute(m, first, key, at);
      if (name === 'getattr') return found ?? third ?? unknown(at);
      return fromTruth(found && optionsOf(found).some(isOutOfSight) ? undefined : found !== undefined, at);
    }
    case 'setattr':
      if (second) setAttribute(m, first, stringOf(second) ?? '', third);
      return constant(null, at);
    case 'isinstance':
      return second && fromTruth(agreed(optionsOf(first).map((option) => isInstance(option, second))), at);
    case 'type':
      return first.kind === 'instance' && !first.assumed ? first.type : undefined;
    case 'callable':
    case 'inspect.isroutine':
    case 'inspect.isfunction':
      if (first.kind === 'function' || (first.kind === 'bound' && name !== 'inspect.isfunction'))
        return constant(true, at);
      return first.kind === 'constant' ? constant(false, at) : undefined;
    case 'inspect.iscoroutinefunction':
    case 'asyncio.iscoroutinefunction':
      return first.kind === 'function' ? constant(first.node.text.startsWith('async'), at) : undefined;
    case 'staticmethod':
    case 'classmethod':
    case 'property':
    case 'functools.cached_property':
      if (first.kind === 'function') first.binding = name === 'functools.cached_property' ? 'property' : name;
      return first;
    case 'functools.partial':
      return { kind: 'bound', callee: first, args: { ...args, positional: args.positional.slice(1) }, at };
    case 'functools.wraps':
      return native(at, ({ positional: [wrapper] }) => wrap(m, wrapper ?? unknown(at), first, at));
    case 'functools.update_wrapper':
      return second && wrap(m, first, second, at);
    case 'typing.cast':
    case 'typing.NewType':
      return second;
    case 'asyncio.run':
    case 'asyncio.wait_for':
    case 'types.MappingProxyType':
      return first;
    case 'copy.copy':
    case 'copy.deepcopy':
      return copied(m, first, name === 'copy.deepcopy');
    case 'textwrap.dedent': {
      const text = stringOf(first);
      return text === undefined ? first : constant(dedent(text), at);
    }
    case 'inspect.cleandoc':
      return cleanDocstring(first);
    case 'inspect.getdoc':
      return cleanDocstring(attribute(m, first, '__doc__', at) ?? unknown(at));
    case 'importlib.import_module':
      return importByName(m, first, at);
    default:
      return undefined;
  }
}

function isOutOfSight({ kind }: Value): boolean {
  return kind === 'unknown' || kind === 'external' || kind === 'native';
}

function wrap(m: Machine, wrapper: Value, wrapped: Value, at: Span): Value {
  const inherited = wrapped.kind === 'function' ? [...wrapped.attributes.keys()] : [];
  for (const name of ['__name__', '__doc__', ...inherited])
    setAttribute(m, wrapper, name, attribute(m, wrapped, name, at));
  setAttribute(m, wrapper, '__wrapped__', wrapped);
  return wrapper;
}

function range(m: Machine, { positional }: Arguments, at: Span): Value {
  const numbers = positional.map((bound) => numberOf(bound) ?? NaN);
  const [start = 0, end = 0, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
  const length = Math.max(0, Math.ceil((end - start) / step));
  if (!(length <= m.turns(LONGEST_RANGE))) return unknown(at);
  m.spend(at, length);
  return list(
    Array.from({ length }, (_, place) => constant(start + place * step, at)),
    at,
  );
}

/** Where the order cannot be told, no item has a sure place. */
function sorted(items: readonly Value[], { named }: Arguments, at: Span): List {
  const plain = items.filter((item) => item.kind === 'constant');
  if (plain.length < items.length || named.size > 0) return list(items.map(maybe), at);

  return list(
    plain.toSorted((a, b) => (a.value! < b.value! ? -1 : 1)),
    at,
  );
}

function zipped(m: Machine, name: 'enumerate' | 'zip', { positional, named }: Arguments, at: Span): Value {
  const columns = (name === 'zip' ? positional : positional.slice(0, 1)).map((source) => itemsOf(m, source));
  const isExact = !columns.flat().some(mayBeAbsent);
  if (name === 'zip') {
    const shortest = columns.reduce((a, b) => (b.length < a.length ? b : a));
    return isExact
      ? list(
          shortest.map((_, row) =>
            list(
              columns.map((column) => column[row]!),
              at,
              'tuple',
            ),
          ),
          at,
        )
      : unknown(at);
  }
  const start = isExact ? numberOf(positional[1] ?? named.get('start') ?? constant(0, at)) : undefined;
  const count = (row: number): Value => (start === undefined ? unknown(at) : constant(start + row, at));
  return list(
    columns[0]!.map((item, row) => mapItem(item, (sure) => list([count(row), sure], at, 'tuple'))),
    at,
  );
}

const CONSTANT_TYPES: Readonly<Record<string, string>> = { string: 'str', boolean: 'bool', object: 'None' };

function isInstance(value: Value, type: Value): boolean | undefined {
  if (type.kind === 'list') {
    const answers = type.items.map((item) => (item.kind === 'list' ? undefined : isInstance(value, item)));
    return answers.includes(true) || agreed(answers);
  }
  if (value.kind === 'instance' && type.kind === 'class')
    return value.type?.lineage.includes(type) || (value.assumed ? undefined : false);
  const wanted = /^builtins\.(str|bool|list|tuple|set|dict)$/.exec(shortName(type))?.[1];
  if (!wanted) return undefined;
  if (value.kind === 'constant') return CONSTANT_TYPES[typeof value.value] === wanted;
  if (value.kind === 'list') return value.type === wanted;
  return value.kind === 'dict' || value.kind === 'function' || value.kind === 'bound'
    ? value.kind === wanted
    : undefined;
}

export function copied(m: Machine, value: Value, isDeep: boolean): Value {
  const inner = (item: Value): Value => (isDeep ? m.nested(value.at, () => copied(m, item, true)) : item);
  if (value.kind === 'either') return { ...value, options: value.options.map((option) => copied(m, option, isDeep)) };
  if (value.kind === 'list') return list(itemsOf(m, value).map(inner), value.at, value.type);
  if (value.kind !== 'dict') return value.kind === 'constant' || value.kind === 'unknown' ? value : unknown(value.at);
  const dict = emptyDict(value.at);
  m.spend(value.at, value.values.size);
  for (const [key, item] of entriesOf(value)) put(m, dict, key, inner(item));
  return dict;
}
