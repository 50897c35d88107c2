// What an expression may be worth. Nothing here is a real object of the program that is read.
import type * as t from '@babel/types';
import { type Span, startOfPath, textOf } from '../../../model/source.js';
import { code, oneLine } from '../../../model/wording.js';
import type { Schema } from '../libraries/zod.js';
import type { Branch, Cell } from './heap.js';
import type { Scope } from './scope.js';

export type Plain = string | number | boolean | null | undefined;

export interface Primitive {
  readonly kind: 'primitive';
  readonly value: Plain;
  readonly at: Span;
}

export interface Unknown {
  readonly kind: 'unknown';
  readonly at: Span;
  /** Follows the text of `at`. */
  readonly why: string;
  /** For what comes from a package or a global: `{ module: 'axios', path: 'create().delete' }`. */
  readonly origin?: { readonly module: string; readonly path: string };
  /** It is an argument, or part of one, of a function that nothing in the project was seen to call. */
  readonly isArgument?: boolean;
  /** It is the left side of `&&`, where that is the result. */
  readonly isFalsy?: boolean;
}

/** One of several values. No option is itself a choice. */
export interface Choice {
  readonly kind: 'choice';
  readonly options: readonly Single[];
  readonly cause: Unknown;
  readonly at: Span;
}

export interface Slot extends Cell<Value> {
  readonly key: Span;
}

export interface Call {
  readonly args: readonly Value[];
  readonly self: Value;
  readonly at: Span;
  /** With what was spread from a list of unknown length, which `args` stops short of. */
  readonly all?: Contents;
  /** The callee is a generator that a compiler made of an async function. */
  readonly isAwaited?: boolean;
  /** Its result is thrown away, so it is made for what it changes. */
  readonly isStatement?: boolean;
}

export type Native = (call: Call) => Value;

export interface Closure {
  readonly node: t.Function | t.Class;
  readonly scope: Scope;
  /** The class that declares a method, and whether the method is static. */
  readonly home?: { readonly owner: Obj; readonly isStatic: boolean };
}

/** Objects, functions, classes and maps. */
export interface Obj {
  readonly kind: 'object';
  readonly slots: Map<string, Slot>;
  /** `ABSENT`, or why it may have more properties. */
  readonly rest: Cell<Value>;
  readonly at: Span;
  proto?: Value;
  code?: Closure | Native;
  /** The entries of a `Map`. */
  table?: Obj;
}

export interface Contents {
  readonly items: readonly Value[];
  /** Why some items may be missing, or in another order. */
  readonly loose?: Unknown;
  /** Why there may be more items. */
  readonly rest?: Unknown;
}

export interface List extends Cell<Contents> {
  readonly kind: 'list';
  readonly isSet?: boolean;
  readonly at: Span;
}

/** A getter, or an imported name. Only cells hold one. */
export interface Accessor {
  readonly kind: 'accessor';
  readonly read: (self: Value) => Value;
  readonly at: Span;
}

export interface Pattern {
  readonly kind: 'pattern';
  readonly source: string;
  readonly flags: string;
  readonly at: Span;
}

export type Single = Primitive | Unknown | Obj | List | Accessor | Pattern | Schema;
export type Value = Single | Choice;

export const NOWHERE = startOfPath('');
export const UNDEFINED = primitive(undefined, NOWHERE);
/** Marks a property that is not there. */
export const ABSENT = primitive(undefined, NOWHERE);

export const RUN_TIME = 'is known only at run time';
const MOST_OPTIONS = 24;

export function primitive(value: Plain, at: Span): Primitive {
  return { kind: 'primitive', value, at };
}

export function unknown(at: Span, why = 'cannot be worked out without running it'): Unknown {
  return { kind: 'unknown', at, why };
}

export function reasonFor({ at, why }: Unknown): string {
  return `${code(oneLine(textOf({ ...at, end: Math.min(at.end, at.start + 200) })), 60)} ${why}`;
}

export function newObject(owner: Branch, at: Span): Obj {
  return { kind: 'object', slots: new Map(), rest: { value: ABSENT, owner }, at };
}

export function optionsOf(value: Value): readonly Single[] {
  return value.kind === 'choice' ? value.options : [value];
}

function isSame(a: Single, b: Single): boolean {
  if (a === b) return true;
  if (a.kind === 'unknown' && b.kind === 'unknown')
    return (
      a.isFalsy === b.isFalsy &&
      a.isArgument === b.isArgument &&
      a.origin?.module === b.origin?.module &&
      a.origin?.path === b.origin?.path
    );
  return a.kind === 'primitive' && b.kind === 'primitive' && a.value === b.value && a !== ABSENT && b !== ABSENT;
}

export function either(values: readonly Value[], cause: Unknown): Value {
  if (values.length === 1) return values[0]!;
  const options: Single[] = [];
  for (const option of values.flatMap(optionsOf)) {
    if (!options.some((other) => isSame(option, other))) options.push(option);
    if (options.length > MOST_OPTIONS) return unknown(cause.at, cause.why);
  }
  if (options.length <= 1) return options[0] ?? unknown(cause.at, cause.why);
  return { kind: 'choice', options, cause, at: cause.at };
}

/** Applies pure work to each option. */
export function each(value: Value, work: (option: Single) => Value): Value {
  return value.kind === 'choice' ? either(value.options.map(work), value.cause) : work(value);
}

/** The options that pass a test, if any do. */
export function narrowed(value: Value, keep: (option: Single) => boolean): Value | undefined {
  const options = optionsOf(value).filter(keep);
  return value.kind === 'choice' && options.length > 1 ? { ...value, options } : options[0];
}

/** What to blame when a value is not of the kind that was needed. */
export function doubtOf(value: Value, at: Span): Unknown {
  if (value.kind === 'choice') return value.cause;
  return value.kind === 'unknown' ? unknown(value.at, value.why) : unknown(at);
}

/** Undefined unless all options agree. */
export function agreed(value: Value, test: (option: Single) => boolean | undefined): boolean | undefined {
  const [first, ...others] = optionsOf(value).map(test);
  return others.every((other) => other === first) ? first : undefined;
}

export function truthOf(value: Value): boolean | undefined {
  return agreed(value, (option) => {
    if (option.kind === 'primitive') return Boolean(option.value);
    if (option.kind === 'unknown' && option.isFalsy) return false;
    return option.kind !== 'unknown' || option.origin?.path === '' || undefined;
  });
}

export function isNullish(value: Value | undefined): boolean {
  return value === undefined || (value.kind === 'primitive' && (value.value ?? null) === null);
}

export function stringOf(value: Value | undefined): string | undefined {
  return value?.kind === 'primitive' && typeof value.value === 'string' ? value.value : undefined;
}

export function isFunction(value: Value | undefined): value is Obj & { code: Closure | Native } {
  return value?.kind === 'object' && value.code !== undefined;
}

export function closureOf(value: Value): Closure | undefined {
  return isFunction(value) && typeof value.code === 'object' ? value.code : undefined;
}

/** It has no properties to read, spread or iterate over. */
export function isEmpty(value: Single): boolean {
  return isNullish(value) || (value.kind === 'unknown' && value.isFalsy === true);
}
