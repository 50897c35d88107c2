// Windows' paths on any system. No such file exists, so links and short names are not tried here.
import { describe, expect, it, vi } from 'vitest';
import { contractsOf } from './support.js';

vi.mock('node:path', async (original) => {
  const { win32 } = await original<typeof import('node:path')>();
  return { ...win32, default: win32 };
});

async function admitted(condition, paths, root = 'C:\\Notes') {
  const text = `capability C { root: Path  constraint c(p: Path) { ${condition} } }  tool t { requires C  param p: c }`;
  const validator = (await contractsOf(text)).validator('t');
  const context = { relativeTo: 'C:\\Repo', capabilities: { C: { root } } };
  return paths.filter((p) => validator.check({ p }, context).length === 0);
}

describe('on Windows', () => {
  it.each([
    [
      'p.within("docs")',
      ['docs/a.md', 'docs\\sub\\..\\a.md', '.\\DOCS\\a.md', 'c:\\repo\\docs\\a.md', 'C:/Repo/docs'],
      [
        'docs\\..\\a',
        'D:\\Repo\\docs\\a',
        'docs-old\\a',
        '\\Repo\\docs\\a',
        'C:docs\\a',
        'docs\\.. \\a',
        'docs\\NUL',
        '\\\\?\\C:\\Repo\\docs\\a',
      ],
    ],
    ['p.within(root)', ['C:\\Notes\\a.md', '..\\notes\\a.md'], ['C:\\Notes-old\\a.md', 'a.md']],
    [
      'p.name != ".env" and p.name != "Dockerfile"',
      ['sub\\a.env', '.env\\a'],
      ['sub\\.env', 'sub/.ENV', '.env.', '.env ', '.env::$DATA', 'dockerfile'],
    ],
    ['p.name = "README.md"', ['sub\\README.md'], ['README.md\\a']],
    ['not p.ends_with(".sh") and p != "key"', ['a.md'], ['a.SH', 'KEY', 'c:\\repo\\Key']],
    ['not p.within(".git")', ['a.md'], ['.GIT\\config']],
  ])('`%s` means what it says', async (condition, good, bad) => {
    expect(await admitted(condition, [...good, ...bad])).toEqual(good);
  });

  it('a whole drive confines nothing', async () => {
    expect(await admitted('p.within(root)', ['C:\\a'], 'C:\\')).toEqual([]);
  });
});
