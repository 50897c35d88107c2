import { InMemoryTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Server as Server1 } from '@modelcontextprotocol/sdk/server/index.js';
import { McpServer as McpServer1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { createMcpHandler, McpServer, Server } from '@modelcontextprotocol/server';
import { vi } from 'vitest';
import { z } from 'zod';
import { guardServer } from '../../src/runtime/index.js';
import { clientOn, contractsOf, refusalOf } from './support.js';

export const INFO = { name: 'test', version: '1' };
export const RAN = { content: [{ type: 'text', text: 'ran' }] };
const NAMES = ['t', 'extra'];
export const listing = () => ({
  tools: NAMES.map((name) => ({ name, inputSchema: { type: 'object' }, _meta: { own: 1 } })),
});

function highLevel(Class) {
  return (guard, handler) => {
    const server = guard(new Class(INFO));
    for (const name of NAMES) server.registerTool(name, { inputSchema: z.looseObject({}), _meta: { own: 1 } }, handler);
    return server;
  };
}

function lowLevel(Class, list, call) {
  return (guard, handler) => {
    const server = new Class(INFO, { capabilities: { tools: {} } });
    server.setRequestHandler(list, listing);
    server.setRequestHandler(call, ({ params }, context) => handler(params.arguments, context));
    return guard(server);
  };
}

export const KINDS = [
  { name: 'McpServer of SDK 1', make: highLevel(McpServer1) },
  { name: 'Server of SDK 1', make: lowLevel(Server1, ListToolsRequestSchema, CallToolRequestSchema) },
  { name: 'McpServer of SDK 2', make: highLevel(McpServer) },
  { name: 'Server of SDK 2', make: lowLevel(Server, 'tools/list', 'tools/call') },
  { name: 'McpServer of SDK 2, over HTTP on 2026-07-28', make: highLevel(McpServer), modern: true },
];

export async function serve({ make, modern }: any, text, { host, handle = () => RAN, answer, scopes }: any = {}) {
  const contracts = await contractsOf(text);
  const handler = vi.fn(handle);
  const create = () => make((server) => guardServer(server, contracts, host), handler);
  const authInfo = scopes && { token: 'token', clientId: 'client', scopes };
  let transport;
  if (modern) {
    const http = createMcpHandler(create);
    const fetch = (url, init) => http.fetch(new Request(url, init), { authInfo });
    transport = new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), { fetch });
  } else {
    const [near, far] = InMemoryTransport.createLinkedPair();
    const send = near.send.bind(near);
    near.send = (message) => send(message, { authInfo });
    await create().connect(far);
    transport = near;
  }
  const client = await clientOn(transport, { answer, modern });
  return { client, handler, refused: async (values = {}, name = 't') => refusalOf(await client.call(name, values)) };
}
