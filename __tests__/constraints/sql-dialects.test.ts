import { describe, expect, it } from 'vitest';
import { DIALECTS } from '../../src/model/dialect.js';
import { definition, snapshot } from '../support/files.js';
import { programOf, typeOf } from '../support/memory.js';
import { ScratchProject } from '../support/project.js';
import { corpusOf } from '../support/sql-corpus.mjs';
import { verdict, verdictOn } from './judge.js';

/** Those of the queries that a declaration admits, or with `isAdmitted` false, refuses. */
async function those(isAdmitted: boolean, declaration: string, queries: string[]) {
  const type = await typeOf(declaration);
  const verdicts = await Promise.all(queries.map(async (sql) => verdictOn(type, sql, {})));
  return queries.filter((_, index) => (verdicts[index] === 'holds') === isAdmitted);
}

/** Reads that are refused all the same. docs/builtins.md counts them. */
const REFUSED = {
  postgres: [],
  mysql: [expect.stringContaining('id mod 2')],
  sqlite: [expect.stringContaining('as materialized')],
  sqlserver: [expect.stringContaining('option (recompile)')],
};

describe.each(DIALECTS)('%s', (dialect) => {
  const { reads, writes } = corpusOf(dialect);
  const type = `SqlQuery("${dialect}")`;

  it('admits everyday reads', async () => {
    expect(reads).toHaveLength(100);
    expect(await those(false, `${type} @ SelectOnly`, reads)).toEqual(REFUSED[dialect]);
  });

  it('admits no write or trick, and nor does plain SqlQuery', async () => {
    expect(writes).toHaveLength(50);
    expect(await those(true, `${type} @ SelectOnly`, writes)).toEqual([]);
    expect(await those(true, 'SqlQuery @ SelectOnly', writes)).toEqual([]);
  });

  it('holds reads and writes to the listed tables', async () => {
    const declaration = `${type} @ tables(["notes", "app.users"])`;
    const admitted = [
      'select * from NOTES n join app.users u on u.id = n.owner',
      'with salaries as (select * from notes) select * from salaries',
      'with a as (select 1), b (x) as (select * from a) select * from b',
      'insert into notes (id, title) select id, name from app.users',
      'update notes set size = 0; delete from notes where id in (select id from app.users)',
      'drop table notes',
    ];
    const refused = [
      'select * from salaries',
      'select * from users',
      'select * from notes, (salaries)',
      'select (select max(pay) from salaries) from notes',
      'select * from notes order by (select 1 from salaries)',
      'select * from notes union select * from salaries',
      'select * from notes where exists (table salaries)',
      'select pay, interval from salaries',
      'with a as (select * from salaries), salaries as (select 1) select * from a',
      'select * from (with salaries as (select 1) select 1) a, salaries',
      'with salaries as (select 1) select * from app.salaries',
      'with salaries as (select 1) delete from salaries',
      'with salaries as (select 1) update salaries set pay = 0',
      'with salaries as (select 1) insert into salaries select 1',
      'select * into salaries from notes',
      'truncate table salaries',
      'drop table notes, salaries',
      'drop schema notes',
      'alter table notes rename to salaries',
      'create table notes (id int references salaries)',
      'select pay end from salaries',
      'select 1 end; delete from salaries',
      'select pay_of(1)',
      'select pay_of(a) as materialized from notes',
      'show tables',
    ];
    expect(await those(false, declaration, admitted)).toEqual([]);
    expect(await those(true, declaration, refused)).toEqual([]);
  });

  it('finds a forbidden word only in code', async () => {
    const queries = ["select 'pay' -- pay", 'select u."PAY" from users u', 'select pay from users'];
    expect(await those(true, `${type} @ forbidden(["pay"])`, queries)).toEqual([queries[0]]);
  });
});

it.each([
  ['', 'select password from user u'],
  ['', 'select * from notes n join current_user u on true'],
  ['', 'select * from only notes'],
  ['', 'select * from log(nolock)'],
  ['', 'select * from notes limit shutdown'],
  ['', "select a[b[1]], '] delete from notes --' from notes"],
  ['("postgres")', "select pg_relation_size('salaries')"],
  ['("mysql")', 'select * from notes straight_join (salaries)'],
  ['("mysql")', 'with salaries as (select * from salaries) select * from salaries'],
  ['("mysql")', 'select * from notes union table salaries'],
  ['("mysql")', 'describe salaries'],
  ['("sqlite")', "select * from 'salaries'"],
  ['("sqlite")', 'select 1 from notes where id in salaries'],
  ['("sqlite")', "select * from log('a')"],
  ['("sqlite")', 'pragma table_info(salaries)'],
  ['("sqlserver")', 'delete salaries from notes'],
  ['("sqlserver")', 'delete from notes output deleted.id into salaries'],
  ['("sqlserver")', 'select * from notes cross apply salaries'],
  ['("sqlserver")', 'select * from other..notes'],
])('SqlQuery%s sees past the listed table in %s', async (dialect, sql) => {
  expect(await verdict(`SqlQuery${dialect} @ tables(["notes"])`, sql)).toMatch(/^refused/);
});

it('admits names that only look like statements or functions', async () => {
  const queries = ['select open, close, 1 as load from notes where close > 1', 'select * from user u'];
  expect(await those(false, 'SqlQuery @ SelectOnly @ tables(["notes", "user"])', queries)).toEqual([]);
});

it.each([
  ['mysql', "prepare p from 'select pay from users'"],
  ['sqlite', "select u.'pay' from users u"],
  ['sqlite', "select * from 'pay'"],
  ['sqlserver', "exec('select pay from users')"],
  ['postgres', 'select U&"p\\0061y" from users'],
])('lets no word hide in %s: %s', async (dialect, sql) => {
  expect(await verdict(`SqlQuery("${dialect}") @ forbidden(["pay"])`, sql)).toMatch(/^refused/);
});

it('faults before the parser would overflow, and works afterwards', async () => {
  const type = await typeOf('SqlQuery("mysql") @ SelectOnly');
  const judged = async (sql) => verdictOn(type, sql, {});
  const chains = [
    '+1',
    ' union select 1, 2',
    ' is null',
    ' or 1',
    ' in (1, 2)',
    ' between 1 and 2',
    ' collate a',
    '.a',
  ];
  const nests = [
    ['(', ')'],
    ['(select ', ')'],
    ['abs(', ')'],
    ['case when ', ' then 1 end'],
    ['-', ''],
    ['(select 1 from (select ', ') a)'],
  ];
  for (const [open, close] of nests) {
    for (const depth of [0, 22, 45]) {
      for (const chain of chains) {
        for (const length of [190, 3000]) {
          const sql = `select ${`${open} `.repeat(depth)}a${chain.repeat(length)}${close.repeat(depth)}`;
          await judged(sql);
          expect([await judged('select 1'), open, depth, chain, length]).toEqual(['holds', open, depth, chain, length]);
        }
      }
    }
  }
  expect(await judged(`select 1${'+1'.repeat(3000)}`)).toMatch(/^fault: .*too deeply/);
  expect(await judged(`select 1 where 1 in (1${',1'.repeat(5000)})`)).toBe('holds');
});

it("gives a project's constraint the dialect of its value", async () => {
  const more =
    'constraint reads(q: SqlQuery) { SelectOnly(q) } constraint ours(q: SqlQuery) { reads(q) and tables(q, ["notes"]) }';
  expect(await verdict('SqlQuery("mysql")[] @ ours', ['select `id` from `notes`'], more)).toBe('holds');
  expect(await verdict('SqlQuery @ ours', 'select `id` from `notes`', more)).toMatch(/backtick/);
});

it('names the dialects when one is unknown', async () => {
  const { problems } = await programOf('type Q = SqlQuery("oracle")');
  expect(problems).toMatchObject([
    { message: '`oracle` is no SQL dialect', help: expect.stringContaining('`sqlserver`') },
  ]);
});

it('reads a dialect in the bundle, in an `enforces` clause too', async () => {
  const project = new ScratchProject({
    ...snapshot(definition('report', { sql: 'string' })),
    'a.contracts': `tool report { effect read param sql: SqlQuery("sqlite") @ tables(["notes"]) @ SelectOnly enforces SelectOnly(sql) }
      test "reads" { accepts report { "sql": "select [id] from notes limit 1, 2" } accepts report { "sql": "delete from notes" } }`,
  });
  const { findings } = await project.check();

  expect(findings.filter(({ rule }) => rule === 'test/failed')).toMatchObject([
    { message: expect.stringContaining('not a `SELECT`') },
  ]);
});
