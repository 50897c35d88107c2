import "./bundler-helpers.js";
import { posix } from "node:path";
import { getSystemErrorMap } from "node:util";
import { channel } from "node:diagnostics_channel";
import { Script, createContext } from "node:vm";
import { createHash } from "node:crypto";
import { createRequire as __createRequire } from "node:module";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
}
function startOf(file) {
	return {
		file,
		start: 0,
		end: 0
	};
}
function startOfPath(path) {
	return startOf({
		path,
		text: ""
	});
}
function textOf({ file, start, end }) {
	return file.text.slice(start, end);
}
function isWithin(inner, { file, start, end }) {
	return inner.file === file && start <= inner.start && inner.end <= end;
}
function isSameText(a, b) {
	return a === b || a.replaceAll("\r\n", "\n") === b.replaceAll("\r\n", "\n");
}
function lineBreakOf(text) {
	return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}
const lineStartsByFile = new WeakMap();
function lineStarts(file) {
	let starts = lineStartsByFile.get(file);
	if (!starts) {
		starts = [0];
		const text = file.text.includes("\r") ? file.text.replace(/\r(?!\n)/g, "\n") : file.text;
		for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
		lineStartsByFile.set(file, starts);
	}
	return starts;
}
function lineAt(file, offset) {
	const starts = lineStarts(file);
	let low = 0;
	for (let high = starts.length - 1; low < high;) {
		const middle = low + high + 1 >> 1;
		if (starts[middle] <= offset) low = middle;
		else high = middle - 1;
	}
	const start = starts[low];
	let end = starts[low + 1] ?? file.text.length;
	while (end > start && "\r\n".includes(file.text[end - 1])) end--;
	return {
		file,
		start,
		end,
		line: low + 1
	};
}
function positionAt(file, offset) {
	const { line, start } = lineAt(file, offset);
	return {
		line,
		column: lengthOf(file.text.slice(start, offset)) + 1
	};
}
function lengthOf(text) {
	return text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}
function plainCode(span) {
	return textOf(span).replace(/[\s;]+/g, "").replaceAll("'", "\"").replace(/,(?=[)\]}])/g, "");
}
var CannotCheck = class extends Error {
	help;
	at;
	constructor(message, help, at) {
		super(message);
		this.help = help;
		this.at = at;
	}
};
var Unreachable = class extends CannotCheck {};
function configError(at, message, help) {
	const { line, column } = positionAt(at.file, at.start);
	return new CannotCheck(`${at.file.path}:${line}:${column}: ${message}`, help, at);
}
function reasonOf(error) {
	return error instanceof Error ? error.message : String(error);
}
const peq = new Uint32Array(65536);
const myers_32 = (a, b) => {
	const n = a.length;
	const m = b.length;
	const lst = 1 << n - 1;
	let pv = -1;
	let mv = 0;
	let sc = n;
	let i = n;
	while (i--) peq[a.charCodeAt(i)] |= 1 << i;
	for (i = 0; i < m; i++) {
		let eq = peq[b.charCodeAt(i)];
		const xv = eq | mv;
		eq |= (eq & pv) + pv ^ pv;
		mv |= ~(eq | pv);
		pv &= eq;
		if (mv & lst) sc++;
		if (pv & lst) sc--;
		mv = mv << 1 | 1;
		pv = pv << 1 | ~(xv | mv);
		mv &= xv;
	}
	i = n;
	while (i--) peq[a.charCodeAt(i)] = 0;
	return sc;
};
const myers_x = (b, a) => {
	const n = a.length;
	const m = b.length;
	const mhc = [];
	const phc = [];
	const hsize = Math.ceil(n / 32);
	const vsize = Math.ceil(m / 32);
	for (let i = 0; i < hsize; i++) {
		phc[i] = -1;
		mhc[i] = 0;
	}
	let j = 0;
	for (; j < vsize - 1; j++) {
		let mv = 0;
		let pv = -1;
		const start = j * 32;
		const vlen = Math.min(32, m) + start;
		for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		for (let i = 0; i < n; i++) {
			const eq = peq[a.charCodeAt(i)];
			const pb = phc[i / 32 | 0] >>> i & 1;
			const mb = mhc[i / 32 | 0] >>> i & 1;
			const xv = eq | mv;
			const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			let ph = mv | ~(xh | pv);
			let mh = pv & xh;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
	}
	let mv = 0;
	let pv = -1;
	const start = j * 32;
	const vlen = Math.min(32, m - start) + start;
	for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
	let score = m;
	for (let i = 0; i < n; i++) {
		const eq = peq[a.charCodeAt(i)];
		const pb = phc[i / 32 | 0] >>> i & 1;
		const mb = mhc[i / 32 | 0] >>> i & 1;
		const xv = eq | mv;
		const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
		let ph = mv | ~(xh | pv);
		let mh = pv & xh;
		score += ph >>> m - 1 & 1;
		score -= mh >>> m - 1 & 1;
		if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
		if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
		ph = ph << 1 | pb;
		mh = mh << 1 | mb;
		pv = mh | ~(xv | ph);
		mv = ph & xv;
	}
	for (let k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
	return score;
};
const distance = (a, b) => {
	if (a.length < b.length) {
		const tmp = b;
		b = a;
		a = tmp;
	}
	if (b.length === 0) return a.length;
	if (a.length <= 32) return myers_32(a, b);
	return myers_x(a, b);
};
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const LONGEST_CODE = 200;
function visible(text) {
	return text.replace(UNSEEN, (character) => {
		if (character === "\n") return "\\n";
		return `\\u{${character.codePointAt(0).toString(16).toUpperCase()}}`;
	});
}
function code(text, longest = LONGEST_CODE) {
	const shown = visible(text.length > longest ? `${text.slice(0, longest)}\u2026` : text) || "\"\"";
	const fence = "`".repeat(longestBacktickRun(shown) + 1);
	return fence.length > 1 ? `${fence} ${shown} ${fence}` : `\`${shown}\``;
}
function longestBacktickRun(text) {
	return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
function codeList(texts, conjunction = "and", most = 12) {
	const shown = texts.slice(0, most).map((text) => code(text));
	if (texts.length > most) shown.push(`${texts.length - most} more`);
	const last = shown.pop() ?? "";
	return shown.length === 0 ? last : `${shown.join(", ")} ${conjunction} ${last}`;
}
function plural(count, noun, nouns = `${noun}s`) {
	return `${withCommas(count)} ${count === 1 ? noun : nouns}`;
}
function withCommas(count) {
	return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function capitalised(text) {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
function oneLine(text) {
	return text.replace(/\s+/g, " ").trim();
}
function editsBetween(a, b) {
	const edits = distance(a, b);
	return edits === 2 && a.split("").toSorted().join("") === b.split("").toSorted().join("") ? 1 : edits;
}
function closest(name, candidates) {
	let best;
	let bestDistance = Math.min(3, Math.floor(name.length / 3)) + 1;
	for (const candidate of candidates) {
		if (candidate === name || Math.abs(candidate.length - name.length) >= bestDistance) continue;
		const edits = editsBetween(name.toLowerCase(), candidate.toLowerCase());
		if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
	}
	return best;
}
function didYouMean(name, candidates) {
	const match = closest(name, candidates);
	return match === void 0 ? void 0 : `did you mean ${code(match)}?`;
}
function inUrl(path) {
	return path.split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
}
function fixesOf({ at, replacement, fixes = [] }) {
	if (replacement === void 0 || at.file.outside) return fixes;
	const edit = {
		at,
		text: replacement.replaceAll("\n", lineBreakOf(at.file.text))
	};
	return [...fixes, {
		title: `replace with ${code(replacement)}`,
		edits: [edit],
		isAutomatic: false
	}];
}
function automaticFixOf({ fixes }) {
	return fixes?.find(({ isAutomatic }) => isAutomatic);
}
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) addTo(groups, keyOf(item), item);
	return groups;
}
function addTo(groups, key, item) {
	const group = groups.get(key);
	if (group) group.push(item);
	else groups.set(key, [item]);
}
function gather(items, partsOf) {
	const all = [];
	for (let index = 0; index < items.length; index++) {
		const parts = partsOf(items[index], index);
		if (!Array.isArray(parts)) all.push(parts);
		else for (let place = 0; place < parts.length; place++) all.push(parts[place]);
	}
	return all;
}
function memoised(compute) {
	const values = new WeakMap();
	return (key) => {
		let value = values.get(key);
		if (value === void 0 && !values.has(key)) values.set(key, value = compute(key));
		return value;
	};
}
const workings = [];
function working(compute) {
	let kept = memoised(compute);
	workings.push(() => kept = memoised(compute));
	return (key) => kept(key);
}
function dropWorkings() {
	for (const drop of workings) drop();
}
function compareText(a, b) {
	return a < b ? -1 : Number(a > b);
}
function isOneOf(choices, text) {
	return choices.includes(text);
}
function countOf(findings, severity) {
	return findings.filter((finding) => finding.severity === severity).length;
}
const CAUSES = {
	ENOENT: "it does not exist, or is a symbolic link to nothing",
	ELOOP: "it is a loop of symbolic links",
	EACCES: "permission is denied",
	EISDIR: "it is a folder",
	EEXIST: "a file stands where its folder should be",
	ENOTDIR: "a file stands where its folder should be"
};
function plainCause(error) {
	const known = error instanceof Error && "errno" in error ? getSystemErrorMap().get(Number(error.errno)) : void 0;
	return known ? CAUSES[known[0]] ?? known[1] : reasonOf(error);
}
const steps = channel("toolcharter:step");
const reads = channel("toolcharter:read");
function announce(work, server = ".") {
	if (steps.hasSubscribers) steps.publish(server === "." ? work : `${work} of ${code(server)}`);
}
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function isList(value) {
	return Array.isArray(value);
}
function own(value, key) {
	return isObject(value) && Object.hasOwn(value, key) ? value[key] : void 0;
}
function valueAt(root, path) {
	return path.reduce((outer, step) => isList(outer) ? outer[Number(step)] : own(outer, String(step)), root);
}
function canonicalJson(value) {
	if (isList(value)) return `[${value.map(canonicalJson).join(",")}]`;
	if (!isObject(value)) return JSON.stringify(value);
	return `{${Object.keys(value).toSorted().map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`).join(",")}}`;
}
function sameJson(a, b) {
	return a === b || typeof a === "object" && typeof b === "object" && canonicalJson(a) === canonicalJson(b);
}
function mapTexts(value, change) {
	if (typeof value === "string") return change(value);
	if (isList(value)) return value.map((item) => mapTexts(item, change));
	if (!isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change)]));
}
function nameOf(callee) {
	return typeof callee === "string" ? callee : callee.name;
}
function callOf(callee, args, dialect) {
	const call = typeof callee === "string" ? {
		kind: "builtin",
		name: callee,
		args
	} : {
		kind: "call",
		constraint: callee,
		args
	};
	return dialect ? {
		...call,
		dialect
	} : call;
}
function isSqlBuiltin(callee) {
	return callee === "SelectOnly" || callee === "tables" || callee === "forbidden";
}
function takesDialect(callee) {
	return typeof callee !== "string" || isSqlBuiltin(callee);
}
function bodyOf({ constraint, dialect }) {
	const inDialect = (part) => {
		if (part.kind === "and" || part.kind === "or") return {
			...part,
			operands: part.operands.map(inDialect)
		};
		if (part.kind === "not") return {
			...part,
			operand: inDialect(part.operand)
		};
		return part.kind === "call" || part.kind === "builtin" && isSqlBuiltin(part.name) ? {
			dialect,
			...part
		} : part;
	};
	return dialect ? inDialect(constraint.body) : constraint.body;
}
function literal(value) {
	return {
		kind: "literal",
		value
	};
}
function partsOf$1(expression) {
	switch (expression.kind) {
		case "list": return expression.items;
		case "and":
		case "or": return expression.operands;
		case "not": return [expression.operand];
		case "compare":
		case "rank": return [expression.left, expression.right];
		case "member": return [expression.target, ...expression.args];
		case "property":
		case "conforms": return [expression.target];
		case "builtin":
		case "call":
		case "fact": return expression.args;
		case "any": return [expression.condition];
		default: return [];
	}
}
function reachableFrom(...roots) {
	const reached = new Set(roots);
	for (const expression of reached) {
		for (const part of partsOf$1(expression)) reached.add(part);
		if (expression.kind === "call") reached.add(expression.constraint.body);
	}
	return reached;
}
function factsReadBy(...roots) {
	return new Set([...reachableFrom(...roots)].flatMap((part) => part.kind === "fact" ? [part.name] : []));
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
function printName(name) {
	return /^[A-Za-z_][A-Za-z0-9_]*$/.test(name) ? name : printString(name);
}
function printString(text) {
	return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu, (character) => character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`));
}
function printField({ name, optional, type }) {
	return `${printName(name)}${optional ? "?" : ""}: ${printType(type)}`;
}
function printType(type) {
	switch (type.kind) {
		case "string": return type.dialect ? `SqlQuery(${printString(type.dialect)})` : type.meaning ?? "string";
		case "json": return type.contract === void 0 ? "json" : `json(${printString(type.contract)})`;
		case "literal": return typeof type.value === "string" ? printString(type.value) : String(type.value);
		case "list": return type.element.kind === "union" ? `(${printType(type.element)})[]` : `${printType(type.element)}[]`;
		case "object": return type.fields.length === 0 ? "{}" : `{ ${type.fields.map(printField).join(", ")} }`;
		case "union": return type.members.map(printType).join(" | ");
		default: return type.kind;
	}
}
function printBinding({ callee, args }) {
	return printCall(nameOf(callee), args);
}
function printCall(name, args) {
	return args.length === 0 ? name : `${name}(${args.map(printExpression).join(", ")})`;
}
const LOOSENESS = {
	or: 4,
	and: 3,
	not: 2,
	compare: 1,
	rank: 1
};
function printExpression(expression) {
	const inner = (part) => (LOOSENESS[part.kind] ?? -1) >= (LOOSENESS[expression.kind] ?? 0) ? `(${printExpression(part)})` : printExpression(part);
	switch (expression.kind) {
		case "literal": return typeof expression.value === "string" ? printString(expression.value) : String(expression.value);
		case "list": return `[${expression.items.map(printExpression).join(", ")}]`;
		case "level": return expression.level.name;
		case "variable": return expression.name;
		case "field": return `${expression.capability}.${expression.name}`;
		case "and":
		case "or": return expression.operands.map(inner).join(` ${expression.kind} `);
		case "not": return `not ${inner(expression.operand)}`;
		case "compare":
		case "rank": return `${inner(expression.left)} ${expression.operator} ${inner(expression.right)}`;
		case "member":
			if (expression.member === "path.normal") return inner(expression.target);
			return `${inner(expression.target)}.${printCall(expression.member.replace(/^\w+\./, ""), expression.args)}`;
		case "property": return `${inner(expression.target)}.${printName(expression.name)}`;
		case "builtin": return printCall(expression.name, expression.args);
		case "call": return printCall(expression.constraint.name, expression.args);
		case "conforms": return `${inner(expression.target)}: ${printType(expression.type)}`;
		case "fact": {
			const [first, ...rest] = expression.args;
			if (expression.name === "user" && first?.kind === "literal") return printCall(`user.${first.value}`, rest);
			return printCall(expression.name, expression.args);
		}
		case "any": return printCall(`any_${expression.over}`, [expression.condition]);
	}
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
const TRIMMED = String.raw`\s\x01-\x1f\x85`;
const TRIMMABLE_END = new RegExp(`^[${TRIMMED}]|[${TRIMMED}]$`);
const HIDDEN_OPTION = new RegExp(`^[\\0${TRIMMED}]+-`);
const OPTION_ONCE_TRIMMED = new Fault("the text starts with `-` after white space, which some servers trim");
function isOptionOnceTrimmed(text) {
	return HIDDEN_OPTION.test(text);
}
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
function lazy(make) {
	let value;
	return () => value ??= make();
}
const regexEngine = lazy(() => __require()("./re2js.cjs").RE2JS);
const picomatch = lazy(() => __require()("./picomatch.cjs"));
const atomicFiles = lazy(() => __require()("./write-file-atomic.cjs"));
const refa = lazy(() => __require()("./refa.cjs"));
const validator = lazy(() => __require()("./cfworker-json-schema.cjs"));
const MOST_CACHED = 1e3;
const compiled$2 = new Map();
function compileRegex(source) {
	let regex = compiled$2.get(source);
	if (!regex) {
		const engine = regexEngine();
		try {
			regex = engine.compile(source);
		} catch (error) {
			regex = new Fault(`the regular expression cannot be used: ${code(reasonOf(error).replace("error parsing regexp: ", ""))}`);
		}
		if (compiled$2.size >= MOST_CACHED) compiled$2.clear();
		compiled$2.set(source, regex);
	}
	return regex;
}
const MEGABYTE = 1048576;
const LIMITS = {
	contractsFileBytes: 8 * MEGABYTE,
	snapshotBytes: 32 * MEGABYTE,
	snapshotPages: 1e4,
	configBytes: MEGABYTE,
	globWildcards: 5,
	stepsPerServer: 5e6,
	stepsPerCharacter: 4,
	stepsPerRequest: 4e5,
	fruitlessForks: 3e4,
	callDepth: 160,
	loopRounds: 2e4,
	listItems: 2e5,
	builtTextLength: 1e6,
	partsPerDefinition: 25e4,
	sourceTokens: 1e6,
	sourceClasses: 2e4,
	sourceFileBytes: 8 * MEGABYTE,
	searchedFileBytes: 128 * MEGABYTE,
	jsonContractBytes: 262144,
	jsonContractSchemaBytes: 131072,
	jsonContractExamples: 50,
	messageBytes: 64 * MEGABYTE,
	builtFileBytes: 256 * MEGABYTE,
	requestBodyBytes: 16 * MEGABYTE,
	openRequests: 4096,
	validationSeconds: 1,
	largeValidationSeconds: 8,
	jsonDepth: 128,
	jsonValues: 15e5,
	schemaVariants: 1e4,
	bracketDepth: 32,
	tokensPerDeclaration: 1e5,
	problemsPerFile: 100,
	expandedSize: 5e4,
	expandedDepth: 200,
	expandedPerFile: 3e6,
	scopeChoices: 256,
	sqlLength: 1e5,
	sqlDepth: 1e3,
	sqlChain: 400,
	parametersPerTool: 1e4
};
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
const DOES_NOT_PARSE = "the SQL does not parse";
const NO_STATEMENT = "the SQL has no statement";
const TOO_DEEP = new Fault("the SQL nests too deeply");
function emptyReading() {
	return {
		traits: new Set(),
		tables: new Set(),
		unlisted: new Set()
	};
}
function sees(innermost, name) {
	let scope = innermost;
	while (scope && scope.name !== name) scope = scope.outer;
	return scope !== void 0;
}
function loaded(parser) {
	if (!parser) throw new Error("SQL was judged before `loadSqlParser` was awaited");
	return parser;
}
const setOf$1 = (names) => new Set(names.trim().split(/\s+/));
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
const OTHERS = `
  array_to_json json_contains json_keys json_length json_tree json_type json_unquote json_valid jsonb_path_exists
  jsonb_path_match jsonb_path_query jsonb_path_query_array jsonb_path_query_first row_to_json to_json to_jsonb
  gen_random_uuid if ifnull iif num_nonnulls num_nulls pg_size_pretty pg_typeof typeof
  current_database current_schema sqlite_version version`;
const HARMLESS_FUNCTIONS = setOf$1(AGGREGATES + NUMBERS + TEXT + TIME + COLLECTIONS + JSON_AND_JSONB + OTHERS);
const HARMLESS_TYPES = setOf$1(`
  bit blob bool bpchar bytea char cidr citext date daterange datetime double float4 float8 inet int2 int4 int4range int8
  int8range interval json jsonb jsonpath macaddr money name numeric numrange point regconfig signed text time timestamp
  timestamptz timetz tsquery tsrange tstzrange tsvector unsigned uuid varbit varchar vector`);
const HARMLESS_OPERATORS = setOf$1(`
  = <> < <= > >= <=> + - * / % ^ |/ ||/ @ & | ~ << >> <<= >>= || ~* !~ !~* ~~ ~~* !~~ !~~* ^@
  -> ->> #> #>> @> <@ ? ?| ?& @? @@ && &< &> -|- <->`);
const HARMLESS_SAMPLERS = setOf$1("bernoulli system");
const RESULT_COLUMNS = setOf$1("key value ordinality type atom id parent fullkey path");
const DIALECT_FUNCTIONS = {
	postgres: setOf$1(`
    abbrev array_fill bit_count broadcast convert_from convert_to current_schemas factorial family host jsonb_set_lax
    masklen network numnode pg_column_size regexp_instr similarity strip to_ascii tsvector_to_array unaccent
    word_similarity xpath cosine_distance inner_product l2_distance vector_dims
    st_area st_asgeojson st_astext st_contains st_distance st_dwithin st_intersects st_makepoint st_setsrid st_within
    st_x st_y`),
	mysql: setOf$1(`
    adddate addtime bin bin_to_uuid bit_count charset collation conv crc32 current_date current_time current_timestamp
    current_user database elt field from_base64 from_days greatest inet_aton inet_ntoa insert isnull json_array
    json_arrayagg json_contains_path json_depth json_objectagg json_overlaps json_quote json_remove json_replace
    json_search json_table json_value least makedate maketime microsecond oct ord period_add period_diff point schema
    sec_to_time soundex space st_astext st_distance_sphere st_x st_y strcmp subdate subtime sysdate time_format time_to_sec
    timestampdiff to_base64 to_days to_seconds user utc_date utc_time uuid uuid_to_bin columns`),
	sqlite: setOf$1(`
    bm25 highlight json json_array json_patch json_quote json_remove json_replace jsonb likelihood likely randomblob
    snippet soundex unlikely zeroblob`),
	sqlserver: setOf$1(`
    approx_count_distinct atn2 binary_checksum charindex checksum choose count_big datalength date_bucket dateadd
    datediff_big datefromparts datename datepart datetimefromparts datetrunc difference eomonth getdate getutcdate greatest
    grouping_id hashbytes isdate isjson isnull isnumeric json_array json_query json_value least len newid openjson
    parsename patindex quotename replicate soundex space square stdev stdevp str string_escape string_split stuff
    switchoffset sysdatetime sysdatetimeoffset sysutcdatetime todatetimeoffset try_cast try_convert var varp contains
    freetext`)
};
const CATALOGUE_FUNCTIONS = {
	postgres: setOf$1(`
    col_description current_setting format_type has_column_privilege has_database_privilege has_schema_privilege
    has_table_privilege obj_description pg_backend_pid pg_blocking_pids pg_database_size pg_encoding_to_char
    pg_get_constraintdef pg_get_expr pg_get_function_arguments pg_get_function_result pg_get_functiondef pg_get_indexdef
    pg_get_serial_sequence pg_get_triggerdef pg_get_userbyid pg_get_viewdef pg_indexes_size pg_is_in_recovery
    pg_postmaster_start_time pg_relation_size pg_table_is_visible pg_table_size pg_total_relation_size to_regclass`),
	mysql: setOf$1("connection_id found_rows row_count"),
	sqlite: setOf$1("changes last_insert_rowid total_changes"),
	sqlserver: setOf$1(`
    col_length col_name columnproperty databasepropertyex db_id db_name object_definition object_id object_name
    object_schema_name objectproperty schema_id schema_name serverproperty suser_name suser_sname type_name user_name`)
};
const POSTGRES_TYPES = setOf$1("geography geometry halfvec oid regclass regnamespace regproc regtype xml");
const POSTGRES_OPERATORS = setOf$1("# #- <#> <+> <% %> !! @@@");
const TABLE_FUNCTIONS = {
	mysql: new Set(),
	sqlite: setOf$1("generate_series json_each json_tree jsonb_each"),
	sqlserver: setOf$1("generate_series openjson string_split"),
	portable: new Set([...HARMLESS_FUNCTIONS].filter((name) => /^(jsonb?_|regexp_|generate_|string_to_table|unnest)/.test(name)))
};
const PRAGMAS_OF_A_NAME = setOf$1(`
  foreign_key_check foreign_key_list index_info index_list index_xinfo integrity_check quick_check table_info table_list
  table_xinfo`);
const PRAGMAS_THAT_TELL = setOf$1(`
  application_id auto_vacuum cache_size collation_list compile_options data_version database_list encoding foreign_keys
  freelist_count function_list journal_mode module_list page_count page_size schema_version synchronous user_version`);
function isHarmlessPragma(table) {
	const name = table.slice(7);
	return table.startsWith("pragma_") && (PRAGMAS_OF_A_NAME.has(name) || PRAGMAS_THAT_TELL.has(name));
}
const STARTS_A_WRITE = setOf$1("add alter begin commit create delete drop if insert merge rollback set truncate update");
const STARTS_ANOTHER = setOf$1(`
  backup break bulk checkpoint close continue dbcc deallocate declare deny dump exec execute goto grant kill load open
  print raiserror readtext reconfigure restore return revert revoke save setuser shutdown updatetext use waitfor while
  writetext`);
const NEEDS_MORE = setOf$1(`
  ; , . ( + - / % = < > <= >= <> != || and as between by case distinct else for from having in inner is join left like
  not on or outer right select then when where`);
const LOCK_HINTS = setOf$1("holdlock repeatableread serializable tablock tablockx updlock xlock");
const SECOND_STATEMENT = "the SQL has a word at which SQL Server starts another statement";
function startsAnotherStatement(tokens, writes) {
	return tokens.some(({ kind, text }, index) => {
		const before = tokens[index - 1];
		if (kind !== "word" || !before || before.kind !== "name" && NEEDS_MORE.has(before.text)) return false;
		return STARTS_ANOTHER.has(text) || !writes && STARTS_A_WRITE.has(text);
	});
}
const quotedIn = (quote) => `${quote}(?:[^${quote}]|${quote}${quote})*${quote}`;
const escapedIn = (quote) => String.raw`${quote}(?:[^${quote}\\]|\\[^]|${quote}${quote})*${quote}`;
const lexer = ({ comment, string, name, word, variable, mark }) => new RegExp([
	String.raw`[ \t\n\r\f]+`,
	String.raw`(?<comment>${comment}|/\*[^]*?(?:\*/|$))`,
	`(?<string>${string})`,
	`(?<name>${name})`,
	String.raw`(?<value>(?:0x[\da-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)(?![\w$.@#\P{ASCII}])|${variable})`,
	`(?<word>${word})`,
	String.raw`(?<mark>${mark}|<=|>=|<>|!=|\|\||[-+*/%=<>&|~(),;]|\.(?!\d))`,
	"(?<stray>[^])"
].join("|"), "gu");
const MYSQL = {
	comment: String.raw`(?:--(?![^ \t\n\r\f])|#)[^\n]*`,
	string: `(?:[NnXxBb]|_utf8(?:mb4)?)?${escapedIn("'")}`,
	name: `${quotedIn("`")}|${escapedIn("\"")}`,
	word: WORD,
	variable: String.raw`\?|@@?[\w$.]+`,
	mark: String.raw`<=>|->>?|<<|>>|&&|!(?!=)|\^`
};
const LEXERS = {
	mysql: lexer(MYSQL),
	sqlite: lexer({
		comment: String.raw`--[^\n]*`,
		string: `[Xx]?${quotedIn("'")}`,
		name: String.raw`${quotedIn("`")}|${quotedIn("\"")}|\[[^\]]*\]`,
		word: WORD,
		variable: String.raw`\?\d*|[:@$]\w+(?![\w$(:\P{ASCII}])`,
		mark: "==|->>?|<<|>>"
	}),
	sqlserver: lexer({
		comment: String.raw`--[^\n]*`,
		string: `[Nn]?${quotedIn("'")}`,
		name: String.raw`${quotedIn("\"")}|\[(?:[^\]]|\]\])*\]`,
		word: String.raw`[\p{L}_#][\p{L}\w@#$]*`,
		variable: String.raw`\?|@[\p{L}\w@#$]+`,
		mark: String.raw`\^`
	})
};
const WITHOUT_ESCAPES = lexer({
	...MYSQL,
	string: quotedIn("'"),
	name: `${quotedIn("`")}|${quotedIn("\"")}`
});
function failsWithoutEscapes(sql) {
	for (const { 0: text, index, groups } of sql.matchAll(WITHOUT_ESCAPES)) {
		if (text === ";" || groups.comment) return false;
		if (groups.stray) return text === "'" || text === "\"" || text === "\\" && sql[index + 1] !== "N";
	}
	return false;
}
function commentTrap$1(comment, dialect) {
	if (!comment.startsWith("/*")) return /\r[^]/.test(comment) ? "the SQL has a carriage return inside a comment" : void 0;
	if (dialect === "mysql" && /^\/\*(?:[MT]?!|\+)/.test(comment)) return "the SQL has a comment that MySQL runs";
	if (comment.includes("/*", 2)) return "the SQL has a comment inside a comment";
	return comment.length >= 4 && comment.endsWith("*/") ? void 0 : DOES_NOT_PARSE;
}
const emptied = (content) => /^\w*$/.test(content) ? `'${content}'` : "'?'";
function nameLexeme(name, dialect) {
	const quote = dialect === "mysql" ? "`" : "\"";
	return {
		kind: "name",
		text: name.toLowerCase(),
		plain: quote + name.replaceAll(quote, quote + quote) + quote
	};
}
function lex(sql, dialect) {
	const lexemes = [];
	let escapesQuote = false;
	for (const { 0: text, groups } of sql.matchAll(LEXERS[dialect])) {
		const { comment, string, name, value, word, mark, stray } = groups;
		const trap = stray ? DOES_NOT_PARSE : comment && commentTrap$1(comment, dialect);
		if (trap) return trap;
		const isEscaped = dialect === "mysql" && (string ?? name?.startsWith("\""));
		if (isEscaped && text.match(/\\[^]/g)?.includes(`\\${text.at(-1)}`)) escapesQuote = true;
		if (string) {
			const content = text.slice(text.indexOf("'") + 1, -1);
			const isName = dialect === "sqlite" && lexemes.at(-1)?.plain === ".";
			lexemes.push(isName ? nameLexeme(content, dialect) : {
				kind: "value",
				text: "",
				plain: emptied(content)
			});
		} else if (name) {
			const quote = text.at(-1);
			const content = text.slice(1, -1).replaceAll(quote + quote, quote);
			const lexeme = nameLexeme(content, dialect);
			lexemes.push(isEscaped ? {
				...lexeme,
				plain: emptied(content)
			} : lexeme);
		} else if (word) lexemes.push(/^\w+$/.test(word) ? {
			kind: "word",
			text: word.toLowerCase(),
			plain: word
		} : nameLexeme(word, dialect));
		else if (value) lexemes.push({
			kind: "value",
			text: "",
			plain: "0"
		});
		else if (mark) lexemes.push({
			kind: "mark",
			text,
			plain: text
		});
	}
	return escapesQuote && !failsWithoutEscapes(sql) ? "the SQL has a backslash before a quote, and would run otherwise under `NO_BACKSLASH_ESCAPES`" : lexemes;
}
const READS$1 = setOf$1("Query Explain ExplainTable");
const ROW_WRITES = setOf$1("Insert Update Delete Merge");
const NAMES_ITS_TABLES$1 = new Set([
	...READS$1,
	...ROW_WRITES,
	...setOf$1("Truncate Drop StartTransaction Commit Rollback")
]);
const SOURCES = setOf$1("Table Derived NestedJoin JsonTable OpenJsonTable Pivot Unpivot");
const NEVER_A_NAME = setOf$1("from join straight_join apply select union");
const listOf$1 = (value) => isList(value) ? value : [];
const kindOf = (node) => isObject(node) ? Object.keys(node)[0] : node;
const partsOf = (name) => listOf$1(name).map((part) => own(own(part, "Identifier"), "value") ?? "");
function noteTree(statements, dialect, { traits, tables, unlisted }) {
	let isSound = true;
	function noteStatement(statement) {
		const kind = kindOf(statement);
		const node = own(statement, kind);
		if (!READS$1.has(kind)) traits.add("writes");
		const dropsOther = kind === "Drop" && (own(node, "cascade") || !/^(Table|View)$/.test(kindOf(own(node, "object_type"))));
		if (!NAMES_ITS_TABLES$1.has(kind) || dropsOther) traits.add("hides tables");
		if (kind === "ExplainTable") noteTable(own(node, "table_name"));
		for (const name of listOf$1(own(node, "names"))) noteTable(name);
		for (const table of listOf$1(own(node, "table_names"))) noteTable(own(table, "name"));
	}
	function noteTable(name, scope, isCalled = false) {
		const parts = partsOf(name);
		const lower = parts.map((part) => part.toLowerCase());
		if (dialect === "sqlite" && lower.at(-1)?.startsWith("pragma_") && !isHarmlessPragma(lower.at(-1))) unlisted.add("a pragma");
		const isNoTable = isCalled ? TABLE_FUNCTIONS[dialect].has(lower[0]) : sees(scope, parts[0]);
		if (parts.length !== 1 || !isNoTable) tables.add(tableName(lower));
	}
	function enterCtes(clause, outer) {
		let scope = outer;
		for (const cte of listOf$1(own(clause, "cte_tables"))) {
			const inner = {
				name: own(own(own(cte, "alias"), "name"), "value"),
				outer: scope
			};
			visit(cte, dialect !== "mysql" || own(clause, "recursive") ? inner : scope);
			scope = inner;
		}
		return scope;
	}
	function visit(node, outer) {
		if (isList(node)) for (const item of node) visit(item, outer);
		if (!isObject(node)) return;
		if (typeof node.value === "string" && !node.quote_style && NEVER_A_NAME.has(node.value.toLowerCase())) isSound = false;
		if (dialect === "sqlite" && node.quote_style === "'") isSound = false;
		const scope = enterCtes(node.with, outer);
		for (const [key, child] of Object.entries(node)) {
			if (!child || key === "span" || key.endsWith("token") || key === "with" && own(child, "cte_tables")) continue;
			if (key === "alias" && own(child, "quote_style")) continue;
			if (key === "statement") noteStatement(child);
			else if (key === "Execute" || key === "Prepare") traits.add("runs text").add("writes").add("hides tables");
			else if (key === "relation" && !SOURCES.has(kindOf(child))) traits.add("hides tables");
			else if (key === "TableName") noteTable(child);
			else if (key === "Table") {
				noteTable(own(child, "name"), scope, Boolean(own(child, "args")));
				if (listOf$1(own(own(child, "alias"), "columns")).length > 0 && !own(child, "args")) isSound = false;
			}
			if (ROW_WRITES.has(key)) visitWrite(child, scope);
			else visit(child, scope);
		}
	}
	function visitWrite(write, scope) {
		traits.add("writes");
		for (const name of listOf$1(own(write, "tables"))) noteTable(name);
		if (!isObject(write)) return;
		const { table, from, ...rest } = write;
		visit([table ?? null, from ?? null], void 0);
		visit(rest, scope);
	}
	for (const statement of statements) noteStatement(statement);
	visit(statements, void 0);
	return isSound;
}
const SYNTAX = setOf$1(`
  against all and any apply as between by case cast coalesce conflict convert cube distinct div else escape except exists
  filter first from group grouping having in index intersect interval is join key lateral like limit match materialized next not
  nullif offset on option or over partition path pivot regexp rlike rollup root row select set sets some straight_join
  then top trim union unpivot using value values when where with xor
  binary char datetime2 datetimeoffset decimal float nchar numeric nvarchar time timestamp varbinary varchar`);
const BEFORE_INTO = setOf$1("abort delayed fail ignore insert low_priority merge replace");
function bare(tokens, index) {
	const token = tokens[index];
	return token && token.kind !== "name" ? token.text : "";
}
function namesColumns(tokens, index) {
	let end = index + 1;
	do
		end += 2;
	while (bare(tokens, end) === ",");
	if (bare(tokens, end) !== ")") return false;
	let start = index;
	while (bare(tokens, start - 1) === ".") start -= 2;
	const before = bare(tokens, start - 1);
	const isCte = bare(tokens, end + 1) === "as" && bare(tokens, end + 2) === "(";
	return before === "into" || start === index && (isCte || before === "as" || before === ")");
}
function noteCall(tokens, index, dialect, reading) {
	const { kind, text } = tokens[index];
	if (kind === "word" && bare(tokens, index - 1) !== ".") {
		if (SYNTAX.has(text) || HARMLESS_FUNCTIONS.has(text) || DIALECT_FUNCTIONS[dialect].has(text)) return;
		if (CATALOGUE_FUNCTIONS[dialect].has(text) || dialect === "sqlite" && isHarmlessPragma(text)) {
			reading.traits.add("hides tables");
			return;
		}
	}
	if (!namesColumns(tokens, index)) reading.unlisted.add("a function");
}
function noteWords(tokens, dialect, reading) {
	const { traits, unlisted } = reading;
	for (const [index, { kind, text }] of tokens.entries()) {
		if (kind !== "word" && kind !== "name") continue;
		const [before, after] = [bare(tokens, index - 1), bare(tokens, index + 1)];
		if (after === "(") noteCall(tokens, index, dialect, reading);
		if (dialect === "sqlserver" && LOCK_HINTS.has(text)) traits.add("locks");
		if (text === "nextval" || text === "value" && before === "next" && after === "for") unlisted.add("a function");
		if (kind === "name") continue;
		if (text === "into" && !BEFORE_INTO.has(before)) traits.add("writes with INTO").add("hides tables");
		if (text === "for" && /^(update|share)$/.test(after) || text === "lock" && after === "in") traits.add("locks");
		if (text === "table" && before !== "truncate" && before !== "drop") traits.add("hides tables");
	}
}
function depthOf(tokens) {
	const fresh = () => ({
		unions: 0,
		run: 0,
		inner: 0,
		most: 0
	});
	const open = [fresh()];
	const close = () => {
		const { unions, most } = open.pop();
		return unions + most;
	};
	for (const index of tokens.keys()) {
		const text = bare(tokens, index);
		const inner = text === ")" && open.length > 1 ? close() : 0;
		const level = open.at(-1);
		if (text === "," || text === ";") level.run = level.inner = 0;
		else if (/^(union|except|intersect|minus)$/.test(text)) level.unions++;
		else if (!/^(|when|then|\.|\))$/.test(text)) level.run++;
		level.inner = Math.max(level.inner, inner);
		level.most = Math.max(level.most, level.run + level.inner);
		if (text === "(") open.push(fresh());
	}
	let depth = 0;
	while (open.length > 0) depth += close();
	return depth;
}
let parser$1;
async function loadOtherParser() {
	const module = await import("./constraints-sql-others-parser.js");
	await module.init();
	parser$1 = module;
}
const SHOW = /^show [^;]+( ;)?$/i;
const PRAGMA = /^pragma (?:\w+ \. )?(\w+)( (?:\( [^();]+ \)|= [^();]*[^(); ]))?(?: ;)?$/i;
function readOther(sql, dialect) {
	const tokens = lex(sql, dialect);
	if (typeof tokens === "string") return tokens;
	const text = tokens.map(({ plain }) => plain).join(" ");
	const query = {
		...emptyReading(),
		tokens,
		statementCount: 1
	};
	const pragma = dialect === "sqlite" && PRAGMA.exec(text);
	if (pragma) {
		const name = pragma[1].toLowerCase();
		if (!PRAGMAS_OF_A_NAME.has(name) && (pragma[2] || !PRAGMAS_THAT_TELL.has(name))) query.unlisted.add("a pragma");
	} else noteWords(tokens, dialect, query);
	if (pragma || dialect === "mysql" && SHOW.test(text)) {
		query.traits.add("hides tables");
		return query;
	}
	if (depthOf(tokens) > LIMITS.sqlChain) return TOO_DEEP;
	const { parse } = loaded(parser$1);
	let statements;
	try {
		statements = parse(`${text} ; SELECT 1`, dialect === "sqlserver" ? "mssql" : dialect);
	} catch (error) {
		return error.message.includes("recursion limit") ? TOO_DEEP : DOES_NOT_PARSE;
	}
	if (!JSON.stringify(statements.pop()).includes("\"Number\":[\"1\"")) return DOES_NOT_PARSE;
	if (statements.length === 0) return NO_STATEMENT;
	if (!noteTree(statements, dialect, query)) return DOES_NOT_PARSE;
	if (dialect === "sqlserver" && startsAnotherStatement(tokens, query.traits.has("writes"))) return SECOND_STATEMENT;
	return {
		...query,
		statementCount: statements.length
	};
}
const TOKEN = new RegExp([
	String.raw`[ \t\n\r\f]+`,
	String.raw`--[^\n]*`,
	String.raw`/\*[^]*?(?:\*/|$)`,
	`'(?:[^']|'')*'?`,
	`"(?:[^"]|"")*"?`,
	WORD,
	String.raw`\$?\d[\w.]*`,
	String.raw`::|<=|>=|<>|!=|\|\||[^]`
].join("|"), "gu");
const STARTS_WORD = new RegExp(`^${WORD}`, "u");
const BRACKETED = /\[(?:[^\]]|\]\])*\](?!\])/y;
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
function tokenOf(text) {
	if (text.startsWith("\"")) return {
		kind: "name",
		text: unquoted(text).toLowerCase()
	};
	if (STARTS_WORD.test(text)) return {
		kind: "word",
		text: text.toLowerCase()
	};
	return /^['$\d]/.test(text) ? {
		kind: "value",
		text: ""
	} : {
		kind: "mark",
		text
	};
}
function portableTokens(sql) {
	const tokens = [];
	let bracketsEnd = 0;
	for (const { 0: token, index } of sql.matchAll(TOKEN)) {
		if (/^[ \t\n\r\f]/.test(token)) continue;
		const end = index + token.length;
		const isCode = !isComment(token) && !isQuoted(token);
		if (!isCode && index < bracketsEnd && token.includes("]")) return "a quoted `]` after `[`, which ends a name in SQLite and SQL Server";
		if (token === "[" && index >= bracketsEnd) {
			BRACKETED.lastIndex = index;
			bracketsEnd = BRACKETED.test(sql) ? BRACKETED.lastIndex : 1e400;
		}
		const trap = isCode ? codeTrap(token, sql, end) : (isQuoted(token) ? quoteTrap : commentTrap)(token);
		if (trap !== void 0) return trap;
		if (!isComment(token)) tokens.push(tokenOf(token));
	}
	return tokens;
}
const READS = setOf$1("SelectStmt ExplainStmt");
const NAMES_ITS_TABLES = /^(Select|Explain|Insert|Update|Delete|Merge|Truncate|Create|CreateTableAs|AlterTable|Index|Drop|Lock|Transaction)Stmt$/;
const RUNS_TEXT = setOf$1("DoStmt CreateFunctionStmt");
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
function readTree(tree, sql, isPortable) {
	return new TreeReader(sql, isPortable).read(tree);
}
var TreeReader = class {
	isPortable;
	#reading = emptyReading();
	#pending = [];
	#functionColumns = new Map();
	#qualifiedColumns = [];
	#bytes;
	#createsTable = false;
	constructor(sql, isPortable) {
		this.isPortable = isPortable;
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
		const { traits, tables, unlisted } = this.#reading;
		if (/^[A-Z]\w*Stmt$/.test(kind)) this.#noteStatement(kind);
		if (node.intoClause) traits.add("writes with INTO");
		if (node.lockingClause) traits.add("locks");
		if (node.behavior === "DROP_CASCADE") traits.add("hides tables");
		if (this.isPortable && kind === "RangeVar" && !node.inh) tables.add("only");
		if (node.relname && field !== "lockedRels") this.#noteRelation(node, kind === "RangeVar" && READ_POSITIONS.has(field) ? scope : void 0);
		if (kind === "DropStmt") {
			if (node.removeType !== "OBJECT_TABLE" && node.removeType !== "OBJECT_VIEW") traits.add("hides tables");
			for (const object of listOf(node.objects)) tables.add(tableName(textsOf(own(own(object, "List"), "items"))));
		}
		if (node.funcname && this.#isOwn(node.funcname, CATALOGUE_FUNCTIONS.postgres)) traits.add("hides tables");
		else if (node.funcname && !this.#isHarmless(node.funcname, HARMLESS_FUNCTIONS, DIALECT_FUNCTIONS.postgres)) unlisted.add("a function");
		if (kind === "RangeTableSample" && !isListed$1(node.method, HARMLESS_SAMPLERS)) unlisted.add("a function");
		const declaresColumn = field === "ColumnDef" && this.#createsTable;
		if (node.names && !declaresColumn && !this.#isHarmless(node.names, HARMLESS_TYPES, POSTGRES_TYPES)) unlisted.add("a type");
		const operator = kind === "A_Expr" && !node.kind.includes("BETWEEN") ? node.name : node.operName ?? node.useOp;
		if (operator && !this.#isHarmless(operator, HARMLESS_OPERATORS, POSTGRES_OPERATORS)) unlisted.add("an operator");
		if (!textsOf(node.indirection).every(isHarmlessField)) unlisted.add("a field or call");
		if (kind === "ColumnRef" && textsOf(node.fields).length === 2) this.#qualifiedColumns.push(textsOf(node.fields));
		if (kind === "RangeFunction") this.#noteFunctionInFrom(node);
	}
	#isOwn(name, inPostgres) {
		return !this.isPortable && isListed$1(name, inPostgres);
	}
	#isHarmless(name, anywhere, inPostgres) {
		return isListed$1(name, anywhere) || this.#isOwn(name, inPostgres);
	}
	#noteStatement(kind) {
		const { traits } = this.#reading;
		if (!READS.has(kind) && (this.isPortable || kind !== "VariableShowStmt")) traits.add("writes");
		if (!NAMES_ITS_TABLES.test(kind)) traits.add("hides tables");
		if (RUNS_TEXT.has(kind)) traits.add("runs text");
		this.#createsTable ||= kind === "CreateStmt";
	}
	#noteRelation(node, visible) {
		const { tables, unlisted } = this.#reading;
		const parts = [
			node.catalogname,
			node.schemaname,
			node.relname
		].filter((part) => typeof part === "string");
		if (this.isPortable) {
			const name = parts.at(-1).toLowerCase();
			if (name.startsWith("pragma_") && !isHarmlessPragma(name)) unlisted.add("a pragma");
		}
		if (parts.length === 1 && visible && sees(visible, `${parts[0]}\0${this.#spelling(node)}`)) return;
		tables.add(tableName(parts));
	}
	#noteFunctionInFrom({ alias, functions, coldeflist }) {
		const [call] = listOf(own(own(listOf(functions)[0], "List"), "items"));
		const keyword = own(call, "SQLValueFunction");
		const called = keyword ? this.#spelling(keyword).toLowerCase() : textsOf(own(own(call, "FuncCall"), "funcname")).at(-1);
		if (this.isPortable && !TABLE_FUNCTIONS.portable.has(called)) this.#reading.tables.add(called ?? "");
		const name = own(alias, "aliasname") ?? called;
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
let parser;
async function loadPostgresParser() {
	const module = await import("./constraints-sql-postgres-parser.js");
	await module.loadModule();
	parser = module;
}
function read(sql, isPortable) {
	const { parseSync } = loaded(parser);
	let statements;
	try {
		statements = parseSync(sql).stmts ?? [];
	} catch (error) {
		return error instanceof Error && /^(stack depth|memory exhausted)/.test(error.message) ? TOO_DEEP : DOES_NOT_PARSE;
	}
	if (statements.length === 0) return NO_STATEMENT;
	const reading = readTree(statements, sql, isPortable);
	return reading ? {
		...reading,
		statementCount: statements.length
	} : TOO_DEEP;
}
const isRefusal = (value) => typeof value === "string" || value === TOO_DEEP;
function scanned(sql) {
	const tokens = [];
	for (const { text, tokenName, keywordKind } of loaded(parser).scanSync(sql).tokens) {
		if (/^u&"/i.test(text)) return void 0;
		if (tokenName === "IDENT" || keywordKind > 0) tokens.push({
			kind: "word",
			text: unquoted(text).toLowerCase()
		});
		else if (!tokenName.endsWith("_COMMENT")) tokens.push({
			kind: "value",
			text: ""
		});
	}
	return tokens;
}
function readPostgres(sql) {
	if (sql.trim() === "") return NO_STATEMENT;
	const reading = read(sql, false);
	if (isRefusal(reading)) return reading;
	const tokens = scanned(sql);
	return tokens ? {
		...reading,
		tokens
	} : "the SQL has a `U&` name, which could hide any word";
}
function readPortable(sql) {
	const tokens = portableTokens(sql);
	if (typeof tokens === "string") return `the SQL has ${tokens}`;
	if (tokens.length === 0) return NO_STATEMENT;
	const reading = read(sql, true);
	if (isRefusal(reading)) return reading;
	if (startsAnotherStatement(tokens, reading.traits.has("writes"))) return SECOND_STATEMENT;
	if (tokens.some(({ text }) => LOCK_HINTS.has(text))) reading.traits.add("locks");
	return {
		...reading,
		tokens
	};
}
async function loadSqlParser(withDialects = false) {
	await Promise.all([loadPostgresParser(), withDialects ? loadOtherParser() : void 0]);
}
function parse(sql, dialect) {
	if (sql.length > LIMITS.sqlLength) return new Fault(`the SQL is longer than the limit of ${withCommas(LIMITS.sqlLength)} characters`);
	if (sql.includes("\0")) return "the SQL holds a NUL";
	if (dialect === void 0) return readPortable(sql);
	return dialect === "postgres" ? readPostgres(sql) : readOther(sql, dialect);
}
let last;
function judging(sql, dialect, whyNot) {
	if (last?.sql !== sql || last.dialect !== dialect) last = {
		sql,
		dialect,
		query: parse(sql, dialect)
	};
	const { query } = last;
	return typeof query === "string" || query instanceof Fault ? query : whyNot(query);
}
function whyUnlisted({ unlisted: [first] }) {
	return first && `the SQL uses ${first} that is not known to be harmless`;
}
function whyNotSelectOnly(sql, dialect) {
	return judging(sql, dialect, (query) => {
		if (query.statementCount > 1) return "the SQL has more than one statement";
		if (query.traits.has("writes")) return "the SQL has a statement that is not a `SELECT`";
		if (query.traits.has("writes with INTO")) return "the SQL writes with `INTO`";
		return query.traits.has("locks") ? "the SQL locks rows" : whyUnlisted(query);
	});
}
function inAnyCase(entry) {
	return normalTable(entry.toLowerCase());
}
function whyNotOnTables(sql, entries, dialect) {
	return judging(sql, dialect, (query) => {
		if (query.traits.has("hides tables")) return "the SQL has a statement that may touch tables without naming them";
		const listed = new Set(entries.map(dialect && dialect !== "postgres" ? inAnyCase : normalTable));
		return whyUnlisted(query) ?? ([...query.tables].every((table) => listed.has(table)) ? void 0 : "the SQL touches a table that is not listed");
	});
}
function whyNotFreeOfWords(sql, entries, dialect) {
	const phrases = entries.map(normalWord);
	if (phrases.includes(void 0)) return new Fault("an entry of `forbidden` is not a word");
	return judging(sql, dialect, ({ tokens, traits }) => {
		if (traits.has("runs text")) return "the SQL holds code in a string, which could hide any word";
		const text = `\0${tokens.map((token) => token.text).join("\0")}\0`;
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
	SelectOnly: typed(isText, isAbsent, (sql, _, dialect) => whyNotSelectOnly(sql, dialect)),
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
	if (type.kind !== "list" && type.kind !== "union") return [type];
	const layers = [type];
	for (const layer of layers) if (layer.kind === "list") layers.push(layer.element);
	else if (layer.kind === "union") for (const member of layer.members) layers.push(member);
	return layers;
}
function dialectOf$1(...types) {
	const dialects = new Set();
	const pending = [...types];
	for (const type of pending) for (const layer of layersOf(type)) {
		if (layer.kind === "string" && layer.meaning === "SqlQuery") dialects.add(layer.dialect);
		if (layer.kind === "object") for (const field of layer.fields) pending.push(field.type);
	}
	return dialects.size === 1 ? [...dialects][0] : void 0;
}
function fieldsOf(type) {
	if (type.kind === "object") return type.fields;
	if (type.kind !== "list" && type.kind !== "union") return [];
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
	if (type.kind !== "list" && type.kind !== "union" && type.kind !== "object") return type.bindings ?? [];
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
	return asTruth(evaluate$1(condition, variables, environment));
}
function evaluate$1(expression, variables, environment) {
	return compiled$1(expression)(variables, environment);
}
function asTruth(value) {
	return typeof value === "boolean" || !isKnown(value) ? value : WRONG_TYPE;
}
const compiled$1 = memoised((expression) => {
	switch (expression.kind) {
		case "literal": return constant(expression.value);
		case "level": return constant(expression.level);
		case "variable": return (variables) => variables.get(expression.name) ?? null;
		case "field": return (_, environment) => orUnknown(environment.field?.(expression.capability, expression.name), expression);
		case "list": return compiledAll(expression.items);
		case "and":
		case "or": {
			const [decisive, operands] = [expression.kind === "or", expression.operands.map(compiled$1)];
			return (variables, environment) => settle(decisive, operands, (operand) => operand(variables, environment));
		}
		case "any": {
			const condition = compiled$1(expression.condition);
			return (variables, environment) => settle(true, environment.each?.(expression.over) ?? [unknown("the subjects")], (inner) => inner instanceof Unknown ? inner : condition(variables, inner));
		}
		case "not": return whenKnown(compiled$1(expression.operand), (value) => typeof value === "boolean" ? !value : WRONG_TYPE);
		case "call": {
			const [argumentsIn, body] = [argumentsOf(expression), compiled$1(bodyOf(expression))];
			return (variables, environment) => {
				const inner = argumentsIn(variables, environment);
				return inner instanceof Fault ? inner : asTruth(body(inner, environment));
			};
		}
		case "compare": return ofTwo([expression.left, expression.right], (left, right) => compare(expression.operator, left, right));
		case "rank": return ofTwo([expression.left, expression.right], (left, right) => rank(expression.operator, left, right));
		case "member": return ofTwo([expression.target, ...expression.args], MEMBERS[expression.member]);
		case "property": return whenKnown(compiled$1(expression.target), (target) => propertyOf(target, expression.name));
		case "builtin": {
			const reasonIn = builtinReason(expression);
			return (variables, environment) => {
				const reason = reasonIn(variables, environment);
				return typeof reason === "object" ? reason : reason === void 0;
			};
		}
		case "conforms": return whenKnown(compiled$1(expression.target), (target, environment) => {
			const outcome = judgeValue(expression.type, target, environment);
			if (outcome.kind === "depends") return new Unknown(outcome.on);
			return outcome.kind === "fails" && outcome.isFault ? new Fault(outcome.reason) : outcome.kind === "holds";
		});
		case "fact": return whenKnown(compiledAll(expression.args), (args, environment) => orUnknown(environment.fact?.(expression.name, args), expression));
	}
});
function constant(value) {
	return () => value;
}
function orUnknown(value, expression) {
	return value === void 0 ? unknown(code(printExpression(expression))) : value;
}
function whenKnown(operand, use) {
	return (variables, environment) => {
		const value = operand(variables, environment);
		return isKnown(value) ? use(value, environment) : value;
	};
}
function obstacleIn(values) {
	return values.find((value) => value instanceof Fault) ?? new Unknown(values.flatMap((value) => value instanceof Unknown ? value.on : []));
}
function ofTwo(operands, use) {
	const [runFirst, runSecond] = operands.map(compiled$1);
	return (variables, environment) => {
		const first = runFirst(variables, environment);
		if (first instanceof Fault) return first;
		const second = runSecond?.(variables, environment);
		if (isKnown(first) && (second === void 0 || isKnown(second))) return use(first, second, environment);
		return obstacleIn([first, second ?? null]);
	};
}
function compiledAll(expressions) {
	if (expressions.every((each) => each.kind === "literal")) return constant(expressions.map(({ value }) => value));
	const runs = expressions.map(compiled$1);
	return (variables, environment) => {
		const values = runs.map((run) => run(variables, environment));
		return values.every(isKnown) ? values : obstacleIn(values);
	};
}
function settle(decisive, items, valueOf) {
	let on;
	for (const item of items) {
		const value = asTruth(valueOf(item));
		if (value === decisive) return decisive;
		if (value instanceof Unknown) (on ??= []).push(...value.on);
		else if (value instanceof Fault) return on ? new Unknown(on) : value;
	}
	return on ? new Unknown(on) : !decisive;
}
function argumentsOf({ constraint, args }) {
	const params = constraint.params.map(({ name }, index) => ({
		name,
		run: compiled$1(args[index])
	}));
	return (variables, environment) => {
		const inner = new Map();
		for (const { name, run } of params) {
			const value = run(variables, environment);
			if (value instanceof Fault) return value;
			inner.set(name, value);
		}
		return inner;
	};
}
function builtinReason({ name, args, dialect }) {
	return ofTwo(args, (value, argument, environment) => {
		if (name === "not_option" && environment.mayTrim && typeof value === "string" && isOptionOnceTrimmed(value)) return OPTION_ONCE_TRIMMED;
		return name === "within" && environment.within && typeof value === "string" && typeof argument === "string" ? environment.within(value, argument) : BUILTINS[name](value, argument, dialect);
	});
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
		const inner = argumentsOf(condition)(variables, environment);
		if (!(inner instanceof Fault)) return whyFalse(bodyOf(condition), inner, environment);
	} else if (condition.kind === "builtin") {
		const reason = builtinReason(condition)(variables, environment);
		if (typeof reason === "string") return reason;
	} else if (condition.kind === "rank") {
		const levels = compiledAll([condition.left, condition.right])(variables, environment);
		if (isKnown(levels)) {
			const [left, right] = levels.map(({ name, scale }) => scale.length > 0 ? code(name) : name);
			return `${code(printExpression(condition))} is false for ${left} and ${right}`;
		}
	}
	return `${code(printExpression(condition))} is false`;
}
const AS_WRITTEN = (variable) => variable;
function digestOf$1(text) {
	return createHash("sha256").update(text).digest("base64url").slice(0, 16);
}
function setOf(meanings) {
	return `{${[...new Set(meanings)].toSorted().join()}}`;
}
function levelMeaning(level) {
	return level ? JSON.stringify([level.name, level.scale]) : "";
}
const constraintMeaning = memoised(({ params, body }) => digestOf$1(expressionMeaning(body, (variable) => String(params.findIndex(({ name }) => name === variable)))));
function expressionMeaning(expression, naming = AS_WRITTEN) {
	const of = (part) => expressionMeaning(part, naming);
	const unordered = (part) => part.kind === "list" ? setOf(part.items.map(of)) : of(part);
	const applied = (name) => `${name}(${partsOf$1(expression).map(of).join()})`;
	switch (expression.kind) {
		case "literal": return JSON.stringify(expression.value);
		case "level": return levelMeaning(expression.level);
		case "variable": return `$${JSON.stringify(naming(expression.name))}`;
		case "field": return `field${JSON.stringify([expression.capability, expression.name])}`;
		case "and":
		case "or": return expression.kind + setOf(expression.operands.map(of));
		case "compare": return expression.operator === "in" ? `in(${of(expression.left)},${unordered(expression.right)})` : applied(expression.operator);
		case "rank": return applied(`rank${expression.operator}`);
		case "builtin": return `${expression.name}${expression.dialect ?? ""}(${expression.args.map(unordered).join()})`;
		case "call": return applied(constraintMeaning(expression.constraint) + (expression.dialect ?? ""));
		case "member": return applied(`.${expression.member}`);
		case "property":
		case "fact": return applied(expression.kind + JSON.stringify(expression.name));
		case "conforms": return applied(`conforms${valuesMeaning(expression.type)}`);
		case "any": return applied(`any_${expression.over}`);
		case "list":
		case "not": return applied(expression.kind);
	}
}
function bindingMeaning({ callee, args, dialect }) {
	return expressionMeaning(callOf(callee, args, dialect));
}
function layerMeaning(type, inner) {
	const bindings = type.bindings ? setOf(type.bindings.map(bindingMeaning)) : "{}";
	switch (type.kind) {
		case "string": return (type.meaning ?? "string") + (type.dialect ?? "") + bindings;
		case "json": return `json${JSON.stringify(type.contract ?? null)}${bindings}`;
		case "literal": return JSON.stringify(type.value) + bindings;
		case "list": return `[${inner(type.element)}]${bindings}`;
		case "union": return `union${setOf(type.members.map(inner))}${bindings}`;
		case "object": return `object${fieldsMeaning(type.fields, inner)}${bindings}`;
		default: return type.kind + bindings;
	}
}
function fieldsMeaning(fields, of) {
	return setOf(fields.map(({ name, optional, type }) => `${JSON.stringify(name)}${optional ? "?" : ":"}${of(type)}`));
}
function valuesMeaning(type) {
	return layerMeaning(type, valuesMeaning);
}
function outlineMeaning(type) {
	return layerMeaning(type.kind === "object" ? {
		...type,
		fields: []
	} : type, outlineMeaning);
}
function typeMeaning(type) {
	return layerMeaning(type, typeMeaning) + levelMeaning(type.label) + (type.names ? setOf(type.names) : "");
}
function clauseMeaning({ callee, args, dialect, flow }, naming = AS_WRITTEN) {
	const ends = flow ? [flow.source, flow.destination].map(({ name }) => naming(name)) : [];
	return expressionMeaning(callOf(callee, args, dialect), naming) + JSON.stringify(ends);
}
function permissionMeaning({ operation, condition }) {
	return JSON.stringify(operation) + (condition ? expressionMeaning(condition) : "");
}
const scopeMeaning = memoised(({ name, ceiling, permissions }) => digestOf$1(JSON.stringify(name) + levelMeaning(ceiling) + setOf(permissions.map(permissionMeaning))));
const contractMeaning = memoised((contract) => [
	setOf(contract.effect?.effects ?? []),
	levelMeaning(contract.sensitivity),
	contract.approval,
	setOf(contract.capabilities.map(({ name }) => name)),
	setOf(contract.scopes.map((group) => setOf(group.map(scopeMeaning)))),
	setOf(contract.performs.map((operation) => JSON.stringify(operation))),
	fieldsMeaning(contract.params, typeMeaning),
	setOf(contract.enforces.map((clause) => clauseMeaning(clause))),
	contract.returns ? typeMeaning(contract.returns.type) : ""
].join(";"));
const ruleMeaning = memoised(({ subjects, filter, demand }) => {
	const parts = [
		subjects,
		filter ? expressionMeaning(filter) : "",
		demand.kind
	];
	if (demand.kind === "require") parts.push(expressionMeaning(demand.condition));
	if (demand.kind === "enforce") {
		const { callee, args } = demand.enforcement;
		parts.push(bindingMeaning({
			callee,
			args: args ?? []
		}));
	}
	return parts.join(";");
});
const BASELINE_FILE = "toolcharter-baseline.json";
const CONFIG_FILE = "toolcharter.yml";
const DAY_MS = 864e5;
function isSameTarget(a, b) {
	return [
		"rule",
		"tool",
		"param",
		"file",
		"prompt",
		"resource"
	].every((key) => a[key] === b[key]);
}
function loginOf(name) {
	return name.trim().replace(/^@/, "").toLowerCase();
}
function todayInUtc() {
	return new Date().toISOString().slice(0, 10);
}
function daysLeft({ expires }, today) {
	return (Date.parse(expires) - Date.parse(today)) / DAY_MS;
}
function isWhole(pair) {
	return pair.base !== void 0 && pair.head !== void 0;
}
const asOutside = memoised((file) => ({
	...file,
	outside: true
}));
function atBase(span) {
	return {
		...span,
		file: asOutside(span.file)
	};
}
function whereItWas(span, { headFile }) {
	const file = span.file.outside ? void 0 : headFile(span.file.path);
	return file ? startOf(file) : atBase(span);
}
function subjectOf({ server, name }, param) {
	return param === void 0 ? {
		server,
		tool: name
	} : {
		server,
		tool: name,
		param
	};
}
function toolKey({ server, tool }) {
	return `${server}\0${tool}`;
}
const toolsByKey = memoised(({ tools }) => new Map(tools.map((tool) => [toolKey({
	server: tool.server,
	tool: tool.name
}), tool])));
function toolOf(subject, project) {
	return subject.tool === void 0 ? void 0 : toolsByKey(project).get(toolKey(subject));
}
function isGuarded({ isBehindGuard, declaration, guardFault }) {
	return isBehindGuard === true || declaration?.guard?.isReportOnly === false && !guardFault;
}
function mapTools(project, change) {
	const servers = project.servers.map((server) => ({
		...server,
		tools: server.tools.map(change)
	}));
	return {
		...project,
		servers,
		tools: servers.flatMap(({ tools }) => tools)
	};
}
function soundContract({ contract }) {
	return contract?.broken ? void 0 : contract;
}
function spanOf({ contract, definition }) {
	return contract?.at ?? definition.locate(["name"]);
}
const BY_PATH = new Map([
	["schema", "2020-12"],
	["draft/2020-12/schema", "2020-12"],
	["draft/2019-09/schema", "2019-09"],
	["draft-07/schema", "draft-07"],
	["draft-06/schema", "draft-07"],
	["draft-04/schema", "draft-04"]
]);
function dialectAt(address) {
	return BY_PATH.get(/^https?:\/\/json-schema\.org\/(.*?)#?$/.exec(address)?.[1] ?? "");
}
function dialectOf(root) {
	const address = own(root, "$schema");
	return typeof address === "string" ? dialectAt(address) : "2020-12";
}
function hidesSiblings(schema, dialect) {
	return typeof schema.$ref === "string" && (dialect === "draft-07" || dialect === "draft-04");
}
const META_SCHEMAS = {
	"2020-12": lazy(() => __require()("./schemas-generated-meta-2020-12.cjs")),
	"2019-09": lazy(() => __require()("./schemas-generated-meta-2019-09.cjs")),
	"draft-07": lazy(() => __require()("./schemas-generated-meta-draft-07.cjs")),
	"draft-04": lazy(() => __require()("./schemas-generated-meta-draft-04.cjs"))
};
const HOLD_SCHEMAS = new Set([
	"items",
	"prefixItems",
	"additionalItems",
	"unevaluatedItems",
	"contains",
	"contentSchema",
	"additionalProperties",
	"unevaluatedProperties",
	"propertyNames",
	"allOf",
	"anyOf",
	"oneOf",
	"not",
	"if",
	"then",
	"else"
]);
const NAME_SCHEMAS = new Set([
	"properties",
	"patternProperties",
	"dependentSchemas",
	"dependencies",
	"$defs",
	"definitions"
]);
function subschemasOf(root, isWanted) {
	const found = [];
	if (!isObject(root) || isWanted && !allIn(root).some(isWanted)) return found;
	const path = [];
	walk(root, path, (schema) => {
		if (!isWanted || isWanted(schema)) found.push({
			schema,
			path: path.slice()
		});
	});
	return found;
}
const allIn = working((root) => {
	const all = [];
	walk(root, [], (schema) => void all.push(schema));
	return all;
});
function walk(schema, path, visit) {
	if (!isObject(schema)) return;
	visit(schema);
	for (const keyword in schema) {
		const value = schema[keyword];
		if (typeof value !== "object" || value === null) continue;
		const holds = HOLD_SCHEMAS.has(keyword);
		if (!holds && !(NAME_SCHEMAS.has(keyword) && isObject(value))) continue;
		path.push(keyword);
		if (holds && !isList(value)) walk(value, path, visit);
		else for (const step of holds ? value.keys() : Object.keys(value)) {
			path.push(step);
			walk(value[step], path, visit);
			path.pop();
		}
		path.pop();
	}
}
const ROOT_ADDRESS = "schema://document/";
function absolute(address, base) {
	return URL.canParse(address, base) ? new URL(address, base).href : void 0;
}
const resourcesOf = memoised((root) => {
	const dialect = dialectOf(root);
	const byAddress = new Map();
	const around = new Map();
	const open = [];
	for (const subschema of subschemasOf(root)) {
		const { schema, path } = subschema;
		while (open.at(-1)?.path.some((step, index) => step !== path[index])) open.pop();
		const id = schema !== root && hidesSiblings(schema, dialect) ? void 0 : schema[dialect === "draft-04" ? "id" : "$id"];
		const [relative, fragment] = typeof id === "string" ? id.split("#") : [];
		if (relative || schema === root) {
			const address = relative ? absolute(relative, open.at(-1)?.address ?? ROOT_ADDRESS) ?? relative : ROOT_ADDRESS;
			const resource = {
				...subschema,
				address,
				anchors: new Map()
			};
			if (!byAddress.has(address)) byAddress.set(address, resource);
			else if (!sameJson(byAddress.get(address)?.schema ?? null, schema)) byAddress.set(address, void 0);
			open.push(resource);
		}
		const resource = open.at(-1);
		around.set(schema, resource);
		for (const name of [
			fragment,
			schema.$anchor,
			schema.$dynamicAnchor
		]) if (typeof name === "string") resource.anchors.set(name, subschema);
	}
	return {
		byAddress,
		around
	};
});
function resourceAround(root, schema) {
	const { around } = resourcesOf(root);
	return around.get(schema) ?? around.get(root);
}
function resolveReference(root, reference, from = root) {
	if (!isObject(root)) return void 0;
	const [address = "", encoded = ""] = reference.split("#");
	const here = resourceAround(root, from);
	const base = address === "" ? here : resourcesOf(root).byAddress.get(absolute(address, here.address) ?? address);
	if (!base) return void 0;
	const fragment = decoded(encoded);
	if (fragment !== "" && !fragment.startsWith("/")) return base.anchors.get(fragment);
	let { schema } = base;
	const path = [...base.path];
	for (const key of stepsOfPointer(fragment)) {
		path.push(isList(schema) ? Number(key) : key);
		schema = isList(schema) ? schema[Number(key)] : own(schema, key);
	}
	return isObject(schema) || typeof schema === "boolean" ? {
		schema,
		path
	} : void 0;
}
function dynamicAnchorsAround(root, schema) {
	return [...resourceAround(root, schema).anchors].filter(([name, anchor]) => anchor.schema.$dynamicAnchor === name).map(([name, anchor]) => [name, anchor.schema]);
}
function stepsOfPointer(pointer) {
	const [, ...steps] = pointer.split("/");
	return steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}
function pointerTo(path) {
	return path.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}
function decoded(text) {
	try {
		return decodeURIComponent(text);
	} catch {
		return text;
	}
}
function keyOfUnnamed({ at }) {
	return plainCode(at).slice(0, 60);
}
function codeOf({ at, expression }) {
	return !expression ? [at] : isWithin(at, expression) ? [expression] : [expression, at];
}
function gapOver(definition, path) {
	return definition.gaps.find((gap) => gap.path.every((step, index) => step === path[index]));
}
function gapTouching(definition, path) {
	return definition.gaps.find((gap) => gap.path.every((step, index) => index >= path.length || step === path[index]));
}
const HOLDS_SCHEMAS = new Set([
	"properties",
	"$defs",
	"definitions",
	"anyOf",
	"oneOf",
	"allOf",
	"prefixItems"
]);
const GIVES_STRUCTURE = new Set([
	"type",
	"required",
	"$ref",
	"nullable"
]);
function roleOf(path) {
	if (path.length > 0 && path[0] !== "inputSchema" && path[0] !== "outputSchema") return "detail";
	for (let index = 1; index < path.length; index++) {
		const keyword = path[index];
		if (HOLDS_SCHEMAS.has(keyword)) {
			if (++index === path.length) return "structure";
		} else if (keyword !== "items" && typeof keyword !== "number") {
			if (GIVES_STRUCTURE.has(keyword)) return "structure";
			return keyword === "enum" || keyword === "const" ? "values" : "detail";
		}
	}
	return "schema";
}
function parameterGaps({ gaps }) {
	return gaps.filter(({ path }) => path[0] !== "outputSchema" && ["schema", "structure"].includes(roleOf(path)));
}
const MAIN_EFFECTS = [
	"read",
	"write",
	"destructive"
];
const EFFECTS = [
	...MAIN_EFFECTS,
	"send",
	"ingest",
	"exec"
];
function scopeChoices({ scopes }) {
	return scopes.reduce((choices, group) => choices.flatMap((choice) => group.map((scope) => [...choice, scope])), [[]]);
}
function linesToSatisfy({ performs }, { permissions }) {
	const lines = groupBy(permissions, ({ operation }) => operation);
	const own = performs.map((operation) => lines.get(operation));
	return own.every((alternatives) => alternatives !== void 0) ? own : [...lines.values()];
}
function restsOnHost({ medium, target, effects, isGuess }, effect) {
	const isNamedSo = isGuess && effects[0] === effect;
	return medium === "http" && target === void 0 && !isNamedSo && (effect === "send" || effect === "ingest");
}
function isWrite(operation) {
	const { effects, coveredBy } = operation;
	const isMessage = effects.includes("send") && !restsOnHost(operation, "send");
	return coveredBy === void 0 && (effects.includes("write") || effects.includes("destructive") || isMessage);
}
function siteOf({ what, way }) {
	return [what, ...way.slice(-1).map(({ at }) => `${at.file.path}:${at.start}`)].join();
}
function routeOf({ way }) {
	return way.map(({ at }) => `${at.file.path}:${at.start}`).join();
}
function countedOperations({ operations }) {
	return operations.filter(({ coveredBy }) => coveredBy === void 0);
}
function evidenceOf(handler) {
	const operations = countedOperations(handler).filter(({ isHousekeeping }) => !isHousekeeping);
	const shown = new Set(operations.flatMap(({ effects }) => effects));
	const onlyReads = !handler.isCutShort && operations.every(({ effects }) => effects.includes("read"));
	const writes = shown.has("write") || shown.has("send");
	const main = shown.has("destructive") ? "destructive" : writes ? "write" : onlyReads ? "read" : void 0;
	return EFFECTS.filter((effect) => effect === main || [
		"send",
		"ingest",
		"exec"
	].includes(effect) && shown.has(effect));
}
const MOST_LISTED = 30;
function choicesOf(schema, keyword) {
	if (keyword !== "type" && (schema.const !== void 0 || schema.enum !== void 0)) return (keyword === "enum" || schema.const === void 0 ? schema.enum : [schema.const]).map((value) => code(JSON.stringify(value)));
	return (isList(schema.type) ? schema.type : [schema.type]).map((type) => type === "null" ? "`null`" : `${/^[aio]/.test(type) ? "an" : "a"} ${type}`);
}
function mustBeOneOf(schemas, keyword) {
	const choices = [...new Set(schemas.flatMap((schema) => choicesOf(schema, keyword)))];
	if (choices.length === 0) return "is not allowed";
	const last = choices.length > MOST_LISTED ? `one of ${choices.splice(MOST_LISTED).length} more` : choices.pop();
	return `must be ${choices.length === 0 ? last : `${choices.join(", ")} or ${last}`}`;
}
const BOUNDS = {
	minimum: (bound) => `must be at least ${bound}`,
	maximum: (bound) => `must be at most ${bound}`,
	exclusiveMinimum: (bound) => `must be more than ${bound}`,
	exclusiveMaximum: (bound) => `must be less than ${bound}`,
	multipleOf: (bound) => `must be a multiple of ${bound}`,
	minLength: (bound) => `must have at least ${plural(bound, "character")}`,
	maxLength: (bound) => `must have at most ${plural(bound, "character")}`,
	minItems: (bound) => `must have at least ${plural(bound, "item")}`,
	maxItems: (bound) => `must have at most ${plural(bound, "item")}`,
	minProperties: (bound) => `must have at least ${plural(bound, "property", "properties")}`,
	maxProperties: (bound) => `must have at most ${plural(bound, "property", "properties")}`,
	minContains: (bound) => `must have at least ${plural(bound, "item")} fitting its \`contains\``,
	maxContains: (bound) => `must have at most ${plural(bound, "item")} fitting its \`contains\``
};
function expectation(keyword, schema) {
	const { forbiddenBy, requiredBy, failsAs, expected } = schema;
	if (forbiddenBy) return {
		keyword: forbiddenBy,
		message: "is not allowed"
	};
	if (failsAs) return {
		keyword: failsAs,
		message: expected
	};
	if (requiredBy !== void 0) return {
		keyword: "dependentRequired",
		message: `is required with ${code(requiredBy)}`
	};
	return {
		keyword,
		message: BOUNDS[keyword]?.(schema[keyword]) ?? wording(keyword, schema)
	};
}
function wording(keyword, schema) {
	switch (keyword) {
		case "type":
		case "const":
		case "enum": return mustBeOneOf([schema], keyword);
		case "required": return "is required";
		case "contains": return "must have an item fitting its `contains`";
		case "not": return "must not fit the schema under `not`";
		default: return `must fit one of its ${code(keyword)} choices`;
	}
}
const WRAPPERS = new Set([
	"$ref",
	"allOf",
	"if",
	"dependentSchemas",
	"properties",
	"patternProperties",
	"additionalProperties",
	"unevaluatedProperties",
	"items",
	"prefixItems",
	"additionalItems",
	"unevaluatedItems",
	"propertyNames"
]);
function faultsOf(errors, linked, value) {
	if (errors.length === 0) return [];
	const failures = failuresOf(errors, linked, value);
	if (failures.length === 0) return [{
		path: [],
		keyword: errors[0].keyword,
		message: "must fit its schema"
	}];
	const specific = failures.filter(({ keyword }) => !keyword.startsWith("unevaluated"));
	const faults = (specific.length > 0 ? specific : failures).map(({ path, keyword, message }) => ({
		path,
		keyword,
		message
	}));
	return [...new Map(faults.map((fault) => [`${pointerTo(fault.path)} ${fault.message}`, fault])).values()];
}
function failuresOf(errors, linked, value) {
	const failures = [];
	let previous;
	for (let index = 0; index < errors.length; index++) {
		const error = errors[index];
		const { keyword, keywordLocation, instanceLocation } = error;
		if (WRAPPERS.has(keyword)) continue;
		if (previous?.keywordLocation === keywordLocation && previous.instanceLocation === instanceLocation) continue;
		previous = error;
		const { schema, keywords } = schemaAt(keywordLocation, linked);
		if (keywords.includes("contains")) continue;
		const { path, found } = partAt(instanceLocation, value);
		if (keyword === "required") {
			const missing = schema.required.filter((name) => own(found, name) === void 0);
			for (const name of missing) failures.push({
				path: [...path, name],
				schema,
				...expectation(keyword, schema)
			});
			continue;
		}
		let failed = [{
			path,
			schema,
			...expectation(keyword, schema)
		}];
		if (keyword === "anyOf" || keyword === "oneOf") {
			const branches = schema[keyword].map((_, branch) => {
				const start = index + 1;
				while (errors[index + 1]?.keywordLocation.startsWith(`${keywordLocation}/${branch}/`)) index++;
				return failuresOf(errors.slice(start, index + 1), linked, value);
			});
			failed = failuresOfChoice(failed[0], branches);
		}
		const isOfName = keywords.includes("propertyNames") && !keywords.includes("anyOf") && !keywords.includes("oneOf");
		for (const failure of failed) failures.push(isOfName ? {
			...failure,
			message: `has a name that ${failure.message}`
		} : failure);
	}
	return failures;
}
function failuresOfChoice(choice, branches) {
	if (branches.some((branch) => branch.length === 0)) return [{
		...choice,
		message: "must fit only one of its `oneOf` choices"
	}];
	const depth = choice.path.length;
	const wrongKinds = branches.map((branch) => branch.find(({ path, keyword }) => path.length === depth && [
		"const",
		"enum",
		"type"
	].includes(keyword)));
	const ofKind = branches.filter((_, index) => !wrongKinds[index]);
	if (ofKind.length === 0) return [{
		...choice,
		message: mustBeOneOf(wrongKinds.map((failure) => failure.schema))
	}];
	const wrongTags = ofKind.map((branch) => branch.find(({ path, keyword }) => path.length === depth + 1 && keyword === "const"));
	const meant = ofKind.length === 1 ? ofKind : ofKind.filter((_, index) => !wrongTags[index]);
	if (meant.length > 0) return meant.toSorted((a, b) => a.length - b.length)[0];
	const sameTag = wrongTags.filter((tag) => tag.path.at(-1) === wrongTags[0].path.at(-1));
	return [{
		...wrongTags[0],
		message: mustBeOneOf(sameTag.map((tag) => tag.schema))
	}];
}
function schemaAt(location, linked) {
	const steps = stepsOfPointer(decodeURIComponent(location)).slice(0, -1);
	const keywords = [];
	let schema = linked;
	for (let index = 0; index < steps.length; index++) {
		const keyword = steps[index];
		keywords.push(keyword);
		let next = schema[keyword];
		if (typeof next === "string") next = own(linked.$defs, next.slice(8));
		else if (isList(next)) next = next[Number(steps[++index])];
		else if ([
			"properties",
			"patternProperties",
			"dependentSchemas"
		].includes(keyword)) next = own(next, steps[++index]);
		schema = next;
	}
	return {
		schema,
		keywords
	};
}
function partAt(location, value) {
	let found = value;
	return {
		path: stepsOfPointer(decodeURIComponent(location)).map((step) => {
			const isIndex = !isObject(found);
			found = isList(found) ? found[Number(step)] : own(found, step);
			return isIndex ? Number(step) : step;
		}),
		found
	};
}
var Recent = class extends Map {
	most;
	hasForgotten = false;
	constructor(most = 1e4) {
		super();
		this.most = most;
	}
	set(key, value) {
		this.delete(key);
		if (this.size >= this.most) this.hasForgotten = this.delete(this.keys().next().value);
		return super.set(key, value);
	}
};
const INTEGER_FORMATS = new Map([["int32", {
	multipleOf: 1,
	minimum: -(2 ** 31),
	maximum: 2 ** 31 - 1
}], ["int64", { multipleOf: 1 }]]);
const LIMITS_OF_FORMATS = [
	[
		"formatMinimum",
		"at or after",
		(order) => order >= 0
	],
	[
		"formatMaximum",
		"at or before",
		(order) => order <= 0
	],
	[
		"formatExclusiveMinimum",
		"after",
		(order) => order > 0
	],
	[
		"formatExclusiveMaximum",
		"before",
		(order) => order < 0
	]
];
const stringFormats = lazy(() => {
	const { fullFormats } = __require()("./ajv-formats.cjs");
	return new Map(Object.entries(fullFormats).flatMap(([name, format]) => {
		if (typeof format === "function" || format instanceof RegExp) return [[name, { validate: format }]];
		return typeof format === "object" && format.type !== "number" ? [[name, format]] : [];
	}));
});
const ASCII_FORMATS = new Map([
	["iri", "uri"],
	["iri-reference", "uri-reference"],
	["idn-email", "email"],
	["idn-hostname", "hostname"]
]);
function checkOf(keyword, argument, expected, check) {
	const format = `${keyword} ${argument}`;
	validator().format[format] ??= check;
	return {
		format,
		failsAs: keyword,
		expected
	};
}
function formatChecks(name, schema) {
	const format = stringFormats().get(ASCII_FORMATS.get(name) ?? name);
	if (!format) return [INTEGER_FORMATS.get(name) ?? {}];
	const { validate, compare } = format;
	const fits = validate instanceof RegExp ? (text) => validate.test(text) : validate;
	const test = ASCII_FORMATS.has(name) ? (text) => fits(text.replace(/[\xa0-\u{10ffff}]/gu, "z")) : fits;
	const limits = LIMITS_OF_FORMATS.flatMap(([keyword, words, holds]) => {
		const limit = schema[keyword];
		if (!compare || typeof limit !== "string") return [];
		return [checkOf(keyword, `${name} ${limit}`, `must be ${words} ${code(limit)}`, (text) => holds(compare(text, limit) ?? NaN))];
	});
	return [checkOf("format", name, `must have the format ${code(name)}`, test), ...limits];
}
function patternCheck(source) {
	let matcher;
	return checkOf("pattern", source, `must match the pattern ${code(source)}`, (text) => (matcher ??= matcherOf(source))(text));
}
const compiled = new Recent(500);
function linearRegexOf(source, flags = "") {
	const key = `${flags}/${source}`;
	if (!compiled.has(key)) compiled.set(key, compile(source, flags));
	return compiled.get(key);
}
function compile(source, flags) {
	if (/[{,]0\d/.test(source)) return void 0;
	const engine = regexEngine();
	try {
		return engine.compile(engine.translateRegExp(new RegExp(source, `${flags}u`)));
	} catch {
		return;
	}
}
function matcherOf(source) {
	const regex = linearRegexOf(source) ?? nativeRegexOf(source);
	return (text) => regex.test(text);
}
function nativeRegexOf(source) {
	try {
		return new RegExp(source, "u");
	} catch {
		return new RegExp(source);
	}
}
const MOST_SCHEMAS = 2e5;
const COPIED = new Set([
	"type",
	"const",
	"enum",
	"required",
	"minProperties",
	"maxProperties",
	"minItems",
	"maxItems",
	"minLength",
	"maxLength",
	"minimum",
	"maximum",
	"exclusiveMinimum",
	"exclusiveMaximum",
	"multipleOf",
	"minContains",
	"maxContains"
]);
const SINCE_2019 = [
	"dependentRequired",
	"dependentSchemas",
	"minContains",
	"maxContains",
	"unevaluatedItems",
	"unevaluatedProperties"
];
const ONLY_2020 = ["prefixItems", "$dynamicRef"];
const IGNORED = {
	"2020-12": ["additionalItems", "$recursiveRef"],
	"2019-09": ONLY_2020,
	"draft-07": [
		...SINCE_2019,
		...ONLY_2020,
		"$recursiveRef"
	],
	"draft-04": [
		...SINCE_2019,
		...ONLY_2020,
		"$recursiveRef",
		"const",
		"contains",
		"propertyNames",
		"if"
	]
};
function link(schema, root, uniqueItems) {
	const linker = new Linker(uniqueItems);
	const linked = linker.link(schema, scopeOf(isObject(root) ? root : {}));
	const $defs = Array.from(linker.targets.entries(), ([index, target]) => [index, linker.link(target.schema, target.scope)]);
	return $defs.length === 0 ? linked : {
		...linked,
		$defs: Object.fromEntries($defs)
	};
}
function scopeOf(root) {
	return {
		root,
		dialect: dialectOf(root),
		anchors: new Map(),
		indexes: new Map()
	};
}
var Linker = class {
	uniqueItems;
	targets = [];
	#count = 0;
	constructor(uniqueItems) {
		this.uniqueItems = uniqueItems;
	}
	link(schema, outer, under = "false schema") {
		if (++this.#count > MOST_SCHEMAS) throw new RangeError();
		if (!isObject(schema)) return schema === false ? {
			not: {},
			forbiddenBy: under
		} : {};
		const scope = schema === outer.root || "$id" in schema || "$ref" in schema || "$dynamicRef" in schema ? entered(outer, schema) : outer;
		if (hidesSiblings(schema, scope.dialect)) return this.#reference(schema, "$ref", scope);
		const linked = {};
		const allOf = [];
		const inner = (value, keyword) => this.link(value ?? true, scope, keyword);
		for (const [keyword, value] of Object.entries(schema)) {
			if (IGNORED[scope.dialect].includes(keyword)) continue;
			if (COPIED.has(keyword)) linked[keyword] = value;
			switch (keyword) {
				case "$ref":
				case "$dynamicRef":
				case "$recursiveRef":
					allOf.push(this.#reference(schema, keyword, scope));
					break;
				case "allOf":
					for (const branch of value) allOf.push(inner(branch));
					break;
				case "anyOf":
				case "oneOf":
				case "prefixItems":
				case "items":
					linked[keyword] = isList(value) ? value.map((each) => inner(each)) : inner(value, keyword);
					break;
				case "additionalItems":
					if (isList(schema.items)) linked[keyword] = inner(value, keyword);
					break;
				case "not":
				case "contains":
				case "propertyNames":
				case "additionalProperties":
				case "unevaluatedProperties":
				case "unevaluatedItems":
					linked[keyword] = inner(value, keyword);
					break;
				case "properties":
				case "patternProperties":
					linked[keyword] = Object.fromEntries(Object.entries(value).map(([name, each]) => [name, inner(each)]));
					break;
				case "dependencies":
				case "dependentRequired":
				case "dependentSchemas":
					for (const [name, each] of Object.entries(value)) allOf.push({ dependentSchemas: { [name]: isList(each) ? {
						required: each,
						requiredBy: name
					} : inner(each) } });
					break;
				case "if": {
					const condition = this.#define(value, scope);
					allOf.push({ if: condition }, {
						if: { not: condition },
						then: inner(schema.else),
						else: inner(schema.then)
					});
					break;
				}
				case "uniqueItems":
					if (value) allOf.push(this.uniqueItems.check());
					break;
				case "pattern":
					allOf.push(patternCheck(value));
					break;
				case "format": allOf.push(...formatChecks(value, schema));
			}
		}
		if (allOf.length > 0) linked.allOf = allOf;
		if (scope.dialect === "draft-04") convertExclusiveBounds(linked);
		if (schema.nullable === true && linked.type !== void 0) linked.type = [linked.type, "null"].flat();
		return linked;
	}
	#reference(from, keyword, scope) {
		const reference = from[keyword];
		const target = resolveReference(scope.root, reference, from)?.schema;
		if (target === void 0) {
			const { metaSchema } = META_SCHEMAS[dialectAt(reference) ?? scope.dialect]();
			return this.#define(metaSchema, scopeOf(metaSchema));
		}
		const anchor = reference.split("#")[1];
		const schema = (keyword === "$dynamicRef" && anchor !== void 0 && own(target, "$dynamicAnchor") === anchor ? scope.anchors.get(anchor) : void 0) ?? target;
		return this.#define(schema, entered(scope, schema));
	}
	#define(schema, scope) {
		if (!scope.indexes.has(schema)) scope.indexes.set(schema, this.targets.push({
			schema,
			scope
		}) - 1);
		return { $ref: `#/$defs/${scope.indexes.get(schema)}` };
	}
};
function entered(scope, schema) {
	const added = dynamicAnchorsAround(scope.root, schema).filter(([name]) => !scope.anchors.has(name));
	return added.length === 0 ? scope : {
		...scope,
		anchors: new Map([...scope.anchors, ...added]),
		indexes: new Map()
	};
}
function convertExclusiveBounds(linked) {
	for (const [flag, bound] of [["exclusiveMinimum", linked.minimum], ["exclusiveMaximum", linked.maximum]]) if (linked[flag] === true && bound !== void 0) linked[flag] = bound;
	else delete linked[flag];
}
var OutOfTime = class extends Error {};
const CHARACTERS_PER_SECOND = 1e6;
const MOST_GROWTH = 8;
const call = new Script("work()");
let context;
function inTime(value, work) {
	context ??= createContext();
	context.work = work;
	for (let wallSeconds = 2 * LIMITS.validationSeconds;;) {
		const start = process.cpuUsage();
		try {
			return call.runInContext(context, { timeout: Math.ceil(wallSeconds * 1e3) });
		} catch (error) {
			if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
		}
		const { user, system } = process.cpuUsage(start);
		const [used, allowed] = [(user + system) / 1e6, secondsFor(value)];
		if (used >= allowed) throw new OutOfTime();
		wallSeconds *= Math.min(1.25 * allowed / used, MOST_GROWTH);
	}
}
function secondsFor(value) {
	const seconds = LIMITS.validationSeconds + JSON.stringify(value).length / CHARACTERS_PER_SECOND;
	return Math.min(seconds, LIMITS.largeValidationSeconds);
}
const MOST_COMPARED_IN_PAIRS = 64;
const FAILURE = {
	failsAs: "uniqueItems",
	expected: "must not repeat an item"
};
var UniqueItems = class {
	#repeating = Object.assign([], { toJSON: () => null });
	#isUsed = false;
	check() {
		this.#isUsed = true;
		return {
			if: { maxItems: MOST_COMPARED_IN_PAIRS },
			then: {
				uniqueItems: true,
				...FAILURE
			},
			else: {
				not: { enum: this.#repeating },
				...FAILURE
			}
		};
	}
	prepareFor(value) {
		this.#repeating.length = 0;
		if (this.#isUsed) this.#collect(value);
	}
	#collect(value) {
		if (typeof value !== "object" || value === null) return;
		if (isList(value) && value.length > MOST_COMPARED_IN_PAIRS && new Set(value.map(canonicalJson)).size < value.length) this.#repeating.push(value);
		for (const part of Object.values(value)) this.#collect(part);
	}
};
function prepare(schema, root) {
	const { dereference, validate } = validator();
	const uniqueItems = new UniqueItems();
	const linked = link(schema, root, uniqueItems);
	const lookup = dereference(linked);
	const faultsIn = (value, stopsEarly) => faultsOf(validate(value, linked, "2020-12", lookup, stopsEarly).errors, linked, value);
	const judge = (value) => {
		uniqueItems.prepareFor(value);
		const first = faultsIn(value, true);
		try {
			return first.length === 0 ? first : faultsIn(value, false);
		} catch (error) {
			if (error instanceof RangeError) return first;
			throw error;
		}
	};
	const canStall = "$defs" in linked || subschemasOf(linked, (part) => "format" in part).length > 0;
	return (value) => {
		const hasParts = typeof value === "object" && Object.keys(value ?? {}).length > 0;
		return canStall || hasParts ? inTime(value, () => judge(value)) : judge(value);
	};
}
const prepareDocument = memoised((root) => prepare(root, root));
function evaluate(schema, value, root) {
	try {
		return (schema === root && isObject(root) ? prepareDocument(root) : prepare(schema, root))(value);
	} catch (error) {
		return [{
			path: [],
			keyword: "undecided",
			message: `cannot be judged: ${obstacleOf(error)}`
		}];
	}
}
function obstacleOf(error) {
	if (error instanceof RangeError) return "it or its schema is too large, or loops";
	if (error instanceof URIError) return "a property name is not valid Unicode";
	if (error instanceof OutOfTime) return "the check was stopped at its time limit";
	throw error;
}
const REFERENCES = [
	"$ref",
	"$dynamicRef",
	"$recursiveRef"
];
const LEADS_ON = new Set([...REFERENCES, "patternProperties"]);
const LONGEST_LOOP = 100;
function validate(schema, value, root = schema) {
	if (schemaFaults(root).length === 0) return evaluate(schema, value, root);
	return [{
		path: [],
		keyword: "undecided",
		message: "cannot be judged, since the schema is not valid"
	}];
}
function schemaFaults(root) {
	if (isObject(root)) return faultsOfDocument(root);
	return typeof root === "boolean" ? [] : [{
		path: [],
		keyword: "type",
		message: "must be an object"
	}];
}
function describeFault({ path, message }, whole = "the value") {
	return `${path.length === 0 ? whole : code(pointerTo(path))} ${message}`;
}
const faultsOfDocument = working((root) => {
	const dialect = dialectOf(root);
	if (!dialect) return [{
		path: ["$schema"],
		keyword: "$schema",
		message: "must name a known dialect: 2020-12, 2019-09, draft-07, draft-06 or draft-04"
	}];
	const { keywords, oneLevel } = META_SCHEMAS[dialect]();
	const isValid = (schema) => {
		for (const keyword in schema) if (keywords.get(keyword)?.(schema[keyword]) === false) return false;
		return true;
	};
	const faults = [];
	const needsLook = (schema) => {
		for (const keyword in schema) if (LEADS_ON.has(keyword)) return true;
		return !isValid(schema) || typeof schema.pattern === "string" && patternFault(schema.pattern) !== void 0;
	};
	const subschemas = subschemasOf(root, needsLook);
	let seen;
	for (const { schema, path } of subschemas) {
		const found = isValid(schema) ? [] : [...evaluate(oneLevel, schema, oneLevel)];
		for (const fault of patternFaults(schema)) found.push(fault);
		for (const keyword of REFERENCES) {
			const reference = schema[keyword];
			if (typeof reference !== "string") continue;
			const target = resolveReference(root, reference, schema);
			const message = target ? loopFault(root, schema) : unresolvedFault(reference);
			if (message) found.push({
				path: [keyword],
				keyword,
				message
			});
			seen ??= new Set(subschemasOf(root).map((subschema) => subschema.schema));
			if (!target || seen.has(target.schema)) continue;
			for (const inner of subschemasOf(target.schema)) {
				if (!seen.has(inner.schema)) subschemas.push({
					schema: inner.schema,
					path: [...target.path, ...inner.path]
				});
				seen.add(inner.schema);
			}
		}
		for (const fault of found) faults.push({
			...fault,
			path: [...path, ...fault.path]
		});
	}
	return faults;
});
function unresolvedFault(reference) {
	if (dialectAt(reference)) return void 0;
	return reference.startsWith("#") ? `must lead to a schema, but there is none at ${code(reference)}` : `must lead to one schema in the same document; ${code(reference)} does not, and is never fetched`;
}
function loopFault(root, start) {
	let schema = start;
	for (let step = 0; step < LONGEST_LOOP; step++) {
		const reference = own(schema, "$ref");
		if (typeof reference !== "string") break;
		schema = resolveReference(root, reference, schema)?.schema;
		if (schema === start) return "must not lead straight back to itself";
	}
}
function* patternFaults({ pattern, patternProperties }) {
	const message = typeof pattern === "string" && patternFault(pattern);
	if (message) yield {
		path: ["pattern"],
		keyword: "pattern",
		message
	};
	for (const source of isObject(patternProperties) ? Object.keys(patternProperties) : []) {
		const fault = regexFault(source, "u");
		if (fault) yield {
			path: ["patternProperties", source],
			keyword: "patternProperties",
			message: fault
		};
	}
}
function patternFault(source) {
	return regexFault(source, "u") && regexFault(source, "");
}
function regexFault(source, flags) {
	try {
		RegExp(source, flags);
		return;
	} catch (error) {
		return `must be an ECMAScript regular expression: ${reasonOf(error).split(": ").at(-1).toLowerCase()}`;
	}
}
function fileProblem(rule, at, message, help) {
	return {
		rule,
		subject: { file: at.file.path },
		key: message,
		at,
		message,
		help
	};
}
function scopesToClear({ scopes }) {
	return scopes.length === 0 ? [void 0] : scopes.flat();
}
function declaredContext(tool, scope, flow) {
	return (name, [end]) => {
		if (name === "tool_output.sensitivity") return tool.sensitivity;
		if (name === "granted_scope.max_sensitivity") return scope?.ceiling ?? LOWEST;
		if (name !== "data.sensitivity" || !flow) return void 0;
		return end === "source" ? labelInFlow(flow.source, end) : labelInFlow(flow.destination, "destination");
	};
}
const AS_ARGUMENT = {
	within: "root",
	hosts: "listed host",
	tables: "table",
	forbidden: "word",
	pattern: "regex",
	"url.starts_with": "URL prefix"
};
const COMPARED_WITH = {
	"path.extension": "extension",
	"url.scheme": "scheme",
	"url.host": "host",
	lowercase: "lowercase",
	uppercase: "uppercase"
};
function rolesOfPart(expression, index) {
	if (expression.kind === "call") return rolesOfParams(expression.constraint)[index];
	const role = directRole(expression, index);
	return role ? [role] : [];
}
function directRole(expression, index) {
	if (expression.kind === "compare") {
		const other = index === 0 ? expression.right : expression.left;
		return other.kind === "member" ? COMPARED_WITH[other.member] : void 0;
	}
	if (index !== 1) return void 0;
	if (expression.kind === "builtin") return AS_ARGUMENT[expression.name];
	if (expression.kind !== "member") return void 0;
	const { member, target } = expression;
	return target.kind === "member" && (target.member === "lowercase" || target.member === "uppercase") ? COMPARED_WITH[target.member] : AS_ARGUMENT[member];
}
const rolesOfParams = memoised(({ params, body }) => {
	const roles = new Map(params.map(({ name }) => [name, new Set()]));
	const written = [body];
	for (const expression of written) for (const [index, part] of partsOf$1(expression).entries()) {
		written.push(part);
		for (const item of part.kind === "list" ? part.items : [part]) if (item.kind === "variable") for (const role of rolesOfPart(expression, index)) roles.get(item.name)?.add(role);
	}
	return [...roles.values()].map((set) => [...set]);
});
function mended(fault, meant, help) {
	return meant ? {
		fault,
		help: `write ${code(JSON.stringify(meant))}`,
		meant
	} : {
		fault,
		help
	};
}
function hostIn(text) {
	const host = text.trim().replace(/^\w+:\/\/|(:\d+)?([/?#].*)?$/g, "");
	return normalHost(host.startsWith(".") ? `*${host}` : host);
}
function unlessSame(text, right, fault, help) {
	return text === right ? void 0 : mended(fault, right, help);
}
const CHECKS = {
	root: (text) => {
		if (/(^|\/)\*+(\/|$)/.test(text)) return mended("is a glob, but a root is a folder", text.replace(/\/?\*.*/, ""), "name the folder itself");
		if (isRoot(text)) return void 0;
		return {
			fault: "is no root that a path could lie within",
			help: "give an absolute folder, or a relative one that neither climbs out nor starts with `~`; `.` is the working folder"
		};
	},
	"listed host": (text) => normalHost(text) === void 0 ? mended("is no host name", hostIn(text), "give a bare host, as `a.example`, or its subdomains, as `*.a.example`") : void 0,
	table: (text) => normalTable(text) === void 0 ? {
		fault: "is no table name",
		help: "write it as SQL does: `notes`, `app.notes`, or `\"\\\"Odd Name\\\"\"`"
	} : void 0,
	word: (text) => normalWord(text) === void 0 ? {
		fault: "is no SQL word",
		help: "list words only; `SelectOnly` refuses a second statement"
	} : void 0,
	"URL prefix": (text) => {
		const url = parseUrl(text);
		if (schemeOfPrefix(text) !== void 0 || url && url.search + url.hash + url.username === "") return void 0;
		return {
			fault: "is no prefix that a `URL` can be compared with",
			help: "give a scheme, a host and perhaps a path, as `https://a.example/docs`, or a scheme alone, as `https://`"
		};
	},
	extension: (text) => {
		return unlessSame(text, text && pathExtension(`a.${text}`), "is no extension: they are in lower case and start at the last dot", "correct it");
	},
	scheme: (text) => unlessSame(text, /^[a-z][a-z\d+.-]*/.exec(text.toLowerCase())?.[0], "is no scheme: they are in lower case, without `:`", "correct it"),
	host: (text) => {
		if (text.includes("*")) return {
			fault: "is no host: a comparison knows no wildcard",
			help: "use `hosts([...])`"
		};
		return unlessSame(text, text && hostIn(text), "is no host as a parsed URL spells it", "give a bare host");
	},
	lowercase: (text) => unlessSame(text, text.toLowerCase(), "never occurs in lower-case text", "correct it"),
	uppercase: (text) => unlessSame(text, text.toUpperCase(), "never occurs in upper-case text", "correct it")
};
function mistakeIn(value, role) {
	return typeof value === "string" ? CHECKS[role](value) : void 0;
}
function objectionsToCall(tool, values, environment) {
	const objections = objectionsToFields(tool.params, values, environment);
	if (tool.enforces.length === 0 || objections.some(({ constraint }) => constraint === "type" || constraint === "required")) return objections;
	const variables = new Map(Object.entries(values));
	for (const clause of tool.enforces) {
		const outcome = judgeClause(tool, clause, variables, environment);
		if (outcome.kind !== "holds") objections.push({
			param: "",
			constraint: printBinding(clause),
			outcome
		});
	}
	return objections;
}
function judgeClause(tool, clause, variables, environment) {
	const condition = callOf(clause.callee, clause.args, clause.dialect);
	const outcomes = scopesToClear(tool).map((scope) => {
		const declared = declaredContext(tool, scope, clause.flow);
		return judge(condition, variables, {
			...environment,
			fact: (name, args) => declared(name, args) ?? environment.fact?.(name, withParameter(name, args, clause))
		});
	});
	return outcomes.find(({ kind }) => kind === "fails") ?? outcomes.find(({ kind }) => kind === "depends") ?? HOLDS;
}
function withParameter(fact, args, { flow }) {
	if (fact !== "data.sensitivity" || !flow) return args;
	return [...args, (args[0] === "source" ? flow.source : flow.destination).name];
}
function schemaOf({ json }) {
	return isObject(json.schema) ? json.schema : void 0;
}
function examplesOf({ json }) {
	const operations = isObject(json.operations) ? Object.entries(json.operations) : [];
	return [{
		holder: json,
		path: []
	}, ...operations.map(([name, holder]) => ({
		holder,
		path: ["operations", name]
	}))].flatMap(({ holder, path }) => {
		const examples = own(holder, "examples");
		return (isList(examples) ? examples : []).flatMap((example, index) => isObject(example) ? [{
			example,
			path: [
				...path,
				"examples",
				index
			]
		}] : []);
	});
}
const contractsByName = memoised((contracts) => groupBy(contracts, ({ name }) => name));
function schemaNamed(contracts, name) {
	const [first, ...others] = contractsByName(contracts).get(name)?.map(schemaOf) ?? [];
	return first && others.every((other) => other && sameJson(first, other)) ? first : void 0;
}
function documentFault(schema, value) {
	if (schema === void 0) return void 0;
	const [fault] = validate(schema, value);
	if (!fault) return null;
	return fault.keyword === "undecided" ? void 0 : describeFault(fault, "it");
}
const DIALECTS = [
	"postgres",
	"mysql",
	"sqlite",
	"sqlserver"
];
const SUBJECT_KINDS = [
	"tools",
	"params",
	"servers",
	"prompts",
	"resources",
	"waivers",
	"json_contracts"
];
function holdsMeaning(type, meaning) {
	return layersOf(type).some((layer) => layer.kind === "string" && layer.meaning === meaning) || fieldsOf(type).some((field) => holdsMeaning(field.type, meaning));
}
function showsNoPath(type, text) {
	if (type.kind === "literal") return type.value === text;
	return type.kind === "string" && type.meaning === "URL" && /^https?:\/\//.test(text);
}
function mapStrings(params, values, meaning, change) {
	const inFields = (fields, object, prefix) => Object.fromEntries(Object.entries(object).map(([key, value]) => {
		const types = fields.flatMap(({ name, type }) => name === key ? membersOf(type) : []);
		return [key, inValue(types, value, prefix + key)];
	}));
	const inValue = (types, value, parameter) => {
		if (typeof value === "string") return types.some((type) => type.kind === "string" && type.meaning === meaning) && !(meaning === "Path" && types.some((type) => showsNoPath(type, value))) ? change(value, parameter) : value;
		if (isList(value)) {
			const elements = types.flatMap((type) => type.kind === "list" ? membersOf(type.element) : []);
			return elements.length === 0 ? value : value.map((item, at) => inValue(elements, item, `${parameter}[${at}]`));
		}
		const fields = types.flatMap((type) => type.kind === "object" ? type.fields : []);
		return isObject(value) && fields.length > 0 ? inFields(fields, value, `${parameter}.`) : value;
	};
	return inFields(params, values, "");
}
function stringsOf(params, values, meaning) {
	const found = [];
	mapStrings(params, values, meaning, (text, parameter) => {
		found.push([parameter, text]);
		return text;
	});
	return found;
}
function textsIn(value) {
	if (typeof value === "string") return [value];
	return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
const MANIFEST_KEY = "toolcharter/manifest";
function withoutManifest(definition) {
	if (!isObject(definition)) return definition;
	const { _meta: meta, ...rest } = definition;
	if (!isObject(meta)) return definition;
	const { [MANIFEST_KEY]: _, ...others } = meta;
	return Object.keys(others).length === 0 ? rest : {
		...definition,
		_meta: others
	};
}
const SOURCE_KEYS = [
	"at",
	"doc",
	"names"
];
function partsOfTool(tool) {
	const types = new Set();
	const expressions = new Set();
	const addExpression = (root) => {
		for (const part of reachableFrom(root)) {
			if (expressions.has(part)) continue;
			expressions.add(part);
			if (part.kind === "conforms") addType(part.type);
		}
	};
	const addType = (type) => {
		for (const layer of layersOf(type)) {
			if (types.has(layer)) continue;
			types.add(layer);
			for (const { callee, args, dialect } of layer.bindings ?? []) addExpression(callOf(callee, [VALUE, ...args], dialect));
			if (layer.kind === "object") for (const field of layer.fields) addType(field.type);
		}
	};
	for (const { type } of [...tool.params, ...tool.fields]) addType(type);
	if (tool.returns) addType(tool.returns);
	for (const { callee, args, dialect } of tool.enforces) addExpression(callOf(callee, args, dialect));
	for (const { condition } of tool.scopes.flat().flatMap(({ permissions }) => permissions)) if (condition) addExpression(condition);
	return {
		types,
		expressions
	};
}
function judgedPaths({ params, enforces, scopes }) {
	const lines = scopes.flat().flatMap(({ permissions }) => permissions);
	const bearsOnPlace = ({ callee }) => callee !== "max_length" && callee !== "not_option";
	return params.filter(({ name, type }) => holdsMeaning(type, "Path") && (enforces.length > 0 || lines.some(({ variable, condition }) => condition && variable === name) || bindingsWithin(type).some(bearsOnPlace)));
}
function isAboutPaths(part) {
	return part.kind === "builtin" ? part.name === "within" : part.kind === "member" && part.member.startsWith("path.");
}
function rootsAmong(expressions) {
	return [...expressions].flatMap((part) => part.kind === "builtin" && part.name === "within" ? [part.args[1]] : []);
}
function isRootField({ capability, name, type }, roots) {
	return roots.some((root) => root.kind === "field" ? root.capability === capability && root.name === name : root.kind !== "literal" && holdsMeaning(type, "Path"));
}
const SNAPSHOT_VARIABLE = "TOOLCHARTER_SNAPSHOT";
function digestOf(value) {
	return `sha256:${createHash("sha256").update(canonicalJson(value)).digest("hex")}`;
}
export { isGuarded as $, memoised as $n, DOES_NOT_PARSE as $t, validate as A, literal as An, judgeValue as At, MAIN_EFFECTS as B, sameJson as Bn, layersOf as Bt, objectionsToCall as C, DEFAULT_SCALE as Cn, lineBreakOf as Cr, valuesMeaning as Ct, fileProblem as D, callOf as Dn, startOfPath as Dr, truthOf as Dt, declaredContext as E, bodyOf as En, startOf as Er, judge as Et, isWrite as F, canonicalJson as Fn, dialectOf$1 as Ft, gapTouching as G, plainCause as Gn, BUILTINS as Gt, scopeChoices as H, announce as Hn, unionOf as Ht, restsOnHost as I, isList as In, fieldsOf as It, roleOf as J, compareText as Jn, portOf as Jt, keyOfUnnamed as K, countOf as Kn, normalHost as Kt, routeOf as L, isObject as Ln, fieldsWithin as Lt, Recent as M, partsOf$1 as Mn, JSON_TYPE as Mt, countedOperations as N, reachableFrom as Nn, bindingsWithin as Nt, describeFault as O, factsReadBy as On, textOf as Or, VALUE as Ot, evidenceOf as P, takesDialect as Pn, conditionOf as Pt, dialectOf as Q, isOneOf as Qn, whyNotSelectOnly as Qt, siteOf as R, mapTexts as Rn, isNullable as Rt, judgeClause as S, printType as Sn, lineAt as Sr, typeMeaning as St, rolesOfPart as T, orderOf as Tn, positionAt as Tr, evaluate$1 as Tt, codeOf as U, reads as Un, MEMBERS as Ut, linesToSatisfy as V, valueAt as Vn, membersOf as Vt, gapOver as W, steps as Wn, normalPaths as Wt, resolveReference as X, gather as Xn, whyNotOnHosts as Xt, pointerTo as Y, dropWorkings as Yn, schemeOfPrefix as Yt, subschemasOf as Z, groupBy as Zn, loadSqlParser as Zt, contractsByName as _, printBinding as _n, configError as _r, digestOf$1 as _t, judgedPaths as a, picomatch as an, code as ar, toolOf as at, examplesOf as b, printName as bn, isWithin as br, outlineMeaning as bt, MANIFEST_KEY as c, isRoot as cn, inUrl as cr, whereItWas as ct, holdsMeaning as d, TRIMMABLE_END as dn, plural as dr, isSameTarget as dt, normalTable as en, working as er, mapTools as et, mapStrings as f, Fault as fn, visible as fr, loginOf as ft, DIALECTS as g, unknown as gn, Unreachable as gr, contractMeaning as gt, SUBJECT_KINDS as h, isKnown as hn, CannotCheck as hr, clauseMeaning as ht, isRootField as i, atomicFiles as in, closest as ir, toolKey as it, linearRegexOf as j, nameOf as jn, objectionsTo as jt, schemaFaults as k, isSqlBuiltin as kn, isAboutShape as kt, SOURCE_KEYS as l, normalPath as ln, longestBacktickRun as lr, CONFIG_FILE as lt, textsIn as m, Unknown as mn, distance as mr, BASELINE_FILE as mt, SNAPSHOT_VARIABLE as n, LIMITS as nn, fixesOf as nr, spanOf as nt, partsOfTool as o, refa as on, codeList as or, atBase as ot, stringsOf as p, HOLDS as pn, withCommas as pr, todayInUtc as pt, parameterGaps as q, addTo as qn, parseUrl as qt, isAboutPaths as r, compileRegex as rn, capitalised as rr, subjectOf as rt, rootsAmong as s, lazy as sn, didYouMean as sr, isWhole as st, digestOf as t, normalWord as tn, automaticFixOf as tr, soundContract as tt, withoutManifest as u, whyNotWithin as un, oneLine as ur, daysLeft as ut, documentFault as v, printExpression as vn, reasonOf as vr, expressionMeaning as vt, mistakeIn as w, orderIn as wn, plainCode as wr, NO_VARIABLES as wt, schemaOf as x, printString as xn, lengthOf as xr, ruleMeaning as xt, schemaNamed as y, printField as yn, isSameText as yr, levelMeaning as yt, EFFECTS as z, own as zn, labelOf as zt };
