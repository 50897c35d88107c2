import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { normalTable, normalWord } from '../../src/constraints/sql/names.js';
import { definition, snapshot } from '../support/files.js';
import { ScratchProject } from '../support/project.js';
import { verdict } from './judge.js';

const selectOnly = (sql) => verdict('SqlQuery @ SelectOnly', sql);
const listed = (name) => (entries, sql) => verdict(`SqlQuery @ ${name}(${JSON.stringify(entries)})`, sql);
const [tables, forbidden] = [listed('tables'), listed('forbidden')];
const each = (reason, queries) => queries.map((sql) => [sql, reason]);

describe('SelectOnly', () => {
  it.each([
    'select 1',
    '\n  SELECT count(*) FROM notes;\n',
    '-- the latest\r\nselect * from notes /* all */ order by id desc limit 10 offset 5',
    'table notes',
    'values (1), (2)',
    'explain select * from notes',
    'explain (analyze, format json) select * from notes',
    "select 'it''s; drop table notes', \"delete\", 'C:\\\\', '-- /*' from notes",
    "select * from notes where body ~* '\\d+' and title ilike '%a!%' escape '!' and id between 1 and $1",
    "select date_trunc('month', at)::date, extract(year from at), at at time zone 'utc' - interval '1 day' from notes",
    'select u.name, sum(n.size) filter (where n.size > 0), rank() over (partition by u.team order by avg(n.size)) from users u left join notes n on n.owner = u.id group by rollup (u.name, u.team) having count(distinct n.id) > 1',
    'select percentile_cont(0.5) within group (order by size), round(avg(size)::numeric(10,2), 2), cast(id as varchar(10)) from notes',
    "select coalesce(nullif(trim(title), ''), 'none'), case when id <> 1 then greatest(1, 2) end, substring(body from 1 for 3) from notes",
    "select data->'a'->>'b', data #>> '{a,b}', data @> '{}', jsonb_array_length(data), tags[1], array['a', 'b'] from notes",
    'with recursive n(i) as (select 1 union all select i + 1 from n where i < 5) select * from n',
    'select * from notes where id = any (select id from users) and exists (select 1) except select * from notes',
    'select e.key, e.value, t.tag, d.d from notes, jsonb_each(data) e, lateral unnest(tags) as t(tag), generate_series(1, 3) d',
    "select distinct on (owner) pg_catalog.lower(title), current_date, now() from notes tablesample system (1) where body @@ to_tsquery('a')",
    "select strftime('%Y', at), ifnull(title, ''), group_concat(id), date_format(at, '%Y') from notes",
    "select größe, '日本語' from notizen",
  ])('admits %s', async (sql) => {
    expect(await selectOnly(sql)).toBe('holds');
  });

  it.each([
    ...each('more than one statement', [
      'select 1; select 2',
      'commit; delete from notes',
      'select 1;\n-- a\ndrop table notes',
    ]),
    ...each('not a `SELECT`', [
      'delete from notes',
      'commit',
      'set role admin',
      'show all',
      'call wipe()',
      "copy (select 1) to '/tmp/a'",
      'create table copy as select 1',
      'declare c cursor for select 1',
      'prepare p as select 1',
      'explain analyze delete from notes',
      'explain analyze create table copy as select 1',
      'with d as (delete from notes returning *) select * from d',
      'with a as (with b as (update notes set id = 1 returning *) select 1) select 1',
      '(with i as (insert into notes default values returning *) select 1) union select 2',
    ]),
    ...each('`INTO`', [
      'select * into copy from notes',
      'select 1 into temp a union select 2',
      'explain analyze select 1 into a',
    ]),
    ...each('locks rows', ['select * from notes for update', 'select * from (select * from notes for key share) n']),
    ...each('a function', [
      "select pg_read_file('a')",
      "select nextval('s')",
      "select set_config('role', 'admin', false)",
      'select * from notes order by pg_sleep(1)',
      'select count(*) over (order by lo_unlink(1)) from notes',
      "select * from dblink('a', 'b') as t(a int)",
      "select query_to_xml('delete from notes', true, true, '')",
      "select pg_catalog.pg_read_file('a')",
      "select public.lower('a')",
      'select "LOWER"(1)',
      "select load_extension('a')",
      'select * from notes tablesample custom (1)',
      "select text.pg_read_file from cast('a' as text)",
    ]),
    ...each('a field or call', [
      "select ('a'::text).pg_read_file",
      "select f.pg_read_file from lower('a') f",
      "select lower.pg_read_file from lower('a')",
      'select (select g.pg_sleep from abs(1) g) from abs(1) g(pg_sleep)',
    ]),
    ...each('an operator', [
      'select 1 operator(public.+) 2',
      'select 1 === 2',
      'select 1 order by 1 using <<<',
      'select 1 === any (select 1)',
    ]),
    ...each('a type', ["select 'a'::public.custom", "select sleep(10) 'a'", "select load_file('a') 'b'"]),
    ...each('does not parse', [
      'not sql',
      "select 'a",
      'select 1 /* a',
      "select 1 into outfile 'a'",
      'pragma user_version = 1',
    ]),
    ...each('no statement', ['', ' ', ';', '-- a']),
    ...each('NUL', ['select 1\0; drop table notes']),
    ...each('backslash', [
      "select 'a\\'; drop table notes; --'",
      "select 'a\\', '; drop table notes; -- '",
      'select "a\\", "; drop table notes; -- "',
      "select E'\\'; drop table notes; -- '",
    ]),
    ...each('MySQL runs', [
      'select 1 /*! , sleep(1) */',
      'select 1 /*M! , sleep(1) */',
      'select /*+ SET_VAR(a=1) */ 1',
      'select 1 --1; drop table notes',
    ]),
    ...each('nests', ['select 1 /* /* */ ; drop table notes; -- */', 'select 1 /* /*/ ; drop table notes; -- */ */']),
    ...each('carriage return', ["select 1 -- a\r, '\n; drop table notes; -- '"]),
    ...each('dollar quote', ['select $$; drop table notes; -- $$', 'select $a$ ; drop table notes; -- $a$']),
    ...each('starts a comment', ["select 1 # '\n; drop table notes; -- '", 'select sleep #> a,\n (1)']),
    ...each('backtick', ["select 1 ` '`; drop table notes; -- '"]),
    ...each('in SQLite', ["select 1 as a, (1) [']; drop table notes; -- ']"]),
    ...each('variable', [
      "select @abs(');drop table notes; -- ')",
      'select @@datadir',
      "select json_object('a':abs(');'))",
    ]),
    ...each('`U&`', ['select U&"\\0061" from notes']),
    ...each('cannot be seen', ['select * from \ufeffnotes', 'select\u00a01']),
  ])('refuses %j: %s', async (sql, reason) => {
    expect(await selectOnly(sql)).toMatch(new RegExp(`^refused: .*${reason}`));
  });

  it('faults past its limits, and works afterwards', async () => {
    expect(await selectOnly(`select '${'a'.repeat(99_991)}'`)).toBe('holds');
    expect(await selectOnly(`select '${'a'.repeat(99_992)}'`)).toMatch(/^fault: .*limit of 100,000/);
    expect(await selectOnly(`select ${'('.repeat(40_000)}1${')'.repeat(40_000)}`)).toMatch(/^fault: .*too deeply/);
    expect(await selectOnly(`select 1${'+1'.repeat(49_000)}`)).toMatch(/^fault: .*too deeply/);
    expect(await selectOnly(`select 1${' union select 1'.repeat(1000)}`)).toMatch(/^fault: .*too deeply/);
    expect(await selectOnly(`select 1${' union select 1'.repeat(990)}`)).toBe('holds');
    expect(await selectOnly(`select 1 where 1 in (1${',1'.repeat(40_000)})`)).toBe('holds');
  });

  it('finds a function wherever it is nested', async () => {
    const wrappers = [
      'abs(_)',
      '(select _)',
      'case when true then _ end',
      'array[_]',
      '(_)::int',
      '1 + _',
      '(with a as (select _) table a)',
      'sum(1) filter (where _ > 0)',
      '(select 1 limit _)',
      'row(_)',
      'coalesce(1, _)',
      '(select 1 from a join b on _ = 1)',
    ];
    const nest = (layers, core) => `select ${layers.reduce((inner, layer) => layer.replace('_', inner), core)}`;
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...wrappers), { maxLength: 6 }), async (layers) => {
        expect(await selectOnly(nest(layers, 'abs(1)'))).toBe('holds');
        expect(await selectOnly(nest(layers, 'pg_sleep(1)'))).toMatch(/^refused: .*a function/);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('tables', () => {
  const ours = ['notes', 'App.Users', '"Audit Log"'];

  it.each([
    'select 1',
    'select * from NOTES, "notes", app.users, "Audit Log"',
    'select * from notes salaries for update of salaries',
    'with salaries as (select * from notes) select * from salaries',
    'with é as (select \'ü\'), b as (select * from é) select * from b join é on true union select * from "b"',
    'with recursive r as (select 1 union select * from r) select * from (select * from r) a',
    'with notes as (select * from notes) table notes',
    'with a as (select 1) insert into notes select * from a',
    'with a as (select 1) merge into notes using a on true when matched then delete',
    'begin; update notes set id = 1; delete from app.users using notes; commit',
    'create table notes (id serial); truncate notes; drop table notes',
  ])('admits %s', async (sql) => {
    expect(await tables(ours, sql)).toBe('holds');
  });

  it.each([
    ...each('not listed', [
      'select * from salaries',
      'select * from "Notes"',
      'select * from other.notes',
      'select * from users',
      'select * from "app.users"',
      'select (select max(pay) from salaries) from notes',
      'select * from notes union table salaries',
      'select * from notes; select * from salaries',
      'select * into salaries from notes',
      'with salaries as (select * from salaries) select * from salaries',
      'with a as (select * from salaries), salaries as (select 1) select * from a',
      'with recursive a as (select * from salaries), salaries as (select 1) select * from a',
      'select * from (with salaries as (select 1) select 1) a, salaries',
      '(with salaries as (select 1) select 1) union select * from salaries',
      'with salaries as (select 1) select * from public.salaries',
      'with "Salaries" as (select 1) select * from salaries',
      'with Salaries as (select 1) select * from salaries',
      'with salaries as (select 1) delete from salaries',
      'with salaries as (select 1) insert into salaries select 1',
      'with salaries as (select 1) select 1 into salaries',
      'create table notes (id int references salaries)',
      'drop table salaries',
    ]),
    ...each('without naming them', [
      'truncate notes cascade',
      'drop schema app',
      'vacuum',
      'call wipe()',
      "do 'begin end'",
      'alter table notes rename to salaries',
    ]),
    ...each('a function', ["select table_to_xml('salaries', true, true, '')"]),
    ...each('STRAIGHT_JOIN', ['select * from notes straight_join (salaries)']),
    ...each('does not parse', ['notes']),
  ])('refuses %s', async (sql, reason) => {
    expect(await tables(ours, sql)).toMatch(new RegExp(`^refused: .*${reason}`));
  });
});

describe('forbidden', () => {
  const words = ['DROP', 'update', 'password', 'Union  All'];

  it.each([
    "select updated_at, 'drop' from notes -- drop",
    'select drop$1, "drop it" from notes /* update */',
    'select 1 union select 2',
    'delete from notes',
  ])('admits %s', async (sql) => {
    expect(await forbidden(words, sql)).toBe('holds');
  });

  it.each([
    ['DrOp/**/table notes', '`drop`'],
    ['select 1 from notes for update', '`update`'],
    ['select u."PassWord" from users u', '`password`'],
    ['select 1 union /* a */\nall select 2', '`union all`'],
    ['select U&"passwor\\0064" from users', '`U&`'],
    ["do 'begin drop table notes; end'", 'code in a string'],
    ['select 1 /*! ; drop table notes */', 'MySQL runs'],
    ['not sql', 'does not parse'],
  ])('refuses %s', async (sql, reason) => {
    expect(await forbidden(words, sql)).toMatch(new RegExp(`^refused: .*${reason}`));
  });
});

it('gives each table and word one spelling', () => {
  expect(['Notes', '"notes"', 'App."Notes"', '"a""b"', 'a-b', 'a.', ''].map(normalTable)).toEqual([
    'notes',
    'notes',
    'app."Notes"',
    '"a""b"',
    undefined,
    undefined,
    undefined,
  ]);
  expect(['DROP', ' Into  Outfile', ';', ''].map(normalWord)).toEqual(['drop', 'into outfile', undefined, undefined]);
});

it('parses SQL in the bundle', async () => {
  const project = new ScratchProject({
    ...snapshot(definition('report', { sql: 'string' })),
    'a.contracts': `tool report { effect read param sql: SqlQuery @ SelectOnly }
      test "reads" { accepts report { "sql": "select 1" } accepts report { "sql": "delete from notes" } }`,
  });
  const { findings, stderr } = await project.check();

  expect(stderr).toBe('');
  expect(findings).toMatchObject([
    { rule: 'drift/unenforced', severity: 'notice' },
    { rule: 'test/failed', message: expect.stringContaining('not a `SELECT`') },
  ]);
});
