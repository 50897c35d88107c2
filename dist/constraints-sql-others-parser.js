var GenericDialect = class {
	constructor() {
		this.name = "generic";
	}
};
var AnsiDialect = class {
	constructor() {
		this.name = "ansi";
	}
};
var MySqlDialect = class {
	constructor() {
		this.name = "mysql";
	}
};
var PostgreSqlDialect = class {
	constructor() {
		this.name = "postgresql";
	}
};
var SQLiteDialect = class {
	constructor() {
		this.name = "sqlite";
	}
};
var SnowflakeDialect = class {
	constructor() {
		this.name = "snowflake";
	}
};
var RedshiftDialect = class {
	constructor() {
		this.name = "redshift";
	}
};
var MsSqlDialect = class {
	constructor() {
		this.name = "mssql";
	}
};
var ClickHouseDialect = class {
	constructor() {
		this.name = "clickhouse";
	}
};
var BigQueryDialect = class {
	constructor() {
		this.name = "bigquery";
	}
};
var DuckDbDialect = class {
	constructor() {
		this.name = "duckdb";
	}
};
var DatabricksDialect = class {
	constructor() {
		this.name = "databricks";
	}
};
var HiveDialect = class {
	constructor() {
		this.name = "hive";
	}
};
var OracleDialect = class {
	constructor() {
		this.name = "oracle";
	}
};
var SparkDialect = class {
	constructor() {
		this.name = "spark";
	}
};
var TeradataDialect = class {
	constructor() {
		this.name = "teradata";
	}
};
const DIALECT_MAP = {
	generic: GenericDialect,
	ansi: AnsiDialect,
	mysql: MySqlDialect,
	postgresql: PostgreSqlDialect,
	sqlite: SQLiteDialect,
	snowflake: SnowflakeDialect,
	redshift: RedshiftDialect,
	mssql: MsSqlDialect,
	clickhouse: ClickHouseDialect,
	bigquery: BigQueryDialect,
	duckdb: DuckDbDialect,
	databricks: DatabricksDialect,
	hive: HiveDialect,
	oracle: OracleDialect,
	spark: SparkDialect,
	teradata: TeradataDialect
};
function dialectFromString(name) {
	const normalized = name.toLowerCase();
	const DialectClass = DIALECT_MAP[{
		postgres: "postgresql",
		pg: "postgresql",
		sqlserver: "mssql",
		duck: "duckdb",
		sparksql: "spark"
	}[normalized] ?? normalized];
	return DialectClass ? new DialectClass() : void 0;
}
var ParserError = class ParserError extends Error {
	constructor(message, location) {
		super(message);
		this.name = "ParserError";
		this.location = location;
		if (Error.captureStackTrace) Error.captureStackTrace(this, ParserError);
	}
	static fromWasmError(error) {
		if (typeof error === "string") return new ParserError(error);
		if (error && typeof error === "object") {
			const err = error;
			return new ParserError(typeof err.message === "string" ? err.message : String(error), typeof err.line === "number" && typeof err.column === "number" ? {
				line: err.line,
				column: err.column
			} : void 0);
		}
		return new ParserError(String(error));
	}
};
var WasmInitError = class WasmInitError extends Error {
	constructor(message) {
		super(message);
		this.name = "WasmInitError";
		if (Error.captureStackTrace) Error.captureStackTrace(this, WasmInitError);
	}
};
let wasmModule = null;
let initPromise = null;
const isBrowser = typeof window !== "undefined" && typeof process === "undefined";
function getWasmModule() {
	if (wasmModule) return wasmModule;
	throw new WasmInitError("WASM module not yet initialized. Call `await init()` before using the parser.");
}
async function init() {
	if (wasmModule) return;
	if (!initPromise) initPromise = (async () => {
		try {
			const wasm = await import("./guanmingchiu-sqlparser-ts.js");
			if (isBrowser) {
				const wasmUrl = new URL("./sqlparser_rs_wasm_bg.wasm", import.meta.url);
				await wasm.default({ module_or_path: wasmUrl });
			} else {
				const { readFile } = await import("node:fs/promises");
				const bytes = await readFile(new URL("./sqlparser_rs_wasm_bg.wasm", import.meta.url));
				await wasm.default({ module_or_path: bytes });
			}
			wasmModule = wasm;
		} catch (error) {
			throw new WasmInitError(`Failed to load WASM module: ${error instanceof Error ? error.message : String(error)}`);
		}
	})();
	await initPromise;
}
function resolveDialect(dialect = "generic") {
	if (typeof dialect === "string") {
		const resolved = dialectFromString(dialect);
		if (!resolved) throw new Error(`Unknown dialect: ${dialect}`);
		return resolved;
	}
	return dialect;
}
var Parser = class Parser {
	constructor(dialect = new GenericDialect()) {
		this.dialect = dialect;
		this.options = {};
	}
	withRecursionLimit(limit) {
		this.options.recursionLimit = limit;
		return this;
	}
	withOptions(options) {
		this.options = {
			...this.options,
			...options
		};
		return this;
	}
	parse(sql) {
		const wasm = getWasmModule();
		try {
			if (Object.keys(this.options).length > 0) return wasm.parse_sql_with_options(this.dialect.name, sql, this.options);
			return wasm.parse_sql(this.dialect.name, sql);
		} catch (error) {
			throw ParserError.fromWasmError(error);
		}
	}
	static parse(sql, dialect = "generic") {
		return new Parser(resolveDialect(dialect)).parse(sql);
	}
	static parseWithComments(sql, dialect = "generic") {
		const wasm = getWasmModule();
		try {
			return wasm.parse_sql_with_comments(resolveDialect(dialect).name, sql);
		} catch (error) {
			throw ParserError.fromWasmError(error);
		}
	}
	static parseToJson(sql, dialect = "generic") {
		const wasm = getWasmModule();
		try {
			return wasm.parse_sql_to_json_string(resolveDialect(dialect).name, sql);
		} catch (error) {
			throw ParserError.fromWasmError(error);
		}
	}
	static parseToString(sql, dialect = "generic") {
		const wasm = getWasmModule();
		try {
			return wasm.parse_sql_to_string(resolveDialect(dialect).name, sql);
		} catch (error) {
			throw ParserError.fromWasmError(error);
		}
	}
	static format(sql, dialect = "generic") {
		const wasm = getWasmModule();
		try {
			return wasm.format_sql(resolveDialect(dialect).name, sql);
		} catch (error) {
			throw ParserError.fromWasmError(error);
		}
	}
	static validate(sql, dialect = "generic") {
		const wasm = getWasmModule();
		try {
			return wasm.validate_sql(resolveDialect(dialect).name, sql);
		} catch (error) {
			throw ParserError.fromWasmError(error);
		}
	}
	static getSupportedDialects() {
		return getWasmModule().get_supported_dialects();
	}
};
function parse(sql, dialect = "generic") {
	return Parser.parse(sql, dialect);
}
export { init, parse };
