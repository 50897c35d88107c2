import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { CannotCheck, reasonOf } from '../../model/cannot-check.js';
import { own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { code } from '../../model/wording.js';
import type { AuthInfo } from '../host.js';
import { JsonText } from '../json-text.js';
import { callerOf } from '../log.js';
import { overLimit } from '../relay/ends.js';
import type { RelayOptions } from '../relay/relay.js';
import { type Access, whyShutOut } from './access.js';
import { isDiscovery, metadataUrlFor, passDiscovery } from './discovery.js';
import { Passage, type Route } from './passage.js';
import { Denial, ownHeaders } from './responses.js';
import { Sessions } from './sessions.js';
import type { TokenVerifier } from './tokens.js';
import { mediaTypeOf, Upstream } from './upstream.js';

export interface ProxyOptions extends RelayOptions, Access {
  readonly url: URL;
  readonly tokens?: TokenVerifier | undefined;
}

interface Connection {
  /** How many requests wait behind an earlier one. */
  queued: number;
  /** The latest request to the endpoint. */
  passage?: Passage;
}

const METHODS = ['POST', 'GET', 'DELETE', 'OPTIONS'];
const HEADER_MISMATCH = -32020;
/** How long open requests may still take when the guard is told to stop. */
const LAST_REPLIES_MILLISECONDS = 10_000;

/** A reverse proxy for one Streamable HTTP endpoint. */
export class HttpGuard {
  readonly #server = createServer((request, response) => void this.#serve(request, response));
  readonly #route: Route;
  readonly #connections = new Map<Socket, Connection>();

  constructor(private readonly options: ProxyOptions) {
    this.#route = { upstream: new Upstream(options.url), sessions: new Sessions(options), note: options.note };
    this.#server.on('connection', (socket) => {
      const connection: Connection = { queued: 0 };
      this.#connections.set(socket, connection);
      socket.once('close', () => this.#connections.delete(socket));
      // Node reads on whenever a request's body is read.
      socket.on('resume', () => connection.queued > 0 && socket.pause());
    });
  }

  /** Gives the endpoint's address. */
  async listen(host: string, port: number): Promise<string> {
    await once(this.#server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
      throw new CannotCheck(`the guard cannot listen on ${code(`${host}:${port}`)} (${error.code})`);
    });
    const bound = this.#server.address() as AddressInfo;
    const name = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
    return `http://${name}:${bound.port}${this.options.url.pathname}`;
  }

  async close(): Promise<void> {
    this.#server.close();
    const passages = (): Passage[] => [...this.#connections.values()].flatMap(({ passage }) => passage ?? []);
    const ends = passages().flatMap(({ awaitsReplies, response }) => (awaitsReplies ? once(response, 'close') : []));
    await Promise.race([Promise.allSettled(ends), delay(LAST_REPLIES_MILLISECONDS, undefined, { ref: false })]);
    for (const passage of passages()) passage.fail('the guard was stopped before the server answered');
    await delay(0);
    this.#server.closeAllConnections();
    await this.#route.upstream.close();
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const connection = this.#connections.get(request.socket)!;
    if (!response.socket) await turnOf(response, request.socket, connection);
    const shutOut = whyShutOut(request.headers, this.options);
    try {
      if (shutOut !== undefined) throw new Denial(403, shutOut);
      await this.#pass(request, response, connection);
    } catch (error) {
      if (response.destroyed) return;
      const denial = error instanceof Denial ? error : new Denial(502, `the request failed: ${reasonOf(error)}`);
      if (denial.status !== 404) this.options.note(`answered a request with ${denial.status}: ${denial.reason}`);
      if (response.headersSent) response.destroy();
      else denial.send(response, shutOut === undefined ? ownHeaders(request) : {});
    }
  }

  async #pass(request: IncomingMessage, response: ServerResponse, connection: Connection): Promise<void> {
    const { upstream, sessions } = this.#route;
    const { method = '', headers } = request;
    const [path = '', query] = request.url!.split(/\?(.*)/s, 2);
    if (path !== upstream.url.pathname) {
      if (!isDiscovery(path, upstream) || (method !== 'GET' && method !== 'OPTIONS')) {
        throw new Denial(404, `the endpoint is ${code(upstream.url.pathname)}`);
      }
      return passDiscovery(request, response, path, upstream, this.options.tokens?.issuer);
    }
    if (!METHODS.includes(method)) throw new Denial(405, 'the method is not allowed', { allow: METHODS.join(', ') });

    // A browser's preflight request never has a token.
    const { tokens } = this.options;
    const authInfo = tokens && method !== 'OPTIONS' ? await authenticate(request, tokens, upstream) : undefined;
    const json = method === 'POST' ? await messageOf(request) : undefined;
    if (response.destroyed) return;
    const session = sessions.of(method === 'OPTIONS' ? {} : headers, callerOf({ authInfo }));
    const passage = new Passage(request, response, upstream.pathFor(query), session, this.#route);
    connection.passage = passage;
    if (method === 'POST') return session.relay.fromClient(json, passage, authInfo);
    const resumed = headers['last-event-id'];
    if (method === 'GET' && typeof resumed === 'string') session.relay.open.resume(resumed, passage);
    passage.toServer();
  }
}

/** Pipelined requests are served one by one, and no more are read meanwhile. */
async function turnOf(response: ServerResponse, socket: Socket, connection: Connection): Promise<void> {
  connection.queued++;
  socket.pause();
  await new Promise((resolve) => response.once('socket', resolve));
  if (--connection.queued === 0) socket.resume();
}

async function authenticate(request: IncomingMessage, tokens: TokenVerifier, upstream: Upstream): Promise<AuthInfo> {
  const [, token] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
  const verdict =
    token === undefined ? { status: 401, reason: 'the request has no bearer token' } : await tokens.verify(token);
  if ('token' in verdict) return verdict;
  const error = token === undefined ? '' : 'error="invalid_token", ';
  const challenge = `Bearer ${error}resource_metadata="${metadataUrlFor(request, upstream)}"`;
  throw new Denial(verdict.status, verdict.reason, verdict.status === 401 ? { 'www-authenticate': challenge } : {});
}

async function messageOf(request: IncomingMessage): Promise<JsonText | undefined> {
  const { headers } = request;
  if (mediaTypeOf(request) !== 'application/json' || (headers['content-encoding'] ?? 'identity') !== 'identity') {
    throw new Denial(415, 'the body must be `application/json`, and not compressed');
  }
  const body = await bodyOf(request, LIMITS.requestBodyBytes);
  if (!body) throw new Denial(413, `the body ${overLimit(LIMITS.requestBodyBytes)}`);
  const json = JsonText.parse(body.toString().trim());

  // What stands behind the guard may route by these headers, while the guard judges the body.
  const method = own(json?.value, 'method');
  const differs = (header: string, value: unknown): boolean =>
    headers[header] !== undefined && decoded(headers[header] as string) !== value;
  if (
    json &&
    (differs('mcp-method', method) ||
      (method === 'tools/call' && differs('mcp-name', own(own(json.value, 'params'), 'name'))))
  ) {
    throw new Denial(400, '`Mcp-Method` or `Mcp-Name` does not match the body', {}, HEADER_MISMATCH);
  }
  return json;
}

/** Undefined as soon as it is past the limit. */
function bodyOf(message: IncomingMessage, mostBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const parts: Buffer[] = [];
    let room = Number(message.headers['content-length']) > mostBytes ? -1 : mostBytes;
    if (room < 0) resolve(undefined);
    message.on('data', (part: Buffer) => ((room -= part.length) < 0 ? resolve(undefined) : parts.push(part)));
    message.on('end', () => resolve(Buffer.concat(parts))).on('error', reject);
  });
}

function decoded(header: string): string {
  const [, base64] = /^=\?base64\?(.*)\?=$/.exec(header) ?? [];
  return base64 === undefined ? header : Buffer.from(base64, 'base64').toString();
}
