// The one language that the machine runs. Everything is an expression, and every node is its own span.
import type { Scalar } from '../../model/json.js';
import type { Span } from '../../model/source.js';

/** Where an `exit` goes when it names no block. */
export const RETURN = '<return>';
export const THROW = '<throw>';

export type Instruction =
  | { readonly op: 'constant'; readonly value: Scalar | undefined }
  | { readonly op: 'name'; readonly name: string }
  | { readonly op: 'self' | 'super' }
  /** Declares in the innermost scope, or with `isHoisted` in the function's. Without a value it only gives a type. */
  | {
      readonly op: 'let';
      readonly name: string;
      readonly value?: Node;
      readonly type?: Node;
      readonly isConstant?: boolean;
      readonly isHoisted?: boolean;
    }
  /** A name whose value is worked out when it is read: each time if `isLive`, else once. */
  | { readonly op: 'alias'; readonly name: string; readonly value: Node; readonly isLive?: boolean }
  /** With `isQuiet` it only takes a value apart, which is no use of an argument. */
  | { readonly op: 'get'; readonly target: Node; readonly name: string; readonly isQuiet?: boolean }
  | { readonly op: 'index'; readonly target: Node; readonly key: Node }
  /** `target` is a `name`, `get` or `index`. Without a value it is deleted. */
  | { readonly op: 'set'; readonly target: Node; readonly value?: Node; readonly type?: Node }
  | {
      readonly op: 'call';
      readonly callee: Node;
      readonly args: readonly Element[];
      readonly named?: readonly Entry[];
      readonly isNew?: boolean;
      readonly use?: 'discarded' | 'awaited' | 'tested';
      /** Also where the result is then discarded. */
      readonly isAwaited?: boolean;
    }
  | { readonly op: 'list'; readonly items: readonly Element[]; readonly isSet?: boolean }
  /** The keys of a table are no attributes: a Python `dict`, a Go map. */
  | { readonly op: 'object'; readonly entries: readonly Entry[]; readonly isTable?: boolean }
  | { readonly op: 'function'; readonly code: FunctionCode }
  | { readonly op: 'class'; readonly code: ClassCode }
  /** One of the language's intrinsics, or else an operator of `terms/operators.ts`. */
  | { readonly op: 'operate'; readonly operator: string; readonly operands: readonly Node[] }
  | { readonly op: 'if'; readonly test: Node; readonly yes: Node; readonly no?: Node }
  /** Gives `left`, or goes on to `right` where `left` is truthy (`and`), falsy (`or`) or null (`else`). */
  | { readonly op: 'logical'; readonly operator: 'and' | 'or' | 'else'; readonly left: Node; readonly right: Node }
  /** No case falls through. */
  | { readonly op: 'switch'; readonly value: Node; readonly cases: readonly Case[]; readonly otherwise?: Node }
  /** With `isScope`, each round declares `name` afresh. */
  | {
      readonly op: 'each';
      readonly name: string;
      readonly source: Node;
      readonly body: Node;
      readonly isScope?: boolean;
    }
  | { readonly op: 'while'; readonly test: Node; readonly body: Node }
  /** Gives its last value, or that of an `exit` to its label. */
  | { readonly op: 'block'; readonly body: readonly Node[]; readonly label?: string; readonly isScope?: boolean }
  | { readonly op: 'exit'; readonly to: string; readonly value?: Node }
  | { readonly op: 'yield'; readonly value: Element }
  | { readonly op: 'try'; readonly body: Node; readonly catches: readonly Node[]; readonly always?: Node }
  /** What the front end does not understand. Its parts are still run. */
  | { readonly op: 'unknown'; readonly why?: string; readonly parts?: readonly Node[] };

export type Node = Instruction & Span;
export type NodeOf<Op extends Node['op']> = Node & { readonly op: Op };
export type Element = Node | { readonly op: 'spread'; readonly value: Node };

/** Without a key, the value is spread. */
export interface Entry {
  readonly key?: Node;
  readonly value: Node;
  readonly accessor?: 'get' | 'set';
}

export interface Case {
  readonly values: readonly Node[];
  readonly body: Node;
}

export interface Param extends Span {
  readonly name: string;
  readonly mode: 'positional' | 'named' | 'either' | 'rest' | 'namedRest';
  /** For an argument that is left out. Like `type`, it is run where the function was made. */
  readonly fallback?: Node;
  readonly type?: Node;
}

export interface FunctionCode extends Span {
  readonly name?: string;
  readonly params: readonly Param[];
  /** May be lowered when it is first read. Unless `isExpression`, only an `exit` gives the result. */
  readonly body: Node;
  readonly isExpression?: boolean;
  readonly returns?: Node;
  readonly doc?: Span & { readonly text: string };
  /** `self` is that of the function around it. */
  readonly sharesSelf?: boolean;
  /** It runs to its end at once, and gives the list of what it yields. */
  readonly isGenerator?: boolean;
  readonly isAsync?: boolean;
}

export interface Member extends Omit<Entry, 'value'> {
  readonly key: Node;
  readonly value?: Node;
  readonly type?: Node;
  /** An `instance` member is worked out for each instance. */
  readonly place: 'instance' | 'shared' | 'static';
}

export interface ClassCode extends Span {
  readonly name?: string;
  readonly bases: readonly Element[];
  readonly named?: readonly Entry[];
  readonly members: readonly Member[];
  /** Run in a scope whose variables are the class's own slots. */
  readonly body?: Node;
  readonly doc?: FunctionCode['doc'];
}
