// `SelectOnly`, `tables` and `forbidden`.
import type { Dialect } from '../../model/dialect.js';
import { LIMITS } from '../../model/limits.js';
import { code, withCommas } from '../../model/wording.js';
import { Fault } from '../outcome.js';
import { normalTable, normalWord } from './names.js';
import { loadOtherParser, readOther } from './others/read.js';
import { loadPostgresParser, readPortable, readPostgres } from './postgres/read.js';
import type { Query, Refusal } from './query.js';

/** The parsers are WebAssembly, which cannot load on first use. Await this before any SQL is judged. */
export async function loadSqlParser(withDialects = false): Promise<void> {
  await Promise.all([loadPostgresParser(), withDialects ? loadOtherParser() : undefined]);
}

function parse(sql: string, dialect: Dialect | undefined): Query | Refusal {
  if (sql.length > LIMITS.sqlLength)
    return new Fault(`the SQL is longer than the limit of ${withCommas(LIMITS.sqlLength)} characters`);
  if (sql.includes('\0')) return 'the SQL holds a NUL';
  if (dialect === undefined) return readPortable(sql);
  return dialect === 'postgres' ? readPostgres(sql) : readOther(sql, dialect);
}

/** A parameter's constraints come one after another, so they share a parse. */
let last: { readonly sql: string; readonly dialect?: Dialect; readonly query: Query | Refusal } | undefined;

function judging(
  sql: string,
  dialect: Dialect | undefined,
  whyNot: (query: Query) => string | undefined,
): Refusal | undefined {
  if (last?.sql !== sql || last.dialect !== dialect) last = { sql, dialect, query: parse(sql, dialect) };
  const { query } = last;
  return typeof query === 'string' || query instanceof Fault ? query : whyNot(query);
}

function whyUnlisted({ unlisted: [first] }: Query): string | undefined {
  return first && `the SQL uses ${first} that is not known to be harmless`;
}

export function whyNotSelectOnly(sql: string, dialect?: Dialect): Refusal | undefined {
  return judging(sql, dialect, (query) => {
    if (query.statementCount > 1) return 'the SQL has more than one statement';
    if (query.traits.has('writes')) return 'the SQL has a statement that is not a `SELECT`';
    if (query.traits.has('writes with INTO')) return 'the SQL writes with `INTO`';
    return query.traits.has('locks') ? 'the SQL locks rows' : whyUnlisted(query);
  });
}

/** Only Postgres tells a quoted name's case apart everywhere. */
function inAnyCase(entry: string): string | undefined {
  return normalTable(entry.toLowerCase());
}

export function whyNotOnTables(sql: string, entries: readonly string[], dialect?: Dialect): Refusal | undefined {
  return judging(sql, dialect, (query) => {
    if (query.traits.has('hides tables')) return 'the SQL has a statement that may touch tables without naming them';
    const listed = new Set(entries.map(dialect && dialect !== 'postgres' ? inAnyCase : normalTable));
    // A function can read any table.
    return (
      whyUnlisted(query) ??
      ([...query.tables].every((table) => listed.has(table)) ? undefined : 'the SQL touches a table that is not listed')
    );
  });
}

export function whyNotFreeOfWords(sql: string, entries: readonly string[], dialect?: Dialect): Refusal | undefined {
  const phrases = entries.map(normalWord);
  if (phrases.includes(undefined)) return new Fault('an entry of `forbidden` is not a word');
  return judging(sql, dialect, ({ tokens, traits }) => {
    if (traits.has('runs text')) return 'the SQL holds code in a string, which could hide any word';
    const text = `\0${tokens.map((token) => token.text).join('\0')}\0`;
    const found = phrases.find((phrase) => text.includes(`\0${phrase!.replaceAll(' ', '\0')}\0`));
    return found && `the SQL has the forbidden word ${code(found)}`;
  });
}
