// Where the code does not show a value, its declared type may. And a handler meets a server that has been running.
import type { Span } from '../../model/source.js';
import type { Node } from '../ir/nodes.js';
import { callWith, invoke } from './calls.js';
import { each, either, optionsOf } from './choices.js';
import { evaluate } from './evaluate.js';
import type { Machine } from './machine.js';
import { inherited, lineageOf } from './members.js';
import { resultOf } from './unread.js';
import { ownerOf } from './paths.js';
import type { Scope } from './scope.js';
import { argumentNamed } from './terms.js';
import {
  ABSENT,
  type Call,
  type Obj,
  RUN_TIME,
  type Single,
  type Slot,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from './values.js';

const DEEPEST_STAND_IN = 3;

class Types {
  readonly classes = new Map<Node, Value | undefined>();
  depth = 0;
}

function classNamedBy(m: Machine, type: Node, scope: Scope): Value | undefined {
  const { classes } = m.state(Types);
  if (!classes.has(type)) {
    classes.set(type, undefined);
    m.once(() => {
      const value = evaluate(m, type, scope);
      classes.set(type, m.language.classIn ? m.language.classIn(m, value) : value);
    });
  }
  return classes.get(type);
}

function isShapeless(value: Single): boolean {
  return (
    value.kind === 'unknown' && !value.type && value.truth !== false && (!value.operator || value.operator === 'derive')
  );
}

/** In place of each unknown option, an instance of the declared class. */
export function typed(m: Machine, value: Value, type: Node, scope: Scope): Value {
  const classes = optionsOf(value).some(isShapeless) ? classNamedBy(m, type, scope) : undefined;
  if (!classes) return value;
  return each(value, (option) =>
    option.kind === 'unknown' && isShapeless(option) ? each(classes, (one) => asInstance(m, option, one)) : option,
  );
}

function asInstance(m: Machine, value: Unknown, type: Single): Value {
  if (type.kind === 'primitive') return value.params.length > 0 ? value : type;
  if (type.kind === 'object' && type.class) {
    if (value.argument !== undefined) return Object.assign(argumentNamed(value.argument, value.at), { type });
    return value.params.length > 0 ? value : instanceOf(m, type, value.isStandIn);
  }
  const module = type.kind === 'unknown' ? type.origin?.module : undefined;
  if (type.kind !== 'unknown' || !module || module === value.origin?.module || value.params.length > 0) return value;
  const call = callWith([], value.at, { isNew: true });
  // A stand-in for a server must take registrations as a real one does.
  const instance = !m.request && type.origin!.row ? invoke(m, type, call) : resultOf(m, type, call);
  return instance.kind === 'unknown' ? Object.assign(instance, { isStandIn: value.isStandIn }) : instance;
}

/** The latest instance that the code made, or else one made from stand-ins. */
export function instanceOf(m: Machine, type: Obj, isUncalled: boolean): Value {
  const types = m.state(Types);
  if (!m.instances.has(type) && types.depth < DEEPEST_STAND_IN) {
    // What a base class leaves to its only subclass is found there.
    let leaf = type;
    while (m.request && leaf.class?.subclasses.length === 1) leaf = leaf.class.subclasses[0]!;
    types.depth++;
    m.once(() => invoke(m, leaf, { ...standInCall(m, initialiserOf(m, leaf), isUncalled, leaf.at, 1), isNew: true }));
    types.depth--;
  }
  return m.instances.get(type) ?? Object.assign(unknown(type.at, RUN_TIME), { type });
}

export function initialiserOf(m: Machine, type: Obj): Value {
  const instance = Object.assign(unknown(type.at), { type });
  const found = inherited(m, instance, lineageOf(type), m.language.initialiser);
  return found.kind === 'object' ? (found.bound?.fn ?? found) : UNDEFINED;
}

/** Arguments for a function that only a framework calls. `skipped` counts `self` where that is the first parameter. */
export function standInCall(m: Machine, fn: Value, isUncalled: boolean, at: Span, skipped = 0): Call {
  const closure = fn.kind === 'object' ? fn.closure : undefined;
  const args: Value[] = [];
  const named = m.table(at);
  for (const param of closure?.code.params.slice(m.language.selfIsFirst ? skipped : 0) ?? []) {
    const standIn = unknown(param, 'is an argument that is known only at run time');
    standIn.isStandIn = isUncalled;
    const value = param.type ? typed(m, standIn, param.type, closure!.scope) : standIn;
    if (param.mode === 'named') named.slots.set(param.name, { value, key: param, owner: m.branch });
    else if (param.mode !== 'namedRest') args.push(value);
  }
  const isOpen = !closure && m.language.selfIsFirst;
  if (isOpen) named.rest.value = unknown(at, RUN_TIME);
  return callWith(args, at, { named: named.slots.size > 0 || isOpen ? named : undefined });
}

/** What a slot may hold in a handler: a client that starts as null may have been set by an earlier request. */
export function asItMayBeNow(m: Machine, slot: Slot, value: Value, isState: boolean): Value {
  if (!m.request) return value;
  const isUnset =
    value.kind === 'primitive' && !value.value && value.value !== '' && (value !== ABSENT || slot.declared);
  const mayBeSet = isState && isUnset && ownerOf(slot) === m.root && !m.request.hasWritten(slot);
  const later = mayBeSet ? m.request.laterValueOf(slot) : undefined;
  const now = later ? either([value, later], unknown(slot.key, RUN_TIME)) : value;
  return slot.declared ? typed(m, now, slot.declared.type, slot.declared.scope) : now;
}
