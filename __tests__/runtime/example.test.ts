import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT, run } from '../support/project.js';
import { APPROVE, clientOn, installedProject, nodeTransport, refusalOf, tsc } from './support.js';

const EXAMPLE = join(ROOT, 'examples/guarded-server');

async function compiledExample() {
  const { stdout } = await run('git', ['ls-files', '--cached', '--others', '--exclude-standard'], { cwd: EXAMPLE });
  const paths = stdout.trim().split('\n');
  const project = installedProject(Object.fromEntries(paths.map((path) => [path, readFileSync(join(EXAMPLE, path))])));
  expect(await tsc(project)).toMatchObject({ exit: 0, stdout: '' });
  return project.write({ 'notes/a.md': 'first' });
}

it('is current, from its source to its generated files', async () => {
  const project = await compiledExample();
  expect(await project.cli('snapshot', '--check', '--', process.execPath, 'build/src/server.js')).toMatchObject({
    exit: 0,
  });
  expect(await project.cli('build', '--check')).toMatchObject({ exit: 0, stdout: '' });
});

it('shows a new tool to `snapshot`, though to no client', async () => {
  const project = await compiledExample();
  const server = 'build/src/server-sdk1.js';
  project.write({ [server]: project.read(server).replace("'delete_note'", "'new_tool'") });
  await project.cli('snapshot', '--', process.execPath, server);
  expect(project.read('mcp-tools.json')).toContain('new_tool');
  const { tools } = await (await clientOn(nodeTransport(project, server))).listTools();
  expect(tools.map(({ name }) => name)).toEqual(['read_note', 'save_note']);
});

it.each([
  ['SDK 1', 'server-sdk1.js', false],
  ['SDK 2', 'server.js', false],
  ['SDK 2 and 2026-07-28', 'server.js', true],
])('keeps its contracts on %s', async (_, server, modern) => {
  const project = await compiledExample();
  const client = await clientOn(nodeTransport(project, `build/src/${server}`), { modern, answer: () => APPROVE });
  const path = `${project.dir}/notes/a.md`;

  const entries = (await client.listTools()).tools.map((tool) => tool._meta!['toolcharter/manifest']);
  const { tools } = JSON.parse(project.read('generated/manifest.json'));
  expect(new Set(entries)).toEqual(new Set(tools.map((entry) => ({ version: 1, ...entry, enforcement: undefined }))));

  const expected = ((await client.call('read_note', { path })).structuredContent as any).fingerprint;
  expect(refusalOf(await client.call('save_note', { path, text: 'second', expected }))).toBeUndefined();
  expect(refusalOf(await client.call('save_note', { path, text: 'third', expected }))).toEqual([
    'expected: Fingerprint',
  ]);
  expect(project.read('notes/a.md')).toBe('second');
  expect(refusalOf(await client.call('read_note', { path: `${project.dir}/README.md` }))).toEqual(['path: note']);
  await client.call('delete_note', { path });
  expect(existsSync(path)).toBe(false);
});

it("gives SDK 1's client a refusal that it accepts for a tool with an output schema", async () => {
  const project = await compiledExample();
  const client = new Client1({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(nodeTransport(project, 'build/src/server.js', 'notes', 'notes_read') as any);
  await client.listTools();
  const refused = async (name, path) => refusalOf(await client.callTool({ name, arguments: { path } }));
  expect(await refused('read_note', '/etc/hosts')).toEqual(['path: note']);
  expect(await refused('delete_note', `${project.dir}/notes/a.md`)).toEqual(['notes_write']);
});
