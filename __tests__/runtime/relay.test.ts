import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/model/limits.js';
import { call, CONTRACTS, guarded } from './stdio-support.js';
import { APPROVE, refusalOf } from './support.js';

const rawCall = (values, id = '1') =>
  `{"jsonrpc":"2.0","id":${id},"method":"tools/call","params":{"name":"t","arguments":${values}}}`;
const BAD = '"params":{"name":"t","arguments":{"n":9}}';

describe('the relay', () => {
  it('passes other traffic unchanged, both ways', async () => {
    const { outputFor } = guarded();
    for (const line of [
      '{ "jsonrpc": "2.0", "id": 1, "method": "resources/read", "params": {"a": 1.0, "a": 12345678901234567890, "b": "\\u0061"} }',
      '{"jsonrpc":"2.0","method":"notifications/initialized"}',
      '{"jsonrpc":"2.0","id":"from-server","result":{"roots":[]}}',
      '[{"jsonrpc":"2.0","method":"a"},{"jsonrpc":"2.0","method":"b"}]',
    ]) {
      const { result, params } = JSON.parse((await outputFor(line))[0]!);
      expect((result ?? params).line).toBe(line);
    }
    const say = '{ "jsonrpc": "2.0", "id": 1e0, "method": "roots/list", "params": {"n": 12345678901234567890} }';
    expect(await outputFor({ method: 'x', params: { _meta: { say } } })).toEqual([say]);
  });

  it('lets no framing carry a call past it', async () => {
    const { outputFor } = guarded();
    const cases = {
      batch: [`[${rawCall('{"n":9}')},{"id":2,"method":"ping"}]`, [-32600, -32600]],
      'nested batch': [`[[${rawCall('{"n":9}')}]]`, [-32600]],
      notification: [`{"method":"tools/call",${BAD}}`, []],
      'repeated argument': [rawCall('{"n":9,"n":1}'), [-32600]],
      'repeated argument, escaped': [rawCall('{"n":9,"\\u006e":1}'), [-32600]],
      'repeated method': [`{"id":1,"method":"tools/call",${BAD},"method":"ping"}`, [-32600]],
      'repeated method in a batch': [`[{"id":1,"method":"tools/call",${BAD},"method":"ping"}]`, [-32600]],
      'key in another case': [`{"id":1,"method":"ping","Method":"tools/call",${BAD}}`, [-32600]],
      'folded key': ['{"id":1,"method":"tools/call","params":{"name":"t","argument\u017f":{"n":9}}}', [-32600]],
      'method with a NUL': [`{"id":1,"method":"tools/call\\u0000",${BAD}}`, [-32600]],
      'method in a list': [`{"id":1,"method":["tools/call"],${BAD}}`, [-32600]],
      'name in a list': ['{"id":1,"method":"tools/call","params":{"name":["t"]}}', [-32600]],
      'params by position': ['{"id":1,"method":"tools/call","params":["t",{"n":9}]}', [-32600]],
      'null id': [rawCall('{"n":9}', 'null'), [-32600]],
      'object id': [rawCall('{"n":9}', '{}'), [-32600]],
      'two on a line': [`{"method":"a"}${rawCall('{"n":9}')}`, [-32700]],
      'split over lines': [rawCall('\n{"n":9}'), [-32700, -32700]],
      'too deep': [rawCall(`{"any":${'['.repeat(50_000)}${']'.repeat(50_000)}}`), [-32600]],
      'too long': [rawCall(`{"any":"${'x'.repeat(LIMITS.messageBytes)}"}`), [-32700]],
    };
    for (const [name, [line, codes]] of Object.entries(cases)) {
      const replies = (await outputFor(line)).flatMap((text) => JSON.parse(text));
      expect(
        replies.map(({ error }) => error?.code),
        name,
      ).toEqual(codes);
    }
  });

  it('keeps one message on one line for a server that breaks lines elsewhere', async () => {
    const { outputFor } = guarded();
    const output = await outputFor(`{"id":7,"method":"ping","a":"\u2028","params":\r${rawCall('{"n":9}')}\r}\r`);
    expect(output.map((text) => JSON.parse(text).result.line)).toEqual([
      `{"id":7,"method":"ping","a":"\\u2028","params": ${rawCall('{"n":9}')} }`,
    ]);
  });

  it('forwards the arguments as it judged them, and refuses numbers that it cannot hold', async () => {
    const { ask } = guarded();
    expect((await ask(rawCall('{ "\\u006e": 3.00000000000000000001 }'))).result.line).toBe(rawCall('{"n":3}'));
    expect((await ask(rawCall('{"any":{"__proto__":"1e999"}}'))).result.line).toBe(
      rawCall('{"any":{"__proto__":"1e999"}}'),
    );
    const nanoseconds = rawCall('{"any":[1700000000123000000,100000000000000000000]}');
    expect((await ask(nanoseconds)).result.line).toBe(nanoseconds);
    for (const number of ['9007199254740993', '[-1e999]']) {
      expect(refusalOf((await ask(rawCall(`{"any":${number}}`))).result)).toEqual(['any: type']);
    }
    expect(refusalOf((await ask(rawCall('{"__proto__":{"n":9}}'))).result)).toEqual(['__proto__: undeclared']);
  });

  it('answers under the id that was sent, however odd', async () => {
    const { outputFor } = guarded();
    for (const id of ['0', '""', '-1.5', '"__proto__"', '12345678901234567891']) {
      expect((await outputFor(rawCall('{"n":9}', id)))[0]).toContain(`"id":${id},"result":{"content"`);
      expect(JSON.parse((await outputFor(rawCall('{}', id)))[0]!).result.line).toBe(rawCall('{}', id));
    }
  });

  it('hides tools, replaces a forged manifest entry, and changes nothing else in a list', async () => {
    const [text] = await guarded().outputFor({ id: 1, method: 'tools/list' });
    expect(text).toContain('"maximum":9223372036854775807');
    expect(JSON.parse(text!).result.tools).toMatchObject([
      { name: 't', _meta: { 'toolcharter/manifest': { name: 't' } } },
    ]);
  });

  it('lets no reply pass for a list that it has not filtered', async () => {
    const { outputFor } = guarded();
    const list = (id) => `{"id":${id},"result":{"tools":[{"name":"extra"}]}}`;
    const say = [list('"1.0"'), `[${list(2)}]`, 'starting up'].join('\n');
    expect(await outputFor({ id: 1, method: 'tools/list', params: { _meta: { say } } })).toEqual([]);
    expect((await outputFor({ id: 1, method: 'ping' })).map((text) => JSON.parse(text))).toMatchObject([
      { id: null, error: { message: 'an open request has the same id' } },
    ]);
    const twice = await outputFor({ method: 'x', params: { _meta: { say: `${list(1)}\n${list(1)}` } } });
    expect(twice).toEqual(['{"id":1,"result":{"tools":[]}}']);
  });

  it("holds results to `returns`, and passes the server's errors", async () => {
    const { ask } = guarded();
    const reply = (body) => ask(call(1, 'typed', {}, { _meta: { say: JSON.stringify({ id: 1, ...body }) } }));
    expect(await reply({ result: { structuredContent: { id: 1 } } })).toEqual({
      id: 1,
      result: { structuredContent: { id: 1 } },
    });
    expect(refusalOf((await reply({ result: { structuredContent: { id: '1' } } })).result)).toEqual([
      'result.id: type',
    ]);
    expect(await reply({ error: { code: 5, message: 'no' } })).toEqual({ id: 1, error: { code: 5, message: 'no' } });
  });

  it('answers a call whose reply is broken, or has its id as text', async () => {
    const { ask } = guarded();
    let id = 0;
    const reply = (say) => ask(call(++id, 'typed', {}, { _meta: { say: say.replaceAll('ID', id) } }));
    const result = (value) => `"result":{"structuredContent":{"id":${value}}}`;
    expect(await reply(`{"id":"ID",${result(1)}}`)).toEqual({ id, result: { structuredContent: { id: 1 } } });
    expect(refusalOf((await reply(`{"id":"ID",${result('"a"')}}`)).result)).toEqual(['result.id: type']);
    expect(refusalOf((await reply(`[{"id":ID,${result('"a"')}}]`)).result)).toEqual(['result.id: type']);
    expect(await reply(`sending {"id":ID,${result(1)}}\n{"id":ID,${result(1)}}`)).toHaveProperty('result');
    for (const say of ['{"id":ID}', '{"id":ID,"result":5}', `{"id":ID,${result('NaN')}}`]) {
      expect(await reply(say), say).toMatchObject({ id, error: { code: -32603 } });
    }
  });

  it('fails a call that the server sits on, tells the server, and drops the late reply', async () => {
    const { ask, next, outputFor } = guarded(CONTRACTS, '--timeout', '2');
    await ask({ id: 0, method: 'ping' });
    expect(await ask(call(1, 't', {}, { _meta: { say: 'busy' } }))).toMatchObject({
      id: 1,
      error: { message: 'the server did not answer within 2 s' },
    });
    expect(await next()).toContain('notifications/cancelled');
    expect(await outputFor({ method: 'x', params: { _meta: { say: '{"id":1,"result":{}}' } } })).toEqual([]);
  });

  it('fails each open call when the server dies', async () => {
    const { send, next } = guarded();
    send(call(1, 't', {}, { _meta: { say: 'busy' } }));
    send(call(2, 't', {}, { _meta: { exit: 3 } }));
    const error = { message: 'the server ended before it answered' };
    expect([JSON.parse(await next()), JSON.parse(await next())]).toMatchObject([
      { id: 1, error },
      { id: 2, error },
    ]);
  });

  it('still judges the reply to a cancelled call', async () => {
    const { send, ask, outputFor } = guarded();
    send(call(1, 'typed', {}, { _meta: { say: 'busy' } }));
    await outputFor({ method: 'notifications/cancelled', params: { requestId: 1 } });
    expect(await ask({ id: 1, method: 'ping' })).toMatchObject({ id: null });
    const late = await ask({ method: 'x', params: { _meta: { say: '{"id":1,"result":{"structuredContent":{}}}' } } });
    expect(refusalOf(late.result)).toEqual(['result.id: required']);
  });

  it('reads no further while too many requests are open', async () => {
    const { send, next } = guarded(CONTRACTS, '--timeout', '3');
    for (let id = 0; id < LIMITS.openRequests; id++) send({ id, method: 'x', params: { _meta: { say: ' ' } } });
    send(call('over', 'unknown'));
    expect(JSON.parse(await next())).toMatchObject({ id: 0, error: { code: -32603 } });
  });

  it('holds the result of a task to `returns`, however it comes', async () => {
    const { ask } = guarded();
    const say = (message) => ({ _meta: { say: JSON.stringify(message) } });
    const [good, bad] = [{ structuredContent: { id: 1 } }, { structuredContent: { id: 1, salary: 2 } }];
    const fetched = async (method, taskId, result) =>
      (await ask({ id: 2, method, params: { taskId, ...say({ id: 2, result }) } })).result;
    for (const result of [{ resultType: 'task', taskId: 'a' }, { task: { taskId: 'b' } }]) {
      expect((await ask(call(1, 'typed', {}, say({ id: 1, result })))).result).toEqual(result);
    }
    expect(await fetched('tasks/get', 'a', { result: good })).toEqual({ result: good });
    expect(refusalOf((await fetched('tasks/get', 'a', { result: bad })).result)).toEqual(['result.salary: undeclared']);
    expect(refusalOf(await fetched('tasks/result', 'b', bad))).toEqual(['result.salary: undeclared']);
    expect(refusalOf(await fetched('tasks/result', 'unseen', good))).toEqual(['task']);
    const notice = await ask({
      method: 'x',
      params: say({ method: 'notifications/tasks', params: { taskId: 'a', result: bad } }),
    });
    expect(refusalOf(notice.params.result)).toEqual(['result.salary: undeclared']);
  });

  it('keeps the digits of a result whose text it replaces', async () => {
    const { outputFor } = guarded();
    const say =
      '{"id":1,"result":{"content":[{"type":"text","text":"more"}],"structuredContent":{"id":9007199254740993}}}';
    expect(await outputFor(call(1, 'typed', {}, { _meta: { say } }))).toEqual([
      say.replace('more', '{\\"id\\":9007199254740993}'),
    ]);
  });

  it('keeps relaying while a person decides, and drops a call that is cancelled meanwhile', async () => {
    const { ask, outputFor } = guarded();
    await ask({ id: 0, method: 'initialize', params: { capabilities: { elicitation: {} } } });
    const [first, second] = [await ask(call(1, 'wipe')), await ask(call(2, 'wipe'))];
    expect([first.method, (await ask(call(3, 't'))).id]).toEqual(['elicitation/create', 3]);
    await outputFor({ method: 'notifications/cancelled', params: { requestId: 1 } });
    expect(await outputFor({ id: first.id, result: APPROVE })).toEqual([]);
    expect(await ask({ id: second.id, result: APPROVE })).toMatchObject({
      id: 2,
      result: { line: expect.any(String) },
    });
  });
});
