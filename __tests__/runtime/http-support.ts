import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { Guard } from '../../src/runtime/guard.js';
import { HttpGuard } from '../../src/runtime/http/proxy.js';
import { contractsOf, POST_HEADERS } from './support.js';

export const CONTRACTS = `
  scope reader { }
  tool t { param n?: int @ max(3) }
  tool wipe { requires human_approval }
  tool typed { param id?: json  returns { id: int } }
  tool scoped { requires reader }
  tool slow { }`;

/** A loopback server; `handle` also gets the body's text. */
export async function listening(handle) {
  const server = createServer(
    (request, response) =>
      void textOf(request).then(
        (body) => handle(request, response, body),
        () => {},
      ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as any).port}`;
}

/** Serves a `fetch` function, as the SDKs' HTTP handlers are. */
export function serving(fetch) {
  return listening(async (request, response, body) => {
    const gone = new AbortController();
    response.on('close', () => response.writableFinished || gone.abort());
    const { method, headers, url } = request;
    const answer = await fetch(
      new Request(`http://${headers.host}${url}`, { method, headers, body: body || undefined, signal: gone.signal }),
    );
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).flushHeaders();
    if (answer.body)
      Readable.fromWeb(answer.body, { signal: gone.signal })
        .on('error', () => {})
        .pipe(response);
    else response.end();
  });
}

export async function guarding(origin, { host = {}, ...options }: any = {}) {
  const proxy = new HttpGuard({
    guard: new Guard([await contractsOf(CONTRACTS)], host),
    url: new URL('/mcp', origin),
    timeoutSeconds: 600,
    note: () => {},
    allowedHosts: [],
    allowedOrigins: [],
    ...options,
  });
  const url = await proxy.listen('127.0.0.1', 0);
  onTestFinished(() => proxy.close());
  return url;
}

export const call = (name, values = {}, id = 1) => ({
  jsonrpc: '2.0',
  id,
  method: 'tools/call',
  params: { name, arguments: values },
});

/** One request, with any headers. `messages` are those of its answer, whether JSON or events. */
export async function send(url, message?, headers = {}, method = message === undefined ? 'GET' : 'POST') {
  const body = typeof message === 'object' && !Buffer.isBuffer(message) ? JSON.stringify(message) : message;
  const sent = httpRequest(url, { method, headers: { ...POST_HEADERS, ...headers } }).end(body);
  const [answer] = await once(sent, 'response');
  const text = await textOf(answer);
  const lines =
    answer.headers['content-type'] === 'text/event-stream' ? (text.match(/(?<=^data: ).+$/gm) ?? []) : [text];
  const messages = lines.filter((line) => /^[[{]/.test(line)).map((line) => JSON.parse(line));
  return { status: answer.statusCode, headers: answer.headers, text, messages };
}
