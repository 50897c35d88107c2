// What the tokens alone show. The parser knows many dialects and is lenient, so calls, locks and `INTO` are not left to it.
import { CATALOGUE_FUNCTIONS, DIALECT_FUNCTIONS, HARMLESS_FUNCTIONS, isHarmlessPragma } from '../harmless.js';
import { type Reading, setOf, type Token } from '../query.js';
import { LOCK_HINTS } from '../sqlserver.js';
import type { OtherDialect } from './tokens.js';

/** Keywords and types that `(` can follow. */
const SYNTAX = setOf(`
  against all and any apply as between by case cast coalesce conflict convert cube distinct div else escape except exists
  filter first from group grouping having in index intersect interval is join key lateral like limit match materialized next not
  nullif offset on option or over partition path pivot regexp rlike rollup root row select set sets some straight_join
  then top trim union unpivot using value values when where with xor
  binary char datetime2 datetimeoffset decimal float nchar numeric nvarchar time timestamp varbinary varchar`);
const BEFORE_INTO = setOf('abort delayed fail ignore insert low_priority merge replace');

/** The token's text, unless it is a quoted name. */
function bare(tokens: readonly Token[], index: number): string {
  const token = tokens[index];
  return token && token.kind !== 'name' ? token.text : '';
}

/** Whether the brackets after the name at `index` list the columns of a CTE, an alias or the target of an insert. */
function namesColumns(tokens: readonly Token[], index: number): boolean {
  let end = index + 1;
  do end += 2;
  while (bare(tokens, end) === ',');
  if (bare(tokens, end) !== ')') return false;
  let start = index;
  while (bare(tokens, start - 1) === '.') start -= 2;
  const before = bare(tokens, start - 1);
  const isCte = bare(tokens, end + 1) === 'as' && bare(tokens, end + 2) === '(';
  return before === 'into' || (start === index && (isCte || before === 'as' || before === ')'));
}

function noteCall(tokens: readonly Token[], index: number, dialect: OtherDialect, reading: Reading): void {
  const { kind, text } = tokens[index]!;
  if (kind === 'word' && bare(tokens, index - 1) !== '.') {
    if (SYNTAX.has(text) || HARMLESS_FUNCTIONS.has(text) || DIALECT_FUNCTIONS[dialect].has(text)) return;
    if (CATALOGUE_FUNCTIONS[dialect].has(text) || (dialect === 'sqlite' && isHarmlessPragma(text))) {
      reading.traits.add('hides tables');
      return;
    }
  }
  if (!namesColumns(tokens, index)) reading.unlisted.add('a function');
}

export function noteWords(tokens: readonly Token[], dialect: OtherDialect, reading: Reading): void {
  const { traits, unlisted } = reading;
  for (const [index, { kind, text }] of tokens.entries()) {
    if (kind !== 'word' && kind !== 'name') continue;
    const [before, after] = [bare(tokens, index - 1), bare(tokens, index + 1)];
    if (after === '(') noteCall(tokens, index, dialect, reading);
    if (dialect === 'sqlserver' && LOCK_HINTS.has(text)) traits.add('locks');
    // MariaDB's Oracle mode steps a sequence at `s.nextval`.
    if (text === 'nextval' || (text === 'value' && before === 'next' && after === 'for')) unlisted.add('a function');
    if (kind === 'name') continue;
    if (text === 'into' && !BEFORE_INTO.has(before)) traits.add('writes with INTO').add('hides tables');
    if ((text === 'for' && /^(update|share)$/.test(after)) || (text === 'lock' && after === 'in')) traits.add('locks');
    // MySQL's `TABLE t` is a query, which the parser does not always see as one.
    if (text === 'table' && before !== 'truncate' && before !== 'drop') traits.add('hides tables');
  }
}

/** The most levels that the tree of these tokens can have: operators chain to the left without brackets. */
export function depthOf(tokens: readonly Token[]): number {
  const fresh = (): { unions: number; run: number; inner: number; most: number } => ({
    unions: 0,
    run: 0,
    inner: 0,
    most: 0,
  });
  const open = [fresh()];
  const close = (): number => {
    const { unions, most } = open.pop()!;
    return unions + most;
  };
  for (const index of tokens.keys()) {
    const text = bare(tokens, index);
    const inner = text === ')' && open.length > 1 ? close() : 0;
    const level = open.at(-1)!;
    if (text === ',' || text === ';') level.run = level.inner = 0;
    else if (/^(union|except|intersect|minus)$/.test(text)) level.unions++;
    else if (!/^(|when|then|\.|\))$/.test(text)) level.run++;
    level.inner = Math.max(level.inner, inner);
    level.most = Math.max(level.most, level.run + level.inner);
    if (text === '(') open.push(fresh());
  }
  let depth = 0;
  while (open.length > 0) depth += close();
  return depth;
}
