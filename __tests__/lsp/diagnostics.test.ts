import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Editor, PATIENTLY } from '../support/editor.js';
import { definition, snapshot } from '../support/files.js';
import { ScratchProject } from '../support/project.js';

const SERVED = snapshot(definition('count', { n: 'integer' }));
const SOUND = 'tool count {\n  effect read\n  param n: int\n}\n';
const OPTIONAL = SOUND.replace('n:', 'n?:');

describe('diagnostics', () => {
  it('are the findings of check, on unsaved text', async () => {
    const text = `tool count { effect destructive  param n?: int }
type A = strng
type B = ;
test "t" { rejects count { "n": 1 } }
`;
    const editor = await Editor.on({ ...SERVED, 'a.contracts': SOUND });
    await editor.type('a.contracts', text);
    const shown = await editor.checked('a.contracts');
    expect(editor.project.read('a.contracts')).toBe(SOUND);

    const { findings } = await editor.project.write({ 'a.contracts': text }).check();
    const places = shown.map(({ code, range }) => [code, range.start.line + 1, range.start.character + 1]);
    expect(places).toEqual(findings.map(({ rule, line, column }) => [rule, line, column]));
    expect(places.map(([rule]) => rule)).toEqual([
      'policy/recommended/approval',
      'drift/optional',
      'contract/unknown-name',
      'contract/syntax',
      'test/failed',
    ]);

    const optional = shown.find(({ code }) => code === 'drift/optional');
    expect(optional).toMatchObject({
      severity: 1,
      source: 'toolcharter',
      message: expect.stringContaining('\nhelp: '),
    });
    expect(editor.textAt(optional.relatedInformation[0].location)).toBe('"n"');
  });

  it('cover files that are not open, and go back to the disk when one is closed', async () => {
    const editor = await Editor.on({ ...SERVED, 'a.contracts': OPTIONAL });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['a.contracts drift/optional']);
    await editor.type('a.contracts', SOUND);
    await expect.poll(editor.shown, PATIENTLY).toEqual([]);
    await editor.close('a.contracts');
    await expect.poll(editor.shown, PATIENTLY).toEqual(['a.contracts drift/optional']);
  });

  it('follow incremental edits, other files and files that were never saved', async () => {
    const editor = await Editor.on({ ...SERVED, 'a.contracts': SOUND });
    await editor.type('a.contracts');
    const range = { start: { line: 2, character: 11 }, end: { line: 2, character: 14 } };
    await editor.notify('textDocument/didChange', {
      textDocument: { uri: editor.uriOf('a.contracts'), version: 2 },
      contentChanges: [{ range, text: 'Count' }],
    });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['a.contracts contract/unknown-name']);
    await editor.type('new.contracts', 'type Count = int');
    await expect.poll(editor.shown, PATIENTLY).toEqual([]);
  });

  it('leave out what is waived', async () => {
    const waiver =
      'waivers: [{ rule: drift/optional, tool: count, param: n, reason: r, owner: o, expires: 2999-01-01 }]';
    const editor = await Editor.on({ ...SERVED, 'toolcharter.yml': waiver });
    await editor.type('a.contracts', OPTIONAL);
    expect(await editor.checked('a.contracts')).toEqual([]);
    await editor.type('a.contracts', SOUND);
    await expect.poll(editor.shown, PATIENTLY).toEqual(['toolcharter.yml waiver/unused']);
  });

  it('show a missing parameter in the contract too', async () => {
    const editor = await Editor.on({ ...SERVED, 'a.contracts': 'tool count { effect read }' });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['a.contracts drift/param', 'mcp-tools.json drift/param']);
    expect(editor.diagnostics.get('a.contracts')).toMatchObject([{ severity: 4 }]);
  });

  it('refresh when a snapshot, the configuration or the set of files changes, with a client that watches nothing', async () => {
    const editor = await Editor.on({ ...SERVED, 'a.contracts': OPTIONAL });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['a.contracts drift/optional']);
    editor.project.write(snapshot(definition('count', { 'n?': 'string' })));
    await expect.poll(editor.shown, PATIENTLY).toEqual(['a.contracts drift/type']);
    editor.project.write({ 'toolcharter.yml': 'rules: { drift/type: "off" }', 'lib/b.contracts': 'type' });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['lib/b.contracts contract/syntax']);
    editor.project.write({ 'lib/b.contracts': null });
    await expect.poll(editor.shown, PATIENTLY).toEqual([]);
    expect(editor.registrations).toEqual([]);
  });

  it('refresh when source changes, saved or not, and ask a client that can to watch files', async () => {
    const source = (schema: string) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
const server = new McpServer({ name: 's', version: '1' });
server.registerTool('count', { description: 'Counts.', inputSchema: { n: ${schema} } }, ({ n }) => ({ content: [n] }));
`;
    const capabilities = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
    const editor = await Editor.on({ 'server.ts': source('z.number()'), 'a.contracts': OPTIONAL }, { capabilities });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['a.contracts drift/optional']);
    expect(editor.registrations).toMatchObject([{ method: 'workspace/didChangeWatchedFiles' }]);
    editor.project.write({ 'server.ts': source('z.string().optional()') });
    await editor.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uriOf('server.ts'), type: 2 }] });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['a.contracts drift/type']);
    await editor.type('server.ts', source('z.number().optional()'));
    await expect.poll(editor.shown, PATIENTLY).toEqual([]);
  });

  it.each([
    ['CRLF', '// a\r\n/* 😀 */ type A = strng\r\n'],
    ['a byte order mark', '\uFEFF/* 😀 */ type A = strng'],
  ])('count UTF-16 units in a file with %s', async (_, text) => {
    const editor = await Editor.on({ ...SERVED, 'a.contracts': SOUND });
    await editor.type('b.contracts', text);
    const [{ range }] = await editor.checked('b.contracts');
    expect(editor.textAt({ uri: editor.uriOf('b.contracts'), range })).toBe('strng');
  });
});

describe('a project that cannot be checked', () => {
  it('has its broken configuration marked, and keeps syntax errors and navigation', async () => {
    const editor = await Editor.on({
      ...SERVED,
      'toolcharter.yml': 'ignore: []\npolicys: []',
      'a.contracts': 'type A = int\ntype B = A\ntool',
    });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['a.contracts contract/syntax', 'toolcharter.yml undefined']);
    expect(editor.diagnostics.get('toolcharter.yml')).toMatchObject([
      { range: { start: { line: 1 } }, message: expect.stringContaining('unknown key `policys`') },
    ]);
    expect(await editor.askAt('definition', 'a.contracts', 'B = ‸A')).toHaveLength(1);

    editor.project.write({ 'toolcharter.yml': 'policies: [missing]', 'a.contracts': SOUND });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['toolcharter.yml undefined']);
    editor.project.write({ 'toolcharter.yml': 'policies: []' });
    await expect.poll(editor.shown, PATIENTLY).toEqual([]);
  });

  it('says that nothing was found', async () => {
    const editor = await Editor.on({});
    await expect
      .poll(() => editor.messages, PATIENTLY)
      .toEqual([expect.stringContaining('no tool and no JSON contract')]);
    await editor.type('a.contracts', 'type A = int');
    expect(await editor.checked('a.contracts')).toMatchObject([
      { message: expect.stringContaining('no tool and no JSON contract') },
    ]);
  });

  it('says that its folder is gone, and goes on', async () => {
    const editor = await Editor.on({ 'one/a.contracts': 'tool' }, { folders: ['one'] });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['one/a.contracts contract/syntax']);
    rmSync(join(editor.project.dir, 'one'), { recursive: true });
    await expect.poll(editor.shown, PATIENTLY).toEqual([]);
    await expect.poll(() => editor.messages, PATIENTLY).toEqual([expect.stringContaining('is not a folder')]);
    editor.project.write({ 'one/b.contracts': 'tool' });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['one/b.contracts contract/syntax']);
  });
});

describe('folders', () => {
  const inFolder = (folder: string, text: string) => ({
    [`${folder}/mcp-tools.json`]: SERVED['mcp-tools.json'],
    [`${folder}/a.contracts`]: text,
  });

  it('are checked apart, whatever their names, as they come and go', async () => {
    const files = {
      ...inFolder('one (é) #1', SOUND.replace('int', 'Count')),
      ...inFolder('two', OPTIONAL),
      'two/lib.contracts': 'type Count = int',
    };
    const editor = await Editor.on(files, {
      folders: ['one (é) #1'],
      capabilities: { workspace: { workspaceFolders: true } },
    });
    await expect.poll(editor.shown, PATIENTLY).toEqual(['one (é) #1/a.contracts contract/unknown-name']);
    const change = (added: string[], removed: string[]) => {
      const folders = (names: string[]) => names.map((name) => ({ name, uri: editor.uriOf(name) }));
      return editor.notify('workspace/didChangeWorkspaceFolders', {
        event: { added: folders(added), removed: folders(removed) },
      });
    };
    await change(['two'], []);
    await expect
      .poll(editor.shown, PATIENTLY)
      .toEqual(['one (é) #1/a.contracts contract/unknown-name', 'two/a.contracts drift/optional']);
    await change([], ['one (é) #1']);
    await expect.poll(editor.shown, PATIENTLY).toEqual(['two/a.contracts drift/optional']);
  });

  it('give way to the nearest configuration', async () => {
    const editor = await Editor.on({
      ...inFolder('app', OPTIONAL),
      'app/toolcharter.yml': 'rules: { drift/optional: warning }',
    });
    await editor.type('app/a.contracts');
    expect(await editor.checked('app/a.contracts')).toMatchObject([{ code: 'drift/optional', severity: 2 }]);
  });

  it("are not needed: a lone file's project is its repository", async () => {
    const editor = await Editor.on({ ...SERVED, 'contracts/a.contracts': OPTIONAL }, { folders: [] });
    await editor.type('contracts/a.contracts');
    await expect.poll(editor.shown, PATIENTLY).toEqual(['contracts/a.contracts drift/optional']);
  });

  it('are not searched below a lone file outside any repository', async () => {
    const project = new ScratchProject({ ...SERVED, 'a.contracts': OPTIONAL, 'below/b.contracts': 'tool' });
    rmSync(join(project.dir, '.git'), { recursive: true });
    const editor = await Editor.on(project, { folders: [] });
    await editor.type('a.contracts');
    await expect.poll(editor.shown, PATIENTLY).toEqual(['a.contracts drift/optional']);
  });

  it.each(['untitled:Untitled-1', 'fixtures/b.contracts'])(
    'leave %s with its syntax checked, and a note that says so',
    async (name) => {
      const editor = await Editor.on({ ...SERVED, 'a.contracts': SOUND });
      await editor.type(name, 'type A = Elsewhere\ntool');
      expect(await editor.checked(name)).toMatchObject([{ severity: 3 }, { code: 'contract/syntax' }]);
      expect(await editor.ask('documentSymbol', name)).toMatchObject([{ name: 'A' }]);
    },
  );
});

it('ends when the editor asks it to', async () => {
  const { connection, server } = await Editor.on({});
  await connection.sendRequest('shutdown');
  await connection.sendNotification('exit');
  expect(await once(server, 'exit')).toEqual([0, null]);
});
