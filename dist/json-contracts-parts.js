import { i as reasonOf } from "./model-cannot-check.js";
import { n as code } from "./model-wording.js";
import { a as memoised } from "./model-collections.js";
import { i as own, n as isList, r as isObject } from "./model-json.js";
import { t as Lazy } from "./model-lazy.js";
import { a as subschemasOf, c as dialectOf, n as pointerTo, o as META_SCHEMAS, r as resolveReference, s as dialectAt } from "./schemas-references.js";
const evaluator = new Lazy(() => import("./schemas-validation-evaluate.js"));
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
	if (schemaFaults(root).length === 0) return evaluator.get().evaluate(schema, value, root);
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
async function loadValidation() {
	const [{ linearEngine }] = await Promise.all([evaluator.load(), ...Object.values(META_SCHEMAS).map((part) => part.load())]);
	await linearEngine.load();
}
const faultsOfDocument = memoised((root) => {
	const dialect = dialectOf(root);
	if (!dialect) return [{
		path: ["$schema"],
		keyword: "$schema",
		message: "must name a known dialect: 2020-12, 2019-09, draft-07, draft-06 or draft-04"
	}];
	const { isValid, oneLevel } = META_SCHEMAS[dialect].get();
	const faults = [];
	const needsLook = (schema) => !isValid(schema) || BEYOND_META_SCHEMA.some((keyword) => keyword in schema);
	const subschemas = subschemasOf(root, needsLook);
	let seen;
	for (const { schema, path } of subschemas) {
		const found = isValid(schema) ? [] : [...evaluator.get().evaluate(oneLevel, schema, oneLevel)];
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
export { schemaFaults as a, loadValidation as i, schemaOf as n, validate as o, describeFault as r, examplesOf as t };
