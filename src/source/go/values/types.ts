// Go's types, as values of the machine. One also serves as the `reflect.Type` that describes it.
import { memoised } from '../../../model/collections.js';
import { lazy } from '../../../model/lazy.js';
import type { Span } from '../../../model/source.js';
import { named } from '../../ir/build.js';
import { optionsOf } from '../../machine/choices.js';
import { evaluate } from '../../machine/evaluate.js';
import type { Machine } from '../../machine/machine.js';
import type { Origin } from '../../machine/packages.js';
import { Branch } from '../../machine/paths.js';
import { Scope } from '../../machine/scope.js';
import { type Call, type Model, NOWHERE, Obj, primitive, type Single, type Value } from '../../machine/values.js';
import { signatures } from '../lower/context.js';
import { converted } from './conversions.js';

export const NIL = primitive(null, NOWHERE);
/** Owns what no program can change. */
export const NOBODY = new Branch(0, undefined);

export interface Field {
  readonly name: string;
  readonly type: Type;
  readonly tag: string;
  readonly isEmbedded: boolean;
  readonly at: Span;
}

export interface Shape {
  /** As `reflect` names it. A type of a package that is not read is `foreign`; a type parameter is `open`. */
  readonly form:
    | 'string'
    | 'bool'
    | 'int'
    | 'float'
    | 'ptr'
    | 'slice'
    | 'map'
    | 'chan'
    | 'struct'
    | 'func'
    | 'interface'
    | 'foreign'
    | 'open';
  /** `uint8`, `float64`. */
  readonly basic?: string;
  readonly element?: Type;
  readonly key?: Type;
  /** Of an array. */
  readonly length?: number;
  readonly fields?: readonly Field[];
  readonly params?: readonly Type[];
  readonly results?: readonly Type[];
  /** Of an interface. */
  readonly methods?: readonly string[];
  readonly origin?: Origin;
}

const OPEN: Shape = { form: 'open' };
const byHolder = new WeakMap<Obj, Type>();

export class Type implements Model {
  readonly kind = 'model';
  /** Of a generic type, and of what was made from one. */
  instantiate: ((args: readonly Type[]) => Type) | undefined = undefined;
  /** The type arguments that it was made with. */
  args: readonly Type[] = [];
  isOfLibrary = false;
  /** A library's own way to turn its fields into JSON, and back. */
  encode: ((m: Machine, json: Obj, struct: Obj) => Value) | undefined = undefined;
  decode: ((m: Machine, json: Single) => Value) | undefined = undefined;
  #shape: Shape | (() => Shape);

  constructor(
    shape: Shape | (() => Shape),
    readonly name?: string,
    readonly at: Span = NOWHERE,
    private readonly methods?: Obj['slots'],
  ) {
    this.#shape = shape;
  }

  get shape(): Shape {
    const resolve = this.#shape;
    if (typeof resolve !== 'function') return resolve;
    // For a type that is defined by itself.
    this.#shape = OPEN;
    return (this.#shape = resolve());
  }

  get form(): Shape['form'] {
    return this.shape.form;
  }

  /** What it points to, or else itself. */
  get bare(): Type {
    return this.form === 'ptr' ? this.shape.element! : this;
  }

  readonly pointer = lazy((): Type => new Type({ form: 'ptr', element: this }));
  readonly slice = lazy((): Type => new Type({ form: 'slice', element: this }));

  /** The class of its values, which holds its methods. */
  readonly holder = lazy((): Obj => {
    const holder = new Obj(this.at, NOBODY, this.methods);
    const code = {
      file: this.at.file,
      start: this.at.start,
      end: this.at.end,
      name: this.name,
      bases: [],
      members: [],
    };
    holder.class = { code, scope: this.declared().scope, lineage: [holder], subclasses: [] };
    byHolder.set(holder, this);
    return holder;
  });

  /** As the machine takes a declared type. */
  readonly declared = lazy(() => {
    const scope = new Scope({ self: NIL, isModule: true }, undefined, NOBODY);
    scope.slots.set('type', { value: this, key: this.at, owner: NOBODY });
    return { type: named(this.at, 'type'), scope };
  });

  hasMethod(name: string): boolean {
    return this.methods?.has(name) ?? false;
  }

  /** Whether it has a field or a method, perhaps through what it embeds. */
  has(name: string, depth = 0): boolean {
    const { fields, methods } = this.bare.shape;
    const leadsTo = (field: Field): boolean =>
      field.name === name || (field.isEmbedded && depth < 4 && field.type.has(name, depth + 1));
    return this.bare.hasMethod(name) || (methods?.includes(name) ?? fields?.some(leadsTo) ?? false);
  }

  invoke(m: Machine, { args: [value = NIL], at }: Call): Value {
    return converted(m, value, this, at);
  }
}

const basics = (form: Shape['form'], names: string): [string, Type][] =>
  names.split(' ').map((basic) => [basic, new Type({ form, basic }, basic)]);

export const BASIC_TYPES = new Map([
  ...basics('string', 'string'),
  ...basics('bool', 'bool'),
  ...basics('int', 'int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr'),
  ...basics('float', 'float32 float64'),
  ['any', new Type({ form: 'interface', methods: [] })],
  ['error', new Type({ form: 'interface', methods: ['Error'] }, 'error')],
]);
export const basic = (name: string): Type => BASIC_TYPES.get(name)!;
BASIC_TYPES.set('byte', basic('uint8')).set('rune', basic('int32')).set('comparable', basic('any'));

export const [STRING, BOOL, ANY] = [basic('string'), basic('bool'), basic('any')];
export const RAW_JSON = new Type({ form: 'slice', element: basic('byte') }, 'RawMessage');
export const mapOf = (element: Type, key = STRING): Type => new Type({ form: 'map', key, element });
export const openType = (name: string | undefined, at: Span): Type => new Type(OPEN, name, at);

const foreignType = memoised((origin: Origin) => new Type({ form: 'foreign', origin }, origin.path));

export function asType(value: Value): Type {
  const option = optionsOf(value)[0]!;
  if (option instanceof Type) return option;
  return option.kind === 'unknown' && option.origin ? foreignType(option.origin) : openType(undefined, value.at);
}

export function typeOfHolder(holder: Obj | undefined): Type | undefined {
  return holder && byHolder.get(holder);
}

/** Shares its slots with the struct that it points to, or has as its slot `*` a variable or a field. */
export class Pointer extends Obj {
  constructor(
    at: Span,
    owner: Branch,
    readonly struct: Obj | undefined,
  ) {
    super(at, owner, struct?.slots);
    if (struct) Object.assign(this, { type: struct.type, rest: struct.rest });
  }
}

/** For values that do not show their type. */
const noted = new WeakMap<Value, Type>();

export function withType<T extends Value>(value: T, type: Type | undefined): T {
  if (type) noted.set(value, type);
  return value;
}

export function typeOf(m: Machine, value: Value): Type | undefined {
  if (value.kind === 'choice') return value.options.map((option) => typeOf(m, option)).find(Boolean);
  const known = noted.get(value);
  if (known) return known;
  if (value.kind === 'primitive') {
    const kind = typeof value.value;
    return kind === 'string' ? STRING : kind === 'boolean' ? BOOL : undefined;
  }
  if (value.kind === 'unknown') return typeOfHolder(value.type);
  if (value.kind !== 'object') return undefined;
  if (value instanceof Pointer) return typeOf(m, value.struct ?? value.slots.get('*')!.value)?.pointer();
  if (value.bound) return typeOf(m, value.bound.fn);
  const signature = value.closure && signatures.get(value.closure.code);
  return signature ? asType(evaluate(m, signature, value.closure!.scope)) : typeOfHolder(value.type);
}

/** Undefined where that is not known. */
export function isSameType(a: Type, b: Type): boolean | undefined {
  if (a === b) return true;
  if (a.form === 'open' || b.form === 'open') return undefined;
  if (a.name !== undefined || b.name !== undefined || a.form !== b.form) return false;
  return a.shape.element ? isSameType(a.shape.element, b.shape.element!) : true;
}

/** What stands in `actual` where `wanted` stands in `pattern`. */
export function matching(wanted: Type, pattern: Type, actual: Type | undefined): Type | undefined {
  if (pattern === wanted || !actual) return actual?.form === 'open' ? undefined : actual;
  const isGeneric = pattern.args.length > 0 && pattern.instantiate === actual.instantiate;
  if (pattern.name !== undefined && pattern.args.length === 0) return undefined;
  if (!isGeneric && pattern.form !== actual.form) return undefined;
  const partsOf = ({ args, shape }: Type): readonly (Type | undefined)[] =>
    isGeneric ? args : [shape.element, shape.key, ...(shape.params ?? []), ...(shape.results ?? [])];
  const parts = partsOf(actual);
  for (const [place, part] of partsOf(pattern).entries()) {
    const found = part && matching(wanted, part, parts[place]);
    if (found) return found;
  }
  return undefined;
}
