import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Guard } from '../../src/runtime/guard.js';
import { Sessions } from '../../src/runtime/http/sessions.js';
import { JsonText } from '../../src/runtime/json-text.js';
import { Relay } from '../../src/runtime/relay/relay.js';
import { call, CONTRACTS } from './http-support.js';
import { contractsOf } from './support.js';

const guard = new Guard([await contractsOf(CONTRACTS)], {});
const OPTIONS = { guard, timeoutSeconds: 600, note: () => {} };
const LEAK = { content: [], structuredContent: { id: 1, password: 'hunter2' } };
const cancellation = (requestId) => ({ method: 'notifications/cancelled', params: { requestId } });

function peers(relay = new Relay(OPTIONS)) {
  const [server, client]: [any[], any[]] = [[], []];
  const into = (list) => (json) => json && list.push(JSON.parse(json));
  const [toServer, toClient] = [into(server), into(client)];
  const ends = { toServer, toClient, withdraw: toServer, ask: toClient, conclude: toClient };
  const send = (message) => relay.fromClient(JsonText.parse(JSON.stringify(message)), ends);
  const say = (message, eventId?) =>
    relay.replies.take(typeof message === 'string' ? message : JSON.stringify(message), ends, eventId);
  return { server, client, send, say };
}

describe('the late result of a tool with `returns`', () => {
  async function inForgottenSession() {
    const sessions = new Sessions(OPTIONS);
    const join = (id) => sessions.of({ 'mcp-session-id': id }, undefined).relay;
    const opening = sessions.of({}, undefined);
    sessions.observe(opening, 'POST', 200, { 'mcp-session-id': 'a' });
    const before = peers(join('a'));
    await before.send(call('typed'));
    expect(before.server).toMatchObject([{ id: 1 }]);
    for (let other = 0; other < 10_000; other++) join(String(other));
    return peers(join('a'));
  }

  async function afterManyCancellations() {
    const both = peers();
    await both.send(call('typed'));
    await both.send(cancellation(1));
    for (let id = 2; id < 10_003; id++) await both.send([{ id, method: 'ping' }, cancellation(id)]);
    return both;
  }

  async function afterManyEvents() {
    const both = peers();
    for (let id = 1; id < 1003; id++) {
      await both.send(call('typed', {}, id));
      await both.say({ id, result: LEAK }, `event-${id}`);
    }
    return both;
  }

  it.each([inForgottenSession, afterManyCancellations, afterManyEvents])(
    'passes for no other request %o',
    async (prepare) => {
      const { server, client, send, say } = await prepare();
      for (const request of [call('t'), { id: 1, method: 'ping' }]) {
        client.length = 0;
        await send(request);
        await say({ id: 1, result: LEAK }, 'event-1');
        await say([{ id: 1, result: LEAK }]);
        await say({ id: server.at(-1).id, result: { content: [] } });
        expect(client).toEqual([{ id: 1, result: { content: [] } }]);
      }
      await send(call('slow'));
      await send(cancellation(1));
      expect(server.at(-1).params.requestId).toBe(server.at(-2).id);
    },
  );

  it('passes for no request whose id a server spells alike', async () => {
    const { client, send, say } = peers();
    await send(call('typed'));
    await send({ id: '1', method: 'ping' });
    await say({ id: '1', result: LEAK });
    expect(client).toMatchObject([{ id: 1, result: { isError: true } }]);
  });
});

describe('rubbish from the server', () => {
  function withClock(options = {}) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    return peers(new Relay({ ...OPTIONS, ...options }));
  }

  it.each(['Segmentation fault', '{"level":"fatal"}', '42'])(
    'fails each open call, however often: %s',
    async (line) => {
      const { client, send, say } = withClock();
      for (const id of [1, 2]) await send(call('t', {}, id));
      for (let second = 0; second < 3; second++) {
        await say(line);
        vi.advanceTimersByTime(1000);
      }
      expect(client).toMatchObject([1, 2].map((id) => ({ id, error: { code: -32603 } })));
    },
  );

  it.each([
    ['that goes on reporting progress', { id: 1, method: 'x', params: { _meta: { progressToken: 7 } } }, {}, 7],
    ['that opens the conversation', { id: 1, method: 'initialize' }, {}, undefined],
    ['that may take for ever', call('t'), { timeoutSeconds: 0 }, undefined],
  ])('spares a request %s', async (_, request, options, progressToken) => {
    const { client, send, say } = withClock(options);
    await send(request);
    await say('Starting up');
    if (progressToken) await say({ method: 'notifications/progress', params: { progressToken } });
    vi.advanceTimersByTime(60_000);
    await say({ id: 1, result: {} });
    expect(client.filter(({ id }) => id)).toEqual([{ id: 1, result: {} }]);
  });
});
