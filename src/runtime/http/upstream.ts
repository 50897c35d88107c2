import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { urlToHttpOptions } from 'node:url';
import { type Dispatcher, Pool } from 'undici';
import { Answer } from './answer.js';

/** They are about one connection, or about a body that the guard writes afresh. */
const NOT_PASSED = new Set([
  'connection',
  'content-encoding',
  'content-length',
  'expect',
  'host',
  'keep-alive',
  'proxy-authenticate',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
]);

/** Shorter than common servers keep an idle connection, since a call that meets a closing one cannot be repeated. */
const IDLE_MILLISECONDS = 1500;

interface Message {
  readonly headers: IncomingHttpHeaders;
}

export function passedHeaders({ headers }: Message): IncomingHttpHeaders {
  const passed: IncomingHttpHeaders = {};
  for (const name in headers) if (!NOT_PASSED.has(name)) passed[name] = headers[name];
  return passed;
}

/** The origin by which the client knows the guard. */
export function publicOriginOf({ headers }: IncomingMessage): string {
  return `${headers['x-forwarded-proto'] === 'https' ? 'https' : 'http'}://${headers.host}`;
}

export function mediaTypeOf({ headers }: Message): string | undefined {
  return headers['content-type']?.split(';', 1)[0]!.trim().toLowerCase();
}

/** The guarded HTTP server. */
export class Upstream {
  readonly #pool: Pool;
  readonly #login: string | undefined;

  constructor(readonly url: URL) {
    // The relay keeps the time, by request: a stream may be silent for days.
    this.#pool = new Pool(url.origin, { headersTimeout: 0, bodyTimeout: 0, keepAliveTimeout: IDLE_MILLISECONDS });
    const { auth } = urlToHttpOptions(url);
    this.#login = auth ? `Basic ${Buffer.from(auth).toString('base64')}` : undefined;
  }

  /** The endpoint with a client's query, which cannot change what `--url` fixes. */
  pathFor(query: string | undefined): string {
    const { pathname, search, searchParams } = this.url;
    if (!query) return pathname + search;
    const added = [...new URLSearchParams(query)].filter(([name]) => !searchParams.has(name));
    return `${pathname}?${new URLSearchParams([...searchParams, ...added]).toString()}`;
  }

  send(method: string, path: string, headers: IncomingHttpHeaders, json?: string): Answer {
    if (this.#login) headers.authorization ??= this.#login;
    headers['accept-encoding'] = 'identity';
    // With another character set, the server would read another text than the one that was judged.
    if (json !== undefined) headers['content-type'] = 'application/json';
    const answer = new Answer();
    this.#pool.dispatch({ method: method as Dispatcher.HttpMethod, path, headers, body: json }, answer);
    return answer;
  }

  /** Where the server names itself, the client must hear of the guard, or it would go round it. */
  asSeenBy(client: IncomingMessage, text: string): string {
    return text.replace(/https?:\/\/[^/\s"?#]+/g, (origin) =>
      origin === this.url.origin ? publicOriginOf(client) : origin,
    );
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
