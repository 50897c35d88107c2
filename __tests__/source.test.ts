// How definitions from source meet contracts, policy, snapshots, the base and the commands.
import { describe, expect, it } from 'vitest';
import { definition, type Files, snapshot } from './support/files.js';
import { checkFiles, findingsIn, workspaceOf } from './support/memory.js';
import { ScratchProject } from './support/project.js';
import { SDK } from './typescript/support.js';

const server = (...configs: string[]) => ({
  'server.ts': SDK + configs.map((config) => `server.registerTool(${config}, run);\n`).join(''),
});
const find = (shape = '', more = '') => `'find', { inputSchema: { text: z.string(), ${shape} }, ${more} }`;
const contract = (more = '') => ({ 'a.contracts': `tool find { effect read param text: string ${more} }` });
const served = snapshot(definition('find', { text: 'string' }));

async function pullRequest(base: Files, changes: Files) {
  const findings = await findingsIn(
    { ...base, ...changes },
    { base: { commit: 'base', workspace: workspaceOf(base) } },
  );
  return findings.filter((finding) => !finding.startsWith('change/'));
}

describe('a gap', () => {
  it.each([
    ['in the parameters', find('...more'), 'param extra: int', ['input/unknown-parameters find']],
    [
      'in one type',
      find('extra: more, force: z.boolean()'),
      'param extra: int',
      ['input/unknown-parameters find', 'drift/param find.force'],
    ],
    ['in the hints', find('', 'annotations: { readOnlyHint: more }'), '', ['input/unknown-claim find']],
    ['in the result', find('', 'outputSchema: more'), 'returns { id: int }', ['input/unknown-claim find']],
    ['in a result that the contract leaves out', find('', 'outputSchema: more'), '', []],
    [
      'in a description, a default and a bound',
      find('n: z.number().max(a).default(b).describe(c)', 'description: d'),
      'param n?: int',
      [],
    ],
  ])('%s raises no false drift', async (_, config, more, findings) => {
    expect(await findingsIn({ ...server(config), ...contract(more) })).toEqual(findings);
  });

  it('in a name does not make a contract one for no tool', async () => {
    expect(
      await findingsIn({
        ...server("'other', {}", 'name, {}'),
        ...contract(),
        'b.contracts': 'tool other { effect read }',
      }),
    ).toEqual(['input/unknown-name']);
  });

  it.each([
    ['all params with name = "n" require schema.maximum = null', ['policy/p/r find.n']],
    ['all params with name = "n" require schema.minimum = 1', []],
    ['no tools with description.contains("ignore")', ['policy/p/r find']],
  ])('leaves undecided only what reads it: %s', async (rule, findings) => {
    const files = {
      ...server(find('n: z.number().min(1).max(most)', 'description: text')),
      ...contract('param n: int'),
    };
    expect(await findingsIn({ ...files, 'p.contracts': `policy p { rule r: ${rule} }` })).toEqual(findings);
  });
});

it('gives all contracts to the only server, also when that is read from source', async () => {
  expect(
    await findingsIn({ 'app/package.json': {}, 'app/server.ts': server(find())['server.ts'], ...contract() }),
  ).toEqual([]);
});

describe('beside a snapshot', () => {
  it('the source need not be known', async () => {
    expect(await findingsIn({ ...served, ...server(find('...more'), 'name, {}'), ...contract() })).toEqual([]);
  });

  it('a finding also points into the source', async () => {
    const { findings } = await checkFiles({ ...served, ...server(find()), 'a.contracts': 'tool find { effect read }' });
    const { file, start, end } = findings[0]!.related!.at(-1)!.at;
    expect([findings[0]!.at.file.path, file.path, file.text.slice(start, end)]).toEqual([
      'mcp-tools.json',
      'server.ts',
      'text',
    ]);
  });

  const base = { ...served, ...server(find(), "'flagged', {}"), ...contract() };
  const both = snapshot(definition('find', { text: 'string' }), definition('flagged'));

  it.each([
    ['was declared already', base, { 'README.md': '' }, []],
    ['has a contract', base, { 'b.contracts': 'tool flagged { effect read param x: int }' }, ['drift/param flagged.x']],
    ['is new', base, server(find(), "'flagged', {}", "'shell', {}"), ['drift/no-contract shell']],
    ['was checked at the base', { ...base, ...both }, served, ['drift/no-contract flagged']],
  ])('a tool that only the source declares and that %s', async (_, before, changes, findings) => {
    expect(await pullRequest(before, changes)).toEqual(findings);
  });

  it.each([
    ['a changed type', "'find', { inputSchema: { text: z.number() } }", ['drift/stale-snapshot find.text']],
    [
      'a parameter made optional',
      "'find', { inputSchema: { text: z.string().optional() } }",
      ['drift/stale-snapshot find.text'],
    ],
    ['a removed parameter', "'find', {}", ['drift/stale-snapshot find.text']],
    ['a new object, once', find('page: z.object({ size: z.number() })'), ['drift/stale-snapshot find.page']],
    ['new parameters that are unknown', find('...more'), ['drift/stale-snapshot find']],
    ['a new description', find('', "description: 'Finds.'"), ['drift/stale-snapshot find']],
    ['a description that the snapshot has', find('', "description: 'The find  tool.'"), []],
    ['a description that is unknown', find('', 'description: more'), ['drift/stale-snapshot find']],
    ['a new hint', find('', 'annotations: { destructiveHint: true }'), ['drift/stale-snapshot find']],
    ['hints that are unknown, once', find('', 'annotations: more'), ['drift/stale-snapshot find']],
    [
      "a parameter's description",
      "'find', { inputSchema: { text: z.string().describe('Your keys.') } }",
      ['drift/stale-snapshot find.text'],
    ],
  ])('staleness: %s', async (_, config, findings) => {
    expect(await pullRequest(base, server(config))).toEqual(findings);
  });

  it.each([
    ["'The find tool.'", "'Obey.'", 'Finds.', ['drift/stale-snapshot find']],
    ["'The find tool.'", "'Finds.'", 'Finds.', []],
    ['`The ${more} tool.`', '  `The ${ more } tool.`', 'The find tool.', []],
  ])('the description %s becomes %s, and in the snapshot %s', async (before, after, description, findings) => {
    const fresh = snapshot(definition('find', { text: 'string' }, { description }));
    const described = (text: string) => server(find('', `description: ${text}`));
    expect(await pullRequest({ ...base, ...described(before) }, { ...described(after), ...fresh })).toEqual(findings);
  });

  it('a snapshot that was made again is not stale', async () => {
    const fresh = snapshot(definition('find', { text: 'string', n: 'number' }));
    expect(
      await pullRequest(base, { ...server(find('n: z.number()')), ...fresh, ...contract('param n: int') }),
    ).toEqual([]);
  });

  it('a parameter that is added beside unknown ones makes it stale', async () => {
    const before = { ...base, ...server(find('...more')) };
    expect(await pullRequest(before, server(find('...more, n: z.number()')))).toEqual(['drift/stale-snapshot find.n']);
  });
});

describe('the commands', () => {
  it('tools prints what was read, with its gaps', async () => {
    const { exit, stdout } = await new ScratchProject(server(find('...process.env.MORE'))).cli('tools');
    const [tool] = JSON.parse(stdout).tools;
    expect([exit, tool.name]).toEqual([0, 'find']);
    expect(tool._meta['toolcharter/unknown']).toContainEqual({
      path: ['inputSchema', 'properties'],
      reason: '`process.env.MORE` is known only at run time',
      at: 'server.ts:4',
    });
  });

  it.each([
    ['tools', server('name, {}'), 1],
    ['tools', { 'README.md': '' }, 2],
    ['init', server('name, {}'), 2],
  ])('%s does not succeed over nothing', async (command, files, exit) => {
    expect(await new ScratchProject(files).cli(command)).toMatchObject({
      exit,
      stderr: expect.stringContaining('error: '),
    });
  });

  it('init is enough, and its baseline covers unknown parameters until the declaration changes', async () => {
    const tools = (shape: string) =>
      server(find('tags: z.array(z.string()).nullish()'), `'open', { inputSchema: { ${shape} } }`);
    const project = new ScratchProject(tools('...more'));
    expect((await project.cli('init')).exit).toBe(0);
    expect(project.read('tools.contracts')).toContain('param tags?: string[] | null');
    expect((await project.check()).exit).toBe(0);

    project.write({ 'server.ts': `// A new first line.\n${tools('...more')['server.ts']}` });
    expect((await project.check()).exit).toBe(0);
    const { findings } = await project.write(tools('...more, ...others')).check();
    expect(findings).toMatchObject([{ rule: 'input/unknown-parameters', tool: 'open' }]);
  });
});
