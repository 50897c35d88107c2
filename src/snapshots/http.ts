import { StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { CannotCheck } from '../model/cannot-check.js';
import type { Watch } from './watch.js';

const MOST_REDIRECTS = 5;

export interface HttpServer {
  readonly url: URL;
  readonly headers: Headers;
}

/** No error here repeats its input, which may hold a secret. */
export function httpServer(address: string, headerLines: readonly string[]): HttpServer {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new CannotCheck('`--url` must be an address that starts with `http://` or `https://`');
  }
  if (url.username || url.password) {
    throw new CannotCheck('`--url` holds a user name or password', 'send an `Authorization` header with `--header`');
  }
  const headers = new Headers();
  for (const [index, line] of headerLines.entries()) {
    const [, name, value] = /^([\w!#$%&'*+.^`|~-]+):[ \t]*([!-~][\t -~]*)$/.exec(line.trim()) ?? [];
    if (!name || !value) {
      throw new CannotCheck(
        `header ${index + 1} is not of the form \`Name: value\``,
        'put it in quotes, and check that any variable in it is set',
      );
    }
    headers.append(name, value);
  }
  return { url, headers };
}

/** Servers repeat what they were sent, at times without the scheme: the `abc` of `Bearer abc`. */
export function spellingsOf(value: string): string[] {
  return [value, ...value.split(/[\s;,=]+/).filter((word) => word.length >= 8), value.replace(/^\S+ +/, '')]
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)])
    .filter((secret) => secret !== '');
}

export function masked(text: string, secrets: readonly string[]): string {
  return secrets.toSorted((a, b) => b.length - a.length).reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}

/** For output, where masking too much does no harm. */
export function withoutSecrets(text: string, { url, headers }: HttpServer): string {
  return masked(text, [...headers.values(), ...url.searchParams.values()].flatMap(spellingsOf));
}

export function httpTransport({ url, headers }: HttpServer, watch: Watch): Transport {
  return new StreamableHTTPClientTransport(url, {
    requestInit: { headers: Object.fromEntries(headers) },
    fetch: async (address, init) => {
      const response = await fetchWithinOrigin(new URL(address), init, watch);
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform: (chunk, stream) => (watch.receive(chunk.length) ? stream.enqueue(chunk) : stream.terminate()),
      });
      return new Response(response.body?.pipeThrough(counter), response);
    },
  });
}

/** `fetch` would carry a header such as `X-Api-Key` to whichever host a redirect names. */
async function fetchWithinOrigin(url: URL, init: RequestInit | undefined, watch: Watch): Promise<Response> {
  for (let next = url, redirects = 0; ; redirects++) {
    const response = await fetch(next, { ...init, redirect: 'manual' });
    const location = response.headers.get('location');
    if (![307, 308].includes(response.status) || location === null || redirects === MOST_REDIRECTS) return response;
    await response.body?.cancel();
    next = new URL(location, next);
    if (next.origin !== url.origin) {
      watch.fail('the server redirects to another origin', 'if you trust that address, give it as `--url`');
      watch.signal.throwIfAborted();
    }
  }
}
