import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { isList, isObject, type Json, type JsonObject, own } from '../../model/json.js';
import { APPROVAL_MILLISECONDS } from '../approval.js';
import { CLIENT_CAPABILITIES_KEY, type Exchange, type Guard } from '../guard.js';
import type { Violation } from '../violation.js';
import { framingFault, isRequest, keyOfId } from './framing.js';
import { holdsSealedNumber, JsonText, writeJson } from '../json-text.js';

/** Each takes the JSON text of one message, or a note for the operator. */
export interface RelayEnds {
  toClient(json: string): void;
  toServer(json: string): void;
  note(text: string): void;
}

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;
const PROTOCOL_VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';

/** What to do with the server's reply to a request, where it does not simply pass. */
type ReplyHandler = (reply: JsonText) => void;

/** Stands between one client and one server. Only `tools/list` and `tools/call` are changed or held back. */
export class Relay {
  /** The client's requests that have had no reply, by the key of their id. */
  readonly #open = new Map<string, ReplyHandler | undefined>();
  /** The calls that have not reached the server yet. */
  readonly #held = new Map<string, AbortController>();
  readonly #questions = new Map<string, (answer: Json | undefined) => void>();
  readonly #questionPrefix = `toolcharter-${randomUUID()}-`;
  #questionCount = 0;
  #clientCapabilities: Json | undefined;

  constructor(
    private readonly guard: Guard,
    private readonly ends: RelayEnds,
  ) {}

  /** Resolves once the line is passed on, refused, or waiting for a person, so that messages keep their order. */
  async fromClient(line: string): Promise<void> {
    const json = JsonText.parse(line);
    if (!json) return this.refuseLine('the line is not JSON');
    const messages = isList(json.value) ? json.value : [json.value];
    const keys = messages.filter(isRequest).map(({ id }) => keyOfId(id)!);
    const isReused = new Set(keys).size < keys.length || keys.some((key) => this.#open.has(key));
    const fault = framingFault(json) ?? (isReused ? 'an open request has the same id' : undefined);
    if (fault !== undefined) return this.#refuseMessages(json, fault);
    for (const key of keys) this.#open.set(key, undefined);

    const { id, method, params, result } = isObject(json.value) ? json.value : ({} as JsonObject);
    if (method === 'tools/call') return new Promise((proceed) => void this.#call(json, keys[0]!, proceed));
    if (method === undefined && typeof id === 'string' && id.startsWith(this.#questionPrefix)) {
      this.#questions.get(id)?.(result);
      // The rest of that call's judging takes no more than this turn of the event loop.
      return setImmediate();
    }
    if (method === 'tools/list') this.#open.set(keys[0]!, (reply) => this.#list(reply));
    if (method === 'initialize') this.#clientCapabilities = own(params, 'capabilities');
    if (method === 'notifications/cancelled') this.#held.get(keyOfId(own(params, 'requestId')) ?? '')?.abort();
    this.ends.toServer(line);
  }

  fromServer(line: string): void {
    const json = JsonText.parse(line);
    if (!json) return this.ends.note(`the server wrote a line that is not JSON: ${line}`);
    const isBatch = isList(json.value);
    const replies = (isBatch ? json.value : [json.value]).filter(isReply);
    const keys = replies.map(({ id }) => keyOfId(id) ?? '');
    // A client may match ids loosely, so a stray result could be taken for a list that was never filtered.
    const isStray = replies.some((reply, at) => reply.result !== undefined && !this.#awaitsReply(keys[at]!));
    const handlers = keys.map((key) => this.#open.get(key));
    if (isStray || (isBatch && handlers.some(Boolean))) {
      return this.ends.note('dropped a reply from the server that answers no open request');
    }
    for (const key of keys) if (this.#awaitsReply(key)) this.#open.delete(key);
    if (handlers[0]) handlers[0](json);
    else this.ends.toClient(line);
  }

  refuseLine(reason: string): void {
    this.ends.note(`refused a line from the client: ${reason}`);
    this.ends.toClient(writeJson(errorReply(null, PARSE_ERROR, reason)));
  }

  awaitsReplies(): boolean {
    return this.#open.size > this.#held.size;
  }

  #awaitsReply(key: string): boolean {
    return this.#open.has(key) && !this.#held.has(key);
  }

  #refuseMessages({ value, scan: { exact } }: JsonText, reason: string): void {
    this.ends.note(`refused a message from the client: ${reason}`);
    const exactMessages = isList(exact) ? exact : [exact];
    const replies = (isList(value) ? value : [value]).flatMap((message, at) => {
      if (isObject(message) && !isRequest(message)) return [];
      // Under an open request's id, this would pass for that request's reply.
      const key = keyOfId(own(message, 'id'));
      const id = key === undefined || this.#open.has(key) ? null : own(exactMessages[at], 'id')!;
      return [errorReply(id, INVALID_REQUEST, reason)];
    });
    if (replies[0]) this.ends.toClient(writeJson(isList(value) ? replies : replies[0]));
  }

  #list({ scan: { exact, isTooDeep } }: JsonText): void {
    const reply = exact as JsonObject;
    if (isTooDeep) this.ends.toClient(writeJson(errorReply(reply.id!, INTERNAL_ERROR, 'the list nests too deeply')));
    else this.ends.toClient(writeJson({ ...reply, ...(reply.result && { result: this.guard.list(reply.result) }) }));
  }

  async #call(json: JsonText, key: string, proceed: () => void): Promise<void> {
    const request = json.scan.exact as JsonObject;
    const params = request.params as JsonObject;
    const { name, arguments: values = {}, task, inputResponses, requestState, _meta: meta } = params;
    const hasRounds = own(meta, PROTOCOL_VERSION_KEY) !== undefined;
    const cancellation = new AbortController();
    this.#held.set(key, cancellation);
    let reply: JsonText | undefined;

    const exchange: Exchange = {
      call: { tool: name as string, arguments: values as JsonObject },
      isTask: task !== undefined,
      signal: cancellation.signal,
      clientCapabilities: hasRounds ? own(meta, CLIENT_CAPABILITIES_KEY) : this.#clientCapabilities,
      round: hasRounds ? { inputResponses, requestState } : undefined,
      elicit: (form) => (proceed(), this.#elicit(form, cancellation.signal)),
      run: async (withoutAnswers) => {
        const { inputResponses: _, ...others } = params;
        this.#held.delete(key);
        // Written afresh from what was judged: `1.0` and `\u0061` reach the server as the guard read them.
        this.ends.toServer(writeJson(withoutAnswers ? { ...request, params: others } : request));
        proceed();
        reply = await new Promise<JsonText>((resolve) => this.#open.set(key, resolve));
        const result = own(reply.value, 'result');
        if (result === undefined) throw new Error('the server answered with an error');
        return result;
      },
    };
    const inexact = inexactNumbers(values);
    const result =
      inexact.length > 0
        ? this.guard.refusal(exchange.call.tool, inexact)
        : await this.guard.call(exchange).catch(() => undefined);

    if (this.#held.delete(key)) this.#open.delete(key);
    if (reply && result === own(reply.value, 'result')) this.ends.toClient(unambiguous(reply));
    else if (result !== undefined && !cancellation.signal.aborted) {
      const complete = hasRounds ? { resultType: 'complete', ...(result as JsonObject) } : result;
      this.ends.toClient(writeJson({ jsonrpc: '2.0', id: request.id!, result: complete }));
    }
    proceed();
  }

  async #elicit(params: JsonObject, cancellation: AbortSignal): Promise<Json | undefined> {
    const id = `${this.#questionPrefix}${++this.#questionCount}`;
    const withdraw = (): void => {
      if (!this.#questions.has(id)) return;
      this.ends.toClient(writeJson({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } }));
      this.#questions.get(id)!(undefined);
    };
    const timer = setTimeout(withdraw, APPROVAL_MILLISECONDS).unref();
    cancellation.addEventListener('abort', withdraw);
    this.ends.toClient(writeJson({ jsonrpc: '2.0', id, method: 'elicitation/create', params }));
    const answer = await new Promise<Json | undefined>((resolve) => this.#questions.set(id, resolve));
    this.#questions.delete(id);
    clearTimeout(timer);
    return answer;
  }
}

function isReply(message: Json): message is JsonObject {
  return own(message, 'result') !== undefined || (isObject(message) && message.method === undefined);
}

function errorReply(id: Json, code: number, message: string): JsonObject {
  return { jsonrpc: '2.0', id, error: { code, message } };
}

/** As it came, unless a repeated key could show the client another result than the one that was judged. */
function unambiguous({ text, scan }: JsonText): string {
  return scan.repeatDepth === undefined || scan.isTooDeep ? text : writeJson(scan.exact);
}

/** Such a number can be neither judged as it is nor rounded without changing the call. */
function inexactNumbers(values: Json): Violation[] {
  const message = 'it holds a number too large to be judged exactly; send it as a string';
  return Object.entries(isObject(values) ? values : { '': values })
    .filter(([, value]) => holdsSealedNumber(value))
    .map(([parameter]) => ({ parameter, constraint: 'type', message }));
}
