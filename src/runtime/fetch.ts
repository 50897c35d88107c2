import { AsyncLocalStorage } from 'node:async_hooks';
import { callViolation, CONTRACT_VIOLATION, type Violation } from './violation.js';

export interface RunningCall {
  readonly mayWrite: boolean;
  readonly reportOnly: boolean;
  refused?: Violation;
}

/** @internal */
export const runningCall = new AsyncLocalStorage<RunningCall>();

const METHOD_OVERRIDES = ['x-http-method-override', 'x-http-method', 'x-method-override'];

/**
 * `fetch` for handlers. Unless the running call's contract says `write` or `destructive`, it refuses any method but
 * GET and HEAD, and any body.
 */
export const guardedFetch: typeof fetch = async (input, init) => {
  const call = runningCall.getStore();
  if (call?.mayWrite) return fetch(input, init);
  // The request that is judged is the one that is sent.
  const request = (init?.body ?? null) === null ? new Request(input, init) : undefined;
  const onlyReads =
    request?.body === null &&
    ['GET', 'HEAD'].includes(request.method) &&
    !METHOD_OVERRIDES.some((name) => request.headers.has(name));
  if (onlyReads) return fetch(request);
  const violation = callViolation('effect read', 'a tool that only reads may send GET or HEAD, without a body');
  if (call) call.refused = violation;
  if (call?.reportOnly) return request ? fetch(request) : fetch(input, init);
  throw Object.assign(new Error(violation.message), { code: CONTRACT_VIOLATION });
};
