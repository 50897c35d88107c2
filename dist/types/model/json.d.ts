import type { Span } from './source.js';
export type Scalar = string | number | boolean | null;
export type Json = Scalar | readonly Json[] | JsonObject;
export interface JsonObject {
    readonly [key: string]: Json;
}
export type JsonPath = readonly (string | number)[];
/** Finds a value, or the key that names it. A path that is not there gives the nearest part that is. */
export type Locate = (path: JsonPath, part?: 'key' | 'value') => Span;
export declare function isObject(value: unknown): value is JsonObject;
export declare function isList(value: unknown): value is readonly Json[];
/** A field that the value itself has: users' names include `constructor` and `__proto__`. */
export declare function own(value: Json | undefined, key: string): Json | undefined;
export declare function valueAt(root: Json | undefined, path: JsonPath): Json | undefined;
/** Compact JSON with sorted keys. */
export declare function canonicalJson(value: Json): string;
export declare function sameJson(a: Json, b: Json): boolean;
/** A copy with every string changed, keys too. */
export declare function mapTexts(value: Json, change: (text: string) => string): Json;
