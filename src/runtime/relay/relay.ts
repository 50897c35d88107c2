import { randomUUID } from 'node:crypto';
import { isList, isObject, type Json, type JsonObject, own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { CLIENT_CAPABILITIES_KEY, type Exchange } from '../admission.js';
import { APPROVAL_MILLISECONDS } from '../approval.js';
import type { Guard } from '../guard.js';
import type { AuthInfo, Awaitable, Call } from '../host.js';
import { holdsSealedNumber, type JsonText, writeJson } from '../json-text.js';
import type { Violation } from '../violation.js';
import { cancellationOf, type Ends, errorReply, INTERNAL_ERROR, INVALID_REQUEST, PARSE_ERROR } from './ends.js';
import { framingFault, isRequest, keyOfId } from './framing.js';
import { OpenRequests } from './open-requests.js';
import { Replies } from './replies.js';

export interface RelayOptions {
  readonly guard: Guard;
  /** How long the server may be silent about a request; 0 for ever. */
  readonly timeoutSeconds: number;
  /** For the operator. */
  readonly note: (text: string) => void;
}

const PROTOCOL_VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';
const QUESTION_PREFIX = `toolcharter-${randomUUID()}-`;

/** A call that has not reached the server yet. */
interface HeldCall {
  readonly ends: Ends;
  isCancelled: boolean;
  question?: { readonly id: string; readonly answer: (result: Json | undefined) => void };
  ended?: Promise<void>;
}

/** Stands between one client and its server, whatever carries their messages. */
export class Relay {
  readonly open: OpenRequests;
  readonly replies: Replies;
  clientCapabilities: Json | undefined;
  readonly #held = new Map<string, HeldCall>();

  constructor(private readonly options: RelayOptions) {
    this.open = new OpenRequests(options.timeoutSeconds, options.note);
    this.replies = new Replies(options.guard, this.open, options.note);
  }

  /** Settles once the message is passed on, refused, or waiting for a person, so that messages keep their order. */
  fromClient(json: JsonText | undefined, ends: Ends, authInfo?: AuthInfo): Awaitable<void> {
    if (!json) return this.refuseText('the message is not JSON', ends);
    const { value, scan } = json;
    const keys = (isList(value) ? value : [value]).filter(isRequest).map(({ id }) => keyOfId(id)!);
    const isReused = keys.some((key) => this.#isTaken(key)) || (keys.length > 1 && new Set(keys).size < keys.length);
    const fault = framingFault(json) ?? (isReused ? 'an open request has the same id' : undefined);
    if (fault !== undefined) return this.#refuseMessages(json, fault, ends);

    const { id, method, result } = isObject(value) ? value : ({} as JsonObject);
    if (method === 'tools/call') return this.#call(json, keys[0]!, ends, authInfo);
    if (method === undefined && typeof id === 'string' && id.startsWith(QUESTION_PREFIX)) {
      const held = [...this.#held.values()].find(({ question }) => question?.id === id);
      held?.question?.answer(result);
      ends.conclude(undefined, 'answered');
      return held?.ended;
    }
    let at = 0;
    const messages = (isList(scan.exact) ? scan.exact : [scan.exact]) as JsonObject[];
    const sent = messages.map((message) => {
      if (message.method === 'initialize') this.clientCapabilities = own(message.params, 'capabilities');
      if (isRequest(message)) return this.#await(message, keys[at++]!, ends, { tool: '', arguments: {}, authInfo });
      return own(message, 'method') === 'notifications/cancelled' ? this.#cancel(message) : message;
    });
    if (sent.every((message, index) => message === messages[index])) ends.toServer(json.text);
    else if (scan.isTooDeep) this.failAll(ends, 'a message from the client nests too deeply');
    else ends.toServer(writeJson(isList(value) ? sent : sent[0]!));
  }

  refuseText(reason: string, ends: Ends): void {
    this.options.note(`refused a message from the client: ${reason}`);
    ends.conclude(writeJson(errorReply(null, PARSE_ERROR, reason)), 'rejected');
  }

  /** Gives an error for each call and request that came by these ends. */
  failAll(ends: Ends, reason: string): void {
    for (const request of this.open.awaited(ends)) this.open.fail(request, reason);
    for (const [key, held] of this.#held) {
      if (held.ends !== ends) continue;
      cancel(held);
      ends.conclude(writeJson(errorReply(JSON.parse(key) as Json, INTERNAL_ERROR, reason)), 'failed');
    }
  }

  /** These ends are gone. The client may come back for the replies, after the event `resumesAfter`. */
  abandon(ends: Ends, resumesAfter?: string): void {
    for (const request of this.open.awaited(ends)) this.open.giveUp(request, resumesAfter);
    for (const held of this.#held.values()) if (held.ends === ends) cancel(held);
  }

  #isTaken(key: string): boolean {
    return this.open.has(key) || this.#held.has(key);
  }

  /** Gives the request as the server must get it. */
  #await(request: JsonObject, key: string, ends: Ends, call: Call): JsonObject {
    const { id, method, params } = request;
    const [taskId, progressToken] = [own(params, 'taskId'), own(own(params, '_meta'), 'progressToken')];
    const alias = this.open.aliasFor(key);
    this.open.add({ id: id!, key, alias, method: method as string, call, taskId, progressToken, ends });
    return alias === undefined ? request : { ...request, id: alias };
  }

  /** Gives the notification as the server must get it. */
  #cancel(notice: JsonObject): JsonObject {
    const id = own(notice.params, 'requestId');
    const key = id === undefined || typeof id === 'object' ? '' : (keyOfId(JSON.parse(writeJson(id)) as Json) ?? '');
    const [held, request] = [this.#held.get(key), this.open.get(key)];
    if (held) cancel(held);
    if (request) this.open.giveUp(request);
    if (request?.alias === undefined) return notice;
    return { ...notice, params: { ...(notice.params as JsonObject), requestId: request.alias } };
  }

  #refuseMessages({ value, scan: { exact } }: JsonText, reason: string, ends: Ends): void {
    this.options.note(`refused a message from the client: ${reason}`);
    const exactMessages = isList(exact) ? exact : [exact];
    const replies = (isList(value) ? value : [value]).flatMap((message, at) => {
      if (isObject(message) && !isRequest(message)) return [];
      // Under an open request's id, this would pass for that request's reply.
      const key = keyOfId(own(message, 'id'));
      const id = key === undefined || this.#isTaken(key) ? null : own(exactMessages[at], 'id')!;
      return [errorReply(id, INVALID_REQUEST, reason)];
    });
    ends.conclude(replies[0] && writeJson(isList(value) ? replies : replies[0]), 'rejected');
  }

  #call({ text, scan }: JsonText, key: string, ends: Ends, authInfo: AuthInfo | undefined): Promise<void> {
    const request = scan.exact as JsonObject;
    const params = request.params as JsonObject;
    const { name, arguments: values = {}, task, inputResponses, requestState, _meta: meta } = params;
    const hasRounds = own(meta, PROTOCOL_VERSION_KEY) !== undefined;
    const call: Call = { tool: name as string, arguments: values as JsonObject, authInfo };
    const held: HeldCall = { ends, isCancelled: false };
    this.#held.set(key, held);

    return new Promise((proceed, reject) => {
      const exchange: Exchange<undefined> = {
        call,
        isTask: task !== undefined,
        violations: scan.isPlain ? [] : inexactNumbers(values),
        clientCapabilities: hasRounds ? own(meta, CLIENT_CAPABILITIES_KEY) : this.clientCapabilities,
        round: hasRounds ? { inputResponses, requestState } : undefined,
        isCancelled: () => held.isCancelled,
        elicit: async (form) => {
          if (this.#held.size > LIMITS.openRequests) throw new Error('too many calls wait for approval');
          proceed();
          return elicit(form, held);
        },
        run: (withoutAnswers, judge) => {
          this.#held.delete(key);
          // Only an approval needs the arguments again.
          const sent = this.#await(request, key, ends, judge?.tool.approval ? call : { ...call, arguments: {} });
          // Written afresh from what was judged: `1.0` and `\u0061` reach the server as the guard read them.
          if (withoutAnswers) ends.toServer(writeJson({ ...sent, params: withoutInputResponses(params) }));
          else ends.toServer(scan.isPlain && sent === request ? text : writeJson(sent));
          return undefined;
        },
      };
      held.ended = this.options.guard.call(exchange).then((result) => {
        if (result !== undefined) {
          this.#held.delete(key);
          const complete = hasRounds ? { resultType: 'complete', ...(result as JsonObject) } : result;
          const reply = held.isCancelled ? undefined : writeJson({ jsonrpc: '2.0', id: request.id!, result: complete });
          ends.conclude(reply, 'answered');
        }
        proceed();
      }, reject);
    });
  }
}

function withoutInputResponses(params: JsonObject): JsonObject {
  const { inputResponses: _, ...others } = params;
  return others;
}

function cancel(held: HeldCall): void {
  held.isCancelled = true;
  withdrawQuestion(held);
}

function withdrawQuestion({ question, ends }: HeldCall): void {
  if (!question) return;
  ends.ask(cancellationOf(question.id));
  question.answer(undefined);
}

function elicit(params: JsonObject, held: HeldCall): Promise<Json | undefined> {
  if (held.isCancelled) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const id = QUESTION_PREFIX + randomUUID();
    const timer = setTimeout(withdrawQuestion, APPROVAL_MILLISECONDS, held).unref();
    const answer = (result: Json | undefined): void => {
      clearTimeout(timer);
      delete held.question;
      resolve(result);
    };
    held.question = { id, answer };
    held.ends.ask(writeJson({ jsonrpc: '2.0', id, method: 'elicitation/create', params }));
  });
}

/** Such a number can be neither judged as it is nor rounded without changing the call. */
function inexactNumbers(values: Json): Violation[] {
  const message = 'it holds a number too large to be judged exactly; send it as a string';
  return Object.entries(isObject(values) ? values : { '': values })
    .filter(([, value]) => holdsSealedNumber(value))
    .map(([parameter]) => ({ parameter, constraint: 'type', message }));
}
