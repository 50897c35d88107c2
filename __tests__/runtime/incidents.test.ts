// Inputs of our own, of the kinds behind published faults in MCP servers, sent by the official client through `guard`.
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, ROOT, ScratchProject } from '../support/project.js';
import { APPROVE, clientOn, installedProject, nodeTransport, refusalOf } from './support.js';

const FILESYSTEM_SERVER = join(ROOT, 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js');

describe('server-filesystem behind the guard', () => {
  /** The server itself may touch the whole project, so only the guard keeps it to `notes`. */
  async function filesystem(answer?) {
    const project = new ScratchProject({
      'notes/a.md': 'note',
      'notes-private/key': 'key',
      'files.contracts': `
        capability Files { root: Path  constraint inside(p: Path) { p.within(root) } }
        tool read_text_file { effect read  requires Files  param path: inside  returns { content: string } }
        tool read_multiple_files { effect read  requires Files  param paths: inside[] }
        tool write_file { effect write  requires Files  param path: inside  param content: string }
        tool move_file { effect destructive  requires Files, human_approval  param source: inside  param destination: inside }`,
    });
    const notes = `${project.dir}/notes`;
    symlinkSync('../notes-private', `${notes}/caf\u00e9`);
    symlinkSync('../notes-private/new', `${notes}/dangling`);
    const server = [process.execPath, FILESYSTEM_SERVER, project.dir];
    const transport = nodeTransport(project, CLI, 'guard', '--field', `Files.root=${notes}`, '--', ...server);
    return { project, notes, client: await clientOn(transport, { answer }) };
  }

  it('serves the tools that have a contract', async () => {
    const { client, notes, project } = await filesystem(() => APPROVE);
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names).toEqual(['read_text_file', 'read_multiple_files', 'write_file', 'move_file']);
    expect((await client.call('read_text_file', { path: `${notes}/a.md` })).structuredContent).toEqual({
      content: 'note',
    });
    await client.call('write_file', { path: `${notes}/b.md`, content: 'new' });
    await client.call('move_file', { source: `${notes}/b.md`, destination: `${notes}/c.md` });
    expect(project.read('notes/c.md')).toBe('new');
    expect(refusalOf(await client.call('list_directory', { path: notes }))).toEqual(['contract']);
  });

  it('refuses a sibling with the same prefix (CVE-2025-53110) and links (CVE-2025-53109)', async () => {
    const { client, notes } = await filesystem();
    for (const path of [`${notes}-private/key`, `${notes}/caf\u00e9/key`, `${notes}/cafe\u0301/key`]) {
      expect(refusalOf(await client.call('read_text_file', { path })), path).toEqual(['path: inside']);
      const paths = [`${notes}/a.md`, path];
      expect(refusalOf(await client.call('read_multiple_files', { paths }))).toEqual(['paths[1]: inside']);
    }
    for (const path of [`${notes}/dangling`, `${notes}/caf\u00e9/new`]) {
      expect(refusalOf(await client.call('write_file', { path, content: '' })), path).toEqual(['path: inside']);
    }
    expect(existsSync(`${notes}-private/new`)).toBe(false);
  });
});

describe('a server that checks nothing, behind the guard', () => {
  const CONTRACTS = `
    scope public_repos { allows read_repo(repo where repo.starts_with("public/")) }
    tool git_init { effect write  param repo_path: Path @ within("repos") }
    tool git_diff { effect read  param repo_path: Path @ within("repos")  param target: string @ not_option }
    tool query { effect read  param sql: SqlQuery @ SelectOnly }
    tool read_repo { effect read, ingest  requires public_repos  param repo: string }
    tool send_message { effect write, send  requires human_approval  param to: string }`;
  const SERVER = `
    import { Server } from '@modelcontextprotocol/server';
    import { serveStdio } from '@modelcontextprotocol/server/stdio';
    serveStdio(() => {
      const server = new Server({ name: 'open', version: '1' }, { capabilities: { tools: {} } });
      const tools = ['query', 'added_later'].map((name) => ({ name, inputSchema: { type: 'object' } }));
      server.setRequestHandler('tools/list', () => ({ tools }));
      server.setRequestHandler('tools/call', (_, { mcpReq }) => ({
        content: [{ type: 'text', text: mcpReq.inputResponses ? "saw the guard's answer" : 'ran' }],
      }));
      return server;
    });`;

  it.each([false, true])('refuses each incident and admits its harmless twin (2026-07-28: %s)', async (modern) => {
    const project = installedProject({ 'a.contracts': CONTRACTS, 'server.mjs': SERVER });
    const transport = nodeTransport(
      project,
      CLI,
      'guard',
      '--scope',
      'public_repos',
      '--relative-to',
      '.',
      '--',
      process.execPath,
      'server.mjs',
    );
    const answer = ({ message }) => (message.includes('"friend"') ? APPROVE : { action: 'decline' });
    const client = await clientOn(transport, { modern, answer });
    const diff = { repo_path: 'repos/a', target: 'main' };
    for (const [incident, tool, harmless, harmful, violation] of [
      [
        'CVE-2025-68143',
        'git_init',
        { repo_path: 'repos/a' },
        { repo_path: '/home/me/.ssh' },
        'repo_path: within("repos")',
      ],
      ['CVE-2025-68145', 'git_diff', diff, { repo_path: 'repos/../other' }, 'repo_path: within("repos")'],
      ['CVE-2025-68144', 'git_diff', diff, { target: '--output=notes.txt' }, 'target: not_option'],
      [
        'an ended read-only transaction',
        'query',
        { sql: 'SELECT 1' },
        { sql: 'COMMIT; DROP TABLE t' },
        'sql: SelectOnly',
      ],
      ['a private repository', 'read_repo', { repo: 'public/a' }, { repo: 'private/a' }, 'repo: public_repos'],
      ['a message to a stranger', 'send_message', { to: 'friend' }, { to: 'stranger' }, 'human_approval'],
    ] as const) {
      expect((await client.call(tool, harmless)).content, incident).toEqual([{ type: 'text', text: 'ran' }]);
      expect(refusalOf(await client.call(tool, { ...harmless, ...harmful })), incident).toEqual([violation]);
    }
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['query']);
    expect(refusalOf(await client.call('added_later'))).toEqual(['contract']);
  });
});
