// Just enough of a shell, of SQL and of code to tell what is quoted from what acts.

interface Syntax {
  /** What acts on nothing: a closed quote, a comment, an escaped character. */
  readonly inert: RegExp;
  /** What acts, in the rest. */
  readonly active: RegExp;
  /** What acts inside the quote that is given. */
  readonly within?: (quote: string) => number;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const unescaped = (text: string): string => text.replace(/\\[^]/g, '');

const SHELL: Syntax = {
  inert: /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|(?<=^|[\s;])#.*/g,
  active: /[;&|\n<>]\s*[\w/.]|\$\(\s*\w|`\s*\w/g,
  within: (quote) => (quote.startsWith('"') ? count(unescaped(quote), /\$\(\s*\w|`\s*\w/g) : 0),
};

const WORDS = /[\w.$]+|[=;(),+]/g;

const STANDARD_SQL: Syntax = {
  inert: /'(?:''|[^'])*'|"(?:""|[^"])*"|`(?:``|[^`])*`|\[(?:\]\]|[^\]'"])*\]|--.*/g,
  active: WORDS,
};

const SQL_WITH_BACKSLASHES: Syntax = {
  inert: /'(?:''|\\[^]|[^'\\])*'|"(?:""|\\[^]|[^"\\])*"|`(?:``|[^`])*`|--.*/g,
  active: WORDS,
};

const CODE: Syntax = {
  inert: /"""[^]*?"""|'''[^]*?'''|(["'`])(?:\\[^]|(?!\1)[^\\])*\1|(?:\/\/|#).*/g,
  active: /\w\(/g,
  within: (quote) => (quote.startsWith('`') ? count(unescaped(quote), /\$\{\w/g) : 0),
};

export const SYNTAXES = { shell: SHELL, sql: STANDARD_SQL, mysql: SQL_WITH_BACKSLASHES, eval: CODE } as const;

/** How much of a text acts. Undefined where a quote is left open, so that nothing runs. */
export function actionsIn(text: string, { inert, active, within }: Syntax): number | undefined {
  let inQuotes = 0;
  const bare = text.replace(inert, (quote) => {
    inQuotes += within?.(quote) ?? 0;
    return /^(#|--|\/\/)/.test(quote) ? '' : '_';
  });
  return /['"]/.test(bare) ? undefined : inQuotes + count(bare, active);
}
