import { LIMITS } from '../../model/limits.js';
import type { Span } from '../../model/source.js';
import { RETURN } from '../ir/nodes.js';
import { variablesIn } from '../ir/walk.js';
import { type Activation, OutOfSteps } from './budget.js';
import { blameFor, doubtAbout, narrowed, optionsOf, orElse, present } from './choices.js';
import { construct } from './classes.js';
import { evaluate } from './evaluate.js';
import { MOST_APART, withOneInstance } from './instances.js';
import { isEmpty, itemAt } from './lists.js';
import type { Machine } from './machine.js';
import { baseOf, get, inherited, lineageOf, lookUp, memberOfUnknown } from './members.js';
import { assign, entryOf, open, propertiesOf } from './objects.js';
import { Scope } from './scope.js';
import { typed } from './stand-ins.js';
import { callUnread } from './unread.js';
import {
  ABSENT,
  type Call,
  type Closure,
  isFunction,
  type Item,
  type Obj,
  primitive,
  type Single,
  UNDEFINED,
  type Unknown,
  unknown,
  unknownFrom,
  type Value,
} from './values.js';

/** How often a function may be entered again under undecided conditions, each time with other objects. */
const MOST_REENTRIES = { settingUp: 10, inHandler: 2 };

export function callWith(items: readonly Item[], at: Span, more: Partial<Call> = {}): Call {
  const doubt = items.findIndex(doubtAbout);
  const args = (doubt < 0 ? items : items.slice(0, doubt)) as readonly Value[];
  // Every field is written out, so that all calls have one shape, which V8 reads faster.
  const { named, self, callee = at, use, isAwaited, subject } = more;
  return { args, items, named, self, at, callee, isNew: more.isNew, use, isAwaited, isPassedOn: undefined, subject };
}

/** `first` is put before the arguments. */
export function withSelf(call: Call, self: Value | undefined, isNew = call.isNew, first?: Value): Call {
  const { named, at, callee, use, isAwaited, isPassedOn, subject } = call;
  if (call.self === self && call.isNew === isNew && !first) return call;
  const args = first ? [first, ...call.args] : call.args;
  const items = first ? [first, ...call.items] : call.items;
  return { args, items, named, self, at, callee, isNew, use, isAwaited, isPassedOn, subject };
}

/** An argument by its place or its name. Undefined where it was surely not given. */
export function argumentOf(m: Machine, call: Call, place: number | undefined, name?: string): Value | undefined {
  if (place !== undefined && place < call.args.length) return call.args[place];
  const byName = name !== undefined && call.named ? entryOf(m, call.named, primitive(name, call.at), call.at) : ABSENT;
  if (byName !== ABSENT) return orElse(byName, () => m.language.nothing);
  return place !== undefined && call.items.length > call.args.length ? itemAt(call.items, place, call.at) : undefined;
}

export function apply(m: Machine, fn: Value, args: readonly Item[], at: Span, self?: Value): Value {
  return invoke(m, fn, callWith(args, at, { self }));
}

/** Runs work for each option that is not null, each on a path of its own. */
export function forEachOption(m: Machine, value: Value, work: (option: Single) => Value): Value {
  const usable = narrowed(value, (option) => !isEmpty(option));
  if (!usable) return unknown(value.at);
  if (usable.kind !== 'choice') {
    if (value.kind === 'choice') m.assume(value.guards?.[value.options.indexOf(usable)]);
    return work(usable);
  }
  return m.fork(
    usable.cause,
    usable.options.map((option) => () => work(option)),
    usable.guards,
  );
}

export function invoke(m: Machine, fn: Value, call: Call): Value {
  if (m.exit) return UNDEFINED;
  m.step();
  switch (fn.kind) {
    case 'choice':
      return forEachOption(m, fn, (option) => invoke(m, option, call));
    case 'unknown': {
      const { receiver, member, origin } = fn;
      const isBuiltIn = receiver && member !== undefined && !origin && receiver.kind !== 'unknown';
      return isBuiltIn
        ? callBuiltIn(m, receiver as Single, member, call)
        : callUnread(m, fn, withSelf(call, call.self ?? receiver));
    }
    case 'model':
      return fn.invoke?.(m, call) ?? unknown(call.at);
    case 'object':
      if (fn.bound) return invoke(m, fn.bound.fn, withSelf(call, fn.bound.self, call.isNew, fn.bound.self));
      if (fn.class || (fn.closure && call.isNew)) return construct(m, fn, call);
      if (fn.closure) return callClosure(m, fn, call);
      return fn.native?.(m, call) ?? m.language.invoke?.(m, fn, call) ?? unknown(call.at);
    default:
      return unknown(call.at);
  }
}

export function callMethod(m: Machine, target: Value, name: string, given: Call): Value {
  if (m.exit) return UNDEFINED;
  if (target.kind === 'choice') {
    const areLists = target.options.length > MOST_APART && target.options.every(({ kind }) => kind === 'list');
    const result = areLists ? m.language.methodOfLists?.(m, target, name, given) : undefined;
    return result ?? forEachOption(m, target, (option) => callMethod(m, option, name, given));
  }
  const call = withSelf(given, target);
  if (target.kind === 'object') {
    const found = lookUp(m, target, name);
    return found === ABSENT ? callLacking(m, target, name, call) : invoke(m, present(found), call);
  }
  if (target.kind === 'model') {
    const result = target.method?.(m, name, call) ?? m.language.method(m, target, name, call);
    return result ?? invoke(m, get(m, target, name, call.callee), call);
  }
  if (target.kind !== 'unknown') return callBuiltIn(m, target, name, call);
  const method = target.type ? inherited(m, target, lineageOf(target.type), name) : ABSENT;
  if (method !== ABSENT) return invoke(m, method, call);
  const row = target.origin?.next(name).row;
  if (typeof row === 'object') return invoke(m, get(m, target, name, call.callee), call);
  const builtIn = row ? undefined : m.language.method(m, target, name, call);
  return builtIn ?? callUnread(m, memberOfUnknown(m, target, name, call.callee), call);
}

/** A method that the project's own code has not given an object. */
export function callLacking(m: Machine, target: Obj, name: string, call: Call): Value {
  const base = baseOf(m, target, call.callee);
  if (base?.kind === 'model') return base.method?.(m, name, call) ?? invoke(m, get(m, base, name, call.callee), call);
  if (base?.kind === 'list' || (base?.kind === 'object' && base.isTable)) return callMethod(m, base, name, call);
  const isModelled = base?.kind === 'object' || (base?.kind === 'unknown' && base.origin?.next(name).row);
  const builtIn = isModelled ? undefined : m.language.method(m, target, name, call);
  return builtIn ?? invoke(m, get(m, target, name, call.callee), call);
}

function callBuiltIn(m: Machine, target: Single, name: string, call: Call): Value {
  const result = target.kind === 'model' ? target.method?.(m, name, call) : undefined;
  const unread = (): Unknown => Object.assign(unknown(call.callee), { member: name });
  return result ?? m.language.method(m, target, name, call) ?? callUnread(m, unread(), withSelf(call, target));
}

export function callClosure(m: Machine, fn: Obj, given: Call): Value {
  const { code } = fn.closure!;
  const call = isEndless(m, fn, given) ? widened(m, fn, given) : given;
  if (!call) return unknown(given.at, 'calls itself');
  if (m.stack.length >= LIMITS.callDepth) throw new OutOfSteps(m.stack.at(-1));
  if (!m.request && m.budget.fruitless.has(code)) return giveUp(m, fn, call);
  if (m.request && m.stack.length > 0) call.isPassedOn = m.language.wrapped?.(m.stack.at(-1)!.fn) === fn;
  const activation: Activation = { fn, call, forks: m.forks, undecided: m.undecided, branch: m.branch };
  const { stack, request } = m;
  const depth = stack.push(activation);
  if (!request) m.entered.add(fn);
  const restore = m.checkpoint();
  try {
    return request ? request.call(fn, call, () => run(m, fn.closure!, call)) : run(m, fn.closure!, call);
  } catch (error) {
    if (!(error instanceof OutOfSteps) || error.victim !== activation) throw error;
    restore();
    if (!request) m.budget.fruitless.add(code);
  } finally {
    stack.length = depth - 1;
  }
  return giveUp(m, fn, call);
}

/** What the function was handed, and the lists and tables that it names, may have been changed by it. */
function giveUp(m: Machine, fn: Obj, call: Call): Value {
  m.budget.abandoned.push(call.at);
  const callee = unknown(call.callee, 'takes too many steps to work out');
  callee.isUnread = true;
  const { code, scope } = fn.closure!;
  for (const name of m.request ? [] : variablesIn(code.body)) {
    const held = scope.find(name)?.value;
    if (held?.kind === 'list' || (held?.kind === 'object' && held.isTable)) open(m, held, callee);
  }
  return callUnread(m, callee, { ...call, use: 'discarded' });
}

/** What follows `if (unknown) return` is under that condition too: in a handler, or where no argument is known. */
function isUndecidedSince(m: Machine, { undecided, branch: start, call }: Activation): boolean {
  if (undecided !== m.undecided) return true;
  const counts = m.request !== undefined || call.args.every(({ kind }) => kind === 'unknown');
  for (let { branch } = m; counts && branch.id > start.id; branch = branch.parent!) if (branch.waiting) return true;
  return false;
}

function isNew(value: Value | undefined, was: Value | undefined): boolean {
  return (
    value !== undefined &&
    value !== was &&
    optionsOf(value).some(({ kind }) => kind !== 'primitive' && kind !== 'unknown')
  );
}

/** Recursion on known values ends as it really does. Under an undecided condition it must be given something new. */
function isEndless(m: Machine, fn: Obj, { args, self }: Call): boolean {
  let reentries = 0;
  for (const earlier of m.stack) {
    if (earlier.fn.closure!.code !== fn.closure!.code || !isUndecidedSince(m, earlier)) continue;
    if (
      earlier.fn === fn &&
      !isNew(self, earlier.call.self) &&
      !args.some((arg, at) => isNew(arg, earlier.call.args[at]))
    )
      return true;
    const isWrapper = earlier.fn !== fn || args.some((arg, at) => isFunction(arg) && arg !== earlier.call.args[at]);
    reentries += isWrapper ? 0.25 : 1;
  }
  return reentries >= (m.request ? MOST_REENTRIES.inHandler : MOST_REENTRIES.settingUp);
}

/** One more call stands for all the rest, with what changes from call to call unknown. */
function widened(m: Machine, fn: Obj, call: Call): Call | undefined {
  const earlier = m.stack.findLast((activation) => activation.fn === fn)?.call.args;
  const changes = (arg: Value, place: number): boolean =>
    arg.kind === 'primitive' && earlier?.[place]?.kind === 'primitive' && earlier[place].value !== arg.value;
  if (!call.args.some(changes)) return undefined;
  return callWith(
    call.args.map((arg, place) => (changes(arg, place) ? unknown(call.at) : arg)),
    call.at,
    call,
  );
}

function run(m: Machine, closure: Closure, call: Call): Value {
  const { code, scope: outer } = closure;
  const yields = code.isGenerator ? m.list(call.at, []) : undefined;
  const first = m.language.selfIsFirst && outer.ofClass ? call.args[0] : undefined;
  const self = code.sharesSelf ? outer.frame.self : (first ?? call.self ?? UNDEFINED);
  const frame = { self, home: outer.ofClass ?? outer.frame.home, yields };
  const scope = new Scope(frame, outer.ofClass ? outer.parent : outer, m.branch);
  bindParams(m, closure, call, scope);
  const result = m.catching(RETURN, () => {
    const last = evaluate(m, code.body, scope);
    return code.isExpression ? last : m.language.nothing;
  });
  // A compiler makes a generator of an async function, and what drives it wants its result.
  if (yields && call.use !== 'awaited') return yields;
  if (!m.request) return result;
  return withOneInstance(m, code.returns ? typed(m, result, code.returns, outer) : result);
}

function bindParams(m: Machine, { code, scope: outer }: Closure, call: Call, scope: Scope): void {
  const { args, items, named, at } = call;
  let place = 0;
  for (const param of code.params) {
    const { name, mode, fallback, type } = param;
    let value: Value;
    if (mode === 'rest') {
      const later = place <= args.length ? items.slice(place) : items.slice(args.length);
      value = m.list(at, later);
      place = Infinity;
    } else if (mode === 'namedRest') {
      const { properties, rest } = propertiesOf(m, named ?? UNDEFINED);
      const isTaken = (key: string): boolean => code.params.some((it) => it.name === key && !it.mode.endsWith('est'));
      assign(m, (value = m.table(at)), { properties: properties.filter((it) => !isTaken(it.name)), rest });
    } else if (mode !== 'named' && place < args.length) value = args[place++]!;
    else {
      const missing = (): Value => {
        if (mode !== 'named' && items.length > args.length) return itemAt(items, place++, at);
        return fallback ? evaluate(m, fallback, outer) : m.language.nothing;
      };
      const rest = named && mode !== 'positional' ? named.rest.value : ABSENT;
      const given = mode === 'positional' ? ABSENT : (named?.slots.get(name)?.value ?? ABSENT);
      value = orElse(given, () =>
        rest === ABSENT
          ? missing()
          : orElse(
              entryOf(m, named!, primitive(name, at), at),
              fallback ? missing : () => unknownFrom(blameFor(rest), at),
            ),
      );
    }
    const declared = type && !mode.endsWith('est') ? { type, scope: outer } : undefined;
    scope.slots.set(name, { value, key: param, owner: scope.owner, declared, isConstant: true });
  }
}
