import { describe, expect, it } from 'vitest';
import { loadProject } from '../../src/engine/load.js';
import { workspaceOf } from '../support/memory.js';
import { LOW_LEVEL, SDK, signaturesIn, sourceOf } from './support.js';

const SHAPE = "import { z } from 'zod';\nexport const shape = { text: z.string() };";
const using = (specifier: string) => `${SDK}import { shape } from '${specifier}';\nserver.tool('find', shape, run);`;
const TYPED = "import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';\nimport { z } from 'zod';\n";

describe('imports are followed through', () => {
  it.each([
    [
      'tsconfig paths in an extended file with comments',
      {
        'tsconfig.json': '{ "extends": "./config/base" }',
        'config/base.json': '{ /* aliases */ "compilerOptions": { "baseUrl": "..", "paths": { "@/*": ["src/*"], } } }',
        'src/lib/shape.ts': SHAPE,
        'src/server.ts': using('@/lib/shape.js'),
      },
    ],
    [
      'the imports of package.json',
      {
        'package.json': { imports: { '#lib/*': './dist/lib/*.js' } },
        'src/lib/shape.ts': SHAPE,
        'src/server.ts': using('#lib/shape'),
      },
    ],
    ['an index file', { 'lib/index.mts': SHAPE, 'server.ts': using('./lib') }],
    [
      'a workspace package, to its source',
      {
        'kit/package.json': {
          name: '@acme/kit',
          exports: { './shape': { types: './dist/shape.d.ts', import: './dist/shape.js' } },
        },
        'kit/src/shape.ts': SHAPE,
        'app/package.json': { name: 'app' },
        'app/server.ts': using('@acme/kit/shape'),
      },
    ],
    [
      'a cycle',
      {
        'index.ts': `${using('./shape.js')}\nexport const VERSION = 1;`,
        'shape.ts': `import { VERSION } from './index.js';\n${SHAPE}`,
      },
    ],
  ])('%s', async (_, files) => {
    expect(await signaturesIn(files)).toEqual(['find(text)']);
  });
});

describe('tools are found in', () => {
  it.each([
    [
      'code whose libraries are in a bundle',
      {
        'libraries.js': `// node_modules/@modelcontextprotocol/sdk/types.js\nlet ListToolsRequestSchema;${' '.repeat(200_000)}`,
        'a.js':
          "import { McpServer, z } from './libraries.js';\nnew McpServer({}).tool('find', { text: z.string() }, run);",
      },
    ],
    [
      'a file that registers as it is imported, for a name that only a handler uses',
      {
        'registry.ts': 'export const all = [];',
        'find.ts': "import { all } from './registry';\nall.push('find');\nexport const help = () => 0;",
        'a.ts': `${SDK}import { all } from './registry';\nimport { help } from './find';\nfor (const name of all) server.tool(name, { text: z.string() }, () => help());`,
      },
    ],
    [
      'a file of the repository that the server reads',
      {
        'names.json': '["find"]',
        'a.ts': `${SDK}import fs from 'node:fs';\nfor (const name of JSON.parse(fs.readFileSync(new URL('names.json', import.meta.url), 'utf8'))) server.tool(name, { text: z.string() }, run);`,
      },
    ],
    [
      'a function that only a framework calls',
      { 'a.ts': `${TYPED}export const add = (server: McpServer) => server.tool('find', { text: z.string() }, run);` },
    ],
    [
      'a method of a class that extends a framework',
      {
        'a.ts': `${SDK}import { McpAgent } from 'agents/mcp';
export class Notes extends McpAgent { server = new McpServer({}); async init() { this.server.tool('find', { text: z.string() }, run); } }`,
      },
    ],
    [
      'a request handler',
      {
        'a.ts': `${SDK}import express from 'express';
const add = (name, shape) => server.tool(name, shape, run);
express().post('/mcp', () => add('find', { text: z.string() }));`,
      },
    ],
    [
      'a file that registers as it is imported',
      {
        'registry.ts': 'export const all = [];',
        'find.ts':
          "import { z } from 'zod';\nimport { all } from './registry';\nall.push(['find', { text: z.string() }]);",
        'a.ts': `${SDK}import { all } from './registry';\nimport './find';\nfor (const [name, shape] of all) server.tool(name, shape, run);`,
      },
    ],
    [
      'long work that a general helper calls back',
      {
        'retry.ts': 'export const retry = (work) => work();',
        'a.ts': `${SDK}import { retry } from './retry';
retry(() => { for (let i = 0; i < 200; i++) for (let j = 0; j < 200; j++); server.tool('find', { text: z.string() }, run); });`,
      },
    ],
    [
      'fastmcp',
      {
        'a.ts': `import { FastMCP } from 'fastmcp';\nimport { z } from 'zod';
new FastMCP({}).addTool({ name: 'find', parameters: z.object({ text: z.string() }), execute: run });`,
      },
    ],
    [
      'MCP-Nest',
      {
        'a.ts': `import { Tool } from '@rekog/mcp-nest';\nimport { z } from 'zod';
export class Notes { @Tool({ name: 'find', parameters: z.object({ text: z.string() }) }) look({ text }) { return text; } }`,
      },
    ],
    [
      "a subclass that borrows its base's method",
      {
        'a.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';\nimport { z } from 'zod';
class Notes extends McpServer { tool(...all) { return McpServer.prototype.tool.call(this, ...all); } }
new Notes({}).tool('find', { text: z.string() }, () => {});`,
      },
    ],
    [
      'mcp-handler',
      {
        'route.ts': `import { createMcpHandler } from 'mcp-handler';\nimport { z } from 'zod';
export const POST = createMcpHandler((server) => server.tool('find', { text: z.string() }, run));`,
      },
    ],
    [
      'a server whose method is replaced',
      {
        'a.ts': `${SDK}const original = server.tool.bind(server);
server.tool = (name, ...rest) => original(name, { text: z.string() }, ...rest);
server.tool('find', run);`,
      },
    ],
    [
      'a server beside a wrapper that nothing calls',
      {
        'a.ts': `${SDK}server.tool('find', { text: z.string() }, run);\nexport const add = (tool) => server.tool(tool.name, tool.shape, run);`,
      },
    ],
  ])('%s', async (_, files) => {
    expect(await signaturesIn(files)).toEqual(['find(text)']);
  });
});

describe('left out are', () => {
  it.each([
    [
      "another SDK's function tools",
      {
        'agent.ts':
          "import { tool } from 'ai';\nimport kit from 'agent-kit';\nkit.registerTool('b', {}, run); kit.tool('c', {}, run); tool({ name: 'd' });",
      },
    ],
    ['a double', { 'double.ts': "const fake = { registerTool() {} };\nfake.registerTool('b', {}, run);" }],
    ['tests', { 'server.test.ts': `${SDK}server.tool('b', run);`, 'test/helper.ts': `${SDK}server.tool('c', run);` }],
    [
      'a list that no server serves',
      { 'chat.ts': "export const tools = [{ name: 'b', description: 'B.', inputSchema: {} }];" },
    ],
    ['build output', { 'dist/server.js': `${SDK}server.tool('b', run);` }],
    [
      'a file that has nothing to do with MCP and does not parse',
      { 'broken.ts': 'const = ;', 'latin.js': new Uint8Array([0xe9]) },
    ],
  ])('%s', async (_, files) => {
    const { tools, unnamed, problems } = await sourceOf({ 'server.ts': `${SDK}server.tool('a', run);`, ...files });
    expect([tools.map(({ name }) => name), unnamed, problems]).toEqual([['a'], [], []]);
  });
});

describe('it is never silent about', () => {
  it.each([
    [
      'a wrapper from a package',
      "import { wrap } from 'kit';\nwrap(server).tool('b', { text: z.string() }, run);",
      'b(?) ?',
    ],
    ['a package that is given the server', "import { registerTools } from 'kit';\nregisterTools(server);", '?'],
    [
      'a package that is given what holds the server',
      "import { plug } from 'kit';\nplug(new (class { held = server })());",
      '?',
    ],
    [
      'a bound method that a package calls',
      "import bus from 'kit';\nconst own = { add(tool) { server.tool(tool.name, run); } };\nbus.on('tool', own.add.bind(own));",
      '?',
    ],
    ['plug-ins from a folder', 'for (const file of files) (await import(file)).default(server);', '?'],
    [
      'a registry that cannot be followed',
      "function add({ registry }) { registry.defineTool({ name: 'b', description: 'B.' }); }\nadd(JSON.parse(text));",
      'b(?)',
    ],
    [
      'a shape that a package changes',
      "import merge from 'lodash/merge';\nconst shape = {}; merge(shape, more); server.tool('b', shape, run);",
      'b(?)',
    ],
    ['an update', "server.tool('b', { x: z.string() }, run).update({ paramsSchema: { y: z.string() } });", 'b(x?, y?)'],
    [
      'two declarations that differ',
      "if (process.env.X) server.tool('b', run); else server.tool('b', { x: z.string() }, run);",
      'b(x?)',
    ],
    [
      'another schema library',
      "import * as v from 'valibot';\nserver.registerTool('b', { inputSchema: v.object({}) }, run);",
      'b(?)',
    ],
    ['a part of zod that is not modelled', "server.tool('b', { x: z.file() }, run);", 'b(?)'],
    ['an import that is missing', "import { shape } from './generated.js';\nserver.tool('b', shape, run);", 'b(?)'],
  ])('%s', async (_, code, second) => {
    expect((await signaturesIn({ 'server.ts': `${SDK}server.tool('a', run);\n${code}` })).join(' ')).toBe(
      `a() ${second}`,
    );
  });

  it.each([
    [
      'a loop without end',
      'for (let i = 0; i < 1e9; i++) for (let j = 0; j < 1e9; j++) for (let k = 0; k < 1e9; k++);',
    ],
    ['calls that double', 'const f = (n) => n && f(n - 1) + f(n - 1); f(50);'],
    ['a list that doubles', 'let all = [1]; for (let i = 0; i < 99; i++) all = [...all, ...all];'],
  ])('%s', async (_, code) => {
    expect(
      await signaturesIn({ 'server.ts': `${SDK}server.tool('a', run);\n${code}\nserver.tool('b', run);` }),
    ).toEqual(['a()', '?']);
  });

  it.each([
    ['text that doubles', "let name = 'b'; for (let i = 0; i < 99; i++) name += name; const tool = { name };"],
    ['a pattern that backtracks', `const tool = { name: '${'a'.repeat(60)}'.replace(/(a+)+b/, '') };`],
    [
      'a schema that holds itself',
      "const inputSchema = {}; inputSchema.not = inputSchema; const tool = { name: 'b', inputSchema };",
    ],
    [
      'a schema that doubles',
      "let s = {}; for (let i = 0; i < 60; i++) s = { allOf: [s, s] }; const tool = { name: 'b', inputSchema: s };",
    ],
  ])('%s', async (_, code) => {
    const list = 'server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [tool] }));';
    expect(await signaturesIn({ 'server.ts': `${LOW_LEVEL}${code}\n${list}` })).toEqual(['?']);
  });

  it('code that is nested past the stack', async () => {
    const { problems } = await sourceOf({ 'server.ts': `${SDK}const x = ${'['.repeat(50_000)}${']'.repeat(50_000)};` });
    expect(problems.map(({ rule }) => rule)).toEqual(['input/source']);
  });
});

it('keeps names such as __proto__ as plain text', async () => {
  const code = "server.tool('constructor', { ['__proto__']: z.string(), toString: z.string().optional() }, run);";
  expect(await signaturesIn({ 'server.ts': SDK + code })).toEqual(['constructor(__proto__, toString?)']);
});

it('takes a package that only other servers run for a library', async () => {
  const app = (name: string) => ({
    [`${name}/package.json`]: { name },
    [`${name}/main.ts`]: `import { serve } from 'mcp-kit';\nserve('${name}_tool');`,
  });
  const { servers } = await loadProject(
    workspaceOf({
      'kit/package.json': { name: 'mcp-kit', main: 'dist/index.js' },
      'kit/src/index.ts': `${SDK}export const serve = (name) => server.tool(name, run);`,
      ...app('one'),
      ...app('two'),
    }),
  );
  expect(servers.map(({ name, tools }) => [name, ...tools.map((tool) => tool.name)])).toEqual([
    ['one', 'one_tool'],
    ['two', 'two_tool'],
  ]);
});
