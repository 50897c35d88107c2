import type { Dialect } from './dialect.js';
import { type Arguments, type Callee, type Expression } from './expression.js';
import { type Level } from './level.js';
import type { Span } from './source.js';
export type StringMeaning = 'Path' | 'URL' | 'SqlQuery' | 'secret' | 'Fingerprint';
/** A constraint on a value. The value is its first argument and is not among `args`. */
export interface Binding extends Arguments {
    readonly callee: Callee;
    readonly at: Span;
}
interface Annotated {
    /** Each sits on the type that it judges: on a list's element or the list, on a union's members, never on `null`. */
    readonly bindings?: readonly Binding[];
    /** The named types that were expanded into this one. */
    readonly names?: readonly string[];
    readonly label?: Level;
}
export type Type = Annotated & ({
    readonly kind: 'string';
    readonly meaning?: StringMeaning;
    readonly dialect?: Dialect;
} | {
    readonly kind: 'int' | 'number' | 'boolean' | 'null';
}
/** `json` and `any`; with `contract`, `json("name")`. */
 | {
    readonly kind: 'json';
    readonly contract?: string;
} | {
    readonly kind: 'literal';
    readonly value: string | number | boolean;
} | {
    readonly kind: 'list';
    readonly element: Type;
}
/** With no fields, any object. */
 | {
    readonly kind: 'object';
    readonly fields: readonly Field[];
}
/** Flat: no member is a union. */
 | {
    readonly kind: 'union';
    readonly members: readonly Type[];
});
/** A tool's parameter or an object's field. */
export interface Field {
    readonly name: string;
    readonly optional: boolean;
    readonly type: Type;
    readonly doc?: string;
    /** Its name. */
    readonly at: Span;
}
export declare const JSON_TYPE: Type;
export declare function membersOf(type: Type): readonly Type[];
export declare function unionOf(types: readonly Type[]): Type;
export declare function isNullable(type: Type): boolean;
/** The type, and all that lists and unions hold in it. Objects are not entered. */
export declare function layersOf(type: Type): readonly Type[];
/** The dialect of the SQL that these types are or hold, if it is all in one. */
export declare function dialectOf(...types: readonly Type[]): Dialect | undefined;
/** The fields of the objects that a type is or holds, one level deep. */
export declare function fieldsOf(type: Type): readonly Field[];
/** Fields at any depth, each with its dotted name. */
export declare function fieldsWithin(fields: readonly Field[], prefix?: string): Generator<readonly [string, Field]>;
/** Every binding in a type, at any depth. */
export declare function bindingsWithin(type: Type): readonly Binding[];
/** A union is as sensitive as its most sensitive member. `inherited` stands in where there is no label. */
export declare function labelOf(type: Type, inherited?: Level): Level | undefined;
/** A value flows with all its fields: a source is as high as its highest part, a destination as low as its lowest. */
export declare function labelInFlow({ type }: Field, end: 'source' | 'destination'): Level | undefined;
export declare function conditionOf({ callee, args, dialect }: Omit<Binding, 'at'>, value: Expression): Expression;
export {};
