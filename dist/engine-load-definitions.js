import { n as readSnapshot } from "./snapshots-read.js";
import { n as readDeclarations, t as mentions } from "./definitions-source-read.js";
import { a as memoised, r as groupBy } from "./model-collections.js";
import { t as LIMITS } from "./model-limits.js";
import { n as isProblem, r as readSource } from "./workspace-workspace.js";
async function loadDefinitions(workspace, files, cache = new Map(), snapshotCache = new Map()) {
	const byServer = new Map();
	for (const [server, own] of groupBy(files, (file) => file.server)) {
		if (!cache.has(server)) cache.set(server, await readServer(workspace, own, snapshotCache));
		const definitions = cache.get(server);
		if (definitions) byServer.set(server, definitions);
	}
	const withContracts = new Set(files.flatMap(({ kind, listed, server }) => kind === "contracts" || listed ? server : []));
	for (const server of byServer.keys()) if (!withContracts.has(server) && isLibrary(server, byServer) && !isProgram(workspace, server)) byServer.delete(server);
	return byServer;
}
const placesOf = memoised(({ tools, setups }) => {
	const spans = [...tools.map(({ locate }) => locate(["name"])), ...setups];
	return new Set(spans.map(({ file, start }) => `${file.path}:${start}`));
});
function isLibrary(server, byServer) {
	const { snapshot, source } = byServer.get(server);
	if (snapshot || !source || source.problems.length > 0 || source.setups.length === 0) return false;
	const larger = [...byServer.values()].flatMap(({ source: other }) => other && other.tools.length > source.tools.length ? [placesOf(other)] : []);
	return [...placesOf(source)].every((place) => place.startsWith(`${server}/`) && larger.some((places) => places.has(place)));
}
function isProgram(workspace, server) {
	return mentions(workspace, `${server}/package.json`, /"bin"\s*:/);
}
async function readServer(workspace, files, snapshotCache) {
	const byKind = groupBy(files, ({ kind }) => kind);
	const snapshots = byKind.get("snapshot");
	const snapshot = snapshots && readSnapshots(workspace, snapshots, snapshotCache);
	const source = await readDeclarations(workspace, byKind.get("source") ?? []);
	const problems = (snapshot ?? source)?.problems;
	return problems && {
		snapshot,
		source,
		problems
	};
}
function readSnapshots(workspace, files, cache) {
	const parts = files.map(({ path }) => {
		const file = readSource(workspace, path, LIMITS.snapshotBytes);
		if (isProblem(file)) return {
			definitions: [],
			problems: [file]
		};
		if (cache.get(path)?.text !== file.text) cache.set(path, {
			text: file.text,
			read: readSnapshot(file)
		});
		return cache.get(path).read;
	});
	return {
		definitions: parts.flatMap(({ definitions }) => definitions),
		problems: parts.flatMap(({ problems }) => problems)
	};
}
export { loadDefinitions as t };
