import fc from 'fast-check';
import { expect, it } from 'vitest';
import { schemaEdits } from '../../src/schemas/edits.js';
import { validate } from '../../src/schemas/validate.js';

const SCALARS = [null, true, 0, 1, 1.5, 2, '', 'a', 'ab'];
const INNER = [...SCALARS, [], [1], {}, { a: 1 }];
const DOCUMENTS = [
  ...INNER,
  ...INNER.flatMap((value) => [
    [value],
    [value, value],
    [1, value],
    { a: value },
    { b: value },
    { a: 1, b: value },
    { c: value },
  ]),
];

const { keywords } = fc.letrec<any>((tie) => {
  const inner = fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(true, false, { type: 'string' }, { $ref: '#/$defs/shared' }),
    tie('schema'),
  );
  const choices = {
    type: fc.constantFrom('string', 'integer', 'number', 'object', 'array', ['string', 'null']),
    enum: fc.uniqueArray(fc.constantFrom(...SCALARS), { minLength: 1, maxLength: 3 }),
    const: fc.constantFrom(...SCALARS),
    minimum: fc.nat(2),
    maxLength: fc.nat(2),
    minItems: fc.nat(2),
    pattern: fc.constantFrom('a', 'b'),
    uniqueItems: fc.boolean(),
    required: fc.subarray(['a', 'b']),
    properties: fc.dictionary(fc.constantFrom('a', 'b'), inner, { noNullPrototype: true }),
    patternProperties: inner.map((schema) => ({ '^[bc]': schema })),
    ...Object.fromEntries(
      [
        'additionalProperties',
        'unevaluatedProperties',
        'items',
        'unevaluatedItems',
        'contains',
        'not',
        'if',
        'then',
      ].map((name) => [name, inner]),
    ),
    ...Object.fromEntries(
      ['anyOf', 'allOf', 'oneOf', 'prefixItems'].map((name) => [name, fc.array(inner, { minLength: 1, maxLength: 2 })]),
    ),
  };
  const keyword = fc.oneof(...Object.entries(choices).map(([name, value]) => value.map((given) => [name, given])));
  return {
    keywords: fc.array(keyword, { maxLength: 2 }),
    schema: tie('keywords').map((entries) => Object.fromEntries(entries)),
  };
});
const shared = fc.constantFrom({ type: 'integer' }, { type: 'number' });

const FOUND_BEFORE: any[] = [
  [[['unevaluatedProperties', false]], [], [['additionalProperties', true]], {}, {}],
  [[['const', null]], [], [['enum', [true]]], {}, {}],
];

it('misses no document that a changed schema newly accepts or refuses', async () => {
  let differing = 0;
  fc.assert(
    fc.property(keywords, keywords, keywords, shared, shared, (common, lost, gained, before, after) => {
      const old = { ...Object.fromEntries([...common, ...lost]), $defs: { shared: before } };
      const now = { ...Object.fromEntries([...common, ...gained]), $defs: { shared: after } };
      const effects = schemaEdits(old, now).map(({ effect }) => effect);
      const shown = new Set(
        DOCUMENTS.flatMap((document) => {
          const [was, is] = [old, now].map((schema) => validate(schema, document).length === 0);
          return was === is ? [] : [is ? 'accepts' : 'refuses'];
        }),
      );
      differing += shown.size;
      expect([...shown].filter((effect) => !effects.includes(effect as never) && !effects.includes('unknown'))).toEqual(
        [],
      );
    }),
    { seed: 4, numRuns: 300, examples: FOUND_BEFORE },
  );
  expect(differing).toBeGreaterThan(150);
});
