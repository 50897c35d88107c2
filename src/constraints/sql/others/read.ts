// MySQL, SQLite and SQL Server, by Apache DataFusion's sqlparser.
import type { Json } from '../../../model/json.js';
import { LIMITS } from '../../../model/limits.js';
import { PRAGMAS_OF_A_NAME, PRAGMAS_THAT_TELL } from '../harmless.js';
import { DOES_NOT_PARSE, emptyReading, loaded, NO_STATEMENT, type Query, type Refusal, TOO_DEEP } from '../query.js';
import { SECOND_STATEMENT, startsAnotherStatement } from '../sqlserver.js';
import { lex, type OtherDialect } from './tokens.js';
import { noteTree } from './tree.js';
import { depthOf, noteWords } from './words.js';

let parser: typeof import('./parser.js') | undefined;

export async function loadOtherParser(): Promise<void> {
  const module = await import('./parser.js');
  await module.init();
  parser = module;
}

// The parser has no grammar for most of these two, which need none.
const SHOW = /^show [^;]+( ;)?$/i;
const PRAGMA = /^pragma (?:\w+ \. )?(\w+)( (?:\( [^();]+ \)|= [^();]*[^(); ]))?(?: ;)?$/i;

export function readOther(sql: string, dialect: OtherDialect): Query | Refusal {
  const tokens = lex(sql, dialect);
  if (typeof tokens === 'string') return tokens;
  const text = tokens.map(({ plain }) => plain).join(' ');
  const query = { ...emptyReading(), tokens, statementCount: 1 };

  const pragma = dialect === 'sqlite' && PRAGMA.exec(text);
  if (pragma) {
    const name = pragma[1]!.toLowerCase();
    if (!PRAGMAS_OF_A_NAME.has(name) && (pragma[2] || !PRAGMAS_THAT_TELL.has(name))) query.unlisted.add('a pragma');
  } else noteWords(tokens, dialect, query);
  if (pragma || (dialect === 'mysql' && SHOW.test(text))) {
    query.traits.add('hides tables');
    return query;
  }

  // A deeper tree would overflow the parser's stack, from which it does not recover.
  if (depthOf(tokens) > LIMITS.sqlChain) return TOO_DEEP;
  const { parse } = loaded(parser);
  let statements: Json[];
  try {
    statements = parse(`${text} ; SELECT 1`, dialect === 'sqlserver' ? 'mssql' : dialect) as unknown as Json[];
  } catch (error) {
    return (error as Error).message.includes('recursion limit') ? TOO_DEEP : DOES_NOT_PARSE;
  }
  // The parser stops without complaint at a stray `END`. It got to the end if it saw the only number that is not 0.
  if (!JSON.stringify(statements.pop()).includes('"Number":["1"')) return DOES_NOT_PARSE;
  if (statements.length === 0) return NO_STATEMENT;
  if (!noteTree(statements, dialect, query)) return DOES_NOT_PARSE;
  if (dialect === 'sqlserver' && startsAnotherStatement(tokens, query.traits.has('writes'))) return SECOND_STATEMENT;
  return { ...query, statementCount: statements.length };
}
