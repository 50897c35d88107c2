import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { definition, objectSchema, snapshot } from './support/files.js';
import { ScratchProject } from './support/project.js';
import { under } from './support/pull-request.js';

const WARNS = {
  ...snapshot(definition('open', { url: 'string' })),
  'a.contracts': 'tool open { effect read param url: URL }',
};
const FAILS = snapshot(definition('open'));

describe('exit codes', () => {
  it.each([
    [WARNS, ['check'], 0],
    [WARNS, ['check', '--fail-on', 'warning'], 1],
    [FAILS, ['check'], 1],
    [FAILS, ['check', '--fail-on', 'never'], 0],
    [{}, ['--help'], 0],
  ])('%#: reports on standard output', async (files, args, exit) => {
    expect(await new ScratchProject(files).cli(...args)).toEqual({
      exit,
      stdout: expect.stringMatching(/\w/),
      stderr: '',
    });
  });

  it.each([
    [[]],
    [['chek']],
    [['check', '--format', 'xml']],
    [['check', 'nowhere']],
    [['check', '--fail-on', 'never']],
    [['init']],
    [['explain', 'drift/typo']],
  ])('%j cannot check, and says why on standard error', async (args) => {
    const { exit, stdout, stderr } = await new ScratchProject().cli(...args);
    expect([exit, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^(error|Usage): /);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it('colours only when asked, or on a terminal', async () => {
    const project = new ScratchProject(FAILS);
    delete project.env.NO_COLOR;
    expect((await project.cli('check')).stdout).not.toContain('\u001B[');
    project.env.FORCE_COLOR = '1';
    expect((await project.cli('check')).stdout).toContain('\u001B[31m');
  });
});

describe('explain', () => {
  it.each([
    ['drift/optional', 'different claims'],
    ['policy/strict/previewed', 'any_param(type(Fingerprint)'],
    ['policy/acme/no_shell', 'Shells run anything.'],
  ])('prints the page of %s', async (id, text) => {
    const project = new ScratchProject({
      'p.contracts': 'policy acme { rule no_shell: no tools with effect(exec) because "Shells run anything." }',
    });
    expect((await project.cli('explain', id)).stdout).toContain(text);
  });
});

describe('init', () => {
  const TOOLS = snapshot(
    definition('read-note', { path: 'string', 'query?': 'string' }, { annotations: { readOnlyHint: true } }),
    definition(
      'upload',
      { files: { type: 'array', items: objectSchema({ url: 'string', size: 'integer' }) } },
      { annotations: { readOnlyHint: false } },
    ),
  );

  it('takes effects only from hints, and marks its guesses', async () => {
    const project = new ScratchProject(TOOLS);
    expect((await project.cli('init')).exit).toBe(0);
    expect(project.read('tools.contracts')).toContain(`tool "read-note" {
  effect read
  param path: Path // type guessed
  param query?: string
}

tool upload {
  // Nothing shows the effect. Add \`effect read\`, \`write\` or \`destructive\`.
  param files: {
    url: URL, // type guessed
    size: int,
  }[]
}
`);
  });

  it('overwrites nothing, and drafts only what is missing', async () => {
    const mine = {
      'tools.contracts': 'tool upload { effect write param files: json }',
      '.github/workflows/toolcharter.yml': 'mine',
    };
    const project = new ScratchProject({ ...TOOLS, ...mine });
    await project.cli('init');
    await project.cli('init');
    expect(project.read('.github/workflows/toolcharter.yml')).toBe('mine');
    const [kept, ...added] = project.read('tools.contracts').split('\n\n');
    expect([kept, added]).toEqual([mine['tools.contracts'], [expect.stringMatching(/^tool "read-note" \{/)]]);
    expect(existsSync(join(project.dir, 'tools-2.contracts'))).toBe(false);
  });

  it("puts each server's drafts where they will be paired", async () => {
    const { tools } = TOOLS['mcp-tools.json'];
    const project = new ScratchProject({
      'a/mcp-tools.json': { tools },
      'lists/b.json': { tools },
      'toolcharter.yml': 'servers: { b: { snapshot: lists/b.json, contracts: ["specs/**/*.contracts"] } }',
    });
    await project.cli('init');
    expect((await project.check()).counts).toMatchObject({ servers: 2, tools: 4, contracts: 4 });
  });

  it('gives a second folder a workflow and a check of its own, once', async () => {
    const project = new ScratchProject({ ...under('a', TOOLS), ...under('b/c', TOOLS) });
    for (const folder of ['a', 'b/c', 'b/c']) await project.cli('init', folder);
    const checks = readdirSync(join(project.dir, '.github/workflows'))
      .flatMap((name) => Object.entries<any>(parse(project.read(`.github/workflows/${name}`)).jobs))
      .map(([job, { steps }]) => [job, steps.at(-1).with.path]);
    expect(checks).toEqual([
      ['rerun', undefined],
      ['contracts-b-c', 'b/c'],
      ['contracts', 'a'],
    ]);
  });

  it('drafts a job that may write nothing for the snapshot of source that is not read', async () => {
    const rust = { 'Cargo.toml': 'rmcp = "3"', 'src/main.rs': '#[tool]\nfn upload() {}' };
    const project = new ScratchProject({ ...under('ops', { ...rust, ...TOOLS }), ...under('other', TOOLS) });
    await project.cli('init');
    const { permissions, steps } = parse(project.read('.github/workflows/toolcharter.yml')).jobs.snapshot;
    expect([permissions, steps.slice(1)]).toEqual([
      { contents: 'read' },
      [{ run: expect.stringMatching(/ snapshot --check .*-- cargo run/), 'working-directory': 'ops' }],
    ]);
  });

  it('writes the workflow at the root of the repository, pointing at the folder', async () => {
    const project = new ScratchProject({ 'my: server/mcp-tools.json': TOOLS['mcp-tools.json'] });
    await project.cli('init', 'my: server');
    const workflow = parse(project.read('.github/workflows/toolcharter.yml'));
    expect(workflow.on.pull_request.types).toContain('edited');
    expect(project.read('.github/workflows/toolcharter-approvals.yml')).toContain('rerun: toolcharter');
    expect(workflow.jobs.contracts.steps.at(-1).with).toEqual({ path: 'my: server' });
  });
});
