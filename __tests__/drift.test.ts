import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { draftContract } from '../src/drafts/draft-contract.js';
import { loadProject } from '../src/engine/load.js';
import { definition, objectSchema, snapshot } from './support/files.js';
import { findingsIn, workspaceOf } from './support/memory.js';

const $defs = {
  Tag: { enum: ['a', 'b'] },
  Node: objectSchema({ 'next?': { $ref: '#/$defs/Node' } }),
  'a/b': { type: 'integer' },
};
const CONFIG = { 'toolcharter.yml': 'policies: []\nrules: { "definition/*": "off", contract/untyped-param: "off" }' };
const served = (schema: object) =>
  snapshot(definition('t', {}, { inputSchema: { ...objectSchema({ x: schema }), $defs } }));
const list = (items: object) => ({ type: 'array', items });

describe('a contract against a schema', () => {
  it.each<[string, object, string[]]>([
    ['int', { type: 'number' }, []],
    ['Path', { type: 'string', enum: ['a'] }, []],
    ['"b" | "a"', { $ref: '#/$defs/Tag' }, []],
    ['"a" | "b"', { oneOf: [{ const: 'a' }, { const: 'b' }] }, []],
    ['"a"', { allOf: [{ $ref: '#/$defs/Tag' }, { enum: ['a', 'c'] }] }, []],
    ['"a" | null', { enum: ['a', null] }, []],
    ['int', { $ref: '#/$defs/a~1b' }, []],
    ['string | int | null', { type: ['null', 'integer', 'string'] }, []],
    ['any', { type: ['string', 'null'] }, []],
    ['{ next?: json }', { $ref: '#/$defs/Node' }, []],
    ['{ a: int } | { b: int }', { anyOf: [objectSchema({ b: 'integer' }), objectSchema({ a: 'integer' })] }, []],
    ['{ a: int, b?: int }', { allOf: [objectSchema({ a: 'integer' }), objectSchema({ 'b?': 'integer' })] }, []],
    ['"a" | "b"', { type: 'string' }, ['drift/type t.x']],
    ['string', {}, ['drift/type t.x']],
    ['string', { $ref: '#/$defs/Missing' }, ['drift/type t.x']],
    ['string', { type: ['string', 'integer'] }, ['drift/type t.x']],
    ['string[]', { type: 'array' }, ['drift/type t.x']],
    ['string[]', list({ type: ['string', 'null'] }), ['drift/nullable t.x']],
    ['{ a: int }[]', list(objectSchema({ 'a?': 'string' })), ['drift/optional t.x.a', 'drift/type t.x.a']],
    [
      '{ a: int }',
      { anyOf: [objectSchema({ a: 'integer' }), objectSchema({ a: 'integer', b: 'string' })] },
      ['drift/param t.x.b'],
    ],
    [
      '{ a: int } | { b: int }',
      { anyOf: [objectSchema({ a: 'integer' }), objectSchema({ c: 'integer' })] },
      ['drift/type t.x'],
    ],
  ])('%s and %j', async (type, schema, findings) => {
    expect(await findingsIn({ ...CONFIG, ...served(schema), 'a.contracts': `tool t { param x: ${type} }` })).toEqual(
      findings,
    );
  });

  it.each([
    ['read', { readOnlyHint: false }, true],
    ['read', { destructiveHint: true }, true],
    ['write', { destructiveHint: true }, true],
    ['destructive', { destructiveHint: false }, true],
    ['write', { readOnlyHint: false }, false],
    ['destructive', {}, false],
  ])('effect %s and %j', async (effect, annotations, drifts) => {
    const files = {
      ...CONFIG,
      ...snapshot(definition('t', {}, { annotations })),
      'a.contracts': `tool t { effect ${effect} }`,
    };
    expect(await findingsIn(files)).toEqual(drifts ? ['drift/effect t'] : []);
  });
});

const name = fc.oneof(
  fc.constantFrom('path', 'url', 'type', 'not', 'param', '__proto__', 'a-b', ''),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const { schema } = fc.letrec<{ schema: object }>((tie) => ({
  schema: fc.oneof(
    { depthSize: 'small', maxDepth: 9 },
    fc.constantFrom<object>(
      {},
      { type: 'string' },
      { type: ['integer', 'null'] },
      { type: 'boolean' },
      { type: 'object' },
      { $ref: '#/$defs/Node' },
      { $ref: '#' },
    ),
    fc.record({
      enum: fc.array(
        fc.oneof(name, fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constantFrom(null, true, [], {})),
        { maxLength: 3 },
      ),
    }),
    tie('schema').map(list),
    fc.record({
      type: fc.constant('object'),
      properties: fc.dictionary(name, tie('schema'), { maxKeys: 3 }),
      required: fc.array(name, { maxLength: 2 }),
    }),
    fc
      .tuple(fc.constantFrom('anyOf', 'oneOf', 'allOf'), fc.array(tie('schema'), { maxLength: 3 }))
      .map(([keyword, branches]) => ({ [keyword]: branches })),
  ),
}));

it('a drafted contract matches whatever schema it was drafted from', async () => {
  await fc.assert(
    fc.asyncProperty(schema, async (generated) => {
      const files = { ...CONFIG, ...served(generated) };
      const [tool] = (await loadProject(workspaceOf(files))).tools;
      expect(await findingsIn({ ...files, 'a.contracts': draftContract(tool) })).toEqual([]);
    }),
    { seed: 1, numRuns: 400 },
  );
});
