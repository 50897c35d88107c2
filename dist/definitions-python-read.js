import { fileURLToPath as __toPath } from "node:url";
const __filename = __toPath(import.meta.url);
const __dirname = __toPath(new URL(".", import.meta.url));
import { o as __toESM$1, t as __commonJSMin } from "./bundler-helpers.js";
import { a as memoised, r as groupBy, t as addTo } from "./model-collections.js";
import { t as fileProblem } from "./model-finding.js";
import { t as LIMITS } from "./model-limits.js";
import { n as code, s as oneLine } from "./model-wording.js";
import { r as sourceProblem, s as unknownFact, t as mentions } from "./definitions-source-read.js";
import { n as isList, r as isObject } from "./model-json.js";
import { c as textOf, s as startOfPath } from "./model-source.js";
import { posix } from "node:path";
import { n as isProblem, r as readSource } from "./workspace-workspace.js";
import { existsSync, readFileSync } from "node:fs";
import { t as sharedTree } from "./definitions-source-trees.js";
import { createRequire as __createRequire } from "node:module";
function __require$1() {
	const require = __createRequire(import.meta.url);
	__require$1 = () => require;
	return require;
}
let clock = 0;
function now() {
	return clock++;
}
var Table = class extends Map {
	born = now();
};
function quote(at) {
	return code(oneLine(textOf({
		...at,
		end: Math.min(at.end, at.start + 200)
	})), 60);
}
var RunTimeValue = class {
	at;
	kind = "unknown";
	constructor(at) {
		this.at = at;
	}
	get reason() {
		return `${quote(this.at)} is known only at run time`;
	}
};
function unknown(at, reason) {
	return reason === void 0 ? new RunTimeValue(at) : {
		kind: "unknown",
		reason,
		at
	};
}
function whyUnknown(value) {
	if (value.kind === "unknown") return value;
	if (value.kind !== "either") return unknown(value.at);
	return value.options.find((option) => option.kind === "unknown") ?? unknown(value.at, `${quote(value.at)} depends on a condition that is known only at run time`);
}
function constant(value, at) {
	return {
		kind: "constant",
		value,
		at
	};
}
function external(name, at, args) {
	return {
		kind: "external",
		name,
		at,
		args,
		attributes: args && new Table()
	};
}
function native(at, run) {
	return {
		kind: "native",
		run,
		at
	};
}
function list(items, at, type = "list") {
	return {
		kind: "list",
		type,
		items,
		at,
		born: now()
	};
}
function given(...positional) {
	return {
		positional,
		named: new Map()
	};
}
function unknownArguments(at) {
	return {
		...given(),
		rest: unknown(at)
	};
}
function argument({ positional, named, rest }, name, index = -1) {
	return named.get(name) ?? positional[index] ?? rest;
}
function stringOf(value) {
	return value?.kind === "constant" && typeof value.value === "string" ? value.value : void 0;
}
function numberOf(value) {
	return value?.kind === "constant" && typeof value.value === "number" ? value.value : void 0;
}
function isNone(value) {
	return value?.kind === "constant" && value.value === null;
}
function unlessNone(value) {
	return isNone(value) ? void 0 : value;
}
function shortName(value) {
	if (value?.kind === "generic") return shortName(value.origin);
	if (value?.kind !== "external") return "";
	if (value.name.startsWith("builtins.")) return value.name;
	return value.name.replace(/^(typing_extensions|collections\.abc)\./, "typing.").replace(/^mcp_types\./, "mcp.").replace(/^(\w+\.)(?:[a-z_]+\.)+(?=[A-Z]|\w+(?:\(\))?$)/, "$1");
}
function optionsOf(value) {
	return value.kind === "either" ? value.options : [value];
}
function mayBeAbsent(value) {
	return value.kind === "either" && value.mayBeAbsent;
}
const MOST_OPTIONS = 32;
function either(values, at) {
	const [first] = values;
	if (first && values.every((value) => value === first)) return first;
	const options = new Map();
	for (const value of values) for (const option of value ? optionsOf(value) : []) {
		const key = option.kind === "unknown" ? "?" : hashOf(option) ?? option;
		if (!options.has(key)) options.set(key, option);
	}
	const absent = values.some((value) => !value || mayBeAbsent(value));
	const kept = options.size > MOST_OPTIONS ? [unknown(at)] : [...options.values()];
	if (absent) return {
		kind: "either",
		options: kept,
		mayBeAbsent: true,
		at
	};
	return kept.length > 1 ? {
		kind: "either",
		options: kept,
		mayBeAbsent: false,
		at
	} : kept[0] ?? unknown(at);
}
function maybe(value) {
	return either([value, void 0], value.at);
}
function present(value) {
	if (value?.kind !== "either" || !value.mayBeAbsent) return value;
	return value.options.length === 0 ? void 0 : either(value.options, value.at);
}
function hashOf(value) {
	if (value.kind === "constant") return `${typeof value.value} ${value.value}`;
	if (value.kind === "class") return `class ${value.attributes.born}`;
	return value.kind === "external" && !value.name.includes("(") ? `external ${value.name}` : void 0;
}
function truthOf(value) {
	switch (value.kind) {
		case "constant": return Boolean(value.value);
		case "list":
		case "dict": {
			const items = value.kind === "list" ? value.items : [...value.values.values()];
			return items.length === 0 ? false : items.every(mayBeAbsent) ? void 0 : true;
		}
		case "either": return agreed(value.options.map(truthOf));
		case "external": return /^(mcp|fastmcp|pydantic)\.[A-Z]\w+(\.from_function)?\(\)$/.test(shortName(value)) || void 0;
		case "instance": return value.assumed ? void 0 : true;
		case "unknown": return;
		default: return true;
	}
}
function agreed(answers) {
	return answers.every((answer) => answer === answers[0]) ? answers[0] : void 0;
}
function fromTruth(truth, at) {
	return truth === void 0 ? unknown(at) : constant(truth, at);
}
const REST = "?";
function emptyDict(at) {
	return {
		kind: "dict",
		keys: new Map(),
		values: new Table(),
		at
	};
}
function dictOf(fields, at) {
	return withFields(emptyDict(at), fields, at);
}
function withFields(dict, fields, at) {
	for (const [name, field] of Object.entries(fields)) {
		if (field === void 0) continue;
		const value = typeof field === "object" && field !== null ? field : constant(field, at);
		const key = constant(name, value.at);
		dict.keys.set(hashOf(key), key);
		dict.values.set(hashOf(key), value);
	}
	return dict;
}
function fromJson(json, at) {
	if (isList(json)) return list(json.map((item) => fromJson(item, at)), at);
	if (!isObject(json)) return constant(json, at);
	return dictOf(Object.fromEntries(Object.entries(json).map(([name, inner]) => [name, fromJson(inner, at)])), at);
}
function field(dict, name) {
	return dict?.kind === "dict" ? dict.values.get(hashOf(constant(name, dict.at))) : void 0;
}
function restOf(dict) {
	const rest = dict.values.get(REST);
	return rest && whyUnknown(rest);
}
function entriesOf({ keys, values }) {
	return [...values].map(([hash, value]) => [keys.get(hash) ?? whyUnknown(value), value]);
}
function put(m, dict, key, value) {
	const hash = hashOf(key);
	m.heap.noteChange(dict.values);
	if (hash === void 0) return m.heap.set(dict.values, REST, maybe(whyUnknown(key)));
	dict.keys.set(hash, key);
	m.heap.set(dict.values, hash, value);
}
function lookUp(dict, key) {
	const hash = hashOf(key);
	if (hash === void 0) return either([...dict.values.values(), void 0], key.at);
	const [value, rest] = [dict.values.get(hash), dict.values.get(REST)];
	return rest ? either([value, value ? present(rest) : rest], key.at) : value;
}
function update(m, dict, source) {
	if (source.kind === "either") {
		const options = source.options.filter((option) => !isNone(option));
		m.heap.oneOf(options.map((option) => () => update(m, dict, option)));
		return dict;
	}
	const pairs = source.kind === "dict" ? entriesOf(source) : itemsOf(m, source).map(asPair);
	m.spend(source.at, pairs.length);
	for (const [key, value] of pairs) {
		const old = mayBeAbsent(value) ? lookUp(dict, key) : void 0;
		put(m, dict, key, old ? either([old, present(value)], value.at) : value);
	}
	return dict;
}
function asPair(item) {
	const pair = present(item) ?? item;
	const [key = whyUnknown(pair), value = key] = pair.kind === "list" ? pair.items : [];
	return [key, mayBeAbsent(item) ? maybe(value) : value];
}
function mapItem(item, change) {
	return mayBeAbsent(item) ? maybe(change(present(item) ?? item)) : change(item);
}
function itemsOf(m, value) {
	const items = visit(m, value);
	m.spend(value.at, items.length);
	return items;
}
function visit(m, value) {
	if (value.kind === "list") return [...value.items];
	if (value.kind === "dict") return entriesOf(value).map(([key, item]) => mapItem(item, () => key));
	if (value.kind === "either") {
		const sources = value.options.filter((option) => !isNone(option));
		return [...new Set(sources.flatMap((option) => itemsOf(m, option)))].map(maybe);
	}
	const members = value.kind === "class" ? membersOf(value) : [];
	const text = stringOf(value);
	if (text !== void 0) return Array.from(text, (character) => constant(character, value.at));
	return members.length > 0 ? members : [maybe(whyUnknown(value))];
}
function isEnum(type) {
	return type.kind === "class" && type.foreign.some((base) => base.kind === "external" && /^enum\.\w*Enum$/.test(base.name));
}
function membersOf(type) {
	if (!isEnum(type)) return [];
	const members = [...type.attributes].filter(([name, { kind }]) => !name.startsWith("_") && kind !== "function");
	return [...new Map(members.map(([, member]) => [hashOf(member) ?? member, member])).values()];
}
function spoil(m, container, why) {
	if (container.kind === "dict") put(m, container, why, why);
	if (container.kind === "list" && container.type !== "tuple") container.items.push(maybe(why));
}
function copyOf(m, dict) {
	return update(m, emptyDict(dict.at), dict);
}
const ESCAPES = {
	"\n": "",
	"\\": "\\",
	"'": "'",
	"\"": "\"",
	a: "\x07",
	b: "\b",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v"
};
const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([^]))/g;
function unescape(text) {
	return text.replace(ESCAPE, (all, octal, hex, character = "") => {
		if (octal) return String.fromCodePoint(parseInt(octal, 8));
		return hex ? String.fromCodePoint(parseInt(hex.slice(1), 16)) : ESCAPES[character] ?? all;
	});
}
function stringLiteral(node, evaluate) {
	if (node.type === "concatenated_string") return concatenate(node.children.map((part) => stringLiteral(part, evaluate)), node.at);
	const [, prefix = "", quotes = ""] = /^(\w*)("""|'''|"|')/.exec(node.text) ?? [];
	const [isRaw, isFormatted] = [/r/i.test(prefix), /f/i.test(prefix)];
	if (!/^[rfu]*$/i.test(prefix) || !isRaw && node.text.includes("\\N{")) return unknown(node.at);
	const plain = (written) => {
		const text = written.replace(/\r\n?/g, "\n");
		const unbraced = isFormatted ? text.replace(/([{}])\1/g, "$1") : text;
		return constant(isRaw ? unbraced : unescape(unbraced), node.at);
	};
	if (!isFormatted) return plain(node.text.slice(prefix.length + quotes.length, -quotes.length));
	const parts = [];
	let start = node.at.start + prefix.length + quotes.length;
	for (const hole of node.children.filter(({ type }) => type === "interpolation")) {
		const value = evaluate(hole.children[0]);
		const isPlain = hole.children.length === 1 && !/=\s*}$/.test(hole.text);
		parts.push(plain(textOf({
			...node.at,
			start,
			end: hole.at.start
		})), isPlain ? value : unknown(hole.at));
		start = hole.at.end;
	}
	return concatenate([...parts, plain(textOf({
		...node.at,
		start,
		end: node.at.end - quotes.length
	}))], node.at);
}
function printed(value) {
	if (value.kind !== "constant") return void 0;
	if (value.member && !value.member.owner.foreign.some((base) => /^enum\.(Str|Int)Enum$/.test(shortName(base)))) return;
	if (value.value === null) return "None";
	if (typeof value.value === "boolean") return value.value ? "True" : "False";
	return Number.isInteger(value.value) && /\d\.|\//.test(textOf(value.at)) ? `${value.value}.0` : String(value.value);
}
function concatenate(parts, at) {
	let text = "";
	for (const part of parts) {
		const piece = printed(part);
		if (piece === void 0) return whyUnknown(part);
		if ((text += piece).length > LIMITS.pythonStringLength) return unknown(at);
	}
	return constant(text, at);
}
function format(template, { positional, named }, at) {
	let next = 0;
	return concatenate(template.split(/({{|}}|{[^{}]*})/).map((piece, index) => {
		if (index % 2 === 0) return constant(piece, at);
		if (piece === "{{" || piece === "}}") return constant(piece[0], at);
		const name = piece.slice(1, -1);
		return (name === "" ? positional[next++] : named.get(name) ?? positional[Number(name)]) ?? unknown(at);
	}), at);
}
function titleCase(text) {
	return text.replace(/\p{Cased}+/gu, ([first = "", ...rest]) => first.toUpperCase() + rest.join("").toLowerCase());
}
function margin(lines) {
	return lines.reduce((least, line) => line.trim() ? Math.min(least, line.search(/[^ \t]/)) : least, 1e400);
}
function dedent(text) {
	const lines = text.split("\n");
	const width = margin(lines);
	return lines.map((line) => line.trim() ? line.slice(width) : "").join("\n");
}
function unindent(text) {
	const [first = "", ...rest] = text.replace(/([^\t\n]*)(\t?)/g, (all, before, tab) => tab ? before.padEnd((Math.floor(before.length / 8) + 1) * 8) : all).split("\n");
	const width = margin(rest);
	return [first.trimStart(), ...rest.map((line) => width === 1e400 ? line : line.slice(width))].join("\n");
}
function cleanDocstring(doc) {
	const text = stringOf(doc);
	if (text === void 0) return doc;
	const lines = unindent(text).split("\n");
	return constant(lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join("\n"), doc.at);
}
function docstringOf(definition) {
	const [first] = definition.field("body")?.children ?? [];
	const [literal] = first?.type === "expression_statement" ? first.children : [];
	if (!literal?.type.endsWith("string") || /^r?f/i.test(literal.text)) return constant(null, definition.at);
	return stringLiteral(literal, ({ at }) => unknown(at));
}
const LARGEST_COMPARED = 32;
const ARITHMETIC = {
	"+": (a, b) => a + b,
	"-": (a, b) => a - b,
	"*": (a, b) => a * b,
	"/": (a, b) => a / b,
	"//": (a, b) => Math.floor(a / b),
	"%": (a, b) => a - b * Math.floor(a / b),
	"**": (a, b) => a ** b
};
const ORDERS = {
	"<": (a, b) => a < b,
	"<=": (a, b) => a <= b,
	">": (a, b) => a > b,
	">=": (a, b) => a >= b
};
function binary(m, operator, left, right, at) {
	const [a, b, text] = [
		numberOf(left),
		numberOf(right),
		stringOf(left)
	];
	if (a !== void 0 && b !== void 0) {
		const result = ARITHMETIC[operator]?.(a, b) ?? NaN;
		return Number.isFinite(result) ? constant(result, at) : unknown(at);
	}
	const kinds = [left, right].flatMap(optionsOf).map(({ kind }) => kind);
	if (operator === "+" && text !== void 0) return concatenate([left, right].map((part) => part.kind === "constant" ? constant(part.value, part.at) : part), at);
	if (operator === "%" && text !== void 0 && !/[{}]|%[^sd]/.test(text)) return format(text.replace(/%[sd]/g, "{}"), given(...right.kind === "list" ? right.items : [right]), at);
	if ((operator === "+" || operator === "|") && kinds.includes("list")) return list([...itemsOf(m, left), ...itemsOf(m, right)], at, left.kind === "list" ? left.type : "list");
	if (operator === "|" && kinds.includes("dict")) return update(m, update(m, emptyDict(at), left), right);
	if (operator === "|") return {
		kind: "generic",
		origin: external("typing.Union", at),
		args: [left, right],
		at
	};
	if (operator === "/" && left.kind === "external") return external(left.name, at);
	return left.kind === "unknown" ? left : right.kind === "unknown" ? right : unknown(at);
}
function isOpaque(value) {
	return truthOf(value) === void 0 && value.kind !== "list" && value.kind !== "dict";
}
function equal(left, right, depth = 0) {
	if (left.kind === "either") return agreed(left.options.map((option) => equal(option, right)));
	if (right.kind === "either") return equal(right, left);
	if (left.kind === "constant" && right.kind === "constant") return left.value === right.value;
	if (left.kind === "external" && right.kind === "external" && /^builtins\.\w+$/.test(left.name) && hashOf(right)?.includes("builtins.")) return left.name === right.name;
	if (isOpaque(left) || isOpaque(right)) return void 0;
	if (left === right) return true;
	if (depth > 0 && left.kind === right.kind && (left.kind === "list" || left.kind === "dict")) return sameContents(left, right, depth - 1);
	return left.kind === right.kind && left.kind !== "class" && left.kind !== "function" ? void 0 : false;
}
function sameContents(left, right, depth) {
	const [a, b] = [left, right].map((value) => new Map(value.kind === "list" ? value.items.entries() : value.values));
	if ([...a.values(), ...b.values()].some(mayBeAbsent) || a.size > LARGEST_COMPARED) return void 0;
	if (a.size !== b.size) return false;
	if (left.kind === "list" && left.type === "set") return void 0;
	const answers = [...a].map(([key, value]) => b.has(key) && equal(value, b.get(key), depth));
	return answers.includes(false) ? false : agreed([true, ...answers]);
}
function contains(container, item) {
	const [text, part] = [stringOf(container), stringOf(item)];
	if (text !== void 0 && part !== void 0) return text.includes(part);
	if (container.kind === "dict") {
		const found = lookUp(container, item);
		return found ? !mayBeAbsent(found) || void 0 : false;
	}
	if (container.kind !== "list") return void 0;
	const answers = container.items.map((candidate) => {
		const same = equal(candidate, item, 1);
		return same && mayBeAbsent(candidate) ? void 0 : same;
	});
	return answers.includes(true) || agreed([false, ...answers]);
}
function compare(m, operator, left, right) {
	const order = ORDERS[operator];
	const [a, b] = [numberOf(left), numberOf(right)];
	if (order) return a === void 0 || b === void 0 ? void 0 : order(a, b);
	if (right.kind === "list") m.spend(right.at, right.items.length >> 4);
	const answer = operator.endsWith("in") ? contains(right, left) : equal(left, right, operator.startsWith("is") ? 0 : 2);
	return answer === void 0 ? void 0 : answer !== /not|!/.test(operator);
}
function index(container, key, at) {
	if (container.kind === "either") return either(container.options.filter((option) => !isNone(option)).map((option) => index(option, key, at)), at);
	if (container.kind === "dict") return present(lookUp(container, key)) ?? unknown(at);
	if (container.kind === "list") {
		const position = numberOf(key);
		return (position !== void 0 && !container.items.some(mayBeAbsent) ? container.items.at(position) : present(either(container.items, at))) ?? unknown(at);
	}
	const character = stringOf(container)?.at(numberOf(key) ?? 1e400);
	if (character !== void 0) return constant(character, at);
	const name = stringOf(key);
	const member = container.kind === "class" && name !== void 0 ? container.attributes.get(name) : void 0;
	if (member?.kind === "constant" && member.member) return member;
	if (container.kind !== "external" && container.kind !== "class" && container.kind !== "generic") return unknown(at);
	return {
		kind: "generic",
		origin: container,
		args: key.kind === "list" && key.type === "tuple" ? key.items : [key],
		at
	};
}
function slice(m, container, bounds, at) {
	const [start, end] = bounds.map(numberOf);
	const isExact = bounds.every((bound, place) => !bound || place < 2 && numberOf(bound) !== void 0);
	const text = stringOf(container);
	if (text !== void 0) return isExact ? constant(Array.from(text).slice(start, end).join(""), at) : unknown(at);
	if (!optionsOf(container).some(({ kind }) => kind === "list")) return whyUnknown(container);
	const items = itemsOf(m, container);
	return list(isExact && !items.some(mayBeAbsent) ? items.slice(start, end) : items.map(maybe), at);
}
const ON_STRINGS = {
	strip: (text, characters) => characters ? void 0 : text.trim(),
	lstrip: (text, characters) => characters ? void 0 : text.trimStart(),
	rstrip: (text, characters) => characters ? void 0 : text.trimEnd(),
	lower: (text) => text.toLowerCase(),
	upper: (text) => text.toUpperCase(),
	title: titleCase,
	capitalize: (text) => text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase(),
	replace: (text, old = "", fresh = "") => text.length * fresh.length > LIMITS.pythonStringLength ? void 0 : text.replaceAll(old, () => fresh),
	split: (text, separator) => separator ? text.split(separator) : text.split(/\s+/).filter(Boolean),
	startswith: (text, start = "") => text.startsWith(start),
	endswith: (text, end = "") => text.endsWith(end),
	removeprefix: (text, start = "") => text.startsWith(start) ? text.slice(start.length) : text,
	removesuffix: (text, end = "") => text.endsWith(end) ? text.slice(0, text.length - end.length) : text
};
function methodOf(m, self, name, place) {
	if (self.kind === "list") return native(place, (args, at) => onList(m, self, name, args, at) ?? unknown(at));
	if (self.kind === "dict") return native(place, (args, at) => onDict(m, self, name, args, at) ?? unknown(at));
	if (self.member && name === "value") return constant(self.value, self.at);
	if (self.member && name === "name") return constant(self.member.name, self.at);
	if (self.member?.owner.attributes.has(name)) return unknown(place);
	const text = stringOf(self);
	return text === void 0 ? void 0 : native(place, (args, at) => onString(m, text, name, args, at));
}
function onString(m, text, name, args, at) {
	m.spend(at, text.length >> 6);
	if (name === "format") return format(text, args, at);
	if (name === "join" && args.positional[0]) {
		if (args.positional[0].kind === "list" && args.positional[0].type === "set") return unknown(at);
		return concatenate(itemsOf(m, args.positional[0]).map((item) => item.kind === "constant" ? constant(item.value, item.at) : item).flatMap((item) => [constant(text, at), item]).slice(1), at);
	}
	const strings = args.positional.map(stringOf).filter((item) => item !== void 0);
	const result = strings.length === args.positional.length && args.named.size === 0 && !args.rest && Object.hasOwn(ON_STRINGS, name) ? ON_STRINGS[name](text, ...strings) : void 0;
	if (result === void 0) return unknown(at);
	return Array.isArray(result) ? list(result.map((item) => constant(item, at)), at) : constant(result, at);
}
function onList(m, self, name, { positional }, at) {
	const last = positional.at(-1) ?? unknown(at);
	switch (name) {
		case "append":
		case "add": return m.heap.append(self, last);
		case "insert":
			m.spend(at, self.items.length);
			self.items = [...self.items.map(maybe), maybe(last)];
			return;
		case "extend":
		case "update": return itemsOf(m, last).forEach((item) => m.heap.append(self, item));
		case "copy": return list(itemsOf(m, self), at, self.type);
		case "remove":
		case "discard":
			self.items = itemsOf(m, self).flatMap((item) => {
				const same = equal(item, last);
				return same === false ? [item] : same && !m.heap.isConditional(self) ? [] : [maybe(item)];
			});
			return;
		case "pop":
		case "clear":
		case "sort":
		case "reverse":
			self.items = itemsOf(m, self).map(maybe);
			return;
		default: if (name.endsWith("_update")) spoil(m, self, unknown(at));
	}
}
function onDict(m, self, name, args, at) {
	const [key = unknown(at), fallback = constant(null, at)] = args.positional;
	switch (name) {
		case "get":
		case "pop":
		case "setdefault": {
			const found = lookUp(self, key);
			const result = found && !mayBeAbsent(found) ? found : either([present(found) ?? fallback, fallback], at);
			if (name !== "get") put(m, self, key, name === "pop" ? void 0 : result);
			return result;
		}
		case "keys": return list(itemsOf(m, self), at);
		case "values":
		case "items":
			m.spend(at, self.values.size);
			return list(entriesOf(self).map(([entry, value]) => name === "values" ? value : mapItem(value, (sure) => list([entry, sure], at, "tuple"))), at);
		case "copy": return copyOf(m, self);
		case "update": return fill(m, self, args);
		default: spoil(m, self, unknown(at));
	}
}
function fill(m, dict, { positional, named, rest }) {
	for (const source of [...positional, ...rest ? [rest] : []]) update(m, dict, source);
	for (const [name, value] of named) put(m, dict, constant(name, value.at), value);
	return dict;
}
const LONGEST_RANGE = 1e4;
const KEEPS_SIGNATURE = /^(functools\.(lru_)?cache|contextlib\.|abc\.|typing\.|warnings\.deprecated|atexit\.|enum\.|pydantic\.validate_call|tenacity\.retry|backoff\.on_|cachetools\.|async_lru\.|beartype\.|typeguard\.|(fast)?mcp\.)/;
function keepsSignature(decorator) {
	return KEEPS_SIGNATURE.test(shortName(decorator));
}
function callBuiltin(m, callee, args, at) {
	const name = callee.name.replace(/^builtins\./, "");
	const [first, second, third] = args.positional;
	switch (name) {
		case "dict":
		case "collections.OrderedDict": return fill(m, emptyDict(at), args);
		case "list":
		case "tuple":
		case "set":
		case "frozenset": return list(first ? itemsOf(m, first) : [], at, name === "frozenset" ? "set" : name);
		case "super": {
			const frame = m.frames.findLast(({ callee: { owner } }) => owner);
			return frame?.self ? {
				kind: "super",
				self: frame.self,
				after: frame.callee.owner,
				at
			} : unknown(at);
		}
		case "dataclasses.dataclass":
		case "pydantic.dataclasses.dataclass":
			if (first?.kind === "class") first.isDataclass = true;
			return first ?? callee;
	}
	if (!first) return void 0;
	switch (name) {
		case "str": return concatenate([first], at);
		case "int":
		case "float": return Number.isInteger(numberOf(first)) ? first : unknown(at);
		case "len": {
			const items = itemsOf(m, first);
			return items.some(mayBeAbsent) ? unknown(at) : constant(items.length, at);
		}
		case "bool": return fromTruth(truthOf(first), at);
		case "any":
		case "all": {
			const decisive = name === "any";
			const answers = itemsOf(m, first).map((item) => mayBeAbsent(item) && truthOf(item) === decisive ? void 0 : truthOf(item));
			return fromTruth(answers.includes(decisive) ? decisive : agreed([!decisive, ...answers]), at);
		}
		case "range": return range(m, args, at);
		case "sorted": return sorted(itemsOf(m, first), args, at);
		case "reversed": return list(itemsOf(m, first).toReversed(), at);
		case "enumerate":
		case "zip": return zipped(m, name, args, at);
		case "map": return second && list(itemsOf(m, second).map((item) => mapItem(item, (sure) => call(m, first, given(sure), at))), at);
		case "filter": return second && list(itemsOf(m, second).map(maybe), at);
		case "itertools.chain": return list(args.positional.flatMap((source) => itemsOf(m, source)), at);
		case "getattr":
		case "hasattr": {
			const key = stringOf(second);
			const found = key === void 0 ? unknown(at) : attribute(m, first, key, at);
			if (name === "getattr") return found ?? third ?? unknown(at);
			return fromTruth(found && optionsOf(found).some(isOutOfSight) ? void 0 : found !== void 0, at);
		}
		case "setattr":
			if (second) setAttribute(m, first, stringOf(second) ?? "", third);
			return constant(null, at);
		case "isinstance": return second && fromTruth(agreed(optionsOf(first).map((option) => isInstance(option, second))), at);
		case "type": return first.kind === "instance" && !first.assumed ? first.type : void 0;
		case "callable":
		case "inspect.isroutine":
		case "inspect.isfunction":
			if (first.kind === "function" || first.kind === "bound" && name !== "inspect.isfunction") return constant(true, at);
			return first.kind === "constant" ? constant(false, at) : void 0;
		case "inspect.iscoroutinefunction":
		case "asyncio.iscoroutinefunction": return first.kind === "function" ? constant(first.node.text.startsWith("async"), at) : void 0;
		case "staticmethod":
		case "classmethod":
		case "property":
		case "functools.cached_property":
			if (first.kind === "function") first.binding = name === "functools.cached_property" ? "property" : name;
			return first;
		case "functools.partial": return {
			kind: "bound",
			callee: first,
			args: {
				...args,
				positional: args.positional.slice(1)
			},
			at
		};
		case "functools.wraps": return native(at, ({ positional: [wrapper] }) => wrap(m, wrapper ?? unknown(at), first, at));
		case "functools.update_wrapper": return second && wrap(m, first, second, at);
		case "typing.cast":
		case "typing.NewType": return second;
		case "asyncio.run":
		case "asyncio.wait_for":
		case "types.MappingProxyType": return first;
		case "copy.copy":
		case "copy.deepcopy": return copied(m, first, name === "copy.deepcopy");
		case "textwrap.dedent": {
			const text = stringOf(first);
			return text === void 0 ? first : constant(dedent(text), at);
		}
		case "inspect.cleandoc": return cleanDocstring(first);
		case "inspect.getdoc": return cleanDocstring(attribute(m, first, "__doc__", at) ?? unknown(at));
		case "importlib.import_module": return importByName(m, first, at);
		default: return;
	}
}
function isOutOfSight({ kind }) {
	return kind === "unknown" || kind === "external" || kind === "native";
}
function wrap(m, wrapper, wrapped, at) {
	const inherited = wrapped.kind === "function" ? [...wrapped.attributes.keys()] : [];
	for (const name of [
		"__name__",
		"__doc__",
		...inherited
	]) setAttribute(m, wrapper, name, attribute(m, wrapped, name, at));
	setAttribute(m, wrapper, "__wrapped__", wrapped);
	return wrapper;
}
function range(m, { positional }, at) {
	const numbers = positional.map((bound) => numberOf(bound) ?? NaN);
	const [start = 0, end = 0, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
	const length = Math.max(0, Math.ceil((end - start) / step));
	if (!(length <= m.turns(LONGEST_RANGE))) return unknown(at);
	m.spend(at, length);
	return list(Array.from({ length }, (_, place) => constant(start + place * step, at)), at);
}
function sorted(items, { named }, at) {
	const plain = items.filter((item) => item.kind === "constant");
	if (plain.length < items.length || named.size > 0) return list(items.map(maybe), at);
	return list(plain.toSorted((a, b) => a.value < b.value ? -1 : 1), at);
}
function zipped(m, name, { positional, named }, at) {
	const columns = (name === "zip" ? positional : positional.slice(0, 1)).map((source) => itemsOf(m, source));
	const isExact = !columns.flat().some(mayBeAbsent);
	if (name === "zip") {
		const shortest = columns.reduce((a, b) => b.length < a.length ? b : a);
		return isExact ? list(shortest.map((_, row) => list(columns.map((column) => column[row]), at, "tuple")), at) : unknown(at);
	}
	const start = isExact ? numberOf(positional[1] ?? named.get("start") ?? constant(0, at)) : void 0;
	const count = (row) => start === void 0 ? unknown(at) : constant(start + row, at);
	return list(columns[0].map((item, row) => mapItem(item, (sure) => list([count(row), sure], at, "tuple"))), at);
}
const CONSTANT_TYPES = {
	string: "str",
	boolean: "bool",
	object: "None"
};
function isInstance(value, type) {
	if (type.kind === "list") {
		const answers = type.items.map((item) => item.kind === "list" ? void 0 : isInstance(value, item));
		return answers.includes(true) || agreed(answers);
	}
	if (value.kind === "instance" && type.kind === "class") return value.type?.lineage.includes(type) || (value.assumed ? void 0 : false);
	const wanted = /^builtins\.(str|bool|list|tuple|set|dict)$/.exec(shortName(type))?.[1];
	if (!wanted) return void 0;
	if (value.kind === "constant") return CONSTANT_TYPES[typeof value.value] === wanted;
	if (value.kind === "list") return value.type === wanted;
	return value.kind === "dict" || value.kind === "function" || value.kind === "bound" ? value.kind === wanted : void 0;
}
function copied(m, value, isDeep) {
	const inner = (item) => isDeep ? m.nested(value.at, () => copied(m, item, true)) : item;
	if (value.kind === "either") return {
		...value,
		options: value.options.map((option) => copied(m, option, isDeep))
	};
	if (value.kind === "list") return list(itemsOf(m, value).map(inner), value.at, value.type);
	if (value.kind !== "dict") return value.kind === "constant" || value.kind === "unknown" ? value : unknown(value.at);
	const dict = emptyDict(value.at);
	m.spend(value.at, value.values.size);
	for (const [key, item] of entriesOf(value)) put(m, dict, key, inner(item));
	return dict;
}
const STAR = "*";
const BUILTINS = /^(str|int|float|bool|bytes|list|dict|set|frozenset|tuple|object|type|range|len|zip|enumerate|sorted|reversed|any|all|map|filter|isinstance|issubclass|callable|[gs]etattr|hasattr|super|open|print|property|staticmethod|classmethod|Ellipsis|[A-Z]\w*(Error|Exception)|Exception)$/;
const IN_TYPING = /^(Annotated|Any|ClassVar|Dict|Final|FrozenSet|Iterable|List|Literal|Mapping|NamedTuple|NewType|NotRequired|Optional|Required|Sequence|Set|Tuple|TypedDict|Union|cast)$/;
function innerScope(parent, kind = "function") {
	return {
		kind,
		names: new Table(),
		parent,
		outer: new Map(),
		fields: kind === "class" ? new Map() : void 0
	};
}
function moduleScope(scope) {
	return scope.parent ? moduleScope(scope.parent) : scope;
}
function valueOfName(name, scope, at) {
	for (let current = scope; current; current = current.parent) {
		const value = current.kind === "class" && current !== scope ? void 0 : present(current.names.get(name));
		if (value) return value.kind === "external" && !value.name.includes("(") ? external(value.name, at) : value;
	}
	if (BUILTINS.test(name)) return external(`builtins.${name}`, at);
	const star = moduleScope(scope).names.get("*");
	const source = star && starSource(optionsOf(star), name);
	if (source?.kind === "external") return external(`${source.name}.${name}`, at);
	return unknown(at, `what ${code(name)} stands for cannot be told from the source`);
}
function starSource(modules, name) {
	const typing = modules.find((module) => module.kind === "external" && module.name === "typing");
	if (typing && (modules.length === 1 || IN_TYPING.test(name))) return typing;
	const others = modules.filter((module) => module !== typing);
	return others.length === 1 ? others[0] : void 0;
}
function bindName(m, name, value, scope) {
	m.heap.set((scope.outer?.get(name) ?? scope).names, name, value);
}
function assign(m, target, value, scope) {
	m.nested(target.at, () => {
		if (target.type === "identifier") return bindName(m, target.text, value, scope);
		if (target.type !== "attribute" && target.type !== "subscript") return unpack(m, target, value, scope);
		const [object, part] = target.children;
		const containers = optionsOf(evaluate(m, object, scope));
		const key = target.type === "subscript" ? evaluate(m, part, scope) : void 0;
		const store = (container) => {
			if (!key) setAttribute(m, container, part.text, value);
			else if (container.kind === "dict") put(m, container, key, value);
			else spoil(m, container, unknown(target.at));
		};
		m.heap.oneOf(containers.map((container) => () => store(container)));
	});
	return value;
}
function unpack(m, pattern, value, scope) {
	const targets = pattern.children;
	const isWrapper = targets.length === 1 && !/[,\]]\s*\)?$/.test(pattern.text);
	const star = targets.findIndex(({ text }) => text.startsWith("*"));
	for (const [place, target] of targets.entries()) if (!value || isWrapper) assign(m, target, value, scope);
	else if (place === star) {
		const items = itemsOf(m, value);
		const middle = items.slice(star, items.length + star + 1 - targets.length);
		assign(m, target, items.some(mayBeAbsent) ? unknown(target.at) : list(middle, target.at), scope);
	} else {
		const item = index(value, constant(star >= 0 && place > star ? place - targets.length : place, target.at), target.at);
		assign(m, target, value.kind === "external" ? unknown(value.at) : item, scope);
	}
}
function perform(m, node, scope) {
	if (node.type !== "assignment" && node.type !== "augmented_assignment") return evaluate(m, node, scope);
	const [target, right, annotation] = [
		node.field("left"),
		node.field("right"),
		node.field("type")
	];
	const value = right && m.nested(node.at, () => perform(m, right, scope));
	if (annotation) scope.fields?.set(target.text, {
		name: target.text,
		at: target.at,
		annotation,
		scope,
		initial: value,
		isConditional: m.heap.isConditional(scope.names)
	});
	if (!value) return void 0;
	if (node.type === "assignment") return assign(m, target, orAssumed(m, value, annotation, scope), scope);
	const operator = node.field("operator").type.slice(0, -1);
	const old = evaluate(m, target, scope);
	if (old.kind === "dict") return update(m, old, value);
	if (old.kind !== "list" || old.type === "tuple" || !"+|".includes(operator)) return assign(m, target, binary(m, operator, old, value, node.at), scope);
	for (const item of itemsOf(m, value)) m.heap.append(old, item);
	return old;
}
const NEVER_LOCAL = new Set(`mcp mcp_types fastmcp pydantic typing typing_extensions types enum dataclasses functools collections os shutil pathlib
  io json logging datetime uuid asyncio inspect copy abc contextlib importlib http urllib httpx requests aiohttp`.split(/\s+/));
const DEPENDENCY_LISTS = ["pyproject.toml", "requirements.txt"];
const globalNames = memoised((file) => {
	const statements = [...file.text.matchAll(/^[ \t]+global[ \t]+([\w, ]+)/gm)];
	return new Set(statements.flatMap(([, names]) => names.split(/[, ]+/)));
});
const reassignedAttributes = memoised((file) => {
	const names = [...file.text.matchAll(/\.(\w+)(?:[ \t]*:[^=\n]{1,100})?[ \t]*=(?!=)/g)].map(([, name]) => name);
	return new Set([...groupBy(names, (name) => name)].flatMap(([name, all]) => all.length > 1 ? name : []));
});
var Modules = class {
	source;
	parser;
	loaded = new Map();
	problems = new Map();
	#folders = new Set();
	#packages;
	constructor(source, parser) {
		this.source = source;
		this.parser = parser;
		const files = [...source.paths, ...source.workspace.list().filter((path) => path.endsWith(".py"))];
		for (const file of files) for (const folder of ancestorsOf(file)) this.#folders.add(folder);
		const roots = [...this.#folders].filter((folder) => this.isPackage(folder) && !this.isPackage(posix.dirname(folder)));
		this.#packages = groupBy(roots, (folder) => posix.basename(folder));
	}
	fileOf(path) {
		if (path.startsWith("..")) return void 0;
		return [posix.join(path, "__init__.py"), `${path}.py`].find((file) => this.source.workspace.has(file));
	}
	exists(path) {
		return this.#folders.has(path) || this.fileOf(path) !== void 0;
	}
	rootOf([name = "", ...rest], importer) {
		if (NEVER_LOCAL.has(name)) return void 0;
		const folders = ancestorsOf(importer);
		const outside = folders.filter((folder) => !this.isPackage(folder));
		const elsewhere = this.#packages.get(name) ?? [];
		return [
			...outside.flatMap((folder) => [posix.join(folder, name), posix.join(folder, "src", name)]),
			...folders.map((folder) => posix.join(folder, name)),
			...elsewhere.length === 1 ? elsewhere : []
		].find((root) => this.exists(posix.join(root, ...rest)) && this.fileOf(root) !== (rest.length === 0 ? importer : ""));
	}
	nameOf(path) {
		const top = ancestorsOf(path).find((folder) => !this.isPackage(folder)) ?? ".";
		return posix.relative(top, path).replaceAll("/", ".");
	}
	parse(path) {
		const file = this.source.seeds.find((seed) => seed.path === path) ?? readSource(this.source.workspace, path, LIMITS.sourceFileBytes);
		const root = isProblem(file) ? file : this.parser.parse(file);
		if ("children" in root) return root;
		this.problems.set(path, "fault" in root ? sourceProblem(root.at, root.fault) : root);
	}
	readsSetting({ at, text }) {
		const flag = /^(?:not\s+)?(\w+)$/.exec(text)?.[1];
		return flag !== void 0 && globalNames(at.file).has(flag);
	}
	lowestMajor(name, importer) {
		const { workspace } = this.source;
		const lists = ancestorsOf(importer).flatMap((folder) => DEPENDENCY_LISTS.map((list) => posix.join(folder, list)));
		const bound = new RegExp(`(?:^|["'])${name}(?:\\[[\\w, -]*\\])? *(?:[>=~]=|= *"[\\^~>=]*) *(\\d+)`, "m");
		for (const path of lists.filter((list) => workspace.has(list))) {
			const file = readSource(workspace, path, LIMITS.configBytes);
			const major = isProblem(file) ? void 0 : bound.exec(file.text)?.[1];
			if (major) return Number(major);
		}
		return 0;
	}
	isPackage(folder) {
		return this.source.workspace.has(posix.join(folder, "__init__.py"));
	}
};
function ancestorsOf(path) {
	const folder = posix.dirname(path);
	return folder === "." || folder === path ? ["."] : [folder, ...ancestorsOf(folder)];
}
function modulePathOf(file) {
	return file.replace(/(^|\/)__init__\.py$|\.py$/, "") || ".";
}
function afterRequests(m, value, isReassigned) {
	const { requestBegan } = m;
	if (requestBegan === void 0) return value;
	if (value.kind === "list" && value.type !== "tuple" && value.items.length === 0 && value.born < requestBegan || value.kind === "dict" && value.values.size === 0 && value.values.born < requestBegan) spoil(m, value, unknown(value.at));
	return (isNone(value) || value.kind === "constant" && value.value === false) && isReassigned() ? either([value, unknown(value.at)], value.at) : value;
}
function evaluate(m, node, scope) {
	return m.nested(node.at, () => valueOf(m, node, scope));
}
function valueOf(m, node, scope) {
	const { at, text } = node;
	const value = (inner) => evaluate(m, inner, scope);
	const part = (name) => value(node.field(name));
	switch (node.type) {
		case "identifier": return afterRequests(m, valueOfName(text, scope, at), () => globalNames(at.file).has(text));
		case "string":
		case "concatenated_string": return stringLiteral(node, value);
		case "integer":
		case "float": {
			const number = Number(text.replaceAll("_", ""));
			return Number.isFinite(number) ? constant(number, at) : unknown(at);
		}
		case "true":
		case "false": return constant(node.type === "true", at);
		case "none": return constant(null, at);
		case "ellipsis": return external("builtins.Ellipsis", at);
		case "type":
		case "await":
		case "list_splat":
		case "parenthesized_expression": return value(node.children[0]);
		case "list":
		case "set": return list(elements(m, node.children, scope), at, node.type);
		case "tuple":
		case "expression_list": return list(elements(m, node.children, scope), at, "tuple");
		case "dictionary": {
			const dict = emptyDict(at);
			for (const entry of node.children) if (entry.type === "pair") put(m, dict, value(entry.field("key")), value(entry.field("value")));
			else update(m, dict, value(entry.children[0]));
			return dict;
		}
		case "list_comprehension":
		case "set_comprehension":
		case "generator_expression":
		case "dictionary_comprehension": return comprehension(m, node, scope);
		case "attribute":
		case "member_type": {
			const [object, name] = node.children;
			const found = attribute(m, value(object), name.text, at) ?? unknown(at);
			return afterRequests(m, found, () => reassignedAttributes(found.at.file).has(name.text));
		}
		case "subscript":
		case "generic_type": {
			const [object, ...rest] = node.children;
			const keys = node.type === "subscript" ? rest : rest[0].children;
			const container = value(object);
			if (keys[0]?.type === "slice") return slice(m, container, boundsOf(keys[0]).map((bound) => bound && value(bound)), at);
			const items = elements(m, keys, scope);
			const key = items.length === 1 ? items[0] : list(items, at, "tuple");
			const method = container.kind === "instance" ? attribute(m, container, "__getitem__", at) : void 0;
			return method ? call(m, method, given(key), at) : index(container, key, at);
		}
		case "call": {
			const callee = part("function");
			const args = argumentsOf(m, node.field("arguments"), scope);
			m.site = node.field("function");
			return call(m, callee, args, at);
		}
		case "binary_operator": return binary(m, node.field("operator").type, part("left"), part("right"), at);
		case "union_type": return binary(m, "|", value(node.children[0]), value(node.children[1]), at);
		case "unary_operator": {
			const number = numberOf(part("argument"));
			return number === void 0 || text.startsWith("~") ? unknown(at) : constant(text.startsWith("-") ? 0 - number : number, at);
		}
		case "not_operator": {
			const truth = truthOf(part("argument"));
			return fromTruth(truth === void 0 ? void 0 : !truth, at);
		}
		case "boolean_operator": return shortCircuit(m, node, scope);
		case "comparison_operator": {
			const [left, right, ...more] = node.children.map(value);
			return fromTruth(more.length > 0 ? void 0 : compare(m, node.field("operators").type, left, right), at);
		}
		case "conditional_expression": {
			const [whenTrue, condition, whenFalse] = node.children;
			const truth = truthOf(value(condition));
			const sides = truth === void 0 ? [whenTrue, whenFalse] : [truth ? whenTrue : whenFalse];
			return either(m.heap.oneOf(sides.map((side) => () => value(side))), at);
		}
		case "named_expression": return assign(m, node.field("name"), part("value"), scope);
		case "lambda": return defineFunction(m, node, scope);
		case "yield": {
			const yielded = node.children.map(value);
			const yields = m.frames.at(-1)?.yields;
			for (const item of /^yield\s+from\b/.test(text) ? itemsOf(m, yielded[0]) : yielded) if (yields) m.heap.append(yields, item);
			return unknown(at);
		}
		default: return unknown(at);
	}
}
function elements(m, nodes, scope) {
	return nodes.flatMap((node) => {
		const value = evaluate(m, node, scope);
		return node.text.startsWith("*") ? itemsOf(m, value) : [value];
	});
}
function boundsOf(node) {
	const bounds = [];
	let end = node.at.start;
	let place = 0;
	for (const bound of node.children) {
		place += node.at.file.text.slice(end, bound.at.start).split(":").length - 1;
		bounds[place] = bound;
		end = bound.at.end;
	}
	return Array.from(bounds);
}
function shortCircuit(m, node, scope) {
	const stopsAt = node.field("operator").type === "or";
	const left = evaluate(m, node.field("left"), scope);
	const right = () => evaluate(m, node.field("right"), scope);
	const truth = truthOf(left);
	if (truth !== void 0) return truth === stopsAt ? left : right();
	const other = m.heap.perhaps(right);
	if (other.kind === "constant" && other.value === stopsAt && node.field("right").type.endsWith("_operator")) return other;
	return either([...optionsOf(left).filter((option) => truthOf(option) !== !stopsAt), other], node.at);
}
function comprehension(m, node, outer) {
	const [body, ...clauses] = node.children;
	const scope = innerScope(outer);
	const results = list([], node.at, node.type === "set_comprehension" ? "set" : "list");
	const visit = (depth) => {
		const clause = clauses[depth];
		const next = (isSure) => m.nested(node.at, () => isSure ? visit(depth + 1) : m.heap.perhaps(() => visit(depth + 1)));
		if (!clause) {
			const parts = (body.type === "pair" ? body.children : [body]).map((part) => evaluate(m, part, scope));
			m.heap.append(results, body.type === "pair" ? list(parts, body.at, "tuple") : parts[0]);
		} else if (clause.type === "if_clause") {
			const truth = truthOf(evaluate(m, clause.children[0], scope));
			if (truth !== false) next(truth === true);
		} else for (const item of itemsOf(m, evaluate(m, clause.field("right"), depth === 0 ? outer : scope))) {
			assign(m, clause.field("left"), present(item) ?? item, scope);
			next(!mayBeAbsent(item));
		}
	};
	visit(0);
	return node.type === "dictionary_comprehension" ? update(m, emptyDict(node.at), results) : results;
}
function argumentsOf(m, node, scope) {
	const positional = [];
	const named = new Map();
	let rest;
	for (const item of node.type === "argument_list" ? node.children : [node]) if (item.type === "keyword_argument") named.set(item.children[0].text, evaluate(m, item.children[1], scope));
	else if (item.type === "dictionary_splat") for (const [key, value] of entriesOf(update(m, emptyDict(item.at), evaluate(m, item.children[0], scope)))) {
		const name = stringOf(key);
		if (name === void 0) rest = whyUnknown(key);
		else named.set(name, mayBeAbsent(value) ? whyUnknown(value) : value);
	}
	else for (const value of elements(m, [item], scope)) {
		if (mayBeAbsent(value)) rest = whyUnknown(value);
		if (!rest) positional.push(value);
	}
	return {
		positional,
		named,
		rest
	};
}
function asType(m, type, scope) {
	const text = stringOf(type);
	if (text === void 0) return type;
	const root = m.modules.parser.parse({
		path: type.at.file.path,
		text: `(${text})`
	}, type.at);
	const expression = "fault" in root ? void 0 : root.children[0]?.children[0];
	return expression ? evaluate(m, expression, scope) : unknown(type.at);
}
function annotated(m, annotation, scope) {
	return asType(m, evaluate(m, annotation, scope), scope);
}
const ONWARD = {
	mayGoOn: true,
	exits: []
};
function leave(exit) {
	return {
		mayGoOn: false,
		exits: [exit]
	};
}
function sequence(m, steps, endsTurn) {
	const depth = m.heap.depth;
	const exits = new Set();
	let mayGoOn = true;
	for (const step of steps) {
		const flow = step();
		const leaving = flow.exits.filter((exit) => exit !== endsTurn);
		for (const exit of leaving) exits.add(exit);
		mayGoOn = flow.mayGoOn || leaving.length < flow.exits.length;
		if (!mayGoOn) break;
		if (leaving.some((exit) => exit !== "raise")) m.heap.open();
	}
	m.heap.settle(depth);
	return {
		mayGoOn,
		exits: [...exits]
	};
}
function alternatives(m, scope, branches) {
	if (branches.length === 1) return branches[0]();
	const outcomes = branches.map((branch) => {
		m.heap.open();
		return [branch(), m.heap.close()];
	});
	const only = (...exits) => ([flow]) => !flow.mayGoOn && flow.exits.every((exit) => exits.includes(exit));
	const survivors = outcomes.filter((outcome) => !only("raise")(outcome));
	const staying = survivors.find((outcome) => !only("raise", "return")(outcome))?.[1];
	if (staying) for (const [, changes] of survivors.filter(only("raise", "return"))) changes.set(scope.names, staying.get(scope.names) ?? new Map());
	m.heap.join(survivors.map(([, changes]) => changes));
	return {
		mayGoOn: outcomes.some(([flow]) => flow.mayGoOn),
		exits: [...new Set(outcomes.flatMap(([flow]) => flow.exits))]
	};
}
const MOST_TURNS = 1e3;
function runBlock(m, block, scope) {
	return sequence(m, (block?.children ?? []).map((statement) => () => run(m, statement, scope)));
}
function run(m, node, scope) {
	return m.nested(node.at, () => flowOf(m, node, scope) ?? ONWARD);
}
function flowOf(m, node, scope) {
	switch (node.type) {
		case "expression_statement": return node.children.forEach((child) => perform(m, child, scope));
		case "import_statement":
		case "import_from_statement": return importNames(m, node, scope);
		case "function_definition":
		case "class_definition":
		case "decorated_definition": return define$1(m, node, scope);
		case "type_alias_statement": return bindName(m, node.children[0].text, evaluate(m, node.children[1], scope), scope);
		case "delete_statement": return assign(m, node.children[0], void 0, scope);
		case "global_statement":
		case "nonlocal_statement":
			for (const { text } of node.children) {
				let owner = node.type === "global_statement" ? moduleScope(scope) : scope.parent;
				while (owner?.parent && !owner.names.has(text)) owner = owner.parent;
				if (owner) scope.outer?.set(text, owner);
			}
			return;
		case "return_statement": {
			const [result] = node.children;
			const value = result ? evaluate(m, result, scope) : constant(null, node.at);
			m.frames.at(-1)?.returns.push(value);
			return leave("return");
		}
		case "raise_statement":
			for (const child of node.children) evaluate(m, child, scope);
			return leave("raise");
		case "break_statement": return leave("break");
		case "continue_statement": return leave("continue");
		case "if_statement": return runIf(m, node, scope);
		case "match_statement": return runMatch(m, node, scope);
		case "for_statement":
		case "while_statement": return runLoop(m, node, scope);
		case "try_statement": return runTry(m, node, scope);
		case "assert_statement":
			evaluate(m, node.children[0], scope);
			return;
		case "with_statement": {
			const items = node.children[0].children.map(({ children }) => children[0]);
			const managers = items.map((item) => enter(m, item, scope));
			const flow = runBlock(m, node.field("body"), scope);
			for (const [place, manager] of managers.entries()) runHook(m, manager, "exit", items[place]);
			return flow;
		}
	}
}
function define$1(m, node, scope) {
	const definition = node.field("definition") ?? node;
	const decorators = node.children.filter(({ type }) => type === "decorator").map(({ children }) => children[0]);
	const values = decorators.map((decorator) => evaluate(m, decorator, scope));
	const defined = (definition.type === "class_definition" ? defineClass : defineFunction)(m, definition, scope);
	const decorated = values.reduceRight((inner, decorator, place) => {
		m.site = decorators[place];
		return decorate(m, decorator, inner, node.at);
	}, defined);
	if (!decorators.some(({ text }) => /\.(setter|deleter)$/.test(text))) bindName(m, definition.field("name").text, decorated, scope);
}
function firstOf(m, scope, arms, test) {
	const branches = [];
	for (const arm of arms) {
		const truth = test(arm);
		if (truth !== false) branches.push(() => runBlock(m, arm.field("consequence") ?? arm.field("body"), scope));
		if (truth) return alternatives(m, scope, branches);
	}
	return alternatives(m, scope, [...branches, () => ONWARD]);
}
function runIf(m, node, scope) {
	return firstOf(m, scope, [node, ...node.fields("alternative")], (arm) => {
		const condition = arm.field("condition");
		if (!condition) return true;
		if (scope.kind === "module" && /^__name__\s*==\s*["']__main__["']$/.test(condition.text)) {
			m.mainBlocks.push({
				block: arm.field("consequence"),
				scope
			});
			return false;
		}
		const truth = truthOf(evaluate(m, condition, scope));
		return m.modules.readsSetting(condition) || condition.text.includes("__main__") ? void 0 : truth;
	});
}
function runMatch(m, node, scope) {
	const subjects = node.fields("subject").map((subject) => evaluate(m, subject, scope));
	const subject = subjects.length === 1 ? subjects[0] : unknown(node.at);
	const matches = (pattern) => {
		const [first, ...rest] = pattern.children;
		if (/^\w+$/.test(pattern.text) && /^_$|^(?!True$|False$|None$)[a-z]/i.test(pattern.text)) {
			bindName(m, pattern.text, subject, scope);
			return true;
		}
		if (pattern.type === "case_pattern" && first?.text === pattern.text) return matches(first);
		if (pattern.type === "union_pattern") {
			const answers = pattern.children.map(matches);
			return answers.includes(true) || agreed(answers);
		}
		if (pattern.type !== "dotted_name") return equal(subject, evaluate(m, pattern, scope));
		const step = (owner, { text, at }) => attribute(m, owner, text, at) ?? unknown(at);
		return equal(subject, rest.reduce(step, valueOfName(first.text, scope, pattern.at)));
	};
	return firstOf(m, scope, node.field("body").children, (arm) => {
		const answer = matches(arm.children[0]);
		const guard = arm.field("guard")?.children[0];
		return answer !== false && guard ? truthOf(evaluate(m, guard, scope)) && answer : answer;
	});
}
function runLoop(m, node, scope) {
	const body = () => runBlock(m, node.field("body"), scope);
	const perhaps = (turn) => alternatives(m, scope, [turn, () => ONWARD]);
	function* forTurns() {
		for (const item of itemsOf(m, evaluate(m, node.field("right"), scope))) {
			const turn = () => {
				assign(m, node.field("left"), present(item) ?? item, scope);
				return body();
			};
			yield mayBeAbsent(item) ? () => perhaps(turn) : turn;
		}
	}
	function* whileTurns() {
		const condition = node.field("condition");
		for (let count = 0; count < m.turns(MOST_TURNS) && condition.children.length > 0; count++) {
			const truth = truthOf(evaluate(m, condition, scope));
			if (truth === false) return;
			if (truth === void 0) break;
			yield body;
		}
		yield* [() => perhaps(body), () => perhaps(body)];
	}
	const flow = sequence(m, node.type === "for_statement" ? forTurns() : whileTurns(), "continue");
	const otherwise = node.field("alternative")?.field("body");
	const looped = {
		mayGoOn: flow.mayGoOn || flow.exits.includes("break"),
		exits: flow.exits.filter((exit) => exit !== "break")
	};
	const ending = () => runBlock(m, otherwise, scope);
	if (!otherwise || !flow.mayGoOn) return looped;
	return sequence(m, [() => looped, flow.exits.includes("break") ? () => perhaps(ending) : ending]);
}
function runTry(m, node, scope) {
	const blocks = (type) => node.children.filter((clause) => clause.type === type).map((clause) => () => runBlock(m, clause.children.at(-1), scope));
	const body = node.field("body");
	const success = () => sequence(m, [() => runBlock(m, body, scope), ...blocks("else_clause")]);
	const flow = alternatives(m, scope, [success, ...body.children.some(({ type, text }) => type.startsWith("import") && /^\w+\s+(\w*mcp|typing|pydantic|enum)/.test(text)) ? [] : blocks("except_clause")]);
	for (const cleanup of blocks("finally_clause")) cleanup();
	return flow;
}
function enter(m, item, scope) {
	const alias = item.field("alias");
	const manager = evaluate(m, alias ? item.children[0] : item, scope);
	const entered = (manager.kind === "list" ? present(either(manager.items, item.at)) ?? unknown(item.at) : void 0) ?? runHook(m, manager, "enter", item) ?? manager;
	if (alias) assign(m, alias.children[0] ?? alias, entered, scope);
	return manager;
}
function runHook(m, manager, hook, item) {
	if (manager.kind !== "instance") return void 0;
	const method = [`__${hook}__`, `__a${hook}__`].map((name) => attribute(m, manager, name, item.at)).find((found) => found?.kind === "bound");
	m.site = item;
	return method && call(m, method, unknownArguments(item.at), item.at);
}
const ADDS_NOTHING = /^(builtins\.object|abc\.ABC|typing\.(Generic|Protocol))$/;
function defineClass(m, node, outer) {
	const written = node.field("superclasses");
	const { positional, named } = written ? argumentsOf(m, written, outer) : given();
	const bases = positional.map((base) => base.kind === "generic" && base.origin.kind === "class" ? base.origin : base);
	const ancestors = bases.flatMap((base) => base.kind === "class" ? base.lineage : []);
	m.spend(node.at, ancestors.length);
	const scope = innerScope(outer, "class");
	const type = {
		kind: "class",
		name: node.field("name").text,
		node,
		attributes: scope.names,
		fields: scope.fields,
		lineage: [],
		foreign: [...new Set(bases.flatMap((base) => base.kind === "class" ? base.foreign : ADDS_NOTHING.test(shortName(base)) ? [] : [base]))],
		keywords: named,
		at: node.field("name").at
	};
	type.lineage.push(type, ...[...new Set(ancestors.toReversed())].toReversed());
	scope.names.set("__doc__", docstringOf(node));
	const firstMethod = m.defined.length;
	runBlock(m, node.field("body"), scope);
	for (const method of m.defined.slice(firstMethod)) if (method.scope === scope) method.owner = type;
	if (isEnum(type)) makeMembers(type);
	const hook = declaredIn(type.lineage.slice(1), "__init_subclass__");
	if (hook) call(m, hook, {
		positional: [type],
		named
	}, node.at);
	return type;
}
function makeMembers(owner) {
	let last = 0;
	for (const [name, value] of owner.attributes) {
		const automatic = inherits(owner, /^enum\.StrEnum$/) ? name.toLowerCase() : last + 1;
		const [only, ...more] = value.kind === "list" && inherits(owner, /^builtins\.|StrEnum$/) ? value.items : [value];
		const member = shortName(value) === "enum.auto()" ? constant(automatic, value.at) : only && more.length === 0 ? only : value;
		last = numberOf(member) ?? last;
		if (member.kind === "constant" && !name.startsWith("_")) owner.attributes.set(name, {
			...member,
			member: {
				name,
				owner
			}
		});
	}
}
function inherits(type, base) {
	return type.foreign.some((value) => base.test(shortName(value)));
}
function fieldsOf$1({ lineage }) {
	const all = lineage.toReversed().flatMap((owner) => [...owner.fields.values()].map((field) => ({
		...field,
		owner
	})));
	return [...new Map(all.map((field) => [field.name, field])).values()].filter(({ annotation }) => !/^["']?(\w+\.)?(ClassVar|KW_ONLY)\b/.test(annotation?.text ?? ""));
}
function instantiate(m, type, args, at) {
	if (isEnum(type)) return membersOf(type).find((member) => equal(member, args.positional[0] ?? type)) ?? unknown(at);
	const { site } = m;
	const assumed = inherits(type, /Settings$/);
	const self = m.libraries.instantiate(type, at) ?? {
		kind: "instance",
		type,
		attributes: new Table(),
		assumed,
		at
	};
	const isRecord = type.lineage.some(({ isDataclass }) => isDataclass) || inherits(type, /\.(BaseModel|NamedTuple)$/);
	if (self.kind === "instance" && isRecord && !declaredIn(type.lineage, "__init__")) setFields(m, self, type, args);
	for (const name of ["__init__", "__post_init__"]) {
		const method = attribute(m, self, name, at);
		m.site = site;
		if (method && method.kind !== "unknown") call(m, method, name === "__init__" ? args : given(), at);
	}
	return self;
}
function setFields(m, self, type, args) {
	for (const [place, { name, initial, at }] of fieldsOf$1(type).entries()) {
		const options = /\.field\(\)$/i.test(shortName(initial)) && initial?.kind === "external" ? initial.args : void 0;
		const factory = options?.named.get("default_factory");
		const fallback = () => factory ? call(m, factory, given(), at) : options ? argument(options, "default", 0) : initial;
		self.attributes.set(name, argument(args, name, place) ?? fallback() ?? unknown(at));
	}
}
function orAssumed(m, value, annotation, scope) {
	const isOpaque = value.kind === "unknown" || value.kind === "external" && truthOf(value) === void 0;
	if (!annotation || !isOpaque || /^[a-z]+$/.test(annotation.text)) return value;
	let type = annotated(m, annotation, scope);
	if (type.kind === "generic") type = /^typing\.(Optional|Union|Annotated)$/.test(shortName(type)) ? type.args[0] ?? type : type.origin;
	const [only] = optionsOf(type);
	const isNamed = value.kind === "external" && !/^(fast)?mcp\.Context\(\)/.test(shortName(value));
	if (only?.kind === "external" && !isNamed && !/^(typing|builtins)\./.test(shortName(only))) return m.libraries.assume(only, value.at) ?? external(`${only.name}()`, value.at);
	if (only?.kind !== "class" || isEnum(only) || inherits(only, /TypedDict/)) return value;
	return m.libraries.assume(only, value.at) ?? {
		kind: "instance",
		type: only,
		attributes: new Table(),
		assumed: true,
		at: value.at
	};
}
const MOST_RECURSION = 3;
const MANY_STEPS = 3e3;
const LONGEST_EXTERNAL_NAME = 300;
function defineFunction(m, node, scope) {
	const parameters = [];
	let plain = "positional";
	for (const written of node.field("parameters")?.children ?? []) {
		const [, stars = "", name] = /^(\*{0,2})\s*([^\s:=/]*)/.exec(written.text);
		if (stars) plain = "keyword";
		if (!name) continue;
		const initial = written.field("value");
		parameters.push({
			name,
			form: stars === "" ? plain : stars === "*" ? "*" : "**",
			at: (written.children[0] ?? written).at,
			annotation: written.field("type"),
			initial: initial && evaluate(m, initial, scope),
			scope
		});
	}
	const defined = {
		kind: "function",
		node,
		scope,
		parameters,
		attributes: new Table(),
		at: node.at
	};
	if (node.type !== "lambda") m.defined.push(defined);
	return defined;
}
function call(m, callee, args, at) {
	return m.nested(at, () => resultOf(m, callee, args, at));
}
function resultOf(m, callee, args, at) {
	switch (callee.kind) {
		case "function": return m.results ? invoke(m, callee, args, at) : invokeUnlessFruitless(m, callee, args, at);
		case "class": return instantiate(m, callee, args, at);
		case "generic": return call(m, callee.origin, args, at);
		case "native": return callee.run(args, at);
		case "bound": return call(m, callee.callee, withEarlier(callee.args, args), at);
		case "either": {
			const { site } = m;
			const calls = callee.options.filter((option) => !isNone(option)).map((option) => () => {
				m.site = site;
				return call(m, option, args, at);
			});
			return either(m.heap.oneOf(calls), at);
		}
		case "instance": return call(m, attribute(m, callee, "__call__", at) ?? unknown(at), args, at);
		case "external": {
			const result = callBuiltin(m, callee, args, at) ?? m.libraries.call(callee, args, at);
			if (result) return result;
			unfollowed(m, callee, args, at);
			return callee.name.length > LONGEST_EXTERNAL_NAME ? unknown(at) : external(`${callee.name}()`, at, args);
		}
		default:
			unfollowed(m, callee, args, at);
			return unknown(at);
	}
}
const ONLY_READS = /^(builtins|json|yaml|typing|pydantic|(fast)?mcp|jsonschema)\b|log/i;
function unfollowed(m, callee, args, at) {
	const name = callee.kind === "external" ? callee.name : m.site?.text ?? "";
	m.libraries.unfollowed(callee, args, at);
	for (const value of args.positional) if (value.kind === "dict" && !ONLY_READS.test(name)) spoil(m, value, unknown(at, `${quote(at)} may change it`));
}
function withEarlier(earlier, args) {
	return {
		positional: [...earlier.positional, ...args.positional],
		named: new Map([...earlier.named, ...args.named]),
		rest: args.rest ?? earlier.rest
	};
}
function invokeUnlessFruitless(m, callee, args, at) {
	if (m.fruitless.has(callee)) {
		unfollowed(m, callee, args, at);
		return unknown(at);
	}
	const [started, steps, changedBefore] = [
		now(),
		m.steps,
		m.heap.oldestChanged
	];
	m.heap.oldestChanged = 1e400;
	const result = invoke(m, callee, args, at);
	if ((optionsOf(result).some(({ kind }) => kind === "unknown" || kind === "external") || isNone(result)) && m.heap.oldestChanged > started && steps - m.steps > MANY_STEPS && !/regist|[._]tool\b|Tool\(/.test(callee.node.text)) m.fruitless.add(callee);
	m.heap.noteChange({ born: changedBefore });
	return result;
}
function invoke(m, callee, args, at) {
	const { node } = callee;
	if (m.frames.filter((frame) => frame.callee === callee).length >= MOST_RECURSION) return unknown(at);
	const frame = {
		callee,
		site: m.site,
		self: args.positional[0],
		returns: [],
		yields: list([], at, "generator")
	};
	const scope = innerScope(callee.scope);
	const values = bind(m, callee, {
		...args,
		rest: args.rest ?? callee.hidden
	}, at);
	const key = m.results && JSON.stringify([callee, ...values].map(likeness));
	const earlier = m.results?.get(key);
	if (earlier) return earlier;
	for (const [place, { name, annotation }] of callee.parameters.entries()) scope.names.set(name, orAssumed(m, values[place], annotation, callee.scope));
	m.called.add(node);
	m.frames.push(frame);
	const body = node.field("body");
	if (node.type === "lambda") frame.returns.push(evaluate(m, body, scope));
	else if (runBlock(m, body, scope).mayGoOn) frame.returns.push(constant(null, at));
	m.frames.pop();
	const result = orAssumed(m, frame.yields.items.length > 0 ? frame.yields : either(frame.returns, at), node.field("return_type"), callee.scope);
	m.results?.set(key, result);
	return result;
}
const identityOf = memoised(now);
function likeness(value) {
	if (value.kind === "unknown") return "?";
	if (value.kind === "external") return value.name;
	if (value.kind === "either") return value.options.map((option) => likeness(option));
	return hashOf(value) ?? identityOf(value);
}
function bind(m, { parameters }, { positional, named, rest }, at) {
	m.spend(at, parameters.length + positional.length);
	return parameters.map(({ name, form, initial, at: declared }, place) => {
		if (form === "*") return list([...positional.slice(place), ...rest ? [maybe(rest)] : []], at, "tuple");
		if (form !== "**") return (form === "positional" ? positional[place] : void 0) ?? named.get(name) ?? (rest ? void 0 : initial) ?? unknown(declared);
		const others = emptyDict(at);
		for (const [key, value] of named) if (!parameters.some((parameter) => parameter.name === key)) put(m, others, constant(key, value.at), value);
		if (rest) put(m, others, rest, rest);
		return others;
	});
}
function decorate(m, decorator, target, at) {
	const result = call(m, decorator, given(target), at);
	if (optionsOf(result).some(({ kind }) => kind !== "unknown" && kind !== "external")) return result;
	for (const option of optionsOf(target)) if ((option.kind === "function" || option.kind === "class") && !keepsSignature(decorator)) option.hidden ??= unknown(decorator.at, `the decorator ${quote(decorator.at)} cannot be read, and may change it`);
	return target;
}
function declaredIn(lineage, name) {
	return present(lineage.find(({ attributes }) => attributes.has(name))?.attributes.get(name));
}
function attribute(m, value, name, at) {
	switch (value.kind) {
		case "either": return either(value.options.filter((option) => !isNone(option)).map((option) => attribute(m, option, name, at) ?? unknown(at)), at);
		case "module": return present(value.attributes.get(name)) ?? submodule(m, value, name) ?? value.unread ?? unknown(at);
		case "external": return m.libraries.inherited(value, name, at) ?? value.attributes?.get(name) ?? external(`${value.name}.${name}`, at);
		case "function": return functionAttribute(m, value, name, at);
		case "bound": return attribute(m, value.callee, name, at);
		case "class": return name === "__name__" ? constant(value.name, value.at) : fromClass(m, value, value.lineage, name, at);
		case "instance": return instanceAttribute(m, value, name, at);
		case "super": {
			const { self, after } = value;
			const { lineage } = (self.kind === "instance" ? self.type : self.kind === "class" ? self : void 0) ?? after;
			return fromClass(m, self, lineage.slice(lineage.indexOf(after) + 1), name, at) ?? external("builtins.object", at);
		}
		case "constant":
		case "list":
		case "dict": return methodOf(m, value, name, at);
		default: return unknown(at);
	}
}
function functionAttribute(m, value, name, at) {
	const own = present(value.attributes.get(name));
	if (own) return own;
	const written = value.node.field("name");
	if (name === "__name__") return constant(written?.text ?? "<lambda>", (written ?? value).at);
	if (name === "__doc__") return docstringOf(value.node);
	if (name === "__annotations__") {
		const annotations = emptyDict(at);
		put(m, annotations, unknown(at), void 0);
		value.attributes.set(name, annotations);
		return annotations;
	}
	return name.startsWith("__") || value.hidden ? unknown(at) : void 0;
}
function instanceAttribute(m, self, name, at) {
	const own = present(self.attributes.get(name));
	if (own) return own;
	if (name === "__class__" && self.type) return self.type;
	const lineage = self.type?.lineage ?? [];
	const found = fromClass(m, self, lineage, name, at);
	if (!self.assumed || found?.kind === "bound" || declaredIn(lineage, name)?.kind === "function") return found;
	const initialiser = declaredIn(lineage, "__init__");
	if (initialiser && m.results && self.attributes.size === 0) {
		self.attributes.set("__class__", self.type);
		call(m, initialiser, {
			...unknownArguments(at),
			positional: [self]
		}, at);
		return instanceAttribute(m, self, name, at);
	}
	const declared = lineage.find(({ fields }) => fields.has(name))?.fields.get(name);
	return declared ? orAssumed(m, unknown(at), declared.annotation, declared.scope) : unknown(at);
}
function fromClass(m, self, lineage, name, at) {
	const type = self.kind === "instance" ? self.type : self;
	const found = declaredIn(lineage, name);
	if (found) return bindTo(m, found, self, type ?? self, at);
	const isComplete = type?.kind === "class" && type.foreign.length === 0 && !declaredIn(lineage, "__getattr__") && !name.startsWith("__");
	return m.libraries.inherited(self, name, at) ?? (isComplete ? void 0 : unknown(at));
}
function bindTo(m, found, self, type, at) {
	if (found.kind === "either") return either(found.options.map((option) => bindTo(m, option, self, type, at)), at);
	if (found.kind !== "function" || found.binding === "staticmethod") return found;
	if (found.binding === "classmethod") return {
		kind: "bound",
		callee: found,
		args: given(type),
		at
	};
	if (self.kind === "class") return found;
	return found.binding === "property" ? call(m, found, given(self), at) : {
		kind: "bound",
		callee: found,
		args: given(self),
		at
	};
}
function setAttribute(m, target, name, value) {
	if ("attributes" in target && target.attributes) m.heap.set(target.attributes, name, value);
}
function load(m, path) {
	const { modules } = m;
	const parent = posix.dirname(path);
	if (!modules.loaded.has(path) && parent !== path && modules.isPackage(parent)) load(m, parent);
	if (modules.loaded.has(path)) return modules.loaded.get(path);
	const file = modules.fileOf(path);
	const root = file === void 0 ? void 0 : modules.parse(file);
	const at = root?.at ?? startOfPath(file ?? path);
	const unread = file && !root ? unknown(at, `${code(file)} cannot be read as Python`) : void 0;
	const module = {
		kind: "module",
		path,
		attributes: new Table(),
		unread,
		at
	};
	modules.loaded.set(path, module);
	m.noteProgress();
	module.attributes.set("__name__", constant(modules.nameOf(path), at));
	m.steps += LIMITS.pythonStepsPerCharacter * (root?.text.length ?? 0);
	const scope = {
		kind: "module",
		names: module.attributes
	};
	for (const statement of root?.children ?? []) run(m, statement, scope);
	return module;
}
function submodule(m, parent, name) {
	const path = posix.join(parent.path, name);
	return m.modules.exists(path) ? load(m, path) : void 0;
}
function resolve(m, written, at) {
	const [, dots = "", dotted = ""] = /^(\.*)(.*)$/.exec(written.replace(/[\s\\]/g, ""));
	const names = dotted.split(".").filter(Boolean);
	const importer = at.file.path;
	const root = dots ? posix.join(importer, "../".repeat(dots.length), ".") : m.modules.rootOf(names, importer);
	if (root === void 0) return external(dotted === "typing_extensions" ? "typing" : dotted, at);
	const steps = dots ? names : names.slice(1);
	if (!m.modules.exists(posix.join(root, ...steps))) return unknown(at, `the module ${code(written)} is not in the project`);
	return steps.reduce((parent, name) => load(m, posix.join(parent.path, name)), load(m, root));
}
function importNames(m, node, scope) {
	const from = node.field("module_name");
	const source = from && resolve(m, from.text, from.at);
	for (const item of node.fields("name")) {
		const [{ text, at }, alias] = [item.field("name") ?? item, item.field("alias")?.text];
		if (source) {
			const value = source.kind === "unknown" ? source : attribute(m, source, text, at);
			bindName(m, alias ?? text, value, scope);
		} else {
			const [module, top = text] = [resolve(m, text, at), text.split(".")[0]];
			bindName(m, alias ?? top, alias ? module : module.kind === "external" ? external(top, at) : resolve(m, top, at), scope);
		}
	}
	if (source && node.children.at(-1)?.type === "wildcard_import") importAll(m, source, scope);
}
function importAll(m, source, scope) {
	if (source.kind !== "module") return bindName(m, "*", either([scope.names.get("*") ?? source, source], source.at), scope);
	const listed = source.attributes.get("__all__");
	const names = listed ? itemsOf(m, listed).map(stringOf) : [void 0];
	const all = names.includes(void 0) ? [...source.attributes.keys()].filter((name) => !name.startsWith("_")) : names;
	m.spend(source.at, all.length);
	for (const name of all) bindName(m, name, attribute(m, source, name, source.at), scope);
}
function importByName(m, name, at) {
	const text = stringOf(name);
	if (text !== void 0) return resolve(m, text, at);
	const folder = posix.dirname(at.file.path);
	const nearby = m.modules.source.paths.filter((path) => folder === "." || path.startsWith(`${folder}/`));
	m.spend(at, nearby.length);
	for (const path of nearby) m.heap.perhaps(() => load(m, modulePathOf(path)));
	return unknown(at);
}
var Heap = class {
	spend;
	#branches = [];
	oldestChanged = 1e400;
	constructor(spend) {
		this.spend = spend;
	}
	noteChange({ born }) {
		this.oldestChanged = Math.min(this.oldestChanged, born);
	}
	get depth() {
		return this.#branches.length;
	}
	isConditional({ born }) {
		return born < (this.#branches.at(-1)?.opened ?? 0);
	}
	set(table, key, value) {
		if (this.isConditional(table)) {
			const { before } = this.#branches.at(-1);
			const old = before.get(table) ?? before.set(table, new Map()).get(table);
			if (!old.has(key)) old.set(key, table.get(key));
		}
		write(table, key, value);
	}
	append(target, item) {
		this.noteChange(target);
		target.items.push(this.isConditional(target) ? maybe(item) : item);
	}
	open() {
		this.#branches.push({
			opened: now(),
			before: new Map()
		});
	}
	close() {
		const changes = this.#branches.pop().before;
		for (const [table, values] of changes) for (const [key, old] of values) {
			values.set(key, table.get(key));
			write(table, key, old);
		}
		return changes;
	}
	join(outcomes) {
		for (const table of new Set(outcomes.flatMap((changes) => [...changes.keys()]))) {
			const sides = outcomes.map((changes) => changes.get(table));
			for (const key of new Set(sides.flatMap((side) => [...side?.keys() ?? []]))) {
				const values = sides.map((side) => (side?.has(key) ? side : table).get(key));
				const some = values.find((value) => value !== void 0);
				if (some) this.spend(some.at);
				this.set(table, key, some && either(values, some.at));
			}
		}
	}
	settle(depth) {
		while (this.depth > depth) this.join([this.close(), new Map()]);
	}
	oneOf(branches) {
		if (branches.length === 1) return [branches[0]()];
		const outcomes = [];
		const results = branches.map((branch) => {
			this.open();
			const result = branch();
			outcomes.push(this.close());
			return result;
		});
		this.join(outcomes);
		return results;
	}
	perhaps(work) {
		this.open();
		const result = work();
		this.settle(this.depth - 1);
		return result;
	}
};
function write(table, key, value) {
	if (value) table.set(key, value);
	else table.delete(key);
}
const TURNS_IN_A_HANDLER = 4;
var Stopped = class extends Error {
	at;
	constructor(at) {
		super("the evaluation was stopped");
		this.at = at;
	}
};
var Machine = class {
	modules;
	heap = new Heap((at) => this.spend(at));
	frames = [];
	defined = [];
	called = new Set();
	fruitless = new Set();
	mainBlocks = [];
	steps = LIMITS.pythonSteps;
	depth = 0;
	site;
	results;
	requestBegan;
	libraries;
	constructor(modules) {
		this.modules = modules;
	}
	turns(most) {
		return this.requestBegan === void 0 ? most : TURNS_IN_A_HANDLER;
	}
	spend(at, steps = 1) {
		if ((this.steps -= steps) < 0) throw new Stopped(at);
	}
	noteProgress() {
		this.heap.noteChange({ born: -1 });
	}
	nested(at, work) {
		this.spend(at);
		if (++this.depth > LIMITS.pythonDepth) throw new Stopped(at);
		const result = work();
		this.depth--;
		return result;
	}
	attempt(work) {
		const [depth, frames, branches] = [
			this.depth,
			this.frames.length,
			this.heap.depth
		];
		try {
			work();
			return;
		} catch (error) {
			if (!(error instanceof Stopped)) throw error;
			return error.at;
		} finally {
			this.depth = depth;
			this.frames.length = frames;
			while (this.heap.depth > branches) this.heap.close();
		}
	}
};
function factOfValue(m, value, depth = 0) {
	const { at } = value;
	m.spend(at);
	if (depth >= LIMITS.jsonDepth) return unknownFact(`it nests deeper than the limit of ${LIMITS.jsonDepth} levels`, at);
	if (value.kind === "constant") return {
		kind: "scalar",
		value: value.value,
		at
	};
	if (value.kind === "list") {
		const unsure = value.items.find(mayBeAbsent);
		return {
			kind: "list",
			items: value.items.filter((item) => !mayBeAbsent(item)).map((item) => factOfValue(m, item, depth + 1)),
			rest: unsure && whyUnknown(unsure),
			at
		};
	}
	if (value.kind !== "dict") return whyUnknown(value);
	const entries = new Map();
	let rest;
	for (const [key, item] of entriesOf(value)) if (key.kind === "constant" && !mayBeAbsent(item)) entries.set(String(key.value), {
		key: key.at,
		value: factOfValue(m, item, depth + 1)
	});
	else if (key.kind === "constant" && /^(description|title|default|examples|\w+Hint)$/.test(String(key.value))) entries.set(String(key.value), {
		key: key.at,
		value: whyUnknown(item)
	});
	else rest ??= whyUnknown(key.kind === "constant" ? item : key);
	return {
		kind: "object",
		entries,
		rest,
		at
	};
}
const WRAPPERS = /^typing\.(Annotated|Required|NotRequired|ReadOnly|Final)$/;
function unwrap(m, written, scope) {
	const type = asType(m, written, scope);
	const [first, ...attached] = type.kind === "generic" && WRAPPERS.test(shortName(type)) ? type.args : [];
	if (!first) return {
		type,
		metadata: [],
		wrappers: []
	};
	const inner = m.nested(type.at, () => unwrap(m, first, scope));
	return {
		type: inner.type,
		metadata: [...inner.metadata, ...attached],
		wrappers: [...inner.wrappers, shortName(type)]
	};
}
function membersOfUnion(m, written, scope) {
	const type = asType(m, written, scope);
	const name = shortName(type);
	if (type.kind !== "generic" || name !== "typing.Union" && name !== "typing.Optional") return [type];
	const members = type.args.flatMap((member) => m.nested(type.at, () => membersOfUnion(m, member, scope)));
	return name === "typing.Union" ? members : [...members, constant(null, type.at)];
}
const NO_EFFECT = /^(pydantic\.((After|Before|Wrap)Validator|\w+Serializer|Strict|AllowInfNan)\(\)|pydantic\.SkipValidation|typing\.Doc\(\))$/;
const BOUNDS = new Map(Object.entries({
	Gt: "gt",
	Ge: "ge",
	Lt: "lt",
	Le: "le",
	MinLen: "min_length",
	MaxLen: "max_length"
}).map(([name, option]) => [`annotated_types.${name}()`, option]));
function isField(value) {
	return value?.kind === "external" && /^(pydantic\.Field|dataclasses\.field)\(\)$/.test(shortName(value));
}
function optionsFrom(metadata) {
	const options = new Map();
	for (const item of metadata) {
		const name = shortName(item);
		if (item.kind === "constant" || item.kind === "dict" || item.kind === "list") continue;
		const args = item.kind === "external" ? item.args : void 0;
		if (NO_EFFECT.test(name) && !args?.named.has("json_schema_input_type")) continue;
		const first = isField(item) ? "default" : BOUNDS.get(name);
		if (!args || !(first ?? /^pydantic\.(StringConstraints|con[a-z]+)\(\)$/.test(name))) return unknown(item.at, `what ${quote(item.at)} does to the schema cannot be told`);
		if (args.rest) return args.rest;
		if (first && args.positional[0]) options.set(first, args.positional[0]);
		for (const [key, value] of args.named) if (key === "default" || !isNone(value)) options.set(key, value);
	}
	return options;
}
const NUMERIC = {
	ge: "minimum",
	gt: "exclusiveMinimum",
	le: "maximum",
	lt: "exclusiveMaximum",
	multiple_of: "multipleOf"
};
const CONSTRAINTS = {
	integer: NUMERIC,
	number: NUMERIC,
	string: {
		min_length: "minLength",
		max_length: "maxLength",
		pattern: "pattern"
	},
	array: {
		min_length: "minItems",
		max_length: "maxItems",
		min_items: "minItems",
		max_items: "maxItems"
	},
	object: {
		min_length: "minProperties",
		max_length: "maxProperties"
	}
};
const OWN_ARGUMENTS = new Set(`default default_factory alias alias_priority validation_alias serialization_alias title field_title_generator
  description examples exclude exclude_if discriminator deprecated json_schema_extra frozen validate_default repr init
  init_var kw_only strict coerce_numbers_to_str allow_inf_nan max_digits decimal_places union_mode fail_fast
  strip_whitespace to_upper to_lower hash compare metadata`.split(/\s+/).concat(Object.values(CONSTRAINTS).flatMap((table) => Object.keys(table))));
function withOptions(m, original, options, titles) {
	if (original.kind !== "dict" || options.size === 0) return original;
	const schema = constrained(m, original, options);
	const { at } = schema;
	const deprecated = options.get("deprecated");
	withFields(schema, {
		title: titles ? options.get("title") : void 0,
		description: options.get("description"),
		examples: options.get("examples"),
		deprecated: deprecated?.kind === "constant" ? Boolean(deprecated.value) : deprecated
	}, at);
	const extra = options.get("json_schema_extra");
	if (extra) return update(m, schema, extra);
	return withFields(schema, Object.fromEntries([...options].filter(([name]) => !OWN_ARGUMENTS.has(name))), at);
}
function constrained(m, original, options) {
	const schema = copyOf(m, original);
	const choices = field(schema, "anyOf");
	const members = choices?.kind === "list" ? choices.items : [];
	const [only, nothing] = members;
	if (members.length === 2 && stringOf(field(nothing, "type")) === "null") return withFields(schema, { anyOf: list([only.kind === "dict" ? constrained(m, only, options) : only, nothing], choices.at) }, schema.at);
	const tag = options.get("discriminator");
	if (tag && choices) {
		const discriminator = unknown(tag.at, "a discriminator's mapping is not read");
		return withFields(emptyDict(schema.at), {
			oneOf: choices,
			discriminator
		}, schema.at);
	}
	const keywords = CONSTRAINTS[stringOf(field(schema, "type")) ?? ""];
	for (const [name, value] of options) if (keywords && Object.hasOwn(keywords, name)) withFields(schema, { [keywords[name]]: value }, value.at);
	else if (!keywords) {
		const why = unknown(value.at, `which keyword ${quote(value.at)} becomes on this type cannot be told`);
		const candidates = Object.values(CONSTRAINTS).filter((table) => Object.hasOwn(table, name));
		withFields(schema, Object.fromEntries(candidates.map((table) => [table[name], why])), value.at);
	}
	return schema;
}
function objectSchema(generator, members, at, config = emptyDict(at)) {
	const [properties, required] = [emptyDict(at), list([], at)];
	for (const member of members) {
		const { name, schema, isRequired } = property(generator, member, config);
		put(generator.m, properties, name, schema);
		if (isRequired !== false) required.items.push(isRequired === true ? name : maybe(isRequired));
	}
	return dictOf({
		type: "object",
		properties,
		required: required.items.length > 0 ? required : void 0
	}, at);
}
const NO_DEFAULT = /^(builtins\.Ellipsis|pydantic(_core)?\.PydanticUndefined)$/;
function property(generator, member, config) {
	const { m, style } = generator;
	const { at, annotation, initial, scope } = member;
	const { type, metadata, wrappers } = unwrap(m, annotation ? evaluate(m, annotation, scope) : external("typing.Any", at), scope);
	const options = optionsFrom(isField(initial) ? [...metadata, initial] : metadata);
	if (!(options instanceof Map)) return {
		name: constant(member.name, at),
		schema: generator.giveUp(options),
		isRequired: options
	};
	if (initial && !isField(initial)) options.set("default", initial);
	const note = style.compact && member.untyped && metadata.length === 1 && stringOf(metadata[0]) ? metadata[0] : void 0;
	const description = options.get("description") ?? note ?? member.description;
	if (description) options.set("description", description);
	const alias = firstChoice(options.get("validation_alias")) ?? options.get("alias") ?? generatedAlias(m, member, config);
	const name = alias && stringOf(alias) === void 0 ? whyUnknown(alias) : constant(stringOf(alias) ?? member.name, at);
	const bare = annotation || !member.untyped ? generator.schema(type, scope, annotation?.at ?? at) : member.untyped;
	if (!options.has("title") && !generator.isOfClass(bare) && !field(bare, "title")) options.set("title", constant(titleCase(stringOf(name) ?? "").replaceAll("_", " ").trim(), at));
	const schema = withOptions(m, bare, options, !style.compact);
	const fallback = NO_DEFAULT.test(shortName(options.get("default"))) ? void 0 : options.get("default");
	if (schema.kind === "dict") withFields(schema, { default: fallback }, at);
	if (member.doubt) return {
		name,
		schema,
		isRequired: member.doubt
	};
	const disguised = fallback && optionsOf(fallback).find(mayBeField);
	if (disguised) return {
		name,
		schema,
		isRequired: unknown(disguised.at, `whether ${quote(disguised.at)} gives a default cannot be told`)
	};
	const isOptional = wrappers.includes("typing.NotRequired") || member.isOptional && !wrappers.includes("typing.Required");
	return {
		name,
		schema,
		isRequired: !fallback && !isOptional && !options.has("default_factory")
	};
}
function mayBeField(value) {
	if (value.kind === "instance") return value.type !== void 0 && inherits(value.type, /FieldInfo|Dependency/);
	return /\.(\w*Field\w*|Query|Body|Param|Depends)\(\)$|^fastapi\.|^builtins\.Ellipsis$/.test(shortName(value));
}
function firstChoice(alias) {
	return alias?.kind === "external" && shortName(alias) === "pydantic.AliasChoices()" ? alias.args?.positional[0] : alias;
}
function generatedAlias(m, { name, at }, config) {
	const generate = field(config, "alias_generator");
	if (!generate) return void 0;
	return shortName(generate) === "pydantic.to_camel" && /^[a-z]+(_[a-z]+)*$/.test(name) ? constant(camelCase(name), at) : call(m, generate, given(constant(name, at)), at);
}
function camelCase(name) {
	return name.replace(/(?<=.)_([a-z])/g, (_, letter) => letter.toUpperCase());
}
const SCHEMA_BASE = /^(pydantic\.(BaseModel|RootModel)|typing\.TypedDict)$/;
const CHANGES_WHAT_IS_SENT = /computed_field|_serializer|alias|exclude/;
function modelSchema(generator, type, scope) {
	const { m, style } = generator;
	const { at, foreign, lineage } = type;
	const cannot = (why) => generator.giveUp(unknown(at, `${quote(at)} ${why}`));
	const strange = foreign.find((base) => !SCHEMA_BASE.test(shortName(base)));
	if (strange) return cannot(`inherits from ${quote(strange.at)}, which cannot be read`);
	if (foreign.length === 0 && !lineage.some(({ isDataclass }) => isDataclass)) return cannot("is no pydantic model, dataclass or `TypedDict`");
	if (style.serializing && lineage.some(({ node }) => CHANGES_WHAT_IS_SENT.test(node.text))) return cannot("may be sent in another form than it is received");
	const isPrivate = (name) => name === "model_config" || name.startsWith("_") && inherits(type, /^pydantic/);
	const members = fieldsOf$1(type).filter(({ name }) => !isPrivate(name));
	if (members.some(({ isConditional }) => isConditional)) return cannot("has a field that depends on a condition");
	const rootModel = foreign.find((base) => shortName(base) === "pydantic.RootModel");
	if (rootModel) {
		const [root] = members;
		const inner = root ? evaluate(m, root.annotation, root.scope) : rootModel.kind === "generic" && rootModel.args[0];
		return inner ? generator.schema(inner, root?.scope ?? scope, at) : cannot("has no root type");
	}
	const config = configOf(m, type);
	const unread = restOf(config);
	if (unread) return generator.giveUp(unread);
	const readsDocstrings = field(config, "use_attribute_docstrings");
	const schema = objectSchema(generator, members.map((member) => ({
		...member,
		isOptional: truthOf(member.owner.keywords.get("total") ?? type) === false,
		description: readsDocstrings && unknown(member.at, "docstrings of attributes are not read")
	})), at, config);
	const extra = field(config, "extra");
	const policy = stringOf(extra);
	withFields(schema, {
		additionalProperties: policy === void 0 ? extra && whyUnknown(extra) : policy === "ignore" ? void 0 : policy === "allow",
		title: style.compact ? void 0 : field(config, "title")
	}, at);
	return update(m, schema, field(config, "json_schema_extra") ?? emptyDict(at));
}
function configOf(m, { lineage, at }) {
	const config = emptyDict(at);
	for (const { attributes, keywords } of lineage.toReversed()) {
		const [modern, old] = [attributes.get("model_config"), attributes.get("Config")];
		if (old?.kind === "class") fill(m, config, {
			positional: [],
			named: old.attributes
		});
		if (modern) update(m, config, modern);
		fill(m, config, {
			positional: [],
			named: keywords
		});
	}
	return config;
}
const text = (format, more = {}) => ({
	type: "string",
	format,
	...more
});
const url = (more = {}) => text("uri", {
	minLength: 1,
	...more
});
function bounded(name, type) {
	return [
		[`pydantic.Strict${name}`, { type }],
		[`pydantic.con${name.toLowerCase()}()`, { type }],
		[`pydantic.Positive${name}`, {
			type,
			exclusiveMinimum: 0
		}],
		[`pydantic.Negative${name}`, {
			type,
			exclusiveMaximum: 0
		}],
		[`pydantic.NonNegative${name}`, {
			type,
			minimum: 0
		}],
		[`pydantic.NonPositive${name}`, {
			type,
			maximum: 0
		}]
	];
}
const PLAIN_TYPES = new Map([
	...Object.entries({
		"builtins.str": { type: "string" },
		"builtins.int": { type: "integer" },
		"builtins.float": { type: "number" },
		"builtins.bool": { type: "boolean" },
		"builtins.bytes": text("binary"),
		"builtins.object": {},
		"typing.Any": {},
		"datetime.datetime": text("date-time"),
		"datetime.date": text("date"),
		"datetime.time": text("time"),
		"datetime.timedelta": text("duration"),
		"pathlib.Path": text("path"),
		"uuid.UUID": text("uuid"),
		"ipaddress.IPv4Address": text("ipv4"),
		"ipaddress.IPv6Address": text("ipv6"),
		"pydantic.AnyUrl": url(),
		"pydantic.AnyHttpUrl": url(),
		"pydantic.HttpUrl": url({ maxLength: 2083 }),
		"pydantic.EmailStr": text("email"),
		"pydantic.SecretStr": text("password", { writeOnly: true }),
		"pydantic.UUID4": text("uuid4"),
		"pydantic.FilePath": text("file-path"),
		"pydantic.DirectoryPath": text("directory-path"),
		"pydantic.AwareDatetime": text("date-time"),
		"pydantic.StrictStr": { type: "string" },
		"pydantic.StrictBool": { type: "boolean" },
		"pydantic.constr()": { type: "string" }
	}),
	...bounded("Int", "integer"),
	...bounded("Float", "number")
]);
const ARRAY = /^(builtins\.list|typing\.(List|Sequence|MutableSequence|Iterable)|pydantic\.conlist\(\))$/;
const SET = /^(builtins\.(frozen)?set|typing\.(Frozen|Abstract)?Set)$/;
const TUPLE = /^(builtins\.tuple|typing\.Tuple)$/;
const MAP = /^(builtins\.dict|typing\.(Dict|Mapping|MutableMapping))$/;
var Generator = class Generator {
	m;
	style;
	inlines;
	unsupported;
	#names = new Map();
	#definitions = new Map();
	#open = new Set();
	#recursive = new Set();
	#ofClasses = new WeakSet();
	constructor(m, style, inlines) {
		this.m = m;
		this.style = style;
		this.inlines = inlines;
	}
	static document(m, style, build) {
		let generator = new Generator(m, style, style.compact);
		let root = build(generator);
		if (generator.inlines && generator.#recursive.size > 0) root = build(generator = new Generator(m, style, false));
		if (root.kind !== "dict" || generator.#definitions.size === 0) return root;
		const definitions = emptyDict(root.at);
		for (const [name, schema] of generator.#definitions) put(m, definitions, constant(name, schema.at), schema);
		return withFields(copyOf(m, root), { $defs: definitions }, root.at);
	}
	root(type, scope, at) {
		const schema = this.schema(type, scope, at);
		const name = stringOf(field(schema, "$ref"))?.split("/").at(-1) ?? "";
		const definition = this.#definitions.get(name);
		if (!definition || this.#recursive.has(name) && !this.style.compact) return schema;
		if (!this.#recursive.has(name)) this.#definitions.delete(name);
		return definition;
	}
	schema(written, scope, at) {
		return this.m.nested(at, () => {
			const { type, metadata } = unwrap(this.m, written, scope);
			const options = optionsFrom(/^pydantic\.con[a-z]+\(\)$/.test(shortName(type)) ? [type, ...metadata] : metadata);
			if (!(options instanceof Map)) return this.giveUp(options);
			const bare = this.#bare(type, scope, at);
			const schema = withOptions(this.m, bare, options, !this.style.compact);
			if (this.#ofClasses.has(bare)) this.#ofClasses.add(schema);
			return schema;
		});
	}
	isOfClass(schema) {
		return this.#ofClasses.has(schema);
	}
	giveUp(why) {
		this.unsupported ??= why;
		return why;
	}
	#bare(type, scope, at) {
		if (isNone(type)) return dictOf({ type: "null" }, at);
		if (type.kind === "class") return this.#reference(type, scope, at);
		const name = shortName(type);
		const plain = PLAIN_TYPES.get(name);
		if (plain) return fromJson(plain, at);
		const args = type.kind === "generic" ? type.args : type.kind === "external" ? type.args?.positional ?? [] : [];
		const part = (inner) => inner ? this.schema(inner, scope, at) : emptyDict(at);
		if (type.kind === "generic" && /^typing\.(Union|Optional)$/.test(name)) return this.#union(type, scope, at);
		if (name === "typing.Literal") return enumeration(this.#literals(args), at, true);
		const isOpenTuple = TUPLE.test(name) && (args.length === 0 || shortName(args[1]) === "builtins.Ellipsis");
		if (ARRAY.test(name) || SET.test(name) || isOpenTuple) return dictOf({
			type: "array",
			items: part(args[0]),
			uniqueItems: SET.test(name) || void 0
		}, at);
		if (TUPLE.test(name)) {
			const { length } = args;
			return dictOf({
				type: "array",
				prefixItems: list(args.map(part), at),
				minItems: length,
				maxItems: length
			}, at);
		}
		if (MAP.test(name)) {
			const values = part(args[1]);
			const isAny = values.kind === "dict" && values.values.size === 0;
			const propertyNames = !args[0] || /^(builtins\.(str|int)|typing\.Any)$/.test(shortName(args[0])) ? void 0 : unknown(at, `the schema of the keys of ${quote(at)} is not read`);
			return dictOf({
				type: "object",
				additionalProperties: isAny || values,
				propertyNames
			}, at);
		}
		if (name === "decimal.Decimal" && !this.style.serializing) {
			const pattern = unknown(at, "a decimal's pattern depends on pydantic's version");
			return dictOf({ anyOf: list([dictOf({ type: "number" }, at), dictOf({
				type: "string",
				pattern
			}, at)], at) }, at);
		}
		return this.giveUp(name ? unknown(at, `the schema of ${quote(type.at)} is not known`) : whyUnknown(type));
	}
	#literals(args) {
		return args.flatMap((item) => {
			const isNested = item.kind === "generic" && shortName(item) === "typing.Literal";
			const parts = item.kind === "list" ? item.items : isNested ? item.args : void 0;
			return parts ? this.m.nested(item.at, () => this.#literals(parts)) : [item];
		});
	}
	#union(type, scope, at) {
		const members = membersOfUnion(this.m, type, scope);
		const schemas = distinct(members.filter((member) => !isNone(member))).map((member) => this.schema(member, scope, at));
		const choices = schemas.flatMap((schema) => {
			const inner = schema.kind === "dict" && schema.values.size === 1 ? field(schema, "anyOf") : void 0;
			return inner?.kind === "list" ? inner.items : [schema];
		});
		if (members.some(isNone) && !choices.some((choice) => stringOf(field(choice, "type")) === "null")) choices.push(dictOf({ type: "null" }, at));
		const union = choices.length === 1 ? choices[0] : dictOf({ anyOf: list(choices, at) }, at);
		if (schemas.length === 1 && this.#ofClasses.has(schemas[0])) this.#ofClasses.add(union);
		return union;
	}
	#reference(type, scope, at) {
		if (this.#open.has(type)) this.#recursive.add(type.name);
		if (this.inlines) return this.#open.has(type) ? emptyDict(at) : this.#definition(type, scope);
		if (!this.#names.has(type)) {
			const name = [...this.#names.values()].includes(type.name) ? `${type.name}${this.#names.size}` : type.name;
			this.#names.set(type, name);
			this.#definitions.set(name, this.#definition(type, scope));
		}
		const reference = dictOf({ $ref: `#/$defs/${this.#names.get(type)}` }, at);
		this.#ofClasses.add(reference);
		return reference;
	}
	#definition(type, scope) {
		const hasHook = ["json", "core"].some((kind) => declaredIn(type.lineage, `__get_pydantic_${kind}_schema__`));
		const hidden = type.lineage.find((ancestor) => ancestor.hidden)?.hidden;
		if (hidden ?? hasHook) return this.giveUp(hidden ?? unknown(type.at, `${quote(type.at)} makes its own schema`));
		this.#open.add(type);
		const schema = isEnum(type) ? enumeration(membersOf(type), type.at, false) : modelSchema(this, type, scope);
		this.#open.delete(type);
		if (schema.kind !== "dict") return schema;
		const doc = unlessNone(type.attributes.get("__doc__"));
		const title = this.style.compact ? void 0 : type.name;
		return update(this.m, dictOf({
			title,
			description: doc && cleanDocstring(doc)
		}, type.at), schema);
	}
};
function distinct(values) {
	return [...new Map(values.map((value) => [hashOf(value) ?? value, value])).values()];
}
function enumeration(members, at, isLiteral) {
	const items = distinct(members);
	const types = new Set(items.map((item) => item.kind === "constant" ? typeOf(item.value) : void 0));
	const strange = items.find((item) => item.kind !== "constant");
	const type = strange ? whyUnknown(strange) : types.size === 1 ? [...types][0] : void 0;
	return dictOf(isLiteral && items.length === 1 && !strange ? {
		const: items[0],
		type
	} : {
		enum: list(items, at),
		type
	}, at);
}
function typeOf(value) {
	return value === null ? "null" : Number.isInteger(value) ? "integer" : typeof value;
}
function signatureOf(m, callee) {
	if (callee.kind === "bound") {
		const { positional, named, rest } = callee.args;
		if (named.size > 0 || rest) return unknown(callee.at, `the parameters that ${quote(callee.at)} leaves are not read`);
		const inner = m.nested(callee.at, () => signatureOf(m, callee.callee));
		return inner.kind === "unknown" ? inner : {
			...inner,
			parameters: inner.parameters.slice(positional.length)
		};
	}
	if (callee.kind !== "function") return whyUnknown(callee);
	const { attributes, hidden, parameters } = callee;
	if (hidden) return hidden;
	const annotations = attributes.get("__annotations__");
	const isEdited = annotations && (annotations.kind !== "dict" || annotations.keys.size > 0);
	const replaced = [
		"__signature__",
		"__defaults__",
		"__kwdefaults__"
	].map((name) => attributes.get(name)).find(Boolean) ?? (isEdited ? annotations : void 0);
	if (replaced) return unknown(replaced.at, "the function's signature is changed at run time");
	const wrapped = attributes.get("__wrapped__");
	return wrapped ? m.nested(callee.at, () => signatureOf(m, wrapped)) : {
		kind: "signature",
		origin: callee,
		parameters
	};
}
function isInjected(m, library, { annotation, initial, scope }) {
	if (library === "fastmcp" && /^(fastmcp|docket|uncalled_for)\..*\(\)$/.test(shortName(initial))) return true;
	if (!annotation) return false;
	const { type, metadata } = unwrap(m, annotated(m, annotation, scope), scope);
	if (metadata.some((item) => shortName(item) === "mcp.Resolve()")) return true;
	const context = new RegExp(`^${library}\\.Context$`);
	return membersOfUnion(m, type, scope).some((member) => {
		const origin = member.kind === "generic" ? member.origin : member;
		return origin.kind === "class" ? inherits(origin, context) : context.test(shortName(origin));
	});
}
const DOCUMENTED_NAME = /^[ \t]*(?::param (?:\w+ )?)?(\w+)(?: ?\([^\n:]*\))? ?:/gm;
function inputSchema(m, library, { origin, parameters }, excluded) {
	const { at } = origin.node.field("parameters") ?? origin;
	const compact = library === "fastmcp";
	const injected = parameters.filter((parameter) => isInjected(m, library, parameter));
	const served = parameters.filter((parameter) => !excluded.has(parameter.name) && !injected.includes(parameter));
	const [, second] = injected.filter(({ annotation }) => /^[^[]*(Optional\[)?Context\b/.test(annotation?.text ?? ""));
	if (!compact && second) return unknown(second.at, "`mcp` fills in only the first `Context`");
	const starred = served.find(({ form }) => form.startsWith("*"));
	if (compact && starred) return unknown(starred.at, `\`fastmcp\` refuses a function with ${code(starred.form + starred.name)}`);
	const doc = compact ? stringOf(docstringOf(origin.node)) ?? "" : "";
	const documented = new Set([...doc.matchAll(DOCUMENTED_NAME)].map(([, name]) => name));
	return Generator.document(m, { compact }, (generator) => {
		const members = served.map((parameter) => ({
			...parameter,
			untyped: dictOf(compact ? {} : {
				type: "string",
				title: parameter.name
			}, parameter.at),
			doubt: compact && injected.length === 0 && parameter.form === "keyword" && parameter.initial ? lostDefault(m, origin, parameter) : void 0,
			description: documented.has(parameter.name) ? unknown(parameter.at, "whether the docstring describes it depends on `fastmcp`'s version") : void 0
		}));
		const more = compact ? { additionalProperties: false } : { title: `${nameOf$2(origin)}Arguments` };
		return withFields(objectSchema(generator, members, at), more, at);
	});
}
const POSTPONES_ANNOTATIONS = /^from __future__ import .*\bannotations\b/m;
function lostDefault(m, { node, parameters, scope }, { name, at }) {
	const isQuoted = (type) => {
		if (type.kind !== "generic") return stringOf(type) !== void 0;
		const [origin, { args }] = [shortName(type), type];
		if (origin === "typing.Literal") return false;
		return (origin === "typing.Annotated" && args.length > 2 ? args.slice(0, 1) : args).some(isQuoted);
	};
	const annotations = [...parameters.map(({ annotation }) => annotation), node.field("return_type")];
	if (!(POSTPONES_ANNOTATIONS.test(at.file.text) || annotations.some((annotation) => annotation && isQuoted(evaluate(m, annotation, scope)))) || m.modules.lowestMajor("fastmcp", at.file.path) >= 4) return void 0;
	return unknown(at, `\`fastmcp\` before version 4 drops the default of the keyword-only ${code(name)}, and the project allows those versions`);
}
function nameOf$2({ node }) {
	return node.field("name")?.text ?? "<lambda>";
}
const UNSTRUCTURED = {
	mcp: /^(typing\.Any|builtins\.(dict|list|set|tuple|object)|mcp\.(Image|Audio|CallToolResult))$/,
	fastmcp: /^(typing\.Any|fastmcp\.(Image|Audio|File|ToolResult))$/
};
function outputSchema(m, library, { origin }) {
	const annotation = origin.node.field("return_type");
	if (!annotation) return void 0;
	const [{ at }, { scope }] = [annotation, origin];
	const written = annotated(m, annotation, scope);
	const { type } = unwrap(m, written, scope);
	const name = shortName(type);
	const compact = library === "fastmcp";
	if (type.kind === "external" && UNSTRUCTURED[library].test(name) || compact && isNone(type)) return void 0;
	if (!compact && isEnum(type)) return void 0;
	if (compact && type.kind === "external" && /\.(list|tuple|Sequence)$/i.test(name)) return unknown(at, `whether ${quote(at)} gives a schema depends on \`fastmcp\`'s version`);
	return Generator.document(m, {
		compact,
		serializing: compact
	}, (generator) => {
		const isDict = type.kind === "generic" && name === "builtins.dict" && shortName(type.args[0]) === "builtins.str";
		let schema;
		if (type.kind === "class" && !isEnum(type) || isDict || compact && MAP.test(name)) {
			schema = generator.root(written, scope, at);
			if (!compact && isDict && schema.kind === "dict") withFields(schema, { title: `${nameOf$2(origin)}DictOutput` }, at);
		} else {
			const more = compact ? { "x-fastmcp-wrap-result": true } : { title: `${nameOf$2(origin)}Output` };
			schema = withFields(objectSchema(generator, [{
				name: "result",
				annotation,
				scope,
				at
			}], at), more, at);
		}
		return generator.unsupported ?? schema;
	});
}
const MODEL = /^mcp\.(Tool|ToolAnnotations|Icon|ListToolsResult)(\.model_validate)?\(\)$/;
const SENT_AS = new Map([["meta", "_meta"], ["parameters", "inputSchema"]]);
function toolObject(fields, at) {
	return external("mcp.Tool()", at, given(fields));
}
function isModel(value) {
	return value.kind === "external" && value.args !== void 0 && MODEL.test(shortName(value));
}
function sentName(name) {
	return SENT_AS.get(name) ?? (/_(hint|schema|type)$/.test(name) ? camelCase(name) : name);
}
function fieldsOf(m, value) {
	if (value.kind !== "dict" && !isModel(value)) return value;
	const sources = value.kind === "dict" ? [given(value)] : [value.args, {
		positional: [],
		named: value.attributes
	}];
	const fields = emptyDict(value.at);
	for (const source of sources) {
		const renamed = emptyDict(value.at);
		for (const [key, item] of entriesOf(fill(m, emptyDict(value.at), source))) {
			const name = stringOf(key);
			put(m, renamed, name === void 0 ? key : constant(sentName(name), key.at), item);
		}
		update(m, fields, renamed);
	}
	return fields;
}
function onTheWire(m, value) {
	const fields = fieldsOf(m, value);
	if (fields.kind !== "dict") return fields;
	const inner = (part) => m.nested(part.at, () => onTheWire(m, part));
	for (const [key, item] of entriesOf(fields)) {
		const name = stringOf(key);
		if (isNone(item) || name === "fn" || name === "tags" || name === "enabled") put(m, fields, key, void 0);
		else if (name === "annotations") put(m, fields, key, inner(item));
		else if (name === "icons" && item.kind === "list") put(m, fields, key, list(item.items.map(inner), item.at));
	}
	return fields;
}
function nameOf$1(m, tool) {
	return field(fieldsOf(m, tool), "name");
}
function toolWith(m, tool, changes) {
	const fields = fieldsOf(m, tool);
	if (fields.kind !== "dict") return tool;
	for (const [key, item] of entriesOf(fields)) if (item.kind === "dict") put(m, fields, key, copied(m, item, true));
	return toolObject(update(m, fields, fieldsOf(m, changes)), tool.at);
}
function modelAttribute(m, self, name, at) {
	if (name === "to_mcp_tool" || name === "model_copy") return native(at, (args) => {
		return toolWith(m, self, (name === "model_copy" ? args.named.get("update") : fill(m, emptyDict(at), args)) ?? emptyDict(at));
	});
	return field(fieldsOf(m, self), sentName(name));
}
function toolsIn(m, answer) {
	const items = optionsOf(answer).filter((option) => !isNone(option)).flatMap((page) => itemsOf(m, field(fieldsOf(m, page), "tools") ?? page));
	return [...new Set(items.flatMap((item) => optionsOf(present(item) ?? item)))].filter((tool) => !isNone(tool));
}
const KEPT_OPTIONS = "__fastmcp__";
function functionTool(m, library, fn, passed, at) {
	const kept = attribute(m, fn, KEPT_OPTIONS, at);
	const options = kept?.kind === "external" && kept.args ? {
		...kept.args,
		named: new Map([...kept.args.named, ...passed.named])
	} : passed;
	const option = (name, place) => unlessNone(argument(options, name, place));
	const own = (name) => fn.kind === "unknown" ? fn : attribute(m, fn, name, at) ?? unknown(at);
	const signature = signatureOf(m, fn);
	const annotations = option("annotations", 3);
	const doc = library === "mcp" ? orElse(own("__doc__"), constant("", at)) : cleanDocstring(own("__doc__"));
	const fields = {
		name: orElse(option("name", 0), own("__name__")),
		title: option("title", 1) ?? (library === "fastmcp" && annotations ? field(fieldsOf(m, annotations), "title") : void 0),
		description: orElse(option("description", 2), doc),
		inputSchema: input(m, library, signature, options),
		outputSchema: output(m, library, signature, options),
		annotations,
		icons: option("icons"),
		_meta: option("meta"),
		enabled: options.named.get("enabled"),
		fn
	};
	const written = signature.kind === "unknown" ? at : signature.origin.at;
	const isDecorated = written.file === at.file && written.start >= at.start && written.end <= at.end;
	return toolObject(dictOf(fields, at), isDecorated ? at : written);
}
function orElse(value, fallback) {
	return value && truthOf(value) !== false ? value : fallback;
}
function input(m, library, signature, { named }) {
	if (signature.kind === "unknown") return signature;
	const excluded = itemsOf(m, unlessNone(named.get("exclude_args")) ?? list([], signature.origin.at));
	const doubt = excluded.find((item) => stringOf(item) === void 0);
	return doubt ? whyUnknown(doubt) : inputSchema(m, library, signature, new Set(excluded.map(stringOf)));
}
function output(m, library, signature, options) {
	const wish = argument(options, library === "mcp" ? "structured_output" : "output_schema");
	if (wish && wish.kind !== "constant") return wish;
	if (wish && (library === "fastmcp" || wish.value === false)) return void 0;
	return signature.kind === "unknown" ? signature : outputSchema(m, library, signature);
}
function withFunction(args, at, use) {
	const [first, ...others] = args.positional;
	if (first && optionsOf(first).some(({ kind }) => kind === "function" || kind === "bound" || kind === "instance") || first && !isNone(first) && args.named.has("name")) {
		use(first, {
			...args,
			positional: others
		}, at);
		return first;
	}
	const isAmbiguous = first !== void 0 && optionsOf(first).every(({ kind }) => kind !== "constant");
	if (isAmbiguous) use(whyUnknown(first), {
		...args,
		positional: others
	}, at);
	return native(at, ({ positional: [fn = unknown(at)] }, site) => {
		if (!isAmbiguous) use(fn, args, site);
		return fn;
	});
}
function splitFirst(args, at) {
	const [first, ...positional] = args.positional;
	return [first ?? args.named.get("fn") ?? args.named.get("tool") ?? unknown(at), {
		...args,
		positional
	}];
}
function servedTools(m, servers) {
	for (const server of servers) server.adoptRequestHandlers();
	const mounts = servers.flatMap((server) => server.mounts);
	const mounted = new Set(mounts.map(({ child }) => child));
	const mayHavePrefix = mounts.some(({ prefix }) => prefix);
	const toolsOf = (assumed) => servers.filter((server) => !mounted.has(server) && Boolean(server.kind.assumed) === assumed).flatMap((server) => listed(m, server));
	const seen = toolsOf(false);
	const names = new Set(seen.map((tool) => stringOf(nameOf$1(m, tool))));
	names.delete(void 0);
	const others = toolsOf(true).filter((tool) => !names.has(stringOf(nameOf$1(m, tool))));
	const unsure = (name) => unknown(name.at, "its server may be mounted under a prefix");
	return [...seen, ...others.map((tool) => mayHavePrefix ? renamed(m, tool, unsure) : tool)];
}
function ownAndMounted(m, server) {
	const mounted = server.mounts.flatMap((mount) => {
		return m.nested(server.self.at, () => listed(m, mount.child)).map((tool) => renamed(m, tool, (name) => mountedName(mount, name)));
	});
	return [...server.tools, ...mounted];
}
const LISTING_METHODS = [
	"_list_tools_mcp",
	"_mcp_list_tools",
	"list_tools"
];
const EDITS_TOOLS = /\.parameters|input_?schema|Tool\(|\.name\s*=[^=]/i;
function listed(m, server) {
	if (server.kind.isLowLevel) return server.listers.flatMap((lister) => lowLevelTools(m, server, lister));
	let tools = ownAndMounted(m, server);
	const through = (owner, names, more) => {
		const lineage = owner.kind === "instance" ? owner.type?.lineage ?? [] : [];
		const method = names.map((name) => declaredIn(lineage, name)).find(Boolean);
		if (!method) return;
		const result = toolsIn(m, call(m, method, {
			...unknownArguments(method.at),
			positional: [owner, ...more(tools)]
		}, method.at));
		if (result.every(isModel)) tools = result;
		else if (lineage.some(({ node }) => EDITS_TOOLS.test(node.text))) tools = [...tools, unknown(lineage[0].at, `${quote(lineage[0].at)} changes the list of tools at run time`)];
	};
	through(server.self, LISTING_METHODS, () => []);
	for (const middleware of server.middleware.toReversed()) through(middleware, ["on_list_tools"], (current) => [unknown(middleware.at), native(middleware.at, (_, at) => list(current.map((tool) => toolWith(m, tool, emptyDict(at))), at))]);
	return tools;
}
function lowLevelTools(m, { caller }, lister) {
	return toolsIn(m, call(m, lister, unknownArguments(lister.at), lister.at)).map((tool) => {
		const name = stringOf(nameOf$1(m, tool));
		if (!caller || name === void 0) return tool;
		return toolWith(m, tool, dictOf({ fn: {
			kind: "bound",
			callee: caller,
			args: given(constant(name, tool.at)),
			at: tool.at
		} }, tool.at));
	});
}
function mountedName({ prefix, renames }, name) {
	const hasPrefix = prefix !== void 0 && truthOf(prefix) !== false;
	const replacement = renames && (renames.kind === "dict" ? lookUp(renames, name) : whyUnknown(renames));
	if (!replacement) return hasPrefix ? concatenate([
		prefix,
		constant("_", name.at),
		name
	], name.at) : name;
	return hasPrefix ? unknown(replacement.at, "whether a new name keeps the prefix depends on `fastmcp`'s version") : replacement;
}
function renamed(m, tool, rename) {
	const name = nameOf$1(m, tool);
	return name ? toolWith(m, tool, dictOf({ name: rename(name) }, name.at)) : tool;
}
function serverMethod(m, server, name) {
	const decorator = (use) => (_, at) => withFunction(given(), at, (handler) => use(handler, at));
	switch (name) {
		case "__init__": return (args, at) => server.initialise(args, at);
		case "tool": return (args, at) => withFunction(args, at, (fn, options, site) => register(m, server, fn, options, site));
		case "add_tool": return (args, at) => {
			const [tool, options] = splitFirst(args, at);
			server.add(tool, options, at);
			return tool;
		};
		case "remove_tool": return (args, at) => {
			if (m.heap.isConditional(server.self.attributes)) return;
			const removed = argument(args, "name", 0) ?? unknown(at);
			server.tools = server.tools.filter((tool) => !equal(nameOf$1(m, tool) ?? unknown(at), removed));
		};
		case "get_tool": return (args, at) => present(lookUp(byName(m, server.tools, at), argument(args, "name", 0) ?? unknown(at)));
		case "get_tools": return (_, at) => byName(m, ownAndMounted(m, server), at);
		case "list_tools":
			if (server.kind.isLowLevel) return decorator((handler, at) => server.handle("tools/list", handler, at));
			return (_, at) => list(ownAndMounted(m, server), at);
		case "call_tool": return server.kind.isLowLevel ? decorator((handler) => server.caller = handler) : void 0;
		case "add_request_handler": return ({ positional }, at) => server.handle(stringOf(positional[0]), positional.at(-1) ?? unknown(at), at);
		case "mount":
		case "import_server": return (args, at) => server.mount(args, at);
		case "add_middleware": return ({ positional }) => void server.middleware.push(...positional);
		case "add_provider":
		case "add_transform":
		case "add_tool_transformation": return (_, at) => server.addUnknown(at);
		case "resource":
		case "prompt":
		case "custom_route": return decorator(() => {});
		default: return;
	}
}
function serverPart(m, server, name, at) {
	if (name === "request_handlers") return server.requestHandlers ??= emptyDict(at);
	if (name === "_tools") return byName(m, server.tools, at);
	if (name !== "_tool_manager" && name !== "local_provider" && name !== "_local_provider") return void 0;
	return {
		kind: "instance",
		server,
		attributes: new Table().set("list_tools", native(at, () => list([...server.tools], at))),
		at
	};
}
function byName(m, tools, at) {
	const dict = emptyDict(at);
	for (const tool of tools) put(m, dict, nameOf$1(m, tool) ?? unknown(at), tool);
	return dict;
}
function register(m, server, fn, options, at) {
	const override = server.kind.library === "mcp" ? attribute(m, server.self, "add_tool", at) : void 0;
	if (override?.kind === "bound") call(m, override, {
		...options,
		positional: [fn, ...options.positional]
	}, at);
	else server.add(fn, options, at);
}
var Server = class {
	m;
	kind;
	self;
	tools = [];
	mounts = [];
	middleware = [];
	lifespans = [];
	requestHandlers;
	setups = [];
	listers = [];
	caller;
	inner;
	constructor(m, kind, at) {
		this.m = m;
		this.kind = kind;
		this.self = {
			kind: "instance",
			type: kind.type,
			server: this,
			attributes: new Table(),
			at
		};
	}
	initialise({ named }, at) {
		const passed = (name) => named.has(name) ? usable(named.get(name)) : [];
		const items = (name) => passed(name).flatMap((value) => itemsOf(this.m, value));
		for (const tool of items("tools")) this.add(tool, given(), tool.at);
		this.middleware.push(...items("middleware").flatMap(usable));
		this.lifespans.push(...passed("lifespan"));
		for (const value of [
			"providers",
			"transforms",
			"tool_transformations"
		].flatMap(passed)) if (truthOf(value) !== false) this.addUnknown(at);
		for (const lister of passed("on_list_tools")) this.handle("tools/list", lister, at);
		for (const caller of passed("on_call_tool")) this.handle("tools/call", caller, at);
	}
	add(value, options, at) {
		this.setups.push(at);
		for (const option of usable(value)) {
			const tool = isModel(option) ? option : functionTool(this.m, this.kind.library, option, options, at);
			if (truthOf(field(fieldsOf(this.m, tool), "enabled") ?? unknown(at)) !== false) this.tools.push(tool);
		}
	}
	addUnknown(at) {
		this.tools.push(unknown(at, `${quote(at)} decides on tools at run time`));
	}
	adoptRequestHandlers() {
		for (const [key, handler] of this.requestHandlers ? entriesOf(this.requestHandlers) : []) {
			const { at } = handler;
			if (shortName(key) === "mcp.ListToolsRequest") this.handle("tools/list", present(handler) ?? handler, at);
			if (shortName(key) !== "mcp.CallToolRequest") continue;
			const unwrapped = native(at, ({ positional: [, params = unknown(at)] }) => {
				const request = external("mcp.CallToolRequest()", at, given());
				request.attributes.set("params", params);
				return call(this.m, handler, given(request), at);
			});
			this.handle("tools/call", unwrapped, at);
		}
	}
	handle(request, handler, at) {
		if (request === "tools/list") {
			this.setups.push(at);
			this.listers.push(handler);
		} else if (request === "tools/call") this.caller = native(handler.at, ({ positional: [name = unknown(at)] }) => {
			const params = external("mcp.CallToolRequestParams()", at, given());
			params.attributes.set("name", name);
			return call(this.m, handler, given(unknown(at), params), at);
		});
	}
	mount({ positional, named, rest }, at) {
		const [first, second] = stringOf(positional[0]) === void 0 ? positional : positional.slice(0, 2).toReversed();
		const prefix = unlessNone(named.get("namespace") ?? named.get("prefix") ?? second ?? rest);
		for (const option of usable(named.get("server") ?? first ?? unknown(at))) {
			const child = option.kind === "instance" ? option.server : void 0;
			if (!child || child.kind.assumed) this.addUnknown(at);
			else this.mounts.push({
				child,
				prefix,
				renames: unlessNone(named.get("tool_names"))
			});
		}
	}
};
function usable(value) {
	return optionsOf(value).filter((option) => !isNone(option));
}
const SERVER_CLASS = /^(mcp|fastmcp)\.(FastMCP|MCPServer|Server)$/;
const FROM_FUNCTION = /^(mcp|fastmcp)\.(?:Function)?Tool\.from_function$/;
const MADE_AT_RUN_TIME = /^fastmcp\.(FastMCP\.(from_openapi|from_fastapi|as_proxy|from_client)|create_proxy|FastMCP(OpenAPI|Proxy))$/;
const REGISTERS_NOTHING = /^(unittest\.|mock\.|(fast)?mcp\.)/;
var McpLibraries = class {
	m;
	servers = [];
	#doubts = new Map();
	#understood = new Set();
	constructor(m) {
		this.m = m;
	}
	get doubts() {
		return [...this.#doubts].filter(([site]) => !this.#understood.has(site)).map(([, why]) => why);
	}
	call(callee, args, at) {
		const { m } = this;
		const name = shortName(callee);
		if (name === "pydantic.ConfigDict") return fill(m, emptyDict(at), args);
		if (name === "mcp.ServerResult") return args.positional[0] ?? args.named.get("root");
		if (name === "fastmcp.tool") return withFunction(args, at, (fn, options) => setAttribute(m, fn, KEPT_OPTIONS, external(name, at, options)));
		const library = FROM_FUNCTION.exec(name)?.[1];
		if (library) return functionTool(m, library, ...splitFirst(args, at), at);
		const isOpaque = MADE_AT_RUN_TIME.test(name);
		const server = isOpaque ? this.#create({ library: "fastmcp" }, at) : this.#serverOf(callee, at, false);
		if (isOpaque) server?.addUnknown(at);
		else server?.initialise(args, at);
		return server?.self;
	}
	instantiate(type, at) {
		return this.#serverOf(type, at, false)?.self;
	}
	assume(type, at) {
		return this.#serverOf(type, at, true)?.self;
	}
	standIn(at) {
		const [first, ...others] = this.servers.map(({ kind }) => kind);
		if (!first || others.some(({ library, isLowLevel }) => library !== first.library || isLowLevel !== first.isLowLevel)) return void 0;
		return this.#create({
			...first,
			type: void 0,
			assumed: true
		}, at).self;
	}
	inherited(self, name, at) {
		if (self.kind === "instance" && self.server) return this.#serverMember(self.server, name, at);
		return isModel(self) ? modelAttribute(this.m, self, name, at) : schemaMethod(this.m, self, name, at);
	}
	unfollowed(callee, { positional, named }, at) {
		const { site } = this.m;
		if (!site || REGISTERS_NOTHING.test(shortName(callee))) return;
		if (/(mcp|server)[^.]*\.(tool|add_tool)$/i.test(site.text)) this.#doubts.set(site, unknown(site.at, `which server ${quote(site.at)} belongs to cannot be told`));
		const mayRegister = callee.kind === "external" ? /(register|tool|mount)[^.]*$/i : /\.register_(all|tools)$/;
		const getsServer = [...positional, ...named.values()].some((value) => value.kind === "instance" && value.server);
		const isOwn = () => callee.kind !== "external" && this.m.defined.some(({ node }) => site.text.endsWith(`.${node.field("name").text}`));
		if (getsServer && mayRegister.test(site.text) && !isOwn()) this.#doubts.set(site, unknown(at, `${quote(at)} may add tools, and cannot be read`));
	}
	#serverMember(server, name, place) {
		if (name === "_mcp_server" || name === "_lowlevel_server") return (server.inner ??= this.#create({
			library: "mcp",
			isLowLevel: true
		}, place)).self;
		const method = serverMethod(this.m, server, name);
		if (!method) return serverPart(this.m, server, name, place);
		return native(place, (args, at) => {
			this.#understood.add(this.m.site);
			this.m.noteProgress();
			return method(args, at) ?? unknown(at);
		});
	}
	#serverOf(named, at, assumed) {
		const type = named.kind === "class" ? named : void 0;
		const [, library, name] = (type?.foreign ?? [named]).map((base) => SERVER_CLASS.exec(shortName(base))).find(Boolean) ?? [];
		return library ? this.#create({
			library,
			isLowLevel: name === "Server",
			assumed,
			type
		}, at) : void 0;
	}
	#create(kind, at) {
		const server = new Server(this.m, kind, at);
		this.servers.push(server);
		return server;
	}
};
function schemaMethod(m, self, name, at) {
	let type;
	if (self.kind === "class" && /^(model_json_)?schema$/.test(name) && inherits(self, /^pydantic\./)) type = self;
	if (self.kind === "external" && name === "json_schema" && shortName(self) === "pydantic.TypeAdapter()") type = self.args?.positional[0];
	if (!type) return void 0;
	return native(at, ({ positional, named, rest }, site) => {
		const isDefault = [...named].every(([key, value]) => key === "by_alias" ? truthOf(value) : stringOf(value) === "validation");
		if (positional.length > 0 || rest || !isDefault) return unknown(site, `the arguments of ${quote(site)} are not read`);
		return Generator.document(m, { compact: false }, (generator) => generator.root(type, {
			kind: "module",
			names: new Table()
		}, site));
	});
}
var require_web_tree_sitter$1 = __commonJSMin(((exports, module) => {
	var define;
	var __dirname = import.meta.dirname;
	var __filename = import.meta.filename;
	var __create = Object.create;
	var __defProp = Object.defineProperty;
	var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
	var __getOwnPropNames = Object.getOwnPropertyNames;
	var __getProtoOf = Object.getPrototypeOf;
	var __hasOwnProp = Object.prototype.hasOwnProperty;
	var __name = (target, value) => __defProp(target, "name", {
		value,
		configurable: true
	});
	var __commonJS = (cb, mod) => function __require() {
		try {
			return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
		} catch (e) {
			throw mod = 0, e;
		}
	};
	var __export = (target, all) => {
		for (var name2 in all) __defProp(target, name2, {
			get: all[name2],
			enumerable: true
		});
	};
	var __copyProps = (to, from, except, desc) => {
		if (from && typeof from === "object" || typeof from === "function") {
			for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) __defProp(to, key, {
				get: () => from[key],
				enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable
			});
		}
		return to;
	};
	var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", {
		value: mod,
		enumerable: true
	}) : target, mod));
	var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
	var require_web_tree_sitter = __commonJS({ "lib/web-tree-sitter.cjs"(exports, module) {
		"use strict";
		var Module = (() => {
			var _scriptName = typeof document != "undefined" ? document.currentScript?.src : void 0;
			return async function(moduleArg = {}) {
				var moduleRtn;
				var Module = moduleArg;
				var ENVIRONMENT_IS_WEB = typeof window == "object";
				var ENVIRONMENT_IS_WORKER = typeof WorkerGlobalScope != "undefined";
				var ENVIRONMENT_IS_NODE = typeof process == "object" && process.versions?.node && process.type != "renderer";
				Module.currentQueryProgressCallback = null;
				Module.currentProgressCallback = null;
				Module.currentLogCallback = null;
				Module.currentParseCallback = null;
				var arguments_ = [];
				var thisProgram = "./this.program";
				var quit_ = __name((status, toThrow) => {
					throw toThrow;
				}, "quit_");
				if (typeof __filename != "undefined") _scriptName = __filename;
				else if (ENVIRONMENT_IS_WORKER) _scriptName = self.location.href;
				var scriptDirectory = "";
				function locateFile(path) {
					if (Module["locateFile"]) return Module["locateFile"](path, scriptDirectory);
					return scriptDirectory + path;
				}
				__name(locateFile, "locateFile");
				var readAsync, readBinary;
				if (ENVIRONMENT_IS_NODE) {
					var fs = __require$1()("fs");
					scriptDirectory = __dirname + "/";
					readBinary = __name((filename) => {
						filename = isFileURI(filename) ? new URL(filename) : filename;
						return fs.readFileSync(filename);
					}, "readBinary");
					readAsync = __name(async (filename, binary2 = true) => {
						filename = isFileURI(filename) ? new URL(filename) : filename;
						return fs.readFileSync(filename, binary2 ? void 0 : "utf8");
					}, "readAsync");
					if (process.argv.length > 1) thisProgram = process.argv[1].replace(/\\/g, "/");
					arguments_ = process.argv.slice(2);
					quit_ = __name((status, toThrow) => {
						process.exitCode = status;
						throw toThrow;
					}, "quit_");
				} else if (ENVIRONMENT_IS_WEB || ENVIRONMENT_IS_WORKER) {
					try {
						scriptDirectory = new URL(".", _scriptName).href;
					} catch {}
					if (ENVIRONMENT_IS_WORKER) readBinary = __name((url) => {
						var xhr = new XMLHttpRequest();
						xhr.open("GET", url, false);
						xhr.responseType = "arraybuffer";
						xhr.send(null);
						return new Uint8Array(xhr.response);
					}, "readBinary");
					readAsync = __name(async (url) => {
						if (isFileURI(url)) return new Promise((resolve, reject) => {
							var xhr = new XMLHttpRequest();
							xhr.open("GET", url, true);
							xhr.responseType = "arraybuffer";
							xhr.onload = () => {
								if (xhr.status == 200 || xhr.status == 0 && xhr.response) {
									resolve(xhr.response);
									return;
								}
								reject(xhr.status);
							};
							xhr.onerror = reject;
							xhr.send(null);
						});
						var response = await fetch(url, { credentials: "same-origin" });
						if (response.ok) return response.arrayBuffer();
						throw new Error(response.status + " : " + response.url);
					}, "readAsync");
				}
				var out = console.log.bind(console);
				var err = console.error.bind(console);
				var dynamicLibraries = [];
				var wasmBinary;
				var ABORT = false;
				var EXITSTATUS;
				var isFileURI = __name((filename) => filename.startsWith("file://"), "isFileURI");
				var readyPromiseResolve, readyPromiseReject;
				var wasmMemory;
				var HEAP8, HEAPU8, HEAP16, HEAPU16, HEAP32, HEAPU32, HEAPF32, HEAPF64;
				var HEAP64, HEAPU64;
				var HEAP_DATA_VIEW;
				var runtimeInitialized = false;
				function updateMemoryViews() {
					var b = wasmMemory.buffer;
					Module["HEAP8"] = HEAP8 = new Int8Array(b);
					Module["HEAP16"] = HEAP16 = new Int16Array(b);
					Module["HEAPU8"] = HEAPU8 = new Uint8Array(b);
					Module["HEAPU16"] = HEAPU16 = new Uint16Array(b);
					Module["HEAP32"] = HEAP32 = new Int32Array(b);
					Module["HEAPU32"] = HEAPU32 = new Uint32Array(b);
					Module["HEAPF32"] = HEAPF32 = new Float32Array(b);
					Module["HEAPF64"] = HEAPF64 = new Float64Array(b);
					Module["HEAP64"] = HEAP64 = new BigInt64Array(b);
					Module["HEAPU64"] = HEAPU64 = new BigUint64Array(b);
					Module["HEAP_DATA_VIEW"] = HEAP_DATA_VIEW = new DataView(b);
					LE_HEAP_UPDATE();
				}
				__name(updateMemoryViews, "updateMemoryViews");
				function initMemory() {
					if (Module["wasmMemory"]) wasmMemory = Module["wasmMemory"];
					else {
						var INITIAL_MEMORY = Module["INITIAL_MEMORY"] || 33554432;
						wasmMemory = new WebAssembly.Memory({
							"initial": INITIAL_MEMORY / 65536,
							"maximum": 32768
						});
					}
					updateMemoryViews();
				}
				__name(initMemory, "initMemory");
				var __RELOC_FUNCS__ = [];
				function preRun() {
					if (Module["preRun"]) {
						if (typeof Module["preRun"] == "function") Module["preRun"] = [Module["preRun"]];
						while (Module["preRun"].length) addOnPreRun(Module["preRun"].shift());
					}
					callRuntimeCallbacks(onPreRuns);
				}
				__name(preRun, "preRun");
				function initRuntime() {
					runtimeInitialized = true;
					callRuntimeCallbacks(__RELOC_FUNCS__);
					wasmExports["__wasm_call_ctors"]();
					callRuntimeCallbacks(onPostCtors);
				}
				__name(initRuntime, "initRuntime");
				function preMain() {}
				__name(preMain, "preMain");
				function postRun() {
					if (Module["postRun"]) {
						if (typeof Module["postRun"] == "function") Module["postRun"] = [Module["postRun"]];
						while (Module["postRun"].length) addOnPostRun(Module["postRun"].shift());
					}
					callRuntimeCallbacks(onPostRuns);
				}
				__name(postRun, "postRun");
				function abort(what) {
					Module["onAbort"]?.(what);
					what = "Aborted(" + what + ")";
					err(what);
					ABORT = true;
					what += ". Build with -sASSERTIONS for more info.";
					var e = new WebAssembly.RuntimeError(what);
					readyPromiseReject?.(e);
					throw e;
				}
				__name(abort, "abort");
				var wasmBinaryFile;
				function findWasmBinary() {
					return locateFile("web-tree-sitter.wasm");
				}
				__name(findWasmBinary, "findWasmBinary");
				function getBinarySync(file) {
					if (file == wasmBinaryFile && wasmBinary) return new Uint8Array(wasmBinary);
					if (readBinary) return readBinary(file);
					throw "both async and sync fetching of the wasm failed";
				}
				__name(getBinarySync, "getBinarySync");
				async function getWasmBinary(binaryFile) {
					if (!wasmBinary) try {
						var response = await readAsync(binaryFile);
						return new Uint8Array(response);
					} catch {}
					return getBinarySync(binaryFile);
				}
				__name(getWasmBinary, "getWasmBinary");
				async function instantiateArrayBuffer(binaryFile, imports) {
					try {
						var binary2 = await getWasmBinary(binaryFile);
						return await WebAssembly.instantiate(binary2, imports);
					} catch (reason) {
						err(`failed to asynchronously prepare wasm: ${reason}`);
						abort(reason);
					}
				}
				__name(instantiateArrayBuffer, "instantiateArrayBuffer");
				async function instantiateAsync(binary2, binaryFile, imports) {
					if (!binary2 && !isFileURI(binaryFile) && !ENVIRONMENT_IS_NODE) try {
						var response = fetch(binaryFile, { credentials: "same-origin" });
						return await WebAssembly.instantiateStreaming(response, imports);
					} catch (reason) {
						err(`wasm streaming compile failed: ${reason}`);
						err("falling back to ArrayBuffer instantiation");
					}
					return instantiateArrayBuffer(binaryFile, imports);
				}
				__name(instantiateAsync, "instantiateAsync");
				function getWasmImports() {
					return {
						"env": wasmImports,
						"wasi_snapshot_preview1": wasmImports,
						"GOT.mem": new Proxy(wasmImports, GOTHandler),
						"GOT.func": new Proxy(wasmImports, GOTHandler)
					};
				}
				__name(getWasmImports, "getWasmImports");
				async function createWasm() {
					function receiveInstance(instance2, module2) {
						wasmExports = instance2.exports;
						wasmExports = relocateExports(wasmExports, 1024);
						var metadata2 = getDylinkMetadata(module2);
						if (metadata2.neededDynlibs) dynamicLibraries = metadata2.neededDynlibs.concat(dynamicLibraries);
						mergeLibSymbols(wasmExports, "main");
						LDSO.init();
						loadDylibs();
						__RELOC_FUNCS__.push(wasmExports["__wasm_apply_data_relocs"]);
						assignWasmExports(wasmExports);
						return wasmExports;
					}
					__name(receiveInstance, "receiveInstance");
					function receiveInstantiationResult(result2) {
						return receiveInstance(result2["instance"], result2["module"]);
					}
					__name(receiveInstantiationResult, "receiveInstantiationResult");
					var info2 = getWasmImports();
					if (Module["instantiateWasm"]) return new Promise((resolve, reject) => {
						Module["instantiateWasm"](info2, (mod, inst) => {
							resolve(receiveInstance(mod, inst));
						});
					});
					wasmBinaryFile ??= findWasmBinary();
					return receiveInstantiationResult(await instantiateAsync(wasmBinary, wasmBinaryFile, info2));
				}
				__name(createWasm, "createWasm");
				class ExitStatus {
					static {
						__name(this, "ExitStatus");
					}
					name = "ExitStatus";
					constructor(status) {
						this.message = `Program terminated with exit(${status})`;
						this.status = status;
					}
				}
				var GOT = {};
				var currentModuleWeakSymbols = new Set([]);
				var GOTHandler = { get(obj, symName) {
					var rtn = GOT[symName];
					if (!rtn) rtn = GOT[symName] = new WebAssembly.Global({
						"value": "i32",
						"mutable": true
					});
					if (!currentModuleWeakSymbols.has(symName)) rtn.required = true;
					return rtn;
				} };
				var LE_ATOMICS_NATIVE_BYTE_ORDER = [];
				var LE_HEAP_LOAD_F32 = __name((byteOffset) => HEAP_DATA_VIEW.getFloat32(byteOffset, true), "LE_HEAP_LOAD_F32");
				var LE_HEAP_LOAD_F64 = __name((byteOffset) => HEAP_DATA_VIEW.getFloat64(byteOffset, true), "LE_HEAP_LOAD_F64");
				var LE_HEAP_LOAD_I16 = __name((byteOffset) => HEAP_DATA_VIEW.getInt16(byteOffset, true), "LE_HEAP_LOAD_I16");
				var LE_HEAP_LOAD_I32 = __name((byteOffset) => HEAP_DATA_VIEW.getInt32(byteOffset, true), "LE_HEAP_LOAD_I32");
				var LE_HEAP_LOAD_I64 = __name((byteOffset) => HEAP_DATA_VIEW.getBigInt64(byteOffset, true), "LE_HEAP_LOAD_I64");
				var LE_HEAP_LOAD_U32 = __name((byteOffset) => HEAP_DATA_VIEW.getUint32(byteOffset, true), "LE_HEAP_LOAD_U32");
				var LE_HEAP_STORE_F32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat32(byteOffset, value, true), "LE_HEAP_STORE_F32");
				var LE_HEAP_STORE_F64 = __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat64(byteOffset, value, true), "LE_HEAP_STORE_F64");
				var LE_HEAP_STORE_I16 = __name((byteOffset, value) => HEAP_DATA_VIEW.setInt16(byteOffset, value, true), "LE_HEAP_STORE_I16");
				var LE_HEAP_STORE_I32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setInt32(byteOffset, value, true), "LE_HEAP_STORE_I32");
				var LE_HEAP_STORE_I64 = __name((byteOffset, value) => HEAP_DATA_VIEW.setBigInt64(byteOffset, value, true), "LE_HEAP_STORE_I64");
				var LE_HEAP_STORE_U32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setUint32(byteOffset, value, true), "LE_HEAP_STORE_U32");
				var callRuntimeCallbacks = __name((callbacks) => {
					while (callbacks.length > 0) callbacks.shift()(Module);
				}, "callRuntimeCallbacks");
				var onPostRuns = [];
				var addOnPostRun = __name((cb) => onPostRuns.push(cb), "addOnPostRun");
				var onPreRuns = [];
				var addOnPreRun = __name((cb) => onPreRuns.push(cb), "addOnPreRun");
				var UTF8Decoder = typeof TextDecoder != "undefined" ? new TextDecoder() : void 0;
				var findStringEnd = __name((heapOrArray, idx, maxBytesToRead, ignoreNul) => {
					var maxIdx = idx + maxBytesToRead;
					if (ignoreNul) return maxIdx;
					while (heapOrArray[idx] && !(idx >= maxIdx)) ++idx;
					return idx;
				}, "findStringEnd");
				var UTF8ArrayToString = __name((heapOrArray, idx = 0, maxBytesToRead, ignoreNul) => {
					var endPtr = findStringEnd(heapOrArray, idx, maxBytesToRead, ignoreNul);
					if (endPtr - idx > 16 && heapOrArray.buffer && UTF8Decoder) return UTF8Decoder.decode(heapOrArray.subarray(idx, endPtr));
					var str = "";
					while (idx < endPtr) {
						var u0 = heapOrArray[idx++];
						if (!(u0 & 128)) {
							str += String.fromCharCode(u0);
							continue;
						}
						var u1 = heapOrArray[idx++] & 63;
						if ((u0 & 224) == 192) {
							str += String.fromCharCode((u0 & 31) << 6 | u1);
							continue;
						}
						var u2 = heapOrArray[idx++] & 63;
						if ((u0 & 240) == 224) u0 = (u0 & 15) << 12 | u1 << 6 | u2;
						else u0 = (u0 & 7) << 18 | u1 << 12 | u2 << 6 | heapOrArray[idx++] & 63;
						if (u0 < 65536) str += String.fromCharCode(u0);
						else {
							var ch = u0 - 65536;
							str += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
						}
					}
					return str;
				}, "UTF8ArrayToString");
				var getDylinkMetadata = __name((binary2) => {
					var offset = 0;
					var end = 0;
					function getU8() {
						return binary2[offset++];
					}
					__name(getU8, "getU8");
					function getLEB() {
						var ret = 0;
						var mul = 1;
						while (1) {
							var byte = binary2[offset++];
							ret += (byte & 127) * mul;
							mul *= 128;
							if (!(byte & 128)) break;
						}
						return ret;
					}
					__name(getLEB, "getLEB");
					function getString() {
						var len = getLEB();
						offset += len;
						return UTF8ArrayToString(binary2, offset - len, len);
					}
					__name(getString, "getString");
					function getStringList() {
						var count2 = getLEB();
						var rtn = [];
						while (count2--) rtn.push(getString());
						return rtn;
					}
					__name(getStringList, "getStringList");
					function failIf(condition, message) {
						if (condition) throw new Error(message);
					}
					__name(failIf, "failIf");
					if (binary2 instanceof WebAssembly.Module) {
						var dylinkSection = WebAssembly.Module.customSections(binary2, "dylink.0");
						failIf(dylinkSection.length === 0, "need dylink section");
						binary2 = new Uint8Array(dylinkSection[0]);
						end = binary2.length;
					} else {
						var int32View = new Uint32Array(new Uint8Array(binary2.subarray(0, 24)).buffer);
						failIf(!(int32View[0] == 0x6d736100 || int32View[0] == 6386541), "need to see wasm magic number");
						failIf(binary2[8] !== 0, "need the dylink section to be first");
						offset = 9;
						var section_size = getLEB();
						end = offset + section_size;
						failIf(getString() !== "dylink.0");
					}
					var customSection = {
						neededDynlibs: [],
						tlsExports: new Set(),
						weakImports: new Set(),
						runtimePaths: []
					};
					var WASM_DYLINK_MEM_INFO = 1;
					var WASM_DYLINK_NEEDED = 2;
					var WASM_DYLINK_EXPORT_INFO = 3;
					var WASM_DYLINK_IMPORT_INFO = 4;
					var WASM_DYLINK_RUNTIME_PATH = 5;
					var WASM_SYMBOL_TLS = 256;
					var WASM_SYMBOL_BINDING_MASK = 3;
					var WASM_SYMBOL_BINDING_WEAK = 1;
					while (offset < end) {
						var subsectionType = getU8();
						var subsectionSize = getLEB();
						if (subsectionType === WASM_DYLINK_MEM_INFO) {
							customSection.memorySize = getLEB();
							customSection.memoryAlign = getLEB();
							customSection.tableSize = getLEB();
							customSection.tableAlign = getLEB();
						} else if (subsectionType === WASM_DYLINK_NEEDED) customSection.neededDynlibs = getStringList();
						else if (subsectionType === WASM_DYLINK_EXPORT_INFO) {
							var count = getLEB();
							while (count--) {
								var symname = getString();
								var flags2 = getLEB();
								if (flags2 & WASM_SYMBOL_TLS) customSection.tlsExports.add(symname);
							}
						} else if (subsectionType === WASM_DYLINK_IMPORT_INFO) {
							var count = getLEB();
							while (count--) {
								var modname = getString();
								var symname = getString();
								var flags2 = getLEB();
								if ((flags2 & WASM_SYMBOL_BINDING_MASK) == WASM_SYMBOL_BINDING_WEAK) customSection.weakImports.add(symname);
							}
						} else if (subsectionType === WASM_DYLINK_RUNTIME_PATH) customSection.runtimePaths = getStringList();
						else offset += subsectionSize;
					}
					return customSection;
				}, "getDylinkMetadata");
				function getValue(ptr, type = "i8") {
					if (type.endsWith("*")) type = "*";
					switch (type) {
						case "i1": return HEAP8[ptr];
						case "i8": return HEAP8[ptr];
						case "i16": return LE_HEAP_LOAD_I16((ptr >> 1) * 2);
						case "i32": return LE_HEAP_LOAD_I32((ptr >> 2) * 4);
						case "i64": return LE_HEAP_LOAD_I64((ptr >> 3) * 8);
						case "float": return LE_HEAP_LOAD_F32((ptr >> 2) * 4);
						case "double": return LE_HEAP_LOAD_F64((ptr >> 3) * 8);
						case "*": return LE_HEAP_LOAD_U32((ptr >> 2) * 4);
						default: abort(`invalid type for getValue: ${type}`);
					}
				}
				__name(getValue, "getValue");
				var newDSO = __name((name2, handle2, syms) => {
					var dso = {
						refcount: 1e400,
						name: name2,
						exports: syms,
						global: true
					};
					LDSO.loadedLibsByName[name2] = dso;
					if (handle2 != void 0) LDSO.loadedLibsByHandle[handle2] = dso;
					return dso;
				}, "newDSO");
				var LDSO = {
					loadedLibsByName: {},
					loadedLibsByHandle: {},
					init() {
						newDSO("__main__", 0, wasmImports);
					}
				};
				var ___heap_base = 82240;
				var alignMemory = __name((size, alignment) => Math.ceil(size / alignment) * alignment, "alignMemory");
				var getMemory = __name((size) => {
					if (runtimeInitialized) return _calloc(size, 1);
					var ret = ___heap_base;
					var end = ret + alignMemory(size, 16);
					___heap_base = end;
					GOT["__heap_base"].value = end;
					return ret;
				}, "getMemory");
				var isInternalSym = __name((symName) => [
					"__cpp_exception",
					"__c_longjmp",
					"__wasm_apply_data_relocs",
					"__dso_handle",
					"__tls_size",
					"__tls_align",
					"__set_stack_limits",
					"_emscripten_tls_init",
					"__wasm_init_tls",
					"__wasm_call_ctors",
					"__start_em_asm",
					"__stop_em_asm",
					"__start_em_js",
					"__stop_em_js"
				].includes(symName) || symName.startsWith("__em_js__"), "isInternalSym");
				var uleb128EncodeWithLen = __name((arr) => {
					const n = arr.length;
					return [
						n % 128 | 128,
						n >> 7,
						...arr
					];
				}, "uleb128EncodeWithLen");
				var wasmTypeCodes = {
					"i": 127,
					"p": 127,
					"j": 126,
					"f": 125,
					"d": 124,
					"e": 111
				};
				var generateTypePack = __name((types) => uleb128EncodeWithLen(Array.from(types, (type) => {
					return wasmTypeCodes[type];
				})), "generateTypePack");
				var convertJsFunctionToWasm = __name((func2, sig) => {
					var bytes = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, ...uleb128EncodeWithLen([
						1,
						96,
						...generateTypePack(sig.slice(1)),
						...generateTypePack(sig[0] === "v" ? "" : sig[0])
					]), 2, 7, 1, 1, 101, 1, 102, 0, 0, 7, 5, 1, 1, 102, 0, 0);
					var module2 = new WebAssembly.Module(bytes);
					return new WebAssembly.Instance(module2, { "e": { "f": func2 } }).exports["f"];
				}, "convertJsFunctionToWasm");
				var wasmTableMirror = [];
				var wasmTable = new WebAssembly.Table({
					"initial": 31,
					"element": "anyfunc"
				});
				var getWasmTableEntry = __name((funcPtr) => {
					var func2 = wasmTableMirror[funcPtr];
					if (!func2) wasmTableMirror[funcPtr] = func2 = wasmTable.get(funcPtr);
					return func2;
				}, "getWasmTableEntry");
				var updateTableMap = __name((offset, count) => {
					if (functionsInTableMap) for (var i2 = offset; i2 < offset + count; i2++) {
						var item = getWasmTableEntry(i2);
						if (item) functionsInTableMap.set(item, i2);
					}
				}, "updateTableMap");
				var functionsInTableMap;
				var getFunctionAddress = __name((func2) => {
					if (!functionsInTableMap) {
						functionsInTableMap = new WeakMap();
						updateTableMap(0, wasmTable.length);
					}
					return functionsInTableMap.get(func2) || 0;
				}, "getFunctionAddress");
				var freeTableIndexes = [];
				var getEmptyTableSlot = __name(() => {
					if (freeTableIndexes.length) return freeTableIndexes.pop();
					return wasmTable["grow"](1);
				}, "getEmptyTableSlot");
				var setWasmTableEntry = __name((idx, func2) => {
					wasmTable.set(idx, func2);
					wasmTableMirror[idx] = wasmTable.get(idx);
				}, "setWasmTableEntry");
				var addFunction = __name((func2, sig) => {
					var rtn = getFunctionAddress(func2);
					if (rtn) return rtn;
					var ret = getEmptyTableSlot();
					try {
						setWasmTableEntry(ret, func2);
					} catch (err2) {
						if (!(err2 instanceof TypeError)) throw err2;
						setWasmTableEntry(ret, convertJsFunctionToWasm(func2, sig));
					}
					functionsInTableMap.set(func2, ret);
					return ret;
				}, "addFunction");
				var updateGOT = __name((exports2, replace) => {
					for (var symName in exports2) {
						if (isInternalSym(symName)) continue;
						var value = exports2[symName];
						GOT[symName] ||= new WebAssembly.Global({
							"value": "i32",
							"mutable": true
						});
						if (replace || GOT[symName].value == 0) {
							if (typeof value == "function") GOT[symName].value = addFunction(value);
							else if (typeof value == "number") GOT[symName].value = value;
							else err(`unhandled export type for '${symName}': ${typeof value}`);
						}
					}
				}, "updateGOT");
				var relocateExports = __name((exports2, memoryBase2, replace) => {
					var relocated = {};
					for (var e in exports2) {
						var value = exports2[e];
						if (typeof value == "object") value = value.value;
						if (typeof value == "number") value += memoryBase2;
						relocated[e] = value;
					}
					updateGOT(relocated, replace);
					return relocated;
				}, "relocateExports");
				var isSymbolDefined = __name((symName) => {
					var existing = wasmImports[symName];
					if (!existing || existing.stub) return false;
					return true;
				}, "isSymbolDefined");
				var dynCall = __name((sig, ptr, args2 = [], promising = false) => {
					var rtn = getWasmTableEntry(ptr)(...args2);
					function convert(rtn2) {
						return rtn2;
					}
					__name(convert, "convert");
					return convert(rtn);
				}, "dynCall");
				var stackSave = __name(() => _emscripten_stack_get_current(), "stackSave");
				var stackRestore = __name((val) => __emscripten_stack_restore(val), "stackRestore");
				var createInvokeFunction = __name((sig) => (ptr, ...args2) => {
					var sp = stackSave();
					try {
						return dynCall(sig, ptr, args2);
					} catch (e) {
						stackRestore(sp);
						if (e !== e + 0) throw e;
						_setThrew(1, 0);
						if (sig[0] == "j") return 0n;
					}
				}, "createInvokeFunction");
				var resolveGlobalSymbol = __name((symName, direct = false) => {
					var sym;
					if (isSymbolDefined(symName)) sym = wasmImports[symName];
					else if (symName.startsWith("invoke_")) sym = wasmImports[symName] = createInvokeFunction(symName.split("_")[1]);
					return {
						sym,
						name: symName
					};
				}, "resolveGlobalSymbol");
				var onPostCtors = [];
				var addOnPostCtor = __name((cb) => onPostCtors.push(cb), "addOnPostCtor");
				var UTF8ToString = __name((ptr, maxBytesToRead, ignoreNul) => ptr ? UTF8ArrayToString(HEAPU8, ptr, maxBytesToRead, ignoreNul) : "", "UTF8ToString");
				var loadWebAssemblyModule = __name((binary, flags, libName, localScope, handle) => {
					var metadata = getDylinkMetadata(binary);
					function loadModule() {
						var memAlign = Math.pow(2, metadata.memoryAlign);
						var memoryBase = metadata.memorySize ? alignMemory(getMemory(metadata.memorySize + memAlign), memAlign) : 0;
						var tableBase = metadata.tableSize ? wasmTable.length : 0;
						if (handle) {
							HEAP8[handle + 8] = 1;
							LE_HEAP_STORE_U32((handle + 12 >> 2) * 4, memoryBase);
							LE_HEAP_STORE_I32((handle + 16 >> 2) * 4, metadata.memorySize);
							LE_HEAP_STORE_U32((handle + 20 >> 2) * 4, tableBase);
							LE_HEAP_STORE_I32((handle + 24 >> 2) * 4, metadata.tableSize);
						}
						if (metadata.tableSize) wasmTable.grow(metadata.tableSize);
						var moduleExports;
						function resolveSymbol(sym) {
							var resolved = resolveGlobalSymbol(sym).sym;
							if (!resolved && localScope) resolved = localScope[sym];
							if (!resolved) resolved = moduleExports[sym];
							return resolved;
						}
						__name(resolveSymbol, "resolveSymbol");
						var proxyHandler = { get(stubs, prop) {
							switch (prop) {
								case "__memory_base": return memoryBase;
								case "__table_base": return tableBase;
							}
							if (prop in wasmImports && !wasmImports[prop].stub) return wasmImports[prop];
							if (!(prop in stubs)) {
								var resolved;
								stubs[prop] = (...args2) => {
									resolved ||= resolveSymbol(prop);
									return resolved(...args2);
								};
							}
							return stubs[prop];
						} };
						var proxy = new Proxy({}, proxyHandler);
						currentModuleWeakSymbols = metadata.weakImports;
						var info = {
							"GOT.mem": new Proxy({}, GOTHandler),
							"GOT.func": new Proxy({}, GOTHandler),
							"env": proxy,
							"wasi_snapshot_preview1": proxy
						};
						function postInstantiation(module, instance) {
							updateTableMap(tableBase, metadata.tableSize);
							moduleExports = relocateExports(instance.exports, memoryBase);
							if (!flags.allowUndefined) reportUndefinedSymbols();
							function addEmAsm(addr, body) {
								var args = [];
								var arity = 0;
								for (; arity < 16; arity++) if (body.indexOf("$" + arity) != -1) args.push("$" + arity);
								else break;
								args = args.join(",");
								var func = `(${args}) => { ${body} };`;
								ASM_CONSTS[start] = eval(func);
							}
							__name(addEmAsm, "addEmAsm");
							if ("__start_em_asm" in moduleExports) {
								var start = moduleExports["__start_em_asm"];
								var stop = moduleExports["__stop_em_asm"];
								while (start < stop) {
									var jsString = UTF8ToString(start);
									addEmAsm(start, jsString);
									start = HEAPU8.indexOf(0, start) + 1;
								}
							}
							function addEmJs(name, cSig, body) {
								var jsArgs = [];
								cSig = cSig.slice(1, -1);
								if (cSig != "void") {
									cSig = cSig.split(",");
									for (var i in cSig) {
										var jsArg = cSig[i].split(" ").pop();
										jsArgs.push(jsArg.replace("*", ""));
									}
								}
								var func = `(${jsArgs}) => ${body};`;
								moduleExports[name] = eval(func);
							}
							__name(addEmJs, "addEmJs");
							for (var name in moduleExports) if (name.startsWith("__em_js__")) {
								var start = moduleExports[name];
								var jsString = UTF8ToString(start);
								var parts = jsString.split("<::>");
								addEmJs(name.replace("__em_js__", ""), parts[0], parts[1]);
								delete moduleExports[name];
							}
							var applyRelocs = moduleExports["__wasm_apply_data_relocs"];
							if (applyRelocs) {
								if (runtimeInitialized) applyRelocs();
								else __RELOC_FUNCS__.push(applyRelocs);
							}
							var init = moduleExports["__wasm_call_ctors"];
							if (init) {
								if (runtimeInitialized) init();
								else addOnPostCtor(init);
							}
							return moduleExports;
						}
						__name(postInstantiation, "postInstantiation");
						if (flags.loadAsync) return (async () => {
							var instance2;
							if (binary instanceof WebAssembly.Module) instance2 = new WebAssembly.Instance(binary, info);
							else ({module: binary, instance: instance2} = await WebAssembly.instantiate(binary, info));
							return postInstantiation(binary, instance2);
						})();
						var module = binary instanceof WebAssembly.Module ? binary : new WebAssembly.Module(binary);
						var instance = new WebAssembly.Instance(module, info);
						return postInstantiation(module, instance);
					}
					__name(loadModule, "loadModule");
					flags = {
						...flags,
						rpath: {
							parentLibPath: libName,
							paths: metadata.runtimePaths
						}
					};
					if (flags.loadAsync) return metadata.neededDynlibs.reduce((chain, dynNeeded) => chain.then(() => loadDynamicLibrary(dynNeeded, flags, localScope)), Promise.resolve()).then(loadModule);
					metadata.neededDynlibs.forEach((needed) => loadDynamicLibrary(needed, flags, localScope));
					return loadModule();
				}, "loadWebAssemblyModule");
				var mergeLibSymbols = __name((exports2, libName2) => {
					for (var [sym, exp] of Object.entries(exports2)) {
						const setImport = __name((target) => {
							if (!isSymbolDefined(target)) wasmImports[target] = exp;
						}, "setImport");
						setImport(sym);
						const main_alias = "__main_argc_argv";
						if (sym == "main") setImport(main_alias);
						if (sym == main_alias) setImport("main");
					}
				}, "mergeLibSymbols");
				var asyncLoad = __name(async (url) => {
					var arrayBuffer = await readAsync(url);
					return new Uint8Array(arrayBuffer);
				}, "asyncLoad");
				function loadDynamicLibrary(libName2, flags2 = {
					global: true,
					nodelete: true
				}, localScope2, handle2) {
					var dso = LDSO.loadedLibsByName[libName2];
					if (dso) {
						if (!flags2.global) {
							if (localScope2) Object.assign(localScope2, dso.exports);
						} else if (!dso.global) {
							dso.global = true;
							mergeLibSymbols(dso.exports, libName2);
						}
						if (flags2.nodelete && dso.refcount !== 1e400) dso.refcount = 1e400;
						dso.refcount++;
						if (handle2) LDSO.loadedLibsByHandle[handle2] = dso;
						return flags2.loadAsync ? Promise.resolve(true) : true;
					}
					dso = newDSO(libName2, handle2, "loading");
					dso.refcount = flags2.nodelete ? 1e400 : 1;
					dso.global = flags2.global;
					function loadLibData() {
						if (handle2) {
							var data = LE_HEAP_LOAD_U32((handle2 + 28 >> 2) * 4);
							var dataSize = LE_HEAP_LOAD_U32((handle2 + 32 >> 2) * 4);
							if (data && dataSize) {
								var libData = HEAP8.slice(data, data + dataSize);
								return flags2.loadAsync ? Promise.resolve(libData) : libData;
							}
						}
						var libFile = locateFile(libName2);
						if (flags2.loadAsync) return asyncLoad(libFile);
						if (!readBinary) throw new Error(`${libFile}: file not found, and synchronous loading of external files is not available`);
						return readBinary(libFile);
					}
					__name(loadLibData, "loadLibData");
					function getExports() {
						if (flags2.loadAsync) return loadLibData().then((libData) => loadWebAssemblyModule(libData, flags2, libName2, localScope2, handle2));
						return loadWebAssemblyModule(loadLibData(), flags2, libName2, localScope2, handle2);
					}
					__name(getExports, "getExports");
					function moduleLoaded(exports2) {
						if (dso.global) mergeLibSymbols(exports2, libName2);
						else if (localScope2) Object.assign(localScope2, exports2);
						dso.exports = exports2;
					}
					__name(moduleLoaded, "moduleLoaded");
					if (flags2.loadAsync) return getExports().then((exports2) => {
						moduleLoaded(exports2);
						return true;
					});
					moduleLoaded(getExports());
					return true;
				}
				__name(loadDynamicLibrary, "loadDynamicLibrary");
				var reportUndefinedSymbols = __name(() => {
					for (var [symName, entry] of Object.entries(GOT)) if (entry.value == 0) {
						var value = resolveGlobalSymbol(symName, true).sym;
						if (!value && !entry.required) continue;
						if (typeof value == "function") entry.value = addFunction(value, value.sig);
						else if (typeof value == "number") entry.value = value;
						else throw new Error(`bad export type for '${symName}': ${typeof value}`);
					}
				}, "reportUndefinedSymbols");
				var runDependencies = 0;
				var dependenciesFulfilled = null;
				var removeRunDependency = __name((id) => {
					runDependencies--;
					Module["monitorRunDependencies"]?.(runDependencies);
					if (runDependencies == 0) {
						if (dependenciesFulfilled) {
							var callback = dependenciesFulfilled;
							dependenciesFulfilled = null;
							callback();
						}
					}
				}, "removeRunDependency");
				var addRunDependency = __name((id) => {
					runDependencies++;
					Module["monitorRunDependencies"]?.(runDependencies);
				}, "addRunDependency");
				var loadDylibs = __name(async () => {
					if (!dynamicLibraries.length) {
						reportUndefinedSymbols();
						return;
					}
					addRunDependency("loadDylibs");
					for (var lib of dynamicLibraries) await loadDynamicLibrary(lib, {
						loadAsync: true,
						global: true,
						nodelete: true,
						allowUndefined: true
					});
					reportUndefinedSymbols();
					removeRunDependency("loadDylibs");
				}, "loadDylibs");
				var noExitRuntime = true;
				function setValue(ptr, value, type = "i8") {
					if (type.endsWith("*")) type = "*";
					switch (type) {
						case "i1":
							HEAP8[ptr] = value;
							break;
						case "i8":
							HEAP8[ptr] = value;
							break;
						case "i16":
							LE_HEAP_STORE_I16((ptr >> 1) * 2, value);
							break;
						case "i32":
							LE_HEAP_STORE_I32((ptr >> 2) * 4, value);
							break;
						case "i64":
							LE_HEAP_STORE_I64((ptr >> 3) * 8, BigInt(value));
							break;
						case "float":
							LE_HEAP_STORE_F32((ptr >> 2) * 4, value);
							break;
						case "double":
							LE_HEAP_STORE_F64((ptr >> 3) * 8, value);
							break;
						case "*":
							LE_HEAP_STORE_U32((ptr >> 2) * 4, value);
							break;
						default: abort(`invalid type for setValue: ${type}`);
					}
				}
				__name(setValue, "setValue");
				var ___memory_base = new WebAssembly.Global({
					"value": "i32",
					"mutable": false
				}, 1024);
				var ___stack_high = 82240;
				var ___stack_low = 16704;
				var ___stack_pointer = new WebAssembly.Global({
					"value": "i32",
					"mutable": true
				}, 82240);
				var ___table_base = new WebAssembly.Global({
					"value": "i32",
					"mutable": false
				}, 1);
				var __abort_js = __name(() => abort(""), "__abort_js");
				__abort_js.sig = "v";
				var getHeapMax = __name(() => 0x80000000, "getHeapMax");
				var growMemory = __name((size) => {
					var pages = (size - wasmMemory.buffer.byteLength + 65535) / 65536 | 0;
					try {
						wasmMemory.grow(pages);
						updateMemoryViews();
						return 1;
					} catch (e) {}
				}, "growMemory");
				var _emscripten_resize_heap = __name((requestedSize) => {
					var oldSize = HEAPU8.length;
					requestedSize >>>= 0;
					var maxHeapSize = getHeapMax();
					if (requestedSize > maxHeapSize) return false;
					for (var cutDown = 1; cutDown <= 4; cutDown *= 2) {
						var overGrownHeapSize = oldSize * (1 + .2 / cutDown);
						overGrownHeapSize = Math.min(overGrownHeapSize, requestedSize + 0x6000000);
						if (growMemory(Math.min(maxHeapSize, alignMemory(Math.max(requestedSize, overGrownHeapSize), 65536)))) return true;
					}
					return false;
				}, "_emscripten_resize_heap");
				_emscripten_resize_heap.sig = "ip";
				var _fd_close = __name((fd) => 52, "_fd_close");
				_fd_close.sig = "ii";
				var INT53_MAX = 0x20000000000000;
				var INT53_MIN = -0x20000000000000;
				var bigintToI53Checked = __name((num) => num < INT53_MIN || num > INT53_MAX ? NaN : Number(num), "bigintToI53Checked");
				function _fd_seek(fd, offset, whence, newOffset) {
					offset = bigintToI53Checked(offset);
					return 70;
				}
				__name(_fd_seek, "_fd_seek");
				_fd_seek.sig = "iijip";
				var printCharBuffers = [
					null,
					[],
					[]
				];
				var printChar = __name((stream, curr) => {
					var buffer = printCharBuffers[stream];
					if (curr === 0 || curr === 10) {
						(stream === 1 ? out : err)(UTF8ArrayToString(buffer));
						buffer.length = 0;
					} else buffer.push(curr);
				}, "printChar");
				var _fd_write = __name((fd, iov, iovcnt, pnum) => {
					var num = 0;
					for (var i2 = 0; i2 < iovcnt; i2++) {
						var ptr = LE_HEAP_LOAD_U32((iov >> 2) * 4);
						var len = LE_HEAP_LOAD_U32((iov + 4 >> 2) * 4);
						iov += 8;
						for (var j = 0; j < len; j++) printChar(fd, HEAPU8[ptr + j]);
						num += len;
					}
					LE_HEAP_STORE_U32((pnum >> 2) * 4, num);
					return 0;
				}, "_fd_write");
				_fd_write.sig = "iippp";
				function _tree_sitter_log_callback(isLexMessage, messageAddress) {
					if (Module.currentLogCallback) {
						const message = UTF8ToString(messageAddress);
						Module.currentLogCallback(message, isLexMessage !== 0);
					}
				}
				__name(_tree_sitter_log_callback, "_tree_sitter_log_callback");
				function _tree_sitter_parse_callback(inputBufferAddress, index, row, column, lengthAddress) {
					const INPUT_BUFFER_SIZE = 10240;
					const string = Module.currentParseCallback(index, {
						row,
						column
					});
					if (typeof string === "string") {
						setValue(lengthAddress, string.length, "i32");
						stringToUTF16(string, inputBufferAddress, INPUT_BUFFER_SIZE);
					} else setValue(lengthAddress, 0, "i32");
				}
				__name(_tree_sitter_parse_callback, "_tree_sitter_parse_callback");
				function _tree_sitter_progress_callback(currentOffset, hasError) {
					if (Module.currentProgressCallback) return Module.currentProgressCallback({
						currentOffset,
						hasError
					});
					return false;
				}
				__name(_tree_sitter_progress_callback, "_tree_sitter_progress_callback");
				function _tree_sitter_query_progress_callback(currentOffset) {
					if (Module.currentQueryProgressCallback) return Module.currentQueryProgressCallback({ currentOffset });
					return false;
				}
				__name(_tree_sitter_query_progress_callback, "_tree_sitter_query_progress_callback");
				var runtimeKeepaliveCounter = 0;
				var keepRuntimeAlive = __name(() => noExitRuntime || runtimeKeepaliveCounter > 0, "keepRuntimeAlive");
				var _proc_exit = __name((code) => {
					EXITSTATUS = code;
					if (!keepRuntimeAlive()) {
						Module["onExit"]?.(code);
						ABORT = true;
					}
					quit_(code, new ExitStatus(code));
				}, "_proc_exit");
				_proc_exit.sig = "vi";
				var exitJS = __name((status, implicit) => {
					EXITSTATUS = status;
					_proc_exit(status);
				}, "exitJS");
				var handleException = __name((e) => {
					if (e instanceof ExitStatus || e == "unwind") return EXITSTATUS;
					quit_(1, e);
				}, "handleException");
				var lengthBytesUTF8 = __name((str) => {
					var len = 0;
					for (var i2 = 0; i2 < str.length; ++i2) {
						var c = str.charCodeAt(i2);
						if (c <= 127) len++;
						else if (c <= 2047) len += 2;
						else if (c >= 55296 && c <= 57343) {
							len += 4;
							++i2;
						} else len += 3;
					}
					return len;
				}, "lengthBytesUTF8");
				var stringToUTF8Array = __name((str, heap, outIdx, maxBytesToWrite) => {
					if (!(maxBytesToWrite > 0)) return 0;
					var startIdx = outIdx;
					var endIdx = outIdx + maxBytesToWrite - 1;
					for (var i2 = 0; i2 < str.length; ++i2) {
						var u = str.codePointAt(i2);
						if (u <= 127) {
							if (outIdx >= endIdx) break;
							heap[outIdx++] = u;
						} else if (u <= 2047) {
							if (outIdx + 1 >= endIdx) break;
							heap[outIdx++] = 192 | u >> 6;
							heap[outIdx++] = 128 | u & 63;
						} else if (u <= 65535) {
							if (outIdx + 2 >= endIdx) break;
							heap[outIdx++] = 224 | u >> 12;
							heap[outIdx++] = 128 | u >> 6 & 63;
							heap[outIdx++] = 128 | u & 63;
						} else {
							if (outIdx + 3 >= endIdx) break;
							heap[outIdx++] = 240 | u >> 18;
							heap[outIdx++] = 128 | u >> 12 & 63;
							heap[outIdx++] = 128 | u >> 6 & 63;
							heap[outIdx++] = 128 | u & 63;
							i2++;
						}
					}
					heap[outIdx] = 0;
					return outIdx - startIdx;
				}, "stringToUTF8Array");
				var stringToUTF8 = __name((str, outPtr, maxBytesToWrite) => stringToUTF8Array(str, HEAPU8, outPtr, maxBytesToWrite), "stringToUTF8");
				var stackAlloc = __name((sz) => __emscripten_stack_alloc(sz), "stackAlloc");
				var stringToUTF8OnStack = __name((str) => {
					var size = lengthBytesUTF8(str) + 1;
					var ret = stackAlloc(size);
					stringToUTF8(str, ret, size);
					return ret;
				}, "stringToUTF8OnStack");
				var AsciiToString = __name((ptr) => {
					var str = "";
					while (1) {
						var ch = HEAPU8[ptr++];
						if (!ch) return str;
						str += String.fromCharCode(ch);
					}
				}, "AsciiToString");
				var stringToUTF16 = __name((str, outPtr, maxBytesToWrite) => {
					maxBytesToWrite ??= 0x7fffffff;
					if (maxBytesToWrite < 2) return 0;
					maxBytesToWrite -= 2;
					var startPtr = outPtr;
					var numCharsToWrite = maxBytesToWrite < str.length * 2 ? maxBytesToWrite / 2 : str.length;
					for (var i2 = 0; i2 < numCharsToWrite; ++i2) {
						var codeUnit = str.charCodeAt(i2);
						LE_HEAP_STORE_I16((outPtr >> 1) * 2, codeUnit);
						outPtr += 2;
					}
					LE_HEAP_STORE_I16((outPtr >> 1) * 2, 0);
					return outPtr - startPtr;
				}, "stringToUTF16");
				LE_ATOMICS_NATIVE_BYTE_ORDER = new Int8Array(new Int16Array([1]).buffer)[0] === 1 ? [
					((x) => x),
					((x) => x),
					void 0,
					((x) => x)
				] : [
					((x) => x),
					((x) => ((x & 65280) << 8 | (x & 255) << 24) >> 16),
					void 0,
					((x) => x >> 24 & 255 | x >> 8 & 65280 | (x & 65280) << 8 | (x & 255) << 24)
				];
				function LE_HEAP_UPDATE() {
					HEAPU16.unsigned = ((x) => x & 65535);
					HEAPU32.unsigned = ((x) => x >>> 0);
				}
				__name(LE_HEAP_UPDATE, "LE_HEAP_UPDATE");
				initMemory();
				if (Module["noExitRuntime"]) noExitRuntime = Module["noExitRuntime"];
				if (Module["print"]) out = Module["print"];
				if (Module["printErr"]) err = Module["printErr"];
				if (Module["dynamicLibraries"]) dynamicLibraries = Module["dynamicLibraries"];
				if (Module["wasmBinary"]) wasmBinary = Module["wasmBinary"];
				if (Module["arguments"]) arguments_ = Module["arguments"];
				if (Module["thisProgram"]) thisProgram = Module["thisProgram"];
				if (Module["preInit"]) {
					if (typeof Module["preInit"] == "function") Module["preInit"] = [Module["preInit"]];
					while (Module["preInit"].length > 0) Module["preInit"].shift()();
				}
				Module["setValue"] = setValue;
				Module["getValue"] = getValue;
				Module["UTF8ToString"] = UTF8ToString;
				Module["stringToUTF8"] = stringToUTF8;
				Module["lengthBytesUTF8"] = lengthBytesUTF8;
				Module["AsciiToString"] = AsciiToString;
				Module["stringToUTF16"] = stringToUTF16;
				Module["loadWebAssemblyModule"] = loadWebAssemblyModule;
				Module["LE_HEAP_STORE_I64"] = LE_HEAP_STORE_I64;
				var ASM_CONSTS = {};
				var _malloc, _calloc, _realloc, _free, _ts_range_edit, _memcmp, _ts_language_symbol_count, _ts_language_state_count, _ts_language_abi_version, _ts_language_name, _ts_language_field_count, _ts_language_next_state, _ts_language_symbol_name, _ts_language_symbol_for_name, _strncmp, _strlen, _ts_language_symbol_type, _ts_language_field_name_for_id, _ts_lookahead_iterator_new, _ts_lookahead_iterator_delete, _ts_lookahead_iterator_reset_state, _ts_lookahead_iterator_reset, _ts_lookahead_iterator_next, _ts_lookahead_iterator_current_symbol, _ts_point_edit, _ts_parser_delete, _ts_parser_reset, _ts_parser_set_language, _ts_parser_set_included_ranges, _ts_query_new, _ts_query_delete, _iswspace, _iswalnum, _ts_query_copy, _ts_query_pattern_count, _ts_query_capture_count, _ts_query_string_count, _ts_query_capture_name_for_id, _ts_query_capture_quantifier_for_id, _ts_query_string_value_for_id, _ts_query_predicates_for_pattern, _ts_query_start_byte_for_pattern, _ts_query_end_byte_for_pattern, _ts_query_is_pattern_rooted, _ts_query_is_pattern_non_local, _ts_query_is_pattern_guaranteed_at_step, _ts_query_disable_capture, _ts_query_disable_pattern, _ts_tree_copy, _ts_tree_delete, _ts_init, _ts_parser_new_wasm, _ts_parser_enable_logger_wasm, _ts_parser_parse_wasm, _ts_parser_included_ranges_wasm, _ts_language_type_is_named_wasm, _ts_language_type_is_visible_wasm, _ts_language_metadata_wasm, _ts_language_supertypes_wasm, _ts_language_subtypes_wasm, _ts_tree_root_node_wasm, _ts_tree_root_node_with_offset_wasm, _ts_tree_edit_wasm, _ts_tree_included_ranges_wasm, _ts_tree_get_changed_ranges_wasm, _ts_tree_cursor_new_wasm, _ts_tree_cursor_copy_wasm, _ts_tree_cursor_delete_wasm, _ts_tree_cursor_reset_wasm, _ts_tree_cursor_reset_to_wasm, _ts_tree_cursor_goto_first_child_wasm, _ts_tree_cursor_goto_last_child_wasm, _ts_tree_cursor_goto_first_child_for_index_wasm, _ts_tree_cursor_goto_first_child_for_position_wasm, _ts_tree_cursor_goto_next_sibling_wasm, _ts_tree_cursor_goto_previous_sibling_wasm, _ts_tree_cursor_goto_descendant_wasm, _ts_tree_cursor_goto_parent_wasm, _ts_tree_cursor_current_node_type_id_wasm, _ts_tree_cursor_current_node_state_id_wasm, _ts_tree_cursor_current_node_is_named_wasm, _ts_tree_cursor_current_node_is_missing_wasm, _ts_tree_cursor_current_node_id_wasm, _ts_tree_cursor_start_position_wasm, _ts_tree_cursor_end_position_wasm, _ts_tree_cursor_start_index_wasm, _ts_tree_cursor_end_index_wasm, _ts_tree_cursor_current_field_id_wasm, _ts_tree_cursor_current_depth_wasm, _ts_tree_cursor_current_descendant_index_wasm, _ts_tree_cursor_current_node_wasm, _ts_node_symbol_wasm, _ts_node_field_name_for_child_wasm, _ts_node_field_name_for_named_child_wasm, _ts_node_children_by_field_id_wasm, _ts_node_first_child_for_byte_wasm, _ts_node_first_named_child_for_byte_wasm, _ts_node_grammar_symbol_wasm, _ts_node_child_count_wasm, _ts_node_named_child_count_wasm, _ts_node_child_wasm, _ts_node_named_child_wasm, _ts_node_child_by_field_id_wasm, _ts_node_next_sibling_wasm, _ts_node_prev_sibling_wasm, _ts_node_next_named_sibling_wasm, _ts_node_prev_named_sibling_wasm, _ts_node_descendant_count_wasm, _ts_node_parent_wasm, _ts_node_child_with_descendant_wasm, _ts_node_descendant_for_index_wasm, _ts_node_named_descendant_for_index_wasm, _ts_node_descendant_for_position_wasm, _ts_node_named_descendant_for_position_wasm, _ts_node_start_point_wasm, _ts_node_end_point_wasm, _ts_node_start_index_wasm, _ts_node_end_index_wasm, _ts_node_to_string_wasm, _ts_node_children_wasm, _ts_node_named_children_wasm, _ts_node_descendants_of_type_wasm, _ts_node_is_named_wasm, _ts_node_has_changes_wasm, _ts_node_has_error_wasm, _ts_node_is_error_wasm, _ts_node_is_missing_wasm, _ts_node_is_extra_wasm, _ts_node_parse_state_wasm, _ts_node_next_parse_state_wasm, _ts_query_matches_wasm, _ts_query_captures_wasm, _memset, _memcpy, _memmove, _iswalpha, _iswblank, _iswdigit, _iswlower, _iswpunct, _iswupper, _iswxdigit, _memchr, _strcmp, _strncat, _strncpy, _towlower, _towupper, _setThrew, __emscripten_stack_restore, __emscripten_stack_alloc, _emscripten_stack_get_current, ___wasm_apply_data_relocs;
				function assignWasmExports(wasmExports2) {
					Module["_malloc"] = _malloc = wasmExports2["malloc"];
					Module["_calloc"] = _calloc = wasmExports2["calloc"];
					Module["_realloc"] = _realloc = wasmExports2["realloc"];
					Module["_free"] = _free = wasmExports2["free"];
					Module["_ts_range_edit"] = _ts_range_edit = wasmExports2["ts_range_edit"];
					Module["_memcmp"] = _memcmp = wasmExports2["memcmp"];
					Module["_ts_language_symbol_count"] = _ts_language_symbol_count = wasmExports2["ts_language_symbol_count"];
					Module["_ts_language_state_count"] = _ts_language_state_count = wasmExports2["ts_language_state_count"];
					Module["_ts_language_abi_version"] = _ts_language_abi_version = wasmExports2["ts_language_abi_version"];
					Module["_ts_language_name"] = _ts_language_name = wasmExports2["ts_language_name"];
					Module["_ts_language_field_count"] = _ts_language_field_count = wasmExports2["ts_language_field_count"];
					Module["_ts_language_next_state"] = _ts_language_next_state = wasmExports2["ts_language_next_state"];
					Module["_ts_language_symbol_name"] = _ts_language_symbol_name = wasmExports2["ts_language_symbol_name"];
					Module["_ts_language_symbol_for_name"] = _ts_language_symbol_for_name = wasmExports2["ts_language_symbol_for_name"];
					Module["_strncmp"] = _strncmp = wasmExports2["strncmp"];
					Module["_strlen"] = _strlen = wasmExports2["strlen"];
					Module["_ts_language_symbol_type"] = _ts_language_symbol_type = wasmExports2["ts_language_symbol_type"];
					Module["_ts_language_field_name_for_id"] = _ts_language_field_name_for_id = wasmExports2["ts_language_field_name_for_id"];
					Module["_ts_lookahead_iterator_new"] = _ts_lookahead_iterator_new = wasmExports2["ts_lookahead_iterator_new"];
					Module["_ts_lookahead_iterator_delete"] = _ts_lookahead_iterator_delete = wasmExports2["ts_lookahead_iterator_delete"];
					Module["_ts_lookahead_iterator_reset_state"] = _ts_lookahead_iterator_reset_state = wasmExports2["ts_lookahead_iterator_reset_state"];
					Module["_ts_lookahead_iterator_reset"] = _ts_lookahead_iterator_reset = wasmExports2["ts_lookahead_iterator_reset"];
					Module["_ts_lookahead_iterator_next"] = _ts_lookahead_iterator_next = wasmExports2["ts_lookahead_iterator_next"];
					Module["_ts_lookahead_iterator_current_symbol"] = _ts_lookahead_iterator_current_symbol = wasmExports2["ts_lookahead_iterator_current_symbol"];
					Module["_ts_point_edit"] = _ts_point_edit = wasmExports2["ts_point_edit"];
					Module["_ts_parser_delete"] = _ts_parser_delete = wasmExports2["ts_parser_delete"];
					Module["_ts_parser_reset"] = _ts_parser_reset = wasmExports2["ts_parser_reset"];
					Module["_ts_parser_set_language"] = _ts_parser_set_language = wasmExports2["ts_parser_set_language"];
					Module["_ts_parser_set_included_ranges"] = _ts_parser_set_included_ranges = wasmExports2["ts_parser_set_included_ranges"];
					Module["_ts_query_new"] = _ts_query_new = wasmExports2["ts_query_new"];
					Module["_ts_query_delete"] = _ts_query_delete = wasmExports2["ts_query_delete"];
					Module["_iswspace"] = _iswspace = wasmExports2["iswspace"];
					Module["_iswalnum"] = _iswalnum = wasmExports2["iswalnum"];
					Module["_ts_query_copy"] = _ts_query_copy = wasmExports2["ts_query_copy"];
					Module["_ts_query_pattern_count"] = _ts_query_pattern_count = wasmExports2["ts_query_pattern_count"];
					Module["_ts_query_capture_count"] = _ts_query_capture_count = wasmExports2["ts_query_capture_count"];
					Module["_ts_query_string_count"] = _ts_query_string_count = wasmExports2["ts_query_string_count"];
					Module["_ts_query_capture_name_for_id"] = _ts_query_capture_name_for_id = wasmExports2["ts_query_capture_name_for_id"];
					Module["_ts_query_capture_quantifier_for_id"] = _ts_query_capture_quantifier_for_id = wasmExports2["ts_query_capture_quantifier_for_id"];
					Module["_ts_query_string_value_for_id"] = _ts_query_string_value_for_id = wasmExports2["ts_query_string_value_for_id"];
					Module["_ts_query_predicates_for_pattern"] = _ts_query_predicates_for_pattern = wasmExports2["ts_query_predicates_for_pattern"];
					Module["_ts_query_start_byte_for_pattern"] = _ts_query_start_byte_for_pattern = wasmExports2["ts_query_start_byte_for_pattern"];
					Module["_ts_query_end_byte_for_pattern"] = _ts_query_end_byte_for_pattern = wasmExports2["ts_query_end_byte_for_pattern"];
					Module["_ts_query_is_pattern_rooted"] = _ts_query_is_pattern_rooted = wasmExports2["ts_query_is_pattern_rooted"];
					Module["_ts_query_is_pattern_non_local"] = _ts_query_is_pattern_non_local = wasmExports2["ts_query_is_pattern_non_local"];
					Module["_ts_query_is_pattern_guaranteed_at_step"] = _ts_query_is_pattern_guaranteed_at_step = wasmExports2["ts_query_is_pattern_guaranteed_at_step"];
					Module["_ts_query_disable_capture"] = _ts_query_disable_capture = wasmExports2["ts_query_disable_capture"];
					Module["_ts_query_disable_pattern"] = _ts_query_disable_pattern = wasmExports2["ts_query_disable_pattern"];
					Module["_ts_tree_copy"] = _ts_tree_copy = wasmExports2["ts_tree_copy"];
					Module["_ts_tree_delete"] = _ts_tree_delete = wasmExports2["ts_tree_delete"];
					Module["_ts_init"] = _ts_init = wasmExports2["ts_init"];
					Module["_ts_parser_new_wasm"] = _ts_parser_new_wasm = wasmExports2["ts_parser_new_wasm"];
					Module["_ts_parser_enable_logger_wasm"] = _ts_parser_enable_logger_wasm = wasmExports2["ts_parser_enable_logger_wasm"];
					Module["_ts_parser_parse_wasm"] = _ts_parser_parse_wasm = wasmExports2["ts_parser_parse_wasm"];
					Module["_ts_parser_included_ranges_wasm"] = _ts_parser_included_ranges_wasm = wasmExports2["ts_parser_included_ranges_wasm"];
					Module["_ts_language_type_is_named_wasm"] = _ts_language_type_is_named_wasm = wasmExports2["ts_language_type_is_named_wasm"];
					Module["_ts_language_type_is_visible_wasm"] = _ts_language_type_is_visible_wasm = wasmExports2["ts_language_type_is_visible_wasm"];
					Module["_ts_language_metadata_wasm"] = _ts_language_metadata_wasm = wasmExports2["ts_language_metadata_wasm"];
					Module["_ts_language_supertypes_wasm"] = _ts_language_supertypes_wasm = wasmExports2["ts_language_supertypes_wasm"];
					Module["_ts_language_subtypes_wasm"] = _ts_language_subtypes_wasm = wasmExports2["ts_language_subtypes_wasm"];
					Module["_ts_tree_root_node_wasm"] = _ts_tree_root_node_wasm = wasmExports2["ts_tree_root_node_wasm"];
					Module["_ts_tree_root_node_with_offset_wasm"] = _ts_tree_root_node_with_offset_wasm = wasmExports2["ts_tree_root_node_with_offset_wasm"];
					Module["_ts_tree_edit_wasm"] = _ts_tree_edit_wasm = wasmExports2["ts_tree_edit_wasm"];
					Module["_ts_tree_included_ranges_wasm"] = _ts_tree_included_ranges_wasm = wasmExports2["ts_tree_included_ranges_wasm"];
					Module["_ts_tree_get_changed_ranges_wasm"] = _ts_tree_get_changed_ranges_wasm = wasmExports2["ts_tree_get_changed_ranges_wasm"];
					Module["_ts_tree_cursor_new_wasm"] = _ts_tree_cursor_new_wasm = wasmExports2["ts_tree_cursor_new_wasm"];
					Module["_ts_tree_cursor_copy_wasm"] = _ts_tree_cursor_copy_wasm = wasmExports2["ts_tree_cursor_copy_wasm"];
					Module["_ts_tree_cursor_delete_wasm"] = _ts_tree_cursor_delete_wasm = wasmExports2["ts_tree_cursor_delete_wasm"];
					Module["_ts_tree_cursor_reset_wasm"] = _ts_tree_cursor_reset_wasm = wasmExports2["ts_tree_cursor_reset_wasm"];
					Module["_ts_tree_cursor_reset_to_wasm"] = _ts_tree_cursor_reset_to_wasm = wasmExports2["ts_tree_cursor_reset_to_wasm"];
					Module["_ts_tree_cursor_goto_first_child_wasm"] = _ts_tree_cursor_goto_first_child_wasm = wasmExports2["ts_tree_cursor_goto_first_child_wasm"];
					Module["_ts_tree_cursor_goto_last_child_wasm"] = _ts_tree_cursor_goto_last_child_wasm = wasmExports2["ts_tree_cursor_goto_last_child_wasm"];
					Module["_ts_tree_cursor_goto_first_child_for_index_wasm"] = _ts_tree_cursor_goto_first_child_for_index_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_index_wasm"];
					Module["_ts_tree_cursor_goto_first_child_for_position_wasm"] = _ts_tree_cursor_goto_first_child_for_position_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_position_wasm"];
					Module["_ts_tree_cursor_goto_next_sibling_wasm"] = _ts_tree_cursor_goto_next_sibling_wasm = wasmExports2["ts_tree_cursor_goto_next_sibling_wasm"];
					Module["_ts_tree_cursor_goto_previous_sibling_wasm"] = _ts_tree_cursor_goto_previous_sibling_wasm = wasmExports2["ts_tree_cursor_goto_previous_sibling_wasm"];
					Module["_ts_tree_cursor_goto_descendant_wasm"] = _ts_tree_cursor_goto_descendant_wasm = wasmExports2["ts_tree_cursor_goto_descendant_wasm"];
					Module["_ts_tree_cursor_goto_parent_wasm"] = _ts_tree_cursor_goto_parent_wasm = wasmExports2["ts_tree_cursor_goto_parent_wasm"];
					Module["_ts_tree_cursor_current_node_type_id_wasm"] = _ts_tree_cursor_current_node_type_id_wasm = wasmExports2["ts_tree_cursor_current_node_type_id_wasm"];
					Module["_ts_tree_cursor_current_node_state_id_wasm"] = _ts_tree_cursor_current_node_state_id_wasm = wasmExports2["ts_tree_cursor_current_node_state_id_wasm"];
					Module["_ts_tree_cursor_current_node_is_named_wasm"] = _ts_tree_cursor_current_node_is_named_wasm = wasmExports2["ts_tree_cursor_current_node_is_named_wasm"];
					Module["_ts_tree_cursor_current_node_is_missing_wasm"] = _ts_tree_cursor_current_node_is_missing_wasm = wasmExports2["ts_tree_cursor_current_node_is_missing_wasm"];
					Module["_ts_tree_cursor_current_node_id_wasm"] = _ts_tree_cursor_current_node_id_wasm = wasmExports2["ts_tree_cursor_current_node_id_wasm"];
					Module["_ts_tree_cursor_start_position_wasm"] = _ts_tree_cursor_start_position_wasm = wasmExports2["ts_tree_cursor_start_position_wasm"];
					Module["_ts_tree_cursor_end_position_wasm"] = _ts_tree_cursor_end_position_wasm = wasmExports2["ts_tree_cursor_end_position_wasm"];
					Module["_ts_tree_cursor_start_index_wasm"] = _ts_tree_cursor_start_index_wasm = wasmExports2["ts_tree_cursor_start_index_wasm"];
					Module["_ts_tree_cursor_end_index_wasm"] = _ts_tree_cursor_end_index_wasm = wasmExports2["ts_tree_cursor_end_index_wasm"];
					Module["_ts_tree_cursor_current_field_id_wasm"] = _ts_tree_cursor_current_field_id_wasm = wasmExports2["ts_tree_cursor_current_field_id_wasm"];
					Module["_ts_tree_cursor_current_depth_wasm"] = _ts_tree_cursor_current_depth_wasm = wasmExports2["ts_tree_cursor_current_depth_wasm"];
					Module["_ts_tree_cursor_current_descendant_index_wasm"] = _ts_tree_cursor_current_descendant_index_wasm = wasmExports2["ts_tree_cursor_current_descendant_index_wasm"];
					Module["_ts_tree_cursor_current_node_wasm"] = _ts_tree_cursor_current_node_wasm = wasmExports2["ts_tree_cursor_current_node_wasm"];
					Module["_ts_node_symbol_wasm"] = _ts_node_symbol_wasm = wasmExports2["ts_node_symbol_wasm"];
					Module["_ts_node_field_name_for_child_wasm"] = _ts_node_field_name_for_child_wasm = wasmExports2["ts_node_field_name_for_child_wasm"];
					Module["_ts_node_field_name_for_named_child_wasm"] = _ts_node_field_name_for_named_child_wasm = wasmExports2["ts_node_field_name_for_named_child_wasm"];
					Module["_ts_node_children_by_field_id_wasm"] = _ts_node_children_by_field_id_wasm = wasmExports2["ts_node_children_by_field_id_wasm"];
					Module["_ts_node_first_child_for_byte_wasm"] = _ts_node_first_child_for_byte_wasm = wasmExports2["ts_node_first_child_for_byte_wasm"];
					Module["_ts_node_first_named_child_for_byte_wasm"] = _ts_node_first_named_child_for_byte_wasm = wasmExports2["ts_node_first_named_child_for_byte_wasm"];
					Module["_ts_node_grammar_symbol_wasm"] = _ts_node_grammar_symbol_wasm = wasmExports2["ts_node_grammar_symbol_wasm"];
					Module["_ts_node_child_count_wasm"] = _ts_node_child_count_wasm = wasmExports2["ts_node_child_count_wasm"];
					Module["_ts_node_named_child_count_wasm"] = _ts_node_named_child_count_wasm = wasmExports2["ts_node_named_child_count_wasm"];
					Module["_ts_node_child_wasm"] = _ts_node_child_wasm = wasmExports2["ts_node_child_wasm"];
					Module["_ts_node_named_child_wasm"] = _ts_node_named_child_wasm = wasmExports2["ts_node_named_child_wasm"];
					Module["_ts_node_child_by_field_id_wasm"] = _ts_node_child_by_field_id_wasm = wasmExports2["ts_node_child_by_field_id_wasm"];
					Module["_ts_node_next_sibling_wasm"] = _ts_node_next_sibling_wasm = wasmExports2["ts_node_next_sibling_wasm"];
					Module["_ts_node_prev_sibling_wasm"] = _ts_node_prev_sibling_wasm = wasmExports2["ts_node_prev_sibling_wasm"];
					Module["_ts_node_next_named_sibling_wasm"] = _ts_node_next_named_sibling_wasm = wasmExports2["ts_node_next_named_sibling_wasm"];
					Module["_ts_node_prev_named_sibling_wasm"] = _ts_node_prev_named_sibling_wasm = wasmExports2["ts_node_prev_named_sibling_wasm"];
					Module["_ts_node_descendant_count_wasm"] = _ts_node_descendant_count_wasm = wasmExports2["ts_node_descendant_count_wasm"];
					Module["_ts_node_parent_wasm"] = _ts_node_parent_wasm = wasmExports2["ts_node_parent_wasm"];
					Module["_ts_node_child_with_descendant_wasm"] = _ts_node_child_with_descendant_wasm = wasmExports2["ts_node_child_with_descendant_wasm"];
					Module["_ts_node_descendant_for_index_wasm"] = _ts_node_descendant_for_index_wasm = wasmExports2["ts_node_descendant_for_index_wasm"];
					Module["_ts_node_named_descendant_for_index_wasm"] = _ts_node_named_descendant_for_index_wasm = wasmExports2["ts_node_named_descendant_for_index_wasm"];
					Module["_ts_node_descendant_for_position_wasm"] = _ts_node_descendant_for_position_wasm = wasmExports2["ts_node_descendant_for_position_wasm"];
					Module["_ts_node_named_descendant_for_position_wasm"] = _ts_node_named_descendant_for_position_wasm = wasmExports2["ts_node_named_descendant_for_position_wasm"];
					Module["_ts_node_start_point_wasm"] = _ts_node_start_point_wasm = wasmExports2["ts_node_start_point_wasm"];
					Module["_ts_node_end_point_wasm"] = _ts_node_end_point_wasm = wasmExports2["ts_node_end_point_wasm"];
					Module["_ts_node_start_index_wasm"] = _ts_node_start_index_wasm = wasmExports2["ts_node_start_index_wasm"];
					Module["_ts_node_end_index_wasm"] = _ts_node_end_index_wasm = wasmExports2["ts_node_end_index_wasm"];
					Module["_ts_node_to_string_wasm"] = _ts_node_to_string_wasm = wasmExports2["ts_node_to_string_wasm"];
					Module["_ts_node_children_wasm"] = _ts_node_children_wasm = wasmExports2["ts_node_children_wasm"];
					Module["_ts_node_named_children_wasm"] = _ts_node_named_children_wasm = wasmExports2["ts_node_named_children_wasm"];
					Module["_ts_node_descendants_of_type_wasm"] = _ts_node_descendants_of_type_wasm = wasmExports2["ts_node_descendants_of_type_wasm"];
					Module["_ts_node_is_named_wasm"] = _ts_node_is_named_wasm = wasmExports2["ts_node_is_named_wasm"];
					Module["_ts_node_has_changes_wasm"] = _ts_node_has_changes_wasm = wasmExports2["ts_node_has_changes_wasm"];
					Module["_ts_node_has_error_wasm"] = _ts_node_has_error_wasm = wasmExports2["ts_node_has_error_wasm"];
					Module["_ts_node_is_error_wasm"] = _ts_node_is_error_wasm = wasmExports2["ts_node_is_error_wasm"];
					Module["_ts_node_is_missing_wasm"] = _ts_node_is_missing_wasm = wasmExports2["ts_node_is_missing_wasm"];
					Module["_ts_node_is_extra_wasm"] = _ts_node_is_extra_wasm = wasmExports2["ts_node_is_extra_wasm"];
					Module["_ts_node_parse_state_wasm"] = _ts_node_parse_state_wasm = wasmExports2["ts_node_parse_state_wasm"];
					Module["_ts_node_next_parse_state_wasm"] = _ts_node_next_parse_state_wasm = wasmExports2["ts_node_next_parse_state_wasm"];
					Module["_ts_query_matches_wasm"] = _ts_query_matches_wasm = wasmExports2["ts_query_matches_wasm"];
					Module["_ts_query_captures_wasm"] = _ts_query_captures_wasm = wasmExports2["ts_query_captures_wasm"];
					Module["_memset"] = _memset = wasmExports2["memset"];
					Module["_memcpy"] = _memcpy = wasmExports2["memcpy"];
					Module["_memmove"] = _memmove = wasmExports2["memmove"];
					Module["_iswalpha"] = _iswalpha = wasmExports2["iswalpha"];
					Module["_iswblank"] = _iswblank = wasmExports2["iswblank"];
					Module["_iswdigit"] = _iswdigit = wasmExports2["iswdigit"];
					Module["_iswlower"] = _iswlower = wasmExports2["iswlower"];
					Module["_iswpunct"] = _iswpunct = wasmExports2["iswpunct"];
					Module["_iswupper"] = _iswupper = wasmExports2["iswupper"];
					Module["_iswxdigit"] = _iswxdigit = wasmExports2["iswxdigit"];
					Module["_memchr"] = _memchr = wasmExports2["memchr"];
					Module["_strcmp"] = _strcmp = wasmExports2["strcmp"];
					Module["_strncat"] = _strncat = wasmExports2["strncat"];
					Module["_strncpy"] = _strncpy = wasmExports2["strncpy"];
					Module["_towlower"] = _towlower = wasmExports2["towlower"];
					Module["_towupper"] = _towupper = wasmExports2["towupper"];
					_setThrew = wasmExports2["setThrew"];
					__emscripten_stack_restore = wasmExports2["_emscripten_stack_restore"];
					__emscripten_stack_alloc = wasmExports2["_emscripten_stack_alloc"];
					_emscripten_stack_get_current = wasmExports2["emscripten_stack_get_current"];
					___wasm_apply_data_relocs = wasmExports2["__wasm_apply_data_relocs"];
				}
				__name(assignWasmExports, "assignWasmExports");
				var wasmImports = {
					__heap_base: ___heap_base,
					__indirect_function_table: wasmTable,
					__memory_base: ___memory_base,
					__stack_high: ___stack_high,
					__stack_low: ___stack_low,
					__stack_pointer: ___stack_pointer,
					__table_base: ___table_base,
					_abort_js: __abort_js,
					emscripten_resize_heap: _emscripten_resize_heap,
					fd_close: _fd_close,
					fd_seek: _fd_seek,
					fd_write: _fd_write,
					memory: wasmMemory,
					tree_sitter_log_callback: _tree_sitter_log_callback,
					tree_sitter_parse_callback: _tree_sitter_parse_callback,
					tree_sitter_progress_callback: _tree_sitter_progress_callback,
					tree_sitter_query_progress_callback: _tree_sitter_query_progress_callback
				};
				function callMain(args2 = []) {
					var entryFunction = resolveGlobalSymbol("main").sym;
					if (!entryFunction) return;
					args2.unshift(thisProgram);
					var argc = args2.length;
					var argv = stackAlloc((argc + 1) * 4);
					var argv_ptr = argv;
					args2.forEach((arg) => {
						LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, stringToUTF8OnStack(arg));
						argv_ptr += 4;
					});
					LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, 0);
					try {
						var ret = entryFunction(argc, argv);
						exitJS(ret, true);
						return ret;
					} catch (e) {
						return handleException(e);
					}
				}
				__name(callMain, "callMain");
				function run(args2 = arguments_) {
					if (runDependencies > 0) {
						dependenciesFulfilled = run;
						return;
					}
					preRun();
					if (runDependencies > 0) {
						dependenciesFulfilled = run;
						return;
					}
					function doRun() {
						Module["calledRun"] = true;
						if (ABORT) return;
						initRuntime();
						preMain();
						readyPromiseResolve?.(Module);
						Module["onRuntimeInitialized"]?.();
						if (!(Module["noInitialRun"] || false)) callMain(args2);
						postRun();
					}
					__name(doRun, "doRun");
					if (Module["setStatus"]) {
						Module["setStatus"]("Running...");
						setTimeout(() => {
							setTimeout(() => Module["setStatus"](""), 1);
							doRun();
						}, 1);
					} else doRun();
				}
				__name(run, "run");
				var wasmExports = await createWasm();
				run();
				if (runtimeInitialized) moduleRtn = Module;
				else moduleRtn = new Promise((resolve, reject) => {
					readyPromiseResolve = resolve;
					readyPromiseReject = reject;
				});
				return moduleRtn;
			};
		})();
		if (typeof exports === "object" && typeof module === "object") {
			module.exports = Module;
			module.exports.default = Module;
		} else if (typeof define === "function" && define["amd"]) define([], () => Module);
	} });
	var index_exports = {};
	__export(index_exports, {
		CaptureQuantifier: () => CaptureQuantifier,
		Edit: () => Edit,
		LANGUAGE_VERSION: () => LANGUAGE_VERSION,
		Language: () => Language,
		LookaheadIterator: () => LookaheadIterator,
		MIN_COMPATIBLE_VERSION: () => MIN_COMPATIBLE_VERSION,
		Node: () => Node,
		Parser: () => Parser,
		Query: () => Query,
		Tree: () => Tree,
		TreeCursor: () => TreeCursor
	});
	module.exports = __toCommonJS(index_exports);
	var Edit = class {
		static {
			__name(this, "Edit");
		}
		startPosition;
		oldEndPosition;
		newEndPosition;
		startIndex;
		oldEndIndex;
		newEndIndex;
		constructor({ startIndex, oldEndIndex, newEndIndex, startPosition, oldEndPosition, newEndPosition }) {
			this.startIndex = startIndex >>> 0;
			this.oldEndIndex = oldEndIndex >>> 0;
			this.newEndIndex = newEndIndex >>> 0;
			this.startPosition = startPosition;
			this.oldEndPosition = oldEndPosition;
			this.newEndPosition = newEndPosition;
		}
		editPoint(point, index) {
			let newIndex = index;
			const newPoint = { ...point };
			if (index >= this.oldEndIndex) {
				newIndex = this.newEndIndex + (index - this.oldEndIndex);
				const originalRow = point.row;
				newPoint.row = this.newEndPosition.row + (point.row - this.oldEndPosition.row);
				newPoint.column = originalRow === this.oldEndPosition.row ? this.newEndPosition.column + (point.column - this.oldEndPosition.column) : point.column;
			} else if (index > this.startIndex) {
				newIndex = this.newEndIndex;
				newPoint.row = this.newEndPosition.row;
				newPoint.column = this.newEndPosition.column;
			}
			return {
				point: newPoint,
				index: newIndex
			};
		}
		editRange(range) {
			const newRange = {
				startIndex: range.startIndex,
				startPosition: { ...range.startPosition },
				endIndex: range.endIndex,
				endPosition: { ...range.endPosition }
			};
			if (range.endIndex >= this.oldEndIndex) {
				if (range.endIndex !== Number.MAX_SAFE_INTEGER) {
					newRange.endIndex = this.newEndIndex + (range.endIndex - this.oldEndIndex);
					newRange.endPosition = {
						row: this.newEndPosition.row + (range.endPosition.row - this.oldEndPosition.row),
						column: range.endPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range.endPosition.column - this.oldEndPosition.column) : range.endPosition.column
					};
					if (newRange.endIndex < this.newEndIndex) {
						newRange.endIndex = Number.MAX_SAFE_INTEGER;
						newRange.endPosition = {
							row: Number.MAX_SAFE_INTEGER,
							column: Number.MAX_SAFE_INTEGER
						};
					}
				}
			} else if (range.endIndex > this.startIndex) {
				newRange.endIndex = this.startIndex;
				newRange.endPosition = { ...this.startPosition };
			}
			if (range.startIndex >= this.oldEndIndex) {
				newRange.startIndex = this.newEndIndex + (range.startIndex - this.oldEndIndex);
				newRange.startPosition = {
					row: this.newEndPosition.row + (range.startPosition.row - this.oldEndPosition.row),
					column: range.startPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range.startPosition.column - this.oldEndPosition.column) : range.startPosition.column
				};
				if (newRange.startIndex < this.newEndIndex) {
					newRange.startIndex = Number.MAX_SAFE_INTEGER;
					newRange.startPosition = {
						row: Number.MAX_SAFE_INTEGER,
						column: Number.MAX_SAFE_INTEGER
					};
				}
			} else if (range.startIndex > this.startIndex) {
				newRange.startIndex = this.startIndex;
				newRange.startPosition = { ...this.startPosition };
			}
			return newRange;
		}
	};
	var SIZE_OF_SHORT = 2;
	var SIZE_OF_INT = 4;
	var SIZE_OF_CURSOR = 4 * SIZE_OF_INT;
	var SIZE_OF_NODE = 5 * SIZE_OF_INT;
	var SIZE_OF_POINT = 2 * SIZE_OF_INT;
	var SIZE_OF_RANGE = 2 * SIZE_OF_INT + 2 * SIZE_OF_POINT;
	var ZERO_POINT = {
		row: 0,
		column: 0
	};
	var INTERNAL = Symbol("INTERNAL");
	function assertInternal(x) {
		if (x !== INTERNAL) throw new Error("Illegal constructor");
	}
	__name(assertInternal, "assertInternal");
	function isPoint(point) {
		return !!point && typeof point.row === "number" && typeof point.column === "number";
	}
	__name(isPoint, "isPoint");
	function setModule(module2) {
		C = module2;
	}
	__name(setModule, "setModule");
	var C;
	function newFinalizer(handler) {
		try {
			return new FinalizationRegistry(handler);
		} catch (e) {
			console.error("Unsupported FinalizationRegistry:", e);
			return;
		}
	}
	__name(newFinalizer, "newFinalizer");
	var finalizer = newFinalizer((address) => {
		C._ts_lookahead_iterator_delete(address);
	});
	var LookaheadIterator = class {
		static {
			__name(this, "LookaheadIterator");
		}
		[0] = 0;
		language;
		positioned = false;
		constructor(internal, address, language) {
			assertInternal(internal);
			this[0] = address;
			this.language = language;
			finalizer?.register(this, address, this);
		}
		get currentTypeId() {
			return this.positioned ? C._ts_lookahead_iterator_current_symbol(this[0]) : null;
		}
		get currentType() {
			const id = this.currentTypeId;
			if (id === null) return null;
			return this.language.types[id] ?? C.UTF8ToString(C._ts_language_symbol_name(this.language[0], id));
		}
		delete() {
			finalizer?.unregister(this);
			C._ts_lookahead_iterator_delete(this[0]);
			this[0] = 0;
		}
		reset(language, stateId) {
			if (C._ts_lookahead_iterator_reset(this[0], language[0], stateId)) {
				this.language = language;
				this.positioned = false;
				return true;
			}
			return false;
		}
		resetState(stateId) {
			if (!C._ts_lookahead_iterator_reset_state(this[0], stateId)) return false;
			this.positioned = false;
			return true;
		}
		[Symbol.iterator]() {
			return { next: __name(() => {
				this.positioned = Boolean(C._ts_lookahead_iterator_next(this[0]));
				const value = this.currentType;
				return value === null ? {
					done: true,
					value: ""
				} : {
					done: false,
					value
				};
			}, "next") };
		}
	};
	function getText(tree, startIndex, endIndex, startPosition) {
		const length = endIndex - startIndex;
		let result = tree.textCallback(startIndex, startPosition);
		if (result) {
			startIndex += result.length;
			while (startIndex < endIndex) {
				const string = tree.textCallback(startIndex, startPosition);
				if (string && string.length > 0) {
					startIndex += string.length;
					result += string;
				} else break;
			}
			if (startIndex > endIndex) result = result.slice(0, length);
		}
		return result ?? "";
	}
	__name(getText, "getText");
	var finalizer2 = newFinalizer((address) => {
		C._ts_tree_delete(address);
	});
	var Tree = class _Tree {
		static {
			__name(this, "Tree");
		}
		[0] = 0;
		textCallback;
		language;
		constructor(internal, address, language, textCallback) {
			assertInternal(internal);
			this[0] = address;
			this.language = language;
			this.textCallback = textCallback;
			finalizer2?.register(this, address, this);
		}
		copy() {
			const address = C._ts_tree_copy(this[0]);
			return new _Tree(INTERNAL, address, this.language, this.textCallback);
		}
		delete() {
			finalizer2?.unregister(this);
			C._ts_tree_delete(this[0]);
			this[0] = 0;
		}
		get rootNode() {
			C._ts_tree_root_node_wasm(this[0]);
			return unmarshalNode(this);
		}
		rootNodeWithOffset(offsetBytes, offsetExtent) {
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			C.setValue(address, offsetBytes, "i32");
			marshalPoint(address + SIZE_OF_INT, offsetExtent);
			C._ts_tree_root_node_with_offset_wasm(this[0]);
			return unmarshalNode(this);
		}
		edit(edit) {
			marshalEdit(edit);
			C._ts_tree_edit_wasm(this[0]);
		}
		walk() {
			return this.rootNode.walk();
		}
		getChangedRanges(other) {
			if (!(other instanceof _Tree)) throw new TypeError("Argument must be a Tree");
			C._ts_tree_get_changed_ranges_wasm(this[0], other[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = unmarshalRange(address);
					address += SIZE_OF_RANGE;
				}
				C._free(buffer);
			}
			return result;
		}
		getIncludedRanges() {
			C._ts_tree_included_ranges_wasm(this[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = unmarshalRange(address);
					address += SIZE_OF_RANGE;
				}
				C._free(buffer);
			}
			return result;
		}
	};
	var finalizer3 = newFinalizer((handles) => {
		marshalTreeCursor({ handles });
		C._ts_tree_cursor_delete_wasm(0);
	});
	var TreeCursor = class _TreeCursor {
		static {
			__name(this, "TreeCursor");
		}
		handles = [
			0,
			0,
			0,
			0
		];
		tree;
		constructor(internal, tree) {
			assertInternal(internal);
			this.tree = tree;
			unmarshalTreeCursor(this);
			finalizer3?.register(this, this.handles, this);
		}
		copy() {
			marshalTreeCursor(this);
			C._ts_tree_cursor_copy_wasm(this.tree[0]);
			return new _TreeCursor(INTERNAL, this.tree);
		}
		delete() {
			finalizer3?.unregister(this);
			marshalTreeCursor(this);
			C._ts_tree_cursor_delete_wasm(this.tree[0]);
			this.handles.fill(0);
		}
		get currentNode() {
			marshalTreeCursor(this);
			C._ts_tree_cursor_current_node_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get currentFieldId() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_field_id_wasm(this.tree[0]);
		}
		get currentFieldName() {
			return this.tree.language.fields[this.currentFieldId];
		}
		get currentDepth() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_depth_wasm(this.tree[0]);
		}
		get currentDescendantIndex() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_descendant_index_wasm(this.tree[0]);
		}
		get nodeType() {
			return this.tree.language.types[this.nodeTypeId] || "ERROR";
		}
		get nodeTypeId() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_node_type_id_wasm(this.tree[0]);
		}
		get nodeStateId() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_node_state_id_wasm(this.tree[0]);
		}
		get nodeId() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_node_id_wasm(this.tree[0]);
		}
		get nodeIsNamed() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_node_is_named_wasm(this.tree[0]) === 1;
		}
		get nodeIsMissing() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_current_node_is_missing_wasm(this.tree[0]) === 1;
		}
		get nodeText() {
			marshalTreeCursor(this);
			const startIndex = C._ts_tree_cursor_start_index_wasm(this.tree[0]);
			const endIndex = C._ts_tree_cursor_end_index_wasm(this.tree[0]);
			C._ts_tree_cursor_start_position_wasm(this.tree[0]);
			const startPosition = unmarshalPoint(TRANSFER_BUFFER);
			return getText(this.tree, startIndex, endIndex, startPosition);
		}
		get startPosition() {
			marshalTreeCursor(this);
			C._ts_tree_cursor_start_position_wasm(this.tree[0]);
			return unmarshalPoint(TRANSFER_BUFFER);
		}
		get endPosition() {
			marshalTreeCursor(this);
			C._ts_tree_cursor_end_position_wasm(this.tree[0]);
			return unmarshalPoint(TRANSFER_BUFFER);
		}
		get startIndex() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_start_index_wasm(this.tree[0]);
		}
		get endIndex() {
			marshalTreeCursor(this);
			return C._ts_tree_cursor_end_index_wasm(this.tree[0]);
		}
		gotoFirstChild() {
			marshalTreeCursor(this);
			const result = C._ts_tree_cursor_goto_first_child_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoLastChild() {
			marshalTreeCursor(this);
			const result = C._ts_tree_cursor_goto_last_child_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoParent() {
			marshalTreeCursor(this);
			const result = C._ts_tree_cursor_goto_parent_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoNextSibling() {
			marshalTreeCursor(this);
			const result = C._ts_tree_cursor_goto_next_sibling_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoPreviousSibling() {
			marshalTreeCursor(this);
			const result = C._ts_tree_cursor_goto_previous_sibling_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoDescendant(goalDescendantIndex) {
			marshalTreeCursor(this);
			C._ts_tree_cursor_goto_descendant_wasm(this.tree[0], goalDescendantIndex);
			unmarshalTreeCursor(this);
		}
		gotoFirstChildForIndex(goalIndex) {
			marshalTreeCursor(this);
			C.setValue(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalIndex, "i32");
			const result = C._ts_tree_cursor_goto_first_child_for_index_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		gotoFirstChildForPosition(goalPosition) {
			marshalTreeCursor(this);
			marshalPoint(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalPosition);
			const result = C._ts_tree_cursor_goto_first_child_for_position_wasm(this.tree[0]);
			unmarshalTreeCursor(this);
			return result === 1;
		}
		reset(node) {
			marshalNode(node);
			marshalTreeCursor(this, TRANSFER_BUFFER + SIZE_OF_NODE);
			C._ts_tree_cursor_reset_wasm(node.tree[0]);
			unmarshalTreeCursor(this);
			this.tree = node.tree;
		}
		resetTo(cursor) {
			marshalTreeCursor(this, TRANSFER_BUFFER);
			marshalTreeCursor(cursor, TRANSFER_BUFFER + SIZE_OF_CURSOR);
			C._ts_tree_cursor_reset_to_wasm(this.tree[0], cursor.tree[0]);
			unmarshalTreeCursor(this);
			this.tree = cursor.tree;
		}
	};
	var Node = class {
		static {
			__name(this, "Node");
		}
		[0] = 0;
		_children;
		_namedChildren;
		constructor(internal, { id, tree, startIndex, startPosition, other }) {
			assertInternal(internal);
			this[0] = other;
			this.id = id;
			this.tree = tree;
			this.startIndex = startIndex;
			this.startPosition = startPosition;
		}
		id;
		startIndex;
		startPosition;
		tree;
		get typeId() {
			marshalNode(this);
			return C._ts_node_symbol_wasm(this.tree[0]);
		}
		get grammarId() {
			marshalNode(this);
			return C._ts_node_grammar_symbol_wasm(this.tree[0]);
		}
		get type() {
			return this.tree.language.types[this.typeId] || "ERROR";
		}
		get grammarType() {
			return this.tree.language.types[this.grammarId] || "ERROR";
		}
		get isNamed() {
			marshalNode(this);
			return C._ts_node_is_named_wasm(this.tree[0]) === 1;
		}
		get isExtra() {
			marshalNode(this);
			return C._ts_node_is_extra_wasm(this.tree[0]) === 1;
		}
		get isError() {
			marshalNode(this);
			return C._ts_node_is_error_wasm(this.tree[0]) === 1;
		}
		get isMissing() {
			marshalNode(this);
			return C._ts_node_is_missing_wasm(this.tree[0]) === 1;
		}
		get hasChanges() {
			marshalNode(this);
			return C._ts_node_has_changes_wasm(this.tree[0]) === 1;
		}
		get hasError() {
			marshalNode(this);
			return C._ts_node_has_error_wasm(this.tree[0]) === 1;
		}
		get endIndex() {
			marshalNode(this);
			return C._ts_node_end_index_wasm(this.tree[0]);
		}
		get endPosition() {
			marshalNode(this);
			C._ts_node_end_point_wasm(this.tree[0]);
			return unmarshalPoint(TRANSFER_BUFFER);
		}
		get text() {
			return getText(this.tree, this.startIndex, this.endIndex, this.startPosition);
		}
		get parseState() {
			marshalNode(this);
			return C._ts_node_parse_state_wasm(this.tree[0]);
		}
		get nextParseState() {
			marshalNode(this);
			return C._ts_node_next_parse_state_wasm(this.tree[0]);
		}
		equals(other) {
			return this.tree === other.tree && this.id === other.id;
		}
		child(index) {
			marshalNode(this);
			C._ts_node_child_wasm(this.tree[0], index);
			return unmarshalNode(this.tree);
		}
		namedChild(index) {
			marshalNode(this);
			C._ts_node_named_child_wasm(this.tree[0], index);
			return unmarshalNode(this.tree);
		}
		childForFieldId(fieldId) {
			marshalNode(this);
			C._ts_node_child_by_field_id_wasm(this.tree[0], fieldId);
			return unmarshalNode(this.tree);
		}
		childForFieldName(fieldName) {
			const fieldId = this.tree.language.fields.indexOf(fieldName);
			if (fieldId !== -1) return this.childForFieldId(fieldId);
			return null;
		}
		fieldNameForChild(index) {
			marshalNode(this);
			const address = C._ts_node_field_name_for_child_wasm(this.tree[0], index);
			if (!address) return null;
			return C.AsciiToString(address);
		}
		fieldNameForNamedChild(index) {
			marshalNode(this);
			const address = C._ts_node_field_name_for_named_child_wasm(this.tree[0], index);
			if (!address) return null;
			return C.AsciiToString(address);
		}
		childrenForFieldName(fieldName) {
			const fieldId = this.tree.language.fields.indexOf(fieldName);
			if (fieldId !== -1 && fieldId !== 0) return this.childrenForFieldId(fieldId);
			return [];
		}
		childrenForFieldId(fieldId) {
			marshalNode(this);
			C._ts_node_children_by_field_id_wasm(this.tree[0], fieldId);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = unmarshalNode(this.tree, address);
					address += SIZE_OF_NODE;
				}
				C._free(buffer);
			}
			return result;
		}
		firstChildForIndex(index) {
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			C.setValue(address, index, "i32");
			C._ts_node_first_child_for_byte_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		firstNamedChildForIndex(index) {
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			C.setValue(address, index, "i32");
			C._ts_node_first_named_child_for_byte_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get childCount() {
			marshalNode(this);
			return C._ts_node_child_count_wasm(this.tree[0]);
		}
		get namedChildCount() {
			marshalNode(this);
			return C._ts_node_named_child_count_wasm(this.tree[0]);
		}
		get firstChild() {
			return this.child(0);
		}
		get firstNamedChild() {
			return this.namedChild(0);
		}
		get lastChild() {
			return this.child(this.childCount - 1);
		}
		get lastNamedChild() {
			return this.namedChild(this.namedChildCount - 1);
		}
		get children() {
			if (!this._children) {
				marshalNode(this);
				C._ts_node_children_wasm(this.tree[0]);
				const count = C.getValue(TRANSFER_BUFFER, "i32");
				const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
				this._children = new Array(count);
				if (count > 0) {
					let address = buffer;
					for (let i2 = 0; i2 < count; i2++) {
						this._children[i2] = unmarshalNode(this.tree, address);
						address += SIZE_OF_NODE;
					}
					C._free(buffer);
				}
			}
			return this._children;
		}
		get namedChildren() {
			if (!this._namedChildren) {
				marshalNode(this);
				C._ts_node_named_children_wasm(this.tree[0]);
				const count = C.getValue(TRANSFER_BUFFER, "i32");
				const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
				this._namedChildren = new Array(count);
				if (count > 0) {
					let address = buffer;
					for (let i2 = 0; i2 < count; i2++) {
						this._namedChildren[i2] = unmarshalNode(this.tree, address);
						address += SIZE_OF_NODE;
					}
					C._free(buffer);
				}
			}
			return this._namedChildren;
		}
		descendantsOfType(types, startPosition = ZERO_POINT, endPosition = ZERO_POINT) {
			if (!Array.isArray(types)) types = [types];
			const symbols = [];
			const typesBySymbol = this.tree.language.types;
			for (let i2 = 0, n = typesBySymbol.length; i2 < n; i2++) if (types.includes(typesBySymbol[i2])) symbols.push(i2);
			if (types.includes("ERROR")) symbols.push(65535);
			const symbolsAddress = C._malloc(SIZE_OF_INT * symbols.length);
			for (let i2 = 0, n = symbols.length; i2 < n; i2++) C.setValue(symbolsAddress + i2 * SIZE_OF_INT, symbols[i2], "i32");
			marshalNode(this);
			C._ts_node_descendants_of_type_wasm(this.tree[0], symbolsAddress, symbols.length, startPosition.row, startPosition.column, endPosition.row, endPosition.column);
			const descendantCount = C.getValue(TRANSFER_BUFFER, "i32");
			const descendantAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(descendantCount);
			if (descendantCount > 0) {
				let address = descendantAddress;
				for (let i2 = 0; i2 < descendantCount; i2++) {
					result[i2] = unmarshalNode(this.tree, address);
					address += SIZE_OF_NODE;
				}
			}
			C._free(descendantAddress);
			C._free(symbolsAddress);
			return result;
		}
		get nextSibling() {
			marshalNode(this);
			C._ts_node_next_sibling_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get previousSibling() {
			marshalNode(this);
			C._ts_node_prev_sibling_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get nextNamedSibling() {
			marshalNode(this);
			C._ts_node_next_named_sibling_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get previousNamedSibling() {
			marshalNode(this);
			C._ts_node_prev_named_sibling_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		get descendantCount() {
			marshalNode(this);
			return C._ts_node_descendant_count_wasm(this.tree[0]);
		}
		get parent() {
			marshalNode(this);
			C._ts_node_parent_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		childWithDescendant(descendant) {
			marshalNode(this);
			marshalNode(descendant, 1);
			C._ts_node_child_with_descendant_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		descendantForIndex(start2, end = start2) {
			if (typeof start2 !== "number" || typeof end !== "number") throw new Error("Arguments must be numbers");
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			C.setValue(address, start2, "i32");
			C.setValue(address + SIZE_OF_INT, end, "i32");
			C._ts_node_descendant_for_index_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		namedDescendantForIndex(start2, end = start2) {
			if (typeof start2 !== "number" || typeof end !== "number") throw new Error("Arguments must be numbers");
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			C.setValue(address, start2, "i32");
			C.setValue(address + SIZE_OF_INT, end, "i32");
			C._ts_node_named_descendant_for_index_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		descendantForPosition(start2, end = start2) {
			if (!isPoint(start2) || !isPoint(end)) throw new Error("Arguments must be {row, column} objects");
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			marshalPoint(address, start2);
			marshalPoint(address + SIZE_OF_POINT, end);
			C._ts_node_descendant_for_position_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		namedDescendantForPosition(start2, end = start2) {
			if (!isPoint(start2) || !isPoint(end)) throw new Error("Arguments must be {row, column} objects");
			marshalNode(this);
			const address = TRANSFER_BUFFER + SIZE_OF_NODE;
			marshalPoint(address, start2);
			marshalPoint(address + SIZE_OF_POINT, end);
			C._ts_node_named_descendant_for_position_wasm(this.tree[0]);
			return unmarshalNode(this.tree);
		}
		walk() {
			marshalNode(this);
			C._ts_tree_cursor_new_wasm(this.tree[0]);
			return new TreeCursor(INTERNAL, this.tree);
		}
		edit(edit) {
			const { point, index } = edit.editPoint(this.startPosition, this.startIndex);
			this.startPosition = point;
			this.startIndex = index;
		}
		toString() {
			marshalNode(this);
			const address = C._ts_node_to_string_wasm(this.tree[0]);
			const result = C.AsciiToString(address);
			C._free(address);
			return result;
		}
	};
	function unmarshalCaptures(query, tree, address, patternIndex, result) {
		for (let i2 = 0, n = result.length; i2 < n; i2++) {
			const captureIndex = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			const node = unmarshalNode(tree, address);
			address += SIZE_OF_NODE;
			result[i2] = {
				patternIndex,
				name: query.captureNames[captureIndex],
				node
			};
		}
		return address;
	}
	__name(unmarshalCaptures, "unmarshalCaptures");
	function marshalNode(node, index = 0) {
		let address = TRANSFER_BUFFER + index * SIZE_OF_NODE;
		C.setValue(address, node.id, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, node.startIndex, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, node.startPosition.row, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, node.startPosition.column, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, node[0], "i32");
	}
	__name(marshalNode, "marshalNode");
	function unmarshalNode(tree, address = TRANSFER_BUFFER) {
		const id = C.getValue(address, "i32");
		address += SIZE_OF_INT;
		if (id === 0) return null;
		const index = C.getValue(address, "i32");
		address += SIZE_OF_INT;
		const row = C.getValue(address, "i32");
		address += SIZE_OF_INT;
		const column = C.getValue(address, "i32");
		address += SIZE_OF_INT;
		const other = C.getValue(address, "i32");
		return new Node(INTERNAL, {
			id,
			tree,
			startIndex: index,
			startPosition: {
				row,
				column
			},
			other
		});
	}
	__name(unmarshalNode, "unmarshalNode");
	function marshalTreeCursor({ handles }, address = TRANSFER_BUFFER) {
		C.setValue(address + 0 * SIZE_OF_INT, handles[0], "i32");
		C.setValue(address + 1 * SIZE_OF_INT, handles[1], "i32");
		C.setValue(address + 2 * SIZE_OF_INT, handles[2], "i32");
		C.setValue(address + 3 * SIZE_OF_INT, handles[3], "i32");
	}
	__name(marshalTreeCursor, "marshalTreeCursor");
	function unmarshalTreeCursor({ handles }) {
		handles[0] = C.getValue(TRANSFER_BUFFER + 0 * SIZE_OF_INT, "i32");
		handles[1] = C.getValue(TRANSFER_BUFFER + 1 * SIZE_OF_INT, "i32");
		handles[2] = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
		handles[3] = C.getValue(TRANSFER_BUFFER + 3 * SIZE_OF_INT, "i32");
	}
	__name(unmarshalTreeCursor, "unmarshalTreeCursor");
	function marshalPoint(address, point) {
		C.setValue(address, point.row, "i32");
		C.setValue(address + SIZE_OF_INT, point.column, "i32");
	}
	__name(marshalPoint, "marshalPoint");
	function unmarshalPoint(address) {
		return {
			row: C.getValue(address, "i32") >>> 0,
			column: C.getValue(address + SIZE_OF_INT, "i32") >>> 0
		};
	}
	__name(unmarshalPoint, "unmarshalPoint");
	function marshalRange(address, range) {
		marshalPoint(address, range.startPosition);
		address += SIZE_OF_POINT;
		marshalPoint(address, range.endPosition);
		address += SIZE_OF_POINT;
		C.setValue(address, range.startIndex, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, range.endIndex, "i32");
		address += SIZE_OF_INT;
	}
	__name(marshalRange, "marshalRange");
	function unmarshalRange(address) {
		const result = {};
		result.startPosition = unmarshalPoint(address);
		address += SIZE_OF_POINT;
		result.endPosition = unmarshalPoint(address);
		address += SIZE_OF_POINT;
		result.startIndex = C.getValue(address, "i32") >>> 0;
		address += SIZE_OF_INT;
		result.endIndex = C.getValue(address, "i32") >>> 0;
		return result;
	}
	__name(unmarshalRange, "unmarshalRange");
	function marshalEdit(edit, address = TRANSFER_BUFFER) {
		marshalPoint(address, edit.startPosition);
		address += SIZE_OF_POINT;
		marshalPoint(address, edit.oldEndPosition);
		address += SIZE_OF_POINT;
		marshalPoint(address, edit.newEndPosition);
		address += SIZE_OF_POINT;
		C.setValue(address, edit.startIndex, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, edit.oldEndIndex, "i32");
		address += SIZE_OF_INT;
		C.setValue(address, edit.newEndIndex, "i32");
		address += SIZE_OF_INT;
	}
	__name(marshalEdit, "marshalEdit");
	function unmarshalLanguageMetadata(address) {
		return {
			major_version: C.getValue(address, "i32"),
			minor_version: C.getValue(address += SIZE_OF_INT, "i32"),
			patch_version: C.getValue(address += SIZE_OF_INT, "i32")
		};
	}
	__name(unmarshalLanguageMetadata, "unmarshalLanguageMetadata");
	var LANGUAGE_FUNCTION_REGEX = /^tree_sitter_\w+$/;
	var Language = class _Language {
		static {
			__name(this, "Language");
		}
		[0] = 0;
		types;
		fields;
		constructor(internal, address) {
			assertInternal(internal);
			this[0] = address;
			this.types = new Array(C._ts_language_symbol_count(this[0]));
			for (let i2 = 0, n = this.types.length; i2 < n; i2++) if (C._ts_language_symbol_type(this[0], i2) < 2) this.types[i2] = C.UTF8ToString(C._ts_language_symbol_name(this[0], i2));
			this.fields = new Array(C._ts_language_field_count(this[0]) + 1);
			for (let i2 = 0, n = this.fields.length; i2 < n; i2++) {
				const fieldName = C._ts_language_field_name_for_id(this[0], i2);
				if (fieldName !== 0) this.fields[i2] = C.UTF8ToString(fieldName);
				else this.fields[i2] = null;
			}
		}
		get name() {
			const ptr = C._ts_language_name(this[0]);
			if (ptr === 0) return null;
			return C.UTF8ToString(ptr);
		}
		get abiVersion() {
			return C._ts_language_abi_version(this[0]);
		}
		get metadata() {
			C._ts_language_metadata_wasm(this[0]);
			if (C.getValue(TRANSFER_BUFFER, "i32") === 0) return null;
			return unmarshalLanguageMetadata(TRANSFER_BUFFER + SIZE_OF_INT);
		}
		get fieldCount() {
			return this.fields.length - 1;
		}
		get stateCount() {
			return C._ts_language_state_count(this[0]);
		}
		fieldIdForName(fieldName) {
			const result = this.fields.indexOf(fieldName);
			return result !== -1 ? result : null;
		}
		fieldNameForId(fieldId) {
			return this.fields[fieldId] ?? null;
		}
		idForNodeType(type, named) {
			const typeLength = C.lengthBytesUTF8(type);
			const typeAddress = C._malloc(typeLength + 1);
			C.stringToUTF8(type, typeAddress, typeLength + 1);
			const result = C._ts_language_symbol_for_name(this[0], typeAddress, typeLength, named ? 1 : 0);
			C._free(typeAddress);
			return result || null;
		}
		get nodeTypeCount() {
			return C._ts_language_symbol_count(this[0]);
		}
		nodeTypeForId(typeId) {
			const name2 = C._ts_language_symbol_name(this[0], typeId);
			return name2 ? C.UTF8ToString(name2) : null;
		}
		nodeTypeIsNamed(typeId) {
			return C._ts_language_type_is_named_wasm(this[0], typeId) ? true : false;
		}
		nodeTypeIsVisible(typeId) {
			return C._ts_language_type_is_visible_wasm(this[0], typeId) ? true : false;
		}
		get supertypes() {
			C._ts_language_supertypes_wasm(this[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = C.getValue(address, "i16");
					address += SIZE_OF_SHORT;
				}
			}
			return result;
		}
		subtypes(supertype) {
			C._ts_language_subtypes_wasm(this[0], supertype);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = C.getValue(address, "i16");
					address += SIZE_OF_SHORT;
				}
			}
			return result;
		}
		nextState(stateId, typeId) {
			return C._ts_language_next_state(this[0], stateId, typeId);
		}
		lookaheadIterator(stateId) {
			const address = C._ts_lookahead_iterator_new(this[0], stateId);
			if (address) return new LookaheadIterator(INTERNAL, address, this);
			return null;
		}
		static async load(input) {
			let binary2;
			if (input instanceof Uint8Array) binary2 = input;
			else if (globalThis.process?.versions.node) binary2 = await (await import("fs/promises")).readFile(input);
			else {
				const response = await fetch(input);
				if (!response.ok) {
					const body2 = await response.text();
					throw new Error(`Language.load failed with status ${response.status}.

${body2}`);
				}
				const retryResp = response.clone();
				try {
					binary2 = await WebAssembly.compileStreaming(response);
				} catch (reason) {
					console.error("wasm streaming compile failed:", reason);
					console.error("falling back to ArrayBuffer instantiation");
					binary2 = new Uint8Array(await retryResp.arrayBuffer());
				}
			}
			const mod = await C.loadWebAssemblyModule(binary2, { loadAsync: true });
			return _Language.loadFromWasmExports(mod, { sync: false });
		}
		static loadFromWasmExports(mod, { sync }) {
			const symbolNames = Object.keys(mod);
			const functionName = symbolNames.find((key) => LANGUAGE_FUNCTION_REGEX.test(key) && !key.includes("external_scanner_"));
			if (!functionName) {
				console.log(`Couldn't find language function in Wasm file. Symbols:
${JSON.stringify(symbolNames, null, 2)}`);
				throw new Error(`Language.${sync ? "loadSync" : "load"} failed: no language function found in Wasm file`);
			}
			const languageAddress = mod[functionName]();
			return new _Language(INTERNAL, languageAddress);
		}
		static loadSync(wasmModule) {
			const mod = C.loadWebAssemblyModule(wasmModule, { loadAsync: false });
			return _Language.loadFromWasmExports(mod, { sync: true });
		}
	};
	var import_web_tree_sitter = __toESM(require_web_tree_sitter(), 1);
	var Module2 = null;
	async function initializeBinding(moduleOptions) {
		return Module2 ??= await (0, import_web_tree_sitter.default)(moduleOptions);
	}
	__name(initializeBinding, "initializeBinding");
	function checkModule() {
		return !!Module2;
	}
	__name(checkModule, "checkModule");
	var TRANSFER_BUFFER;
	var LANGUAGE_VERSION;
	var MIN_COMPATIBLE_VERSION;
	var finalizer4 = newFinalizer((addresses) => {
		C._ts_parser_delete(addresses[0]);
		C._free(addresses[1]);
	});
	var Parser = class {
		static {
			__name(this, "Parser");
		}
		[0] = 0;
		[1] = 0;
		logCallback = null;
		language = null;
		static async init(moduleOptions) {
			setModule(await initializeBinding(moduleOptions));
			TRANSFER_BUFFER = C._ts_init();
			LANGUAGE_VERSION = C.getValue(TRANSFER_BUFFER, "i32");
			MIN_COMPATIBLE_VERSION = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		}
		constructor() {
			this.initialize();
			finalizer4?.register(this, [this[0], this[1]], this);
		}
		initialize() {
			if (!checkModule()) throw new Error("cannot construct a Parser before calling `init()`");
			C._ts_parser_new_wasm();
			this[0] = C.getValue(TRANSFER_BUFFER, "i32");
			this[1] = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		}
		delete() {
			finalizer4?.unregister(this);
			C._ts_parser_delete(this[0]);
			C._free(this[1]);
			this[0] = 0;
			this[1] = 0;
		}
		setLanguage(language) {
			let address;
			if (!language) {
				address = 0;
				this.language = null;
			} else if (language.constructor === Language) {
				address = language[0];
				const version = C._ts_language_abi_version(address);
				if (version < MIN_COMPATIBLE_VERSION || LANGUAGE_VERSION < version) throw new Error(`Incompatible language version ${version}. Compatibility range ${MIN_COMPATIBLE_VERSION} through ${LANGUAGE_VERSION}.`);
				this.language = language;
			} else throw new Error("Argument must be a Language");
			C._ts_parser_set_language(this[0], address);
			return this;
		}
		parse(callback, oldTree, options) {
			if (typeof callback === "string") C.currentParseCallback = (index) => callback.slice(index);
			else if (typeof callback === "function") C.currentParseCallback = callback;
			else throw new Error("Argument must be a string or a function");
			if (options?.progressCallback) C.currentProgressCallback = options.progressCallback;
			else C.currentProgressCallback = null;
			if (this.logCallback) {
				C.currentLogCallback = this.logCallback;
				C._ts_parser_enable_logger_wasm(this[0], 1);
			} else {
				C.currentLogCallback = null;
				C._ts_parser_enable_logger_wasm(this[0], 0);
			}
			let rangeCount = 0;
			let rangeAddress = 0;
			if (options?.includedRanges) {
				rangeCount = options.includedRanges.length;
				rangeAddress = C._calloc(rangeCount, SIZE_OF_RANGE);
				let address = rangeAddress;
				for (let i2 = 0; i2 < rangeCount; i2++) {
					marshalRange(address, options.includedRanges[i2]);
					address += SIZE_OF_RANGE;
				}
			}
			const treeAddress = C._ts_parser_parse_wasm(this[0], this[1], oldTree ? oldTree[0] : 0, rangeAddress, rangeCount);
			if (!treeAddress) {
				C.currentParseCallback = null;
				C.currentLogCallback = null;
				C.currentProgressCallback = null;
				return null;
			}
			if (!this.language) throw new Error("Parser must have a language to parse");
			const result = new Tree(INTERNAL, treeAddress, this.language, C.currentParseCallback);
			C.currentParseCallback = null;
			C.currentLogCallback = null;
			C.currentProgressCallback = null;
			return result;
		}
		reset() {
			C._ts_parser_reset(this[0]);
		}
		getIncludedRanges() {
			C._ts_parser_included_ranges_wasm(this[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const result = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					result[i2] = unmarshalRange(address);
					address += SIZE_OF_RANGE;
				}
				C._free(buffer);
			}
			return result;
		}
		setLogger(callback) {
			if (!callback) this.logCallback = null;
			else if (typeof callback !== "function") throw new Error("Logger callback must be a function");
			else this.logCallback = callback;
			return this;
		}
		getLogger() {
			return this.logCallback;
		}
	};
	var PREDICATE_STEP_TYPE_CAPTURE = 1;
	var PREDICATE_STEP_TYPE_STRING = 2;
	var QUERY_WORD_REGEX = /[\w-]+/g;
	var CaptureQuantifier = {
		Zero: 0,
		ZeroOrOne: 1,
		ZeroOrMore: 2,
		One: 3,
		OneOrMore: 4
	};
	var isCaptureStep = __name((step) => step.type === "capture", "isCaptureStep");
	var isStringStep = __name((step) => step.type === "string", "isStringStep");
	var QueryErrorKind = {
		Syntax: 1,
		NodeName: 2,
		FieldName: 3,
		CaptureName: 4,
		PatternStructure: 5
	};
	var QueryError = class _QueryError extends Error {
		constructor(kind, info2, index, length) {
			super(_QueryError.formatMessage(kind, info2));
			this.kind = kind;
			this.info = info2;
			this.index = index;
			this.length = length;
			this.name = "QueryError";
		}
		kind;
		info;
		index;
		length;
		static {
			__name(this, "QueryError");
		}
		static formatMessage(kind, info2) {
			switch (kind) {
				case QueryErrorKind.NodeName: return `Bad node name '${info2.word}'`;
				case QueryErrorKind.FieldName: return `Bad field name '${info2.word}'`;
				case QueryErrorKind.CaptureName: return `Bad capture name @${info2.word}`;
				case QueryErrorKind.PatternStructure: return `Bad pattern structure at offset ${info2.suffix}`;
				case QueryErrorKind.Syntax: return `Bad syntax at offset ${info2.suffix}`;
			}
		}
	};
	function parseAnyPredicate(steps, index, operator, textPredicates) {
		if (steps.length !== 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps.length - 1}`);
		if (!isCaptureStep(steps[1])) throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}"`);
		const isPositive = operator === "eq?" || operator === "any-eq?";
		const matchAll = !operator.startsWith("any-");
		if (isCaptureStep(steps[2])) {
			const captureName1 = steps[1].name;
			const captureName2 = steps[2].name;
			textPredicates[index].push((captures) => {
				const nodes1 = [];
				const nodes2 = [];
				for (const c of captures) {
					if (c.name === captureName1) nodes1.push(c.node);
					if (c.name === captureName2) nodes2.push(c.node);
				}
				const compare = __name((n1, n2, positive) => {
					return positive ? n1.text === n2.text : n1.text !== n2.text;
				}, "compare");
				return matchAll ? nodes1.every((n1) => nodes2.some((n2) => compare(n1, n2, isPositive))) : nodes1.some((n1) => nodes2.some((n2) => compare(n1, n2, isPositive)));
			});
		} else {
			const captureName = steps[1].name;
			const stringValue = steps[2].value;
			const matches = __name((n) => n.text === stringValue, "matches");
			const doesNotMatch = __name((n) => n.text !== stringValue, "doesNotMatch");
			textPredicates[index].push((captures) => {
				const nodes = [];
				for (const c of captures) if (c.name === captureName) nodes.push(c.node);
				const test = isPositive ? matches : doesNotMatch;
				return matchAll ? nodes.every(test) : nodes.some(test);
			});
		}
	}
	__name(parseAnyPredicate, "parseAnyPredicate");
	function parseMatchPredicate(steps, index, operator, textPredicates) {
		if (steps.length !== 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps.length - 1}.`);
		if (steps[1].type !== "capture") throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}".`);
		if (steps[2].type !== "string") throw new Error(`Second argument of \`#${operator}\` predicate must be a string. Got @${steps[2].name}.`);
		const isPositive = operator === "match?" || operator === "any-match?";
		const matchAll = !operator.startsWith("any-");
		const captureName = steps[1].name;
		const regex = new RegExp(steps[2].value);
		textPredicates[index].push((captures) => {
			const nodes = [];
			for (const c of captures) if (c.name === captureName) nodes.push(c.node.text);
			const test = __name((text, positive) => {
				return positive ? regex.test(text) : !regex.test(text);
			}, "test");
			if (nodes.length === 0) return !isPositive;
			return matchAll ? nodes.every((text) => test(text, isPositive)) : nodes.some((text) => test(text, isPositive));
		});
	}
	__name(parseMatchPredicate, "parseMatchPredicate");
	function parseAnyOfPredicate(steps, index, operator, textPredicates) {
		if (steps.length < 2) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected at least 1. Got ${steps.length - 1}.`);
		if (steps[1].type !== "capture") throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}".`);
		const isPositive = operator === "any-of?";
		const captureName = steps[1].name;
		const stringSteps = steps.slice(2);
		if (!stringSteps.every(isStringStep)) throw new Error(`Arguments to \`#${operator}\` predicate must be strings.".`);
		const values = stringSteps.map((s) => s.value);
		textPredicates[index].push((captures) => {
			const nodes = [];
			for (const c of captures) if (c.name === captureName) nodes.push(c.node.text);
			if (nodes.length === 0) return !isPositive;
			return nodes.every((text) => values.includes(text)) === isPositive;
		});
	}
	__name(parseAnyOfPredicate, "parseAnyOfPredicate");
	function parseIsPredicate(steps, index, operator, assertedProperties, refutedProperties) {
		if (steps.length < 2 || steps.length > 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 1 or 2. Got ${steps.length - 1}.`);
		if (!steps.every(isStringStep)) throw new Error(`Arguments to \`#${operator}\` predicate must be strings.".`);
		const properties = operator === "is?" ? assertedProperties : refutedProperties;
		if (!properties[index]) properties[index] = {};
		properties[index][steps[1].value] = steps[2]?.value ?? null;
	}
	__name(parseIsPredicate, "parseIsPredicate");
	function parseSetDirective(steps, index, setProperties) {
		if (steps.length < 2 || steps.length > 3) throw new Error(`Wrong number of arguments to \`#set!\` predicate. Expected 1 or 2. Got ${steps.length - 1}.`);
		if (!steps.every(isStringStep)) throw new Error(`Arguments to \`#set!\` predicate must be strings.".`);
		if (!setProperties[index]) setProperties[index] = {};
		setProperties[index][steps[1].value] = steps[2]?.value ?? null;
	}
	__name(parseSetDirective, "parseSetDirective");
	function parsePattern(index, stepType, stepValueId, captureNames, stringValues, steps, textPredicates, predicates, setProperties, assertedProperties, refutedProperties) {
		if (stepType === PREDICATE_STEP_TYPE_CAPTURE) {
			const name2 = captureNames[stepValueId];
			steps.push({
				type: "capture",
				name: name2
			});
		} else if (stepType === PREDICATE_STEP_TYPE_STRING) steps.push({
			type: "string",
			value: stringValues[stepValueId]
		});
		else if (steps.length > 0) {
			if (steps[0].type !== "string") throw new Error("Predicates must begin with a literal value");
			const operator = steps[0].value;
			switch (operator) {
				case "any-not-eq?":
				case "not-eq?":
				case "any-eq?":
				case "eq?":
					parseAnyPredicate(steps, index, operator, textPredicates);
					break;
				case "any-not-match?":
				case "not-match?":
				case "any-match?":
				case "match?":
					parseMatchPredicate(steps, index, operator, textPredicates);
					break;
				case "not-any-of?":
				case "any-of?":
					parseAnyOfPredicate(steps, index, operator, textPredicates);
					break;
				case "is?":
				case "is-not?":
					parseIsPredicate(steps, index, operator, assertedProperties, refutedProperties);
					break;
				case "set!":
					parseSetDirective(steps, index, setProperties);
					break;
				default: predicates[index].push({
					operator,
					operands: steps.slice(1)
				});
			}
			steps.length = 0;
		}
	}
	__name(parsePattern, "parsePattern");
	function indexForByteOffset(source, byteOffset) {
		return new TextEncoder().encodeInto(source, new Uint8Array(byteOffset)).read;
	}
	__name(indexForByteOffset, "indexForByteOffset");
	var finalizer5 = newFinalizer((address) => {
		C._ts_query_delete(address);
	});
	var Query = class {
		static {
			__name(this, "Query");
		}
		[0] = 0;
		exceededMatchLimit;
		textPredicates;
		source;
		captureNames;
		captureQuantifiers;
		predicates;
		setProperties;
		assertedProperties;
		refutedProperties;
		matchLimit;
		constructor(language, source) {
			const sourceLength = C.lengthBytesUTF8(source);
			const sourceAddress = C._malloc(sourceLength + 1);
			C.stringToUTF8(source, sourceAddress, sourceLength + 1);
			const address = C._ts_query_new(language[0], sourceAddress, sourceLength, TRANSFER_BUFFER, TRANSFER_BUFFER + SIZE_OF_INT);
			if (!address) {
				const errorId = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
				const errorByte = C.getValue(TRANSFER_BUFFER, "i32");
				const errorIndex = C.UTF8ToString(sourceAddress, errorByte).length;
				const suffix = source.slice(errorIndex, errorIndex + 100).split("\n")[0];
				const word = suffix.match(QUERY_WORD_REGEX)?.[0] ?? "";
				C._free(sourceAddress);
				switch (errorId) {
					case QueryErrorKind.Syntax: throw new QueryError(QueryErrorKind.Syntax, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
					case QueryErrorKind.NodeName: throw new QueryError(errorId, { word }, errorIndex, word.length);
					case QueryErrorKind.FieldName: throw new QueryError(errorId, { word }, errorIndex, word.length);
					case QueryErrorKind.CaptureName: throw new QueryError(errorId, { word }, errorIndex, word.length);
					case QueryErrorKind.PatternStructure: throw new QueryError(errorId, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
				}
			}
			const stringCount = C._ts_query_string_count(address);
			const captureCount = C._ts_query_capture_count(address);
			const patternCount = C._ts_query_pattern_count(address);
			const captureNames = new Array(captureCount);
			const captureQuantifiers = new Array(patternCount);
			const stringValues = new Array(stringCount);
			for (let i2 = 0; i2 < captureCount; i2++) {
				const nameAddress = C._ts_query_capture_name_for_id(address, i2, TRANSFER_BUFFER);
				const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
				captureNames[i2] = C.UTF8ToString(nameAddress, nameLength);
			}
			for (let i2 = 0; i2 < patternCount; i2++) {
				const captureQuantifiersArray = new Array(captureCount);
				for (let j = 0; j < captureCount; j++) {
					const quantifier = C._ts_query_capture_quantifier_for_id(address, i2, j);
					captureQuantifiersArray[j] = quantifier;
				}
				captureQuantifiers[i2] = captureQuantifiersArray;
			}
			for (let i2 = 0; i2 < stringCount; i2++) {
				const valueAddress = C._ts_query_string_value_for_id(address, i2, TRANSFER_BUFFER);
				const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
				stringValues[i2] = C.UTF8ToString(valueAddress, nameLength);
			}
			const setProperties = new Array(patternCount);
			const assertedProperties = new Array(patternCount);
			const refutedProperties = new Array(patternCount);
			const predicates = new Array(patternCount);
			const textPredicates = new Array(patternCount);
			for (let i2 = 0; i2 < patternCount; i2++) {
				const predicatesAddress = C._ts_query_predicates_for_pattern(address, i2, TRANSFER_BUFFER);
				const stepCount = C.getValue(TRANSFER_BUFFER, "i32");
				predicates[i2] = [];
				textPredicates[i2] = [];
				const steps = new Array();
				let stepAddress = predicatesAddress;
				for (let j = 0; j < stepCount; j++) {
					const stepType = C.getValue(stepAddress, "i32");
					stepAddress += SIZE_OF_INT;
					const stepValueId = C.getValue(stepAddress, "i32");
					stepAddress += SIZE_OF_INT;
					parsePattern(i2, stepType, stepValueId, captureNames, stringValues, steps, textPredicates, predicates, setProperties, assertedProperties, refutedProperties);
				}
				Object.freeze(textPredicates[i2]);
				Object.freeze(predicates[i2]);
				Object.freeze(setProperties[i2]);
				Object.freeze(assertedProperties[i2]);
				Object.freeze(refutedProperties[i2]);
			}
			C._free(sourceAddress);
			this[0] = address;
			this.captureNames = captureNames;
			this.captureQuantifiers = captureQuantifiers;
			this.textPredicates = textPredicates;
			this.source = source;
			this.predicates = predicates;
			this.setProperties = setProperties;
			this.assertedProperties = assertedProperties;
			this.refutedProperties = refutedProperties;
			this.exceededMatchLimit = false;
			finalizer5?.register(this, address, this);
		}
		delete() {
			finalizer5?.unregister(this);
			C._ts_query_delete(this[0]);
			this[0] = 0;
		}
		matches(node, options = {}) {
			const startPosition = options.startPosition ?? ZERO_POINT;
			const endPosition = options.endPosition ?? ZERO_POINT;
			const startIndex = options.startIndex ?? 0;
			const endIndex = options.endIndex ?? 0;
			const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
			const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
			const startContainingIndex = options.startContainingIndex ?? 0;
			const endContainingIndex = options.endContainingIndex ?? 0;
			const matchLimit = options.matchLimit ?? 0xffffffff;
			const maxStartDepth = options.maxStartDepth ?? 0xffffffff;
			const progressCallback = options.progressCallback;
			if (typeof matchLimit !== "number") throw new Error("Arguments must be numbers");
			this.matchLimit = matchLimit;
			if (endIndex !== 0 && startIndex > endIndex) throw new Error("`startIndex` cannot be greater than `endIndex`");
			if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) throw new Error("`startPosition` cannot be greater than `endPosition`");
			if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
			if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
			if (progressCallback) C.currentQueryProgressCallback = progressCallback;
			marshalNode(node);
			C._ts_query_matches_wasm(this[0], node.tree[0], startPosition.row, startPosition.column, endPosition.row, endPosition.column, startIndex, endIndex, startContainingPosition.row, startContainingPosition.column, endContainingPosition.row, endContainingPosition.column, startContainingIndex, endContainingIndex, matchLimit, maxStartDepth);
			const rawCount = C.getValue(TRANSFER_BUFFER, "i32");
			const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
			const result = new Array(rawCount);
			this.exceededMatchLimit = Boolean(didExceedMatchLimit);
			let filteredCount = 0;
			let address = startAddress;
			for (let i2 = 0; i2 < rawCount; i2++) {
				const patternIndex = C.getValue(address, "i32");
				address += SIZE_OF_INT;
				const captureCount = C.getValue(address, "i32");
				address += SIZE_OF_INT;
				const captures = new Array(captureCount);
				address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
				if (this.textPredicates[patternIndex].every((p) => p(captures))) {
					result[filteredCount] = {
						patternIndex,
						captures
					};
					const setProperties = this.setProperties[patternIndex];
					result[filteredCount].setProperties = setProperties;
					const assertedProperties = this.assertedProperties[patternIndex];
					result[filteredCount].assertedProperties = assertedProperties;
					const refutedProperties = this.refutedProperties[patternIndex];
					result[filteredCount].refutedProperties = refutedProperties;
					filteredCount++;
				}
			}
			result.length = filteredCount;
			C._free(startAddress);
			C.currentQueryProgressCallback = null;
			return result;
		}
		captures(node, options = {}) {
			const startPosition = options.startPosition ?? ZERO_POINT;
			const endPosition = options.endPosition ?? ZERO_POINT;
			const startIndex = options.startIndex ?? 0;
			const endIndex = options.endIndex ?? 0;
			const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
			const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
			const startContainingIndex = options.startContainingIndex ?? 0;
			const endContainingIndex = options.endContainingIndex ?? 0;
			const matchLimit = options.matchLimit ?? 0xffffffff;
			const maxStartDepth = options.maxStartDepth ?? 0xffffffff;
			const progressCallback = options.progressCallback;
			if (typeof matchLimit !== "number") throw new Error("Arguments must be numbers");
			this.matchLimit = matchLimit;
			if (endIndex !== 0 && startIndex > endIndex) throw new Error("`startIndex` cannot be greater than `endIndex`");
			if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) throw new Error("`startPosition` cannot be greater than `endPosition`");
			if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
			if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
			if (progressCallback) C.currentQueryProgressCallback = progressCallback;
			marshalNode(node);
			C._ts_query_captures_wasm(this[0], node.tree[0], startPosition.row, startPosition.column, endPosition.row, endPosition.column, startIndex, endIndex, startContainingPosition.row, startContainingPosition.column, endContainingPosition.row, endContainingPosition.column, startContainingIndex, endContainingIndex, matchLimit, maxStartDepth);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
			const result = new Array();
			this.exceededMatchLimit = Boolean(didExceedMatchLimit);
			const captures = new Array();
			let address = startAddress;
			for (let i2 = 0; i2 < count; i2++) {
				const patternIndex = C.getValue(address, "i32");
				address += SIZE_OF_INT;
				const captureCount = C.getValue(address, "i32");
				address += SIZE_OF_INT;
				const captureIndex = C.getValue(address, "i32");
				address += SIZE_OF_INT;
				captures.length = captureCount;
				address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
				if (this.textPredicates[patternIndex].every((p) => p(captures))) {
					const capture = captures[captureIndex];
					capture.setProperties = this.setProperties[patternIndex];
					capture.assertedProperties = this.assertedProperties[patternIndex];
					capture.refutedProperties = this.refutedProperties[patternIndex];
					result.push(capture);
				}
			}
			C._free(startAddress);
			C.currentQueryProgressCallback = null;
			return result;
		}
		predicatesForPattern(patternIndex) {
			return this.predicates[patternIndex];
		}
		disableCapture(captureName) {
			const captureNameLength = C.lengthBytesUTF8(captureName);
			const captureNameAddress = C._malloc(captureNameLength + 1);
			C.stringToUTF8(captureName, captureNameAddress, captureNameLength + 1);
			C._ts_query_disable_capture(this[0], captureNameAddress, captureNameLength);
			C._free(captureNameAddress);
		}
		disablePattern(patternIndex) {
			if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
			C._ts_query_disable_pattern(this[0], patternIndex);
		}
		didExceedMatchLimit() {
			return this.exceededMatchLimit;
		}
		startIndexForPattern(patternIndex) {
			if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
			const byteOffset = C._ts_query_start_byte_for_pattern(this[0], patternIndex);
			return indexForByteOffset(this.source, byteOffset);
		}
		endIndexForPattern(patternIndex) {
			if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
			const byteOffset = C._ts_query_end_byte_for_pattern(this[0], patternIndex);
			return indexForByteOffset(this.source, byteOffset);
		}
		patternCount() {
			return C._ts_query_pattern_count(this[0]);
		}
		captureIndexForName(captureName) {
			return this.captureNames.indexOf(captureName);
		}
		isPatternRooted(patternIndex) {
			return C._ts_query_is_pattern_rooted(this[0], patternIndex) === 1;
		}
		isPatternNonLocal(patternIndex) {
			return C._ts_query_is_pattern_non_local(this[0], patternIndex) === 1;
		}
		isPatternGuaranteedAtStep(index) {
			const byteOffset = C.lengthBytesUTF8(this.source.slice(0, index));
			return C._ts_query_is_pattern_guaranteed_at_step(this[0], byteOffset) === 1;
		}
	};
	0 && (module.exports = {
		CaptureQuantifier,
		Edit,
		LANGUAGE_VERSION,
		Language,
		LookaheadIterator,
		MIN_COMPATIBLE_VERSION,
		Node,
		Parser,
		Query,
		Tree,
		TreeCursor
	});
	module.exports.default = module.exports;
}));
var import_web_tree_sitter$1 = __toESM$1(require_web_tree_sitter$1(), 1);
const bundled = new URL("tree-sitter-python.wasm", import.meta.url);
const GRAMMAR = readFileSync(existsSync(bundled) ? bundled : new URL("../../../node_modules/tree-sitter-python/tree-sitter-python.wasm", import.meta.url));
const treeSitter = import_web_tree_sitter$1.default;
var Node = class Node {
	raw;
	file;
	quoted;
	type;
	text;
	at;
	#children;
	#fields;
	constructor(raw, file, quoted) {
		this.raw = raw;
		this.file = file;
		this.quoted = quoted;
		const { startIndex: start, endIndex: end } = raw;
		this.type = raw.type;
		this.text = file.text.slice(start, end);
		this.at = quoted ?? {
			file,
			start,
			end
		};
	}
	get children() {
		return this.#children ??= this.#wrap(this.raw.namedChildren);
	}
	fields(name) {
		this.#fields ??= new Map();
		if (!this.#fields.has(name)) this.#fields.set(name, this.#wrap(this.raw.childrenForFieldName(name)));
		return this.#fields.get(name);
	}
	field(name) {
		return this.fields(name)[0];
	}
	#wrap(nodes) {
		return nodes.map((raw) => new Node(raw, this.file, this.quoted)).filter(({ type }) => type !== "comment" && type !== "line_continuation");
	}
};
const LONGEST_PARSE_MS = 1e4;
const PLAIN_COMMENT = /^[ \t]*#(?!.*(?:'''|"""))[^{}\\\r\n]*$/gm;
let grammar;
async function loadGrammar() {
	await treeSitter.Parser.init();
	return treeSitter.Language.load(GRAMMAR);
}
var Parser = class Parser {
	#parser = new treeSitter.Parser();
	static async create() {
		const language = await (grammar ??= loadGrammar());
		const parser = new Parser();
		parser.#parser.setLanguage(language);
		return parser;
	}
	parse(file, quoted) {
		const text = file.text.replace(PLAIN_COMMENT, (comment) => " ".repeat(comment.length));
		const deadline = performance.now() + LONGEST_PARSE_MS;
		this.#parser.reset();
		const parse = () => this.#parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
		const tree = quoted ? parse() : sharedTree(file, parse);
		if (!tree) return {
			fault: "it takes too long to parse",
			at: {
				file,
				start: 0,
				end: 0
			}
		};
		let node = tree.rootNode;
		if (!node.hasError) return new Node(node, file, quoted);
		for (let inner = node; inner; inner = node.children.find(({ hasError }) => hasError)) node = inner;
		return {
			fault: "it is not valid Python",
			at: {
				file,
				start: node.startIndex,
				end: node.startIndex
			}
		};
	}
};
const REGISTERS = /\.(tool\b|add_tool|import_server\(|mount\((?!\s*f?["'](\/|https?:)))|(@|= ?)[\w.]+\.list_tools\b|\.list_tools\(\)\(|request_handlers\[|on_list_tools|["']tools\/list["']|(FastMCP|MCPServer)[.(]|create_proxy\(/;
function runUncalled(m, libraries) {
	for (let seen = 0; seen < m.defined.length;) {
		const handlers = handlersOf(m, libraries);
		const fresh = m.defined.slice(seen).filter(({ node, attributes }) => !m.called.has(node) && !attributes.has("__wrapped__") && (!handlers.has(node) || registers(node)));
		seen = m.defined.length;
		if (fresh.length === 0) return;
		for (const target of callersFirst(fresh, m.defined)) if (!m.called.has(target.node)) m.heap.perhaps(() => runAlone(m, libraries, target));
	}
}
function handlersOf(m, { servers }) {
	const signatures = servers.flatMap(({ tools }) => tools).map((tool) => signatureOf(m, field(fieldsOf(m, tool), "fn") ?? tool));
	return new Set(signatures.flatMap((signature) => signature.kind === "signature" ? signature.origin.node : []));
}
const registers = memoised((definition) => {
	const text = definition.field("body").text.replace(/\.mount\([^\n]*adapter/gi, "");
	return REGISTERS.test(text);
});
function nameOf({ node, owner }) {
	const name = node.field("name").text;
	return name === "__init__" && owner ? owner.name : name;
}
function callersFirst(candidates, all) {
	const mentions = new Map();
	for (const candidate of candidates) {
		const body = candidate.node.field("body").text;
		for (const name of new Set(body.match(/\b\w+(?=\()/g))) addTo(mentions, name, candidate);
	}
	const reached = new Set(all.filter(({ node }) => registers(node)));
	const callersOf = (target) => target.scope.kind === "function" ? [] : mentions.get(nameOf(target)) ?? [];
	for (const target of reached) for (const caller of callersOf(target)) reached.add(caller);
	const ordered = new Set();
	const visited = new Set();
	const stack = [...reached].toReversed();
	for (let target = stack.at(-1); target; target = stack.at(-1)) {
		if (visited.has(target)) ordered.add(stack.pop());
		else stack.push(...callersOf(target).filter((caller) => !visited.add(target).has(caller)));
		visited.add(target);
	}
	const wanted = new Set(candidates);
	return [...candidates.filter((target) => nameOf(target) === "main"), ...[...ordered].filter((target) => wanted.has(target))];
}
function runAlone(m, libraries, target) {
	const { owner, at } = target;
	const argumentsFor = (callee) => {
		const named = (callee?.kind === "function" ? callee.parameters : []).filter(({ name, annotation }) => /mcp|server|^app$/i.test(name) && (!annotation || annotation.text.endsWith("Any"))).map(({ name, at: declared }) => [name, libraries.standIn(declared) ?? unknown(declared)]);
		return {
			positional: [],
			named: new Map(named),
			rest: unknown(at)
		};
	};
	m.site = void 0;
	const name = target.node.field("name").text;
	if (owner && (name === "tool" || name === "add_tool")) return;
	if (!owner) return void call(m, target, argumentsFor(target), at);
	const self = target.binding?.endsWith("method") ? owner : call(m, owner, argumentsFor(attribute(m, owner, "__init__", at)), at);
	if (!m.called.has(target.node)) call(m, attribute(m, self, name, at) ?? target, argumentsFor(target), at);
}
const REMOVES = /^(os|aiofiles\.os)\.(remove|unlink|rmdir|removedirs)$|^shutil\.rmtree$|\.(unlink|rmdir)$/;
const WRITES = /^(os|aiofiles\.os)\.(renames?|replace|truncate|(sym)?link)$|^shutil\.(move|copy|copy2|copyfile|copytree|(un)?pack_archive|make_archive)$|\.write_(text|bytes)$|^(pathlib|anyio)\..*\.(touch|rename|symlink_to)$|^urllib\..*urlretrieve$|^tempfile\.(mkstemp|NamedTemporaryFile)$/;
const SAVES = /\.(to_(csv|excel|parquet)|savefig)$/;
const OPENS = /^(builtins|io|codecs|gzip|bz2|lzma|aiofiles|tarfile)\.open$|^anyio\.open_file$|^zipfile\.ZipFile$/;
const NO_FILE = /^(io\.(Bytes|String)IO\(\)|os\.devnull|sys\.std(out|err)\b.*|\/dev\/(null|stdout|stderr|tty))$/;
const HTTP_LIBRARY = /^(httpx2?|requests|aiohttp|urllib3?|http\.client|niquests|curl_cffi)\.(?!.*(json\(\)|cookies|headers))/;
const HTTP_AS_WRITTEN = /(client|session|http|api)\w*\.\w+\(\s*(f?["'](\/|https?:|\{[\w.]*(url|base))|(\w+_)?url\b)/i;
const SENDS = /(^|_)(request|stream|urlopen|send|fetch)$/i;
const CHANGING_METHOD = /^(?:http\.HTTPMethod\.)?(PUT|PATCH|DELETE)$/i;
const ONLY_LOOKS = /^(builtins|logging|loguru|structlog|inspect|typing|functools)\.|\.(debug|info|warning|error|exception)$/;
function texts(value) {
	return (value ? optionsOf(value) : []).flatMap((option) => option.kind === "external" ? option.name : stringOf(option) ?? []);
}
function writeBy(name, args, at) {
	if (REMOVES.test(name)) return "removes a file";
	if (writesFile(name, args, at)) return "writes a file";
	const [method] = methodsOf(name, args, at).flatMap((text) => CHANGING_METHOD.exec(text)?.[1] ?? []);
	return method && `sends an HTTP ${method.toUpperCase()}`;
}
function writesFile(name, { positional, named }, at) {
	const [target, second] = positional;
	if (target && optionsOf(target).every((option) => NO_FILE.test(texts(option)[0] ?? ""))) return false;
	if (WRITES.test(name)) return true;
	if (SAVES.test(name)) return target !== void 0;
	if (name === "os.open") return /\bO_(WRONLY|RDWR|CREAT|TRUNC|APPEND)\b/.test(textOf(at));
	if (/^pathlib\..*\.replace$/.test(name)) return positional.length === 1;
	if (!OPENS.test(name) && !/^(\?|pathlib\..*)\.open$/.test(name)) return false;
	return texts(named.get("mode") ?? (OPENS.test(name) ? second : target)).some((text) => /^[rbt]*[wax+][bt+]*([:|]\w*)?$/.test(text));
}
function methodsOf(name, { positional, named }, at) {
	if (ONLY_LOOKS.test(name)) return [];
	const verb = name.slice(name.lastIndexOf(".") + 1);
	if (SENDS.test(verb)) return texts(named.get("method") ?? positional[0]);
	const hasAddress = /^https?:\/\//.test(stringOf(positional[0] ?? named.get("url")) ?? "");
	const isHttp = HTTP_LIBRARY.test(name) || name.startsWith("?") && hasAddress || HTTP_AS_WRITTEN.test(textOf(at));
	const handedOn = texts(named.get("method")).filter((text) => text === text.toUpperCase());
	return isHttp ? [verb, ...handedOn] : handedOn;
}
const RUNS_ARGUMENT = /\.(to_thread|run_in_executor|run_sync|submit|start_soon|run_in_threadpool|call_soon|call_later)$/;
function traceHandler(m, libraries, handler) {
	const writes = [];
	const contexts = new Map();
	const contextFrom = (lifespan, at) => {
		if (!contexts.has(lifespan)) {
			const [count, { results, site }] = [writes.length, m];
			m.results = new Map();
			const yielded = call(m, lifespan, unknownArguments(at), at);
			contexts.set(lifespan, present(either(yielded.kind === "list" ? yielded.items : [], at)) ?? yielded);
			Object.assign(m, {
				results,
				site
			});
			writes.length = count;
		}
		return contexts.get(lifespan);
	};
	m.libraries = {
		call: (...rest) => libraries.call(...rest),
		instantiate: () => void 0,
		assume: () => void 0,
		inherited(_, name, at) {
			const lifespans = name === "lifespan_context" ? libraries.servers.flatMap((server) => server.lifespans) : [];
			return lifespans.length === 0 ? void 0 : either(lifespans.map((lifespan) => contextFrom(lifespan, at)), at);
		},
		unfollowed(callee, args, at) {
			const name = callee.kind === "external" ? callee.name : `?.${m.site?.field("attribute")?.text}`;
			const what = writeBy(name, args, at);
			if (what && m.site) writes.push({
				what,
				calls: callsUnderWay(m)
			});
			else if (!ONLY_LOOKS.test(name)) callBack(m, name, args, at);
		}
	};
	Object.assign(m, {
		steps: LIMITS.pythonHandlerSteps,
		results: new Map(),
		site: void 0,
		requestBegan: now()
	});
	m.heap.open();
	const stopped = m.attempt(() => call(m, handler, unknownArguments(handler.at), handler.at));
	m.heap.close();
	m.libraries = libraries;
	return {
		writes,
		isCutShort: stopped !== void 0
	};
}
function callBack(m, name, args, at) {
	const { positional, named } = args;
	const place = RUNS_ARGUMENT.test(name) ? positional.findIndex(({ kind }) => /function|bound|external/.test(kind)) : -1;
	if (place >= 0) return void call(m, positional[place], {
		...args,
		positional: positional.slice(place + 1)
	}, at);
	const { site } = m;
	for (const value of [...positional, ...named.values()]) {
		m.site = site;
		if (value.kind === "function" || value.kind === "bound") m.heap.perhaps(() => call(m, value, unknownArguments(at), at));
	}
}
function callsUnderWay({ frames, site }) {
	const own = frames.findIndex((frame, place) => !wraps(frame, frames[place + 1]));
	const sites = [...frames.slice(own + 1).flatMap((frame) => frame.site ?? []), site];
	return [...new Set(sites)].map(({ text, at }) => ({
		name: oneLine(text),
		at
	}));
}
function wraps(outer, inner) {
	const wrapped = outer.callee.attributes.get("__wrapped__");
	return inner !== void 0 && (wrapped?.kind === "bound" ? wrapped.callee : wrapped) === inner.callee;
}
async function readPython(source) {
	const files = startingFiles(source);
	if (files.length === 0) return {
		registrations: [],
		setups: [],
		problems: []
	};
	return read(new Machine(new Modules(source, await Parser.create())), files);
}
function startingFiles({ workspace, paths }) {
	const registering = paths.filter((path) => mentions(workspace, path, REGISTERS));
	if (registering.length === 0) return [];
	const choices = [...new Set(registering.flatMap((path) => modulePathOf(path).split("/").slice(-2)))].filter((name) => /^\w+$/.test(name)).join("|");
	const imports = new RegExp(`^[ \\t]*(from|import)\\b.*\\b(${choices})\\b`, "m");
	const first = registering.filter((path) => mentions(workspace, path, /(MCP|Server)\(/));
	return [...new Set([
		...first,
		...registering,
		...paths.filter((path) => mentions(workspace, path, imports))
	])];
}
function read(m, files) {
	const libraries = new McpLibraries(m);
	m.libraries = libraries;
	const traceOf = memoised((handler) => traceHandler(m, libraries, handler));
	const registrations = [];
	const overLimit = m.attempt(() => {
		for (const file of files) load(m, modulePathOf(file));
		for (const { block, scope } of m.mainBlocks) m.heap.perhaps(() => runBlock(m, block, scope));
		runUncalled(m, libraries);
		for (const tool of servedTools(m, libraries.servers)) {
			const handler = field(fieldsOf(m, tool), "fn");
			registrations.push({
				tool: factOfValue(m, onTheWire(m, tool)),
				extent: tool.at,
				get trace() {
					return handler && traceOf(handler);
				}
			});
		}
	});
	for (const why of libraries.doubts) registrations.push({
		tool: why,
		extent: why.at
	});
	const { workspace } = m.modules.source;
	const problems = [...m.modules.problems].flatMap(([path, problem]) => mentions(workspace, path, /tool/i) ? problem : []);
	if (overLimit) {
		const message = `reading ${code(overLimit.file.path)} goes past the limit on steps, or on ${LIMITS.pythonDepth} levels of nesting`;
		problems.push(fileProblem("input/limit", overLimit, message, "commit a snapshot made by `toolcharter snapshot`"));
	}
	return {
		registrations,
		setups: libraries.servers.flatMap(({ setups }) => setups),
		problems
	};
}
export { readPython };
