import { t as Lazy } from "./model-lazy.js";
import { l as withCommas, n as code, s as plural } from "./model-wording.js";
import { t as LIMITS } from "./model-limits.js";
import { n as defineRule } from "./rules-rule.js";
import { a as schemaFaults, n as schemaOf, o as validate, r as describeFault, t as examplesOf } from "./json-contracts-parts.js";
import { a as memoised, r as groupBy } from "./model-collections.js";
import { o as startOf } from "./model-source.js";
import { n as isList, r as isObject } from "./model-json.js";
import { a as subschemasOf, c as dialectOf, n as pointerTo } from "./schemas-references.js";
const NOT_PLAIN_ASCII = /[^ -~\t\n\r]/;
const HIDDEN = /(?![\t\n\r\u0600-\u0605\u06DD\u070F\u08E2])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
const JOINING_SCRIPTS = [
	"Arabic",
	"Syriac",
	"Devanagari",
	"Bengali",
	"Gurmukhi",
	"Gujarati",
	"Oriya",
	"Tamil",
	"Telugu",
	"Kannada",
	"Malayalam",
	"Sinhala"
];
const letterOf = (scripts) => `[${scripts.map((script) => `\\p{scx=${script}}`).join("")}]`;
const RIGHT_TO_LEFT = letterOf(["Arabic", "Hebrew"]);
const NEEDED = new RegExp([
	String.raw`\u{1F3F4}\u{E0067}\u{E0062}(?:\u{E0065}\u{E006E}\u{E0067}|\u{E0073}\u{E0063}\u{E0074}|\u{E0077}\u{E006C}\u{E0073})\u{E007F}`,
	String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic})`,
	String.raw`(?<=\p{Extended_Pictographic})[\uFE0E\uFE0F]|(?<=[0-9#*])\uFE0F(?=\u20E3)`,
	String.raw`(?<=\p{sc=Han})[\uFE00-\uFE02\u{E0100}-\u{E010F}]`,
	String.raw`(?<=${letterOf(JOINING_SCRIPTS)})[\u200C\u200D]`,
	String.raw`(?<=${RIGHT_TO_LEFT})[\u200E\u200F]|[\u200E\u200F](?=${RIGHT_TO_LEFT})`,
	String.raw`(?<=${letterOf([
		"Thai",
		"Lao",
		"Khmer",
		"Myanmar"
	])})\u200B`
].join("|"), "gu");
function hiddenTextsIn(json) {
	const found = [];
	collect(json, [], found);
	return found.filter((text) => text !== void 0);
}
function hiddenIn(text, path, part) {
	const hidden = text.replace(NEEDED, "").match(HIDDEN);
	if (!hidden) return void 0;
	const points = hidden.map((character) => character.codePointAt(0));
	const spelt = points.map((point) => point >= 917536 && point < 917631 ? String.fromCodePoint(point - 917504) : "").join("");
	const evidence = spelt ? `that spell${hidden.length === 1 ? "s" : ""} ${code(spelt)}` : `such as U+${points[0].toString(16).toUpperCase().padStart(4, "0")}`;
	return {
		path: [...path],
		part,
		onlyControls: points.every((point) => point < 160),
		message: `${code(path.join("."))} holds ${plural(hidden.length, "hidden character")} ${evidence}`,
		help: "remove them: the model reads what a reviewer cannot see"
	};
}
function collect(value, path, found) {
	if (typeof value === "string" && NOT_PLAIN_ASCII.test(value)) found.push(hiddenIn(value, path));
	if (typeof value !== "object" || value === null) return;
	for (const key of Object.keys(value)) {
		path.push(isList(value) ? Number(key) : key);
		if (NOT_PLAIN_ASCII.test(key)) found.push(hiddenIn(key, path, "key"));
		collect(value[key], path, found);
		path.pop();
	}
}
const DRAFT_04_BOUND = "write the bound itself here; `true` and `false` belong to draft-04";
const REFERENCE = "put the schema under `$defs` at the root, and refer to it as `#/$defs/NAME`";
const HELP = new Map([
	["exclusiveMinimum", DRAFT_04_BOUND],
	["exclusiveMaximum", DRAFT_04_BOUND],
	["$ref", REFERENCE],
	["$dynamicRef", REFERENCE],
	["pattern", "write it in JavaScript's syntax, which has no `(?P<name>...)` and no inline flags"],
	["required", "list the names in the `required` of the object that has the properties"],
	["items", "give one schema; a tuple is `prefixItems` in 2020-12, and a list here only under a draft-07 `$schema`"],
	["$schema", "leave `$schema` out, or name 2020-12 or draft-07"]
]);
function helpWithSchema({ path }) {
	const keyword = path.at(-2) === "properties" ? void 0 : path.at(-1);
	return HELP.get(String(keyword)) ?? "correct it, or remove it";
}
function defineJsonRule(rule) {
	return defineRule({
		...rule,
		*check({ jsonContracts }) {
			for (const contract of jsonContracts) {
				let count = 0;
				for (const { path, at = contract.locate(path), ...words } of rule.flawsOf(contract, jsonContracts)) {
					yield {
						subject: { file: contract.file.path },
						key: `$${path.map(printStep).join("")}`,
						at,
						...words
					};
					if (++count === LIMITS.problemsPerFile) break;
				}
			}
		}
	});
}
function printStep(step) {
	return typeof step === "string" && /^[a-z_$][\w$]*$/i.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
}
const scanner = new Lazy(() => import("./json-contracts-duplicate-keys.js"));
const duplicateKey = defineJsonRule({
	id: "json/duplicate-key",
	severity: "warning",
	summary: "An object in a JSON contract has the same key twice.",
	explanation: "The last one wins without a word, so a reviewer may read a constraint that is not in force.",
	flawsOf: ({ file }) => scanner.get().duplicateKeysIn(file).map(({ path, at, earlier }) => ({
		path,
		at,
		message: `the key ${code(String(path.at(-1)))} is repeated, and only the last one counts`,
		related: [{
			at: earlier,
			label: "this one is ignored"
		}],
		help: "remove one, or merge their values"
	}))
});
function defineExampleRule(key, info) {
	return defineJsonRule({
		...info,
		*flawsOf(contract) {
			const schema = schemaOf(contract);
			if (!schema || schemaFaults(schema).length > 0) return;
			for (const { example, path: examplePath } of examplesOf(contract).slice(0, LIMITS.jsonContractExamples)) {
				const value = example[key];
				for (const fault of value === void 0 ? [] : validate(schema, value)) {
					const path = [
						...examplePath,
						key,
						...fault.path
					];
					yield {
						path,
						at: contract.locate(path, fault.keyword.endsWith("Properties") ? "key" : "value"),
						message: `in an example's \`${key}\` for ${code(contract.name)}, ${describeFault(fault)}`,
						help: "correct the example, or the schema if the example is right"
					};
					if (fault.keyword === "undecided") return;
				}
			}
		}
	});
}
const invalidOutput = defineExampleRule("output", {
	id: "json/invalid-output",
	severity: "error",
	summary: "An example's `output` is not valid for the schema.",
	explanation: "A model imitates the examples, so it would write what is then refused. Formats are asserted."
});
const invalidCurrent = defineExampleRule("currentJson", {
	id: "json/invalid-current",
	severity: "warning",
	summary: "An example's `currentJson` is not valid for the schema.",
	explanation: "`get_edit_contract` refuses such a value, so the example shows an edit that cannot happen."
});
const noExamples = defineJsonRule({
	id: "json/no-examples",
	severity: "warning",
	summary: "A JSON contract has no examples.",
	explanation: "Examples show the model what the prose rules mean, and are the only test of the schema.",
	*flawsOf(contract) {
		if (examplesOf(contract).length > 0) return;
		yield {
			path: ["examples"],
			message: `the JSON contract ${code(contract.name)} has no examples`,
			help: "add `\"examples\": [{ \"input\": ..., \"output\": ... }]`"
		};
	}
});
function foldedPath({ file }) {
	return file.path.replace(/[^/]*$/, (base) => base.toLowerCase());
}
const byFoldedPath = memoised((contracts) => groupBy(contracts, foldedPath));
const fileName = defineJsonRule({
	id: "json/file-name",
	severity: "error",
	summary: "A JSON contract's file name is not a valid name, or differs from another only in case.",
	explanation: "The file name without `.json` is the contract's name: a letter or digit, then letters, digits, `.`, `_` or `-`, with no `..`. Two names in one folder that differ only in case are one file on macOS and Windows.",
	*flawsOf(contract, all) {
		const { name, file } = contract;
		const place = {
			path: [],
			at: startOf(file)
		};
		if (!/^[A-Za-z0-9][\w.-]*$/.test(name) || name.includes("..")) {
			const help = "rename the file: a letter or digit, then letters, digits, `.`, `_` or `-`, with no `..`";
			yield {
				...place,
				message: `${code(name)} cannot be the name of a JSON contract`,
				help
			};
		}
		const twin = byFoldedPath(all).get(foldedPath(contract)).find((other) => other !== contract);
		if (twin) yield {
			...place,
			message: `${code(name)} and ${code(twin.name)} differ only in case`,
			help: "rename or remove one of the files"
		};
	}
});
const hiddenCharacters = defineJsonRule({
	id: "json/hidden-characters",
	severity: "warning",
	summary: "A JSON contract holds characters that a reviewer cannot see.",
	explanation: "The model reads the description, rules, examples and schema, so every string and key is looked at, as `definition/hidden-characters` does for tools. A `pattern` may name control characters. It is a warning because the format allows such a file.",
	flawsOf: ({ json, locate }) => hiddenTextsIn(json).filter(({ path, onlyControls }) => !(onlyControls && path[0] === "schema" && path.at(-1) === "pattern")).map(({ path, part, message, help }) => ({
		path,
		at: locate(path, part),
		message,
		help
	}))
});
const OTHER_DIALECT = {
	path: ["$schema"],
	keyword: "$schema",
	message: "must name 2020-12 or draft-07"
};
const invalidSchema = defineJsonRule({
	id: "json/invalid-schema",
	severity: "error",
	summary: "A JSON contract's `schema` is not valid JSON Schema.",
	explanation: "It is read as 2020-12 unless `$schema` names draft-07; any other dialect is refused. Every `pattern` must be an ECMAScript regular expression, and every `$ref` must lead to a schema in the same document: none is ever fetched.",
	flawsOf(contract) {
		const schema = schemaOf(contract);
		if (!schema) return [];
		return (typeof schema.$schema !== "string" || dialectOf(schema) && /2020-12|draft-07/.test(schema.$schema) ? schemaFaults(schema) : [OTHER_DIALECT]).map((fault) => ({
			path: ["schema", ...fault.path],
			message: `in the schema of ${code(contract.name)}, ${describeFault(fault, "the root")}`,
			help: helpWithSchema(fault)
		}));
	}
});
const limit = defineJsonRule({
	id: "json/limit",
	severity: "error",
	summary: "A JSON contract has too large a schema, or too many examples.",
	explanation: "The format allows a schema of 128 KiB as compact JSON, and 50 examples, those of operations included. All of it goes into the model's context. A file past 256 KiB is `input/limit`.",
	*flawsOf(contract) {
		const name = code(contract.name);
		if (Buffer.byteLength(JSON.stringify(schemaOf(contract) ?? {})) > LIMITS.jsonContractSchemaBytes) yield {
			path: ["schema"],
			at: contract.locate(["schema"], "key"),
			message: `the schema of ${name} is larger than the limit of ${LIMITS.jsonContractSchemaBytes / 1024} KiB`,
			help: "share repeated parts through `$defs`, or split the contract"
		};
		const examples = examplesOf(contract);
		const firstExtra = examples[LIMITS.jsonContractExamples];
		if (firstExtra) yield {
			path: firstExtra.path,
			message: `${name} has ${withCommas(examples.length)} examples, more than the limit of ${LIMITS.jsonContractExamples}`,
			help: "keep those that each show something new"
		};
	}
});
const descriptionsIn = memoised((contract) => {
	const all = subschemasOf(schemaOf(contract) ?? null);
	const conditions = new Set();
	for (const { schema } of all) {
		for (const inner of [schema.if, schema.not].flatMap((test) => subschemasOf(test ?? null))) conditions.add(inner.schema);
		conditions.add(schema.then).add(schema.else);
	}
	return all.filter(({ schema }) => !conditions.has(schema));
});
function placeOf({ name, locate }, { path }) {
	return {
		title: path.length === 0 ? `the schema of ${code(name)}` : `${code(pointerTo(path))} in the schema of ${code(name)}`,
		path: ["schema", ...path],
		at: locate(["schema", ...path], "key")
	};
}
const emptySchema = defineJsonRule({
	id: "json/empty-schema",
	severity: "warning",
	summary: "A JSON contract's schema is, or holds, an empty `{}`.",
	explanation: "It admits any value, and tells the model nothing. Write `true` where that is meant.",
	*flawsOf(contract) {
		for (const subschema of descriptionsIn(contract)) {
			if (Object.keys(subschema.schema).length > 0) continue;
			const { title, ...place } = placeOf(contract, subschema);
			yield {
				...place,
				message: `${title} is empty, so it admits any value`,
				help: "give it a `type`"
			};
		}
	}
});
const openObject = defineJsonRule({
	id: "json/open-object",
	severity: "warning",
	summary: "An object schema in a JSON contract lacks `additionalProperties: false`.",
	explanation: "A field that the model invents or misspells then passes validation. `unevaluatedProperties: false` closes an object too, and conditions (`if`, `then`, `else`, `not`) are left alone.",
	*flawsOf(contract) {
		for (const subschema of descriptionsIn(contract)) {
			const { type, properties, additionalProperties, unevaluatedProperties } = subschema.schema;
			if (![type].flat().includes("object") && !isObject(properties)) continue;
			if (additionalProperties === false || unevaluatedProperties === false) continue;
			const { title, ...place } = placeOf(contract, subschema);
			yield {
				...place,
				message: `${title} admits properties that it does not name`,
				help: "add `\"additionalProperties\": false`"
			};
		}
	}
});
const GUIDANCE = {
	rules: {
		type: "array",
		items: { type: "string" }
	},
	examples: {
		type: "array",
		items: {
			type: "object",
			required: ["input", "output"]
		}
	}
};
const FILE_FORMAT = {
	required: ["schema"],
	properties: {
		schema: { type: "object" },
		name: {
			type: "string",
			minLength: 1
		},
		description: { type: "string" },
		...GUIDANCE,
		operations: {
			type: "object",
			additionalProperties: {
				type: "object",
				properties: {
					enabled: { type: "boolean" },
					return: { enum: ["full_object", "json_patch"] },
					...GUIDANCE
				}
			}
		}
	}
};
const malformed = defineJsonRule({
	id: "json/malformed",
	severity: "error",
	summary: "A key of a JSON contract is missing or has the wrong type.",
	explanation: "`schema` is a required object. `name` and `description` are strings, `rules` is a list of strings, and each of `examples` has an `input` and an `output`. Each of `operations` may have `enabled`, `return`, `rules` and `examples`. Other keys are allowed.",
	flawsOf: ({ name, json }) => validate(FILE_FORMAT, json).map((fault) => ({
		path: fault.path,
		message: `in the JSON contract ${code(name)}, ${describeFault(fault)}`,
		help: fault.keyword === "required" ? "add it" : "correct it; `toolcharter json init` writes contracts to go by"
	}))
});
const nameMismatch = defineJsonRule({
	id: "json/name-mismatch",
	severity: "warning",
	summary: "A JSON contract's `name` differs from its file name.",
	explanation: "The file name wins, so a client that asks for the `name` finds nothing.",
	*flawsOf({ name, json }) {
		if (typeof json.name !== "string" || json.name === name) return;
		yield {
			path: ["name"],
			message: `the file name makes this the contract ${code(name)}, but its \`name\` is ${code(json.name)}`,
			help: "remove `name`, or rename the file"
		};
	}
});
const jsonRules = [
	fileName,
	malformed,
	defineJsonRule({
		id: "json/version",
		severity: "error",
		summary: "A JSON contract has a `version`.",
		explanation: "The format forbids it. Git holds the history, and `contractHash` tells one state of a contract from another.",
		*flawsOf({ name, json, locate }) {
			if (json.version === void 0) return;
			yield {
				path: ["version"],
				at: locate(["version"], "key"),
				message: `the JSON contract ${code(name)} has a \`version\`, which the format forbids`,
				help: "remove it; clients tell versions apart by `contractHash`"
			};
		}
	}),
	limit,
	invalidSchema,
	invalidOutput,
	invalidCurrent,
	duplicateKey,
	hiddenCharacters,
	nameMismatch,
	noExamples,
	emptySchema,
	openObject
];
export { helpWithSchema as n, hiddenTextsIn as r, jsonRules as t };
