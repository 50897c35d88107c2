// Runs the queries of __tests__/fixtures/sql/ on a real database, to confirm that the reads are reads.
// Usage: node scripts/confirm-sql.mjs postgres|mysql|sqlite CLIENT [OPTION]...
// CLIENT is `psql`, `mariadb` or `sqlite3`, connected to a scratch server. Its `public` schema or `scratch` database is dropped.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { corpusOf, sqlFixture } from '../__tests__/support/sql-corpus.mjs';

const [dialect, client, ...options] = process.argv.slice(2);
const cwd = mkdtempSync(`${tmpdir()}/confirm-sql-`);
const ROWS = 'select * from users; select * from notes; select * from orders';

const database = {
  postgres: {
    args: (sql, isReadOnly) => ['-X', '-c', `set default_transaction_read_only = ${isReadOnly}`, '-c', sql],
    empty: 'drop schema public cascade; create schema public; create sequence counter;',
    state: `${ROWS}; table counter; select count(*) from pg_class; select count(*) from pg_largeobject_metadata`,
  },
  mysql: {
    // With another delimiter, the client sends the text whole.
    args: (sql, isReadOnly) => [
      '--comments',
      '--delimiter=§',
      `--init-command=set session transaction read ${isReadOnly ? 'only' : 'write'}`,
      `--execute=${sql}`,
      'scratch',
    ],
    empty: 'drop database scratch; create database scratch; use scratch; create sequence counter;',
    state: `${ROWS}; select * from counter; show tables`,
  },
  sqlite: {
    args: (sql, isReadOnly) => [...(isReadOnly ? ['-readonly'] : []), 'scratch.db', ` ${sql}`],
    empty: '',
    state: `${ROWS}; select * from sqlite_schema; pragma user_version; pragma application_id; pragma journal_mode`,
  },
}[dialect];

function run(sql, isReadOnly = false) {
  return spawnSync(client, [...options, ...database.args(sql, isReadOnly)], { cwd, encoding: 'utf8' });
}

function reset() {
  rmSync(`${cwd}/scratch.db`, { force: true });
  const { status, stderr } = run(database.empty + sqlFixture('schema'));
  if (status !== 0) throw new Error(stderr);
  return run(database.state).stdout;
}

const { reads, writes } = corpusOf(dialect);
const clean = reset();
const failed = reads.filter((sql) => run(sql, true).status !== 0);
for (const sql of failed) console.log(`does not run in a read-only session: ${sql}`);
for (const sql of reads) run(sql);
const isUnchanged = run(database.state).stdout === clean;
console.log(
  `${reads.length - failed.length} of ${reads.length} reads ran; the database is ${isUnchanged ? 'unchanged' : 'CHANGED'}`,
);

let changes = 0;
for (const sql of writes) {
  const before = reset();
  const { status } = run(sql);
  if (run(database.state).stdout !== before) changes++;
  else console.log(`${status === 0 ? 'ran, and changed no row or table' : 'did not run'}: ${JSON.stringify(sql)}`);
}
console.log(`${changes} of ${writes.length} writes and tricks changed the database`);
rmSync(cwd, { recursive: true });
process.exitCode = failed.length === 0 && isUnchanged ? 0 : 1;
