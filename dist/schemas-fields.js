import { r as isObject } from "./model-json.js";
import { t as LIMITS } from "./model-limits.js";
import { r as fieldsOfVariants, t as TOO_COMPLEX } from "./schemas-shape.js";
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
export { fieldsOfShape as n, servedFieldsWithin as r, expandsPast as t };
