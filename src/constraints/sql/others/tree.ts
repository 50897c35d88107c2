// Reads the statements and tables in sqlparser's tree. Every node is visited.
import { isList, isObject, type Json, own } from '../../../model/json.js';
import { isHarmlessPragma, TABLE_FUNCTIONS } from '../harmless.js';
import { tableName } from '../names.js';
import { type Reading, type Scope, sees, setOf } from '../query.js';
import type { OtherDialect } from './tokens.js';

const READS = setOf('Query Explain ExplainTable');
const ROW_WRITES = setOf('Insert Update Delete Merge');
/** Statements that name every table they touch, in places that this file knows. */
const NAMES_ITS_TABLES = new Set([...READS, ...ROW_WRITES, ...setOf('Truncate Drop StartTransaction Commit Rollback')]);
const SOURCES = setOf('Table Derived NestedJoin JsonTable OpenJsonTable Pivot Unpivot');
/** Where the parser takes one of these for a name, it has lost a table that the database would read. */
const NEVER_A_NAME = setOf('from join straight_join apply select union');

const listOf = (value: Json | undefined): readonly Json[] => (isList(value) ? value : []);
const kindOf = (node: Json): string => (isObject(node) ? Object.keys(node)[0]! : (node as string));
const partsOf = (name: Json | undefined): string[] =>
  listOf(name).map((part) => (own(own(part, 'Identifier'), 'value') ?? '') as string);

/** False if the parser misread the text. */
export function noteTree(
  statements: readonly Json[],
  dialect: OtherDialect,
  { traits, tables, unlisted }: Reading,
): boolean {
  let isSound = true;

  function noteStatement(statement: Json): void {
    const kind = kindOf(statement);
    const node = own(statement, kind);
    if (!READS.has(kind)) traits.add('writes');
    const dropsOther =
      kind === 'Drop' && (own(node, 'cascade') || !/^(Table|View)$/.test(kindOf(own(node, 'object_type')!)));
    if (!NAMES_ITS_TABLES.has(kind) || dropsOther) traits.add('hides tables');
    if (kind === 'ExplainTable') noteTable(own(node, 'table_name'));
    for (const name of listOf(own(node, 'names'))) noteTable(name);
    for (const table of listOf(own(node, 'table_names'))) noteTable(own(table, 'name'));
  }

  function noteTable(name: Json | undefined, scope?: Scope, isCalled = false): void {
    const parts = partsOf(name);
    const lower = parts.map((part) => part.toLowerCase());
    if (dialect === 'sqlite' && lower.at(-1)?.startsWith('pragma_') && !isHarmlessPragma(lower.at(-1)!))
      unlisted.add('a pragma');
    const isNoTable = isCalled ? TABLE_FUNCTIONS[dialect].has(lower[0]!) : sees(scope, parts[0]!);
    if (parts.length !== 1 || !isNoTable) tables.add(tableName(lower));
  }

  /** A CTE sees those before it, and itself: in MySQL, only if it is recursive. */
  function enterCtes(clause: Json | undefined, outer: Scope | undefined): Scope | undefined {
    let scope = outer;
    for (const cte of listOf(own(clause, 'cte_tables'))) {
      const inner = { name: own(own(own(cte, 'alias'), 'name'), 'value') as string, outer: scope };
      visit(cte, dialect !== 'mysql' || own(clause, 'recursive') ? inner : scope);
      scope = inner;
    }
    return scope;
  }

  function visit(node: Json | undefined, outer: Scope | undefined): void {
    if (isList(node)) for (const item of node) visit(item, outer);
    if (!isObject(node)) return;
    if (typeof node.value === 'string' && !node.quote_style && NEVER_A_NAME.has(node.value.toLowerCase()))
      isSound = false;
    // SQLite takes a string for a name, which `forbidden` would not see.
    if (dialect === 'sqlite' && node.quote_style === "'") isSound = false;
    const scope = enterCtes(node.with, outer);
    for (const [key, child] of Object.entries(node)) {
      if (!child || key === 'span' || key.endsWith('token') || (key === 'with' && own(child, 'cte_tables'))) continue;
      if (key === 'alias' && own(child, 'quote_style')) continue;
      if (key === 'statement') noteStatement(child);
      else if (key === 'Execute' || key === 'Prepare') traits.add('runs text').add('writes').add('hides tables');
      else if (key === 'relation' && !SOURCES.has(kindOf(child))) traits.add('hides tables');
      else if (key === 'TableName') noteTable(child);
      else if (key === 'Table') {
        noteTable(own(child, 'name'), scope, Boolean(own(child, 'args')));
        // No database lets a table's alias rename its columns.
        if (listOf(own(own(child, 'alias'), 'columns')).length > 0 && !own(child, 'args')) isSound = false;
      }
      if (ROW_WRITES.has(key)) visitWrite(child, scope);
      else visit(child, scope);
    }
  }

  /** The target of a write is always a table, whatever CTEs there are. */
  function visitWrite(write: Json, scope: Scope | undefined): void {
    traits.add('writes');
    for (const name of listOf(own(write, 'tables'))) noteTable(name);
    if (!isObject(write)) return;
    const { table, from, ...rest } = write;
    visit([table ?? null, from ?? null], undefined);
    visit(rest, scope);
  }

  for (const statement of statements) noteStatement(statement);
  visit(statements, undefined);
  return isSound;
}
