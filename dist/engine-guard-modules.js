import { posix } from "node:path";
import { a as planModules, o as sourceOfModule } from "./compile-build-plan.js";
import { et as mapTools, nn as LIMITS, tt as soundContract } from "./model.js";
import { g as readSource, h as isProblem } from "./workspace.js";
function meaningOf(text) {
	return text.replace(/\bdefinition: (["'][^"']*["']|null)/g, "").replace(/("(?:\\.|[^"\\\n])*")|\/\/.*|\/\*[^]*?\*\/|,(?=\s*[\]})])|\s+/g, "$1");
}
function withGuardFaults(project, workspace) {
	if (project.tools.some(({ contract }) => contract?.broken)) return project;
	const planned = planModules(project);
	const verdicts = new Map();
	const judge = (path, name, { source, text }) => {
		if (!workspace.has(path)) return ![
			"js",
			"mjs",
			"cjs",
			"mts",
			"cts"
		].some((end) => workspace.has(path.replace(/ts$/, end))) && posix.basename(path) === posix.basename(name) ? "fresh" : "other";
		const file = readSource(workspace, path, LIMITS.snapshotBytes);
		const built = isProblem(file) ? void 0 : sourceOfModule(file.text.replaceAll("\r\n", "\n"));
		if (isProblem(file) || built === void 0 || !(`/${source}`.endsWith(`/${built}`) || built.endsWith(`/${source}`))) return "other";
		const inScope = built === source ? (it) => it : withoutPlaces;
		return inScope(meaningOf(file.text)) === inScope(meaningOf(text)) ? "fresh" : "stale";
	};
	const faultOf = (tool) => {
		const modules = tool.declaration?.guard?.modules.map((module) => `${module}.ts`);
		const own = soundContract(tool) && planned.find(({ tools }) => tools.includes(tool));
		if (!modules || !own) return void 0;
		const all = modules.map((path) => {
			const key = `${path}\0${own.path}`;
			if (!verdicts.has(key)) verdicts.set(key, judge(path, own.path, own));
			return verdicts.get(key);
		});
		if (all.includes("fresh")) return void 0;
		return all.includes("stale") ? {
			kind: "stale",
			module: modules[all.indexOf("stale")]
		} : {
			kind: "other",
			module: modules[0] ?? ""
		};
	};
	return mapTools(project, (tool) => {
		const guardFault = faultOf(tool);
		return guardFault ? {
			...tool,
			guardFault
		} : tool;
	});
}
function withoutPlaces(meaning) {
	return meaning.replace(/\bserver:"[^"]*"/g, "");
}
export { withGuardFaults };
