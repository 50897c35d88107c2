import { J as roleOf, Xn as gather, Zn as groupBy, nn as LIMITS } from "./model.js";
import { Qn as NOWHERE, Rn as blameFor, Xt as kindOf, cr as reasonFor, lr as stringOf, mn as propertiesOf, or as placeOf, pr as OutOfSteps, rr as isFunction, ur as unknown } from "./source-operations-callees.js";
function doubtFor(cause) {
	const expression = cause.cause && cause.at !== NOWHERE ? placeOf(cause.at) : void 0;
	return {
		kind: "unknown",
		reason: reasonFor(cause),
		at: placeOf((cause.cause ?? cause).at),
		expression
	};
}
function piecesOf(text) {
	const parts = new Set([text]);
	const inOrder = (part) => {
		const inner = part.kind === "choice" ? part.options : part.kind === "unknown" ? part.operands ?? [] : [];
		const known = part.kind === "primitive" && typeof part.value === "number" ? String(part.value) : stringOf(part);
		return known ? [known] : gather(inner, (next) => parts.has(next) ? [] : inOrder(parts.add(next) && next));
	};
	return inOrder(text);
}
function partialJsonOf(m, root, near, asJson, known = new Map()) {
	const visit = (given, outer, depth) => {
		if (given.kind !== "object" && given.kind !== "list") return convert(given, outer, depth);
		if (!known.has(given)) known.set(given, convert(given, outer, depth));
		return known.get(given);
	};
	const convert = (given, outer, depth) => {
		m.step();
		if (depth > LIMITS.jsonDepth) throw new RangeError("it is nested too deeply, or holds itself");
		const value = given.kind === "object" || given.kind === "model" ? asJson(given) : given;
		const at = value.at === NOWHERE ? outer : placeOf(value.at);
		const inner = (part) => visit(part, at, depth + 1);
		switch (value.kind) {
			case "primitive":
				if (value.value === void 0) return void 0;
				if (stringOf(value)?.includes("")) return doubtFor(unknown(at));
				return {
					kind: "scalar",
					value: typeof value.value === "number" && !Number.isFinite(value.value) ? null : value.value,
					at
				};
			case "choice": return {
				kind: "either",
				options: value.options.map(inner),
				cause: doubtFor(value.cause),
				at
			};
			case "list": {
				const more = value.value.find((item) => item.kind === "many");
				return {
					kind: "list",
					items: gather(value.value, (item) => item.kind === "many" ? [] : [inner(item) ?? {
						kind: "scalar",
						value: null,
						at
					}]),
					rest: more && doubtFor(more.cause),
					at
				};
			}
			case "object": {
				if (isFunction(value)) return void 0;
				const { properties, rest } = propertiesOf(m, value);
				const entries = new Map();
				const unnamed = properties.find(({ name }) => name.includes(""));
				const more = rest ?? (unnamed && (unnamed.keyValue ?? unknown(unnamed.key)));
				for (const { name, key, value: part, doubt } of properties) {
					if (name.includes("")) continue;
					const json = inner(part);
					const entry = json && doubt ? {
						kind: "either",
						options: [json, void 0],
						cause: doubtFor(doubt),
						at: json.at
					} : json;
					if (entry) entries.set(name, {
						key: key === NOWHERE ? at : placeOf(key),
						value: entry
					});
				}
				return {
					kind: "object",
					entries,
					rest: more && doubtFor(blameFor(more)),
					at
				};
			}
			case "unknown": {
				const cause = doubtFor(value);
				if (kindOf(value) !== "boolean") return value.operator ? {
					...cause,
					pieces: piecesOf(value)
				} : cause;
				return {
					kind: "either",
					options: [true, false].map((truth) => ({
						kind: "scalar",
						value: truth,
						at
					})),
					cause,
					at
				};
			}
			default:
				if (value.kind === "model" && value.text) return inner(value.text);
				return doubtFor(Object.assign(blameFor(value), { why: "is not JSON" }));
		}
	};
	return visit(root, placeOf(near), 0);
}
function settle(root) {
	const gaps = [];
	const visit = (part, path) => {
		if (part.kind === "scalar") return part.value;
		const isKnown = part.kind === "list" || part.kind === "object";
		const hole = part.kind === "list" ? part.items.find((item) => item.kind === "unknown") : void 0;
		const missing = isKnown ? part.rest ?? hole : part.kind === "either" ? part.cause : part;
		if (missing) {
			const { reason, at, expression, pieces } = missing;
			gaps.push({
				path,
				reason,
				at,
				expression,
				pieces
			});
		}
		if (!isKnown) return void 0;
		if (part.kind === "list") {
			if (missing && roleOf(path) === "values") return void 0;
			return part.items.filter(({ kind }) => kind !== "unknown").map((item, index) => visit(item, [...path, index]) ?? null);
		}
		return Object.fromEntries([...part.entries].flatMap(([name, { value }]) => {
			const json = visit(value, [...path, name]);
			if (json !== void 0) return [[name, json]];
			return roleOf([...path, name]) === "schema" && path.at(-1) === "properties" ? [[name, {}]] : [];
		}));
	};
	return {
		json: visit(root, []) ?? null,
		gaps
	};
}
function locatorOf(root) {
	return (path, part) => {
		let found = {
			key: root.at,
			value: root
		};
		for (const step of path) {
			const { value } = found;
			const item = value.kind === "list" ? value.items[Number(step)] : void 0;
			const next = value.kind === "object" ? value.entries.get(String(step)) : item && {
				key: item.at,
				value: item
			};
			if (!next) break;
			found = next;
		}
		return part === "key" ? found.key : found.value.at;
	};
}
const WORST_FIRST = {
	readOnlyHint: [
		false,
		void 0,
		true
	],
	destructiveHint: [
		true,
		void 0,
		false
	],
	idempotentHint: [
		false,
		void 0,
		true
	],
	openWorldHint: [
		true,
		void 0,
		false
	]
};
const scalarOf = (variant) => variant?.kind === "scalar" ? variant.value : void 0;
const fieldOf = (variant, name) => variant?.kind === "object" ? variant.entries.get(name)?.value : void 0;
function contentOf(part) {
	if (part?.kind === "object") return `{${Array.from(part.entries, ([name, { value }]) => JSON.stringify(name) + contentOf(value)).join()}}`;
	if (part?.kind === "list" || part?.kind === "either") return `${part.kind}[${(part.kind === "list" ? part.items : part.options).map(contentOf).join()}]`;
	return part?.kind === "scalar" ? JSON.stringify(part.value) : "?";
}
function formOf(schema) {
	const kinds = [
		"items",
		"prefixItems",
		"anyOf",
		"oneOf",
		"allOf",
		"enum"
	].map((keyword) => fieldOf(schema, keyword)?.kind);
	return JSON.stringify([...[
		"type",
		"$ref",
		"const"
	].map((keyword) => scalarOf(fieldOf(schema, keyword))), ...kinds]);
}
function piecesIn(part) {
	return part.kind === "unknown" ? part.pieces ?? [] : part.kind === "scalar" ? [String(part.value)] : [];
}
function flatten(variants, cause) {
	const open = new Set(variants);
	const options = [];
	for (const variant of open) if (variant?.kind !== "either") options.push(variant);
	else for (const option of variant.options) open.add(option);
	return {
		options,
		cause: [...open].find((it) => it?.kind === "unknown") ?? [...open].find((it) => it?.kind === "either")?.cause ?? cause
	};
}
var Merger = class {
	m;
	conditional = new Set();
	optional = new Set();
	#parts = 0;
	constructor(m) {
		this.m = m;
	}
	merge(variants, path, outer) {
		this.m.step();
		if (++this.#parts > LIMITS.partsPerDefinition) throw new OutOfSteps();
		const [only] = variants;
		if (variants.length === 1 && (!only || only.kind === "scalar" || only.kind === "unknown")) return only;
		const { options, cause } = flatten(variants, outer);
		const there = options.filter((option) => option !== void 0);
		const [first] = there;
		const keyword = path.at(-1);
		const isHint = path.length === 2 && path[0] === "annotations" && Object.hasOwn(WORST_FIRST, keyword);
		if (!first) return void 0;
		if (isHint) return this.#worst(options, WORST_FIRST[keyword], cause);
		if (first.kind === "scalar" && options.every((it) => it?.kind === "scalar" && it.value === first.value)) return first;
		const doubt = there.some(({ kind }) => kind === "unknown") ? cause : void 0;
		const role = roleOf(path);
		const objects = there.filter((option) => option.kind === "object");
		const lists = there.filter((option) => option.kind === "list");
		if (objects.length > 0 && lists.length === 0) {
			const isKept = role !== "detail" || path[0] === "annotations" || objects.length === options.length;
			const forms = role === "schema" && path.length > 1 && objects.length > 1 ? [...groupBy(objects, formOf).values()] : [];
			if (forms.length > 1) return this.#anyOf(forms, path, cause, doubt);
			const merged = this.#object(role === "schema" ? objects : options.filter((it) => it?.kind !== "unknown"), objects[0], path, cause);
			return {
				...merged,
				rest: merged.rest ?? doubt ?? (isKept ? void 0 : cause)
			};
		}
		if (lists.length === 0 || objects.length > 0) return {
			...cause,
			pieces: [...new Set(there.flatMap(piecesIn))]
		};
		const rest = lists.find((list) => list.rest)?.rest ?? doubt;
		if (role === "structure" && keyword === "required") return {
			...lists[0],
			items: requiredByAll(options),
			rest
		};
		if ((role === "values" || role === "structure" && [
			"anyOf",
			"oneOf",
			"type"
		].includes(String(keyword))) && lists.length === options.length) return {
			...lists[0],
			items: this.#union(lists, path, cause),
			rest
		};
		const { length } = lists[0].items;
		const isAligned = lists.length === options.length && lists.every((list) => list.items.length === length);
		const items = lists[0].items.map((item, index) => this.merge(isAligned ? lists.map((list) => list.items[index]) : [item], [...path, index], cause) ?? cause);
		return {
			...lists[0],
			items,
			rest: rest ?? (isAligned ? void 0 : cause)
		};
	}
	#worst(options, order, cause) {
		for (const [rank, value] of order.entries()) {
			const place = options.findIndex((option) => option ? option.kind === "scalar" && option.value === value : value === void 0);
			if (place >= 0) return options[place];
			if (rank === 0 && options.some((option) => option?.kind === "unknown")) return cause;
		}
		return options.length === 1 ? options[0] : cause;
	}
	#object(variants, first, path, cause) {
		const writers = path.length === 1 && path[0] === "annotations" ? variants.filter((it) => scalarOf(fieldOf(it, "readOnlyHint")) !== true) : [];
		const counted = writers.length > 0 ? writers : variants;
		const objects = counted.filter((variant) => variant?.kind === "object");
		const isParameters = path.length === 2 && path[0] === "inputSchema" && path[1] === "properties";
		if (path.length === 1 && path[0] === "inputSchema") for (const schema of objects) this.#noteOptional(schema, cause);
		const entries = new Map();
		for (const object of objects) for (const [name, { key }] of object.entries) {
			if (entries.has(name)) continue;
			const values = counted.map((variant) => fieldOf(variant, name));
			if (isParameters && flatten(values, cause).options.includes(void 0)) this.conditional.add(name);
			const value = this.merge(values, [...path, name], cause);
			if (value) entries.set(name, {
				key,
				value
			});
		}
		return {
			...first,
			entries,
			rest: objects.find(({ rest }) => rest)?.rest
		};
	}
	#noteOptional(schema, cause) {
		const lists = flatten([fieldOf(schema, "required")], cause).options;
		const required = new Set(flatten(lists.flatMap((list) => list?.kind === "list" ? list.items : []), cause).options.map(scalarOf));
		for (const properties of flatten([fieldOf(schema, "properties")], cause).options) for (const name of properties?.kind === "object" ? properties.entries.keys() : []) if (!required.has(name)) this.optional.add(name);
	}
	#anyOf(forms, path, cause, rest) {
		const { at } = forms[0][0];
		const items = forms.map((alike, index) => this.merge(alike, [
			...path,
			"anyOf",
			index
		], cause));
		return {
			kind: "object",
			entries: new Map([["anyOf", {
				key: at,
				value: {
					kind: "list",
					items,
					at
				}
			}]]),
			rest,
			at
		};
	}
	#union(lists, path, cause) {
		const items = flatten(lists.flatMap((list) => list.items), cause).options.filter((item) => item !== void 0);
		return [...new Map(items.map((item) => [contentOf(item), item])).values()].map((item, index) => this.merge([item], [...path, index], cause));
	}
};
function requiredByAll(options) {
	const lists = options.filter((option) => option?.kind !== "unknown").map((option) => option?.kind === "list" ? option.items : []);
	const names = lists.map((items) => new Set(items.map(scalarOf)));
	const sure = lists[0].filter((item) => item.kind === "scalar" && names.every((set) => set.has(item.value)));
	const unknown = lists.flat().flatMap((item) => (item.kind === "either" ? item.options : [item]).filter((it) => it?.kind === "unknown"));
	return [...sure, ...unknown.slice(0, 1)];
}
export { partialJsonOf as a, doubtFor as i, locatorOf as n, settle as r, Merger as t };
