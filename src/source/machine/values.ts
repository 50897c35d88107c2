// What an expression may be worth. Nothing here is a real object of the program that is read.
import type { Scalar } from '../../model/json.js';
import { type Span, startOfPath, textOf } from '../../model/source.js';
import { code, oneLine } from '../../model/wording.js';
import type { ClassCode, FunctionCode, Node } from '../ir/nodes.js';
import type { Machine } from './machine.js';
import type { Origin } from './packages.js';
import type { Branch } from './paths.js';
import type { Scope } from './scope.js';

export type Plain = Scalar | undefined;

export interface Primitive {
  readonly kind: 'primitive';
  readonly value: Plain;
  readonly at: Span;
}

export const NO_PARAMS: readonly string[] = [];
export const RUN_TIME = 'is known only at run time';

export class Unknown {
  readonly kind = 'unknown';
  /** The tool's parameters that it may be made from. */
  params = NO_PARAMS;
  /** It is this parameter itself, or an element of it. */
  argument: string | undefined = undefined;
  /** How it was computed. No operand is an object or a list that could still change. */
  operator: string | undefined = undefined;
  operands: readonly Value[] | undefined = undefined;
  depth = 0;
  /** It is made from one character of a text, in a loop over them. */
  isOfCharacter = false;
  /** For what comes from a package or a global. */
  origin: Origin | undefined = undefined;
  /** It is the member `member` of `receiver`, or what `receiver` gave for `call`. */
  receiver: Value | undefined = undefined;
  member: string | undefined = undefined;
  call: Call | undefined = undefined;
  /** The class whose methods it has. */
  type: Obj | undefined = undefined;
  truth: boolean | undefined = undefined;
  /** What to name when it has to be explained. */
  cause: Unknown | undefined = undefined;
  /** It is an argument, or part of one, of a function that nothing in the project calls. */
  isStandIn = false;
  /** It comes from code of the project that was not read, so calling it may do anything. */
  isUnread = false;

  /** `why` follows the text of `at`. */
  constructor(
    readonly at: Span,
    readonly why: string,
  ) {}
}

/** A condition on the tool's arguments. Undefined where nothing is known of them. */
export type Guard = Unknown | undefined;

/** One of several values. No option is itself a choice. Where an option is the value, its guard holds. */
export interface Choice {
  readonly kind: 'choice';
  readonly options: readonly Single[];
  readonly guards: readonly Guard[] | undefined;
  readonly cause: Unknown;
  readonly at: Span;
}

export interface Cell<T extends Value | readonly Item[] = Value> {
  value: T;
  /** A path need not undo its writes to what it made itself. */
  readonly owner: Branch;
}

/** A variable or a property. */
export interface Slot extends Cell {
  /** Where it is named. */
  readonly key: Span;
  /** In a table, a key that is no string. */
  keyValue?: Value;
  declared?: { readonly type: Node; readonly scope: Scope };
  isConstant?: boolean;
}

export interface Call {
  /** Up to the first that may be missing or repeated. `items` has them all. */
  readonly args: readonly Value[];
  readonly items: readonly Item[];
  readonly named?: Obj;
  readonly self?: Value;
  readonly at: Span;
  /** The callee as written. */
  readonly callee: Span;
  readonly isNew?: boolean;
  readonly use?: 'discarded' | 'awaited' | 'tested';
  readonly isAwaited?: boolean;
  /** A decorator's wrapper calls what it wraps, which is no step of its own on a way. */
  isPassedOn?: boolean;
  /** An instance of the project's subclass, which the package's class is to set up. */
  readonly subject?: Obj;
}

export type Native = (m: Machine, call: Call) => Value;

export interface Closure {
  readonly code: FunctionCode;
  readonly scope: Scope;
}

export interface Class {
  readonly code: ClassCode;
  readonly scope: Scope;
  /** Itself and its ancestors, in the order in which members are looked up. */
  readonly lineage: readonly Value[];
  readonly subclasses: Obj[];
}

/** Objects, tables, modules, functions and classes. */
export class Obj {
  readonly kind = 'object';
  /** `ABSENT`, or what properties of unknown name hold. */
  readonly rest: Cell;
  /** The class of an instance. */
  type: Obj | undefined = undefined;
  closure: Closure | undefined = undefined;
  native: Native | undefined = undefined;
  bound: { readonly fn: Value; readonly self: Value } | undefined = undefined;
  class: Class | undefined = undefined;
  isTable = false;
  isModule = false;

  constructor(
    readonly at: Span,
    owner: Branch,
    readonly slots = new Map<string, Slot>(),
  ) {
    this.rest = { value: ABSENT, owner };
  }
}

/** Any number of elements, none too. */
export interface Many {
  readonly kind: 'many';
  readonly element: Value;
  readonly cause: Unknown;
}

/** An item that may be missing is a choice with `ABSENT`. */
export type Item = Value | Many;

export interface List extends Cell<readonly Item[]> {
  readonly kind: 'list';
  readonly isSet: boolean;
  /** To add to it makes another list, as with a Go slice. Where paths meet, such lists become one. */
  readonly isValue?: boolean;
  /** The path that may still append in place, since nothing else holds these items. */
  appender: Branch | undefined;
  readonly at: Span;
}

/** A getter, or a name that is worked out late. Only slots hold one. */
export interface Accessor {
  readonly kind: 'accessor';
  read(m: Machine, self: Value): Value;
  readonly at: Span;
}

/** An immutable value of a library: a schema, a pattern, a path, a URL. What a hook leaves undefined is unknown. */
export interface Model {
  readonly kind: 'model';
  readonly at: Span;
  /** The text that it stands for. Operators and sinks see that. */
  readonly text?: Value;
  member?(m: Machine, name: string, at: Span): Value | undefined;
  method?(m: Machine, name: string, call: Call): Value | undefined;
  index?(m: Machine, key: Value, at: Span): Value | undefined;
  invoke?(m: Machine, call: Call): Value | undefined;
  isInstance?(type: Value): boolean | undefined;
}

export type Single = Primitive | Unknown | Obj | List | Accessor | Model;
export type Value = Single | Choice;

export const NOWHERE = startOfPath('');
export const UNDEFINED = primitive(undefined, NOWHERE);
/** Marks a property or an item that is not there. */
export const ABSENT = primitive(undefined, NOWHERE);
/** Starts the name of a slot that the program cannot list. */
export const HIDDEN = '\0';

export function primitive(value: Plain, at: Span): Primitive {
  return { kind: 'primitive', value, at };
}

export function unknown(at: Span, why = 'cannot be worked out without running it'): Unknown {
  return new Unknown(at, why);
}

/** Something unknown at `at` that owes nothing to the arguments, and is explained as `source` is. */
export function unknownFrom(source: Value, at: Span): Unknown {
  const result = unknown(at);
  const cause = source.kind === 'choice' ? source.cause : source;
  if (cause.kind !== 'unknown') return result;
  result.cause = cause.cause ?? cause;
  result.isStandIn = source.kind === 'unknown' && source.isStandIn;
  return result;
}

/** A clause for messages: "`process.env.MORE` is known only at run time". */
export function reasonFor(value: Unknown): string {
  const { at, why } = value.cause ?? value;
  return `${code(oneLine(textOf({ file: at.file, start: at.start, end: Math.min(at.end, at.start + 200) })), 60)} ${why}`;
}

/** A span that keeps no code alive. */
export function placeOf({ file, start, end }: Span): Span {
  return { file, start, end };
}

export function isNullish(value: Value | undefined): boolean {
  return value === undefined || (value.kind === 'primitive' && (value.value ?? null) === null);
}

export function stringOf(value: Item | undefined): string | undefined {
  return value?.kind === 'primitive' && typeof value.value === 'string' ? value.value : undefined;
}

export function numberOf(value: Item | undefined): number | undefined {
  return value?.kind === 'primitive' && typeof value.value === 'number' ? value.value : undefined;
}

export function isFunction(value: Item | undefined): boolean {
  return value?.kind === 'object' && (value.closure ?? value.native ?? value.bound ?? value.class) !== undefined;
}

/** An object literal, a table or a list. */
export function isData(value: Value): boolean {
  return value.kind === 'list' || (value.kind === 'object' && !value.type && !value.isModule && !isFunction(value));
}
