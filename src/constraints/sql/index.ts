// `SelectOnly`, `tables` and `forbidden`. Reasons never quote the SQL.
import type { Json } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { code, withCommas } from '../../model/wording.js';
import { Fault } from '../outcome.js';
import { normalTable, normalWord } from './names.js';
import { wordsOf } from './tokens.js';
import { type Reading, readTree } from './tree.js';

let parseSync: typeof import('libpg-query').parseSync | undefined;

/** The parser is WebAssembly, which cannot load on first use. Await this before any SQL is judged. */
export async function loadSqlParser(): Promise<void> {
  parseSync ??= await (await import('./parser.js')).loadParser();
}

interface Query extends Reading {
  readonly statementCount: number;
  readonly words: readonly string[];
}

type Refusal = string | Fault;

export const DOES_NOT_PARSE = 'the SQL does not parse';

const TOO_DEEP = new Fault('the SQL nests too deeply');
const READS = new Set(['SelectStmt', 'ExplainStmt']);
/** Statements that name every table they touch. */
const NAMES_ITS_TABLES =
  /^(Select|Explain|Insert|Update|Delete|Merge|Truncate|Create|CreateTableAs|AlterTable|Index|Drop|Lock|Transaction)Stmt$/;
const RUNS_TEXT = ['DoStmt', 'CreateFunctionStmt'];

function parse(sql: string): Query | Refusal {
  if (sql.length > LIMITS.sqlLength)
    return new Fault(`the SQL is longer than the limit of ${withCommas(LIMITS.sqlLength)} characters`);
  if (sql.includes('\0')) return 'the SQL holds a NUL';
  const words = wordsOf(sql);
  if (typeof words === 'string') return `the SQL has ${words}`;
  if (words.length === 0) return 'the SQL has no statement';
  if (!parseSync) throw new Error('SQL was judged before `loadSqlParser` was awaited');
  let statements: Json[];
  try {
    statements = (parseSync(sql).stmts ?? []) as Json[];
  } catch (error) {
    const isTooDeep = error instanceof Error && /^(stack depth|memory exhausted)/.test(error.message);
    return isTooDeep ? TOO_DEEP : DOES_NOT_PARSE;
  }
  if (statements.length === 0) return 'the SQL has no statement';
  const reading = readTree(statements, sql);
  return reading ? { ...reading, statementCount: statements.length, words } : TOO_DEEP;
}

/** A parameter's constraints come one after another, so they share a parse. */
let last: { readonly sql: string; readonly query: Query | Refusal } | undefined;

function judging(sql: string, whyNot: (query: Query) => string | undefined): Refusal | undefined {
  if (last?.sql !== sql) last = { sql, query: parse(sql) };
  const { query } = last;
  return typeof query === 'string' || query instanceof Fault ? query : whyNot(query);
}

function whyUnlisted({ unlisted: [first] }: Query): string | undefined {
  return first && `the SQL uses ${first} that is not known to be harmless`;
}

export function whyNotSelectOnly(sql: string): Refusal | undefined {
  return judging(sql, (query) => {
    if (query.statementCount > 1) return 'the SQL has more than one statement';
    if (![...query.statements].every((kind) => READS.has(kind)))
      return 'the SQL has a statement that is not a `SELECT`';
    if (query.clauses.has('INTO')) return 'the SQL writes a table with `INTO`';
    return query.clauses.has('locking') ? 'the SQL locks rows' : whyUnlisted(query);
  });
}

export function whyNotOnTables(sql: string, entries: readonly string[]): Refusal | undefined {
  return judging(sql, (query) => {
    if (query.clauses.has('CASCADE') || ![...query.statements].every((kind) => NAMES_ITS_TABLES.test(kind)))
      return 'the SQL has a statement that may touch tables without naming them';
    const listed = new Set(entries.map(normalTable));
    if (![...query.tables].every((table) => listed.has(table))) return 'the SQL touches a table that is not listed';
    // A function can read any table.
    return whyUnlisted(query);
  });
}

export function whyNotFreeOfWords(sql: string, entries: readonly string[]): Refusal | undefined {
  const phrases = entries.map(normalWord);
  if (phrases.includes(undefined)) return new Fault('an entry of `forbidden` is not a word');
  return judging(sql, ({ words, statements }) => {
    if (RUNS_TEXT.some((kind) => statements.has(kind)))
      return 'the SQL holds code in a string, which could hide any word';
    const text = `\0${words.join('\0')}\0`;
    const found = phrases.find((phrase) => text.includes(`\0${phrase!.replaceAll(' ', '\0')}\0`));
    return found && `the SQL has the forbidden word ${code(found)}`;
  });
}
