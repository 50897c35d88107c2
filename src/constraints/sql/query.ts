// What the parsers make of SQL, whatever its dialect.
import { Fault } from '../outcome.js';

export interface Token {
  /** A `word` is bare and a `name` is quoted. A `value` is a literal or a placeholder. */
  readonly kind: 'word' | 'name' | 'value' | 'mark';
  /** A word or a name in lower case, without its quotes. */
  readonly text: string;
}

export type Trait =
  | 'writes'
  | 'writes with INTO'
  | 'locks'
  /** It may touch, or tell of, a table that it does not name. */
  | 'hides tables'
  /** It holds code in a string. */
  | 'runs text';

export interface Reading {
  readonly traits: Set<Trait>;
  /** As `tableName` spells them. */
  readonly tables: Set<string>;
  /** What it uses that is not known to be harmless. */
  readonly unlisted: Set<'a function' | 'an operator' | 'a type' | 'a field or call' | 'a pragma'>;
}

export interface Query extends Reading {
  readonly statementCount: number;
  readonly tokens: readonly Token[];
}

/** Reasons never quote the SQL. */
export type Refusal = string | Fault;

/** The CTEs that a place can see, nearest first. */
export interface Scope {
  readonly name: string;
  readonly outer: Scope | undefined;
}

export const DOES_NOT_PARSE = 'the SQL does not parse';
export const NO_STATEMENT = 'the SQL has no statement';
export const TOO_DEEP = new Fault('the SQL nests too deeply');

export function emptyReading(): Reading {
  return { traits: new Set(), tables: new Set(), unlisted: new Set() };
}

export function sees(innermost: Scope | undefined, name: string): boolean {
  let scope = innermost;
  while (scope && scope.name !== name) scope = scope.outer;
  return scope !== undefined;
}

export function loaded<Parser>(parser: Parser | undefined): Parser {
  if (!parser) throw new Error('SQL was judged before `loadSqlParser` was awaited');
  return parser;
}

export const setOf = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));
