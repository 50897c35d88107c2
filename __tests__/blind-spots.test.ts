import { chmodSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { check, type CheckOptions } from '../src/engine/check.js';
import { LIMITS } from '../src/model/limits.js';
import { baseAt } from '../src/workspace/base.js';
import { DiskWorkspace } from '../src/workspace/disk.js';
import { checkFiles, findingsIn } from './support/memory.js';
import { CLI, run, ScratchProject } from './support/project.js';
import { config, limit, policy, probe, SMALL, under } from './support/pull-request.js';

const GOOD = under('a', probe('string'));
const SERVER = {
  'package.json': { dependencies: { '@modelcontextprotocol/sdk': '1' } },
  'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
new McpServer({ name: 's', version: '1' }).registerTool('wipe', { description: 'Wipes.' }, () => ({}));`,
};

async function linesIn(project: ScratchProject, folder = '', options: CheckOptions = {}) {
  const root = join(project.dir, folder);
  const { findings } = await check(new DiskWorkspace(root), { root, ...options });
  return findings
    .filter(({ rule }) => rule !== 'drift/unenforced')
    .map(({ severity, rule, at }) => `${severity} ${rule} ${at.file.path}`);
}

function addSubmodule(project: ScratchProject, other: ScratchProject, path: string) {
  project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', other.dir, path);
}

describe('a package', () => {
  it.each(['build', 'packages/evals', 'coverage/tools', 'out'])('in %s is checked', async (folder) => {
    expect(await findingsIn({ ...GOOD, ...under(folder, SERVER) })).toEqual(['drift/no-contract wipe']);
  });

  it('keeps its own build output out of the check', async () => {
    const files = { ...GOOD, 'build/package.json': {}, 'build/out/server.js': SERVER['server.ts'] };
    expect(await findingsIn(files)).toEqual([]);
  });

  it('among tests is named if it sets up a server, and counted in any case', async () => {
    const files = { ...GOOD, ...under('tests/mock', SERVER), 'e2e/package.json': {}, ...under('fixtures/b', SERVER) };
    expect(await checkFiles(files)).toMatchObject({
      findings: [{ rule: 'input/passed-over', message: expect.stringContaining('`tests/mock`') }],
      passedOver: { byFolder: 3 },
    });
  });
});

describe('what git tracks and the check cannot read', () => {
  it.each([
    ['source', under('b', { ...SERVER, 'more.ts': '' }), ['error input/unreadable b/more.ts']],
    ['source in another language', { 'b/main.rs': '' }, ['error input/unreadable b/main.rs']],
    ['pages', { 'b/page.md': '' }, []],
    ['ignored source', { ...under('b', SERVER), ...config({ ignore: ['b'] }) }, []],
  ])('outside a sparse checkout: %s', async (_, files, lines) => {
    const project = new ScratchProject({ ...GOOD, ...files });
    project.commit();
    project.git('sparse-checkout', 'set', 'a');
    expect(await linesIn(project)).toEqual(lines);
  });

  it('a configuration outside a sparse checkout', async () => {
    const project = new ScratchProject({ ...GOOD, ...config({}) });
    project.commit();
    project.git('sparse-checkout', 'set', '--no-cone', '/a');
    await expect(linesIn(project)).rejects.toThrow('outside the sparse checkout');
  });

  it('source that is too large to search, in `tools` too', async () => {
    const project = new ScratchProject({ ...GOOD, 'huge.ts': '' });
    truncateSync(join(project.dir, 'huge.ts'), LIMITS.searchedFileBytes + 1);
    expect(await linesIn(project)).toEqual(['error input/unreadable huge.ts']);
    expect(await project.cli('tools')).toMatchObject({ exit: 1, stderr: expect.stringContaining('131,072 KiB') });
  });

  it("a link to nothing, unless it is an editor's lock", async () => {
    const project = new ScratchProject({ ...GOOD, 'a/.#b.contracts': 'ada@host.41:1700000000' });
    for (const name of ['.#server.py', 'a/.#probe.contracts', 'gone.py'])
      symlinkSync('ada@host.41:1700000000', join(project.dir, name));
    expect(await linesIn(project)).toEqual(['error input/unreadable gone.py']);
    const files = { ...GOOD, 'b/package.json': SERVER['package.json'], 'b/.#server.ts': SERVER['server.ts'] };
    expect(await findingsIn(files)).toEqual(['drift/no-contract wipe']);
  });

  it('source behind a link that leaves the checkout', async () => {
    const project = new ScratchProject({ ...GOOD, ...under('..', SERVER) });
    symlinkSync('../server.ts', join(project.dir, 'server.ts'));
    expect(await linesIn(project)).toEqual(['error input/unreadable server.ts']);
  });

  it('a folder that may not be opened', async () => {
    const project = new ScratchProject({ ...GOOD, ...under('a/b', SERVER) });
    project.commit();
    project.write({ 'a/data/x': '' });
    for (const folder of ['a/b', 'a/data']) {
      chmodSync(join(project.dir, folder), 0);
      onTestFinished(() => chmodSync(join(project.dir, folder), 0o755));
    }
    // Root reads everything until it gives up the right to.
    const asUser = process.getuid!() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
    const [program, ...args] = [...asUser, process.execPath, CLI, 'check', 'a'];
    const { exit, stdout } = await run(program, args, { cwd: project.dir, env: project.env });
    expect(exit).toBe(1);
    expect(stdout).toContain('`b/server.ts` may declare tools, but cannot be read: permission is denied');
    expect(stdout).toContain('the unreadable folder `data` is passed over');
  });
});

describe('is named as passed over', () => {
  it('a submodule, there or not, until it is ignored', async () => {
    const [project, other] = [new ScratchProject(GOOD), new ScratchProject(SERVER)];
    other.commit();
    addSubmodule(project, other, 'lib/chart.js');
    expect(await linesIn(project)).toEqual(['notice input/passed-over lib/chart.js']);
    project.git('submodule', 'deinit', '-q', '-f', '--all');
    expect(await linesIn(project)).toEqual(['notice input/passed-over lib/chart.js']);
    expect(await linesIn(project.write(config({ ignore: ['lib'] })))).toEqual([]);
  });

  it.each([true, false])('a link to a folder that is not checked anyway (in git: %s)', async (isInGit) => {
    const project = new ScratchProject({ ...GOOD, ...under('shared', policy()), 'a/docs/x.md': '' });
    if (!isInGit) rmSync(join(project.dir, '.git'), { recursive: true });
    symlinkSync('../shared', join(project.dir, 'a/policy'));
    symlinkSync('docs', join(project.dir, 'a/pages'));
    expect(await linesIn(project, 'a')).toEqual(['notice input/passed-over policy']);
  });

  it('a configuration below the checked folder', async () => {
    expect(await findingsIn({ ...GOOD, ...under('a', config({ policies: ['strict'] })) })).toEqual([
      'input/passed-over',
    ]);
  });
});

describe('a policy folder', () => {
  it.each(['a/rules', 'a/rules/more'])('is not read in part where %s is a link', async (link) => {
    const project = new ScratchProject({
      ...GOOD,
      ...under('shared', policy()),
      ...under('a', config({ policies: ['rules'] })),
    });
    if (link !== 'a/rules') project.write({ 'a/rules/own.contracts': '' });
    symlinkSync(join(project.dir, 'shared'), join(project.dir, link));
    await expect(linesIn(project, 'a')).rejects.toThrow('is a link to a folder elsewhere');
  });

  describe.each(['policies', '--policy'])('in a submodule, named by %s', (way) => {
    /** The base has the strict commit, and head one that is lax. */
    function bumped() {
      const other = new ScratchProject(policy(100));
      const project = new ScratchProject({ ...limit(50), ...config({ policies: way === 'policies' ? ['org'] : [] }) });
      other.commit();
      addSubmodule(project, other, 'org');
      const commit = project.commit();
      other.write({ 'policy.contracts': null, 'lax.contracts': policy(1000)['policy.contracts'] }).commit();
      project.git('-C', 'org', 'pull', '-q');
      const policies = way === 'policies' ? [] : [join(project.dir, 'org')];
      const lines = () => linesIn(project, '', { policies, base: baseAt(project.dir, commit) });
      return { project, other, lines };
    }

    it("judges a change by the base's commit", async () => {
      const { project, lines } = bumped();
      expect(await lines()).toEqual([expect.stringContaining('warning change/gate-weakened')]);
      project.write(limit(500));
      expect(await lines()).toContain(`error ${SMALL} probe.contracts`);
    });

    it('can only be bumped alone where the clone lacks that commit', async () => {
      const { project, other, lines } = bumped();
      rmSync(join(project.dir, 'org'), { recursive: true });
      project.git('clone', '-q', '--depth=1', `file://${other.dir}`, 'org');
      expect(await lines()).toEqual([expect.stringContaining('warning change/gate-weakened')]);
      project.write(limit(500));
      await expect(lines()).rejects.toThrow(/^at the base, .* submodule whose commit this clone lacks/);
    });
  });
});

describe('a configuration', () => {
  it.each([
    '.toolcharter.yml',
    'Toolcharter.yml',
    'toolcharter.yaml',
    'toolcharter.config.yml',
    '.github/toolcharter.yml',
  ])('named %s is refused', async (name) => {
    await expect(checkFiles({ ...GOOD, [name]: '' })).rejects.toThrow(`\`${name}\` is not read`);
  });

  const UPPER = '../../toolcharter.yml';
  it.each([
    ['is an error', config({ policies: ['strict'] }), [`error input/unreadable ${UPPER}`]],
    ['is an error when it is not valid', { 'toolcharter.yml': 'ignore: [' }, [`error input/unreadable ${UPPER}`]],
    [
      'gives way to a nearer one',
      { ...config({}), ...under('x/a', config({})) },
      [`notice input/passed-over ${UPPER}`],
    ],
    ['lets a folder that it ignores stand alone', config({ ignore: ['x/**'] }), []],
    ['does not count outside the repository', under('..', config({})), []],
  ])('above the checked folder %s', async (_, files, lines) => {
    expect(await linesIn(new ScratchProject({ ...under('x', GOOD), ...files }), 'x/a')).toEqual(lines);
  });
});

it.each(['server', 'server: Any'])('a mount on `%s` is reported, whatever else its file imports', async (parameter) => {
  const project = new ScratchProject({
    'kids.py': 'from fastmcp import FastMCP\nchild = FastMCP("c")\n@child.tool\ndef f(): "F."\n',
    'server.py': `import requests\nfrom typing import Any\nfrom kids import child\ndef attach(${parameter}, prefix): server.mount(child, prefix)\n`,
  });
  expect((await project.cli('check')).stdout).toContain('`server.mount` belongs to a server that cannot be told');
});
