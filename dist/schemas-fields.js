import { a as sameJson, i as own, n as isList, r as isObject } from "./model-json.js";
import { t as LIMITS } from "./model-limits.js";
import { i as isOneOf, r as groupBy } from "./model-collections.js";
import { r as resolveReference } from "./schemas-references.js";
const JSON_TYPES = [
	"string",
	"integer",
	"number",
	"boolean",
	"null",
	"array",
	"object"
];
const ANY = [{ type: "any" }];
const TOO_COMPLEX = { type: "any" };
const PLAIN = new Map([
	"string",
	"integer",
	"number",
	"boolean"
].map((type) => [type, [{ type }]]));
function shapeOf(root) {
	return new Normaliser(root).shape(root, []);
}
var Normaliser = class {
	root;
	#known = new Map();
	#depth = 0;
	constructor(root) {
		this.root = root;
	}
	shape(schema, path) {
		return {
			schema,
			path,
			variants: () => this.#variants(schema, path)
		};
	}
	#variants(schema, path) {
		if (!isObject(schema)) return schema === false ? [] : ANY;
		const { type, enum: values, const: value, $ref, allOf, anyOf, oneOf, nullable } = schema;
		let variants = (value === void 0 && (values ?? $ref ?? allOf ?? anyOf ?? oneOf ?? nullable) === void 0 ? PLAIN.get(type) : void 0) ?? this.#known.get(schema);
		if (variants) return variants;
		if (this.#depth >= LIMITS.jsonDepth) return [TOO_COMPLEX];
		this.#known.set(schema, ANY);
		this.#depth++;
		variants = this.#combined(schema, path);
		this.#depth--;
		this.#known.set(schema, variants);
		return variants;
	}
	#combined(schema, path) {
		let variants = this.#own(schema, path);
		const target = typeof schema.$ref === "string" ? resolveReference(this.root, schema.$ref, schema) : void 0;
		if (target) variants = intersection(variants, this.#variants(target.schema, target.path));
		for (const keyword of [
			"allOf",
			"anyOf",
			"oneOf"
		]) {
			const branches = schema[keyword];
			if (!isList(branches)) continue;
			const each = branches.map((branch, index) => this.#variants(branch, [
				...path,
				keyword,
				index
			]));
			variants = keyword === "allOf" ? each.reduce(intersection, variants) : intersection(variants, each.flat());
		}
		variants = this.#withConditional(variants, schema, path);
		return schema.nullable === true ? [...variants, { type: "null" }] : variants;
	}
	#withConditional(variants, schema, path) {
		if ((schema.if ?? schema.dependentSchemas ?? schema.dependencies) === void 0) return variants;
		const branches = [
			["then"],
			["else"],
			...["dependentSchemas", "dependencies"].flatMap((keyword) => isObject(schema[keyword]) ? Object.keys(schema[keyword]).map((name) => [keyword, name]) : [])
		].flatMap((steps) => this.#variants(steps.reduce(own, schema) ?? true, [...path, ...steps]));
		if (branches.includes(TOO_COMPLEX) || variants.includes(TOO_COMPLEX)) return [TOO_COMPLEX];
		const conditional = fieldsOfVariants(branches);
		if (conditional.length === 0) return variants;
		return variants.map((variant) => {
			if (variant.type !== "object" && variant.type !== "any") return variant;
			const { properties = [] } = variant;
			const named = new Set(properties.map(({ name }) => name));
			return {
				...variant,
				type: "object",
				properties: [...properties, ...conditional.filter(({ name }) => !named.has(name))]
			};
		});
	}
	#own(schema, path) {
		const values = schema.const === void 0 ? schema.enum : [schema.const];
		if (schema.type === "string" && isList(values) && values.length > 0 && values.every((value) => typeof value === "string")) return [{
			type: "string",
			values
		}];
		const required = isList(schema.required) ? schema.required.filter((name) => typeof name === "string") : void 0;
		const variants = typesOf(schema).map((type) => {
			if (type === "array") return {
				type,
				items: this.#items(schema, path)
			};
			if (type !== "object") return type === "any" ? {
				type,
				required
			} : { type };
			const entries = isObject(schema.properties) ? Object.entries(schema.properties) : [];
			return {
				type,
				properties: entries.map(([name, inner]) => {
					const innerPath = [
						...path,
						"properties",
						name
					];
					return {
						name,
						schema: inner,
						path: innerPath,
						variants: () => this.#variants(inner, innerPath)
					};
				}),
				required,
				entries: entries.length === 0 ? this.#entries(schema, path) : void 0
			};
		});
		if (!isList(values)) return variants;
		return intersection(variants, [...groupBy(values, typeOfValue)].map(([type, group]) => ({
			type,
			values: group
		})));
	}
	#entries({ additionalProperties, patternProperties }, path) {
		const shapes = Object.entries(isObject(patternProperties) ? patternProperties : {}).map(([pattern, inner]) => this.shape(inner, [
			...path,
			"patternProperties",
			pattern
		]));
		if (isObject(additionalProperties)) shapes.push(this.shape(additionalProperties, [...path, "additionalProperties"]));
		return shapes.length === 0 ? void 0 : eitherOf(shapes);
	}
	#items(schema, path) {
		const shapes = ["prefixItems", "items"].flatMap((keyword) => {
			const items = schema[keyword];
			if (isList(items)) return items.map((item, index) => this.shape(item, [
				...path,
				keyword,
				index
			]));
			return items === void 0 ? [] : [this.shape(items, [...path, keyword])];
		});
		return shapes.length === 0 ? void 0 : eitherOf(shapes);
	}
};
function typesOf(schema) {
	const named = (isList(schema.type) ? schema.type : [schema.type]).filter((type) => typeof type === "string" && isOneOf(JSON_TYPES, type));
	if (named.length > 0) return named;
	if (schema.properties !== void 0) return ["object"];
	return schema.items === void 0 && schema.prefixItems === void 0 ? ["any"] : ["array"];
}
function typeOfValue(value) {
	if (value === null) return "null";
	if (Number.isInteger(value)) return "integer";
	return isList(value) ? "array" : typeof value;
}
function intersection(left, right) {
	if (left.length * right.length > LIMITS.schemaVariants || [left, right].some((side) => side.includes(TOO_COMPLEX))) return [TOO_COMPLEX];
	return left.flatMap((a) => right.flatMap((b) => meet(a, b) ?? []));
}
function meet(a, b) {
	const isWider = (wide, narrow) => wide.type === "any" || wide.type === "number" && narrow.type === "integer";
	if (a.type !== b.type && !isWider(a, b) && !isWider(b, a)) return void 0;
	const values = a.values && b.values ? a.values.filter((value) => b.values.some((other) => sameJson(value, other))) : a.values ?? b.values;
	if (values?.length === 0) return void 0;
	const properties = groupBy([...a.properties ?? [], ...b.properties ?? []], ({ name }) => name);
	return {
		type: isWider(a, b) ? b.type : a.type,
		values,
		items: a.items && b.items ? bothOf(a.items, b.items) : a.items ?? b.items,
		entries: properties.size === 0 ? a.entries ?? b.entries : void 0,
		properties: [...properties.values()].map((same) => same.reduce(bothOf)),
		required: [...new Set([...a.required ?? [], ...b.required ?? []])]
	};
}
function bothOf(a, b) {
	let variants;
	return a.schema === b.schema ? a : {
		...a,
		variants: () => variants ??= intersection(a.variants(), b.variants())
	};
}
function eitherOf(shapes) {
	const [first] = shapes;
	return shapes.length === 1 ? first : {
		...first,
		variants: () => [...new Set(shapes.flatMap((shape) => shape.variants()))]
	};
}
function fieldsOfVariants(variants) {
	const objects = variants.filter(({ type }) => type === "object");
	const requiredSets = objects.map(({ required }) => new Set(required));
	return (objects.length === 1 ? objects[0].properties ?? [] : [...groupBy(objects.flatMap((object) => object.properties ?? []), ({ name }) => name).values()].map(eitherOf)).map(({ name, schema, path, variants: inner }) => ({
		name,
		schema,
		path,
		variants: inner,
		optional: !requiredSets.every((required) => required.has(name))
	}));
}
function itemsOfVariants(shape, variants) {
	const untyped = {
		schema: true,
		path: shape.path,
		variants: () => ANY
	};
	return eitherOf(variants.filter(({ type }) => type === "array").map(({ items }) => items ?? untyped));
}
function flattened(root, schema, steps = 0) {
	if (!isObject(schema) || steps > 8) return schema;
	const branches = [
		schema.anyOf,
		schema.oneOf,
		schema.allOf
	].find(isList)?.filter((branch) => own(branch, "type") !== "null");
	const inner = typeof schema.$ref === "string" ? resolveReference(root, schema.$ref, schema)?.schema : branches?.length === 1 ? branches[0] : void 0;
	const inherited = inner === void 0 ? void 0 : flattened(root, inner, steps + 1);
	return isObject(inherited) ? {
		...inherited,
		...schema
	} : schema;
}
function variantsWithin(shape) {
	const outer = shape.variants();
	if (!outer.some(({ items, entries }) => items ?? entries)) return outer;
	const variants = new Set(outer);
	for (const { items, entries } of variants) {
		if (variants.size > LIMITS.schemaVariants) return [TOO_COMPLEX];
		for (const variant of (items ?? entries)?.variants() ?? []) variants.add(variant);
	}
	return [...variants].filter(({ entries }) => !entries);
}
function fieldsOfShape(shape) {
	const variants = variantsWithin(shape);
	return variants.some(({ type }) => type === "object") ? fieldsOfVariants(variants) : [];
}
function* servedFieldsWithin(shape, prefix = "", above = []) {
	for (const field of fieldsOfShape(shape)) {
		if (isObject(field.schema) && above.includes(field.schema)) continue;
		yield [prefix + field.name, field];
		yield* servedFieldsWithin(field, `${prefix}${field.name}.`, [...above, field.schema]);
	}
}
function expandsPast(shape, mostFields, deepest) {
	let count = 0;
	const visit = (outer, above) => above.length > deepest || variantsWithin(outer).includes(TOO_COMPLEX) || fieldsOfShape(outer).some((field) => ++count > mostFields || !above.includes(field.schema) && visit(field, [...above, field.schema]));
	return visit(shape, []);
}
export { fieldsOfVariants as a, shapeOf as c, eitherOf as i, fieldsOfShape as n, flattened as o, servedFieldsWithin as r, itemsOfVariants as s, expandsPast as t };
