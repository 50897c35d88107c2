import type { Dialect } from './dialect.js';
import type { Scalar } from './json.js';
import type { Level } from './level.js';
import type { Span } from './source.js';
import type { Type } from './type.js';
export type BuiltinName = 'within' | 'hosts' | 'SelectOnly' | 'tables' | 'forbidden' | 'not_option' | 'one_of' | 'pattern' | 'max_length' | 'max_items' | 'min' | 'max';
/** Chosen by the target's declared type. `within`, `starts_with` on a Path, and `matches` become built-ins. */
export type MemberName = 'length' | 'lowercase' | 'uppercase' | 'starts_with' | 'ends_with' | 'contains'
/** Not written by users: `=`, `!=` and `in` on a Path compare normalised paths. */
 | 'path.normal' | 'path.name' | 'path.extension' | 'path.exists' | 'path.is_file' | 'path.is_directory' | 'url.scheme' | 'url.host' | 'url.port' | 'url.path' | 'url.starts_with';
/** The first argument of `user` is the member's name; that of `data.sensitivity` is `source` or `destination`. */
export type ContextFact = 'tool_output.sensitivity' | 'granted_scope.max_sensitivity' | 'data.sensitivity' | 'user';
export type SubjectFact = `tool.${'name' | 'description' | 'contracted' | 'title' | 'annotations' | 'schema' | 'output_schema' | 'enforced'}` | `tool.${'effect' | 'sensitivity' | 'labelled' | 'human_approval' | 'capability' | 'scope'}` | `param.${'name' | 'optional' | 'schema' | 'type' | 'sensitivity' | 'constrained'}` | `server.${'name' | 'guarded' | 'instructions' | 'tool_count'}` | `offering.${'name' | 'description' | 'uri'}` | `waiver.${'rule' | 'tool' | 'owner' | 'reason' | 'days_left'}` | `json.${'name' | 'description' | 'rules' | 'examples' | 'schema'}` | `field.${'name' | 'schema'}`;
export type FactName = ContextFact | SubjectFact;
export type Order = '=' | '!=' | '<' | '<=' | '>' | '>=';
export interface Arguments {
    readonly args: readonly Expression[];
    /** That of the SQL among them. */
    readonly dialect?: Dialect;
}
/** Resolved and type-checked. It has no positions, so that equal meanings compare equal. */
export type Expression = {
    readonly kind: 'literal';
    readonly value: Scalar;
} | {
    readonly kind: 'list';
    readonly items: readonly Expression[];
} | {
    readonly kind: 'level';
    readonly level: Level;
} | {
    readonly kind: 'variable';
    readonly name: string;
}
/** A capability's field that is supplied at run time. One with a literal value is lowered to that value. */
 | {
    readonly kind: 'field';
    readonly capability: string;
    readonly name: string;
} | {
    readonly kind: 'and' | 'or';
    readonly operands: readonly Expression[];
} | {
    readonly kind: 'not';
    readonly operand: Expression;
} | {
    readonly kind: 'compare';
    readonly operator: Order | 'in';
    readonly left: Expression;
    readonly right: Expression;
}
/** Compares two sensitivity levels. */
 | {
    readonly kind: 'rank';
    readonly operator: Order;
    readonly left: Expression;
    readonly right: Expression;
} | {
    readonly kind: 'member';
    readonly member: MemberName;
    readonly target: Expression;
    readonly args: readonly Expression[];
} | {
    readonly kind: 'property';
    readonly target: Expression;
    readonly name: string;
} | ({
    readonly kind: 'builtin';
    readonly name: BuiltinName;
} & Arguments) | ({
    readonly kind: 'call';
    readonly constraint: Constraint;
} & Arguments)
/** Holds an argument to the constraints inside its declared list or object type. */
 | {
    readonly kind: 'conforms';
    readonly target: Expression;
    readonly type: Type;
} | {
    readonly kind: 'fact';
    readonly name: FactName;
    readonly args: readonly Expression[];
} | {
    readonly kind: 'any';
    readonly over: 'param' | 'tool' | 'field';
    readonly condition: Expression;
};
export interface Constraint {
    readonly name: string;
    readonly capability?: string;
    readonly params: readonly {
        readonly name: string;
        readonly type: Type;
    }[];
    readonly body: Expression;
    readonly doc?: string;
    readonly at: Span;
}
export type Callee = BuiltinName | Constraint;
export declare function nameOf(callee: Callee): string;
export declare function callOf(callee: Callee, args: readonly Expression[], dialect?: Dialect): Expression;
export declare function isSqlBuiltin(callee: Callee): callee is 'SelectOnly' | 'tables' | 'forbidden';
/** Whether it judges SQL, and so heeds a dialect. */
export declare function takesDialect(callee: Callee): boolean;
/** A constraint that is written for any `SqlQuery` reads it in the dialect of the value that it is given. */
export declare function bodyOf({ constraint, dialect }: Expression & {
    kind: 'call';
}): Expression;
export declare function literal(value: Scalar): Expression;
/** The parts written inside an expression; the body of a called constraint is not among them. */
export declare function partsOf(expression: Expression): readonly Expression[];
/** Every part of an expression and of the constraints that it calls, each once. */
export declare function reachableFrom(...roots: readonly Expression[]): ReadonlySet<Expression>;
export declare function factsReadBy(...roots: readonly Expression[]): ReadonlySet<FactName>;
