import { randomUUID } from 'node:crypto';
import type { Json } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { Question } from '../guard.js';
import { writeJson } from '../json-text.js';
import { Recent } from '../../model/recent.js';
import { cancellationOf, type Ends, errorReply, INTERNAL_ERROR } from './ends.js';
import { keyOfId } from './framing.js';

/** These are answered when something happens, however late that is. */
const ENDLESS_METHODS = ['subscriptions/listen', 'tasks/result'];
const OPENING_METHODS = ['initialize', 'server/discover'];
/** Rubbish may be a server's debugging, with the real reply just behind it. */
const AFTER_BROKEN_REPLY_MILLISECONDS = 1000;
const AFTER_RUBBISH_MILLISECONDS = 3000;
const MOST_REPLAYS = 1000;
/** An alias is this, a number, `:` and the request's key. */
const ALIAS_PREFIX = `toolcharter-${randomUUID()}-`;
let aliasCount = 0;

export interface OpenRequest extends Question {
  /** With all its digits. */
  readonly id: Json;
  readonly key: string;
  /** The id under which the server knows it, where a reply to its own could be another request's. */
  readonly alias: string | undefined;
  readonly progressToken: Json | undefined;
  ends: Ends | undefined;
  timer?: NodeJS.Timeout | undefined;
  /** Its timer is the short one that rubbish started. */
  isSuspected?: boolean;
  /** The client has had an error for it, and must get nothing more. */
  hasFailed?: boolean;
  /** Where a client may take up the stream that ended before the reply. */
  resumesAfter?: string | undefined;
}

/** A client's requests that the server has been sent and has not answered. */
export class OpenRequests {
  readonly #awaited = new Map<string, OpenRequest>();
  /** Their ids stay taken, or a late reply could pass for the reply to something harmless. */
  #givenUp: Recent<string, OpenRequest> | undefined;
  /** Those whose reply came as an event with an id, since a server may send that again. By the reply's id. */
  #replayable: Recent<string, OpenRequest> | undefined;
  /** The server may still answer requests of which nothing is known here. */
  hasLostTrack = false;
  #onRoom: (() => void) | undefined;

  constructor(
    private readonly timeoutSeconds: number,
    private readonly note: (text: string) => void,
  ) {}

  has(key: string): boolean {
    return this.#awaited.has(key) || this.#givenUp?.has(key) === true;
  }

  get(key: string): OpenRequest | undefined {
    return this.#awaited.get(key);
  }

  /** For a new request, if another request's reply could pass for its own and so go unjudged. */
  aliasFor(key: string): string | undefined {
    const isInDoubt =
      this.hasLostTrack ||
      this.#givenUp?.hasForgotten ||
      this.#replayable?.hasForgotten ||
      spellingsOf(key).some((other) => this.has(other) || this.#replayable?.has(other));
    return isInDoubt ? `${ALIAS_PREFIX}${aliasCount++}:${key}` : undefined;
  }

  /** Those that came by these ends, or all. */
  awaited(ends?: Ends): OpenRequest[] {
    const requests: OpenRequest[] = [];
    for (const request of this.#awaited.values()) if (!ends || request.ends === ends) requests.push(request);
    return requests;
  }

  awaitsReplies(ends?: Ends): boolean {
    return this.awaited(ends).some(({ method }) => method !== 'subscriptions/listen');
  }

  /** Undefined while there is room for one more. It serves one waiter. */
  room(): Promise<void> | undefined {
    return this.#awaited.size < LIMITS.openRequests ? undefined : new Promise((resolve) => (this.#onRoom = resolve));
  }

  add(request: OpenRequest): void {
    this.#awaited.set(request.key, request);
    this.#startTimeout(request);
  }

  /** Closes the request that a reply answers. */
  take(id: Json | undefined, eventId?: string): OpenRequest | undefined {
    const exact = keyOfId(id);
    if (exact === undefined) return undefined;
    const alias = typeof id === 'string' && id.startsWith(ALIAS_PREFIX) ? id : undefined;
    const request = (alias === undefined ? spellingsOf(exact) : [alias.slice(alias.indexOf(':') + 1)])
      .map((key) => this.#awaited.get(key) ?? this.#givenUp?.get(key))
      .find((other) => other && other.alias === alias);
    if (!request) return eventId === undefined ? undefined : this.#replayable?.get(exact);
    this.release(request);
    if (eventId !== undefined) (this.#replayable ??= new Recent(MOST_REPLAYS)).set(exact, request);
    return request;
  }

  /** No reply to it will come. */
  release(request: OpenRequest): void {
    clearTimeout(request.timer);
    request.timer = request.ends = undefined;
    if (!this.#awaited.delete(request.key)) this.#givenUp?.delete(request.key);
    this.#onRoom?.();
    this.#onRoom = undefined;
  }

  /** Nobody waits for it, but its reply may still come. */
  giveUp(request: OpenRequest, resumesAfter?: string): void {
    this.release(request);
    request.resumesAfter = resumesAfter;
    (this.#givenUp ??= new Recent()).set(request.key, request);
  }

  resume(eventId: string, ends: Ends): void {
    for (const request of this.#givenUp?.values() ?? []) {
      if (request.resumesAfter !== eventId) continue;
      this.#givenUp?.delete(request.key);
      this.add(Object.assign(request, { ends }));
    }
  }

  fail(request: OpenRequest, reason: string): void {
    const { ends, id } = request;
    this.giveUp(request);
    request.hasFailed = true;
    ends?.conclude(writeJson(errorReply(id, INTERNAL_ERROR, reason)), 'failed');
  }

  /** The server is at work: it reports progress, or has a question of its own. */
  keepWaiting(isMeant: (request: OpenRequest) => boolean): void {
    for (const request of this.#awaited.values()) if (isMeant(request)) this.#startTimeout(request);
  }

  /** Fails the request that a line of rubbish tries to answer, or else all, unless the server soon shows that it works. */
  suspect(line: string, ends: Ends, hasSpoken: boolean): void {
    const { isReply, id } = brokenReplyIn(line);
    const isConcerned = ({ method, key, alias }: OpenRequest): boolean => {
      if (isReply) return id === undefined || spellingsOf(id).includes(keyOfId(alias) ?? key);
      if (this.timeoutSeconds * 1000 <= AFTER_RUBBISH_MILLISECONDS || ENDLESS_METHODS.includes(method)) return false;
      // Servers print banners, and their launchers progress, however long the start takes.
      return hasSpoken || !OPENING_METHODS.includes(method);
    };
    for (const request of this.awaited(ends)) {
      if (request.isSuspected || !isConcerned(request)) continue;
      request.isSuspected = true;
      if (isReply) this.#failAfter(request, AFTER_BROKEN_REPLY_MILLISECONDS, "the server's reply is not JSON");
      else this.#failAfter(request, AFTER_RUBBISH_MILLISECONDS, 'the server wrote what is not JSON-RPC, and no reply');
    }
  }

  #startTimeout(request: OpenRequest): void {
    clearTimeout(request.timer);
    request.isSuspected = false;
    if (this.timeoutSeconds === 0 || ENDLESS_METHODS.includes(request.method)) return;
    this.#failAfter(request, this.timeoutSeconds * 1000, `the server did not answer within ${this.timeoutSeconds} s`);
  }

  #failAfter(request: OpenRequest, milliseconds: number, reason: string): void {
    clearTimeout(request.timer);
    request.timer = setTimeout(() => {
      this.note(reason);
      if (request.method !== 'initialize') request.ends?.withdraw(cancellationOf(request.alias ?? request.id));
      this.fail(request, reason);
    }, milliseconds).unref();
  }
}

/** Some servers turn a numeric id into text, or the reverse. */
function spellingsOf(key: string): string[] {
  if (!key.startsWith('"')) return [key, `"${key}"`];
  return /^"-?\d/.test(key) ? [key, key.slice(1, -1)] : [key];
}

/** Whether a line that is no JSON-RPC message tries to be a reply, and the key of its id if it shows one. */
function brokenReplyIn(line: string): { readonly isReply: boolean; readonly id?: string | undefined } {
  const body = line.search(/"(result|error)"\s*:/);
  if (body < 0 && (!line.includes('"jsonrpc"') || line.includes('"method"'))) return { isReply: false };
  const [, id] =
    /"id"\s*:\s*("(?:[^"\\]|\\.){0,200}"|-?\d+)/.exec(body < 0 ? line : line.slice(0, body)) ??
    /"id"\s*:\s*("(?:[^"\\]|\\.)*"|-?\d+)(\s*,\s*"jsonrpc"\s*:\s*"2.0")?\s*\}$/.exec(line.slice(-300)) ??
    [];
  return { isReply: id !== undefined || line.includes('"jsonrpc"'), id };
}
