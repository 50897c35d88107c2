import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { ScratchProject } from '../support/project.js';
import { call, guarded, SERVER } from './stdio-support.js';
import { refusalOf } from './support.js';

describe('the guard command', () => {
  const HOSTED = `
    capability Api { key: secret  hosts: string[]  root: Path  constraint under(p: Path) { p.within(root) }  constraint ours(h: string) { h in hosts and key = "hunter2" } }
    scope reader { }
    tool t { requires Api, reader  param host: ours  param p?: under }`;

  it('takes fields and scopes from flags', async () => {
    const fields = ['--field', 'Api.hosts=["a"]', '--field-env', 'Api.key=KEY'];
    const outcome = async ({ ask }, host) => refusalOf((await ask(call(1, 't', { host }))).result);
    const full = guarded(HOSTED, ...fields, '--scope', 'reader');
    expect([await outcome(full, 'a'), await outcome(full, 'b')]).toEqual([undefined, ['host: ours']]);
    expect(await outcome(guarded(HOSTED, ...fields), 'a')).toEqual(['reader']);
    expect(await outcome(guarded(HOSTED, '--scope', 'reader'), 'a')).toEqual(['host: ours']);
  });

  it.each([
    [['--field', 'Api.host=[]', ...SERVER], 'did you mean `Api.hosts`?'],
    [['--field', 'Api.hosts=a', ...SERVER], 'written as JSON'],
    [['--field', 'Api.key=hunter2', ...SERVER], 'use `--field-env`'],
    [['--field-env', 'Api.key=hunter2', ...SERVER], 'is not set'],
    [['.'], 'must follow `--`'],
    [['--', './no-such-server'], 'cannot be started (ENOENT)'],
    [['--field', 'Api.root=~/notes', ...SERVER], '`Api.root` starts with `~`'],
    [['--field', 'Api.root=C:\\notes', ...SERVER], 'this is not Windows'],
    [['--relative-to', 'nowhere', ...SERVER], 'is no folder'],
    [['--log', 'nowhere/calls.log', ...SERVER], 'cannot be written (ENOENT)'],
    [['--url', 'http://127.0.0.1:1/mcp'], 'both `--url` and `--listen`'],
    [['--url', 'localhost:1/?key=hunter2', '--listen', '0'], 'starts with `http://`'],
    [['--url', 'http://127.0.0.1:1/mcp', '--listen', '0', '--jwks', 'keys.json'], 'must be given together'],
  ])('explains a wrong command line (%#)', async (args, message) => {
    const { exit, stdout, stderr } = await new ScratchProject({ 'a.contracts': HOSTED }).cli('guard', ...args);
    expect({ exit, stdout, stderr }).toEqual({ exit: 2, stdout: '', stderr: expect.stringContaining(message) });
    expect(stderr).not.toContain('hunter2');
  });

  const STARTED = ['--', process.execPath, '-e', 'process.exit(7)'];

  it.each([
    ['a syntax error', { 'a.contracts': 'tool t { param }' }],
    [
      'an error that the configuration hides',
      { 'a.contracts': 'tool t { param a: Nope }', 'toolcharter.yml': 'rules: { "contract/*": "off" }' },
    ],
    ['a pattern that cannot be used', { 'a.contracts': 'tool t { param a: string @ pattern("(?=a)") }' }],
    ['an unreadable file', { 'a.contracts': Buffer.from('tool t { }', 'utf16le') }],
  ])('does not start the server after %s', async (_, files) => {
    expect(await new ScratchProject(files).cli('guard', ...STARTED)).toEqual({
      exit: 1,
      stdout: '',
      stderr: expect.stringContaining('a.contracts:1'),
    });
  });

  it('starts it despite policy, drift and a broken snapshot', async () => {
    const project = new ScratchProject({ 'a.contracts': 'tool t { param p: Path }', 'mcp-tools.json': '{' });
    expect((await project.cli('guard', ...STARTED)).exit).toBe(7);
  });

  it('says what it guards, and warns of a server that never speaks MCP', async () => {
    const project = new ScratchProject({ 'a.contracts': 'tool t { }' });
    const { stderr } = await project.cli(
      'guard',
      '--report-only',
      '--log',
      'calls.log',
      '--',
      process.execPath,
      '-e',
      '',
    );
    expect(stderr).toMatch(/guarding 1 tool of `.*` on stdio; report-only, refusing nothing; logging to `calls.log`/);
    expect(stderr).toContain('has not spoken MCP');
  });

  it('hides and refuses a tool that breaks the given policy, unless a waiver is in force', async () => {
    const waiver = (tool, expires) =>
      `  - { rule: policy/org/r, tool: ${tool}, reason: r, owner: o, expires: ${expires} }`;
    const { ask } = guarded(
      {
        'a.contracts': `tool t { effect write, exec }  tool waived { effect write, exec }  tool lapsed { effect write, exec }
          tool unlabelled { }  tool open_path { effect read  param p?: Path @ max_length(9) }`,
        'org/p.contracts': 'policy org { rule r: no tools with effect(exec)  rule held: all tools require enforced }',
        'toolcharter.yml': ['waivers:', waiver('waived', '2999-01-01'), waiver('lapsed', '2020-01-01')].join('\n'),
      },
      '--policy',
      'org',
    );
    const outcomes: unknown[] = [];
    for (const name of ['t', 'waived', 'lapsed', 'unlabelled', 'open_path'])
      outcomes.push(refusalOf((await ask(call(1, name))).result));
    expect(outcomes).toEqual([['policy/org/r'], undefined, ['policy/org/r'], ['policy/unlabelled'], undefined]);
    expect((await ask({ id: 1, method: 'tools/list' })).result.tools).toEqual([]);
  });

  it('starts it with a scope that no tool requires, and says so', async () => {
    const project = new ScratchProject({ 'a.contracts': HOSTED });
    expect(await project.cli('guard', '--scope', 'raeder', ...STARTED)).toMatchObject({
      exit: 7,
      stderr: expect.stringContaining('did you mean `reader`?'),
    });
  });

  it("takes the folder's own server before those below it", async () => {
    const project = new ScratchProject({
      'a.contracts': 'tool t { }',
      'examples/b/package.json': {},
      'examples/b/tools.contracts': 'tool t { param a: Nope }',
    });
    expect((await project.cli('guard', ...STARTED)).exit).toBe(7);
  });

  it('needs to be told which of several servers it guards', async () => {
    const project = new ScratchProject({
      'a/package.json': {},
      'a/tools.contracts': 'tool t { }',
      'b/package.json': {},
      'b/tools.contracts': 'tool t { param a: Nope }',
    });
    expect((await project.cli('guard', ...STARTED)).stderr).toContain('give `--server` one of `a` or `b`');
    expect((await project.cli('guard', '--server', 'a', ...STARTED)).exit).toBe(7);
    expect((await project.cli('guard', '--server', 'b', ...STARTED)).exit).toBe(1);
  });

  it.each([
    ['the server exits', ({ send }) => send({ method: 'x', params: { _meta: { exit: 3 } } }), 3],
    ['the client closes its input', ({ child }) => child.stdin.end(), 0],
    ['it is signalled', ({ child }) => child.kill('SIGTERM'), 143],
  ])('ends with its server when %s', async (_, end, expected) => {
    const relay = guarded();
    await relay.ask({ id: 1, method: 'ping' });
    end(relay);
    expect((await once(relay.child, 'close'))[0]).toBe(expected);
  });

  it('answers the calls that came just before the end of input', async () => {
    const { child, send, next } = guarded();
    for (const id of [1, 2, 3]) send(call(id, 't'));
    child.stdin.end();
    expect([await next(), await next(), await next()].map((text) => JSON.parse(text).id)).toEqual([1, 2, 3]);
  });
});
