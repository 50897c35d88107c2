// What Python's classes add to the machine's: fields, records, decorators and tests of type.
import { memoised } from '../../../model/collections.js';
import type { Span } from '../../../model/source.js';
import { apply, argumentOf, callWith, invoke } from '../../machine/calls.js';
import { agreed, blameFor, each, either, optionsOf, orElse } from '../../machine/choices.js';
import { blankInstance, descendsFrom, initialise, isInstance } from '../../machine/classes.js';
import { compute, kindOf } from '../../machine/compute.js';
import { evaluate } from '../../machine/evaluate.js';
import type { Machine } from '../../machine/machine.js';
import { BASE, inherited, lineageOf } from '../../machine/members.js';
import { define, entryOf } from '../../machine/objects.js';
import {
  ABSENT,
  type Call,
  HIDDEN,
  isFunction,
  type Obj,
  primitive,
  RUN_TIME,
  type Single,
  type Slot,
  stringOf,
  unknown,
  type Value,
} from '../../machine/values.js';
import { update } from './containers.js';
import { isEnum, makeMembers, memberFor } from './enums.js';
import { Applied, field, isTable, nameOf, NONE, openCall, option, rowOf, tuples } from './kit.js';
import { isPackageType, plainOf, special } from './operators.js';

/** Slots of a class: the keywords after its bases, and whether it is a dataclass. */
export const KEYWORDS = `${HIDDEN}keywords`;
export const IS_DATACLASS = `${HIDDEN}dataclass`;
/** A slot of a function or class that says why it may not be as it is written. */
export const DOUBT = `${HIDDEN}doubt`;

/** Not a slot that the front end made up. */
export const isVisible = (name: string): boolean => !name.startsWith(HIDDEN) && !name.startsWith('<');

export const ownClassesOf = (type: Obj): Obj[] => lineageOf(type).filter((it) => it.kind === 'object');
export const foreignBasesOf = memoised((type: Obj) => lineageOf(type).filter(({ kind }) => kind !== 'object'));

export function inherits(type: Obj, base: RegExp): boolean {
  return foreignBasesOf(type).some((it) => base.test(nameOf(it)));
}

export interface Field {
  readonly name: string;
  readonly owner: Obj;
  readonly slot: Slot & Required<Pick<Slot, 'declared'>>;
}

/** The annotated attributes. Those of a base come first, and keep their place when they are declared again. */
export function fieldsOf(m: Machine, type: Obj): Field[] {
  const all = ownClassesOf(type)
    .toReversed()
    .flatMap((owner) =>
      [...owner.slots].flatMap(([name, slot]) => (slot.declared ? [{ name, owner, slot } as Field] : [])),
    );
  return [...new Map(all.map((it) => [it.name, it])).values()].filter(
    ({
      slot: {
        declared: { type: written, scope },
      },
    }) => {
      const head = written.op === 'operate' && written.operator === 'item' ? written.operands[0]! : written;
      const name =
        head.op === 'name' ? scope.find(head.name)?.value : head.op === 'get' ? evaluate(m, head, scope) : undefined;
      return !/^(typing\.ClassVar|dataclasses\.KW_ONLY)$/.test(nameOf(name));
    },
  );
}

function defaultOf(m: Machine, initial: Value, at: Span): Value {
  if (!(initial instanceof Applied) || !initial.call) return initial === ABSENT ? unknown(at, RUN_TIME) : initial;
  const factory = option(m, initial.call, 'default_factory');
  const given = factory ? apply(m, factory, [], at) : argumentOf(m, initial.call, 0, 'default');
  return given && nameOf(given) !== 'builtins.Ellipsis' ? given : unknown(at, RUN_TIME);
}

/** The initialiser of a dataclass, a pydantic model or a named tuple. A setting may come from the environment. */
export function setFields(m: Machine, self: Obj, call: Call): Obj {
  const { named, at } = call;
  const isSettings = inherits(self.type!, /Settings$/);
  for (const [place, { name, slot }] of fieldsOf(m, self.type!).entries()) {
    const alias = slot.value instanceof Applied && slot.value.call ? option(m, slot.value.call, 'alias') : undefined;
    const key = named?.slots.has(stringOf(alias) ?? '') ? alias! : primitive(name, at);
    const given = argumentOf(m, call, place) ?? (named ? entryOf(m, named, key, at) : ABSENT);
    const value = orElse(given, () =>
      isSettings
        ? unknown(slot.key, 'is a setting that is known only at run time')
        : defaultOf(m, slot.value, slot.key),
    );
    define(m, self, name, value, slot.key).declared = slot.declared;
  }
  if (!special(m, self, '__post_init__', [], at)) special(m, self, 'model_post_init', [NONE], at);
  return self;
}

export function construct(m: Machine, type: Obj, call: Call): Value | undefined {
  if (foreignBasesOf(type).length === 0) return undefined;
  if (isEnum(type)) return memberFor(m, type, call.args[0] ?? unknown(call.at, RUN_TIME), call.at);
  if (inherits(type, /^typing\.TypedDict$/)) return update(m, m.table(call.at), call);
  if (!inherits(type, /Settings$/)) return undefined;
  const instance = setFields(m, blankInstance(m, type, call), call);
  initialise(m, instance, lineageOf(type), call);
  return instance;
}

export function defined(m: Machine, type: Obj, named: Obj | undefined): void {
  if (named) define(m, type, KEYWORDS, named);
  if (isEnum(type)) makeMembers(type);
  const hook = inherited(m, type, lineageOf(type).slice(1), '__init_subclass__');
  if (hook !== ABSENT)
    invoke(m, hook, callWith(hook.kind === 'object' && hook.bound ? [] : [type], type.at, { named }));
}

/** What a class that is written as a base adds to the lineage. */
export function baseFor(written: Value): Value {
  const base = written instanceof Applied && nameOf(written) !== 'pydantic.RootModel' ? written.origin : written;
  return /^(builtins\.object|abc\.ABC|typing\.(Generic|Protocol))$/.test(nameOf(base)) ? NONE : base;
}

/** Decorators of packages that are known to use `functools.wraps`, or to give the function back. */
const KEEPS_SIGNATURE =
  /^(functools\.(lru_cache|cache|total_ordering)|(contextlib|abc|typing|atexit|enum|cachetools|async_lru|beartype|typeguard|mcp|fastmcp|backoff)\.|warnings\.deprecated|pydantic\.(validate_call|(\w+_)?validator)|tenacity\.retry|loguru\.catch)/;

/** What a package's decorator gives is taken to call the function, with arguments of its own. */
export function decorate(m: Machine, decorator: Value, inner: Value, at: Span): Value {
  const result = invoke(m, decorator, callWith([inner], at));
  if (
    result.kind !== 'unknown' ||
    inner.kind === 'unknown' ||
    !optionsOf(decorator).some(({ kind }) => kind === 'unknown')
  )
    return result;
  if (inner.kind !== 'object' || KEEPS_SIGNATURE.test(nameOf(decorator))) return inner;
  const isKept = !inner.closure || inner.closure.scope.ofClass;
  const wrapper = isKept
    ? inner
    : m.native((_, call) => invoke(m, inner, { ...call, named: openCall(m, [], call.at, call.named).named }), inner.at);
  if (!isKept) define(m, wrapper, '__wrapped__', inner);
  define(m, wrapper, DOUBT, unknown(at, 'is a decorator that cannot be read, and may change the signature'));
  return wrapper;
}

export function isSubclass(type: Value, ancestor: Value): boolean | undefined {
  return agreed(type, (one) => {
    if (one.kind === 'object' && one.class)
      return (
        nameOf(ancestor) === 'builtins.object' ||
        inherits(one, new RegExp(`^${nameOf(ancestor).replace(/\W/g, '\\$&') || '-'}$`)) ||
        descendsFrom(one, ancestor)
      );
    if (!isPackageType(one)) return undefined;
    return ancestor.kind === 'object' ? false : nameOf(one) === nameOf(ancestor) || undefined;
  });
}

const KINDS: Readonly<Record<string, string>> = {
  str: 'string',
  bool: 'boolean',
  int: 'number',
  float: 'number',
  list: 'list',
  dict: 'object',
};
const BUILT_IN: Readonly<Record<string, (value: Single) => boolean>> = {
  str: (value) => stringOf(value) !== undefined,
  bytes: () => false,
  bool: (value) => kindOf(value) === 'boolean',
  int: (value) => value.kind === 'primitive' && (Number.isInteger(value.value) || typeof value.value === 'boolean'),
  float: (value) => kindOf(value) === 'number' && !BUILT_IN['int']!(value),
  list: (value) => value.kind === 'list' && !value.isSet && !tuples.has(value),
  tuple: (value) => value.kind === 'list' && tuples.has(value),
  set: (value) => value.kind === 'list' && value.isSet,
  frozenset: (value) => value.kind === 'list' && value.isSet,
  dict: isTable,
  Mapping: isTable,
  Callable: isFunction,
  type: (value) => value.kind === 'object' && value.class !== undefined,
};

/** No argument is one of these, so a helper that quotes all else quotes it. */
const IS_SQL_OBJECT = /^psycopg2?\.(Composable|Composed|SQL|Identifier|Literal)$/;

export function isOfType(m: Machine, value: Value, type: Value, at: Span): Value {
  const name = /^(?:builtins|typing)\.(\w+)$/.exec(nameOf(type))?.[1] ?? '';
  const test = rowOf(BUILT_IN, name);
  return each(value, (one) => {
    const kind = rowOf(KINDS, name);
    if (isPackageType(one) && test) return primitive(name === 'type' || name === 'Callable', at);
    if (one.kind === 'unknown' && kind && !one.type) {
      if (kindOf(one) && (kind !== 'number' || kindOf(one) !== kind)) return primitive(kindOf(one) === kind, at);
      return compute(m, 'equals', [compute(m, 'typeOf', [one], at), primitive(kind, at)], at);
    }
    if (
      IS_SQL_OBJECT.test(nameOf(type)) &&
      (one.kind === 'primitive' || (one.kind === 'unknown' && one.argument !== undefined))
    )
      return primitive(false, at);
    if (test && one.kind !== 'unknown')
      return primitive((one.kind === 'model' && one.isInstance?.(type)) || test(plainOf(one)), at);
    const base = one.kind === 'object' && !one.type ? field(one, BASE) : undefined;
    const isOfLibrary = base && type.kind === 'unknown';
    const truth = isOfLibrary
      ? nameOf(base) === `${nameOf(type)}()` || undefined
      : one.kind === 'object' && one.type
        ? isSubclass(one.type, type)
        : isInstance(one, type);
    return truth === undefined
      ? either([primitive(true, at), primitive(false, at)], blameFor(one, at))
      : primitive(truth, at);
  });
}
