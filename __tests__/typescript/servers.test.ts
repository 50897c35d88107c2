// What is read from source, against what the same code really serves.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parameterGaps } from '../../src/model/definition.js';
import { textOf } from '../../src/model/source.js';
import { filesUnder } from '../support/fixtures.js';
import { ROOT } from '../support/project.js';
import { listedBy, sourceOf, toolMeaning } from './support.js';

const SERVERS = join(ROOT, '__tests__/fixtures/typescript');
const filesOf = (name: string) =>
  Object.fromEntries(filesUnder(join(SERVERS, name)).map(([path, bytes]) => [path, String(bytes)]));

describe.each(readdirSync(SERVERS))('the fixture server %s', (name) => {
  const files = filesOf(name);

  it('is read as it serves', async () => {
    const { createServer } = await import(join(SERVERS, name, JSON.parse(files['package.json']!).main));
    const served = await listedBy(await createServer());
    const { tools, unnamed, problems } = await sourceOf(files);

    expect(served.length).toBeGreaterThan(1);
    expect([unnamed, problems, tools.flatMap(({ gaps }) => gaps)]).toEqual([[], [], []]);
    expect(tools.map(({ json }) => toolMeaning(json))).toEqual(served.map(toolMeaning));
  });

  it('is read alike with a byte order mark, CRLF and tabs', async () => {
    const saved = Object.entries(files).map(([path, text]) => [
      path,
      `\uFEFF${text.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)).replaceAll('\n', '\r\n')}`,
    ]);
    const [plain, other] = [await sourceOf(files), await sourceOf(Object.fromEntries(saved))];
    const summary = ({ tools }) => tools.map((tool) => [tool.json, textOf(tool.locate(['name']))]);
    expect(summary(other)).toEqual(summary(plain));
  });
});

describe.each([
  ['filesystem', [tmpdir()]],
  ['memory', []],
  ['everything', []],
])('the reference server %s', (name, args) => {
  it('is read as it serves', async () => {
    const dist = join(ROOT, `node_modules/@modelcontextprotocol/server-${name}/dist`);
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [join(dist, 'index.js'), ...args],
        stderr: 'ignore',
      }),
    );
    const { tools: served } = await client.listTools().finally(() => client.close());
    const { tools, unnamed } = await sourceOf({
      ...Object.fromEntries(filesUnder(dist)),
      'package.json': { dependencies: { zod: '4' } },
    });

    expect([unnamed, tools.flatMap(parameterGaps)]).toEqual([[], []]);
    // The source also declares tools that only some clients are offered.
    const read = served.map((tool) => tools.find((other) => other.name === tool.name)!);
    expect(read.map(({ json }) => toolMeaning(json))).toEqual(served.map(toolMeaning));
  });
});
