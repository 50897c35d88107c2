import type { Dialect } from './dialect.js';
import type { Scalar } from './json.js';
import type { Level } from './level.js';
import type { Span } from './source.js';
import type { Type } from './type.js';

export type BuiltinName =
  | 'within'
  | 'hosts'
  | 'SelectOnly'
  | 'tables'
  | 'forbidden'
  | 'not_option'
  | 'one_of'
  | 'pattern'
  | 'max_length'
  | 'max_items'
  | 'min'
  | 'max';

/** Chosen by the target's declared type. `within`, `starts_with` on a Path, and `matches` become built-ins. */
export type MemberName =
  | 'length'
  | 'lowercase'
  | 'uppercase'
  | 'starts_with'
  | 'ends_with'
  | 'contains'
  /** Not written by users: `=`, `!=` and `in` on a Path compare normalised paths. */
  | 'path.normal'
  | 'path.name'
  | 'path.extension'
  | 'path.exists'
  | 'path.is_file'
  | 'path.is_directory'
  | 'url.scheme'
  | 'url.host'
  | 'url.port'
  | 'url.path'
  | 'url.starts_with';

/** The first argument of `user` is the member's name; that of `data.sensitivity` is `source` or `destination`. */
export type ContextFact = 'tool_output.sensitivity' | 'granted_scope.max_sensitivity' | 'data.sensitivity' | 'user';

export type SubjectFact =
  | `tool.${'name' | 'description' | 'contracted' | 'title' | 'annotations' | 'schema' | 'output_schema' | 'enforced'}`
  | `tool.${'effect' | 'sensitivity' | 'labelled' | 'human_approval' | 'capability' | 'scope'}`
  | `param.${'name' | 'optional' | 'schema' | 'type' | 'sensitivity' | 'constrained'}`
  | `server.${'name' | 'guarded' | 'instructions' | 'tool_count'}`
  | `offering.${'name' | 'description' | 'uri'}`
  | `waiver.${'rule' | 'tool' | 'owner' | 'reason' | 'days_left'}`
  | `json.${'name' | 'description' | 'rules' | 'examples' | 'schema'}`
  | `field.${'name' | 'schema'}`;

export type FactName = ContextFact | SubjectFact;
export type Order = '=' | '!=' | '<' | '<=' | '>' | '>=';

export interface Arguments {
  readonly args: readonly Expression[];
  /** That of the SQL among them. */
  readonly dialect?: Dialect;
}

/** Resolved and type-checked. It has no positions, so that equal meanings compare equal. */
export type Expression =
  | { readonly kind: 'literal'; readonly value: Scalar }
  | { readonly kind: 'list'; readonly items: readonly Expression[] }
  | { readonly kind: 'level'; readonly level: Level }
  | { readonly kind: 'variable'; readonly name: string }
  /** A capability's field that is supplied at run time. One with a literal value is lowered to that value. */
  | { readonly kind: 'field'; readonly capability: string; readonly name: string }
  | { readonly kind: 'and' | 'or'; readonly operands: readonly Expression[] }
  | { readonly kind: 'not'; readonly operand: Expression }
  | { readonly kind: 'compare'; readonly operator: Order | 'in'; readonly left: Expression; readonly right: Expression }
  /** Compares two sensitivity levels. */
  | { readonly kind: 'rank'; readonly operator: Order; readonly left: Expression; readonly right: Expression }
  | {
      readonly kind: 'member';
      readonly member: MemberName;
      readonly target: Expression;
      readonly args: readonly Expression[];
    }
  | { readonly kind: 'property'; readonly target: Expression; readonly name: string }
  | ({ readonly kind: 'builtin'; readonly name: BuiltinName } & Arguments)
  | ({ readonly kind: 'call'; readonly constraint: Constraint } & Arguments)
  /** Holds an argument to the constraints inside its declared list or object type. */
  | { readonly kind: 'conforms'; readonly target: Expression; readonly type: Type }
  | { readonly kind: 'fact'; readonly name: FactName; readonly args: readonly Expression[] }
  | { readonly kind: 'any'; readonly over: 'param' | 'tool' | 'field'; readonly condition: Expression };

export interface Constraint {
  readonly name: string;
  readonly capability?: string;
  readonly params: readonly { readonly name: string; readonly type: Type }[];
  readonly body: Expression;
  readonly doc?: string;
  readonly at: Span;
}

export type Callee = BuiltinName | Constraint;

export function nameOf(callee: Callee): string {
  return typeof callee === 'string' ? callee : callee.name;
}

export function callOf(callee: Callee, args: readonly Expression[], dialect?: Dialect): Expression {
  const call: Expression =
    typeof callee === 'string' ? { kind: 'builtin', name: callee, args } : { kind: 'call', constraint: callee, args };
  return dialect ? { ...call, dialect } : call;
}

export function isSqlBuiltin(callee: Callee): callee is 'SelectOnly' | 'tables' | 'forbidden' {
  return callee === 'SelectOnly' || callee === 'tables' || callee === 'forbidden';
}

/** Whether it judges SQL, and so heeds a dialect. */
export function takesDialect(callee: Callee): boolean {
  return typeof callee !== 'string' || isSqlBuiltin(callee);
}

/** A constraint that is written for any `SqlQuery` reads it in the dialect of the value that it is given. */
export function bodyOf({ constraint, dialect }: Expression & { kind: 'call' }): Expression {
  const inDialect = (part: Expression): Expression => {
    if (part.kind === 'and' || part.kind === 'or') return { ...part, operands: part.operands.map(inDialect) };
    if (part.kind === 'not') return { ...part, operand: inDialect(part.operand) };
    return part.kind === 'call' || (part.kind === 'builtin' && isSqlBuiltin(part.name)) ? { dialect, ...part } : part;
  };
  return dialect ? inDialect(constraint.body) : constraint.body;
}

export function literal(value: Scalar): Expression {
  return { kind: 'literal', value };
}

/** The parts written inside an expression; the body of a called constraint is not among them. */
export function partsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'list':
      return expression.items;
    case 'and':
    case 'or':
      return expression.operands;
    case 'not':
      return [expression.operand];
    case 'compare':
    case 'rank':
      return [expression.left, expression.right];
    case 'member':
      return [expression.target, ...expression.args];
    case 'property':
    case 'conforms':
      return [expression.target];
    case 'builtin':
    case 'call':
    case 'fact':
      return expression.args;
    case 'any':
      return [expression.condition];
    default:
      return [];
  }
}

/** Every part of an expression and of the constraints that it calls, each once. */
export function reachableFrom(...roots: readonly Expression[]): ReadonlySet<Expression> {
  const reached = new Set(roots);
  for (const expression of reached) {
    for (const part of partsOf(expression)) reached.add(part);
    if (expression.kind === 'call') reached.add(expression.constraint.body);
  }
  return reached;
}

export function factsReadBy(...roots: readonly Expression[]): ReadonlySet<FactName> {
  return new Set([...reachableFrom(...roots)].flatMap((part) => (part.kind === 'fact' ? [part.name] : [])));
}
