import type { Json } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { Question } from '../guard.js';
import { writeJson } from '../json-text.js';
import { Recent } from '../recent.js';
import { cancellationOf, type Ends, errorReply, INTERNAL_ERROR } from './ends.js';
import { keyOfId } from './framing.js';

/** These are answered when something happens, however late that is. */
const ENDLESS_METHODS = ['subscriptions/listen', 'tasks/result'];
/** A line that looks like a broken reply may be a server's debugging, with the real reply just behind it. */
const AFTER_RUBBISH_MILLISECONDS = 1000;
const MOST_REPLAYS = 1000;

export interface OpenRequest extends Question {
  /** With all its digits. */
  readonly id: Json;
  readonly key: string;
  readonly progressToken: Json | undefined;
  ends: Ends | undefined;
  timer?: NodeJS.Timeout | undefined;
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
  /** What each event with an id answered, since a server may send it again. */
  #replayable: Recent<string, OpenRequest> | undefined;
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
    if (this.timeoutSeconds === 0 || ENDLESS_METHODS.includes(request.method)) return;
    this.#failAfter(request, this.timeoutSeconds * 1000, `the server did not answer within ${this.timeoutSeconds} s`);
  }

  /** Closes the request that a reply answers. Some servers turn a numeric id into text, or the reverse. */
  take(id: Json | undefined, ends: Ends, eventId?: string): OpenRequest | undefined {
    const exact = keyOfId(id);
    if (exact === undefined) return undefined;
    const event = eventId === undefined ? undefined : `${exact} ${eventId}`;
    const replayed = event !== undefined && this.#awaited.get(exact)?.ends !== ends && this.#replayable?.get(event);
    if (replayed) return replayed;
    const key = this.has(exact) ? exact : typeof id !== 'string' ? `"${exact}"` : /^-?\d+$/.test(id) ? id : exact;
    const request = this.#awaited.get(key) ?? this.#givenUp?.get(key);
    if (!request) return undefined;
    this.release(request);
    if (event !== undefined) (this.#replayable ??= new Recent(MOST_REPLAYS)).set(event, request);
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
    for (const request of this.#awaited.values()) if (isMeant(request)) request.timer?.refresh();
  }

  /** Fails the request that a line which is not JSON tries to answer; all of them, if it does not say which. */
  suspect(line: string, ends: Ends): void {
    const body = line.search(/"(result|error)"\s*:/);
    if (body < 0 && (!line.includes('"jsonrpc"') || line.includes('"method"'))) return;
    const [, id] =
      /"id"\s*:\s*("[^"]*"|-?\d+)/.exec(body < 0 ? line : line.slice(0, body)) ??
      /"id"\s*:\s*("[^"]*"|-?\d+)(\s*,\s*"jsonrpc"\s*:\s*"2.0")?\s*\}$/.exec(line.slice(-300)) ??
      [];
    if (id === undefined && !line.includes('"jsonrpc"')) return;
    const bare = (text: string): string => text.replaceAll('"', '');
    for (const request of this.awaited(ends).filter(({ key }) => id === undefined || bare(key) === bare(id))) {
      this.#failAfter(request, AFTER_RUBBISH_MILLISECONDS, "the server's reply is not JSON");
    }
  }

  #failAfter(request: OpenRequest, milliseconds: number, reason: string): void {
    clearTimeout(request.timer);
    request.timer = setTimeout(() => {
      this.note(reason);
      if (request.method !== 'initialize') request.ends?.withdraw(cancellationOf(request.id));
      this.fail(request, reason);
    }, milliseconds).unref();
  }
}
