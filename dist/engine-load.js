import { j as loadSqlParser } from "./constraints-evaluate.js";
import { t as readJsonContracts } from "./json-contracts-read.js";
import { n as compareText, r as groupBy } from "./model-collections.js";
import { t as CONFIG_FILE } from "./model-config.js";
import { r as projectRules } from "./rules-index.js";
import { i as own, n as isList, r as isObject } from "./model-json.js";
import { t as LIMITS } from "./model-limits.js";
import { a as positionAt, o as startOf, s as startOfPath } from "./model-source.js";
import { c as plural, n as code } from "./model-wording.js";
import { n as parseJson } from "./workspace-json-document.js";
import { i as searchableText, n as isProblem, r as readSource } from "./workspace-workspace.js";
import { n as readConfig, t as configAbove } from "./workspace-config.js";
import { a as unreadLanguageOf, n as discover, r as isInSkippedFolder } from "./workspace-discovery.js";
import { posix } from "node:path";
import { t as fileProblem } from "./model-finding.js";
import { i as isWithin, r as globMatcher, t as cleanPath } from "./workspace-globs.js";
import { t as loadDefinitions } from "./engine-load-definitions.js";
import { a as isPack, i as givenPolicySource, r as configuredPolicySource } from "./workspace-policy-source.js";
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
		entries: entries.map(({ facts, ...entry }) => ({
			...entry,
			digests: facts
		})),
		locate
	};
}
function isEntry(entry) {
	return isObject(entry) && entry.rule !== void 0 && NAMES.every((name) => entry[name] === void 0 || typeof entry[name] === "string") && isList(entry.facts) && entry.facts.every((fact) => typeof fact === "string") && (entry.admits === void 0 || isObject(entry.admits));
}
function printBaseline(entries) {
	const lines = entries.map(({ server, tool, param, file, rule, key, digests, admits }) => ({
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
			facts: digests,
			admits
		})
	})).toSorted((a, b) => compareText(a.order, b.order) || compareText(a.text, b.text)).map(({ text }) => `\n    ${text}`);
	return `{\n  "version": ${FORMAT_VERSION},\n  "findings": [${lines.join(",")}\n  ]\n}\n`;
}
function* unreadableSource(workspace, { files, unread }) {
	const faults = [...files.filter(({ kind }) => kind === "source"), ...unread].flatMap(({ path, server }) => {
		const cause = workspace.faultOf?.(path);
		return cause === void 0 ? [] : [{
			path,
			server,
			cause
		}];
	});
	for (const [first, ...more] of groupBy(faults, ({ server, cause }) => `${cause}\0${server}`).values()) {
		const { path, cause } = first;
		const others = more.length > 0 ? `; nor can ${plural(more.length, "more file")}` : "";
		const message = `${code(path)} may declare tools, but cannot be read: ${cause}${others}`;
		yield fileProblem("input/unreadable", startOfPath(path), message, `make it readable, or ${IGNORE}`);
	}
}
const IGNORE = "add it to `ignore` in `toolcharter.yml`";
const UNLISTED = {
	submodule: ["the submodule", "check it in its own repository"],
	"absent submodule": ["the submodule", "check it in its own repository"],
	link: ["the link", "check the folder that it leads to in a run of its own"],
	closed: ["the unreadable folder", "make it readable"]
};
function* passedOverPlaces(workspace, { files, testPackages }, { ignore }, read) {
	const isIgnored = globMatcher(ignore);
	const isOfInterest = (path) => !isIgnored(path) && !isInSkippedFolder(`${path}/`);
	const notice = (path, what, remedy) => fileProblem("input/passed-over", startOfPath(path), `${what} is passed over`, `${remedy}, or ${IGNORE}`);
	for (const { path, kind } of workspace.unlisted?.() ?? []) {
		const isRead = (file) => isWithin(file, path);
		if (!isOfInterest(path) || files.some((file) => isRead(file.path)) || [...read].some(isRead)) continue;
		yield notice(path, `${UNLISTED[kind][0]} ${code(path)}`, UNLISTED[kind][1]);
	}
	for (const path of testPackages.filter(isOfInterest)) {
		const folder = posix.dirname(path);
		if (files.some((file) => file.kind === "source" && isWithin(file.path, folder))) continue;
		if (!/mcp|modelcontextprotocol/i.test(searchableText(workspace, path))) continue;
		yield notice(path, `the source of ${code(folder)}, a package among tests or build output,`, "name it under `servers`");
	}
	for (const path of workspace.list()) if (path.endsWith(`/toolcharter.yml`) && !/(^|\/)\.github\//.test(path) && isOfInterest(path)) yield notice(path, `the configuration ${code(path)}`, "check its folder in a run of its own");
}
async function overlookedConfig(workspace) {
	const upper = await configAbove(workspace);
	if (!upper) return [];
	const path = `${upper.way.replace(/[^/]+/g, "..")}/${CONFIG_FILE}`;
	const at = startOf({
		path,
		text: "",
		outside: true
	});
	const help = `check that file's folder instead, or add ${code(upper.way)} to its \`ignore\` to let this one stand alone`;
	return workspace.has("toolcharter.yml") ? [fileProblem("input/passed-over", at, `the configuration ${code(path)} is passed over for this folder's own`, help)] : [fileProblem("input/unreadable", at, `the configuration ${code(path)} lies above the checked folder, and is not read`, help)];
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
const SPEAKS_OF_SQL = /SqlQuery|SelectOnly|(?:tables|forbidden)\b/;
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
	if (units.some(({ file }) => !isPack(file) && SPEAKS_OF_SQL.test(file.text))) await loadSqlParser();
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
function findServers(workspace, { unread, manifests }) {
	workspace.preload?.([...manifests, ...unread.map(({ path }) => path)]);
	const manifestsIn = groupBy(manifests, (path) => posix.dirname(path));
	return [...groupBy(unread, ({ server }) => server)].flatMap(([name, files]) => {
		const manifest = (manifestsIn.get(name) ?? []).map((path) => searchableText(workspace, path)).join("\n");
		const signs = files.flatMap(({ path }) => signIn(path, searchableText(workspace, path), manifest) ?? []);
		return signs[0] ? [{
			name,
			language: unreadLanguageOf(signs[0].file.path),
			signs
		}] : [];
	});
}
const COMMENT_LINE = /^[ \t]*(?:\/[/*]|\*|#(?!\[)).*/gm;
const INLINE_TESTS = /^#\[cfg\(test\)\]\s{1,4}mod \w+ \{[^]*?(?:^\}|$(?![^]))/gm;
function signIn(path, text, manifest) {
	const signs = unreadLanguageOf(path).signs.filter(({ declares }) => declares.test(text));
	if (signs.length === 0) return void 0;
	const blank = (part) => " ".repeat(part.length);
	const live = text.replace(INLINE_TESTS, blank).replace(COMMENT_LINE, blank);
	for (const { declares, beside } of signs) {
		const found = !beside || beside.test(live) || beside.test(manifest) ? declares.exec(live) : null;
		if (found) return {
			file: {
				path,
				text
			},
			start: found.index,
			end: found.index + found[0].length
		};
	}
}
function folded(name) {
	return name.toLowerCase().replace(/[_-]|async$/g, "");
}
function unreadServers(workspace, discovery, definitions, { servers }) {
	const found = findServers(workspace, discovery);
	const spare = [...definitions].filter(([name, { snapshot, source }]) => snapshot && !source && !found.some((server) => server.name === name));
	const snapshotFor = ({ name, signs }) => {
		if (definitions.get(name)?.snapshot) return name;
		const near = spare.filter(([other]) => isWithin(name, other) || servers?.get(other)?.snapshot !== void 0);
		if (near.length === 0) return void 0;
		const named = signs.flatMap(({ file }) => file.text.match(/(?<=["'])[\w.-]+(?=["'])|\b\w+(?= ?\()|(?<=class )\w+/g) ?? []);
		const names = new Set(named.map(folded));
		return near.find(([, { snapshot }]) => snapshot.definitions.some((tool) => names.has(folded(tool.name))))?.[0];
	};
	return new Map(found.map((server) => [server, snapshotFor(server)]));
}
function* unreadServerProblems(workspace, discovery, definitions, config) {
	const lacksSnapshot = (server) => !definitions.get(server)?.snapshot;
	if (!discovery.unread.some(({ server }) => lacksSnapshot(server))) return;
	for (const [{ name, language, signs }, snapshot] of unreadServers(workspace, discovery, definitions, config)) {
		if (snapshot !== void 0) continue;
		yield {
			rule: "input/unread-server",
			subject: { server: name },
			at: signs[0],
			message: `the server ${code(name)} declares tools in ${language.name}, which is not read, and has no snapshot`,
			help: `in ${code(name)}, run \`toolcharter snapshot --\` and the command that starts it, such as ${code(language.start)}, and commit \`mcp-tools.json\`; if it is not yours to check, add it to \`ignore\` in \`toolcharter.yml\``
		};
	}
}
const searched = new WeakMap();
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
	const json = readJsonContracts(workspace, (files.get("json-contract") ?? []).map(({ path }) => path));
	const [above, hasConfig] = [await overlookedConfig(workspace), workspace.has(CONFIG_FILE)];
	const servers = pairTools(definitions, program.contracts, partlyRead);
	const project = {
		config,
		baseline: readBaseline(workspace),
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
			...emptyListings(config, discovery, definitions),
			...unreadableSource(workspace, discovery),
			...hasConfig ? [] : above
		],
		blindSpots: {
			places: [...passedOverPlaces(workspace, discovery, config, givenPaths), ...hasConfig ? above : []],
			servers: () => {
				const key = options.definitionsCache ?? definitions;
				if (!searched.has(key)) searched.set(key, [...unreadServerProblems(workspace, discovery, definitions, config)]);
				return searched.get(key);
			}
		}
	};
	if (projectRules.some((rule) => rule.needsSqlParser?.(project))) await loadSqlParser();
	return project;
}
export { BASELINE_FILE as a, printBaseline as i, loadProgram as n, EMPTY_BASELINE as r, loadProject as t };
