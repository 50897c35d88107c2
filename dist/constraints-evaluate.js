import "./bundler-helpers.js";
import { c as callOf, n as printExpression, o as printType, s as bodyOf, t as printBinding } from "./model-print.js";
import { a as sameJson, i as own, n as isList, r as isObject } from "./model-json.js";
import { c as plural, n as code, u as withCommas } from "./model-wording.js";
import { n as lengthOf } from "./model-source.js";
import { posix } from "node:path";
import { i as reasonOf } from "./model-cannot-check.js";
import { t as lazy } from "./model-lazy.js";
import { t as LIMITS } from "./model-limits.js";
import { a as memoised } from "./model-collections.js";
import { createRequire as __createRequire } from "node:module";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
const DEFAULT_SCALE = [
	"HIGH",
	"MEDIUM",
	"LOW"
];
const LOWEST = {
	name: "the lowest level",
	scale: []
};
function rankIn(scale, level) {
	if (level.scale.length === 0) return 0;
	const index = scale.indexOf(level.name);
	return index < 0 ? void 0 : scale.length - 1 - index;
}
function orderIn(scale, a, b) {
	const [rankA, rankB] = [rankIn(scale, a), rankIn(scale, b)];
	return rankA === void 0 || rankB === void 0 ? void 0 : Math.sign(rankA - rankB);
}
function orderOf(a, b) {
	const order = orderIn(a.scale.length > 0 ? a.scale : b.scale, a, b);
	return b.scale.length === 0 || order === orderIn(b.scale, a, b) ? order : void 0;
}
var Unknown = class {
	on;
	constructor(on) {
		this.on = on;
	}
};
function unknown(what) {
	return new Unknown([{ what }]);
}
var Fault = class {
	reason;
	constructor(reason) {
		this.reason = reason;
	}
};
function isKnown(value) {
	return typeof value !== "object" || !(value instanceof Unknown || value instanceof Fault);
}
const HOLDS = { kind: "holds" };
function normalPath(path) {
	const normal = posix.normalize(path);
	return normal.length > 1 && normal.endsWith("/") ? normal.slice(0, -1) : normal;
}
function isDisguised(path) {
	return path.includes("\0") || /^~|\\/.test(path) && /(?:^|[/\\])\.\.(?:[/\\]|$)/.test(path);
}
function pathName(path) {
	return posix.basename(normalPath(path));
}
function pathExtension(path) {
	const name = pathName(path);
	const dot = name.lastIndexOf(".");
	return dot < 0 || name === "." || name === ".." ? "" : name.slice(dot).toLowerCase();
}
function liesUnder(path, root) {
	const [inner, outer] = [normalPath(path), normalPath(root)];
	if (inner.startsWith("/") !== outer.startsWith("/")) return false;
	if (!outer.startsWith("/") && (path.startsWith("~") || /^(~|\.\.(\/|$)|[A-Za-z]:)/.test(inner))) return false;
	return outer === "." || outer === "/" || inner === outer || inner.startsWith(`${outer}/`);
}
function isRoot(root) {
	return whyNotWithin(root, root) === void 0;
}
function whyNotWithin(path, root) {
	if (path === "" || root === "") return "an empty path names no place";
	if (path.includes("\0")) return "the path holds a NUL";
	if (!liesUnder(path, root)) return "the path is outside the root";
	if (path.includes("\\") && !liesUnder(path.replaceAll("\\", "/"), root.replaceAll("\\", "/"))) return "the path leaves the root where `\\` separates folders";
	return isDisguised(path) ? "the path has both `..` and `\\`, so where it leads depends on the system" : void 0;
}
const regexEngine = lazy(() => __require()("./re2js.cjs").RE2JS);
const refa = lazy(() => __require()("./refa.cjs"));
const validator = lazy(() => __require()("./cfworker-json-schema.cjs"));
const MOST_CACHED = 1e3;
const compiled = new Map();
function compileRegex(source) {
	let regex = compiled.get(source);
	if (!regex) {
		const engine = regexEngine();
		try {
			regex = engine.compile(source);
		} catch (error) {
			regex = new Fault(`the regular expression cannot be used: ${code(reasonOf(error).replace("error parsing regexp: ", ""))}`);
		}
		if (compiled.size >= MOST_CACHED) compiled.clear();
		compiled.set(source, regex);
	}
	return regex;
}
const LETTER = String.raw`(?:[A-Za-z_]|[^\0-\x7f\p{Z}\p{C}])`;
const WORD = String.raw`${LETTER}(?:${LETTER}|[\d$])*`;
const NAME = String.raw`(?:${WORD}|"(?:[^"]|"")+")`;
const LEADING_NAME = new RegExp(`^${NAME}`, "u");
const EACH_NAME = new RegExp(NAME, "gu");
const TABLE = new RegExp(String.raw`^${NAME}(?:\.${NAME}){0,2}$`, "u");
const PHRASE = new RegExp(`^${WORD}(?: ${WORD})*$`, "u");
function unquoted(name) {
	return name.startsWith("\"") ? name.slice(1, -1).replaceAll("\"\"", "\"") : name;
}
function leadingName(text) {
	const name = LEADING_NAME.exec(text)?.[0];
	return name && unquoted(name);
}
function tableName(parts) {
	return parts.map((part) => /^[a-z_][a-z\d_$]*$/.test(part) ? part : `"${part.replaceAll("\"", "\"\"")}"`).join(".");
}
function normalTable(entry) {
	if (!TABLE.test(entry)) return void 0;
	const stored = (name) => name.startsWith("\"") ? unquoted(name) : name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
	return tableName(entry.match(EACH_NAME).map(stored));
}
function normalWord(entry) {
	const phrase = entry.trim().replace(/\s+/g, " ").toLowerCase();
	return PHRASE.test(phrase) ? phrase : void 0;
}
const TOKEN = new RegExp([
	String.raw`[ \t\n\r\f]+`,
	String.raw`--[^\n]*`,
	String.raw`/\*[^]*?(?:\*/|$)`,
	`'(?:[^']|'')*'?`,
	`"(?:[^"]|"")*"?`,
	WORD,
	String.raw`\$?\d[\w.]*`,
	"::|[^]"
].join("|"), "gu");
const STARTS_WORD = new RegExp(`^${WORD}`, "u");
const SQLITE_VARIABLE = /[\w$\P{ASCII}]+(?:\(|::)/uy;
const isComment = (token) => token.startsWith("--") || token.startsWith("/*");
const isQuoted = (token) => token.startsWith("'") || token.startsWith("\"");
function commentTrap(comment) {
	if (/^--[^ \t\r]/.test(comment)) return "`--` without a space after it, which MySQL runs";
	if (/^--.*\r./s.test(comment)) return "a carriage return in a comment, which ends it only in Postgres";
	if (/^\/\*(?:[MT]?!|\+)/.test(comment)) return "a comment that MySQL runs";
	return comment.startsWith("/*") && comment.includes("/*", 2) ? "a comment inside a comment, which only Postgres nests" : void 0;
}
function quoteTrap(token) {
	return token.match(/\\[^]/g)?.includes(`\\${token[0]}`) ? "a backslash before a quote, which escapes it only in some databases" : void 0;
}
function codeTrap(token, sql, end) {
	const next = sql.slice(end, end + 2);
	if (token === "`") return "a backtick, which Postgres does not read as a quote";
	if (token === "$") return "a dollar quote, which only Postgres reads";
	if (/^u$/i.test(token) && /^&['"]/.test(next)) return "a `U&` quote, which only Postgres reads";
	if (/^straight_join$/i.test(token)) return "`STRAIGHT_JOIN`, which Postgres takes for an alias";
	if (/^[\p{C}\p{Z}]/u.test(token)) return "a character that cannot be seen";
	if (token === "#" && (!next.startsWith(">") || sql.trimEnd().includes("\n", end))) return "`#`, which starts a comment in MySQL";
	if (token === "@" && /^[\w$\P{ASCII}]/u.test(next)) return "a variable, which Postgres takes for an operator";
	SQLITE_VARIABLE.lastIndex = end;
	return (token === ":" ? SQLITE_VARIABLE.test(sql) : token.startsWith("$") && next.startsWith("(")) ? "text that SQLite takes for a variable" : void 0;
}
function wordsOf(sql) {
	const words = [];
	let inBrackets = false;
	for (const { 0: token, index } of sql.matchAll(TOKEN)) {
		if (/^[ \t\n\r\f]/.test(token)) continue;
		const isCode = !isComment(token) && !isQuoted(token);
		if (inBrackets && !isCode && token.includes("]")) return "a quoted `]` after `[`, which ends a name in SQLite";
		if (token === "[" || token === "]") inBrackets = token === "[";
		const trap = isCode ? codeTrap(token, sql, index + token.length) : (isQuoted(token) ? quoteTrap : commentTrap)(token);
		if (trap !== void 0) return trap;
		if (!isComment(token)) words.push(token.startsWith("\"") || STARTS_WORD.test(token) ? unquoted(token).toLowerCase() : "");
	}
	return words;
}
const setOf = (names) => new Set(names.trim().split(/\s+/));
const AGGREGATES = `
  any_value array_agg avg bit_and bit_or bit_xor bool_and bool_or corr count covar_pop covar_samp every group_concat max
  median min mode percentile_cont percentile_disc range_agg regr_avgx regr_avgy regr_count regr_intercept regr_r2
  regr_slope regr_sxx regr_sxy regr_syy std stddev stddev_pop stddev_samp string_agg sum total var_pop var_samp variance
  cume_dist dense_rank first_value lag last_value lead nth_value ntile percent_rank rank row_number`;
const NUMBERS = `
  abs acos acosh asin asinh atan atan2 atanh cbrt ceil ceiling cos cosh cot degrees div exp floor gcd lcm ln log log10
  log2 mod pi pow power radians rand random round scale sign sin sinh sqrt tan tanh trim_scale trunc truncate width_bucket`;
const TEXT = `
  ascii bit_length btrim casefold char_length character_length chr concat concat_ws decode encode find_in_set format glob
  hex initcap instr is_normalized lcase left length like_escape locate lower lpad ltrim md5 mid normalize octet_length
  overlay position printf quote quote_ident quote_literal quote_nullable regexp_count regexp_instr regexp_like
  regexp_match regexp_matches regexp_replace regexp_split_to_array regexp_split_to_table regexp_substr repeat replace
  reverse right rpad rtrim sha1 sha2 sha224 sha256 sha384 sha512 similar_to_escape split_part starts_with strpos substr
  substring substring_index to_hex translate ucase unhex unicode upper
  phraseto_tsquery plainto_tsquery setweight to_tsquery to_tsvector ts_headline ts_rank ts_rank_cd websearch_to_tsquery`;
const TIME = `
  age clock_timestamp convert_tz curdate curtime date date_add date_bin date_format date_part date_sub date_subtract
  date_trunc datediff datetime day dayname dayofmonth dayofweek dayofyear extract from_unixtime hour isfinite julianday
  justify_days justify_hours justify_interval last_day make_date make_interval make_time make_timestamp make_timestamptz
  minute month monthname now overlaps quarter second statement_timestamp str_to_date strftime timediff timestampadd
  timestampdiff timezone to_char to_date to_number to_timestamp transaction_timestamp unix_timestamp unixepoch
  utc_timestamp week weekday weekofyear year yearweek`;
const COLLECTIONS = `
  array_append array_cat array_dims array_length array_lower array_ndims array_position array_positions array_prepend
  array_remove array_replace array_reverse array_sort array_to_string array_upper cardinality generate_series
  generate_subscripts string_to_array string_to_table trim_array unnest
  daterange int4range int8range isempty lower_inc lower_inf numrange tsrange tstzrange upper_inc upper_inf`;
const JSON_AND_JSONB = `
  agg array_elements array_elements_text array_length build_array build_object each each_text extract extract_path
  extract_path_text group_array group_object insert object object_agg object_keys pretty set strip_nulls to_record
  to_recordset typeof`.replace(/\w+/g, "json_$& jsonb_$&");
const HARMLESS_FUNCTIONS = setOf(AGGREGATES + NUMBERS + TEXT + TIME + COLLECTIONS + JSON_AND_JSONB + `
  array_to_json json_contains json_keys json_length json_tree json_type json_unquote json_valid jsonb_path_exists
  jsonb_path_match jsonb_path_query jsonb_path_query_array jsonb_path_query_first row_to_json to_json to_jsonb
  gen_random_uuid if ifnull iif num_nonnulls num_nulls pg_size_pretty pg_typeof typeof
  current_database current_schema sqlite_version version`);
const HARMLESS_TYPES = setOf(`
  bit blob bool bpchar bytea char cidr citext date daterange datetime double float4 float8 inet int2 int4 int4range int8
  int8range interval json jsonb jsonpath macaddr money name numeric numrange point regconfig signed text time timestamp
  timestamptz timetz tsquery tsrange tstzrange tsvector unsigned uuid varbit varchar vector`);
const HARMLESS_OPERATORS = setOf(`
  = <> < <= > >= <=> + - * / % ^ |/ ||/ @ & | ~ << >> <<= >>= || ~* !~ !~* ~~ ~~* !~~ !~~* ^@
  -> ->> #> #>> @> <@ ? ?| ?& @? @@ && &< &> -|- <->`);
const HARMLESS_SAMPLERS = setOf("bernoulli system");
const RESULT_COLUMNS = setOf("key value ordinality type atom id parent fullkey path");
const READ_POSITIONS = new Set([
	"fromClause",
	"usingClause",
	"sourceRelation",
	"larg",
	"rarg",
	"relation"
]);
const listOf = (value) => isList(value) ? value : [];
const textsOf = (value) => listOf(value).flatMap((item) => own(own(item, "String"), "sval") ?? []);
function isListed$1(name, harmless) {
	const parts = textsOf(name);
	const bare = parts[0] === "pg_catalog" ? parts.slice(1) : parts;
	return bare.length === 1 && harmless.has(bare[0]);
}
const isHarmlessField = (name) => RESULT_COLUMNS.has(name) || HARMLESS_FUNCTIONS.has(name);
function readTree(tree, sql) {
	return new TreeReader(sql).read(tree);
}
var TreeReader = class {
	#reading = {
		statements: new Set(),
		clauses: new Set(),
		tables: new Set(),
		unlisted: new Set()
	};
	#pending = [];
	#functionColumns = new Map();
	#qualifiedColumns = [];
	#bytes;
	constructor(sql) {
		this.#bytes = Buffer.from(sql);
	}
	read(tree) {
		this.#enqueue(tree, "", "", void 0);
		for (let depth = 0; this.#pending.length > 0; depth++) {
			if (depth > LIMITS.sqlDepth) return void 0;
			for (const [node, kind, field, outer] of this.#pending.splice(0)) {
				const scope = this.#enterCtes(own(node, "withClause"), outer);
				this.#note(node, kind, field, scope);
				for (const key in node) if (key !== "withClause") this.#enqueue(node[key], key, kind, scope);
			}
		}
		for (const [owner, column] of this.#qualifiedColumns) if (this.#functionColumns.get(owner)?.has(column) === false && !isHarmlessField(column)) this.#reading.unlisted.add("a field or call");
		return this.#reading;
	}
	#enqueue(value, key, parentKey, scope) {
		if (isList(value)) for (const item of value) this.#enqueue(item, key, parentKey, scope);
		else if (isObject(value)) this.#pending.push([
			value,
			key,
			parentKey,
			scope
		]);
	}
	#spelling(node) {
		const start = Number(own(node, "location"));
		return leadingName(this.#bytes.toString("utf8", start, start + 256)) ?? "";
	}
	#enterCtes(clause, outer) {
		let scope = outer;
		for (const item of listOf(own(clause, "ctes"))) {
			const cte = own(item, "CommonTableExpr");
			const inner = {
				name: `${own(cte, "ctename")}\0${this.#spelling(cte)}`,
				outer: scope
			};
			this.#enqueue(item, "ctes", "withClause", own(clause, "recursive") ? inner : scope);
			scope = inner;
		}
		return scope;
	}
	#note(node, kind, field, scope) {
		const { statements, clauses, tables, unlisted } = this.#reading;
		if (/^[A-Z]\w*Stmt$/.test(kind)) statements.add(kind);
		if (node.intoClause) clauses.add("INTO");
		if (node.lockingClause) clauses.add("locking");
		if (node.behavior === "DROP_CASCADE") clauses.add("CASCADE");
		if (node.relname && field !== "lockedRels") this.#noteRelation(node, kind === "RangeVar" && READ_POSITIONS.has(field) ? scope : void 0);
		if (kind === "DropStmt") {
			if (node.removeType !== "OBJECT_TABLE" && node.removeType !== "OBJECT_VIEW") statements.add("DropOtherStmt");
			for (const object of listOf(node.objects)) tables.add(tableName(textsOf(own(own(object, "List"), "items"))));
		}
		if (node.funcname && !isListed$1(node.funcname, HARMLESS_FUNCTIONS)) unlisted.add("a function");
		if (kind === "RangeTableSample" && !isListed$1(node.method, HARMLESS_SAMPLERS)) unlisted.add("a function");
		const declaresColumn = field === "ColumnDef" && statements.has("CreateStmt");
		if (node.names && !declaresColumn && !isListed$1(node.names, HARMLESS_TYPES)) unlisted.add("a type");
		const operator = kind === "A_Expr" && !node.kind.includes("BETWEEN") ? node.name : node.operName ?? node.useOp;
		if (operator && !isListed$1(operator, HARMLESS_OPERATORS)) unlisted.add("an operator");
		if (!textsOf(node.indirection).every(isHarmlessField)) unlisted.add("a field or call");
		if (kind === "ColumnRef" && textsOf(node.fields).length === 2) this.#qualifiedColumns.push(textsOf(node.fields));
		if (kind === "RangeFunction") this.#noteFunctionInFrom(node);
	}
	#noteRelation(node, visible) {
		const parts = [
			node.catalogname,
			node.schemaname,
			node.relname
		].filter((part) => typeof part === "string");
		if (parts.length === 1 && visible) {
			const name = `${parts[0]}\0${this.#spelling(node)}`;
			for (let scope = visible; scope; scope = scope.outer) if (scope.name === name) return;
		}
		this.#reading.tables.add(tableName(parts));
	}
	#noteFunctionInFrom({ alias, functions, coldeflist }) {
		const [call] = listOf(own(own(listOf(functions)[0], "List"), "items"));
		const name = own(alias, "aliasname") ?? textsOf(own(own(call, "FuncCall"), "funcname")).at(-1);
		if (name === void 0) {
			this.#reading.unlisted.add("a function");
			return;
		}
		const declared = [...textsOf(own(alias, "colnames")), ...listOf(coldeflist).map((column) => own(own(column, "ColumnDef"), "colname"))];
		const namesake = this.#functionColumns.get(name);
		const columns = declared.length > 0 ? declared : [name];
		this.#functionColumns.set(name, new Set(columns.filter((column) => namesake?.has(column) ?? true)));
	}
};
let parseSync;
async function loadSqlParser() {
	parseSync ??= await (await import("./constraints-sql-parser.js")).loadParser();
}
const DOES_NOT_PARSE = "the SQL does not parse";
const TOO_DEEP = new Fault("the SQL nests too deeply");
const READS = new Set(["SelectStmt", "ExplainStmt"]);
const NAMES_ITS_TABLES = /^(Select|Explain|Insert|Update|Delete|Merge|Truncate|Create|CreateTableAs|AlterTable|Index|Drop|Lock|Transaction)Stmt$/;
const RUNS_TEXT = ["DoStmt", "CreateFunctionStmt"];
function parse(sql) {
	if (sql.length > LIMITS.sqlLength) return new Fault(`the SQL is longer than the limit of ${withCommas(LIMITS.sqlLength)} characters`);
	if (sql.includes("\0")) return "the SQL holds a NUL";
	const words = wordsOf(sql);
	if (typeof words === "string") return `the SQL has ${words}`;
	if (words.length === 0) return "the SQL has no statement";
	if (!parseSync) throw new Error("SQL was judged before `loadSqlParser` was awaited");
	let statements;
	try {
		statements = parseSync(sql).stmts ?? [];
	} catch (error) {
		return error instanceof Error && /^(stack depth|memory exhausted)/.test(error.message) ? TOO_DEEP : DOES_NOT_PARSE;
	}
	if (statements.length === 0) return "the SQL has no statement";
	const reading = readTree(statements, sql);
	return reading ? {
		...reading,
		statementCount: statements.length,
		words
	} : TOO_DEEP;
}
let last;
function judging(sql, whyNot) {
	if (last?.sql !== sql) last = {
		sql,
		query: parse(sql)
	};
	const { query } = last;
	return typeof query === "string" || query instanceof Fault ? query : whyNot(query);
}
function whyUnlisted({ unlisted: [first] }) {
	return first && `the SQL uses ${first} that is not known to be harmless`;
}
function whyNotSelectOnly(sql) {
	return judging(sql, (query) => {
		if (query.statementCount > 1) return "the SQL has more than one statement";
		if (![...query.statements].every((kind) => READS.has(kind))) return "the SQL has a statement that is not a `SELECT`";
		if (query.clauses.has("INTO")) return "the SQL writes a table with `INTO`";
		return query.clauses.has("locking") ? "the SQL locks rows" : whyUnlisted(query);
	});
}
function whyNotOnTables(sql, entries) {
	return judging(sql, (query) => {
		if (query.clauses.has("CASCADE") || ![...query.statements].every((kind) => NAMES_ITS_TABLES.test(kind))) return "the SQL has a statement that may touch tables without naming them";
		const listed = new Set(entries.map(normalTable));
		if (![...query.tables].every((table) => listed.has(table))) return "the SQL touches a table that is not listed";
		return whyUnlisted(query);
	});
}
function whyNotFreeOfWords(sql, entries) {
	const phrases = entries.map(normalWord);
	if (phrases.includes(void 0)) return new Fault("an entry of `forbidden` is not a word");
	return judging(sql, ({ words, statements }) => {
		if (RUNS_TEXT.some((kind) => statements.has(kind))) return "the SQL holds code in a string, which could hide any word";
		const text = `\0${words.join("\0")}\0`;
		const found = phrases.find((phrase) => text.includes(`\0${phrase.replaceAll(" ", "\0")}\0`));
		return found && `the SQL has the forbidden word ${code(found)}`;
	});
}
const WEB_AUTHORITY = /^https?:\/\/(?:[^/?#]*@)?(?:[\w.\P{ASCII}-]+|\[[\da-f:.]+\])(?::\d*)?(?:[/?#]|$)/iu;
function parseUrl(text) {
	const url = /[\\\s\p{Cc}]/u.test(text) ? null : URL.parse(text);
	if (url?.protocol !== "http:" && url?.protocol !== "https:") return url ?? void 0;
	return WEB_AUTHORITY.test(text) ? url : void 0;
}
function hasUserName(text) {
	return /^[^/]*\/\/[^/?#]*@/.test(text);
}
function normalHost(host) {
	const bare = host.replace(/^\*\./, "");
	if (/^\.|[/?#@*]|:[^\]]*$/.test(bare)) return void 0;
	const parsed = parseUrl(`http://${bare}`)?.hostname;
	return parsed && host.slice(0, host.length - bare.length) + parsed;
}
function isListed(host, entry) {
	const listed = entry === host && !host.includes("*") ? entry : normalHost(entry);
	if (listed === void 0) return false;
	return listed.startsWith("*.") ? host.length >= listed.length && host.endsWith(listed.slice(1)) : host === listed;
}
function whyNotOnHosts(text, hosts) {
	const url = parseUrl(text);
	if (!url) return "the text is not a plain URL";
	if (url.protocol !== "http:" && url.protocol !== "https:") return "the URL is not http or https";
	if (hasUserName(text)) return "the URL has a user name";
	const { hostname } = url;
	return hosts.some((entry) => isListed(hostname, entry)) ? void 0 : "the URL's host is not listed";
}
const DEFAULT_PORTS = {
	"http:": 80,
	"https:": 443,
	"ws:": 80,
	"wss:": 443,
	"ftp:": 21
};
function portOf(url) {
	return url.port === "" ? DEFAULT_PORTS[url.protocol] ?? null : Number(url.port);
}
function schemeOfPrefix(prefix) {
	return /^([a-z][a-z\d+.-]*:)\/\/$/i.exec(prefix)?.[1].toLowerCase();
}
function urlStartsWith(text, url, prefixText) {
	const scheme = schemeOfPrefix(prefixText);
	if (scheme !== void 0) return url.protocol === scheme;
	const prefix = parseUrl(prefixText);
	if (!prefix) return void 0;
	if (url.protocol !== prefix.protocol || url.host.toLowerCase() !== prefix.host.toLowerCase()) return false;
	if (!`${url.pathname}/`.startsWith(prefix.pathname.replace(/\/?$/, "/"))) return false;
	return hasUserName(text) ? void 0 : true;
}
const WRONG_TYPE = new Fault("a value has the wrong type");
const isText = (value) => typeof value === "string";
const isNumber = (value) => typeof value === "number";
const isTextList = (value) => isList(value) && value.every(isText);
const isAbsent = (value) => value === void 0;
function typed(isValue, isArgument, whyNot) {
	return (value, argument, dialect) => isValue(value) && isArgument(argument) ? whyNot(value, argument, dialect) : WRONG_TYPE;
}
const NO_ROOT = new Fault("no path can lie within the root");
const NO_HOST = new Fault("an entry of `hosts` is no host name");
const BUILTINS = {
	within: typed(isText, isText, (path, root) => {
		const reason = whyNotWithin(path, root);
		return reason === void 0 || isRoot(root) ? reason : NO_ROOT;
	}),
	hosts: typed(isText, isTextList, (url, hosts) => {
		const reason = whyNotOnHosts(url, hosts);
		return reason === void 0 || hosts.every(normalHost) ? reason : NO_HOST;
	}),
	SelectOnly: typed(isText, isAbsent, whyNotSelectOnly),
	tables: typed(isText, isTextList, whyNotOnTables),
	forbidden: typed(isText, isTextList, whyNotFreeOfWords),
	not_option: typed(isText, isAbsent, (text) => text.startsWith("-") ? "the text starts with `-`" : void 0),
	one_of: (value, choices) => {
		if (!isList(choices)) return WRONG_TYPE;
		return choices.includes(value) ? void 0 : "the value is not one of those listed";
	},
	pattern: typed(isText, isText, (text, source) => {
		const regex = compileRegex(source);
		if (regex instanceof Fault) return regex;
		return regex.test(text) ? void 0 : "the text does not match the pattern";
	}),
	max_length: typed(isText, isNumber, (text, most) => text.length <= most || lengthOf(text) <= most ? void 0 : `the text is longer than ${most} characters`),
	max_items: (list, most) => {
		if (!isList(list) || !isNumber(most)) return WRONG_TYPE;
		return list.length <= most ? void 0 : `the list has more than ${plural(most, "item")}`;
	},
	min: typed(isNumber, isNumber, (value, least) => value >= least ? void 0 : `the number is below ${least}`),
	max: typed(isNumber, isNumber, (value, most) => value <= most ? void 0 : `the number is above ${most}`)
};
const NOT_A_URL = new Fault("the text is not a plain URL");
const DISGUISED = new Fault("the path holds a NUL, or `..` together with `\\` or a leading `~`");
const ofText = (read) => (target, _, environment) => typeof target === "string" ? read(target, environment) : WRONG_TYPE;
const ofTexts = (read) => (target, argument) => typeof target === "string" && typeof argument === "string" ? read(target, argument) : WRONG_TYPE;
const ofUrl = (read) => ofText((text) => {
	const url = parseUrl(text);
	return url ? read(url) : NOT_A_URL;
});
const ofFile = (test) => ofText((path, { fileKind }) => fileKind ? test(fileKind(path)) : unknown("the file system"));
function realPathOf(value, environment) {
	if (!environment.realPath) return value;
	if (isList(value)) return value.map((item) => realPathOf(item, environment));
	return typeof value === "string" ? environment.realPath(value) : value;
}
const ofPath = (member) => (target, argument, environment) => member(realPathOf(target, environment), argument, environment);
function normalPaths(value) {
	if (isList(value)) return value.map(normalPaths);
	return typeof value === "string" && value !== "" ? normalPath(value) : value;
}
function holdsDisguise(value) {
	return isList(value) ? value.some(holdsDisguise) : typeof value === "string" && isDisguised(value);
}
const textContains = ofTexts((text, part) => text.includes(part));
const MEMBERS = {
	length: (target) => isList(target) ? target.length : typeof target === "string" ? lengthOf(target) : WRONG_TYPE,
	lowercase: ofText((text) => text.toLowerCase()),
	uppercase: ofText((text) => text.toUpperCase()),
	starts_with: ofTexts((text, prefix) => text.startsWith(prefix)),
	ends_with: ofTexts((text, suffix) => text.endsWith(suffix)),
	contains: (target, argument, environment) => isList(target) ? target.some((item) => sameJson(item, argument ?? null)) : textContains(target, argument, environment),
	"path.normal": (target, _, environment) => holdsDisguise(target) ? DISGUISED : normalPaths(realPathOf(target, environment)),
	"path.name": ofPath(ofText(pathName)),
	"path.extension": ofPath(ofText(pathExtension)),
	"path.exists": ofFile((kind) => kind !== "missing"),
	"path.is_file": ofFile((kind) => kind === "file"),
	"path.is_directory": ofFile((kind) => kind === "directory"),
	"url.scheme": ofUrl((url) => url.protocol.slice(0, -1)),
	"url.host": ofUrl((url) => url.hostname.toLowerCase()),
	"url.port": ofUrl(portOf),
	"url.path": ofUrl((url) => url.pathname),
	"url.starts_with": ofTexts((text, prefix) => {
		const url = parseUrl(text);
		return (url && urlStartsWith(text, url, prefix)) ?? NOT_A_URL;
	})
};
function propertyOf(target, name) {
	return (typeof target === "string" ? /^(length|lowercase|uppercase)$/.test(name) : isList(target) && name === "length") ? MEMBERS[name](target, void 0, {}) : own(target, name) ?? null;
}
const JSON_TYPE = { kind: "json" };
function membersOf(type) {
	return type.kind === "union" ? type.members : [type];
}
function unionOf(types) {
	if (types.length === 1) return types[0];
	const members = types.some(({ kind }) => kind === "union") ? types.flatMap(membersOf) : types;
	return members.length === 1 ? members[0] : {
		kind: "union",
		members
	};
}
function isNullable(type) {
	return membersOf(type).some((member) => member.kind === "null");
}
function layersOf(type) {
	const layers = [type];
	for (const layer of layers) if (layer.kind === "list") layers.push(layer.element);
	else if (layer.kind === "union") for (const member of layer.members) layers.push(member);
	return layers;
}
function dialectOf(...types) {
	const dialects = new Set();
	const pending = [...types];
	for (const type of pending) for (const layer of layersOf(type)) {
		if (layer.kind === "string" && layer.meaning === "SqlQuery") dialects.add(layer.dialect);
		if (layer.kind === "object") for (const field of layer.fields) pending.push(field.type);
	}
	return dialects.size === 1 ? [...dialects][0] : void 0;
}
function fieldsOf(type) {
	const fields = [];
	for (const layer of layersOf(type)) if (layer.kind === "object") for (const field of layer.fields) fields.push(field);
	return fields;
}
function* fieldsWithin(fields, prefix = "") {
	for (const field of fields) {
		yield [prefix + field.name, field];
		const inner = fieldsOf(field.type);
		if (inner.length > 0) yield* fieldsWithin(inner, `${prefix}${field.name}.`);
	}
}
function bindingsWithin(type) {
	const bindings = [];
	for (const layer of layersOf(type)) {
		for (const binding of layer.bindings ?? []) bindings.push(binding);
		if (layer.kind !== "object") continue;
		for (const field of layer.fields) for (const binding of bindingsWithin(field.type)) bindings.push(binding);
	}
	return bindings;
}
function labelsOf(type) {
	if (type.label) return [type.label];
	if (type.kind === "list") return labelsOf(type.element);
	return type.kind === "union" ? type.members.filter(({ kind }) => kind !== "null").flatMap(labelsOf) : [void 0];
}
function outermost(end, [first, ...rest]) {
	return rest.reduce((best, label) => {
		const order = best && label && orderOf(label, best);
		if (order === void 0) return void 0;
		return order > 0 === (end === "highest") ? label : best;
	}, first);
}
function labelOf(type, inherited) {
	return outermost("highest", labelsOf(type).map((label) => label ?? inherited));
}
function labelInFlow({ type }, end) {
	const inner = [...fieldsWithin(fieldsOf(type))].flatMap(([, field]) => labelsOf(field.type).filter(Boolean));
	return outermost(end === "source" ? "highest" : "lowest", [...labelsOf(type), ...inner]);
}
function conditionOf({ callee, args, dialect }, value) {
	return callOf(callee, [value, ...args], dialect);
}
function isAboutShape({ constraint }) {
	return constraint === "type" || constraint === "required" || constraint === "undeclared";
}
const VALUE = {
	kind: "variable",
	name: "value"
};
const conditionOnValue = memoised((binding) => conditionOf(binding, VALUE));
function judgeValue(type, value, environment) {
	return outcomeOf(objectionsTo(type, value, environment, ""));
}
function outcomeOf(objections) {
	const outcomes = objections.map(({ outcome }) => outcome);
	const on = outcomes.flatMap((outcome) => outcome.kind === "depends" ? outcome.on : []);
	return outcomes.find(({ kind }) => kind === "fails") ?? (outcomes.length > 0 ? {
		kind: "depends",
		on
	} : HOLDS);
}
function refusal(param, constraint, reason) {
	return {
		param,
		constraint,
		outcome: {
			kind: "fails",
			reason,
			isFault: false
		}
	};
}
function hasKindOf(type, value) {
	switch (type.kind) {
		case "string":
		case "boolean": return typeof value === type.kind;
		case "number": return Number.isFinite(value);
		case "int": return Number.isInteger(value);
		case "null": return value === null;
		case "literal": return value === type.value;
		case "list": return isList(value);
		case "object": return isObject(value);
		case "json": return true;
		case "union": return type.members.some((member) => hasKindOf(member, value));
	}
}
function objectionsTo(type, value, environment, param) {
	if (!hasKindOf(type, value)) return [refusal(param, "type", `the value is not ${code(printType(type))}`)];
	const objections = objectionsInside(type, value, environment, param);
	if (objections.some(({ outcome }) => outcome.kind === "fails")) return objections;
	for (const binding of type.bindings ?? []) {
		const outcome = judge(conditionOnValue(binding), new Map([["value", value]]), environment);
		if (outcome.kind !== "holds") objections.push({
			param,
			constraint: printBinding(binding),
			outcome
		});
	}
	return objections;
}
function objectionsInside(type, value, environment, param) {
	if (type.kind === "list" && isList(value)) return value.flatMap((item, index) => objectionsTo(type.element, item, environment, `${param}[${index}]`));
	if (type.kind === "object" && type.fields.length > 0 && isObject(value)) return objectionsToFields(type.fields, value, environment, param && `${param}.`);
	if (type.kind === "union") {
		const tries = type.members.filter((member) => hasKindOf(member, value)).map((member) => objectionsTo(member, value, environment, param));
		const refusals = (objections) => objections.filter(({ outcome }) => outcome.kind === "fails").length;
		return tries.toSorted((a, b) => refusals(a) - refusals(b) || a.length - b.length)[0];
	}
	if (type.kind === "json" && type.contract !== void 0) {
		const fault = environment.documentFault?.(type.contract, value);
		if (fault === null) return [];
		if (fault !== void 0) return [refusal(param, printType(type), fault)];
		return [{
			param,
			constraint: printType(type),
			outcome: {
				kind: "depends",
				on: [{ what: `the JSON contract ${code(type.contract)}` }]
			}
		}];
	}
	return [];
}
function objectionsToFields(fields, values, environment, prefix = "") {
	const objections = [];
	let declared = 0;
	for (const { name, optional, type } of fields) {
		const value = own(values, name);
		if (value !== void 0) {
			declared++;
			for (const objection of objectionsTo(type, value, environment, prefix + name)) objections.push(objection);
		} else if (!optional) objections.push(refusal(prefix + name, "required", "it is missing"));
	}
	const names = Object.keys(values);
	if (names.length === declared) return objections;
	const undeclared = names.filter((key) => !fields.some(({ name }) => name === key));
	return [...objections, ...undeclared.map((key) => refusal(prefix + key, "undeclared", "the contract does not declare it"))];
}
const NO_VARIABLES = new Map();
function judge(condition, variables, environment) {
	const value = truthOf(condition, variables, environment);
	if (value === true) return HOLDS;
	if (value instanceof Unknown) return {
		kind: "depends",
		on: value.on
	};
	if (value instanceof Fault) return {
		kind: "fails",
		reason: value.reason,
		isFault: true
	};
	return {
		kind: "fails",
		reason: whyFalse(condition, variables, environment),
		isFault: false
	};
}
function truthOf(condition, variables, environment) {
	const value = evaluate(condition, variables, environment);
	return typeof value === "boolean" || !isKnown(value) ? value : WRONG_TYPE;
}
function evaluate(expression, variables, environment) {
	switch (expression.kind) {
		case "literal": return expression.value;
		case "level": return expression.level;
		case "variable": return variables.get(expression.name) ?? null;
		case "field": return orUnknown(environment.field?.(expression.capability, expression.name), expression);
		case "list": return evaluateAll(expression.items, variables, environment);
		case "and":
		case "or": return connect(expression, variables, environment);
		case "any": return holdsForAny(expression, variables, environment);
		case "not": {
			const value = truthOf(expression.operand, variables, environment);
			return typeof value === "boolean" ? !value : value;
		}
		case "call": {
			const inner = argumentsOf(expression, variables, environment);
			return inner instanceof Fault ? inner : truthOf(bodyOf(expression), inner, environment);
		}
		case "compare":
		case "rank": {
			const values = evaluateAll([expression.left, expression.right], variables, environment);
			if (!isKnown(values)) return values;
			return expression.kind === "rank" ? rank(expression.operator, values[0], values[1]) : compare(expression.operator, values[0], values[1]);
		}
		case "member": {
			const values = evaluateAll([expression.target, ...expression.args], variables, environment);
			return isKnown(values) ? MEMBERS[expression.member](values[0], values[1], environment) : values;
		}
		case "property": {
			const target = evaluate(expression.target, variables, environment);
			return isKnown(target) ? propertyOf(target, expression.name) : target;
		}
		case "builtin": {
			const reason = builtinReason(expression, variables, environment);
			return typeof reason === "object" ? reason : reason === void 0;
		}
		case "conforms": {
			const target = evaluate(expression.target, variables, environment);
			if (!isKnown(target)) return target;
			const outcome = judgeValue(expression.type, target, environment);
			if (outcome.kind === "depends") return new Unknown(outcome.on);
			return outcome.kind === "fails" && outcome.isFault ? new Fault(outcome.reason) : outcome.kind === "holds";
		}
		case "fact": {
			const args = evaluateAll(expression.args, variables, environment);
			return isKnown(args) ? orUnknown(environment.fact?.(expression.name, args), expression) : args;
		}
	}
}
function orUnknown(value, expression) {
	return value === void 0 ? unknown(code(printExpression(expression))) : value;
}
function evaluateAll(expressions, variables, environment) {
	const values = new Array(expressions.length);
	let on;
	for (let index = 0; index < expressions.length; index++) {
		const value = evaluate(expressions[index], variables, environment);
		if (isKnown(value)) values[index] = value;
		else if (value instanceof Fault) return value;
		else on = [...on ?? [], ...value.on];
	}
	return on ? new Unknown(on) : values;
}
function settle(decisive, items, truth) {
	let on;
	for (const item of items) {
		const value = truth(item);
		if (value === decisive) return decisive;
		if (value instanceof Unknown) (on ??= []).push(...value.on);
		else if (value instanceof Fault) return on ? new Unknown(on) : value;
	}
	return on ? new Unknown(on) : !decisive;
}
function connect({ kind, operands }, variables, environment) {
	return settle(kind === "or", operands, (operand) => truthOf(operand, variables, environment));
}
function holdsForAny({ over, condition }, variables, environment) {
	return settle(true, environment.each?.(over) ?? [unknown("the subjects")], (inner) => inner instanceof Unknown ? inner : truthOf(condition, variables, inner));
}
function argumentsOf({ constraint, args }, variables, environment) {
	const inner = new Map();
	for (const [index, { name }] of constraint.params.entries()) {
		const value = evaluate(args[index], variables, environment);
		if (value instanceof Fault) return value;
		inner.set(name, value);
	}
	return inner;
}
function builtinReason({ name, args, dialect }, variables, environment) {
	const values = evaluateAll(args, variables, environment);
	if (!isKnown(values)) return values;
	const [value, argument] = name === "within" ? values.map((path) => realPathOf(path, environment)) : values;
	return BUILTINS[name](value, argument, dialect);
}
function holdsFor(operator, order) {
	if (order === 0) return operator === "=" || operator === "<=" || operator === ">=";
	return operator === "!=" || operator.startsWith(order < 0 ? "<" : ">");
}
const NOTHING_TO_COMPARE = new Fault("a value to compare is absent or `null`");
function compare(operator, left, right) {
	if (operator === "in") return isList(right) ? right.some((item) => sameJson(item, left)) : WRONG_TYPE;
	if (operator === "=" || operator === "!=") return sameJson(left, right) === (operator === "=");
	if (left === null || right === null) return NOTHING_TO_COMPARE;
	return typeof left === "number" && typeof right === "number" ? holdsFor(operator, left === right ? 0 : left - right) : WRONG_TYPE;
}
function rank(operator, left, right) {
	const order = orderOf(left, right);
	return order === void 0 ? new Fault(`${code(left.name)} and ${code(right.name)} are not on one scale`) : holdsFor(operator, order);
}
function whyFalse(condition, variables, environment) {
	if (condition.kind === "and") {
		const culprit = condition.operands.find((operand) => truthOf(operand, variables, environment) === false);
		if (culprit) return whyFalse(culprit, variables, environment);
	} else if (condition.kind === "call") {
		const inner = argumentsOf(condition, variables, environment);
		if (!(inner instanceof Fault)) return whyFalse(bodyOf(condition), inner, environment);
	} else if (condition.kind === "builtin") {
		const reason = builtinReason(condition, variables, environment);
		if (typeof reason === "string") return reason;
	} else if (condition.kind === "rank") {
		const levels = evaluateAll([condition.left, condition.right], variables, environment);
		if (isKnown(levels)) {
			const [left, right] = levels.map(({ name, scale }) => scale.length > 0 ? code(name) : name);
			return `${code(printExpression(condition))} is false for ${left} and ${right}`;
		}
	}
	return `${code(printExpression(condition))} is false`;
}
export { DOES_NOT_PARSE as A, normalPath as B, normalPaths as C, portOf as D, parseUrl as E, compileRegex as F, Unknown as G, whyNotWithin as H, refa as I, DEFAULT_SCALE as J, isKnown as K, regexEngine as L, whyNotSelectOnly as M, normalTable as N, schemeOfPrefix as O, normalWord as P, validator as R, MEMBERS as S, normalHost as T, Fault as U, pathExtension as V, HOLDS as W, orderIn as X, LOWEST as Y, orderOf as Z, labelInFlow as _, VALUE as a, membersOf as b, objectionsTo as c, bindingsWithin as d, conditionOf as f, isNullable as g, fieldsWithin as h, truthOf as i, loadSqlParser as j, whyNotOnHosts as k, objectionsToFields as l, fieldsOf as m, evaluate as n, isAboutShape as o, dialectOf as p, unknown as q, judge as r, judgeValue as s, NO_VARIABLES as t, JSON_TYPE as u, labelOf as v, BUILTINS as w, unionOf as x, layersOf as y, isRoot as z };
