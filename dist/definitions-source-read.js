import { r as groupBy } from "./model-collections.js";
import { t as fileProblem } from "./model-finding.js";
import { t as LIMITS } from "./model-limits.js";
import { n as code } from "./model-wording.js";
import { n as isProblem, r as readSource } from "./workspace-workspace.js";
import { a as roleOf } from "./model-definition.js";
function unknownFact(reason, at) {
	return {
		kind: "unknown",
		reason,
		at
	};
}
function objectFact(fields, at) {
	const entries = new Map();
	for (const [name, value] of Object.entries(fields)) if (value) entries.set(name, {
		key: value.at,
		value
	});
	return {
		kind: "object",
		entries,
		at
	};
}
function settle(root) {
	const gaps = [];
	const visit = (fact, path) => {
		const missing = fact.kind === "unknown" ? fact : fact.kind === "scalar" ? void 0 : fact.rest;
		if (missing) gaps.push({
			path,
			reason: missing.reason,
			at: missing.at
		});
		switch (fact.kind) {
			case "unknown": return;
			case "scalar": return fact.value;
			case "list": {
				const hole = fact.items.find((item) => item.kind === "unknown");
				if (hole && !missing) gaps.push({
					path,
					reason: hole.reason,
					at: hole.at
				});
				if ((hole ?? missing) && roleOf(path) === "values") return void 0;
				return fact.items.filter(({ kind }) => kind !== "unknown").map((item, index) => visit(item, [...path, index]));
			}
			default: return Object.fromEntries([...fact.entries].flatMap(([name, { value }]) => {
				const json = visit(value, [...path, name]);
				if (json !== void 0) return [[name, json]];
				return roleOf([...path, name]) === "schema" && path.at(-1) === "properties" ? [[name, {}]] : [];
			}));
		}
	};
	return {
		json: visit(root, []) ?? null,
		gaps
	};
}
function locatorOf(root) {
	return (path, part) => {
		let found = {
			key: root.at,
			value: root
		};
		for (const step of path) {
			const { value } = found;
			const item = value.kind === "list" ? value.items[Number(step)] : void 0;
			const next = value.kind === "object" ? value.entries.get(String(step)) : item && {
				key: item.at,
				value: item
			};
			if (!next) break;
			found = next;
		}
		return part === "key" ? found.key : found.value.at;
	};
}
function eitherFact(a, b, cause) {
	if (!a && !b) return void 0;
	if (a?.kind === "scalar" && b?.kind === "scalar" && a.value === b.value) return a;
	if (a?.kind === "object" && b?.kind === "object") {
		const entries = new Map();
		for (const [name, { key }] of [...a.entries, ...[...b.entries].filter(([other]) => !a.entries.has(other))]) entries.set(name, {
			key,
			value: eitherFact(a.entries.get(name)?.value, b.entries.get(name)?.value, cause)
		});
		return {
			...a,
			entries,
			rest: a.rest ?? b.rest
		};
	}
	if (a?.kind === "list" && b?.kind === "list" && a.items.length === b.items.length) {
		const items = a.items.map((item, index) => eitherFact(item, b.items[index], cause));
		return {
			...a,
			items,
			rest: a.rest ?? b.rest
		};
	}
	const blamed = [a, b].find((fact) => fact?.kind === "unknown") ?? cause;
	const known = [a, b].find((fact) => fact?.kind === "object" || fact?.kind === "list");
	return known ? {
		...known,
		rest: blamed
	} : blamed;
}
const LANGUAGES = [{
	extension: /\.([cm]?[jt]s|[jt]sx)$/,
	mention: /@modelcontextprotocol\/|\b(from|require|import)[ (]{0,3}['"][^'"\n]{0,100}mcp|['"`]tools\/list['"`]/,
	load: async () => (await import("./definitions-typescript-read.js")).readTypeScript
}, {
	extension: /\.py$/,
	mention: /(?:^|[:;])[ \t]*(?:\xEF\xBB\xBF)?(?:from|import)[ \t]+(?:[\w. ]{1,80},[ \t]*){0,20}(?:fast)?mcp(?:_types)?\b/m,
	load: async () => (await import("./definitions-python-read.js")).readPython
}];
function nameOf({ tool }) {
	const name = tool.kind === "object" ? tool.entries.get("name")?.value : void 0;
	return name?.kind === "scalar" && typeof name.value === "string" ? name.value : void 0;
}
async function readDeclarations(workspace, files) {
	const readings = [];
	const problems = [];
	for (const language of LANGUAGES) {
		const paths = files.map(({ path }) => path).filter((path) => language.extension.test(path));
		const seeds = [];
		for (const path of paths.filter((candidate) => mentions(workspace, candidate, language.mention))) {
			const file = readSource(workspace, path, LIMITS.sourceFileBytes);
			if (isProblem(file)) problems.push(file);
			else seeds.push(file);
		}
		if (seeds.length > 0) readings.push(await (await language.load())({
			workspace,
			paths,
			seeds
		}));
	}
	problems.push(...readings.flatMap((reading) => reading.problems));
	const byName = groupBy(readings.flatMap(({ registrations }) => registrations), nameOf);
	const setups = readings.flatMap(({ setups }) => setups);
	if (byName.size === 0 && problems.length === 0 && setups.length === 0) return void 0;
	const unnamed = groupBy((byName.get(void 0) ?? []).map(unnamedOf), ({ at }) => `${at.file.path}:${at.start}`);
	return {
		tools: [...byName].flatMap(([name, same]) => name === void 0 ? [] : definitionOf(name, same)),
		unnamed: [...unnamed.values()].map(([first]) => first),
		setups,
		problems
	};
}
function sourceProblem(at, cause) {
	return fileProblem("input/source", at, `${code(at.file.path)} may declare tools, but cannot be read: ${cause}`, "correct it, or commit a snapshot made by `toolcharter snapshot`");
}
function mentions(workspace, path, pattern) {
	try {
		const { buffer, byteOffset, length } = workspace.read(path, LIMITS.searchedFileBytes);
		const bytes = Buffer.from(buffer, byteOffset, length);
		const text = bytes.toString("latin1");
		return pattern.test(bytes.includes(0) ? text.replaceAll("\0", "") : text);
	} catch {
		return false;
	}
}
function unnamedOf({ tool }) {
	const gap = settle(tool).gaps.find(({ path }) => path.length === 0 || path[0] === "name");
	return {
		reason: gap?.reason ?? "it is not a string",
		at: gap?.at ?? tool.at
	};
}
function definitionOf(name, same) {
	const fact = same.map(({ tool }) => tool).reduce((first, other) => {
		const at = locatorOf(other)(["name"]);
		return eitherFact(first, other, unknownFact(`${code(name)} is declared in two ways that differ`, at));
	});
	const { json, gaps } = settle(fact);
	return {
		name,
		json,
		origin: "source",
		gaps,
		locate: locatorOf(fact),
		extent: same[0].extent,
		get trace() {
			const traces = same.flatMap(({ trace }) => trace ?? []);
			return {
				writes: traces.flatMap(({ writes }) => writes),
				isCutShort: traces.some(({ isCutShort }) => isCutShort)
			};
		}
	};
}
export { eitherFact as a, nameOf as i, readDeclarations as n, objectFact as o, sourceProblem as r, unknownFact as s, mentions as t };
