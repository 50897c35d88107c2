import { describe, expect, it } from 'vitest';
import { definition, snapshot } from '../support/files.js';
import { ScratchProject } from '../support/project.js';
import { baselined, checked, config, limit, policy, probe, SMALL, under, waiver } from '../support/pull-request.js';

const BASELINE = 'toolcharter-baseline.json';

describe('a baseline entry', () => {
  const rule = (text: string) => ({
    'p.contracts': `policy acme { rule r: ${text} }`,
    ...config({ policies: [], rules: { 'drift/no-contract': 'off' } }),
  });
  const served = (x: object, more = {}) => snapshot(definition('probe', { x }, more));
  const wipe = (clauses: string) => ({ ...snapshot(definition('wipe')), 'a.contracts': `tool wipe { ${clauses} }` });
  const named = (name: string, most: number) =>
    probe(`int @ ${name}`, 'integer', `constraint ${name}(n: int) { n <= ${most} }`);
  const unlabelled = (type: string) => ({ ...probe(type), 'probe.contracts': `tool probe { param x: ${type} }` });
  const STRING = { type: 'string' };

  it.each([
    ['a narrower type', { ...limit(500), ...policy() }, limit(400), 'pass'],
    ['a wider type', { ...limit(500), ...policy() }, limit(501), 'fail'],
    ['a renamed constraint', { ...named('many', 500), ...policy() }, named('lots', 500), 'pass'],
    ['a narrower library', { ...named('many', 500), ...policy() }, named('many', 400), 'pass'],
    ['a wider library', { ...named('many', 500), ...policy() }, named('many', 600), 'fail'],
    [
      'a label that its rule does not read',
      wipe('effect destructive'),
      wipe('effect destructive sensitivity LOW'),
      'pass',
    ],
    ['a tightening, without a label', unlabelled('Path'), unlabelled('Path @ within("/srv")'), 'pass'],
    ['one more outcome that hangs on a missing label', unlabelled('string'), unlabelled('SqlQuery'), 'fail'],
    ['a label that its rule reads', wipe('effect destructive'), wipe('effect destructive, exec'), 'fail'],
    [
      'another keyword of the schema',
      { ...served(STRING), ...rule('all params require schema.maxLength = 5') },
      served({ ...STRING, description: 'X.' }),
      'pass',
    ],
    [
      'the keyword that its rule reads',
      { ...served({ maxLength: 6 }), ...rule('all params require schema.maxLength = 5') },
      served({ maxLength: 7 }),
      'fail',
    ],
    ['a new description, without a contract', served(STRING), served(STRING, { description: 'Probes.' }), 'pass'],
    ['fewer values, without a contract', served({ enum: ['a', 'b'] }), served({ enum: ['a'] }), 'pass'],
    ['a first list of values, without a contract', served(STRING), served({ ...STRING, enum: ['a'] }), 'pass'],
    ['losing the list of values, without a contract', served({ ...STRING, enum: ['a'] }), served(STRING), 'fail'],
    ['a first type, without a contract', served({}), served(STRING), 'pass'],
    ['whole numbers only, without a contract', served({ type: 'number' }), served({ type: 'integer' }), 'pass'],
    ['fractions too, without a contract', served({ type: 'integer' }), served({ type: 'number' }), 'fail'],
    ['becoming required, without a contract', snapshot(definition('probe', { 'x?': STRING })), served(STRING), 'pass'],
    ['becoming optional, without a contract', served(STRING), snapshot(definition('probe', { 'x?': STRING })), 'fail'],
    ['more values, without a contract', served({ enum: ['a'] }), served({ enum: ['a', 'b'] }), 'fail'],
    [
      'a new parameter, without a contract',
      served(STRING),
      snapshot(definition('probe', { x: 'string', 'y?': 'string' })),
      'fail',
    ],
    [
      'no longer being read-only, without a contract',
      served(STRING, { annotations: { readOnlyHint: true } }),
      served(STRING),
      'fail',
    ],
    [
      'other hidden text',
      served(STRING, { description: 'a\u200B' }),
      served(STRING, { description: 'a\u200B\u{E0041}' }),
      'fail',
    ],
  ])('after %s', async (_, files, change, verdict) => {
    expect((await checked(files)).verdict).toBe('fail');
    const recorded = await baselined(files);
    expect((await checked(recorded)).findings).toEqual([]);
    expect((await checked({ ...recorded, ...change })).verdict).toBe(verdict);
  });

  it('does not cover a namesake in another server', async () => {
    const recorded = await baselined({ ...under('a', limit(500)), ...policy() });
    const { findings } = await checked({ ...recorded, ...under('b', limit(500)) });
    expect(findings.map(({ subject }) => subject.server)).toEqual(['b']);
  });

  it('never covers an error in a contract or an unreadable file, even if written by hand', async () => {
    const files = { ...probe('Pth'), 'b/mcp-tools.json': '{' };
    const { findings } = await checked(files);
    expect(JSON.parse((await baselined(files))[BASELINE] as string).findings).toEqual([]);
    const entries = findings.map(({ rule, subject, key }) => ({ rule, ...subject, key, facts: [] }));
    expect((await checked({ ...files, [BASELINE]: { version: 1, findings: entries } })).findings).toHaveLength(2);
  });

  it('covers nothing once its type has been damaged', async () => {
    const recorded = await baselined({ ...limit(500), ...policy() });
    const damaged = (recorded[BASELINE] as string).replace('"args"', '"arguments"');
    expect((await checked({ ...recorded, [BASELINE]: damaged })).verdict).toBe('fail');
  });

  it.each([
    ['{ "version": 2, "findings": [] }', /baseline\.json:1: its format is version `2`/],
    ['{\n"version": 1,\n"findings": [\n{ "rule": 1 }] }', /baseline\.json:4: this is not an entry/],
    ['<<<<<<< ours', /baseline\.json:1: .* is not valid JSON/],
  ])('stops the check for %j', async (text, message) => {
    await expect(checked({ ...limit(5), [BASELINE]: text })).rejects.toThrow(message);
  });
});

describe('a waiver', () => {
  const debt = { ...limit(500), ...policy() };

  it.each([
    [{}, true],
    [{ param: 'x', server: '.' }, true],
    [{ param: 'y' }, false],
    [{ tool: 'other' }, false],
    [{ rule: 'policy/acme/other' }, false],
    [{ tool: undefined, server: '.' }, false],
    [{ tool: undefined, file: 'probe.contracts' }, false],
  ])('with %j', async (more, isUsed) => {
    const report = await checked({ ...debt, ...config({ waivers: [waiver(more)] }) });
    expect([report.errors.length, report.warnings.length, report.suppressed.length]).toEqual(
      isUsed ? [0, 0, 1] : [1, 1, 0],
    );
  });

  it('needs a server for namesakes', async () => {
    const twins = (more: object) => ({
      ...under('a', limit(500)),
      ...under('b', limit(500)),
      ...policy(),
      ...config({ waivers: [waiver(more)] }),
    });
    expect((await checked(twins({}))).errors).toHaveLength(2);
    expect((await checked(twins({ server: 'a' }))).findings.map(({ subject }) => subject.server)).toEqual(['b']);
  });

  it('names a file, or a server', async () => {
    const rules = {
      'p.contracts': 'policy acme { rule a: no servers with name = "." rule b: no json_contracts with name = "note" }',
    };
    const waivers = [
      waiver({ rule: 'policy/acme/a', tool: undefined, server: '.' }),
      waiver({ rule: 'policy/acme/b', tool: undefined, file: './json-contracts/note.json' }),
    ];
    const report = await checked({
      ...limit(5),
      ...rules,
      'json-contracts/note.json': { schema: { type: 'string' } },
      ...config({ waivers }),
    });
    expect([report.errors, report.suppressed.length]).toEqual([[], 2]);
  });

  it('cannot hide a contract from policy', async () => {
    const report = await checked({
      ...probe('Pth'),
      ...config({ waivers: [waiver({ rule: 'contract/unknown-name' })] }),
    });
    expect([report.errors, report.warnings]).toEqual([['contract/unknown-name probe'], ['waiver/unused probe']]);
  });
});

describe('toolcharter baseline', () => {
  const tools = (...names: string[]) => snapshot(...names.map((name) => definition(name)));

  it('writes a sorted file that two branches can each add to', async () => {
    const project = new ScratchProject({
      'a/mcp-tools.json': tools('y', 'x')['mcp-tools.json'],
      ...under('z', tools('m', 'n', 'o')),
    });
    await project.cli('baseline');
    const { version, findings } = JSON.parse(project.read(BASELINE));
    expect([version, findings.map(({ tool }) => tool)]).toEqual([1, ['x', 'y', 'm', 'n', 'o']]);
    project.commit();
    for (const [branch, files] of [
      ['one', under('a', tools('y', 'x', 'w'))],
      ['two', under('z', tools('m', 'mm', 'n', 'o'))],
    ] as const) {
      project.git('checkout', '-q', '-b', branch, 'main');
      await project.write(files).cli('baseline');
      project.commit();
    }
    project.git('merge', '-q', '--no-edit', 'one');
    expect(await project.check()).toMatchObject({ exit: 0, findings: [], suppressed: { length: 7 } });
  });

  it('leaves out what a waiver covers, and replaces a damaged file', async () => {
    const waivers = [waiver({ expires: '2999-01-01' })];
    const project = new ScratchProject({
      ...limit(500),
      ...policy(),
      ...config({ waivers }),
      [BASELINE]: '<<<<<<< ours',
    });
    expect((await project.cli('baseline')).exit).toBe(0);
    expect(project.read(BASELINE)).not.toContain(SMALL);
  });

  it('keeps its entries while an error hides their findings', async () => {
    const project = new ScratchProject(await baselined(probe('Path')));
    const before = project.read(BASELINE);
    expect(await project.write(probe('Pth')).cli('baseline')).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('probe.contracts'),
    });
    expect(project.read(BASELINE)).toBe(before);
  });

  it('is written by init, so that the adopting pull request passes and the next new tool does not', async () => {
    const read = definition('read_file', { path: 'string' });
    const project = new ScratchProject(snapshot(read));
    project.commit();
    await project.cli('init');
    expect(await project.check('--base', 'main')).toMatchObject({
      exit: 0,
      suppressed: expect.arrayContaining([expect.objectContaining({ rule: 'policy/recommended/confined_paths' })]),
    });
    project.commit();
    await project.write(snapshot(read, definition('wipe'))).cli('baseline');
    expect(await project.check('--base', 'main')).toMatchObject({ exit: 1 });
  });
});
