// Reads Postgres's parse tree. Every node is visited, so a clause that this file does not know cannot hide anything.
import { isList, isObject, type Json, type JsonObject, own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import {
  HARMLESS_FUNCTIONS,
  HARMLESS_OPERATORS,
  HARMLESS_SAMPLERS,
  HARMLESS_TYPES,
  RESULT_COLUMNS,
} from './harmless.js';
import { leadingName, tableName } from './names.js';

export interface Reading {
  /** The kinds of statement at any depth, as `SelectStmt`. */
  readonly statements: Set<string>;
  readonly clauses: Set<'INTO' | 'locking' | 'CASCADE'>;
  readonly tables: Set<string>;
  /** What it uses that is not known to be harmless. */
  readonly unlisted: Set<'a function' | 'an operator' | 'a type' | 'a field or call'>;
}

/** The CTEs that a place can see, nearest first. */
interface Scope {
  readonly name: string;
  readonly outer: Scope | undefined;
}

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

/** Undefined if it is too deep. */
export function readTree(tree: Json, sql: string): Reading | undefined {
  return new TreeReader(sql).read(tree);
}

class TreeReader {
  readonly #reading: Reading = { statements: new Set(), clauses: new Set(), tables: new Set(), unlisted: new Set() };
  /** The next level of the tree. Each entry is a node, its kind, its field and its scope. */
  readonly #pending: [JsonObject, string, string, Scope | undefined][] = [];
  /** For each name of a function in `FROM`, the columns that all of that name declare. */
  readonly #functionColumns = new Map<string, ReadonlySet<string>>();
  readonly #qualifiedColumns: string[][] = [];
  readonly #bytes: Buffer;

  constructor(sql: string) {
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
    const { statements, clauses, tables, unlisted } = this.#reading;
    if (/^[A-Z]\w*Stmt$/.test(kind)) statements.add(kind);
    if (node.intoClause) clauses.add('INTO');
    if (node.lockingClause) clauses.add('locking');
    if (node.behavior === 'DROP_CASCADE') clauses.add('CASCADE');
    if (node.relname && field !== 'lockedRels')
      this.#noteRelation(node, kind === 'RangeVar' && READ_POSITIONS.has(field) ? scope : undefined);
    if (kind === 'DropStmt') {
      if (node.removeType !== 'OBJECT_TABLE' && node.removeType !== 'OBJECT_VIEW') statements.add('DropOtherStmt');
      for (const object of listOf(node.objects)) tables.add(tableName(textsOf(own(own(object, 'List'), 'items'))));
    }

    if (node.funcname && !isListed(node.funcname, HARMLESS_FUNCTIONS)) unlisted.add('a function');
    if (kind === 'RangeTableSample' && !isListed(node.method, HARMLESS_SAMPLERS)) unlisted.add('a function');
    // The type of a new table's column runs nothing now.
    const declaresColumn = field === 'ColumnDef' && statements.has('CreateStmt');
    if (node.names && !declaresColumn && !isListed(node.names, HARMLESS_TYPES)) unlisted.add('a type');
    const isOperation = kind === 'A_Expr' && !(node.kind as string).includes('BETWEEN');
    const operator = isOperation ? node.name : (node.operName ?? node.useOp);
    if (operator && !isListed(operator, HARMLESS_OPERATORS)) unlisted.add('an operator');

    // `('/etc/passwd').pg_read_file` is a call.
    if (!textsOf(node.indirection).every(isHarmlessField)) unlisted.add('a field or call');
    if (kind === 'ColumnRef' && textsOf(node.fields).length === 2) this.#qualifiedColumns.push(textsOf(node.fields));
    if (kind === 'RangeFunction') this.#noteFunctionInFrom(node);
  }

  #noteRelation(node: JsonObject, visible: Scope | undefined): void {
    const parts = [node.catalogname, node.schemaname, node.relname].filter((part) => typeof part === 'string');
    if (parts.length === 1 && visible) {
      const name = `${parts[0]}\0${this.#spelling(node)}`;
      for (let scope: Scope | undefined = visible; scope; scope = scope.outer) if (scope.name === name) return;
    }
    this.#reading.tables.add(tableName(parts));
  }

  #noteFunctionInFrom({ alias, functions, coldeflist }: JsonObject): void {
    const [call] = listOf(own(own(listOf(functions)[0], 'List'), 'items'));
    const name =
      (own(alias, 'aliasname') as string | undefined) ?? textsOf(own(own(call, 'FuncCall'), 'funcname')).at(-1);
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
