import { posix } from "node:path";
import { r as globMatcher, t as cleanPath } from "./workspace-globs.js";
const SNAPSHOT_FILE = "mcp-tools.json";
const SERVER_MARKER = /(^|\/)(mcp-tools\.json|package\.json|deno\.jsonc?|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|composer\.json|Gemfile|[^/]+\.csproj)$/;
const SKIPPED_FOLDER = /(^|\/)(node_modules|fixtures|__fixtures__|testdata)\//;
const NOT_TOOL_SOURCE = /(^|\/)(tests?|__tests__|__mocks__|e2e|evals|(unit|integration|e2e|smoke|eval|accuracy)-tests|dist|build|out|coverage|\.?venv|site-packages)\/|\.(test|spec|d|min)\.[cm]?[jt]sx?$|(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/;
function isPackageManifest(path) {
	return SERVER_MARKER.test(path) && posix.basename(path) !== "mcp-tools.json";
}
function isInSkippedFolder(path) {
	return SKIPPED_FOLDER.test(path);
}
function kindOf(path, jsonFolders) {
	if (path.endsWith(".contracts")) return "contracts";
	if (/(^|\/)(mcp-tools\.json|__toolsnaps__\/[^/]+\.snap)$/.test(path)) return "snapshot";
	if (path.endsWith(".json")) {
		const folder = posix.dirname(path);
		return posix.basename(folder) === "json-contracts" || jsonFolders.has(folder) ? "json-contract" : void 0;
	}
	return /\.([cm]?[jt]s|[jt]sx|py)$/.test(path) && !NOT_TOOL_SOURCE.test(path) ? "source" : void 0;
}
function discover(workspace, config, policyPaths = []) {
	const paths = workspace.list();
	const serverOf = serverFinder(paths);
	const jsonFolders = new Set(config.jsonContracts.map(cleanPath));
	const listed = [...listedFiles(workspace, config)];
	const listedPaths = new Set(listed.map(({ path }) => path));
	const files = [...listed];
	const byFolder = [];
	for (const path of new Set([...paths, ...policyPaths])) {
		const kind = listedPaths.has(path) ? void 0 : kindOf(path, jsonFolders);
		if (kind === void 0) continue;
		if (!isInSkippedFolder(path) || policyPaths.includes(path)) files.push({
			path,
			kind,
			server: serverOf(path),
			listed: false
		});
		else if (kind !== "source") byFolder.push(path);
	}
	const isIgnored = globMatcher(config.ignore);
	return {
		files: files.filter(({ path }) => !isIgnored(path)).toSorted((a, b) => a.path < b.path ? -1 : 1),
		passedOver: {
			byFolder,
			byIgnore: files.map(({ path }) => path).filter(isIgnored)
		}
	};
}
function* listedFiles(workspace, config) {
	for (const [server, { contracts = [], snapshot, source = [] }] of config.servers ?? []) {
		for (const path of workspace.match(contracts)) if (path.endsWith(".contracts")) yield {
			path,
			kind: "contracts",
			server,
			listed: true
		};
		for (const path of workspace.match(source)) if (/\.([cm]?[jt]s|[jt]sx|py)$/.test(path)) yield {
			path,
			kind: "source",
			server,
			listed: true
		};
		if (snapshot !== void 0) yield {
			path: cleanPath(snapshot),
			kind: "snapshot",
			server,
			listed: true
		};
	}
	for (const folder of config.jsonContracts.map(cleanPath)) for (const path of workspace.match([folder])) {
		if (posix.dirname(path) !== folder || !path.endsWith(".json")) continue;
		yield {
			path,
			kind: "json-contract",
			server: ".",
			listed: true
		};
	}
}
function serverFinder(paths) {
	const roots = new Set(paths.filter((path) => SERVER_MARKER.test(path)).map((path) => posix.dirname(path)));
	return (path) => {
		let folder = posix.dirname(path);
		while (folder !== "." && !roots.has(folder)) folder = posix.dirname(folder);
		return folder;
	};
}
export { isPackageManifest as i, discover as n, isInSkippedFolder as r, SNAPSHOT_FILE as t };
