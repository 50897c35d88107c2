import { B as readConfig, L as unreadableSource, k as loadDefinitions, l as maskedJson } from "./engine.js";
import { t as secretMaskIn } from "./engine-secret-mask2.js";
import { In as isList, Ln as isObject, Tr as positionAt, hr as CannotCheck, zn as own } from "./model.js";
import { l as discover, t as DiskWorkspace } from "./workspace.js";
import { r as folderArgument } from "./cli-options.js";
import { o as printReport, r as printError, t as EXIT } from "./cli-output.js";
function define(command) {
	command.addArgument(folderArgument()).action(tools);
}
async function tools(folder) {
	const workspace = new DiskWorkspace(folder);
	const discovery = discover(workspace, await readConfig(workspace));
	const definitionsCache = new Map();
	const servers = await loadDefinitions(workspace, discovery.files, {
		functions: [],
		followsHandlers: false
	}, definitionsCache);
	const entries = [];
	const faults = [...unreadableSource(workspace, discovery)].map(({ message }) => message);
	for (const [server, { snapshot, source, problems }] of servers) {
		for (const definition of snapshot?.definitions ?? source.tools) entries.push(entryOf(definition, servers.size > 1 ? server : void 0));
		faults.push(...problems.map(({ at, message }) => `${placeOf(at)}: ${message}`));
		for (const { at, reason } of snapshot ? [] : source.unnamed) faults.push(`${placeOf(at)}: the name of a tool is unknown: ${reason}`);
	}
	if (entries.length === 0 && faults.length === 0) throw new CannotCheck("no tool was found", "commit a snapshot made by `toolcharter snapshot`");
	const shown = maskedJson(entries, await secretMaskIn([workspace], {
		root: workspace.root,
		definitionsCache
	}));
	printReport(`${JSON.stringify({ tools: shown }, void 0, 2)}\n`);
	for (const fault of faults) printError(fault);
	if (faults.length > 0) process.exitCode = EXIT.findings;
}
function withAllRequired({ json, requiredWhereServed = [] }) {
	const schema = own(json, "inputSchema");
	if (requiredWhereServed.length === 0 || !isObject(schema)) return json;
	const always = own(schema, "required");
	return {
		...json,
		inputSchema: {
			...schema,
			required: [...isList(always) ? always : [], ...requiredWhereServed]
		}
	};
}
function entryOf(definition, server) {
	const { gaps, conditional } = definition;
	const json = withAllRequired(definition);
	const unknown = gaps.map(({ path, reason, at }) => ({
		path,
		reason,
		at: placeOf(at)
	}));
	const notes = {
		...server !== void 0 && { "toolcharter/server": server },
		...conditional && { "toolcharter/conditional": conditional },
		...unknown.length > 0 && { "toolcharter/unknown": unknown }
	};
	const meta = own(json, "_meta");
	return Object.keys(notes).length === 0 ? json : {
		...json,
		_meta: {
			...isObject(meta) && meta,
			...notes
		}
	};
}
function placeOf({ file, start }) {
	return `${file.path}:${positionAt(file, start).line}`;
}
export { define };
