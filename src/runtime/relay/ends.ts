import type { Json, JsonObject } from '../../model/json.js';
import { withCommas } from '../../model/wording.js';
import { writeJson } from '../json-text.js';

/** Why the guard has the last word: on a call's merits, on a message's form, or for a server that did not answer. */
export type Ending = 'answered' | 'rejected' | 'failed';

/** What carries a client's message and all that answers it: the standard streams, or one HTTP request. All is JSON text. */
export interface Ends {
  toServer(json: string): void;
  /** What the server sent, or what stands in for it. */
  toClient(json: string, eventId?: string): void;
  /** The guard's own request or notification. */
  ask(json: string): void;
  /** The server will give no answer. Without `json`, none is due. */
  conclude(json: string | undefined, ending: Ending): void;
  /** Tells the server that a request is cancelled. */
  withdraw(json: string): void;
}

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const INTERNAL_ERROR = -32603;

export function errorReply(id: Json, code: number, message: string): JsonObject {
  return { jsonrpc: '2.0', id, error: { code, message } };
}

export function cancellationOf(requestId: Json): string {
  return writeJson({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } });
}

export function overLimit(bytes: number): string {
  return `is longer than the limit of ${withCommas(bytes / 1024)} KiB`;
}
