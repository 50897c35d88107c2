import { describe, expect, it } from 'vitest';
import { paidOffEntries } from '../../src/engine/paid-off.js';
import { definition, snapshot } from '../support/files.js';
import { ScratchProject } from '../support/project.js';
import { baselined, checked, limit, policy, probe, under } from '../support/pull-request.js';
import { fixed } from './support.js';

it('`--check` prints a diff that git applies, which covers the baseline and a committed build', async () => {
  const project = new ScratchProject(await baselined(probe('Path')));
  await project.cli('build');
  project.commit();
  project.write(snapshot(definition('probe', { count: 'integer' }))).commit();

  const { exit, stdout } = await project.cli('fix', '--check');
  expect([exit, project.git('status', '--short')]).toEqual([1, '']);
  expect((await project.cli('fix')).stdout.trimEnd().split('\n')).toEqual([
    'fixed: add `count` to `probe`',
    'fixed: remove `x` from `probe`',
    'fixed: drop 1 entry from the baseline, as paid off',
    'fixed: build `generated` again',
  ]);
  expect((await project.cli('build', '--check')).exit).toBe(0);
  project.write({ '../patch': stdout }).git('apply', '--reverse', '../patch');
  expect(project.git('status', '--short')).toBe('');
});

it('fails, and names the file, where a server cannot be read', async () => {
  const project = new ScratchProject({ ...probe('string'), 'mcp-tools.json': '{ "tools": [' });
  for (const flags of [[], ['--check']]) {
    const { exit, stdout, stderr } = await project.cli('fix', ...flags);
    expect([exit, stdout + stderr]).toEqual([1, expect.stringContaining('mcp-tools.json')]);
  }
});

describe('a baseline entry', () => {
  const NONE = { 'toolcharter.yml': 'policies: []' };

  it.each([
    ['goes when its finding is mended', limit(100), 1],
    ['goes with its tool', snapshot(definition('other', { y: 'boolean' })), 1],
    ['stays while its finding does', {}, 0],
    ['stays when its finding has only grown', limit(900), 0],
    ['stays when this run lacks its rule', { 'policy.contracts': '' }, 0],
    ['stays while its contract has an error', probe('itn', 'integer'), 0],
    ['stays while its server cannot be read', { 'mcp-tools.json': '{' }, 0],
  ])('%s', async (_, change, dropped) => {
    const before = await baselined({ ...NONE, ...policy(), ...limit(500) });
    const { project, report } = await fixed({ ...before, ...change });
    expect([project.baseline.entries.length, paidOffEntries(project, report).length]).toEqual([1, dropped]);
  });
});

it("an edit to a handler in source leaves the entry for its tool's unknown parameters in force", async () => {
  const server = (shape: string, text: string) => ({
    'package.json': { dependencies: { '@modelcontextprotocol/sdk': '1' } },
    'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { shapeOf } from 'notes-kit';
new McpServer({ name: 'notes', version: '1' }).registerTool('find', { inputSchema: shapeOf('${shape}') }, async () => {
  return { content: [{ type: 'text', text: '${text}' }] };
});
`,
    'a.contracts': 'tool find { effect read }',
  });
  const before = await baselined(server('page', 'one'));
  expect((await checked({ ...before, ...server('page', 'two') })).errors).toEqual([]);
  expect((await checked({ ...before, ...server('all', 'one') })).errors).toEqual(['input/unknown-parameters find']);
});

it('names a build that was made from a folder inside, once it has changed a contract there', async () => {
  const project = new ScratchProject(under('app', probe('string')));
  await project.cli('build', 'app', '--out', 'app/generated');
  expect((await project.cli('fix')).stderr).not.toContain('build');
  const { stderr } = await project.write(under('app', snapshot(definition('probe', { x: 'integer' })))).cli('fix');
  expect(stderr).toContain('`app` has a build of its own');
});
