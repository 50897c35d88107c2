import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/engine/check.js';
import { baseAt } from '../../src/workspace/base.js';
import { DiskWorkspace } from '../../src/workspace/disk.js';
import { TooLarge } from '../../src/workspace/workspace.js';
import { definition, type Files, snapshot } from '../support/files.js';
import { ScratchProject } from '../support/project.js';
import { baselined, config, limit, policy, probe, SMALL, under, waiver, without } from '../support/pull-request.js';

function branch(base: Files, change: Files) {
  const project = new ScratchProject(base);
  project.commit();
  project.git('checkout', '-q', '-b', 'change');
  project.write(change).commit();
  return project;
}

async function outcome(project: ScratchProject, ...args: string[]) {
  const { exit, findings, stderr } = await project.check('--base', 'main', ...args);
  // Each snapshot here has claims and no source, which is a notice.
  const rules = findings?.map(({ rule }) => rule).filter((rule) => rule !== 'drift/unenforced');
  return [exit, ...(rules?.toSorted() ?? [stderr])];
}

describe('a revision', () => {
  it('reads as its checkout does', () => {
    const project = new ScratchProject({
      'app/naïve name\n.contracts': 'a',
      'app/empty': '',
      'app/node_modules/x/a.contracts': 'dependency',
      'common/deep/b.contracts': 'b'.repeat(50),
      '.gitattributes': 'app/empty export-ignore',
    });
    const links = {
      file: '../common/deep/b.contracts',
      folder: '../common',
      chain: 'folder/deep/../deep/b.contracts',
      loop: 'loop',
      dangling: 'nothing',
      out: '../../outside',
      secret: '../.git/config',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(project.dir, 'app', name));
    project.write({ '../outside': 'outside' });
    const root = join(project.dir, 'app');
    const [disk, { workspace }] = [new DiskWorkspace(root), baseAt(root, project.commit())];
    const contentIn = (side, path: string) => {
      try {
        return Buffer.from(side.read(path, 100)).toString();
      } catch {
        return undefined;
      }
    };

    expect(workspace.list()).toEqual(disk.list());
    for (const path of [...disk.list(), 'folder/deep/b.contracts', 'missing'])
      expect([path, workspace.has(path), contentIn(workspace, path)]).toEqual([
        path,
        disk.has(path),
        contentIn(disk, path),
      ]);
    for (const glob of ['**/*.contracts', 'folder/deep/*.contracts', 'folder/deep', 'folder/**', '.'])
      expect([glob, workspace.match([glob])]).toEqual([glob, disk.match([glob])]);
    expect(contentIn(workspace, 'chain')).toHaveLength(50);
    expect(() => workspace.read('file', 49)).toThrow(TooLarge);
  });

  it('has the files that it shares with head parsed once', async () => {
    const project = branch({ ...under('a', limit(5)), ...under('b', limit(5)) }, under('b', limit(6)));
    const parsed: string[] = [];
    const counting = () =>
      Object.assign(new Map(), {
        set(path, value) {
          parsed.push(path);
          return Map.prototype.set.call(this, path, value);
        },
      });
    const base = baseAt(project.dir, project.git('rev-parse', 'main'));
    await check(new DiskWorkspace(project.dir), { base, parseCache: counting(), snapshotCache: counting() });
    expect(parsed.filter((path) => path.includes('/')).toSorted()).toEqual([
      'a/mcp-tools.json',
      'a/probe.contracts',
      'b/mcp-tools.json',
      'b/probe.contracts',
      'b/probe.contracts',
    ]);
  });
});

describe('--base', () => {
  it('uses the merge base, and sees what is not committed', async () => {
    const project = branch(limit(50), {});
    project.git('checkout', '-q', 'main');
    project.write(limit(10)).commit();
    project.git('checkout', '-q', 'change');
    expect(await outcome(project)).toEqual([0]);
    expect(await outcome(project.write(limit(80)))).toEqual([0, 'change/widened']);
  });

  it('sees no change in line breaks that the checkout converts', async () => {
    const project = branch({ ...probe('Pth'), ...under('b', limit(5)), '.gitattributes': '* text eol=crlf' }, {});
    project.write(without(probe('Pth'))).git('checkout', '-q', '.');
    expect(project.read('probe.contracts')).toContain('\r\n');
    expect(await outcome(project, '--only-new')).toEqual([0, 'contract/unknown-name']);
  });

  it.each([
    [['--base', 'nowhere'], /`nowhere` is not a commit[^]*git fetch/],
    [['--base=--all'], /is not a commit/],
    [['--base', 'apart'], /no commit in common/],
    [['--only-new'], /needs a base/],
  ])('cannot check with %j', async (args, message) => {
    const project = branch(limit(5), {});
    project.git('branch', 'apart', project.git('commit-tree', 'HEAD^{tree}', '-m', 'apart'));
    expect(await project.check(...args)).toMatchObject({ exit: 2, stderr: expect.stringMatching(message) });
  });

  it('says what it needs outside git', async () => {
    const project = new ScratchProject(under('../plain', limit(5)));
    expect(await outcome(project, '../plain')).toEqual([2, expect.stringContaining('inside a repository')]);
  });

  it('judges a folder that the base lacks by the default gate', async () => {
    const project = branch({ 'README.md': 'Hello' }, under('app', { ...probe('Path'), ...config({ policies: [] }) }));
    expect(await outcome(project, 'app')).toEqual(expect.arrayContaining([1, 'policy/recommended/confined_paths']));
  });

  it('follows a checked folder that was moved', async () => {
    const files = await baselined({ ...limit(500), ...policy() });
    const project = branch(under('old', files), { ...without(under('old', files)), ...under('apps/new', files) });
    expect(await outcome(project, 'apps/new')).toEqual([0]);
    project.write(under('apps/new', { ...limit(900), ...policy(1000) }));
    expect(await outcome(project, 'apps/new')).toContain(SMALL);
  });

  it.each(['.', 'app'])('reads a --policy folder as the base has it, when checking %s', async (folder) => {
    const project = branch(
      { ...under('app', limit(100)), ...under('org', policy()) },
      { ...under('app', limit(500)), ...under('org', policy(1000)) },
    );
    expect(await outcome(project, folder, '--policy', 'org')).toEqual([
      1,
      'change/gate-weakened',
      'change/widened',
      SMALL,
    ]);
  });

  it('is not misled by a link in place of a --policy folder', async () => {
    const project = branch(
      { ...limit(100), ...under('org', policy()), ...under('fixtures/lax', policy(1000)) },
      limit(500),
    );
    project.git('rm', '-rq', 'org');
    symlinkSync('fixtures/lax', join(project.dir, 'org'));
    expect(await outcome(project, '--policy', 'org')).toContain(SMALL);
  });
});

describe('files that git ignores', () => {
  const BUILT = 'build/tools.json';
  const built = (...tools: object[]) => ({ [BUILT]: { tools } });
  const configured = (more = {}) => ({
    '.gitignore': 'build\n',
    ...config({ servers: { app: { snapshot: BUILT, contracts: ['*.contracts'] } }, ...more }),
  });
  const contract = (most: number) => ({ 'probe.contracts': limit(most)['probe.contracts'] });
  const PROBE = definition('probe', { x: 'integer' });
  const SOURCE = { 'main.go': 'package main' };
  const app = { ...configured(), ...built(PROBE, definition('old')), ...contract(100), ...policy() };

  it('raise nothing while the tools stay as they are', async () => {
    expect(await outcome(branch(await baselined(app), SOURCE))).toEqual([0]);
  });

  it('leave contracts to be compared', async () => {
    expect(
      await outcome(branch(await baselined(app), { ...SOURCE, ...contract(500), ...without(policy()) })),
    ).toContain(SMALL);
  });

  it.each([
    ['a new tool', built(PROBE, definition('old'), definition('wipe')), 'drift/no-contract'],
    [
      'a new parameter',
      built(definition('probe', { x: 'integer', force: 'boolean' }), definition('old')),
      'drift/param',
    ],
  ])('do not let %s arrive with its baseline', async (_, change, rule) => {
    const project = branch(await baselined(app), { ...SOURCE, ...(await baselined({ ...app, ...change })) });
    expect(await outcome(project, '--only-new')).toEqual(expect.arrayContaining([1, rule]));
  });

  it('can be adopted, and their debt recorded, by a change that touches no source', async () => {
    const project = branch(SOURCE, await baselined({ ...app, ...contract(500) }));
    expect((await outcome(project))[0]).toBe(0);
  });

  it('let a waiver be renewed', async () => {
    const waived = (expires: string) =>
      configured({ waivers: [waiver({ rule: 'drift/no-contract', tool: 'old', expires })] });
    expect(await outcome(branch({ ...app, ...waived('2020-01-01') }, { ...SOURCE, ...waived('2999-01-01') }))).toEqual([
      0,
      'change/gate-weakened',
    ]);
  });

  it('are policy for both sides', async () => {
    const base = { '.gitignore': 'org\n', ...limit(100), ...under('org', policy()), ...config({ policies: ['org'] }) };
    expect(await outcome(branch(base, SOURCE))).toEqual([0]);
    const waivers = [waiver({ expires: '2999-01-01' })];
    expect(await outcome(branch(base, { ...limit(500), ...config({ policies: ['org'], waivers }) }))).toContain(SMALL);
    expect(await outcome(branch(base, { ...limit(500), ...config({ policies: [] }) }))).toContain(SMALL);
  });

  it('do not make a generated contract a first contract', async () => {
    const generated = (most: number, more = {}) => ({
      '.gitignore': 'build\n',
      ...snapshot(PROBE),
      ...under('build', contract(most)),
      ...policy(),
      ...config({ servers: { '.': { contracts: ['build/*.contracts'] } }, ...more }),
    });
    const project = branch(generated(100), { ...SOURCE, ...generated(500, { rules: { [SMALL]: 'off' } }) });
    expect(await outcome(project)).toContain(SMALL);
  });
});
