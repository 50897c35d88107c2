// Each expression is read from source, and also run on the real zod and the real SDK.
import { McpServer as Sdk1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { McpServer as Sdk2 } from '@modelcontextprotocol/server';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { z as z4 } from 'zod';
import { z as z3 } from 'zod/v3';
import { listedBy, meaningOf, SDK, signaturesIn, sourceOf } from './support.js';

const BOTH = `z.any()
z.unknown().describe('d')
z.string().min(1).max(9).describe('d').nullable()
z.string().optional().nullable()
z.string().describe('d').nullish()
z.string().length(2).trim().toLowerCase()
z.string().url()
z.string().regex(/^a+$/)
z.number().int().positive()
z.number().int().min(1).max(50).default(10)
z.number().nonnegative().lt(4).multipleOf(2)
z.number().default(() => 3).optional()
z.coerce.number()
z.coerce.string()
z.coerce.boolean()
z.never()
z.never().optional()
z.boolean().default(false).describe('d')
z.enum(['a', 'b', 'c']).exclude(['b']).nullable()
z.nativeEnum({ A: 'a', B: 'b' })
z.nativeEnum({ A: 0, 0: 'A' })
z.literal(1)
z.union([z.string(), z.number()])
z.union([z.literal('a'), z.literal('b')])
z.union([z.string().optional(), z.array(z.string())])
z.string().or(z.null())
z.record(z.string(), z.number())
z.tuple([z.string(), z.number()])
z.array(z.any()).nonempty()
z.string().describe('d').array().max(3)
z.object({ a: z.string(), b: z.object({ c: z.number().optional() }).strict() }).describe('d')
z.object({ a: z.string() }).describe('d').extend({ b: z.number() }).passthrough()
z.object({ a: z.string() }).merge(z.object({ a: z.number(), b: z.number() }))
z.object({ a: z.string(), b: z.string() }).pick({ a: true })
z.object({ a: z.string(), b: z.string() }).omit({ a: true })
z.object({ a: z.string(), b: z.string() }).partial({ a: true })
z.object({ a: z.string().optional() }).required()
z.object({ a: z.string() }).keyof()
z.object({ a: z.string() }).shape.a.optional()
z.object({ a: z.string() }).and(z.object({ b: z.string().optional() }))
z.discriminatedUnion('k', [z.object({ k: z.literal('a') }), z.object({ k: z.literal('b'), n: z.number() })])
z.preprocess((value) => value, z.number())
z.string().optional().transform((text) => text)
z.string().optional().refine((text) => text !== undefined)
z.string().optional().refine((text) => !text || text.length > 1)
z.string().describe('d').refine((text) => text !== '')
z.string().optional().pipe(z.string())
z.lazy(() => z.string().optional())
(() => { const tree = z.lazy(() => z.object({ children: z.array(tree) })); return tree; })()
z.optional(z.string()).unwrap()`.split('\n');
const THREE = `z.string({ description: 'd' })
z.date()
z.custom()
z.custom((value) => typeof value === 'string')
z.instanceof(Map)
z.number().catch(3)
z.record(z.number())
z.preprocess((value) => value, z.number().optional())`.split('\n');
const FOUR = `z.int()
z.email()
z.iso.datetime()
z.literal(['a', 'b'])
z.strictObject({ a: z.url() })
z.string().optional().nonoptional()
z.string().prefault('a')
z.string().meta({ description: 'd' })
z.string().refine((text) => text !== '').max(4)`.split('\n');

/** The meanings of the schema that is read, with its gaps, and of the one that is served. */
async function readAndServed(Sdk, z, zod: string, key: string, schema: string) {
  const config = `{ ${key}: ${schema} }`;
  const server = new Sdk({ name: 'notes', version: '1' });
  server.registerTool('probe', runInNewContext(`(z) => (${config})`)(z), () => ({ content: [] }));
  const [served] = await listedBy(server);
  const head = Sdk === Sdk1 ? SDK : SDK.replace('sdk/server/mcp.js', 'server');
  const { tools } = await sourceOf({
    'package.json': { dependencies: { zod } },
    'server.js': `${head}server.registerTool('probe', ${config}, () => {});`,
  });
  return [
    { meaning: meaningOf(tools[0]!.json[key]), gaps: tools[0]!.gaps },
    { meaning: meaningOf(served[key]), gaps: [] },
  ];
}

describe.each([
  ['SDK 1, zod 3', Sdk1, z3, '^3.25.0', [...BOTH, ...THREE]],
  ['SDK 1, zod 4', Sdk1, z4, '^4.0.0', [...BOTH, ...FOUR]],
  ['SDK 2, zod 4', Sdk2, z4, '4.6.7', [...BOTH, ...FOUR]],
])('%s', (_, Sdk, z, zod, expressions) => {
  it.each([
    ...expressions.map((expression) => ['inputSchema', `z.object({ p: ${expression} })`]),
    ['inputSchema', 'z.object({ p: z.string() }).refine(() => true)'],
    ['inputSchema', 'z.union([z.object({ a: z.string() }), z.object({ b: z.string() })])'],
    ['outputSchema', 'z.object({ count: z.number().default(0), note: z.string().optional() })'],
  ])('%s: %s', async (key, schema) => {
    const [read, served] = await readAndServed(Sdk, z, zod, key!, schema!);
    expect(read).toEqual(served);
  });
});

describe('the version of zod', () => {
  const server = {
    'server.ts': `${SDK}server.tool('a', { x: z.any() }, run); server.tool('b', { x: z.string() }, run);`,
  };

  it.each([
    ['a manifest', { 'package.json': { dependencies: { zod: '~3.24.1' } } }, 'a(x?)'],
    [
      'a lock file',
      { 'package.json': { dependencies: { zod: '^3 || ^4' } }, 'pnpm-lock.yaml': '  zod@4.1.3:\n' },
      'a(x)',
    ],
    ['nowhere, which matters only where the versions differ', {}, 'a(?)'],
  ])('comes from %s', async (_, files, first) => {
    expect(await signaturesIn({ ...server, ...files })).toEqual([first, 'b(x)']);
  });
});

it.each([
  ['4.3.6', '', 'a(x)'],
  ['^4.4.0', '', 'a(x?)'],
  ['^4.1.0', '  zod@4.6.7:\n', 'a(x?)'],
  ['^4.1.0', '', 'a(?)'],
])('an optional schema in `preprocess`, with zod %s and the lock %j, gives %s', async (zod, lock, signature) => {
  const files = {
    'server.ts': `${SDK}server.tool('a', { x: z.preprocess(String, z.string().optional()) }, run);`,
    'package.json': { dependencies: { zod } },
    'pnpm-lock.yaml': lock,
  };
  expect(await signaturesIn(files)).toEqual([signature]);
});
