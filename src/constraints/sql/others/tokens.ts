// Cuts text into tokens by each database's own rules. The parser is given these, with comments dropped and literals
// emptied, so it cannot disagree with the database about where a string ends.
import type { Dialect } from '../../../model/dialect.js';
import { WORD } from '../names.js';
import { DOES_NOT_PARSE, type Token } from '../query.js';

export type OtherDialect = Exclude<Dialect, 'postgres'>;

export interface Lexeme extends Token {
  /** What the parser is given for it. */
  readonly plain: string;
}

interface Rules {
  readonly comment: string;
  readonly string: string;
  readonly name: string;
  readonly word: string;
  readonly variable: string;
  readonly mark: string;
}

const quotedIn = (quote: string): string => `${quote}(?:[^${quote}]|${quote}${quote})*${quote}`;
const escapedIn = (quote: string): string => String.raw`${quote}(?:[^${quote}\\]|\\[^]|${quote}${quote})*${quote}`;

const lexer = ({ comment, string, name, word, variable, mark }: Rules): RegExp =>
  new RegExp(
    [
      String.raw`[ \t\n\r\f]+`,
      String.raw`(?<comment>${comment}|/\*[^]*?(?:\*/|$))`,
      `(?<string>${string})`,
      `(?<name>${name})`,
      // `1e(` and `1delete` are cut differently from one version to the next.
      String.raw`(?<value>(?:0x[\da-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)(?![\w$.@#\P{ASCII}])|${variable})`,
      `(?<word>${word})`,
      String.raw`(?<mark>${mark}|<=|>=|<>|!=|\|\||[-+*/%=<>&|~(),;]|\.(?!\d))`,
      '(?<stray>[^])',
    ].join('|'),
    'gu',
  );

const MYSQL: Rules = {
  comment: String.raw`(?:--(?![^ \t\n\r\f])|#)[^\n]*`,
  string: `(?:[NnXxBb]|_utf8(?:mb4)?)?${escapedIn("'")}`,
  // A string in double quotes is a name under `ANSI_QUOTES`.
  name: `${quotedIn('`')}|${escapedIn('"')}`,
  word: WORD,
  variable: String.raw`\?|@@?[\w$.]+`,
  mark: String.raw`<=>|->>?|<<|>>|&&|!(?!=)|\^`,
};

const LEXERS: Readonly<Record<OtherDialect, RegExp>> = {
  mysql: lexer(MYSQL),
  sqlite: lexer({
    comment: String.raw`--[^\n]*`,
    string: `[Xx]?${quotedIn("'")}`,
    name: String.raw`${quotedIn('`')}|${quotedIn('"')}|\[[^\]]*\]`,
    word: WORD,
    // SQLite reads on from `:name(` to the next `)`, through any quote.
    variable: String.raw`\?\d*|[:@$]\w+(?![\w$(:\P{ASCII}])`,
    mark: '==|->>?|<<|>>',
  }),
  sqlserver: lexer({
    comment: String.raw`--[^\n]*`,
    string: `[Nn]?${quotedIn("'")}`,
    name: String.raw`${quotedIn('"')}|\[(?:[^\]]|\]\])*\]`,
    word: String.raw`[\p{L}_#][\p{L}\w@#$]*`,
    variable: String.raw`\?|@[\p{L}\w@#$]+`,
    mark: String.raw`\^`,
  }),
};

const WITHOUT_ESCAPES = lexer({ ...MYSQL, string: quotedIn("'"), name: `${quotedIn('`')}|${quotedIn('"')}` });

/** Under `NO_BACKSLASH_ESCAPES` a `\'` ends the string. That is harmless if the first statement is then no SQL. */
function failsWithoutEscapes(sql: string): boolean {
  for (const { 0: text, index, groups } of sql.matchAll(WITHOUT_ESCAPES)) {
    if (text === ';' || groups!.comment) return false;
    if (groups!.stray) return text === "'" || text === '"' || (text === '\\' && sql[index + 1] !== 'N');
  }
  return false;
}

function commentTrap(comment: string, dialect: OtherDialect): string | undefined {
  if (!comment.startsWith('/*'))
    return /\r[^]/.test(comment) ? 'the SQL has a carriage return inside a comment' : undefined;
  if (dialect === 'mysql' && /^\/\*(?:[MT]?!|\+)/.test(comment)) return 'the SQL has a comment that MySQL runs';
  if (comment.includes('/*', 2)) return 'the SQL has a comment inside a comment';
  return comment.length >= 4 && comment.endsWith('*/') ? undefined : DOES_NOT_PARSE;
}

/** A string that is one word may be a name. */
const emptied = (content: string): string => (/^\w*$/.test(content) ? `'${content}'` : "'?'");

function nameLexeme(name: string, dialect: OtherDialect): Lexeme {
  const quote = dialect === 'mysql' ? '`' : '"';
  return { kind: 'name', text: name.toLowerCase(), plain: quote + name.replaceAll(quote, quote + quote) + quote };
}

/** Or why the text is refused. */
export function lex(sql: string, dialect: OtherDialect): Lexeme[] | string {
  const lexemes: Lexeme[] = [];
  let escapesQuote = false;
  for (const { 0: text, groups } of sql.matchAll(LEXERS[dialect])) {
    const { comment, string, name, value, word, mark, stray } = groups!;
    const trap = stray ? DOES_NOT_PARSE : comment && commentTrap(comment, dialect);
    if (trap) return trap;
    const isEscaped = dialect === 'mysql' && (string ?? name?.startsWith('"'));
    if (isEscaped && text.match(/\\[^]/g)?.includes(`\\${text.at(-1)}`)) escapesQuote = true;

    if (string) {
      const content = text.slice(text.indexOf("'") + 1, -1);
      const isName = dialect === 'sqlite' && lexemes.at(-1)?.plain === '.';
      lexemes.push(isName ? nameLexeme(content, dialect) : { kind: 'value', text: '', plain: emptied(content) });
    } else if (name) {
      const quote = text.at(-1)!;
      const content = text.slice(1, -1).replaceAll(quote + quote, quote);
      const lexeme = nameLexeme(content, dialect);
      lexemes.push(isEscaped ? { ...lexeme, plain: emptied(content) } : lexeme);
    } else if (word) {
      lexemes.push(
        /^\w+$/.test(word) ? { kind: 'word', text: word.toLowerCase(), plain: word } : nameLexeme(word, dialect),
      );
    } else if (value) lexemes.push({ kind: 'value', text: '', plain: '0' });
    else if (mark) lexemes.push({ kind: 'mark', text, plain: text });
  }
  return escapesQuote && !failsWithoutEscapes(sql)
    ? 'the SQL has a backslash before a quote, and would run otherwise under `NO_BACKSLASH_ESCAPES`'
    : lexemes;
}
