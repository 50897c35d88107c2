import { t as fileProblem } from "./model-finding.js";
import { i as own, n as isList, r as isObject } from "./model-json.js";
import { t as LIMITS } from "./model-limits.js";
import { n as code, u as withCommas } from "./model-wording.js";
import { c as shapeOf, t as expandsPast } from "./schemas-fields.js";
import { n as parseJson } from "./workspace-json-document.js";
import { n as isProblem } from "./workspace-workspace.js";
const REMAKE = "make it again with `toolcharter snapshot`";
function readSnapshot(file) {
	const document = parseJson(file, "input/snapshot");
	if (isProblem(document)) return {
		definitions: [],
		problems: [document]
	};
	const { value, locate } = document;
	const problems = [];
	const complain = (path, message, help = REMAKE) => {
		problems.push(fileProblem("input/snapshot", locate(path, "key"), message, help));
	};
	const { result, resultPath, tools, listPath } = partsOf(value);
	const isOneTool = !isList(tools) && file.path.endsWith(".snap");
	if (!isList(tools) && !isOneTool) complain(listPath, `${code(file.path)} holds no list of tools`, `it must be a \`tools/list\` result; ${REMAKE}`);
	if ((own(result, "nextCursor") ?? null) !== null) complain([...resultPath, "nextCursor"], `${code(file.path)} is only one page of a longer list`, `${REMAKE}, which follows every page`);
	const mayExpand = /(ref|Of)"|\\u/.test(file.text);
	const definitions = [];
	for (const [index, json] of (isList(tools) ? tools : isOneTool ? [value] : []).entries()) {
		if (problems.length >= LIMITS.problemsPerFile) break;
		const path = isOneTool ? [] : [...listPath, index];
		const name = own(json, "name");
		if (!isObject(json) || typeof name !== "string") {
			complain(path, `entry ${index + 1} of ${code(file.path)} is not a tool with a \`name\``);
			continue;
		}
		const definition = definitionAt(document, path, name, json);
		const problem = mayExpand ? expansionProblem(definition) : void 0;
		if (problem) problems.push(problem);
		else definitions.push(definition);
	}
	return {
		definitions,
		problems
	};
}
function partsOf(value) {
	const resultPath = own(value, "tools") === void 0 && isObject(own(value, "result")) ? ["result"] : [];
	const result = resultPath.length > 0 ? own(value, "result") : value;
	return {
		result,
		resultPath,
		tools: isList(value) ? value : own(result, "tools"),
		listPath: isList(value) ? [] : [...resultPath, "tools"]
	};
}
function definitionAt({ locate }, path, name, json) {
	return {
		name,
		json,
		origin: "snapshot",
		gaps: [],
		locate: (inner, part) => locate([...path, ...inner], part)
	};
}
function expansionProblem({ name, json, locate }) {
	const key = ["inputSchema", "outputSchema"].find((schema) => expandsPast(shapeOf(own(json, schema) ?? {}), LIMITS.parametersPerTool, LIMITS.jsonDepth));
	if (key === void 0) return void 0;
	const limits = `${withCommas(LIMITS.parametersPerTool)} fields or alternatives, or ${LIMITS.jsonDepth} levels`;
	return fileProblem("input/limit", locate([key], "key"), `the \`${key}\` of ${code(name)} expands past the limit of ${limits}`, "simplify the schema");
}
export { readSnapshot as n, partsOf as t };
