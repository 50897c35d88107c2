import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { withoutCredentials } from '../src/snapshots/credentials.js';
import { httpServer } from '../src/snapshots/http.js';
import { placeOfSnapshot, requireReplaceable } from '../src/snapshots/place.js';
import { DiskWorkspace } from '../src/workspace/disk.js';
import { definition } from './support/files.js';
import { workspaceOf } from './support/memory.js';
import { ScratchProject } from './support/project.js';

describe('what is there', () => {
  const replace = (content) => () => requireReplaceable(workspaceOf({ file: content }), 'file');

  it.each([
    [''],
    ['{}'],
    [{ tools: [], prompts: [] }],
    [[definition('a')]],
    [{ jsonrpc: '2.0', id: 1, result: { tools: [definition('a')] } }],
    ['{ "tools": [{ "na'],
    ['<<<<<<< ours\n"inputSchema": {'],
  ])('is replaced: %j', (content) => {
    expect(replace(content)).not.toThrow();
  });

  it.each([
    [{ mcpServers: {} }],
    [{ tools: ['search'] }],
    [{ name: 'notes', tools: [{ name: 'search' }] }],
    ['// Settings\n{ "servers": {} }'],
    [Buffer.from('{}', 'utf16le')],
  ])('is kept: %j', (content) => {
    expect(replace(content)).toThrow('so it is not replaced');
  });
});

it.each([
  ['a', undefined, 'a/tools.json'],
  ['b', undefined, 'lists/b.json'],
  ['c', undefined, 'mcp-tools.json'],
  ['.', 'b', 'lists/b.json'],
  ['.', undefined, '`toolcharter.yml` names a snapshot for each of `notes` and `b`'],
  ['.', 'c', '`toolcharter.yml` names no `snapshot` for the server `c`'],
])('the snapshot for the folder %s and the server %s: %s', async (folder, server, expected) => {
  const { dir } = new ScratchProject({
    'toolcharter.yml': { servers: { notes: { snapshot: './a/tools.json' }, b: { snapshot: 'lists/b.json' } } },
    ...Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}/keep`, ''])),
  });
  const outcome = await placeOfSnapshot(new DiskWorkspace(join(dir, folder)), server).then(
    ({ path }) => path,
    ({ message }) => message,
  );
  expect(outcome).toBe(expected);
});

it.each([
  ['Authorization: Bearer sk-1234', 'Sends Bearer sk-1234, or sk-1234.', 'Sends ***, or ***.'],
  ['X-Custom: 0123456789abcdefghij', 'Sends 0123456789abcdefghij.', 'Sends ***.'],
  ['X-Api-Key: test', 'Runs a test.', 'Runs a test.'],
  ['X-Toolsets: repos,pull_requests', 'Lists pull_requests.', 'Lists pull_requests.'],
  ['Accept: text/plain', 'See ?token=a1b2c3', 'See ?token=***'],
])('with the header %s, %j is stored as %j', (header, text, stored) => {
  const server = httpServer('http://127.0.0.1/mcp?token=a1b2c3', [header]);
  const listing = (description: string) => ({ tools: [{ name: 'a', description }], instructions: description });
  expect(withoutCredentials(listing(text), server)).toEqual(listing(stored));
});
