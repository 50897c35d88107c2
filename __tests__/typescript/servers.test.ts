// What is read from source, against what the same code really serves.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import fc from 'fast-check';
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

  it('is read without a crash or a hang after any few words are changed', async () => {
    const paths = Object.keys(files).filter((path) => !path.endsWith('.json'));
    const odd = [
      'null',
      'undefined',
      'this',
      '0',
      "''",
      '[]',
      '({})',
      'z',
      'process.env.X',
      'constructor',
      '__proto__',
      '(() => {})',
    ];
    const edit = fc.tuple(fc.constantFrom(...paths), fc.nat(), fc.nat());
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
      const changed = { ...files };
      for (const [path, place, choice] of edits) {
        const words = [...changed[path]!.matchAll(/(?<=[(,:=.[] ?)([\w$]+|'[^'\n]*')/g)];
        const { index, 0: word } = words[place % words.length] ?? { index: 0, 0: '' };
        const others = [...odd, ...words.map(([text]) => text)];
        changed[path] =
          changed[path]!.slice(0, index) + others[choice % others.length] + changed[path]!.slice(index + word.length);
      }
      for (const tool of (await sourceOf(changed)).tools) {
        expect(tool.locate(['inputSchema', 'properties']).file.path).toBeOneOf(Object.keys(files));
        expect(tool.handler?.operations[0]?.way.length ?? 1).toBeGreaterThan(0);
      }
    });
    await fc.assert(property, { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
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
