import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatContracts } from '../src/language/format.js';
import { parseContracts } from '../src/language/parse.js';
import { scan } from '../src/language/scanner.js';
import { EVERY_FORM } from './support/every-form.js';
import { definition, objectSchema, snapshot } from './support/files.js';
import { programOf } from './support/memory.js';
import { ROOT, ScratchProject } from './support/project.js';

const format = (text: string) => formatContracts(text, parseContracts({ path: 'a.contracts', text }));

const PACKS = readdirSync(join(ROOT, 'policies'))
  .filter((name) => name.endsWith('.contracts'))
  .map((name) => readFileSync(join(ROOT, 'policies', name), 'utf8'));

describe('the formatter', () => {
  it('leaves the packs and a sample of every form as they are', () => {
    for (const text of [EVERY_FORM, ...PACKS]) expect(format(text)).toBe(text);
  });

  it.each([
    [
      'spaces',
      'tool  a{param x ?:string [ ]|null@pattern ( "a" )}',
      'tool a { param x?: string[] | null @ pattern("a") }\n',
    ],
    ['declarations on one line', 'type A=int type B=int', 'type A = int\ntype B = int\n'],
    [
      'a block that spans lines',
      'tool a { effect read param x: int\n}',
      'tool a {\n  effect read\n  param x: int\n}\n',
    ],
    ['braces and names on the next line', 'tool\na\n{\n\tparam\nx\n:int\n}', 'tool a {\n  param x: int\n}\n'],
    [
      'blank lines',
      '\n\ntool a {\n\n  effect read\n\n\n\n  param x: int\n\n}\n\n\n',
      'tool a {\n  effect read\n\n  param x: int\n}\n',
    ],
    ['an empty block', 'tool a {\n\n}', 'tool a {}\n'],
    ['a continued clause', 'tool a {\nparam x: int\n@ min(1)\n}', 'tool a {\n  param x: int\n    @ min(1)\n}\n'],
    ['a long signature', 'constraint c(a: int,\nb: int) { a<b\n}', 'constraint c(a: int,\n  b: int) {\n  a < b\n}\n'],
    [
      'comments',
      'tool a {// one  \n/* two */effect read\n      // three\n}//four',
      'tool a { // one\n  /* two */ effect read\n  // three\n} //four\n',
    ],
    [
      'keywords as names',
      'tool tool { param type : url param in?:string[] }',
      'tool tool { param type: url  param in?: string[] }\n',
    ],
    [
      'Windows line endings',
      'tool a {\r\neffect read /* x\r\ny */\n}',
      'tool a {\r\n  effect read /* x\r\ny */\r\n}\r\n',
    ],
    ['a byte order mark', '\uFEFF  tool a { }', '\uFEFFtool a {}\n'],
    ['an empty file', ' \n', ''],
  ])('lays out %s', (_, text, expected) => {
    expect(format(text)).toBe(expected);
  });

  it('is idempotent, keeps every token and comment, and leaves the lowered model unchanged', async () => {
    const gap = fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom('', ' ') },
      { weight: 3, arbitrary: fc.constantFrom('\n', '\r\n', '\t', '\n\n\n     ') },
      fc.constantFrom('/* a */', '/* a\n  b */', '// c  \n', '\n// d\n\n', '\n/// e\n'),
    );
    const scrambled = fc.constantFrom(EVERY_FORM, ...PACKS).chain((text) => {
      const tokens = [...scan(text)].filter(({ kind }) => kind !== 'comment');
      const isWordy = (index: number) => ['word', 'number'].includes(tokens[index]?.kind);
      return fc
        .array(gap, { minLength: tokens.length, maxLength: tokens.length })
        .map((gaps) =>
          tokens
            .map(({ text: token }, index) => token + (gaps[index] || (isWordy(index) && isWordy(index + 1) ? ' ' : '')))
            .join(''),
        );
    });
    const lexemesOf = (text: string) => [...scan(text)].map((lexeme) => lexeme.text.trimEnd().replaceAll('\r', ''));
    const modelOf = async (text: string) => {
      const program = await programOf(text);
      expect(program.problems).toEqual([]);
      return JSON.stringify(program, (key, value) =>
        key === 'at' || key === 'extent' ? undefined : value instanceof Map ? [...value] : value,
      );
    };

    await fc.assert(
      fc.asyncProperty(scrambled, async (text) => {
        const formatted = format(text)!;
        expect(format(formatted)).toBe(formatted);
        expect(lexemesOf(formatted)).toEqual(lexemesOf(text));
        expect(await modelOf(formatted)).toBe(await modelOf(text));
      }),
      { seed: 8, numRuns: 100, endOnFailure: true },
    );
  });
});

describe('toolcharter format', () => {
  it('lists what would change with --check, then changes it', async () => {
    const project = new ScratchProject({ 'a b/a.contracts': '\uFEFFtool a{\r\n}', 'b.contracts': 'tool b {}\n' });
    expect(await project.cli('format', '--check')).toMatchObject({ exit: 1, stdout: 'a b/a.contracts\n' });
    expect(project.read('a b/a.contracts')).toBe('\uFEFFtool a{\r\n}');

    expect(await project.cli('format')).toMatchObject({ exit: 0, stdout: 'a b/a.contracts\n' });
    expect(project.read('a b/a.contracts')).toBe('\uFEFFtool a {}\r\n');
    expect(await project.cli('format', '--check')).toMatchObject({ exit: 0, stdout: '' });
  });

  it('leaves alone what does not parse, is not UTF-8 or is ignored, and formats the rest', async () => {
    const files = {
      'bad.contracts': 'tool  a {\n  param x int }',
      'latin.contracts': Buffer.from('//  é', 'latin1'),
      'old/a.contracts': 'tool  a {}',
    };
    const project = new ScratchProject({ ...files, 'ok.contracts': 'tool  b {}', 'toolcharter.yml': 'ignore: [old]' });
    const { exit, stdout, stderr } = await project.cli('format');
    expect({ exit, stdout }).toEqual({ exit: 1, stdout: 'ok.contracts\n' });
    expect(stderr).toContain('`bad.contracts:2:11`: expected `:`');
    expect(stderr).toContain('`latin.contracts` is not UTF-8 text');
    for (const [name, content] of Object.entries(files))
      expect(readFileSync(join(project.dir, name))).toEqual(Buffer.from(content));
  });

  it('does not pass when there is nothing to format', async () => {
    expect(await new ScratchProject({ 'a.txt': '' }).cli('format', '--check')).toMatchObject({ exit: 2 });
  });

  it('finds nothing to change in what init writes', async () => {
    const file = objectSchema({ path: 'string', 'odd name?': { enum: ['a', 'b'] } });
    const params = {
      files: {
        type: 'array',
        items: { anyOf: [file, objectSchema({ url: 'string', inner: file }), { type: 'null' }] },
      },
      'open?': { type: 'object' },
    };
    const project = new ScratchProject(snapshot(definition('put-files', params), definition('ping')));
    await project.cli('init');
    expect(project.read('tools.contracts')).toContain('} | {\n');
    expect(await project.cli('format', '--check')).toMatchObject({ exit: 0 });
  });
});
