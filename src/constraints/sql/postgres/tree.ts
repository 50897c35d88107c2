// Reads Postgres's parse tree. Every node is visited, so a clause that this file does not know cannot hide anything.
import { isList, isObject, type Json, type JsonObject, own } from '../../../model/json.js';
import { LIMITS } from '../../../model/limits.js';
import {
  CATALOGUE_FUNCTIONS,
  DIALECT_FUNCTIONS,
  HARMLESS_FUNCTIONS,
  HARMLESS_OPERATORS,
  HARMLESS_SAMPLERS,
  HARMLESS_TYPES,
  isHarmlessPragma,
  POSTGRES_OPERATORS,
  POSTGRES_TYPES,
  RESULT_COLUMNS,
  TABLE_FUNCTIONS,
} from '../harmless.js';
import { leadingName, tableName } from '../names.js';
import { emptyReading, type Reading, type Scope, sees, setOf } from '../query.js';

const READS = setOf('SelectStmt ExplainStmt');
/** Statements that name every table they touch. */
const NAMES_ITS_TABLES =
  /^(Select|Explain|Insert|Update|Delete|Merge|Truncate|Create|CreateTableAs|AlterTable|Index|Drop|Lock|Transaction)Stmt$/;
const RUNS_TEXT = setOf('DoStmt CreateFunctionStmt');

/** Where a name is looked up as a CTE. Elsewhere, as in `DELETE FROM t`, it is always a table. */
const READ_POSITIONS = new Set(['fromClause', 'usingClause', 'sourceRelation', 'larg', 'rarg', 'relation']);

const listOf = (value: Json | undefined): readonly Json[] => (isList(value) ? value : []);
const textsOf = (value: Json | undefined): string[] =>
  listOf(value).flatMap((item) => own(own(item, 'String'), 'sval') ?? []) as string[];

function isListed(name: Json | undefined, harmless: ReadonlySet<string>): boolean {
  const parts = textsOf(name);
  const bare = parts[0] === 'pg_catalog' ? parts.slice(1) : parts;
  return bare.length === 1 && harmless.has(bare[0]!);
}

const isHarmlessField = (name: string): boolean => RESULT_COLUMNS.has(name) || HARMLESS_FUNCTIONS.has(name);

/** Undefined if it is too deep. With `isPortable`, it also notes what another database would make of the text. */
export function readTree(tree: Json, sql: string, isPortable: boolean): Reading | undefined {
  return new TreeReader(sql, isPortable).read(tree);
}

class TreeReader {
  readonly #reading = emptyReading();
  /** The next level of the tree. Each entry is a node, its kind, its field and its scope. */
  readonly #pending: [JsonObject, string, string, Scope | undefined][] = [];
  /** For each name of a function in `FROM`, the columns that all of that name declare. */
  readonly #functionColumns = new Map<string, ReadonlySet<string>>();
  readonly #qualifiedColumns: string[][] = [];
  readonly #bytes: Buffer;
  #createsTable = false;

  constructor(
    sql: string,
    private readonly isPortable: boolean,
  ) {
    this.#bytes = Buffer.from(sql);
  }

  read(tree: Json): Reading | undefined {
    this.#enqueue(tree, '', '', undefined);
    for (let depth = 0; this.#pending.length > 0; depth++) {
      if (depth > LIMITS.sqlDepth) return undefined;
      for (const [node, kind, field, outer] of this.#pending.splice(0)) {
        const scope = this.#enterCtes(own(node, 'withClause'), outer);
        this.#note(node, kind, field, scope);
        for (const key in node) if (key !== 'withClause') this.#enqueue(node[key]!, key, kind, scope);
      }
    }
    // To Postgres `f.pg_sleep` is `pg_sleep(f)` when `f` has no such column, and a function's row can be a plain value.
    for (const [owner, column] of this.#qualifiedColumns) {
      if (this.#functionColumns.get(owner!)?.has(column!) === false && !isHarmlessField(column!))
        this.#reading.unlisted.add('a field or call');
    }
    return this.#reading;
  }

  #enqueue(value: Json, key: string, parentKey: string, scope: Scope | undefined): void {
    if (isList(value)) for (const item of value) this.#enqueue(item, key, parentKey, scope);
    else if (isObject(value)) this.#pending.push([value, key, parentKey, scope]);
  }

  /** As written: Postgres folds a name's case, but to MySQL `Totals` and `totals` are two tables. */
  #spelling(node: Json | undefined): string {
    const start = Number(own(node, 'location'));
    return leadingName(this.#bytes.toString('utf8', start, start + 256)) ?? '';
  }

  /** A CTE sees those before it, and itself if recursive. MySQL takes the name of a later one for a table. */
  #enterCtes(clause: Json | undefined, outer: Scope | undefined): Scope | undefined {
    let scope = outer;
    for (const item of listOf(own(clause, 'ctes'))) {
      const cte = own(item, 'CommonTableExpr');
      const inner = { name: `${own(cte, 'ctename') as string}\0${this.#spelling(cte)}`, outer: scope };
      this.#enqueue(item, 'ctes', 'withClause', own(clause, 'recursive') ? inner : scope);
      scope = inner;
    }
    return scope;
  }

  #note(node: JsonObject, kind: string, field: string, scope: Scope | undefined): void {
    const { traits, tables, unlisted } = this.#reading;
    if (/^[A-Z]\w*Stmt$/.test(kind)) this.#noteStatement(kind);
    if (node.intoClause) traits.add('writes with INTO');
    if (node.lockingClause) traits.add('locks');
    if (node.behavior === 'DROP_CASCADE') traits.add('hides tables');
    // Elsewhere `FROM only notes` reads a table of that name.
    if (this.isPortable && kind === 'RangeVar' && !node.inh) tables.add('only');
    if (node.relname && field !== 'lockedRels')
      this.#noteRelation(node, kind === 'RangeVar' && READ_POSITIONS.has(field) ? scope : undefined);
    if (kind === 'DropStmt') {
      if (node.removeType !== 'OBJECT_TABLE' && node.removeType !== 'OBJECT_VIEW') traits.add('hides tables');
      for (const object of listOf(node.objects)) tables.add(tableName(textsOf(own(own(object, 'List'), 'items'))));
    }

    if (node.funcname && this.#isOwn(node.funcname, CATALOGUE_FUNCTIONS.postgres)) traits.add('hides tables');
    else if (node.funcname && !this.#isHarmless(node.funcname, HARMLESS_FUNCTIONS, DIALECT_FUNCTIONS.postgres))
      unlisted.add('a function');
    if (kind === 'RangeTableSample' && !isListed(node.method, HARMLESS_SAMPLERS)) unlisted.add('a function');
    // The type of a new table's column runs nothing now.
    const declaresColumn = field === 'ColumnDef' && this.#createsTable;
    if (node.names && !declaresColumn && !this.#isHarmless(node.names, HARMLESS_TYPES, POSTGRES_TYPES))
      unlisted.add('a type');
    const isOperation = kind === 'A_Expr' && !(node.kind as string).includes('BETWEEN');
    const operator = isOperation ? node.name : (node.operName ?? node.useOp);
    if (operator && !this.#isHarmless(operator, HARMLESS_OPERATORS, POSTGRES_OPERATORS)) unlisted.add('an operator');

    // `('/etc/passwd').pg_read_file` is a call.
    if (!textsOf(node.indirection).every(isHarmlessField)) unlisted.add('a field or call');
    if (kind === 'ColumnRef' && textsOf(node.fields).length === 2) this.#qualifiedColumns.push(textsOf(node.fields));
    if (kind === 'RangeFunction') this.#noteFunctionInFrom(node);
  }

  #isOwn(name: Json, inPostgres: ReadonlySet<string>): boolean {
    return !this.isPortable && isListed(name, inPostgres);
  }

  #isHarmless(name: Json, anywhere: ReadonlySet<string>, inPostgres: ReadonlySet<string>): boolean {
    return isListed(name, anywhere) || this.#isOwn(name, inPostgres);
  }

  #noteStatement(kind: string): void {
    const { traits } = this.#reading;
    if (!READS.has(kind) && (this.isPortable || kind !== 'VariableShowStmt')) traits.add('writes');
    if (!NAMES_ITS_TABLES.test(kind)) traits.add('hides tables');
    if (RUNS_TEXT.has(kind)) traits.add('runs text');
    this.#createsTable ||= kind === 'CreateStmt';
  }

  #noteRelation(node: JsonObject, visible: Scope | undefined): void {
    const { tables, unlisted } = this.#reading;
    const parts = [node.catalogname, node.schemaname, node.relname].filter((part) => typeof part === 'string');
    if (this.isPortable) {
      const name = parts.at(-1)!.toLowerCase();
      if (name.startsWith('pragma_') && !isHarmlessPragma(name)) unlisted.add('a pragma');
    }
    if (parts.length === 1 && visible && sees(visible, `${parts[0]}\0${this.#spelling(node)}`)) return;
    tables.add(tableName(parts));
  }

  #noteFunctionInFrom({ alias, functions, coldeflist }: JsonObject): void {
    const [call] = listOf(own(own(listOf(functions)[0], 'List'), 'items'));
    // To Postgres `user` is a function; to the others it is a table.
    const keyword = own(call, 'SQLValueFunction');
    const called = keyword
      ? this.#spelling(keyword).toLowerCase()
      : textsOf(own(own(call, 'FuncCall'), 'funcname')).at(-1);
    if (this.isPortable && !TABLE_FUNCTIONS.portable.has(called!)) this.#reading.tables.add(called ?? '');
    const name = (own(alias, 'aliasname') as string | undefined) ?? called;
    if (name === undefined) {
      this.#reading.unlisted.add('a function');
      return;
    }
    const declared = [
      ...textsOf(own(alias, 'colnames')),
      ...listOf(coldeflist).map((column) => own(own(column, 'ColumnDef'), 'colname') as string),
    ];
    const namesake = this.#functionColumns.get(name);
    const columns = declared.length > 0 ? declared : [name];
    this.#functionColumns.set(name, new Set(columns.filter((column) => namesake?.has(column) ?? true)));
  }
}
