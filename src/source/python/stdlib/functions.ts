// The parts of the standard library that wrap, copy, look at or call the project's functions and objects.
import type { Span } from '../../../model/source.js';
import { THROW } from '../../ir/nodes.js';
import { apply, callWith, invoke } from '../../machine/calls.js';
import { each, present } from '../../machine/choices.js';
import { filtered } from '../../machine/collections.js';
import { itemsOf } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { get, set } from '../../machine/members.js';
import { assign, deepCopy, define, propertiesOf } from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { isFunction, type Obj, primitive, type Single, unknown, type Value } from '../../machine/values.js';
import type { PythonFunction } from '../lower/definitions.js';
import { namesIn } from '../values/attributes.js';
import { DOUBT, IS_DATACLASS, setFields } from '../values/classes.js';
import { update } from '../values/containers.js';
import { copyOf, field, firstArgument, marker, NONE, shifted, taking, tuple } from '../values/kit.js';
import { entered, FACTORY, IS_MANAGER } from '../values/operators.js';
import { cleanDoc } from '../values/text.js';
import { asProperty, fromTruth } from './builtins.js';
import { partials, SIGNATURES } from './signatures.js';

const partial: CallModel = (m, held) => {
  const made = m.native((_, { items, named, at, callee, use }) => {
    const all = update(m, m.table(at), { args: [held.named ?? NONE], named, at });
    return invoke(
      m,
      held.args[0] ?? unknown(at),
      callWith([...held.items.slice(1), ...items], at, { named: all, callee, use }),
    );
  }, held.at);
  partials.set(made, held);
  return made;
};

function wrap(m: Machine, at: Span, wrapper: Value, wrapped: Value): Value {
  const own = wrapped.kind === 'object' && !wrapped.class ? [...wrapped.slots.keys()] : [];
  for (const name of new Set(['__name__', '__doc__', ...own]))
    set(m, wrapper, name, name === DOUBT ? field(wrapped, name)! : get(m, wrapped, name, at), at);
  set(m, wrapper, '__wrapped__', wrapped, at);
  return wrapper;
}

const dataclass: CallModel = (m, { args: [type] }, callee) => {
  if (type?.kind !== 'object') return type ?? callee;
  define(m, type, IS_DATACLASS, type);
  const initialiser = m.native((_, call) =>
    call.self?.kind === 'object' && call.self.type ? setFields(m, call.self, call) : NONE,
  );
  if (!field(type, '__init__')) define(m, type, '__init__', initialiser);
  return type;
};

export function copied(m: Machine, value: Value, changes?: Value): Value {
  return each(value, (one) => {
    if (one.kind === 'list') return m.list(one.at, itemsOf(m, one, one.at), one.isSet);
    if (one.kind !== 'object' || isFunction(one)) return one;
    const twin = copyOf(m, one);
    if (changes) assign(m, twin, propertiesOf(m, changes));
    return twin;
  });
}

export const asDict = (m: Machine, at: Span, record: Value): Obj => update(m, m.table(at), { args: [record], at });

/** Calls the argument at `place`, with those that follow it. */
const running =
  (place: number): CallModel =>
  (m, call) =>
    call.args[place] && invoke(m, call.args[place], { ...shifted(call, place + 1), use: undefined });

const testing = (test: (value: Single) => unknown): CallModel =>
  taking((_, at, value) =>
    each(value, (one) => fromTruth(one.kind === 'unknown' ? undefined : Boolean(test(one)), at)),
  );
const isAsync = (fn: Value): boolean =>
  fn.kind === 'object' &&
  (fn.bound ? isAsync(fn.bound.fn) : Boolean((fn.closure?.code as PythonFunction | undefined)?.isAsync));

const members = taking((m, at, holder, test = NONE) => {
  if (holder.kind !== 'object') return undefined;
  const pairs = namesIn(holder).map((name) => tuple(m, at, [primitive(name, at), get(m, holder, name, at)]));
  const isKept = (pair: Value): Value => apply(m, test, pair.kind === 'list' ? pair.value.slice(1) : [], at);
  return m.list(at, test === NONE ? pairs : filtered(m, pairs, isKept));
});

export const FUNCTIONS: readonly Library[] = [
  {
    modules: ['functools'],
    rows: {
      partial,
      wraps: taking((m, at, wrapped) =>
        m.native((_, { args: [wrapper = unknown(at)] }) => wrap(m, at, wrapper, wrapped), at),
      ),
      update_wrapper: taking(wrap),
      cached_property: taking((_, __, fn) => asProperty(fn)),
      '{lru_cache,cache}': (_, { args: [fn] }, callee) => (isFunction(fn) ? fn : callee),
    },
  },
  {
    modules: ['dataclasses'],
    rows: {
      dataclass,
      field: marker,
      asdict: taking(asDict),
      replace: (m, { args: [record], named }) => record && copied(m, record, named),
    },
  },
  { modules: ['pydantic'], rows: { 'dataclasses.dataclass': dataclass } },
  {
    modules: ['typing'],
    rows: {
      '{cast,NewType}': (_, { args }) => args[1],
      NamedTuple: (m, call) => call.subject && setFields(m, call.subject, call),
      TYPE_CHECKING: { value: (_, { at }) => primitive(false, at) },
      get_type_hints: taking((m, at, fn) => copied(m, get(m, fn, '__annotations__', at))),
      Doc: marker,
    },
  },
  {
    modules: ['copy'],
    rows: { copy: taking((m, _, value) => copied(m, value)), deepcopy: taking((m, _, value) => deepCopy(m, value)) },
  },
  {
    modules: ['types'],
    rows: { MappingProxyType: firstArgument, SimpleNamespace: (m, { named, at }) => copied(m, m.object(at), named) },
  },
  {
    modules: ['collections'],
    rows: {
      OrderedDict: (m, call) => update(m, m.table(call.at), call),
      defaultdict: (m, call) => update(m, m.table(call.at, { [FACTORY]: call.args[0] }), shifted(call)),
    },
  },
  {
    modules: ['itertools'],
    rows: {
      chain: (m, { items, at }) =>
        m.list(
          at,
          items.flatMap((source) => itemsOf(m, present(source), at)),
        ),
    },
  },
  {
    modules: ['asyncio', 'anyio', 'concurrent', 'starlette', 'fastapi', 'uvloop'],
    rows: {
      '{**.,}{wait_for,shield,create_task,ensure_future,run_until_complete}': firstArgument,
      run: (m, call, callee) => (callee.origin!.module === 'anyio' ? running(0)(m, call, callee) : call.args[0]),
      gather: (m, { items, at }) => m.list(at, items),
      '{**.,}{to_thread,run_sync,start_soon,run_in_threadpool,call_soon}': running(0),
      '**.{run_in_executor,call_later}': running(1),
      '**.submit': (m, call, callee) => {
        // What a server starts in the background is no part of setting it up.
        const result = m.request && running(0)(m, call, callee);
        return result && m.object(call.at, { result: m.native(() => result) });
      },
      iscoroutinefunction: testing(isAsync),
    },
  },
  {
    modules: ['contextlib'],
    rows: {
      '{async,}contextmanager': taking((m, at, fn) => (set(m, fn, IS_MANAGER, fn, at), fn)),
      '**.enter_{async_,}context': taking((m, at, manager) => entered(m, manager, at)),
    },
  },
  // A call that logs cannot throw.
  {
    modules: ['logging', 'loguru'],
    rows: { '{**.,}{trace,debug,info,success,warning,warn,error,exception,critical}': () => NONE },
  },
  // While a server is set up, it is taken to get past the checks that would end it.
  { modules: ['sys'], rows: { exit: (m) => (m.request ? m.leave(THROW) : NONE) } },
  {
    modules: ['inspect'],
    rows: {
      ...SIGNATURES,
      cleandoc: taking((_, __, text) => cleanDoc(text)),
      getdoc: taking((m, at, fn) => cleanDoc(get(m, fn, '__doc__', at))),
      getmembers: members,
      iscoroutinefunction: testing(isAsync),
      isfunction: testing((it) => it.kind === 'object' && (it.closure ?? it.native)),
      ismethod: testing((it) => it.kind === 'object' && it.bound),
      isroutine: testing((it) => it.kind === 'object' && !it.class && isFunction(it)),
      isclass: testing((it) => it.kind === 'object' && it.class),
      ismodule: testing((it) => it.kind === 'object' && it.isModule),
    },
  },
];
