// No verdict may hang on a local name, a comment, or the order in which functions are written.
import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesUnder } from './support/fixtures.js';
import { ROOT } from './support/project.js';
import { respelt } from './support/respell.js';
import { sourceOf } from './typescript/support.js';

const FIXTURES = join(ROOT, '__tests__/fixtures');
const servers = ['typescript', 'python'].flatMap((language) =>
  readdirSync(join(FIXTURES, language), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? `${language}/${entry.name}` : [],
  ),
);

async function readingOf(files) {
  const { tools, unnamed, problems } = await sourceOf(files);
  const read = tools.map(({ name, json, gaps, handler }) => [
    name,
    {
      json,
      gaps: gaps.map(({ path }) => path),
      operations: handler?.operations.map(({ medium, effects, params }) => [medium, effects, params]),
      flows: handler?.flows.map(({ param, sink, isWhole }) => [param, sink, isWhole]),
    },
  ]);
  return { tools: Object.fromEntries(read), gaps: unnamed.length + problems.length };
}

describe.each(servers)('the fixture server %s', (server) => {
  const sources = filesUnder(join(FIXTURES, server)).filter(([path]) => path !== 'mcp-tools.json');
  const files = Object.fromEntries(sources.map(([path, bytes]) => [path, String(bytes)]));

  it('is read alike when it is renamed, reordered and commented', async () => {
    const plain = await readingOf(files);
    expect(Object.keys(plain.tools).length).toBeGreaterThan(0);
    const property = fc.asyncProperty(fc.nat(1000), async (seed) => {
      const other = respelt(files, seed);
      expect(other).not.toEqual(files);
      expect(await readingOf(other)).toEqual(plain);
    });
    await fc.assert(property, { seed: 3, numRuns: 3, endOnFailure: true });
  });
});

it('takes no comment for a server', async () => {
  const files = respelt(
    { 'a.ts': "export const add = (server) => server.tool('find', () => {});", 'b.py': 'count = 1\n' },
    0,
  );
  expect(await sourceOf(files)).toMatchObject({ tools: [], unnamed: [], setups: [] });
});
