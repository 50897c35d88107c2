// How every request to GitHub's API is made: for a policy repository, and by the Action.
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import Bottleneck from 'bottleneck/light.js';

const TIMEOUT_MS = 30_000;
const LONGEST_WAIT_SECONDS = 90;
const MOST_RETRIES = 2;

export const PLUGINS = [retry, throttling] as const;

type Fetch = (url: string, init: RequestInit) => Promise<unknown>;

function waitIfShort(seconds: number, _request: unknown, _client: unknown, retries: number): boolean {
  return seconds <= LONGEST_WAIT_SECONDS && retries < MOST_RETRIES;
}

/** Octokit's options for `PLUGINS`. Each attempt has its own time limit. */
export function patientOptions(send: Fetch): object {
  return {
    request: {
      fetch: ((url, init) => send(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) })) satisfies Fetch,
    },
    retry: { retries: MOST_RETRIES },
    // A run writes some twenty times at most, far below GitHub's limit, so it need not wait a second after each.
    throttle: { onRateLimit: waitIfShort, onSecondaryRateLimit: waitIfShort, write: new Bottleneck.Group() },
  };
}

/** Why a request failed; undefined for an error that is no request's. A rate limit is a 403 too, and a lost connection a 500. */
function causeOf(error: unknown): 'limited' | 'unreachable' | 'refused' | undefined {
  if (!(error instanceof Error && 'status' in error)) return undefined;
  if (error.status === 429 || /rate limit/i.test(error.message)) return 'limited';
  return Number(error.status) >= 500 ? 'unreachable' : 'refused';
}

/** `ifRefused` says what the token needs. */
export function adviceFor(error: unknown, ifRefused: string): string | undefined {
  const cause = causeOf(error);
  const advice = {
    limited: 'GitHub is limiting requests; run it again later, or give a token with its own allowance',
    unreachable: 'GitHub could not be reached; run it again, and for GitHub Enterprise check GITHUB_API_URL',
    refused: ifRefused,
  };
  return cause && advice[cause];
}
