// What the machine asks of a language, and of the reader that drives it.
import type { Span } from '../../model/source.js';
import type { Machine } from './machine.js';
import type { Packages } from './packages.js';
import type { Call, Item, Obj, Primitive, Single, Unknown, Value } from './values.js';

export type Intrinsic = (m: Machine, operands: readonly Value[], at: Span) => Value;

/** How one language's values behave. A hook that gives undefined leaves the matter to the machine. */
export interface Semantics {
  /** What a function without a result gives. */
  readonly nothing: Primitive;
  /** A method is handed its object as its first argument, and a class holds its methods itself. */
  readonly selfIsFirst: boolean;
  readonly emptyIsFalse: boolean;
  /** An argument that is left out is a zero value, whose members can be read. */
  readonly hasZeroValues?: boolean;
  /** A call that reaches a service gives a promise, which is awaited or returned. */
  readonly servicesAreAsync?: boolean;
  /** The name of the method that sets up an instance. */
  readonly initialiser: string;
  readonly packages: Packages;
  readonly intrinsics: Readonly<Record<string, Intrinsic>>;
  /** A name that no scope has. By default it is a symbol of the package with no name. */
  global?(m: Machine, name: string, at: Span): Value | undefined;
  /** A member that a value has by its kind, such as a length, or that an object lacks. */
  property(m: Machine, target: Single, name: string, at: Span): Value | undefined;
  /** The methods of text, lists, tables and functions. An unknown value may be any of those. */
  method(m: Machine, target: Single, name: string, call: Call): Value | undefined;
  /** A method that changes no list, on one of several lists at once. */
  methodOfLists?(m: Machine, lists: Value, name: string, call: Call): Value | undefined;
  /** What a loop sees in an object. */
  iterate(m: Machine, target: Obj, at: Span): readonly Item[] | undefined;
  /** A call of an instance. */
  invoke?(m: Machine, target: Obj, call: Call): Value | undefined;
  /** Makes an instance in another way than by its initialiser, as for an enum or a dataclass. */
  construct?(m: Machine, type: Obj, call: Call): Value | undefined;
  /** Told of each class once its body has run. */
  defined?(m: Machine, type: Obj, named: Obj | undefined): void;
  /** The function that a decorator's wrapper stands for. */
  wrapped?(wrapper: Obj): Value | undefined;
  /** The class that a declared type names. By default the type itself. */
  classIn?(m: Machine, type: Value): Value | undefined;
}

export interface Host {
  /** Whether a function may lead to a registration, and so must never be given up in silence. */
  readonly isEssential: (fn: Obj) => boolean;
  /** Sees each call of code that is neither read nor modelled, and may give its result. */
  unreadCall(m: Machine, callee: Unknown, call: Call): Value | undefined;
}
