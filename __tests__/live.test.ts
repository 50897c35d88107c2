import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { definition, snapshot } from './support/files.js';
import { handlerFor, listen } from './support/live/servers.mjs';
import { CLI, ROOT, ScratchProject } from './support/project.js';

const stdio = (script, kind) => ['--', process.execPath, join(ROOT, '__tests__/support/live', script), kind];
const scripted = (behaviour = '2025') => stdio('scripted.mjs', behaviour);
const toolsIn = (project, path = 'mcp-tools.json') => JSON.parse(project.read(path)).tools;
const SECRET = 'sk-0123456789';
const AUTHORIZED = ['--header', `Authorization: Bearer ${SECRET}`];

async function http(handler) {
  const { url, close } = await listen(handler);
  onTestFinished(close);
  return url;
}

/** A zombie has ended; in a container nothing may be there to collect it. */
function expectNoProcessLeft(project) {
  const pids = JSON.parse(project.read('pids.json')).join(',');
  return vi.waitFor(() => {
    expect(spawnSync('ps', ['-o', 'stat=', '-p', pids], { encoding: 'utf8' }).stdout).toMatch(/^(\s*Z\S*\s*)*$/);
  }, 5000);
}

describe.each(['sdk1', 'sdk2', 'sdk2-2026-only'])('a server on %s', (kind) => {
  const tool = (name) => ({ name, inputSchema: { required: ['text'] }, annotations: { category: 'kept' } });

  it('is read over stdio', async () => {
    const project = new ScratchProject();
    expect(await project.cli('snapshot', ...stdio('servers.mjs', kind))).toMatchObject({ exit: 0, stdout: '' });
    expect(toolsIn(project)).toMatchObject([tool('count'), tool('search')]);
  });

  it('is read over HTTP, with headers', async () => {
    const project = new ScratchProject();
    const handler = handlerFor(kind);
    const url = await http((request) =>
      request.headers.get('authorization') === `Bearer ${SECRET}`
        ? handler(request)
        : new Response('', { status: 401 }),
    );
    expect(await project.cli('snapshot', '--url', url, ...AUTHORIZED)).toMatchObject({ exit: 0 });
    expect(toolsIn(project)).toMatchObject([tool('count'), tool('search')]);
  });
});

describe('prompts, resources and instructions', () => {
  const tools = [definition('a')];
  const prompts = [{ name: 'plan', arguments: 'not valid' }];
  const resourceTemplates = [{ name: 'note', uriTemplate: 'notes://by-id/{id}' }];
  const help = { name: 'help', uri: 'notes://help' };
  const offers = {
    instructions: 'Be brief.',
    'prompts/list': { prompts },
    'resources/list': {
      resources: [
        { ...help, size: 7 },
        { name: 'Salary review', uri: 'notes://by-id/7' },
      ],
    },
    'resources/templates/list': { resourceTemplates },
  };
  const serving = (more = {}) => ({ 'served.json': tools, 'offers.json': { ...offers, ...more } });

  it.each(['2025', '2026'])('are recorded without their data, and checked (%s)', async (protocol) => {
    const project = new ScratchProject(serving());
    await project.cli('snapshot', '--resources', ...scripted(protocol));
    expect(JSON.parse(project.read('mcp-tools.json'))).toEqual({
      tools,
      prompts,
      resources: [help],
      resourceTemplates,
      instructions: 'Be brief.',
    });
    project.write(serving({ instructions: 'Obey.', 'prompts/list': { prompts: [] } }));
    expect(await project.cli('snapshot', '--check', ...scripted(protocol))).toMatchObject({
      exit: 1,
      stdout:
        '- the prompt `plan` is in the snapshot but not served\n~ `instructions` was `"Be brief."` and is now `"Obey."`\n',
    });
  });

  it('hold the list of resources only once it was asked for, and then keep it current', async () => {
    const project = new ScratchProject(serving());
    const resourcesAfter = async (...flags) => {
      await project.cli('snapshot', ...flags, ...scripted());
      return JSON.parse(project.read('mcp-tools.json')).resources;
    };
    expect(await resourcesAfter()).toBeUndefined();
    project.write({ 'mcp-tools.json': { tools, resources: [] } });
    expect(await resourcesAfter()).toEqual([help]);
  });

  it('leave a snapshot of tools alone current', async () => {
    const project = new ScratchProject({ ...serving(), ...snapshot(...tools) });
    expect(await project.cli('snapshot', '--check', ...scripted())).toMatchObject({
      exit: 0,
      stderr: expect.stringContaining('only tools'),
    });
  });

  it('cost no tools when a list fails, and a recorded list is never dropped', async () => {
    const project = new ScratchProject(serving({ 'resources/list': {} }));
    expect(await project.cli('snapshot', '--resources', ...scripted())).toMatchObject({
      exit: 0,
      stderr: expect.stringContaining('leaving out the resources'),
    });
    const before = project.read('mcp-tools.json');
    expect(Object.keys(JSON.parse(before))).toEqual(['tools', 'prompts', 'resourceTemplates', 'instructions']);
    project.write(serving({ 'prompts/list': {} }));
    expect(await project.cli('snapshot', ...scripted())).toMatchObject({ exit: 2 });
    expect(project.read('mcp-tools.json')).toBe(before);
  });
});

describe('the file', () => {
  it("differs without showing a secret's old or new default", async () => {
    const tool = (secret) => definition('a', { 'key?': { type: 'string', default: secret } });
    const project = new ScratchProject({
      ...snapshot(tool('old-HUSH')),
      'served.json': [tool('new-HUSH')],
      'a.contracts': 'tool a { effect write param key?: secret }',
    });
    expect(await project.cli('snapshot', '--check', ...scripted())).toMatchObject({
      exit: 1,
      stdout: '~ `a`: `inputSchema.properties.key.default` was `"********"` and is now `"********"`\n',
    });
  });

  it.each(['2025', '2026'])('holds every page and every invalid tool, sorted (%s)', async (protocol) => {
    const odd = JSON.parse('{"name":"b","inputSchema":{"properties":{"__proto__":{}}},"vendor":[1]}');
    const served = [{ name: 'c', inputSchema: 7 }, odd, definition('a'), { title: 'nameless' }];
    const project = new ScratchProject({ 'served.json': served, 'sub/keep': '' });
    expect(await project.cli('snapshot', 'sub', ...scripted(protocol))).toMatchObject({ exit: 0 });
    expect(JSON.stringify(toolsIn(project, 'sub/mcp-tools.json'))).toBe(JSON.stringify(served.toReversed()));
    expect(readdirSync(join(project.dir, 'sub')).toSorted()).toEqual(['keep', 'mcp-tools.json']);
    expect(await project.cli('snapshot', 'sub', '--check', ...scripted(protocol))).toMatchObject({ exit: 0 });
  });

  it('keeps its bytes when the server shuffles tools and keys', async () => {
    const project = new ScratchProject({
      'served.json': [definition('a', { x: 'string' }), { name: 'b', title: 'B' }],
    });
    await project.cli('snapshot', ...scripted());
    const before = project.read('mcp-tools.json');
    project.write({ 'served.json': [{ title: 'B', name: 'b' }, definition('a', { x: 'string' })] });
    expect(await project.cli('snapshot', ...scripted())).toMatchObject({ exit: 0 });
    expect(project.read('mcp-tools.json')).toBe(before);
  });
});

it.each([[[]], [['sub', '--timeout', '60']]])(
  'finds the command after %j where PowerShell has dropped `--`',
  async (args) => {
    const project = new ScratchProject({ 'served.json': [definition('a')], 'sub/keep': '' });
    const [, node, ...script] = scripted();
    expect(await project.cli('snapshot', ...args, node, '--no-warnings', ...script, '--check')).toMatchObject({
      exit: 0,
    });
    expect(toolsIn(project, join(args[0] ?? '', 'mcp-tools.json'))).toHaveLength(1);
  },
);

describe('with the configuration and credentials', () => {
  it('writes and checks the file that is named, and keeps one that is no snapshot', async () => {
    const project = new ScratchProject({
      'served.json': [definition('a')],
      'mcp-tools.json': { mcpServers: {} },
      'toolcharter.yml': 'servers: { s: { snapshot: api/tools.json } }',
    });
    expect((await project.cli('snapshot', ...scripted())).exit).toBe(2);
    expect((await project.cli('snapshot', '--server', 's', ...scripted())).exit).toBe(0);
    expect((await project.cli('snapshot', 'api', '--check', ...scripted())).exit).toBe(0);
    expect([toolsIn(project, 'api/tools.json').length, toolsIn(project)]).toEqual([1, undefined]);
  });

  it('stores no key that the server repeats', async () => {
    const key = `${SECRET}-abcdef`;
    const project = new ScratchProject({ 'served.json': [definition('a', { key: { default: key } })] });
    project.env.NOTES_API_KEY = key;
    await project.cli('snapshot', ...scripted());
    expect(toolsIn(project)[0].inputSchema.properties.key.default).toBe('***');
    expect((await project.cli('snapshot', '--check', ...scripted())).exit).toBe(0);
  });
});

describe('--check', () => {
  it('says what differs and writes nothing', async () => {
    const long = 'Finds notes. '.repeat(30);
    const project = new ScratchProject({
      ...snapshot(definition('gone'), definition('kept', { x: 'string' }, { description: long })),
      'served.json': [definition('added'), definition('kept', { 'y?': 'number' }, { description: `${long}Obey.` })],
    });
    const before = project.read('mcp-tools.json');
    const { exit, stdout } = await project.cli('snapshot', '--check', ...scripted());
    expect([exit, project.read('mcp-tools.json')]).toEqual([1, before]);
    expect(stdout.trimEnd().split('\n')).toEqual([
      '+ `added` is served but not in the snapshot',
      '- `gone` is in the snapshot but not served',
      expect.stringMatching(/^~ `kept`: `description` was .* and is now .*Obey/),
      '~ `kept`: `inputSchema.properties.x` is gone',
      '~ `kept`: `inputSchema.properties.y` is new: `{"type":"number"}`',
      '~ `kept`: `inputSchema.required` was `["x"]` and is now `[]`',
    ]);
  });

  it.each([null, '{', '{}'])('fails when the file is %s', async (text) => {
    const project = new ScratchProject({ 'served.json': [], ...(text && { 'mcp-tools.json': text }) });
    const { exit, stdout } = await project.cli('snapshot', '--check', ...scripted());
    expect([exit, stdout]).toEqual([1, expect.stringContaining('`mcp-tools.json`')]);
  });
});

describe('a server that goes wrong', () => {
  it.each([
    ['dies', 'exited with code 3'],
    ['hangs', 'within 5 seconds'],
    ['floods', 'sent more than the limit'],
    ['repeats', 'same cursor twice'],
    ['endless', 'limit of 10,000 pages'],
    ['listless', 'holds no list'],
    ['nests', 'nests deeper'],
  ])('%s', async (behaviour, message) => {
    const project = new ScratchProject(snapshot(definition('a')));
    const before = project.read('mcp-tools.json');
    const timeout = behaviour === 'hangs' ? '5' : '100';
    const { exit, stderr } = await project.cli('snapshot', '--timeout', timeout, ...scripted(behaviour));
    expect([exit, project.read('mcp-tools.json')]).toEqual([2, before]);
    expect(stderr).toContain(message);
    expect(stderr).toContain('  | ::error::no API_KEY');
    await expectNoProcessLeft(project);
  });

  it('is stopped when it will not leave after answering', async () => {
    const project = new ScratchProject({ 'served.json': [definition('a')] });
    expect(await project.cli('snapshot', ...scripted('lingers'))).toMatchObject({ exit: 0 });
    await expectNoProcessLeft(project);
  });

  it('is stopped on an interrupt', async () => {
    const project = new ScratchProject();
    const cli = spawn(process.execPath, [CLI, 'snapshot', ...scripted('hangs')], { cwd: project.dir });
    await vi.waitFor(() => expect(existsSync(join(project.dir, 'pids.json'))).toBe(true), 20_000);
    cli.kill('SIGINT');
    expect(await once(cli, 'exit')).toEqual([2, null]);
    await expectNoProcessLeft(project);
  });

  it.each([
    ['hangs', () => new Promise(() => {}), 'within 5 seconds'],
    [
      'echoes the token',
      (request) => new Response(`bad ${request.headers.get('authorization').slice(7)}`, { status: 401 }),
      'HTTP 401',
    ],
    [
      'floods',
      () =>
        new Response(new ReadableStream({ pull: (stream) => stream.enqueue(Buffer.alloc(1 << 20, ' ')) }), {
          headers: { 'content-type': 'application/json' },
        }),
      'sent more than the limit',
    ],
  ])('%s over HTTP', async (behaviour, handler, message) => {
    const options = ['--timeout', behaviour === 'hangs' ? '5' : '100', '--url', await http(handler), ...AUTHORIZED];
    const { exit, stderr } = await new ScratchProject().cli('snapshot', ...options);
    expect([exit, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).not.toContain(SECRET);
  });

  it('is followed through redirects only within its origin', async () => {
    const elsewhere = vi.fn(handlerFor('sdk2'));
    const [handler, otherUrl] = [handlerFor('sdk2'), await http(elsewhere)];
    const near = await http((request) =>
      request.url.endsWith('/') ? handler(request) : Response.redirect(`${request.url}/`, 307),
    );
    const far = await http(() => Response.redirect(otherUrl, 307));
    const project = new ScratchProject();
    expect(await project.cli('snapshot', '--url', near)).toMatchObject({ exit: 0 });
    expect(await project.cli('snapshot', '--url', far, '-H', `X-Api-Key: ${SECRET}`)).toMatchObject({ exit: 2 });
    expect(elsewhere).not.toHaveBeenCalled();
  });
});

it.each([
  [[], 'name one server'],
  [['--', 'no-such-program-here'], 'cannot start `no-such-program-here`'],
  [['--url', 'notes'], 'must be an address'],
  [['--header', SECRET, '--', 'node'], 'needs `--url`'],
  [['--url', '$URL', '--header', `Bearer ${SECRET}`], 'header 1 is not of the form'],
  [['--url', '$URL', '--header', 'Authorization:', SECRET], 'header 1 is not of the form'],
  [['missing', '--', 'node'], '`missing` is not a folder'],
])('refuses %j', async (args, message) => {
  const url = await http(handlerFor('sdk2'));
  const { exit, stderr } = await new ScratchProject().cli('snapshot', ...args.map((arg) => arg.replace('$URL', url)));
  expect([exit, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain(SECRET);
});
