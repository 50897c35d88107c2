// The server's side of a relay: nothing that answers a guarded request reaches the client unreviewed.
import { isList, isObject, type Json, type JsonObject, own } from '../../model/json.js';
import { type Guard, GUARDED_METHODS } from '../guard.js';
import type { Awaitable } from '../host.js';
import { JsonText, type Scan, writeJson } from '../json-text.js';
import { type Ends, errorReply, INTERNAL_ERROR } from './ends.js';
import { keyOfId } from './framing.js';
import type { OpenRequest, OpenRequests } from './open-requests.js';

/** It tells a task's state, with its result. */
const TASK_NOTICE = 'notifications/tasks';

export class Replies {
  /** Whether the server has sent any JSON-RPC message. */
  hasSpoken = false;

  constructor(
    private readonly guard: Guard,
    private readonly open: OpenRequests,
    private readonly note: (text: string) => void,
  ) {}

  /** Where it gives a promise, the next message must wait for that. */
  take(text: string, ends: Ends, eventId?: string): Awaitable<void> {
    const json = JsonText.parse(text);
    if (json && isList(json.value) && json.value.length > 0 && json.value.every(isMessage)) {
      return this.#takeBatch(json, json.value, ends, eventId);
    }
    if (!json || !isMessage(json.value)) {
      this.note(`the server wrote what is no JSON-RPC message: ${text}`);
      return this.open.suspect(text, ends, this.hasSpoken);
    }
    this.hasSpoken = true;
    const message = json.value;
    if (!isReply(message)) return this.#takeUnasked(json, message, ends, eventId);
    const request = this.open.take(message.id, eventId);
    if (request && !request.hasFailed) return this.#takeReply(json, request, ends, eventId);
    // A client may match ids loosely, so a stray result could be taken for a list that was never filtered.
    if (request || message.error === undefined || message.result !== undefined) {
      return this.note('dropped a reply from the server that answers no open request');
    }
    return ends.toClient(text, eventId);
  }

  async #takeBatch(json: JsonText, messages: readonly JsonObject[], ends: Ends, eventId?: string): Promise<void> {
    const needsNoReview = (message: JsonObject): boolean => {
      if (!isReply(message)) return message.method !== TASK_NOTICE;
      const request = this.open.get(keyOfId(message.id) ?? '');
      return request !== undefined && request.alias === undefined && !GUARDED_METHODS.includes(request.method);
    };
    if (messages.every(needsNoReview)) {
      for (const { id } of messages.filter(isReply)) this.open.take(id);
      return ends.toClient(json.text, eventId);
    }
    if (json.scan.isTooDeep) return this.open.suspect(json.text, ends, true);
    for (const message of json.scan.exact as Json[]) await this.take(writeJson(message), ends, eventId);
  }

  async #takeUnasked(json: JsonText, { id, method, params }: JsonObject, ends: Ends, eventId?: string): Promise<void> {
    if (id !== undefined) this.open.keepWaiting((request) => request.ends === ends);
    if (method === 'notifications/progress') {
      this.open.keepWaiting(({ progressToken }) => progressToken === own(params, 'progressToken'));
    }
    if (method !== TASK_NOTICE || !isObject(params)) return ends.toClient(json.text, eventId);
    if (json.scan.isTooDeep) return this.note("dropped a task's state that nests too deeply");
    const notice = json.scan.exact as JsonObject;
    const question = { method, call: { tool: '', arguments: {} }, taskId: params.taskId };
    const reviewed = await this.guard.review(question, notice.params as JsonObject);
    ends.toClient(writeJson({ ...notice, params: reviewed }), eventId);
  }

  #takeReply(json: JsonText, request: OpenRequest, ends: Ends, eventId?: string): Awaitable<void> {
    const { id, result, error } = json.value as JsonObject;
    const hasOwnId = keyOfId(id) === request.key;
    const fail = (reason: string): void => {
      this.note(reason);
      ends.toClient(writeJson(errorReply(request.id, INTERNAL_ERROR, reason)), eventId);
    };
    const isGuarded = GUARDED_METHODS.includes(request.method);
    if (result === undefined ? error === undefined : isGuarded && !isObject(result)) {
      return fail("the server's reply holds neither a result nor an error");
    }
    if (hasOwnId && !isGuarded) return ends.toClient(json.text, eventId);

    // Results can be large, so one that is not judged is not scanned.
    const isScanned = !hasOwnId || this.guard.judgesResultOf(request);
    const { exact = json.value, repeatDepth, isTooDeep }: Partial<Scan> = isScanned ? json.scan : {};
    const reply = exact as JsonObject;
    const send = (reviewed: Json | undefined): void => {
      // A repeated key could show the client another result than the one that was judged.
      if (hasOwnId && reviewed === reply.result && repeatDepth === undefined) ends.toClient(json.text, eventId);
      else if (isTooDeep) fail("the server's reply nests too deeply");
      else ends.toClient(writeJson({ ...reply, id: request.id, result: reviewed! }), eventId);
    };
    const reviewed = isGuarded && isObject(reply.result) ? this.guard.review(request, reply.result) : reply.result;
    return reviewed instanceof Promise ? reviewed.then(send) : send(reviewed as Json | undefined);
  }
}

function isMessage(value: Json): value is JsonObject {
  return isObject(value) && (value.method ?? value.id ?? value.error ?? value.result) !== undefined;
}

function isReply(message: JsonObject): boolean {
  return message.result !== undefined || message.method === undefined;
}
