import { expect, it } from 'vitest';
import { SharedReadings } from '../../src/workspace/shared-reading.js';
import { searchableText } from '../../src/workspace/workspace.js';
import { workspaceOf } from '../support/memory.js';

const FILES = { 'server.ts': 'a', 'shared/schema.ts': 'b', 'notes.md': 'c' };

it.each([
  ['a file that was not read', { 'notes.md': 'd' }, 1],
  ['a file that was read', { 'shared/schema.ts': 'd' }, 2],
  ['a file that was read, by deleting it', { 'shared/schema.ts': null }, 2],
  ['a file that was looked for in vain', { 'shared.ts': 'd' }, 2],
  ['a file that could not be read', { 'absent.ts': 'd' }, 2],
])('a change to %s', async (_, change, expected) => {
  const shared = new SharedReadings();
  let readings = 0;
  const read = async (workspace) => {
    readings++;
    return [
      workspace.has('shared.ts'),
      ...['server.ts', 'shared/schema.ts', 'absent.ts'].map((path) => searchableText(workspace, path)),
    ];
  };
  await shared.of('server', workspaceOf(FILES), read);
  const changed = workspaceOf({ ...FILES, ...change });
  const result = await shared.of('server', changed, read);
  expect(readings).toBe(expected);
  expect(result).toEqual(await read(changed));
});
