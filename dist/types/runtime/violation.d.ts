import type { Objection } from '../constraints/values.js';
import type { JsonObject } from '../model/json.js';
export declare const CONTRACT_VIOLATION = "CONTRACT_VIOLATION";
/** One reason to refuse a call. It never holds the value, which may be a secret. */
export interface Violation {
    /** As `files[0].path`; empty for the call as a whole. */
    readonly parameter: string;
    /** As the contract writes it, or one of the words that docs/runtime.md lists, such as `type`. */
    readonly constraint: string;
    readonly message: string;
}
export declare function violationsOf(objections: readonly Objection[]): Violation[];
export declare function callViolation(constraint: string, message: string): Violation;
export declare const NO_CONTRACT: Violation;
/** The result of a refused call. It has no `structuredContent`, which clients would hold to the tool's own schema. */
export declare function refusal(violations: readonly Violation[]): JsonObject;
