import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parameterGaps } from '../src/model/definition.js';
import { filesUnder } from './support/fixtures.js';
import { ROOT } from './support/project.js';
import { readPython } from './support/python.js';

// `scripts/capture-python.mjs` remakes each `mcp-tools.json`.
const FIXTURES = join(ROOT, '__tests__/fixtures/python');
const servers = readdirSync(FIXTURES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const { 'mcp-tools.json': capture, ...sources } = Object.fromEntries(
      filesUnder(join(FIXTURES, name)).map(([path, bytes]) => [path, bytes.toString()]),
    );
    const files = { ...sources, 'shapes.py': readFileSync(join(FIXTURES, 'shapes.py'), 'utf8') };
    return { name, files, served: JSON.parse(capture).tools };
  });

/** Without what the reader called unknown, and without `_meta` and `fastmcp`'s bookkeeping. */
function comparable(tool, gaps) {
  const copy = JSON.parse(JSON.stringify(tool), (key, value) => {
    if (key === '_meta') return undefined;
    if (value?.['x-fastmcp-wrap-result']) return { ...value, description: undefined };
    if (key === 'required' && value.length === 0) return undefined;
    // It drops a schema's title unless the schema has no type.
    return tool._meta?.fastmcp && key === 'title' && /^(Anything|Untyped|D)$/.test(value) ? undefined : value;
  });
  for (const { path } of gaps) delete path.slice(0, -1).reduce((part, step) => part?.[step], copy)?.[path.at(-1)];
  return copy;
}

describe.each(servers)('$name', ({ files, served }) => {
  it('is read as it is served', async () => {
    const { tools, unnamed, problems } = await readPython(files);
    expect([...unnamed, ...problems, ...tools.flatMap(parameterGaps)]).toEqual([]);
    expect(tools.map(({ name }) => name).toSorted()).toEqual(served.map(({ name }) => name));
    for (const { name, json, gaps } of tools) {
      const real = served.find((tool) => tool.name === name);
      expect.soft(comparable(json, gaps), name).toEqual(comparable(real, gaps));
    }
  });

  it.each(['\r\n', '\r'])('is read alike with a BOM and %j', async (lineBreak) => {
    const saved = Object.entries(files).map(([path, text]) => [path, `\uFEFF${text.replaceAll('\n', lineBreak)}`]);
    const [clean, windows] = [await readPython(files), await readPython(Object.fromEntries(saved))];
    expect(windows.tools.map(({ json }) => json)).toEqual(clean.tools.map(({ json }) => json));
  });
});

it('leaves only these details unknown', async () => {
  const readings = await Promise.all(servers.map(({ files }) => readPython(files)));
  const gaps = readings.flatMap(({ tools }) =>
    tools.flatMap(({ name, gaps }) => gaps.map(({ path }) => `${name} ${path.join('.')}`)),
  );
  expect([...new Set(gaps)]).toEqual([
    'formats inputSchema.properties.k.anyOf.1.pattern',
    'injected inputSchema.properties.text.description',
  ]);
});
