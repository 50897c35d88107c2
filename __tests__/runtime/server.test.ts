import { createServer } from 'node:http';
import { Server as Server1 } from '@modelcontextprotocol/sdk/server/index.js';
import { inputRequired, McpServer, Server } from '@modelcontextprotocol/server';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { fingerprint, guardedFetch, guardServer } from '../../src/runtime/index.js';
import { INFO, KINDS, listing, RAN, serve } from './server-support.js';
import { APPROVE, briefly, contractsOf, refusalOf } from './support.js';

async function loopbackServer() {
  const methods: string[] = [];
  const server = createServer((request, response) => (methods.push(request.method!), response.end('ok')));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return { methods, url: `http://127.0.0.1:${(server.address() as any).port}/` };
}

describe.each(KINDS)('a guarded $name', (kind) => {
  it('runs the handler only for a call that the contract admits', async () => {
    const { refused, handler } = await serve(kind, 'tool t { param n: int @ max(3) }');
    expect(await refused({ n: 4 })).toEqual(['n: max(3)']);
    expect(await refused({ n: '1' })).toEqual(['n: type']);
    expect(await refused({ n: 1, more: 1 })).toEqual(['more: undeclared']);
    expect(await refused({}, 'extra')).toEqual(['contract']);
    expect(handler).not.toHaveBeenCalled();
    expect(await refused({ n: 3 })).toBeUndefined();
    expect(handler).toHaveBeenCalledOnce();
  });

  it('lists only tools with a contract, each with its manifest entry', async () => {
    const { client } = await serve(kind, '/// Looks.\ntool t { effect read, ingest  sensitivity LOW }');
    const entry = { version: 1, description: 'Looks.', effects: ['read', 'ingest'], sensitivity: 'LOW' };
    expect((await client.listTools()).tools).toMatchObject([
      { name: 't', _meta: { own: 1, 'toolcharter/manifest': entry } },
    ]);
  });

  it("takes scopes from the request's token unless the host gives them", async () => {
    const text = 'scope reader { }  tool t { requires reader }';
    const outcome = async (options) => (await serve(kind, text, options)).refused();
    expect(await outcome({ scopes: ['reader'] })).toBeUndefined();
    expect(await outcome({ scopes: ['other'] })).toEqual(['reader']);
    expect(await outcome({})).toEqual(['reader']);
    expect(await outcome({ scopes: ['reader'], host: { scopes: [] } })).toEqual(['reader']);
    const host = { scopes: async ({ authInfo }) => authInfo.scopes.map((scope) => scope.split(':')[1]) };
    expect(await outcome({ scopes: ['notes:reader'], host })).toBeUndefined();
  });

  it('waits for facts, and refuses when one fails, without repeating the error', async () => {
    const onError = vi.fn();
    const owns = async (id) => (id === 0 ? Promise.reject(new Error('password=hunter2')) : id === 1);
    const text = 'scope s { allows t(id where user.owns(id)) }  tool t { requires s  param id: int }';
    const { refused, client } = await serve(kind, text, {
      host: { scopes: ['s'], user: async () => ({ owns }), onError },
    });
    expect([await refused({ id: 1 }), await refused({ id: 2 })]).toEqual([undefined, ['id: s']]);
    const failed = await client.call('t', { id: 0 });
    expect(refusalOf(failed)).toEqual(['id: s']);
    expect(JSON.stringify(failed)).not.toContain('hunter2');
    expect(onError).toHaveBeenCalledOnce();
  });

  it('asks the client for approval each time, and shows no secret', async () => {
    const answers = [APPROVE, { action: 'decline' }, { action: 'accept', content: { approve: false } }];
    const answer = vi.fn((_params) => answers.shift());
    const text = 'tool t { requires human_approval  param login: { key: secret @ max_length(8) }  param to: string }';
    const { refused, handler, client } = await serve(kind, text, { answer });
    const values = { login: { key: 'hunter2' }, to: 'a\nb\u202e' };
    expect([await refused(values), await refused(values), await refused(values)]).toEqual([
      undefined,
      ['human_approval'],
      ['human_approval'],
    ]);
    expect(handler).toHaveBeenCalledOnce();
    expect(answer.mock.calls[0]![0].message).toBe(
      'Allow this call to t?\nlogin: {"key":"(secret)"}\nto: "a\\nb\\u{202E}"',
    );

    const tooLong = await client.call('t', { ...values, login: { key: 'hunter2hunter2' } });
    expect(refusalOf(tooLong)).toEqual(['login.key: max_length(8)']);
    expect(JSON.stringify(tooLong)).not.toContain('hunter2');
    expect(answer).toHaveBeenCalledTimes(3);
  });

  it("prefers the host's callback, and takes only `true` for approval", async () => {
    const outcome = async (approve) =>
      (await serve(kind, 'tool t { requires human_approval }', { host: { approve } })).refused();
    expect(await outcome(async () => true)).toBeUndefined();
    for (const approve of [undefined, () => false, () => 'no', () => JSON.parse('{')]) {
      expect(await outcome(approve)).toEqual(['human_approval']);
    }
  });

  it('refuses a write whose preview is stale, also when two race', async () => {
    let stored = 'first';
    const handle = async ({ text }) => {
      await new Promise((resolve) => setTimeout(resolve, 20));
      stored = text;
      return RAN;
    };
    const text = 'tool t { param text: string  param seen: Fingerprint }';
    const { refused } = await serve(kind, text, { handle, host: { fingerprint: async () => fingerprint(stored) } });
    const seen = fingerprint('first');
    const outcomes = await Promise.all([refused({ text: 'second', seen }), refused({ text: 'third', seen })]);
    expect([outcomes, stored]).toEqual([[undefined, ['seen: Fingerprint']], 'second']);
    expect(await (await serve(kind, text)).refused({ text: '', seen })).toEqual(['seen: Fingerprint']);
  });

  it('notices a change made while a person was deciding', async () => {
    let stored = 'first';
    const answer = () => ((stored = 'second'), APPROVE);
    const text = 'tool t { requires human_approval  param seen: Fingerprint }';
    const { refused } = await serve(kind, text, { answer, host: { fingerprint: () => fingerprint(stored) } });
    expect(await refused({ seen: fingerprint('first') })).toEqual(['seen: Fingerprint']);
  });

  it('lets a tool that only reads send nothing but GET and HEAD', async () => {
    const { methods, url } = await loopbackServer();
    const handle = async ({ init, asRequest }) => {
      await (asRequest ? guardedFetch(new Request(url, init)) : guardedFetch(url, init));
      return RAN;
    };
    const text = 'tool t { effect read  param init: json  param asRequest?: boolean }';
    const { refused } = await serve(kind, text, { handle });
    for (const init of [{}, { method: 'head' }]) expect(await refused({ init })).toBeUndefined();
    for (const init of [{ method: 'POST' }, { body: '' }, { headers: { 'X-HTTP-Method-Override': 'DELETE' } }]) {
      expect(await refused({ init })).toEqual(['effect read']);
    }
    expect(await refused({ init: { method: 'DELETE' }, asRequest: true })).toEqual(['effect read']);
    const writer = await serve(kind, text.replace('read', 'write'), { handle });
    expect(await writer.refused({ init: { method: 'PUT', body: 'x' } })).toBeUndefined();
    await expect(guardedFetch(url, { method: 'POST' })).rejects.toMatchObject({ code: 'CONTRACT_VIOLATION' });
    expect(methods).toEqual(['GET', 'HEAD', 'PUT']);
  });

  it('withholds a result that `returns` does not admit', async () => {
    const outcome = async (type, result) =>
      (await serve(kind, `tool t { returns ${type} }`, { handle: () => ({ ...RAN, ...result }) })).refused();
    expect(await outcome('{ id: int }', { structuredContent: { id: 1 } })).toBeUndefined();
    expect(await outcome('{ id: int }', { structuredContent: { id: 1, salary: 2 } })).toEqual([
      'result.salary: undeclared',
    ]);
    expect(await outcome('{ id: int }', {})).toEqual(['returns']);
    expect(await outcome('{ id: int }', { isError: true })).toBeUndefined();
    expect(await outcome('int[]', { structuredContent: { result: [1] } })).toBeUndefined();
    expect(await outcome('int[]', { structuredContent: { result: ['1'] } })).toEqual(['result: type']);
    expect([await outcome('json', {}), await outcome('string', {})]).toEqual([undefined, undefined]);
  });

  it('logs each call before it runs, with no value, and runs none that it cannot log', async () => {
    const entries: any[] = [];
    const log = (entry) => (entries.length === 3 ? Promise.reject(new Error('full')) : entries.push(entry));
    const text = 'tool t { requires human_approval  param s: string @ max_length(4) }';
    const answers = [APPROVE, { action: 'decline' }, APPROVE];
    const { refused, handler } = await serve(kind, text, { host: { log }, scopes: [], answer: () => answers.shift() });
    for (const s of ['HUSH', 'HUSH HUSH', 'HUSH']) await refused({ s });
    const common = { time: expect.stringMatching(/^\d{4}-.*Z$/), tool: 't', caller: 'client' };
    expect(entries).toEqual([
      { ...common, outcome: 'admitted', approval: 'approved', violations: [] },
      { ...common, outcome: 'refused', violations: [{ parameter: 's', constraint: 'max_length(4)' }] },
      {
        ...common,
        outcome: 'refused',
        approval: 'declined',
        violations: [{ parameter: '', constraint: 'human_approval' }],
      },
    ]);
    expect(await refused({ s: 'HUSH' })).toEqual(['log']);
    expect(handler).toHaveBeenCalledOnce();
  });

  it('with `reportOnly` hides, asks and refuses nothing, and logs what it would refuse', async () => {
    const { methods, url } = await loopbackServer();
    const handle = async ({ n }) => (n === 2 && (await guardedFetch(url, { method: 'POST', body: 'x' })), RAN);
    const entries: any[] = [];
    const answer = vi.fn();
    const text =
      'tool t { effect read  requires human_approval  param n: int @ max(3)  returns string @ max_length(2) }';
    const host = { reportOnly: true, log: (entry) => entries.push(entry) };
    const { client } = await serve(kind, text, { host, answer, handle });
    for (const [name, n] of [
      ['t', 4],
      ['t', 2],
      ['extra', 1],
    ])
      expect(await client.call(name, { n })).toMatchObject(RAN);
    expect(
      entries.map(({ outcome, violations, approval, stage }) =>
        [outcome, ...briefly(violations), approval ?? stage].join(' ').trim(),
      ),
    ).toEqual([
      'would-refuse n: max(3)',
      'would-refuse result: max_length(2) result',
      'admitted not-asked',
      'would-refuse effect read result',
      'would-refuse result: max_length(2) result',
      'would-refuse contract',
    ]);
    expect([(await client.listTools()).tools.length, methods, answer.mock.calls]).toEqual([2, ['POST'], []]);
  });
});

describe('approval on 2026-07-28', () => {
  const TEXT = 'tool t { requires human_approval  param n: int }';

  it('counts an answer once, and only for the call that was shown', async () => {
    const { client, handler } = await serve(KINDS.at(-1), TEXT, { answer: () => APPROVE });
    const send = (n, inputResponses?) =>
      client.callTool(
        { name: 't', arguments: { n }, inputResponses } as any,
        { allowInputRequired: true } as any,
      ) as any;
    const [key] = Object.keys((await send(1)).inputRequests);
    expect((await send(1, { 'toolcharter-approval-guess': APPROVE })).inputRequests).toBeDefined();
    expect((await send(2, { [key!]: APPROVE })).inputRequests).toBeDefined();
    expect(await send(1, { [key!]: APPROVE })).toMatchObject(RAN);
    expect((await send(1, { [key!]: APPROVE })).inputRequests).toBeDefined();
    expect(handler).toHaveBeenCalledOnce();
  });

  it('lasts while the handler asks a question of its own', async () => {
    const question = inputRequired.elicit({ message: 'Which?', requestedSchema: { type: 'object', properties: {} } });
    const handle = (_, { mcpReq }) => (mcpReq.inputResponses ? RAN : inputRequired({ inputRequests: { question } }));
    const answer = vi.fn((_params) => APPROVE);
    const { client } = await serve(KINDS.at(-1), TEXT, { answer, handle });
    expect(await client.call('t', { n: 1 })).toMatchObject(RAN);
    expect(answer.mock.calls.map(([{ message }]) => message)).toEqual(['Allow this call to t?\nn: 1', 'Which?']);
  });
});

describe('guardServer', () => {
  it('stands outside middleware, added before it or after', async () => {
    const make = (guard, handler) => {
      const server = new Server(INFO, { capabilities: { tools: {} } });
      server.use('tools/list', listing as any);
      guard(server).use('tools/call', handler);
      return server;
    };
    const { refused, client } = await serve({ make }, 'tool t { }');
    expect([await refused(), await refused({ n: 1 }), await refused({}, 'extra')]).toEqual([
      undefined,
      ['n: undeclared'],
      ['contract'],
    ]);
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['t']);
  });

  it('guards a fallback handler too', async () => {
    const make = (guard, handler) =>
      Object.assign(guard(new Server1(INFO, { capabilities: { tools: {} } })), { fallbackRequestHandler: handler });
    const { refused } = await serve({ make }, 'tool t { }');
    expect([await refused(), await refused({}, 'extra')]).toEqual([undefined, ['contract']]);
  });

  it('throws for what it cannot guard', async () => {
    const contracts = await contractsOf('tool t { }');
    expect(() => guardServer({} as any, contracts)).toThrow('needs an McpServer or a Server');
    expect(() => guardServer(guardServer(new McpServer(INFO), contracts), contracts)).toThrow('guarded already');
    expect(() => guardServer(new McpServer(INFO), [contracts, contracts])).toThrow('`t` has two contracts');
    const rooted = await contractsOf(
      'capability C { root: Path  constraint c(p: Path) { p.within(root) } }  tool t { requires C  param p: c }',
    );
    expect(() => guardServer(new McpServer(INFO), rooted, { capabilities: { C: { root: '~/notes' } } })).toThrow(
      'starts with `~`',
    );
  });
});
