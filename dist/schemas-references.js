import "./bundler-helpers.js";
import { a as memoised } from "./model-collections.js";
import { a as sameJson, i as own, n as isList, r as isObject } from "./model-json.js";
import { t as lazy } from "./model-lazy.js";
import { createRequire as __createRequire } from "node:module";
function __require() {
	const require = __createRequire(import.meta.url);
	__require = () => require;
	return require;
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
	const path = [];
	const visitAt = (step, schema) => {
		path.push(step);
		visit(schema);
		path.pop();
	};
	const visit = (schema) => {
		if (!isObject(schema)) return;
		if (!isWanted || isWanted(schema)) found.push({
			schema,
			path: path.slice()
		});
		for (const keyword in schema) {
			const value = schema[keyword];
			if (typeof value !== "object") continue;
			path.push(keyword);
			if (NAME_SCHEMAS.has(keyword) && isObject(value)) for (const name in value) visitAt(name, value[name]);
			else if (HOLD_SCHEMAS.has(keyword)) {
				if (isList(value)) value.forEach((item, index) => visitAt(index, item));
				else visit(value);
			}
			path.pop();
		}
	};
	visit(root);
	return found;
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
export { subschemasOf as a, dialectOf as c, stepsOfPointer as i, hidesSiblings as l, pointerTo as n, META_SCHEMAS as o, resolveReference as r, dialectAt as s, dynamicAnchorsAround as t };
