import { $ as print, $n as Obj, $t as select, A as quoting, An as callsBehind, At as lookUp, B as removeFile, Bn as each, Cn as itemAt, Ct as baseOf, Dn as setItems, Dt as index, E as sendRequest, En as mapped, Et as has, Gn as present, Gt as conditionFor, H as writeFile, Hn as narrowed, Ht as Scope, I as makeFolder, J as seeSink, Jn as paramsOf, Jt as isSame, L as moveFile, Ln as agreed, Mn as symbol, Mt as set, N as changeFile, Nt as setIndex, On as thinned, Ot as inherited, P as copyFile, Pt as setterKey, Qn as NOWHERE, Qt as partsOfText, R as openFile, Rn as blameFor, Rt as typed, Sn as forEach, St as BASE$1, T as sendGraphql, Tn as many, Tt as get, Un as optionsOf, Ut as compute, V as saveTo, Vn as either, Vt as resultOf, Wn as orElse, Wt as concreteOf, Xn as term, Xt as kindOf, Zn as ABSENT, Zt as not, _n as slotIn, _r as THROW, _t as descendsFrom, an as entryOf, ar as numberOf, at as Sources, b as row, bn as elementOf, bt as evaluate, d as SELF, dn as open, dt as argumentOf, en as truthOf, er as RUN_TIME, ft as callMethod, g as from, gr as RETURN, gt as blankInstance, h as firstOf, hn as setEntry, ht as invoke, in as entriesOf, ir as isNullish, it as REPOSITORY, j as runSql, kn as Packages, kt as lineageOf, l as EVERYTHING, ln as keyOf, lr as stringOf, lt as Servers, m as earlier, mn as propertiesOf, mr as nodesIn, mt as forEachOption, nn as deepCopy, or as placeOf, ot as checkedPath, p as constant, pt as callWith, qt as demand, rn as define, rr as isFunction, rt as spellingsOf, sn as frozen, sr as primitive, st as sourceProblem, tn as assign, tr as UNDEFINED, u as NAME, un as keysOf, ur as unknown, ut as apply, vn as valuesOf, vt as initialise, wn as itemsOf, wt as bind, x as valueAt, xn as exactly, xt as getterOf, yn as append, yt as isInstance, z as readFile, zn as doubtAbout } from "./source-operations-callees.js";
import { t as Grammar } from "./source-tree-sitter.js";
import { A as labelled, C as branch, D as declare, E as constant$1, F as sequence, I as temporary, M as named, N as node, O as exit, P as operate, S as sorted, T as called, _ as holds, a as signalProcess, b as sliced, c as REDIS_COMMAND, d as prepares, f as uses, h as firstPassing, i as runProgram, j as member, k as holding, l as SLACK_METHOD, m as filtered, n as runCode, o as BROWSERS, p as allPass, r as runCommandLine, s as MONGODB_METHOD, t as interpreting, u as byName, v as joined, w as callOf, x as somePasses, y as lengthOf } from "./source-operations-processes.js";
import { $n as memoised, Dr as startOfPath, Er as startOf, Xn as gather, Zn as groupBy, an as picomatch, ar as code, nn as LIMITS, qn as addTo } from "./model.js";
import { posix } from "node:path";
import { Jt as UNDECIDED } from "./engine.js";
import { S as ancestorsOf, _ as searchableText, h as isProblem } from "./workspace.js";
import { n as MODELS, t as runCypher } from "./source-operations-graphs.js";
const PLAIN_COMMENT = /^[ \t]*#(?!.*(?:'''|"""))[^{}\\\r\n]*$/gm;
const grammar = new Grammar("tree-sitter-python");
const loadParser = grammar.load;
function parse(file, use, quoted) {
	const text = file.text.replace(/\r(?!\n)/g, "\n").replace(PLAIN_COMMENT, (comment) => " ".repeat(comment.length));
	const useSound = (root) => {
		const { fault } = root;
		return fault ? sourceProblem(fault, "it is not valid Python") : use(root);
	};
	return grammar.parse(file, text, useSound, quoted);
}
const SUSPENDED = "<suspended>";
var Context = class {
	kind;
	shared;
	borrowed = new Set();
	loop = void 0;
	isGenerator = false;
	importsLate = false;
	constructor(kind, shared) {
		this.kind = kind;
		this.shared = shared;
	}
	cleanUp(work) {
		return this.isGenerator ? branch(work, named(work, SUSPENDED), sequence(work, []), work) : work;
	}
	bind(at, name, value, type) {
		if (value && this.borrowed.has(name)) return node(at, {
			op: "set",
			target: named(at, name),
			value
		});
		const isConstant = !this.shared.has(name);
		const held = !isConstant && this.kind === "module" && value?.op === "constant" && typeof value.value === "boolean" ? node(at, {
			op: "unknown",
			why: "is a flag that a function sets"
		}) : value;
		return node(at, {
			op: "let",
			name,
			value: held,
			type,
			isConstant,
			isHoisted: true
		});
	}
};
const ESCAPES = {
	"\n": "",
	a: "\x07",
	b: "\b",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v"
};
const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4})|([\n\\'"abfnrtv]))/g;
function unescape(text) {
	return text.replace(ESCAPE, (_, octal, hex, character = "") => {
		if (octal) return String.fromCodePoint(parseInt(octal, 8));
		return hex ? String.fromCodePoint(parseInt(hex.slice(1), 16)) : ESCAPES[character] ?? character;
	});
}
function piecesOf(string, lower) {
	const { text, start } = string;
	const [opening = "", prefix = "", quotes = ""] = /^(\w*)("""|'''|"|')/.exec(text) ?? [];
	const [isRaw, isFormatted] = [/r/i.test(prefix), /f/i.test(prefix)];
	if (!/^[rfub]*$/i.test(prefix) || !isRaw && text.includes("\\N{")) return [node(string, { op: "unknown" })];
	const plain = (from, to) => {
		const written = text.slice(from, to).replace(/\r\n?/g, "\n");
		const unbraced = isFormatted ? written.replace(/([{}])\1/g, "$1") : written;
		return isRaw ? unbraced : unescape(unbraced);
	};
	const pieces = [];
	let from = opening.length;
	for (const hole of isFormatted ? string.children.filter(({ type }) => type === "interpolation") : []) {
		const [value, ...more] = hole.children;
		const style = more.map((part) => part.text).join("") || (/=\s*}$/.test(hole.text) ? "=" : "");
		const shown = style ? operate(hole, "styled", lower(value), constant$1(hole, style)) : lower(value);
		pieces.push(plain(from, hole.start - start), shown);
		from = hole.end - start;
	}
	return [...pieces, plain(from, -quotes.length)];
}
function lowerString(string, lower) {
	const pieces = gather(string.type === "string" ? [string] : string.children, (part) => piecesOf(part, lower));
	if (pieces.every((piece) => typeof piece === "string")) return constant$1(string, pieces.join(""));
	const operands = pieces.filter(Boolean).map((piece) => typeof piece === "string" ? constant$1(string, piece) : piece);
	return node(string, {
		op: "operate",
		operator: "text",
		operands
	});
}
const isStarred = ({ type }) => /splat/.test(type);
function partsFor(targets, whole) {
	const star = targets.findIndex((target) => isStarred(target.type === "case_pattern" ? target.children[0] ?? target : target));
	return targets.map((at, place) => {
		const fromEnd = place - targets.length;
		if (place !== star) return operate(at, "item", whole, constant$1(at, star >= 0 && place > star ? fromEnd : place));
		return operate(at, "sliced", whole, constant$1(at, place), constant$1(at, fromEnd + 1 || null), constant$1(at, null));
	});
}
function lowerTarget(target, value, context, bind, type) {
	if (target.type === "identifier") return value ? bind?.(target, target.text, value) ?? context.bind(target, target.text, value, type) : sequence(target, []);
	if (target.type === "attribute") return node(target, {
		op: "set",
		target: lower(target, context),
		value,
		type
	});
	const { children } = target;
	if (target.type === "subscript") {
		const key = lowerKey(target, children.slice(1), context);
		return operate(target, "setItem", lower(children[0], context), key, ...value ? [value] : []);
	}
	if (!/^(pattern_list|expression_list|(tuple|list)(_pattern)?)$/.test(target.type) || !value) return sequence(target, children.map((inner) => lowerTarget(inner, value, context, bind)));
	return holding(target, node(target, {
		op: "block",
		body: [value]
	}), (whole) => partsFor(children, whole).map((part, place) => lowerTarget(children[place], part, context, bind)));
}
function allOf(at, tests, operator = "and") {
	if (tests.length === 0) return constant$1(at, true);
	return tests.reduce((left, right) => node(at, {
		op: "logical",
		operator,
		left,
		right
	}));
}
function lowerPattern(pattern, subject, context) {
	const { children, type } = pattern;
	const inner = (part, value = subject) => lowerPattern(part, value, context);
	const capture = (name) => sequence(name, [context.bind(name, name.text, subject), constant$1(name, true)]);
	const builtIn = (name, ...args) => called(pattern, named(pattern, name), subject, ...args);
	const dotted = ({ children: [first, ...names] }) => names.reduce((target, name) => member(name, target, name.text), named(first, first.text));
	switch (type) {
		case "case_pattern":
		case "splat_pattern": return pattern.text.startsWith("-") ? node(pattern, { op: "unknown" }) : allOf(pattern, children.map((part) => inner(part)));
		case "identifier": return capture(pattern);
		case "dotted_name": return children.length === 1 ? capture(pattern) : operate(pattern, "equals", subject, dotted(pattern));
		case "union_pattern": return allOf(pattern, children.map((part) => inner(part)), "or");
		case "as_pattern": return allOf(pattern, children.map((part) => inner(part)));
		case "keyword_pattern": return allOf(pattern, children.slice(1).map((part) => inner(part, member(part, subject, children[0].text))));
		case "class_pattern": return allOf(pattern, [builtIn("isinstance", dotted(children[0])), ...children.slice(1).map((part) => inner(part))]);
		case "list_pattern":
		case "tuple_pattern": return lowerRow(pattern, children, subject, context);
		case "dict_pattern": {
			const values = pattern.fields("value");
			return allOf(pattern, pattern.fields("key").slice(0, values.length).flatMap((written, place) => {
				const key = written.type === "dotted_name" ? dotted(written) : lower(written, context);
				return [operate(written, "in", key, subject), inner(values[place], operate(written, "item", subject, key))];
			}));
		}
		default: return operate(pattern, "equals", subject, lower(pattern, context));
	}
}
function lowerRow(at, patterns, subject, context) {
	const stars = patterns.filter(({ text }) => text.startsWith("*")).length;
	const length = called(at, named(at, "len"), subject);
	return allOf(at, [operate(at, stars ? ">=" : "equals", length, constant$1(at, patterns.length - stars)), ...partsFor(patterns, subject).map((part, place) => lowerPattern(patterns[place], part, context))]);
}
const wholeFloats = new WeakSet();
const COMPARISONS = {
	"==": "equals",
	"!=": "equals",
	is: "equals",
	in: "in"
};
function lower(syntax, context) {
	const part = (index) => lower(syntax.children[index], context);
	const elements = (parts) => parts.map((item) => lowerElement(item, context));
	switch (syntax.type) {
		case "identifier": return named(syntax, syntax.text);
		case "attribute":
		case "member_type": return member(syntax, part(0), syntax.children[1].text);
		case "call": return lowerCall(syntax, context);
		case "string":
		case "concatenated_string": return lowerString(syntax, (hole) => lower(hole, context));
		case "integer":
		case "float": {
			const value = Number(syntax.text.replaceAll("_", ""));
			const number = Number.isNaN(value) ? node(syntax, { op: "unknown" }) : constant$1(syntax, value);
			if (syntax.type === "float" && Number.isInteger(value)) wholeFloats.add(number);
			return number;
		}
		case "true":
		case "false":
		case "none": return constant$1(syntax, syntax.type === "none" ? null : syntax.type === "true");
		case "ellipsis": return named(syntax, "Ellipsis");
		case "type":
		case "parenthesized_expression": return part(0);
		case "await": return usedAs("awaited", part(0));
		case "list":
		case "set": return node(syntax, {
			op: "list",
			items: elements(syntax.children),
			isSet: syntax.type === "set"
		});
		case "tuple":
		case "expression_list":
		case "pattern_list": return tupleOf(syntax, elements(syntax.children));
		case "dictionary": return node(syntax, {
			op: "object",
			isTable: true,
			entries: syntax.children.map((it) => lowerEntry(it, context))
		});
		case "subscript":
		case "generic_type": {
			const keys = syntax.type === "subscript" ? syntax.children.slice(1) : syntax.children[1].children;
			if (keys[0]?.type === "slice") return operate(syntax, "sliced", part(0), ...boundsOf(keys[0], context));
			return operate(syntax, "item", part(0), lowerKey(syntax, keys, context));
		}
		case "union_type": return operate(syntax, "|", part(0), part(1));
		case "binary_operator": return operate(syntax, syntax.field("operator").text, part(0), part(1));
		case "unary_operator": return operate(syntax, syntax.text[0] === "~" ? "^" : syntax.text[0], constant$1(syntax, 0), part(0));
		case "not_operator": return operate(syntax, "not", part(0));
		case "boolean_operator": {
			const operator = syntax.field("operator").text;
			return node(syntax, {
				op: "logical",
				operator,
				left: part(0),
				right: part(1)
			});
		}
		case "comparison_operator": return lowerComparison(syntax, context);
		case "conditional_expression": return branch(syntax, part(1), part(0), part(2));
		case "named_expression": return context.bind(syntax, syntax.children[0].text, part(1));
		case "lambda": return lowerFunction(syntax, context);
		case "yield": {
			context.isGenerator = true;
			const value = syntax.children.length > 0 ? part(0) : constant$1(syntax, null);
			const yielded = node(syntax, {
				op: "yield",
				value: /^yield\s+from\b/.test(syntax.text) ? {
					op: "spread",
					value
				} : value
			});
			const stop = sequence(syntax, [context.bind(syntax, SUSPENDED, constant$1(syntax, true)), exit(syntax, RETURN)]);
			return sequence(syntax, [
				yielded,
				branch(syntax, operate(syntax, "suspends"), stop),
				node(syntax, { op: "unknown" })
			]);
		}
		case "list_comprehension":
		case "set_comprehension":
		case "dictionary_comprehension":
		case "generator_expression": return lowerComprehension(syntax, context);
		default: return node(syntax, { op: "unknown" });
	}
}
function usedAs(use, value) {
	return value.op === "call" ? Object.assign(value, {
		use,
		isAwaited: value.isAwaited ?? use === "awaited"
	}) : value;
}
function tupleOf(at, items) {
	return operate(at, "tuple", node(at, {
		op: "list",
		items
	}));
}
function lowerKey(at, keys, context) {
	const items = keys.map((key) => lowerElement(key.type === "type" ? key.children[0] : key, context));
	return items.length === 1 && items[0].op !== "spread" ? items[0] : tupleOf(at, items);
}
function lowerElement(syntax, context) {
	return syntax.type === "list_splat" || syntax.type === "splat_type" ? {
		op: "spread",
		value: lower(syntax.children[0], context)
	} : lower(syntax, context);
}
function lowerEntry({ type, children: [first, second] }, context) {
	if (!second) return { value: lower(first, context) };
	return {
		key: type === "pair" ? lower(first, context) : constant$1(first, first.text),
		value: lower(second, context)
	};
}
function lowerArguments(list, context) {
	const lowered = {
		args: [],
		named: []
	};
	for (const item of list?.type === "generator_expression" ? [list] : list?.children ?? []) if (item.type === "keyword_argument" || item.type === "dictionary_splat") lowered.named.push(lowerEntry(item, context));
	else lowered.args.push(lowerElement(item, context));
	return lowered;
}
function lowerCall(syntax, context) {
	const [callee, list] = syntax.children;
	if (callee.text === "super") return node(syntax, { op: "super" });
	const target = callee.type === "list_splat" ? callee.children[0] : callee;
	return callOf(syntax, {
		callee: lower(target, context),
		...lowerArguments(list, context)
	});
}
function boundsOf(slice, context) {
	const bounds = [
		0,
		1,
		2
	].map(() => constant$1(slice, null));
	let [place, from] = [0, 0];
	for (const bound of slice.children) {
		place += slice.text.slice(from, bound.start - slice.start).replace(/#.*/g, "").split(":").length - 1;
		bounds[place] = lower(bound, context);
		from = bound.end - slice.start;
	}
	return bounds;
}
function lowerComparison(syntax, context) {
	const operands = syntax.children.map((operand) => lower(operand, context));
	return syntax.fields("operators").map(({ type }, index) => {
		const [left, right] = [operands[index], operands[index + 1]];
		const isOpposite = type === "!=" || type.includes("not");
		const operator = COMPARISONS[type.replace(/ ?not ?/, "")] ?? type;
		const isOfNone = operator === "equals" && right.op === "constant" && right.value === null;
		const test = isOfNone ? operate(syntax, "isSome", left) : operate(syntax, operator, left, right);
		return isOpposite === isOfNone ? test : operate(syntax, "not", test);
	}).reduce((left, right) => node(syntax, {
		op: "logical",
		operator: "and",
		left,
		right
	}));
}
function lowerComprehension(syntax, context) {
	const [element, ...clauses] = syntax.children;
	const name = temporary(syntax);
	const isTable = element.type === "pair";
	const empty = isTable ? node(syntax, {
		op: "object",
		entries: [],
		isTable
	}) : node(syntax, {
		op: "list",
		items: [],
		isSet: syntax.type === "set_comprehension"
	});
	const parts = (isTable ? element.children : [element]).map((part) => lower(part, context));
	const loops = clauses.reduceRight((body, clause) => {
		const [first, second] = clause.children;
		if (clause.type === "if_clause") return branch(clause, lower(first, context), body);
		const item = temporary(clause);
		const target = lowerTarget(first, named(clause, item), context, declare);
		const source = lower(second, context);
		return node(clause, {
			op: "each",
			name: item,
			source,
			body: sequence(clause, [target, body]),
			isScope: true
		});
	}, operate(element, isTable ? "setItem" : "collect", named(syntax, name), ...parts));
	return node(syntax, {
		op: "block",
		isScope: true,
		body: [
			declare(syntax, name, empty),
			loops,
			named(syntax, name)
		]
	});
}
function docOf(body, context) {
	const [first] = body.children;
	const literal = first?.type === "expression_statement" ? first.children[0] : void 0;
	const doc = literal?.type.endsWith("string") ? lower(literal, context) : void 0;
	return doc?.op === "constant" ? {
		text: String(doc.value),
		...placeOf(doc)
	} : void 0;
}
function lowerParams(list, context) {
	let params = [];
	let mode = "either";
	for (const item of list?.children ?? []) if (item.type === "positional_separator") params = params.map((param) => ({
		...param,
		mode: "positional"
	}));
	else if (item.type === "keyword_separator") mode = "named";
	else {
		const [head = item, ...more] = /(typed|default)_parameter$/.test(item.type) ? item.children : [];
		const name = head.type === "identifier" ? head : head.children[0] ?? head;
		const [type, fallback] = (item.type.startsWith("typed") ? more : [void 0, ...more]).map((part) => part && lower(part, context));
		const own = head.type === "list_splat_pattern" ? "rest" : head.type === "dictionary_splat_pattern" ? "namedRest" : mode;
		params.push({
			file: name.file,
			start: name.start,
			end: name.end,
			name: name.text,
			mode: own,
			type,
			fallback
		});
		if (own === "rest") mode = "named";
	}
	return params;
}
function lowerFunction(syntax, outer, extent = syntax) {
	const [name, list, returns, written] = [
		"name",
		"parameters",
		"return_type",
		"body"
	].map((it) => syntax.field(it));
	const context = new Context("function", outer.shared);
	const held = [];
	const params = lowerParams(list, outer).map((param) => {
		if (!outer.loop || !param.fallback || param.fallback.op === "constant") return param;
		held.push(declare(param, temporary(param), param.fallback));
		return {
			...param,
			fallback: named(param.fallback, temporary(param))
		};
	});
	const body = name ? lowerBlock(written, context) : lower(written, context);
	const code = {
		file: syntax.file,
		start: syntax.start,
		end: syntax.end,
		name: name?.text ?? "<lambda>",
		nameAt: placeOf(name ?? syntax),
		paramsAt: placeOf(list ?? syntax),
		extent: placeOf(extent),
		isAsync: syntax.text.startsWith("async"),
		isExpression: !name,
		params,
		returns: returns && lower(returns, outer),
		doc: name && docOf(written, outer),
		body: context.isGenerator ? sequence(body, [declare(body, SUSPENDED, constant$1(body, false)), body]) : body,
		isGenerator: context.isGenerator
	};
	const made = node(syntax, {
		op: "function",
		code
	});
	return held.length === 0 ? made : node(syntax, {
		op: "block",
		isScope: true,
		body: [...held, made]
	});
}
function lowerClass(syntax, outer) {
	const [name, list, written] = [
		"name",
		"superclasses",
		"body"
	].map((it) => syntax.field(it));
	const { args, named: keywords } = lowerArguments(list, outer);
	const bases = args.map((base) => base.op === "spread" ? base : operate(base, "base", base));
	const body = lowerBlock(written, new Context("class", outer.shared));
	const doc = docOf(written, outer);
	return node(syntax, {
		op: "class",
		code: {
			name: name.text,
			bases,
			named: keywords,
			members: [],
			body,
			doc,
			...placeOf(name)
		}
	});
}
function lowerDefinition(whole, context) {
	const isDecorated = whole.type === "decorated_definition";
	const definition = isDecorated ? whole.children.at(-1) : whole;
	const decorators = isDecorated ? whole.children.slice(0, -1).map(({ children }) => lower(children[0], context)) : [];
	const name = definition.field("name");
	const made = definition.type === "class_definition" ? lowerClass(definition, context) : lowerFunction(definition, context, whole);
	const [first] = decorators;
	if (first?.op === "get" && first.target.op === "name" && first.target.name === name.text && /^(setter|deleter)$/.test(first.name)) return first.name === "setter" ? context.bind(name, setterKey(name.text), made) : made;
	return context.bind(name, name.text, decorators.reduceRight((inner, decorator) => operate(decorator, "decorate", decorator, inner), made));
}
const HAS_CONDITIONAL_FIELD = `${"\0"}conditional`;
function lowerModule(file) {
	return parse(file, (root) => {
		const statements = /\b(global|nonlocal)\b/.test(file.text) ? root.descendants(["global_statement", "nonlocal_statement"]) : [];
		const context = new Context("module", new Set(statements.flatMap(({ children }) => children.map(({ text }) => text))));
		return node(root, {
			op: "block",
			body: root.mapChildren((statement) => lowerStatement(statement, context))
		});
	});
}
function lowerQuoted(text, at) {
	const read = ({ children: [statement] }) => statement?.type === "expression_statement" ? lower(statement.children[0], new Context("module", new Set())) : node(at, { op: "unknown" });
	return parse({
		path: at.file.path,
		text: `(${text})`
	}, read, at);
}
function lowerBlock(block, context) {
	return sequence(block, block.mapChildren((statement) => lowerStatement(statement, context)));
}
function lowerStatement(syntax, context) {
	const { children, type } = syntax;
	const part = (index) => children[index] && lower(children[index], context);
	switch (type) {
		case "expression_statement":
			if (children[0].type.endsWith("assignment")) return lowerAssignment(children[0], context);
			return usedAs("discarded", part(0));
		case "return_statement": return exit(syntax, RETURN, part(0));
		case "raise_statement": return exit(syntax, THROW, part(0));
		case "assert_statement": return branch(syntax, operate(syntax, "not", part(0)), exit(syntax, THROW));
		case "break_statement":
		case "continue_statement": return context.loop?.add(type) ? exit(syntax, type) : sequence(syntax, []);
		case "if_statement": return lowerIf(syntax, context);
		case "for_statement":
		case "while_statement": return lowerLoop(syntax, context);
		case "try_statement": return lowerTry(syntax, context);
		case "with_statement": return lowerWith(children[0].children, children[1], context);
		case "match_statement": return lowerMatch(syntax, context);
		case "function_definition":
		case "class_definition":
		case "decorated_definition": return lowerDefinition(syntax, context);
		case "import_statement":
		case "import_from_statement":
		case "future_import_statement": return lowerImport(syntax, context);
		case "delete_statement": return lowerTarget(children[0], void 0, context);
		case "type_alias_statement": return node(syntax, {
			op: "alias",
			name: children[0].text,
			value: part(1)
		});
		case "global_statement":
		case "nonlocal_statement": if (context.kind !== "module") for (const { text } of children) context.borrowed.add(text);
	}
	return sequence(syntax, []);
}
function lowerAssignment(syntax, context) {
	const [target, ...rest] = syntax.children;
	const type = rest[0]?.type === "type" ? lower(rest.shift(), context) : void 0;
	const [source] = rest;
	if (!source) return target.type === "identifier" ? context.bind(target, target.text, void 0, type) : sequence(syntax, []);
	if (source.type.endsWith("assignment")) {
		const [inner] = source.children;
		return sequence(syntax, [lowerAssignment(source, context), lowerTarget(target, lower(inner, context), context)]);
	}
	const value = lower(source, context);
	if (syntax.type === "assignment") return lowerTarget(target, value, context, void 0, type);
	const operator = constant$1(syntax, syntax.field("operator").text.slice(0, -1));
	return lowerTarget(target, operate(syntax, "inPlace", operator, lower(target, context), value), context);
}
function lowerIf(syntax, context) {
	const [condition, block, ...others] = syntax.children;
	if (/^(\w+\.)?TYPE_CHECKING$/.test(condition.text) && others.length === 0) {
		context.importsLate = true;
		const body = lowerBlock(block, context);
		context.importsLate = false;
		return body;
	}
	const lowerArm = (arm) => {
		const body = lowerBlock(arm, context);
		return context.kind === "class" && arm.children.some(({ children }) => children[0]?.field("type")) ? sequence(arm, [context.bind(arm, HAS_CONDITIONAL_FIELD, constant$1(arm, true)), body]) : body;
	};
	return [syntax, ...others].map((arm) => {
		const [first, second] = arm.children;
		return {
			arm,
			test: second && lower(first, context),
			body: lowerArm(second ?? first)
		};
	}).reduceRight((no, { arm, test, body }) => test ? branch(arm, test, body, no) : body, void 0);
}
function lowerLoop(syntax, context) {
	const { children } = syntax;
	const isFor = syntax.type === "for_statement";
	const [head, block, otherwise] = isFor ? children.slice(1) : children;
	const source = lower(head, context);
	const { loop: outer } = context;
	const exits = context.loop = new Set();
	const run = lowerBlock(block, context);
	context.loop = outer;
	const body = exits.has("continue_statement") ? labelled(syntax, "continue_statement", run) : run;
	const name = temporary(head);
	const loop = isFor ? node(syntax, {
		op: "each",
		name,
		source,
		body: sequence(syntax, [lowerTarget(children[0], named(head, name), context), body])
	}) : node(syntax, {
		op: "while",
		test: source,
		body
	});
	const all = otherwise ? [loop, lowerBlock(otherwise.children[0], context)] : [loop];
	return exits.has("break_statement") ? labelled(syntax, "break_statement", ...all) : sequence(syntax, all);
}
function lowerTry(syntax, context) {
	const [block, ...clauses] = syntax.children;
	const tried = lowerBlock(block, context);
	const ofType = (wanted) => clauses.filter(({ type }) => wanted.test(type)).map((clause) => {
		const [first] = clause.children;
		const alias = first.type === "as_pattern" ? [lowerTarget(first.children[1], node(first, { op: "unknown" }), context)] : [];
		return sequence(clause, [...alias, lowerBlock(clause.children.at(-1), context)]);
	});
	const body = sequence(block, [tried, ...ofType(/^else/)]);
	return node(syntax, {
		op: "try",
		body,
		catches: ofType(/^except/),
		always: ofType(/^finally/).map((work) => context.cleanUp(work))[0]
	});
}
function lowerWith([item, ...later], block, context) {
	if (!item) return lowerBlock(block, context);
	let written = item.children[0];
	while (written.type === "parenthesized_expression") written = written.children[0];
	const [source, alias] = written.type === "as_pattern" ? written.children : [written];
	return holding(item, lower(source, context), (manager) => {
		const entered = operate(manager, "enter", manager);
		const start = alias ? lowerTarget(alias, entered, context) : entered;
		const body = lowerWith(later, block, context);
		return [start, node(item, {
			op: "try",
			body,
			catches: [],
			always: context.cleanUp(operate(manager, "leave", manager))
		})];
	});
}
function lowerMatch(syntax, context) {
	const subjects = syntax.children.slice(0, -1).map((subject) => lower(subject, context));
	const subject = named(syntax, temporary(syntax));
	const cases = syntax.children.at(-1).children.reduceRight((no, clause) => {
		const patterns = clause.children.filter(({ type }) => type === "case_pattern");
		const guards = clause.children.filter(({ type }) => type === "if_clause").map(({ children }) => lower(children[0], context));
		const test = patterns.length === 1 ? lowerPattern(patterns[0], subject, context) : lowerRow(clause, patterns, subject, context);
		return branch(clause, allOf(clause, [test, ...guards]), lowerBlock(clause.children.at(-1), context), no);
	}, sequence(syntax, []));
	return sequence(syntax, [declare(syntax, temporary(syntax), subjects.length === 1 ? subjects[0] : tupleOf(syntax, subjects)), cases]);
}
function lowerImport(syntax, context) {
	const dotted = (name) => constant$1(name, name.text.replace(/[\s\\]/g, ""));
	const items = [...syntax.children];
	const from = syntax.type === "future_import_statement" ? constant$1(syntax, "__future__") : syntax.type === "import_from_statement" && dotted(items.shift());
	const bind = (at, name, value) => context.importsLate ? node(at, {
		op: "alias",
		name,
		value
	}) : context.bind(at, name, value);
	const steps = items.flatMap((item) => {
		if (from && item.type === "wildcard_import") return context.importsLate ? [] : [operate(syntax, "importAll", from)];
		const [name, alias] = item.type === "aliased_import" ? item.children : [item];
		const value = from ? operate(name, "importFrom", from, dotted(name)) : operate(name, "import", dotted(name));
		const [top, ...inner] = (alias ?? name).text.split(".");
		if (inner.length === 0) return [bind(item, top, value)];
		return [...context.importsLate ? [] : [value], bind(item, top, operate(item, "import", constant$1(item, top)))];
	});
	return sequence(syntax, steps);
}
const NONE = primitive(null, NOWHERE);
var Applied = class {
	origin;
	args;
	at;
	call;
	kind = "model";
	constructor(origin, args, at, call) {
		this.origin = origin;
		this.args = args;
		this.at = at;
		this.call = call;
	}
	member(m, name, at) {
		return this.call ? argumentOf(m, this.call, name === "default" ? 0 : void 0, name) : get(m, this.origin, name, at);
	}
	invoke(m, call) {
		return this.call ? void 0 : invoke(m, this.origin, call);
	}
};
const marker = (_, call, callee) => new Applied(callee, call.args, call.at, call);
const shortened = memoised(({ module, path }) => `${module}.${path.replace(/^([a-z_\d]+\.)+/, "")}`);
function nameOf(value) {
	if (value instanceof Applied) return nameOf(value.origin) + (value.call ? "()" : "");
	return value?.kind === "unknown" && value.origin ? shortened(value.origin) : "";
}
function taking(work) {
	return (m, { args, at }) => args.length + 2 < work.length ? void 0 : work(m, at, ...args);
}
const firstArgument = (_, { args }) => args[0];
function option(m, call, name, place) {
	const value = argumentOf(m, call, place, name);
	return isNullish(value) ? void 0 : value;
}
function shifted(call, count = 1) {
	return {
		...call,
		args: call.args.slice(count),
		items: call.items.slice(count),
		self: void 0
	};
}
function rowOf(table, name) {
	return Object.hasOwn(table, name) ? table[name] : void 0;
}
function derived(m, at, ...sources) {
	return term("derive", sources.map((source) => frozen(m, source)), at);
}
function usable(value) {
	const some = value && narrowed(value, (it) => !isNullish(it));
	return some ? optionsOf(some) : [];
}
function everyItem(m, collection) {
	return collection ? itemsOf(m, collection, collection.at).flatMap((item) => usable(present(item))) : [];
}
const tuples = new WeakSet();
function tuple(m, at, items) {
	const list = m.list(at, items);
	tuples.add(list);
	return list;
}
function isTable(value) {
	return value?.kind === "object" && value.isTable;
}
function field(holder, name) {
	const value = holder?.kind === "object" ? holder.slots.get(name)?.value : void 0;
	return value && value !== ABSENT ? present(value) : void 0;
}
function withFields(m, holder, fields, at = holder.at) {
	for (const [name, value] of Object.entries(fields)) if (value !== void 0) define(m, holder, name, typeof value === "object" && value ? value : primitive(value, at));
	return holder;
}
function dict(m, at, fields) {
	return withFields(m, m.table(at), fields);
}
function copyOf(m, object) {
	const twin = Object.assign(m.object(object.at), {
		isTable: object.isTable,
		type: object.type
	});
	for (const [name, slot] of object.slots) twin.slots.set(name, {
		...slot,
		owner: m.branch
	});
	twin.rest.value = object.rest.value;
	m.step(object.slots.size >> 2);
	return twin;
}
function openCall(m, args, at, named) {
	const open = named ? copyOf(m, named) : m.table(at);
	open.rest.value = unknown(at, "is given arguments that are known only at run time");
	return callWith(args, at, { named: open });
}
var EnumMember = class {
	owner;
	name;
	text;
	kind = "model";
	at;
	constructor(owner, name, text) {
		this.owner = owner;
		this.name = name;
		this.text = text;
		this.at = text.at;
	}
	member(m, name, at) {
		if (name === "value" || name === "name") return name === "name" ? primitive(this.name, this.at) : this.text;
		return orElse(inherited(m, this, lineageOf(this.owner), name), () => unknown(at));
	}
	method(m, name, call) {
		const found = inherited(m, this, lineageOf(this.owner), name);
		return found === ABSENT ? void 0 : invoke(m, found, call);
	}
	isInstance(type) {
		return nameOf(type) === "enum.Enum" || (nameOf(type) === "builtins.str" ? inherits(this.owner, /\.(str|StrEnum)$/) : descendsFrom(this.owner, type));
	}
	printed(m, at) {
		const own = inherited(m, this, lineageOf(this.owner), "__str__");
		if (own !== ABSENT) return invoke(m, own, {
			args: [],
			items: [],
			at,
			callee: at
		});
		if (inherits(this.owner, /^enum\.(Str|Int)Enum$/)) return this.text;
		return inherits(this.owner, /^builtins\./) ? unknown(at, "is printed in a way that depends on Python's version") : primitive(`${this.owner.class.code.name}.${this.name}`, at);
	}
};
function isEnum(type) {
	return type?.kind === "object" && type.class !== void 0 && inherits(type, /^enum\./);
}
function membersOf(type) {
	return [...type.slots.values()].map(({ value }) => value).filter((value) => value instanceof EnumMember);
}
function makeMembers(owner) {
	let last = 0;
	for (const [name, slot] of owner.slots) {
		const { value } = slot;
		if (!isVisible(name) || name.startsWith("_") || value === ABSENT || value.kind === "accessor" || isFunction(value)) continue;
		const automatic = inherits(owner, /^enum\.StrEnum$/) ? name.toLowerCase() : last + 1;
		const first = value.kind === "list" && inherits(owner, /^builtins\.|StrEnum$/) ? value.value[0] : value;
		const held = nameOf(value) === "enum.auto()" ? primitive(automatic, value.at) : first ?? value;
		last = numberOf(held) ?? last;
		slot.value = new EnumMember(owner, name, held);
	}
}
function memberFor(m, type, value, at) {
	const tests = membersOf(type).map((member) => ({
		member,
		test: equals(m, member, value, at)
	})).filter(({ test }) => truthOf(m, test) !== false);
	const sure = tests.find(({ test }) => truthOf(m, test));
	if (sure) return sure.member;
	m.risks++;
	const members = tests.map(({ member }) => member);
	if (m.request) m.assume(conditionFor(m, compute(m, "includes", [m.list(at, members), value], at), true));
	return either(members, blameFor(value, at), tests.map(({ test }) => conditionFor(m, test, true)));
}
function represented(m, value) {
	m.step();
	const all = (parts, [open, close]) => parts?.every((part) => part !== void 0) ? `${open}${parts.join(", ")}${close}` : void 0;
	if (value.kind === "list" && !value.isSet && (value.value.length !== 1 || !tuples.has(value))) return all(exactly(itemsOf(m, value, value.at))?.map((item) => represented(m, item)), tuples.has(value) ? "()" : "[]");
	if (isTable(value) && concreteOf(m, value) !== UNDECIDED) return all(propertiesOf(m, value).properties.map(({ name, key, keyValue, value: part }) => [keyValue ?? primitive(name, key), part].map((it) => represented(m, it))).map((pair) => pair.includes(void 0) ? void 0 : pair.join(": ")), "{}");
	if (value.kind !== "primitive") return void 0;
	const { value: plain } = value;
	if (typeof plain === "string") return /^[ -&(-[\]-~]*$/.test(plain) ? `'${plain}'` : void 0;
	if (typeof plain === "number") return wholeFloats.has(value.at) ? `${plain}.0` : String(plain);
	return plain === true ? "True" : plain === false ? "False" : "None";
}
function repr(m, value, at) {
	const text = represented(m, value);
	return text === void 0 ? derived(m, at, value) : primitive(text, at);
}
function str(m, value, at) {
	return each(value, (one) => {
		if (one.kind === "unknown" || stringOf(one) !== void 0) return one;
		if (one instanceof EnumMember) return one.printed(m, at);
		if (one.kind === "model" && one.text) return one.text;
		return one.kind === "object" && one.type && lookUp(m, one, "__str__") !== ABSENT ? callMethod(m, one, "__str__", callWith([], at)) : repr(m, one, at);
	});
}
function concatenated(m, parts, at) {
	return compute(m, "concat", parts.map((part) => str(m, part, at)), at);
}
function styled(m, value, style, at) {
	if (/^(!s|:?s?)$/.test(style) || /^:?d$/.test(style) && Number.isInteger(numberOf(value))) return value;
	if (/^!?r$/.test(style)) return repr(m, value, at);
	return /[difegx%,]$/.test(style) ? term("number", [frozen(m, value)], at) : derived(m, at, value);
}
function formatted(m, template, call) {
	const { at } = call;
	const text = stringOf(template);
	if (text === void 0) return derived(m, at, template, ...call.items.map(present), call.named ?? NONE);
	let next = 0;
	return concatenated(m, text.split(/({{|}}|{[^{}]*})/).map((piece, index) => {
		if (index % 2 === 0 || piece === "{{" || piece === "}}") return primitive(index % 2 ? piece[0] : piece, template.at);
		const [, name = "", way = "", style = ""] = /^{(\w*)([^!:]*)(.*)}$/s.exec(piece);
		const value = /^\d*$/.test(name) ? argumentOf(m, call, name ? Number(name) : next++) : argumentOf(m, call, void 0, name);
		if (!value || way.includes("[")) return derived(m, at, value ?? NONE);
		return styled(m, way.split(".").slice(1).reduce((holder, step) => get(m, holder, step, at), value), style, at);
	}), at);
}
function interpolated(m, template, given, at) {
	const text = stringOf(template);
	if (text === void 0) return derived(m, at, template, given);
	const items = given.kind === "list" && tuples.has(given) ? given.value : [given];
	let next = 0;
	return concatenated(m, text.split(/(%(?:\(\w+\))?[-+ #\d.]*[a-zA-Z%])/).map((piece, index) => {
		if (index % 2 === 0 || piece === "%%") return primitive(index % 2 ? "%" : piece, template.at);
		const [, name, style = ""] = /^%(?:\((\w+)\))?(.*)$/.exec(piece);
		return styled(m, name ? itemOf(m, given, primitive(name, at), at) : itemAt(items, items.length > 1 ? next++ : 0, at), style, at);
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
function cleanDoc(doc) {
	return changed(doc, (text) => {
		const [first = "", ...rest] = text.replace(/([^\t\n]*)(\t?)/g, (all, before, tab) => tab ? before.padEnd((Math.floor(before.length / 8) + 1) * 8) : all).split("\n");
		const width = margin(rest);
		const lines = [first.trimStart(), ...rest.map((line) => width === 1e400 ? line : line.slice(width))];
		return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join("\n");
	});
}
function changed(value, change) {
	return each(value, (one) => stringOf(one) === void 0 ? one : primitive(change(stringOf(one)), one.at));
}
const by = (operator, least = 0, most = least) => (m, text, { args, at }) => args.length < least || args.length > most ? derived(m, at, text, ...args) : compute(m, operator, [text, ...args.filter((arg) => !isNullish(arg))], at);
const matching = (pattern) => (m, text, { at }) => compute(m, "matches", [
	text,
	primitive(pattern, at),
	primitive("u", at)
], at);
const anyAffix = (operator) => (m, text, { args: [affix, ...more], at }) => {
	const test = (one) => compute(m, operator, [text, one], at);
	return affix && more.length === 0 ? each(affix, (it) => it.kind === "list" ? somePasses(m, it.value, test, at) : test(it)) : void 0;
};
const withoutAffix = (isStart) => (m, text, { args: [affix], at }) => {
	const length = stringOf(affix)?.length;
	if (!affix || !length) return derived(m, at, text);
	const rest = compute(m, "slice", [
		text,
		primitive(isStart ? length : 0, at),
		primitive(isStart ? null : -length, at)
	], at);
	return select(m, compute(m, isStart ? "startsWith" : "endsWith", [text, affix], at), rest, text);
};
const split = (isFromEnd) => (m, text, call) => {
	const { at } = call;
	const separator = argumentOf(m, call, 0, "sep") ?? NONE;
	const most = numberOf(argumentOf(m, call, 1, "maxsplit")) ?? -1;
	const words = () => stringOf(text)?.trim() === "" ? m.list(at, []) : compute(m, "splitPattern", [
		compute(m, "trim", [text], at),
		primitive("\\s+", at),
		primitive("", at)
	], at);
	const all = isNullish(separator) ? words() : compute(m, "split", [text, separator], at);
	if (most < 0 || all.kind === "list" && all.value.length <= most + 1) return all;
	const glued = (from, to) => all.kind === "list" && !isNullish(separator) ? joined(m, all.value.slice(from, to), separator, at) : derived(m, at, text);
	const pieces = Array.from({ length: Math.min(most, 9) }, (_, place) => itemOf(m, all, primitive(isFromEnd ? place - most : place, at), at));
	const rest = isFromEnd ? glued(0, -most) : glued(most);
	const last = all.kind === "list" ? rest : many(rest);
	return m.list(at, isFromEnd ? [last, ...pieces] : [...pieces, last]);
};
const partition = (isFromEnd) => (m, text, { args: [separator = NONE], at }) => {
	const [whole, sign] = [stringOf(text), stringOf(separator)];
	if (whole === void 0 || !sign) return tuple(m, at, [
		derived(m, at, text),
		blameFor(text),
		derived(m, at, text)
	]);
	const place = isFromEnd ? whole.lastIndexOf(sign) : whole.indexOf(sign);
	const parts = place >= 0 ? [
		whole.slice(0, place),
		sign,
		whole.slice(place + sign.length)
	] : isFromEnd ? [
		"",
		"",
		whole
	] : [
		whole,
		"",
		""
	];
	return tuple(m, at, parts.map((part) => primitive(part, at)));
};
const METHODS$1 = {
	lower: by("lower"),
	casefold: by("lower"),
	upper: by("upper"),
	strip: by("trim", 0, 1),
	lstrip: by("trimStart", 0, 1),
	rstrip: by("trimEnd", 0, 1),
	ljust: by("padEnd", 1, 2),
	rjust: by("padStart", 1, 2),
	replace: by("replaceAll", 2),
	find: by("indexOf", 1),
	index: by("indexOf", 1),
	rfind: by("lastIndexOf", 1),
	startswith: anyAffix("startsWith"),
	endswith: anyAffix("endsWith"),
	removeprefix: withoutAffix(true),
	removesuffix: withoutAffix(false),
	split: split(false),
	rsplit: split(true),
	partition: partition(false),
	rpartition: partition(true),
	splitlines: (m, text, { at }) => compute(m, "split", [changed(text, (all) => all.replace(/\n$/, "")), primitive("\n", at)], at),
	isdigit: matching("^\\d+$"),
	isdecimal: matching("^\\d+$"),
	isnumeric: matching("^\\d+$"),
	isalpha: matching("^\\p{L}+$"),
	isalnum: matching("^[\\p{L}\\p{N}]+$"),
	isidentifier: matching("^[\\p{L}_][\\p{L}\\p{N}_]*$"),
	isspace: matching("^\\s+$"),
	isupper: matching("^\\P{Ll}*\\p{Lu}\\P{Ll}*$"),
	islower: matching("^\\P{Lu}*\\p{Ll}\\P{Lu}*$"),
	title: (_, text) => changed(text, titleCase),
	capitalize: (_, text) => changed(text, (all) => all.slice(0, 1).toUpperCase() + all.slice(1).toLowerCase()),
	encode: (_, text) => text,
	as_string: (_, text) => text,
	decode: (_, text) => text,
	format: formatted,
	format_map: (m, text, { args: [named], at }) => isTable(named) ? formatted(m, text, callWith([], at, { named })) : derived(m, at, text, named ?? NONE),
	join: (m, text, { args: [items], at }) => items && joined(m, itemsOf(m, items, at), text, at)
};
const NOT_ONLY_OF_TEXT = /^(replace|find|index|join|encode|decode|partition)$/;
function textMethod(m, text, name, call) {
	if (text.kind === "unknown" && text.origin && text.params.length === 0 && NOT_ONLY_OF_TEXT.test(name)) return void 0;
	const method = rowOf(METHODS$1, name);
	return method && each(text, (one) => method(m, one, call) ?? unknown(call.at));
}
function variablesOf(object) {
	const table = new Obj(object.at, object.rest.owner, object.slots);
	table.isTable = true;
	return table;
}
function ofCode(m, target, name, at) {
	const { code } = target.closure ?? target.class;
	if (name === "__name__") return primitive(code.name, code.nameAt ?? code);
	if (name === "__doc__") return code.doc ? primitive(code.doc.text, code.doc) : NONE;
	if (name === "__module__") return primitive(m.state(Modules).layout.nameOf(code.file.path), at);
	if (name !== "__annotations__") return /^__(mro|bases)__$/.test(name) ? tuple(m, at, lineageOf(target).slice(Number(name === "__bases__"))) : void 0;
	const declared = "params" in code ? [...code.params, {
		name: "return",
		type: code.returns
	}] : [...target.slots].map(([key, slot]) => ({
		name: key,
		type: slot.declared?.type
	}));
	const { scope } = target.closure ?? target.class;
	return define(m, target, name, dict(m, at, Object.fromEntries(declared.map((it) => [it.name, it.type && evaluate(m, it.type, scope)])))).value;
}
function ofInstance(m, self, type, name, at) {
	if (name === "__class__") return type;
	if (name === "__doc__" || name === "__module__") return get(m, type, name, at);
	const declared = ownClassesOf(type).map(({ slots }) => slots.get(name)?.declared).find(Boolean);
	if (declared) return typed(m, unknown(at, RUN_TIME), declared.type, declared.scope);
	return name.startsWith("__") ? void 0 : special(m, self, "__getattr__", [primitive(name, at)], at);
}
function property$1(m, target, name, at) {
	if (target.kind === "unknown") {
		if (name === "__name__" && isPackageType(target)) return primitive(target.member, at);
		return name === "value" && isEnum(target.type) ? target : void 0;
	}
	if (target.kind !== "object" || target.isTable) return void 0;
	if (name === "__dict__") return variablesOf(target);
	if (target.isModule) return m.state(Modules).submodule(target, name);
	if (target.bound) return name === "__self__" ? target.bound.self : name === "__func__" ? target.bound.fn : get(m, target.bound.fn, name, at);
	const wrapped = field(target, "__wrapped__");
	if (wrapped && /^__(name|doc|module|annotations)__$/.test(name)) return get(m, wrapped, name, at);
	if (name === "__members__" && isEnum(target)) return dict(m, at, Object.fromEntries(membersOf(target).map((it) => [it.name, it])));
	if (target.closure ?? target.class) return ofCode(m, target, name, at);
	return target.type && ofInstance(m, target, target.type, name, at);
}
function attributeOf(m, target, key, at) {
	return each(target, (holder) => each(key, (one) => {
		const name = stringOf(one.kind === "model" ? one.text : one);
		if (name === void 0) return Object.assign(blameFor(one, at), { isUnread: holder.kind === "object" });
		if (isNullish(holder) || (holder.kind === "primitive" || holder.kind === "list" || isTable(holder)) && !/^(get|items|keys|append|strip|lower|__iter__|__len__)$/.test(name)) return ABSENT;
		if (holder.kind === "object" && holder.bound && !/^__(self|func)__$/.test(name)) return attributeOf(m, holder.bound.fn, one, at);
		if (holder.kind !== "object" || holder.isTable || baseOf(m, holder, at) || holder.rest.value !== ABSENT) return get(m, holder, name, at);
		const lacking = m.request && holder.type && !m.request.made(holder) ? unknown(at, RUN_TIME) : ABSENT;
		return orElse(lookUp(m, holder, name), () => property$1(m, holder, name, at) ?? lacking);
	}));
}
function namesIn(object) {
	const type = object.class ? object : object.type;
	const holders = [object, ...type ? ownClassesOf(type) : []];
	return [...new Set(holders.flatMap(({ slots }) => [...slots].filter(([name, { value }]) => isVisible(name) && value !== ABSENT).map(([name]) => name)))].toSorted();
}
function method(m, target, name, call) {
	switch (target.kind) {
		case "primitive": return textMethod(m, target, name, call);
		case "list": return listMethod(m, target, name, call);
		case "model": return target.text && textMethod(m, target.text, name, call);
		case "unknown": return (target.params.length > 0 || name === "get" && target.operator === "parseJson" ? argumentMethod(m, target, name, call) : void 0) ?? textMethod(m, target, name, call);
		case "object":
			if (target.isTable) return tableMethod(m, target, name, call);
			return name === "__subclasses__" && target.class ? m.list(call.at, [...target.class.subclasses]) : void 0;
		default: return;
	}
}
function iterate(m, target, at) {
	if (target.class) return isEnum(target) ? membersOf(target) : void 0;
	if (target.isTable) return m.request?.restOf(target) ? void 0 : keysOf(m, target);
	if (target.type && inherits(target.type, /^typing\.NamedTuple$/)) return fieldsOf(m, target.type).map(({ name }) => get(m, target, name, at));
	const source = special(m, target, "__iter__", [], at) ?? plainOf(target);
	return source === target ? void 0 : itemsOf(m, source, at);
}
function callInstance(m, target, call) {
	const found = target.type ? inherited(m, target, lineageOf(target.type), "__call__") : ABSENT;
	return found === ABSENT ? void 0 : invoke(m, found, call);
}
const NEVER_LOCAL = new Set(`mcp mcp_types fastmcp pydantic typing typing_extensions types enum dataclasses functools collections os shutil pathlib
  io json logging datetime uuid asyncio inspect copy abc contextlib importlib http urllib httpx requests aiohttp re sys
  time subprocess sqlite3 builtins __future__`.split(/\s+/));
function modulePathOf(file) {
	return file.replace(/(^|\/)__init__\.py$|\.py$/, "") || ".";
}
const indexOf = memoised((workspace) => {
	const files = new Set(workspace.list().filter((path) => path.endsWith(".py")));
	const folders = new Set([...files].flatMap(ancestorsOf));
	const isPackage = (folder) => files.has(posix.join(folder, "__init__.py"));
	const roots = [...folders].filter((folder) => isPackage(folder) && !isPackage(posix.dirname(folder)));
	return {
		folders,
		packages: groupBy(roots, (folder) => posix.basename(folder))
	};
});
var Layout = class {
	workspace;
	paths;
	#folders;
	#files = new Map();
	#roots = new Map();
	constructor(workspace, paths) {
		this.workspace = workspace;
		this.paths = paths;
		this.#folders = new Set(paths.flatMap(ancestorsOf));
	}
	fileOf(path) {
		if (!this.#files.has(path) && !path.startsWith("..")) this.#files.set(path, [posix.join(path, "__init__.py"), `${path}.py`].find((file) => this.workspace.has(file)));
		return this.#files.get(path);
	}
	exists(path) {
		return this.#folders.has(path) || indexOf(this.workspace).folders.has(path) || this.fileOf(path) !== void 0;
	}
	isPackage(folder) {
		return this.fileOf(folder)?.endsWith("__init__.py") ?? false;
	}
	rootOf(dotted, importer) {
		const [name = "", ...rest] = dotted.split(".");
		if (NEVER_LOCAL.has(name)) return void 0;
		const key = `${modulePathOf(importer).endsWith(name) ? importer : posix.dirname(importer)} ${dotted}`;
		if (this.#roots.has(key)) return this.#roots.get(key);
		const folders = ancestorsOf(importer);
		const elsewhere = indexOf(this.workspace).packages.get(name) ?? [];
		const isModule = (path) => this.fileOf(path) ? this.fileOf(path) !== importer : !this.workspace.has(posix.join(path, "pyproject.toml"));
		const root = [
			...folders.filter((folder) => !this.isPackage(folder)).flatMap((folder) => [posix.join(folder, name), posix.join(folder, "src", name)]),
			...folders.map((folder) => posix.join(folder, name)),
			...elsewhere.length === 1 ? elsewhere : []
		].find((it) => this.exists(posix.join(it, ...rest)) && (rest.length > 0 || isModule(it)));
		this.#roots.set(key, root);
		return root;
	}
	nameOf(file) {
		const path = modulePathOf(file);
		const top = ancestorsOf(path).find((folder) => !this.isPackage(folder)) ?? ".";
		return (top === "." ? path : path.slice(top.length + 1)).replaceAll("/", ".");
	}
	manifests(file, ...names) {
		return ancestorsOf(file).flatMap((folder) => names.map((name) => posix.join(folder, name))).filter((path) => this.workspace.has(path)).map((path) => searchableText(this.workspace, path));
	}
	versionOf(name, file) {
		const entry = new RegExp(`^name = "${name}"\\s+version = "(\\d+)\\.(\\d+)`, "m");
		const locked = this.manifests(file, "uv.lock", "poetry.lock", "pdm.lock").map((text) => entry.exec(text)).find(Boolean);
		if (locked) return {
			major: Number(locked[1]),
			minor: Number(locked[2]),
			isPinned: true
		};
		const bound = new RegExp(`(?:^|["'])${name}(?:\\[[\\w, -]*\\])? *([>=~]=|= *"[\\^~>=]*) *(\\d+)\\.?(\\d*)`, "m");
		const [, sign, major, minor] = this.manifests(file, "pyproject.toml", "requirements.txt").map((text) => bound.exec(text)).find(Boolean) ?? [];
		return {
			major: Number(major ?? 0),
			minor: Number(minor ?? 0),
			isPinned: sign === "=="
		};
	}
};
const SAME_AS = {
	typing_extensions: "typing",
	"collections.abc": "typing",
	mcp_types: "mcp.types",
	posixpath: "os.path"
};
const BUILT_IN$1 = /^(abs|all|any|bin|bool|bytes|bytearray|callable|chr|classmethod|compile|complex|delattr|dict|dir|divmod|enumerate|eval|exec|exit|filter|float|format|frozenset|getattr|globals|hasattr|hash|hex|id|input|int|isinstance|issubclass|iter|len|list|locals|map|max|min|next|object|open|ord|pow|print|property|quit|range|repr|reversed|round|set|setattr|slice|sorted|staticmethod|str|sum|tuple|type|vars|zip|__import__|Ellipsis|NotImplemented|SystemExit|KeyboardInterrupt|Stop\w+|\w*(Error|Exception|Warning))$/;
const OF_TYPING = /^(Annotated|Any|Callable|ClassVar|Dict|Final|FrozenSet|Generic|Iterable|List|Literal|Mapping|NamedTuple|NotRequired|Optional|Protocol|Required|Sequence|Set|Tuple|Type\w*|Union|cast)$/;
var Modules = class {
	m;
	layout;
	mains = [];
	scopes = new Map();
	#loaded = new Map();
	#paths = new Map();
	#loading = new Set();
	#stars = new Map();
	constructor(m) {
		this.m = m;
	}
	load(path) {
		const { m, layout } = this;
		const parent = posix.dirname(path);
		if (!this.#loaded.has(path) && parent !== path && layout.isPackage(parent)) this.load(parent);
		if (this.#loaded.has(path)) return this.#loaded.get(path);
		const file = layout.fileOf(path);
		const sources = m.state(Sources);
		const program = file === void 0 ? void 0 : sources.program(layout.workspace, file, lowerModule);
		const at = program ? startOf(program.file) : startOfPath(file ?? path);
		const module = Object.assign(new Obj(at, m.root), { isModule: true });
		this.#loaded.set(path, module);
		this.#paths.set(module, path);
		const scope = new Scope({
			self: NONE,
			isModule: true
		}, void 0, m.root, module.slots);
		const [name, isFolder] = [layout.nameOf(path), file !== `${path}.py`];
		const given = {
			__name__: name,
			__package__: isFolder ? name : name.replace(/\.?\w+$/, ""),
			__file__: inCheckout(file ?? path),
			__path__: isFolder ? [inCheckout(path)] : void 0
		};
		m.onEveryPath(() => Object.entries(given).forEach(([key, value]) => value !== void 0 && define(m, module, key, m.lift(value, at))));
		if (file !== void 0) this.scopes.set(file, scope);
		this.#loading.add(module);
		const isRead = program?.op === "block" && sources.run(program, () => this.#run(program.body, scope));
		this.#loading.delete(module);
		if (file !== void 0 && !isRead) module.rest.value = Object.assign(unknown(at, `${code(file)} cannot be read`), { isUnread: true });
		return module;
	}
	#run(statements, scope) {
		for (const statement of statements) {
			if (statement.op === "if" && [...nodesIn(statement.test)].some((it) => it.op === "name" && it.name === "__name__")) this.mains.push({
				statement,
				scope
			});
			evaluate(this.m, statement, scope);
			this.m.exit = void 0;
		}
	}
	pathOf(module) {
		return module.kind === "object" ? this.#paths.get(module) : void 0;
	}
	submodule(parent, name) {
		const path = posix.join(this.#paths.get(parent), name);
		return this.layout.exists(path) ? this.load(path) : void 0;
	}
	resolve(written, at, importer = at.file.path) {
		const [, dots = "", dotted = ""] = /^(\.*)(.*)$/s.exec(written);
		const root = dots ? posix.join(importer, "../".repeat(dots.length), ".") : this.layout.rootOf(dotted, importer);
		const [top = "", ...names] = (dots ? `.${dotted}` : rowOf(SAME_AS, dotted) ?? dotted).split(".");
		if (root === void 0) return this.m.symbol(top, names, at);
		const steps = names.filter(Boolean);
		if (this.layout.exists(posix.join(root, ...steps))) return steps.reduce((parent, name) => this.submodule(parent, name), this.load(root));
		this.m.risks++;
		return Object.assign(unknown(at, "is not in the project"), { isUnread: true });
	}
	importFrom(source, name, at) {
		const { m } = this;
		if (source.kind !== "object" || !this.#loading.has(source) || lookUp(m, source, name) !== ABSENT) return get(m, source, name, at);
		return this.submodule(source, name) ?? {
			kind: "accessor",
			at,
			read: () => source.slots.get(name)?.value.kind === "accessor" ? unknown(at) : get(m, source, name, at)
		};
	}
	importAll(source, at) {
		const { m } = this;
		const { path } = at.file;
		if (source.kind !== "object") return void this.#stars.set(path, [source, ...this.#stars.get(path) ?? []]);
		const listed = field(source, "__all__") && everyItem(m, field(source, "__all__")).map(stringOf);
		const names = listed?.every((name) => name !== void 0) ? listed : namesIn(source).filter((name) => !name.startsWith("_"));
		this.#stars.set(path, [...this.#stars.get(path) ?? [], ...this.#stars.get(source.at.file.path) ?? []]);
		const module = this.#loaded.get(modulePathOf(path));
		m.step(names.length);
		for (const name of module ? names : []) define(m, module, name, field(source, name) ?? present(get(m, source, name, at)));
	}
	global(name, at) {
		if (BUILT_IN$1.test(name)) return this.m.symbol("builtins", [name], at);
		const stars = this.#stars.get(at.file.path) ?? [];
		const source = stars.find((it) => it.kind === "unknown" && it.origin?.module === "typing" === OF_TYPING.test(name)) ?? stars[0];
		return source ? get(this.m, source, name, at) : unknown(at, "is not defined in the code that was read");
	}
};
const moduleNamed = (m, name) => m.state(Modules).resolve(stringOf(name), name.at);
const IMPORTS = {
	import: (m, [name]) => moduleNamed(m, name),
	importFrom: (m, [from, name], at) => m.state(Modules).importFrom(moduleNamed(m, from), stringOf(name), at),
	importAll: (m, [from], at) => (m.state(Modules).importAll(moduleNamed(m, from), at), primitive(null, at))
};
const inCheckout = (path) => posix.join(REPOSITORY, path);
function contentOf(m, place) {
	return m.state(Sources).textAt(m.state(Modules).layout.workspace, checkedPath(m, place));
}
function entriesIn(m, place, isDeep) {
	const folder = checkedPath(m, place);
	if (folder === void 0) return void 0;
	const prefix = folder === "." ? "" : `${folder}/`;
	const all = m.state(Modules).layout.workspace.list();
	m.step(all.length >> 5);
	const inside = all.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
	return isDeep ? inside : [...new Set(inside.map((path) => path.split("/")[0]))];
}
var Parents = class {
	path;
	at;
	kind = "model";
	constructor(path, at) {
		this.path = path;
		this.at = at;
	}
	index(m, key, at) {
		const count = numberOf(key) ?? -1;
		if (count < 0 || count > 99) return void 0;
		return new PathValue(Array.from({ length: count + 1 }).reduce((path) => compute(m, "path.dirname", [path], at), this.path.text), at);
	}
};
const withoutExtension = (m, path, at) => compute(m, "replacePattern", [path, ...[
	"(?<=[^/])\\.[^./]+$",
	"",
	""
].map((it) => primitive(it, at))], at);
function isThere(m, place, at, name = "") {
	const path = checkedPath(m, place);
	if (path === void 0) return void 0;
	const isFolder = entriesIn(m, place, false).length > 0;
	if (!isFolder && !m.state(Modules).layout.workspace.has(path)) return void 0;
	return primitive(name === "exists" || isFolder === name.endsWith("dir"), at);
}
function globbed(m, folder, name, { args: [glob], at }) {
	const pattern = name === "iterdir" ? "*" : stringOf(glob);
	const isDeep = name === "rglob" || Boolean(pattern?.includes("/"));
	const names = pattern && pattern.split("*").length <= LIMITS.globWildcards && entriesIn(m, folder, isDeep)?.filter((path) => picomatch().isMatch(path, name === "rglob" ? `**/${pattern}` : pattern));
	return names ? m.list(at, names.map((it) => folder.joined(m, [primitive(it, at)], at))) : void 0;
}
var PathValue = class PathValue {
	text;
	at;
	kind = "model";
	constructor(text, at) {
		this.text = text;
		this.at = at;
	}
	joined(m, parts, at) {
		return new PathValue(compute(m, "path.append", [this.text, ...parts], at), at);
	}
	member(m, name, at) {
		const part = (operator) => compute(m, `path.${operator}`, [this.text], at);
		if (name === "name" || name === "suffix") return part(name === "name" ? "basename" : "extension");
		if (name === "stem") return withoutExtension(m, part("basename"), at);
		if (name === "parts") return compute(m, "split", [this.text, primitive("/", at)], at);
		if (name === "parent") return new PathValue(part("dirname"), at);
		return name === "parents" ? new Parents(this, at) : void 0;
	}
	method(m, name, call) {
		const { text } = this;
		const { args: [first = NONE], at } = call;
		const isUnder = () => compute(m, "path.isUnder", [text, first], at);
		switch (name) {
			case "resolve": return new PathValue(compute(m, "path.resolve", [text], at), at);
			case "absolute":
			case "expanduser": return this;
			case "joinpath": return this.joined(m, call.items.map(present), at);
			case "with_name": return new PathValue(compute(m, "path.dirname", [text], at), at).joined(m, [first], at);
			case "with_suffix": return new PathValue(compute(m, "concat", [withoutExtension(m, text, at), first], at), at);
			case "as_posix":
			case "__fspath__": return text;
			case "is_absolute": return compute(m, "path.isAbsolute", [text], at);
			case "is_relative_to": return isUnder();
			case "relative_to":
				m.risks++;
				m.assume(conditionFor(m, isUnder(), true));
				return new PathValue(compute(m, "path.relative", [first, text], at), at);
		}
		return (name === "read_text" ? contentOf(m, text) : /^(exists|is_file|is_dir)$/.test(name) ? isThere(m, text, at, name) : /^(r?glob|iterdir)$/.test(name) ? globbed(m, this, name, call) : void 0) ?? invoke(m, m.symbol("pathlib", [
			"Path",
			"()",
			name
		], call.callee), {
			...call,
			self: this
		});
	}
	isInstance(type) {
		return /^(pathlib\.|os\.PathLike)/.test(nameOf(type));
	}
};
const commonPaths = new WeakMap();
function commonPathTest(value) {
	return partsOfText(value).length === 1 ? commonPaths.get(partsOfText(value)[0]) : void 0;
}
const commonPath = (m, { args: [list], at }, callee) => {
	const paths = everyItem(m, list).map((path) => str(m, path, at));
	const [root, path] = paths.toSorted((a, b) => paramsOf(a).length - paramsOf(b).length);
	const result = derived(m, at, ...paths);
	if (paths.length === 2 && paramsOf(root).length === 0) commonPaths.set(result, compute(m, callee.member === "commonpath" ? "path.isUnder" : "startsWith", [path, root], at));
	return result;
};
const OF_OS_PATH = {
	join: "append",
	abspath: "resolve",
	realpath: "resolve",
	normpath: "normalize",
	basename: "basename",
	dirname: "dirname",
	isabs: "isAbsolute"
};
function openedContent(m, file) {
	const [opened] = callsBehind(file);
	return /^(builtins\.open|pathlib\.Path\(\)\.open)\(\)$/.test(nameOf(opened)) ? contentOf(m, opened.call.self instanceof PathValue ? opened.call.self : opened.call.args[0]) : void 0;
}
const CLASS = "{Pure,}{Posix,}Path";
const read = (m, { self }) => openedContent(m, self);
const PATHS = [
	{
		modules: ["pathlib"],
		rows: {
			[CLASS]: (m, { items, at }) => new PathValue(items.length === 1 ? str(m, present(items[0]), at) : items.length === 0 ? primitive(".", at) : compute(m, "path.append", items.map(present), at), at),
			[`${CLASS}.{home,cwd}`]: (_, { at }) => new PathValue(unknown(at, RUN_TIME), at),
			[`${CLASS}()`]: { value: (_, { at }) => new PathValue(unknown(at, RUN_TIME), at) },
			"Path().{iterdir,glob,rglob}().[]": { value: (m, it) => new PathValue(derived(m, it.at, callsBehind(it)[0]?.call?.self ?? NONE), it.at) },
			"Path().open().read": read
		}
	},
	{
		modules: ["builtins"],
		rows: { "open().read": read }
	},
	{
		modules: ["os"],
		rows: {
			[`path.{${Object.keys(OF_OS_PATH).join()}}`]: (m, { items, at }, callee) => compute(m, `path.${rowOf(OF_OS_PATH, callee.member)}`, items.map(present), at),
			"path.relpath": taking((m, at, path, start = unknown(at)) => compute(m, "path.relative", [start, path], at)),
			"path.splitext": taking((m, at, path) => tuple(m, at, [withoutExtension(m, path, at), compute(m, "path.extension", [path], at)])),
			"path.split": taking((m, at, path) => tuple(m, at, ["dirname", "basename"].map((part) => compute(m, `path.${part}`, [path], at)))),
			"path.common{path,prefix}": commonPath,
			"path.{expanduser,normcase}": firstArgument,
			fspath: taking((m, at, path) => str(m, path, at)),
			"{path.,}sep": { value: (_, { at }) => primitive("/", at) },
			"{path.,}pardir": { value: (_, { at }) => primitive("..", at) },
			environ: { value: (_, { at }) => unknown(at, RUN_TIME) },
			getenv: (_, { at }) => unknown(at, RUN_TIME)
		}
	}
];
function onDisk(m, name, { args: [place = NONE], at }) {
	if (name === "os.listdir") return entriesIn(m, place, false) && m.lift(entriesIn(m, place, false), at);
	return /^os\.(exists|isfile|isdir)$/.test(name) ? isThere(m, place, at, name.slice(3)) : void 0;
}
const FACTORY = `${"\0"}factory`;
const IS_MANAGER = `${"\0"}manager`;
function isPackageType(value) {
	return value.kind === "unknown" && /^(builtins|typing|collections|datetime)\.\w+$|^\w+\.([A-Z]+[a-z]\w*|UUID\d?)$/.test(nameOf(value));
}
function special(m, target, name, args, at) {
	return target.kind === "object" && target.type && lookUp(m, target, name) !== ABSENT ? callMethod(m, target, name, callWith(args, at)) : void 0;
}
function plainOf(value) {
	const base = field(value, BASE$1);
	return base?.kind === "list" || isTable(base) ? base : value;
}
function isUnlike(m, one, other) {
	const isLacking = ({ name, doubt }) => !doubt && !field(other, name);
	return other.rest.value === ABSENT && propertiesOf(m, one).properties.some(isLacking);
}
function equals(m, left, right, at) {
	return each(left, (a) => each(right, (b) => {
		if (a === b || isNullish(a) && isNullish(b)) return primitive(true, at);
		if ([a, b].some(isPackageType) && [a, b].every((it) => it.kind !== "unknown" || isPackageType(it))) return primitive(a.kind === b.kind && nameOf(a) === nameOf(b), at);
		if (isTable(a) && isTable(b) && (isUnlike(m, a, b) || isUnlike(m, b, a))) return primitive(false, at);
		if (isTable(a) && isTable(b) || a.kind === "list" && b.kind === "list") return a.kind === "list" && a.isSet ? derived(m, at, a, b) : compute(m, "equals", [a, b], at);
		return commonPathTest(a) ?? commonPathTest(b) ?? isSame(m, a, b, at);
	}));
}
function contains(m, collection, part, at) {
	const isEqual = (item) => equals(m, item, part, at);
	return each(collection, (one) => {
		const whole = plainOf(one);
		if (isNullish(whole)) return void 0;
		if (whole instanceof Parents) return compute(m, "path.isUnder", [whole.path, part], at);
		if (isTable(whole)) return has(m, whole, part.kind === "list" ? unknown(at) : part, at);
		if (whole.kind !== "list" && whole.kind !== "object") return compute(m, "includes", [whole, part], at);
		if (isPackageType(part)) return somePasses(m, itemsOf(m, whole, at), isEqual, at);
		return special(m, whole, "__contains__", [part], at) ?? holds(m, whole, part, isEqual, at);
	});
}
function itemOf(m, target, key, at) {
	return each(target, (one) => {
		const holder = plainOf(one);
		if (isNullish(holder)) return void 0;
		if (isPackageType(holder) || holder instanceof Applied || holder.kind === "object" && holder.class) {
			if (holder.kind === "object" && m.language.iterate(m, holder, at) && stringOf(key) === void 0) return either(itemsOf(m, holder, at).map(present), blameFor(key, at));
			if (holder.kind === "object" && m.language.iterate(m, holder, at)) return index(m, holder, key, at);
			const items = key.kind === "list" && tuples.has(key) ? key.value : [key];
			return new Applied(holder, items.map((item) => doubtAbout(item) ? blameFor(doubtAbout(item)) : present(item)), at);
		}
		if (holder.kind === "object" && !holder.isTable) return special(m, holder, "__getitem__", [key], at) ?? index(m, m.list(at, itemsOf(m, holder, at)), key, at);
		const found = isTable(holder) ? lookedUp(m, holder, key, at) : index(m, holder, key, at);
		m.request?.noteUse(found);
		const there = narrowed(found, (option) => option !== ABSENT && option !== UNDEFINED);
		if (there === found) return found;
		const factory = field(holder, FACTORY);
		if (factory && isTable(holder)) {
			const value = either([...there ? [there] : [], apply(m, factory, [], at)], blameFor(key, at));
			setEntry(m, holder, key, value);
			return value;
		}
		m.risks++;
		if (isTable(holder) && m.request && key.kind === "unknown") m.assume(conditionFor(m, has(m, holder, key, at), true));
		return there ?? unknown(at, "is not there");
	});
}
function setItem(m, [target, key, value = ABSENT], at) {
	const done = value === ABSENT ? void 0 : special(m, target, "__setitem__", [key, value], at);
	const holders = narrowed(each(target, plainOf), (one) => one.kind === "list" || isTable(one));
	if (!done && holders) setIndex(m, holders, key, value, at);
	return NONE;
}
function slice(m, [target, start, end, step], at) {
	return each(target, (one) => {
		if (!isNullish(step)) return one.kind === "list" && numberOf(step) === -1 && isNullish(start) && isNullish(end) ? m.list(at, one.value.toReversed()) : derived(m, at, one);
		if (one.kind !== "list") return isNullish(one) ? void 0 : compute(m, "slice", [
			one,
			start,
			end
		], at);
		const items = sliced(m, itemsOf(m, one, at), start, end);
		return tuples.has(one) ? tuple(m, at, items) : m.list(at, items);
	});
}
const isText = (value) => optionsOf(value).some((one) => kindOf(one) === "string" || one.kind === "model" && stringOf(one.text) !== void 0);
const isListLike = (value) => optionsOf(value).some(({ kind }) => kind === "list");
const isType = (value) => optionsOf(value).some((one) => isNullish(one) || one instanceof Applied || isPackageType(one) || one.kind === "object" && one.class);
const asMethod = (m, name, left, right, at) => each(left, (one) => one.kind === "list" ? listMethod(m, one, name, callWith([right], at)) : derived(m, at, one, right));
const onSetsOr = (name, operator) => (m, left, right, at) => isListLike(left) ? asMethod(m, name, left, right, at) : compute(m, operator, [left, right], at);
const unmodelled = (m, left, right, at) => derived(m, at, left, right);
const BINARY = {
	"+"(m, left, right, at) {
		if (!isListLike(left) && !isListLike(right)) return compute(m, isText(left) || isText(right) ? "concat" : "+", [left, right], at);
		const items = itemsOf(m, left, at).concat(itemsOf(m, right, at));
		m.step(items.length >> 1);
		return left.kind === "list" && tuples.has(left) ? tuple(m, at, items) : m.list(at, items);
	},
	"-": onSetsOr("difference", "-"),
	"&": onSetsOr("intersection", "&"),
	"<=": onSetsOr("issubset", "<="),
	">=": onSetsOr("issuperset", ">="),
	"*": (m, left, right, at) => isListLike(left) || isListLike(right) || isText(right) ? derived(m, at, left, right) : compute(m, isText(left) ? "repeat" : "*", [left, right], at),
	"/"(m, left, right, at) {
		return [left, right].some((it) => isText(it) || optionsOf(it).some((one) => one instanceof PathValue)) ? new PathValue(compute(m, "path.append", [narrowed(left, (one) => !isNullish(one)) ?? left, right], at), at) : compute(m, "/", [left, right], at);
	},
	"//": (m, left, right, at) => compute(m, "floor", [compute(m, "/", [left, right], at)], at),
	"%": (m, left, right, at) => numberOf(right) !== void 0 && !isText(left) ? compute(m, "%", [left, right], at) : each(left, (one) => interpolated(m, one, right, at)),
	"|"(m, left, right, at) {
		if (isListLike(left)) return asMethod(m, "union", left, right, at);
		if (optionsOf(left).some(isTable) || optionsOf(right).some(isTable)) return update(m, isTable(left) ? copyOf(m, left) : update(m, m.table(at), {
			args: [left],
			at
		}), {
			args: [right],
			at
		});
		return isType(left) || isType(right) ? new Applied(m.symbol("typing", ["Union"], at), [left, right], at) : compute(m, "|", [left, right], at);
	},
	"^": unmodelled,
	">>": unmodelled,
	"@": unmodelled,
	"<>": unmodelled,
	equals,
	in: (m, part, whole, at) => contains(m, whole, part, at),
	item: itemOf
};
const IN_PLACE = {
	"+": "extend",
	"|": "update",
	"-": "difference_update",
	"&": "intersection_update"
};
function inPlace(m, [sign, left, right], at) {
	const operator = stringOf(sign);
	const method = rowOf(IN_PLACE, operator);
	const isChanged = optionsOf(left).every((one) => isTable(one) || one.kind === "list" && !tuples.has(one));
	if (!method || !isChanged) return BINARY[operator]?.(m, left, right, at) ?? compute(m, operator, [left, right], at);
	callMethod(m, left, method, callWith([right], at));
	return left;
}
function entered(m, manager, at) {
	return forEachOption(m, manager, (one) => {
		if (one.kind === "list") return either(one.value.map(present), unknown(at));
		return special(m, one, "__aenter__", [], at) ?? special(m, one, "__enter__", [], at) ?? one;
	});
}
const OPERATORS = {
	...Object.fromEntries(Object.entries(BINARY).map(([name, work]) => [name, (m, [left, right], at) => work(m, left, right, at)])),
	inPlace,
	setItem,
	sliced: slice,
	text: concatenated,
	styled: (m, [value, style], at) => styled(m, value, stringOf(style), at),
	tuple: (_, [list]) => (list.kind === "list" && tuples.add(list), list),
	collect: (m, [list, item]) => (list.kind === "list" && append(m, list, [item]), NONE),
	suspends: (m, _, at) => primitive(!m.request && field(m.stack.at(-1)?.fn, IS_MANAGER) !== void 0, at),
	enter: (m, [manager], at) => entered(m, manager, at),
	leave(m, [manager], at) {
		const error = [
			unknown(at),
			unknown(at),
			unknown(at)
		];
		return special(m, manager, "__aexit__", error, at) ?? special(m, manager, "__exit__", error, at) ?? NONE;
	}
};
function setOf(m, items, at) {
	const set = m.list(at, [], true);
	append(m, set, items);
	return set;
}
function inOrder(m, items, call) {
	const [key, reverse] = [option(m, call, "key"), option(m, call, "reverse")];
	const ordered = sorted(m, items, key && ((item) => apply(m, key, [item], call.at)));
	return reverse && truthOf(m, reverse) ? ordered.toReversed() : ordered;
}
function update(m, table, { args: [source], named, at }) {
	const isPairs = source && each(source, (one) => one.kind === "list" ? NONE : one) === NONE;
	if (isPairs) {
		const part = (pair, place) => itemOf(m, pair, primitive(place, at), at);
		forEach(m, itemsOf(m, source, at), (pair) => (setEntry(m, table, part(pair, 0), part(pair, 1)), NONE));
	}
	for (const more of [isPairs ? void 0 : source, named]) if (more) assign(m, table, propertiesOf(m, more));
	return table;
}
function lookedUp(m, table, key, at) {
	return entryOf(m, table, each(key, (one) => one.kind === "list" ? unknown(at) : one), at);
}
const keeping = (isKept) => (m, list, other, { at }) => filtered(m, itemsOf(m, list, at), (item) => isKept ? contains(m, other, item, at) : not(m, contains(m, other, item, at), at));
const removing = (m, list, wanted, { at }) => filtered(m, list.value, (item) => not(m, equals(m, item, wanted, at), at));
const adding$1 = (m, list, item) => (append(m, list, [item]), NONE);
const extending = (m, list, more, { at }) => (append(m, list, itemsOf(m, more, at)), NONE);
const OF_LISTS = {
	append: adding$1,
	add: adding$1,
	extend: extending,
	update: extending,
	insert: (_, list, place, { args }) => list.value.toSpliced(numberOf(place) ?? 0, 0, args[1] ?? NONE),
	remove: removing,
	discard: removing,
	clear: () => [],
	reverse: (_, list) => list.value.toReversed(),
	sort: (m, list, _, call) => inOrder(m, list.value, call),
	difference_update: keeping(false),
	intersection_update: keeping(true),
	copy: (m, list, _, { at }) => m.list(at, itemsOf(m, list, at), list.isSet),
	union: (m, list, _, { items, at }) => setOf(m, [list, ...items].flatMap((part) => itemsOf(m, present(part), at)), at),
	difference: (m, list, other, call) => m.list(call.at, keeping(false)(m, list, other, call), true),
	intersection(m, list, other, call) {
		const [gone, asked] = (other.kind !== "list" || other.value.some(({ kind }) => kind === "many")) && exactly(list.value) ? [other, list] : [list, other];
		return m.list(call.at, keeping(true)(m, gone, asked, call), true);
	},
	issubset: (m, list, other, { at }) => allPass(m, itemsOf(m, list, at), (item) => contains(m, other, item, at), at),
	isdisjoint: (m, list, other, call) => not(m, OF_LISTS.intersection(m, list, other, call), call.at),
	issuperset: (m, list, other, { at }) => allPass(m, itemsOf(m, other, at), (item) => contains(m, list, item, at), at),
	index: (m, list, wanted, { at }) => firstPassing(m, itemsOf(m, list, at), (item) => equals(m, item, wanted, at), (_, place) => place, unknown(at)),
	pop(m, list, given, { at }) {
		const items = itemsOf(m, list, at);
		const place = isNullish(given) ? -1 : numberOf(given);
		const isPlain = place !== void 0 && !items.some(doubtAbout);
		setItems(m, list, isPlain ? items.toSpliced(place, 1) : thinned(items, unknown(at)));
		return itemAt(items, place, at);
	}
};
function listMethod(m, list, name, call) {
	const result = rowOf(OF_LISTS, name)?.(m, list, argumentOf(m, call, 0) ?? NONE, call);
	if (!result || "kind" in result) return result;
	setItems(m, list, result);
	return NONE;
}
function tableMethod(m, table, name, call) {
	const { args: [key = NONE, fallback = NONE], at } = call;
	switch (name) {
		case "get":
		case "pop":
		case "setdefault": {
			const held = lookedUp(m, table, key, at);
			const value = orElse(held, () => fallback);
			if (name === "pop" || name === "setdefault" && value !== held) setIndex(m, table, key, name === "pop" ? ABSENT : value, at);
			return value;
		}
		case "keys":
		case "values":
		case "items": {
			const unseen = m.request?.restOf(table);
			if (unseen) return m.list(at, [many(name === "items" ? m.list(at, [unseen, unseen]) : unseen)]);
			return m.list(at, (name === "keys" ? keysOf : name === "values" ? valuesOf : entriesOf)(m, table));
		}
		case "update": return update(m, table, call), NONE;
		case "copy": return copyOf(m, table);
		case "clear":
			for (const one of keysOf(m, table)) setEntry(m, table, present(one), ABSENT);
			return NONE;
		default: return;
	}
}
function argumentMethod(m, value, name, { args: [key, fallback], at }) {
	if (/^(copy|dict|model_dump|model_copy|get_secret_value)$/.test(name)) return value;
	if ((name === "get" || name === "pop") && key) {
		const found = index(m, value, key, at);
		return fallback && !isNullish(fallback) ? either([found, fallback], blameFor(value, at)) : found;
	}
	if (!/^(keys|values|items)$/.test(name)) return void 0;
	const part = elementOf(value, at);
	return m.list(at, [many(name === "items" ? m.list(at, [part, part]) : part, value)]);
}
const KEYWORDS = `${"\0"}keywords`;
const IS_DATACLASS = `${"\0"}dataclass`;
const DOUBT = `${"\0"}doubt`;
const isVisible = (name) => !name.startsWith("\0") && !name.startsWith("<");
const ownClassesOf = (type) => lineageOf(type).filter((it) => it.kind === "object");
const foreignBasesOf = memoised((type) => lineageOf(type).filter(({ kind }) => kind !== "object"));
function inherits(type, base) {
	return foreignBasesOf(type).some((it) => base.test(nameOf(it)));
}
function fieldsOf(m, type) {
	const all = ownClassesOf(type).toReversed().flatMap((owner) => [...owner.slots].flatMap(([name, slot]) => slot.declared ? [{
		name,
		owner,
		slot
	}] : []));
	return [...new Map(all.map((it) => [it.name, it])).values()].filter(({ slot: { declared: { type: written, scope } } }) => {
		const head = written.op === "operate" && written.operator === "item" ? written.operands[0] : written;
		const name = head.op === "name" ? scope.find(head.name)?.value : head.op === "get" ? evaluate(m, head, scope) : void 0;
		return !/^(typing\.ClassVar|dataclasses\.KW_ONLY)$/.test(nameOf(name));
	});
}
function defaultOf(m, initial, at) {
	if (!(initial instanceof Applied) || !initial.call) return initial === ABSENT ? unknown(at, RUN_TIME) : initial;
	const factory = option(m, initial.call, "default_factory");
	const given = factory ? apply(m, factory, [], at) : argumentOf(m, initial.call, 0, "default");
	return given && nameOf(given) !== "builtins.Ellipsis" ? given : unknown(at, RUN_TIME);
}
function setFields(m, self, call) {
	const { named, at } = call;
	const isSettings = inherits(self.type, /Settings$/);
	for (const [place, { name, slot }] of fieldsOf(m, self.type).entries()) {
		const alias = slot.value instanceof Applied && slot.value.call ? option(m, slot.value.call, "alias") : void 0;
		const key = named?.slots.has(stringOf(alias) ?? "") ? alias : primitive(name, at);
		const given = argumentOf(m, call, place) ?? (named ? entryOf(m, named, key, at) : ABSENT);
		const value = orElse(given, () => isSettings ? unknown(slot.key, "is a setting that is known only at run time") : defaultOf(m, slot.value, slot.key));
		define(m, self, name, value, slot.key).declared = slot.declared;
	}
	if (!special(m, self, "__post_init__", [], at)) special(m, self, "model_post_init", [NONE], at);
	return self;
}
function construct(m, type, call) {
	if (foreignBasesOf(type).length === 0) return void 0;
	if (isEnum(type)) return memberFor(m, type, call.args[0] ?? unknown(call.at, "is known only at run time"), call.at);
	if (inherits(type, /^typing\.TypedDict$/)) return update(m, m.table(call.at), call);
	if (!inherits(type, /Settings$/)) return void 0;
	const instance = setFields(m, blankInstance(m, type, call), call);
	initialise(m, instance, lineageOf(type), call);
	return instance;
}
function defined(m, type, named) {
	if (named) define(m, type, KEYWORDS, named);
	if (isEnum(type)) makeMembers(type);
	const hook = inherited(m, type, lineageOf(type).slice(1), "__init_subclass__");
	if (hook !== ABSENT) invoke(m, hook, callWith(hook.kind === "object" && hook.bound ? [] : [type], type.at, { named }));
}
function baseFor(written) {
	const base = written instanceof Applied && nameOf(written) !== "pydantic.RootModel" ? written.origin : written;
	return /^(builtins\.object|abc\.ABC|typing\.(Generic|Protocol))$/.test(nameOf(base)) ? NONE : base;
}
const KEEPS_SIGNATURE = /^(functools\.(lru_cache|cache|total_ordering)|(contextlib|abc|typing|atexit|enum|cachetools|async_lru|beartype|typeguard|mcp|fastmcp|backoff)\.|warnings\.deprecated|pydantic\.(validate_call|(\w+_)?validator)|tenacity\.retry|loguru\.catch)/;
function decorate(m, decorator, inner, at) {
	const result = invoke(m, decorator, callWith([inner], at));
	if (result.kind !== "unknown" || inner.kind === "unknown" || !optionsOf(decorator).some(({ kind }) => kind === "unknown")) return result;
	if (inner.kind !== "object" || KEEPS_SIGNATURE.test(nameOf(decorator))) return inner;
	const isKept = !inner.closure || inner.closure.scope.ofClass;
	const wrapper = isKept ? inner : m.native((_, call) => invoke(m, inner, {
		...call,
		named: openCall(m, [], call.at, call.named).named
	}), inner.at);
	if (!isKept) define(m, wrapper, "__wrapped__", inner);
	define(m, wrapper, DOUBT, unknown(at, "is a decorator that cannot be read, and may change the signature"));
	return wrapper;
}
function isSubclass(type, ancestor) {
	return agreed(type, (one) => {
		if (one.kind === "object" && one.class) return nameOf(ancestor) === "builtins.object" || inherits(one, new RegExp(`^${nameOf(ancestor).replace(/\W/g, "\\$&") || "-"}$`)) || descendsFrom(one, ancestor);
		if (!isPackageType(one)) return void 0;
		return ancestor.kind === "object" ? false : nameOf(one) === nameOf(ancestor) || void 0;
	});
}
const KINDS$2 = {
	str: "string",
	bool: "boolean",
	int: "number",
	float: "number",
	list: "list",
	dict: "object"
};
const BUILT_IN = {
	str: (value) => stringOf(value) !== void 0,
	bytes: () => false,
	bool: (value) => kindOf(value) === "boolean",
	int: (value) => value.kind === "primitive" && (Number.isInteger(value.value) || typeof value.value === "boolean"),
	float: (value) => kindOf(value) === "number" && !BUILT_IN["int"](value),
	list: (value) => value.kind === "list" && !value.isSet && !tuples.has(value),
	tuple: (value) => value.kind === "list" && tuples.has(value),
	set: (value) => value.kind === "list" && value.isSet,
	frozenset: (value) => value.kind === "list" && value.isSet,
	dict: isTable,
	Mapping: isTable,
	Callable: isFunction,
	type: (value) => value.kind === "object" && value.class !== void 0
};
const IS_SQL_OBJECT = /^psycopg2?\.(Composable|Composed|SQL|Identifier|Literal)$/;
function isOfType(m, value, type, at) {
	const name = /^(?:builtins|typing)\.(\w+)$/.exec(nameOf(type))?.[1] ?? "";
	const test = rowOf(BUILT_IN, name);
	return each(value, (one) => {
		const kind = rowOf(KINDS$2, name);
		if (isPackageType(one) && test) return primitive(name === "type" || name === "Callable", at);
		if (one.kind === "unknown" && kind && !one.type) {
			if (kindOf(one) && (kind !== "number" || kindOf(one) !== kind)) return primitive(kindOf(one) === kind, at);
			return compute(m, "equals", [compute(m, "typeOf", [one], at), primitive(kind, at)], at);
		}
		if (IS_SQL_OBJECT.test(nameOf(type)) && (one.kind === "primitive" || one.kind === "unknown" && one.argument !== void 0)) return primitive(false, at);
		if (test && one.kind !== "unknown") return primitive(one.kind === "model" && one.isInstance?.(type) || test(plainOf(one)), at);
		const base = one.kind === "object" && !one.type ? field(one, BASE$1) : void 0;
		const truth = base && type.kind === "unknown" ? nameOf(base) === `${nameOf(type)}()` || void 0 : one.kind === "object" && one.type ? isSubclass(one.type, type) : isInstance(one, type);
		return truth === void 0 ? either([primitive(true, at), primitive(false, at)], blameFor(one, at)) : primitive(truth, at);
	});
}
function unquoted(m, written) {
	const [text, scope] = [stringOf(written), m.state(Modules).scopes.get(written.at.file.path)];
	m.step();
	if (text === void 0) return written;
	const node = lowerQuoted(text, written.at);
	return scope && !isProblem(node) ? unquoted(m, evaluate(m, node, scope)) : unknown(written.at, "is not a type");
}
function unwrap(m, written) {
	const type = unquoted(m, written);
	const [first, ...attached] = type instanceof Applied && /^(typing\.(Annotated|Required|NotRequired|ReadOnly|Final)|pydantic\.SkipValidation)$/.test(nameOf(type)) ? type.args : [];
	if (!first) return {
		type,
		metadata: [],
		wrappers: []
	};
	const inner = unwrap(m, first);
	return {
		type: inner.type,
		metadata: [...inner.metadata, ...attached],
		wrappers: [...inner.wrappers, nameOf(type)]
	};
}
function membersOfUnion(m, written) {
	const type = unquoted(m, written);
	const name = nameOf(type);
	if (!(type instanceof Applied) || name !== "typing.Union" && name !== "typing.Optional") return [type];
	const members = gather(type.args, (member) => membersOfUnion(m, member));
	return name === "typing.Union" ? members : [...members, NONE];
}
function classesIn(m, written) {
	return gather(membersIn(m, written), (type) => isNullish(type) ? [] : type instanceof Applied ? type.origin : type);
}
function admitsNone(m, written) {
	return membersIn(m, written).some(isNullish);
}
function membersIn(m, written) {
	return membersOfUnion(m, unwrap(m, written).type).map((member) => unwrap(m, member).type);
}
const NO_EFFECT = /^(pydantic\.((After|Before|Wrap)Validator|\w+Serializer|Strict|AllowInfNan)\(\)|pydantic\.SkipValidation|typing\.Doc\(\))$/;
const BOUNDS = {
	Gt: "gt",
	Ge: "ge",
	Lt: "lt",
	Le: "le",
	MinLen: "min_length",
	MaxLen: "max_length"
};
function isField(value) {
	return value instanceof Applied && /^(pydantic\.Field|dataclasses\.field|fastapi\.\w+)\(\)$/.test(nameOf(value));
}
function optionsFrom(m, metadata) {
	const options = new Map();
	for (const item of metadata) {
		const name = nameOf(item);
		if (item.kind === "primitive" || item.kind === "list" || isTable(item)) continue;
		const call = item instanceof Applied ? item.call : void 0;
		if (NO_EFFECT.test(name) && !call?.named?.slots.has("json_schema_input_type")) continue;
		const first = isField(item) ? "default" : rowOf(BOUNDS, name.replace(/^annotated_types\.|\(\)$/g, ""));
		if (!call || !(first ?? /^pydantic\.(StringConstraints|con[a-z]+)\(\)$/.test(name))) return unknown(item.at, "may do anything to the schema");
		const { properties, rest } = propertiesOf(m, call.named ?? UNDEFINED);
		if (rest) return blameFor(rest);
		if (first && call.args[0]) options.set(first, call.args[0]);
		for (const { name: key, value, doubt } of properties) if (key === "default" || !isNullish(value)) options.set(key, doubt ?? value);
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
  strip_whitespace to_upper to_lower hash compare metadata convert_underscores embed include_in_schema`.split(/\s+/).concat(Object.values(CONSTRAINTS).flatMap((table) => Object.keys(table))));
const LIMITING = new Set([
	"enum",
	"const",
	...Object.values(CONSTRAINTS).flatMap((table) => Object.values(table))
]);
const enforced = new WeakSet();
const partsOf = (limit) => optionsOf(limit).flatMap((it) => it.kind === "list" ? it.value.map(present) : it);
function asEnforced(limit) {
	for (const part of partsOf(limit)) enforced.add(part);
	return limit;
}
function isAllEnforced(schema, isOfNames = false, seen = new Set()) {
	return partsOf(schema).every((part) => {
		if (part.kind !== "object" || seen.has(part)) return true;
		seen.add(part);
		return [...part.slots.keys()].every((name) => {
			const value = field(part, name);
			if (!value || !isOfNames && /^(default|examples)$/.test(name)) return true;
			if (!isOfNames && LIMITING.has(name)) return partsOf(value).every((it) => enforced.has(it) || it.kind === "unknown");
			return isAllEnforced(value, !isOfNames && /^(properties|\$defs)$/.test(name), seen);
		});
	});
}
function withExtra(m, schema, extra) {
	return update(m, schema, {
		args: extra ? [isFunction(extra) ? unknown(extra.at, "changes the schema") : extra] : [],
		at: schema.at
	});
}
function withOptions(m, original, options, hasTitles) {
	if (!isTable(original) || options.size === 0) return original;
	const deprecated = options.get("deprecated");
	const schema = withFields(m, constrained(m, original, options), {
		title: hasTitles ? options.get("title") : void 0,
		description: options.get("description"),
		examples: options.get("examples"),
		deprecated: deprecated?.kind === "primitive" ? Boolean(deprecated.value) : deprecated
	});
	const extra = options.get("json_schema_extra");
	return extra ? withExtra(m, schema, extra) : withFields(m, schema, Object.fromEntries([...options].filter(([name]) => !OWN_ARGUMENTS.has(name))));
}
function constrained(m, original, options) {
	const schema = copyOf(m, original);
	const choices = field(schema, "anyOf");
	const [only, nothing, ...more] = choices?.kind === "list" ? choices.value.map(present) : [];
	if (more.length === 0 && stringOf(field(nothing, "type")) === "null") return withFields(m, schema, { anyOf: m.list(choices.at, [isTable(only) ? constrained(m, only, options) : only, nothing]) });
	const tag = options.get("discriminator");
	if (tag && choices) return dict(m, schema.at, {
		oneOf: choices,
		discriminator: unknown(tag.at, "has a mapping that is not read")
	});
	const keywords = rowOf(CONSTRAINTS, stringOf(field(schema, "type")) ?? "");
	for (const [name, value] of options) for (const keyword of (keywords ? [keywords] : Object.values(CONSTRAINTS)).flatMap((table) => rowOf(table, name) ?? [])) withFields(m, schema, { [keyword]: keywords ? asEnforced(value) : unknown(value.at, "becomes a keyword that cannot be told for this type") });
	return schema;
}
function objectSchema(generator, members, at, config) {
	const { m } = generator;
	const properties = m.table(at);
	const required = [];
	for (const member of members) {
		const { name, schema, isRequired } = property(generator, member, config);
		const [key, { condition }] = [stringOf(name), member];
		if (key === void 0) open(m, properties, blameFor(name));
		else define(m, properties, key, condition ? either([schema, properties.slots.get(key)?.value ?? ABSENT], condition) : schema, member.at);
		if (isRequired !== false) required.push(isRequired !== true ? isRequired : condition ? either([name, ABSENT], condition) : name);
	}
	return dict(m, at, {
		type: "object",
		properties,
		required: required.length > 0 ? m.list(at, required) : void 0
	});
}
const NO_DEFAULT = /^(builtins\.Ellipsis|pydantic(_core)?\.PydanticUndefined)$/;
function optionsOfMember(m, { annotation, initial }) {
	const metadata = annotation ? unwrap(m, annotation).metadata : [];
	return optionsFrom(m, isField(initial) ? [...metadata, initial] : metadata);
}
function aliasOf(m, { name, at }, options, config) {
	const given = options.get("validation_alias") ?? options.get("alias");
	const generate = field(config, "alias_generator");
	const isCamel = nameOf(generate) === "pydantic.to_camel" && /^[a-z]+(_[a-z]+)*$/.test(name);
	const generated = () => generate && (isCamel ? primitive(camelCase(name), at) : apply(m, generate, [primitive(name, at)], at));
	const alias = (given instanceof Applied && nameOf(given) === "pydantic.AliasChoices()" ? given.args[0] : given) ?? generated();
	return alias && stringOf(alias) === void 0 ? blameFor(alias) : primitive(stringOf(alias) ?? name, at);
}
function property(generator, member, config) {
	const { m, style } = generator;
	const { at, annotation, initial, untyped } = member;
	const { type, metadata, wrappers } = unwrap(m, annotation ?? m.symbol("typing", ["Any"], at));
	const options = optionsOfMember(m, member);
	if (!(options instanceof Map)) return {
		name: primitive(member.name, at),
		schema: generator.giveUp(options),
		isRequired: options
	};
	if (initial && !isField(initial)) options.set("default", initial);
	const note = style.isCompact && untyped && metadata.length === 1 && stringOf(metadata[0]) ? metadata[0] : void 0;
	const description = options.get("description") ?? note ?? member.description;
	if (description) options.set("description", description);
	const name = aliasOf(m, member, options, config);
	const bare = annotation || !untyped ? generator.schema(type, member.typeAt) : untyped;
	if (!options.has("title") && !generator.ofClasses.has(bare) && !field(bare, "title")) options.set("title", primitive(titleCase(stringOf(name) ?? "").replaceAll("_", " ").trim(), at));
	const fallback = NO_DEFAULT.test(nameOf(options.get("default"))) ? void 0 : options.get("default");
	const schema = each(bare, (one) => {
		const whole = withOptions(m, one, options, !style.isCompact);
		return isTable(whole) ? withFields(m, whole, { default: fallback }) : whole;
	});
	const disguised = fallback && optionsOf(fallback).find(mayBeField);
	const isOptional = wrappers.includes("typing.NotRequired") || member.isOptional && !wrappers.includes("typing.Required");
	const isRequired = !fallback && !isOptional && !options.has("default_factory");
	return {
		name,
		schema,
		isRequired: member.doubt ?? (disguised ? unknown(disguised.at, "may be a `Field`, so whether it gives a default cannot be told") : isRequired)
	};
}
function mayBeField(value) {
	if (value.kind === "object") return value.type !== void 0 && inherits(value.type, /FieldInfo|Dependency/);
	return /\.(\w*Field\w*|Query|Body|Param|Depends)\(\)$|^builtins\.Ellipsis$/.test(nameOf(value));
}
function camelCase(name) {
	return name.replace(/(?<=.)_([a-z])/g, (_, letter) => letter.toUpperCase());
}
function configOf(m, type) {
	const config = m.table(type.at);
	for (const owner of ownClassesOf(type).toReversed()) {
		const parts = [
			"Config",
			"model_config",
			KEYWORDS
		].flatMap((name) => field(owner, name) ?? []);
		for (const part of parts) update(m, config, {
			args: [part],
			at: type.at
		});
	}
	return config;
}
function membersOfModel(m, type) {
	const isPrivate = (name) => name === "model_config" || name.startsWith("_") && inherits(type, /^pydantic/);
	return fieldsOf(m, type).filter(({ name }) => !isPrivate(name)).map(({ name, owner, slot: { key, declared } }) => {
		const total = field(field(owner, KEYWORDS), "total");
		return {
			name,
			at: key,
			annotation: evaluate(m, declared.type, declared.scope),
			typeAt: declared.type,
			initial: field(owner, name),
			isOptional: total && truthOf(m, total) === false
		};
	});
}
const SCHEMA_BASE = /^(pydantic\.(BaseModel|RootModel)|typing\.TypedDict)$/;
const serializers = new WeakSet();
function modelSchema(generator, type) {
	const { m, style } = generator;
	const { at } = type;
	const [foreign, lineage] = [foreignBasesOf(type), ownClassesOf(type)];
	const cannot = (why) => generator.giveUp(unknown(at, why));
	if (foreign.some((base) => !SCHEMA_BASE.test(nameOf(base)))) return cannot("inherits from a class that cannot be read");
	if (foreign.length === 0 && !lineage.some((it) => field(it, IS_DATACLASS))) return cannot("is no pydantic model, dataclass or `TypedDict`");
	if (lineage.some((it) => field(it, HAS_CONDITIONAL_FIELD))) return cannot("has a field that depends on a condition");
	const [members, config] = [membersOfModel(m, type), configOf(m, type)];
	if (style.isSent && isSentOtherwise(m, lineage, members, config)) return cannot("may be sent in another form than it is received");
	const rootModel = foreign.find((base) => nameOf(base) === "pydantic.RootModel");
	if (rootModel) {
		const inner = members[0]?.annotation ?? (rootModel instanceof Applied && rootModel.args[0]);
		return inner ? generator.schema(inner, at) : cannot("has no root type");
	}
	if (config.rest.value !== ABSENT) return generator.giveUp(blameFor(config.rest.value));
	const readsDocstrings = field(config, "use_attribute_docstrings");
	const described = members.map((it) => ({
		...it,
		description: readsDocstrings && unknown(it.at, "has a docstring that is not read")
	}));
	const extra = field(config, "extra");
	const policy = stringOf(extra);
	const additionalProperties = policy === void 0 ? extra && blameFor(extra) : policy === "ignore" ? void 0 : policy === "allow";
	const title = style.isCompact ? void 0 : field(config, "title");
	const schema = withFields(m, objectSchema(generator, described, at, config), {
		additionalProperties,
		title
	});
	return withExtra(m, schema, field(config, "json_schema_extra"));
}
function isSentOtherwise(m, lineage, members, config) {
	const hasHook = lineage.some(({ slots }) => [...slots.values()].some(({ value }) => serializers.has(value)));
	const options = members.map((member) => optionsOfMember(m, member));
	const names = [...config.slots.keys(), ...options.flatMap((it) => it instanceof Map ? [...it.keys()] : [])];
	return hasHook || names.some((name) => /alias|exclude/.test(name));
}
const partials = new WeakMap();
const EMPTY = {
	kind: "model",
	at: NOWHERE
};
const KINDS$1 = {
	POSITIONAL_ONLY: "positional",
	POSITIONAL_OR_KEYWORD: "either",
	VAR_POSITIONAL: "rest",
	KEYWORD_ONLY: "named",
	VAR_KEYWORD: "namedRest"
};
const MODES = Object.values(KINDS$1);
var Parameter = class {
	name;
	mode;
	annotation;
	initial;
	at;
	typeAt;
	kind = "model";
	constructor(name, mode, annotation, initial, at, typeAt = at) {
		this.name = name;
		this.mode = mode;
		this.annotation = annotation;
		this.initial = initial;
		this.at = at;
		this.typeAt = typeAt;
	}
	member(_, name, at) {
		if (name === "annotation" || name === "default") return (name === "default" ? this.initial : this.annotation) ?? EMPTY;
		if (name === "name") return primitive(this.name, this.at);
		const kind = name === "kind" ? MODES.indexOf(this.mode) : Object.keys(KINDS$1).indexOf(name);
		return kind >= 0 ? primitive(kind, at) : name === "empty" ? EMPTY : void 0;
	}
	method(m, name, call) {
		return name === "replace" ? parameterFrom(m, call, this) : void 0;
	}
};
const unlessEmpty = (given, earlier) => given === EMPTY ? void 0 : given ?? earlier;
function parameterFrom(m, call, old) {
	const name = argumentOf(m, call, 0, "name") ?? primitive(old?.name, old?.at ?? call.at);
	const mode = MODES[numberOf(argumentOf(m, call, 1, "kind")) ?? -1] ?? old?.mode ?? "either";
	const annotation = unlessEmpty(argumentOf(m, call, void 0, "annotation"), old?.annotation);
	const initial = unlessEmpty(argumentOf(m, call, void 0, "default"), old?.initial);
	return each(name, (one) => stringOf(one) ? new Parameter(stringOf(one), mode, annotation, initial, one.at) : blameFor(one));
}
var Signature = class Signature {
	items;
	returns;
	at;
	code;
	kind = "model";
	constructor(items, returns, at, code) {
		this.items = items;
		this.returns = returns;
		this.at = at;
		this.code = code;
	}
	get parameters() {
		return this.items.flatMap((item) => usable(present(item))).filter((it) => it instanceof Parameter);
	}
	with(items, returns = this.returns) {
		return new Signature(items, returns, this.at, this.code);
	}
	tableOf(m, valueOf, at) {
		const table = m.table(at);
		for (const item of this.items) {
			const options = usable(present(item));
			for (const one of options) {
				const doubt = doubtAbout(item) ?? (options.length > 1 ? blameFor(present(item)) : void 0);
				if (!(one instanceof Parameter)) open(m, table, blameFor(one));
				else define(m, table, one.name, doubt ? either([valueOf(one), table.slots.get(one.name)?.value ?? ABSENT], doubt) : valueOf(one), one.at);
			}
		}
		return table;
	}
	member(m, name, at) {
		if (name === "parameters") return this.tableOf(m, (parameter) => parameter, at);
		return name === "return_annotation" ? this.returns ?? EMPTY : name === "empty" ? EMPTY : void 0;
	}
	method(m, name, call) {
		const { named, at } = call;
		if (name === "replace") return signatureFrom(m, call, this);
		if (name !== "bind" && name !== "bind_partial") return void 0;
		const given = (it) => argumentOf(m, call, this.parameters.indexOf(it), it.name) ?? it.initial ?? NONE;
		const args = m.list(at, call.items);
		return m.object(at, {
			arguments: this.tableOf(m, given, at),
			args,
			kwargs: named ?? m.table(at),
			apply_defaults: m.native(() => NONE)
		});
	}
};
function signatureFrom(m, call, old) {
	const listed = argumentOf(m, call, 0, "parameters");
	const returns = unlessEmpty(argumentOf(m, call, void 0, "return_annotation"), old?.returns);
	return new Signature(listed ? itemsOf(m, listed, call.at) : old?.items ?? [], returns, old?.at ?? call.at, old?.code);
}
const signatures = new WeakMap();
function written(m, fn) {
	const { scope } = fn.closure;
	const code = fn.closure.code;
	const replaced = field(fn, "__defaults__") ?? field(fn, "__kwdefaults__");
	if (replaced) return unknown(replaced.at, "changes the signature of a function at run time");
	const edited = field(fn, "__annotations__");
	const known = edited ? void 0 : signatures.get(fn);
	if (known) return known;
	const annotationOf = (name, type) => {
		if (!edited) return type && evaluate(m, type, scope);
		const found = isTable(edited) ? entryOf(m, edited, primitive(name, fn.at), fn.at) : blameFor(edited);
		return found === ABSENT ? void 0 : present(found);
	};
	const parameters = code.params.map((param) => {
		const { name, mode, type, fallback } = param;
		return new Parameter(name, mode, annotationOf(name, type), fallback && evaluate(m, fallback, scope), param, type);
	});
	const signature = new Signature(parameters, annotationOf("return", code.returns), code.paramsAt, code);
	signatures.set(fn, signature);
	return signature;
}
function withArguments(m, fn, count, named) {
	return each(signatureOf(m, fn), (inner) => {
		if (!(inner instanceof Signature)) return inner;
		const isOpen = inner.parameters[0]?.mode === "rest";
		const items = inner.items.slice(isOpen ? 0 : count).map((it) => {
			const given = it instanceof Parameter && field(named, it.name);
			return given ? new Parameter(it.name, "named", it.annotation, given, it.at, it.typeAt) : it;
		});
		return inner.with(items);
	});
}
function signatureOf(m, callee) {
	m.step();
	return each(callee, (fn) => {
		if (fn.kind !== "object") return blameFor(fn);
		if (fn.bound) return withArguments(m, fn.bound.fn, 1, void 0);
		const [doubt, wrapped, held] = [
			field(fn, DOUBT),
			field(fn, "__wrapped__"),
			partials.get(fn)
		];
		return orElse(fn.slots.get("__signature__")?.value ?? ABSENT, () => {
			if (doubt ?? wrapped) return doubt ?? signatureOf(m, wrapped);
			if (held?.args[0]) return withArguments(m, held.args[0], held.items.length - 1, held.named);
			const called = fn.type ? lookUp(m, fn, "__call__") : ABSENT;
			return fn.closure ? written(m, fn) : called === ABSENT ? unknown(fn.at, "has a signature that is not read") : signatureOf(m, present(called));
		});
	});
}
const SIGNATURES = {
	signature: taking((m, _, fn) => signatureOf(m, fn)),
	Signature: (m, call) => signatureFrom(m, call),
	Parameter: (m, call) => parameterFrom(m, call),
	"{_empty,Parameter.empty,Signature.empty}": { value: () => EMPTY },
	[`Parameter.{${Object.keys(KINDS$1).join()}}`]: { value: (_, { member, at }) => primitive(Object.keys(KINDS$1).indexOf(member), at) }
};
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
		"pydantic.JsonValue": {},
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
	ofClasses = new WeakSet();
	#names = new Map();
	#definitions = new Map();
	#open = new Set();
	#recursive = new Set();
	constructor(m, style, inlines) {
		this.m = m;
		this.style = style;
		this.inlines = inlines;
	}
	static document(m, style, build) {
		let generator = new Generator(m, style, style.isCompact);
		let root = build(generator);
		if (generator.inlines && generator.#recursive.size > 0) root = build(generator = new Generator(m, style, false));
		if (!isTable(root) || generator.#definitions.size === 0) return root;
		return withFields(m, copyOf(m, root), { $defs: dict(m, root.at, Object.fromEntries(generator.#definitions)) });
	}
	root(type, at) {
		const schema = this.schema(type, at);
		const name = stringOf(field(schema, "$ref"))?.split("/").at(-1) ?? "";
		const definition = this.#definitions.get(name);
		if (!definition || this.#recursive.has(name) && !this.style.isCompact) return schema;
		if (!this.#recursive.has(name)) this.#definitions.delete(name);
		return definition;
	}
	schema(written, at) {
		return each(written, (one) => {
			const { type, metadata } = unwrap(this.m, one);
			const options = optionsFrom(this.m, /^pydantic\.con[a-z]+\(\)$/.test(nameOf(type)) ? [type, ...metadata] : metadata);
			if (!(options instanceof Map)) return this.giveUp(options);
			const bare = type.kind === "choice" ? this.schema(type, at) : this.#bare(type, at);
			const schema = each(bare, (it) => withOptions(this.m, it, options, !this.style.isCompact));
			if (this.ofClasses.has(bare)) this.ofClasses.add(schema);
			return schema;
		});
	}
	giveUp(why) {
		this.unsupported ??= why;
		return why;
	}
	#bare(type, at) {
		const { m } = this;
		if (isNullish(type)) return dict(m, at, { type: "null" });
		if (type.kind === "object" && type.class) return this.#reference(type, at);
		const name = nameOf(type);
		const plain = PLAIN_TYPES.get(name);
		if (plain) return dict(m, at, Object.fromEntries(Object.entries(plain).map(([key, value]) => [key, asEnforced(m.lift(value, at))])));
		const args = type instanceof Applied ? type.args : [];
		const part = (inner) => inner ? this.schema(inner, at) : m.table(at);
		if (args.length > 0 && /^typing\.(Union|Optional)$/.test(name)) return this.#union(type, at);
		if (name === "typing.Literal") return enumeration(m, literalsIn(args), at, true);
		const isOpenTuple = TUPLE.test(name) && (args.length === 0 || nameOf(args[1]) === "builtins.Ellipsis");
		if (ARRAY.test(name) || SET.test(name) || isOpenTuple) return dict(m, at, {
			type: "array",
			items: part(args[0]),
			uniqueItems: SET.test(name) || void 0
		});
		if (TUPLE.test(name)) {
			const length = asEnforced(m.lift(args.length, at));
			return dict(m, at, {
				type: "array",
				prefixItems: m.list(at, args.map(part)),
				minItems: length,
				maxItems: length
			});
		}
		if (MAP.test(name)) {
			const values = part(args[1]);
			const propertyNames = !args[0] || /^(builtins\.(str|int)|typing\.Any)$/.test(nameOf(args[0])) ? void 0 : unknown(at, "has keys whose schema is not read");
			return dict(m, at, {
				type: "object",
				additionalProperties: isTable(values) && values.slots.size === 0 || values,
				propertyNames
			});
		}
		if (name === "decimal.Decimal" && !this.style.isSent) {
			const pattern = unknown(at, "has a pattern that depends on pydantic's version");
			return dict(m, at, { anyOf: m.list(at, [dict(m, at, { type: "number" }), dict(m, at, {
				type: "string",
				pattern
			})]) });
		}
		return this.giveUp(name || type.kind !== "unknown" ? unknown(type.at, "has a schema that is not known") : blameFor(type));
	}
	#union(type, at) {
		const { m } = this;
		const members = membersOfUnion(m, type);
		const schemas = distinct(members.filter((member) => !isNullish(member))).map((member) => this.schema(member, at));
		const choices = schemas.flatMap((schema) => {
			const inner = isTable(schema) && schema.slots.size === 1 ? field(schema, "anyOf") : void 0;
			return inner?.kind === "list" ? inner.value.map(present) : [schema];
		});
		if (members.some(isNullish) && !choices.some((choice) => stringOf(field(choice, "type")) === "null")) choices.push(dict(m, at, { type: "null" }));
		const union = choices.length === 1 ? choices[0] : dict(m, at, { anyOf: m.list(at, choices) });
		if (schemas.length === 1 && this.ofClasses.has(schemas[0])) this.ofClasses.add(union);
		return union;
	}
	#reference(type, at) {
		const own = type.class.code.name;
		if (this.#open.has(type)) this.#recursive.add(own);
		if (this.inlines) return this.#open.has(type) ? this.m.table(at) : this.#definition(type);
		if (!this.#names.has(type)) {
			const name = [...this.#names.values()].includes(own) ? `${own}${this.#names.size}` : own;
			this.#names.set(type, name);
			this.#definitions.set(name, this.#definition(type));
		}
		const reference = dict(this.m, at, { $ref: `#/$defs/${this.#names.get(type)}` });
		this.ofClasses.add(reference);
		return reference;
	}
	#definition(type) {
		const { m } = this;
		const inLineage = (name) => ownClassesOf(type).map((it) => field(it, name)).find(Boolean);
		const doubt = inLineage(DOUBT);
		if (doubt ?? inLineage("__get_pydantic_json_schema__") ?? inLineage("__get_pydantic_core_schema__")) return this.giveUp(doubt ? blameFor(doubt) : unknown(type.at, "makes its own schema"));
		this.#open.add(type);
		const schema = isEnum(type) ? enumeration(m, membersOf(type), type.at, false) : modelSchema(this, type);
		this.#open.delete(type);
		if (!isTable(schema)) return schema;
		const { name, doc } = type.class.code;
		const words = {
			title: this.style.isCompact ? void 0 : name,
			description: doc && cleanDoc(m.lift(doc.text, doc))
		};
		return update(m, dict(m, type.at, words), {
			args: [schema],
			at: type.at
		});
	}
};
function literalsIn(args) {
	return args.flatMap((item) => {
		if (item.kind === "list") return literalsIn(item.value.map((it) => doubtAbout(it) ? blameFor(doubtAbout(it)) : present(it)));
		return item instanceof Applied && nameOf(item) === "typing.Literal" ? literalsIn(item.args) : [item];
	});
}
function distinct(values) {
	const keyOf = (value) => value.kind === "primitive" ? value.value : value.kind === "unknown" ? value.origin ?? value : value;
	return [...new Map(values.map((value) => [keyOf(value), value])).values()];
}
function enumeration(m, members, at, isLiteral) {
	const items = distinct(members.map((member) => member instanceof EnumMember ? member.text : member));
	const typeOf = (value) => value === null ? "null" : Number.isInteger(value) ? "integer" : typeof value;
	const types = new Set(items.map((item) => item.kind === "primitive" ? typeOf(item.value) : void 0));
	const strange = items.find((item) => item.kind !== "primitive");
	const type = strange ? blameFor(strange) : types.size === 1 ? [...types][0] : void 0;
	const isSingle = isLiteral && items.length === 1 && !strange;
	return dict(m, at, isSingle ? {
		const: asEnforced(items[0]),
		type
	} : {
		enum: asEnforced(m.list(at, items)),
		type
	});
}
function isContext(m, flavour, { annotation }) {
	const context = new RegExp(`^${flavour}\\.Context$`);
	const isIt = (type) => type.kind === "object" && type.class ? inherits(type, context) : context.test(nameOf(type));
	return annotation !== void 0 && classesIn(m, annotation).flatMap(optionsOf).some(isIt);
}
function dependencyOf(m, flavour, { annotation, initial }) {
	if (flavour === "fastmcp" && /^(fastmcp|docket|uncalled_for)\..*\(\)$/.test(nameOf(initial))) return initial;
	return annotation && unwrap(m, annotation).metadata.find((item) => nameOf(item) === "mcp.Resolve()");
}
const isInjected = (m, flavour, parameter) => isContext(m, flavour, parameter) || dependencyOf(m, flavour, parameter) !== void 0;
const DOCUMENTED_NAME = /^[ \t]*(?::param (?:\w+ )?)?(\w+)(?: ?\([^\n:]*\))? ?:/gm;
function inputSchema(m, flavour, signature, excluded) {
	const { at, code, parameters } = signature;
	const isCompact = flavour === "fastmcp";
	const injected = parameters.filter((parameter) => isInjected(m, flavour, parameter));
	const [, second] = isCompact ? [] : injected.filter((it) => isContext(m, flavour, it) && !excluded.has(it.name));
	if (second) return unknown(second.at, "is a second `Context`, and `mcp` fills in only the first");
	const starred = parameters.find(({ mode }) => mode.endsWith("est"));
	if (isCompact && starred) return unknown(starred.at, "stands for any number of arguments, which `fastmcp` refuses");
	const documented = new Set(Array.from((isCompact ? code?.doc?.text ?? "" : "").matchAll(DOCUMENTED_NAME), ([, name]) => name));
	const options = signature.items.flatMap((item) => {
		const all = optionsOf(present(item));
		return all.map((one) => ({
			one,
			condition: doubtAbout(item) ?? (all.length > 1 ? blameFor(present(item)) : void 0)
		}));
	});
	return Generator.document(m, { isCompact }, (generator) => {
		const members = options.flatMap(({ one, condition }) => {
			if (!(one instanceof Parameter) || excluded.has(one.name) || injected.includes(one)) return [];
			const { name, annotation, initial, typeAt } = one;
			const untyped = dict(m, one.at, isCompact ? {} : {
				type: "string",
				title: name
			});
			const doubt = isCompact && injected.length === 0 && one.mode === "named" && initial ? lostDefault(m, signature, one) : void 0;
			const description = documented.has(name) ? unknown(one.at, "is described by the docstring only in some versions of `fastmcp`") : void 0;
			return [{
				name,
				at: one.at,
				annotation,
				initial,
				typeAt,
				untyped,
				condition,
				doubt,
				description
			}];
		});
		const schema = objectSchema(generator, members, at);
		for (const { one } of options) if (!(one instanceof Parameter)) open(m, field(schema, "properties"), blameFor(one));
		return withFields(m, schema, isCompact ? { additionalProperties: false } : { title: `${code?.name}Arguments` });
	});
}
function lostDefault(m, { parameters, returns }, { at }) {
	const isQuoted = (type) => {
		if (!(type instanceof Applied) || type.call) return stringOf(type) !== void 0;
		const [origin, { args }] = [nameOf(type), type];
		return origin !== "typing.Literal" && (origin === "typing.Annotated" && args.length > 2 ? args.slice(0, 1) : args).some(isQuoted);
	};
	const { scopes, layout } = m.state(Modules);
	if (!(nameOf(scopes.get(at.file.path)?.find("annotations")?.value) === "__future__.annotations" || [...parameters.map(({ annotation }) => annotation), returns].some(isQuoted)) || layout.versionOf("fastmcp", at.file.path).major >= 4) return void 0;
	return unknown(at, "is keyword-only, so `fastmcp` before version 4 drops its default, and the project allows those versions");
}
const UNSTRUCTURED = {
	mcp: /^(typing\.Any|builtins\.(dict|list|set|tuple|object)|mcp\.(Image|Audio|CallToolResult))$/,
	fastmcp: /^(typing\.Any|fastmcp\.(Image|Audio|File|ToolResult))$/
};
function outputSchema(m, flavour, { returns, code }) {
	if (!returns) return void 0;
	const at = code?.returns ?? returns.at;
	const { type } = unwrap(m, returns);
	const name = nameOf(type);
	const isCompact = flavour === "fastmcp";
	if (type.kind === "unknown" && UNSTRUCTURED[flavour].test(name) || (isCompact ? isNullish(type) : isEnum(type))) return void 0;
	if (isCompact && type.kind === "unknown" && /\.(list|tuple|Sequence)$/i.test(name)) return unknown(at, "gives a schema only in some versions of `fastmcp`");
	return Generator.document(m, {
		isCompact,
		isSent: isCompact
	}, (generator) => {
		const isDict = type instanceof Applied && name === "builtins.dict" && nameOf(type.args[0]) === "builtins.str";
		const isWhole = type.kind === "object" && !isEnum(type) || isDict || isCompact && MAP.test(name);
		const schema = isWhole ? generator.root(returns, at) : objectSchema(generator, [{
			name: "result",
			annotation: returns,
			at,
			typeAt: at
		}], at);
		const title = `${code?.name}${isDict ? "Dict" : ""}Output`;
		if (isTable(schema)) withFields(m, schema, isCompact ? { "x-fastmcp-wrap-result": !isWhole || void 0 } : { title: !isWhole || isDict ? title : void 0 });
		return generator.unsupported ?? schema;
	});
}
const KEPT_OPTIONS = "__fastmcp__";
const FLAVOUR = `${"\0"}flavour`;
const SENT_AS = new Map([["meta", "_meta"], ["parameters", "inputSchema"]]);
const sentName = (name) => SENT_AS.get(name) ?? (/_(hint|schema|type|template)$/.test(name) ? camelCase(name) : name);
const OTHER_NAMES = [
	"parameters",
	"input_schema",
	"output_schema",
	"mime_type",
	"uri_template",
	"read_only_hint",
	"destructive_hint",
	"idempotent_hint",
	"open_world_hint"
];
function libraryObject(m, type, fields, at, subject) {
	const made = subject ?? m.object(at);
	const { properties, rest } = propertiesOf(m, fields);
	if (type === "Tool") withFields(m, made, {
		title: NONE,
		description: NONE,
		annotations: NONE,
		outputSchema: NONE
	});
	assign(m, made, {
		properties: properties.map((it) => ({
			...it,
			name: sentName(it.name)
		})),
		rest
	});
	for (const name of OTHER_NAMES) if (made.slots.has(sentName(name))) made.slots.set(name, made.slots.get(sentName(name)));
	define(m, made, BASE$1, symbol([
		"types",
		type,
		"()"
	].reduce((origin, step) => origin.next(step), m.language.packages.rootOf("mcp")), at));
	return made;
}
function isComponent(value) {
	return /^mcp\.(Tool|Prompt|Resource\w*)\(\)$/.test(nameOf(field(value, BASE$1)));
}
function changedCopy(m, component, changes = NONE) {
	const { properties, rest } = propertiesOf(m, component);
	const fields = m.table(component.at);
	const kept = properties.filter(({ name }) => sentName(name) === name);
	assign(m, fields, {
		properties: kept.map((it) => it.name.endsWith("Schema") ? {
			...it,
			value: deepCopy(m, it.value)
		} : it),
		rest
	});
	const copy = libraryObject(m, /\w+(?=\(\)$)/.exec(nameOf(field(component, BASE$1)))?.[0] ?? "Tool", update(m, fields, {
		args: [changes],
		at: component.at
	}), component.at);
	return withFields(m, copy, { [FLAVOUR]: field(component, FLAVOUR) });
}
function asJson(m, value) {
	if (value.kind !== "object" || value.isTable || isFunction(value)) return value;
	const { properties, rest } = propertiesOf(m, value);
	const sent = m.table(value.at);
	const isOfLibrary = nameOf(field(value, BASE$1)).startsWith("mcp.");
	const withoutNone = (part) => each(part, (one) => isNullish(one) ? UNDEFINED : one);
	const kept = isOfLibrary ? properties.filter(({ name }) => sentName(name) === name).map((it) => ({
		...it,
		value: withoutNone(it.value)
	})) : properties;
	assign(m, sent, {
		properties: kept,
		rest
	});
	return sent;
}
function or(m, given, fallback) {
	return given ? each(given, (one) => truthOf(m, one) === false ? fallback() : one) : fallback();
}
function toolFields(m, flavour, signature, options) {
	const excluded = everyItem(m, option(m, options, "exclude_args"));
	const doubt = excluded.find((item) => stringOf(item) === void 0);
	const wish = argumentOf(m, options, void 0, flavour === "mcp" ? "structured_output" : "output_schema");
	const isOff = wish?.kind === "primitive" && (flavour === "fastmcp" || wish.value === false);
	const made = (work) => each(signature, (one) => one instanceof Signature ? work(one) ?? NONE : blameFor(one));
	const hints = option(m, options, "annotations", flavour === "mcp" ? 3 : void 0);
	const annotations = hints && each(hints, (one) => isTable(one) ? libraryObject(m, "ToolAnnotations", one, one.at) : one);
	return {
		inputSchema: doubt ? blameFor(doubt) : made((one) => inputSchema(m, flavour, one, new Set(excluded.map(stringOf)))),
		outputSchema: isOff ? void 0 : wish && wish.kind !== "primitive" ? wish : made((one) => outputSchema(m, flavour, one)),
		annotations,
		title: option(m, options, "title", 1) ?? (flavour === "fastmcp" ? field(annotations, "title") : void 0)
	};
}
function promptArguments(m, flavour, signature) {
	const schema = inputSchema(m, flavour, signature, new Set());
	if (!isTable(schema)) return schema;
	const required = everyItem(m, field(schema, "required"));
	const { properties, rest } = propertiesOf(m, field(schema, "properties"));
	const items = properties.map(({ name, key, value }) => {
		const type = signature.parameters.find((it) => it.name === name)?.annotation;
		const description = flavour === "mcp" || !type || nameOf(type) === "builtins.str" ? field(value, "description") : unknown(key, "is described with its schema");
		return dict(m, key, {
			name,
			description,
			required: required.some((it) => stringOf(it) === name)
		});
	});
	return m.list(signature.at, rest ? [...items, many(rest)] : items);
}
function fromFunction(m, kind, flavour, fn, passed) {
	const { at } = passed;
	const kept = field(fn, KEPT_OPTIONS);
	const options = isTable(kept) ? {
		...passed,
		named: update(m, copyOf(m, kept), {
			args: [],
			named: passed.named,
			at
		})
	} : passed;
	const given = (name, place) => option(m, options, name, kind === "resource" ? void 0 : place);
	const signature = signatureOf(m, fn);
	const [known] = optionsOf(signature).filter((it) => it instanceof Signature);
	const own = (name) => get(m, fn, name, at);
	const doc = () => flavour === "mcp" ? or(m, own("__doc__"), () => primitive("", at)) : cleanDoc(own("__doc__"));
	const fields = dict(m, at, {
		name: or(m, given("name", 0), () => own("__name__")),
		title: given("title", 1),
		description: or(m, given("description", 2), doc),
		tags: given("tags") ?? m.list(at, [], true),
		meta: given("meta") ?? NONE,
		enabled: given("enabled"),
		fn
	});
	if (kind === "tool") withFields(m, fields, toolFields(m, flavour, signature, options));
	else if (kind === "prompt") withFields(m, fields, { arguments: known ? promptArguments(m, flavour, known) : blameFor(signature) });
	else {
		const uri = option(m, options, "uri", 0) ?? given("uri_template") ?? unknown(at);
		const isTemplate = /{.*}/.test(stringOf(uri) ?? "") || known?.parameters.some((it) => !isInjected(m, flavour, it));
		withFields(m, fields, {
			[isTemplate ? "uriTemplate" : "uri"]: uri,
			mimeType: given("mime_type") ?? "text/plain"
		});
	}
	const type = {
		tool: "Tool",
		prompt: "Prompt",
		resource: "Resource"
	}[kind];
	return withFields(m, libraryObject(m, type, fields, known?.code?.extent ?? at), { [FLAVOUR]: flavour });
}
function withFunction(m, call, use) {
	const [first] = call.args;
	if (first && optionsOf(first).some((one) => one.kind === "object") || first && !isNullish(first) && call.named?.slots.has("name") && first.kind !== "primitive") return use(first, shifted(call)) ?? first;
	return m.native((_, { args: [fn = unknown(call.at)] }) => use(fn, call) ?? fn, call.at);
}
function anyModule(m, name, at) {
	const modules = m.state(Modules);
	const known = stringOf(partsOfText(name)[0])?.replace(/\.?\w*$/, "");
	const parent = known ? modules.resolve(known, at) : void 0;
	const cause = blameFor(name, at);
	if (m.request || parent?.kind === "unknown") return cause;
	const folder = (parent && modules.pathOf(parent)) ?? posix.dirname(at.file.path);
	const nearby = modules.layout.paths.filter((path) => folder === "." || path.startsWith(`${folder}/`));
	m.step(nearby.length);
	const loaded = nearby.map((path) => modules.load(modulePathOf(path)));
	if (parent) return either(loaded, cause);
	return cause;
}
const importByName = (m, call) => each(argumentOf(m, call, 0, "name") ?? NONE, (name) => {
	const text = stringOf(name.kind === "model" ? name.text : name);
	if (text === void 0) return anyModule(m, name, call.at);
	const anchor = text.startsWith(".") ? stringOf(option(m, call, "package", 1)) : void 0;
	const folder = anchor && m.state(Modules).pathOf(m.state(Modules).resolve(anchor, call.at));
	return m.state(Modules).resolve(text, call.at, folder ? `${folder}/__init__.py` : void 0);
});
const listModules = (m, call, callee) => {
	const { at } = call;
	const prefix = stringOf(option(m, call, "prefix", 1) ?? primitive("", at));
	const found = everyItem(m, option(m, call, "path", 0)).map((folder) => entriesIn(m, folder, true));
	if (prefix === void 0 || found.length === 0 || found.includes(void 0)) return void 0;
	const wanted = found.flat().filter((file) => file.endsWith(".py") && file !== "__init__.py").filter((file) => callee.member === "walk_packages" || !modulePathOf(file).includes("/"));
	const infoOf = (file) => {
		const name = primitive(prefix + modulePathOf(file).replaceAll("/", "."), at);
		const ispkg = primitive(file.endsWith("__init__.py"), at);
		const parts = tuple(m, at, [
			NONE,
			name,
			ispkg
		]);
		return {
			kind: "model",
			at,
			member: (_, key) => key === "name" ? name : key === "ispkg" ? ispkg : void 0,
			index: (_, key) => itemOf(m, parts, key, at)
		};
	};
	return m.list(at, wanted.map(infoOf));
};
const LOADERS = [{
	modules: ["pkgutil"],
	rows: { "{iter_modules,walk_packages}": listModules }
}, {
	modules: ["importlib"],
	rows: {
		import_module: importByName,
		"util.spec_from_file_location": (m, { args: [, file], at }) => {
			const path = checkedPath(m, file);
			return path === void 0 ? void 0 : m.object(at, { module: m.state(Modules).load(modulePathOf(path)) });
		},
		"util.module_from_spec": taking((m, at, spec) => get(m, spec, "module", at)),
		"resources.files": taking((m, at, anchor) => {
			const modules = m.state(Modules);
			const path = modules.pathOf(stringOf(anchor) ? modules.resolve(stringOf(anchor), at) : anchor);
			if (path === void 0) return void 0;
			return new PathValue(primitive(inCheckout(modules.layout.fileOf(path) === `${path}.py` ? posix.dirname(path) : path), at), at);
		})
	}
}];
const fromTruth = (truth, at) => truth === void 0 ? unknown(at) : primitive(truth, at);
const ofItems = (work) => (m, { items: [source], at }) => work(m, source ? itemsOf(m, present(source), at) : [], at);
function anyType(m, types, test, at) {
	const parts = types.kind === "list" ? types.value : types instanceof Applied && nameOf(types) === "typing.Union" ? types.args : void 0;
	return parts ? somePasses(m, parts, (type) => anyType(m, type, test, at), at) : test(types);
}
const range = (m, { args, at }) => {
	const numbers = args.map((bound) => numberOf(bound) ?? NaN);
	const [start = 0, end = 0, step = 1] = numbers.length === 1 ? [0, ...numbers] : numbers;
	const length = Math.max(0, Math.ceil((end - start) / step));
	if (!(length <= (m.request ? 2 : LIMITS.loopRounds))) return m.list(at, [many(compute(m, "number", [unknown(at)], at))]);
	return m.list(at, Array.from({ length }, (_, place) => primitive(start + place * step, at)));
};
const zip = (m, { items, at }) => {
	const columns = items.map((source) => itemsOf(m, present(source), at));
	const length = Math.min(...columns.map((column) => column.some(({ kind }) => kind === "many") ? 1e400 : column.length));
	const row = (place) => tuple(m, at, columns.map((column) => itemAt(column, place, at)));
	if (length === 1e400) return m.list(at, [many(row())]);
	const rows = Array.from({ length }, (_, place) => row(place));
	return m.list(at, columns.every(exactly) ? rows : rows.map((it) => either([it, ABSENT], unknown(at))));
};
const accessor = (at, read) => ({
	kind: "accessor",
	at,
	read
});
const asProperty = (fn) => accessor(fn.at, (m, self) => self === UNDEFINED || self.kind === "object" && self.class ? unknown(fn.at) : getterOf(fn).read(m, self));
const NAMES_OF_TYPES = {
	string: "str",
	boolean: "bool"
};
const BUILT_INS = {
	modules: ["builtins"],
	rows: {
		str: taking((m, at, value = primitive("", at)) => str(m, value, at)),
		repr: taking((m, at, value) => repr(m, value, at)),
		format: taking((m, at, value, style = primitive("", at)) => str(m, styled(m, value, stringOf(style) ?? "?", at), at)),
		bool: taking((m, at, value = NONE) => not(m, not(m, value, at), at)),
		int: taking((m, at, value = primitive(0, at)) => (demand(m, value, "^[-+\\s\\d_.]+$", at), compute(m, "integer", [value], at))),
		float: taking((m, at, value = primitive(0, at)) => (demand(m, value, "^(([-+\\s\\d_.]|[\\d.][eE])+|[-+]?[a-zA-Z]+)$", at), compute(m, "number", [value], at))),
		round: taking((m, at, value, digits = NONE) => compute(m, "round", [isNullish(digits) ? value : derived(m, at, value)], at)),
		"{min,max}": (m, { args, at }, { member }) => {
			if (args.length !== 1) return compute(m, member, args, at);
			return itemAt(itemsOf(m, args[0], at), void 0, at);
		},
		len: taking((m, at, whole) => each(whole, (one) => one.kind === "list" || one.kind === "object" ? special(m, one, "__len__", [], at) ?? lengthOf(itemsOf(m, one, at), at) : compute(m, "length", [one], at))),
		dict: (m, call) => update(m, m.table(call.at), call),
		"dict.fromkeys": taking((m, at, keys, value = NONE) => update(m, m.table(at), {
			args: [m.list(at, mapped(m, itemsOf(m, keys, at), (key) => tuple(m, at, [key, value])))],
			at
		})),
		"{list,iter}": ofItems((m, items, at) => m.list(at, [...items])),
		tuple: ofItems((m, items, at) => tuple(m, at, items)),
		"{frozen,}set": ofItems(setOf),
		reversed: ofItems((m, items, at) => m.list(at, items.toReversed())),
		sorted: (m, call) => call.args[0] && m.list(call.at, inOrder(m, itemsOf(m, call.args[0], call.at), call)),
		any: ofItems((m, items, at) => somePasses(m, items, (item) => item, at)),
		all: ofItems((m, items, at) => allPass(m, items, (item) => item, at)),
		next: taking((m, at, source, fallback = unknown(at)) => each(itemAt(itemsOf(m, source, at), 0, at), (one) => one === UNDEFINED ? fallback : one)),
		range,
		zip,
		enumerate(m, call) {
			const { args: [source = NONE], at } = call;
			const [items, start] = [itemsOf(m, source, at), argumentOf(m, call, 1, "start") ?? primitive(0, at)];
			const doubt = items.map(doubtAbout).find(Boolean);
			return m.list(at, mapped(m, items, (item, place) => tuple(m, at, [doubt ? blameFor(doubt) : compute(m, "+", [place, start], at), item])));
		},
		map: taking((m, at, fn, source) => m.list(at, mapped(m, itemsOf(m, source, at), (item) => apply(m, fn, [item], at)))),
		filter: taking((m, at, fn, source) => m.list(at, filtered(m, itemsOf(m, source, at), (item) => isNullish(fn) ? item : apply(m, fn, [item], at)))),
		getattr: taking((m, at, target, name, fallback = ABSENT) => {
			const found = attributeOf(m, target, name, at);
			return orElse(found, () => fallback === ABSENT ? (m.risks++, unknown(at, "is not there")) : fallback);
		}),
		hasattr: taking((m, at, target, name) => each(attributeOf(m, target, name, at), (one) => one.kind === "unknown" ? blameFor(one, at) : primitive(one !== ABSENT, at))),
		"{set,del}attr": taking((m, at, target, key, value = ABSENT) => each(key, (name) => (stringOf(name) === void 0 ? open(m, target, either([value, blameFor(name)], blameFor(name))) : set(m, target, stringOf(name), value, at), NONE))),
		isinstance: taking((m, at, value, types) => anyType(m, types, (type) => isOfType(m, value, type, at), at)),
		issubclass: taking((m, at, type, bases) => anyType(m, bases, (base) => fromTruth(isSubclass(type, base), at), at)),
		type: taking((m, at, value) => each(value, (one) => {
			const name = isTable(one) ? "dict" : one.kind === "primitive" ? NAMES_OF_TYPES[typeof one.value] : void 0;
			return name ? m.symbol("builtins", [name], at) : (one.kind === "object" ? one.type : void 0) ?? unknown(at);
		})),
		callable: taking((_, at, value) => each(value, (one) => fromTruth(isFunction(one) || (one.kind === "unknown" || one.kind === "object" && one.type ? void 0 : false), at))),
		dir: taking((m, at, target) => each(target, (one) => one.kind === "object" ? m.lift(namesIn(one), at) : void 0)),
		vars: taking((_, __, target) => target.kind === "object" ? variablesOf(target) : void 0),
		globals: (m, { at }) => variablesOf(m.state(Modules).load(modulePathOf(at.file.path))),
		staticmethod: taking((_, at, fn) => accessor(at, () => fn)),
		classmethod: taking((_, at, fn) => accessor(at, (__, self) => bind(fn, (self.kind === "object" || self.kind === "unknown" ? self.type : void 0) ?? self))),
		property: taking((_, __, fn) => asProperty(fn)),
		"object.__setattr__": taking((m, at, target, key, value) => (set(m, target, stringOf(key) ?? "", value, at), NONE)),
		bytes: firstArgument,
		__import__: importByName
	}
};
const partial = (m, held) => {
	const made = m.native((_, { items, named, at, callee, use }) => {
		const all = update(m, m.table(at), {
			args: [held.named ?? NONE],
			named,
			at
		});
		return invoke(m, held.args[0] ?? unknown(at), callWith([...held.items.slice(1), ...items], at, {
			named: all,
			callee,
			use
		}));
	}, held.at);
	partials.set(made, held);
	return made;
};
function wrap(m, at, wrapper, wrapped) {
	const own = wrapped.kind === "object" && !wrapped.class ? [...wrapped.slots.keys()] : [];
	for (const name of new Set([
		"__name__",
		"__doc__",
		...own
	])) set(m, wrapper, name, name === DOUBT ? field(wrapped, name) : get(m, wrapped, name, at), at);
	set(m, wrapper, "__wrapped__", wrapped, at);
	return wrapper;
}
const dataclass = (m, { args: [type] }, callee) => {
	if (type?.kind !== "object") return type ?? callee;
	define(m, type, IS_DATACLASS, type);
	const initialiser = m.native((_, call) => call.self?.kind === "object" && call.self.type ? setFields(m, call.self, call) : NONE);
	if (!field(type, "__init__")) define(m, type, "__init__", initialiser);
	return type;
};
function copied(m, value, changes) {
	return each(value, (one) => {
		if (one.kind === "list") return m.list(one.at, itemsOf(m, one, one.at), one.isSet);
		if (one.kind !== "object" || isFunction(one)) return one;
		const twin = copyOf(m, one);
		if (changes) assign(m, twin, propertiesOf(m, changes));
		return twin;
	});
}
const asDict = (m, at, record) => update(m, m.table(at), {
	args: [record],
	at
});
const running = (place) => (m, call) => call.args[place] && invoke(m, call.args[place], {
	...shifted(call, place + 1),
	use: void 0
});
const testing = (test) => taking((_, at, value) => each(value, (one) => fromTruth(one.kind === "unknown" ? void 0 : Boolean(test(one)), at)));
const isAsync = (fn) => fn.kind === "object" && (fn.bound ? isAsync(fn.bound.fn) : Boolean((fn.closure?.code)?.isAsync));
const members = taking((m, at, holder, test = NONE) => {
	if (holder.kind !== "object") return void 0;
	const pairs = namesIn(holder).map((name) => tuple(m, at, [primitive(name, at), get(m, holder, name, at)]));
	const isKept = (pair) => apply(m, test, pair.kind === "list" ? pair.value.slice(1) : [], at);
	return m.list(at, test === NONE ? pairs : filtered(m, pairs, isKept));
});
const FUNCTIONS = [
	{
		modules: ["functools"],
		rows: {
			partial,
			wraps: taking((m, at, wrapped) => m.native((_, { args: [wrapper = unknown(at)] }) => wrap(m, at, wrapper, wrapped), at)),
			update_wrapper: taking(wrap),
			cached_property: taking((_, __, fn) => asProperty(fn)),
			"{lru_cache,cache}": (_, { args: [fn] }, callee) => isFunction(fn) ? fn : callee
		}
	},
	{
		modules: ["dataclasses"],
		rows: {
			dataclass,
			field: marker,
			asdict: taking(asDict),
			replace: (m, { args: [record], named }) => record && copied(m, record, named)
		}
	},
	{
		modules: ["pydantic"],
		rows: { "dataclasses.dataclass": dataclass }
	},
	{
		modules: ["typing"],
		rows: {
			"{cast,NewType}": (_, { args }) => args[1],
			NamedTuple: (m, call) => call.subject && setFields(m, call.subject, call),
			TYPE_CHECKING: { value: (_, { at }) => primitive(false, at) },
			get_type_hints: taking((m, at, fn) => copied(m, get(m, fn, "__annotations__", at))),
			Doc: marker
		}
	},
	{
		modules: ["copy"],
		rows: {
			copy: taking((m, _, value) => copied(m, value)),
			deepcopy: taking((m, _, value) => deepCopy(m, value))
		}
	},
	{
		modules: ["types"],
		rows: {
			MappingProxyType: firstArgument,
			SimpleNamespace: (m, { named, at }) => copied(m, m.object(at), named)
		}
	},
	{
		modules: ["collections"],
		rows: {
			OrderedDict: (m, call) => update(m, m.table(call.at), call),
			defaultdict: (m, call) => update(m, m.table(call.at, { [FACTORY]: call.args[0] }), shifted(call))
		}
	},
	{
		modules: ["itertools"],
		rows: { chain: (m, { items, at }) => m.list(at, items.flatMap((source) => itemsOf(m, present(source), at))) }
	},
	{
		modules: [
			"asyncio",
			"anyio",
			"concurrent",
			"starlette",
			"fastapi",
			"uvloop"
		],
		rows: {
			"{**.,}{wait_for,shield,create_task,ensure_future,run_until_complete}": firstArgument,
			run: (m, call, callee) => callee.origin.module === "anyio" ? running(0)(m, call, callee) : call.args[0],
			gather: (m, { items, at }) => m.list(at, items),
			"{**.,}{to_thread,run_sync,start_soon,run_in_threadpool,call_soon}": running(0),
			"**.{run_in_executor,call_later}": running(1),
			"**.submit": (m, call, callee) => {
				const result = m.request && running(0)(m, call, callee);
				return result && m.object(call.at, { result: m.native(() => result) });
			},
			iscoroutinefunction: testing(isAsync)
		}
	},
	{
		modules: ["contextlib"],
		rows: {
			"{async,}contextmanager": taking((m, at, fn) => (set(m, fn, IS_MANAGER, fn, at), fn)),
			"**.enter_{async_,}context": taking((m, at, manager) => entered(m, manager, at))
		}
	},
	{
		modules: ["logging", "loguru"],
		rows: { "{**.,}{trace,debug,info,success,warning,warn,error,exception,critical}": () => NONE }
	},
	{
		modules: ["sys"],
		rows: { exit: (m) => m.request ? m.leave(THROW) : NONE }
	},
	{
		modules: ["inspect"],
		rows: {
			...SIGNATURES,
			cleandoc: taking((_, __, text) => cleanDoc(text)),
			getdoc: taking((m, at, fn) => cleanDoc(get(m, fn, "__doc__", at))),
			getmembers: members,
			iscoroutinefunction: testing(isAsync),
			isfunction: testing((it) => it.kind === "object" && (it.closure ?? it.native)),
			ismethod: testing((it) => it.kind === "object" && it.bound),
			isroutine: testing((it) => it.kind === "object" && !it.class && isFunction(it)),
			isclass: testing((it) => it.kind === "object" && it.class),
			ismodule: testing((it) => it.kind === "object" && it.isModule)
		}
	}
];
function jsonSchema(m, type, { args, named, at }) {
	const { properties, rest } = propertiesOf(m, named ?? UNDEFINED);
	const isDefault = properties.every(({ name, value }) => name === "by_alias" ? truthOf(m, value) : stringOf(value) === "validation");
	if (!type || args.length > 0 || rest || !isDefault) return unknown(at, "has arguments that are not read");
	return Generator.document(m, { isCompact: false }, (generator) => generator.root(type, at));
}
const validators = new WeakMap();
const mayRewrite = new WeakSet();
const validator = (m, call, { member }) => m.native((_, { args: [fn = NONE] }) => {
	const isAfter = stringOf(option(m, call, "mode")) === "after";
	mayRewrite.add(fn);
	if (member !== "model_validator" || isAfter) validators.set(fn, call.args);
	return fn;
}, call.at);
const serializer = (m, call) => {
	const [fn] = call.args;
	if (!fn || fn.kind === "primitive") return m.native((_, later) => serializer(m, later), call.at);
	serializers.add(fn);
	return fn;
};
function validate(m, value, annotation, at) {
	const checked = unwrap(m, annotation).metadata.reduce((current, it) => {
		const isValidator = it instanceof Applied && /^pydantic\.(After|Before)Validator\(\)$/.test(nameOf(it)) && it.args[0];
		return isValidator ? apply(m, isValidator, [current], at) : current;
	}, value);
	const [type, other] = classesIn(m, annotation);
	if (type?.kind === "object" && type.class && !other && value.kind === "unknown") runValidators(m, type, (name) => index(m, value, primitive(name, at), at), value, at);
	return checked;
}
function runValidators(m, type, fieldOf, self, at) {
	for (const [name, { value }] of ownClassesOf(type).flatMap(({ slots }) => [...slots])) {
		const fields = validators.get(value)?.flatMap((it) => stringOf(it) ?? []);
		if (!fields) continue;
		const fn = get(m, type, name, at);
		const first = fn.kind === "object" && fn.bound ? [] : [type];
		if (fields.length === 0) apply(m, fn, [self], at);
		for (const one of fields) apply(m, fn, [
			...first,
			fieldOf(one),
			unknown(at)
		], at);
	}
}
function demandPatterns(m, { type, slots }, at) {
	const given = [...slots].filter(([, { value }]) => value.kind === "unknown" && value.params.length > 0);
	if (given.length === 0) return;
	if (ownClassesOf(type).some((owner) => [...owner.slots.values()].some(({ value }) => mayRewrite.has(value)))) return;
	for (const member of membersOfModel(m, type)) {
		const options = given.some(([name]) => name === member.name) && optionsOfMember(m, member);
		const pattern = options instanceof Map ? stringOf(options.get("pattern")) : void 0;
		if (pattern !== void 0) demand(m, slots.get(member.name).value, pattern, at);
	}
}
const initialiser = (m, call) => {
	const { subject, at } = call;
	if (!subject) return void 0;
	setFields(m, subject, call);
	if (!m.request) return subject;
	demandPatterns(m, subject, at);
	runValidators(m, subject.type, (name) => get(m, subject, name, at), subject, at);
	return subject;
};
const MODEL = "{**.,}BaseModel";
const PYDANTIC = [
	{
		modules: ["pydantic"],
		rows: {
			"{**.,}{Field,PrivateAttr,AliasChoices,StringConstraints,Strict,AllowInfNan,*Validator,*Serializer}": marker,
			"{**.,}con{int,float,str,list,set,bytes,decimal,date}": marker,
			"{**.,}ConfigDict": (m, call) => update(m, m.table(call.at), call),
			"{**.,}{field_,model_,}validator": validator,
			"{**.,}{computed_field,field_serializer,model_serializer}": serializer,
			"{**.,}SecretStr": firstArgument,
			[MODEL]: initialiser,
			[`${MODEL}.{model_json_,}schema`]: (m, call) => jsonSchema(m, call.self, call),
			[`${MODEL}.{model_validate,parse_obj}`]: (m, { self, args: [data = NONE], at }) => self && each(data, (one) => isNullish(one) ? void 0 : invoke(m, self, callWith([], at, { named: asDict(m, at, one) }))),
			[`${MODEL}().{model_dump,dict}`]: (m, { self, at }) => self && asDict(m, at, self),
			[`${MODEL}().{model_,}copy`]: (m, call) => call.self && copied(m, call.self, option(m, call, "update")),
			"{**.,}TypeAdapter().json_schema": (m, call) => jsonSchema(m, callsBehind(call.self)[0]?.call?.args[0], call)
		}
	},
	{
		modules: ["annotated_types"],
		rows: { "*": marker }
	},
	{
		modules: ["fastapi"],
		rows: { "{**.,}{Query,Header,Cookie,Body,Form,Path}": marker }
	}
];
const contextOf = (m, flavour, at) => m.symbol(flavour, ["Context", "()"], at);
const parametersOf = (m, fn) => optionsOf(signatureOf(m, fn)).flatMap((it) => it instanceof Signature ? it.parameters : []);
function injectedFor(m, flavour, parameter, at) {
	const dependency = dependencyOf(m, flavour, parameter);
	if (isContext(m, flavour, parameter) || nameOf(dependency).endsWith("Context()")) return contextOf(m, flavour, parameter.at);
	const [provider] = dependency instanceof Applied ? dependency.args : [];
	if (!provider) return dependency && unknown(parameter.at, "is known only at run time");
	const provided = callWithArguments(m, flavour, provider, m.table(at), at);
	return provided.kind !== "list" || provider.kind === "object" && provider.closure?.code.isGenerator ? entered(m, provided, at) : provided;
}
function callWithArguments(m, flavour, fn, args, at) {
	const named = m.table(at);
	const put = (name, value) => named.slots.set(name, {
		value,
		key: at,
		owner: m.branch
	});
	for (const [name, { value }] of args.slots) put(name, value);
	for (const parameter of parametersOf(m, fn)) {
		const { name, annotation } = parameter;
		const injected = injectedFor(m, flavour, parameter, at);
		const options = optionsOfMember(m, parameter);
		const alias = options instanceof Map ? stringOf(aliasOf(m, parameter, options)) : name;
		const sent = injected ? void 0 : field(args, alias ?? name);
		if (alias !== name) named.slots.delete(alias ?? "");
		if (injected) put(name, injected);
		if (!sent) continue;
		put(name, annotation && classesIn(m, annotation).some((it) => /^(pathlib\.|pydantic\.\w+Path$)/.test(nameOf(it))) ? new PathValue(sent, parameter.at) : annotation ? validate(m, sent, annotation, at) : sent);
	}
	return invoke(m, fn, callWith([], at, { named }));
}
function skipsValidation(type) {
	return nameOf(type) === "pydantic.SkipValidation" || type instanceof Applied && type.args.some(skipsValidation);
}
function answering(m, kind, component, ofServer) {
	const fn = field(component, "fn");
	if (!fn) return {};
	const flavour = stringOf(field(component, FLAVOUR)) ?? ofServer;
	const all = parametersOf(m, fn);
	const variadic = all.filter(({ mode }) => mode.endsWith("est")).map(({ name }) => name);
	const isSkipped = all.some(({ annotation }) => skipsValidation(annotation));
	const takes = () => all.filter((it) => !isInjected(m, flavour, it)).map((it) => {
		const options = optionsOfMember(m, it);
		const hasDefault = !(options instanceof Map) || (isField(it.initial) ? options.has("default_factory") || options.has("default") && nameOf(options.get("default")) !== "builtins.Ellipsis" : it.initial);
		return {
			name: it.name,
			schema: {},
			isRequired: !hasDefault,
			at: placeOf(it.at)
		};
	});
	return {
		answer: (args) => callWithArguments(m, flavour, fn, args, component.at),
		isValidated: kind === "tool" && !isSkipped && isAllEnforced(field(component, "inputSchema") ?? fn),
		variadic: kind === "tool" && variadic.length > 0 ? variadic : void 0,
		takes: kind !== "tool" && variadic.length === 0 && signatureOf(m, fn) instanceof Signature ? takes() : void 0
	};
}
const REQUESTS = {
	list_tools: "tools/list",
	call_tool: "tools/call",
	list_prompts: "prompts/list",
	get_prompt: "prompts/get",
	list_resources: "resources/list",
	list_resource_templates: "resources/templates/list",
	read_resource: "resources/read"
};
const HANDLERS = {
	tool: {
		lists: ["tools/list"],
		call: "tools/call"
	},
	prompt: {
		lists: ["prompts/list"],
		call: "prompts/get"
	},
	resource: {
		lists: ["resources/list", "resources/templates/list"],
		call: "resources/read"
	}
};
const decorator$1 = (request) => (m, server, call) => m.native((_, { args: [fn = unknown(call.at)] }) => {
	const { major, minor, isPinned } = m.state(Modules).layout.versionOf("mcp", call.at.file.path);
	const wish = option(m, call, "validate_input");
	const isValidated = !(isPinned && major <= 1 && minor < 10) && (!wish || truthOf(m, wish) === true);
	server.respond(request, {
		fn,
		form: "plain",
		isValidated
	});
	return fn;
}, call.at);
const LOW_LEVEL_METHODS = {
	...Object.fromEntries(Object.entries(REQUESTS).map(([name, request]) => [name, decorator$1(request)])),
	add_request_handler: (_, server, { args }) => server.respond(stringOf(args[0]) ?? "", {
		fn: args.at(-1) ?? NONE,
		form: "params"
	}),
	run: () => NONE
};
function respondersOf(m, server, request) {
	const put = propertiesOf(m, server.requestHandlers).properties.filter(({ keyValue }) => {
		const name = nameOf(keyValue).replace(/^mcp\.|Request$/g, "").replace(/\B[A-Z]/g, "_$&").toLowerCase();
		return rowOf(REQUESTS, name) === request;
	});
	return [...server.responders.get(request) ?? [], ...put.map(({ value }) => ({
		fn: present(value),
		form: "request"
	}))];
}
function ask(m, { fn, form }, fields, at) {
	const params = m.object(at, {
		...fields,
		[BASE$1]: unknown(at, RUN_TIME)
	});
	if (form === "params") return apply(m, fn, [contextOf(m, "mcp", at), params], at);
	const request = m.object(at, {
		params,
		[BASE$1]: unknown(at, RUN_TIME)
	});
	return apply(m, fn, form === "plain" && Object.keys(fields).length > 0 ? Object.values(fields) : [request], at);
}
function listedIn(m, answer) {
	const pages = usable(answer).map((page) => [
		"tools",
		"prompts",
		"resources",
		"resourceTemplates",
		"resource_templates"
	].map((name) => field(page, name)).find(Boolean) ?? page);
	return [...new Set(pages.flatMap((page) => everyItem(m, page)))];
}
function dispatcherOf(m, server, kind) {
	const responder = respondersOf(m, server, HANDLERS[kind].call).at(-1);
	if (!responder) return void 0;
	const { at } = responder.fn;
	const answer = (args, name) => {
		const uri = kind === "resource" && (args.slots.size > 0 ? derived(m, at, ...[...args.slots.values()].map(({ value }) => value)) : unknown(at, "is known only at run time"));
		const sent = variablesOf(args);
		sent.rest.value = args.rest.value;
		return ask(m, responder, uri ? { uri } : {
			name: primitive(name, at),
			arguments: sent
		}, at);
	};
	return {
		answer,
		site: at,
		isDispatched: true,
		isValidated: kind === "tool" && responder.isValidated
	};
}
function listedBy(m, server, kind) {
	return HANDLERS[kind].lists.flatMap((request) => respondersOf(m, server, request)).flatMap((lister) => listedIn(m, outcomeOf(m, () => ask(m, lister, {}, lister.fn.at))));
}
function outcomeOf(m, work) {
	const result = work();
	const isThrown = m.exit !== void 0;
	m.exit = void 0;
	return isThrown ? NONE : result;
}
const KINDS = [
	"tool",
	"prompt",
	"resource"
];
const nameIn = (component) => stringOf(field(component, "name"));
function offerEverything(m, { servers: all, contexts }) {
	const servers = m.state(Servers);
	for (const server of all) for (const lifespan of server.lifespans) {
		const { at } = lifespan;
		const run = () => entered(m, apply(m, lifespan, [server.self], at), at);
		m.progress();
		if (!m.once(() => contexts.push(...usable(outcomeOf(m, run))))) servers.unfinished(at);
	}
	const mounts = all.flatMap((server) => server.mounts);
	const roots = all.filter((server) => !mounts.some(({ child }) => child === server));
	const seen = new Set();
	for (const server of roots.toSorted((a, b) => Number(a.traits.isAssumed ?? 0) - Number(b.traits.isAssumed ?? 0))) {
		const { flavour, isAssumed, isLowLevel } = server.traits;
		for (const kind of KINDS) {
			const dispatcher = dispatcherOf(m, isLowLevel ? server : server.inner ?? server, kind);
			m.progress();
			for (const listed of isLowLevel ? listedBy(m, server, kind) : listedOn(m, server, kind)) {
				const key = `${kind} ${nameIn(listed)}`;
				if (isAssumed && nameIn(listed) && seen.has(key)) continue;
				if (!isAssumed) seen.add(key);
				const entry = isAssumed && mounts.some(({ prefix }) => prefix) && nameIn(listed) !== void 0 ? unknown(listed.at, "may be mounted under a prefix") : isTable(listed) ? libraryObject(m, "Tool", listed, listed.at) : listed;
				const own = answering(m, kind, listed, flavour);
				servers.offer({
					kind,
					entry,
					site: listed.at,
					...own.answer ? {
						...own,
						extent: listed.at
					} : dispatcher
				});
			}
		}
	}
}
function ownAndMounted(m, server, kind) {
	m.step();
	const mounted = server.mounts.flatMap((mount) => listedOn(m, mount.child, kind).map((it) => isComponent(it) ? underMount(m, mount, kind, it) : it));
	return [...kind === "tool" ? server.tools : server.components[kind], ...mounted];
}
const LISTING_METHODS = [
	"_list_tools_mcp",
	"_mcp_list_tools",
	"list_tools"
];
function listedOn(m, server, kind) {
	let tools = ownAndMounted(m, server, kind);
	if (kind !== "tool") return tools;
	const through = (owner, names, args) => {
		const method = owner.kind === "object" ? names.map((name) => lookUp(m, owner, name)).find((it) => it !== ABSENT) : void 0;
		if (!method) return;
		const remade = listedIn(m, outcomeOf(m, () => invoke(m, present(method), openCall(m, args, method.at)))).filter(isComponent).map((tool) => {
			const fn = field(tool, "fn") ?? field(tools.find((it) => nameIn(it) === nameIn(tool)), "fn");
			return field(tool, "fn") ? tool : changedCopy(m, tool, dict(m, tool.at, { fn }));
		});
		const kept = new Set(remade.flatMap((tool) => [field(tool, "fn"), nameIn(tool)]));
		tools = [...remade, ...tools.filter((tool) => !isComponent(tool) || !(kept.has(nameIn(tool)) || kept.has(field(tool, "fn"))))];
	};
	const copies = (at) => m.list(at, tools.map((tool) => isComponent(tool) ? changedCopy(m, tool) : tool));
	for (const transform of server.transforms) through(transform, ["list_tools"], [copies(transform.at)]);
	through(server.self, LISTING_METHODS, []);
	for (const middleware of server.middleware.toReversed()) through(middleware, ["on_list_tools"], [unknown(middleware.at), m.native((_, { at }) => copies(at))]);
	return tools;
}
function underMount(m, { prefix, renames }, kind, component) {
	const { at } = component;
	const name = field(component, "name") ?? unknown(at);
	const hasPrefix = prefix !== void 0 && truthOf(m, prefix) !== false;
	if (kind === "resource") {
		const key = field(component, "uri") ? "uri" : "uriTemplate";
		const by = hasPrefix && concatenated(m, [
			primitive("://", at),
			prefix,
			primitive("/", at)
		], at);
		return by ? changedCopy(m, component, dict(m, at, { [key]: compute(m, "replaceFirst", [
			field(component, key) ?? name,
			primitive("://", at),
			by
		], at) })) : component;
	}
	const replacement = !renames || kind !== "tool" ? ABSENT : isTable(renames) ? entryOf(m, renames, name, at) : blameFor(renames);
	const isUnsure = hasPrefix && replacement !== ABSENT;
	const usual = () => hasPrefix ? concatenated(m, [
		prefix,
		primitive("_", at),
		name
	], name.at) : name;
	return changedCopy(m, component, dict(m, at, { name: isUnsure ? unknown(replacement.at, "keeps the prefix only in some versions of `fastmcp`") : orElse(replacement, usual) }));
}
const decorator = (kind) => (m, server, call) => {
	const [first] = call.args;
	if (kind === "tool" && server.traits.flavour === "fastmcp" && first?.kind === "unknown" && !first.operator && (call.use === "discarded" || call.callee === call.at)) return server.add(kind, first, shifted(call)), first;
	return withFunction(m, call, (fn, options) => {
		const override = kind === "tool" && server.traits.flavour === "mcp" ? lookUp(m, server.self, "add_tool") : ABSENT;
		if (override === ABSENT) server.add(kind, fn, options);
		else invoke(m, present(override), callWith([fn, ...options.items], options.at, { named: options.named }));
	});
};
const adding = (kind) => (m, server, call) => {
	const given = argumentOf(m, call, 0, "fn") ?? field(call.named, kind) ?? unknown(call.at);
	server.add(kind, given, shifted(call));
	return given;
};
const mount = (m, server, call) => {
	const [first, second] = stringOf(call.args[0]) === void 0 ? call.args : call.args.slice(0, 2).toReversed();
	const [given] = [
		option(m, call, "namespace"),
		option(m, call, "prefix"),
		second
	].filter((it) => usable(it).length > 0);
	const prefix = given?.kind === "unknown" && given.isStandIn ? unknown(given.at, RUN_TIME) : given;
	for (const one of usable(field(call.named, "server") ?? first ?? unknown(call.at))) {
		const child = serverOf(one);
		if (!child || child.traits.isAssumed) server.addUnknown(call.at);
		else if (!m.request) server.mounts.push({
			child,
			prefix,
			renames: option(m, call, "tool_names")
		});
	}
};
const addUnknown = (_, server, { at }) => server.addUnknown(at);
const run = (m, _, call) => {
	if (optionsOf(argumentOf(m, call, 0, "transport") ?? NONE).map(stringOf).some((transport) => transport === void 0 || transport === "stdio")) m.state(Servers).stdio ??= call.at;
};
const METHODS = {
	tool: decorator("tool"),
	prompt: decorator("prompt"),
	resource: decorator("resource"),
	add_tool: adding("tool"),
	add_tool_from_fn: adding("tool"),
	add_prompt: adding("prompt"),
	add_resource: adding("resource"),
	add_template: adding("resource"),
	remove_tool(m, server, call) {
		const name = stringOf(argumentOf(m, call, 0, "name"));
		if (name !== void 0) server.remove(name);
	},
	get_tool(m, server, call) {
		const wanted = argumentOf(m, call, 0, "name") ?? unknown(call.at);
		const isIt = (tool) => truthOf(m, equals(m, field(tool, "name") ?? tool, wanted, call.at)) !== false;
		return either(ownAndMounted(m, server, "tool").filter(isIt), blameFor(wanted));
	},
	get_tools(m, server, { at }) {
		const table = m.table(at);
		for (const tool of ownAndMounted(m, server, "tool")) setEntry(m, table, field(tool, "name") ?? tool, tool);
		return table;
	},
	list_tools: (m, server, { at }) => m.list(at, ownAndMounted(m, server, "tool")),
	mount,
	import_server: mount,
	add_middleware(m, server, { args }) {
		if (!m.request) server.middleware.push(...args.flatMap(usable));
	},
	add_provider: addUnknown,
	add_transform(_, server, { args: [transform = NONE], at }) {
		server.transform(transform, at);
	},
	add_tool_transformation: addUnknown,
	run,
	run_async: run,
	run_stdio_async: run
};
var Registry = class {
	m;
	servers = [];
	contexts = [];
	constructor(m) {
		this.m = m;
	}
	add(server) {
		if (this.m.request) return;
		if (this.servers.push(server) === 1) this.m.state(Servers).later(server.at, () => offerEverything(this.m, this));
		this.m.state(Servers).made(server.self);
	}
};
function serverOf(value) {
	const base = field(value, BASE$1);
	return base instanceof Server ? base : void 0;
}
var Server = class Server {
	m;
	traits;
	at;
	kind = "model";
	self;
	manager;
	components = {
		tool: [],
		prompt: [],
		resource: []
	};
	mounts = [];
	middleware = [];
	transforms = [];
	lifespans = [];
	responders = new Map();
	requestHandlers;
	inner;
	constructor(m, traits, at, subject) {
		this.m = m;
		this.traits = traits;
		this.at = at;
		this.self = subject ?? m.object(at);
		slotIn(this.self, this.self.rest.owner, BASE$1, at).value = this;
		this.requestHandlers = m.table(at);
		const listTools = m.native((_, call) => m.list(call.at, this.tools));
		this.manager = m.object(at, {
			_tools: m.table(at),
			list_tools: listTools,
			[BASE$1]: this
		});
		m.state(Registry).add(this);
	}
	get tools() {
		const named = usable(field(this.manager, "_tools")).flatMap((table) => isTable(table) ? valuesOf(this.m, table).map(present) : [table]);
		return [...new Set([...named.flatMap(usable), ...this.components.tool])];
	}
	member(m, name, at) {
		const { flavour, isLowLevel } = this.traits;
		const method = (isLowLevel ? rowOf(LOW_LEVEL_METHODS, name) : void 0) ?? rowOf(METHODS, name);
		if (method) return m.native((_, call) => (m.progress(), method(m, this, call) ?? NONE), at);
		if (name === "_mcp_server" || name === "_lowlevel_server") return (this.inner ??= new Server(m, {
			flavour: "mcp",
			isLowLevel: true
		}, at)).self;
		if (name === "request_handlers") return this.requestHandlers;
		if (/^(_tool_manager|_?local_provider)$/.test(name)) return this.manager;
		return (this.self.type && property$1(m, this.self, name, at)) ?? m.symbol(flavour, [
			isLowLevel ? "Server" : "FastMCP",
			"()",
			name
		], at);
	}
	initialise(call, placeOfInstructions) {
		const { m } = this;
		const { at } = call;
		const passed = (name) => field(call.named, name);
		const instructions = passed("instructions") ?? call.args[placeOfInstructions];
		if (instructions && !m.request) m.state(Servers).instructions.push(instructions);
		for (const tool of everyItem(m, passed("tools"))) this.add("tool", tool, callWith([], tool.at));
		for (const extension of everyItem(m, passed("extensions"))) this.#extend(extension, at);
		this.middleware.push(...everyItem(m, passed("middleware")));
		for (const transform of everyItem(m, passed("transforms"))) this.transform(transform, at);
		this.lifespans.push(...usable(passed("lifespan")));
		for (const value of ["providers", "tool_transformations"].flatMap((name) => usable(passed(name)))) if (truthOf(m, value) !== false) this.addUnknown(at);
		for (const [name, request] of Object.entries(REQUESTS)) for (const fn of usable(passed(`on_${name}`))) this.respond(request, {
			fn,
			form: "params"
		});
	}
	#extend(extension, at) {
		const { m } = this;
		const child = serverOf(extension);
		if (child) return void this.mounts.push({
			child,
			prefix: void 0,
			renames: void 0
		});
		const hasTools = extension.kind !== "object" || lookUp(m, extension, "tools") !== ABSENT;
		for (const binding of hasTools ? everyItem(m, callMethod(m, extension, "tools", callWith([], at))) : []) {
			const named = field(binding, "kwargs");
			this.add("tool", field(binding, "fn") ?? blameFor(binding), callWith([], at, { named: isTable(named) ? named : void 0 }));
		}
	}
	add(kind, given, options) {
		const { m } = this;
		if (m.request) return;
		if (kind === "tool") m.state(Servers).setups.push(options.at);
		for (const one of usable(given)) {
			const made = isComponent(one) ? one : fromFunction(m, kind, this.traits.flavour, one, options);
			const { handlers } = m.state(Servers);
			for (let fn = field(made, "fn"); fn && !handlers.has(fn); fn = fn.kind === "object" && fn.bound?.fn || field(fn, "__wrapped__")) handlers.add(fn);
			if (truthOf(m, field(made, "enabled") ?? made) === false) continue;
			const name = kind === "tool" ? keyOf(field(made, "name") ?? unknown(made.at)) : void 0;
			const tables = usable(field(this.manager, "_tools")).filter(isTable);
			if (name === void 0 || tables.length === 0) this.components[kind].push(made);
			for (const table of name === void 0 ? [] : tables) {
				const slot = slotIn(table, table.rest.owner, name, made.at);
				slot.value = slot.value === ABSENT ? made : either([present(slot.value), made], unknown(options.at, "registers a name again"));
			}
		}
	}
	remove(name) {
		for (const table of usable(field(this.manager, "_tools")).filter(isTable)) define(this.m, table, name, ABSENT);
	}
	transform(given, at) {
		for (const one of this.m.request ? [] : usable(given)) if ((one.kind === "object" && one.type ? foreignBasesOf(one.type) : void 0)?.every((base) => nameOf(base) === "fastmcp.Transform")) this.transforms.push(one);
		else this.addUnknown(at);
	}
	addUnknown(at) {
		this.m.state(Servers).setups.push(at);
		this.m.state(Servers).gap(unknown(at, "decides on tools at run time"));
	}
	respond(request, responder) {
		if (this.m.request) return;
		if (request === "tools/list") this.m.state(Servers).setups.push(responder.fn.at);
		addTo(this.responders, request, responder);
	}
};
const flavourOf = ({ origin }) => origin.module === "fastmcp" ? "fastmcp" : "mcp";
const typeOf = ({ origin }) => /(?:Function|Text|File|Binary|Http|Directory)?([A-Z]\w*)(\.\w+)?$/.exec(origin.path)[1];
const PLACE_OF_INSTRUCTIONS = {
	FastMCP: 1,
	Server: 2,
	MCPServer: 3
};
const makeServer = (m, call, callee) => {
	const traits = {
		flavour: flavourOf(callee),
		isLowLevel: callee.member === "Server",
		isAssumed: call.isNew && !call.subject
	};
	const server = new Server(m, traits, call.at, call.subject);
	server.initialise(call, PLACE_OF_INSTRUCTIONS[callee.member] ?? 1e400);
	return server.self;
};
const madeAtRunTime = (m, { at, subject }) => {
	const server = new Server(m, { flavour: "fastmcp" }, at, subject);
	server.addUnknown(at);
	return server.self;
};
const model = (m, call, callee) => libraryObject(m, typeOf(callee), call.args[0] ?? call.named ?? NONE, call.at, call.subject);
const ofFunction = (m, call, callee) => {
	const kind = typeOf(callee).replace("Template", "").toLowerCase();
	return fromFunction(m, kind, flavourOf(callee), argumentOf(m, call, 0, "fn") ?? unknown(call.at), shifted(call));
};
const standalone = (m, call, { member }) => withFunction(m, call, (fn, { named, args: [first], at }) => {
	const options = withFields(m, named ? copyOf(m, named) : m.table(at), { [member === "resource" ? "uri" : "name"]: first });
	if (fn.kind === "object") define(m, fn, KEPT_OPTIONS, options);
});
const metadata = (m, call) => {
	const { at } = call;
	const skipped = new Set(everyItem(m, option(m, call, "skip_names", 1)).map(stringOf));
	const signature = signatureOf(m, argumentOf(m, call, 0, "func") ?? NONE);
	const schema = m.native(() => each(signature, (one) => one instanceof Signature ? inputSchema(m, "mcp", one, skipped) : one));
	return m.object(at, { arg_model: m.object(at, { model_json_schema: schema }) });
};
const nameOfContext = (m, { args: [fn = NONE, type], at }) => type && nameOf(type).endsWith(".Context") ? each(signatureOf(m, fn), (one) => {
	if (!(one instanceof Signature)) return one;
	const found = one.parameters.find((parameter) => isContext(m, "fastmcp", parameter));
	return found ? primitive(found.name, at) : NONE;
}) : void 0;
const COMPONENT = "{**.,}{Function,Text,File,Binary,Http,Directory,}{Tool,Prompt,Resource,ResourceTemplate}";
const PART = "{**.,}{ToolAnnotations,PromptArgument,ToolBinding,List*Result}";
const MCP = [
	{
		modules: ["mcp", "fastmcp"],
		rows: {
			"{**.,}{FastMCP,MCPServer,Server,Apps}": makeServer,
			"{**.,}{FastMCP.{from_openapi,from_fastapi,as_proxy,from_client},create_proxy,FastMCP{OpenAPI,Proxy}}": madeAtRunTime,
			[`{${COMPONENT},${PART}}{,.model_validate}`]: model,
			[`${COMPONENT}.from_function`]: ofFunction,
			[`${COMPONENT}().{to_mcp_*,model_copy}`]: (m, call, { member }) => call.self && isComponent(call.self) ? changedCopy(m, call.self, member === "model_copy" ? field(call.named, "update") : call.named) : void 0,
			[`{${COMPONENT},${PART}}().model_dump`]: (m, { self, at }) => self && asDict(m, at, asJson(m, self)),
			"{**.,}ServerResult": (m, call) => argumentOf(m, call, 0, "root"),
			"{**.,}func_metadata": metadata,
			"{**.,}find_kwarg_by_type": nameOfContext,
			"{**.,}{Depends,Resolve}": marker,
			"{**.,}stdio_server": (m, { at }) => void (m.state(Servers).stdio ??= at),
			"**.lifespan_context": { value: (m, symbol) => m.state(Registry).contexts.length > 0 ? either(m.state(Registry).contexts, symbol) : void 0 }
		}
	},
	{
		modules: ["fastmcp"],
		rows: { "{tools.,prompts.,resources.,}{tool,prompt,resource}": standalone }
	},
	{
		modules: ["docket", "uncalled_for"],
		rows: { "{**.,}Depends": marker }
	}
];
const SERVES_NO_MCP = /^(unittest|mock|pydantic_ai|langchain\w*|langgraph|agents|crewai|smolagents|strands|llama_index|semantic_kernel|autogen\w*|mcp|fastmcp)$/;
const ONLY_SERVES = /^(mcp|fastmcp|starlette|fastapi|uvicorn|builtins|asyncio|anyio|atexit|signal|threading|weakref|contextvars|logging)$/;
function registration(m, callee, call) {
	const { member, origin } = callee;
	const given = [...call.args, ...Array.from(call.named?.slots.values() ?? [], ({ value }) => value)];
	if (ONLY_SERVES.test(origin?.module ?? "") && given.some((it) => usable(it).some(serverOf))) return resultOf(m, callee, call);
	if (member === "mount" && !origin && usable(call.args[0]).some(serverOf)) m.state(Servers).gap(unknown(call.callee, "belongs to a server that cannot be told"));
	if (member !== "tool" && member !== "add_tool" || SERVES_NO_MCP.test(origin?.module ?? "")) return void 0;
	const kinds = m.state(Registry).servers.map(({ traits }) => traits).filter(({ isLowLevel }) => !isLowLevel);
	const flavour = kinds[0]?.flavour;
	if (!origin && flavour && kinds.every((it) => it.flavour === flavour)) return callMethod(m, new Server(m, {
		flavour,
		isAssumed: true
	}, call.at).self, member, call);
	m.state(Servers).setups.push(call.at);
	m.state(Servers).gap(unknown(call.callee, "belongs to a server that cannot be told"));
}
function mayRegister({ callee, args: [first, second], use }, ownerType) {
	const start = first?.op === "operate" && first.operator === "text" ? first.operands[0] : first;
	const text = start?.op === "constant" ? String(start.value) : void 0;
	const name = callee.op === "get" ? callee.name : "";
	if (name === "mount" && /^requests\b/.test(nameOf(ownerType()))) return false;
	if (name === "mount") return text === void 0 ? second?.op !== "call" : !/^(\/|http)/.test(text);
	if (name === "resource") return text?.includes(":") ?? true;
	if (name === "prompt") return !text?.includes(" ");
	return name === "add_resource" || /^list_(tools|prompts|resources)$/.test(name) && use !== "awaited";
}
const MAY_MAKE_SERVER = /\b(FastMCP\w*|MCPServer|Server|create_proxy)\b/;
const MAY_REGISTER = /\.\s*(tool|add_tool|import_server|_tool_manager)\b|[@=]\s*[\w.]+\.(prompt|resource|list_tools)\b|\.add_(prompt|resource)\b/;
const IMPORT = /^[ \t]*(?:from|import)\b(?:[^\n(\\]|\\\r?\n)*(?:\([^)]*)?/gm;
const CHORES = /(^|\/)(scripts|benchmarks|devtools)\//;
const LAUNCHES = /(?<!\b(?:asyncio|subprocess))\.(run(_\w+)?|serve|main|\w*app)\(|\bimport\b.*\b(main|run|serve)\w*/;
const CONSOLE_SCRIPT = /^["']?[\w.-]+["']? *= *["']([\w.]+):(\w+)["']/gm;
function centralFiles({ workspace, paths, seeds }) {
	const importers = new Map();
	const [makers, registrars] = [[], []];
	for (const path of paths) {
		const text = searchableText(workspace, path);
		for (const word of new Set(text.match(IMPORT)?.join().match(/\w+/g))) addTo(importers, word, path);
		if (seeds.includes(path) && MAY_MAKE_SERVER.test(text)) makers[/(MCP|Server)\(/.test(text) ? "unshift" : "push"](path);
		else if (MAY_REGISTER.test(text)) registrars.push(path);
	}
	const central = new Set([...makers, ...registrars]);
	const importersOf = (path) => importers.get(posix.basename(modulePathOf(path))) ?? [];
	const near = new Set([...central].flatMap((path) => [path, ...importersOf(path)]));
	for (const path of central) for (const importer of importersOf(path)) central.add(importer);
	return {
		serving: new Set([...makers, ...registrars]),
		central,
		near
	};
}
function start(m, source) {
	const [modules, sources] = [m.state(Modules), m.state(Sources)];
	const layout = modules.layout = new Layout(source.workspace, source.paths);
	const { serving, central, near } = centralFiles(source);
	for (const path of central) sources.central.add(path);
	for (const path of central) modules.load(modulePathOf(path));
	const run = (at, work) => sources.run(at, () => m.maybe(unknown(at, "may never be run"), work));
	const isStarted = (path) => near.has(path) || central.has(path) && path.endsWith("__main__.py");
	const mains = modules.mains.filter(({ statement }) => isStarted(statement.file.path));
	const isChore = ({ statement: { file } }) => CHORES.test(file.path) && !serving.has(file.path) && !LAUNCHES.test(file.text);
	const starts = mains.some((main) => serving.has(main.statement.file.path)) ? mains.filter((it) => !isChore(it)) : mains;
	for (const { statement, scope } of starts) {
		const slot = scope.slots.get("__name__");
		const { value } = slot;
		slot.value = primitive("__main__", statement);
		run(statement, () => evaluate(m, statement, scope));
		slot.value = value;
	}
	for (const path of [...central].slice(0, 1)) {
		const at = startOfPath(path);
		for (const [, dotted, name] of layout.manifests(path, "pyproject.toml")[0]?.matchAll(CONSOLE_SCRIPT) ?? []) {
			const root = layout.rootOf(dotted, path);
			const file = root && layout.fileOf(posix.join(root, ...dotted.split(".").slice(1)));
			const main = file && central.has(file) ? get(m, modules.resolve(dotted, at), name, at) : void 0;
			if (main?.kind === "object" && !m.entered.has(field(main, "__wrapped__") ?? main)) run(main.at, () => apply(m, main, [], main.at));
		}
	}
}
const BODY = firstOf("json", "data", "content", "body", "files");
const BASE = earlier("base_url");
const CLIENT = "{,{**.,}{Client,AsyncClient,Session,session,AsyncSession,ClientSession,PoolManager}().}";
const ofRequest = (place) => (m, call, callee) => {
	const [first] = call.args;
	const made = first?.kind === "unknown" && nameOf(first) === "urllib.Request()" ? first.call : void 0;
	return valueAt(m, made ?? call, callee, place);
};
const DATA = ofRequest([1, "data"]);
const POSTS = (m, call, callee) => valueAt(m, call, callee, DATA) && primitive("POST", call.at);
const queries = (dialect) => row(runSql(dialect), firstOf([0, "query"], "sql", "operation", "statement"), EVERYTHING);
const asSql = taking((m, at, text) => compute(m, "concat", [text], at));
const EXECUTES = "**.{execute,executemany,executescript,execute_{insert,fetchall}}";
const GIT_WORDS = (m, { items, at }, { member = "" }) => m.list(at, [
	primitive("git", at),
	primitive(member.replaceAll("_", "-"), at),
	...items.flatMap((item) => present(item).kind === "list" ? itemsOf(m, present(item), at) : [item])
]);
const stages = (m, call, callee) => {
	const paths = m.request && valueAt(m, call, callee, [0, "items"]);
	if (paths) for (const item of paths.kind === "list" ? paths.value : [paths]) readFile(m, call, present(item));
	return uses("a git repository", "write")(m, call, callee);
};
const fillsTable = (m, call, callee) => {
	return callsBehind(valueAt(m, call, callee, [1, "con"])).some((made) => stringOf(made.call.args[0])?.endsWith(":memory:")) ? void 0 : uses("a database", "write")(m, call, callee);
};
const SERVICES = [
	{
		modules: [
			"httpx",
			"httpx2",
			"requests",
			"aiohttp",
			"niquests",
			"curl_cffi",
			"urllib3"
		],
		rows: {
			[`{requests.,api.,}${CLIENT}{get,head,options,delete}`]: row(sendRequest, NAME, [0, "url"], BODY, BASE),
			[`{requests.,api.,}${CLIENT}{post,put,patch}`]: row(sendRequest, NAME, [0, "url"], firstOf(BODY, 1), BASE),
			[`{requests.,}${CLIENT}{request,stream,build_request,urlopen}`]: row(sendRequest, [0, "method"], [1, "url"], BODY, BASE),
			Request: row(sendRequest, [0, "method"], [1, "url"], BODY)
		}
	},
	{
		modules: ["urllib"],
		rows: {
			"request.{urlopen,build_opener().open}": row(sendRequest, firstOf(ofRequest("method"), POSTS), ofRequest([0, "url"]), DATA),
			"request.urlretrieve": row((m, call, url, path) => {
				sendRequest(m, call, void 0, url);
				writeFile(m, call, path, url);
			}, 0, [1, "filename"])
		}
	},
	{
		modules: ["http"],
		rows: { "client.HTTP{,S}Connection().request": row(sendRequest, 0, 1, [2, "body"], earlier([0, "host"])) }
	},
	{
		modules: ["selenium"],
		rows: { "**webdriver.*().get": row(sendRequest, void 0, [0, "url"]) }
	},
	{
		modules: ["gql"],
		rows: {
			gql: firstArgument,
			"**.execute{,_async}": row(sendGraphql, 0, EVERYTHING)
		}
	},
	{
		modules: ["sqlite3", "aiosqlite"],
		rows: { [EXECUTES]: queries("sqlite") }
	},
	{
		modules: [
			"psycopg",
			"psycopg2",
			"psycopg_pool",
			"pg8000",
			"aiopg"
		],
		rows: {
			[EXECUTES]: queries("postgres"),
			"extras.execute_{values,batch}": row(runSql("postgres"), [1, "sql"], EVERYTHING),
			"sql.SQL": asSql,
			"sql.Literal": quoting("'"),
			"{sql.Identifier,extensions.quote_ident}": quoting("\"")
		}
	},
	{
		modules: ["asyncpg"],
		rows: {
			"**.prepare().*": () => void 0,
			"**.{execute,executemany,prepare,cursor,fetch,fetchrow,fetchval}": queries("postgres"),
			"**.copy_{,records_}to_table": uses("a database", "write")
		}
	},
	{
		modules: [
			"pymysql",
			"aiomysql",
			"asyncmy",
			"mysql",
			"MySQLdb",
			"mariadb"
		],
		rows: { [EXECUTES]: queries("mysql") }
	},
	{
		modules: ["clickhouse_connect"],
		rows: {
			"**.quote_identifier": quoting("`"),
			"**.{format_query_value,format_str}": quoting("'"),
			"**lient().insert{,_df,_arrow}": uses("a database", "write")
		}
	},
	{
		modules: ["pymssql"],
		rows: { [EXECUTES]: queries("sqlserver") }
	},
	{
		modules: [
			"pyodbc",
			"duckdb",
			"snowflake",
			"oracledb",
			"trino",
			"redshift_connector",
			"clickhouse_{connect,driver}"
		],
		rows: { "{**.,}{execute,executemany,sql,query,command}": queries() }
	},
	{
		modules: ["pandas"],
		rows: {
			"read_sql{,_query}": queries(),
			"**.to_sql": fillsTable
		}
	},
	{
		modules: ["sqlalchemy", "sqlmodel"],
		rows: {
			"{**.,}text": firstArgument,
			"{**.,}select": uses("a database", "read"),
			"{**.,}{insert,update,add,add_all,merge,bulk_*}": uses("a database", "write"),
			"{**.,}{delete,drop_all}": uses("a database", "remove"),
			"**.{execute,exec,exec_driver_sql}": (m, call, callee) => /^sql(alchemy|model)\./.test(nameOf(call.args[0])) ? void 0 : queries()(m, call, callee)
		}
	},
	{
		modules: [
			"redis",
			"valkey",
			"aioredis"
		],
		rows: {
			"**.create_index": prepares("Redis"),
			"**.*": REDIS_COMMAND
		}
	},
	{
		modules: ["neo4j"],
		rows: { "**.{run,execute_query}": row(runCypher, firstOf([0, "query"], "query_"), EVERYTHING) }
	},
	{
		modules: ["elasticsearch", "opensearchpy"],
		isPartial: true,
		rows: { "{*(),helpers}.{index,bulk,reindex}": uses("a database", "write") }
	},
	{
		modules: ["docker"],
		isPartial: true,
		rows: {
			"**.{containers.run,images.{pull,build}}": uses("Docker", "write"),
			"**.exec_run": row(runProgram, [0, "cmd"])
		}
	},
	{
		modules: ["pymongo", "motor"],
		rows: { "**.*": MONGODB_METHOD }
	},
	{
		modules: [
			"boto3",
			"aioboto3",
			"botocore",
			"aiobotocore",
			"mypy_boto3_*",
			"types_boto3*"
		],
		rows: { "**{client,Client,resource}(){**,}.*": byName("AWS") }
	},
	{
		modules: ["googleapiclient"],
		rows: { "discovery.{build,Resource}()**.*": byName("Google") }
	},
	{
		modules: ["google"],
		rows: {
			"cloud.bigquery.**.query{,_and_wait}": queries(),
			"cloud.**Client{,.from_*}(){**,}.*": byName("Google Cloud"),
			"ads.**.mutate{,_*}": uses("Google Ads", "write")
		}
	},
	{
		modules: ["azure"],
		rows: { "**Client{,.from_*}(){**,}.*": byName("Azure") }
	},
	{
		modules: ["kubernetes"],
		rows: { "{**Api(),**DynamicClient(){**,},utils}.*": byName("Kubernetes") }
	},
	{
		modules: ["github"],
		rows: { "Github(){**,}.*": byName("GitHub") }
	},
	{
		modules: ["git"],
		rows: {
			"{**.,}Repo": row(readFile, [0, "path"]),
			"**.index.add": stages,
			"{**.git,{**.,}Git()}.execute": row(runProgram, 0),
			"{**.git,{**.,}Git()}.*": row(runProgram, GIT_WORDS),
			"**.{index.{commit,reset,move},create_{head,tag,remote},checkout,push,pull,clone_from,init}": uses("a git repository", "write"),
			"**.{index.remove,delete_{head,tag,remote}}": uses("a git repository", "remove")
		}
	},
	{
		modules: ["smtplib", "aiosmtplib"],
		rows: { "{**.,}{send,sendmail,send_message}": uses("mail", "send") }
	},
	{
		modules: ["sendgrid", "resend"],
		isPartial: true,
		rows: { "**.send": uses("mail", "send") }
	},
	{
		modules: ["twilio"],
		isPartial: true,
		rows: { "**.{messages,calls}.create": uses("Twilio", "send") }
	},
	{
		modules: [
			"discord",
			"telegram",
			"telethon"
		],
		isPartial: true,
		rows: {
			"{Embed()**,ui.**,**{Client,Bot}().start}": () => void 0,
			"**.{send,send_*,reply,reply_*}": uses("chat", "send")
		}
	},
	{
		modules: ["telethon"],
		isPartial: true,
		rows: { "{tl.,}functions.*.*Request": byName("Telegram") }
	},
	{
		modules: ["slack_sdk", "slack_bolt"],
		rows: { "**.*": SLACK_METHOD }
	}
];
const FILE = firstOf([0, "file"], "filename", "name", "path");
const opens = row(openFile, FILE, [1, "mode"]);
const [SOURCE, TARGET] = [[0, "src"], [1, "dst"]];
const flagsIn = (value) => value.kind === "unknown" && value.operands ? value.operands.map(flagsIn).join() : nameOf(value);
const FLAGS$1 = (_, { args: [, given], at }) => {
	const flags = given ? flagsIn(given) : "";
	return primitive(flags.includes("O_APPEND") ? "a" : /O_(WRONLY|RDWR|CREAT|TRUNC)/.test(flags) ? "w" : "r", at);
};
const readDocument = (m, call, source) => {
	if (source && !(source.kind === "unknown" && source.origin)) readFile(m, call, source);
};
const readSource = (m, call, source) => {
	if (spellingsOf(m, source).every((text) => /^https?:/.test(text))) sendRequest(m, call, void 0, source);
	else if (source) seeSink(m, call, source, {
		sink: "file",
		isGuess: true
	});
};
const UNSAFE_YAML = (m, call, callee) => {
	const loader = valueAt(m, call, callee, [1, "Loader"]);
	return loader && /^yaml\.C?(Unsafe)?Loader$/.test(nameOf(loader)) ? call.args[0] : void 0;
};
const prints = (m, call, callee) => {
	const file = valueAt(m, call, callee, "file");
	if (!file || nameOf(file) === "sys.stdout") print(m, call);
};
const SYSTEM = [
	{
		modules: ["builtins"],
		rows: {
			open: opens,
			"{eval,exec}": row(runCode, 0),
			print: prints
		}
	},
	{
		modules: ["sys"],
		rows: { "stdout.write": prints }
	},
	{
		modules: [
			"io",
			"codecs",
			"gzip",
			"bz2",
			"lzma",
			"aiofiles",
			"tarfile"
		],
		rows: { open: opens }
	},
	{
		modules: ["zipfile"],
		rows: { ZipFile: opens }
	},
	{
		modules: ["zipfile", "tarfile"],
		rows: { "*().extractall": row(writeFile, [0, "path"], SELF) }
	},
	{
		modules: ["anyio"],
		rows: {
			open_file: opens,
			"{run,open}_process": row(runProgram, 0)
		}
	},
	{
		modules: ["os", "aiofiles"],
		rows: {
			"{os.,}{listdir,scandir,walk}": row(readFile, firstOf([0, "path"], "top")),
			"{os.,}{remove,unlink,rmdir,removedirs}": row(removeFile, [0, "path"]),
			"{os.,}{mkdir,makedirs}": row(makeFolder, 0),
			"{os.,}{rename,renames,replace}": row(moveFile, SOURCE, TARGET),
			"{os.,}{symlink,link}": row(copyFile, SOURCE, TARGET),
			"{os.,}truncate": row(writeFile, 0)
		}
	},
	{
		modules: ["os"],
		rows: {
			open: row(openFile, 0, FLAGS$1),
			"{chmod,chown}": row(changeFile, 0),
			"{system,popen}": row(runCommandLine, 0),
			"kill{,pg}": row(signalProcess, 0, 1),
			"execv{,e,p,pe}": row(runProgram, 1)
		}
	},
	{
		modules: ["shutil"],
		rows: {
			rmtree: row(removeFile, [0, "path"]),
			move: row(moveFile, SOURCE, TARGET),
			"{copy,copy2,copyfile,copytree,unpack_archive}": row(copyFile, SOURCE, TARGET),
			make_archive: row(copyFile, [2, "root_dir"], [0, "base_name"])
		}
	},
	{
		modules: ["tempfile"],
		rows: { "{mkstemp,NamedTemporaryFile}": row((m, call, folder, mode) => folder && openFile(m, call, folder, mode), "dir", constant("w")) }
	},
	{
		modules: [
			"openpyxl",
			"docx",
			"pptx",
			"PIL",
			"fitz",
			"pymupdf",
			"pypdf",
			"PyPDF2",
			"pdfplumber"
		],
		rows: {
			"{**.,}{load_workbook,Document,Presentation,PdfReader,open,add_picture}": row(readDocument, 0),
			"{**().save,{**.,}PdfWriter().write}": row(saveTo, 0, SELF)
		}
	},
	{
		modules: ["pathlib", "anyio"],
		rows: {
			"Path().{read_text,read_bytes,iterdir,glob,rglob}": row(readFile, SELF),
			"Path().{write_text,write_bytes,touch}": row(writeFile, SELF, 0),
			"Path().open": row(openFile, SELF, [0, "mode"]),
			"Path().{unlink,rmdir}": row(removeFile, SELF),
			"Path().mkdir": row(makeFolder, SELF),
			"Path().chmod": row(changeFile, SELF),
			"Path().{rename,replace}": row(moveFile, SELF, 0),
			"Path().{symlink_to,hardlink_to}": row(copyFile, 0, SELF)
		}
	},
	{
		modules: [
			"pandas",
			"polars",
			"matplotlib"
		],
		rows: {
			"{{read,scan}_{csv,excel,parquet,table,pickle},ExcelFile}": row(readFile, 0),
			"**.{{to,write}_{csv,excel,parquet,json,pickle},savefig}": row(saveTo, 0, SELF)
		}
	},
	{
		modules: ["numpy"],
		rows: {
			"{load,loadtxt,genfromtxt}": row(readDocument, 0),
			"save{,z,z_compressed,txt}": row(saveTo, 0, from(1))
		}
	},
	{
		modules: [
			"xml",
			"lxml",
			"defusedxml"
		],
		rows: { "{**.,}{etree,ElementTree}.parse": row(readDocument, 0) }
	},
	{
		modules: [
			"sqlite3",
			"aiosqlite",
			"duckdb"
		],
		rows: { connect: row(readFile, [0, "database"]) }
	},
	{
		modules: ["subprocess"],
		rows: {
			"{run,call,check_call,check_output,Popen}": row(runProgram, [0, "args"], "shell"),
			"get{,status}output": row(runCommandLine, 0)
		}
	},
	{
		modules: ["asyncio"],
		rows: {
			"{subprocess.,}create_subprocess_exec": row(runProgram, from(0)),
			"{subprocess.,}create_subprocess_shell": row(runCommandLine, [0, "cmd"])
		}
	},
	{
		modules: ["paramiko"],
		rows: {
			"**.exec_command": row(runCommandLine, [0, "command"]),
			"**{open_sftp,from_transport}().{remove,unlink,rmdir}": uses("another host", "remove"),
			"**{open_sftp,from_transport}().{put,putfo,mkdir,rename,posix_rename,chmod,symlink}": uses("another host", "write")
		}
	},
	{
		modules: ["asyncssh"],
		isPartial: true,
		rows: { "**.{run,create_process}": row(runCommandLine, [0, "command"]) }
	},
	{
		modules: ["cv2"],
		rows: {
			imread: row(readFile, 0),
			"{imwrite,VideoWriter}": row(writeFile, 0, 1)
		}
	},
	{
		modules: ["xlsxwriter"],
		rows: { Workbook: row(saveTo, 0) }
	},
	{
		modules: ["send2trash"],
		rows: { send2trash: row(removeFile, 0) }
	},
	{
		modules: ["fabric"],
		isPartial: true,
		rows: { "Connection().{run,sudo,local}": row(runCommandLine, [0, "command"]) }
	},
	{
		modules: ["markitdown"],
		rows: {
			"**.convert_local": row(readDocument, 0),
			"**.convert": row(readSource, 0)
		}
	},
	{
		modules: ["pandas"],
		rows: { "{eval,**().{query,eval}}": row(runCode, [0, "expr"]) }
	},
	{
		modules: [
			"pickle",
			"dill",
			"cloudpickle",
			"jsonpickle"
		],
		rows: { "{loads,decode}": interpreting(0) }
	},
	{
		modules: ["yaml"],
		rows: {
			"unsafe_load{,_all}": interpreting(0),
			"load{,_all}": interpreting(UNSAFE_YAML)
		}
	},
	{
		modules: ["jinja2"],
		rows: { "{Template,Environment().from_string}": interpreting([0, "source"]) }
	},
	{
		modules: ["mako"],
		rows: { "template.Template": interpreting([0, "text"]) }
	},
	{
		modules: ["flask"],
		isPartial: true,
		rows: { render_template_string: interpreting(0) }
	},
	{
		modules: ["sympy"],
		rows: { "{**.,}{sympify,parse_expr}": row(runCode, 0) }
	}
];
const HARMLESS = `abc argparse array ast bisect calendar configparser contextvars csv datetime decimal difflib email enum
  fnmatch fractions glob heapq hmac html ipaddress logging math mimetypes operator platform queue random secrets
  socket ssl statistics string struct threading time tomllib traceback unicodedata warnings weakref xml zoneinfo
  bs4 cachetools click dateutil defusedxml docx dotenv fastembed jinja2 jsonschema jwt loguru lxml markdown
  markdownify networkx numpy openpyxl opentelemetry pglast PIL prometheus_client pytz rdflib rich ruamel sentry_sdk sqlglot
  msal pyarrow sqlparse structlog tenacity tiktoken yaml`;
const OPERATIONS = [
	...SYSTEM,
	...SERVICES,
	BROWSERS,
	MODELS,
	{
		modules: HARMLESS.split(/\s+/),
		rows: {}
	}
];
const computing = (operator) => taking((m, at, text) => compute(m, operator, [text], at));
const scrambled = (m, { args, at }) => term("scrambled", args.map((arg) => frozen(m, arg)), at);
const demanding = (pattern) => (m, { args: [text], at }) => {
	if (text) demand(m, text, pattern, at);
};
const parsesTime = (m, call, callee) => {
	const format = stringOf(call.args[1]);
	if (!format || !/^(%[YymdHMSf]|[-\w:/.])+$/.test(format)) return void 0;
	return demanding(`^${format.replaceAll(".", "\\.").replace(/%\w/g, " ?\\d+")}$`)(m, call, callee);
};
function parsedUrl(m, at, url) {
	const part = (name) => compute(m, "url.part", [url, primitive(name, at)], at);
	const member = (_, name) => {
		if (name === "scheme") return compute(m, "slice", [
			part("protocol"),
			primitive(0, at),
			primitive(-1, at)
		], at);
		if (name === "hostname" || name === "netloc") return part(name === "netloc" ? "host" : name);
		return name === "path" ? part("pathname") : derived(m, at, url);
	};
	return {
		kind: "model",
		at,
		text: url,
		member,
		method: (_, name) => name === "geturl" ? url : derived(m, at, url),
		index: () => derived(m, at, url)
	};
}
const quoted = (m, call, { member }) => {
	const { at } = call;
	const safe = stringOf(argumentOf(m, call, 1, "safe") ?? primitive(member === "quote" ? "/" : "", at));
	const text = str(m, argumentOf(m, call, 0, "string") ?? NONE, at);
	if (safe === void 0) return derived(m, at, text);
	return Array.from(safe).filter((sign) => encodeURIComponent(sign) !== sign).reduce((all, sign) => compute(m, "replaceAll", [
		all,
		primitive(encodeURIComponent(sign), at),
		primitive(sign, at)
	], at), compute(m, "urlEncode", [text], at));
};
const parsedJson = (m, text, at) => {
	m.risks++;
	return text && compute(m, "parseJson", [text], text.kind === "primitive" ? text.at : at);
};
const ENCODINGS = [
	{
		modules: ["urllib"],
		rows: {
			"parse.url{parse,split}": taking(parsedUrl),
			"parse.quote{,_plus}": quoted,
			"parse.unquote{,_plus}": computing("urlDecode"),
			"parse.urlencode": taking((m, at, fields) => term("urlEncode", [derived(m, at, fields)], at)),
			"parse.urljoin": taking((m, at, base, url) => compute(m, "url.resolve", [url, base], at))
		}
	},
	{
		modules: ["shlex"],
		rows: {
			quote: computing("shellQuote"),
			join: taking((m, at, words) => joined(m, mapped(m, itemsOf(m, words, at), (word) => compute(m, "shellQuote", [word], at)), primitive(" ", at), at)),
			split: taking((m, at, line) => compute(m, "splitPattern", [
				line,
				primitive("\\s+", at),
				primitive("", at)
			], at))
		}
	},
	{
		modules: ["json"],
		rows: {
			loads: (m, { args: [text], at }) => parsedJson(m, text, at),
			load: (m, { args: [file], at }) => parsedJson(m, openedContent(m, file), at),
			dumps(m, call) {
				const [value, indent] = [present(call.items[0] ?? NONE), option(m, call, "indent")];
				return value.kind === "primitive" || numberOf(indent) && call.named.slots.size === 1 ? compute(m, "json", indent ? [value, indent] : [value], call.at) : term("json", [frozen(m, value)], call.at);
			}
		}
	},
	{
		modules: ["http"],
		rows: { "HTTPMethod.*": { value: (_, { member, at }) => primitive(member, at) } }
	},
	{
		modules: ["textwrap"],
		rows: { dedent: taking((_, __, text) => changed(text, dedent)) }
	},
	{
		modules: ["base64"],
		rows: { "{urlsafe_b64,b32,b16}encode": scrambled }
	},
	{
		modules: ["hashlib"],
		rows: { "*().hexdigest": scrambled }
	},
	{
		modules: ["ipaddress"],
		rows: { "IPv4{Address,Network,Interface}": demanding("^[\\d./]+$") }
	},
	{
		modules: ["datetime"],
		rows: {
			"datetime.strptime": parsesTime,
			"date.fromisoformat": demanding("^[\\dW-]+$")
		}
	},
	{
		modules: ["uuid"],
		rows: { UUID: taking((m, at, text) => (demand(m, text, "^[-{}:\\da-fA-Furnid]+$", at), term("scrambled", [frozen(m, text)], at))) }
	}
];
const FLAGS = {
	I: 2,
	IGNORECASE: 2,
	M: 8,
	MULTILINE: 8,
	S: 16,
	DOTALL: 16,
	U: 32,
	UNICODE: 32,
	X: 64,
	VERBOSE: 64,
	A: 256,
	ASCII: 256
};
const PIECES = {
	"(?P<": "(?<",
	"\\A": "^",
	"\\Z": "$"
};
var Pattern = class {
	source;
	at;
	kind = "model";
	#flags;
	#written;
	constructor(source, flags, at) {
		this.source = source;
		this.at = at;
		const [lead = "", inline = ""] = /^\(\?([aimsux]+)\)/.exec(stringOf(source) ?? "") ?? [];
		this.#flags = [
			"i",
			"m",
			"s",
			"x"
		].filter((flag) => inline.includes(flag) || (flags ?? 0) & FLAGS[flag.toUpperCase()]).join("");
		this.#written = flags === void 0 ? void 0 : stringOf(source)?.slice(lead.length);
	}
	member(_, name) {
		return name === "pattern" ? this.source : void 0;
	}
	#translated(end) {
		const isVerbose = this.#flags.includes("x");
		return this.#written?.replace(/\\.|\[\^?\]?(?:\\.|[^\]])*\]|\(\?P<|\$|\s|#/gs, (piece) => piece === "$" && !this.#flags.includes("m") ? end : piece.length === 1 && piece !== "$" && isVerbose ? piece.replace("#", "\0").trim() : rowOf(PIECES, piece) ?? piece.replace(/^(\[\^?)\](?=.)/, "$1\\]"));
	}
	method(m, name, call) {
		const { at } = call;
		const isSub = name === "sub";
		const text = argumentOf(m, call, Number(isSub), "string") ?? NONE;
		const source = this.#translated(name === "fullmatch" ? "$" : isSub ? "(?=\\n?$)" : "\\n?$");
		const applied = (operator, pattern, more, ...rest) => compute(m, operator, [
			text,
			primitive(pattern, this.source.at),
			primitive(this.#flags.replace("x", "") + more, at),
			...rest
		], at);
		if (source === void 0 || source.includes("\0")) return derived(m, at, ...call.args);
		if (name === "split") return applied("splitPattern", source, "");
		if (isSub) {
			const by = stringOf(argumentOf(m, call, 0, "repl"))?.replaceAll("$", "$$$$").replace(/\\(?:(\d)|g<(\d+)>|(\\))/g, (_, a, b, slash) => slash ?? `$${a ?? b}`.replace("$0", "$&"));
			return by !== void 0 && !option(m, call, "count") ? applied("replacePattern", source, "g", primitive(by, at)) : derived(m, at, ...call.args);
		}
		if (!/^(search|match|fullmatch)$/.test(name)) return derived(m, at, text);
		const [start, end] = this.#flags.includes("m") ? ["(?<![^])", "(?![^])"] : ["^", "$"];
		const whole = name === "search" || name === "match" && start === "^" && /^\^[^|]*$/.test(source) ? source : `${start}(?:${source})${name === "match" ? "" : end}`;
		const group = (_, key = primitive(0, at)) => numberOf(key) === void 0 ? derived(m, at, text) : compute(m, "index", [applied("match", whole, ""), key], at);
		const match = {
			kind: "model",
			at,
			index: group,
			method: (_, used, { args }) => used === "group" && args.length < 2 ? group(m, args[0]) : derived(m, at, text)
		};
		return select(m, applied("matches", whole, ""), match, NONE);
	}
};
function patternOf(m, call, place) {
	const source = argumentOf(m, call, 0, "pattern") ?? unknown(call.at);
	const flags = option(m, call, "flags", place);
	return source instanceof Pattern ? source : new Pattern(source, flags ? numberOf(flags) : 0, call.at);
}
const PATTERNS = {
	modules: ["re", "regex"],
	rows: {
		[`{${Object.keys(FLAGS).join()}}`]: { value: (_, { member, at }) => primitive(FLAGS[member], at) },
		compile: (m, call) => patternOf(m, call, 1),
		"{search,match,fullmatch,sub,split}": (m, call, { member }) => patternOf(m, call, member === "sub" ? 4 : member === "split" ? 3 : 2).method(m, member, shifted(call)),
		escape: taking((m, at, text) => compute(m, "replacePattern", [text, ...[
			"[^\\w]",
			"g",
			"\\$&"
		].map((it) => primitive(it, at))], at))
	}
};
const LIBRARIES = [
	BUILT_INS,
	...FUNCTIONS,
	...PATHS,
	PATTERNS,
	...ENCODINGS,
	...LOADERS,
	...PYDANTIC,
	...MCP,
	...OPERATIONS
];
function classIn(m, type) {
	const classes = classesIn(m, type);
	const isTelling = (it) => it.kind === "object" ? !inherits(it, /^typing\.TypedDict$/) : /^(?!builtins\.|typing\.)./.test(nameOf(it));
	if (classes.length === 0 || !classes.every(isTelling)) return void 0;
	const mayBeUnset = classes.every(({ kind }) => kind !== "object") && admitsNone(m, type);
	return either(mayBeUnset ? [...classes, NONE] : classes, unknown(type.at));
}
const PYTHON = {
	semantics: {
		nothing: NONE,
		selfIsFirst: true,
		emptyIsFalse: true,
		initialiser: "__init__",
		packages: new Packages(LIBRARIES),
		intrinsics: {
			...OPERATORS,
			...IMPORTS,
			base: (_, [written]) => baseFor(written),
			decorate: (m, [decorator, inner], at) => decorate(m, decorator, inner, at)
		},
		global: (m, name, at) => m.state(Modules).global(name, at),
		property: property$1,
		method,
		iterate,
		invoke: callInstance,
		construct,
		defined,
		wrapped: (wrapper) => field(wrapper, "__wrapped__"),
		classIn
	},
	registers: new Set("FastMCP MCPServer Server create_proxy tool add_tool add_prompt import_server add_request_handler".split(" ")),
	mayRegister,
	start,
	asJson,
	unreadCall: (m, callee, call) => onDisk(m, nameOf(callee), call) ?? registration(m, callee, call)
};
async function loadPython() {
	await loadParser();
	return PYTHON;
}
export { loadPython };
