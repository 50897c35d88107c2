/** The SHA-256 of bytes, or of a value as canonical JSON. A preview returns it, and the write takes it back. */
export declare function fingerprint(value: unknown): string;
/** Writes that quote one fingerprint take turns. Else both would see it match, and the second would undo the first. */
export declare function inTurn<T>(fingerprints: readonly string[], write: () => Promise<T>): Promise<T>;
