import type { Effect, ToolContract } from '../model/contract.js';
import { type Json } from '../model/json.js';
import type { Level } from '../model/level.js';
import type { Type } from '../model/type.js';
/** Raised when the shape of generated modules changes, so that an old module fails to load and is not misread. */
export declare const MODULE_VERSION = 1;
export declare const MANIFEST_VERSION = 1;
/** The key of a tool's `_meta` under which a guarded server publishes its manifest entry. */
export declare const MANIFEST_KEY = "toolcharter/manifest";
/** A definition as it was before a guard published its entry, which holds that definition's digest. */
export declare function withoutManifest(definition: Json): Json;
export type ManifestEntry = {
    readonly server: string;
    readonly name: string;
    readonly description: string | null;
    readonly effects: readonly Effect[];
    readonly sensitivity: string | null;
    /** A call needs one scope of each group. */
    readonly scopes: readonly (readonly string[])[];
    readonly approval: boolean;
    readonly capabilities: readonly {
        readonly name: string;
        readonly description: string | null;
        readonly constraints: readonly {
            readonly name: string;
            readonly description: string | null;
            readonly condition: string;
            /** Whether this tool uses it. */
            readonly applied: boolean;
        }[];
    }[];
    readonly digest: {
        readonly contract: string;
        readonly definition: string | null;
    };
};
/** What the guard needs of a contract. */
export interface GuardedTool extends Pick<ToolContract, 'name' | 'approval' | 'sensitivity' | 'scopes' | 'performs' | 'params' | 'enforces'> {
    readonly returns?: Type;
    /** The capability fields that the host supplies. */
    readonly fields: readonly {
        readonly capability: string;
        readonly name: string;
        readonly type: Type;
    }[];
    readonly manifest: ManifestEntry;
}
export interface GuardedTools {
    readonly version: number;
    readonly tools: readonly GuardedTool[];
    /** The names that the host may give as labels. */
    readonly levels: readonly {
        readonly name: string;
        readonly level: Level;
    }[];
    /** The schemas behind `json("name")` types. */
    readonly schemas: readonly {
        readonly name: string;
        readonly schema: Json;
    }[];
}
/** The keys of the model that judging a call never reads. */
export declare const SOURCE_KEYS: readonly ['at', 'doc', 'names'];
/** A part of the model as a generated module writes it: without positions and comments. */
export type Compiled<T> = T extends readonly (infer Item)[] ? readonly Compiled<Item>[] : {
    readonly [Key in keyof T as Exclude<Key, (typeof SOURCE_KEYS)[number]>]: Compiled<T[Key]>;
};
