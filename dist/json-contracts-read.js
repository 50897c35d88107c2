import { posix } from "node:path";
import { t as fileProblem } from "./model-finding.js";
import { r as isObject } from "./model-json.js";
import { t as LIMITS } from "./model-limits.js";
import { n as code } from "./model-wording.js";
import { n as parseJson } from "./workspace-json-document.js";
import { n as isProblem, r as readSource } from "./workspace-workspace.js";
function readJsonContracts(workspace, paths) {
	const read = paths.map((path) => readJsonContract(workspace, path));
	return {
		contracts: read.filter((item) => !isProblem(item)),
		problems: read.filter(isProblem)
	};
}
function readJsonContract(workspace, path) {
	const file = readSource(workspace, path, LIMITS.jsonContractBytes);
	const document = isProblem(file) ? file : parseJson(file, "input/json");
	if (isProblem(document)) return document;
	const { value, locate } = document;
	if (!isObject(value)) return fileProblem("input/json", locate([]), `${code(path)} does not hold a JSON object`, "write an object with a `schema`");
	return {
		name: posix.basename(path, ".json"),
		file: document.file,
		json: value,
		locate
	};
}
export { readJsonContracts as t };
