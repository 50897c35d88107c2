// OAuth discovery. No other path of the server is reached, since any might lead to its tools.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isObject } from '../../model/json.js';
import { JsonText } from '../json-text.js';
import { Denial, ownHeaders, sendJson } from './responses.js';
import { passedHeaders, publicOriginOf, type Upstream } from './upstream.js';

const RESOURCE_METADATA = '/.well-known/oauth-protected-resource';
const DOCUMENTS = [RESOURCE_METADATA, '/.well-known/oauth-authorization-server', '/.well-known/openid-configuration'];
const MOST_BYTES = 1024 * 1024;
const MOST_MILLISECONDS = 30_000;

const endpointOf = ({ url }: Upstream): string => url.pathname.replace(/\/$/, '');

export function isDiscovery(path: string, upstream: Upstream): boolean {
  return DOCUMENTS.some((document) => [document, document + endpointOf(upstream)].includes(path.replace(/\/$/, '')));
}

export function metadataUrlFor(request: IncomingMessage, upstream: Upstream): string {
  return publicOriginOf(request) + RESOURCE_METADATA + endpointOf(upstream);
}

/** With an `issuer`, the guard describes the resource itself if the server does not. */
export async function passDiscovery(
  request: IncomingMessage,
  response: ServerResponse,
  path: string,
  upstream: Upstream,
  issuer: string | undefined,
): Promise<void> {
  const sent = upstream.send(request.method!, path, passedHeaders(request));
  const timer = setTimeout(() => sent.hangUp(), MOST_MILLISECONDS);
  response.once('close', () => (clearTimeout(timer), sent.hangUp()));
  const answer = await sent.head();
  const body = await sent.body(MOST_BYTES);
  if (!body) throw new Denial(502, "the server's OAuth metadata is too long");
  const isAboutResource = request.method === 'GET' && path.startsWith(RESOURCE_METADATA);
  const metadata = answer.status === 200 ? JsonText.parse(body.toString())?.value : undefined;
  if (isAboutResource && isObject(metadata) && typeof metadata.resource === 'string') {
    const resource = upstream.asSeenBy(request, metadata.resource);
    sendJson(response, 200, passedHeaders(answer), JSON.stringify({ ...metadata, resource }));
  } else if (isAboutResource && issuer !== undefined) {
    const resource = publicOriginOf(request) + upstream.url.pathname;
    sendJson(response, 200, ownHeaders(request), JSON.stringify({ resource, authorization_servers: [issuer] }));
  } else {
    response.writeHead(answer.status, passedHeaders(answer)).end(body);
  }
}
