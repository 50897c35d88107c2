import { a as VALUE, b as membersOf, d as bindingsWithin, m as fieldsOf, y as layersOf } from "./constraints-evaluate.js";
import { c as callOf, m as reachableFrom } from "./model-print.js";
import { n as isList, r as isObject } from "./model-json.js";
function holdsMeaning(type, meaning) {
	return layersOf(type).some((layer) => layer.kind === "string" && layer.meaning === meaning) || fieldsOf(type).some((field) => holdsMeaning(field.type, meaning));
}
function mapStrings(params, values, meaning, change) {
	const inFields = (fields, object, prefix) => Object.fromEntries(Object.entries(object).map(([key, value]) => {
		const types = fields.flatMap(({ name, type }) => name === key ? membersOf(type) : []);
		return [key, inValue(types, value, prefix + key)];
	}));
	const inValue = (types, value, parameter) => {
		if (typeof value === "string") return types.some((type) => type.kind === "string" && type.meaning === meaning) ? change(value, parameter) : value;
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
	const readByCall = enforces.length > 0 || scopes.length > 0;
	return params.filter(({ type }) => holdsMeaning(type, "Path") && (readByCall || bindingsWithin(type).length > 0));
}
function isAboutPaths(part) {
	return part.kind === "builtin" ? part.name === "within" : part.kind === "member" && part.member.startsWith("path.");
}
function mayBeRoot(field, expressions) {
	if (holdsMeaning(field.type, "Path")) return true;
	return [...expressions].some((part) => {
		const root = part.kind === "builtin" && part.name === "within" ? part.args[1] : void 0;
		if (root?.kind === "field") return root.capability === field.capability && root.name === field.name;
		return root !== void 0 && root.kind !== "literal";
	});
}
export { holdsMeaning as a, partsOfTool as i, judgedPaths as n, mapStrings as o, mayBeRoot as r, stringsOf as s, isAboutPaths as t };
