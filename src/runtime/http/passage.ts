import type { IncomingHttpHeaders, IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { StringDecoder } from 'node:string_decoder';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { reasonOf } from '../../model/cannot-check.js';
import { LIMITS } from '../../model/limits.js';
import { code } from '../../model/wording.js';
import { type Ending, type Ends, errorReply, INTERNAL_ERROR, overLimit } from '../relay/ends.js';
import { asOneLine, drained } from '../relay/lines.js';
import type { Answer, Head } from './answer.js';
import { ownHeaders, sendJson } from './responses.js';
import { isOwnSession, type Session, SESSION_HEADER, type Sessions } from './sessions.js';
import { mediaTypeOf, passedHeaders, type Upstream } from './upstream.js';

export interface Route {
  readonly upstream: Upstream;
  readonly sessions: Sessions;
  readonly note: (text: string) => void;
}

const STATUSES: Readonly<Record<Ending, number>> = { answered: 200, rejected: 400, failed: 502 };
const WITHDRAWAL_MILLISECONDS = 10_000;
const TOO_LONG = `a message from the server ${overLimit(LIMITS.messageBytes)}`;

/** The server did not keep to the transport. */
class Rubbish extends Error {}

/** One HTTP request to the endpoint, with all that answers it. */
export class Passage implements Ends {
  #answer: Answer | undefined;
  /** The server's, once it has answered well. */
  #head: Head | undefined;
  #lastEventId: string | undefined;

  constructor(
    private readonly request: IncomingMessage,
    readonly response: ServerResponse,
    private readonly path: string,
    private readonly session: Session,
    private readonly route: Route,
  ) {
    response.on('close', () => {
      session.relay.abandon(this, this.#lastEventId);
      // Since 2026-07-28, this is how a call is cancelled.
      this.#answer?.hangUp();
    });
  }

  get awaitsReplies(): boolean {
    return this.session.relay.open.awaitsReplies(this);
  }

  toServer(json?: string): void {
    if (this.#isOver) return this.session.relay.abandon(this);
    this.#answer = this.#send(this.request.method!, json);
    this.#read(this.#answer).catch((error) => this.#failFrom(error));
  }

  toClient(json: string, eventId?: string): void {
    if (this.#isOver) return;
    if (this.response.headersSent) this.#write(`${idLine(eventId)}event: message\ndata: ${asOneLine(json)}\n\n`);
    else sendJson(this.response, this.#head?.status ?? 200, this.#head?.headers ?? ownHeaders(this.request), json);
  }

  ask(json: string): void {
    this.#startStream(ownHeaders(this.request));
    this.toClient(json);
  }

  conclude(json: string | undefined, ending: Ending): void {
    const { request, response } = this;
    if (this.#isOver) return;
    if (response.headersSent) {
      if (json !== undefined) this.toClient(json);
      // A batch has more to fail.
      if (!this.awaitsReplies) response.end();
    } else if (json !== undefined) {
      sendJson(response, STATUSES[ending], ownHeaders(request), json);
    } else {
      response.writeHead(ending === 'answered' ? 202 : STATUSES[ending], ownHeaders(request)).end();
    }
  }

  withdraw(json: string): void {
    if (this.session.id === undefined) return;
    const sent = this.#send('POST', json, { accept: 'application/json, text/event-stream' });
    setTimeout(() => sent.hangUp(), WITHDRAWAL_MILLISECONDS).unref();
  }

  /** Each request that came this way gets an error. */
  fail(reason: string): void {
    this.session.relay.failAll(this, reason);
    if (this.#isOver) return;
    if (this.response.headersSent) this.response.end();
    else this.conclude(JSON.stringify(errorReply(null, INTERNAL_ERROR, reason)), 'failed');
  }

  get #isOver(): boolean {
    return this.response.writableEnded || this.response.destroyed;
  }

  #send(method: string, json: string | undefined, more?: IncomingHttpHeaders): Answer {
    const headers = Object.assign(passedHeaders(this.request), more);
    if (isOwnSession(this.session)) delete headers[SESSION_HEADER];
    return this.route.upstream.send(method, this.path, headers, json);
  }

  #failFrom(error: unknown): void {
    if (this.#isOver) return;
    const cause = /^E[A-Z_]+$/.exec((error as NodeJS.ErrnoException).code ?? '')?.[0] ?? reasonOf(error);
    const reason = error instanceof Rubbish ? error.message : `the connection to the server failed (${cause})`;
    this.route.note(reason);
    this.fail(reason);
  }

  async #read(answer: Answer): Promise<void> {
    const { request, response, session, route } = this;
    const head = await answer.head();
    const { status } = head;
    const headers = passedHeaders(head);
    if (status >= 300 && status < 400) {
      const target = code(head.headers.location?.split('?', 1)[0] ?? '');
      route.note(`the server redirects to ${target}; give its own address as \`--url\``);
      return this.fail('the server answered with a redirect, which would lead round the guard');
    }
    if (status > 599) throw new Rubbish(`the server answered with the status ${status}`);
    if ((head.headers['content-encoding'] ?? 'identity') !== 'identity') {
      throw new Rubbish("the server's answer is compressed, though the guard asked for it plain");
    }
    route.sessions.observe(session, request.method!, status, headers);
    if (status < 300 && mediaTypeOf(head) === 'text/event-stream') return this.#readEvents(answer, headers);

    const body = await answer.body(LIMITS.messageBytes);
    if (!body) throw new Rubbish(TOO_LONG);
    const text = body.toString().trim();
    const { open, replies } = session.relay;
    if (status < 300) {
      this.#head = { status, headers };
      if (/^[[{]/.test(text)) await replies.take(text, this);
      if (this.#isOver) return;
      if (open.awaited(this).length > 0) throw new Rubbish("the server's answer holds no JSON-RPC reply");
      if (!response.headersSent) response.writeHead(status, headers);
      return void response.end();
    }

    // An error, such as a demand to log in. After that, a client sends the same id again.
    const reason = `the server answered with the status ${status}`;
    if (response.headersSent || /"result"\s*:/.test(text)) throw new Rubbish(reason);
    for (const unanswered of open.awaited(this)) open.release(unanswered);
    // A gateway may have given up on a server that is still at work.
    if (status >= 500) open.hasLostTrack = true;
    const challenge = head.headers['www-authenticate'];
    if (challenge !== undefined) headers['www-authenticate'] = route.upstream.asSeenBy(request, challenge);
    response.writeHead(status, headers).end(body);
  }

  /** Each event is written afresh, so the client reads only what the guard has read. */
  async #readEvents(answer: Answer, headers: OutgoingHttpHeaders): Promise<void> {
    const { response, session, route } = this;
    const { open, replies } = session.relay;
    this.#startStream(headers);
    const items: (EventSourceMessage | string)[] = [];
    const parser = createParser({
      maxBufferSize: LIMITS.messageBytes,
      onEvent: (event) => items.push(event),
      onRetry: (milliseconds) => items.push(`retry: ${milliseconds}\n\n`),
      onComment: () => items.push(':\n\n'),
      onError: ({ type }) => {
        if (type === 'max-buffer-size-exceeded') throw new Rubbish(TOO_LONG);
      },
    });
    const decoder = new StringDecoder();
    for (let chunk; (chunk = await answer.read());) {
      parser.feed(decoder.write(chunk));
      for (const item of items.splice(0)) {
        if (typeof item === 'string') {
          this.#write(item);
          continue;
        }
        const { id, event = 'message', data } = item;
        if (id) route.sessions.noteEvent(session, (this.#lastEventId = id));
        if (event === 'message' && data.trim() !== '') await replies.take(data, this, id);
        else if (id) this.#write(`${idLine(id)}data: \n\n`);
      }
      if (response.writableNeedDrain) await drained(response);
    }
    // After an event with an id, a server may hang up and have the client come back for the rest.
    const mayResume = this.#lastEventId !== undefined || this.request.method === 'GET';
    if (!mayResume && open.awaited(this).length > 0) throw new Rubbish("the server's stream ended without a reply");
    response.end();
  }

  #startStream(headers: OutgoingHttpHeaders): void {
    const { response } = this;
    if (response.headersSent || this.#isOver) return;
    response.writeHead(200, { 'cache-control': 'no-cache', ...headers, 'content-type': 'text/event-stream' });
    // If an event is at hand, it goes out with the head.
    setImmediate(() => this.#isOver || response.flushHeaders());
  }

  #write(text: string): void {
    if (!this.#isOver) this.response.write(text);
  }
}

function idLine(eventId: string | undefined): string {
  return eventId ? `id: ${eventId}\n` : '';
}
