import { describe, expect, it } from 'vitest';
import { findingsIn } from '../support/memory.js';
import { LOW_LEVEL, SDK, signaturesIn, sourceOf } from './support.js';

const listing = (imports: string, schema: string) => ({
  'server.ts': `${imports}\n${LOW_LEVEL}server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ name: 'find', inputSchema: ${schema} }] }));`,
});

describe('a parameter that depends on a condition', () => {
  it.each([
    ['flag ? { page: z.number() } : {}', 'find(text, page?)', ['page']],
    ['z.object({ id: z.string() }).omit({ ...(flag && { id: true }) }).shape', 'find(text, id?)', ['id']],
    ['z.object({ id: z.string() }).partial({ ...(flag && { id: true }) }).shape', 'find(text, id?)', undefined],
    ['flag ? { a: z.string() } : { b: z.string() }', 'find(text, a?, b?)', ['a', 'b']],
    ['flag ? { a: z.number() } : { a: z.string() }', 'find(text, a)', undefined],
    ['flag ? { a: z.string() } : { a: z.string().optional() }', 'find(text, a?)', undefined],
    ['flag ? load(flag) : { a: z.string() }', 'find(?)', ['a']],
  ])('%s gives %s', async (shape, signature, conditional) => {
    const code = `${SDK}const flag = process.env.FLAG;\nserver.tool('find', { text: z.string(), ...(${shape}) }, run);`;
    const files = { 'server.ts': code };
    expect([await signaturesIn(files), (await sourceOf(files)).tools[0]!.conditional]).toEqual([
      [signature],
      conditional,
    ]);
  });

  it('has each type that it may have', async () => {
    const code = `${SDK}server.tool('find', { a: process.env.FLAG ? z.number() : z.string() }, run);`;
    const [tool] = (await sourceOf({ 'server.ts': code })).tools;
    expect(tool!.json.inputSchema).toMatchObject({
      properties: { a: { anyOf: [{ type: 'number' }, { type: 'string' }] } },
    });
  });

  it.each([
    ['flag ? { readOnlyHint: true } : { destructiveHint: true }', { destructiveHint: true }],
    [
      'flag ? { readOnlyHint: true } : { readOnlyHint: false, destructiveHint: false }',
      { readOnlyHint: false, destructiveHint: false },
    ],
    ['{ readOnlyHint: flag === "on", destructiveHint: !flag }', { readOnlyHint: false, destructiveHint: true }],
  ])('leaves the most dangerous hints of %s', async (hints, annotations) => {
    const code = `${SDK}const flag = process.env.FLAG;\nserver.registerTool('find', { annotations: ${hints} }, run);`;
    const [tool] = (await sourceOf({ 'server.ts': code })).tools;
    expect([tool!.json.annotations, tool!.gaps]).toEqual([annotations, []]);
  });
});

describe('code that is not read', () => {
  const SCHEMA = "const schema = { type: 'object', properties: { text: { type: 'string' } } };";

  it.each([
    ["import { harden } from 'kit'; harden({ schema });", 'find(?)'],
    ["import { harden } from './generated.js'; await harden(schema);", 'find(?)'],
    ["import _ from 'lodash'; const same = _.set({ schema }, 'schema.properties.b', {});", 'find(?)'],
    ["import vm from 'node:vm'; const result = vm.runInNewContext(text, { schema });", 'find(?)'],
    ["import pino from 'pino'; pino().info(schema); console.log(schema);", 'find(text?)'],
    ["import { compile } from 'kit'; const check = compile(schema);", 'find(text?)'],
    ["const load = eval('require');", 'find(text?)'],
  ])('%s gives %s', async (code, signature) => {
    expect(await signaturesIn(listing(SCHEMA + code, 'schema'))).toEqual([signature]);
  });

  it.each([
    ["import { track } from 'kit'; track(server);", ['find()', '?']],
    ["import { startServer } from 'kit'; startServer(server);", ['find()']],
    ['eval(process.env.MORE);', ['find()', '?']],
  ])('beside a server, %s gives %j', async (code, signatures) => {
    const calculator = "server.tool('find', ({ text }) => eval(text));";
    expect(await signaturesIn({ 'server.ts': SDK + calculator + code })).toEqual(signatures);
  });

  it('includes a helper that runs out of steps', async () => {
    const helper =
      'export function pad(schema) { for (let i = 0; i < 350; i++) for (let j = 0; j < 350; j++) if (process.env.A) console.log(j); schema.properties.b = {}; }';
    const files = listing(`import { pad } from './pad.js'; ${SCHEMA} (() => pad(schema))();`, 'schema');
    expect(await signaturesIn({ ...files, 'pad.ts': helper })).toEqual(['find(?)']);
  });
});

describe('a server without an MCP library', () => {
  const HEAD = `import readline from 'node:readline';
const hello = { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'notes' } };
const TOOLS = [{ name: 'find', inputSchema: { type: 'object', properties: { text: {} }, required: ['text'] } }];
const send = (id, result) => process.stdout.write(JSON.stringify({ jsonrpc: '2.0', id, result }));
readline.createInterface({ input: process.stdin }).on('line', (line) => answer(JSON.parse(line)));
`;

  it.each([
    "function answer({ id, method }) { switch (method) { case 'initialize': return send(id, hello); case 'tools/list': return send(id, { tools: TOOLS }); } }",
    "const list = () => ({ tools: TOOLS }); const answer = (message) => { if (message.method === 'tools/list') send(message.id, list()); };",
    "const methods = { initialize: () => hello, 'tools/list': () => ({ tools: TOOLS }) }; const answer = ({ id, method }) => send(id, methods[method]());",
    "function answer({ id, method }) { if (method === 'tools/list') { const result = { tools: [] }; for (const tool of TOOLS) result.tools.push(tool); send(id, result); } }",
    "import rpc from 'rpc'; rpc.addMethod('tools/list', async () => ({ tools: TOOLS }));",
  ])('is read from %s', async (code) => {
    expect(await signaturesIn({ 'server.js': HEAD + code })).toEqual(['find(text)']);
  });

  it('has an unknown list where it passes on that of another server', async () => {
    const code =
      "function answer({ id, method }) { if (method === 'tools/list') send(id, { tools: [...TOOLS, ...remote()] }); }";
    expect(await signaturesIn({ 'server.js': HEAD + code })).toEqual(['find(text)', '?']);
  });

  it('is still a server where its list cannot be found', async () => {
    const code =
      "const LIST = 'tools/list'; function answer({ id, method }) { if (method === LIST) send(id, remote()); }";
    const { tools, setups } = await sourceOf({ 'server.js': HEAD + code });
    expect([tools.length, setups.length]).toEqual([0, 1]);
  });

  it.each([
    "function answer({ method, params }) { switch (method) { case 'tools/list': return LIST; case 'tools/call': return run(params); } }",
    "const route = (method, params) => { if (method === 'tools/list') return LIST; if (method === 'tools/call') run(params); }; const answer = (sent) => route(sent.method, sent.params);",
    "const methods = { 'tools/list': () => LIST, 'tools/call': (params) => run(params) }; const answer = (sent) => methods[sent.method](sent.params);",
  ])('has its handlers followed in %s', async (code) => {
    const run = "import fs from 'node:fs'; const run = ({ name }) => name === 'drop' && fs.rmSync('notes');";
    const { tools } = await sourceOf({
      'server.js': HEAD + run + code.replace('LIST', "({ tools: [...TOOLS, { name: 'drop' }] })"),
    });
    expect(tools.map(({ handler }) => handler!.operations.map(({ what }) => what))).toEqual([[], ['removes a file']]);
  });

  it('is not a minified library', async () => {
    const code = `${HEAD}const answer = ({ method }) => method === 'tools/list' ? { tools: TOOLS } : 0;${'void 0;'.repeat(5000)}`;
    expect((await sourceOf({ 'server.js': code })).setups).toEqual([]);
  });

  it('is read beside a server that has one', async () => {
    const code = "const answer = ({ id, method }) => { if (method === 'tools/list') send(id, { tools: TOOLS }); };";
    const files = { 'edge.js': HEAD + code, 'server.js': `${SDK}server.tool('ping', run);` };
    expect(await signaturesIn(files)).toEqual(['ping()', 'find(text)']);
  });

  it('is not a test double', async () => {
    const code = "const answer = ({ id, method }) => { if (method === 'tools/list') send(id, { tools: TOOLS }); };";
    expect(await signaturesIn({ 'src/mockRemote.js': HEAD + code })).toEqual([]);
  });

  it('is not code that names the method in a comment or a message', async () => {
    const code = "// Answers `tools/list`.\nthrow new Error('no reply to `tools/list`');";
    expect((await sourceOf({ 'notes.js': HEAD + code })).setups).toEqual([]);
  });

  it('is not a client', async () => {
    const code =
      "const { serverInfo } = await ask({ method: 'initialize' }); await ask({ method: 'tools/list' }); await rpc('tools/list');";
    expect((await sourceOf({ 'client.js': code })).setups).toEqual([]);
  });
});

// The expected schemas are what @sinclair/typebox 0.34 and @valibot/to-json-schema 1.8 give.
describe.each([
  [
    "import { Type } from '@sinclair/typebox';",
    (field: string) => `Type.Object({ p: ${field} })`,
    [
      ["Type.String({ default: 'a' })", true, { type: 'string', default: 'a' }],
      ['Type.Optional(Type.Integer({ minimum: 1 }))', false, { type: 'integer', minimum: 1 }],
      ['Type.Array(Type.Null(), { minItems: 1 })', true, { type: 'array', items: { type: 'null' }, minItems: 1 }],
      ['Type.Union([Type.Literal(1), Type.Null()])', true, { anyOf: [{ type: 'number', const: 1 }, { type: 'null' }] }],
      ["Type.Enum({ A: 'a', B: 'b' })", true, { anyOf: ['a', 'b'].map((text) => ({ type: 'string', const: text })) }],
      ['Type.Record(Type.String(), Type.Any())', true, { type: 'object', patternProperties: { '^(.*)$': {} } }],
    ],
    ['Type.Ref(other)', '{ ...Type.Optional(Type.String()) }'],
  ],
  [
    "import * as v from 'valibot'; import { toJsonSchema } from '@valibot/to-json-schema';",
    (field: string) => `toJsonSchema(v.object({ p: ${field} }))`,
    [
      ['v.optional(v.number(), 3)', false, { type: 'number', default: 3 }],
      ["v.pipe(v.optional(v.string()), v.description('d'))", false, { type: 'string', description: 'd' }],
      ['v.pipe(v.number(), v.integer(), v.minValue(1))', true, { type: 'integer', minimum: 1 }],
      ['v.pipe(v.array(v.unknown()), v.nonEmpty())', true, { type: 'array', items: {}, minItems: 1 }],
      ["v.picklist(['a', 'b'])", true, { type: 'string', enum: ['a', 'b'] }],
      [
        'v.nullable(v.optional(v.pipe(v.string(), v.url())))',
        true,
        { anyOf: [{ type: 'string', format: 'uri' }, { type: 'null' }] },
      ],
    ],
    ['v.pipe(v.string(), v.transform(Number))', 'v.fallback(v.string(), "")'],
  ],
] as const)('after %s', (imports, objectOf, known, unknown) => {
  it.each<readonly [string, boolean, object]>(known)('%s is read', async (field, isRequired, json) => {
    const [tool] = (await sourceOf(listing(imports, objectOf(field)))).tools;
    const { properties, required = [] } = tool!.json.inputSchema as any;
    expect([tool!.gaps, properties.p, required]).toEqual([[], json, isRequired ? ['p'] : []]);
  });

  it.each(unknown)('%s is unknown', async (field) => {
    expect(await signaturesIn(listing(imports, objectOf(field)))).toEqual(['find(?)']);
  });
});

describe('in a large application', () => {
  it('a wrapper is reached through many callers', async () => {
    const chain = Array.from({ length: 9 }, (_, n) => `export const add${n + 1} = (name) => add${n}(name);`);
    const crowd = chain.flatMap((_, n) =>
      Array.from({ length: 20 }, (__, k) => `const spare${n}_${k} = () => add${n};`),
    );
    const code = `${SDK}const add0 = (name) => server.tool(name, run);\n${[...chain, ...crowd].join('\n')}\nexport const main = () => add9('find');`;
    expect(await signaturesIn({ 'server.ts': code })).toEqual(['find()']);
  });
});

it('gives a tool its own handler, also where unknown settings choose the tools', async () => {
  const code = `${LOW_LEVEL}import fs from 'node:fs';
const all = { find: { name: 'find', run: () => 0 }, drop: { name: 'drop', run: () => fs.rmSync('notes') } };
const chosen = [];
for (const key of process.argv) if (all[key]) chosen.push(all[key]);
const byName = new Map();
for (const tool of chosen) byName.set(tool.name, tool);
server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [...byName.values()] }));
server.setRequestHandler(CallToolRequestSchema, ({ params }) => byName.get(params.name).run());`;
  const { tools } = await sourceOf({ 'server.ts': code });
  expect(tools.map(({ name, handler }) => [name, handler!.operations.length])).toEqual([
    ['find', 0],
    ['drop', 1],
  ]);
});

it.each([
  ['a table of handlers', '{ drop: () => fs.rmSync(name) }', 'built.drop()'],
  ['a client', 'new (class { drop() { fs.rmSync(name); } })()', 'built.drop()'],
  ["a package's client", 'new Pool()', "built.query('delete from notes')"],
])('follows every handler through long work that gives %s', async (_, result, use) => {
  const code = `${SDK}import fs from 'node:fs'; import { Pool } from 'pg';
function build(name) { for (let i = 0; i < 500; i++); return ${result}; }
for (const tool of ['a', 'b', 'c']) server.tool(tool, { [tool]: z.string() }, (args) => { const built = build(args[tool]); ${use}; });`;
  const { tools } = await sourceOf({ 'server.ts': code });
  expect(tools.map(({ handler }) => handler!.operations.map(({ effects }) => effects.includes('read')))).toEqual([
    [false],
    [false],
    [false],
  ]);
});

it.each([
  [
    'a parameter that a package names',
    { 'server.ts': `${SDK}import { KEY } from 'acme';\nserver.tool('find', { [KEY]: z.string() }, run);` },
    ['find(?)'],
  ],
  [
    'tools that a package names',
    {
      'server.ts': `${SDK}import { KEY } from 'acme';
for (const [name, shape] of Object.entries({ [KEY]: {}, find: {} })) server.tool(name, shape, run);`,
    },
    ['find()', '?'],
  ],
  [
    'a name that `export *` gives inside a cycle of imports',
    {
      'index.ts': "import './server.js';\nexport * from './names.js';",
      'main.ts': "import './index.js';",
      'names.ts': "export const FIND = 'find';",
      'server.ts': `${SDK}import { FIND } from './index.js';\nserver.tool(FIND, {}, run);`,
    },
    ['find()'],
  ],
  ...(
    [
      ["for (const name of ['a', 'b']) container.register(TOOL, { useValue: name });", ['my_a()', 'my_b()']],
      ["container.register(TOOL, { useFactory: (inner) => inner.resolve('prefix') });", ['my_my_()']],
      ['', ['?']],
    ] as const
  ).map(([registrations, signatures]) => [
    `what tsyringe injects after "${registrations}"`,
    {
      'server.ts': `${SDK}import { container, inject, injectable, injectAll } from 'tsyringe';
const TOOL = Symbol();
@injectable()
class Registry {
  constructor(@inject('prefix') private prefix: string, @injectAll(TOOL) private names: string[]) {}
  addTo(target) { for (const name of this.names) target.tool(this.prefix + name, {}, run); }
}
container.registerInstance('prefix', 'my_');
${registrations}
container.resolve(Registry).addTo(server);`,
    },
    signatures,
  ]),
])('reads %s', async (_, files, signatures) => {
  expect(await signaturesIn(files)).toEqual(signatures);
});

describe('a folder of modules', () => {
  const files = (loader: string) => ({
    'src/tools/find.ts': "export const name = 'find';",
    'src/tools/more/drop.ts': "export const name = 'drop';",
    'src/server.ts': `${SDK}import fs from 'node:fs'; import { join } from 'node:path'; import { pathToFileURL } from 'node:url';
const folder = join(import.meta.dirname, 'tools');
const add = ({ name }) => server.tool(name, {}, run);
${loader}`,
  });

  it.each([
    [
      "for (const file of fs.readdirSync(folder)) if (file.endsWith('.js')) add(await import(`./tools/${file}`));",
      ['find()'],
    ],
    [
      `for (const file of await fs.promises.readdir(folder, { recursive: true }))
  if (file.endsWith('.ts')) add(await import(pathToFileURL(join(folder, file)).href));`,
      ['find()', 'drop()'],
    ],
    [
      `(function walk(top) {
  for (const entry of fs.readdirSync(top, { withFileTypes: true }))
    entry.isDirectory() ? walk(join(top, entry.name)) : add(require(join(top, entry.name)));
})(folder);`,
      ['find()', 'drop()'],
    ],
    [
      'for (const file of fs.readdirSync(folder)) if (fs.statSync(join(folder, file)).isFile()) add(require(join(folder, file)));',
      ['find()'],
    ],
    ["for (const file of fs.readdirSync(join(folder, 'generated'))) add(await import(join(folder, file)));", ['?']],
  ])('is loaded by %s', async (loader, signatures) => {
    expect(await signaturesIn(files(loader))).toEqual(signatures);
  });
});

it('reads on after a recursion that only an unknown value ends', async () => {
  const code = `${SDK}import acme from 'acme';
function innermost(type) { const inner = type.unwrap(); if (inner === type) return type; return innermost(inner); }
server.tool('find', innermost(acme).name, {}, run);
server.tool('drop', {}, run);`;
  expect(await signaturesIn({ 'server.ts': code })).toEqual(['find()', 'drop()']);
});

it('takes the arguments for no error, whose fields a logger would read', async () => {
  const code = `${SDK}const log = (it) => console.error(it instanceof Error ? it.stack : it);
server.tool('find', {}, (args) => log(args));`;
  const [tool] = (await sourceOf({ 'server.ts': code })).tools;
  expect(tool!.handler!.reads!.map(({ param }) => param)).not.toContain('stack');
});

it.each([
  ['{}', ['drop()', 'find_notes(text)']],
  ["{ paths: { tools: './src/other' } }", ['list()']],
  ['{ paths: { tools: process.env.TOOLS } }', ['?']],
])('reads the modules that xmcp serves under the configuration %s', async (config, signatures) => {
  const files = {
    'xmcp.config.ts': `import type { XmcpConfig } from 'xmcp';\nexport default ${config};`,
    'src/other/list.ts': 'export default () => 0;',
    'src/tools/admin/drop.ts': 'export default () => 0;',
    'src/tools/find.ts': `import { z } from 'zod';
export const schema = { text: z.string() };
export const metadata = { name: 'find_notes' };
export default ({ text }) => text;`,
  };
  expect(await signaturesIn(files)).toEqual(signatures);
});

it('reads on after an `import()` of nothing', async () => {
  expect(await signaturesIn({ 'server.ts': `${SDK}import();\nserver.tool('find', {}, run);` })).toEqual(['find()']);
});

it.each([
  [['a', 'b'], 2],
  [['a', 'b', 'c'], 0],
])('where the tools %j share a helper that looks for an argument, %i are blamed', async (names, count) => {
  const tools = names.map((name) => `server.tool('${name}', { id: z.string() }, (args) => isPaged(args) && args.id);`);
  const found = await findingsIn({ 'server.ts': `${SDK}const isPaged = (args) => args.cursor;\n${tools.join('\n')}` });
  expect(found.filter((it) => it.startsWith('handler/undeclared-param'))).toHaveLength(count);
});

it('gives a tool its own handler after Joi has validated the request', async () => {
  const code = `${LOW_LEVEL}import fs from 'node:fs'; import Joi from 'joi';
const all = { find: () => 0, drop: () => fs.rmSync('notes') };
server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ name: 'find' }, { name: 'drop' }] }));
server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
  const { error, value } = Joi.object({ name: Joi.string() }).validate(params);
  if (error) throw error;
  return all[value.name]();
});`;
  const { tools } = await sourceOf({ 'server.ts': code });
  expect(tools.map(({ handler }) => handler!.operations.length)).toEqual([0, 1]);
});

it('judges a path that is resolved against something that is no text', async () => {
  const code = `${SDK}import fs from 'node:fs'; import { resolve } from 'node:path';
server.tool('show', { name: z.string() }, ({ name }) => fs.readFileSync(resolve({}, name)));`;
  const files = { 'server.ts': code, 'a.contracts': 'tool show { effect read  param name: string }' };
  expect(await findingsIn(files)).toContain('flow/file show.name');
});
