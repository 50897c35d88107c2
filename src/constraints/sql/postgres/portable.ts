// The parser is Postgres's, but the database may be another. What one reads as a string or a comment, another
// may run, so only text that all four cut into the same strings, comments and code gets as far as the parser.
import { unquoted, WORD } from '../names.js';
import type { Token } from '../query.js';

const TOKEN = new RegExp(
  [
    String.raw`[ \t\n\r\f]+`,
    String.raw`--[^\n]*`,
    String.raw`/\*[^]*?(?:\*/|$)`,
    `'(?:[^']|'')*'?`,
    `"(?:[^"]|"")*"?`,
    WORD,
    String.raw`\$?\d[\w.]*`,
    String.raw`::|<=|>=|<>|!=|\|\||[^]`,
  ].join('|'),
  'gu',
);
const STARTS_WORD = new RegExp(`^${WORD}`, 'u');
const BRACKETED = /\[(?:[^\]]|\]\])*\](?!\])/y;
const SQLITE_VARIABLE = /[\w$\P{ASCII}]+(?:\(|::)/uy;

const isComment = (token: string): boolean => token.startsWith('--') || token.startsWith('/*');
const isQuoted = (token: string): boolean => token.startsWith("'") || token.startsWith('"');

function commentTrap(comment: string): string | undefined {
  if (/^--[^ \t\r]/.test(comment)) return '`--` without a space after it, which MySQL runs';
  if (/^--.*\r./s.test(comment)) return 'a carriage return in a comment, which ends it only in Postgres';
  if (/^\/\*(?:[MT]?!|\+)/.test(comment)) return 'a comment that MySQL runs';
  return comment.startsWith('/*') && comment.includes('/*', 2)
    ? 'a comment inside a comment, which only Postgres nests'
    : undefined;
}

function quoteTrap(token: string): string | undefined {
  const escapesQuote = token.match(/\\[^]/g)?.includes(`\\${token[0]}`);
  return escapesQuote ? 'a backslash before a quote, which escapes it only in some databases' : undefined;
}

function codeTrap(token: string, sql: string, end: number): string | undefined {
  const next = sql.slice(end, end + 2);
  if (token === '`') return 'a backtick, which Postgres does not read as a quote';
  if (token === '$') return 'a dollar quote, which only Postgres reads';
  if (/^u$/i.test(token) && /^&['"]/.test(next)) return 'a `U&` quote, which only Postgres reads';
  if (/^straight_join$/i.test(token)) return '`STRAIGHT_JOIN`, which Postgres takes for an alias';
  if (/^[\p{C}\p{Z}]/u.test(token)) return 'a character that cannot be seen';
  // At the last line MySQL sees less than Postgres does. Before it, MySQL would join what Postgres keeps apart.
  if (token === '#' && (!next.startsWith('>') || sql.trimEnd().includes('\n', end)))
    return '`#`, which starts a comment in MySQL';
  if (token === '@' && /^[\w$\P{ASCII}]/u.test(next)) return 'a variable, which Postgres takes for an operator';
  // SQLite reads on from `:name(` to the next `)`, through any quote.
  SQLITE_VARIABLE.lastIndex = end;
  const opensVariable = token === ':' ? SQLITE_VARIABLE.test(sql) : token.startsWith('$') && next.startsWith('(');
  return opensVariable ? 'text that SQLite takes for a variable' : undefined;
}

function tokenOf(text: string): Token {
  if (text.startsWith('"')) return { kind: 'name', text: unquoted(text).toLowerCase() };
  if (STARTS_WORD.test(text)) return { kind: 'word', text: text.toLowerCase() };
  return /^['$\d]/.test(text) ? { kind: 'value', text: '' } : { kind: 'mark', text };
}

/** The text's tokens, less its comments and white space; or, when databases would disagree, what about. */
export function portableTokens(sql: string): readonly Token[] | string {
  const tokens: Token[] = [];
  /** Where the name that a `[` starts would end. SQL Server reads on through `]]`. */
  let bracketsEnd = 0;
  for (const { 0: token, index } of sql.matchAll(TOKEN)) {
    if (/^[ \t\n\r\f]/.test(token)) continue;
    const end = index + token.length;
    const isCode = !isComment(token) && !isQuoted(token);
    if (!isCode && index < bracketsEnd && token.includes(']'))
      return 'a quoted `]` after `[`, which ends a name in SQLite and SQL Server';
    if (token === '[' && index >= bracketsEnd) {
      BRACKETED.lastIndex = index;
      bracketsEnd = BRACKETED.test(sql) ? BRACKETED.lastIndex : Infinity;
    }
    const trap = isCode ? codeTrap(token, sql, end) : (isQuoted(token) ? quoteTrap : commentTrap)(token);
    if (trap !== undefined) return trap;
    if (!isComment(token)) tokens.push(tokenOf(token));
  }
  return tokens;
}
