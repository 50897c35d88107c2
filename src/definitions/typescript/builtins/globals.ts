// The global functions that declarations are built with. Any other global is unknown.
import type { Span } from '../../../model/source.js';
import { apply, call } from '../evaluator/functions.js';
import type { Machine } from '../evaluator/machine.js';
import { exportAll, namespaceOf } from '../evaluator/module.js';
import {
  afterToJson,
  assign,
  setterKey,
  contentsOf,
  entriesOf,
  forEach,
  get,
  keysOf,
  open,
  propertiesOf,
  set,
  valuesOf,
} from '../evaluator/objects.js';
import { answer } from '../evaluator/operators.js';
import {
  agreed,
  type Call,
  doubtOf,
  each,
  either,
  isNullish,
  type Obj,
  primitive,
  stringOf,
  truthOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../evaluator/values.js';
import { makeSet, weakMap } from './collections.js';
import { allOf, hasOwn } from './members.js';
import { pure } from './text.js';

/** `first` is the first argument. */
export type Model = (m: Machine, first: Value, call: Call) => Value;

export const identity: Model = (_, first) => first;

function fromEntries(m: Machine, entries: Value, at: Span): Obj {
  const object = m.object(at);
  if (isNullish(entries)) return object;
  forEach(m, contentsOf(m, entries, at), (entry) => {
    const key = get(m, entry, '0', at);
    set(m, object, key, get(m, entry, '1', at), key.kind === 'primitive' ? key.at : at);
  });
  return object;
}

function copy(m: Machine, value: Value, isJson: boolean): Value {
  return each(isJson ? afterToJson(m, value) : value, (option) => {
    m.step();
    if (option.kind === 'list')
      return m.list(option.at, { ...option.value, items: option.value.items.map((item) => copy(m, item, isJson)) });
    if (option.kind !== 'object') return option;
    const { properties, rest } = propertiesOf(m, option);
    const twin = m.object(option.at);
    assign(m, twin, {
      properties: properties.map((property) => ({ ...property, value: copy(m, property.value, isJson) })),
      rest,
    });
    return twin;
  });
}

/** What each result of `JSON.stringify` was made from, so that parsing it again is a copy. */
const serialised = new WeakMap<Value, Value>();

const real =
  (fn: Function): Model =>
  (m, _, given) =>
    pure(m, fn, UNDEFINED, given);

const FUNCTIONS: Readonly<Record<string, Model>> = {
  'Object.keys': (m, first, { at }) => m.list(at, keysOf(m, first)),
  'Object.values': (m, first, { at }) => m.list(at, valuesOf(m, first)),
  'Object.entries': (m, first, { at }) => m.list(at, entriesOf(m, first)),
  'Object.fromEntries': (m, first, { at }) => fromEntries(m, first, at),
  'Object.freeze': identity,
  'Object.seal': identity,
  'Object.create': (m, first, { at }) => Object.assign(m.object(at), { proto: isNullish(first) ? undefined : first }),
  'Object.hasOwn': (_, first, given) => hasOwn(first, given.args[1] ?? UNDEFINED, given),
  'Object.prototype.hasOwnProperty.call': (m, first, given) => FUNCTIONS['Object.hasOwn']!(m, first, given),
  'Object.assign': (m, first, given) => {
    const { items, loose, rest } = allOf(given);
    if (first.kind !== 'object') open(m, first, unknown(given.at));
    else forEach(m, { items: items.slice(1), loose, rest }, (source) => assign(m, first, propertiesOf(m, source)));
    return first;
  },
  'Object.defineProperty': (m, first, { args: [, key = UNDEFINED, descriptor = UNDEFINED], at }) => {
    const getter = get(m, descriptor, 'get', at);
    const read = (self: Value): Value => call(m, getter, { args: [], self, at });
    const setter = get(m, descriptor, 'set', at);
    set(m, first, key, isNullish(getter) ? get(m, descriptor, 'value', at) : { kind: 'accessor', read, at }, key.at);
    if (!isNullish(setter)) set(m, first, setterKey(key), setter, key.at);
    return first;
  },
  'Array.isArray': (_, first, { at }) =>
    answer(
      agreed(first, (option) => (option.kind === 'unknown' ? undefined : option.kind === 'list' && !option.isSet)),
      first,
      at,
    ),
  'Array.from': (m, first, { args: [, callback], at }) => {
    const list = m.list(at, contentsOf(m, first, at));
    return callback ? apply(m, get(m, list, 'map', at), [callback], at) : list;
  },
  Map: (m, first, { at }) => Object.assign(m.object(at), { table: fromEntries(m, first, at) }),
  WeakMap: (m, _, { at }) => weakMap(m, at),
  Set: (m, first, { at }) => makeSet(m, isNullish(first) ? { items: [] } : contentsOf(m, first, at), at),
  RegExp: (_, first, { args: [, flags], at }) => {
    const source = stringOf(first);
    return source === undefined ? doubtOf(first, at) : { kind: 'pattern', source, flags: stringOf(flags) ?? '', at };
  },
  Boolean: (_, first, { at }) => answer(truthOf(first), first, at),
  String: real(String),
  Number: real(Number),
  parseInt: real(parseInt),
  'Math.min': real(Math.min),
  'Math.max': real(Math.max),
  'Math.floor': real(Math.floor),
  'Math.round': real(Math.round),
  Promise: (m, executor, { at }) => {
    const results: Value[] = [];
    const resolve = modelled(m, (_, result) => primitive(results.push(result), at));
    apply(m, executor, [resolve, unknown(at)], at);
    return either(results, unknown(at));
  },
  'Promise.resolve': identity,
  'Promise.all': identity,
  structuredClone: (m, first) => copy(m, first, false),
  'JSON.stringify': (m, first, { args, at }) => {
    if (first.kind === 'primitive') return primitive(JSON.stringify(first.value), at);
    const text = doubtOf(first, at);
    if (isNullish(args[1])) serialised.set(text, first);
    return text;
  },
  'JSON.parse': (m, first, { args: [, reviver], at }) => {
    const source = serialised.get(first);
    return source && !reviver ? copy(m, source, true) : doubtOf(first, at);
  },
  __awaiter: (m, self, { args: [, , , body = UNDEFINED], at }) =>
    call(m, body, { args: [], self, at, isAwaited: true }),
  __importStar: namespaceOf,
  __importDefault: namespaceOf,
  __toESM: namespaceOf,
  __exportStar: (m, first, { args: [, target] }) => {
    if (target?.kind === 'object') exportAll(m, first, target);
    return UNDEFINED;
  },
};

const CONSTANTS = new Map([
  ['Infinity', Infinity],
  ['Number.MAX_SAFE_INTEGER', Number.MAX_SAFE_INTEGER],
  ['Number.MIN_SAFE_INTEGER', Number.MIN_SAFE_INTEGER],
]);

export function modelled(m: Machine, model: Model): Obj {
  return m.native((given) => model(m, given.args[0] ?? given.all?.loose ?? given.all?.rest ?? UNDEFINED, given));
}

export function globalModel(m: Machine, path: string, at: Span): Value | undefined {
  if (CONSTANTS.has(path)) return primitive(CONSTANTS.get(path), at);
  if (!Object.hasOwn(FUNCTIONS, path)) return undefined;
  // `Number` is a function and a namespace.
  const fn = modelled(m, FUNCTIONS[path]!);
  if (/^[A-Z]\w+$/.test(path)) fn.proto = { ...unknown(at), origin: { module: '', path } };
  return fn;
}
