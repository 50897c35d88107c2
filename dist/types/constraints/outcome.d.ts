import type { FactName } from '../model/expression.js';
import type { Json } from '../model/json.js';
/** Something that only a running call, or a missing declaration, could tell. */
export interface Dependency {
    /** For messages: "depends on ...". */
    readonly what: string;
}
export declare class Unknown {
    readonly on: readonly Dependency[];
    constructor(on: readonly Dependency[]);
}
export declare function unknown(what: string): Unknown;
/** The evaluation went wrong. No `not` or `or` turns this into a pass. */
export declare class Fault {
    readonly reason: string;
    constructor(reason: string);
}
export type Value = Json | Unknown | Fault;
export declare function isKnown(value: Value): value is Json;
/** Reasons never quote the value, which may be a secret. */
export type Outcome = {
    readonly kind: 'holds';
} | {
    readonly kind: 'fails';
    readonly reason: string;
    readonly isFault: boolean;
} | {
    readonly kind: 'depends';
    readonly on: readonly Dependency[];
};
export declare const HOLDS: Outcome;
/** What an evaluation can ask of its surroundings. Whatever is left out, or answers `undefined`, is unknown. */
export interface Environment {
    readonly fact?: (name: FactName, args: readonly Json[]) => Value | undefined;
    /** The surroundings of each subject that `any_param`, `any_tool` or `any_field` ranges over. */
    readonly each?: (over: 'param' | 'tool' | 'field') => Iterable<Environment | Unknown>;
    readonly field?: (capability: string, name: string) => Value | undefined;
    readonly fileKind?: (path: string) => 'file' | 'directory' | 'other' | 'missing';
    /** Where a path really leads, as an absolute path. When given, paths are compared and named by that. */
    readonly realPath?: (path: string) => string;
    /** Stands in for the built-in, where it is known from which folder paths start. */
    readonly within?: (path: string, root: string) => string | undefined | Fault;
    /** A server may trim text before it hands it to a program. */
    readonly mayTrim?: boolean;
    /** Why a value is not valid for the JSON contract of that name; `null` if it is. */
    readonly documentFault?: (contract: string, value: Json) => string | null | undefined;
}
