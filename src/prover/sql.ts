import type { Literal } from './atoms.js';

type SqlLiteral = Literal & { kind: 'sql' };

const sqlLiterals = (literals: readonly Literal[]): SqlLiteral[] =>
  literals.filter((literal) => literal.kind === 'sql');

function entriesOf(literals: readonly SqlLiteral[], name: SqlLiteral['name'], isTrue: boolean): (readonly string[])[] {
  return literals.filter((literal) => literal.name === name && literal.isTrue === isTrue).map(({ entries }) => entries);
}

/** The tables that every `tables` allows; undefined if there is no such constraint. */
function allowedTables(literals: readonly SqlLiteral[]): readonly string[] | undefined {
  const [first, ...rest] = entriesOf(literals, 'tables', true);
  return rest
    .map((list) => new Set(list))
    .reduce((allowed, list) => allowed?.filter((table) => list.has(table)), first);
}

function areBanned(literals: readonly SqlLiteral[]): (phrase: string) => boolean {
  const banned = entriesOf(literals, 'forbidden', true).flat();
  return (phrase) => banned.some((word) => ` ${phrase} `.includes(` ${word} `));
}

/** For the literals on one text. Each built-in admits only SQL that parses and runs no code from a string. */
export function isImpossibleSql(all: readonly Literal[]): boolean {
  const literals = sqlLiterals(all);
  const dialects = [...new Set(literals.map(({ dialect }) => dialect))];
  return dialects.some((dialect) => contradict(literals.filter((literal) => literal.dialect === dialect)));
}

function contradict(literals: readonly SqlLiteral[]): boolean {
  if (!literals.some(({ name, isTrue }) => isTrue && name !== 'judged')) return false;
  const allowed = allowedTables(literals);
  const isBanned = areBanned(literals);
  return literals.some(({ name, entries, isTrue }) => {
    if (isTrue) return false;
    if (name === 'tables') return allowed?.every((table) => entries.includes(table));
    return name === 'judged' || (name === 'forbidden' && entries.every(isBanned));
  });
}

/** Statements that are likely to meet the literals on one text. */
export function sqlSamples(all: readonly Literal[]): string[] {
  const literals = sqlLiterals(all);
  if (literals.length === 0) return [];
  const allowed = allowedTables(literals) ?? ['other_table'];
  const isBanned = areBanned(literals);
  const outside = entriesOf(literals, 'tables', false).flatMap(
    (list) => allowed.find((table) => !list.includes(table)) ?? [],
  );
  const tables = [...new Set([...outside, ...allowed.slice(0, 1)])];
  const phrases = entriesOf(literals, 'forbidden', false).flatMap(
    (list) => list.find((phrase) => !isBanned(phrase)) ?? [],
  );
  const columns = phrases.map((phrase) => `"${phrase.replaceAll(' ', '" "')}"`).join(', ');
  const [table = 'other_table'] = tables;
  const from = tables.length > 0 ? ` FROM ${tables.join(', ')}` : '';
  const read = `SELECT ${columns || (from ? '*' : '1')}${from}`;
  const statements = [
    ...(columns ? [] : [read]),
    `DELETE FROM ${table}`,
    `UPDATE ${table} SET a = 1`,
    `INSERT INTO ${table} VALUES (1)`,
    `DROP TABLE ${table}`,
    `TRUNCATE ${table}`,
    `ALTER TABLE ${table} ADD a int`,
    read,
    `${read}; ${read}`,
    `VALUES (${columns || 1})`,
    `TABLE ${table}`,
    // Reads that only some dialects admit.
    ...['`a`', '[a]', '$$a$$', '1::int'].map((column) => `SELECT ${column}${from}`),
    'SELECT pg_sleep(1)',
    'not SQL',
  ];
  return [
    ...statements,
    ...statements.map((statement) => statement.replace(/\b[A-Z]+\b/g, (word) => word.toLowerCase())),
  ];
}
