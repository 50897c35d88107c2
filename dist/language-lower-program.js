import { a as memoised, i as isOneOf, r as groupBy, t as addTo } from "./model-collections.js";
import { c as plural, n as code, r as codeList, s as oneLine, t as closest, u as withCommas } from "./model-wording.js";
import { J as DEFAULT_SCALE, Z as orderOf, a as VALUE, b as membersOf, d as bindingsWithin, f as conditionOf, m as fieldsOf, p as dialectOf, u as JSON_TYPE, x as unionOf, y as layersOf } from "./constraints-evaluate.js";
import { a as scan, i as spell, r as nameIn } from "./language-syntax.js";
import { c as callOf, d as literal, f as nameOf, h as takesDialect, l as factsReadBy, m as reachableFrom, o as printType, p as partsOf } from "./model-print.js";
import { n as rolesOfPart } from "./constraints-constants.js";
import { n as MAIN_EFFECTS, t as EFFECTS } from "./model-contract.js";
import { t as LIMITS } from "./model-limits.js";
import { t as isSpaced } from "./language-spacing.js";
const STRING = { kind: "string" };
const BOOLEAN = { kind: "boolean" };
const INT = { kind: "int" };
const NUMBER = { kind: "number" };
const PATH = {
	kind: "string",
	meaning: "Path"
};
const URL_TYPE = {
	kind: "string",
	meaning: "URL"
};
const SQL = {
	kind: "string",
	meaning: "SqlQuery"
};
const listOf = (element) => ({
	kind: "list",
	element
});
const BUILTIN_TYPES = new Map([
	["string", STRING],
	["int", INT],
	["number", NUMBER],
	["boolean", BOOLEAN],
	["json", JSON_TYPE],
	["any", JSON_TYPE],
	["Path", PATH],
	["path", PATH],
	["URL", URL_TYPE],
	["url", URL_TYPE],
	["SqlQuery", SQL],
	["secret", {
		kind: "string",
		meaning: "secret"
	}],
	["Fingerprint", {
		kind: "string",
		meaning: "Fingerprint"
	}]
]);
const SCALAR = {
	kind: "union",
	members: [
		STRING,
		NUMBER,
		BOOLEAN
	]
};
const BUILTIN_PARAMS = {
	within: [PATH, STRING],
	hosts: [URL_TYPE, listOf(STRING)],
	SelectOnly: [SQL],
	tables: [SQL, listOf(STRING)],
	forbidden: [SQL, listOf(STRING)],
	not_option: [STRING],
	one_of: [SCALAR, listOf(SCALAR)],
	pattern: [STRING, STRING],
	max_length: [STRING, INT],
	max_items: [listOf(JSON_TYPE), INT],
	min: [NUMBER, NUMBER],
	max: [NUMBER, NUMBER]
};
function isBuiltin(name) {
	return Object.hasOwn(BUILTIN_PARAMS, name);
}
const member = (name, result, ...params) => ({
	lowersTo: { member: name },
	params,
	result
});
const test = (builtin) => ({
	lowersTo: { builtin },
	params: [STRING],
	result: BOOLEAN
});
const STRING_MEMBERS = [
	["length", member("length", INT)],
	["lowercase", member("lowercase", STRING)],
	["uppercase", member("uppercase", STRING)],
	["starts_with", member("starts_with", BOOLEAN, STRING)],
	["ends_with", member("ends_with", BOOLEAN, STRING)],
	["contains", member("contains", BOOLEAN, STRING)],
	["matches", test("pattern")]
];
const MEMBERS = {
	string: new Map(STRING_MEMBERS),
	Path: new Map([
		...STRING_MEMBERS,
		["within", test("within")],
		["starts_with", test("within")],
		["name", member("path.name", STRING)],
		["extension", member("path.extension", STRING)],
		["exists", member("path.exists", BOOLEAN)],
		["is_file", member("path.is_file", BOOLEAN)],
		["is_directory", member("path.is_directory", BOOLEAN)]
	]),
	URL: new Map([
		...STRING_MEMBERS,
		["starts_with", member("url.starts_with", BOOLEAN, STRING)],
		["scheme", member("url.scheme", STRING)],
		["host", member("url.host", STRING)],
		["port", member("url.port", INT)],
		["path", member("url.path", STRING)]
	]),
	list: new Map([["length", member("length", INT)], ["contains", member("contains", BOOLEAN, JSON_TYPE)]]),
	json: new Map([...STRING_MEMBERS.filter(([, { params }]) => params.length > 0), ["contains", member("contains", BOOLEAN, JSON_TYPE)]])
};
const POLICY_FACTS = {
	tools: new Map([
		["name", {
			fact: "tool.name",
			type: STRING
		}],
		["description", {
			fact: "tool.description",
			type: STRING
		}],
		["contracted", {
			fact: "tool.contracted",
			type: BOOLEAN
		}],
		["effect", {
			fact: "tool.effect",
			type: BOOLEAN,
			argument: "effect",
			fromContract: true
		}],
		["sensitivity", {
			fact: "tool.sensitivity",
			type: BOOLEAN,
			argument: "level",
			fromContract: true
		}],
		["labelled", {
			fact: "tool.labelled",
			type: BOOLEAN,
			fromContract: true
		}],
		["human_approval", {
			fact: "tool.human_approval",
			type: BOOLEAN,
			fromContract: true
		}],
		["capability", {
			fact: "tool.capability",
			type: BOOLEAN,
			argument: "optional capability",
			fromContract: true
		}],
		["scope", {
			fact: "tool.scope",
			type: BOOLEAN,
			argument: "optional scope",
			fromContract: true
		}],
		["any_param", {
			over: "param",
			owner: "params"
		}]
	]),
	params: new Map([
		["name", {
			fact: "param.name",
			type: STRING
		}],
		["optional", {
			fact: "param.optional",
			type: BOOLEAN
		}],
		["schema", {
			fact: "param.schema",
			type: JSON_TYPE
		}],
		["type", {
			fact: "param.type",
			type: BOOLEAN,
			argument: "type",
			fromContract: true
		}],
		["sensitivity", {
			fact: "param.sensitivity",
			type: BOOLEAN,
			argument: "level",
			fromContract: true
		}],
		["constrained", {
			fact: "param.constrained",
			type: BOOLEAN,
			fromContract: true
		}]
	]),
	servers: new Map([["name", {
		fact: "server.name",
		type: STRING
	}], ["any_tool", {
		over: "tool",
		owner: "tools"
	}]]),
	json_contracts: new Map([
		["name", {
			fact: "json.name",
			type: STRING
		}],
		["description", {
			fact: "json.description",
			type: STRING
		}],
		["rules", {
			fact: "json.rules",
			type: listOf(STRING)
		}],
		["examples", {
			fact: "json.examples",
			type: listOf(JSON_TYPE)
		}],
		["schema", {
			fact: "json.schema",
			type: JSON_TYPE
		}],
		["any_field", {
			over: "field",
			owner: "fields"
		}]
	]),
	fields: new Map([["name", {
		fact: "field.name",
		type: STRING
	}], ["schema", {
		fact: "field.schema",
		type: JSON_TYPE
	}]])
};
const LEVEL = { kind: "level" };
function sortOf(type) {
	switch (type.kind) {
		case "union": {
			const sorts = new Set(type.members.map(sortOf).filter((sort) => sort !== "null"));
			if (sorts.has("Path") !== sorts.has("URL")) sorts.delete("string");
			return sorts.size === 1 ? [...sorts][0] : "json";
		}
		case "string": return type.meaning === "Path" || type.meaning === "URL" ? type.meaning : "string";
		case "literal": return typeof type.value;
		case "int": return "number";
		default: return type.kind;
	}
}
function isAssignable(from, to, lenient) {
	if (from.kind === "level") return false;
	if (to.kind === "json" || lenient && from.kind === "json") return true;
	if (from.kind === "union") return from.members.every((member) => lenient && member.kind === "null" || isAssignable(member, to, lenient));
	switch (to.kind) {
		case "union": return to.members.some((member) => isAssignable(from, member, lenient));
		case "string":
			if (from.kind === "literal") return typeof from.value === "string";
			return from.kind === "string" && (!to.meaning || to.meaning === from.meaning) && (!to.dialect || to.dialect === from.dialect);
		case "int": return from.kind === "int" || from.kind === "literal" && Number.isInteger(from.value);
		case "number":
		case "boolean":
		case "null": return sortOf(from) === to.kind;
		case "literal": return from.kind === "literal" && from.value === to.value;
		case "list": return from.kind === "list" && isAssignable(from.element, to.element, lenient);
		case "object": return from.kind === "object" && to.fields.every(({ name, optional, type }) => {
			const field = from.fields.find((candidate) => candidate.name === name);
			return field ? isAssignable(field.type, type, lenient) : optional;
		});
	}
}
function areComparable(a, b) {
	const [first, second] = [a, b].map((type) => sortOf(type).replace(/Path|URL/, "string"));
	if (first === "level" || second === "level") return first === second;
	return first === second || [first, second].some((sort) => sort === "json" || sort === "null");
}
function describeType(type) {
	if (type.kind === "level") return "a sensitivity level";
	return code(type.kind === "literal" ? typeof type.value : printType(type), 60);
}
function noteConstants(site, expression, nodes) {
	const parts = partsOf(expression);
	for (const [position, node] of nodes.entries()) {
		const index = parts.length - nodes.length + position;
		const part = parts[index];
		if (expression.kind === "call") noteTypedConstant(site, part, expression.constraint.params[index].type, node);
		for (const role of rolesOfPart(expression, index)) for (const [place, item] of (part.kind === "list" ? part.items : [part]).entries()) {
			if (item.kind !== "literal") continue;
			const at = site.span(node.$type === "List" ? node.items[place] : node);
			site.lowering.constants.push({
				role,
				value: item.value,
				at
			});
		}
	}
}
function noteTypedConstant(site, value, type, node) {
	if ((value.kind === "literal" || value.kind === "list") && bindingsWithin(type).length > 0) site.lowering.typedConstants.push({
		type,
		value,
		at: site.span(node)
	});
}
function lowerMember(site, target, use, names) {
	const name = nameIn(use.name);
	const sort = sortOf(target.type);
	const property = {
		kind: "property",
		target: target.expression,
		name
	};
	if (sort === "json" && !use.called) return {
		expression: property,
		type: JSON_TYPE
	};
	if (sort === "object" && target.type.kind !== "level" && !use.called) {
		const fields = membersOf(target.type).flatMap((member) => member.kind === "object" ? member.fields : []);
		if (fields.length === 0) return {
			expression: property,
			type: JSON_TYPE
		};
		const matches = fields.filter((field) => field.name === name);
		for (const { at } of matches) site.resolved(use.name, at);
		if (matches.length > 0) return {
			expression: property,
			type: unionOf(matches.map(({ type }) => type))
		};
		const known = fields.map((field) => field.name);
		site.unknown("field", use.name, () => known, `the fields are ${codeList(known)}`);
	}
	const members = sort in MEMBERS ? MEMBERS[sort] : void 0;
	const member = members?.get(name);
	if (!member) {
		const owner = sort === "string" && ["Path", "URL"].find((meaning) => MEMBERS[meaning].has(name));
		const known = [...members?.keys() ?? []];
		const listing = known.length > 0 ? `its members are ${codeList(known, "and", 20)}` : "it has no members";
		site.unknown(`member of ${describeType(target.type)}:`, use.name, () => known, owner ? `declare the value as \`${owner}\`` : listing);
	}
	site.resolved(use.name, "member");
	const args = checkArguments(site, name, member.params, use, names);
	const expression = "member" in member.lowersTo ? {
		kind: "member",
		member: member.lowersTo.member,
		target: target.expression,
		args
	} : {
		kind: "builtin",
		name: member.lowersTo.builtin,
		args: [target.expression, ...args]
	};
	noteConstants(site, expression, use.args);
	return {
		expression,
		type: member.result
	};
}
function lowerComparison(site, node, names) {
	const { operator } = node;
	const left = lowerExpression(site, node.left, names);
	if (operator === "starts_with" || operator === "contains") {
		const name = {
			text: operator,
			start: node.start,
			end: node.end
		};
		return lowerMember(site, left, {
			...name,
			name,
			called: true,
			args: [node.right]
		}, names).expression;
	}
	if (left.type.kind === "level" && operator === "in" && node.right.$type === "List") return {
		kind: "or",
		operands: node.right.items.map((item) => rank(site, node, "=", left, lowerExpression(site, item, names)))
	};
	const right = lowerExpression(site, node.right, names);
	if (operator !== "in" && (left.type.kind === "level" || right.type.kind === "level")) return rank(site, node, operator, left, right);
	const other = operator === "in" ? elementOf(site, node, right.type) : right.type;
	if (operator === "=" || operator === "!=" || operator === "in") {
		if (!areComparable(left.type, other)) mismatch(site, node, left.type, other);
	} else if (![left, right].every(({ type }) => ["number", "json"].includes(sortOf(type)))) {
		const message = `${code(operator)} cannot order ${describeType(left.type)} and ${describeType(right.type)}`;
		site.fail("contract/type", node, message, "only numbers and sensitivity levels have an order");
	}
	const comparesPaths = sortOf(left.type) === "Path" || sortOf(other) === "Path";
	const side = ({ expression }) => comparesPaths ? {
		kind: "member",
		member: "path.normal",
		target: expression,
		args: []
	} : expression;
	const comparison = {
		kind: "compare",
		operator,
		left: side(left),
		right: side(right)
	};
	noteConstants(site, comparison, [node.left, node.right]);
	return comparison;
}
function elementOf(site, node, list) {
	if (sortOf(list) === "json") return JSON_TYPE;
	if (list.kind === "level" || sortOf(list) !== "list") site.fail("contract/type", node.right, `\`in\` needs a list, not ${describeType(list)}`, "write `[...]`, or use `contains` for a part of a string");
	return unionOf(membersOf(list).flatMap((member) => member.kind === "list" ? [member.element] : []));
}
function mismatch(site, node, left, right) {
	site.fail("contract/type", node, `${describeType(left)} cannot be compared with ${describeType(right)}`, "compare values of one type");
}
function rank(site, node, operator, left, right) {
	if (!areComparable(left.type, right.type)) mismatch(site, node, left.type, right.type);
	const [a, b] = [left.expression, right.expression];
	if (a.kind === "level" && b.kind === "level" && orderOf(a.level, b.level) === void 0) site.fail("contract/type", node, `${code(a.level.name)} and ${code(b.level.name)} are on different scales`, "compare levels of one scale");
	return {
		kind: "rank",
		operator,
		left: a,
		right: b
	};
}
function declaredLevel(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		if (node.$type === "Scale") {
			const scale = node.levels.map(({ text }) => text);
			const builtin = scale.filter((name) => DEFAULT_SCALE.includes(name));
			if (symbol.name === builtin[0] && builtin.join() !== DEFAULT_SCALE.filter((name) => builtin.includes(name)).join()) site.fail("contract/clause", node, "`HIGH`, `MEDIUM` and `LOW` are out of order here", "list a scale from its highest level down");
			return {
				name: symbol.name,
				scale
			};
		}
		if (defaultLevels(site).includes(symbol.name)) site.fail("contract/duplicate", node.name, `${code(symbol.name)} is a built-in level`, "give the class of data another name");
		return lowerLevel(site, node.level);
	});
}
function defaultLevels({ lowering, unit }) {
	return DEFAULT_SCALE.some((name) => lowering.symbols.lookUp(unit, ["level"], name).some(({ node }) => node?.$type === "Scale")) ? [] : DEFAULT_SCALE;
}
function findLevel(site, node) {
	const symbol = site.find(["level"], node);
	if (symbol) return declaredLevel(site, symbol, node);
	if (!defaultLevels(site).includes(node.text)) return void 0;
	site.resolved(node, "level");
	return {
		name: node.text,
		scale: DEFAULT_SCALE
	};
}
function lowerLevel(site, node) {
	return findLevel(site, node) ?? site.unknownSymbol(["level"], node, defaultLevels(site), "sensitivity level");
}
function nameArgument(site, call, args, example) {
	const [argument] = args;
	if (args.length === 1 && argument?.$type === "Use" && !argument.called) return argument.name;
	site.fail("contract/type", call, "this takes one name, without quotes", `write it as in ${code(example)}`);
}
var Invalid = class extends Error {};
const INVALID = new Invalid();
const MOST_CANDIDATES = 2e3;
const IN_PROGRESS = Symbol("in progress");
var Lowering = class {
	symbols;
	observer;
	problems = [];
	constants = [];
	typedConstants = [];
	jsonReferences = [];
	results = new Map();
	problemCounts = new Map();
	partsSpent = new Map();
	namesakes = new Set();
	depth = 0;
	constructor(symbols, observer) {
		this.symbols = symbols;
		this.observer = observer;
	}
};
var Site = class Site {
	lowering;
	unit;
	place;
	constructor(lowering, unit, place = {}) {
		this.lowering = lowering;
		this.unit = unit;
		this.place = place;
	}
	with(place) {
		return new Site(this.lowering, this.unit, {
			...this.place,
			...place
		});
	}
	span({ start, end }) {
		return {
			file: this.unit.file,
			start,
			end
		};
	}
	text({ start, end }) {
		return this.unit.file.text.slice(start, end);
	}
	doc({ start }) {
		return this.unit.syntax.docs.get(start);
	}
	resolved(name, target) {
		this.lowering.observer?.resolved?.(this.span(name), target);
	}
	get #mayReport() {
		return (this.lowering.problemCounts.get(this.unit) ?? 0) < LIMITS.problemsPerFile;
	}
	report(rule, node, message, help, details = {}) {
		if (!this.#mayReport) return;
		const { problems, problemCounts } = this.lowering;
		problemCounts.set(this.unit, (problemCounts.get(this.unit) ?? 0) + 1);
		const subject = this.place.subject ?? { file: this.unit.file.path };
		problems.push({
			rule,
			subject,
			key: message,
			at: this.span(node),
			message,
			help,
			...details
		});
	}
	fail(rule, node, message, help, details) {
		this.report(rule, node, message, help, details);
		throw INVALID;
	}
	unknown(what, node, candidates, help) {
		this.lowering.observer?.unknown?.(this, node, candidates);
		const match = this.#mayReport ? closest(nameIn(node), candidates()) : void 0;
		const message = `unknown ${what} ${code(nameIn(node))}`;
		if (match === void 0) this.fail("contract/unknown-name", node, message, help);
		this.fail("contract/unknown-name", node, message, `did you mean ${code(match)}?`, { replacement: spell(match) });
	}
	attempt(work) {
		try {
			return work();
		} catch (error) {
			if (error instanceof Invalid) return void 0;
			throw error;
		}
	}
	each(items, lower) {
		const results = items.map((item, index) => this.attempt(() => lower(item, index)));
		if (results.includes(void 0)) throw INVALID;
		return results;
	}
	spend(node, parts) {
		const before = this.lowering.partsSpent.get(this.unit) ?? 0;
		this.lowering.partsSpent.set(this.unit, before + parts);
		if (before > LIMITS.expandedPerFile) throw INVALID;
		if (before + parts <= LIMITS.expandedPerFile) return;
		const message = `this file has more than the limit of ${withCommas(LIMITS.expandedPerFile)} parts once its names are expanded`;
		this.fail("contract/limit", node, message, "use fewer layers of types and scopes, or split the file");
	}
	nested(node, work) {
		if (this.lowering.depth >= LIMITS.expandedDepth) {
			const message = `this nests deeper than the limit of ${LIMITS.expandedDepth} once its names are expanded`;
			this.fail("contract/limit", node, message, "use fewer layers of constraints and types");
		}
		this.lowering.depth++;
		try {
			return work();
		} finally {
			this.lowering.depth--;
		}
	}
	find(kinds, node) {
		const name = nameIn(node);
		const nearest = kinds.includes("constraint") ? (this.place.capabilities ?? []).flatMap((capability) => this.constraintsOf(capability, name)) : [];
		const matches = nearest.length > 0 ? nearest : this.lowering.symbols.lookUp(this.unit, kinds, name);
		return this.only(matches, node);
	}
	constraintsOf(capability, name) {
		const { symbols } = this.lowering;
		const candidates = name === void 0 ? symbols.declaredIn(capability.unit) : symbols.lookUp(capability.unit, ["constraint"], name);
		if (!capability.node) throw INVALID;
		return candidates.filter((symbol) => symbol.owner === capability);
	}
	only(matches, node) {
		const [match, other] = matches;
		if (match && other) {
			if (match.unit === other.unit && match.owner === other.owner && match.kind === other.kind) throw INVALID;
			const qualified = [match, other].find(({ owner }) => owner);
			const help = qualified ? `qualify it, as in ${code(`${qualified.owner.name}.${match.name}`)}, or rename one` : "rename one";
			const related = matches.slice(0, 5).map(({ at }) => ({
				at,
				label: "declared here"
			}));
			this.fail("contract/duplicate", node, `${code(match.name)} could mean more than one declaration`, help, { related });
		}
		if (match) this.resolved(node, match.at);
		return match;
	}
	need(kinds, node, builtins = []) {
		return this.find(kinds, node) ?? this.unknownSymbol(kinds, node, builtins);
	}
	unknownSymbol(kinds, node, builtins, what = kinds.join(" or ")) {
		const visible = () => {
			const names = [];
			for (const { name } of this.lowering.symbols.visibleFrom(this.unit, kinds)) if (names.push(name) >= MOST_CANDIDATES) break;
			return names;
		};
		const help = this.unit.home.source === void 0 ? "declare it in this server, or in a library file (one with no tools)" : "declare it in this policy source, which sees only itself and the built-ins";
		this.unknown(what, node, () => [...builtins, ...visible()], help);
	}
	once(symbol, use, lower) {
		const { results } = this.lowering;
		if (results.get(symbol) === IN_PROGRESS) {
			const message = `${code(symbol.name)} is defined in terms of itself`;
			this.fail("contract/cycle", use, message, "break the cycle", { related: [{
				at: symbol.at,
				label: "declared here"
			}] });
		}
		const { node } = symbol;
		if (node && !results.has(symbol)) {
			const declared = symbol;
			const owner = declared.kind === "capability" ? declared : declared.owner;
			const site = new Site(this.lowering, symbol.unit, owner ? { capabilities: [owner] } : {});
			results.set(symbol, IN_PROGRESS);
			results.set(symbol, site.attempt(() => this.nested(use, () => lower(site, node))));
		}
		const result = results.get(symbol);
		if (result === void 0) throw INVALID;
		return result;
	}
	distinct(what, names) {
		const seen = new Map();
		for (const node of names) {
			const name = nameIn(node);
			const first = seen.get(name);
			if (first) {
				const related = [{
					at: this.span(first),
					label: "first here"
				}];
				this.fail("contract/duplicate", node, `the ${what} ${code(name)} is given twice`, "remove or rename one", { related });
			}
			seen.set(name, node);
		}
	}
};
const DIALECTS = [
	"postgres",
	"mysql",
	"sqlite",
	"sqlserver"
];
function around(parts) {
	let [nodes, depth] = [0, 0];
	for (const part of parts) [nodes, depth] = [nodes + part.nodes, Math.max(depth, part.depth)];
	return {
		nodes: nodes + 1,
		depth: depth + 1
	};
}
const sizeOfShared = memoised(sizeOfExpression);
function sizeOfExpression(expression) {
	const parts = partsOf(expression).map(sizeOfExpression);
	if (expression.kind === "call") parts.push(sizeOfShared(expression.constraint.body));
	if (expression.kind === "conforms") parts.push(sizeOfType(expression.type));
	return around(parts);
}
const sizeOfNamed = memoised(measureType);
function sizeOfType(type) {
	return type.names ? sizeOfNamed(type) : measureType(type);
}
function measureType(type) {
	const parts = (type.bindings ?? []).map((binding) => sizeOfExpression(conditionOf(binding, {
		kind: "variable",
		name: ""
	})));
	if (type.kind === "list") parts.push(sizeOfType(type.element));
	if (type.kind === "union") for (const member of type.members) parts.push(sizeOfType(member));
	if (type.kind === "object") for (const field of type.fields) parts.push(sizeOfType(field.type));
	const { nodes, depth } = around(parts);
	return {
		nodes: nodes + (type.names?.length ?? 0),
		depth
	};
}
function check(site, node, { nodes, depth }) {
	if (nodes <= LIMITS.expandedSize && depth <= LIMITS.expandedDepth) return;
	const excess = nodes > LIMITS.expandedSize ? `has more than the limit of ${withCommas(LIMITS.expandedSize)} parts` : `nests deeper than the limit of ${LIMITS.expandedDepth}`;
	site.fail("contract/limit", node, `this ${excess} once its names are expanded`, "use fewer layers of constraints and types");
}
function checkExpressionSize(site, node, expression) {
	check(site, node, sizeOfExpression(expression));
}
function checkTypeSize(site, node, type) {
	check(site, node, sizeOfType(type));
}
function spendOn(site, node, type) {
	site.spend(node, sizeOfType(type).nodes);
	return type;
}
function scalarOf(site, node) {
	if (!/^[-\d]/.test(node.text)) return JSON.parse(node.text);
	const value = Number(node.text);
	if (!Number.isFinite(value)) site.fail("contract/type", node, `${code(node.text)} is too large a number`, "use a smaller one");
	return value;
}
function typeOfScalar(value) {
	return value === null ? { kind: "null" } : {
		kind: "literal",
		value
	};
}
function typedScalar(value) {
	return {
		expression: literal(value),
		type: typeOfScalar(value)
	};
}
function typedList(site, node, items) {
	const types = items.map(({ type }) => {
		if (type.kind === "level") site.fail("contract/type", node, "a list of levels can only follow `in`", "compare levels with `<=` or `in`");
		return type;
	});
	return {
		expression: {
			kind: "list",
			items: items.map(({ expression }) => expression)
		},
		type: {
			kind: "list",
			element: unionOf(types)
		}
	};
}
function typedValue(site, node) {
	if (node.$type === "Literal") return typedScalar(scalarOf(site, node));
	if (node.$type === "ListValue") return typedList(site, node, node.items.map((item) => typedValue(site, item)));
	site.fail("contract/type", node, "a field's value cannot be an object", "use one field for each value");
}
function objectOf(site, node) {
	site.distinct("key", node.entries.map(({ key }) => key));
	return Object.fromEntries(node.entries.map(({ key, value }) => [nameIn(key), jsonOf(site, value)]));
}
function jsonOf(site, node) {
	if (node.$type === "Literal") return scalarOf(site, node);
	return node.$type === "ListValue" ? node.items.map((item) => jsonOf(site, item)) : objectOf(site, node);
}
function declaredType(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		if (BUILTIN_TYPES.has(symbol.name)) site.fail("contract/duplicate", node.name, `${code(symbol.name)} is a built-in type`, "give this type another name");
		const type = lowerType(site, node.type);
		checkTypeSize(site, node.name, type);
		return named(type, symbol.name);
	});
}
function named(type, name) {
	return unionOf(membersOf(type).map((member) => ({
		...member,
		names: [...member.names ?? [], name]
	})));
}
function lowerField(site, node, doc = site.doc(node)) {
	const type = node.settings.map((setting) => appliedBy(site, setting)).reduce((bound, applied) => apply(site, bound, applied), lowerType(site, node.type));
	checkTypeSize(site, node.name, type);
	return {
		name: nameIn(node.name),
		optional: node.optional,
		type,
		doc,
		at: site.span(node.name)
	};
}
function lowerType(site, node) {
	return site.nested(node, () => {
		const type = unionOf(node.members.map((term) => lowerTerm(site, term)));
		return node.bindings.reduce((bound, { reference, args, start, end }) => apply(site, bound, {
			parts: reference.parts,
			args,
			start,
			end
		}), type);
	});
}
function lowerTerm(site, node) {
	const wrap = (element, count) => count === 0 ? element : site.nested(node, () => wrap({
		kind: "list",
		element
	}, count - 1));
	return wrap(lowerElement(site, node), node.dimensions.length);
}
function lowerElement(site, node) {
	if (node.group) return lowerType(site, node.group);
	if (node.literal) return typeOfScalar(scalarOf(site, node.literal));
	if (node.object) {
		site.distinct("field", node.object.fields.map(({ name }) => name));
		return {
			kind: "object",
			fields: site.each(node.object.fields, (field) => lowerField(site, field))
		};
	}
	const { parts } = node.reference;
	if (!node.argument) return lowerTypeName(site, parts);
	const name = scalarOf(site, node.argument);
	if (site.text(node.reference) === "SqlQuery") return sqlType(site, node, name);
	if (site.text(node.reference) !== "json" || typeof name !== "string") site.fail("contract/type", node, "only `json(\"name\")` and `SqlQuery(\"dialect\")` take an argument in a type", "bind a constraint with `@`, as in `string @ max_length(10)`");
	site.resolved(node.reference, "type");
	site.lowering.jsonReferences.push({
		name,
		at: site.span(node.argument)
	});
	return {
		kind: "json",
		contract: name
	};
}
function sqlType(site, node, name) {
	site.resolved(node.reference, "type");
	const dialect = DIALECTS.find((known) => known === name);
	if (dialect) return {
		kind: "string",
		meaning: "SqlQuery",
		dialect
	};
	site.fail("contract/type", node.argument, `${code(String(name))} is no SQL dialect`, `use ${codeList([...DIALECTS], "or")}`);
}
const HABITS = new Map([
	["integer", "int"],
	["float", "number"],
	["bool", "boolean"],
	["str", "string"],
	["object", "json"],
	["array", "json[]"]
]);
function lowerTypeName(site, parts) {
	const name = parts.at(-1);
	if (parts.length > 1) return constraintAsType(site, resolveCallee(site, parts), name);
	const builtin = BUILTIN_TYPES.get(name.text);
	if (builtin) {
		site.resolved(name, "type");
		return builtin;
	}
	const symbol = site.find(["type", "constraint"], name);
	if (symbol?.kind === "type") return spendOn(site, name, declaredType(site, symbol, name));
	if (symbol) return constraintAsType(site, declaredConstraint(site, symbol, name), name);
	if (name.text === "SelectOnly" || name.text === "not_option") return constraintAsType(site, resolveCallee(site, parts), name);
	const replacement = HABITS.get(name.text);
	if (replacement === void 0) site.unknownSymbol(["type", "constraint"], name, BUILTIN_TYPES.keys(), "type");
	site.fail("contract/unknown-name", name, `unknown type ${code(name.text)}`, `did you mean ${code(replacement)}?`, { replacement });
}
function constraintAsType(site, callee, name) {
	const [type, ...more] = paramTypesOf(callee);
	if (!type || more.length > 0) site.fail("contract/type", name, `${code(name.text)} does not take exactly one argument, so it is no type`, "write a type, and bind the constraint with `@`");
	return named(bind(spendOn(site, name, type), {
		callee,
		args: [],
		at: site.span(name)
	}, type), name.text);
}
function appliedBy(site, { reference, value, start, end }) {
	if (site.text(reference) !== "constraint") return {
		parts: reference.parts,
		args: [value],
		start,
		end
	};
	if (value.$type === "Use") return {
		parts: [value.name],
		args: value.args,
		start,
		end
	};
	if (value.$type === "Chain" && value.head.$type === "Use" && !value.head.called && value.steps.length === 1) {
		const { name, args } = value.steps[0];
		return {
			parts: [value.head.name, {
				...name,
				$type: "Identifier"
			}],
			args,
			start,
			end
		};
	}
	site.fail("contract/type", value, "expected the name of a constraint", "write it as in `constraint: SelectOnly`");
}
function labelled(site, type, label, at) {
	for (const { label: own } of layersOf(type)) {
		if (!own || (orderOf(label, own) ?? -1) >= 0) continue;
		site.fail("contract/type", at, `this type is labelled ${code(own.name)} already, and ${code(label.name)} is not at or above that`, "remove this label, or use a type without one");
	}
	return unionOf(membersOf(type).map((member) => ({
		...member,
		label
	})));
}
function apply(site, type, applied) {
	site.spend(applied, layersOf(type).reduce((copied, { bindings }) => copied + 1 + (bindings?.length ?? 0), 0));
	if (applied.parts.length === 1 && applied.parts[0].text === "sensitivity") {
		site.resolved(applied.parts[0], "constraint");
		return labelled(site, type, lowerLevel(site, nameArgument(site, applied, applied.args, "@ sensitivity(STAFF)")), applied);
	}
	const callee = resolveCallee(site, applied.parts);
	const name = code(applied.parts.at(-1).text);
	const [valueType] = paramTypesOf(callee);
	if (!valueType) site.fail("contract/type", applied, `${name} takes no value`, `it is about the whole call: write \`enforces\` and its name`);
	const { args } = lowerArguments(site, callee, applied, { variables: new Map() }, 1);
	const bound = bind(type, {
		callee,
		args,
		at: site.span(applied)
	}, valueType);
	if (bound) return bound;
	const wanted = describeType(valueType);
	site.fail("contract/type", applied, `${name} applies to ${wanted}, not to ${describeType(type)}`, `declare the value as ${wanted}, or remove the constraint`);
}
function bind(type, binding, valueType) {
	if (type.kind === "null") return type;
	if (type.kind === "union") {
		const members = type.members.map((member) => bind(member, binding, valueType));
		return members.every((member) => member !== void 0) ? {
			...type,
			members
		} : void 0;
	}
	if (isAssignable(type, valueType, false)) {
		const dialect = takesDialect(binding.callee) ? dialectOf(type) : void 0;
		return {
			...type,
			bindings: [...type.bindings ?? [], dialect ? {
				...binding,
				dialect
			} : binding]
		};
	}
	if (type.kind !== "list") return void 0;
	const element = bind(type.element, binding, valueType);
	return element && {
		...type,
		element
	};
}
const CONTEXT_NAMES = [
	"user",
	"tool_output",
	"granted_scope",
	"data"
];
function contextFact(site, owner, step, names) {
	const member = nameIn(step.name);
	site.resolved(owner, "fact");
	if (owner.text === "user") {
		const args = checkArguments(site, member, step.args.map(() => JSON_TYPE), step, names);
		return {
			expression: {
				kind: "fact",
				name: "user",
				args: [literal(member), ...args]
			},
			type: JSON_TYPE
		};
	}
	const expected = owner.text === "granted_scope" ? "max_sensitivity" : "sensitivity";
	if (member !== expected) site.unknown(`member of ${code(owner.text)}:`, step.name, () => [expected], `its only member is ${code(expected)}`);
	site.resolved(step.name, "member");
	if (owner.text !== "data") {
		checkArguments(site, member, [], step, names);
		return {
			expression: {
				kind: "fact",
				name: owner.text === "tool_output" ? "tool_output.sensitivity" : "granted_scope.max_sensitivity",
				args: []
			},
			type: LEVEL
		};
	}
	const end = nameArgument(site, step, step.args, "data.sensitivity(source)");
	const ends = ["source", "destination"];
	if (!ends.includes(end.text)) site.unknown("end of a flow", end, () => ends, "write `source` or `destination`");
	site.resolved(end, "fact");
	return {
		expression: {
			kind: "fact",
			name: "data.sensitivity",
			args: [literal(end.text)]
		},
		type: LEVEL
	};
}
function lowerEffect(site, node) {
	if (!isOneOf(EFFECTS, node.text)) site.unknown("effect", node, () => EFFECTS, `the effects are ${codeList(EFFECTS)}`);
	site.resolved(node, "effect");
	return node.text;
}
function policyFact(site, owner, use) {
	const name = nameIn(use.name);
	const fact = POLICY_FACTS[owner].get(name);
	if (!fact) return void 0;
	site.resolved(use.name, "fact");
	if ("fact" in fact) return {
		expression: {
			kind: "fact",
			name: fact.fact,
			args: factArguments(site, name, fact, use)
		},
		type: fact.type
	};
	const [condition, ...more] = use.args;
	if (!condition || more.length > 0) site.fail("contract/type", use, `${code(name)} takes one condition`, `write it as in ${code(`${name}(name = "x")`)}`);
	const names = {
		variables: new Map(),
		facts: fact.owner,
		inAnyParam: fact.over === "param"
	};
	return {
		expression: {
			kind: "any",
			over: fact.over,
			condition: lowerCondition(site, condition, names)
		},
		type: BOOLEAN
	};
}
function factArguments(site, name, { argument }, use) {
	switch (argument) {
		case void 0: return checkArguments(site, name, [], use, { variables: new Map() });
		case "effect": return [literal(lowerEffect(site, nameArgument(site, use, use.args, "effect(write)")))];
		case "level": {
			const levelName = nameArgument(site, use, use.args, "sensitivity(HIGH)");
			const level = lowerLevel(site, levelName);
			forbidNamesakes(site, ["level"], levelName);
			return [{
				kind: "level",
				level
			}];
		}
		case "type": {
			if (use.args.length === 1 && site.text(use.args[0]) === "null") return [literal("null")];
			const typeName = nameArgument(site, use, use.args, "type(Path)");
			const type = lowerTypeName(site, [typeName]);
			if (BUILTIN_TYPES.has(typeName.text)) return [literal(printType(type))];
			forbidNamesakes(site, ["type", "constraint"], typeName);
			return [literal(typeName.text)];
		}
		default: {
			if (use.args.length === 0) return [];
			const [first] = use.args;
			const node = use.args.length === 1 && first?.$type === "Literal" && first.text.startsWith("\"") ? first : nameArgument(site, use, use.args, `${name}(Notes)`);
			const kinds = [argument === "optional scope" ? "scope" : "capability"];
			const symbol = site.need(kinds, node);
			forbidNamesakes(site, kinds, node);
			return [literal(symbol.name)];
		}
	}
}
function forbidNamesakes(site, kinds, node) {
	const { lowering, unit } = site;
	const name = nameIn(node);
	const original = lowering.symbols.lookUp(unit, kinds, name)[0];
	if (!kinds.includes("type") && original?.unit.home.server === void 0) return;
	for (const namesake of lowering.symbols.namesakesOf(kinds, name, original)) {
		if (lowering.namesakes.has(namesake)) continue;
		lowering.namesakes.add(namesake);
		new Site(lowering, namesake.unit).report("contract/duplicate", namesake.at, `this ${code(name)} would pass for the one that a policy rule reads`, "rename this declaration, or remove it and use that one", { related: [{
			at: site.span(node),
			label: "the rule"
		}] });
	}
}
function lowerCondition(site, node, names) {
	const { expression, type } = lowerExpression(site, node, names);
	if (!isAssignable(type, BOOLEAN, true)) site.fail("contract/type", node, `expected a condition, found ${describeType(type)}`, "compare it with something");
	return expression;
}
function lowerExpression(site, node, names) {
	return site.nested(node, () => {
		switch (node.$type) {
			case "Literal": return typedScalar(scalarOf(site, node));
			case "List": return typedList(site, node, site.each(node.items, (item) => lowerExpression(site, item, names)));
			case "And":
			case "Or": {
				const operands = site.each(node.operands, (operand) => lowerCondition(site, operand, names));
				return {
					expression: {
						kind: node.$type === "And" ? "and" : "or",
						operands
					},
					type: BOOLEAN
				};
			}
			case "Not": {
				const operand = lowerCondition(site, node.operand, names);
				return {
					expression: node.negations.reduce((inner) => ({
						kind: "not",
						operand: inner
					}), operand),
					type: BOOLEAN
				};
			}
			case "Comparison": return {
				expression: lowerComparison(site, node, names),
				type: BOOLEAN
			};
			case "Use": return lowerUse(site, node, names);
			case "Chain": return lowerChain(site, node, names);
		}
	});
}
function lowerCall(site, callee, call, names) {
	const { args, dialect } = lowerArguments(site, callee, call, names, 0);
	return {
		expression: callOf(callee, args, dialect),
		type: BOOLEAN
	};
}
function lowerUse(site, node, names) {
	const { name } = node;
	const variable = node.called ? void 0 : names.variables.get(name.text);
	if (variable) {
		site.resolved(name, site.span(names.declarations.find((declared) => nameIn(declared) === name.text)));
		return {
			expression: {
				kind: "variable",
				name: name.text
			},
			type: variable
		};
	}
	const fact = names.facts && policyFact(site, names.facts, node);
	if (fact) return fact;
	if (!node.called) {
		const field = fieldInReach(site, name);
		if (field) return field;
		const level = findLevel(site, name);
		if (level) return {
			expression: {
				kind: "level",
				level
			},
			type: LEVEL
		};
	}
	const callee = findCallee(site, name);
	if (callee) return lowerCall(site, callee, node, names);
	const local = [
		...names.variables.keys(),
		...names.facts ? POLICY_FACTS[names.facts].keys() : [],
		...names.facts === "params" ? ["tool"] : [],
		...names.context ? CONTEXT_NAMES : [],
		...(site.place.capabilities ?? []).flatMap((capability) => capability.node?.fields.map((field) => nameIn(field.name)) ?? [])
	];
	if (names.facts === "params" && POLICY_FACTS.tools.has(name.text)) {
		const replacement = `tool.${name.text}`;
		site.fail("contract/unknown-name", name, `${code(name.text)} is a fact of tools, not of params`, `write ${code(replacement)}`, { replacement });
	}
	site.unknownSymbol(["constraint", "level"], name, [...local, ...Object.keys(BUILTIN_PARAMS)], names.facts ? "fact" : "name");
}
function lowerChain(site, { head, steps }, names) {
	const qualified = head.$type === "Use" && !head.called ? lowerQualified(site, head.name, steps[0], names) : void 0;
	const follow = (target, index) => {
		const step = steps[index];
		return step ? site.nested(step, () => follow(lowerMember(site, target, step, names), index + 1)) : target;
	};
	return qualified ? follow(qualified, 1) : follow(lowerExpression(site, head, names), 0);
}
function lowerQualified(site, first, step, names) {
	if (!(first.text === "data" && step.name.text === "sensitivity" && step.called) && (names.variables.has(first.text) || fieldInReach(site, first))) return void 0;
	if (names.context && CONTEXT_NAMES.includes(first.text)) return contextFact(site, first, step, names);
	if (names.facts === "params" && first.text === "tool") {
		site.resolved(first, "fact");
		if (names.inAnyParam && nameIn(step.name) === "any_param") site.fail("contract/clause", step, "`any_param` cannot stand inside another", "join the two with `and` or `or`");
		const facts = () => POLICY_FACTS.tools.keys();
		return policyFact(site, "tools", step) ?? site.unknown("fact of tools", step.name, facts, "see the facts in docs/policies.md");
	}
	if (names.facts && POLICY_FACTS[names.facts].has(first.text)) return void 0;
	const capability = site.find(["capability"], first);
	if (!capability) return void 0;
	return (step.called ? void 0 : fieldValue(site, capability, step.name)) ?? lowerCall(site, constraintOf(site, capability, step.name), step, names);
}
function declaredConstraint(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		site.distinct("argument", node.params.map(({ name }) => name));
		const params = site.each(node.params, ({ name, type }) => ({
			name: name.text,
			type: lowerType(site, type)
		}));
		const written = lowerCondition(site, node.body, {
			variables: new Map(params.map(({ name, type }) => [name, type])),
			declarations: node.params.map(({ name }) => name),
			context: true
		});
		const inherited = params.flatMap(({ name, type }) => conditionsOfType({
			kind: "variable",
			name
		}, type));
		const body = inherited.length === 0 ? written : {
			kind: "and",
			operands: [...inherited, written]
		};
		checkExpressionSize(site, node.name, body);
		return {
			name: symbol.name,
			capability: symbol.owner?.name,
			params,
			body,
			doc: site.doc(node),
			at: symbol.at
		};
	});
}
function conditionsOfType(value, type) {
	if (type.kind !== "list" && type.kind !== "object" && type.kind !== "union") return (type.bindings ?? []).map((binding) => conditionOf(binding, value));
	return bindingsWithin(type).length === 0 ? [] : [{
		kind: "conforms",
		target: value,
		type
	}];
}
function declaredCapability(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		site.distinct("field", node.fields.map(({ name }) => name));
		return {
			name: symbol.name,
			fields: site.each(node.fields, (field) => capabilityField(site, symbol, field)),
			constraints: site.each(site.constraintsOf(symbol), (constraint) => declaredConstraint(site, constraint, constraint.at)),
			doc: site.doc(node),
			at: symbol.at
		};
	});
}
const fieldSymbols = new WeakMap();
function capabilityField(from, capability, node) {
	const symbols = fieldSymbols.get(capability) ?? new Map();
	fieldSymbols.set(capability, symbols);
	const symbol = symbols.get(node) ?? {
		...capability,
		name: nameIn(node.name)
	};
	symbols.set(node, symbol);
	return from.once(symbol, node.name, (declaredAt) => {
		const site = declaredAt.with({ capabilities: [capability] });
		const type = lowerType(site, node.type);
		const value = node.value && literalFor(site, type, node.value);
		return {
			name: symbol.name,
			optional: false,
			type,
			value,
			doc: site.doc(node),
			at: site.span(node.name)
		};
	});
}
function literalFor(site, type, node) {
	if (layersOf(type).some((layer) => layer.kind === "string" && layer.meaning === "secret")) site.fail("contract/capability", {
		start: node.start,
		end: node.start
	}, "a `secret` field cannot have a value in a contract", "remove the value; the host supplies it at run time");
	const value = typedValue(site, node);
	if (!isAssignable(value.type, type, false)) site.fail("contract/type", node, `this field is ${describeType(type)}, but its value is ${describeType(value.type)}`, `give a value of the type ${describeType(type)}`);
	noteTypedConstant(site, value.expression, type, node);
	return value.expression;
}
function fieldValue(site, capability, use) {
	const name = nameIn(use);
	const node = capability.node?.fields.find((field) => nameIn(field.name) === name);
	if (!node) return void 0;
	const { type, value, at } = capabilityField(site, capability, node);
	site.resolved(use, at);
	return {
		expression: value ?? {
			kind: "field",
			capability: capability.name,
			name
		},
		type
	};
}
function fieldInReach(site, node) {
	const values = (site.place.capabilities ?? []).flatMap((capability) => fieldValue(site, capability, node) ?? []);
	if (values.length > 1) site.fail("contract/duplicate", node, `${code(node.text)} is a field of more than one capability`, "qualify it with the capability's name");
	return values[0];
}
function paramTypesOf(callee) {
	return typeof callee === "string" ? BUILTIN_PARAMS[callee] : callee.params.map(({ type }) => type);
}
function findCallee(site, name) {
	const symbol = site.find(["constraint"], name);
	if (symbol) return declaredConstraint(site, symbol, name);
	if (!isBuiltin(name.text)) return void 0;
	site.resolved(name, "constraint");
	return name.text;
}
function resolveCallee(site, [first, second]) {
	if (second) return constraintOf(site, site.need(["capability"], first), second);
	return findCallee(site, first) ?? site.unknownSymbol(["constraint"], first, Object.keys(BUILTIN_PARAMS));
}
function constraintOf(site, capability, name) {
	const symbol = site.only(site.constraintsOf(capability, name.text), name);
	if (symbol) return declaredConstraint(site, symbol, name);
	const names = () => site.constraintsOf(capability).map((constraint) => constraint.name);
	site.unknown("constraint", name, names, `declare it in ${code(capability.name)}`);
}
function lowerArguments(site, callee, call, names, implicit) {
	const values = typedArguments(site, nameOf(callee), paramTypesOf(callee).slice(implicit), call, names);
	const args = values.map(({ expression }) => expression);
	noteConstants(site, callOf(callee, implicit ? [VALUE, ...args] : args), call.args);
	const types = takesDialect(callee) ? values.flatMap(({ type }) => type.kind === "level" ? [] : [type]) : [];
	const dialect = dialectOf(...types);
	return dialect ? {
		args,
		dialect
	} : { args };
}
function checkArguments(...call) {
	return typedArguments(...call).map(({ expression }) => expression);
}
function typedArguments(site, name, params, call, names) {
	if (call.args.length !== params.length) {
		const message = `${code(name)} takes ${plural(params.length, "argument")} here, not ${call.args.length}`;
		site.fail("contract/type", call, message, params.length === 0 ? "remove them" : `give ${params.map(describeType).join(", then ")}`);
	}
	return site.each(call.args, (node, index) => {
		const { expression, type } = lowerExpression(site, node, names);
		const wanted = params[index];
		if (!isAssignable(type, wanted, true)) {
			const help = wanted.kind === "list" && isAssignable(type, wanted.element, true) ? "put it in a list: `[...]`" : `give a value of the type ${describeType(wanted)}`;
			site.fail("contract/type", node, `${code(name)} needs ${describeType(wanted)} here, not ${describeType(type)}`, help);
		}
		return {
			expression,
			type
		};
	});
}
const KINDS_BY_KEYWORD = new Map([
	["tool", "tool"],
	["constraint", "constraint"],
	["capability", "capability"],
	["resource", "capability"],
	["type", "type"],
	["scope", "scope"],
	["sensitivity", "level"],
	["sensitivity_level", "level"],
	["policy", "policy"]
]);
function* declaredIn(unit) {
	const declare = (kind, name, node, owner) => ({
		kind,
		name: nameIn(name),
		node,
		unit,
		at: {
			file: unit.file,
			start: name.start,
			end: name.end
		},
		owner
	});
	for (const node of unit.syntax.declarations) if (node.$type === "Scale") for (const level of node.levels) yield declare("level", level, node);
	else if (node.$type === "Capability") {
		const capability = declare("capability", node.name, node);
		yield capability;
		for (const constraint of node.constraints) yield declare("constraint", constraint.name, constraint, capability);
	} else if (node.$type !== "Test") yield declare({
		Tool: "tool",
		Constraint: "constraint",
		TypeAlias: "type",
		Scope: "scope",
		DataClass: "level",
		Policy: "policy"
	}[node.$type], node.name, node);
	for (const { keyword, name } of unit.syntax.broken) {
		const kind = KINDS_BY_KEYWORD.get(keyword);
		if (kind) yield declare(kind, name, void 0);
	}
}
var Symbols = class {
	#declared = new Map();
	#levels = new Map();
	#outside = new Map();
	#tools = new Map();
	#libraries = new Set();
	#own = new Map();
	#serversWithTools = new Set();
	constructor(units) {
		const libraries = new Map();
		const groups = new Map();
		for (const unit of units) {
			const declared = [...declaredIn(unit)];
			const { server, source } = unit.home;
			const groupName = source === void 0 ? `server ${server}` : `source ${source}`;
			const group = groups.get(groupName) ?? new Map();
			groups.set(groupName, group);
			const file = new Map();
			const shared = source === void 0 ? declared.every(({ kind }) => kind !== "tool") && libraries : this.#outside;
			if (shared === libraries) this.#libraries.add(unit);
			for (const symbol of declared) {
				for (const table of [file, group]) addTo(table, symbol.name, symbol);
				if (shared) addTo(shared, symbol.name, symbol);
				if (source !== void 0) continue;
				addTo(symbol.kind === "tool" ? this.#tools : this.#own, symbol.name, symbol);
				if (symbol.kind === "tool") this.#serversWithTools.add(server);
			}
			this.#declared.set(unit, declared);
			this.#levels.set(unit, source === void 0 ? [
				file,
				group,
				libraries,
				this.#outside
			] : [file, group]);
		}
	}
	declaredIn(unit) {
		return this.#declared.get(unit);
	}
	lookUp(unit, kinds, name) {
		for (const table of this.#levels.get(unit)) {
			const matches = ofKinds(table.get(name), kinds);
			if (matches.length > 0 && !matches.every((match) => this.#wouldSubvert(unit, match))) return matches;
		}
		return unit.home.source === void 0 ? ofKinds(this.#tools.get(name), kinds) : [];
	}
	#wouldSubvert(reader, { kind, name, unit }) {
		if (kind !== "constraint" || !this.#libraries.has(reader)) return false;
		return unit.home.source === void 0 && !this.#libraries.has(unit) && (isBuiltin(name) || this.inOutsideSources([kind], name).length > 0);
	}
	inOutsideSources(kinds, name) {
		return ofKinds(this.#outside.get(name), kinds);
	}
	namesakesOf(kinds, name, original) {
		const server = original?.unit.home.server;
		const isShared = server === "." || !this.#serversWithTools.has(server);
		return ofKinds(this.#own.get(name), kinds).filter(({ unit }) => unit !== original?.unit && (isShared || unit.home.server === server));
	}
	*visibleFrom(unit, kinds) {
		for (const table of this.#levels.get(unit)) for (const symbols of table.values()) yield* ofKinds(symbols, kinds);
	}
};
function ofKinds(symbols, kinds) {
	return (symbols ?? []).filter((symbol) => kinds.includes(symbol.kind));
}
const SUBJECT_KINDS = [
	"tools",
	"params",
	"servers",
	"json_contracts"
];
const FACTS_FROM_CONTRACTS = new Set([
	"tool_output.sensitivity",
	"granted_scope.max_sensitivity",
	...Object.values(POLICY_FACTS).flatMap((facts) => [...facts.values()].flatMap((fact) => "fact" in fact && fact.fromContract ? [fact.fact] : []))
]);
function declaredPolicy(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		checkIdPart(site, node.name);
		const rules = new Map();
		for (const rule of node.rules) {
			const name = rule.name ? nameIn(rule.name) : nameFromWords(site, rule.statement, rules);
			if (rules.has(name)) site.report("contract/duplicate", rule.name, `the rule ${code(name)} is given twice`, "remove or rename one");
			else rules.set(name, site.attempt(() => lowerRule(site, `policy/${symbol.name}/${name}`, rule)));
		}
		return rules;
	});
}
function checkIdPart(site, node) {
	if (/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,99}$/u.test(nameIn(node))) return;
	site.fail("contract/clause", node, `${code(nameIn(node))} cannot be part of a rule id`, "use up to 100 letters, digits, `_`, `-` and `.`");
}
function wordsOf(site, node) {
	const tokens = [...scan(site.text(node))].filter(({ kind }) => kind !== "comment");
	return tokens.map(({ text }, index) => isSpaced(tokens, index) ? ` ${text}` : text).join("");
}
function nameFromWords(site, statement, taken) {
	const words = (wordsOf(site, statement).match(/[\p{L}\p{N}_]+/gu) ?? []).join("_").slice(0, 100);
	let name = words;
	for (let count = 2; taken.has(name); count++) name = `${words}_${count}`;
	return name;
}
function lowerRule(site, id, node) {
	const { statement } = node;
	if (node.name) checkIdPart(site, node.name);
	const subjects = statement.subjects.text;
	if (!isOneOf(SUBJECT_KINDS, subjects)) site.unknown("subjects", statement.subjects, () => SUBJECT_KINDS, `use ${codeList(SUBJECT_KINDS, "or")}`);
	site.resolved(statement.subjects, "subjects");
	const names = {
		variables: new Map(),
		facts: subjects
	};
	const filter = statement.filter && lowerCondition(site, statement.filter, names);
	const demand = lowerDemand(site, statement, subjects, names);
	const conditions = [filter, demand.kind === "require" ? demand.condition : void 0].filter((condition) => condition !== void 0);
	checkExpressionSize(site, statement.subjects, {
		kind: "and",
		operands: conditions
	});
	const facts = [...factsReadBy(...conditions)];
	if (facts.includes("data.sensitivity") || facts.includes("user")) site.fail("contract/type", statement, "this rule reads `user` or `data`, which only a call has", "put the constraint in an `enforces` clause or a scope");
	const because = node.because && scalarOf(site, node.because);
	if (node.because && typeof because !== "string") site.fail("contract/type", node.because, "`because` takes a string", "put the reason in double quotes");
	const { home } = site.unit;
	return {
		id,
		severity: node.warn ? "warning" : "error",
		subjects,
		filter,
		demand,
		because: typeof because === "string" ? oneLine(because) : void 0,
		text: wordsOf(site, statement),
		readsContracts: demand.kind === "enforce" || facts.some((fact) => FACTS_FROM_CONTRACTS.has(fact)),
		source: home.source,
		locked: home.source !== void 0 && home.locked,
		doc: site.doc(node),
		at: site.span(node.name ?? statement)
	};
}
function lowerDemand(site, statement, subjects, names) {
	const { quantifier, filter, requirement, enforced } = statement;
	if (quantifier === "no") {
		if (filter && !requirement && !enforced) return { kind: "forbid" };
		site.fail("contract/clause", statement, "a `no` rule has `with` and nothing more", "write it as in `no tools with effect(exec)`");
	}
	if (requirement) return {
		kind: "require",
		condition: lowerCondition(site, requirement, names),
		text: wordsOf(site, requirement)
	};
	if (!enforced) site.fail("contract/clause", statement, "an `all` rule needs `require` or `enforce`", "write it as in `all tools require human_approval`");
	const callee = resolveCallee(site, enforced.reference.parts);
	const text = wordsOf(site, enforced);
	const arity = paramTypesOf(callee).length;
	const plainArguments = (implicit) => lowerArguments(site, callee, enforced, { variables: new Map() }, implicit).args;
	if (subjects === "tools") {
		if (arity > 0 && !enforced.called) site.fail("contract/type", enforced, `${code(nameOf(callee))} judges a value, which a tool is not`, "write `all params`, or enforce a constraint without arguments");
		return {
			kind: "require",
			condition: callOf(callee, plainArguments(0)),
			text
		};
	}
	if (subjects !== "params") site.fail("contract/clause", enforced, `\`enforce\` does not apply to ${subjects}`, "use `require`");
	if (arity === 0) site.fail("contract/type", enforced, `${code(nameOf(callee))} takes no value`, "write `all tools`, or enforce a constraint with an argument");
	return {
		kind: "enforce",
		enforcement: {
			callee,
			args: enforced.called || arity === 1 ? plainArguments(1) : void 0
		},
		text
	};
}
function holdsOnlyTools({ syntax }) {
	return syntax.broken.length === 0 && syntax.declarations.every(({ $type }) => $type === "Tool");
}
function isSameUnit(a, b) {
	return a.syntax === b?.syntax && a.home.server === b.home.server && a.home.source === b.home.source;
}
function reuseTools(lowering, units, earlier) {
	const declaring = (all) => all.filter((unit) => !holdsOnlyTools(unit));
	const [now, before] = [declaring(units), declaring(earlier.units)];
	if (now.length !== before.length || !now.every((unit, index) => isSameUnit(unit, before[index]))) return;
	const { contracts, problems, constants, typedConstants, jsonReferences } = earlier.program;
	const earlierUnits = new Map(earlier.units.map((unit) => [unit.file, unit]));
	for (const { at } of problems) earlierUnits.delete(at.file);
	const shared = units.filter((unit) => holdsOnlyTools(unit) && isSameUnit(unit, earlierUnits.get(unit.file)));
	const toolsByFile = groupBy([...contracts.values()].flat(), ({ at }) => at.file);
	for (const unit of shared) {
		const tools = new Map(toolsByFile.get(unit.file)?.map((tool) => [tool.name, tool]));
		for (const symbol of lowering.symbols.declaredIn(unit)) if (tools.has(symbol.name)) lowering.results.set(symbol, tools.get(symbol.name));
	}
	const files = new Set(shared.flatMap(({ file }) => toolsByFile.has(file) ? [file] : []));
	const carryOver = (from, to) => {
		for (const item of from) if (files.has(item.at.file)) to.push(item);
	};
	carryOver(constants, lowering.constants);
	carryOver(typedConstants, lowering.typedConstants);
	carryOver(jsonReferences, lowering.jsonReferences);
}
function declaredScope(from, symbol, use) {
	return from.once(symbol, use, (site, node) => {
		for (const [keyword, [, second]] of [["extends", node.parents], ["max_sensitivity", node.ceilings]]) if (second) site.fail("contract/clause", second, `a scope has at most one \`${keyword}\``, "remove one");
		const own = site.each(node.permissions, (permission) => lowerPermission(site, permission));
		const [parentName] = node.parents;
		const parent = parentName && declaredScope(site, site.need(["scope"], parentName), parentName);
		site.spend(node.name, parent?.permissions.length ?? 0);
		return {
			name: symbol.name,
			ceiling: node.ceilings[0] ? lowerLevel(site, node.ceilings[0]) : parent?.ceiling,
			permissions: [...parent?.permissions ?? [], ...own],
			doc: site.doc(node),
			at: symbol.at
		};
	});
}
function lowerPermission(site, node) {
	const permission = {
		operation: nameIn(node.operation),
		variable: node.variable && nameIn(node.variable),
		at: site.span(node.operation)
	};
	if (!node.condition) return permission;
	const condition = lowerCondition(site, node.condition, {
		variables: new Map([[permission.variable, JSON_TYPE]]),
		declarations: [node.variable],
		context: true
	});
	checkExpressionSize(site, node.operation, condition);
	return {
		...permission,
		condition
	};
}
function addRequirement(site, node, requirements) {
	const { alternatives, constraints } = node;
	const targets = site.each(alternatives, (name) => name.text === "human_approval" ? name.text : site.need(["capability", "scope"], name, ["human_approval"]));
	const [first] = targets;
	const isCapability = typeof first === "object" && first.kind === "capability";
	if (constraints[0] && !isCapability) site.fail("contract/clause", constraints[0], "only a capability takes `with`", "remove it");
	if (targets.length === 1 && first === "human_approval") {
		site.resolved(alternatives[0], "fact");
		requirements.approval = true;
	} else if (targets.length === 1 && isCapability) {
		if (!requirements.symbols.includes(first)) {
			requirements.symbols.push(first);
			requirements.capabilities.push(declaredCapability(site, first, node));
		}
		for (const name of constraints) requirements.promised.push({
			constraint: constraintOf(site, first, name),
			node: name
		});
	} else {
		requirements.scopes.push(site.each(targets, (target, index) => {
			if (typeof target === "object" && target.kind === "scope") return declaredScope(site, target, node);
			site.fail("contract/clause", alternatives[index], "only scopes can be joined by `or`", "use a comma to require both");
		}));
		if (requirements.scopes.reduce((ways, group) => ways * group.length, 1) > LIMITS.scopeChoices) site.fail("contract/limit", node, `there are more ways to choose this tool's scopes than the limit of ${LIMITS.scopeChoices}`, "require fewer groups of alternatives");
	}
	return true;
}
function checkCapabilityUse(site, tool, requirements, toolName) {
	const onCall = [...tool.params.flatMap(({ type }) => bindingsWithin(type)), ...tool.enforces];
	const required = new Set(requirements.capabilities.map(({ name }) => name));
	site.each([...onCall, ...tool.returns ? bindingsWithin(tool.returns.type) : []], ({ callee, args, at }) => {
		if (typeof callee === "string" && args.every(({ kind }) => kind === "literal")) return true;
		for (const part of reachableFrom(callOf(callee, args))) {
			const used = part.kind === "field" ? part.capability : part.kind === "call" ? part.constraint.capability : void 0;
			if (used === void 0 || required.has(used)) continue;
			const node = at.file === site.unit.file ? at : toolName;
			site.fail("contract/capability", node, `this uses the capability ${code(used)}, which the tool does not require`, `add ${code(`requires ${used}`)}`);
		}
		return true;
	});
	const bound = new Set(onCall.flatMap(({ callee, args }) => alwaysCalledBy(callOf(callee, args))));
	site.each(requirements.promised, ({ constraint, node }) => {
		if (bound.has(constraint)) return true;
		const help = constraint.params.length === 0 ? `add ${code(`enforces ${constraint.name}`)}` : `add ${code(`@ ${constraint.name}`)} to a parameter`;
		site.fail("contract/capability", node, `the tool promises ${code(constraint.name)}, but nothing binds it`, help);
	});
	return true;
}
function alwaysCalledBy(expression) {
	if (expression.kind === "and") return expression.operands.flatMap(alwaysCalledBy);
	return expression.kind === "call" ? [expression.constraint, ...alwaysCalledBy(expression.constraint.body)] : [];
}
function brokenTool(site, name, extent = name) {
	return {
		approval: false,
		capabilities: [],
		scopes: [],
		performs: [],
		params: [],
		enforces: [],
		name: nameIn(name),
		broken: true,
		at: site.span(name),
		extent: site.span(extent)
	};
}
function lowerTool(fileSite, node) {
	const name = nameIn(node.name);
	const { server } = fileSite.unit.home;
	const requirements = {
		approval: false,
		symbols: [],
		capabilities: [],
		scopes: [],
		promised: []
	};
	const site = fileSite.with({
		capabilities: requirements.symbols,
		...server !== void 0 && { subject: {
			server,
			tool: name
		} }
	});
	const clauses = (kind) => node.clauses.filter((clause) => clause.$type === kind);
	let broken = false;
	const lowerAll = (items, lower) => {
		const results = site.attempt(() => site.each(items, lower));
		broken ||= results === void 0;
		return results ?? [];
	};
	const lowerOne = (keyword, items, lower) => lowerAll(items, (item) => item === items[0] ? lower(item) : site.fail("contract/clause", item, `a tool has at most one \`${keyword}\` clause`, "merge them, or remove one"))[0];
	lowerAll(clauses("RequiresClause").flatMap((clause) => clause.requirements), (requirement) => addRequirement(site, requirement, requirements));
	const params = lowerAll(clauses("Param"), (param) => lowerField(site, param.field, site.doc(param)));
	lowerAll([clauses("Param")], (all) => (site.distinct("parameter", all.map(({ field }) => field.name)), true));
	const enforces = broken ? [] : lowerAll(clauses("EnforcesClause"), (clause) => lowerEnforces(site, clause, params, clauses("Param")));
	const effect = lowerOne("effect", clauses("EffectClause"), (clause) => lowerEffects(site, clause));
	const sensitivity = lowerOne("sensitivity", clauses("SensitivityClause"), ({ level }) => lowerLevel(site, level));
	const returns = lowerOne("returns", clauses("ReturnsClause"), (clause) => {
		const type = lowerType(site, clause.type);
		checkTypeSize(site, clause, type);
		return {
			type,
			at: site.span(clause)
		};
	});
	if (!broken) lowerAll([{
		params,
		enforces,
		returns
	}], (parts) => checkCapabilityUse(site, parts, requirements, node.name));
	if (broken) return brokenTool(site, node.name, node);
	const operations = clauses("PerformsClause").flatMap((clause) => clause.operations.map(nameIn));
	const { approval, capabilities, scopes } = requirements;
	const performs = operations.length === 0 ? [name] : [...new Set(operations)];
	const [doc, at, extent] = [
		site.doc(node),
		site.span(node.name),
		site.span(node)
	];
	return {
		name,
		effect,
		sensitivity,
		approval,
		capabilities,
		scopes,
		performs,
		params,
		enforces,
		returns,
		broken,
		doc,
		at,
		extent
	};
}
function lowerEffects(site, clause) {
	site.distinct("effect", clause.effects);
	const effects = site.each(clause.effects, (effect) => lowerEffect(site, effect));
	if (effects.filter((effect) => isOneOf(MAIN_EFFECTS, effect)).length !== 1) site.fail("contract/clause", clause, `a tool has exactly one of ${codeList(MAIN_EFFECTS, "or")}`, "name the strongest that applies, as in `effect write, send`");
	return {
		effects,
		at: site.span(clause)
	};
}
function asParameter(argument, declared) {
	if (argument.$type !== "Literal" || !argument.text.startsWith("\"")) return argument;
	if (!declared.some(({ field }) => field.name.text === argument.text)) return argument;
	const { start, end } = argument;
	return {
		$type: "Use",
		name: {
			$type: "Identifier",
			text: nameIn(argument),
			start,
			end
		},
		called: false,
		args: [],
		start,
		end
	};
}
function lowerEnforces(site, clause, params, declared) {
	const { application, source, destination } = clause;
	const callee = resolveCallee(site, application.reference.parts);
	const { args, dialect } = lowerArguments(site, callee, {
		...application,
		args: application.args.map((argument) => asParameter(argument, declared))
	}, {
		variables: new Map(params.map(({ name, type }) => [name, type])),
		declarations: declared.map(({ field }) => field.name)
	}, 0);
	const end = (node) => {
		const param = params.find(({ name }) => name === nameIn(node));
		if (!param) site.unknown("parameter", node, () => params.map(({ name }) => name), "name a parameter of this tool");
		site.resolved(node, param.at);
		return param;
	};
	const flow = source && destination && {
		source: end(source),
		destination: end(destination)
	};
	const readsFlow = factsReadBy(callOf(callee, args)).has("data.sensitivity");
	if (readsFlow !== (flow !== void 0)) {
		const name = code(nameOf(callee));
		if (readsFlow) site.fail("contract/clause", clause, `${name} is about a flow, but names none here`, "add `between (source, destination)` with two parameters");
		site.fail("contract/clause", clause, `${name} does not read \`data.sensitivity\`, so \`between\` has no effect`, "remove `between`, or pass the parameters as arguments");
	}
	return {
		callee,
		args,
		dialect,
		flow,
		at: site.span(clause)
	};
}
function declaredTool(from, symbol, use) {
	return from.once(symbol, use, lowerTool);
}
function lowerTest(site, node) {
	site.distinct("tool", node.tools.map(({ name }) => name));
	const name = nameIn(node.name);
	if (node.claims.length === 0) site.fail("contract/clause", node.name, `the test ${code(name)} claims nothing`, "add `accepts`, `rejects`, `violates` or `satisfies`");
	const tools = node.tools.map((tool) => lowerTool(site, tool));
	return {
		name,
		tools,
		claims: node.claims.flatMap((claim) => site.attempt(() => lowerClaim(site, claim, tools)) ?? []),
		at: site.span(node.name)
	};
}
function lowerClaim(site, node, tools) {
	const at = site.span(node);
	if (node.$type === "CallClaim") {
		const local = tools.find(({ name }) => name === nameIn(node.tool));
		if (local) site.resolved(node.tool, local.at);
		const tool = local ?? declaredTool(site, site.need(["tool"], node.tool, tools.map(({ name }) => name)), node.tool);
		resolveKeys(site, node.values, tool.params);
		const values = objectOf(site, node.values);
		return tool.broken ? void 0 : {
			kind: node.verb,
			tool,
			values,
			at
		};
	}
	if (tools.length === 0) site.fail("contract/clause", node, `\`${node.verb}\` is about the tools declared in its test, and there are none`, "declare a `tool` inside the test");
	const blocks = site.lowering.symbols.lookUp(site.unit, ["policy"], nameIn(node.policy));
	if (blocks.length === 0) site.unknownSymbol(["policy"], node.policy, []);
	for (const { at: declaredAt } of blocks) site.resolved(node.policy, declaredAt);
	const rules = new Map(blocks.flatMap((block) => [...declaredPolicy(site, block, node.policy)]));
	if (!rules.has(nameIn(node.rule))) site.unknown("rule", node.rule, () => rules.keys(), "name a rule of this policy");
	const rule = rules.get(nameIn(node.rule));
	if (rule) site.resolved(node.rule, rule.at);
	return rule && !tools.some(({ broken }) => broken) ? {
		kind: node.verb,
		rule,
		at
	} : void 0;
}
function resolveKeys(site, node, fields) {
	if (node.$type === "ListValue") for (const item of node.items) resolveKeys(site, item, fields);
	if (node.$type !== "ObjectValue") return;
	for (const { key, value } of node.entries) for (const field of fields.filter(({ name }) => name === nameIn(key))) {
		site.resolved(key, field.at);
		resolveKeys(site, value, fieldsOf(field.type));
	}
}
function lowerProgram(units, observer, earlier) {
	observer?.started?.(units);
	const lowering = new Lowering(new Symbols(units), observer);
	if (earlier) reuseTools(lowering, units, earlier);
	const contracts = new Map();
	const constraints = [];
	const policyRules = [];
	const levels = [];
	const tests = [];
	const firstSeen = new Map();
	for (const [index, unit] of units.entries()) {
		const site = new Site(lowering, unit);
		const { server } = unit.home;
		const claimName = (identity, what, at) => {
			const first = firstSeen.get(identity);
			if (first) site.report("contract/duplicate", at, `${what} is declared twice`, "remove or rename one", { related: [{
				at: first,
				label: "first here"
			}] });
			else firstSeen.set(identity, at);
			return !first;
		};
		const lower = (symbol) => {
			const { at, name } = symbol;
			if (symbol.kind === "tool") {
				const tool = symbol.node ? declaredTool(site, symbol, at) : brokenTool(site, {
					...at,
					text: site.text(at)
				});
				return server !== void 0 && claimName(`tool\0${server}\0${name}`, `the tool ${code(name)}`, at) && addTo(contracts, server, tool);
			}
			if (symbol.kind === "policy") {
				for (const rule of declaredPolicy(site, symbol, at).values()) if (rule && claimName(rule.id, `the rule ${code(rule.id)}`, rule.at)) policyRules.push(rule);
				return;
			}
			claimName(`${index}\0${symbol.kind}\0${symbol.owner?.name}\0${name}`, `the ${symbol.kind} ${code(name)}`, at);
			if (symbol.kind === "constraint") return constraints.push(declaredConstraint(site, symbol, at));
			if (symbol.kind === "type") return declaredType(site, symbol, at);
			if (server !== void 0) forbidRedefinition(site, symbol);
			if (symbol.kind === "level") return levels.push({
				name,
				level: declaredLevel(site, symbol, at),
				server,
				at
			});
			return symbol.kind === "scope" ? declaredScope(site, symbol, at) : declaredCapability(site, symbol, at);
		};
		for (const symbol of lowering.symbols.declaredIn(unit)) site.attempt(() => lower(symbol));
		for (const node of unit.syntax.declarations) if (node.$type === "Test") site.attempt(() => tests.push(lowerTest(site, node)));
	}
	const { constants, typedConstants, jsonReferences } = lowering;
	return {
		contracts,
		constraints,
		policyRules,
		levels,
		tests,
		constants,
		typedConstants,
		jsonReferences,
		problems: [...units.flatMap(({ syntax }) => syntax.problems), ...lowering.problems]
	};
}
function forbidRedefinition(site, symbol) {
	const kinds = symbol.kind === "level" ? ["level"] : ["scope", "capability"];
	const [original] = site.lowering.symbols.inOutsideSources(kinds, symbol.name);
	if (!original) return;
	const message = `${code(symbol.name)} is declared by the policy source ${code(original.unit.home.source)}`;
	site.report("contract/duplicate", symbol.at, message, "remove this declaration and use that one", { related: [{
		at: original.at,
		label: "declared here"
	}] });
}
export { bind as a, isBuiltin as c, resolveCallee as i, KINDS_BY_KEYWORD as n, lowerType as o, paramTypesOf as r, BUILTIN_PARAMS as s, lowerProgram as t };
