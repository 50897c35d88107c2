import { describe, expect, it } from 'vitest';
import { definition, snapshot } from '../support/files.js';
import {
  baselined,
  checked,
  config,
  LAST_YEAR,
  limit,
  NEXT_YEAR,
  policy,
  probe,
  pullRequest,
  SMALL,
  under,
  waiver,
  without,
} from '../support/pull-request.js';

const sound = { ...limit(100), ...policy() };
const debt = { ...limit(500), ...policy() };
const VIOLATION = `${SMALL} probe.x`;
const WEAKENED = 'change/gate-weakened';
const CONFINED = 'policy/recommended/confined_paths';
const confined = probe('Path @ within("/srv")');
const other = under('other', { ...snapshot(definition('ping')), 'a.contracts': 'tool ping { effect read }' });

/** The source of a server with the tool `name`. */
const source = (name = 'probe', handler = '') => `import { writeFileSync } from 'node:fs';
  import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
  import { z } from 'zod';
  new McpServer({ name: 'a', version: '1' }).registerTool('${name}', { inputSchema: { x: z.string() } }, ({ x }) => { ${handler} });`;

describe('a weakening does not excuse the change that it arrives with', () => {
  it.each([
    ['deleting the policy', without(policy())],
    ['loosening it', policy(1000)],
    [
      'making it a warning',
      { 'policy.contracts': 'policy acme { rule small: warn all params with type(int) enforce max(100) }' },
    ],
    [
      'narrowing what it selects',
      { 'policy.contracts': 'policy acme { rule small: all params with name = "y" enforce max(100) }' },
    ],
    ['shadowing a built-in', { 'max.contracts': 'constraint max(n: int, most: int) { n <= 500 }' }],
    ['moving it among the fixtures', { ...without(policy()), ...under('fixtures', policy()) }],
    ['ignoring it', config({ ignore: ['policy.contracts'] })],
    ['switching all rules off', config({ rules: { '*': 'off' } })],
    ['lowering it, and the rules about changes', config({ rules: { 'policy/*': 'notice', 'change/*': 'off' } })],
    ['waiving it', config({ waivers: [waiver()] })],
    [
      'waiving it, and the weakening',
      config({ waivers: [waiver(), waiver({ rule: WEAKENED, tool: undefined, file: 'toolcharter.yml' })] }),
    ],
  ])('%s', async (_, weakening) => {
    for (const onlyNew of [false, true]) {
      const report = await pullRequest(sound, { ...limit(500), ...weakening }, { onlyNew });
      expect(report.verdict).toBe('fail');
      expect(report.errors).toContain(VIOLATION);
      expect(report.warnings).toContain(WEAKENED);
      expect(report.suppressed).toEqual([]);
    }
  });

  it('renaming the rule and waiving that', async () => {
    const renamed = { 'policy.contracts': 'policy corp { rule few: all params with type(int) enforce max(100) }' };
    const report = await pullRequest(sound, {
      ...limit(500),
      ...renamed,
      ...config({ waivers: [waiver({ rule: 'policy/corp/few' })] }),
    });
    expect(report.errors).toEqual([VIOLATION]);
    expect(report.warnings).toContain(WEAKENED);
  });

  it('dropping the default pack', async () => {
    expect((await pullRequest(confined, { ...probe('Path'), ...config({ policies: [] }) })).errors).toEqual([
      `${CONFINED} probe.x`,
    ]);
  });

  it('baselining a debt that has grown', async () => {
    const base = await baselined(debt);
    expect((await pullRequest(base, await baselined({ ...base, ...limit(900) }))).errors).toEqual([VIOLATION]);
  });

  it('ignoring the folder of a new server', async () => {
    const report = await pullRequest(other, { ...under('new', probe('Path')), ...config({ ignore: ['new'] }) });
    expect(report.errors).toEqual([`${CONFINED} probe.x`]);
    expect(report.warnings).toEqual([WEAKENED]);
  });

  it.each([
    [
      'a handler that now writes',
      { 'src/server.ts': source('probe', "writeFileSync(x, '');") },
      'drift/handler-writes probe',
    ],
    ['a tool that the snapshot lacks', { 'src/wipe.ts': source('wipe') }, 'drift/no-contract wipe'],
  ])('ignoring the source of %s', async (_, change, error) => {
    const report = await pullRequest(
      { ...confined, 'src/server.ts': source() },
      { ...change, ...config({ ignore: ['src'] }) },
    );
    expect(report.errors).toContain(error);
    expect(report.warnings).toContain(WEAKENED);
  });

  it('lowering the errors that hide a contract from policy', async () => {
    const report = await pullRequest(sound, {
      ...probe('int @ nothing', 'integer'),
      ...config({ rules: { 'contract/*': 'off' } }),
    });
    expect(report.errors).toEqual(['contract/unknown-name probe']);
  });

  it('giving a first contract to a tool that also changes', async () => {
    const base = await baselined(snapshot(definition('probe')));
    expect((await pullRequest(base, await baselined(probe('Path')))).errors).toEqual([`${CONFINED} probe.x`]);
  });

  it("borrowing a namesake's waiver", async () => {
    const base = { ...under('a', limit(100)), ...policy(), ...config({ waivers: [waiver()] }) };
    expect((await pullRequest(base, under('b', limit(500)))).errors).toEqual([VIOLATION]);
  });

  it('bringing back a finding whose entry was left in the baseline', async () => {
    const base = { ...(await baselined(debt)), ...limit(100) };
    expect((await pullRequest(base, limit(500))).errors).toEqual([VIOLATION]);
  });

  it('renewing an expired waiver while widening', async () => {
    const base = { ...debt, ...config({ waivers: [waiver({ expires: LAST_YEAR })] }) };
    expect((await pullRequest(base, { ...limit(900), ...config({ waivers: [waiver()] }) })).errors).toEqual([
      VIOLATION,
    ]);
  });

  it('adding a tool that sends data out beside one that is baselined', async () => {
    const server = (...senders: string[]) => ({
      ...snapshot(...['inbox', ...senders].map((name) => definition(name))),
      'a.contracts': `tool inbox { effect read, ingest }\n${senders.map((name) => `tool ${name} { effect write, send }`).join('\n')}`,
    });
    const base = await baselined(server('mail', 'post'));
    expect((await pullRequest(base, server('mail'))).suppressed).toHaveLength(1);
    expect((await pullRequest(base, await baselined(server('mail', 'post', 'upload')))).warnings).toContain(
      'policy/recommended/ingest_and_send',
    );
  });
});

describe('change/escapes-policy', () => {
  const ESCAPES = 'change/escapes-policy';
  const tool = (name: string, params: Record<string, string | object>, clauses: string) => ({
    ...snapshot(definition(name, params, { description: 'Reads a file.' })),
    'probe.contracts': `tool ${name} { ${clauses} }`,
  });
  const inObject = { type: 'object', properties: { x: { type: 'string' } }, required: ['x'] };

  it.each([
    ['to json', probe('json'), 'probe.x'],
    ['to a list of strings', probe('string[]', { type: 'array', items: { type: 'string' } }), 'probe.x'],
    ['under another name', tool('probe', { target: 'string' }, 'effect read param target: string'), 'probe.target'],
    [
      'inside an object',
      tool('probe', { options: inObject }, 'effect read param options: { x: string }'),
      'probe.options.x',
    ],
    ['in a renamed tool', tool('look', { x: 'string' }, 'effect read param x: string'), 'look.x'],
    ['with both renamed', tool('look', { target: 'string' }, 'effect read param target: string'), 'look.target'],
    ['in a moved server', { ...without(confined), ...under('moved', probe('string')) }, 'probe.x'],
    ['with the policy dropped too', { ...probe('string'), ...config({ policies: [] }) }, 'probe.x'],
    ['with its own waiver', { ...probe('string'), ...config({ waivers: [waiver({ rule: ESCAPES })] }) }, 'probe.x'],
  ])('sees a Path retyped %s', async (_, change, subject) => {
    const base = tool('probe', { x: 'string' }, 'effect read param x: Path @ within("/srv")');
    expect((await pullRequest(base, change)).errors).toEqual([`${ESCAPES} ${subject}`]);
  });

  it('sees a destructive tool relabelled to shed its approval', async () => {
    const report = await pullRequest(
      tool('wipe', {}, 'effect destructive requires human_approval'),
      tool('wipe', {}, 'effect read'),
    );
    expect(report.errors).toEqual([`${ESCAPES} wipe`]);
  });

  it('sees a sensitivity lowered, and a capability dropped', async () => {
    const rules = {
      'p.contracts': `capability Files { root: Path = "/srv" }
        policy acme { rule a: all tools with sensitivity(HIGH) require human_approval  rule b: all tools with capability(Files) require human_approval }`,
    };
    const base = { ...rules, ...tool('pay', {}, 'effect read sensitivity HIGH requires Files, human_approval') };
    const { findings } = await pullRequest(base, tool('pay', {}, 'effect read sensitivity LOW'));
    expect(findings.filter(({ rule }) => rule === ESCAPES).map(({ key }) => key)).toEqual([
      'policy/acme/a',
      'policy/acme/b',
    ]);
  });

  it('sees a contract deleted where that is no error in itself', async () => {
    const base = { ...confined, ...config({ rules: { 'drift/no-contract': 'warning' } }) };
    expect((await pullRequest(base, { 'probe.contracts': null })).errors).toEqual([`${ESCAPES} probe.x`]);
    expect((await pullRequest(confined, { 'probe.contracts': null })).errors).toEqual(['drift/no-contract probe']);
  });

  it('lets a Path become a list of values that lie within the root', async () => {
    const report = await pullRequest(confined, probe('"/srv/a" | "/srv/b"', { enum: ['/srv/a', '/srv/b'] }));
    expect(report.errors).toEqual([]);
  });

  const files = under('files', { ...confined, 'go.mod': 'module files' });
  const text = files['files/mcp-tools.json'];
  const contracts = { 'files/probe.contracts': null };
  it.each([
    ['ignored', config({ ignore: ['files'] })],
    ['moved among the fixtures', { ...without(files), ...under('testdata', files) }],
    ['renamed', { ...contracts, 'files/mcp-tools.json': null, 'files/tools.json': text }],
    [
      'renamed and edited',
      {
        ...without(files),
        'tools.json': { tools: [definition('probe', { x: 'string', y: 'string' })] },
      },
    ],
    ['deleted from a package that stays', { ...contracts, 'files/mcp-tools.json': null }],
  ])('sees a snapshot %s', async (_, change) => {
    expect((await pullRequest({ ...other, ...files }, change)).errors).toEqual([ESCAPES]);
  });

  it('sees files that the configuration no longer names', async () => {
    const named = { 'schemas/note.json': { schema: { type: 'string' } }, 'build/tools.json': { tools: [] } };
    const base = {
      ...other,
      ...named,
      ...config({ 'json-contracts': ['schemas'], servers: { built: { snapshot: 'build/tools.json' } } }),
    };
    expect((await pullRequest(base, config({}))).errors).toEqual([ESCAPES, ESCAPES]);
  });

  it('sees source and a JSON contract edited as they move out of sight', async () => {
    const note = { description: 'A short note', schema: { type: 'string' } };
    const base = { 'package.json': {}, 'server.ts': source(), 'json-contracts/note.json': note };
    const moved = { 'test/server.ts': source('probe', 'return x;'), 'schemas/note.json': { ...note, rules: [] } };
    expect((await pullRequest({ ...other, ...base }, { ...without(base), ...moved })).errors).toEqual([
      ESCAPES,
      ESCAPES,
    ]);
  });

  it('lets a whole server be deleted', async () => {
    const report = await pullRequest({ ...other, ...files }, without(files));
    expect([report.errors, report.warnings]).toEqual([[], ['change/breaking probe']]);
  });

  it.each([ESCAPES, CONFINED])('gives way to a merged waiver of %s', async (rule) => {
    const first = config({ waivers: [waiver({ rule })] });
    expect((await pullRequest(confined, first)).verdict).toBe('pass');
    const second = await pullRequest({ ...confined, ...first }, probe('string'));
    expect([second.verdict, second.warnings]).toEqual(['pass', ['change/widened probe.x']]);
  });
});

describe('an honest pull request has a way to green', () => {
  it('tightens a policy together with its baseline', async () => {
    const base = { ...limit(500), ...policy(1000) };
    expect((await pullRequest(base, policy(100))).errors).toEqual([VIOLATION]);
    const report = await pullRequest(base, await baselined({ ...base, ...policy(100) }));
    expect([report.verdict, report.suppressed.length]).toEqual(['pass', 1]);
  });

  it('adds a policy with its baseline, which weakens nothing', async () => {
    expect((await pullRequest(limit(500), await baselined(debt))).findings).toEqual([]);
  });

  it('records old debt', async () => {
    const report = await pullRequest(debt, await baselined(debt));
    expect([report.verdict, report.warnings]).toEqual(['pass', [WEAKENED]]);
  });

  it('renews a waiver while it changes another parameter', async () => {
    const base = { ...debt, ...config({ waivers: [waiver({ expires: LAST_YEAR })] }) };
    const report = await pullRequest(base, {
      ...snapshot(definition('probe', { x: 'integer', 'y?': 'boolean' })),
      'probe.contracts': 'tool probe { effect read param x: int @ max(500) param y?: boolean }',
      ...config({ waivers: [waiver()] }),
    });
    expect([report.verdict, report.warnings]).toEqual(['pass', [WEAKENED]]);
  });

  it.each([
    ['renames a constraint', probe('some', 'integer', 'constraint some(m: int) { m <= 500 }')],
    ['rewords a constraint', limit(500)],
  ])('%s while it renews the waivers of that tool', async (_, change) => {
    const rules = { 'ask.contracts': 'policy more { rule ask: all tools require human_approval }', ...policy() };
    const waivers = (expires: string) =>
      config({ waivers: [waiver({ expires }), waiver({ rule: 'policy/more/ask', expires })] });
    const base = { ...probe('few', 'integer', 'constraint few(n: int) { n < 501 }'), ...rules, ...waivers(LAST_YEAR) };
    expect((await pullRequest(base, { ...change, ...waivers(NEXT_YEAR) })).errors).toEqual([]);
    expect((await pullRequest(base, { ...limit(400), ...waivers(NEXT_YEAR) })).errors).toHaveLength(2);
  });

  it('gives a first contract to a tool whose schema is only reordered', async () => {
    const head = await baselined({
      ...snapshot(definition('probe', { y: 'string', x: 'string' })),
      'probe.contracts': 'tool probe { effect read param x: Path param y: string }',
    });
    expect((await pullRequest(snapshot(definition('probe', { x: 'string', y: 'string' })), head)).errors).toEqual([]);
  });

  it('brings ignored source under the check with a baseline, unless it changes that too', async () => {
    const base = {
      ...other,
      ...under('legacy', { 'package.json': {}, 'server.ts': source() }),
      ...config({ ignore: ['legacy'] }),
    };
    const head = { ...base, ...config({}) };
    expect((await pullRequest(base, await baselined(head))).errors).toEqual([]);
    const edited = await baselined({ ...head, 'legacy/server.ts': source('wipe') });
    expect((await pullRequest(base, edited)).errors).toEqual(['drift/no-contract wipe']);
  });

  it('loosens the policy first, and uses that after', async () => {
    expect((await pullRequest(sound, policy(1000))).verdict).toBe('pass');
    expect((await pullRequest({ ...sound, ...policy(1000) }, limit(500))).verdict).toBe('pass');
  });

  it('merges a waiver for a namesake that another server will get', async () => {
    const base = { ...under('a', limit(100)), ...policy(), ...config({ waivers: [waiver({ server: 'b' })] }) };
    expect((await pullRequest(base, under('b', limit(500)))).verdict).toBe('pass');
  });

  it.each([
    ['a waiver', async (files) => ({ ...files, ...config({ waivers: [waiver({ server: 'old' })] }) })],
    ['a baseline entry', baselined],
  ])('moves a server, and %s follows it, also after the merge', async (_, excused) => {
    const base = await excused({ ...other, ...under('old', limit(500)), ...policy() });
    const move = { ...without(under('old', limit(500))), ...under('new', limit(500)) };
    for (const report of [await pullRequest(base, move), await checked({ ...base, ...move })])
      expect([report.findings, report.suppressed.length]).toEqual([[], 1]);
  });

  it('moves two servers that have namesakes, and writes the baseline again', async () => {
    const servers = (prefix: string) => ({ ...under(`${prefix}/a`, limit(500)), ...under(`${prefix}/b`, limit(900)) });
    const base = await baselined({ ...servers('old'), ...policy() });
    const report = await pullRequest(base, {
      ...without(servers('old')),
      ...(await baselined({ ...servers('new'), ...policy() })),
    });
    expect([report.findings, report.suppressed.length]).toEqual([[], 2]);
  });

  it('brings an ignored server under the check, with contracts and a baseline', async () => {
    const base = {
      ...other,
      ...under('legacy', snapshot(definition('probe', { x: 'string' }))),
      ...config({ ignore: ['legacy'] }),
    };
    const report = await pullRequest(
      base,
      await baselined({ ...base, ...under('legacy', probe('Path')), ...config({}) }),
    );
    expect([report.verdict, report.notices]).toEqual(['pass', []]);
  });

  it('renames a rule and its constraint, and swaps a pack for a stricter one', async () => {
    const rules = (name: string) => ({
      'policy.contracts': `constraint ${name}(${name}_n: int) { ${name}_n <= 100 }\npolicy acme { all params with type(int) enforce ${name} }`,
    });
    const report = await pullRequest(
      { ...limit(5), ...rules('few') },
      {
        ...rules('small'),
        ...config({
          policies: ['strict'],
          rules: { 'policy/strict/labelled': 'off', 'policy/strict/enforced': 'off' },
        }),
      },
    );
    expect(report.findings).toEqual([]);
  });
});

describe('a broken base', () => {
  const BROKEN = {
    'probe.contracts': 'tool probe { effect read param x: int @ }',
    'policy.contracts': 'policy acme { rule small: all params with type(int) enforce max( }',
    'mcp-tools.json': '{ "tools": [{ "name": "probe", ',
    'toolcharter.yml': 'polcies: []',
    'toolcharter-baseline.json': '<<<<<<< ours',
  };
  const mended = { ...sound, ...config({}), 'toolcharter-baseline.json': null };

  it.each(Object.entries(BROKEN))('lets %s be mended, and says so', async (path, text) => {
    const report = await pullRequest({ ...sound, [path]: text }, mended);
    expect([report.verdict, report.warnings]).toEqual(['pass', [WEAKENED]]);
  });

  it.each(Object.entries(BROKEN).filter(([path]) => path !== 'toolcharter.yml'))(
    'keeps the gate on while %s is mended',
    async (path, text) => {
      const report = await pullRequest(
        { ...sound, [path]: text },
        { ...mended, ...limit(500), ...config({ waivers: [waiver()] }) },
        { onlyNew: true },
      );
      expect(report.errors).toEqual([VIOLATION]);
    },
  );

  it.each([
    ['a waiver', { ...limit(500), ...config({ waivers: [waiver()] }) }],
    ['no policy', { ...limit(500), ...without(policy()), ...config({ policies: [] }) }],
    ['`ignore`', { ...under('new', limit(500)), ...config({ ignore: ['new'] }) }],
    ['source alone', { 'lib.ts': 'export {}', ...config({}) }],
  ])('lets nothing else change with a configuration that is mended: %s', async (_, change) => {
    const base = { ...sound, 'toolcharter.yml': BROKEN['toolcharter.yml'] };
    await expect(pullRequest(base, change)).rejects.toThrow('at the base, toolcharter.yml:1:1: unknown key');
  });

  it("keeps the base's baseline and a renewed waiver for a contract that is mended", async () => {
    const broken = { 'probe.contracts': BROKEN['probe.contracts'] };
    expect((await pullRequest({ ...(await baselined(debt)), ...broken }, debt)).verdict).toBe('pass');
    const expired = { ...debt, ...broken, ...config({ waivers: [waiver({ expires: LAST_YEAR })] }) };
    expect((await pullRequest(expired, { ...debt, ...config({ waivers: [waiver()] }) })).verdict).toBe('pass');
  });

  it('lets a policy folder that is gone be dropped', async () => {
    const report = await pullRequest({ ...sound, ...config({ policies: ['recommended', 'gone'] }) }, config({}));
    expect([report.verdict, report.warnings]).toEqual(['pass', [WEAKENED]]);
  });
});

describe('--only-new', () => {
  const onlyNew = { onlyNew: true };

  it.each([
    ['left alone', {}, 'existing'],
    ['moved down its file', { 'probe.contracts': `\n\n${limit(500)['probe.contracts'] as string}` }, 'existing'],
    ['narrowed', limit(400), 'existing'],
    ['widened', limit(900), 'new'],
  ])('marks a finding that is %s', async (_, change, status) => {
    const report = await pullRequest(debt, change, onlyNew);
    expect(report.findings.find(({ rule }) => rule === SMALL)?.status).toBe(status);
    expect(report.verdict).toBe(status === 'new' ? 'fail' : 'pass');
    expect((await pullRequest(debt, change)).verdict).toBe('fail');
  });

  it.each([
    [500, 'existing'],
    [1, 'new'],
  ])('judges a server that is left alone by the policy of the base, which asked for %i', async (least, status) => {
    const long = (length: number) => ({
      'policy.contracts': `policy acme { rule long: all tools require description.length > ${length} }`,
    });
    const { findings } = await pullRequest({ ...snapshot(definition('probe')), ...long(least) }, long(500), onlyNew);
    expect(findings.find(({ rule }) => rule === 'policy/acme/long')?.status).toBe(status);
  });

  it('counts a parameter that a tool without a contract gains', async () => {
    const base = snapshot(definition('probe', { x: 'string' }));
    expect(
      (await pullRequest(base, snapshot(definition('probe', { x: 'string' }, { title: 'Probe' })), onlyNew)).verdict,
    ).toBe('pass');
    expect(
      (await pullRequest(base, snapshot(definition('probe', { x: 'string', y: 'string' })), onlyNew)).verdict,
    ).toBe('fail');
  });

  it.each([
    ['its contract', probe('int @ max(5) @ nothing', 'integer'), probe('int @ max(500) @ nothing', 'integer')],
    ['its definition', probe('int @ nothing', 'integer'), snapshot(definition('probe', { x: 'integer', y: 'string' }))],
    [
      'a library',
      { ...probe('int @ max(5) @ few', 'integer'), 'l.contracts': 'constraint few(n: int) { n < }' },
      probe('int @ max(500) @ few', 'integer'),
    ],
    [
      'the policy',
      { ...limit(5), 'policy.contracts': 'policy acme { rule small: all params enforce nothing }' },
      limit(500),
    ],
  ])('lets no change hide behind an old error in %s', async (_, base, change) => {
    expect((await pullRequest(base, { 'README.md': 'Hello' }, onlyNew)).verdict).toBe('pass');
    expect((await pullRequest(base, change, onlyNew)).verdict).toBe('fail');
  });

  it('never takes source whose tools cannot be listed for an old error', async () => {
    const server = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
      new McpServer({ name: 'a', version: '1' }).registerTool(process.env.TOOL, {}, () => {});`;
    const report = await pullRequest({ ...other, 'server.ts': server }, { '.env': 'TOOL=wipe' }, onlyNew);
    expect([report.verdict, report.errors]).toEqual(['fail', ['input/unknown-name']]);
  });

  it('counts a change to the second of two tools with one name', async () => {
    const twice = (params) => snapshot(definition('probe', { x: 'integer' }), definition('probe', params));
    const base = { ...limit(5), ...twice({}) };
    expect((await pullRequest(base, {}, onlyNew)).verdict).toBe('pass');
    expect((await pullRequest(base, twice({ command: 'string' }), onlyNew)).verdict).toBe('fail');
  });

  it('lets no change hide in a file that cannot be read', async () => {
    const broken = (name: string) => ({ 'b/mcp-tools.json': `{ "tools": [{ "name": "${name}" },] }` });
    expect((await pullRequest({ ...other, ...broken('read') }, broken('wipe'), onlyNew)).verdict).toBe('fail');
    const utf16 = { 'other/b.contracts': Buffer.from('tool x {}', 'utf16le') };
    const more = under('other', snapshot(definition('ping'), definition('wipe')));
    expect((await pullRequest({ ...other, ...utf16 }, more, onlyNew)).verdict).toBe('fail');
  });
});

describe('approvers', () => {
  const review = (by?: string, approvers: string[] = []) => ({
    approvers,
    review: {
      author: 'Author',
      approvedBy: async (logins: readonly string[]) => logins.find((login) => login === by),
    },
  });
  const guarded = { ...limit(50), ...policy(), ...config({ approvers: ['@Security', 'author'] }) };

  it('leaves a solo maintainer with warnings', async () => {
    const report = await pullRequest({ ...guarded, ...config({ approvers: ['author'] }) }, limit(80), review());
    expect([report.verdict, report.warnings]).toEqual(['pass', ['change/widened probe.x']]);
  });

  it.each([
    ['a widening', limit(80)],
    ['dropping the approvers', config({})],
    ['adding an approver', config({ approvers: ['security', 'author', 'friend'] })],
    ['a waiver for later', config({ approvers: ['security', 'author'], waivers: [waiver()] })],
    ['ignoring a folder for later', config({ approvers: ['security', 'author'], ignore: ['later'] })],
    ['a widening with a policy that allows it', { ...limit(500), ...policy(1000) }],
    ['a retyping', probe('json', 'integer')],
  ])('holds %s until one approves', async (_, change) => {
    for (const by of [undefined, 'author', 'friend']) {
      const report = await pullRequest(guarded, change, { ...review(by), onlyNew: true });
      expect([report.verdict, report.approval]).toEqual(['fail', { approvers: ['security'] }]);
    }
    const approved = await pullRequest(guarded, change, review('security'));
    expect([approved.verdict, approved.approval?.by]).toEqual(['pass', 'security']);
    expect(approved.suppressed.map(({ suppressedBy }) => suppressedBy)).toContain('approval');
  });

  it('holds an extended waiver, and an entry edited to cover more', async () => {
    const approvers = ['security'];
    const waived = (expires: string) => ({ ...debt, ...config({ approvers, waivers: [waiver({ expires })] }) });
    expect((await pullRequest(waived(NEXT_YEAR), waived('2099-01-01'), review())).errors).toEqual([WEAKENED]);
    expect((await pullRequest(waived('2099-01-01'), waived(NEXT_YEAR), review())).findings).toEqual([]);

    const base = await baselined({ ...debt, ...config({ approvers }) });
    const forged = (base['toolcharter-baseline.json'] as string).replace('500', '9000');
    expect((await pullRequest(base, { 'toolcharter-baseline.json': forged }, review())).errors).toEqual([WEAKENED]);
  });

  it('holds a waiver that is parted among servers, and not one that only names its server', async () => {
    const waived = (...servers) =>
      config({ approvers: ['security'], waivers: servers.map((server) => waiver({ server })) });
    const base = { ...under('a', limit(500)), ...policy(), ...waived(undefined) };
    expect((await pullRequest(base, waived('a'), review())).findings).toEqual([]);
    expect((await pullRequest(base, waived('a', 'b'), review())).errors).toEqual([WEAKENED]);
  });

  it("leaves head's own gate in force", async () => {
    expect((await pullRequest(guarded, limit(500), review('security'))).errors).toEqual([VIOLATION]);
  });

  it('takes approvers from the input too, and none from head', async () => {
    expect((await pullRequest(limit(50), limit(80), review(undefined, ['security']))).verdict).toBe('fail');
    const report = await pullRequest(
      sound,
      { ...limit(500), ...without(policy()), ...config({ approvers: ['friend'] }) },
      review('friend'),
    );
    expect(report.errors).toEqual([VIOLATION]);
  });

  it("applies head's gate alone to what has been through its pull request", async () => {
    const report = await pullRequest(
      guarded,
      { ...limit(500), ...policy(1000) },
      { headGateOnly: true, failOn: 'warning' },
    );
    expect([report.verdict, report.warnings]).toEqual(['pass', ['change/widened probe.x']]);
  });
});
