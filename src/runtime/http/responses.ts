import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { errorReply, INTERNAL_ERROR, INVALID_REQUEST } from '../relay/ends.js';

/** For a response that the server has no part in. The request's `Origin` must have been allowed. */
export function ownHeaders({ headers: { origin } }: IncomingMessage): OutgoingHttpHeaders {
  if (origin === undefined) return {};
  return { 'access-control-allow-origin': origin, 'access-control-expose-headers': 'www-authenticate', vary: 'origin' };
}

export function sendJson(response: ServerResponse, status: number, headers: OutgoingHttpHeaders, json: string): void {
  headers['content-type'] = 'application/json';
  headers['content-length'] = Buffer.byteLength(json);
  response.writeHead(status, headers).end(json);
}

/** Ends a request short of the relay. */
export class Denial {
  constructor(
    readonly status: number,
    readonly reason: string,
    readonly headers: OutgoingHttpHeaders = {},
    readonly code = status < 500 ? INVALID_REQUEST : INTERNAL_ERROR,
  ) {}

  send(response: ServerResponse, headers: OutgoingHttpHeaders): void {
    sendJson(
      response,
      this.status,
      { ...headers, ...this.headers },
      JSON.stringify(errorReply(null, this.code, this.reason)),
    );
  }
}
