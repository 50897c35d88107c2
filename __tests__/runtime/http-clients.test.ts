// The official clients and servers, with the HTTP guard between them.
import { randomUUID } from 'node:crypto';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as Transport1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { McpServer as McpServer1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { call, guarding, send, serving } from './http-support.js';
import { INFO, RAN } from './server-support.js';
import { APPROVE, clientOn, refusalOf } from './support.js';

function serverOf(Class, events) {
  const server = new Class(INFO);
  const register = (name, handle) => server.registerTool(name, { inputSchema: z.looseObject({}) }, handle);
  for (const name of ['t', 'wipe', 'extra']) register(name, () => (events.push(name), RAN));
  register(
    'typed',
    (structuredContent, { closeSSEStream }) => (closeSSEStream?.(), { content: [], structuredContent }),
  );
  register('slow', (_, context) => {
    events.push('slow');
    const { signal } = context.mcpReq ?? context;
    return new Promise((resolve) => signal.addEventListener('abort', () => resolve((events.push('cancelled'), RAN))));
  });
  return server;
}

function eventStore() {
  const stored: any[] = [];
  return {
    storeEvent: async (stream, message) => String(stored.push({ stream, message })),
    replayEventsAfter: async (last, { send }) => {
      const { stream } = stored[last - 1];
      for (const [at, event] of stored.entries())
        if (at >= last && event.stream === stream) await send(String(at + 1), event.message);
      return stream;
    },
  };
}

const withSession =
  (options = () => ({})) =>
  async (events) => {
    const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, ...options() });
    await serverOf(McpServer1, events).connect(transport);
    return (request) => transport.handleRequest(request);
  };
const perRequest = (events) => createMcpHandler(() => serverOf(McpServer, events)).fetch;
const resumable = withSession(() => ({ eventStore: eventStore(), retryInterval: 10 }));

async function firstClientOn(url, { answer }) {
  const client = new Client1(INFO, { capabilities: answer ? { elicitation: { form: {} } } : {} });
  if (answer) client.setRequestHandler(ElicitRequestSchema, async () => answer());
  onTestFinished(() => client.close());
  await client.connect(new Transport1(new URL(url)));
  return Object.assign(client, {
    call: (name, values = {}) => client.callTool({ name, arguments: values }),
    cancellable: (name, signal) => client.callTool({ name, arguments: {} }, undefined, { signal }),
  });
}

async function secondClientOn(url, options) {
  const client = await clientOn(new StreamableHTTPClientTransport(new URL(url)), options);
  return Object.assign(client, { cancellable: (name, signal) => client.callTool({ name, arguments: {} }, { signal }) });
}

const KINDS = [
  { name: 'SDK 1 with a session and events', make: withSession(), connect: firstClientOn },
  {
    name: 'SDK 1 with a session and JSON',
    make: withSession(() => ({ enableJsonResponse: true })),
    connect: secondClientOn,
  },
  { name: 'SDK 1 with streams that are resumed', make: resumable, connect: firstClientOn },
  { name: 'SDK 2 without state', make: perRequest, connect: firstClientOn, cannotCancel: true },
  { name: 'SDK 2 on 2026-07-28', make: perRequest, connect: secondClientOn, modern: true },
];

async function guarded({ make, connect, modern }: any, answer?) {
  const events: string[] = [];
  const url = await guarding(await serving(await make(events)));
  return { url, events, client: await connect(url, { answer, modern }) };
}

describe.each(KINDS)('the HTTP guard before a server of $name', (kind) => {
  it('lists, admits, refuses and withholds', async () => {
    const { client, events } = await guarded(kind);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['t', 'wipe', 'typed', 'slow']);
    expect(await client.call('t', { n: 3 })).toMatchObject(RAN);
    expect(refusalOf(await client.call('t', { n: 4 }))).toEqual(['n: max(3)']);
    expect(refusalOf(await client.call('extra'))).toEqual(['contract']);
    expect(refusalOf(await client.call('wipe'))).toEqual(['human_approval']);
    expect((await client.call('typed', { id: 1 })).structuredContent).toEqual({ id: 1 });
    expect(refusalOf(await client.call('typed', { id: 'a' }))).toEqual(['result.id: type']);
    expect(events).toEqual(['t']);
  });

  it('asks for approval', async () => {
    const answers = [{ action: 'decline' }, APPROVE];
    const { client, events } = await guarded(kind, () => answers.shift());
    expect(refusalOf(await client.call('wipe'))).toEqual(['human_approval']);
    expect(await client.call('wipe')).toMatchObject(RAN);
    expect(events).toEqual(['wipe']);
  });
});

it('takes up a session that it does not know, under ids of its own', async () => {
  const events: string[] = [];
  const origin = await serving(await resumable(events));
  const { transport } = await firstClientOn(`${origin}/mcp`, { answer: undefined });
  const session = { 'mcp-session-id': transport!.sessionId, 'mcp-protocol-version': '2025-06-18' };
  const url = await guarding(origin);
  expect((await send(url, call('t', {}, 7), session)).messages).toEqual([{ jsonrpc: '2.0', id: 7, result: RAN }]);
  void send(url, call('slow', {}, 8), session).catch(() => {});
  await vi.waitUntil(() => events.includes('slow'), 20_000);
  await send(url, { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 8 } }, session);
  await vi.waitFor(() => expect(events).toEqual(['t', 'slow', 'cancelled']), 20_000);
});

// Without a session, the older revisions have no way to cancel.
it.each(KINDS.filter(({ cannotCancel }) => !cannotCancel))('a cancellation reaches a server of $name', async (kind) => {
  const { client, events } = await guarded(kind);
  const cancel = new AbortController();
  const ended = client.cancellable('slow', cancel.signal).catch(() => {});
  await vi.waitUntil(() => events.includes('slow'), 20_000);
  cancel.abort();
  await ended;
  await vi.waitFor(() => expect(events).toEqual(['slow', 'cancelled']), 20_000);
});

it('a result that is replayed is judged again, even after its id has been used for something else', async () => {
  const { url, client } = await guarded(KINDS[2]);
  const session = { 'mcp-session-id': client.transport.sessionId, 'mcp-protocol-version': '2025-11-25' };
  const [, eventId] = /^id: (.*)$/m.exec((await send(url, call('typed', { id: 'a' }, 99), session)).text)!;
  const replay = async () => {
    const response = await fetch(url, {
      headers: { ...session, accept: 'text/event-stream', 'last-event-id': eventId! },
    });
    for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
      if (text.includes('"id":99')) return refusalOf(JSON.parse(/\{.*/.exec(text)![0]).result);
    }
    return undefined;
  };
  expect(await replay()).toEqual(['result.id: type']);
  expect((await send(url, { jsonrpc: '2.0', id: 99, method: 'ping' }, session)).messages).toMatchObject([
    { result: {} },
  ]);
  expect(await replay()).toEqual(['result.id: type']);
});
