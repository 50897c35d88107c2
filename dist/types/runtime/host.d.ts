import type { JsonObject } from '../model/json.js';
import type { Violation } from './violation.js';
export type Awaitable<T> = T | PromiseLike<T>;
/** The verified OAuth token of a request, as both SDKs describe it. */
export interface AuthInfo {
    readonly token: string;
    readonly clientId: string;
    readonly scopes: readonly string[];
    readonly extra?: Readonly<Record<string, unknown>> | undefined;
}
export interface Call {
    readonly tool: string;
    readonly arguments: JsonObject;
    readonly authInfo?: AuthInfo | undefined;
    /** What the SDK gives a handler as its second argument. */
    readonly context?: unknown;
}
/** A value, or a function that is called when a call's contract needs the value. */
export type Supplied<T> = T | ((call: Call) => Awaitable<T | undefined>) | undefined;
/** `user.role` reads a member, and `user.owns(x)` calls one. */
export interface UserFacts {
    readonly [member: string]: ((...args: any[]) => unknown) | object | string | number | boolean | null | undefined;
}
/** What only the host knows. A call that depends on something left out is refused. */
export interface CallContext {
    /** The fields without a value in the contract, by capability: `{ Notes: { root: '/srv/notes' } }`. */
    readonly capabilities?: Supplied<Readonly<Record<string, Readonly<Record<string, unknown>>>>>;
    /** The granted scopes. A guarded server defaults to those of the request's OAuth token. */
    readonly scopes?: Supplied<readonly string[]>;
    readonly user?: Supplied<UserFacts | object>;
    /** The sensitivity level of an unlabelled parameter or, without `parameter`, of the tool's output. */
    readonly label?: (call: Call, parameter?: string) => Awaitable<string | undefined>;
    /** The folder from which the tool opens relative paths. Without it, a constrained `Path` must be absolute. */
    readonly relativeTo?: string;
    /** Receives what a callback threw. The client is never told. */
    readonly onError?: (error: unknown) => void;
}
/** It never holds an argument's value. */
export interface LogEntry {
    readonly time: string;
    readonly tool: string;
    readonly outcome: 'admitted' | 'refused' | 'would-refuse';
    readonly violations: readonly Pick<Violation, 'parameter' | 'constraint'>[];
    readonly caller?: string | undefined;
    readonly approval?: 'approved' | 'declined' | 'unavailable' | 'not-asked' | undefined;
    /** Marks a call's second entry, for what was found once it had run. */
    readonly stage?: 'result' | undefined;
}
export interface GuardOptions extends CallContext {
    /** Asks a person; only `true` approves. `summary` shows the call without its secrets. Default: MCP elicitation. */
    readonly approve?: (call: Call, summary: string) => Awaitable<boolean>;
    /** The `fingerprint(...)` of what the preview would show now. */
    readonly fingerprint?: (call: Call, parameter: string) => Awaitable<string | undefined>;
    /** Judges each call and lets it through. Nothing is hidden, and nobody is asked. */
    readonly reportOnly?: boolean;
    /** A file to append JSON lines to, or a function. While it fails, no call is admitted. */
    readonly log?: string | ((entry: LogEntry) => Awaitable<unknown>);
    /** Hears of each refusal; with `reportOnly`, of each that there would be. */
    readonly onViolation?: (tool: string, violations: readonly Violation[]) => void;
}
