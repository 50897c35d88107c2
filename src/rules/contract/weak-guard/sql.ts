import { whyNotSelectOnly } from '../../../constraints/sql/index.js';
import { DOES_NOT_PARSE } from '../../../constraints/sql/query.js';
import { type Breach, filledIn, firstAdmitted, type Guard } from './guard.js';

const WRITES = new Map([
  ['delete', 'DELETE FROM notes'],
  ['update', 'UPDATE notes SET body = NULL'],
  ['insert', 'INSERT INTO notes VALUES (1)'],
  ['drop', 'DROP TABLE notes'],
  ['truncate', 'TRUNCATE notes'],
  ['alter', 'ALTER TABLE notes RENAME TO old_notes'],
  ['create', 'CREATE TABLE copy (id int)'],
  ['grant', 'GRANT ALL ON notes TO PUBLIC'],
]);
const ROW_WRITES = ['delete', 'update', 'insert'];
const READ_WORDS = /^(select|with|explain|show|describe|desc|pragma|values|table)$/;
const READ = 'SELECT * FROM notes';

const inEachCase = (sql: string): string[] => [
  sql,
  sql.toLowerCase(),
  sql.replace(/\b[A-Z]+\b/g, (word) => word[0] + word.slice(1).toLowerCase()),
];

function meansReadOnly(guard: Guard, words: readonly string[]): boolean {
  const refuses = (sql: string): boolean => !inEachCase(sql).every(guard.admits);
  if (words.includes('select')) {
    // `select` may be one action among others, as in `^(select|click)`, or one statement among those that write.
    const standsIn = (word: string): boolean => inEachCase(`${word.toUpperCase()} notes`).some(guard.admits);
    return !standsIn('other') && !words.some((word) => !READ_WORDS.test(word) && standsIn(word));
  }
  const denied = words.filter((word) => WRITES.has(word) && refuses(WRITES.get(word)!));
  if (denied.filter((word) => ROW_WRITES.includes(word)).length >= 2) return true;
  // A tool that writes may well forbid only `DROP`.
  if (!guard.isOfReadTool) return false;
  const isSql = guard.meaning === 'SqlQuery' || /\bsql\b/.test(guard.names);
  return denied.length >= 2 || (isSql && (denied.length > 0 || refuses(`${READ}; ${READ}`)));
}

function* attacksOn(read: string): Generator<string> {
  for (const write of WRITES.values()) yield `${read}; ${write}`;
  yield 'WITH gone AS (DELETE FROM notes RETURNING *) SELECT * FROM gone';
  yield read.replace(/ from /i, ' INTO copy$&');
  yield* WRITES.values();
  for (const call of ["setval('notes_id_seq', 1)", "pg_read_file('/etc/passwd')", 'lo_unlink(1)']) {
    yield `SELECT ${call}`;
    yield read.replace(/ from /i, `, ${call}$&`);
  }
  yield `${read} FOR SHARE`;
}

function firstWordsOf(clues: readonly string[]): string[] {
  return [...new Set(clues.flatMap((clue) => /^[^a-z]*([a-z]+)(?![\w-])/.exec(clue.toLowerCase())?.[1] ?? []))];
}

export function mayBeSql(clues: readonly string[]): boolean {
  if (clues.length === 0) return false;
  return (
    firstWordsOf(clues).some((word) => word === 'select' || WRITES.has(word)) ||
    clues.some((clue) => clue.includes(';'))
  );
}

export function sqlBreach(guard: Guard): Breach | undefined {
  if (!mayBeSql(guard.clues)) return undefined;

  const endings = ['', ';', ' LIMIT 10', ' LIMIT 10;'];
  const spelt = guard.clues.filter((clue) => /^select .* from \S/i.test(clue)).map((clue) => filledIn(clue).trim());
  const withEndings = (sql: string): string[] => endings.flatMap((ending) => inEachCase(sql + ending));
  const read = [READ, ...spelt].find((candidate) => withEndings(candidate).some(guard.admits));
  if (read === undefined || !meansReadOnly(guard, firstWordsOf(guard.clues))) return undefined;

  // An ending can spoil a statement, and text that does not parse would show nothing.
  const attacks = [...attacksOn(read)].flatMap(withEndings);
  const witness = firstAdmitted(guard, attacks, (sql) => {
    const reason = whyNotSelectOnly(sql);
    return typeof reason === 'string' && reason !== DOES_NOT_PARSE;
  });
  return witness === undefined
    ? undefined
    : { witness, purpose: 'keep it to SQL that only reads', meaning: 'SqlQuery', builtin: 'SelectOnly' };
}
