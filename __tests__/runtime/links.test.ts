import { symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { describe, expect, it } from 'vitest';
import { ScratchProject } from '../support/project.js';
import { contractsOf } from './support.js';

function disk() {
  const { dir } = new ScratchProject({
    'notes/a.md': '',
    'notes/run.sh': '',
    'notes/sub/deep/b.md': '',
    'notes/.git/config': '',
    'private/key': '',
  });
  const links = {
    'notes/out': '../private',
    'notes/key.md': `${dir}/private/key`,
    'notes/dangling.md': '../private/new',
    'notes/chain.md': 'dangling.md',
    'notes/through.md': 'out/../new.md',
    'notes/loop': 'loop',
    'notes/slow-loop': 'missing/../slow-loop',
    'notes/in': 'sub/deep',
    'notes/script.md': 'run.sh',
    'notes/new-script.md': 'new.sh',
    'notes/meta': '.git',
    'notes/caf\u00e9': '../private',
    alias: 'notes',
    top: '/',
  };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, `${dir}/${path}`);
  return dir;
}

async function admitter(declaration, more = '', context = {}) {
  const validator = (await contractsOf(`tool t { param p: ${declaration} }\n${more}`)).validator('t');
  return (p) => validator.check({ p }, context).length === 0;
}

const INSIDE = ['a.md', 'new.md', 'new/folders/c.md', 'in/b.md', 'in/new.md', 'in/../x', 'sub/../a.md', 'sub/', '.'];
const OUTSIDE = [
  'out',
  'out/key',
  'out/new/folders/x',
  'key.md',
  'dangling.md',
  'chain.md',
  'through.md',
  'out/../x',
  'missing/../out/key',
  // The system reads this as sub/out/key, but a server that normalises first opens out/key.
  'in/../out/key',
  'cafe\u0301/key',
  'loop',
  'slow-loop',
  'x'.repeat(300),
];

describe('symbolic links', () => {
  it.each([
    ['an absolute root', (dir) => `${dir}/notes`],
    ['a root that is a link', (dir) => `${dir}/alias`],
    ['a relative root', () => 'notes'],
    ['a relative root that is a link', () => 'alias'],
  ])('cannot lead out of %s', async (_, rootIn) => {
    const dir = disk();
    const root = rootIn(dir);
    const admits = await admitter(`Path @ within("${root}")`, '', { relativeTo: dir });
    expect([...INSIDE, ...OUTSIDE].filter((path) => admits(`${root}/${path}`))).toEqual(INSIDE);
  });

  it('do not excuse a path that is outside as written', async () => {
    const dir = disk();
    expect((await admitter(`Path @ within("${dir}/notes")`))(`${dir}/alias/a.md`)).toBe(false);
  });

  it.each([
    ['p.extension != ".sh"', ['script.md', 'new-script.md']],
    ['p.name != "run.sh"', ['script.md']],
    ['p != "run.sh"', ['script.md']],
    ['not p.ends_with(".sh")', ['script.md', 'run.sh/.']],
    ['not p.matches("^[.]git/")', ['meta/config', 'sub/../.git/config']],
    ['not p.within(".git")', ['meta/config', 'meta/hooks/new']],
    ['not p.within("meta")', ['.git/config']],
  ])('do not get round `%s`', async (condition, paths) => {
    const admits = await admitter('c', `constraint c(p: Path) { ${condition} }`, { relativeTo: `${disk()}/notes` });
    expect(['a.md', 'in/b.md', ...paths].filter(admits)).toEqual(['a.md', 'in/b.md']);
  });

  it('are followed in lists, objects and `enforces`', async () => {
    const dir = disk();
    const inside = `constraint inside(p: Path) { p.within("${dir}/notes") }`;
    const nested = await admitter('{ file: inside | null }[]', inside);
    expect(nested([{ file: null }, { file: `${dir}/notes/a.md` }])).toBe(true);
    expect(nested([{ file: null }, { file: `${dir}/notes/key.md` }])).toBe(false);
    const enforced = await admitter('Path  enforces inside(p)', inside);
    expect([enforced(`${dir}/notes/a.md`), enforced(`${dir}/notes/key.md`)]).toEqual([true, false]);
  });

  it('refuse a link to a name that is not UTF-8', async () => {
    const dir = disk();
    const odd = Buffer.from([0xff]);
    symlinkSync('../private/new', Buffer.concat([Buffer.from(`${dir}/notes/`), odd]));
    symlinkSync(odd, `${dir}/notes/odd`);
    expect((await admitter(`Path @ within("${dir}/notes")`))(`${dir}/notes/odd`)).toBe(false);
  });

  it('take `~` for the home folder too', async () => {
    const admits = await admitter('c', `constraint c(p: Path) { not p.within("${homedir()}/.toolcharter-test") }`);
    expect([admits('~/.toolcharter-other'), admits('~/.toolcharter-test/key')]).toEqual([true, false]);
  });
});

describe('the file system', () => {
  it.each([
    ['p.exists()', ['a.md', 'sub', 'in']],
    ['p.is_file()', ['a.md']],
    ['p.is_directory()', ['sub', 'in']],
  ])('answers `%s`', async (condition, expected) => {
    const admits = await admitter('c', `constraint c(p: Path) { ${condition} }`, { relativeTo: `${disk()}/notes` });
    expect(['a.md', 'sub', 'in', 'new.md', 'dangling.md', 'a.md/x', 'loop', ''].filter(admits)).toEqual(expected);
  });
});

describe('a run-time root', () => {
  it.each([
    'root: Path  constraint c(p: Path) { p.within(root) }',
    'root: string  constraint c(p: Path) { p.within(root) }',
    'root: string  constraint under(p: Path, r: string) { p.within(r) }  constraint c(p: Path) { under(p, root) }',
  ])('is never `/`, in `%s`', async (members) => {
    const dir = disk();
    const validator = (await contractsOf(`capability C { ${members} }  tool t { requires C  param p: c }`)).validator(
      't',
    );
    const check = (root, p) => validator.check({ p }, { capabilities: { C: { root } }, relativeTo: '/' });
    expect(check(dir, `${dir}/notes/a.md`)).toEqual([]);
    for (const root of ['/', '//', '/.', '/etc/..', `${dir}/top`, '.']) {
      expect(check(root, `${root}/etc/passwd`)[0]?.message, root).toContain('confines nothing');
    }
    expect(check('', '/etc/passwd')).toHaveLength(1);
  });
});
