/** A sensitivity level. A class of data (`sensitivity Payroll = SECRET`) is lowered to its level. */
export type Level = {
    readonly name: string;
    /** Highest first. */
    readonly scale: readonly string[];
};
export declare const DEFAULT_SCALE: readonly string[];
/** The ceiling of a scope that declares none: the bottom of whichever scale it meets. */
export declare const LOWEST: Level;
/** Positive if `a` is above `b` in the scale; undefined if either is not in it. */
export declare function orderIn(scale: readonly string[], a: Level, b: Level): number | undefined;
/** Base and head each declare their own scales, so two levels compare only where both scales agree. */
export declare function orderOf(a: Level, b: Level): number | undefined;
