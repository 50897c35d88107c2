import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { InMemoryTaskStore, TASKS_EXTENSION_ID, TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { guardServer } from '../../src/runtime/index.js';
import { INFO, KINDS, serve } from './server-support.js';
import { contractsOf, POST_HEADERS, refusalOf } from './support.js';

describe('the text of a result', () => {
  const IMAGE = { type: 'image', data: '', mimeType: 'image/png' };
  const blocks = (texts) => texts.map((text) => (typeof text === 'string' ? { type: 'text', text } : text));
  const contentOf = async (type, structuredContent, texts) => {
    const handle = () => ({ content: blocks(texts), structuredContent });
    return (await (await serve(KINDS[3], `tool t { returns ${type} }`, { handle })).client.call('t')).content;
  };

  it.each([
    ['{ id: int }', { id: 1 }, ['{\n  "id": 1\n}', IMAGE]],
    ['{ text: string }', { text: 'a note' }, ['a note']],
    ['{ id: int }[]', { result: [{ id: 1 }, { id: 2 }] }, ['{"id": 1}', '{"id": 2}']],
    ['json', { id: 1 }, ['anything']],
  ])('passes where it says no more than `%s` allows', async (type, value, texts) => {
    expect(await contentOf(type, value, texts)).toEqual(blocks(texts));
  });

  it.each([
    '{"id":1,"salary":2}',
    '{"id":"salary","id":1}',
    'The salary is 2.',
    { type: 'resource', resource: { uri: 'a:b', text: 'salary' } },
  ])('is replaced by `structuredContent` where it is %j', async (text) => {
    expect(await contentOf('{ id: int }', { id: 1 }, [text, IMAGE])).toEqual(blocks(['{"id":1}', IMAGE]));
  });
});

it("guardServer holds the result of the SDK's tasks to `returns`", async () => {
  const store = new InMemoryTaskStore();
  const make = (guard) => {
    const tasks = new TasksExtension(store);
    const server = guard(new McpServer(INFO, { extensions: [tasks] }));
    server.registerTool('t', { inputSchema: z.looseObject({}) }, async (structuredContent, context) => {
      const task = await tasks.create(context);
      await store.handle(task.taskId).complete({ content: [], structuredContent });
      return task;
    });
    return server;
  };
  const contracts = await contractsOf('tool t { param id: json  returns { id: int } }');
  const http = createMcpHandler(() => make((server) => guardServer(server, contracts)));
  const request = async (method, name, params) => {
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientCapabilities': { extensions: { [TASKS_EXTENSION_ID]: {} } },
    };
    const headers = { ...POST_HEADERS, 'mcp-protocol-version': '2026-07-28', 'mcp-method': method, 'mcp-name': name };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params: { ...params, _meta } });
    return (
      (await (await http.fetch(new Request('http://localhost/mcp', { method: 'POST', headers, body }))).json()) as any
    ).result;
  };
  const outcome = async (id) => {
    const { taskId } = await request('tools/call', 't', { name: 't', arguments: { id } });
    return (await request('tasks/get', taskId, { taskId })).result;
  };
  expect((await outcome(1)).structuredContent).toEqual({ id: 1 });
  expect(refusalOf(await outcome('a'))).toEqual(['result.id: type']);
});
