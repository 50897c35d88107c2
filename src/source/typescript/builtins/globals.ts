// The globals and the modules of Node that compute values. Those that act on the world are among the operations.
import type { Span } from '../../../model/source.js';
import { apply, callMethod, callWith, invoke } from '../../machine/calls.js';
import { blameFor, each, either, optionsOf } from '../../machine/choices.js';
import { compute, demand, isSame, kindOf, not } from '../../machine/compute.js';
import { append, forEach, itemsOf, many, mapped } from '../../machine/lists.js';
import { getterOf } from '../../machine/literals.js';
import type { Machine } from '../../machine/machine.js';
import { BASE, get, has, index, lookUp, setIndex, setterKey } from '../../machine/members.js';
import {
  assign,
  deepCopy,
  define,
  entriesOf,
  keyOf,
  keysOf,
  open,
  openDeeply,
  propertiesOf,
  setEntry,
  valuesOf,
} from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import {
  ABSENT,
  type Call,
  isFunction,
  isNullish,
  numberOf,
  type Obj,
  primitive,
  stringOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../../machine/values.js';
import { exportAll, Modules } from '../modules.js';
import { Pattern } from './text.js';

/** A model that is handed its first argument. */
export const taking =
  (model: (m: Machine, first: Value, call: Call) => Value | undefined): CallModel =>
  (m, call) =>
    model(
      m,
      call.args[0] ??
        (call.items[0] ? blameFor(call.items[0].kind === 'many' ? call.items[0].cause : call.items[0]) : UNDEFINED),
      call,
    );

export const identity = taking((_, first) => first);

export const computing =
  (operator: string, most = Infinity): CallModel =>
  (m, { items, at }) =>
    compute(
      m,
      operator,
      items.slice(0, most).map((item) => (item.kind === 'many' ? compute(m, 'some', [item.element], at) : item)),
      at,
    );

export function afterToJson(m: Machine, value: Value): Value {
  return each(value, (option) => {
    const convert = option.kind === 'object' ? lookUp(m, option, 'toJSON') : ABSENT;
    return convert === ABSENT ? option : apply(m, convert, [], option.at, option);
  });
}

function filled(m: Machine, object: Obj, entries: Value, at: Span): Obj {
  const part = (entry: Value, place: number): Value => index(m, entry, primitive(place, at), at);
  forEach(m, isNullish(entries) ? [] : itemsOf(m, entries, at), (entry) => {
    setEntry(m, object, part(entry, 0), part(entry, 1));
    return UNDEFINED;
  });
  return object;
}

/** What each result of `JSON.stringify` was made from, so that parsing it again is a copy. */
const serialised = new WeakMap<Value, Value>();

const stringify = taking((m, value, { args: [, replacer, indent], at }) => {
  if (!isNullish(replacer) && (m.request || !isFunction(replacer))) return compute(m, 'derive', [value], at);
  const replaced = (part: Value, name: string): Value =>
    each(afterToJson(m, part), (one) =>
      isNullish(replacer) || one === ABSENT ? one : apply(m, replacer!, [primitive(name, at), one], at),
    );
  const copy = m.request ? value : deepCopy(m, value, replaced);
  const text = compute(m, 'json', indent ? [copy, indent] : [copy], at);
  serialised.set(text, copy);
  return text;
});

const parse = taking((m, text, { args: [, reviver], at }) => {
  m.risks++;
  const source = serialised.get(text);
  return source && !reviver ? deepCopy(m, source) : compute(m, reviver ? 'derive' : 'parseJson', [text], at);
});

const defineProperty = taking((m, target, { args: [, key = UNDEFINED, descriptor = UNDEFINED], at }) => {
  const [getter, setter, value] = ['get', 'set', 'value'].map((name) => get(m, descriptor, name, at));
  if (target.kind === 'object') setEntry(m, target, key, isNullish(getter) ? value! : getterOf(getter!));
  if (target.kind === 'object' && !isNullish(setter)) define(m, target, setterKey(keyOf(key) ?? ''), setter!);
  return target;
});

const promise = taking((m, executor, { at }) => {
  const results: Value[] = [];
  const resolve = m.native((_, { args: [result = UNDEFINED] }) => primitive(results.push(result), at));
  apply(m, executor, [resolve, m.native(() => UNDEFINED)], at);
  m.risks++;
  return results.length > 0 ? either(results, unknown(at)) : unknown(at);
});

/** Traps may do anything, so only a proxy without a `get` shows its target. Calls are taken to reach that. */
const proxy = taking((m, target, { args: [, traps = UNDEFINED], at }) => {
  const trap = get(m, traps, 'get', at);
  if (isNullish(trap)) return target;
  const member = (_: Machine, name: string, site: Span): Value =>
    apply(m, trap, [target, primitive(name, site), target], site, traps);
  return {
    kind: 'model',
    at,
    member,
    index: (_, key, site) => apply(m, trap, [target, key, target], site, traps),
    invoke: (_, call) => invoke(m, target, call),
  };
});

export const GLOBALS: Library = {
  modules: ['', 'tslib'],
  rows: {
    Infinity: { value: (_, { at }) => primitive(Infinity, at) },
    'Number.{MAX,MIN}_SAFE_INTEGER': {
      value: (_, { member, at }) =>
        primitive(member!.startsWith('MAX') ? Number.MAX_SAFE_INTEGER : Number.MIN_SAFE_INTEGER, at),
    },
    '{globalThis,global}.*': { value: (m, { member, at }) => m.symbol('', [member!], at) },
    '{Object.keys,Object.getOwnPropertyNames,Reflect.ownKeys}': taking((m, source, { at }) =>
      m.list(at, keysOf(m, source)),
    ),
    'Object.values': taking((m, source, { at }) => m.list(at, valuesOf(m, source))),
    'Object.entries': taking((m, source, { at }) => m.list(at, entriesOf(m, source))),
    'Object.fromEntries': taking((m, entries, { at }) => filled(m, m.object(at), entries, at)),
    '{Object.freeze,Object.seal,Promise.resolve,Promise.all}': identity,
    'Object.create': taking((m, base, { at }) => m.object(at, isNullish(base) ? {} : { [BASE]: base })),
    '{Object.hasOwn,Reflect.has}': taking((m, target, { args: [, key = UNDEFINED], at }) => has(m, target, key, at)),
    'Object.is': taking((m, a, { args: [, b = UNDEFINED], at }) => isSame(m, a, b, at)),
    'Object.assign': taking((m, target, { items, at }) => {
      for (const option of optionsOf(target)) {
        const doubt = target.kind === 'choice' ? target.cause : undefined;
        if (option.kind !== 'object') open(m, option, unknown(at));
        else
          forEach(m, items.slice(1), (source) => {
            const { properties, rest } = propertiesOf(m, source);
            if (doubt) assign(m, option, { properties: properties.map((it) => ({ ...it, doubt })), rest });
            else
              for (const it of properties) {
                if (it.doubt || lookUp(m, option, setterKey(it.name)) === ABSENT)
                  assign(m, option, { properties: [it] });
                else setIndex(m, option, primitive(it.name, it.key), it.value, at);
              }
            if (rest) open(m, option, rest);
            return UNDEFINED;
          });
      }
      return target;
    }),
    '{Object,Reflect}.defineProperty': defineProperty,
    'Reflect.get': taking((m, target, { args: [, key = UNDEFINED], at }) => index(m, target, key, at)),
    'Reflect.{set,deleteProperty}': taking((m, target, { args: [, key = UNDEFINED, value = ABSENT], at }) => {
      setIndex(m, target, key, value, at);
      return primitive(true, at);
    }),
    'Reflect.apply': taking((m, fn, { args: [, self, list = UNDEFINED], at }) =>
      apply(m, fn, itemsOf(m, list, at), at, self),
    ),
    Proxy: proxy,
    'Array.isArray': taking((m, value, { at }) =>
      each(value, (option) => {
        const kind = kindOf(option);
        return kind
          ? primitive(kind === 'list' && !(option.kind === 'list' && option.isSet), at)
          : isSame(m, compute(m, 'typeOf', [option], at), primitive('list', at), at);
      }),
    ),
    'Array.from': taking((m, source, { args: [, change], at }) => {
      const length = source.kind === 'object' && !source.isTable ? numberOf(get(m, source, 'length', at)) : undefined;
      m.step(length);
      const items = length === undefined ? itemsOf(m, source, at) : Array.from({ length }, () => UNDEFINED);
      return m.list(at, change ? mapped(m, items, (item, place) => apply(m, change, [item, place], at)) : items);
    }),
    Array: (m, { items, at }) => m.list(at, items.length === 1 ? [many(UNDEFINED, unknown(at))] : items),
    '{Map,WeakMap}': taking((m, entries, { at }) => filled(m, m.table(at), entries, at)),
    '{Set,WeakSet}': taking((m, items, { at }) => {
      const set = m.list(at, [], true);
      if (!isNullish(items)) append(m, set, itemsOf(m, items, at));
      return set;
    }),
    RegExp: taking((_, source, { args: [, flags], at }) =>
      source instanceof Pattern ? source : new Pattern(source, stringOf(flags) ?? '', at),
    ),
    Symbol: (m, { at }) => m.object(at),
    'Symbol.for': taking((m, name, { at }) => compute(m, 'concat', [primitive('\0symbol ', at), name], at)),
    Boolean: taking((m, value, { at }) => not(m, not(m, value, at), at)),
    String: computing('concat', 1),
    'String.raw': (m, call) => templated(m, call),
    BigInt: taking((m, value, { at }) => {
      demand(m, value, String.raw`^\s*([-+]?\d*|0[xobXOB][\da-fA-F]+)\s*$`, at);
      return compute(m, 'number', [value], at);
    }),
    '{Number,parseFloat,Number.parseFloat,Math.abs,Math.trunc}': computing('number', 1),
    '{,Number.}parseInt': computing('integer', 1),
    'Number.is{,Safe}Integer': computing('isInteger'),
    '{Number.,}isFinite': computing('isFinite'),
    'Math.{min,max,floor,ceil,round}': (m, call, callee) => computing(callee.member!)(m, call, callee),
    encodeURIComponent: computing('urlEncode'),
    decodeURIComponent: computing('urlDecode'),
    btoa: computing('scrambled'),
    structuredClone: taking((m, value) => deepCopy(m, value)),
    'JSON.stringify': stringify,
    'JSON.parse': parse,
    Promise: promise,
    'Promise.{race,any}': taking((m, all, { at }) => index(m, all, unknown(at), at)),
    'Promise.allSettled': taking((m, all, { at }) =>
      callMethod(
        m,
        all,
        'map',
        callWith([m.native((_, { args }) => m.object(at, { status: unknown(at), value: args[0] }))], at),
      ),
    ),
    'Function()': (m, { args, at }) => {
      for (const given of args) openDeeply(m, given, unknown(at, 'may change its argument'));
      return undefined;
    },
    __awaiter: taking((m, self, { args: [, , , body = UNDEFINED], at }) =>
      invoke(m, body, callWith([], at, { self, use: 'awaited' })),
    ),
    '{__importStar,__importDefault,__toESM}': taking((m, loaded) => m.state(Modules).namespaceOf(loaded)),
    __exportStar: taking((m, source, { args: [, target] }) => {
      if (target?.kind === 'object') exportAll(m, source, target);
      return UNDEFINED;
    }),
  },
};

/** The text of a tagged template, or the text that a tag was simply handed. */
export function templated(m: Machine, { args: [texts = UNDEFINED, ...values], at }: Call): Value {
  if (texts.kind !== 'list') return texts;
  return compute(
    m,
    'concat',
    (texts.value as Value[]).flatMap((text, place) => [text, values[place] ?? primitive('', at)]),
    at,
  );
}
