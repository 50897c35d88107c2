import { posix } from "node:path";
import { $n as memoised, Dr as startOfPath, Er as startOf, In as isList, Ln as isObject, Zn as groupBy, ar as code, nn as LIMITS, qn as addTo, sn as lazy } from "./model.js";
import { $ as print, $n as Obj, $t as select, A as quoting, An as callsBehind, At as lookUp, B as removeFile, Bn as each, Cn as itemAt, Dn as setItems, Dt as index, E as sendRequest, Et as has, Gn as present, H as writeFile, Hn as narrowed, Ht as Scope, I as makeFolder, Jn as paramsOf, Jt as isSame, Kt as decide, L as moveFile, Mn as symbol, Mt as set, N as changeFile, Nn as Branch, Nt as setIndex, O as addClause, P as copyFile, Q as PRINTS, Qn as NOWHERE, R as openFile, Rn as blameFor, Rt as typed, Sn as forEach, St as BASE, Tn as many, Tt as get, Un as optionsOf, Ut as compute, Vn as either, Vt as resultOf, Wn as orElse, Wt as concreteOf, Xn as term, Xt as kindOf, Yt as isSome, Zn as ABSENT, Zt as not, _n as slotIn, _r as THROW, an as entryOf, ar as numberOf, at as Sources, b as row, bn as elementOf, bt as evaluate, ct as sourcesFirst, dn as open, dr as unknownFrom, dt as argumentOf, en as truthOf, er as RUN_TIME, ft as callMethod, g as from, gn as settled, gr as RETURN, gt as blankInstance, hn as setEntry, ht as invoke, in as entriesOf, ir as isNullish, j as runSql, jt as memberOfUnknown, kn as Packages$1, lr as stringOf, lt as Servers, mn as propertiesOf, nt as paramsIn, on as fromRest, p as constant, pn as own, pt as callWith, qn as argumentNamed, rn as define, rr as isFunction, sn as frozen, sr as primitive, st as sourceProblem, tn as assign, u as NAME, un as keysOf, ur as unknown, ut as apply, vn as valuesOf, wn as itemsOf, wt as bind, yn as append, z as readFile, zn as doubtAbout, zt as callUnread } from "./source-operations-callees.js";
import { A as SDK, j as layoutOf } from "./engine.js";
import { A as labelled, C as branch, D as declare, E as constant$1, F as sequence, I as temporary, M as named, N as node, O as exit, P as operate$1, S as sorted, T as called, _ as holds, b as sliced, c as REDIS_COMMAND, f as uses, h as firstPassing$1, i as runProgram, j as member, m as filtered, o as BROWSERS, r as runCommandLine, s as MONGODB_METHOD, u as byName, v as joined, w as callOf, x as somePasses, y as lengthOf } from "./source-operations-processes.js";
import { n as written, t as Grammar } from "./source-tree-sitter.js";
import { g as readSource, h as isProblem } from "./workspace.js";
const OUTERMOST = {
	changed: new Set(),
	typeParams: [],
	results: [],
	targets: []
};
const signatures = new WeakMap();
const ESCAPES = {
	a: "\x07",
	b: "\b",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v"
};
function unescaped(text) {
	return text.replace(/(?:\\x[\da-fA-F]{2}|\\[0-7]{3})+|\\u[\da-fA-F]{4}|\\U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|\\./g, (escape) => {
		const sign = escape[1];
		if (escape.length === 2) return ESCAPES[sign] ?? sign;
		if (sign === "u" || sign === "U") return String.fromCodePoint(Number.parseInt(escape.slice(2), 16));
		const bytes = escape.split("\\").slice(1);
		return Buffer.from(bytes.map((byte) => Number(byte.startsWith("x") ? `0${byte}` : `0o${byte}`))).toString();
	});
}
function textOfLiteral({ text }) {
	return text.startsWith("`") ? text.slice(1, -1).replaceAll("\r", "") : unescaped(text.slice(1, -1));
}
function numberOfLiteral({ text }) {
	return Number(text.replaceAll("_", "").replace(/^0(?=\d+$)/, "0o"));
}
function parametersIn(list) {
	if (list?.type !== "parameter_list") return list ? [{
		at: list,
		name: void 0,
		type: list,
		isRest: false
	}] : [];
	return list.children.flatMap((declaration) => {
		const type = declaration.field("type");
		const isRest = declaration.type === "variadic_parameter_declaration";
		const names = declaration.fields("name");
		return names.length > 0 ? names.map((at) => ({
			at,
			name: at.text,
			type,
			isRest
		})) : [{
			at: declaration,
			name: void 0,
			type,
			isRest
		}];
	});
}
function typeParamsOf(declaration) {
	return (declaration.field("type_parameters")?.children ?? []).flatMap((one) => one.fields("name").map(({ text }) => text));
}
function typeOfParameter({ type, isRest }) {
	return isRest ? operate$1(type, "type.slice", lowerType(type)) : lowerType(type);
}
function lowerSignature(at, params) {
	const list = (all) => node(at, {
		op: "list",
		items: all.map(typeOfParameter)
	});
	return operate$1(at, "type.func", list(params), list(parametersIn(at.field("result"))));
}
function tellingType(type, typeParams) {
	const name = /^\*?([\w.]+)$/.exec(type?.text ?? "")?.[1];
	return /^(string|bool|error|any|byte|rune|u?int\d*|float\d+)$/.test(name ?? "any") || typeParams.includes(name) ? void 0 : lowerType(type);
}
const lowerTypeArguments = (list) => list.children.map(lowerType);
function fieldsOf(declaration) {
	const written = declaration.field("type");
	const type = lowerType(written);
	const tag = declaration.field("tag");
	const names = declaration.fields("name");
	const field = (name, of) => [
		name,
		of,
		constant$1(tag ?? name, tag ? textOfLiteral(tag) : ""),
		constant$1(name, names.length === 0)
	];
	if (names.length > 0) return names.flatMap((name) => field(constant$1(name, name.text), type));
	return field(constant$1(written, written.text.replace(/^\w+\.|\[[^]*/g, "")), declaration.text.startsWith("*") ? operate$1(declaration, "type.pointer", type) : type);
}
function typeIn(at) {
	const part = (name) => lowerType(at.field(name));
	switch (at.type) {
		case "type_identifier": return named(at, at.text);
		case "qualified_type": return member(at, named(at, at.field("package").text), at.field("name").text);
		case "parenthesized_type":
		case "type_elem": return lowerType(at.children[0]);
		case "pointer_type": return operate$1(at, "type.pointer", lowerType(at.children[0]));
		case "slice_type":
		case "implicit_length_array_type": return operate$1(at, "type.slice", part("element"));
		case "array_type": return operate$1(at, "type.slice", part("element"), constant$1(at, Number(at.field("length").text)));
		case "map_type": return operate$1(at, "type.map", part("key"), part("value"));
		case "channel_type": return operate$1(at, "type.chan");
		case "function_type": return lowerSignature(at, parametersIn(at.field("parameters")));
		case "generic_type": return operate$1(at, "instantiate", part("type"), ...lowerTypeArguments(at.field("type_arguments")));
		case "struct_type": return node(at, {
			op: "operate",
			operator: "type.struct",
			operands: at.children[0].children.flatMap(fieldsOf)
		});
		case "interface_type": {
			const operands = at.children.map((it) => it.type === "method_elem" ? constant$1(it, it.field("name").text) : lowerType(it));
			return node(at, {
				op: "operate",
				operator: "type.interface",
				operands
			});
		}
		default: return;
	}
}
function lowerType(at) {
	return typeIn(at) ?? named(at, at.text);
}
const BINARY = /^(&?\^|>>)$/;
const STORED = /^(identifier|selector_expression|index_expression)$/;
function lowerExpression(at, context) {
	const part = (name) => lowerExpression(at.field(name), context);
	switch (at.type) {
		case "identifier": return named(at, at.text);
		case "selector_expression": return member(at, part("operand"), at.field("field").text);
		case "interpreted_string_literal":
		case "raw_string_literal": return constant$1(at, textOfLiteral(at));
		case "call_expression": return lowerCall(at, context);
		case "nil": return constant$1(at, null);
		case "true":
		case "false": return constant$1(at, at.type === "true");
		case "int_literal":
		case "float_literal": return constant$1(at, numberOfLiteral(at));
		case "rune_literal": return constant$1(at, textOfLiteral(at).codePointAt(0));
		case "iota": return constant$1(at, context.iota);
		case "parenthesized_expression": return lowerExpression(at.children[0], context);
		case "binary_expression": return lowerBinary(at, context);
		case "unary_expression": return lowerUnary(at, context);
		case "composite_literal": return lowerComposite(at, lowerType(at.field("type")), at.field("body"), context);
		case "func_literal": return node(at, {
			op: "function",
			code: lowerFunction(at, context)
		});
		case "index_expression": return operate$1(at, "element", part("operand"), part("index"));
		case "slice_expression": {
			const bounds = ["start", "end"].map((name) => at.field(name) ? part(name) : constant$1(at, null));
			return operate$1(at, "part", part("operand"), ...bounds);
		}
		case "type_assertion_expression": return operate$1(at, "asserted", part("operand"), lowerType(at.field("type")));
		case "type_conversion_expression": return called(at, lowerType(at.field("type")), ...lowerArguments([at.field("operand")], context));
		case "type_instantiation_expression": return operate$1(at, "instantiate", ...at.children.map(lowerType));
		default: return typeIn(at) ?? node(at, { op: "unknown" });
	}
}
function lowerValue(at, context, isKept = false) {
	const value = lowerExpression(at, context);
	return (isKept ? STORED.test(at.type) : value.op === "name" && context.changed.has(value.name)) ? operate$1(at, "copy", value) : value;
}
function lowerResults(at, context) {
	const value = lowerExpression(at, context);
	return value.op === "operate" && (value.operator === "element" || value.operator === "asserted") ? operate$1(at, `${value.operator}?`, ...value.operands) : value;
}
function lowerArguments(given, context) {
	if (given.length === 1 && /^(call|type_conversion)_expression$/.test(given[0].type)) return [{
		op: "spread",
		value: operate$1(given[0], "arguments", lowerExpression(given[0], context))
	}];
	return given.map((argument) => argument.type === "variadic_argument" ? {
		op: "spread",
		value: lowerExpression(argument.children[0], context)
	} : lowerValue(argument, context));
}
function lowerCall(at, context, use) {
	const fn = lowerExpression(at.field("function"), context);
	const types = at.field("type_arguments");
	const callee = types ? operate$1(fn, "instantiate", fn, ...lowerTypeArguments(types)) : fn;
	return callOf(at, {
		callee,
		args: lowerArguments(at.field("arguments").children, context),
		use
	});
}
function combined(at, operator, left, right) {
	if (operator === "&&") return node(at, {
		op: "logical",
		operator: "and",
		left,
		right
	});
	if (operator === "||") return node(at, {
		op: "logical",
		operator: "or",
		left: operate$1(at, "not", operate$1(at, "not", left)),
		right
	});
	if (operator === "!=") return operate$1(at, "not", operate$1(at, "equals", left, right));
	if (BINARY.test(operator)) return node(at, {
		op: "unknown",
		parts: [left, right]
	});
	const operands = operator === "+" && left.op === "operate" && left.operator === "+" ? [...left.operands, right] : [left, right];
	return node(at, {
		op: "operate",
		operator: operator === "==" ? "equals" : operator,
		operands
	});
}
function lowerBinary(at, context) {
	const chain = [];
	let first = at;
	for (; first.type === "binary_expression"; first = first.field("left")) chain.push(first);
	return chain.reduceRight((left, link) => {
		const right = link.field("right");
		const operator = link.field("operator").text;
		const isOfRunes = right.type === "rune_literal" || link === chain.at(-1) && first.type === "rune_literal";
		const value = combined(link, operator, left, lowerExpression(right, context));
		return isOfRunes ? operate$1(link, "ofRune", value) : value;
	}, lowerExpression(first, context));
}
function holderOf$1(selector, context) {
	const { text } = selector.field("field");
	const target = lowerExpression(selector.field("operand"), context);
	return [operate$1(selector, "holder", target, constant$1(selector, text)), text];
}
function lowerUnary(at, context) {
	const operator = at.field("operator").text;
	const operand = at.field("operand");
	if (operator === "&" && operand.type === "selector_expression") {
		const [holder, name] = holderOf$1(operand, context);
		return operate$1(at, "&field", holder, constant$1(at, name));
	}
	const value = lowerExpression(operand, context);
	switch (operator) {
		case "&": {
			if (value.op !== "name") return operate$1(at, "&value", value);
			const code = {
				file: at.file,
				start: at.start,
				end: at.end,
				params: [],
				body: constant$1(at, null)
			};
			return operate$1(at, "&variable", value, constant$1(at, value.name), node(at, {
				op: "function",
				code
			}));
		}
		case "*": return operate$1(at, "pointee", value);
		case "!": return operate$1(at, "not", value);
		case "<-": return operate$1(at, "receive", value);
		default: return combined(at, operator, constant$1(at, 0), value);
	}
}
function lowerComposite(at, written, body, context) {
	const name = temporary(body);
	const type = named(at, name);
	let usesType = false;
	const lowerPart = ({ children: [part] }, lower = lowerValue) => {
		if (part.type !== "literal_value") return lower(part, context);
		usesType = true;
		return lowerComposite(part, operate$1(part, "type.element", type), part, context);
	};
	const elements = body.children;
	let parts;
	if (elements.some((element) => element.type === "keyed_element")) {
		const entries = elements.map(({ children }) => ({
			key: children.length > 1 ? lowerPart(children[0], lowerExpression) : void 0,
			value: children.length > 1 ? lowerPart(children[1]) : lowerExpression(children[0], context)
		}));
		parts = node(at, {
			op: "object",
			entries,
			isTable: true
		});
		if (entries.every(({ key }) => key?.op === "name")) {
			const fields = entries.map(({ key, value }) => ({
				key: constant$1(key, key.name),
				value
			}));
			usesType = true;
			parts = branch(at, operate$1(at, "hasKeys", type), parts, node(at, {
				op: "object",
				entries: fields
			}));
		}
	} else parts = node(at, {
		op: "list",
		items: elements.map((element) => lowerPart(element))
	});
	const made = operate$1(at, "compose", usesType ? type : written, parts);
	return usesType ? sequence(at, [declare(at, name, written), made]) : made;
}
function lowerJump(at, { targets }) {
	const kind = at.type === "break_statement" ? "break" : "continue";
	const name = at.children[0]?.text;
	const target = targets.findLast((it) => name ? it.name === name : it.isLoop || kind === "break");
	target?.used.add(kind);
	return target ? exit(at, `${kind} ${target.id}`) : constant$1(at, null);
}
function landing(kind, { targets }, body) {
	const { used, id } = targets.at(-1);
	return used.has(kind) ? labelled(body, `${kind} ${id}`, body) : body;
}
const LOWERERS = {
	for_statement: lowerFor,
	expression_switch_statement: lowerSwitch,
	type_switch_statement: lowerTypeSwitch,
	select_statement: lowerSelect
};
function lowerLoopOrSwitch(at, outer, name) {
	const target = {
		name,
		isLoop: at.type === "for_statement",
		id: at.start,
		used: new Set()
	};
	const context = {
		...outer,
		targets: [...outer.targets, target]
	};
	return landing("break", context, LOWERERS[at.type]?.(at, context) ?? constant$1(at, null));
}
function lowerFor(at, context) {
	const block = at.field("body");
	const clause = at.children.length > 1 ? at.children[0] : void 0;
	const body = landing("continue", context, lowerStatement(block, context));
	if (clause?.type === "range_clause") return lowerRange(clause, body, context);
	const condition = clause?.type === "for_clause" ? clause.field("condition") : clause;
	const test = condition ? lowerExpression(condition, context) : constant$1(at, true);
	if (clause?.type !== "for_clause") return node(at, {
		op: "while",
		test,
		body
	});
	const [first, update] = [clause.field("initializer"), clause.field("update")];
	const isKept = first?.type === "short_var_declaration" && block.descendants(["func_literal"]).length > 0;
	const own = isKept ? first.field("left").children.map((name) => declare(name, name.text, named(name, name.text))) : [];
	const round = [isKept && update ? scoped(block, [...own, body]) : body, ...update ? [lowerStatement(update, context)] : []];
	return initialised(clause, context, node(at, {
		op: "while",
		test,
		body: node(block, {
			op: "block",
			body: round
		})
	}));
}
function lowerRange(clause, body, context) {
	const [left, right] = [clause.field("left"), clause.field("right")];
	const isNew = clause.file.text.slice(left?.end ?? right.start, right.start).includes(":=");
	const name = temporary(clause);
	const parts = (left?.children ?? []).flatMap((target, place) => {
		const part = operate$1(target, "result", named(clause, name), constant$1(target, place));
		const value = context.changed.has(target.text) ? operate$1(target, "copy", part) : part;
		return target.text === "_" ? [] : assigned(target, value, isNew, context);
	});
	const source = operate$1(right, "range", lowerExpression(right, context));
	return node(clause, {
		op: "each",
		name,
		source,
		body: node(body, {
			op: "block",
			body: [...parts, body]
		}),
		isScope: true
	});
}
const casesOf = (at) => at.children.filter(({ type }) => type.endsWith("_case"));
const isDefault = ({ type }) => type === "default_case";
function firstPassing(cases, tests, body) {
	const fallback = cases.find(isDefault);
	const chain = cases.reduceRight((rest, one) => {
		if (isDefault(one)) return rest;
		const test = tests(one).reduce((left, right) => node(one, {
			op: "logical",
			operator: "or",
			left,
			right
		}));
		return branch(one, test, body(one), rest);
	}, fallback && body(fallback));
	return chain ? [chain] : [];
}
function lowerSwitch(at, context) {
	const all = casesOf(at);
	const bodies = new Map();
	for (const [place, one] of [...all.entries()].toReversed()) {
		const next = one.children.at(-1)?.children.at(-1)?.type === "fallthrough_statement" ? bodies.get(all[place + 1]) : void 0;
		bodies.set(one, scoped(one, [...lowerStatements(one, context), ...next ? [next] : []]));
	}
	const labels = (one) => one.field("value").children.map((it) => lowerExpression(it, context));
	const subject = at.field("value");
	if (!subject) return initialised(at, context, ...firstPassing(all, labels, (one) => bodies.get(one)));
	const cases = all.filter((one) => !isDefault(one)).map((one) => ({
		values: labels(one),
		body: bodies.get(one)
	}));
	const value = lowerExpression(subject, context);
	const isOfRunes = all.some((one) => one.field("value")?.children[0]?.type === "rune_literal");
	const otherwise = bodies.get(all.find(isDefault));
	const tested = isOfRunes ? operate$1(value, "ofRune", value) : value;
	return initialised(at, context, node(at, {
		op: "switch",
		value: tested,
		cases,
		otherwise
	}));
}
function lowerTypeSwitch(at, context) {
	const subject = at.field("value");
	const alias = at.field("alias")?.text;
	const held = named(subject, temporary(subject));
	const typesOf = (one) => one.fields("type").flatMap((type) => type.text === "," ? [] : lowerType(type));
	const body = (one) => {
		const types = typesOf(one);
		const value = types.length === 1 ? operate$1(one, "asserted", held, types[0]) : held;
		return scoped(one, [...alias ? [declare(one, alias, value)] : [], ...lowerStatements(one, context)]);
	};
	const chain = firstPassing(casesOf(at), (one) => typesOf(one).map((type) => operate$1(type, "is", held, type)), body);
	return initialised(at, context, declare(subject, temporary(subject), lowerExpression(subject, context)), ...chain);
}
function lowerSelect(at, context) {
	const paths = casesOf(at).map((one) => {
		const first = one.field("communication");
		return scoped(one, [...first ? [lowerStatement(first, context)] : [], ...lowerStatements(one, context)]);
	});
	const isReady = node(at, { op: "unknown" });
	return paths.length > 0 ? paths.reduceRight((rest, path) => branch(at, isReady, path, rest)) : constant$1(at, null);
}
function lowerStatements(holder, context) {
	const list = holder.children.at(-1);
	return list?.type === "statement_list" ? list.mapChildren((statement) => lowerStatement(statement, context)) : [];
}
const scoped = (at, body) => node(at, {
	op: "block",
	body,
	isScope: true
});
function initialised(at, context, ...rest) {
	const first = at.field("initializer");
	return first ? scoped(at, [lowerStatement(first, context), ...rest]) : sequence(at, rest);
}
function lowerStatement(at, context, label) {
	const part = (name) => lowerExpression(at.field(name), context);
	switch (at.type) {
		case "block": return scoped(at, lowerStatements(at, context));
		case "expression_statement": {
			const [inner] = at.children;
			return inner.type === "call_expression" ? lowerCall(inner, context, "discarded") : lowerExpression(inner, context);
		}
		case "short_var_declaration":
		case "assignment_statement":
		case "receive_statement": return lowerAssignment(at, context);
		case "inc_statement":
		case "dec_statement": return update(at, at.children[0], at.type === "inc_statement" ? "+" : "-", constant$1(at, 1), context);
		case "if_statement": {
			const [yes, no] = ["consequence", "alternative"].map((name) => at.field(name));
			return initialised(at, context, branch(at, part("condition"), lowerStatement(yes, context), no && lowerStatement(no, context)));
		}
		case "return_statement": return exit(at, RETURN, lowerReturned(at, context));
		case "var_declaration":
		case "const_declaration": return sequence(at, variablesIn(at, context).map(({ name, value, type, isConstant }) => node(name, {
			op: "let",
			name: name.text,
			value,
			type,
			isConstant
		})));
		case "type_declaration": return sequence(at, at.children.map((spec) => declare(spec, spec.field("name").text, lowerType(spec.field("type")))));
		case "labeled_statement": return at.children[1] ? lowerStatement(at.children[1], context, at.children[0].text) : constant$1(at, null);
		case "break_statement":
		case "continue_statement": return lowerJump(at, context);
		case "send_statement": return operate$1(at, "send", part("channel"), part("value"));
		case "go_statement": return branch(at, node(at, { op: "unknown" }), lowerExpression(at.children[0], context));
		case "defer_statement": {
			const aside = sequence(at, [lowerExpression(at.children[0], context), exit(at, THROW)]);
			return branch(at, operate$1(at, "mayDefer"), aside);
		}
		default: return lowerLoopOrSwitch(at, context, label);
	}
}
function variablesIn(at, outer) {
	const specs = at.children.flatMap((child) => child.type === "var_spec_list" ? child.children : [child]);
	let model;
	return specs.flatMap((spec, iota) => {
		if (!model || spec.type === "var_spec" || spec.field("value")) model = spec;
		const [type, values] = [model.field("type"), model.field("value")?.children];
		const names = spec.fields("name").filter((name) => name.text !== ",");
		const context = {
			...outer,
			iota
		};
		return names.map((name, place) => {
			const value = () => {
				if (!values) return operate$1(name, "zero", lowerType(type ?? name));
				if (values.length === names.length) return lowerValue(values[place], context, spec.type === "var_spec");
				return operate$1(name, "result", lowerResults(values[0], context), constant$1(name, place));
			};
			return {
				name: written(name),
				spec: written(spec),
				isConstant: spec.type === "const_spec",
				isTyped: type !== void 0,
				type: tellingType(type, outer.typeParams),
				value: value()
			};
		});
	});
}
function lowerReturned(at, context) {
	const { results } = context;
	const values = at.children[0]?.children.map((value) => lowerValue(value, context)) ?? results.map(({ name }) => named(at, name ?? "_"));
	if (values.length === 1 && results.length > 1) return values[0];
	const items = values.map((value, place) => {
		const type = results[place]?.type;
		if (!type || value.op === "constant") return value;
		const name = `<result ${place}>`;
		return sequence(value, [node(value, {
			op: "let",
			name,
			value,
			type
		}), named(value, name)]);
	});
	return items.length > 1 ? node(at, {
		op: "list",
		items
	}) : items[0] ?? constant$1(at, null);
}
function assigned(target, value, isNew, context) {
	if (target.text === "_") return value;
	if (isNew) return declare(target, target.text, value);
	const part = (name) => lowerExpression(target.field(name), context);
	switch (target.type) {
		case "parenthesized_expression": return assigned(target.children[0], value, false, context);
		case "selector_expression": return node(target, {
			op: "set",
			target: member(target, ...holderOf$1(target, context)),
			value
		});
		case "index_expression": return operate$1(target, "put", part("operand"), part("index"), value);
		case "unary_expression": return operate$1(target, "store", part("operand"), value);
		default: return node(target, {
			op: "set",
			target: named(target, target.text),
			value
		});
	}
}
function update(at, target, operator, by, context) {
	return assigned(target, combined(at, operator, lowerExpression(target, context), by), false, context);
}
function lowerAssignment(at, context) {
	const [targets = [], right] = [at.field("left")?.children, at.field("right")];
	const values = right.type === "expression_list" ? right.children : [right];
	const operator = at.field("operator")?.text ?? ":=";
	const isNew = operator === ":=";
	if (!isNew && operator !== "=") return update(at, targets[0], operator.slice(0, -1), lowerExpression(values[0], context), context);
	if (targets.length === 1) return assigned(targets[0], lowerValue(values[0], context, true), isNew, context);
	const all = values.length === 1 ? lowerResults(values[0], context) : node(at, {
		op: "list",
		items: values.map((value) => lowerValue(value, context, true))
	});
	const name = temporary(at);
	const parts = targets.flatMap((target, place) => target.text === "_" ? [] : assigned(target, operate$1(target, "result", named(at, name), constant$1(at, place)), isNew, context));
	return sequence(at, [declare(at, name, all), ...parts]);
}
const CHANGED = /&\s?\(?(\w+)|(?<![\w.])(\w+)\.[\w.]{1,200}(?=(?:,[\w., ]{0,200})? ?(?:[-+*/|&]?=(?!=)|\+\+|--))/g;
function lowerFunction(at, outer, own = []) {
	const given = parametersIn(at.field("parameters"));
	const all = [...parametersIn(at.field("receiver")), ...given];
	const typeParams = [...outer.typeParams, ...own];
	const params = all.map(({ at: { file, start, end }, name = "_", type, isRest }) => {
		return {
			file,
			start,
			end,
			name,
			mode: isRest ? "rest" : "positional",
			type: tellingType(type, typeParams)
		};
	});
	const body = lowerBody(at, all, {
		...outer,
		typeParams
	}, own);
	const { file, start, end } = at;
	const code = {
		file,
		start,
		end,
		name: at.field("name")?.text,
		isExpression: true,
		params,
		body
	};
	signatures.set(code, lowerSignature(at, given));
	return code;
}
function lowerBody(at, params, outer, own) {
	const block = at.field("body");
	if (!block) return node(at, { op: "unknown" });
	const results = parametersIn(at.field("result"));
	const changed = new Set(outer.changed);
	for (const [, pointee, holder] of block.text.matchAll(CHANGED)) changed.add(pointee ?? holder);
	const context = {
		...outer,
		changed,
		targets: [],
		results: results.map(({ name, type }) => ({
			name,
			type: tellingType(type, outer.typeParams)
		}))
	};
	const taken = params.flatMap(({ at: place, name, type }, index) => {
		const isPointer = type.type === "pointer_type";
		const isReceiver = index === 0 && at.type === "method_declaration";
		if (!name || (isPointer ? !isReceiver : !changed.has(name))) return [];
		return [declare(place, name, operate$1(place, isPointer ? "&receiver" : isReceiver ? "pointee" : "copy", named(place, name)))];
	});
	const zeros = results.flatMap(({ at: place, name, type }) => name ? [declare(place, name, operate$1(place, "zero", lowerType(type)))] : []);
	const body = [
		...own.map((name) => inferred(at, name, params)),
		...taken,
		...zeros,
		...lowerStatements(block, context)
	];
	if (results.length < 2) return sequence(block, [...body, constant$1(block, null)]);
	const isFallible = constant$1(block, results.at(-1).type.text === "error");
	return operate$1(block, "results", labelled(block, RETURN, ...body), constant$1(block, results.length), isFallible);
}
function inferred(at, name, params) {
	const clues = params.filter((param) => param.name && param.type.text.split(/\W+/).includes(name)).flatMap((param) => [typeOfParameter(param), named(param.at, param.name)]);
	return declare(at, name, operate$1(at, "infer", named(at, name), ...clues));
}
const declarations = new WeakMap();
const grammar = new Grammar("tree-sitter-go");
const NEW_OF_EXPRESSION = /\bnew\((?:(?![[*]|(?:map|struct|chan|func|interface)\b)|(?=[\w.*[\]]{1,200}(?<!struct|interface)\{|\*[\w.]{1,200}[( ]))/g;
const RECEIVER = /(\w+)(?:\[([^\]]*)\])?\s*,?\s*\)$/u;
function lowerFile(file) {
	return grammar.parse(file, file.text.replace(NEW_OF_EXPRESSION, "New("), lowerRoot);
}
function lowerRoot(root) {
	const found = {
		imports: [],
		functions: [],
		types: [],
		variables: [],
		broken: []
	};
	const isSound = !root.fault;
	for (const declaration of root.children) if (isSound || declaration.type !== "ERROR" && !declaration.fault) add(found, declaration);
	else found.broken.push({
		...written(declaration),
		fault: declaration.fault
	});
	const body = [...found.functions.map(({ code }) => node(code, {
		op: "function",
		code
	})), ...found.variables.map(({ value }) => value)];
	const program = node(root, {
		op: "block",
		body
	});
	declarations.set(program, found);
	return program;
}
function add({ imports, functions, types, variables }, at) {
	switch (at.type) {
		case "import_declaration":
			for (const spec of at.descendants(["import_spec"])) imports.push({
				path: textOfLiteral(spec.field("path")),
				name: spec.field("name")?.text,
				at: written(spec)
			});
			break;
		case "function_declaration":
		case "method_declaration": {
			const [, receiver, own] = RECEIVER.exec(at.field("receiver")?.text ?? "") ?? [];
			const typeParams = own?.match(/\w+/g) ?? typeParamsOf(at);
			functions.push({
				code: lowerFunction(at, OUTERMOST, typeParams),
				typeParams,
				receiver
			});
			break;
		}
		case "type_declaration":
			for (const spec of at.children) types.push({
				name: written(spec.field("name")),
				typeParams: typeParamsOf(spec),
				isAlias: spec.type === "type_alias",
				type: lowerType(spec.field("type"))
			});
			break;
		case "var_declaration":
		case "const_declaration": for (const variable of variablesIn(at, OUTERMOST)) variables.push(variable);
	}
}
function converted(m, value, type, at) {
	const { form, element } = type.shape;
	return each(value, (option) => {
		const number = numberOf(option);
		if (isStruct(option) && form === "struct") return Object.assign(copyOf(m, option), { type: type.holder() });
		if (option.kind !== "primitive" || form === "interface") return option;
		if (type === RAW_JSON && option.value) return new Encoded(m, parsedJson(m, option), option.at);
		if (form === "string" && number !== void 0) return primitive(String.fromCodePoint(Math.abs(number) % 1114112), at);
		if (form === "slice" && element.shape.basic === "int32" && typeof option.value === "string") return m.list(at, Array.from(option.value, (rune) => primitive(rune.codePointAt(0), at)));
		return withType(primitive(form === "int" && number ? Math.trunc(number) : option.value, option.at), type);
	});
}
const KINDS$1 = {
	string: "string",
	bool: "boolean",
	int: "number",
	float: "number",
	slice: "list",
	map: "object"
};
function isKnownToBe(m, value, type) {
	const { form, methods } = type.shape;
	const actual = typeOf(m, value);
	if (isNullish(value)) return false;
	if (form === "open") return void 0;
	if (methods) return methods.every((name) => actual?.has(name)) || (value.kind === "object" ? void 0 : false);
	if (type.bare.form === "foreign") return value.kind === "object" && !value.isTable ? void 0 : false;
	if (value instanceof Encoded) return form === "slice" ? type.shape.element.shape.basic === "uint8" : false;
	if (isFunction(value)) return form === "func";
	if (actual) return isSameType(actual, type);
	if (value.kind === "object" && !value.isTable) return type.bare.isOfLibrary || type.name === void 0 ? void 0 : false;
	return KINDS$1[form] === kindOf(value) && (form !== "int" || Number.isInteger(numberOf(value)));
}
function isOfType(m, value, wanted, at) {
	if (isNullish(wanted)) return not(m, isSome(m, value, at), at);
	const type = asType(wanted);
	const kind = KINDS$1[type.form];
	return each(value, (option) => {
		if (option.kind === "unknown" && type.shape.methods?.length === 0) return isSome(m, option, at);
		if (option.kind === "unknown" && kind && kindOf(option)) return primitive(kindOf(option) === kind, at);
		if (option.kind === "unknown" && kind && option.argument !== void 0) return compute(m, "equals", [compute(m, "typeOf", [option], at), primitive(kind, at)], at);
		const answer = option.kind === "unknown" ? void 0 : isKnownToBe(m, option, type);
		return answer === void 0 ? blameFor(option, at) : primitive(answer, at);
	});
}
function asserted(m, value, wanted, at) {
	if (isNullish(wanted)) return value;
	const type = asType(wanted);
	const kept = narrowed(value, (option) => truthOf(m, isOfType(m, option, type, at)) !== false);
	if (!kept) return zeroOf(m, type, at);
	if (kept.kind === "unknown" && kept.argument !== void 0) return withType(argumentNamed(kept.argument, kept.at), type);
	return m.request ? asFilledIn(m, kept, type) : kept;
}
function assertedOrZero(m, value, wanted, at) {
	const isIt = isOfType(m, value, wanted, at);
	const kept = asserted(m, value, wanted, at);
	const mayBeZero = value.kind === "choice" && kept.kind !== "unknown";
	return m.list(at, [mayBeZero ? select(m, isIt, kept, zeroOf(m, asType(wanted), at)) : kept, isIt]);
}
function composed(m, type, parts, at) {
	const { form, fields, element, origin } = type.shape;
	if (form === "ptr") return pointerTo(m, composed(m, element, parts, at));
	if (parts.kind === "list" && form === "struct") {
		const struct = m.object(at);
		for (const [place, item] of parts.value.entries()) define(m, struct, fields[place]?.name ?? "_", present(item));
		return adopted(m, struct, type);
	}
	const isEmpty = parts.kind === "list" && parts.value.length === 0;
	if (form === "map" && isEmpty) return withType(m.table(at), type);
	if (form === "struct" && parts.kind === "object") return adopted(m, parts, type);
	const object = origin && isEmpty ? m.object(at) : parts;
	if (origin && object.kind === "object" && !object.isTable) define(m, object, BASE, zeroOf(m, type, at));
	return form === "open" && isEmpty ? zeroOf(m, type, at) : withType(object, form === "open" ? void 0 : type);
}
const NIL = primitive(null, NOWHERE);
const NOBODY = new Branch(0, void 0);
const OPEN = { form: "open" };
const byHolder = new WeakMap();
var Type = class Type {
	name;
	at;
	methods;
	kind = "model";
	instantiate = void 0;
	args = [];
	isOfLibrary = false;
	encode = void 0;
	decode = void 0;
	#shape;
	constructor(shape, name, at = NOWHERE, methods) {
		this.name = name;
		this.at = at;
		this.methods = methods;
		this.#shape = shape;
	}
	get shape() {
		const resolve = this.#shape;
		if (typeof resolve !== "function") return resolve;
		this.#shape = OPEN;
		return this.#shape = resolve();
	}
	get form() {
		return this.shape.form;
	}
	get bare() {
		return this.form === "ptr" ? this.shape.element : this;
	}
	pointer = lazy(() => new Type({
		form: "ptr",
		element: this
	}));
	slice = lazy(() => new Type({
		form: "slice",
		element: this
	}));
	holder = lazy(() => {
		const holder = new Obj(this.at, NOBODY, this.methods);
		holder.class = {
			code: {
				file: this.at.file,
				start: this.at.start,
				end: this.at.end,
				name: this.name,
				bases: [],
				members: []
			},
			scope: this.declared().scope,
			lineage: [holder],
			subclasses: []
		};
		byHolder.set(holder, this);
		return holder;
	});
	declared = lazy(() => {
		const scope = new Scope({
			self: NIL,
			isModule: true
		}, void 0, NOBODY);
		scope.slots.set("type", {
			value: this,
			key: this.at,
			owner: NOBODY
		});
		return {
			type: named(this.at, "type"),
			scope
		};
	});
	hasMethod(name) {
		return this.methods?.has(name) ?? false;
	}
	has(name, depth = 0) {
		const { fields, methods } = this.bare.shape;
		const leadsTo = (field) => field.name === name || field.isEmbedded && depth < 4 && field.type.has(name, depth + 1);
		return this.bare.hasMethod(name) || (methods?.includes(name) ?? fields?.some(leadsTo) ?? false);
	}
	invoke(m, { args: [value = NIL], at }) {
		return converted(m, value, this, at);
	}
};
const basics = (form, names) => names.split(" ").map((basic) => [basic, new Type({
	form,
	basic
}, basic)]);
const BASIC_TYPES = new Map([
	...basics("string", "string"),
	...basics("bool", "bool"),
	...basics("int", "int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr"),
	...basics("float", "float32 float64"),
	["any", new Type({
		form: "interface",
		methods: []
	})],
	["error", new Type({
		form: "interface",
		methods: ["Error"]
	}, "error")]
]);
const basic = (name) => BASIC_TYPES.get(name);
BASIC_TYPES.set("byte", basic("uint8")).set("rune", basic("int32")).set("comparable", basic("any"));
const [STRING, BOOL, ANY] = [
	basic("string"),
	basic("bool"),
	basic("any")
];
const RAW_JSON = new Type({
	form: "slice",
	element: basic("byte")
}, "RawMessage");
const mapOf = (element, key = STRING) => new Type({
	form: "map",
	key,
	element
});
const openType = (name, at) => new Type(OPEN, name, at);
const foreignType = memoised((origin) => new Type({
	form: "foreign",
	origin
}, origin.path));
function asType(value) {
	const option = optionsOf(value)[0];
	if (option instanceof Type) return option;
	return option.kind === "unknown" && option.origin ? foreignType(option.origin) : openType(void 0, value.at);
}
function typeOfHolder(holder) {
	return holder && byHolder.get(holder);
}
var Pointer = class extends Obj {
	struct;
	constructor(at, owner, struct) {
		super(at, owner, struct?.slots);
		this.struct = struct;
		if (struct) Object.assign(this, {
			type: struct.type,
			rest: struct.rest
		});
	}
};
const noted = new WeakMap();
function withType(value, type) {
	if (type) noted.set(value, type);
	return value;
}
function typeOf(m, value) {
	if (value.kind === "choice") return value.options.map((option) => typeOf(m, option)).find(Boolean);
	const known = noted.get(value);
	if (known) return known;
	if (value.kind === "primitive") {
		const kind = typeof value.value;
		return kind === "string" ? STRING : kind === "boolean" ? BOOL : void 0;
	}
	if (value.kind === "unknown") return typeOfHolder(value.type);
	if (value.kind !== "object") return void 0;
	if (value instanceof Pointer) return typeOf(m, value.struct ?? value.slots.get("*").value)?.pointer();
	if (value.bound) return typeOf(m, value.bound.fn);
	const signature = value.closure && signatures.get(value.closure.code);
	return signature ? asType(evaluate(m, signature, value.closure.scope)) : typeOfHolder(value.type);
}
function isSameType(a, b) {
	if (a === b) return true;
	if (a.form === "open" || b.form === "open") return void 0;
	if (a.name !== void 0 || b.name !== void 0 || a.form !== b.form) return false;
	return a.shape.element ? isSameType(a.shape.element, b.shape.element) : true;
}
function matching(wanted, pattern, actual) {
	if (pattern === wanted || !actual) return actual?.form === "open" ? void 0 : actual;
	const isGeneric = pattern.args.length > 0 && pattern.instantiate === actual.instantiate;
	if (pattern.name !== void 0 && pattern.args.length === 0) return void 0;
	if (!isGeneric && pattern.form !== actual.form) return void 0;
	const partsOf = ({ args, shape }) => isGeneric ? args : [
		shape.element,
		shape.key,
		...shape.params ?? [],
		...shape.results ?? []
	];
	const parts = partsOf(actual);
	for (const [place, part] of partsOf(pattern).entries()) {
		const found = part && matching(wanted, part, parts[place]);
		if (found) return found;
	}
}
const ZEROS = {
	string: "",
	bool: false,
	int: 0,
	float: 0
};
function zeroOf(m, type, at) {
	const { form, origin } = type.shape;
	if (form === "struct") return Object.assign(m.object(at), { type: type.holder() });
	if (form === "open") return unknown(at, "has a type that is not known");
	if (origin) return withType(symbol(origin.next("()"), at), type);
	return withType(primitive(ZEROS[form] ?? null, at), type);
}
function isStruct(value) {
	return value.kind === "object" && value.type !== void 0 && !(value instanceof Pointer);
}
function isZero(value) {
	if (value.kind === "primitive") return !value.value;
	return isStruct(value) && [...value.slots.values()].every((slot) => isZero(slot.value));
}
const fieldsByName = memoised((type) => new Map(type.shape.fields?.map((field) => [field.name, field])));
function fieldNamed(holder, name) {
	const type = typeOfHolder(holder);
	return type && fieldsByName(type).get(name);
}
function mayTell({ bare: { form } }) {
	return form === "struct" || form === "interface" || form === "foreign";
}
function asDeclared(m, value, type) {
	return mayTell(type) ? typed(m, value, type.declared().type, type.declared().scope) : value;
}
function asFilledIn(m, value, type) {
	const instance = asDeclared(m, value, type);
	if (instance === value || value.kind !== "unknown" || type.form !== "struct") return instance;
	return each(copyOf(m, pointee(m, instance)), (copy) => {
		for (const { name, type: held, at } of isStruct(copy) ? type.shape.fields ?? [] : []) if (held.form in ZEROS && !copy.slots.has(name)) define(m, copy, name, unknown(at, RUN_TIME));
		return copy;
	});
}
function adopted(m, fields, type) {
	fields.type = type.holder();
	if (type.isOfLibrary) {
		if (type.name === "Tool" || type.name === "Schema") m.progress();
		return fields;
	}
	for (const [name, slot] of fields.slots) {
		const field = fieldsByName(type).get(name);
		if (field && mayTell(field.type)) slot.declared = field.type.declared();
	}
	if (!m.request && (fields.slots.size > 0 || !m.instances.has(fields.type))) m.instances.set(fields.type, fields);
	return fields;
}
function structOf(m, type, at, fields) {
	return adopted(m, m.object(at, fields), type);
}
function unsetField(m, struct, field) {
	const isNew = !struct.slots.has(field.name);
	const slot = slotIn(struct, struct.rest.owner, field.name, struct.at);
	const zero = field.type.form === "struct" ? Object.assign(new Obj(struct.at, struct.rest.owner), { type: field.type.holder() }) : zeroOf(m, field.type, struct.at);
	if (mayTell(field.type)) slot.declared = field.type.declared();
	if (isNew) slot.value = zero;
	else m.write(slot, orElse(slot.value, () => zero));
	return isNew || slot.value === zero ? lookUp(m, struct, field.name) : zero;
}
function standInFor(m, holder, at) {
	const instance = blankInstance(m, holder, { at });
	for (const { name, type, at: key } of typeOfHolder(holder).shape.fields ?? []) {
		const value = Object.assign(unknown(key, "is known only at run time"), { member: name });
		define(m, instance, name, {
			kind: "accessor",
			at: key,
			read: () => asDeclared(m, value, type)
		}, key);
	}
	return pointerTo(m, instance);
}
function copyOf(m, value) {
	if (!optionsOf(value).some(isStruct)) return value;
	return each(value, (option) => {
		if (!isStruct(option)) return option;
		const twin = Object.assign(m.object(option.at), { type: option.type });
		m.step(option.slots.size >> 1);
		twin.rest.value = option.rest.value;
		for (const [name, slot] of option.slots) twin.slots.set(name, {
			...slot,
			value: copyOf(m, slot.value),
			owner: m.branch
		});
		return twin;
	});
}
const pointerToStruct = memoised((struct) => new Pointer(struct.at, struct.rest.owner, struct));
function pointerTo(m, value, slot) {
	const isForeign = (option) => option.kind === "object" && option.slots.has(BASE);
	if (optionsOf(value).some((option) => isStruct(option) || isForeign(option))) return each(value, (option) => isStruct(option) ? pointerToStruct(option) : option);
	const box = new Pointer(value.at, m.branch, void 0);
	box.slots.set("*", slot ?? {
		value,
		key: value.at,
		owner: m.branch
	});
	return box;
}
const receiverOf = (value) => each(value, (it) => isStruct(it) ? pointerToStruct(it) : it);
function isBox(value) {
	return value instanceof Pointer && !value.struct;
}
function pointee(m, pointer) {
	return each(pointer, (option) => {
		if (option instanceof Pointer) return option.struct ?? own(m, option, "*");
		return pointer.kind === "choice" && option.kind === "primitive" && option.value === null ? void 0 : option;
	});
}
function store(m, pointer, value) {
	for (const option of optionsOf(pointer)) {
		if (isBox(option)) define(m, option, "*", value);
		const type = option.kind === "object" ? typeOfHolder(option.type) : void 0;
		for (const { name } of type?.shape.fields ?? []) {
			const part = value.kind === "unknown" && !value.type ? unknownFrom(value, value.at) : get(m, value, name, value.at);
			define(m, option, name, part === ABSENT ? unknown(value.at) : part);
		}
	}
}
const made = new WeakSet();
function results(m, at, ...values) {
	const list = m.list(at, values);
	made.add(list);
	return list;
}
const succeeded = (m, value, at) => results(m, at, value, NIL);
const attempted = (m, value, at) => results(m, at, value, unknown(at, "may fail"));
function resultAt(_, all, place) {
	return each(all, (option) => {
		if (option.kind === "list") return present(option.value[place] ?? NIL);
		if (place === 0) return option;
		if (option.kind !== "unknown") return NIL;
		if (option.operator === "derive") return option;
		return option.origin && !option.operator ? symbol(option.origin, option.at, option.receiver) : unknownFrom(option, option.at);
	});
}
function joinedResults(m, ways, count, isFallible, at) {
	return results(m, at, ...Array.from({ length: count }, (_, place) => {
		const isFiller = (way) => way.kind === "list" && !isNullish(resultAt(m, way, count - 1)) && isZero(resultAt(m, way, place));
		return resultAt(m, (isFallible && place < count - 1 ? narrowed(ways, (way) => !isFiller(way)) : void 0) ?? ways, place);
	}));
}
function asArguments(m, value, at) {
	const several = optionsOf(value).find((option) => made.has(option));
	return several?.kind === "list" ? joinedResults(m, value, several.value.length, false, at) : m.list(at, [value]);
}
function isArguments(value) {
	return value.kind === "object" && value.rest.value.kind === "unknown" && value.rest.value.argument === "";
}
var Encoded = class {
	m;
	json;
	at;
	kind = "model";
	#text;
	constructor(m, json, at) {
		this.m = m;
		this.json = json;
		this.at = at;
	}
	get text() {
		return this.#text ??= isArguments(this.json) ? unknown(this.at) : compute(this.m, "json", [this.json], this.at);
	}
};
function tagOf({ tag }, key) {
	for (const [, name, text] of tag.matchAll(/([^\s:"]+):"((?:[^"\\]|\\.)*)"/g)) if (name === key) return unescaped(text);
}
const jsonFieldsOf = memoised((type) => (type.shape.fields ?? []).flatMap((field) => {
	const tag = tagOf(field, "json") ?? "";
	const [name, ...options] = tag.split(",");
	const isInline = field.isEmbedded && !name && /^(struct|foreign|open)$/.test(field.type.bare.form);
	const omits = ["omitempty", "omitzero"].find((option) => options.includes(option));
	return tag !== "-" && (isInline || /^\p{Lu}/u.test(field.name)) ? [{
		field,
		name: name || field.name,
		omits,
		isInline
	}] : [];
}));
function mappedItems(items, change) {
	return items.map((item) => item.kind === "many" ? many(change(item.element), item.cause) : change(item));
}
function mappedTable(m, table, change) {
	const { properties, rest } = propertiesOf(m, table);
	const copy = m.table(table.at);
	assign(m, copy, {
		properties: properties.map((it) => ({
			...it,
			value: change(it.value)
		})),
		rest
	});
	return copy;
}
function toJson(m, value, depth = 0) {
	if (depth > LIMITS.jsonDepth) return unknown(value.at, "is nested too deeply, or holds itself");
	const inner = (part) => toJson(m, part, depth + 1);
	return each(value, (option) => {
		m.step();
		if (option instanceof Encoded) return option.json;
		if (option.kind === "list") return m.list(option.at, mappedItems(option.value, inner));
		if (option.kind !== "object" || isArguments(option)) return option;
		if (isBox(option)) return inner(pointee(m, option));
		const type = typeOfHolder(option.type);
		if (!type) return option.isTable ? mappedTable(m, option, inner) : m.request ? option : unknown(option.at, "has a type that is not read");
		if (type.hasMethod("MarshalJSON")) return parsedJson(m, resultAt(m, callMethod(m, option, "MarshalJSON", callWith([], option.at)), 0));
		const json = m.table(option.at);
		for (const field of jsonFieldsOf(type)) addField(m, json, option, field, inner);
		return type.encode?.(m, json, option) ?? json;
	});
}
function addField(m, json, struct, { field, name, omits, isInline }, inner) {
	const slot = struct.slots.get(field.name);
	if (!slot && omits && (omits === "omitzero" || field.type.form !== "struct")) return;
	const held = orElse(own(m, struct, field.name), () => zeroOf(m, field.type, struct.at));
	const isLeftOut = (option) => {
		if (!omits) return false;
		if (option.kind === "primitive") return field.type.form === "interface" ? option.value === null : !option.value;
		if (omits === "omitzero") return isZero(option);
		if (field.type.form === "interface") return false;
		return option.kind === "list" ? option.value.length === 0 : option.kind === "object" && option.isTable && option.slots.size === 0 && option.rest.value === ABSENT;
	};
	const value = each(held, (option) => isLeftOut(option) ? ABSENT : field.type === RAW_JSON ? parsedJson(m, option) : inner(option));
	if (!isInline) {
		if (value !== ABSENT) define(m, json, name, value, slot?.key ?? struct.at);
		return;
	}
	const { properties, rest } = propertiesOf(m, value);
	assign(m, json, {
		properties: properties.filter((it) => !json.slots.has(it.name)),
		rest
	});
}
function parsedJson(m, text) {
	return each(text, (option) => {
		if (option instanceof Encoded) return option.json;
		if (option.kind === "primitive" && option.value === null) return option;
		if (option.kind === "unknown" && option.params.length > 0) return compute(m, "parseJson", [option], option.at);
		const json = stringOf(option) === void 0 ? void 0 : concreteOf(m, compute(m, "parseJson", [option], option.at));
		return json === void 0 || typeof json === "symbol" ? blameFor(option) : located(m, json, option.at);
	});
}
function located(m, root, whole) {
	const source = whole.file.text.slice(whole.start, whole.end);
	let cursor = 0;
	const visit = (json, at) => {
		if (isList(json)) return m.list(at, json.map((item) => visit(item, at)));
		if (!isObject(json)) return primitive(json, at);
		const table = m.table(at);
		for (const [name, part] of Object.entries(json)) {
			const place = cursor < 0 ? -1 : source.indexOf(`"${name}"`, cursor);
			cursor = place < 0 ? -1 : place + name.length + 2;
			const key = place < 0 ? at : {
				file: whole.file,
				start: whole.start + place,
				end: whole.start + cursor
			};
			define(m, table, name, visit(part, key), key);
		}
		return table;
	};
	return visit(root, whole);
}
function unknownAs(source, type) {
	let inner = type;
	for (let depth = 0; depth < 4 && /^(ptr|slice)$/.test(inner.form); depth++) inner = inner.shape.element;
	const copy = source.argument === void 0 ? Object.assign(unknown(source.at), source) : argumentNamed(source.argument, source.at);
	copy.type = inner.form === "struct" && !inner.isOfLibrary ? inner.holder() : void 0;
	return withType(copy, type);
}
function fieldOfData(m, source, field, at) {
	const { name = field.name, isInline } = jsonFieldsOf(typeOfHolder(source.type)).find((it) => it.field === field) ?? {};
	return fromJson(m, isInline ? source : source.params.length === 0 ? unknownFrom(source, at) : source.argument === void 0 ? compute(m, "index", [source, primitive(name, at)], at) : fromRest(source, name, at), field.type);
}
function fromJson(m, json, type) {
	const { form, element = ANY } = type.shape;
	return each(json, (option) => {
		m.step();
		if (option === ABSENT) return option;
		if (option.kind === "primitive" && option.value === null) return zeroOf(m, type, option.at);
		if (type === RAW_JSON) return new Encoded(m, option, option.at);
		if (option.kind === "unknown") return unknownAs(option, type);
		if (form === "ptr") return pointerTo(m, fromJson(m, option, element));
		if (type.decode) return type.decode(m, option);
		const inner = (part) => fromJson(m, part, element);
		const typed = (made) => withType(made, form === "slice" || form === "map" ? type : void 0);
		if (option.kind === "list") return typed(m.list(option.at, mappedItems(option.value, inner)));
		if (option.kind !== "object") return option;
		if (form === "struct") return filled(m, zeroOf(m, type, option.at), option);
		return isArguments(option) ? option : typed(mappedTable(m, option, inner));
	});
}
const byLowerName = memoised((type) => {
	const renamed = jsonFieldsOf(type).flatMap((it) => {
		const name = tagOf(it.field, "mapstructure")?.split(",")[0];
		return name ? [{
			...it,
			name
		}] : [];
	});
	return groupBy([...jsonFieldsOf(type), ...renamed], (it) => it.isInline ? "" : it.name.toLowerCase());
});
function filled(m, struct, json) {
	const type = typeOfHolder(struct.type);
	const put = ({ field }, given, key = field.at) => {
		if (given !== ABSENT) define(m, struct, field.name, fromJson(m, given, field.type), key);
	};
	const rest = json.rest.value;
	for (const one of rest === ABSENT ? [] : jsonFieldsOf(type)) if (!one.isInline && !json.slots.has(one.name)) put(one, fromRest(rest, one.name, one.field.at));
	for (const one of byLowerName(type).get("") ?? []) if (one.field.type.bare !== type) put(one, json);
	for (const [name, { value, key }] of json.slots) {
		const fitting = name === "" ? void 0 : byLowerName(type).get(name.toLowerCase());
		if (fitting) put(fitting.find((it) => it.name === name) ?? fitting[0], value, key);
	}
	return struct;
}
function fill(m, pointer, json, depth = 0) {
	for (const target of optionsOf(pointer)) {
		if (!(target instanceof Pointer) || depth > 4) continue;
		const held = pointee(m, target);
		if (!target.struct) {
			if (held instanceof Pointer) fill(m, held, json, depth + 1);
			else define(m, target, "*", over(held, fromJson(m, json, typeOf(m, held) ?? ANY)));
			continue;
		}
		const type = typeOfHolder(target.type);
		const source = present(json);
		if (source.kind === "object" && !type.decode) filled(m, target, source);
		else {
			const value = fromJson(m, source, type);
			for (const field of type.shape.fields) if (field.isEmbedded || /^\p{Lu}/u.test(field.name)) fillField(m, target, field, value);
		}
	}
}
function over(held, value) {
	return value.kind === "unknown" && value.params.length === 0 && stringOf(held) ? either([held, value], value) : value;
}
function fillField(m, target, field, from) {
	const value = each(from, (option) => {
		if (option.kind === "object") return own(m, option, field.name);
		return option.kind === "unknown" && option.type ? fieldOfData(m, option, field, field.at) : blameFor(option);
	});
	if (value !== ABSENT) define(m, target, field.name, over(own(m, target, field.name), value), field.at);
}
const places = new WeakMap();
function itemsIn(m, value, at) {
	return value.kind === "object" && value.isTable ? [] : itemsOf(m, value, at);
}
function anyElement(list, at) {
	const element = elementOf(list, at);
	return element.kind === "unknown" && element !== list ? Object.assign(element, { type: list.type }) : element;
}
function zeroElement(m, container, at) {
	const element = typeOf(m, container)?.shape.element;
	return element ? zeroOf(m, element, at) : NIL;
}
function element(m, container, key, at) {
	const known = places.get(key);
	const items = known && itemsIn(m, container, at);
	if (items && items.length === known.count) return present(items[known.place]);
	const value = each(container, (option) => {
		if (isNullish(option)) return container.kind === "choice" && typeOf(m, option)?.form !== "map" ? void 0 : zeroElement(m, option, at);
		if (option.kind === "list") return narrowed(itemAt(itemsOf(m, option, at), numberOf(key), at), (it) => it.kind !== "primitive" || it.value !== void 0);
		const [text, place] = [stringOf(option), numberOf(key)];
		if (text !== void 0) return place === void 0 ? blameFor(key, at) : primitive(Buffer.from(text)[place], at);
		if (option.kind === "unknown" && option.type && stringOf(key) === void 0) return anyElement(option, at);
		if (option.kind !== "object" || !option.isTable) return index(m, option, key, at);
		const found = entryOf(m, option, key, at);
		return paramsOf(key).length > 0 && found !== ABSENT && doubtAbout(found) ? select(m, has(m, option, key, at), present(found), zeroElement(m, option, at)) : orElse(found, () => zeroElement(m, option, at));
	});
	m.request?.noteUse(value);
	return value;
}
function holdsKey(m, table, key, at) {
	return each(table, (option) => isNullish(option) ? primitive(false, at) : has(m, option, key, at));
}
const unfilled = new WeakSet();
function blanks(zero, cause) {
	const item = many(zero, cause);
	unfilled.add(item);
	return item;
}
function put(m, container, key, value, at) {
	const known = places.get(key);
	if (container.kind === "list" && unfilled.has(container.value[0])) container.value = container.value.slice(1);
	if (!known || container.kind !== "list") setIndex(m, container, key, value, at);
	else if (container.value.length === known.count) setItems(m, container, container.value.with(known.place, value));
	else append(m, container, [value]);
}
function part(m, whole, start, end, at) {
	if (optionsOf(whole).every((option) => option.kind === "list" || isNullish(option))) return withType(m.list(at, numberOf(end) === 0 ? [] : sliced(m, itemsOf(m, whole, at), start, end)), typeOf(m, whole));
	return isNullish(start) && isNullish(end) ? whole : compute(m, "slice", [
		whole,
		start,
		end
	], at);
}
function length(m, value, at) {
	return each(value, (option) => {
		if (option instanceof Encoded) return Object.assign(blameFor(option, at), { truth: !m.request || void 0 });
		if (option.kind === "primitive") return primitive(Buffer.byteLength(stringOf(option) ?? ""), at);
		if (option.kind === "list") return lengthOf(itemsOf(m, option, at), at);
		if (option.kind !== "object") return compute(m, "length", [option], at);
		return isArguments(option) || m.request?.restOf(option) ? blameFor(option, at) : lengthOf(keysOf(m, option), at);
	});
}
function numbered(m, items, at) {
	let doubt;
	return items.map((item, place) => {
		const cause = doubtAbout(item);
		doubt ??= cause;
		const key = doubt ? unknownFrom(doubt, at) : primitive(place, at);
		if (doubt) places.set(key, {
			place,
			count: items.length
		});
		const pair = m.list(at, [key, present(item)]);
		if (item.kind === "many") return many(pair, item.cause);
		const isOne = item.kind === "choice" && item.options.length === 2;
		return cause ? either([pair, ABSENT], cause, isOne ? [item.guards?.[Number(item.options[0] === ABSENT)], void 0] : void 0) : pair;
	});
}
function pairsOfOne(m, source, at) {
	const pair = (key, value = key) => m.list(at, [key, value]);
	const form = typeOf(m, source)?.form;
	if (isBox(source)) return pairsIn(m, pointee(m, source), at);
	if (isFunction(source)) {
		const yielded = m.list(at, []);
		apply(m, source, [m.native((_, { args: [key = NIL, value] }) => (append(m, yielded, [pair(key, value)]), primitive(true, at)))], at);
		return yielded.value;
	}
	if (source.kind === "object" && source.isTable) return m.request?.restOf(source) ? [many(pair(blameFor(source, at)))] : entriesOf(m, source);
	if (source.kind === "primitive") {
		let offset = 0;
		const count = Math.min(numberOf(source) ?? 0, LIMITS.loopRounds);
		if (typeof source.value !== "string") return Array.from({ length: count }, (_, place) => pair(primitive(place, at)));
		return Array.from(source.value, (rune) => pair(primitive((offset += Buffer.byteLength(rune)) - Buffer.byteLength(rune), at), primitive(rune.codePointAt(0), at)));
	}
	if (form === "chan") return [many(pair(received(m, source, at)))];
	if (source.kind !== "unknown") return numbered(m, itemsOf(m, source, at), at);
	const item = kindOf(source) === "number" ? blameFor(source, at) : anyElement(source, at);
	const isKey = form === "map" || source.operator === "split" && form === "func";
	return [many(pair(isKey ? item : blameFor(source, at), item), source)];
}
function pairsIn(m, source, at) {
	if (source.kind !== "choice") return pairsOfOne(m, source, at);
	if (source.options.every((it) => it.kind === "list" || it.kind === "unknown" || isNullish(it))) return numbered(m, itemsOf(m, source, at), at);
	return itemsOf(m, each(source, (option) => m.list(at, pairsOfOne(m, option, at))), at);
}
function received(m, channel, at) {
	const sent = channel.kind === "list" ? channel.value.map(present) : [];
	return either([...sent.filter((value) => m.request && value.kind !== "list"), blameFor(channel, at)], blameFor(channel, at));
}
const typeParams = new WeakMap();
const typeArguments = new WeakMap();
function instantiated(m, generic, given) {
	const types = given.map(asType);
	return each(generic, (option) => {
		if (option instanceof Type) return option.instantiate?.(types) ?? option;
		if (option.kind === "unknown") {
			const copy = Object.assign(unknown(option.at), option);
			typeArguments.set(copy, types);
			return copy;
		}
		if (option.kind !== "object" || !option.closure) return option;
		const { code, scope: outer } = option.closure;
		const scope = new Scope(outer.frame, outer, m.branch);
		for (const [place, name] of (typeParams.get(code) ?? []).slice(0, types.length).entries()) scope.slots.set(name, {
			value: types[place],
			key: code,
			owner: m.branch
		});
		m.entered.add(option);
		return Object.assign(m.object(option.at), { closure: {
			code,
			scope
		} });
	});
}
function isGeneric(target, key) {
	if (target.kind === "unknown") return key instanceof Type || target.origin?.row !== void 0;
	return target instanceof Type || target.kind === "object" && target.closure !== void 0;
}
const infer = (m, [given, ...clues]) => {
	const wanted = asType(given);
	for (let place = 0; wanted.form === "open" && place < clues.length; place += 2) {
		const value = clues[place + 1];
		const first = value.kind === "list" && value.value[0] ? typeOf(m, present(value.value[0]))?.slice() : void 0;
		const found = matching(wanted, asType(clues[place]), typeOf(m, value) ?? first);
		if (found) return found;
	}
	return wanted;
};
const typesIn = (list) => list.value.map((item) => asType(present(item)));
const TYPES$1 = {
	"type.pointer": (_, [type]) => asType(type).pointer(),
	"type.slice": (_, [type, length]) => length ? new Type({
		form: "slice",
		element: asType(type),
		length: numberOf(length)
	}) : asType(type).slice(),
	"type.map": (_, [key, value]) => mapOf(asType(value), asType(key)),
	"type.chan": () => new Type({ form: "chan" }),
	"type.func": (_, [params, results]) => new Type({
		form: "func",
		params: typesIn(params),
		results: typesIn(results)
	}),
	"type.element": (_, [type], at) => asType(type).shape.element ?? openType(void 0, at),
	"type.interface": (_, parts, at) => new Type(() => ({
		form: "interface",
		methods: parts.flatMap((it) => stringOf(it) ?? asType(it).shape.methods ?? [])
	}), void 0, at),
	"type.struct": (_, parts, at) => {
		const fields = Array.from({ length: parts.length / 4 }, (__, place) => {
			const [name, type, tag, isEmbedded] = parts.slice(place * 4, place * 4 + 4);
			return {
				name: stringOf(name),
				type: asType(type),
				tag: stringOf(tag),
				isEmbedded: isEmbedded.kind === "primitive" && isEmbedded.value === true,
				at: name.at
			};
		});
		return new Type({
			form: "struct",
			fields
		}, void 0, at);
	},
	instantiate: (m, [generic, ...types]) => instantiated(m, generic, types),
	infer,
	zero: (m, [type], at) => zeroOf(m, asType(type), at),
	hasKeys: (_, [type], at) => primitive(/^(map|slice)$/.test(asType(type).bare.form), at),
	compose: (m, [type, parts], at) => composed(m, asType(type), parts, at),
	is: (m, [value, type], at) => isOfType(m, value, type, at),
	asserted: (m, [value, type], at) => (m.request?.noteDereference(value, at), asserted(m, value, type, at)),
	"asserted?": (m, [value, type], at) => assertedOrZero(m, value, type, at)
};
const POINTERS = {
	"&value": (m, [value]) => pointerTo(m, value),
	"&receiver": (_, [value]) => receiverOf(value),
	"&variable": (m, [value, name, here]) => pointerTo(m, value, here.closure.scope.find(stringOf(name))),
	"&field": (m, [holder, name], at) => each(holder, (option) => {
		const value = get(m, option, stringOf(name), at);
		m.request?.noteUse(value);
		return pointerTo(m, value, option.kind === "object" ? option.slots.get(stringOf(name)) : void 0);
	}),
	pointee: (m, [pointer], at) => {
		if (pointer instanceof Type) return pointer.pointer();
		if (typeOf(m, pointer)?.form === "ptr") m.request?.noteDereference(pointer, at);
		return copyOf(m, pointee(m, pointer));
	},
	store: (m, [pointer, value]) => (store(m, pointer, value), NIL),
	copy: (m, [value]) => copyOf(m, value),
	holder: (m, [target, name], at) => holderOf(m, target, stringOf(name), at)
};
function compared(operator, whenSome) {
	return (m, [left, right], at) => {
		if (numberOf(right) !== 0 || !optionsOf(left).some(isSomeLength)) return operator === "equals" ? equal(m, left, right, at) : compute(m, operator, [left, right], at);
		return each(left, (it) => isSomeLength(it) ? primitive(whenSome, at) : compute(m, operator, [it, right], at));
	};
}
const isSomeLength = (value) => value.kind === "unknown" && value.truth === true;
function equal(m, left, right, at) {
	const isOpen = (value) => value instanceof Type && value.form === "open";
	return left !== right && (isStruct(left) && isStruct(right) || isOpen(left) || isOpen(right)) ? unknown(at) : isSame(m, left, right, at);
}
const INTRINSICS = {
	...TYPES$1,
	...POINTERS,
	"+": (m, operands, at) => {
		return operands.flatMap(optionsOf).some((it) => kindOf(it) === "number") ? operands.reduce((sum, next) => compute(m, "+", [sum, next], at)) : compute(m, "concat", operands, at);
	},
	"/": (m, operands, at) => {
		const [a = NaN, b = NaN] = operands.map(numberOf);
		return Number.isInteger(a) && Number.isInteger(b) && b !== 0 ? primitive(Math.trunc(a / b), at) : compute(m, "/", operands, at);
	},
	"<<": (m, [value, by], at) => compute(m, "*", [value, compute(m, "**", [primitive(2, at), by], at)], at),
	equals: compared("equals", false),
	">": compared(">", true),
	ofRune: (m, [value], at) => paramsOf(value).length > 0 ? term("derive", [frozen(m, value)], at) : value,
	element: (m, [target, key], at) => isGeneric(target, key) ? instantiated(m, target, [key]) : element(m, target, key, at),
	"element?": (m, [table, key], at) => m.list(at, [element(m, table, key, at), holdsKey(m, table, key, at)]),
	put: (m, [target, key, value], at) => (put(m, target, key, value, at), NIL),
	part: (m, [whole, start, end], at) => part(m, whole, start, end, at),
	range: (m, [source], at) => m.list(at, pairsIn(m, source, at)),
	send: (m, [channel, value]) => (channel.kind === "list" && append(m, channel, [value]), NIL),
	receive: (m, [channel], at) => received(m, channel, at),
	result: (m, [all, place]) => resultAt(m, all, numberOf(place)),
	results: (m, [ways, count, isFallible], at) => joinedResults(m, ways, numberOf(count), isFallible.kind === "primitive" && isFallible.value === true, at),
	arguments: (m, [value], at) => asArguments(m, value, at),
	mayDefer: (m, _, at) => m.request ? blameFor(NIL, at) : primitive(false, at)
};
const taking = (act) => (m, call) => act(m, call, ...Array.from({ length: Math.max(act.length - 2, 0) }, (_, place) => argumentOf(m, call, place) ?? NIL));
const identity = taking((_, __, value) => value);
const nothing = () => NIL;
const computing = (operator, ...more) => (m, { args, items, at }) => args.length === items.length ? compute(m, operator, [...args, ...more.map((it) => primitive(it, at))], at) : void 0;
const worth = (value) => ({ value: (_, { at }) => value instanceof Type ? value : primitive(value, at) });
function concat(m, at, ...parts) {
	return compute(m, "concat", parts.map((part) => typeof part === "string" ? primitive(part, at) : part), at);
}
const read = (m, target, name) => get(m, target ?? NIL, name, target?.at ?? NOWHERE);
function write(m, target, name, value) {
	set(m, target ?? NIL, name, value, value.at);
	return NIL;
}
function libraryStruct(name, fields, methods = {}) {
	const slots = new Map();
	for (const [names, act] of Object.entries(methods)) {
		const model = taking(act);
		const native = (m, call) => model(m, call, void 0) ?? NIL;
		const value = Object.assign(new Obj(NOWHERE, NOBODY), { native });
		for (const one of names.split(" ")) slots.set(one, {
			value,
			key: NOWHERE,
			owner: NOBODY
		});
	}
	const fieldOf = (written, type) => {
		const [own = "", json = own[0].toLowerCase() + own.slice(1)] = written.replace("!", "").split("=");
		return {
			name: own,
			type,
			tag: `json:"${json}${json === "-" || written.endsWith("!") ? "" : ",omitempty"}"`,
			isEmbedded: false,
			at: NOWHERE
		};
	};
	const all = () => fields().flatMap(([names, type]) => names.split(/\s+/).map((one) => fieldOf(one, type)));
	return Object.assign(new Type(() => ({
		form: "struct",
		fields: all()
	}), name, NOWHERE, slots), { isOfLibrary: true });
}
function kindOfType(type, at) {
	const { form = "open", basic, length } = type?.shape ?? {};
	return form === "open" || form === "foreign" ? unknown(at) : primitive(basic ?? (length === void 0 ? form : "array"), at);
}
function structField(m, field) {
	const { at } = field;
	const tag = ({ args: [key] }) => tagOf(field, stringOf(key) ?? "");
	const isExported = /^\p{Lu}/u.test(field.name);
	return m.object(at, {
		Name: primitive(field.name, at),
		Type: field.type,
		Anonymous: primitive(field.isEmbedded, at),
		PkgPath: primitive(isExported ? "" : at.file.path, at),
		IsExported: m.native(() => primitive(isExported, at)),
		Tag: m.object(at, {
			Get: m.native((_, call) => primitive(tag(call) ?? "", at)),
			Lookup: m.native((_, call) => results(m, at, primitive(tag(call) ?? "", at), primitive(tag(call) !== void 0, at)))
		})
	});
}
function reflectedType(m, type, name, { args: [first], at }) {
	const { element, key, params, results: given, fields } = type.shape;
	const place = numberOf(first) ?? -1;
	const count = (all) => all && primitive(all.length, at);
	return {
		Kind: () => kindOfType(type, at),
		Name: () => type.form === "open" ? void 0 : primitive(type.name ?? "", at),
		Elem: () => element,
		Key: () => key,
		In: () => params?.[place],
		Out: () => given?.[place],
		Field: () => fields?.[place] && structField(m, fields[place]),
		NumIn: () => count(params),
		NumOut: () => count(given),
		NumField: () => count(fields)
	}[name]?.() ?? unknown(at);
}
var Reflected = class Reflected {
	value;
	at;
	kind = "model";
	constructor(value, at) {
		this.value = value;
		this.at = at;
	}
	method(m, name, { args: [first = NIL], at }) {
		const { value } = this;
		switch (name) {
			case "Type": return typeOf(m, value) ?? blameFor(value, at);
			case "Kind": return kindOfType(typeOf(m, value), at);
			case "Elem": return new Reflected(pointee(m, value), at);
			case "Addr": return new Reflected(pointerTo(m, value), at);
			case "Interface": return value;
			case "CanInterface": return primitive(true, at);
			case "IsNil": return not(m, isSome(m, value, at), at);
			case "Call": {
				const args = itemsIn(m, first, at).map((item) => item instanceof Reflected ? item.value : unknown(at));
				const all = apply(m, value, args, at);
				const { length } = typeOf(m, value)?.shape.results ?? [NIL];
				return m.list(at, Array.from({ length }, (_, place) => new Reflected(length > 1 ? resultAt(m, all, place) : all, at)));
			}
			default: return unknown(at);
		}
	}
};
const KINDS = "Bool,Int,Int8,Int16,Int32,Int64,Uint,Uint8,Uint16,Uint32,Uint64,Float32,Float64,Array,Chan,Func,Interface,Map,Ptr,Slice,String,Struct";
const REFLECT = {
	modules: ["reflect"],
	rows: {
		[`{${KINDS}}`]: { value: (_, { member, at }) => primitive(member.toLowerCase(), at) },
		Pointer: { value: (_, { at }) => primitive("ptr", at) },
		TypeOf: taking((m, _, value) => each(value, (option) => typeOf(m, option))),
		TypeFor: (_, __, callee) => typeArguments.get(callee)?.[0],
		ValueOf: taking((_, { at }, value) => new Reflected(value, at)),
		Indirect: taking((m, call, value) => value instanceof Reflected ? value.method(m, "Elem", call) : void 0),
		New: taking((m, { at }, type) => type instanceof Type ? new Reflected(pointerTo(m, zeroOf(m, type, at)), at) : void 0)
	}
};
function sequenceOf(m, list, at) {
	return m.native((_, { args: [consumer = NIL] }) => {
		forEach(m, itemsIn(m, list, at), (item) => apply(m, consumer, [item], at));
		return NIL;
	}, at);
}
function pairFrom(m, pairs, place, at) {
	const [Key, held] = pairs[place]?.value ?? [];
	return Key ? m.object(at, {
		Key,
		Value: held,
		Next: m.native(() => pairFrom(m, pairs, place + 1, at))
	}) : NIL;
}
function tableMethod(m, table, name, { args: [key = NIL, value = NIL], at }) {
	const found = () => results(m, at, element(m, table, key, at), holdsKey(m, table, key, at));
	switch (name) {
		case "Set":
		case "Add":
		case "Store":
			if (key instanceof Type && !m.request) m.onEveryPath(() => setEntry(m, table, key, value));
			else setEntry(m, table, key, value);
			return NIL;
		case "Del":
		case "Delete":
			setEntry(m, table, key, ABSENT);
			return NIL;
		case "Get": return orElse(entryOf(m, table, key, at), () => primitive("", at));
		case "Load": return found();
		case "LoadOrStore": {
			const wasThere = holdsKey(m, table, key, at);
			setEntry(m, table, key, orElse(entryOf(m, table, key, at), () => value));
			return results(m, at, element(m, table, key, at), wasThere);
		}
		case "Has": return holdsKey(m, table, key, at);
		case "Len": return length(m, table, at);
		case "Range":
			forEach(m, entriesOf(m, table), (pair) => apply(m, key, pair.value, at));
			return NIL;
		case "Oldest": return pairFrom(m, entriesOf(m, table).map(present), 0, at);
		case "Encode": return table.slots.size + Number(table.rest.value !== ABSENT) === 0 && !m.request ? primitive("", at) : compute(m, "urlEncode", [compute(m, "json", [table], at)], at);
		default: return m.request ? void 0 : unknown(at);
	}
}
var KnownTypes = class {
	all = [];
};
const MOST_CANDIDATES = 6;
function classIn(m, declared) {
	const type = asType(declared).bare;
	const { form, methods = [], origin } = type.shape;
	if (origin) return m.symbol(origin.module, origin.path.split("."), declared.at);
	if (type.isOfLibrary) return void 0;
	if (form === "struct") return type.holder();
	if (methods.length === 0 || type.name === "error") return void 0;
	const fitting = m.state(KnownTypes).all.filter((it) => it.form === "struct" && methods.every((name) => it.has(name)));
	const made = fitting.filter((it) => m.instances.has(it.holder()));
	const holders = (made.length > 0 ? made : fitting).map((it) => it.holder());
	return holders.length > 0 && holders.length <= MOST_CANDIDATES ? either(holders, unknown(type.at, "has several implementations")) : void 0;
}
function embeddedWith(m, target, name, at) {
	const type = typeOfHolder(target.type);
	if (!type || type.hasMethod(name) || fieldNamed(target.type, name)) return void 0;
	const embedded = type.shape.fields?.filter(({ isEmbedded }) => isEmbedded) ?? [];
	const doubtful = embedded.filter((it) => !/^(sync|context)$/.test(it.type.bare.shape.origin?.module ?? ""));
	const field = embedded.find((it) => it.type.has(name)) ?? doubtful.find((it) => it.type.bare.form === "foreign") ?? doubtful[0] ?? embedded[0];
	return field && get(m, target, field.name, at);
}
function holderOf(m, target, name, at, depth = 0) {
	return each(target, (option) => {
		const inner = isBox(option) ? pointee(m, option) : option.kind === "object" ? embeddedWith(m, option, name, at) : void 0;
		return inner && depth < 8 ? holderOf(m, inner, name, at, depth + 1) : option;
	});
}
function methodOfPlain(m, target, name) {
	const own = typeOf(m, target)?.bare;
	const mayFit = (it) => it.hasMethod(name) && it.form !== "struct";
	const isOfPackage = target.kind === "unknown" && (target.origin || target.params.length === 0);
	const methods = (own?.hasMethod(name) ? [own] : isOfPackage || isNullish(target) ? [] : m.state(KnownTypes).all.filter(mayFit)).map((it) => bind(it.holder().slots.get(name).value, target));
	return methods.length > 0 && methods.length <= MOST_CANDIDATES ? either(methods, unknown(target.at)) : void 0;
}
function property$1(m, target, name, at) {
	if (isBox(target)) return each(pointee(m, target), (held) => held.kind === "unknown" && held.argument && !held.type ? NIL : get(m, held, name, at));
	if (target.kind !== "object" && target.kind !== "unknown" || !target.type) return target.kind === "unknown" || target.kind === "object" ? void 0 : methodOfPlain(m, target, name);
	const field = fieldNamed(target.type, name);
	if (field) return target.kind === "object" ? unsetField(m, target, field) : fieldOfData(m, target, field, at);
	const inner = embeddedWith(m, target, name, at);
	return inner && get(m, inner, name, at);
}
function method(m, target, name, call) {
	if (target instanceof Type) return reflectedType(m, target, name, call);
	if ((target.kind === "object" || target.kind === "unknown") && target.type) {
		const inner = embeddedWith(m, target, name, call.callee);
		return inner ? callMethod(m, inner, name, call) : void 0;
	}
	const isOfPackage = target.kind === "object" && !target.isTable && !target.closure && !isBox(target);
	const own = isOfPackage ? void 0 : methodOfPlain(m, target, name);
	if (own) return invoke(m, own, call);
	if (isBox(target)) return callMethod(m, pointee(m, target), name, call);
	if (target.kind === "object" && target.isTable) return tableMethod(m, target, name, call);
	if (target.kind === "unknown" && target.origin?.path === "" && /^(Ptr|ToPtr|BoolPtr)$/.test(name) && call.args[0]) return pointerTo(m, call.args[0]);
	if (target.kind === "unknown" || isOfPackage) mayFill(m, name, call);
	return m.request && target.kind === "unknown" ? inHandler(m, target, name, call) : void 0;
}
const SETS = /^(Set|With|Add)/;
function isContext(value) {
	const isOne = (it) => it.kind === "unknown" && it.origin?.module === "context";
	return isOne(value) || value.kind === "unknown" && value.call?.args.length === 1 && isOne(value.call.args[0]);
}
function inHandler(m, target, name, call) {
	const callee = memberOfUnknown(m, target, name, call.callee);
	if (target.origin && call.args.flatMap(optionsOf).some(isContext)) return callUnread(m, callee, {
		...call,
		use: "awaited"
	});
	return call.use === "discarded" && !call.args.some((arg) => isFunction(arg) || !SETS.test(name) && paramsIn(m, arg).length > 0) || name === "Close" && call.items.length === 0 ? resultOf(m, callee, call) : void 0;
}
const FILLS = /Unmarshal|Decode|Scan|Parse|Process|Load|Bind|Read|Populate|Into|Var/;
function mayFill(m, name, { args, at }) {
	const source = FILLS.test(name) ? args.find((arg) => arg.kind === "unknown" && arg.params.length > 0) : void 0;
	for (const arg of args.flatMap(optionsOf)) {
		if (!(arg instanceof Pointer) || typeOfHolder(arg.type)?.isOfLibrary) continue;
		const held = pointee(m, arg);
		if (optionsOf(held).every((it) => isZero(it) || it.kind === "list" && it.value.length === 0) || FILLS.test(name)) fill(m, arg, source ?? Object.assign(unknown(at, "is known only at run time"), { call: callWith(args.slice(1), at) }));
	}
}
function namesOf(imported) {
	const [last = "", before = ""] = imported.split("/").toReversed();
	const name = (/^v\d+$/.test(last) ? before : last).replace(/\.v\d+$/, "");
	return [
		name.replace(/^go-|[.-]go$/g, "").replace(/[.-]/g, ""),
		last,
		...name.split(/[.-]/),
		before
	];
}
var Packages = class {
	m;
	workspace;
	manifest = "";
	#loaded = new Map();
	#used = new Set();
	constructor(m) {
		this.m = m;
	}
	get layout() {
		return layoutOf(this.workspace);
	}
	requires(module) {
		return this.manifest.includes(`${module} v`);
	}
	isBefore(module, major, minor) {
		const [, first, second] = /^(\d+)\.(\d+)/.exec(this.manifest.split(`${module} v`)[1] ?? "") ?? [];
		return Number(first) < major || Number(first) === major && Number(second) < minor;
	}
	load(folder) {
		const known = this.#loaded.get(folder);
		if (known) return known;
		const { m } = this;
		const { paths } = this.layout.scan(folder);
		const scope = new Scope({
			self: NIL,
			isModule: true
		}, void 0, m.root);
		const module = Object.assign(new Obj(startOfPath(paths[0] ?? folder), m.root, scope.slots), { isModule: true });
		this.#loaded.set(folder, module);
		const later = [];
		m.once(() => {
			const files = paths.flatMap((path) => {
				const program = m.state(Sources).program(this.workspace, path, lowerFile);
				return program ? [{
					found: declarations.get(program),
					scope: new Scope({ self: NIL }, scope, m.root)
				}] : [];
			});
			const methods = new Map();
			for (const file of files) for (const type of file.found.types) this.#declareType(type, file.scope, methods);
			for (const file of files) later.push(...this.#declare(file.found, file.scope, methods));
			for (const file of files) this.#import(file.found, file.scope);
		});
		for (const [at, work] of later) m.state(Sources).run(at, work);
		return module;
	}
	#define(slots, name, value, key) {
		const earlier = slots.get(name)?.value;
		const slot = {
			value: earlier ? either([earlier, value], unknown(key, "is declared for several builds")) : value,
			key,
			owner: this.m.root
		};
		slots.set(name, slot);
		return slot;
	}
	#import({ imports }, scope) {
		const { m, layout } = this;
		const bind = (name, value) => {
			if (!scope.find(name)) scope.slots.set(name, {
				value,
				key: value.at,
				owner: m.root,
				isConstant: true
			});
		};
		const guesses = imports.flatMap(({ path, name, at }) => {
			const folder = SDK.test(path) ? void 0 : layout.folderOf(path);
			const read = () => m.loadsModules || this.#loaded.has(folder) ? this.load(folder) : unknown(at);
			const value = folder === void 0 ? m.symbol(path, [], at) : {
				kind: "accessor",
				at,
				read
			};
			const [first, ...others] = name === void 0 ? folder === void 0 ? namesOf(path) : [layout.scan(folder).name] : [name];
			if (first === ".") this.dotted.set(at.file.path, [...this.dotted.get(at.file.path) ?? [], value]);
			bind(first, value);
			if (folder !== void 0) this.#noteUses(folder, first, at.file);
			return others.map((other) => [other, value]);
		});
		for (const [name, value] of guesses) if (name.length > 1 && !PREDECLARED.test(name)) bind(name, value);
	}
	#noteUses(folder, name, { text }) {
		const uses = new RegExp(name === "." ? "\\b(\\w+)" : `\\b${name.replace(/\W/g, ".")}\\s*\\.\\s*(\\w+)`, "g");
		for (const [, member] of text.matchAll(uses)) this.#used.add(`${folder}#${member}`);
	}
	forgetUnused() {
		const { m } = this;
		for (const [folder, { slots }] of this.#loaded) {
			const names = this.layout.scan(folder).paths.map((path) => m.state(Sources).programs.get(path)?.file.text).join("\n").replace(/^\s*\/\/.*|^func \w+/gm, "").match(/\b[A-Z]\w*/g);
			const own = new Set(names);
			for (const [name, { value }] of slots) if (/^[A-Z]\w*$/.test(name) && !own.has(name) && !this.#used.has(`${folder}#${name}`) && value.kind === "object" && value.closure) m.made.delete(value.closure.code);
		}
	}
	dotted = new Map();
	#declareType({ name, typeParams: names, isAlias, type }, file, methods) {
		const { m } = this;
		if (methods.has(name.text)) return;
		const own = new Map();
		const instances = [];
		const instantiate = (args) => {
			const known = instances.find((it) => it.args.every((arg, place) => arg === args[place]));
			if (known) return known;
			const written = () => {
				let found = NIL;
				m.once(() => found = evaluate(m, type, withTypes(file, names, args)));
				return asType(found);
			};
			const made = new Type(() => written().shape, isAlias ? void 0 : name.text, name, own);
			instances.push(Object.assign(made, {
				args,
				instantiate: names.length > 0 ? instantiate : void 0
			}));
			return made;
		};
		methods.set(name.text, own);
		if (isAlias && names.length === 0) {
			evaluate(m, node(name, {
				op: "alias",
				name: name.text,
				value: type
			}), file);
			this.#hoist(file, name.text, name);
			return;
		}
		const made = instantiate(names.map((one) => openType(one, name)));
		m.state(KnownTypes).all.push(made);
		this.#define(file.parent.slots, name.text, made, name).isConstant = true;
	}
	#hoist(file, name, key) {
		const { value } = file.slots.get(name);
		file.slots.delete(name);
		return this.#define(file.parent.slots, name, value, key);
	}
	#declare({ functions, variables, broken }, file, methods) {
		const { m } = this;
		const { central, problems } = m.state(Sources);
		const starts = variables.flatMap((variable) => {
			const slot = this.#declareVariable(variable, file);
			const { value } = slot;
			return (variable.name.text === "_" ? !variable.isTyped : central.has(slot.key.file.path) && !slot.isConstant) ? [[variable.spec, () => settled(m, value, NIL)]] : [];
		});
		for (const declared of functions) {
			const { code, receiver } = declared;
			const fn = this.#functionOf(declared, file);
			if (receiver === void 0 && code.name === "init") starts.push([code, () => m.maybe(unknown(code), () => apply(m, fn, [], code))]);
			else this.#define(receiver === void 0 ? file.parent.slots : methods.get(receiver) ?? new Map(), code.name, fn, code).isConstant = true;
		}
		for (const declaration of broken) {
			const [, receiver, name] = /^func\s*\([^)]*?(\w+)\)\s*(\w+)/.exec(declaration.text) ?? [];
			if (receiver) this.#define(methods.get(receiver) ?? new Map(), name, notRead(declaration), declaration);
			if (central.has(declaration.file.path) && /Tool|[sS]erver|\bmcp\b|^import/.test(declaration.text)) problems.push(sourceProblem(declaration.fault ?? declaration, "it is not valid Go"));
		}
		return starts;
	}
	#functionOf({ code, typeParams: names, receiver }, file) {
		const { m } = this;
		const owner = receiver === void 0 ? void 0 : file.parent.slots.get(receiver)?.value;
		let scope = withTypes(file, names, names.map((name, place) => owner instanceof Type && owner.args[place] || openType(name, code)));
		if (owner instanceof Type) scope = Object.assign(new Scope(file.frame, scope, m.root), { ofClass: owner.holder() });
		typeParams.set(code, names);
		return m.remember(code, Object.assign(m.object(code), { closure: {
			code,
			scope
		} }));
	}
	#declareVariable(variable, file) {
		const { m } = this;
		const { name, spec, type, value, isConstant } = variable;
		const embedded = /\/\/go:embed[ \t]+"?([^\s"*]+)"?\s+(?:var\s+)?$/.exec(spec.file.text.slice(Math.max(spec.start - 300, 0), spec.start))?.[1];
		evaluate(m, node(name, {
			op: "alias",
			name: name.text,
			value
		}), file);
		const slot = this.#hoist(file, name.text, name);
		if (embedded && !type) slot.value = {
			kind: "accessor",
			at: name,
			read: () => this.textOf(embedded, name)
		};
		return Object.assign(slot, {
			isConstant,
			declared: type && {
				type,
				scope: file
			}
		});
	}
	textOf(path, at) {
		const file = readSource(this.workspace, posix.join(posix.dirname(at.file.path), path), LIMITS.sourceFileBytes);
		return isProblem(file) ? unknown(at, "is a file that cannot be read") : primitive(file.text, {
			...startOf(file),
			end: file.text.length
		});
	}
};
const PREDECLARED = /^(new|len|make|copy|string|error|any|bool|int|min|max|close|delete|append|byte)$/;
function notRead(at) {
	return Object.assign(unknown(at, "is declared in code that cannot be read"), { isUnread: true });
}
function withTypes(outer, names, types) {
	if (names.length === 0) return outer;
	const scope = new Scope(outer.frame, outer, outer.owner);
	for (const [place, name] of names.entries()) if (types[place]) scope.slots.set(name, {
		value: types[place],
		key: types[place].at,
		owner: outer.owner
	});
	return scope;
}
const PLAIN = {
	string: "string",
	bool: "boolean",
	int: "integer",
	float: "number"
};
const FOREIGN = {
	"time.Time": "string",
	"time.Duration": "integer",
	"encoding/json.Number": "string",
	"log/slog.Level": "string"
};
function boundsOf(basic) {
	const bits = Number(/(8|16|32)$/.exec(basic)?.[0]);
	if (basic.startsWith("u")) return bits ? {
		minimum: 0,
		maximum: 2 ** bits - 1
	} : { minimum: 0 };
	return bits ? {
		minimum: -(2 ** (bits - 1)),
		maximum: 2 ** (bits - 1) - 1
	} : {};
}
var Inference = class {
	m;
	flavour;
	#open = new Set();
	#structs = new Map();
	constructor(m, flavour) {
		this.m = m;
		this.flavour = flavour;
	}
	of(given, at) {
		const { m, flavour } = this;
		const type = given.bare;
		if (this.#open.has(type)) return unknown(at, "has a type that holds itself");
		m.step();
		this.#open.add(type);
		let schema;
		try {
			schema = flavour.custom?.(type) ?? this.#plain(type, at);
		} finally {
			this.#open.delete(type);
		}
		const isNullable = [given, type].some(({ form, shape }) => flavour.nullable.includes(form) && shape.length === void 0);
		const name = schema.kind === "object" ? own(m, schema, "type") : void 0;
		if (isNullable && name?.kind === "primitive" && name.value) define(m, schema, "type", m.list(at, [primitive("null", at), name]));
		return schema;
	}
	#plain(type, at) {
		const { m, flavour } = this;
		const { form, basic, element, length, origin } = type.shape;
		const schema = (json, key) => {
			const table = m.lift(json, at);
			if (key) define(m, table, key, this.of(element, at));
			return table;
		};
		switch (form) {
			case "struct": return type.isOfLibrary ? unknown(at, "has a type of a library") : this.#struct(type, at);
			case "interface": return schema({});
			case "ptr": return this.of(type, at);
			case "map": return schema({ type: "object" }, element.form === "interface" && flavour.isLoose ? void 0 : "additionalProperties");
			case "slice":
				if (flavour.isLoose && element.shape.basic === "uint8") return schema(type === RAW_JSON ? {} : {
					type: "string",
					contentEncoding: "base64"
				});
				return schema({
					type: "array",
					...length ? {
						minItems: length,
						maxItems: length
					} : {}
				}, "items");
			case "foreign": {
				const name = `${origin.module}.${origin.path}`;
				if (!FOREIGN[name]) return unknown(at, `has a type of ${code(origin.module)}, which is not read`);
				return schema({
					type: FOREIGN[name],
					...flavour.isLoose && name === "time.Time" ? { format: "date-time" } : {}
				});
			}
			default: return PLAIN[form] ? schema({
				type: PLAIN[form],
				...form === "int" && !flavour.isLoose ? boundsOf(basic) : {}
			}) : unknown(at, "has a type that is not known");
		}
	}
	#struct(type, at) {
		const { m, flavour } = this;
		let parts = this.#structs.get(type);
		if (!parts) {
			const properties = m.table(at);
			const required = new Map();
			this.#addFields(type, properties, required, [type]);
			const names = Array.from(required, ([name, field]) => primitive(name, field.at));
			const hasFields = flavour.isLoose || type.shape.fields.length > 0;
			parts = m.object(at, {
				properties: hasFields ? properties : void 0,
				required: names.length > 0 ? m.list(at, names) : void 0
			});
			this.#structs.set(type, parts);
		}
		const [properties, required] = ["properties", "required"].map((name) => parts.slots.get(name)?.value);
		return m.table(at, {
			type: primitive("object", at),
			properties,
			required,
			additionalProperties: flavour.isClosed ? primitive(false, at) : void 0
		});
	}
	#addFields(type, properties, required, outer) {
		const { m, flavour } = this;
		for (const one of jsonFieldsOf(type)) {
			const { field, name, isInline } = one;
			const inner = field.type.bare;
			if (isInline) {
				if (inner.form !== "struct") open(m, properties, unknown(field.at, "is a type that is not read"));
				else if (!outer.includes(inner)) this.#addFields(inner, properties, required, [...outer, inner]);
				continue;
			}
			if (outer.slice(0, -1).some((it) => it.shape.fields.some((other) => other.name === field.name)) || inner.form === "func" || inner.form === "chan") continue;
			const schema = this.of(field.type, field.at);
			const described = flavour.describe(one, schema.kind === "object" ? schema : m.table(field.at));
			if (!described) continue;
			define(m, properties, name, schema.kind === "object" ? described.schema : schema, field.at);
			if (described.isRequired) required.set(name, field);
		}
	}
};
function schemaType(defaults) {
	const type = libraryStruct("Schema", () => [
		["Schema=$schema Version=$schema ID=$id Ref=$ref Type Title Description Pattern Format ContentEncoding ContentMediaType", STRING],
		["Deprecated ReadOnly WriteOnly UniqueItems", BOOL],
		["Const Minimum Maximum ExclusiveMinimum ExclusiveMaximum MultipleOf MinLength MaxLength", ANY],
		["MinItems MaxItems MinProperties MaxProperties", ANY],
		["Default", defaults],
		["Enum Examples", ANY.slice()],
		["Required Types=- PropertyOrder=-", STRING.slice()],
		["DependentRequired", mapOf(STRING.slice())],
		["Extra=- Extras=-", mapOf(ANY)],
		["Items AdditionalProperties PropertyNames Contains Not If Then Else", type.pointer()],
		["AllOf AnyOf OneOf PrefixItems", type.pointer().slice()],
		[`Properties PatternProperties DependentSchemas Defs=$defs Definitions=${defaults === ANY ? "$defs" : "definitions"}`, mapOf(type.pointer())]
	], {
		CloneSchemas: (m, { self }) => fromJson(m, toJson(m, self), type.pointer()),
		Resolve: (m, { at }) => attempted(m, unknown(at), at)
	});
	type.encode = (m, json, struct) => {
		const given = (name) => struct.slots.has(name) ? narrowed(toJson(m, own(m, struct, name)), (it) => it.kind !== "primitive") : void 0;
		const [types, properties] = [given("Types"), own(m, struct, "Properties")];
		if (types) define(m, json, "type", types);
		if (properties.kind === "object" && !json.slots.has("properties")) define(m, json, "properties", m.table(properties.at));
		for (const extra of [given("Extra"), given("Extras")]) if (extra) assign(m, json, propertiesOf(m, extra));
		const not = json.slots.size === 1 ? own(m, json, "not") : ABSENT;
		return not.kind === "object" && not.slots.size === 0 ? m.lift(false, json.at) : json;
	};
	type.decode = (m, json) => {
		const schema = structOf(m, type, json.at);
		if (json.kind === "object") return decoded(m, schema, json, type);
		if (json.kind === "primitive" && !json.value) define(m, schema, "Not", pointerTo(m, structOf(m, type, json.at)));
		return schema;
	};
	return type;
}
const keywordsOf = memoised((type) => new Set(jsonFieldsOf(type).map(({ name }) => name)));
function decoded(m, schema, json, type) {
	const fields = m.table(json.at);
	const extra = lazy(() => define(m, schema, "Extra", m.table(json.at)).value);
	for (const [name, slot] of json.slots) if (name === "type" && slot.value.kind === "list") define(m, schema, "Types", slot.value);
	else if (keywordsOf(type).has(name)) fields.slots.set(name, slot);
	else define(m, extra(), name, slot.value, slot.key);
	if (json.rest.value !== ABSENT) open(m, extra(), json.rest.value);
	return filled(m, schema, fields);
}
const GOOGLE_SCHEMA = schemaType(RAW_JSON);
const INVOPOP_SCHEMA = schemaType(ANY);
const JSONSCHEMA_GO = "github.com/google/jsonschema-go";
const GO_SDK = "github.com/modelcontextprotocol/go-sdk";
const MCP_GO = "github.com/mark3labs/mcp-go";
function say(m, schema, { field }, keyword, value) {
	if (value !== void 0 && value !== "") define(m, schema, keyword, m.lift(value, field.at));
}
function google(m, custom) {
	const packages = m.state(Packages);
	return {
		nullable: (packages.requires(JSONSCHEMA_GO) ? packages.isBefore(JSONSCHEMA_GO, 0, 4) : packages.isBefore("github.com/modelcontextprotocol/go-sdk", 1, 3)) ? ["ptr"] : ["ptr", "slice"],
		isClosed: true,
		isLoose: false,
		custom,
		describe(field, schema) {
			say(m, schema, field, "description", tagOf(field.field, "jsonschema"));
			return {
				schema,
				isRequired: !field.omits
			};
		}
	};
}
function mcpGo(m) {
	return {
		...google(m),
		describe(field, schema) {
			const parts = (tagOf(field.field, "jsonschema") ?? "").split(",").map((part) => part.trim()).filter(Boolean);
			const values = parts.flatMap((part) => part.startsWith("enum=") ? part.slice(5) : []);
			const words = parts.filter((part) => !part.startsWith("enum=")).join(", ");
			say(m, schema, field, "description", tagOf(field.field, "jsonschema_description")?.trim() || words);
			if (values.length > 0) say(m, schema, field, "enum", values);
			return {
				schema,
				isRequired: !field.omits
			};
		}
	};
}
const NUMBERS = "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf default enum example";
const KEYWORDS = {
	string: "minLength maxLength pattern format default enum example",
	integer: NUMBERS,
	number: NUMBERS,
	boolean: "default",
	array: "minItems maxItems uniqueItems default"
};
function addKeywords(m, schema, field, tags) {
	const type = stringOf(own(m, schema, "type")) ?? "";
	const known = KEYWORDS[type]?.split(" ") ?? [];
	for (const keyword of known) {
		const isText = /^(pattern|format)$/.test(keyword) || /^(string|array)$/.test(type) && /^(default|enum|example)$/.test(keyword);
		const parse = (text) => isText ? text : /^(true|false)$/.test(text) ? text === "true" : Number(text);
		const values = tags.flatMap(([name, text]) => name === keyword ? [parse(text)] : []).filter((it) => !Number.isNaN(it));
		const isList = keyword === "enum" || keyword === "example" || keyword === "default" && type === "array";
		if (values.length > 0) say(m, schema, field, keyword === "example" ? "examples" : keyword, isList ? values : values.at(-1));
	}
	const items = own(m, schema, "items");
	if (items.kind === "object") addKeywords(m, items, field, tags.filter(([name]) => !known.includes(name)));
}
function invopop(m, isClosed, needsTag, mapper = NIL) {
	return {
		nullable: [],
		isClosed,
		isLoose: true,
		custom(type) {
			const call = callWith([], type.at);
			const given = (isNullish(mapper) || type.form === "foreign" ? void 0 : narrowed(apply(m, mapper, [type], type.at), (it) => !isNullish(it))) ?? (type.hasMethod("JSONSchema") ? callMethod(m, zeroOf(m, type, type.at), "JSONSchema", call) : void 0);
			return given && toJson(m, given);
		},
		describe(field, schema) {
			const parts = (tagOf(field.field, "jsonschema") ?? "").split(/(?<!\\),/).map((part) => part.replaceAll("\\,", ","));
			if (parts[0] === "-") return void 0;
			const tags = parts.flatMap((part) => [/^([^=]*)=(.*)/s.exec(part)?.slice(1) ?? []]);
			say(m, schema, field, "description", tagOf(field.field, "jsonschema_description"));
			for (const [name = "", text = ""] of tags) {
				if (/^(title|description|type)$/.test(name)) say(m, schema, field, name, text);
				if (!/^(one|any)of_type$/.test(name)) continue;
				define(m, schema, "type", ABSENT);
				say(m, schema, field, `${name.slice(0, 3)}Of`, text.split(";").map((type) => ({ type })));
			}
			addKeywords(m, schema, field, tags);
			const { at } = field.field;
			return {
				schema: parts.includes("nullable") && m.table(at, { oneOf: m.list(at, [schema, m.lift({ type: "null" }, at)]) }) || schema,
				isRequired: parts.includes("required") || !needsTag && !field.omits
			};
		}
	};
}
var Inferences = class {
	goSdk;
	mcpGo;
	constructor(m) {
		this.goSdk = new Inference(m, google(m));
		this.mcpGo = new Inference(m, m.state(Packages).isBefore("github.com/mark3labs/mcp-go", 0, 46) ? invopop(m, false, false) : mcpGo(m));
	}
};
function googleSchemaFor(m, type, options, { at }) {
	if (!(type instanceof Type)) return void 0;
	const given = isNullish(options) ? NIL : read(m, options, "TypeSchemas");
	const custom = (one) => {
		const found = given.kind === "object" ? entryOf(m, given, one, at) : ABSENT;
		return found === ABSENT ? void 0 : toJson(m, found);
	};
	const inference = given.kind === "object" ? new Inference(m, google(m, custom)) : m.state(Inferences).goSdk;
	return succeeded(m, fromJson(m, inference.of(type, at), GOOGLE_SCHEMA.pointer()), at);
}
function reflected(m, { self, at }, type) {
	if (!(type instanceof Type)) return type?.kind === "unknown" ? type : unknown(at);
	const option = (name) => self?.kind === "object" ? read(m, self, name) : NIL;
	if ([
		"KeyNamer",
		"FieldNameTag",
		"AdditionalFields"
	].some((name) => truthOf(m, option(name)) !== false)) return unknown(at, "names fields in a way of its own");
	const [isOpen, needsTag] = ["AllowAdditionalProperties", "RequiredFromJSONSchemaTags"].map((name) => truthOf(m, option(name)));
	const inference = new Inference(m, invopop(m, isOpen === false, needsTag !== false, option("Mapper")));
	return fromJson(m, inference.of(type, at), INVOPOP_SCHEMA.pointer());
}
const REFLECTOR = libraryStruct("Reflector", () => [
	["AllowAdditionalProperties RequiredFromJSONSchemaTags", BOOL],
	["FieldNameTag", STRING],
	["Mapper KeyNamer AdditionalFields", ANY]
], {
	ReflectFromType: reflected,
	Reflect: (m, call, value) => reflected(m, call, typeOf(m, value))
});
const SCHEMA_LIBRARIES = [{
	modules: [`${JSONSCHEMA_GO}/jsonschema`, `${GO_SDK}/jsonschema`],
	rows: {
		Schema: worth(GOOGLE_SCHEMA),
		ForOptions: worth(libraryStruct("ForOptions", () => [["TypeSchemas", ANY]])),
		For: (m, call, callee) => googleSchemaFor(m, typeArguments.get(callee)?.[0], call.args[0] ?? NIL, call),
		ForType: taking((m, call, type, options) => googleSchemaFor(m, type, options, call))
	}
}, {
	modules: ["github.com/invopop/jsonschema"],
	rows: {
		Schema: worth(INVOPOP_SCHEMA),
		Reflector: worth(REFLECTOR),
		Reflect: taking((m, call, value) => reflected(m, call, typeOf(m, value))),
		ReflectFromType: taking(reflected),
		NewProperties: (m, { at }) => m.table(at),
		"{True,False}Schema": { value: (m, { member, at }) => fromJson(m, m.lift(member === "TrueSchema", at), INVOPOP_SCHEMA.pointer()) }
	}
}];
const derived = (m, at, ...parts) => term("derive", parts.map((part) => frozen(m, part)), at);
function shown(m, value) {
	return each(value, (option) => option.kind === "object" || option.kind === "list" ? derived(m, option.at, option) : option);
}
function formatted(m, at, [format = NIL, ...operands]) {
	return each(present(format), (option) => {
		const text = stringOf(option);
		if (text === void 0) return derived(m, at, option, ...operands.map(present));
		let next = 0;
		const parts = text.split(/(%[-+# \d.*]*(?:\[\d+\])?[a-zA-Z%])/).map((piece, place) => {
			if (place % 2 === 0 || piece === "%%") return primitive(place % 2 ? "%" : piece, option.at);
			next = Number(/\[(\d+)/.exec(piece)?.[1] ?? next + (piece.includes("*") ? 2 : 1));
			const operand = shown(m, present(operands[next - 1] ?? operands.at(-1) ?? NIL));
			const verb = piece.replace(/\[\d+\]/, "");
			if (/^%[svw]$/.test(verb)) return operand;
			if (verb === "%q") return compute(m, "json", [operand], at);
			if (verb === "%d") return compute(m, "number", [operand], at);
			return /[sv]$/.test(verb) ? derived(m, at, operand) : compute(m, "scrambled", [operand], at);
		});
		return concat(m, at, ...parts);
	});
}
const printed = (m, at, items, name) => name.endsWith("f") ? formatted(m, at, items) : concat(m, at, ...items.map((it) => shown(m, present(it))), name.endsWith("ln") ? "\n" : "");
const BUILDER = libraryStruct("Builder", () => [["text", STRING]], {
	"Write WriteString": (m, { self, at }, text) => write(m, self, "text", concat(m, at, read(m, self, "text"), text)),
	"WriteByte WriteRune": (m, { self, at }, rune) => write(m, self, "text", concat(m, at, read(m, self, "text"), STRING.invoke(m, callWith([rune], at)))),
	ReadFrom: (m, { self, at }, source) => write(m, self, "text", derived(m, at, source)),
	"String Bytes": (m, { self }) => read(m, self, "text"),
	Len: (m, { self, at }) => length(m, read(m, self, "text"), at),
	Reset: (m, { self, at }) => write(m, self, "text", primitive("", at)),
	Grow: () => NIL
});
function contentOf(m, reader) {
	return each(reader, (option) => option.kind === "object" && option.type === BUILDER.holder() ? read(m, option, "text") : option);
}
const escaped = (text) => text.replace(/[^\w\s]/g, "\\$&");
function without(side) {
	return (m, at, text, affix) => {
		const has = compute(m, `${side}sWith`, [text, affix], at);
		const known = stringOf(affix);
		if (known === void 0) return [select(m, has, derived(m, at, text), text), has];
		const pattern = side === "start" ? `^${escaped(known)}` : `${escaped(known)}$`;
		return [compute(m, "replacePattern", [text, ...[
			pattern,
			"",
			""
		].map((it) => primitive(it, at))], at), has];
	};
}
const trimming = (side) => taking((m, { at }, text, affix) => without(side)(m, at, text, affix)[0]);
const cutting = (side) => taking((m, { at }, text, affix) => results(m, at, ...without(side)(m, at, text, affix)));
const operate = (m, operator, at, ...operands) => compute(m, operator, operands.map((it) => typeof it === "string" ? primitive(it, at) : it), at);
const fields = (m, text, at) => operate(m, "splitPattern", at, operate(m, "trim", at, text), "\\s+", "");
const STRINGS = {
	"{Builder,Buffer}": worth(BUILDER),
	NewReader: identity,
	"NewBuffer{,String}": taking((m, { at }, text) => pointerTo(m, structOf(m, BUILDER, at, { text: text.kind === "primitive" && !text.value ? void 0 : text }))),
	Clone: identity,
	ToLower: computing("lower"),
	ToUpper: computing("upper"),
	TrimSpace: taking((m, { at }, text) => text instanceof Encoded ? text : compute(m, "trim", [text], at)),
	Trim: computing("trim"),
	TrimLeft: computing("trimStart"),
	TrimRight: computing("trimEnd"),
	TrimPrefix: trimming("start"),
	TrimSuffix: trimming("end"),
	CutPrefix: cutting("start"),
	CutSuffix: cutting("end"),
	Contains: computing("includes"),
	ContainsRune: taking((m, { at }, text, rune) => operate(m, "includes", at, text, STRING.invoke(m, callWith([rune], at)))),
	ContainsAny: taking((m, { at }, text, characters) => {
		const known = stringOf(characters);
		return known ? operate(m, "matches", at, text, `[${escaped(known)}]`, "") : void 0;
	}),
	HasPrefix: computing("startsWith"),
	HasSuffix: computing("endsWith"),
	Equal: computing("equals"),
	EqualFold: taking((m, { at }, a, b) => operate(m, "equals", at, operate(m, "lower", at, a), operate(m, "lower", at, b))),
	Index: computing("indexOf"),
	LastIndex: computing("lastIndexOf"),
	Repeat: computing("repeat"),
	ReplaceAll: computing("replaceAll"),
	Replace: taking((m, { at }, text, old, by, count) => {
		const operator = numberOf(count) === 1 ? "replaceFirst" : numberOf(count) === -1 ? "replaceAll" : void 0;
		return operator && operate(m, operator, at, text, old, by);
	}),
	Split: computing("split"),
	SplitSeq: taking((m, { at }, text, separator) => sequenceOf(m, operate(m, "split", at, text, separator), at)),
	SplitN: taking((m, { at }, text, separator, count) => {
		const [whole, mark, most] = [
			stringOf(text),
			stringOf(separator),
			numberOf(count)
		];
		if (whole === void 0 || !mark || !most) return void 0;
		const parts = whole.split(mark);
		return m.lift(most > 0 && parts.length > most ? [...parts.slice(0, most - 1), parts.slice(most - 1).join(mark)] : parts, at);
	}),
	Cut: taking((m, { at }, text, separator) => {
		const mark = stringOf(separator);
		if (!mark) return void 0;
		const cut = (pattern) => operate(m, "replacePattern", at, text, pattern, "s", "");
		return results(m, at, cut(`${escaped(mark)}.*`), cut(`^.*?(?:${escaped(mark)}|$)`), operate(m, "includes", at, text, mark));
	}),
	Fields: taking((m, { at }, text) => stringOf(text)?.trim() === "" ? m.list(at, []) : fields(m, text, at)),
	Join: taking((m, { at }, list, separator) => joined(m, itemsIn(m, list, at), separator, at))
};
const POSIX_CLASSES = {
	alpha: "a-zA-Z",
	digit: "0-9",
	alnum: "a-zA-Z0-9",
	lower: "a-z",
	upper: "A-Z",
	space: "\\s",
	word: "\\w",
	xdigit: "0-9a-fA-F"
};
const PIECES = {
	"(?P<": "(?<",
	"\\A": "^",
	"\\z": "$"
};
function patternOf(written) {
	const [lead = "", flags = ""] = /^\(\?([ims]+)\)/.exec(stringOf(written) ?? "") ?? [];
	const source = stringOf(written)?.slice(lead.length).replace(/\\.|\(\?P<|\[:(\w+):\]/gs, (piece, name) => POSIX_CLASSES[name] ?? PIECES[piece] ?? piece);
	const all = source?.includes("\\p{") ? `${flags}u` : flags;
	const method = (m, name, { args: [text = NIL, by = NIL], at }) => {
		if (name === "String") return written;
		if (source !== void 0 && /^Match(String)?$/.test(name)) return operate(m, "matches", at, text, source, all);
		if (source !== void 0 && /^Find(String)?Submatch$/.test(name)) return operate(m, "match", at, text, source, all);
		const replacement = /^ReplaceAll(String)?$/.test(name) ? stringOf(by)?.replace(/\$\{(\d+)\}/g, "$$$1") : void 0;
		return source === void 0 || replacement === void 0 ? derived(m, at, text) : operate(m, "replacePattern", at, text, source, `${all}g`, replacement);
	};
	return {
		kind: "model",
		at: written.at,
		method
	};
}
const anError = (_, { at }, { origin }) => Object.assign(symbol(origin.next("()"), at), { truth: true });
const parsesNumber = taking((m, { at }, text) => {
	const number = compute(m, "number", [text], at);
	const isNumber = operate(m, "matches", at, text, "^[-+]?\\d+(\\.\\d*)?$", "");
	return results(m, at, number, select(m, not(m, isNumber, at), Object.assign(blameFor(NIL, at), { truth: true }), NIL));
});
const TEXT = [
	{
		modules: ["strings", "bytes"],
		rows: STRINGS
	},
	{
		modules: ["fmt"],
		rows: {
			"Sprint{,f,ln}": (m, { items, at }, { member }) => printed(m, at, items, member),
			"Print{,f,ln}": (m, call) => (print(m, call), NIL),
			"Fprint{,f,ln}": (m, call, { member }) => {
				const { args: [target = NIL], items, at } = call;
				if (optionsOf(target).some((it) => it.kind === "unknown" && it.origin?.path === "Stdout")) print(m, call);
				else if (target.kind !== "unknown" || target.origin?.path !== "Stderr") callMethod(m, target, "Write", {
					...call,
					...callWith([printed(m, at, items.slice(1), member)], at),
					callee: call.callee
				});
				return attempted(m, blameFor(NIL, at), at);
			},
			Errorf: anError
		}
	},
	{
		modules: ["errors", "github.com/pkg/errors"],
		rows: {
			"{New,Errorf}": anError,
			"Wrap{,f}": identity,
			"{Is,As}": (_, { at }) => blameFor(NIL, at)
		}
	},
	{
		modules: ["strconv"],
		rows: {
			"{Itoa,FormatInt,FormatUint,FormatFloat}": taking((m, { at }, value) => concat(m, at, compute(m, "number", [value], at))),
			FormatBool: taking((m, { at }, value) => select(m, value, primitive("true", at), primitive("false", at))),
			Quote: computing("json"),
			"{Atoi,ParseInt,ParseUint,ParseFloat}": parsesNumber,
			ParseBool: taking((m, { at }, text) => attempted(m, operate(m, "includes", at, m.lift([
				"1",
				"t",
				"T",
				"true",
				"True",
				"TRUE"
			], at), text), at))
		}
	},
	{
		modules: ["unicode/utf8"],
		rows: { "RuneCount{,InString}": computing("length") }
	},
	{
		modules: ["regexp"],
		rows: {
			MustCompile: taking((_, __, source) => patternOf(source)),
			Compile: taking((m, { at }, source) => (stringOf(source) === void 0 ? attempted : succeeded)(m, patternOf(source), at)),
			MatchString: taking((m, { at }, source, text) => succeeded(m, patternOf(source).method(m, "Match", callWith([text], at)), at))
		}
	},
	{
		modules: [
			"io",
			"io/ioutil",
			"bufio"
		],
		rows: {
			ReadAll: taking((m, { at }, reader) => attempted(m, contentOf(m, reader), at)),
			"{NopCloser,LimitReader}": identity
		}
	},
	{
		modules: [
			"encoding/hex",
			"encoding/base64",
			"crypto/sha*",
			"crypto/md5"
		],
		rows: { "{EncodeToString,{,Raw}URLEncoding.EncodeToString,Sum*}": computing("scrambled") }
	},
	{
		modules: ["github.com/alessio/shellescape", "al.essio.dev/pkg/shellescape"],
		rows: { Quote: computing("shellQuote") }
	}
];
const VIPER = "github.com/spf13/viper";
function unmarshal(m, { at }, bytes, target) {
	const json = parsedJson(m, bytes);
	fill(m, target, json);
	return m.request || json.kind === "unknown" ? unknown(at, "may fail") : NIL;
}
const streamOf = (callee) => callsBehind(callee)[0]?.call.args[0] ?? unknown(callee.at);
var Defaults = class {
	byKey = new Map();
};
const exits = (m) => m.request || m.state(Servers).offers.length === 0 ? m.leave(THROW) : NIL;
function isSetting(value) {
	if (value.kind !== "unknown" || value.operator) return false;
	return value.origin?.module === VIPER || value.origin?.module === "os" || (value.cause ?? value).why === "is known only at run time";
}
function byDefault(m, text) {
	if (text.kind === "unknown" && text.operator === "concat") return compute(m, "concat", text.operands.map((part) => byDefault(m, part)), text.at);
	if (text.kind !== "choice" || !optionsOf(text).some((option) => stringOf(option))) return text;
	return narrowed(text, (option) => !isSetting(option));
}
const SETTINGS = [
	{
		modules: [
			"encoding/json",
			"encoding/json/v2",
			"github.com/goccy/go-json",
			"github.com/bytedance/sonic",
			"github.com/segmentio/encoding/json"
		],
		rows: {
			RawMessage: worth(RAW_JSON),
			"Marshal{,Indent}": taking((m, { at }, value) => (m.request ? attempted : succeeded)(m, new Encoded(m, toJson(m, value), at), at)),
			Unmarshal: taking(unmarshal),
			"NewDecoder().Decode": (m, call, callee) => unmarshal(m, call, contentOf(m, streamOf(callee)), call.args[0] ?? NIL),
			"NewEncoder().Encode": (m, { args: [value = NIL], at }, callee) => {
				callMethod(m, streamOf(callee), "Write", callWith([new Encoded(m, toJson(m, value), at)], at));
			}
		}
	},
	{
		modules: ["github.com/mitchellh/mapstructure", "github.com/go-viper/mapstructure/v2"],
		rows: { "{,Weak}Decode": taking((m, call, value, target) => unmarshal(m, call, new Encoded(m, toJson(m, value), call.at), target)) }
	},
	{
		modules: [VIPER],
		rows: {
			"{,New().}SetDefault": taking((m, _, key, value) => (m.state(Defaults).byKey.set(stringOf(key), value), NIL)),
			"{,New().}GetString": (m, call, callee) => {
				const [setting, key] = [resultOf(m, callee, call), stringOf(call.args[0])];
				const known = key === void 0 ? void 0 : m.state(Defaults).byKey.get(key);
				return known && setting.kind === "unknown" ? either([known, setting], setting) : setting;
			}
		}
	},
	{
		modules: ["context"],
		rows: { "{Context,Background,TODO,With*}()": { value: (m, { at }) => symbol(m.language.packages.rootOf("context").next("Context").next("()"), at) } }
	},
	{
		modules: ["os"],
		rows: { Exit: exits }
	},
	{
		modules: [
			"log",
			"github.com/sirupsen/logrus",
			"k8s.io/klog/v2"
		],
		rows: { "{,**.}{Fatal,Panic}*": exits }
	}
];
function objectWith(m, module, type, at, methods, fields) {
	const object = m.object(at, {
		...fields,
		[BASE]: m.symbol(module, [type, "()"], at)
	});
	for (const [names, method] of Object.entries(methods)) {
		const native = (_, call) => method(m, call) ?? NIL;
		for (const name of names.split(" ")) object.slots.set(name, {
			value: m.native(native),
			key: at,
			owner: m.branch
		});
	}
	return object;
}
const reworded = new WeakSet();
function tidy(m, entry) {
	const change = (holder, name, by) => {
		for (const table of optionsOf(holder)) {
			const slot = table.kind === "object" ? table.slots.get(name) : void 0;
			const value = slot && by(slot.value);
			if (value && value !== slot.value) m.write(slot, value);
		}
	};
	const reword = (part) => {
		for (const table of optionsOf(part)) {
			if (table.kind !== "object" || reworded.has(table)) continue;
			reworded.add(table);
			for (const name of ["title", "description"]) change(table, name, (text) => byDefault(m, text));
			for (const { value } of table.slots.values()) reword(value);
		}
	};
	reword(entry);
	for (const name of ["inputSchema", "outputSchema"]) change(entry, name, (schema) => each(schema, (it) => stringOf(it) === void 0 ? it : parsedJson(m, it)));
	for (const schema of optionsOf(own(m, entry, "inputSchema"))) if (schema.kind === "object") change(own(m, schema, "properties"), "", (value) => doubtAbout(value) ? ABSENT : value);
}
function isAlike(a, b) {
	const areAlike = (these, those) => these.length === those.length && these.every((item, place) => isAlike(item, those[place]));
	if (a === b || !a || !b) return a === b;
	if (a.kind === "primitive" && b.kind === "primitive") return a.value === b.value && a !== ABSENT && b !== ABSENT;
	if (a.kind === "list" && b.kind === "list") return areAlike(a.value, b.value);
	if (a.kind === "choice" && b.kind === "choice") return areAlike(a.options, b.options);
	if (a.kind !== "object" || b.kind !== "object" || a.slots.size !== b.slots.size) return false;
	return a.rest.value === b.rest.value && [...a.slots].every(([name, { value }]) => isAlike(value, b.slots.get(name)?.value));
}
var Schemas = class {
	#entries = new Map();
	share(entry, { file, start }) {
		const key = `${file.path}:${start} ${stringOf(entry.slots.get("name")?.value)}`;
		for (const name of ["inputSchema", "outputSchema"]) {
			const slot = entry.slots.get(name);
			const earlier = this.#entries.get(key)?.slice(-4).map((it) => it.slots.get(name)?.value);
			if (slot) slot.value = earlier?.find((schema) => isAlike(schema, slot.value)) ?? slot.value;
		}
		addTo(this.#entries, key, entry);
	}
};
function offer(m, declared, given, more) {
	if (m.request) return;
	for (const option of optionsOf(declared)) {
		const site = option.kind === "object" ? option.at : given.site;
		for (const entry of isNullish(option) ? [] : optionsOf(toJson(m, option))) {
			if (entry.kind === "object") {
				if (stringOf(own(m, entry, "name")) === "") continue;
				tidy(m, entry);
				more?.(entry);
				m.state(Schemas).share(entry, site);
			}
			m.state(Servers).offer({
				...given,
				entry,
				site,
				extent: site
			});
		}
	}
}
function asTable({ at, slots, rest }) {
	return Object.assign(new Obj(at, rest.owner, slots), {
		rest,
		isTable: true
	});
}
const anyArgument = (args) => term("derive", Array.from(args.slots.values(), ({ value }) => value), args.at);
function answerOf(m, handler, operands, count, at) {
	const all = apply(m, handler, [m.symbol("context", ["Context", "()"], at), ...operands], at);
	if (m.exit) return NIL;
	const sent = each(resultAt(m, all, 0), (result) => {
		if (result.kind !== "object" && !isNullish(result)) return result;
		const field = (name) => result.kind === "object" ? result.slots.get(name)?.value : void 0;
		const structured = count === 3 ? resultAt(m, all, 1) : field("StructuredContent");
		return m.object(result.at, {
			isError: field("IsError"),
			content: field("Content") ?? field("Messages") ?? field("Contents"),
			structuredContent: structured && (count === 3 || structured.kind !== "choice") ? toJson(m, structured) : void 0
		});
	});
	return select(m, isSome(m, resultAt(m, all, count - 1), at), m.object(at, { isError: primitive(true, at) }), sent);
}
function elicited(m, { at }) {
	const answer = term("answer", [argumentNamed("", at)], at);
	const [Action, Content] = ["action", "content"].map((name) => compute(m, "index", [answer, primitive(name, at)], at));
	return attempted(m, m.object(at, {
		Action,
		Content
	}), at);
}
const MODULE = `${GO_SDK}/mcp`;
const HINTS$1 = libraryStruct("ToolAnnotations", () => [
	["Title", STRING],
	["ReadOnlyHint IdempotentHint", BOOL],
	["DestructiveHint OpenWorldHint", BOOL.pointer()]
]);
HINTS$1.encode = (m, json) => {
	for (const name of m.state(Packages).isBefore("github.com/modelcontextprotocol/go-sdk", 1, 7) ? [] : ["readOnlyHint", "idempotentHint"]) define(m, json, name, orElse(own(m, json, name), () => primitive(false, json.at)));
	return json;
};
const UNSERVED = [["Meta=-", mapOf(ANY)], ["Icons=-", ANY.slice()]];
const TOOL$1 = libraryStruct("Tool", () => [
	["Name! Title Description", STRING],
	["InputSchema OutputSchema", ANY],
	["Annotations", HINTS$1.pointer()],
	...UNSERVED
]);
const PROMPT_ARGUMENT = libraryStruct("PromptArgument", () => [["Name! Title Description", STRING], ["Required", BOOL]]);
const PROMPT = libraryStruct("Prompt", () => [
	["Name! Title Description", STRING],
	["Arguments", PROMPT_ARGUMENT.slice()],
	...UNSERVED
]);
const RESOURCE = libraryStruct("Resource", () => [["Name! Title Description URI=uri URITemplate=uriTemplate MIMEType=mimeType", STRING], ...UNSERVED]);
const RESULT = libraryStruct("CallToolResult", () => [
	["Content", ANY.slice()],
	["StructuredContent", ANY],
	["IsError", BOOL],
	...UNSERVED
], { SetError: (m, { self, at }) => write(m, self, "IsError", primitive(true, at)) });
const FUNCTION = new Type({ form: "func" }, "Handler");
function handlerFor([input = ANY, output = ANY]) {
	const type = new Type({
		form: "func",
		params: [
			ANY,
			ANY,
			input
		],
		results: [
			ANY,
			output,
			basic("error")
		]
	});
	return Object.assign(type, { instantiate: handlerFor });
}
function requestOf$1(m, type, params, { at }) {
	const Params = objectWith(m, MODULE, "CallToolParamsRaw", at, {}, params);
	const Session = m.symbol(MODULE, ["ServerSession", "()"], at);
	return objectWith(m, MODULE, type, at, { GetParams: () => Params }, {
		Params,
		Session
	});
}
const toolRequest = (m, args, name) => requestOf$1(m, "CallToolRequest", {
	Name: primitive(name, args.at),
	Arguments: new Encoded(m, asTable(args), args.at)
}, args);
function adds(kind, request) {
	return (m, { args: [declared = NIL, handler = NIL], at }) => offer(m, declared, {
		kind,
		site: at,
		answer: (args, name) => answerOf(m, handler, [request(m, args, name)], 2, at)
	});
}
const SERVER_METHODS = {
	AddTool: adds("tool", toolRequest),
	AddPrompt: adds("prompt", (m, args) => requestOf$1(m, "GetPromptRequest", { Arguments: asTable(args) }, args)),
	"AddResource AddResourceTemplate": adds("resource", (m, args) => requestOf$1(m, "ReadResourceRequest", { URI: anyArgument(args) }, args)),
	"Run Connect": (m, { args: [, transport = NIL], at }) => {
		if (optionsOf(transport).some((it) => /^(New)?StdioTransport$/.test(typeOf(m, it)?.name ?? ""))) m.state(Servers).stdio ??= at;
		return unknown(at, "may fail");
	}
};
function newServer$1(m, { args: [, options = NIL], at }) {
	const server = objectWith(m, MODULE, "Server", at, SERVER_METHODS);
	m.state(Servers).made(server);
	if (options.kind === "object") m.state(Servers).instructions.push(read(m, options, "Instructions"));
	return server;
}
function addTool(m, { args: [, tool = NIL, given = NIL], at }, written = []) {
	for (const handler of optionsOf(given)) {
		const { params, results } = typeOf(m, handler)?.shape ?? {};
		const [input = params?.[2], output = results?.[1]] = written;
		const schemaOf = (type) => {
			if (type) return type === ANY ? m.lift({ type: "object" }, at) : m.state(Inferences).goSdk.of(type.bare, at);
			return handler.kind === "unknown" ? handler : unknown(handler.at, "has a type that is not known");
		};
		const answer = (args, name) => answerOf(m, handler, [toolRequest(m, args, name), fromJson(m, asTable(args), input ?? ANY)], 3, at);
		offer(m, tool, {
			kind: "tool",
			site: at,
			answer,
			isValidated: true
		}, (entry) => {
			define(m, entry, "inputSchema", orElse(own(m, entry, "inputSchema"), () => schemaOf(input)));
			const isUntyped = output?.shape.methods?.length === 0;
			define(m, entry, "outputSchema", orElse(own(m, entry, "outputSchema"), () => isUntyped ? ABSENT : schemaOf(output)));
		});
	}
	return NIL;
}
const OFFICIAL = {
	modules: [MODULE],
	rows: {
		"{NewServer,Server}": newServer$1,
		AddTool: (m, call, callee) => addTool(m, call, typeArguments.get(callee)),
		"Server().AddTool": (m, call) => SERVER_METHODS["AddTool"](m, call) ?? NIL,
		Tool: worth(TOOL$1),
		ToolAnnotations: worth(HINTS$1),
		Prompt: worth(PROMPT),
		PromptArgument: worth(PROMPT_ARGUMENT),
		"Resource{,Template}": worth(RESOURCE),
		CallToolResult: worth(RESULT),
		Meta: worth(mapOf(ANY)),
		"{Tool,Prompt,Resource,Method}Handler": worth(FUNCTION),
		Middleware: worth(FUNCTION),
		ToolHandlerFor: worth(handlerFor([])),
		"**.Elicit": elicited
	}
};
const SCHEMA = libraryStruct("ToolInputSchema", () => [
	["Type!", STRING],
	["Properties Defs=$defs", mapOf(ANY)],
	["Required", STRING.slice()],
	["AdditionalProperties", ANY]
]);
SCHEMA.encode = (m, json) => {
	if (!json.slots.has("properties")) define(m, json, "properties", m.table(json.at));
	return json;
};
const HINTS = libraryStruct("ToolAnnotation", () => [["Title", STRING], ["ReadOnlyHint DestructiveHint IdempotentHint OpenWorldHint", BOOL.pointer()]]);
const TOOL = libraryStruct("Tool", () => [
	["Name! Title Description", STRING],
	["InputSchema! OutputSchema!", SCHEMA],
	["RawInputSchema RawOutputSchema", RAW_JSON],
	["Annotations!", HINTS],
	["Meta=- Icons=-", ANY]
], { GetName: (m, { self }) => read(m, self, "Name") });
TOOL.encode = (m, json) => {
	for (const side of ["Input", "Output"]) {
		const name = `${side.toLowerCase()}Schema`;
		const isUnset = (it) => side === "Output" && it.kind === "object" && stringOf(own(m, it, "type")) === "";
		const built = () => each(own(m, json, name), (it) => isUnset(it) ? ABSENT : it);
		define(m, json, name, orElse(own(m, json, `raw${side}Schema`), built));
		define(m, json, `raw${side}Schema`, ABSENT);
	}
	return json;
};
function configure(m, target, options, opened) {
	forEach(m, options, (option) => {
		for (const one of optionsOf(option)) if (one.kind === "unknown") open(m, opened(), one);
		return apply(m, option, [target], option.at);
	});
}
const option = (act) => (m, call) => m.native((_, { args: [target = NIL] }) => act(m, call, target, ...call.args, NIL) ?? NIL, call.at);
const setsField = (name, holder) => option((m, _, target, value) => write(m, holder ? read(m, target, holder) : target, name, value));
function setKeyword(m, schema, keyword, value) {
	setIndex(m, schema, primitive(keyword, value.at), value, value.at);
	return NIL;
}
function appendTo(m, holder, name, item) {
	return write(m, holder, name, m.list(item.at, [...itemsIn(m, read(m, holder, name), item.at), item]));
}
function property(m, type, options, { at }) {
	const schema = m.table(at, {
		type: type ? primitive(type, at) : void 0,
		properties: type === "object" ? m.table(at) : void 0
	});
	configure(m, schema, options, () => schema);
	return schema;
}
const withProperty = (m, given, callee) => option((_, call, tool, name) => {
	const type = callee.member.slice(4).toLowerCase();
	const schema = property(m, type === "any" ? void 0 : type, call.items.slice(1), call);
	const input = read(m, tool, "InputSchema");
	const flag = each(own(m, schema, "required"), (it) => it.kind === "list" ? NIL : it);
	const isRequired = flag === ABSENT && schema.rest.value !== ABSENT ? schema.rest.value : flag;
	if (flag !== NIL) define(m, schema, "required", ABSENT);
	decide(m, isRequired, () => appendTo(m, input, "Required", name), nothing);
	setIndex(m, read(m, input, "Properties"), name, schema, call.at);
	return NIL;
})(m, given, callee);
const withInferred = (m, given, callee) => option((_, { at }, tool) => {
	const [type] = typeArguments.get(callee) ?? [];
	const isInput = callee.member.includes("Input");
	const schema = type ? m.state(Inferences).mcpGo.of(type.bare, at) : unknown(at);
	if (isInput) write(m, read(m, tool, "InputSchema"), "Type", primitive("", at));
	else if (schema.kind === "object") define(m, schema, "type", primitive("object", at));
	return write(m, tool, isInput ? "RawInputSchema" : "RawOutputSchema", new Encoded(m, schema, at));
})(m, given, callee);
function built(m, type, { items, at }, fields, count) {
	const struct = structOf(m, type, at, fields);
	configure(m, pointerTo(m, struct), items.slice(count), () => type === TOOL ? read(m, read(m, struct, "InputSchema"), "Properties") : NIL);
	return struct;
}
const keywordOf = (name) => ({
	Min: "minimum",
	Max: "maximum"
})[name] ?? (name.startsWith("Default") ? "default" : name[0].toLowerCase() + name.slice(1));
const DECLARATIONS = {
	Tool: worth(TOOL),
	"Tool{Input,Output,Arguments}Schema": worth(SCHEMA),
	ToolAnnotation: worth(HINTS),
	Prompt: worth(PROMPT),
	PromptArgument: worth(PROMPT_ARGUMENT),
	"Resource{,Template}": worth(RESOURCE),
	"{Tool,Property,Prompt,Argument,Resource,ResourceTemplate}Option": worth(FUNCTION),
	NewTool: taking((m, call, Name) => {
		const { at } = call;
		const [no, yes] = [false, true].map((truth) => pointerTo(m, primitive(truth, at)));
		const InputSchema = structOf(m, SCHEMA, at, {
			Type: primitive("object", at),
			Properties: m.table(at)
		});
		const Annotations = structOf(m, HINTS, at, {
			ReadOnlyHint: no,
			DestructiveHint: yes,
			IdempotentHint: no,
			OpenWorldHint: yes
		});
		const hints = m.state(Packages).isBefore("github.com/mark3labs/mcp-go", 0, 21) ? {} : { Annotations };
		return built(m, TOOL, call, {
			Name,
			InputSchema,
			...hints
		}, 1);
	}),
	NewToolWithRawSchema: taking((m, { at }, Name, Description, RawInputSchema) => structOf(m, TOOL, at, {
		Name,
		Description,
		RawInputSchema
	})),
	"With{String,Number,Integer,Boolean,Array,Object,Any}": withProperty,
	"With{,Cached}{Input,Output}Schema": withInferred,
	WithRawInputSchema: setsField("RawInputSchema"),
	WithRawOutputSchema: setsField("RawOutputSchema"),
	WithSchemaAdditionalProperties: setsField("AdditionalProperties", "InputSchema"),
	"{With{,Prompt,Resource,Template}Description,ArgumentDescription}": setsField("Description"),
	"{With{Tool,Prompt,Resource,Template}Title,ArgumentTitle}": setsField("Title"),
	"With{,Template}MIMEType": setsField("MIMEType"),
	WithToolAnnotation: option((m, _, tool, hints) => write(m, tool, "Annotations", copyOf(m, hints))),
	WithTitleAnnotation: setsField("Title", "Annotations"),
	"With*HintAnnotation": (m, given, callee) => option((_, __, tool, hint) => write(m, read(m, tool, "Annotations"), callee.member.slice(4, -10), pointerTo(m, hint)))(m, given, callee),
	"With{*Icons,DeferLoading,TaskSupport,Annotations,TemplateAnnotations,LastModified,ResourceSize}": option(nothing),
	Required: option((m, { at }, schema) => setKeyword(m, schema, "required", primitive(true, at))),
	Enum: option((m, { items, at }, schema) => setKeyword(m, schema, "enum", m.list(at, items))),
	"{Description,Title,Default{String,Number,Bool,Array},{Min,Max}{,Length,Items,Properties},Pattern,MultipleOf,Items,UniqueItems,{,Additional}Properties,PropertyNames}": (m, given, callee) => option((_, __, schema, value) => setKeyword(m, schema, keywordOf(callee.member), value))(m, given, callee),
	WithStringEnumItems: option((m, { at }, schema, values) => setKeyword(m, schema, "items", m.table(at, {
		type: primitive("string", at),
		enum: values
	}))),
	"With{String,Number,Integer,Boolean}Items": (m, given, callee) => option((_, call, schema) => setKeyword(m, schema, "items", property(m, callee.member.slice(4, -5).toLowerCase(), call.items, call)))(m, given, callee),
	NewPrompt: taking((m, call, Name) => built(m, PROMPT, call, { Name }, 1)),
	WithArgument: option((m, call, prompt, Name) => appendTo(m, prompt, "Arguments", built(m, PROMPT_ARGUMENT, call, { Name }, 1))),
	RequiredArgument: option((m, { at }, argument) => write(m, argument, "Required", primitive(true, at))),
	NewResource: taking((m, call, URI, Name) => built(m, RESOURCE, call, {
		URI,
		Name
	}, 2)),
	NewResourceTemplate: taking((m, call, URITemplate, Name) => built(m, RESOURCE, call, {
		URITemplate,
		Name
	}, 2))
};
const [TYPES, SERVER] = [`${MCP_GO}/mcp`, `${MCP_GO}/server`];
const argumentsOf = (m, request) => read(m, read(m, request, "Params"), "Arguments");
const argumentIn = (m, request, key, { at }) => each(element(m, argumentsOf(m, request), key, at), (it) => it.kind === "primitive" ? void 0 : it);
const getters = (prefix) => [
	"String",
	"Int",
	"Float",
	"Bool"
].flatMap((kind) => [`${prefix}${kind}`, `${prefix}${kind}Slice`]).join(" ");
const REQUEST = libraryStruct("CallToolRequest", () => [], {
	"GetArguments GetRawArguments": (m, { self }) => argumentsOf(m, self),
	[getters("Get")]: (m, call, key) => argumentIn(m, call.self, key, call),
	[getters("Require")]: (m, call, key) => attempted(m, argumentIn(m, call.self, key, call), call.at),
	BindArguments: (m, call, target) => unmarshal(m, call, new Encoded(m, argumentsOf(m, call.self), call.at), target)
});
function requestOf(m, args, name) {
	const { at } = args;
	const params = {
		Name: primitive(name, at),
		Arguments: asTable(args),
		URI: anyArgument(args)
	};
	return structOf(m, REQUEST, at, {
		Params: objectWith(m, TYPES, "CallToolParams", at, {}, params),
		Header: m.symbol("net/http", ["Header", "()"], at)
	});
}
function serverMethods(isValidated) {
	const tools = [];
	const add = (m, kind, declared, handler, { at }) => {
		if (kind === "tool" && !m.request) tools.push({
			Tool: declared,
			Handler: handler
		});
		offer(m, declared, {
			kind,
			site: at,
			isValidated,
			answer: (args, name) => answerOf(m, handler, [requestOf(m, args, name)], 2, at)
		});
	};
	const listed = (m, { at }) => {
		const table = m.table(at);
		for (const pair of tools) setEntry(m, table, read(m, pair.Tool, "Name"), pointerTo(m, structOf(m, SERVER_TOOL, at, pair)));
		return table;
	};
	const one = (kind, skipped = 0) => (m, call) => add(m, kind, call.args[skipped] ?? NIL, call.args[skipped + 1] ?? NIL, call);
	const all = (kind, field, skipped = 0) => (m, call) => {
		for (const pair of call.items.slice(skipped).flatMap((item) => optionsOf(present(item)))) if (pair.kind !== "primitive") add(m, kind, read(m, pair, field), read(m, pair, "Handler"), call);
	};
	return {
		"AddTool AddTaskTool": one("tool"),
		AddSessionTool: one("tool", 1),
		"AddTools SetTools AddTaskTools": all("tool", "Tool"),
		AddSessionTools: all("tool", "Tool", 1),
		ListTools: listed,
		GetTool: (m, call) => element(m, listed(m, call), call.args[0] ?? NIL, call.at),
		AddPrompt: one("prompt"),
		"AddPrompts SetPrompts": all("prompt", "Prompt"),
		"AddResource AddResourceTemplate": one("resource"),
		"AddResources SetResources": all("resource", "Resource"),
		"AddResourceTemplates SetResourceTemplates": all("resource", "Template"),
		RequestElicitation: elicited
	};
}
const newServer = (m, { items, at }) => {
	const isValidated = items.some((it) => it.kind === "unknown" && it.origin?.path === "WithInputSchemaValidation()");
	const server = objectWith(m, SERVER, "MCPServer", at, serverMethods(isValidated));
	m.state(Servers).made(server);
	return server;
};
const typedHandler = (isStructured) => taking((m, { at }, handler) => m.native((_, { args: [context = NIL, request = NIL] }) => {
	const args = fromJson(m, argumentsOf(m, request), typeOf(m, handler)?.shape.params?.[2] ?? ANY);
	const all = apply(m, handler, [
		context,
		request,
		args
	], at);
	if (!isStructured) return all;
	return results(m, at, pointerTo(m, structOf(m, RESULT, at, { StructuredContent: resultAt(m, all, 0) })), resultAt(m, all, 1));
}, at));
const newResult = (m, { items, args, at }, { member }) => {
	const IsError = primitive(member.includes("Error"), at);
	const StructuredContent = /Structured|JSON/.test(member) ? args[0] : void 0;
	const result = pointerTo(m, structOf(m, RESULT, at, {
		Content: m.list(at, items),
		StructuredContent,
		IsError
	}));
	return member.endsWith("JSON") ? attempted(m, result, at) : result;
};
const pairOf = (field, type) => libraryStruct(`Server${field}`, () => [[field, type], ["Handler", FUNCTION]]);
const SERVER_TOOL = pairOf("Tool", TOOL);
const MARK3LABS = [{
	modules: [TYPES],
	rows: {
		...DECLARATIONS,
		CallToolResult: worth(RESULT),
		"NewToolResult*": newResult,
		NewTypedToolHandler: typedHandler(false),
		NewStructuredToolHandler: typedHandler(true),
		"Parse{Argument,Boolean,String,StringMap,Int*,UInt*,Float*}": taking((m, call, request, key) => argumentIn(m, request, key, call)),
		"ElicitationResponseAction*": { value: (_, { member, at }) => primitive(member.slice(25).toLowerCase(), at) }
	}
}, {
	modules: [SERVER],
	rows: {
		"{NewMCPServer,MCPServer}": newServer,
		WithInstructions: taking((m, _, text) => void m.state(Servers).instructions.push(text)),
		"{ServeStdio,NewStdioServer}": (m, { at }) => void (m.state(Servers).stdio ??= at),
		"Server{,Task}Tool": worth(SERVER_TOOL),
		ServerPrompt: worth(pairOf("Prompt", PROMPT)),
		ServerResource: worth(pairOf("Resource", RESOURCE)),
		ServerResourceTemplate: worth(pairOf("Template", RESOURCE)),
		"*HandlerFunc": worth(FUNCTION),
		"**.RequestElicitation": elicited
	}
}];
const partOf = (m, text, part, at) => compute(m, "url.part", [text, primitive(part, at)], at);
function textOfUrl(m, url, at) {
	return each(url, (one) => {
		const field = (name) => read(m, one, name);
		const parsed = field("parsed");
		const isKept = (name) => parsed.kind === "object" && read(m, parsed, name) === field(name);
		const query = isKept("RawQuery") || stringOf(field("RawQuery")) === "" ? [] : ["?", field("RawQuery")];
		if (!isKept("Host")) return concat(m, at, field("Scheme"), "://", field("Host"), "/", field("Path"), ...query);
		return concat(m, at, read(m, parsed, "text"), ...isKept("Path") ? [] : ["/", field("Path")], ...query);
	});
}
function parsedUrl(m, text, at) {
	const fields = {
		Scheme: compute(m, "trimEnd", [partOf(m, text, "protocol", at), primitive(":", at)], at),
		Host: partOf(m, text, "host", at),
		Path: partOf(m, text, "pathname", at),
		RawQuery: unknown(at),
		User: unknown(at),
		Fragment: unknown(at)
	};
	const url = structOf(m, URL_TYPE, at, fields);
	define(m, url, "parsed", m.object(at, {
		...fields,
		text
	}));
	return pointerTo(m, url);
}
function joinedUrl(m, base, parts, at) {
	return concat(m, at, base, ...parts.flatMap((part) => ["/", present(part)]));
}
const URL_TYPE = libraryStruct("URL", () => [["Scheme Host Path RawPath RawQuery Fragment", STRING], ["User parsed", ANY]], {
	"String Redacted": (m, { self, at }) => textOfUrl(m, self, at),
	Hostname: (m, { self, at }) => partOf(m, textOfUrl(m, self, at), "hostname", at),
	Port: (m, { self, at }) => partOf(m, textOfUrl(m, self, at), "port", at),
	EscapedPath: (m, { self }) => read(m, self, "Path"),
	IsAbs: (m, { self, at }) => not(m, not(m, read(m, self, "Scheme"), at), at),
	Query: (m, { at }) => Object.assign(m.table(at), { rest: {
		value: unknown(at),
		owner: m.branch
	} }),
	JoinPath: (m, { self, items, at }) => parsedUrl(m, joinedUrl(m, textOfUrl(m, self, at), items, at), at),
	ResolveReference: (m, { self, at }, other) => parsedUrl(m, compute(m, "url.resolve", [textOfUrl(m, other, at), textOfUrl(m, self, at)], at), at),
	Parse: (m, { self, at }, other) => attempted(m, parsedUrl(m, compute(m, "url.resolve", [other, textOfUrl(m, self, at)], at), at), at)
});
const resolves = taking((m, { at }, path) => attempted(m, compute(m, "path.resolve", [path], at), at));
const PLACES = [
	{
		modules: ["path", "path/filepath"],
		rows: {
			Join: (m, { items, at }) => compute(m, "path.join", items.map(present), at),
			Clean: computing("path.normalize"),
			Base: computing("path.basename"),
			Dir: computing("path.dirname"),
			Ext: computing("path.extension"),
			IsAbs: computing("path.isAbsolute"),
			IsLocal: taking((m, { at }, path) => {
				const root = primitive("/root", at);
				const isInside = compute(m, "path.isUnder", [compute(m, "path.join", [root, path], at), root], at);
				return select(m, compute(m, "path.isAbsolute", [path], at), primitive(false, at), isInside);
			}),
			"{Abs,EvalSymlinks}": resolves,
			Rel: taking((m, { at }, from, to) => attempted(m, compute(m, "path.relative", [from, to], at), at)),
			"{ToSlash,FromSlash}": identity,
			Separator: worth("/")
		}
	},
	{
		modules: ["os"],
		rows: { PathSeparator: worth("/") }
	},
	{
		modules: ["net/url"],
		rows: {
			URL: worth(URL_TYPE),
			Values: worth(mapOf(STRING.slice())),
			"Parse{,RequestURI}": taking((m, { at }, text) => attempted(m, parsedUrl(m, text, at), at)),
			JoinPath: taking((m, { items, at }, base) => attempted(m, joinedUrl(m, base, items.slice(1), at), at)),
			"{Query,Path}Escape": computing("urlEncode"),
			"{Query,Path}Unescape": taking((m, { at }, text) => attempted(m, compute(m, "urlDecode", [text], at), at))
		}
	}
];
function flagsIn(value) {
	return optionsOf(value).flatMap((it) => it.kind !== "unknown" ? [] : it.operands?.flatMap(flagsIn) ?? it.origin?.path ?? []);
}
const MODE = (_, { args: [, flags], at }) => {
	const names = flags ? flagsIn(flags).join() : "";
	return primitive(names.includes("O_APPEND") ? "a" : /O_(WRONLY|RDWR|CREATE|TRUNC)/.test(names) ? "w" : "r", at);
};
const body = (place) => (m, { args }) => args[place] && contentOf(m, args[place]);
const sendWrittenOut = (m, call, request) => {
	const written = request && narrowed(request, ({ kind }) => kind === "object");
	if (!written) return;
	const [method, url] = ["Method", "URL"].map((name) => read(m, written, name));
	const isSet = method.kind !== "unknown" || method.params.length > 0;
	sendRequest(m, call, isSet ? method : void 0, textOfUrl(m, url, call.at));
};
const UNDER_ROOT = (m, { args: [path], at }) => path && compute(m, "scrambled", [path], at);
const files = (prefix, path) => ({
	[`${prefix}{ReadFile,Open,ReadDir}`]: row(readFile, path),
	[`${prefix}{WriteFile,Truncate}`]: row(writeFile, path, 1),
	[`${prefix}Create`]: row(openFile, path, constant("w")),
	[`${prefix}OpenFile`]: row(openFile, path, MODE),
	[`${prefix}Remove{,All}`]: row(removeFile, path),
	[`${prefix}Mkdir{,All}`]: row(makeFolder, path),
	[`${prefix}{Chmod,Chown,Chtimes}`]: row(changeFile, path)
});
const sql = (dialect) => {
	const [plain, withContext] = [row(runSql(dialect), 0, from(1)), row(runSql(dialect), 1, from(2))];
	return {
		"**.{Query,QueryRow,Exec,Prepare,Queryx,QueryRowx,MustExec,NamedExec,NamedQuery}": dialect ? withContext : plain,
		"**.{Query,QueryRow,Exec,Prepare,Queryx,QueryRowx,MustExec,NamedExec}Context": withContext
	};
};
const QUIET = [
	"time",
	"log/slog",
	"hash",
	"hash/*",
	"crypto/**",
	"math/**",
	"encoding/*",
	"mime/**",
	"text/**",
	"html/**",
	"archive/*",
	"compress/*",
	"net",
	"container/*",
	"flag",
	"go.opentelemetry.io/**",
	"go.uber.org/zap**",
	"github.com/rs/zerolog**",
	"github.com/prometheus/client_golang/prometheus**",
	"github.com/go-logr/**",
	"github.com/go-openapi/{runtime,strfmt}**",
	"k8s.io/apimachinery/**",
	"golang.org/x/{net,text,time,oauth2}**"
];
const OPERATIONS = [
	BROWSERS,
	{
		modules: ["os", "io/ioutil"],
		rows: {
			...files("", 0),
			...files("{OpenRoot,Root}().", UNDER_ROOT),
			OpenRoot: row(readFile, 0),
			Rename: row(moveFile, 0, 1),
			"{Symlink,Link}": row(copyFile, 0, 1),
			"Stdout.Write{,String}": PRINTS,
			"{Stat,Lstat,IsNotExist,IsExist}": () => void 0
		}
	},
	{
		modules: ["path/filepath"],
		rows: { "{Walk,WalkDir,Glob}": row(readFile, 0) }
	},
	{
		modules: ["archive/zip"],
		rows: { OpenReader: row(readFile, 0) }
	},
	{
		modules: ["golang.org/x/crypto/ssh"],
		isPartial: true,
		rows: { "**Session().{Run,Start,Output,CombinedOutput}": row(runCommandLine, 0) }
	},
	{
		modules: ["os/exec"],
		rows: {
			Command: row(runProgram, from(0)),
			CommandContext: row(runProgram, from(1))
		}
	},
	{
		modules: ["net/http", "github.com/hashicorp/go-retryablehttp"],
		rows: {
			"Method*": { value: (_, { member, at }) => primitive(member.slice(6).toUpperCase(), at) },
			NewRequest: row(sendRequest, 0, 1, body(2)),
			"{DefaultClient,**Client()}.Do": row(sendWrittenOut, 0),
			"Request().{WithContext,Clone}": (_, { self }) => self,
			NewRequestWithContext: row(sendRequest, 1, 2, body(3)),
			"{,DefaultClient.,**Client().}{Get,Head}": row(sendRequest, NAME, 0),
			"{,DefaultClient.,**Client().}Post": row(sendRequest, NAME, 0, body(2)),
			"{,DefaultClient.,**Client().}PostForm": row(sendRequest, constant("POST"), 0, 1)
		}
	},
	{
		modules: ["github.com/go-resty/resty**", "resty.dev/**"],
		rows: {
			"**{R,NewRequest}()**.{Get,Head,Post,Put,Patch,Delete}": row(sendRequest, NAME, 0),
			"**{R,NewRequest}()**.Execute": row(sendRequest, 0, 1)
		}
	},
	{
		modules: ["database/sql"],
		rows: sql()
	},
	{
		modules: ["github.com/jmoiron/sqlx"],
		rows: {
			...sql(),
			"**.{Get,Select}": row(runSql(), 1, from(2)),
			"**.{Get,Select}Context": row(runSql(), 2, from(3))
		}
	},
	{
		modules: ["github.com/lib/pq"],
		rows: {
			QuoteIdentifier: quoting("\""),
			QuoteLiteral: quoting("'")
		}
	},
	{
		modules: ["github.com/jackc/pgx**"],
		rows: sql("postgres")
	},
	{
		modules: ["gorm.io/gorm"],
		rows: {
			"**.{Raw,Exec}": row(runSql(), 0, from(1)),
			"**.{Where,Or,Not,Having,Order,Joins}": row(addClause, 0),
			"**.{Create,CreateInBatches,FirstOrCreate,Save,Update*}": uses("a database", "write"),
			"**.{Delete,Drop*}": uses("a database", "remove")
		}
	},
	{
		modules: ["github.com/{redis,go-redis}/**redis**"],
		rows: { "**().*": REDIS_COMMAND }
	},
	{
		modules: ["go.mongodb.org/mongo-driver/**mongo"],
		rows: { "**().*": MONGODB_METHOD }
	},
	{
		modules: ["github.com/aws/aws-sdk-go**/service/*"],
		rows: { "{New*,Client}().*": byName("AWS") }
	},
	{
		modules: ["github.com/go-git/go-git**"],
		isPartial: true,
		rows: {
			"Plain{Clone,Init}": row(writeFile, 0),
			PlainCloneContext: row(writeFile, 1),
			"**.CommitObject*": () => void 0
		}
	},
	{
		modules: ["net/smtp"],
		rows: { SendMail: uses("SMTP", "send") }
	},
	{
		modules: ["github.com/slack-go/slack"],
		isPartial: true,
		rows: { "**.{Post,Send,Schedule}{Message,Ephemeral}{,Context}": uses("Slack", "send") }
	},
	{
		modules: QUIET,
		rows: { "": () => void 0 }
	}
];
const LONGEST_MADE = 1e4;
const BUILT_INS = {
	modules: [""],
	rows: {
		"{len,cap}": taking((m, { at }, value) => length(m, value, at)),
		append: taking((m, { items, at }, list) => withType({
			...m.list(at, [...itemsIn(m, list, at), ...items.slice(1)]),
			isValue: true
		}, typeOf(m, list))),
		make: taking((m, { at }, written, size) => {
			const type = asType(written);
			if (type.form !== "slice" && type.form !== "chan") return withType(m.table(at), type);
			const length = type.form === "chan" ? 0 : numberOf(size) ?? 1e400;
			const zero = () => zeroOf(m, type.shape.element, at);
			const items = length > LONGEST_MADE ? [blanks(zero(), blameFor(size, at))] : Array.from({ length }, zero);
			return withType(m.list(at, items), type);
		}),
		new: taking((m, { at }, given) => {
			const isType = given instanceof Type || given.kind === "unknown" && given.origin && !given.origin.path.includes("(");
			return pointerTo(m, isType ? zeroOf(m, asType(given), at) : given);
		}),
		copy: taking((m, { at }, target, source) => {
			const items = itemsIn(m, source, at);
			for (const list of optionsOf(target)) if (list.kind === "list") setItems(m, list, [...items, ...list.value.slice(items.length)]);
			return blameFor(source, at);
		}),
		delete: taking((m, { at }, table, key) => (setIndex(m, table, key, ABSENT, at), NIL)),
		min: computing("min"),
		max: computing("max"),
		panic: (m) => m.leave(THROW),
		"{recover,close,clear,print,println}": nothing
	}
};
const like = (m, list, items, { at }) => withType(m.list(at, [...items]), typeOf(m, list));
function collected(m, sequence, { at }) {
	const first = (pair) => each(pair, (it) => it.kind === "list" ? it.value[0] : it);
	return pairsIn(m, sequence, at).map((pair) => pair.kind === "many" ? {
		...pair,
		element: first(pair.element)
	} : first(pair));
}
const sortsInPlace = taking((m, _, list) => {
	for (const option of optionsOf(list)) if (option.kind === "list") setItems(m, option, sorted(m, option.value));
	return NIL;
});
const SLICES = {
	Contains: taking((m, { at }, list, wanted) => holds(m, isNullish(list) ? m.list(at, []) : list, wanted, (item) => isSame(m, item, wanted, at), at)),
	ContainsFunc: taking((m, { at }, list, test) => somePasses(m, itemsIn(m, list, at), (item) => apply(m, test, [item], at), at)),
	Index: taking((m, { at }, list, wanted) => firstPassing$1(m, itemsIn(m, list, at), (item) => isSame(m, item, wanted, at), (_, place) => place, primitive(-1, at))),
	IndexFunc: taking((m, { at }, list, test) => firstPassing$1(m, itemsIn(m, list, at), (item) => apply(m, test, [item], at), (_, place) => place, primitive(-1, at))),
	Clone: taking((m, call, list) => each(list, (it) => it.kind === "list" ? like(m, it, it.value, call) : it)),
	Concat: taking((m, call, first) => like(m, first, call.items.flatMap((it) => itemsIn(m, it.kind === "many" ? it.element : it, call.at)), call)),
	DeleteFunc: taking((m, call, list, test) => like(m, list, filtered(m, itemsIn(m, list, call.at), (item) => not(m, apply(m, test, [item], call.at), call.at)), call)),
	Insert: taking((m, call, list) => like(m, list, [...itemsIn(m, list, call.at), ...call.items.slice(2)], call)),
	"{Compact,CompactFunc,Clip,Grow}": identity,
	Sort: sortsInPlace,
	"{SortFunc,SortStableFunc,Reverse}": nothing,
	Values: taking((m, { at }, list) => sequenceOf(m, list, at)),
	"{Collect,SortedFunc}": taking((m, call, sequence) => m.list(call.at, collected(m, sequence, call))),
	Sorted: taking((m, call, sequence) => m.list(call.at, sorted(m, collected(m, sequence, call))))
};
const MAPS = {
	Clone: taking((m, { at }, table) => each(table, (option) => {
		if (option.kind !== "object") return option;
		const copy = m.table(at);
		assign(m, copy, propertiesOf(m, option));
		return withType(copy, typeOf(m, option));
	})),
	Copy: taking((m, _, target, source) => {
		for (const option of optionsOf(target)) if (option.kind === "object") assign(m, option, propertiesOf(m, source));
		return NIL;
	}),
	"{Keys,Values}": (m, { args: [table = NIL], at }, { origin, member }) => {
		const list = m.list(at, member === "Keys" ? keysOf(m, table) : valuesOf(m, table));
		return origin.module === "maps" ? sequenceOf(m, list, at) : list;
	}
};
const runs = (m, { at }, fn) => apply(m, fn, [], at);
const ONCE = libraryStruct("Once", () => [["done", BOOL]], { Do: (m, call, fn) => decide(m, read(m, call.self, "done"), nothing, () => (write(m, call.self, "done", primitive(true, call.at)), runs(m, call, fn))) });
const onTable = (name) => (m, call) => each(call.self ?? NIL, (self) => {
	if (self.kind !== "object") return NIL;
	if (!self.slots.has("table")) self.slots.set("table", {
		value: Object.assign(new Obj(self.at, self.rest.owner), { isTable: true }),
		key: self.at,
		owner: self.rest.owner
	});
	return tableMethod(m, self.slots.get("table").value, name, call);
});
const SYNC_MAP = libraryStruct("Map", () => [], Object.fromEntries([
	"Load",
	"Store",
	"LoadOrStore",
	"Delete",
	"Range"
].map((name) => [name, onTable(name)])));
const ATOMIC = libraryStruct("Value", () => [["held", ANY]], {
	Load: (m, { self }) => read(m, self, "held"),
	Store: (m, { self }, value) => write(m, self, "held", value)
});
const toPointer = taking((m, _, value) => pointerTo(m, value));
const orDefault = taking((m, { at }, pointer, otherwise) => select(m, isSome(m, pointer, at), pointee(m, pointer), otherwise));
const COLLECTIONS = [
	{
		modules: ["slices", "golang.org/x/exp/slices"],
		rows: SLICES
	},
	{
		modules: ["maps", "golang.org/x/exp/maps"],
		rows: MAPS
	},
	{
		modules: ["sort"],
		rows: {
			Strings: sortsInPlace,
			"{Slice,SliceStable,Sort,Stable}": nothing
		}
	},
	{
		modules: ["cmp"],
		rows: { Or: (m, { args, at }) => args.length > 0 ? args.reduceRight((rest, value) => select(m, compute(m, "not", [value], at), rest, value)) : void 0 }
	},
	{
		modules: ["sync"],
		rows: {
			Once: worth(ONCE),
			Map: worth(SYNC_MAP),
			"Once{Func,Value,Values}": identity,
			"WaitGroup().Go": taking(runs)
		}
	},
	{
		modules: ["golang.org/x/sync/errgroup"],
		rows: { "**.Go": taking(runs) }
	},
	{
		modules: ["sync/atomic"],
		rows: { "{Pointer,Value}": worth(ATOMIC) }
	},
	{
		modules: ["k8s.io/utils/ptr", "github.com/samber/lo"],
		rows: {
			"{To,ToPtr}": toPointer,
			"{Deref,FromPtrOr}": orDefault
		}
	},
	{
		modules: ["github.com/google/jsonschema-go/jsonschema"],
		rows: { Ptr: toPointer }
	},
	{
		modules: ["github.com/mark3labs/mcp-go/mcp"],
		rows: { ToBoolPtr: toPointer }
	}
];
const ADDS = /^(Add|Set|Register)\w*(Tool|Prompt|Resource|Template)s?$/;
function global(m, name, at) {
	if (name === "nil" || name === "_") return NIL;
	const builtIn = BASIC_TYPES.get(name);
	if (builtIn ?? m.language.packages.rootOf("").next(name).row) return builtIn;
	const dotted = (m.state(Packages).dotted.get(at.file.path) ?? []).map((one) => settled(m, one, NIL));
	const holder = dotted.find((it) => it.kind === "object" && it.slots.has(name)) ?? dotted.find(({ kind }) => kind === "unknown");
	if (holder) return get(m, holder, name, at);
	if (m.request) m.budget.abandoned.push(at);
	return notRead(at);
}
function start(m, { workspace, paths, seeds }) {
	const packages = Object.assign(m.state(Packages), { workspace });
	const { layout } = packages;
	const sources = m.state(Sources);
	packages.manifest = layout.manifestOf(seeds[0]);
	const own = new Set(paths.map((path) => posix.dirname(path)));
	const central = new Set();
	const importsOf = (folder) => layout.importsOf(folder);
	for (const folder of sourcesFirst(own, importsOf)) {
		const { imports, paths: files } = layout.scan(folder);
		if (!imports.some((it) => SDK.test(it)) && !importsOf(folder).some((it) => central.has(it))) continue;
		central.add(folder);
		for (const path of files) sources.central.add(path);
	}
	const isProgram = (folder) => layout.scan(folder).name === "main";
	const serves = (folder) => sourcesFirst([folder], importsOf).some((it) => layout.scan(it).hasTransport);
	const candidates = [...own].filter((folder) => central.has(folder));
	const serving = candidates.filter((folder) => isProgram(folder) && serves(folder));
	const roots = serving.length > 0 ? serving : candidates;
	for (const folder of sourcesFirst(roots, importsOf)) if (central.has(folder) || layout.scan(folder).hasInitialiser) packages.load(folder);
	if (serving.length > 0) packages.forgetUnused();
	for (const folder of roots) {
		const main = packages.load(folder).slots.get("main")?.value;
		if (main) sources.run(startOfPath(main.at.file.path), () => m.maybe(unknown(main.at, "may never be run"), () => apply(m, main, [], main.at)));
	}
}
function handedToSdk(m, callee, call) {
	for (const fn of call.args) if (fn.kind === "object" && isFunction(fn)) m.state(Servers).escaped.add(fn);
	return resultOf(m, callee, call);
}
function unreadCall(m, callee, call) {
	const { origin, member = "" } = callee;
	if (origin && !origin.module.split("/")[0].includes(".") && !call.args.some(isFunction)) return resultOf(m, callee, call);
	if (!ADDS.test(member)) return SDK.test(origin?.module ?? "") ? handedToSdk(m, callee, call) : void 0;
	if (origin && /mcp/i.test(origin.module) && !SDK.test(origin.module)) {
		m.state(Servers).setups.push(call.at);
		if (member.includes("Tool")) m.state(Servers).gap(unknown(call.at, "registers with a library that is not read"));
		if (call.args.length === 3 && typeOf(m, call.args[1])?.bare === TOOL$1) addTool(m, call);
		return NIL;
	}
	const isOfficial = origin ? origin.module.includes("go-sdk") : optionsOf(call.args[0] ?? NIL).some((it) => it instanceof Pointer);
	const isOffer = call.items.some((it) => it.kind === "object" && typeOfHolder(it.type)?.isOfLibrary) || SDK.test(origin?.module ?? "");
	const methods = Object.entries(isOfficial ? SERVER_METHODS : serverMethods(false));
	const adds = isOffer ? methods.find(([names]) => names.split(" ").includes(member))?.[1] : void 0;
	return adds && (adds(m, call) ?? NIL);
}
const GO = {
	semantics: {
		nothing: NIL,
		selfIsFirst: true,
		emptyIsFalse: false,
		hasZeroValues: true,
		initialiser: "",
		packages: new Packages$1([
			BUILT_INS,
			...TEXT,
			...COLLECTIONS,
			...PLACES,
			...SETTINGS,
			REFLECT,
			...SCHEMA_LIBRARIES,
			OFFICIAL,
			...MARK3LABS,
			...OPERATIONS
		]),
		intrinsics: INTRINSICS,
		global,
		property: property$1,
		method,
		iterate: () => void 0,
		construct: (m, holder, { at }) => standInFor(m, holder, at),
		classIn
	},
	registers: new Set([
		"NewServer",
		"NewMCPServer",
		"AddTool",
		"AddPrompt",
		"AddResource",
		"AddResourceTemplate"
	]),
	mayRegister: ({ callee, file }) => callee.op === "get" && ADDS.test(callee.name) && file.text.includes("\"github.com/mark3labs/mcp-go/"),
	start,
	unreadCall
};
async function loadGo() {
	await grammar.load();
	return GO;
}
export { loadGo };
