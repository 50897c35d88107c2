import type { Arguments, Callee, Constraint, Expression } from './expression.js';
import type { JsonObject } from './json.js';
import type { Level } from './level.js';
import type { PolicyRule } from './policy.js';
import type { Span } from './source.js';
import type { Field, Type } from './type.js';
export declare const MAIN_EFFECTS: readonly ['read', 'write', 'destructive'];
export declare const EFFECTS: readonly ["read", "write", "destructive", "send", "ingest", "exec"];
export type Effect = (typeof EFFECTS)[number];
export interface Capability {
    readonly name: string;
    /** A field without a value is supplied at run time. */
    readonly fields: readonly (Field & {
        readonly value?: Expression;
    })[];
    readonly constraints: readonly Constraint[];
    readonly doc?: string;
    readonly at: Span;
}
/** One `allows` line. */
export interface Permission {
    readonly operation: string;
    /** The tool's parameter that `condition` reads. */
    readonly variable?: string;
    readonly condition?: Expression;
    readonly at: Span;
}
export interface Scope {
    readonly name: string;
    /** Both include what `extends` brings. */
    readonly ceiling?: Level;
    readonly permissions: readonly Permission[];
    readonly doc?: string;
    readonly at: Span;
}
/** An `enforces` clause. Its variables are the tool's parameters. */
export interface CallConstraint extends Arguments {
    readonly callee: Callee;
    readonly flow?: {
        readonly source: Field;
        readonly destination: Field;
    };
    readonly at: Span;
}
export interface ToolContract {
    readonly name: string;
    readonly effect?: {
        readonly effects: readonly Effect[];
        readonly at: Span;
    };
    readonly sensitivity?: Level;
    readonly approval: boolean;
    readonly capabilities: readonly Capability[];
    /** A call needs one scope of each group. */
    readonly scopes: readonly (readonly Scope[])[];
    readonly performs: readonly string[];
    readonly params: readonly Field[];
    readonly enforces: readonly CallConstraint[];
    readonly returns?: {
        readonly type: Type;
        readonly at: Span;
    };
    /** It has a `contract/` error, or uses something that has one. Only its name can be relied on. */
    readonly broken: boolean;
    readonly doc?: string;
    /** Its name, and the whole declaration. */
    readonly at: Span;
    readonly extent: Span;
}
export type Claim = {
    readonly kind: 'accepts' | 'rejects';
    readonly tool: ToolContract;
    readonly values: JsonObject;
    readonly at: Span;
} | {
    readonly kind: 'violates' | 'satisfies';
    readonly rule: PolicyRule;
    readonly at: Span;
};
export interface ContractTest {
    readonly name: string;
    /** The tools declared inside it. */
    readonly tools: readonly ToolContract[];
    readonly claims: readonly Claim[];
    readonly at: Span;
}
/** Each way to hold one scope of every group. A tool without scopes has one way: none. */
export declare function scopeChoices({ scopes }: Pick<ToolContract, 'scopes'>): readonly (readonly Scope[])[];
/** The alternative lines for each operation. An operation that the scope does not list must satisfy them all. */
export declare function linesToSatisfy({ performs }: Pick<ToolContract, 'performs'>, { permissions }: Scope): Permission[][];
