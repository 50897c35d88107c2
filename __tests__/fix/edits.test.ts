import { describe, expect, it } from 'vitest';
import { definition, objectSchema, snapshot } from '../support/files.js';
import { baselined, under } from '../support/pull-request.js';
import { fixed, list, NO_POLICY, READ } from './support.js';

const STRING = { type: 'string' };
const tool = (...lines: string[]) => `tool t {\n${['effect read', ...lines].map((line) => `  ${line}\n`).join('')}}\n`;
const withParams = (params, text: string) => fixed({ ...snapshot(definition('t', params)), 'a.contracts': text });

describe('a parameter', () => {
  it.each([
    ['"a" | "b"', { enum: ['a', 'b', 'c'] }, '"a" | "b" | "c"'],
    ['"a" | "b" | "c" | null', { enum: ['c', 'd', null] }, '"d" | "c" | null'],
    ['"a" | "b" | "c"', { enum: ['c'] }, '"c"'],
    ['"a" // first\n    | "b"', { enum: ['a', 'b', 'c'] }, '"a" // first\n    | "b"\n    | "c"'],
    ['"a" | "b" @ not_option', STRING, 'string @ not_option'],
    ['"a"[]', list({ enum: ['a', 'b'] }), '("a" | "b")[]'],
    ['("a" | "b")[]', list(STRING), 'string[]'],
    ['string // why', { type: ['integer', 'null'] }, 'int | null // why'],
    ['Path @ within("/srv")', list(STRING), 'Path[] @ within("/srv")'],
    ['Path[] @ within("/srv")', { type: ['string', 'null'] }, 'Path | null @ within("/srv")'],
    ['Path @ within("/srv")', { anyOf: [STRING, list(STRING)] }, 'Path | Path[] @ within("/srv")'],
    ['{ a: int @ max(5) }', list(objectSchema({ a: 'integer' })), '{ a: int @ max(5) }[]'],
    ['{ a: int, b: int }', objectSchema({ b: 'integer' }), '{ b: int }'],
    ['{ a: int, b: int }', objectSchema({ a: 'integer' }), '{ a: int }'],
    ['{ a: int }', objectSchema({ z: 'boolean' }), '{ z: boolean }'],
    ['{ a: int @ max(5) }', objectSchema({ z: 'integer' }), '{ z: int @ max(5) }'],
    [
      '{\n    a: int, // one\n    b: int,\n  }',
      objectSchema({ b: 'integer', c: 'string' }),
      '{\n    b: int,\n    c: string,\n  }',
    ],
    ['string', {}, 'json'],
    ['(Path | null)[]', list(list(STRING)), 'Path[][]'],
    ['(Path[] | null)[]', list(STRING), 'Path[]'],
    ['string | string[]', { anyOf: [STRING, list({ type: 'integer' })] }, 'string | int[]'],
  ])('`%s` served as %j becomes `%s`', async (before, schema, after) => {
    expect(await withParams({ x: schema }, tool(`param x: ${before}`))).toMatchObject({
      text: tool(`param x: ${after}`),
      left: [],
    });
  });

  it.each([
    ['"a" | "b"', { enum: ['a', 'c', 'd'] }, '"a" | "c" | "d"'],
    ['int', { type: ['boolean', 'null'] }, 'boolean | null'],
  ])('`%s` served as %j becomes `%s`, and a new one after it gets no part of that', async (before, schema, after) => {
    expect(await withParams({ x: schema, y: STRING }, tool(`param x: ${before}`))).toMatchObject({
      text: tool(`param x: ${after}`, 'param y: string'),
      left: [],
    });
  });

  it.each([
    ['string @ max_length(5)', { type: 'number' }],
    ['string @ max_length(5)', { type: ['string', 'number'] }],
    ['string @ sensitivity(HIGH)', {}],
    ['secret', { type: 'number' }],
    ['string[] @ max_items(2)', STRING],
    ['{ a: int @ max(5) }', STRING],
    ['{ a: int @ max(5) }', { anyOf: [STRING, objectSchema({ a: 'integer' })] }],
    ['{ a: int @ max(5) }', { type: 'object' }],
  ])('`%s` served as %j is left to a person', async (type, schema) => {
    const { changes, left } = await withParams({ x: schema }, tool(`param x: ${type}`));
    expect([changes, left]).toEqual([[], [expect.stringMatching(/^drift\//)]]);
  });

  it('goes with its own comments, and leaves the others', async () => {
    const before = tool(
      '// Paging',
      '/// The page.',
      'param page: int // from 1',
      '/// The text.',
      'param text: string',
    );
    expect((await withParams({ text: 'string' }, before)).text).toBe(
      tool('// Paging', '/// The text.', 'param text: string'),
    );
  });

  it('is renamed in `enforces` clauses and in tests', async () => {
    const text = (name: string) =>
      `${tool(`param ${name}: int`, 'param to: int', `enforces ordered(${name}, to)`)}constraint ordered(from: int, to: int) { from <= to }\ntest "order" { rejects t { ${name}: 2, to: 1 } }\n`;
    expect(await withParams({ start: 'integer', to: 'integer' }, text('from'))).toMatchObject({
      text: text('start'),
      left: [],
    });
  });

  it('that is only a guess gives nothing to a newcomer', async () => {
    const { text } = await withParams({ title: 'string' }, tool('param path: Path // type guessed'));
    expect(text).toBe(tool('param title: string'));
  });

  it.each([
    ['could be either of two', { a: 'string', b: 'string' }, ['param x: Path @ within("/srv")']],
    ['is read by `enforces`', { b: 'integer' }, ['param a: int', 'param b: int', 'enforces less(a, b)']],
    ['was all that kept a promise', {}, ['requires Notes with inside', 'param x: Path @ inside']],
  ])('that %s is left to a person', async (_, params, lines) => {
    const library =
      'constraint less(a: int, b: int) { a < b }\ncapability Notes { constraint inside(p: Path) { p.within("/srv") } }\n';
    const { changes, left } = await withParams(params, tool(...lines) + library);
    expect([changes, left[0]]).toEqual([[], expect.stringContaining('drift/param')]);
  });

  it('that moved into an object keeps its constraint until a person moves it', async () => {
    const { text, left } = await withParams({ options: objectSchema({ n: 'integer' }) }, tool('param n: int @ max(5)'));
    expect([text, left]).toEqual([tool('param n: int @ max(5)', 'param options: { n: int }'), ['drift/param t.n']]);
  });
});

describe('a union of objects', () => {
  const kind = (name: string, fields = {}) => objectSchema({ kind: { const: name }, ...fields });
  const [READS, WRITES] = [kind('r', { at: 'string' }), kind('w', { n: 'integer' })];
  const [reads, writes] = ['{ kind: "r", /* why */ at: Path }', '{ kind: "w", n: int }'];

  it.each([
    ['gains one', `${reads} | ${writes}`, [READS, WRITES, kind('d')], `${reads} | ${writes} | { kind: "d" }`],
    ['loses one', `{ kind: "d" } | ${reads} | ${writes}`, [READS, WRITES], `${reads} | ${writes}`],
    [
      'changes inside them',
      `${reads} | { kind: "w", n: int @ max(5) }`,
      [kind('r', { at: 'string', all: 'boolean' }), kind('w', { 'size?': 'integer' })],
      '{ kind: "r", /* why */ at: Path, all: boolean } | { kind: "w", size?: int @ max(5) }',
    ],
    [
      'loses a field in one and gains its like in another',
      '{ kind: "r", ids: int } | { kind: "w" }',
      [kind('r'), kind('w', { id: 'integer' })],
      '{ kind: "r" } | { kind: "w", id: int }',
    ],
    [
      'trades one for another with the same fields',
      `${reads} | ${writes}`,
      [kind('d', { at: 'string' }), WRITES],
      `{ kind: "d", at: string } | ${writes}`,
    ],
  ])('that %s keeps what is written of the rest', async (_, before, anyOf, after) => {
    expect(await withParams({ x: { anyOf } }, tool(`param x: ${before}`))).toMatchObject({
      text: tool(`param x: ${after}`),
      left: [],
    });
  });
});

describe('a named type', () => {
  const text = 'type Mode = "a" | "b"\ntool t { param m: Mode }\ntool u { param m?: Mode | null }\n';
  const served = (first: string[], second: string[]) =>
    snapshot(definition('t', { m: { enum: first } }), definition('u', { 'm?': { enum: [...second, null] } }));

  it('changes when all of its uses do', async () => {
    const after = await fixed({ ...served(['a', 'b', 'c'], ['a', 'b', 'c']), 'a.contracts': text });
    expect([after.text, after.left]).toEqual([text.replace('"b"', '"b" | "c"'), []]);
  });

  it.each(['a.contracts', 'types.contracts'])("in %s is not another server's namesake", async (path) => {
    const server = (values: string[]) => ({
      ...snapshot(definition('t', { m: { enum: values } })),
      [path]: 'type Mode = "a" | "b"\n',
      'a.contracts': `${path === 'a.contracts' ? 'type Mode = "a" | "b"\n' : ''}tool t { param m: Mode }\n`,
    });
    const { changes, left } = await fixed({
      ...under('x', server(['a', 'b', 'c'])),
      ...under('y', server(['a', 'b'])),
    });
    expect([changes, left]).toMatchObject([[{ path: `x/${path}`, after: expect.stringContaining('"b" | "c"') }], []]);
  });

  it('stays when they disagree', async () => {
    const { changes, left } = await fixed({ ...served(['a', 'b', 'c'], ['a', 'b']), 'a.contracts': text });
    expect([changes, left]).toEqual([[], ['drift/type t.m']]);
  });
});

it('a result follows its `outputSchema`', async () => {
  const outputSchema = objectSchema({ id: 'string', 'note?': 'string', total: 'integer' });
  const { text } = await fixed({
    ...snapshot(definition('t', {}, { outputSchema })),
    'a.contracts': tool('returns { id: int, note: string @ max_length(9), gone: boolean }'),
  });
  expect(text).toBe(tool('returns { id: string, note?: string @ max_length(9), total: int }'));
});

describe('an effect', () => {
  it.each([
    ['read, ingest', { readOnlyHint: false }, 'write, ingest'],
    ['write', { destructiveHint: true }, 'destructive'],
    ['destructive', { destructiveHint: false }, 'destructive'],
    ['write', { readOnlyHint: true }, 'write'],
  ])('`%s` under %j becomes `%s`', async (before, annotations, after) => {
    const { text } = await fixed({
      ...snapshot(definition('t', {}, { annotations })),
      'a.contracts': `tool t { effect ${before} }`,
    });
    expect(text).toBe(`tool t { effect ${after} }`);
  });

  it("takes the place of a draft's reminder once a hint gives it", async () => {
    const { files } = await fixed(snapshot(definition('t')));
    const after = await fixed({
      ...files,
      'toolcharter.yml': 'policies: [recommended]',
      ...snapshot(definition('t', {}, READ)),
    });
    expect(after.files['tools.contracts']).toMatch(/\n\ntool t \{\n {2}effect read\n\}\n$/);
  });
});

describe('a tool', () => {
  const reads = (...names: string[]) => snapshot(...names.map((name) => definition(name, {}, READ)));
  const one = (name: string) => `tool ${name} {\n  effect read\n}\n`;

  it.each([
    [
      'is added after its neighbour',
      ['a', 'b', 'c', 'd'],
      [one('a'), one('d')],
      [one('a'), one('b'), one('c'), one('d')],
    ],
    ['goes from the start', ['b'], [`/// Gone.\n${one('a')}`, one('b')], [one('b')]],
    ['goes from the middle and the end', ['a', 'c'], [one('a'), one('b'), one('c'), one('d')], [one('a'), one('c')]],
    ["leaves the file's heading", ['b'], [`// Reviewed.\n${one('a')}`, one('b')], ['// Reviewed.\n', one('b')]],
    ['takes the place of the only one', ['b'], [one('a')], [one('b')]],
  ])('%s', async (_, names, before, after) => {
    expect((await fixed({ ...reads(...names), 'a.contracts': before.join('\n') })).text).toBe(after.join('\n'));
  });

  it('goes into the file of those that are named like it', async () => {
    const { files } = await fixed({
      ...reads('get_note', 'get_user', 'list_note_tags'),
      'notes.contracts': one('get_note'),
      'users.contracts': one('get_user'),
    });
    expect(files['notes.contracts']).toBe(`${one('get_note')}\n${one('list_note_tags')}`);
  });

  it("keeps a file's byte order mark, line ends and tabs", async () => {
    const saved = (text: string) => `\uFEFF${text.replaceAll('  ', '\t').replaceAll('\n', '\r\n')}`;
    const { text } = await fixed({
      ...snapshot(definition('t', { b: 'boolean' }), definition('u', {}, READ)),
      'a.contracts': saved(`${one('gone')}\n${tool('param a: int')}`),
    });
    expect(text).toBe(saved(`${tool('param b: boolean')}\n${one('u')}`));
  });

  it('is renamed with all that it has, and keeps its operation', async () => {
    const text = (name: string, performs: string, param: string) =>
      `scope notes { allows search }\ntool ${name} {\n  effect read\n  requires notes\n${performs}  param ${param}: string @ max_length(9)\n}\ntest "short" { accepts ${name} { ${param}: "a" } }\n`;
    const after = await fixed({
      ...snapshot(definition('search_notes', { query: 'string' })),
      'a.contracts': text('search', '', 'text'),
    });
    expect([after.text, after.left]).toEqual([text('search_notes', '  performs search\n', 'query'), []]);
  });

  it('that deletes does not inherit `read`', async () => {
    const { text } = await fixed({
      ...snapshot(definition('delete_note', { id: 'integer' })),
      'a.contracts': 'tool get_note { effect read  param id: int @ min(1) }\n',
    });
    expect(text).toMatch(/^tool delete_note \{\n {2}\/\/ Nothing shows the effect/);
  });

  it('takes its contract to another server', async () => {
    const moved = '/// Kept.\ntool m { effect write  requires human_approval }\n';
    const { files } = await fixed({
      ...under('x', { ...reads('a'), 'a.contracts': `${one('a')}\n${moved}` }),
      ...under('y', { ...snapshot(definition('b'), definition('m')), 'a.contracts': one('b') }),
    });
    expect([files['x/a.contracts'], files['y/a.contracts']]).toEqual([one('a'), `${one('b')}\n${moved}`]);
  });

  it.each([
    [5, []],
    [500, ['drift/no-contract m', 'drift/no-tool m']],
  ])('moves only where its names mean the same: `Id` of at most %i', async (most, errors) => {
    const id = (length: number) => `type Id = string @ max_length(${length})\n`;
    const { left } = await fixed({
      ...under('x', { ...reads('a'), 'a.contracts': `${id(5)}${one('a')}tool m { param id: Id }\n` }),
      ...under('y', {
        ...snapshot(definition('b'), definition('m', { id: 'string' })),
        'a.contracts': id(most) + one('b'),
      }),
    });
    expect(left).toEqual(errors);
  });
});

describe('nothing changes', () => {
  const drifted = { ...snapshot(definition('t', { n: 'integer' })), 'a.contracts': tool() };

  it.each([
    ['beside a snapshot that does not parse', { '__toolsnaps__/u.snap': '{' }],
    ['beside contracts that do not parse', { 'b.contracts': 'tol u {}' }],
  ])('%s, but another server is mended', async (_, broken) => {
    const { changes } = await fixed({ ...under('x', { ...drifted, ...broken }), ...under('y', drifted) });
    expect(changes.map(({ path }) => path)).toEqual(['y/a.contracts']);
  });

  it('that a person has accepted', async () => {
    expect((await fixed(await baselined({ ...NO_POLICY, ...drifted }))).changes).toEqual([]);
  });

  it('in a file that two servers share', async () => {
    const servers = {
      x: { contracts: ['a.contracts'], snapshot: 'x.json' },
      y: { contracts: ['a.contracts'], snapshot: 'y.json' },
    };
    const { changes, left } = await fixed({
      'toolcharter.yml': { policies: [], servers },
      'a.contracts': tool(),
      'x.json': drifted['mcp-tools.json'],
      'y.json': { tools: [definition('t')] },
    });
    expect([changes, left]).toEqual([[], ['drift/param t.n']]);
  });
});
