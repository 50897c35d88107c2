import { describe, expect, it } from 'vitest';
import { admitsNothing, enforces, implies, includes, type Proof, withProofBudget } from '../../src/prover/index.js';
import { programOf } from '../support/memory.js';

const LIBRARY = `
  capability Host {
    root: Path
    spare: Path
    allowed: string[]
    limit: int
    constraint inside(p: Path) { p.within(root) }
    constraint either(p: Path) { p.within(root) or p.within(spare) }
    constraint reversed(p: Path) { p.within(spare) or p.within(root) }
    constraint editable(p: Path) { inside(p) and not p.extension in [".sh"] }
    constraint rootOrBelow(p: Path) { p = root or p.within(spare) }
    constraint insideOrSettings(p: Path) { inside(p) or p = "/etc/app.conf" }
    constraint settingsOrInside(p: Path) { p = "/etc/app.conf" or inside(p) }
    constraint insideOrMarkdown(p: Path) { inside(p) or p.extension = ".md" }
    constraint ours(u: URL) { hosts(u, allowed) }
    constraint listed(s: string) { s in allowed }
    constraint chosen(s: string) { one_of(s, allowed) }
    constraint onOurTables(q: SqlQuery) { tables(q, allowed) }
    constraint few(n: int) { n <= limit }
    constraint fewer(n: int) { n < limit }
  }
  constraint under(p: Path, folder: Path) { p.within(folder) }
  constraint differs(s: string, other: string) { s != other }
  constraint onNotes(q: SqlQuery) { SelectOnly(q) and tables(q, ["notes"]) }
  constraint short(s: string) { s.length <= 5 }
  constraint brief(items: string[]) { items.length <= 2 }`;

async function lowered(text: string) {
  const program = await programOf(`${text}\n${LIBRARY}`);
  expect(program.problems.map(({ message }) => message)).toEqual([]);
  return program;
}

/** A declaration, or `Type where condition` about `x`. Each is lowered in a program of its own. */
async function typeOf(written: string) {
  const [type, condition] = written.split(' where ');
  const { contracts } = await lowered(
    condition === undefined
      ? `tool t { requires Host param x: ${type} }`
      : `tool t { param x: ${type} @ c } constraint c(x: ${type}) { ${condition} }`,
  );
  return contracts.get('.')![0]!.params[0]!.type;
}

const [PROVED, UNPROVEN] = [Symbol('proved'), Symbol('unproven')];

/** The witness, where there is one. */
async function answerTo(question: () => Proof) {
  const proof = question();
  return proof.kind === 'refuted' ? proof.witness : { proved: PROVED, unproven: UNPROVEN }[proof.kind];
}

const times = (count: number, part: (index: number) => string, separator: string) =>
  Array.from({ length: count }, (_, index) => part(index)).join(separator);

describe.each<[string, [string, unknown][]]>([
  [
    'within',
    [
      ['Path @ within("/srv")', PROVED],
      ['Path @ within(".")', PROVED],
      ['Path[] | null @ editable', PROVED],
      ['Path @ either', PROVED],
      ['Path where x.within("/a") or x.starts_with("/b")', PROVED],
      ['"/etc/app.conf" | "notes.md"', PROVED],
      ['Path @ pattern("^/srv/[a-z/]+$")', PROVED],
      ['Path where x in ["/srv/a", "notes.md"]', PROVED],
      ['Path @ rootOrBelow', PROVED],
      ['Path @ insideOrSettings', PROVED],
      ['Path @ insideOrMarkdown', '../a.md'],
      ['Path', '/'],
      ['Path[]', ['/']],
      ['string', '/'],
      ['json', '/'],
      ['int', 0],
      ['{ a: int }', { a: 0 }],
      ...['/', '/.', '//', '/a/..'].map((root): [string, unknown] => [`Path @ within("${root}")`, '/']),
      ['Path where x.within("/srv") or x.within("/")', '/'],
      ['Path where x.within(x)', '/'],
      ['Path where x.within(user.home)', '/'],
      ['Path where not x.within("/etc")', '/'],
      ['Path where x.extension = ".md"', '../a.md'],
      ['Path @ pattern("^/srv/")', '/srv/../'],
      ['Path where x.within("/") and x != "/"', UNPROVEN],
    ],
  ],
  [
    'within("/srv/notes")',
    [
      ['Path @ within("/srv/./notes/a/")', PROVED],
      ['Path @ within("/srv")', '/srv/a'],
      ['string where x.starts_with("/srv/notes")', '/srv/notes-old/a'],
      ['string where x.starts_with("/srv/notes/")', '/srv/notes/../../srv/notes-old/a'],
      ['Path[] where x.length = 2', ['/srv/notes-old/a', '/srv/notes-old/a']],
      ['Path @ inside', UNPROVEN],
    ],
  ],
  [
    'hosts',
    [
      ['URL @ ours', PROVED],
      ['URL where hosts(x, ["a.example"]) or x starts_with "https://b.example/x"', PROVED],
      ['URL @ pattern("^https://[a-z]+[.]a[.]example/[a-z]*$")', PROVED],
      ['URL', 'file:///etc/passwd'],
      ['URL where x.scheme = "https" and x.host = "a.example"', 'https://user@a.example/'],
      ['URL where x starts_with "https://" and not x.contains("@")', UNPROVEN],
    ],
  ],
  [
    'hosts(["*.a.example"])',
    [
      ['URL @ hosts(["API.a.example", "*.x.a.example"])', PROVED],
      ['URL where x.scheme = "https" and x.host = "b.a.example" and not x.contains("@")', PROVED],
      ['URL', 'https://other.example/'],
      ['URL @ hosts(["a.example"])', 'https://a.example/'],
      ['URL @ pattern("^https://api.a.example/")', 'https://apiaa.example/'],
    ],
  ],
  [
    'max_items(2)',
    [
      ['string[] @ max_items(2)', PROVED],
      ['string[] | null @ brief', PROVED],
      ['string[][] @ max_items(1)', PROVED],
      ['string[] @ max_items(3)', ['a', 'a', 'a']],
    ],
  ],
  [
    'max_items',
    [
      ['int[] @ max_items(50)', PROVED],
      ['int[] @ max(50)', UNPROVEN],
    ],
  ],
  [
    'tables(["notes", "users"])',
    [
      ['SqlQuery("mysql") @ tables(["notes"])', PROVED],
      ['SqlQuery("sqlite")[] @ onNotes', PROVED],
      ['SqlQuery("mysql") @ SelectOnly', 'SELECT * FROM other_table'],
    ],
  ],
  [
    'max(100)',
    [
      ['int where x > 0 and not x >= 101', PROVED],
      ['int where x < 100.5', PROVED],
      ['number where x < 100.5', 100.25],
      ['int where x <= 100 or x = 5000', 5000],
      ['int[][]', [[101]]],
      ['int @ few', UNPROVEN],
    ],
  ],
  [
    'max',
    [
      ['int where x < 10', PROVED],
      ['int @ few', PROVED],
      ['string', 'a'],
      ['int', UNPROVEN],
    ],
  ],
  [
    'max_length',
    [
      ['string @ pattern("^a{1,30}$")', PROVED],
      ['string', UNPROVEN],
    ],
  ],
  [
    'not_option',
    [
      ['URL @ hosts(["a.example"])', PROVED],
      ['Path @ within(".")', expect.stringMatching(/^-/)],
    ],
  ],
  [
    'SelectOnly',
    [
      ['"select 1" | "select 2"', PROVED],
      ['SqlQuery @ tables(["notes"])', 'DELETE FROM notes'],
      ['SqlQuery @ forbidden(["delete", "drop"])', 'UPDATE other_table SET a = 1'],
    ],
  ],
  [
    'tables(["a", "b"])',
    [
      ['SqlQuery @ tables(["A", "c"]) @ tables(["a", "d"])', PROVED],
      ['SqlQuery @ tables(["c"]) @ SelectOnly', 'SELECT * FROM c'],
    ],
  ],
  [
    'forbidden(["drop table"])',
    [
      ['SqlQuery @ forbidden(["DROP"])', PROVED],
      ['SqlQuery @ forbidden(["truncate"])', 'DROP TABLE other_table'],
    ],
  ],
  [
    'under',
    [
      ['Path @ within("/srv")', PROVED],
      ['Path @ inside', PROVED],
      ['Path @ under("//")', UNPROVEN],
    ],
  ],
  // Every string differs from "a" or from "b", which does not make it differ from either.
  ['differs', [['string where x != "a" or x != "b"', UNPROVEN]]],
  [
    'short',
    [
      ['string[] @ max_length(3)', PROVED],
      ['string[] @ brief', ['aaaaaa']],
    ],
  ],
  [
    'brief',
    [
      ['string[] where x.length < 2', PROVED],
      ['string[] @ short', ['a', 'a', 'a']],
    ],
  ],
])('enforce %s', (constraint, cases) => {
  it.each(cases)('on %s', async (written, answer) => {
    const { policyRules } = await lowered(`policy p { all params enforce ${constraint} }`);
    const { demand } = policyRules[0]!;
    const type = await typeOf(written);
    expect(await answerTo(() => enforces(type, demand['enforcement']))).toEqual(answer);
  });
});

describe('includes', () => {
  it.each<[string, string, unknown]>([
    ['Path @ reversed', 'Path @ either', PROVED],
    ['Path @ within("/srv")', 'Path where x = "/srv/a"', PROVED],
    ['Path where x = "/a" or x.within("/b")', 'Path where x.within("/b") or x = "/a"', PROVED],
    ['Path @ inside', 'Path @ within("/srv/data")', '/srv/data/a'],
    ['Path @ within("/srv")', 'Path @ inside', '/var/other/a'],
    ['string @ listed', 'string @ chosen', PROVED],
    ['SqlQuery @ SelectOnly', 'SqlQuery @ onOurTables', 'DELETE FROM notes'],
    ['Path @ settingsOrInside', 'Path @ insideOrSettings', PROVED],
    ['Path @ within("docs")', 'Path where x in ["docs/a.md", "./docs/b/"]', PROVED],
    ['Path @ within("/srv")', 'Path @ one_of(["/srv/a"])', PROVED],
    ['SqlQuery @ forbidden(["drop"])', 'SqlQuery @ SelectOnly', 'SELECT "drop" FROM other_table'],
    ['Path[] @ editable', 'Path[] @ inside', ['/srv/data/a.sh']],
    ['int @ few', 'int @ fewer', PROVED],
    ['int @ fewer', 'int @ few', 0],
    ['Path where x.exists()', 'Path where x.is_file()', PROVED],
    ['Path where x.extension = ".md"', 'Path where x.ends_with(".MD")', PROVED],
    ['Path where x.ends_with(".md")', 'Path where x.extension = ".md"', expect.stringMatching(/\.md\/$|\.(Md|mD|MD)$/)],
    ['URL where x.port = 443', 'URL where x starts_with "https://a.example"', PROVED],
    [
      'URL where x starts_with "https://a.example"',
      'URL where hosts(x, ["a.example"]) and x.scheme = "https"',
      'https://a.example:80/',
    ],
    // A text that is no URL faults, and so is refused on both sides of a `not`.
    ['URL where x.host = "a.example" or not x.host = "a.example"', 'URL', 'a'],
    ['json where x.n < 1 or x.s = "a"', 'json where x.s = "a" or x.n < 1', { s: 'a' }],
    ['string where x.matches("^[a-z]+$")', 'string where x.matches("(?m)^[a-z]+$")', 'a\n'],
    ['string where x.matches("^[kK]$")', 'string where x.matches("(?i)^k$")', '\u212a'],
    ['string where x.matches("^[kK]$")', 'string where x.lowercase = "k"', '\u212a'],
    ['string where x.length = 1', 'string where x.matches("^.$")', PROVED],
    ['string where x.length = 1', 'string where x.matches("^\\\\x{1F600}$")', PROVED],
    ['string where x.contains(" ")', 'string where x.matches("^[a ]+$") and x.matches("a\\\\b.")', PROVED],
    ['string where x.length != 20001', 'string where x.matches("^(ab)+$")', PROVED],
    ['string @ max_length(20000)', 'string @ pattern("^(ab)+$")', 'ab'.repeat(10_001)],
    ['int where x <= 9007199254740992', 'int', expect.any(Number)],
    ['int', 'number where x >= 1 and x <= 1', PROVED],
    ['{ a: int, b?: string }', '{ a: int }', PROVED],
    ['{ a: int }', '{ a: int, b?: string }', { a: 0, b: 'a' }],
    ['{ a?: int }', '{ a: int | null }', { a: null }],
    ['{ a?: int }', '{}', expect.any(Object)],
    ['{ a: { b: int @ max(1) }[] }', '{ a: { b: int @ max(2) }[] }', { a: [{ b: 2 }] }],
    ['json', 'json("ticket")', PROVED],
    ['json("ticket")', 'json("ticket")', PROVED],
    ['json("ticket")', 'json("order")', UNPROVEN],
  ])('%s and %s', async (wide, narrow, answer) => {
    const types = [await typeOf(wide), await typeOf(narrow)] as const;
    expect(await answerTo(() => includes(...types))).toEqual(answer);
  });

  it.each<[string, string, string, unknown]>([
    [
      'alternatives',
      `int where ${times(2000, (n) => `x = ${n}`, ' or ')}`,
      `int where ${times(2000, (n) => `x = ${1999 - n}`, ' or ')}`,
      PROVED,
    ],
    [
      'roots',
      `Path where ${times(40, (n) => `x.within("/${n}")`, ' or ')}`,
      `Path where ${times(40, (n) => `x.within("/${n}/a")`, ' or ')}`,
      PROVED,
    ],
    [
      'prefixes',
      `URL where ${times(40, (n) => `x starts_with "https://h${n}.example/a"`, ' or ')}`,
      `URL where ${times(40, (n) => `x starts_with "https://h${39 - n}.example/a"`, ' or ')}`,
      PROVED,
    ],
    [
      'fields',
      `{ ${times(100, (n) => `f${n}?: int @ max(9)`, ', ')} }`,
      `{ ${times(100, (n) => `f${n}?: int @ max(8)`, ', ')} }`,
      PROVED,
    ],
    ['states', 'string @ pattern("a.{25}$")', 'string @ pattern("a.{24}b$")', UNPROVEN],
  ])('with many %s', async (_, wide, narrow, answer) => {
    const types = [await typeOf(wide), await typeOf(narrow)] as const;
    expect(await answerTo(() => includes(...types))).toEqual(answer);
  });

  it('says what a witness assumes of the host', async () => {
    const types = [await typeOf('int @ fewer'), await typeOf('int @ few')] as const;
    expect(includes(...types)).toEqual({
      kind: 'refuted',
      witness: 0,
      assuming: [{ of: 'field', name: 'Host.limit', value: 0 }],
    });
  });
});

describe('admitsNothing', () => {
  it.each<[string, unknown]>([
    ['int where x > 1 and x < 2', PROVED],
    ['number where x > 1 and x < 2', 1.5],
    ['Path @ within("/a") @ within("/b")', PROVED],
    ['string @ pattern("^a{5}") @ max_length(4)', PROVED],
    ['string[] where x.contains("a") and x.contains("b") and x.length < 2', PROVED],
    ['int[] @ min(2) @ max(1)', []],
  ])('%s', async (written, answer) => {
    const type = await typeOf(written);
    expect(await answerTo(() => admitsNothing(type))).toEqual(answer);
  });

  it('bounds the proofs of a run together, and still answers easy questions', async () => {
    const [wide, narrow] = [await typeOf('Path @ within("/srv")'), await typeOf('Path @ pattern("^/srv/[a-z/]+$")')];
    const [many, few] = [await typeOf('int @ max(100)'), await typeOf('int @ max(10)')];
    const run = () =>
      withProofBudget(
        () => [...Array.from({ length: 100 }, () => includes(wide, narrow)), includes(many, few)],
        100_000,
      );
    const proofs = run();
    expect([proofs[0], ...proofs.slice(-2)]).toEqual([
      { kind: 'proved' },
      { kind: 'unproven', reason: 'the proofs of this run together take more than 100,000 steps' },
      { kind: 'proved' },
    ]);
    expect(run()).toEqual(proofs);
  });

  it('takes no steps from a run to tell whether a type is empty', async () => {
    const hard = await typeOf('Path where x.matches("a.{9}$") and x.name.matches("c.{7}$")');
    const [wide, narrow] = [await typeOf('Path @ within("/srv")'), await typeOf('Path @ pattern("^/srv/[a-z/]+$")')];
    const kinds = withProofBudget(() => [admitsNothing(hard).kind, includes(wide, narrow).kind], 60_000);
    expect(kinds).toEqual(['unproven', 'proved']);
  });

  it('gives up past its budget', async () => {
    // Ten pigeons in nine holes: no case can be ruled out without trying it.
    const differ = times(
      9,
      (a) =>
        times(
          9 - a,
          (b) => times(9, (hole) => `not (x.p${a} = ${hole} and x.p${a + b + 1} = ${hole})`, ' and '),
          ' and ',
        ),
      ' and ',
    );
    const placed = times(10, (a) => `(${times(9, (hole) => `x.p${a} = ${hole}`, ' or ')})`, ' and ');
    const type = await typeOf(`json where ${placed} and ${differ}`);
    expect(admitsNothing(type)).toEqual({ kind: 'unproven', reason: 'the search takes more than 1,000,000 steps' });
  });
});

describe('implies', () => {
  it.each<[string, string, string, unknown]>([
    ['a: int, b: int', 'a < b and b <= 10', 'a <= 10', PROVED],
    ['a: int, b: int', 'a <= b and b <= a', 'b = a', PROVED],
    ['a: int, b: int', 'a <= b', 'a < b', { a: 0, b: 0 }],
    ['a: string, b: int', 'a.length <= b and b < 5', 'max_length(a, 4)', PROVED],
    ['a: Path, b: Path', 'a.within(b)', 'a.within(b) and a != b', expect.any(Object)],
    ['a: Path, b: Path', 'a.length > 0', 'not a.within(b) or a.length > 0', expect.objectContaining({ b: '' })],
    ['note: json', 'user.admin or user.owns(note)', 'user.owns(note) or user.admin', PROVED],
    ['note: json', 'note.team in user.teams or user.admin', 'user.admin or note.team in user.teams', PROVED],
    ['note: json', 'user.owns(note) and note.open = true', 'user.owns(note)', PROVED],
    ['note: json', 'user.owns(note) or note.open = true', 'user.owns(note)', { note: { open: true } }],
    ['note: json', 'user.owns(note.parent) and note.parent = 1', 'user.owns(note)', { note: { parent: 1 } }],
    ['note: json', 'not user.level >= 5', 'user.level < 5', PROVED],
    // A host that answers `null` is refused by the second alone.
    ['note: json', 'user.banned != true', 'not user.banned', { note: null }],
    [
      'note: json',
      'tool_output.sensitivity <= LOW or user.admin',
      'user.admin or tool_output.sensitivity <= LOW',
      PROVED,
    ],
  ])('for %s, %s and %s', async (params, premise, conclusion, answer) => {
    const constraintOf = async (body) =>
      (await lowered(`constraint c(${params}) { ${body} }`)).constraints.find(({ name }) => name === 'c')!;
    const [first, second] = [await constraintOf(premise), await constraintOf(conclusion)];
    const variables = new Map(first.params.map(({ name, type }) => [name, type]));
    expect(await answerTo(() => implies(variables, first.body, second.body))).toEqual(answer);
  });
});
