import "./bundler-helpers.js";
import { i as reasonOf } from "./model-cannot-check.js";
import { c as plural, n as code } from "./model-wording.js";
import { a as memoised, r as groupBy } from "./model-collections.js";
import { a as sameJson, i as own, n as isList, r as isObject, t as canonicalJson } from "./model-json.js";
import { c as callOf, t as printBinding } from "./model-print.js";
import { L as regexEngine, R as validator, W as HOLDS, Y as LOWEST, _ as labelInFlow, l as objectionsToFields, r as judge } from "./constraints-evaluate.js";
import { t as lazy } from "./model-lazy.js";
import { t as LIMITS } from "./model-limits.js";
import { a as subschemasOf, c as dialectOf, i as stepsOfPointer, l as hidesSiblings, n as pointerTo, o as META_SCHEMAS, r as resolveReference, s as dialectAt, t as dynamicAnchorsAround } from "./schemas-references.js";
import { Script, createContext } from "node:vm";
import { createRequire as __createRequire } from "node:module";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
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
function matcherOf(source) {
	const engine = regexEngine();
	let native;
	try {
		native = new RegExp(source, "u");
		if (/[{,]0\d/.test(source)) return native.test.bind(native);
		const linear = engine.compile(engine.translateRegExp(native));
		return (text) => linear.test(text);
	} catch {
		const backtracking = native ?? new RegExp(source);
		return (text) => backtracking.test(text);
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
const BEYOND_META_SCHEMA = [
	...REFERENCES,
	"pattern",
	"patternProperties"
];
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
const faultsOfDocument = memoised((root) => {
	const dialect = dialectOf(root);
	if (!dialect) return [{
		path: ["$schema"],
		keyword: "$schema",
		message: "must name a known dialect: 2020-12, 2019-09, draft-07, draft-06 or draft-04"
	}];
	const { isValid, oneLevel } = META_SCHEMAS[dialect]();
	const faults = [];
	const needsLook = (schema) => !isValid(schema) || BEYOND_META_SCHEMA.some((keyword) => keyword in schema);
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
	const message = typeof pattern === "string" && regexFault(pattern, "u") && regexFault(pattern, "");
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
function regexFault(source, flags) {
	try {
		RegExp(source, flags);
		return;
	} catch (error) {
		return `must be an ECMAScript regular expression: ${reasonOf(error).split(": ").at(-1).toLowerCase()}`;
	}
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
export { schemaOf as a, declaredContext as c, validate as d, examplesOf as i, describeFault as l, documentFault as n, judgeClause as o, schemaNamed as r, objectionsToCall as s, contractsByName as t, schemaFaults as u };
