import { t as readJsonContracts } from "./json-contracts-read.js";
import { n as compareText, r as groupBy } from "./model-collections.js";
import { n as withLazyParts } from "./model-lazy.js";
import { i as own, n as isList, r as isObject } from "./model-json.js";
import { t as LIMITS } from "./model-limits.js";
import { a as positionAt, s as startOfPath } from "./model-source.js";
import { i as didYouMean, n as code, r as codeList } from "./model-wording.js";
import { n as parseJson } from "./workspace-json-document.js";
import { n as isProblem, r as readSource } from "./workspace-workspace.js";
import { t as readConfig } from "./workspace-config.js";
import { n as discover, r as isInSkippedFolder } from "./workspace-discovery.js";
import { posix, relative, resolve, sep } from "node:path";
import { t as fileProblem } from "./model-finding.js";
import { r as globMatcher, t as cleanPath } from "./workspace-globs.js";
import { t as loadDefinitions } from "./engine-load-definitions.js";
import { existsSync } from "node:fs";
import { t as CannotCheck } from "./model-cannot-check.js";
import { t as DiskWorkspace } from "./workspace-disk2.js";
const BASELINE_FILE = "toolcharter-baseline.json";
const FORMAT_VERSION = 1;
const NAMES = [
	"server",
	"tool",
	"param",
	"file",
	"rule",
	"key"
];
const EMPTY_BASELINE = {
	entries: [],
	locate: () => startOfPath(BASELINE_FILE)
};
function readBaseline(workspace) {
	if (!workspace.has("toolcharter-baseline.json")) return EMPTY_BASELINE;
	const faulty = ({ file, start }, cause) => ({
		...EMPTY_BASELINE,
		fault: `${BASELINE_FILE}:${positionAt(file, start).line}: ${cause}`
	});
	const file = readSource(workspace, BASELINE_FILE, LIMITS.snapshotBytes);
	const document = isProblem(file) ? file : parseJson(file, "input/json");
	if (isProblem(document)) return faulty(document.at, document.message);
	const { value, locate } = document;
	const [version = null, entries] = [own(value, "version"), own(value, "findings")];
	if (version !== FORMAT_VERSION) {
		const cause = `its format is version ${code(JSON.stringify(version))}, and this toolcharter reads version ${FORMAT_VERSION}`;
		return faulty(locate(["version"]), cause);
	}
	if (!isList(entries)) return faulty(locate(["findings"]), "`findings` must be a list");
	const wrong = entries.findIndex((entry) => !isEntry(entry));
	if (wrong >= 0) return faulty(locate(["findings", wrong]), "this is not an entry of a baseline");
	return {
		entries,
		locate
	};
}
function isEntry(entry) {
	return isObject(entry) && entry.rule !== void 0 && NAMES.every((name) => entry[name] === void 0 || typeof entry[name] === "string") && isList(entry.facts) && entry.facts.every((fact) => typeof fact === "string") && (entry.admits === void 0 || isObject(entry.admits));
}
function printBaseline(entries) {
	const lines = entries.map(({ server, tool, param, file, rule, key, facts, admits }) => ({
		order: [
			server,
			tool,
			param,
			file,
			rule,
			key
		].join("\0"),
		text: JSON.stringify({
			server,
			tool,
			param,
			file,
			rule,
			key,
			facts,
			admits
		})
	})).toSorted((a, b) => compareText(a.order, b.order) || compareText(a.text, b.text)).map(({ text }) => `\n    ${text}`);
	return `{\n  "version": ${FORMAT_VERSION},\n  "findings": [${lines.join(",")}\n  ]\n}\n`;
}
function namesDefinitions({ servers }, server) {
	const { snapshot, source = [] } = servers?.get(server) ?? {};
	return snapshot !== void 0 || source.length > 0;
}
function* emptyListings({ servers, jsonContracts, locate }, { files, passedOver }, definitions) {
	const help = "correct the path, or remove it";
	for (const [server, { source = [] }] of servers ?? []) {
		if (source.length === 0 || definitions.has(server) || passedOver.byIgnore.some(globMatcher(source))) continue;
		const hasFiles = files.some((file) => file.server === server && file.kind === "source");
		const message = `the \`source\` of the server ${code(server)} ${hasFiles ? "declares no tool" : "names no source file"}`;
		yield fileProblem("input/unreadable", locate([
			"servers",
			server,
			"source"
		]), message, help);
	}
	const found = [...files.map(({ path }) => path), ...passedOver.byIgnore];
	for (const [index, folder] of jsonContracts.entries()) {
		if (found.some((path) => path.endsWith(".json") && posix.dirname(path) === cleanPath(folder))) continue;
		const message = `the folder ${code(folder)} holds no JSON contract`;
		yield fileProblem("input/unreadable", locate(["json-contracts", index]), message, help);
	}
}
const PACKS = new Map([["recommended", "// The default pack. Each rule stands for a way in which real MCP servers have been broken.\n\npolicy recommended {\n  /// What cannot be undone, and whatever runs code, waits for a person.\n  rule approval: all tools with effect(destructive) or effect(exec) require human_approval\n    because \"A model can be talked into a call that cannot be undone.\"\n\n  /// Any root will do, short of `/`.\n  rule confined_paths: all params with type(Path) enforce within\n    because \"An open path reaches every file that the server can.\"\n\n  /// A read-only transaction is not enough: a leading `COMMIT;` ends it.\n  rule read_only_sql: all params with type(SqlQuery) and tool.effect(read) enforce SelectOnly\n    because \"Unchecked SQL can write, whatever the tool is called.\"\n\n  /// Credentials belong in a capability's `secret` field, which the host supplies.\n  rule no_secret_params: no params with type(secret)\n    because \"Arguments pass through the model and its logs.\"\n\n  /// Any list of hosts will do.\n  rule listed_hosts: warn all params with type(URL) enforce hosts\n    because \"An open URL reaches internal services and can carry data out.\"\n\n  /// The precondition of prompt injection that leaks data.\n  rule ingest_and_send: warn no servers with any_tool(effect(ingest)) and any_tool(effect(send) and not human_approval)\n    because \"Text that an outsider wrote can tell the model to send data out.\"\n}\n"], ["strict", "// All of `recommended` as errors, and more. Use it in place of that pack, not beside it.\n\npolicy strict {\n  /// What cannot be undone, and whatever runs code, waits for a person.\n  rule approval: all tools with effect(destructive) or effect(exec) require human_approval\n    because \"A model can be talked into a call that cannot be undone.\"\n\n  /// Any root will do, short of `/`.\n  rule confined_paths: all params with type(Path) enforce within\n    because \"An open path reaches every file that the server can.\"\n\n  /// A read-only transaction is not enough: a leading `COMMIT;` ends it.\n  rule read_only_sql: all params with type(SqlQuery) and tool.effect(read) enforce SelectOnly\n    because \"Unchecked SQL can write, whatever the tool is called.\"\n\n  /// Credentials belong in a capability's `secret` field, which the host supplies.\n  rule no_secret_params: no params with type(secret)\n    because \"Arguments pass through the model and its logs.\"\n\n  /// Any list of hosts will do.\n  rule listed_hosts: all params with type(URL) enforce hosts\n    because \"An open URL reaches internal services and can carry data out.\"\n\n  /// The precondition of prompt injection that leaks data.\n  rule ingest_and_send: no servers with any_tool(effect(ingest)) and any_tool(effect(send) and not human_approval)\n    because \"Text that an outsider wrote can tell the model to send data out.\"\n\n  /// Both an `effect` and a `sensitivity`.\n  rule labelled: all tools require labelled\n    because \"Policy selects tools by their labels.\"\n\n  /// The description is all that the model knows of a tool.\n  rule described: all tools require description.matches(\"\\\\S\")\n    because \"A model guesses at a tool that is not described.\"\n\n  /// A capability gives file access a name that reviewers and manifests can show.\n  rule path_capability: all params with type(Path) require tool.capability\n    because \"File access should be granted in one place.\"\n\n  /// The guard refuses the call when what was previewed has changed since.\n  rule previewed: all tools with effect(destructive)\n    require any_param(type(Fingerprint) and not optional and not type(null))\n    because \"A person should approve the state that is really destroyed.\"\n}\n"]]);
function packNamed(name, locked) {
	const text = PACKS.get(name);
	if (text === void 0) return void 0;
	return {
		name,
		locked,
		files: [{
			path: `toolcharter:${name}.contracts`,
			text,
			outside: true
		}]
	};
}
function builtinPacks() {
	return [...PACKS.keys()].map((name) => packNamed(name, false));
}
function notFound(name) {
	const packs = [...PACKS.keys()];
	return new CannotCheck(`the policy source ${code(name)} is neither a pack nor a folder with \`.contracts\` files`, didYouMean(name, packs) ?? `the packs are ${codeList(packs)}`);
}
function filesOf(name, workspace, prefix, isOutside) {
	const paths = workspace.match(["**/*.contracts"]).filter((path) => !isInSkippedFolder(path));
	if (paths.length === 0) throw new CannotCheck(`the policy source ${code(name)} has no \`.contracts\` files`, "check its path");
	return paths.map((path) => {
		const file = readSource(workspace, path, LIMITS.contractsFileBytes);
		if (isProblem(file)) throw new CannotCheck(`in the policy source ${code(name)}, ${file.message}`, file.help);
		return {
			path: posix.join(prefix, path),
			text: file.text,
			...isOutside && { outside: true }
		};
	});
}
function folderSource(name, { root, folderAt }) {
	if (!existsSync(name)) throw notFound(name);
	const workspace = new DiskWorkspace(resolve(name));
	const prefix = root === void 0 ? name : relative(root, workspace.root).split(sep).join("/");
	const isOutside = root === void 0 || /^(\.\.(\/|$)|[A-Za-z]:)/.test(prefix);
	const files = filesOf(name, folderAt?.(resolve(name)) ?? workspace, prefix, isOutside);
	return {
		name,
		locked: true,
		files,
		ownPaths: isOutside ? [] : files.map(({ path }) => path)
	};
}
const fetched = new Map();
const KEPT_MS = 6e5;
function repositorySource(name, { policyToken }) {
	let source = fetched.get(name);
	if (!source) {
		const token = policyToken || process.env.TOOLCHARTER_POLICY_TOKEN || process.env.GITHUB_TOKEN;
		source = import("./workspace-policy-repository.js").then(async ({ fetchPolicy }) => {
			const { commit, workspace } = await fetchPolicy(name, token);
			return {
				name,
				commit,
				locked: true,
				files: filesOf(name, workspace, name.replace(/@.*/, ""), true)
			};
		});
		fetched.set(name, source);
		setTimeout(() => fetched.delete(name), KEPT_MS).unref();
	}
	return source;
}
async function givenPolicySource(name, access) {
	if (name.startsWith("github:")) return repositorySource(name, access);
	return packNamed(name, true) ?? folderSource(name, access);
}
async function configuredPolicySource(name, workspace, access) {
	if (name.startsWith("github:")) return repositorySource(name, access);
	const pack = packNamed(name, false);
	if (pack) return pack;
	if (/^(\/|[A-Za-z]:[\\/])|(^|\/)\.\.(\/|$)/.test(name)) throw new CannotCheck(`the policy folder ${code(name)} lies outside the checked folder`, "give it with `--policy`, or the `policy` input of the Action");
	const paths = workspace.match([cleanPath(name)]).filter((path) => path.endsWith(".contracts"));
	if (paths.length === 0) throw notFound(name);
	return paths;
}
async function loadPolicySources(workspace, config, options) {
	const given = [...new Set(options.policies)];
	const withoutRef = (name) => name.replace(/^(github:[^@]*?)\/?(@.*)?$/, "$1");
	const configured = [...new Set(config.policies)].filter((name) => !given.map(withoutRef).includes(withoutRef(name)));
	const entries = await Promise.all([...given.map((name) => givenPolicySource(name, options)), ...configured.map((name) => configuredPolicySource(name, workspace, options))]);
	const sources = entries.filter((entry) => "files" in entry);
	return {
		sources,
		ownPaths: entries.flatMap((entry) => "files" in entry ? [] : entry),
		givenPaths: new Set(sources.flatMap(({ ownPaths }) => ownPaths ?? []))
	};
}
async function loadProgram(workspace, files, sources, { parseCache = new Map(), loweringCache = {}, observer }) {
	const [{ parseContracts }, { lowerProgram }] = await Promise.all([import("./language-parse2.js"), import("./language-lower-program2.js")]);
	const parsed = (file) => {
		const cached = parseCache.get(file.path);
		if (cached?.file.text === file.text) return cached;
		const fresh = {
			file,
			syntax: parseContracts(file, cached)
		};
		parseCache.set(file.path, fresh);
		return fresh;
	};
	const units = sources.flatMap(({ name, locked, files: sourceFiles }) => sourceFiles.map((file) => ({
		...parsed(file),
		home: {
			source: name,
			locked
		}
	})));
	const problems = [];
	const partlyRead = new Set();
	for (const { path, server } of files) {
		const file = readSource(workspace, path, LIMITS.contractsFileBytes);
		if (isProblem(file)) {
			problems.push(file);
			partlyRead.add(server);
			continue;
		}
		const unit = {
			...parsed(file),
			home: { server }
		};
		units.push(unit);
		if (unit.syntax.isCutShort) partlyRead.add(server);
	}
	const program = lowerProgram(units, observer, loweringCache.first);
	loweringCache.first ??= {
		units,
		program
	};
	const lockedFiles = new Set(units.flatMap(({ file, home }) => "locked" in home && home.locked ? [file] : []));
	for (const problem of program.problems) problems.push(lockedFiles.has(problem.at.file) ? {
		...problem,
		locked: true
	} : problem);
	return {
		program: {
			...program,
			problems
		},
		partlyRead
	};
}
function pairTools(definitionsByServer, contractsByServer, withUnreadContracts) {
	return [...new Set([...definitionsByServer.keys(), ...contractsByServer.keys()])].toSorted().map((name) => pairServer(name, definitionsByServer.get(name), contractsByServer.get(name) ?? [], withUnreadContracts.has(name)));
}
function pairServer(server, { snapshot, source, problems } = { problems: [] }, contracts, hasUnreadContracts) {
	const declared = new Map(source?.tools.map((tool) => [tool.name, tool]));
	const served = new Set(snapshot?.definitions.map(({ name }) => name));
	const contracted = new Set(contracts.map(({ name }) => name));
	const definitions = [...snapshot?.definitions ?? [], ...[...declared.values()].filter(({ name }) => !snapshot || !served.has(name) && contracted.has(name))];
	const tools = new Map();
	for (const definition of definitions) {
		const { name } = definition;
		if (!tools.has(name)) tools.set(name, {
			server,
			name,
			definition,
			declaration: declared.get(name)
		});
	}
	for (const contract of contracts) tools.set(contract.name, {
		...tools.get(contract.name),
		server,
		name: contract.name,
		contract
	});
	const isSourceOpen = !snapshot && source !== void 0 && (source.unnamed.length > 0 || declared.size === 0);
	return {
		name: server,
		tools: [...tools.values()],
		definitions,
		hasSnapshot: snapshot !== void 0,
		source,
		partlyRead: {
			definitions: problems.length > 0 || isSourceOpen,
			contracts: hasUnreadContracts
		}
	};
}
async function loadProject(workspace, options = {}) {
	const config = options.config ?? await readConfig(workspace);
	const { sources, ownPaths, givenPaths } = await loadPolicySources(workspace, config, options);
	const discovery = discover(workspace, config, ownPaths);
	workspace.preload?.(discovery.files.map(({ path }) => path));
	const files = groupBy(discovery.files.filter(({ path }) => !givenPaths.has(path)), ({ kind }) => kind);
	const definitions = await loadDefinitions(workspace, discovery.files, options.definitionsCache, options.snapshotCache);
	const [onlyServer] = definitions.size === 1 ? definitions.keys() : [];
	const { program, partlyRead } = await loadProgram(workspace, (files.get("contracts") ?? []).map((file) => file.listed && namesDefinitions(config, file.server) ? file : {
		...file,
		server: onlyServer ?? file.server
	}), sources, options);
	const json = await readJsonContracts(workspace, (files.get("json-contract") ?? []).map(({ path }) => path));
	const servers = pairTools(definitions, program.contracts, partlyRead);
	return {
		config,
		baseline: await withLazyParts(() => readBaseline(workspace)),
		files: discovery.files,
		program,
		servers,
		tools: servers.flatMap(({ tools }) => tools),
		jsonContracts: json.contracts,
		policySources: sources.map(({ name, commit }) => ({
			name,
			commit
		})),
		passedOver: discovery.passedOver,
		problems: [
			...[...definitions.values()].flatMap(({ problems }) => problems),
			...program.problems,
			...json.problems,
			...emptyListings(config, discovery, definitions)
		]
	};
}
export { EMPTY_BASELINE as a, configuredPolicySource as i, loadProgram as n, printBaseline as o, builtinPacks as r, BASELINE_FILE as s, loadProject as t };
