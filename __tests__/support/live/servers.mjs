// The same two tools on each real SDK. As a program: `servers.mjs KIND` serves them on stdio.
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { McpServer as Sdk1Server } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { createMcpHandler, McpServer as Sdk2Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

function build(Server) {
  const server = new Server({ name: 'notes', version: '1' });
  const config = { inputSchema: z.object({ text: z.string() }), annotations: { readOnlyHint: true, category: 'kept' } };
  for (const name of ['search', 'count']) server.registerTool(name, config, () => ({ content: [] }));
  return server;
}

const optionsFor = (kind) => (kind === 'sdk2-2026-only' ? { legacy: 'reject' } : {});

export function handlerFor(kind) {
  if (kind !== 'sdk1') return createMcpHandler(() => build(Sdk2Server), optionsFor(kind)).fetch;
  const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: () => 'session' });
  const connected = build(Sdk1Server).connect(transport);
  return (request) => connected.then(() => transport.handleRequest(request));
}

/** Serves a `fetch`-style handler on loopback. */
export async function listen(handler) {
  const server = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const body = method === 'POST' ? Readable.toWeb(incoming) : undefined;
    const request = new Request(`http://${headers.host}${incoming.url}`, { method, headers, body, duplex: 'half' });
    void Promise.resolve(handler(request)).then((response) => {
      outgoing.writeHead(response.status, Object.fromEntries(response.headers));
      Readable.from(response.body ?? []).pipe(outgoing);
    });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, close: () => server.close().closeAllConnections() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const kind = process.argv[2];
  if (kind === 'sdk1') await build(Sdk1Server).connect(new StdioServerTransport());
  else serveStdio(() => build(Sdk2Server), optionsFor(kind));
}
