import { Ajv2020 } from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeFault, schemaFaults, validate } from '../src/schemas/validate.js';
import { inTime } from '../src/schemas/validation/time-limit.js';

const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
const { parse } = JSON;
const faults = (schema, value, root?) => validate(schema, value, root).map((fault) => describeFault(fault));
const listOf = (id, item) => ({ $id: id, $ref: 'list', $defs: { item: { $dynamicAnchor: 'item', ...item } } });

describe('verdicts', () => {
  it.each<[string, object, unknown, unknown]>([
    ['a required `constructor`', { required: ['constructor'] }, { constructor: 1 }, {}],
    ['a property `__proto__`', parse('{"properties":{"__proto__":{"type":"string"}}}'), {}, parse('{"__proto__":1}')],
    ['an extra `__proto__`', { additionalProperties: false }, {}, parse('{"__proto__":1}')],
    ['a dependency on `toString`', { dependentRequired: { a: ['toString'] } }, { b: 1 }, { a: 1 }],
    ['a format named `constructor`', { type: 'string', format: 'constructor' }, 'a', 1],
    ['`$async`', { $async: true, type: 'string' }, 'a', 1],
    ['a decimal `multipleOf`', { multipleOf: 0.01 }, 19.99, 19.999],
    ['lengths in code points', { maxLength: 1 }, '😀', 'ab'],
    ['a format', { format: 'date-time' }, '2027-03-01T10:00:00Z', '2027-02-30T10:00:00Z'],
    ['`iri`', { format: 'iri' }, 'https://bücher.example/路', 'a b'],
    ['`idn-email`', { format: 'idn-email' }, '用户@例子.example', 'nobody'],
    ['a count with a leading zero', { pattern: '^a{02}$' }, 'aa', 'a{02}'],
    ['a format beside a pattern', { format: 'email', pattern: '^a' }, 'a@b.example', 'a'],
    ['`formatMinimum`', { format: 'date', formatMinimum: '2027-01-02' }, '2027-01-02', '2027-01-01'],
    ['`int32`', { format: 'int32' }, 2 ** 31 - 1, 2 ** 31],
    ['`nullable`', { type: 'string', nullable: true }, null, 1],
    ['a lookahead', { pattern: '^(?!\\.)[a-z.]+$' }, 'a.b', '.a'],
    ['a back-reference', { pattern: '^(.)\\1$' }, 'aa', 'ab'],
    ["JavaScript's `.`", { pattern: '^.$' }, '😀', '\r'],
    ["JavaScript's `\\s`", { pattern: '^\\S$' }, 'a', '\u00A0'],
    ['a pattern outside Unicode mode', { pattern: '^a\\:b$' }, 'a:b', 'ab'],
    ['keywords beside `$ref`', { $ref: '#/$defs/a', maxLength: 1, $defs: { a: { type: 'string' } } }, 'a', 'ab'],
    [
      'draft-07 keywords beside `$ref`',
      { $schema: DRAFT_07, $ref: '#/definitions/a', maxLength: 1, definitions: { a: { type: 'string' } } },
      'ab',
      1,
    ],
    ['a draft-07 tuple', { $schema: DRAFT_07, items: [{ type: 'string' }], additionalItems: false }, ['a'], ['a', 'b']],
    [
      'a later keyword under draft-07',
      { $schema: DRAFT_07, type: 'object', unevaluatedProperties: false },
      { a: 1 },
      1,
    ],
    [
      'a draft-04 bound',
      { $schema: 'http://json-schema.org/draft-04/schema#', minimum: 0, exclusiveMinimum: true },
      1,
      0,
    ],
    ['a reference to the meta-schema', { $ref: DRAFT_07 }, { items: { type: 'string' } }, { items: { type: 'text' } }],
    ['a reference under an unknown keyword', { $ref: '#/components/a', components: { a: { type: 'string' } } }, 'a', 1],
    ['an escaped reference', { $ref: '#/$defs/a~1b%25', $defs: { 'a/b%': { type: 'string' } } }, 'a', 1],
    [
      'a reference inside an `$id`',
      {
        $defs: { a: { type: 'number' } },
        items: { $id: 'inner', $ref: '#/$defs/a', $defs: { a: { type: 'string' } } },
      },
      ['a'],
      [1],
    ],
    [
      'one `$id` on two schemas',
      {
        prefixItems: [
          { $id: 'same', type: 'string' },
          { $id: 'same', type: 'number' },
        ],
      },
      ['a', 1],
      ['a', 'b'],
    ],
    [
      '`$dynamicRef` by two ways',
      {
        prefixItems: [listOf('names', { type: 'string' }), listOf('counts', { type: 'number' })],
        $defs: { list: { $id: 'list', items: { $dynamicRef: '#item' }, $defs: { item: { $dynamicAnchor: 'item' } } } },
      },
      [['a'], [1]],
      [['a'], ['b']],
    ],
    [
      '`unevaluatedItems` beside `contains`',
      { contains: { type: 'string' }, unevaluatedItems: false },
      ['a'],
      ['a', 1],
    ],
    [
      '`unevaluatedProperties` after a failed branch',
      { anyOf: [{ properties: { a: true }, required: ['b'] }, true], unevaluatedProperties: false },
      {},
      { a: 1 },
    ],
    [
      '`unevaluatedProperties` after `if` alone',
      { if: { properties: { a: { const: 1 } } }, unevaluatedProperties: false },
      { a: 1 },
      { a: 2 },
    ],
    [
      '`unevaluatedProperties` blind to its `if`',
      parse('{"if":{"properties":{"a":true}},"then":{"unevaluatedProperties":false}}'),
      {},
      { a: 1 },
    ],
    [
      '`unevaluatedProperties` blind to a neighbouring `$ref`',
      { $ref: '#/$defs/a', allOf: [{ unevaluatedProperties: false }], $defs: { a: { properties: { a: true } } } },
      {},
      { a: 1 },
    ],
  ])('%s', (_, schema, valid, invalid) => {
    expect(validate(schema, valid)).toEqual([]);
    expect(validate(schema, invalid)[0]?.keyword).toMatch(/^(?!undecided)/);
  });

  it('agrees with ajv on generated schemas', () => {
    const name = fc.constantFrom('a', 'b', 'c/~%');
    const { value, schema } = fc.letrec((tie) => {
      const some = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 1, maxLength: 2 });
      const inner = fc.oneof({ maxDepth: 3 }, fc.boolean(), tie('schema'), tie('schema'));
      const size = fc.nat(2);
      const keywords = {
        type: fc.constantFrom('object', 'array', 'string', 'integer', ['null', 'object']),
        enum: some(fc.constantFrom(0, 'a', null, {})),
        required: fc.uniqueArray(name),
        properties: fc.dictionary(name, inner, { noNullPrototype: true }),
        patternProperties: fc.record({ '^[ab]': inner }),
        dependentRequired: fc.record({ a: fc.uniqueArray(name) }),
        dependentSchemas: fc.record({ a: inner }),
        uniqueItems: fc.constant(true),
        pattern: fc.constant('a$'),
        ...Object.fromEntries(['allOf', 'anyOf', 'oneOf'].map((key) => [key, some(inner)])),
        ...Object.fromEntries(
          ['not', 'if', 'then', 'else', 'items', 'propertyNames', 'additionalProperties'].map((key) => [key, inner]),
        ),
        ...Object.fromEntries(['minimum', 'maxLength', 'minItems', 'maxProperties'].map((key) => [key, size])),
      };
      const entry = fc.oneof(...Object.entries(keywords).map(([key, each]) => fc.tuple(fc.constant(key), each)));
      return {
        schema: fc.array(entry, { maxLength: 3 }).map((entries) => parse(JSON.stringify(Object.fromEntries(entries)))),
        value: fc.oneof(
          { maxDepth: 2 },
          fc.constantFrom(null, 0, 1, 1.5, 'a', 'ab', true),
          fc.array(tie('value'), { maxLength: 3 }),
          fc.dictionary(name, tie('value'), { noNullPrototype: true }),
        ),
      };
    });
    const ajv = new Ajv2020({ strict: false, validateSchema: false });
    fc.assert(
      fc.property(schema, fc.array(value, { minLength: 8, maxLength: 8 }), (generated: any, values: any[]) => {
        const accepts = ajv.compile(generated);
        expect(values.map((each) => validate(generated, each).length === 0)).toEqual(
          values.map((each) => accepts(each)),
        );
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('faults', () => {
  it('puts missing and extra properties in the path', () => {
    const schema = { items: { required: ['a', 'b/c'], additionalProperties: false } };
    expect(validate(schema, [{ 0: 1 }])).toEqual([
      { path: [0, 'a'], keyword: 'required', message: 'is required' },
      { path: [0, 'b/c'], keyword: 'required', message: 'is required' },
      { path: [0, '0'], keyword: 'additionalProperties', message: 'is not allowed' },
    ]);
  });

  it('follows the branch that a tag chooses', () => {
    const branch = (kind, field) => ({ properties: { kind: { const: kind } }, required: ['kind', field] });
    const schema = { oneOf: [branch('box', 'width'), branch('disc', 'radius')] };
    expect(faults(schema, { kind: 'disc' })).toEqual(['`/radius` is required']);
    expect(faults(schema, { kind: 'star' })).toEqual(['`/kind` must be `"box"` or `"disc"`']);
  });

  it('reads a nullable union as one choice', () => {
    const schema = { anyOf: [{ type: 'string', maxLength: 1 }, { type: 'null' }] };
    expect(faults(schema, 1)).toEqual(['the value must be a string or `null`']);
    expect(faults(schema, 'ab')).toEqual(['the value must have at most 1 character']);
  });

  it('does not call a faulty property a stray one', () => {
    const schema = { allOf: [{ properties: { a: { type: 'string' }, b: true } }], unevaluatedProperties: false };
    expect(faults(schema, { a: 1, b: 1 })).toEqual(['`/a` must be a string']);
  });

  it('judges by a subschema of a root', () => {
    const root = { properties: { a: { $ref: '#/$defs/a' } }, $defs: { a: { minimum: 1 } } };
    expect(faults(root.properties.a, 0, root)).toEqual(['the value must be at least 1']);
  });
});

describe('hostile schemas', () => {
  const keywordsOf = (schema, value) => validate(schema, value).map(({ keyword }) => keyword);
  const stall = `${'a'.repeat(60)}!`;

  it('decides a pattern with nested repeats', () => {
    expect(keywordsOf({ pattern: '^(a+)+$' }, stall)).toEqual(['pattern']);
  });

  it('judges long lists under `uniqueItems`', () => {
    const names = Array.from({ length: 50_000 }, (_, index) => `name ${index}`);
    const rows = names.slice(0, 5000).map((name) => ({ name, size: 1 }));
    const schema = { properties: { unique: { uniqueItems: true } } };
    expect(faults(schema, { unique: names, other: [...names, names[0]] })).toEqual([]);
    expect(faults(schema, { unique: [...rows, [0], ['0']] })).toEqual([]);
    for (const unique of [
      [...names, names.at(-1)],
      [...rows, { size: 1, name: names[7] }],
      [1, 1],
    ])
      expect(validate(schema, { unique })).toEqual([
        { path: ['unique'], keyword: 'uniqueItems', message: 'must not repeat an item' },
      ]);
  });

  it('judges a list whose every item fails one choice', () => {
    const numbers = Array.from({ length: 150_000 }, (_, index) => index);
    const [texts, whole] = [{ items: { type: 'string' } }, { items: { type: 'integer' } }];
    expect(faults({ anyOf: [texts, whole] }, numbers)).toEqual([]);
    expect(faults({ properties: { a: texts } }, { a: numbers })[0]).toBe('`/a/0` must be a string');
  });

  it('does not count the time in which the process did not run', () => {
    let attempts = 0;
    const work = () => (++attempts === 1 ? Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0) : 'done');
    expect(inTime(null, work)).toBe('done');
  });

  it('refuses what it had to stop, even under `not`', () => {
    expect(keywordsOf({ not: { pattern: '^(?=a)(a+)+$' } }, stall)).toEqual(['undecided']);
  });

  it('refuses under references that double at each step', () => {
    const twice = (index) => ({ allOf: [{ $ref: `#/$defs/${index + 1}` }, { $ref: `#/$defs/${index + 1}` }] });
    const $defs = { ...Object.fromEntries(Array.from({ length: 60 }, (_, index) => [index, twice(index)])), 60: {} };
    expect(keywordsOf({ $ref: '#/$defs/0', $defs }, 1)).toEqual(['undecided']);
  });

  it('decides conditions nested in conditions', () => {
    const nested = Array.from({ length: 100 }).reduce((inner) => ({ if: inner, else: false }), { type: 'string' });
    expect(keywordsOf({ properties: { a: nested } }, {})).toEqual([]);
  });

  it('refuses under a schema that loops, or is not valid', () => {
    expect(keywordsOf({ anyOf: [{ $ref: '#' }] }, 1)).toEqual(['undecided']);
    expect(keywordsOf({ required: true }, {})).toEqual(['undecided']);
  });
});

describe('schemaFaults', () => {
  it.each<[string, object, string[]]>([
    ['keywords as property names', { properties: { type: {}, $ref: {}, pattern: {} } }, []],
    ['keywords inside data', { default: { $ref: '#/none', pattern: '(' }, examples: [{ type: 1 }] }, []],
    ['a tuple in draft-07', { $schema: DRAFT_07, items: [{}] }, []],
    ['a tuple in 2020-12', { items: [{}] }, ['items']],
    [
      'every fault',
      { type: 'text', properties: { a: { required: true }, b: 'string' } },
      ['properties/b', 'type', 'properties/a/required'],
    ],
    ['an unknown dialect', { $schema: 'https://schemas.example/mine' }, ['$schema']],
    ['bad patterns', { pattern: '(', patternProperties: { '[': {} } }, ['pattern', 'patternProperties/[']],
    ['a remote reference', { $ref: 'https://schemas.example/a.json' }, ['$ref']],
    ['a reference to a member of every object', { $ref: '#/constructor' }, ['$ref']],
    ['a reference to a missing anchor', { items: { $dynamicRef: '#none' } }, ['items/$dynamicRef']],
    ['a reference to itself', { $defs: { a: { $ref: '#/$defs/a' } } }, ['$defs/a/$ref']],
    [
      'a reference to an `$id` that two claim',
      { $ref: 'a', allOf: [{ $id: 'a' }, { $id: 'a', type: 'null' }] },
      ['$ref'],
    ],
    [
      'a fault behind a reference',
      { $ref: '#/components/a', components: { a: { minimum: '1' } } },
      ['components/a/minimum'],
    ],
  ])('%s', (_, schema, paths) => {
    expect(schemaFaults(schema).map(({ path }) => path.join('/'))).toEqual(paths);
  });
});
