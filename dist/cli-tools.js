import { t as loadDefinitions } from "./engine-load-definitions.js";
import { t as CannotCheck } from "./model-cannot-check.js";
import { i as own, r as isObject } from "./model-json.js";
import { a as positionAt } from "./model-source.js";
import { n as readConfig } from "./workspace-config.js";
import { n as discover } from "./workspace-discovery.js";
import { t as DiskWorkspace } from "./workspace-disk.js";
import { r as folderArgument } from "./cli-options.js";
import { o as printReport, r as printError, t as EXIT } from "./cli-output.js";
function define(command) {
	command.addArgument(folderArgument()).action(tools);
}
async function tools(folder) {
	const workspace = new DiskWorkspace(folder);
	const servers = await loadDefinitions(workspace, discover(workspace, await readConfig(workspace)).files);
	const entries = [];
	const faults = [];
	for (const [server, { snapshot, source, problems }] of servers) {
		for (const definition of snapshot?.definitions ?? source.tools) entries.push(entryOf(definition, servers.size > 1 ? server : void 0));
		faults.push(...problems.map(({ at, message }) => `${placeOf(at)}: ${message}`));
		for (const { at, reason } of snapshot ? [] : source.unnamed) faults.push(`${placeOf(at)}: the name of a tool is unknown: ${reason}`);
	}
	if (entries.length === 0 && faults.length === 0) throw new CannotCheck("no tool was found", "commit a snapshot made by `toolcharter snapshot`");
	printReport(`${JSON.stringify({ tools: entries }, void 0, 2)}\n`);
	for (const fault of faults) printError(fault);
	if (faults.length > 0) process.exitCode = EXIT.findings;
}
function entryOf({ json, gaps }, server) {
	const unknown = gaps.map(({ path, reason, at }) => ({
		path,
		reason,
		at: placeOf(at)
	}));
	const notes = {
		...server !== void 0 && { "toolcharter/server": server },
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
