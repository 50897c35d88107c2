import type { Scalar } from '../../../model/json.js';
import { type Span, textOf } from '../../../model/source.js';
import { code, oneLine } from '../../../model/wording.js';
import type { UnknownFact } from '../../source/fact.js';
import type { Server } from '../libraries/server.js';
import type { Node } from '../syntax.js';

let clock = 0;

/** Orders the making of containers and the opening of branches. */
export function now(): number {
  return clock++;
}

/** The names of a scope, the attributes of an object or the values of a dict. Change it through `Heap`. */
export class Table extends Map<string, Value> {
  readonly born = now();
}

export interface Scope {
  readonly kind: 'module' | 'class' | 'function';
  readonly names: Table;
  readonly parent?: Scope;
  /** Where `global` and `nonlocal` send a name. */
  readonly outer?: Map<string, Scope>;
  /** In a class body. */
  readonly fields?: Map<string, Declared>;
}

/** A parameter, or an annotated name in a class body. */
export interface Declared {
  readonly name: string;
  readonly at: Span;
  readonly annotation?: Node;
  readonly scope: Scope;
  readonly initial?: Value;
  readonly isConditional?: boolean;
}

export interface Parameter extends Declared {
  readonly form: 'positional' | 'keyword' | '*' | '**';
}

export interface Arguments {
  readonly positional: readonly Value[];
  readonly named: ReadonlyMap<string, Value>;
  /** Stands for any argument that is not listed. */
  readonly rest?: Unknown;
}

interface Located<Kind> {
  readonly kind: Kind;
  readonly at: Span;
}

export type Unknown = UnknownFact;

export interface Constant extends Located<'constant'> {
  readonly value: Scalar;
  /** Set on a member of an enum. */
  readonly member?: { readonly name: string; readonly owner: Class };
}

export interface List extends Located<'list'> {
  readonly type: 'list' | 'tuple' | 'set' | 'generator';
  /** An item that may be absent can also be there more than once. */
  items: Value[];
  readonly born: number;
}

export interface Dict extends Located<'dict'> {
  /** Both by `hashOf` the key. */
  readonly keys: Map<string, Value>;
  readonly values: Table;
}

export interface Func extends Located<'function'> {
  readonly node: Node;
  readonly scope: Scope;
  readonly parameters: readonly Parameter[];
  readonly attributes: Table;
  owner?: Class;
  binding?: 'staticmethod' | 'classmethod' | 'property';
  /** Why its signature is unknown: a decorator from outside the project. */
  hidden?: Unknown;
}

export interface Class extends Located<'class'> {
  readonly name: string;
  readonly node: Node;
  readonly attributes: Table;
  readonly fields: ReadonlyMap<string, Declared>;
  /** Itself, then its bases in the project, in the order of lookup. */
  readonly lineage: Class[];
  /** The bases, however distant, that lie outside the project. */
  readonly foreign: readonly Value[];
  readonly keywords: ReadonlyMap<string, Value>;
  isDataclass?: boolean;
  hidden?: Unknown;
}

export interface Instance extends Located<'instance'> {
  readonly type?: Class;
  readonly attributes: Table;
  readonly server?: Server;
  /** Made out of sight, so its class's defaults say nothing of it. */
  readonly assumed?: boolean;
}

export interface Module extends Located<'module'> {
  /** Without `.py` or `/__init__.py`. */
  readonly path: string;
  readonly attributes: Table;
  /** Why its names are unknown. */
  readonly unread?: Unknown;
}

/** Something from outside the project, named by how it was reached: `httpx.Client().put`. */
export interface External extends Located<'external'> {
  readonly name: string;
  /** Of the call that gave it. */
  readonly args?: Arguments;
  /** What the project has set on it since. */
  readonly attributes?: Table;
}

/** `list[str]`; a union's origin is `typing.Union`. */
export interface Generic extends Located<'generic'> {
  readonly origin: Value;
  readonly args: readonly Value[];
}

/** A method with its object, or a `functools.partial`. */
interface Bound extends Located<'bound'> {
  readonly callee: Value;
  readonly args: Arguments;
}

export interface Native extends Located<'native'> {
  readonly run: (args: Arguments, at: Span) => Value;
}

/** One of several values, depending on what happens at run time. */
interface Either extends Located<'either'> {
  readonly options: readonly Value[];
  readonly mayBeAbsent: boolean;
}

export type Value =
  | Unknown
  | Constant
  | List
  | Dict
  | Func
  | Class
  | Instance
  | Module
  | External
  | Generic
  | Bound
  | Native
  | Either
  | (Located<'super'> & { readonly self: Value; readonly after: Class });

export function quote(at: Span): string {
  return code(oneLine(textOf({ ...at, end: Math.min(at.end, at.start + 200) })), 60);
}

/** Most of these never reach a message, so the reason is worded late. */
class RunTimeValue implements Unknown {
  readonly kind = 'unknown';

  constructor(readonly at: Span) {}

  get reason(): string {
    return `${quote(this.at)} is known only at run time`;
  }
}

export function unknown(at: Span, reason?: string): Unknown {
  return reason === undefined ? new RunTimeValue(at) : { kind: 'unknown', reason, at };
}

/** Why a value is not the plain data that was wanted. */
export function whyUnknown(value: Value): Unknown {
  if (value.kind === 'unknown') return value;
  if (value.kind !== 'either') return unknown(value.at);
  return (
    value.options.find((option) => option.kind === 'unknown') ??
    unknown(value.at, `${quote(value.at)} depends on a condition that is known only at run time`)
  );
}

export function constant(value: Scalar, at: Span): Constant {
  return { kind: 'constant', value, at };
}

export function external(name: string, at: Span, args?: Arguments): External {
  return { kind: 'external', name, at, args, attributes: args && new Table() };
}

export function native(at: Span, run: Native['run']): Native {
  return { kind: 'native', run, at };
}

export function list(items: Value[], at: Span, type: List['type'] = 'list'): List {
  return { kind: 'list', type, items, at, born: now() };
}

export function given(...positional: Value[]): Arguments {
  return { positional, named: new Map() };
}

export function unknownArguments(at: Span): Arguments {
  return { ...given(), rest: unknown(at) };
}

export function argument({ positional, named, rest }: Arguments, name: string, index = -1): Value | undefined {
  return named.get(name) ?? positional[index] ?? rest;
}

export function stringOf(value: Value | undefined): string | undefined {
  return value?.kind === 'constant' && typeof value.value === 'string' ? value.value : undefined;
}

export function numberOf(value: Value | undefined): number | undefined {
  return value?.kind === 'constant' && typeof value.value === 'number' ? value.value : undefined;
}

export function isNone(value: Value | undefined): boolean {
  return value?.kind === 'constant' && value.value === null;
}

export function unlessNone(value: Value | undefined): Value | undefined {
  return isNone(value) ? undefined : value;
}

/** The name of something from outside, without the modules between its package and itself: `pydantic.Field()`. */
export function shortName(value: Value | undefined): string {
  if (value?.kind === 'generic') return shortName(value.origin);
  if (value?.kind !== 'external') return '';
  if (value.name.startsWith('builtins.')) return value.name;
  return value.name
    .replace(/^(typing_extensions|collections\.abc)\./, 'typing.')
    .replace(/^mcp_types\./, 'mcp.')
    .replace(/^(\w+\.)(?:[a-z_]+\.)+(?=[A-Z]|\w+(?:\(\))?$)/, '$1');
}

export function optionsOf(value: Value): readonly Value[] {
  return value.kind === 'either' ? value.options : [value];
}

export function mayBeAbsent(value: Value): boolean {
  return value.kind === 'either' && value.mayBeAbsent;
}

const MOST_OPTIONS = 32;

/** `undefined` stands for absence. */
export function either(values: readonly (Value | undefined)[], at: Span): Value {
  const [first] = values;
  if (first && values.every((value) => value === first)) return first;
  const options = new Map<unknown, Value>();
  for (const value of values) {
    for (const option of value ? optionsOf(value) : []) {
      const key = option.kind === 'unknown' ? '?' : (hashOf(option) ?? option);
      if (!options.has(key)) options.set(key, option);
    }
  }
  const absent = values.some((value) => !value || mayBeAbsent(value));
  const kept = options.size > MOST_OPTIONS ? [unknown(at)] : [...options.values()];
  if (absent) return { kind: 'either', options: kept, mayBeAbsent: true, at };
  return kept.length > 1 ? { kind: 'either', options: kept, mayBeAbsent: false, at } : (kept[0] ?? unknown(at));
}

export function maybe(value: Value): Value {
  return either([value, undefined], value.at);
}

/** The value on the runs that get to use it. */
export function present(value: Value | undefined): Value | undefined {
  if (value?.kind !== 'either' || !value.mayBeAbsent) return value;
  return value.options.length === 0 ? undefined : either(value.options, value.at);
}

/** Equal for values that Python takes as the same key. Undefined where that cannot be told. */
export function hashOf(value: Value): string | undefined {
  if (value.kind === 'constant') return `${typeof value.value} ${value.value}`;
  if (value.kind === 'class') return `class ${value.attributes.born}`;
  return value.kind === 'external' && !value.name.includes('(') ? `external ${value.name}` : undefined;
}

export function truthOf(value: Value): boolean | undefined {
  switch (value.kind) {
    case 'constant':
      return Boolean(value.value);
    case 'list':
    case 'dict': {
      const items = value.kind === 'list' ? value.items : [...value.values.values()];
      return items.length === 0 ? false : items.every(mayBeAbsent) ? undefined : true;
    }
    case 'either':
      return agreed(value.options.map(truthOf));
    case 'external':
      return /^(mcp|fastmcp|pydantic)\.[A-Z]\w+(\.from_function)?\(\)$/.test(shortName(value)) || undefined;
    case 'instance':
      return value.assumed ? undefined : true;
    case 'unknown':
      return undefined;
    default:
      return true;
  }
}

export function agreed(answers: readonly (boolean | undefined)[]): boolean | undefined {
  return answers.every((answer) => answer === answers[0]) ? answers[0] : undefined;
}

export function fromTruth(truth: boolean | undefined, at: Span): Value {
  return truth === undefined ? unknown(at) : constant(truth, at);
}
