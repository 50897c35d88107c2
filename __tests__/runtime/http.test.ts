import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '../../src/model/limits.js';
import { tokenVerifier } from '../../src/runtime/http/tokens.js';
import { CLI, ScratchProject } from '../support/project.js';
import { call, CONTRACTS, guarding, listening, send } from './http-support.js';
import { refusalOf } from './support.js';

const JSON_TYPE = { 'content-type': 'application/json' };
const EVENTS = { 'content-type': 'text/event-stream' };

/** It answers each request with an empty result, and keeps what it was sent. */
async function recorder() {
  const seen: any[] = [];
  const origin = await listening(({ method, url, headers }, response, body) => {
    seen.push({ method, url, headers, body });
    if (method !== 'POST') return response.writeHead(404).end();
    response.writeHead(200, JSON_TYPE).end(JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(body).id, result: {} }));
  });
  return { origin, seen };
}

describe('the HTTP guard', () => {
  it('lets nothing but a well-formed request to the endpoint reach the server', async () => {
    const { origin, seen } = await recorder();
    const url = await guarding(origin, { allowedHosts: ['mcp.example'], allowedOrigins: ['https://app.example'] });
    const statusFor = async (headers, body: unknown = call('t'), path = '/mcp', method?) =>
      (await send(new URL(path, url), body, headers, method)).status;
    const cases = {
      'another site': [403, { origin: 'https://other.example' }],
      'a page without an origin': [403, { origin: 'null' }],
      'a name that points here': [403, { host: 'other.example' }],
      'a name that starts as an address': [403, { host: '127.0.0.1.other.example' }],
      'a form': [415, { 'content-type': 'text/plain' }],
      compressed: [415, { 'content-encoding': 'gzip' }, gzipSync('{}')],
      'too long': [413, { 'transfer-encoding': 'chunked' }, Buffer.alloc(LIMITS.requestBodyBytes + 1, ' ')],
      'not JSON': [400, {}, '{'],
      'a batch': [400, {}, [call('t')]],
      'another name in the header': [400, { 'mcp-name': 'extra' }],
      'another method in the header': [400, { 'mcp-method': 'tools/call' }, { id: 1, method: 'ping' }],
      'a path beside it': [404, {}, call('t'), '/mcp/'],
      'a call to the metadata': [404, {}, call('t'), '/.well-known/oauth-protected-resource'],
      'another HTTP method': [405, {}, call('t'), '/mcp', 'PUT'],
    };
    for (const [name, [status, ...args]] of Object.entries<any>(cases))
      expect(await (statusFor as any)(...args), name).toBe(status);
    expect(seen).toEqual([]);
    for (const headers of [
      { host: 'MCP.example:443' },
      { origin: 'https://app.example' },
      { origin: 'http://localhost:6274' },
      { 'mcp-name': '=?base64?dA==?=' },
    ]) {
      expect(await statusFor(headers)).toBe(200);
    }
  });

  it("passes on authorisation and a query, under the server's own name and as UTF-8", async () => {
    const { origin, seen } = await recorder();
    const url = await guarding(origin, { url: new URL('/mcp?mode=read', origin) });
    await send(`${url}?mode=write&a=1`, call('t'), {
      authorization: 'Bearer a',
      'content-type': 'application/json; charset=utf-7',
    });
    expect(seen).toMatchObject([
      { url: '/mcp?mode=read&a=1', headers: { authorization: 'Bearer a', host: new URL(origin).host, ...JSON_TYPE } },
    ]);
  });

  it("leads a client through the server's OAuth discovery without leading it round the guard", async () => {
    const metadata = '/.well-known/oauth-protected-resource/mcp';
    const origin = await listening(({ url }, response) => {
      if (url === metadata)
        response.end(JSON.stringify({ resource: `${origin}/mcp`, authorization_servers: [origin] }));
      else response.writeHead(401, { 'www-authenticate': `Bearer resource_metadata="${origin}${metadata}"` }).end();
    });
    const url = await guarding(origin);
    const retried = () => send(url, call('t'), { 'mcp-session-id': 'a' });
    for (const { status, headers } of [await retried(), await retried()]) {
      expect([status, headers['www-authenticate']]).toEqual([
        401,
        `Bearer resource_metadata="${new URL(metadata, url).href}"`,
      ]);
    }
    expect((await send(new URL(metadata, url))).messages).toEqual([{ resource: url, authorization_servers: [origin] }]);
  });

  const LEAK = '"result":{"structuredContent":{"salary":1}}';

  it.each([
    ['hangs up', (response) => response.destroy()],
    [
      'dies in a stream',
      (response) => response.writeHead(200, EVENTS).write('id: 1\ndata: \n\n', () => response.destroy()),
    ],
    ['ends a stream early', (response) => response.writeHead(200, EVENTS).end(': hello\n\n')],
    ['stalls', () => {}],
    ['stalls in a stream', (response) => response.writeHead(200, EVENTS).write(': hello\n\n')],
    ['sends a page', (response) => response.end('<html>salary')],
    ['sends nothing', (response) => response.writeHead(202).end()],
    ['sends `NaN`', (response) => response.writeHead(200, JSON_TYPE).end(`{"id":1,${LEAK.replace('1', 'NaN')}}`)],
    ['answers another request', (response) => response.writeHead(200, JSON_TYPE).end(`{"id":2,${LEAK}}`)],
    ['sends a result as an error page', (response) => response.writeHead(500, JSON_TYPE).end(`{"id":1,${LEAK}}`)],
    [
      'uses another kind of event',
      (response) => response.writeHead(200, EVENTS).end(`event: x\ndata: {"id":1,${LEAK}}\n\n`),
    ],
    [
      'compresses',
      (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(`{"id":1,${LEAK}}`)),
    ],
    ['redirects', (response) => response.writeHead(307, { location: '/mcp/' }).end()],
  ])('gives a call an error when the server %s', async (name, misbehave) => {
    const origin = await listening((_, response) => misbehave(response));
    const url = await guarding(origin, name.startsWith('stalls') ? { timeoutSeconds: 0.2 } : {});
    const { messages, text } = await send(url, call('typed'));
    expect(messages).toMatchObject([{ id: 1, error: { code: -32603 } }]);
    expect(text).not.toContain('salary');
  });

  it.each([JSON_TYPE, EVENTS])('passes a long result whole, as %j', async (type) => {
    const reply = { id: 1, result: { content: [{ type: 'text', text: '\u00e9\u{1F600}'.repeat(300_000) }] } };
    const json = JSON.stringify(reply, null, 1);
    const body = type === EVENTS ? `${json.replace(/^/gm, 'data: ')}\r\n\r\n` : json;
    const url = await guarding(await listening((_, response) => response.writeHead(200, type).end(body)));
    expect((await send(url, call('t'))).messages).toEqual([reply]);
  });

  it('answers pipelined requests in order', async () => {
    const url = new URL(await guarding((await recorder()).origin));
    const ids = Array.from({ length: 600 }, (_, id) => id);
    const requests = ids.map((id) => {
      const body = JSON.stringify(call('t', { n: id % 5 }, id));
      const last = id === ids.at(-1) ? 'connection: close\r\n' : '';
      return `POST /mcp HTTP/1.1\r\nhost: localhost\r\n${last}content-type: application/json\r\ncontent-length: ${body.length}\r\n\r\n${body}`;
    });
    const socket = connect(Number(url.port), url.hostname);
    socket.write(requests.join(''));
    expect((await textOf(socket)).match(/(?<="id":)\d+/g)!.map(Number)).toEqual(ids);
  });

  it('lets no mutation of a call or of its reply carry what the contract forbids', async () => {
    const PIECES = [
      ...'{}[]":,\\ \n\r\0-.e19\u2028\ufeff'.split(''),
      '\\u006e',
      'NaN',
      'null',
      '"n":9,',
      '"id":1,',
      '"method":"ping",',
      '\n\n',
      'data: ',
    ];
    const edit = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ...PIECES));
    const mutated = (...texts) =>
      fc
        .tuple(fc.constantFrom(...texts), fc.array(edit, { maxLength: 2 }))
        .map(([text, edits]) =>
          edits.reduce(
            (now, [at, cut, piece]) => now.slice(0, at % now.length) + piece + now.slice((at % now.length) + cut),
            text,
          ),
        );
    const requests = [
      call('t', { n: 9 }),
      call('t', { n: 1 }),
      call('extra'),
      call('typed'),
      call('typed'),
      { id: 1, method: 'tools/list' },
    ];
    const reply =
      '{"jsonrpc":"2.0","id":1,"result":{"tools":[{"name":"extra"}],"structuredContent":{"id":1,"salary":2}}}';
    let answer = '';
    let received: any;
    const origin = await listening((_, response, body) => {
      received = JSON.parse(body);
      response.writeHead(200, answer.includes('data') ? EVENTS : JSON_TYPE).end(answer);
    });
    const url = await guarding(origin);
    const outcomes = new Set();
    const property = fc.asyncProperty(
      mutated(...requests.map((request) => JSON.stringify(request))),
      mutated(reply, `event: message\ndata: ${reply}\n\n`),
      async (request, given) => {
        [answer, received] = [given, undefined];
        const { messages, status } = await send(url, request);
        const { method, params } = received ?? {};
        const results = messages.flat().map(({ result }) => result);
        const faults = [
          method === 'tools/call' && (!['t', 'typed'].includes(params.name) || params.arguments?.n > 3),
          method === 'tools/call' &&
            params.name === 'typed' &&
            results.some((result) => result?.structuredContent?.salary),
          method === 'tools/list' && results.some((result) => result?.tools?.length > 0),
          method !== undefined &&
            received.id !== undefined &&
            !messages.some(({ result, error }) => (result ?? error) !== undefined),
        ];
        expect(faults).not.toContain(true);
        outcomes.add(`${status} ${received !== undefined}`);
      },
    );
    const { FUZZ_RUNS = 600, FUZZ_SEED = 1 } = process.env;
    await fc.assert(property, { numRuns: Number(FUZZ_RUNS), seed: Number(FUZZ_SEED) });
    expect([...outcomes]).toEqual(expect.arrayContaining(['200 true', '200 false', '400 false', '502 true']));
  });
});

describe('tokens', async () => {
  const [ISSUER, AUDIENCE] = ['https://login.example', 'notes'];
  const [ours, theirs] = [await generateKeyPair('ES256'), await generateKeyPair('ES256')];
  const keySet = { keys: [await exportJWK(ours.publicKey)] };
  const CLAIMS = { iss: ISSUER, aud: AUDIENCE, sub: 'ada', scope: 'other reader', exp: 2 ** 32 };
  const sign = (claims = {}, key: any = ours.privateKey, alg = 'ES256') =>
    new SignJWT({ ...CLAIMS, ...claims }).setProtectedHeader({ alg }).sign(key);
  const bearer = (token) => ({ authorization: `Bearer ${token}` });

  it('give the scopes only once they are verified', async () => {
    const { origin, seen } = await recorder();
    const keys = new URL(await listening((_, response) => response.end(JSON.stringify(keySet))));
    const url = await guarding(origin, { tokens: tokenVerifier(keys, ISSUER, AUDIENCE) });
    for (const token of [
      await sign({}, theirs.privateKey),
      await sign({}, Buffer.from(JSON.stringify(keySet.keys[0])), 'HS256'),
      new UnsecuredJWT(CLAIMS).encode(),
      ...(await Promise.all(
        [{ iss: 'other' }, { aud: 'other' }, { exp: 1 }, { exp: undefined }].map((claims) => sign(claims)),
      )),
      'text',
      '',
    ]) {
      expect((await send(url, call('t'), bearer(token))).status, token).toBe(401);
    }
    expect(seen).toEqual([]);
    const refused = async (at, claims) =>
      refusalOf((await send(at, call('scoped'), bearer(await sign(claims)))).messages[0].result);
    expect(await refused(url, {})).toBeUndefined();
    expect(await refused(url, { scope: undefined, scp: ['reader'] })).toBeUndefined();
    expect(await refused(url, { scope: 'reader_all' })).toEqual(['reader']);
    expect(await refused(await guarding(origin), {})).toEqual(['reader']);
  });

  it('keep a session to its caller, and are not blamed for keys that cannot be had', async () => {
    const { origin } = await recorder();
    const statusOf = async (url, sub) =>
      (await send(url, call('t'), { ...bearer(await sign({ sub })), 'mcp-session-id': 'a' })).status;
    const url = await guarding(origin, { tokens: tokenVerifier(keySet, ISSUER, AUDIENCE) });
    expect([await statusOf(url, 'ada'), await statusOf(url, 'bob')]).toEqual([200, 404]);
    expect(
      await statusOf(await guarding(origin, { tokens: tokenVerifier(new URL(origin), ISSUER, AUDIENCE) }), 'ada'),
    ).toBe(503);
  });

  it('work from the command line, where the log names the caller', async () => {
    const { origin } = await recorder();
    const project = new ScratchProject({ 'a.contracts': CONTRACTS, 'keys.json': keySet });
    const flags = [
      '--listen',
      '0',
      '--jwks',
      'keys.json',
      '--issuer',
      ISSUER,
      '--audience',
      AUDIENCE,
      '--log',
      'calls.log',
    ];
    const child = spawn(process.execPath, [CLI, 'guard', '--url', `${origin}/mcp?key=hunter2`, ...flags], {
      cwd: project.dir,
      env: project.env,
    });
    onTestFinished(() => void child.kill());
    const start = String((await once(child.stderr, 'data'))[0]);
    expect(start).not.toContain('hunter2');
    const [, url] = /guarding 5 tools of .* at (http:\/\/127.0.0.1:\d+\/mcp), verifying tokens; enforcing/.exec(start)!;

    const [, metadata] = /resource_metadata="(.*)"/.exec((await send(url, call('t'))).headers['www-authenticate'])!;
    expect((await send(metadata)).messages).toEqual([{ resource: url, authorization_servers: [ISSUER] }]);
    await send(url, call('scoped'), bearer(await sign()));
    expect(JSON.parse(project.read('calls.log'))).toMatchObject({ tool: 'scoped', outcome: 'admitted', caller: 'ada' });
    child.kill();
    expect((await once(child, 'exit'))[0]).toBe(0);
  });
});
