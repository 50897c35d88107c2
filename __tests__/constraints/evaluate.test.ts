import { posix, win32 } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { whyNotWithin } from '../../src/constraints/paths.js';
import { programOf } from '../support/memory.js';
import { verdict, verdictOn } from './judge.js';

const kindOf = async (outcome) => (await outcome).split(':')[0];

describe.each([
  [
    'Path @ within("/srv/notes")',
    [
      '/srv/notes',
      '/srv/notes/',
      '/srv//notes/./a',
      '/srv/notes/a/../b',
      '/srv/x/../notes/a',
      '/srv/notes/..a',
      '/srv/notes/a\\b',
    ],
    [
      '',
      '/srv',
      '/srv/notes-old',
      '/srv/notes/..',
      '/srv/Notes/a',
      'srv/notes/a',
      '/srv/notes/a\0',
      '/srv/notes/..\\key',
      '/srv/notes\\a',
      7,
      null,
    ],
  ],
  ['Path @ within("/srv/notes/")', ['/srv/notes', '/srv/notes/a'], ['/srv/notes2']],
  ['Path @ within("/")', ['/', '/etc', '/..'], ['a', '~']],
  [
    'Path @ within(".")',
    ['.', 'a', './a/../b', 'a/~', '..a'],
    ['..', 'a/../..', '/a', '~', '~root/a', './~/a', '~/../a', '..\\a', '\\a', 'C:\\a', 'c:a'],
  ],
  ['Path @ within("./docs")', ['docs', './docs/a'], ['/docs/a', 'docs2', '../docs/a', 'a']],
  [
    'URL @ hosts(["Docs.example", "*.cdn.example", "bücher.example", "[::1]"])',
    [
      'https://docs.example',
      'HTTP://DOCS.EXAMPLE:8080/a?b=@c#d',
      'https://a.b_c.cdn.example/',
      'https://xn--bcher-kva.example/',
      'https://bücher.example',
      'http://[0::1]/',
    ],
    [
      '',
      'docs.example',
      '//docs.example',
      'https:docs.example',
      'https:/docs.example',
      'https:///docs.example',
      'ftp://docs.example',
      'blob:https://docs.example/a',
      'https://docs.example.other.example',
      'https://notdocs.example',
      'https://a.docs.example',
      'https://docs.example./',
      'https://cdn.example',
      'https://.cdn.example',
      'https://acdn.example',
      'https://docs.example@other.example',
      'https://a@docs.example',
      'https://@docs.example',
      'https://docs.example\\@other.example',
      ' https://docs.example',
      'https://docs.exa\tmple',
      'https://docs.example/a b',
      'https://docs.example/\0',
      'https://other.example#.cdn.example',
      'https://other.example;.cdn.example',
      'https://other.example%2ecdn.example',
      'https://*.cdn.example',
    ],
  ],
  ['string @ not_option', ['', 'a-b', ' -a'], ['-', '--force']],
  ['string | int @ one_of(["a", 1])', ['a', 1], ['A', '1', 2]],
  ['string @ pattern("b+")', ['abc'], ['', 'B']],
  ['string @ pattern("^a$")', ['a'], ['a\n', 'b\na']],
  ['string @ pattern("^(a+)+$")', ['aaa'], [`${'a'.repeat(5000)}b`]],
  ['string @ max_length(2)', ['', 'ab', '😀😀'], ['abc', '😀😀😀']],
  ['number @ min(-1.5) @ max(2)', [-1.5, 0, 2], [-1.6, 2.01, '1', Number.NaN]],
  ['int', [0, -3], [1.5, '1', true, Infinity]],
  ['"a" | 1 | true | null', ['a', 1, true, null], ['b', '1', false]],
  ['json', [null, 1, 'a', [], {}], []],
  ['string[] | null @ not_option', [null, [], ['a']], [['a', '-b'], [null], 'a']],
  [
    '{ id: int @ min(1), note?: string }[]',
    [[{ id: 1 }, { id: 2, note: '' }]],
    [[{}], [{ id: 0 }], [{ id: 1, note: null }], [{ id: 1, more: 1 }], [JSON.parse('{"id":1,"__proto__":1}')], [[]]],
  ],
  ['{ constructor: string }', [{ constructor: 'a' }], [{}]],
  ['{ a: int } | { b: string @ not_option }', [{ a: 1 }, { b: 'x' }], [{ b: '-x' }, { a: 1, b: 'x' }]],
])('%s', (declaration, admitted, refused) => {
  it.each([...admitted.map((value) => [value, 'holds']), ...refused.map((value) => [value, 'refused'])])(
    '%j %s',
    async (value, kind) => {
      expect(await kindOf(verdict(declaration, value))).toBe(kind);
    },
  );
});

it('admits no path that POSIX or Windows would resolve outside the root', () => {
  const paths = fc.array(fc.constantFrom('/', '/', '\\', '..', '.', 'a', 'notes'), { maxLength: 9 });
  let admitted = 0;
  fc.assert(
    fc.property(fc.constantFrom('/srv/notes', 'notes', '.'), paths, (root, parts) => {
      const path = root + parts.join('');
      if (whyNotWithin(path, root) !== undefined) return;
      admitted++;
      for (const system of [posix, win32])
        expect(
          system.relative(system.resolve('/work', root), system.resolve('/work', path)).split(system.sep)[0],
        ).not.toBe('..');
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(admitted).toBeGreaterThan(300);
});

const judged = (type, body, value, environment?) =>
  verdict(`${type} @ ok`, value, `constraint ok(v: ${type}) { ${body} }`, environment);

it.each([
  ['string', 'v.length = 2', '😀a', 'holds'],
  ['string', 'v.lowercase = "äb" and v.uppercase = "ÄB"', 'Äb', 'holds'],
  ['string', 'v starts_with "a" and v contains "b" and v.ends_with("c") and v.matches("b")', 'abc', 'holds'],
  ['string', 'not v in ["a", "b"]', 'a', 'refused'],
  ['int', 'v = 1 or v = 2 and v = 3', 1, 'holds'],
  ['number', 'v > 1 and v >= 1.5 and v <= 1.5 and v < 2 and v != 1', 1.5, 'holds'],
  ['Path', 'v.name = "A.SH" and v.extension = ".sh"', '/a/A.SH/.', 'holds'],
  ['Path', 'v.extension = ".env"', '/a/.env', 'holds'],
  ['Path', 'v.extension = ".gz"', 'a.tar.gz', 'holds'],
  ['Path', 'v.extension = ""', '/a.b/c', 'holds'],
  ['Path', 'v starts_with "/ws"', '/ws-old', 'refused'],
  ['Path', 'v = "/srv/a"', '/\0/../srv/a', 'fault'],
  ['Path', 'v in ["/srv/a"]', '/..\\..\\b/../srv/a', 'fault'],
  ['Path', 'v = "a"', '~/../a', 'fault'],
  ['Path', 'not v in ["/srv/key"]', '/srv/b\\..\\key', 'fault'],
  ['Path', 'v.within("/srv") and not v.within("/srv/keys")', '/srv/b\\..\\keys/a', 'refused'],
  ['Path', 'v != "/etc/passwd"', '/etc/./passwd', 'refused'],
  ['Path', 'not v in ["/etc/"]', '/tmp/../etc', 'refused'],
  ['Path', 'v.exists()', '/a', 'depends'],
  ['Path', 'not v.is_file()', '/a', 'depends'],
  ['Path', 'v.is_file() and v.within("/b")', '/a', 'refused'],
  ['Path', 'v.is_file() or v.within("/a")', '/a', 'holds'],
  [
    'URL',
    'v.scheme = "https" and v.host = "a.example" and v.port = 443 and v.path = "/c"',
    'HTTPS://A.example/b/%2e%2e/c?d',
    'holds',
  ],
  ['URL', 'v.host = "db.example" and v.port = 5432', 'postgres://user@DB.example:5432/a', 'holds'],
  ['URL', 'v.port = null', 'postgres://db.example', 'holds'],
  ['URL', 'not v.host = "a.example"', 'a.example', 'fault'],
  ['URL', 'v starts_with "https://a.example/docs"', 'https://a.example:443/docs/b', 'holds'],
  ['URL', 'v starts_with "https://a.example/docs/"', 'https://a.example/docs', 'holds'],
  ['URL', 'v starts_with "https://a.example/docs"', 'https://a.example/docs-old', 'refused'],
  ['URL', 'v starts_with "https://a.example/docs"', 'https://a.example/docs/../admin', 'refused'],
  ['URL', 'v starts_with "https://a.example"', 'https://a.example.other.example', 'refused'],
  ['URL', 'v starts_with "https://a.example"', 'https://a.example:8443', 'refused'],
  ['URL', 'v starts_with "https://a.example"', 'https://user@a.example', 'fault'],
  ['URL', 'not v starts_with "https://a.example"', 'https://user@a.example', 'fault'],
  ['URL', 'v starts_with "https://"', 'http://a.example', 'refused'],
  ['string[]', 'v.length = 2 and v.contains("b") and not v contains "c"', ['a', 'b'], 'holds'],
  ['json', 'v.a.b = 1 and v.missing.more = null and v.constructor = null', { a: { b: 1 } }, 'holds'],
  ['json', 'v.a = v.b', { a: { x: 1, y: [2] }, b: { y: [2], x: 1 } }, 'holds'],
  ['json', 'v.length = 3', 'abc', 'holds'],
  ['json', 'not v.size > 10', { size: '11' }, 'fault'],
  ['json', 'v.size > 10 or true', {}, 'fault'],
  ['json', 'v.size = null or v.size > 10', {}, 'holds'],
  ['json', 'not v.name.starts_with("a")', { name: ['a'] }, 'fault'],
  ['json', 'v.flag', { flag: 'false' }, 'fault'],
  ['json', 'not v.text.matches(v.regex)', { text: 'a', regex: '(' }, 'fault'],
  ['SqlQuery', 'not SelectOnly(v)', 'a'.repeat(100_001), 'fault'],
])('%s: %s (%#)', async (type, body, value, kind) => {
  expect(await kindOf(judged(type, body, value))).toBe(kind);
});

describe('what is known only at run time', () => {
  it.each([
    ['file', 'v.exists() and v.is_file() and not v.is_directory()'],
    ['directory', 'v.exists() and v.is_directory() and not v.is_file()'],
    ['missing', 'not v.exists()'],
  ])('asks the file system: %s', async (kind, body) => {
    expect(await judged('Path', body, '/a', { fileKind: () => kind })).toBe('holds');
  });

  it.each([
    ['Path', 'string', 'v.within(Ours.limit)', '/srv/a', undefined, 'depends'],
    ['Path', 'string', 'v.within(Ours.limit)', '/srv/a', '/srv', 'holds'],
    ['Path', 'string', 'v.within(Ours.limit)', '/srv/a', '/etc', 'refused'],
    ['Path', 'string', 'not v.within(Ours.limit)', '/srv/a', '', 'fault'],
    ['URL', 'string[]', 'not hosts(v, Ours.limit)', 'https://a.example', ['https://a.example'], 'fault'],
    ['SqlQuery', 'string[]', 'forbidden(v, Ours.limit)', 'select 1', [';'], 'fault'],
  ])('reads a field: %s %s %s %s %j', async (type, fieldType, body, value, supplied, kind) => {
    const { contracts } = await programOf(`capability Ours { limit: ${fieldType} constraint ok(v: ${type}) { ${body} } }
      tool t { requires Ours param x: ${type} @ ok }`);
    const declared = contracts.get('.')![0]!.params[0]!.type;
    expect(await kindOf(verdictOn(declared, value, { field: () => supplied }))).toBe(kind);
  });
});

it('blames the innermost part, without quoting the value', async () => {
  expect(await judged('string', 'v.length > 1 and not_option(v)', '-hunter2')).toBe(
    'refused: the text starts with `-`',
  );
  expect(await judged('string', 'not_option(v) and v.length > 9', 'hunter2')).toBe('refused: `v.length > 9` is false');
});
