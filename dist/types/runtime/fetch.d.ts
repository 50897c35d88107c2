import { type Violation } from './violation.js';
export interface RunningCall {
    readonly mayWrite: boolean;
    readonly reportOnly: boolean;
    refused?: Violation;
}
/**
 * `fetch` for handlers. Unless the running call's contract says `write` or `destructive`, it refuses any method but
 * GET and HEAD, and any body.
 */
export declare const guardedFetch: typeof fetch;
