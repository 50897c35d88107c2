// SQL Server needs no `;` between statements, so a word that a parser takes for an alias can start another.
import { setOf, type Token } from './query.js';

/** Also parts of statements that write, as in `UPDATE t SET` and `WHEN MATCHED THEN DELETE`. */
const STARTS_A_WRITE = setOf('add alter begin commit create delete drop if insert merge rollback set truncate update');
const STARTS_ANOTHER = setOf(`
  backup break bulk checkpoint close continue dbcc deallocate declare deny dump exec execute goto grant kill load open
  print raiserror readtext reconfigure restore return revert revoke save setuser shutdown updatetext use waitfor while
  writetext`);
/** No statement ends in one of these. */
const NEEDS_MORE = setOf(`
  ; , . ( + - / % = < > <= >= <> != || and as between by case distinct else for from having in inner is join left like
  not on or outer right select then when where`);

export const LOCK_HINTS = setOf('holdlock repeatableread serializable tablock tablockx updlock xlock');

export const SECOND_STATEMENT = 'the SQL has a word at which SQL Server starts another statement';

/** Of SQL whose parse shows a write, only words that are no part of a write count. */
export function startsAnotherStatement(tokens: readonly Token[], writes: boolean): boolean {
  return tokens.some(({ kind, text }, index) => {
    const before = tokens[index - 1];
    if (kind !== 'word' || !before || (before.kind !== 'name' && NEEDS_MORE.has(before.text))) return false;
    return STARTS_ANOTHER.has(text) || (!writes && STARTS_A_WRITE.has(text));
  });
}
