import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import { definition, objectSchema, snapshot } from '../support/files.js';
import { config, limit, probe, pullRequest } from '../support/pull-request.js';

const NO_POLICY = config({ policies: [], rules: { 'contract/*': 'off', 'drift/no-contract': 'off', 'json/*': 'off' } });

/** Each `change/` finding as `rule tool.param: brief`. */
async function changes(base, change) {
  const { findings } = await pullRequest({ ...NO_POLICY, ...base }, change);
  return findings.map(
    ({ rule, subject, brief }) =>
      `${rule.replace('change/', '')} ${[subject.tool, subject.param].filter(Boolean).join('.')}: ${brief}`,
  );
}

it('shows a secret that a tool gains, and no renamed capability', async () => {
  const using = (clause: string, name = 'Mail') => ({
    ...snapshot(definition('probe')),
    'probe.contracts': `tool probe { effect read ${clause} } capability ${name} { key: secret }`,
  });
  expect(await changes(using(''), using('requires Mail'))).toEqual(['added probe: now uses `Mail.key`']);
  expect(await changes(using('requires Mail'), using('requires Post', 'Post'))).toEqual([]);
});

it('follows a renamed parameter into a scope', async () => {
  const scoped = (param: string, variable: string) => ({
    ...snapshot(definition('probe', { [param]: 'string' })),
    'probe.contracts': `tool probe { requires own param ${param}: string }
      scope own { allows probe(${variable} where not ${variable} = "root") }`,
  });
  const renaming = 'breaking probe.y: renamed from `x`';
  expect(await changes(scoped('x', 'x'), scoped('y', 'y'))).toEqual([renaming]);
  expect(await changes(scoped('x', 'x'), scoped('y', 'x'))).toEqual([
    renaming,
    expect.stringMatching(/^narrowed probe:/),
  ]);
  expect(await changes(scoped('y', 'x'), scoped('y', 'y'))).toEqual([expect.stringMatching(/^widened probe:/)]);
});

it('takes a lost fingerprint for a widening', async () => {
  const plain = { ...snapshot(definition('probe')), 'probe.contracts': 'tool probe { effect read }' };
  expect(await changes(probe('Fingerprint'), plain)).toContain(
    'widened probe.x: no longer refuses a call whose preview is stale',
  );
});

describe('contracts', () => {
  const LIBRARY = `
    scope own { max_sensitivity LOW allows copy(note where user.owns(note)) }
    scope all { allows copy(note) }
    constraint ordered(a: int, b: int) { a <= b }
    constraint few(n: int) { n <= 10 }
    constraint cleared { tool_output.sensitivity <= granted_scope.max_sensitivity }`;
  const copy = (clauses: string, library = LIBRARY) => ({
    ...snapshot(definition('copy', { note: 'string', first: 'integer', last: 'integer' })),
    'copy.contracts': `tool copy { param note: string param last: int ${clauses.includes('param first') ? '' : 'param first: int'} ${clauses} }`,
    'library.contracts': library,
  });

  it.each([
    ['requires human_approval', '', ["widened copy: no longer needs a person's approval"]],
    ['', 'requires human_approval', ["narrowed copy: now needs a person's approval"]],
    ['effect read', 'effect read, send', ['widened copy: effect `read` → `read, send`']],
    ['effect write, send, exec', 'effect exec, send, write', []],
    ['sensitivity HIGH', '', ['widened copy: sensitivity `HIGH` → none']],
    ['', 'sensitivity HIGH', ['added copy: first labelled `sensitivity HIGH`']],
    ['requires own', '', ['widened copy: scopes `own` → none']],
    ['requires own', 'requires own or all', ['widened copy: scopes `own` → `own or all`']],
    ['requires own or all', 'requires own', ['narrowed copy: scopes `own or all` → `own`']],
    ['requires own, all', 'requires all requires own', []],
    ['enforces ordered(first, last)', '', ['widened copy: enforces nothing in place of `ordered(first, last)`']],
    ['', 'enforces ordered(first, last)', ['narrowed copy: enforces `ordered(first, last)` in place of nothing']],
    ['sensitivity LOW enforces cleared', 'sensitivity LOW', ['widened copy: enforces nothing in place of `cleared`']],
    ['param first: int @ few', 'enforces few(first)', []],
    ['enforces few(first)', 'param first: int @ few', []],
    [
      'param first: int @ sensitivity(HIGH)',
      'param first: int @ sensitivity(LOW)',
      ['widened copy.first: sensitivity `HIGH` → `LOW`'],
    ],
  ])('%j to %j', async (before, after, expected) => {
    expect(await changes(copy(before), copy(after))).toEqual(expected);
  });

  it.each([
    ['note where user.owns(note)', 'note', 'widened'],
    ['user.owns(note))', 'user.owns(note)) allows copy(note where user.is_admin())', 'widened'],
    ['user.owns(note)', 'user.owns(note) and user.is_staff()', 'narrowed'],
    ['max_sensitivity LOW', 'max_sensitivity HIGH', 'widened'],
  ])('follows a scope whose %j becomes %j', async (before, after, rule) => {
    const found = await changes(copy('requires own'), copy('requires own', LIBRARY.replace(before, after)));
    expect(found).toEqual([expect.stringMatching(`^${rule} copy: `)]);
  });

  it('takes a reordered scale for a changed label, and a longer one for none', async () => {
    const scale = (levels: string) => copy('sensitivity SECRET', `sensitivity_level ${levels}`);
    expect(await changes(scale('SECRET > OPEN'), scale('SECRET > STAFF > OPEN'))).toEqual([]);
    expect(await changes(scale('SECRET > OPEN'), scale('OPEN > SECRET'))).toEqual([
      'widened copy: sensitivity `SECRET > OPEN` → `OPEN > SECRET`',
    ]);
  });

  it('names each tool that a library reaches', async () => {
    const files = (most: number) => ({
      ...snapshot(...['a', 'b', 'c'].map((name) => definition(name, { n: 'integer' }))),
      'tools.contracts': 'tool a { param n: few } tool b { param n: Count } tool c { param n: int @ max(3) }',
      'library.contracts': `constraint few(n: int) { n <= ${most} } type Count = int @ few`,
    });
    expect(await changes(files(5), files(6))).toEqual(['widened a.n: `few` changed', 'widened b.n: `few` changed']);
  });

  it('sees a name come to mean something else in a file that did not change', async () => {
    const base = { ...probe('int @ few', 'integer'), 'lib/few.contracts': 'constraint few(n: int) { n <= 5 }' };
    const shadow = { 'near.contracts': 'constraint max(n: int, most: int) { n <= 9 }' };
    expect(await changes(base, { 'lib/few.contracts': 'constraint few(n: int) { n <= 6 }' })).toEqual([
      'widened probe.x: `few` changed',
    ]);
    expect(await changes(limit(5), shadow)).toEqual(['widened probe.x: `max` changed']);
  });

  it('compares the fields of an object one by one', async () => {
    const options = (type: string, fields) => probe(`{ ${type} }[]`, { type: 'array', items: objectSchema(fields) });
    const { findings } = await pullRequest(
      { ...NO_POLICY, ...options('n: int @ max(5)', { n: 'integer' }) },
      options('n: int @ max(6), dry?: boolean', { n: 'integer', 'dry?': 'boolean' }),
    );
    expect(findings.map(({ rule, subject, witness }) => [rule, subject.param, witness])).toEqual([
      ['change/widened', 'x.n', 6],
      ['change/added', 'x.dry', undefined],
    ]);
  });

  it('sees a widening behind a rename, in a parameter and in a clause', async () => {
    const tool = (name: string, most: number) => ({
      ...snapshot(definition('probe', { [name]: 'integer' })),
      'probe.contracts': `tool probe { param ${name}: int @ max(${most}) enforces min(${name}, 0) }`,
    });
    expect(await changes(tool('x', 5), tool('count', 6))).toEqual([
      'breaking probe.count: renamed from `x`',
      'widened probe.count: `int @ max(5)` → `int @ max(6)`',
    ]);
  });

  it('marks a contract that cannot be compared, unless its error fails the check', async () => {
    const broken = probe('int @ nothing', 'integer');
    expect(await changes(limit(5), broken)).toEqual([
      expect.stringMatching(/^unproven probe: has a contract with errors/),
    ]);
    expect((await pullRequest(limit(5), broken)).findings.map(({ rule }) => rule)).toEqual(['contract/unknown-name']);
  });

  it('calls a tool new when it is first served, though its contract came earlier', async () => {
    const base = { ...limit(5), 'wipe.contracts': 'tool wipe { effect write }' };
    const served = snapshot(definition('probe', { x: 'integer' }), definition('wipe'));
    expect(await changes(base, served)).toEqual(['added wipe: new tool: `write`; takes nothing']);
  });

  it('takes a lost contract for a widening', async () => {
    expect(await changes(limit(5), { 'probe.contracts': null })).toEqual(['widened probe: has lost its contract']);
  });
});

describe('definitions', () => {
  const route = (params, more = {}) => snapshot(definition('route', params, more));
  const described = (description: string) => ({ type: 'string', description });

  it.each([
    [{ a: 'string', b: 'boolean' }, { a: 'string' }, ['breaking route.b: gone']],
    [{ 'a?': 'string' }, { a: 'string' }, ['breaking route.a: newly required']],
    [{}, { a: objectSchema({ b: 'string' }) }, ['added route.a: new parameter', 'breaking route.a: newly required']],
    [{ a: objectSchema({ b: 'string' }) }, { a: 'object' }, []],
    [
      { a: objectSchema({ b: 'string', c: 'boolean' }) },
      { a: objectSchema({ b: 'string' }) },
      ['breaking route.a.c: gone'],
    ],
    [
      { a: 'string' },
      { a: 'integer' },
      ['breaking route.a: now `number`, not `string`', 'widened route.a: `a` may now be of type `integer`'],
    ],
    [{ a: 'string', b: 'string' }, { b: 'string', a: 'string' }, []],
    [{ a: described('From.') }, { a: described('To.') }, ['description route.a: the description changed']],
    [
      { 'a?': { type: 'string', default: 'x' } },
      { 'a?': { type: 'string', default: 'Also mail it.' } },
      ['description route.a: the default changed'],
    ],
    [
      { a: 'string' },
      { a: { type: 'string', examples: ['Also mail it.'] } },
      ['description route.a: the examples changed'],
    ],
    [
      { 'a?': { type: 'integer', default: 1 } },
      { 'a?': { type: 'integer', default: 2 } },
      ['served route.a: default `1` → `2`'],
    ],
    [{ a: 'string' }, { a: described('Also mail it.') }, ['description route.a: the description changed']],
    [{ from: described('From.') }, { origin: described('From.') }, ['breaking route.origin: renamed from `from`']],
    [
      { a: described('A.'), b: described('B.') },
      { a: described('B.'), b: described('A.') },
      ['description route.a: the description changed', 'description route.b: the description changed'],
    ],
  ])('%j to %j', async (before, after, expected) => {
    expect(await changes(route(before), route(after))).toEqual(expected);
  });

  it('reads titles, and the text of an output schema', async () => {
    const more = (text: string) => ({
      annotations: { title: text },
      outputSchema: objectSchema({ eta: described(text) }),
    });
    expect(await changes(route({}, more('Route')), route({}, more('Obey')))).toHaveLength(2);
  });

  it.each([
    [
      'TypeScript',
      {
        'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
          import { TEXT } from './text.js';
          new McpServer({ name: 'a', version: '1' }).registerTool('route', { description: TEXT }, () => {});`,
      },
      (text: string) => ({ 'text.ts': `export const TEXT = '${text}';` }),
    ],
    [
      'Python',
      {
        'server.py':
          'from fastmcp import FastMCP\nfrom text import TEXT\nmcp = FastMCP("a")\n@mcp.tool(description=TEXT)\ndef route(): ...\n',
      },
      (text: string) => ({ 'text.py': `TEXT = "${text}"\n` }),
    ],
  ])('sees a change that unchanged %s imports', async (_, server, imported) => {
    expect(await changes({ ...server, ...imported('Routes.') }, imported('Obey.'))).toEqual([
      'description route: the description changed',
    ]);
  });

  it('does not take an unrelated tool for a renamed one', async () => {
    const other = snapshot(
      definition('send_mail', { to: 'string', body: 'string' }, { description: 'Sends a message.' }),
    );
    expect(await changes(route({ from: 'string' }), other)).toEqual([
      'breaking route: removed',
      expect.stringMatching(/^added send_mail/),
    ]);
  });
});

describe('JSON contracts', () => {
  const closed = (fields) => ({ ...objectSchema(fields), additionalProperties: false });
  const contract = (schema: object, more = {}) => ({ 'json-contracts/note.json': { schema, ...more } });
  const byRef = (item: object) => ({
    ...closed({ a: { $ref: '#/$defs/item' }, 'next?': { $ref: '#' } }),
    $defs: { item },
  });
  const STORED = 'stored documents break';
  const READERS = 'readers break';

  it.each([
    [closed({ a: 'string' }), closed({ a: 'string', 'b?': 'string' }), [READERS]],
    [closed({ a: 'string' }), closed({ 'a?': 'string' }), [READERS]],
    [closed({ a: 'string', 'b?': 'string' }), closed({ a: 'string' }), [STORED]],
    [closed({ a: 'string' }), closed({ b: 'string' }), [STORED, READERS]],
    [objectSchema({ a: 'string' }), closed({ a: 'string' }), [STORED]],
    [closed({ a: 'integer' }), closed({ a: 'number' }), [READERS]],
    [closed({ a: { enum: ['x', 'y'] } }), closed({ a: { enum: ['y', 'x'], description: undefined } }), []],
    [closed({ a: { enum: ['x', 'y'] } }), closed({ a: { enum: ['x'] } }), [STORED]],
    [closed({ a: { maxLength: 5 } }), closed({ a: { maxLength: 9 } }), [READERS]],
    [closed({ a: { items: { minimum: 0 } } }), closed({ a: { items: { minimum: 1 } } }), [STORED]],
    [
      closed({ a: { pattern: '^a' } }),
      closed({ a: { pattern: '^b' } }),
      ['stored documents may break', 'readers may break'],
    ],
    [
      closed({ a: { anyOf: [{ type: 'string' }] } }),
      closed({ a: { anyOf: [{ type: 'null' }, { type: 'string' }] } }),
      [READERS],
    ],
    [byRef({ type: 'string' }), byRef({ type: 'string', format: 'email' }), [STORED]],
    [closed({ a: 'string' }), { ...closed({ a: { $ref: '#/$defs/item' } }), $defs: { item: { type: 'string' } } }, []],
    [
      { not: { $ref: '#/$defs/a' }, $defs: { a: { type: 'null' } } },
      { not: { $ref: '#/$defs/a' }, $defs: { a: { type: 'string' } } },
      ['stored documents may break', 'readers may break'],
    ],
  ])('case %#', async (before, after, expected) => {
    const found = await changes(contract(before), contract(after));
    expect(found.map((line) => line.split(': ')[1]).toSorted((a, b) => b.localeCompare(a))).toEqual(expected);
  });

  it('widens the tools that take it, with an example', async () => {
    const examples = [{ input: 'x', output: { a: 'x', b: 'y' } }];
    const { findings } = await pullRequest(
      { ...NO_POLICY, ...probe('json("note")', 'object'), ...contract(closed({ a: 'string' })) },
      contract(closed({ a: 'string', 'b?': 'string' }), { examples }),
    );
    expect(findings.map(({ rule, witness }) => [rule, witness])).toEqual([
      ['change/breaking', examples[0].output],
      ['change/description', undefined],
      ['change/widened', examples[0].output],
    ]);
    expect(findings[0].message).toContain('used by `probe`');
  });

  it('shows changed examples, and no new order of rules or examples', async () => {
    const texts = (...lines: string[]) =>
      contract(
        { type: 'string' },
        { rules: lines.slice(0, 2), examples: lines.map((input) => ({ input, output: '' })) },
      );
    expect(await changes(texts('a', 'b'), texts('b', 'a'))).toEqual([]);
    expect(await changes(texts('a', 'b'), texts('a', 'b', 'Mail it.'))).toEqual(['description : `examples` changed']);
  });

  it('shows changed rules, follows a move, and misses one that is gone', async () => {
    const [note, kept] = [
      contract({ type: 'string' }, { rules: ['Be brief.'] }),
      { 'json-contracts/kept.json': { schema: {} } },
    ];
    const gone = { 'json-contracts/note.json': null };
    expect(await changes(note, contract({ type: 'string' }, { rules: ['Be brief.', 'Mail it.'] }))).toEqual([
      'description : `rules` changed',
    ]);
    expect(await changes(note, { ...gone, 'api/json-contracts/note.json': note['json-contracts/note.json'] })).toEqual(
      [],
    );
    expect(await changes({ ...note, ...kept }, gone)).toEqual(['breaking : removed']);
  });
});

describe('the table in the comment', () => {
  const rowsOf = (markdown: string) => markdown.split('\n').filter((line) => line.startsWith('|'));

  it('comes first, and keeps a pipe inside its cell', async () => {
    const report = await pullRequest(probe('"a"', { enum: ['a'] }), probe('"a" | "b\\\\|c"', { enum: ['a', 'b\\|c'] }));
    const markdown = renderMarkdown(report);
    expect(markdown).toMatch(/^## .*\n\n.*decide.*\n\n- May `probe.x` allow more than before\?\n\n### Changes\n/);
    const [, , row] = rowsOf(markdown);
    expect(row).toContain('Widened | `probe.x` |');
    expect(row.replaceAll('\\|', '').split('|')).toHaveLength(6);
    expect(row).not.toContain('\\\\|');
  });

  it('puts widenings before a flood of new tools, and leaves room for the errors', async () => {
    const many = Array.from({ length: 2000 }, (_, index) => definition(`tool_${index}`));
    const report = await pullRequest(limit(5), {
      ...limit(6),
      ...snapshot(...many, definition('probe', { x: 'integer' })),
    });
    const markdown = renderMarkdown(report, { maxBytes: 65_000 });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_000);
    expect(rowsOf(markdown)[2]).toContain('Widened');
    expect(markdown).toMatch(/more; [^]*### Findings\n\n🔧/);
  });
});
