import { Tr as positionAt, t as digestOf } from "./model.js";
import { U as readJsonContracts, X as findingsOf, Y as errorsOf, Z as inReadingOrder, rt as jsonRules } from "./engine.js";
import { t as DiskWorkspace } from "./workspace.js";
import { posix, relative, sep } from "node:path";
import { readdirSync } from "node:fs";
var ContractsFolder = class extends DiskWorkspace {
	read(path, maxBytes) {
		return super.read(posix.basename(path), maxBytes);
	}
};
function jsonFilesIn(folder) {
	return readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.name.endsWith(".json") && !entry.isDirectory()).map(({ name }) => name).toSorted();
}
function checkJsonFolder(folder) {
	const workspace = new ContractsFolder(folder);
	const shownFolder = relative(".", folder).replaceAll(sep, "/");
	const paths = jsonFilesIn(folder).map((name) => posix.join(shownFolder, name));
	const { contracts, problems } = readJsonContracts(workspace, paths);
	const found = [errorsOf(problems)];
	for (const rule of jsonRules) found.push(findingsOf(rule, rule.severity, rule.check({ jsonContracts: contracts })));
	const findings = inReadingOrder(found.flat());
	const invalid = new Set(findings.filter(isError).map(({ subject }) => subject.file));
	return {
		valid: contracts.filter(({ file }) => !invalid.has(file.path)).toSorted((a, b) => a.name.localeCompare(b.name, "en")),
		findings
	};
}
function isError({ severity }) {
	return severity === "error";
}
function describeFinding({ at, message }) {
	const { line, column } = positionAt(at.file, at.start);
	return `${at.file.path}:${line}:${column}: ${message}`;
}
function publish({ name, json }) {
	const { description, rules = [], examples = [], schema, operations: given } = json;
	const entries = Object.entries({
		create: {},
		edit: {},
		...given
	}).map(([key, operation]) => [key, {
		enabled: true,
		...key === "edit" && { return: "full_object" },
		rules: [],
		examples: [],
		...operation
	}]);
	const operations = Object.fromEntries(entries);
	const body = {
		name,
		...description ? { description } : {},
		rules,
		operations,
		schema,
		examples
	};
	return {
		...body,
		contractHash: digestOf(body),
		schemaHash: digestOf(body.schema)
	};
}
function summaryOf({ name, description, contractHash, schemaHash }) {
	return {
		name,
		...description ? { description } : {},
		contractHash,
		schemaHash
	};
}
export { isError as a, describeFinding as i, summaryOf as n, jsonFilesIn as o, checkJsonFolder as r, publish as t };
