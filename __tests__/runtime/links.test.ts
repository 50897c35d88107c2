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

  it('take `~` in a contract for the home folder too', async () => {
    const admits = await admitter('c', 'constraint c(p: Path) { p != "~/.toolcharter-test" }');
    expect([admits(`${homedir()}/.toolcharter-other`), admits(`${homedir()}/.toolcharter-test`)]).toEqual([
      true,
      false,
    ]);
  });
});

describe('a path that a server could read as another', () => {
  it.each([
    [' ../private/key', 'white space'],
    ['..\u00a0', 'white space'],
    ['\x1f/etc/passwd', 'white space'],
    ['"/etc/passwd"', 'a quote'],
    ['["/etc/passwd"]', 'is JSON'],
    ['["/etc/passwd", NaN]', 'is JSON'],
    ['{"path": "/etc/passwd"}', 'is JSON'],
    ['null', 'is JSON'],
    ['file:///etc/passwd', 'as a URL'],
    ['~root/key', '`~`'],
    ['$HOME/key', 'a variable'],
    ['C:\\key', 'a drive letter'],
  ])('is refused for its real cause: %j', async (p, cause) => {
    const contracts = await contractsOf(`
      constraint inside(p: Path) { p.within(".") }
      tool t { param p: Path | Path[] @ within(".") }
      tool untyped { param p: json  enforces inside(p) }`);
    for (const tool of ['t', 'untyped']) {
      expect(contracts.validator(tool).check({ p }, { relativeTo: '/srv' })[0]?.message).toContain(cause);
    }
  });

  it('is not one that only looks odd', async () => {
    const admits = await admitter('Path @ within(".")', '', { relativeTo: disk() });
    const paths = [
      '[id]',
      '[id]/page.tsx',
      '{a}',
      '$id.tsx',
      '2024',
      'true',
      "it's.md",
      'a b/c d',
      './~$a.docx',
      '10:30',
    ];
    expect(paths.filter(admits)).toEqual(paths);
  });

  it('is a relative one, until the guard knows where it starts', async () => {
    const dir = disk();
    const validator = (await contractsOf(`tool t { param p: Path @ within("${dir}/notes") }`)).validator('t');
    expect(validator.check({ p: 'a.md' })).toMatchObject([
      { parameter: 'p', message: expect.stringContaining('`--relative-to`') },
    ]);
    const admits = (p) => validator.check({ p }, { relativeTo: `${dir}/notes` }).length === 0;
    expect([...INSIDE, ...OUTSIDE, '../private/key'].filter(admits)).toEqual(INSIDE);
  });

  it.each([
    ['Path @ max_length(9) @ not_option', 'a.md'],
    ['"stdin" | Served', 'stdin'],
    ['Path', ' a.md'],
  ])('is no concern where the place of `%s` does not matter', async (declaration, p) => {
    const admits = await admitter(declaration, 'type Served = Path @ within("/srv")');
    expect(admits(p)).toBe(true);
  });

  it.each([
    ['string @ not_option', ['main', ' main', 'a -b']],
    ['flag', ['-x']],
  ])('has its like in an option behind white space, for `%s`', async (declaration, admitted) => {
    const admits = await admitter(declaration, 'constraint flag(p: string) { not not_option(p) }');
    const texts = ['main', ' main', 'a -b', '-x', ' -x', '\n\t--output=x', '\x1f-x', '\u00a0-x', '\x85-x'];
    expect(texts.filter(admits)).toEqual(admitted);
  });

  it('has its like in text that hides a constrained list', async () => {
    const admits = await admitter('string | string[] @ not_option');
    expect(['main', '[wip] main', '["--output=x"]', ['main']].filter(admits)).toEqual(['main', '[wip] main', ['main']]);
  });
});

describe('a root in the other form than the path', () => {
  it('admits a full path, and holds it to patterns that expect the form of the root', async () => {
    const dir = disk();
    const rule = 'constraint c(p: Path) { p.within(".") and not p.matches("^[.]git/") }';
    const admits = await admitter('c', rule, { relativeTo: `${dir}/notes` });
    const paths = ['notes/a.md', 'notes/.git/config', 'notes/meta/config', 'notes/key.md', 'private/key'];
    expect(paths.filter((path) => admits(`${dir}/${path}`))).toEqual(['notes/a.md']);
  });

  it('admits nothing where a relative root leads to `/`', async () => {
    for (const relativeTo of ['/', `${disk()}/top`]) {
      for (const condition of ['p.within(".")', 'not p.within(".")']) {
        const admits = await admitter('c', `constraint c(p: Path) { ${condition} }`, { relativeTo });
        expect(['etc/passwd', '/etc/passwd'].filter(admits)).toEqual([]);
      }
    }
    expect((await admitter('Path @ within("/")'))('/etc/passwd')).toBe(true);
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
