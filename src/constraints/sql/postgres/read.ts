// `SqlQuery("postgres")` and plain `SqlQuery`, both by Postgres's own parser.
import type { Json } from '../../../model/json.js';
import { unquoted } from '../names.js';
import { DOES_NOT_PARSE, loaded, NO_STATEMENT, type Query, type Refusal, type Token, TOO_DEEP } from '../query.js';
import { LOCK_HINTS, SECOND_STATEMENT, startsAnotherStatement } from '../sqlserver.js';
import { portableTokens } from './portable.js';
import { readTree } from './tree.js';

let parser: typeof import('./parser.js') | undefined;

export async function loadPostgresParser(): Promise<void> {
  const module = await import('./parser.js');
  await module.loadModule();
  parser = module;
}

function read(sql: string, isPortable: boolean): Omit<Query, 'tokens'> | Refusal {
  const { parseSync } = loaded(parser);
  let statements: Json[];
  try {
    statements = (parseSync(sql).stmts ?? []) as Json[];
  } catch (error) {
    const isTooDeep = error instanceof Error && /^(stack depth|memory exhausted)/.test(error.message);
    return isTooDeep ? TOO_DEEP : DOES_NOT_PARSE;
  }
  if (statements.length === 0) return NO_STATEMENT;
  const reading = readTree(statements, sql, isPortable);
  return reading ? { ...reading, statementCount: statements.length } : TOO_DEEP;
}

const isRefusal = (value: object | Refusal): value is Refusal => typeof value === 'string' || value === TOO_DEEP;

function scanned(sql: string): Token[] | undefined {
  const tokens: Token[] = [];
  for (const { text, tokenName, keywordKind } of loaded(parser).scanSync(sql).tokens) {
    if (/^u&"/i.test(text)) return undefined;
    if (tokenName === 'IDENT' || keywordKind > 0) tokens.push({ kind: 'word', text: unquoted(text).toLowerCase() });
    else if (!tokenName.endsWith('_COMMENT')) tokens.push({ kind: 'value', text: '' });
  }
  return tokens;
}

export function readPostgres(sql: string): Query | Refusal {
  if (sql.trim() === '') return NO_STATEMENT;
  const reading = read(sql, false);
  if (isRefusal(reading)) return reading;
  const tokens = scanned(sql);
  return tokens ? { ...reading, tokens } : 'the SQL has a `U&` name, which could hide any word';
}

/** Refuses what any of the four databases would run otherwise than Postgres reads it. */
export function readPortable(sql: string): Query | Refusal {
  const tokens = portableTokens(sql);
  if (typeof tokens === 'string') return `the SQL has ${tokens}`;
  if (tokens.length === 0) return NO_STATEMENT;
  const reading = read(sql, true);
  if (isRefusal(reading)) return reading;
  if (startsAnotherStatement(tokens, reading.traits.has('writes'))) return SECOND_STATEMENT;
  if (tokens.some(({ text }) => LOCK_HINTS.has(text))) reading.traits.add('locks');
  return { ...reading, tokens };
}
