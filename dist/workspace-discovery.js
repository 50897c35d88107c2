import { posix } from "node:path";
import { r as globMatcher, t as cleanPath } from "./workspace-globs.js";
const BY_HAND = {
	declares: /(?:\b(?:case|when) |==\s?)["']tools\/list["']|["']tools\/list["'] ?(?:=>|->)/,
	beside: /inputSchema|serverInfo/i
};
const JVM = [
	{ declares: /@McpTool\b|\b(?:Sync|Async)ToolSpecification\b/ },
	{
		declares: /\.(?:addTools?|toolCall|tools?) ?\(/,
		beside: /\bMcp(?:Stateless)?(?:Sync|Async)?Server\b|kotlin\.sdk\.server/
	},
	{
		declares: /@Tool\b/,
		beside: /mcp[.-]server/
	},
	BY_HAND
];
const UNREAD_LANGUAGES = [
	{
		name: "Go",
		extension: ".go",
		signs: [{
			declares: /\.(?:AddTools?|RegisterTool)[([]|\bserver\.ServerTool\b/,
			beside: /modelcontextprotocol\/go-sdk|\bmcp-go(?:lang)?\b|\bgo-mcp\b/
		}, BY_HAND],
		start: "go run ."
	},
	{
		name: "C#",
		extension: ".cs",
		signs: [
			{ declares: /\bMcpServerTool(?:Type|Attribute)?\b|\bMcpToolTrigger\b|\b(?:With)?ListToolsHandler\b/ },
			{
				declares: /\.WithTools(?:FromAssembly)?\b/,
				beside: /\bAddMcpServer\b/
			},
			BY_HAND
		],
		start: "dotnet run"
	},
	{
		name: "Java",
		extension: ".java",
		signs: JVM,
		start: "java -jar server.jar"
	},
	{
		name: "Kotlin",
		extension: ".kt",
		signs: JVM,
		start: "java -jar server.jar"
	},
	{
		name: "Rust",
		extension: ".rs",
		signs: [
			{
				declares: /#\[(?:\w{1,40}::)?(?:mcp_)?tool(?:_router|_box|_handler)?[(\]]|\bToolBase for\b/,
				beside: /\brmcp\b|mcp[-_](?:sdk|macros|core|attr)|turbomcp/
			},
			{
				declares: /\bfn (?:list_tools|handle_list_tools_request)\b/,
				beside: /\bServerHandler(?:Core)? for\b/
			},
			BY_HAND
		],
		start: "cargo run --quiet"
	},
	{
		name: "Ruby",
		extension: ".rb",
		signs: [
			{ declares: /< ?(?:::)?(?:(?:MCP|FastMcp|ActionMCP)::Tool|ActionTool::Base)\b|\bMCP::Tool\.define\b/ },
			{
				declares: /\.(?:define_tool|register_tools?|tools_list_handler)\b/,
				beside: /\b(?:MCP|FastMcp)(?:::Server|\.mount)/
			},
			BY_HAND
		],
		start: "bundle exec ruby server.rb"
	},
	{
		name: "PHP",
		extension: ".php",
		signs: [
			{ declares: /#\[\s?[\w\\]{0,60}McpTool\b|\bLaravel\\Mcp\\Server\\Tool\b/ },
			{
				declares: /->(?:addTool|withTool)\(|\bMcp::tool\(/,
				beside: /Mcp\\(?:Server|Laravel)\b/
			},
			BY_HAND
		],
		start: "php server.php"
	},
	{
		name: "Swift",
		extension: ".swift",
		signs: [{ declares: /\bwithMethodHandler\(\s{0,40}(?:MCP\.)?(?:ListTools|CallTool)\.self|@MCPTool\b/ }, BY_HAND],
		start: "swift run"
	}
];
const NOT_OWN_SOURCE = /(^|\/)(tests?|spec|vendor|\.build|([^/]+[.-])?(Unit|Integration)?Tests?)\/|_test\.go$|(^|\/)tests\.rs$/;
const byExtension = new Map(UNREAD_LANGUAGES.map((language) => [language.extension, language]));
function unreadLanguageOf(path) {
	const language = byExtension.get(path.slice(path.lastIndexOf(".")));
	return language && !NOT_OWN_SOURCE.test(path) ? language : void 0;
}
const SNAPSHOT_FILE = "mcp-tools.json";
const SERVER_MARKER = /(^|\/)(mcp-tools\.json|package\.json|deno\.jsonc?|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|composer\.json|Gemfile|Package\.swift|[^/]+\.(csproj|gemspec))$/;
const SKIPPED_FOLDER = /(^|\/)(node_modules|fixtures|__fixtures__|testdata)\//;
const NOT_TOOL_SOURCE = /(^|\/)(tests?|__tests__|__mocks__|e2e|(unit|integration|e2e|smoke|eval|accuracy)-tests|dist|\.?venv|site-packages)\/|\.(test|spec|d|min)\.[cm]?[jt]sx?$|(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/;
const OUTPUT_FOLDER = /(^|\/)(build|out|coverage|evals)\//;
const DEPENDENCY_FOLDER = /(^|\/)(\.?venv|site-packages|vendor)\//;
function isPackageManifest(path) {
	return SERVER_MARKER.test(path) && posix.basename(path) !== "mcp-tools.json";
}
function isInSkippedFolder(path) {
	return SKIPPED_FOLDER.test(path);
}
function kindOf(path, jsonFolders, packageOf) {
	if (path.endsWith(".contracts")) return "contracts";
	if (/(^|\/)(mcp-tools\.json|__toolsnaps__\/[^/]+\.snap)$/.test(path)) return "snapshot";
	if (path.endsWith(".json")) {
		const folder = posix.dirname(path);
		return posix.basename(folder) === "json-contracts" || jsonFolders.has(folder) ? "json-contract" : void 0;
	}
	if (!/\.([cm]?[jt]s|[jt]sx|py)$/.test(path) || NOT_TOOL_SOURCE.test(path)) return void 0;
	return OUTPUT_FOLDER.test(path) && OUTPUT_FOLDER.test(posix.relative(`/${packageOf(path)}`, `/${path}`)) ? void 0 : "source";
}
function discover(workspace, config, policyPaths = []) {
	const paths = workspace.list();
	const markers = paths.filter((path) => SERVER_MARKER.test(path));
	const manifests = markers.filter(isPackageManifest);
	const [serverOf, packageOf] = [nearestOf(markers), nearestOf(manifests)];
	const jsonFolders = new Set(config.jsonContracts.map(cleanPath));
	const listed = [...listedFiles(workspace, config)];
	const listedPaths = new Set(listed.map(({ path }) => path));
	const files = [...listed];
	const byFolder = [];
	for (const path of new Set([...paths, ...policyPaths])) {
		const kind = listedPaths.has(path) ? void 0 : kindOf(path, jsonFolders, packageOf);
		if (kind === void 0) continue;
		if (!isInSkippedFolder(path) || policyPaths.includes(path)) files.push({
			path,
			kind,
			server: serverOf(path),
			listed: false
		});
		else if (kind !== "source") byFolder.push(path);
	}
	const claims = [...config.servers ?? []].map(([server, { source = [] }]) => ({
		server,
		has: globMatcher(source)
	}));
	const unread = paths.filter((path) => unreadLanguageOf(path) && !isInSkippedFolder(path) && !DEPENDENCY_FOLDER.test(path)).map((path) => ({
		path,
		server: claims.find(({ has }) => has(path))?.server ?? serverOf(path)
	}));
	const own = manifests.filter((path) => !/(^|\/)node_modules\//.test(path) && !DEPENDENCY_FOLDER.test(path));
	const isIgnored = globMatcher(config.ignore);
	return {
		unread: unread.filter(({ path }) => !isIgnored(path)),
		manifests: own.filter((path) => !isInSkippedFolder(path)),
		testPackages: own.filter((path) => NOT_TOOL_SOURCE.test(path)),
		files: files.filter(({ path }) => !isIgnored(path)).toSorted((a, b) => a.path < b.path ? -1 : 1),
		passedOver: {
			byFolder: [...byFolder, ...own.filter(isInSkippedFolder)],
			byIgnore: [...files, ...unread].map(({ path }) => path).filter(isIgnored)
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
function nearestOf(markers) {
	const roots = new Set(markers.map((path) => posix.dirname(path)));
	return (path) => {
		let folder = posix.dirname(path);
		while (folder !== "." && !roots.has(folder)) folder = posix.dirname(folder);
		return folder;
	};
}
export { unreadLanguageOf as a, isPackageManifest as i, discover as n, isInSkippedFolder as r, SNAPSHOT_FILE as t };
