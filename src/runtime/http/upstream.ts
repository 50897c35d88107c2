import {
  Agent,
  type ClientRequest,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request,
  type RequestOptions,
} from 'node:http';
import { Agent as TlsAgent } from 'node:https';
import { urlToHttpOptions } from 'node:url';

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

export function passedHeaders({ headers }: IncomingMessage): OutgoingHttpHeaders {
  const passed: OutgoingHttpHeaders = {};
  for (const name in headers) if (!NOT_PASSED.has(name)) passed[name] = headers[name];
  return passed;
}

/** The origin by which the client knows the guard. */
export function publicOriginOf({ headers }: IncomingMessage): string {
  return `${headers['x-forwarded-proto'] === 'https' ? 'https' : 'http'}://${headers.host}`;
}

/** Undefined as soon as it is past the limit. */
export function bodyOf(message: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const parts: Buffer[] = [];
    let room = Number(message.headers['content-length']) > mostBytes ? -1 : mostBytes;
    if (room < 0) resolve(undefined);
    message.on('data', (part: Buffer) => ((room -= part.length) < 0 ? resolve(undefined) : parts.push(part)));
    message.on('end', () => resolve(Buffer.concat(parts))).on('error', reject);
  });
}

export function mediaTypeOf({ headers }: IncomingMessage): string | undefined {
  return headers['content-type']?.split(';', 1)[0]!.trim().toLowerCase();
}

/** The guarded HTTP server. */
export class Upstream {
  readonly #options: RequestOptions;
  readonly #agent: Agent;

  constructor(readonly url: URL) {
    const { protocol, hostname, port, auth } = urlToHttpOptions(url);
    this.#agent = new (protocol === 'https:' ? TlsAgent : Agent)({ keepAlive: true, timeout: IDLE_MILLISECONDS });
    this.#options = { protocol, hostname, port, auth, agent: this.#agent };
  }

  /** The endpoint with a client's query, which cannot change what `--url` fixes. */
  pathFor(query: string | undefined): string {
    const { pathname, search, searchParams } = this.url;
    if (!query) return pathname + search;
    const added = [...new URLSearchParams(query)].filter(([name]) => !searchParams.has(name));
    return `${pathname}?${new URLSearchParams([...searchParams, ...added]).toString()}`;
  }

  send(method: string, path: string, headers: OutgoingHttpHeaders, json?: string): ClientRequest {
    headers['accept-encoding'] = 'identity';
    // With another character set, the server would read another text than the one that was judged.
    if (json !== undefined) headers['content-type'] = 'application/json';
    return request({ ...this.#options, method, path, headers }).end(json);
  }

  /** Where the server names itself, the client must hear of the guard, or it would go round it. */
  asSeenBy(client: IncomingMessage, text: string): string {
    return text.replace(/https?:\/\/[^/\s"?#]+/g, (origin) =>
      origin === this.url.origin ? publicOriginOf(client) : origin,
    );
  }

  close(): void {
    this.#agent.destroy();
  }
}
