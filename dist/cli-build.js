import { existsSync, lstatSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { a as Option } from "./commander.js";
import { n as checkProject } from "./engine-check.js";
import { t as loadProject } from "./engine-load.js";
import { t as CannotCheck } from "./model-cannot-check.js";
import { i as isOneOf, n as compareText, r as groupBy } from "./model-collections.js";
import { l as visible, n as code, s as oneLine } from "./model-wording.js";
import { n as isContracted, t as guardedTools } from "./compile-guarded-tools.js";
import { i as MANIFEST_FILE, s as manifestOf, t as JsonText } from "./runtime-json-text.js";
import { a as printString, i as printName, n as printExpression, r as printField, t as printBinding } from "./model-print.js";
import { d as bindingsWithin } from "./constraints-evaluate.js";
import { n as SOURCE_KEYS } from "./runtime-compiled.js";
import { n as signed, r as unsigned, t as parseKey } from "./compile-signature.js";
import { a as sameJson, r as isObject } from "./model-json.js";
import { r as renderTerminal } from "./report-terminal.js";
import { t as DiskWorkspace } from "./workspace-disk.js";
import { t as writeFile } from "./workspace-write-file.js";
import { t as readNamedFile } from "./cli-named-file.js";
import { i as policyOption, r as folderArgument } from "./cli-options.js";
import { a as printNote, o as printReport, r as printError, s as usesColor, t as EXIT } from "./cli-output.js";
const WIDTH = 116;
const flatOf = (code) => typeof code === "string" ? code : code.flat;
function group(open, items, close, separator = ",") {
	if (items.length === 0) return open + close;
	const parts = items.map(flatOf);
	const pad = open.endsWith("{") ? " " : "";
	const flat = parts.includes(void 0) ? void 0 : `${open}${pad}${parts.join(`${separator} `)}${pad}${close}`;
	return {
		open,
		items,
		close,
		separator,
		flat: flat !== void 0 && flat.length <= WIDTH ? flat : void 0
	};
}
function prefixed(prefix, code) {
	if (typeof code === "string") return prefix + code;
	return {
		...code,
		open: prefix + code.open,
		flat: code.flat && prefix + code.flat
	};
}
function layOut(code, indent = "") {
	if (typeof code === "string") return code;
	if (code.flat !== void 0 && indent.length + code.flat.length <= WIDTH) return code.flat;
	const lines = code.items.map((item) => `${indent}  ${layOut(item, `${indent}  `)}${code.separator}\n`);
	return `${code.open}\n${lines.join("")}${indent}${code.close}`;
}
function literalOf(value, special) {
	if (typeof value === "string") return printString(value);
	if (typeof value !== "object" || value === null) return String(value);
	if (Array.isArray(value)) return group("[", value.map((item) => special?.("", item) ?? literalOf(item, special)), "]");
	return group("{", Object.entries(value).flatMap(([key, member]) => {
		const written = member === void 0 ? null : special?.(key, member);
		const name = key === "__proto__" ? "[\"__proto__\"]" : printName(key);
		return written === null ? [] : [prefixed(`${name}: `, written ?? literalOf(member, special))];
	}), "}");
}
function docComment(text) {
	return `/** ${visible(oneLine(text)).replaceAll("*/", "*\\/").replace(/@(?=\w)|#(?=_| ?source)/g, "$&\\")} */`;
}
var Identifiers = class {
	#counts = new Map();
	next(name, suffix) {
		const stem = (name.match(/[A-Za-z0-9]+/g) ?? []).map((word) => word[0].toUpperCase() + word.slice(1)).join("");
		const base = `${/^[A-Z]/.test(stem) ? "" : "The"}${stem}${suffix}`;
		const count = (this.#counts.get(base) ?? 0) + 1;
		this.#counts.set(base, count);
		return count === 1 ? base : `${base}${count}`;
	}
};
function argumentsType(params, indent = "") {
	if (params.length === 0) return "Record<string, never>";
	const inner = `${indent}  `;
	return `{\n${params.flatMap(({ name, optional, type, doc }) => [...doc === void 0 ? [] : [docComment(doc)], `${printName(name)}${optional ? "?" : ""}: ${typeOf(type, inner)};`]).map((line) => `${inner}${line}\n`).join("")}${indent}}`;
}
function typeOf(type, indent) {
	switch (type.kind) {
		case "int": return "number";
		case "json": return "runtime.Json";
		case "literal": return layOut(literalOf(type.value));
		case "list": return type.element.kind === "union" ? `(${typeOf(type.element, indent)})[]` : `${typeOf(type.element, indent)}[]`;
		case "object": return type.fields.length === 0 ? "Record<string, runtime.Json>" : argumentsType(type.fields, indent);
		case "union": return [...new Set(type.members.map((member) => typeOf(member, indent)))].join(" | ");
		default: return type.kind;
	}
}
const HEADER = "// Written by `toolcharter build`. Do not edit.\n// Source: ";
function sourceOfModule(text) {
	const path = text.startsWith(HEADER) ? /^"(?:[^"\\\n]|\\["\\bfnrt]|\\u[\da-f]{4})*"/.exec(text.slice(59)) : null;
	return path ? JSON.parse(path[0]) : void 0;
}
function validatorModule(source, { version, tools, levels, schemas }) {
	const identifiers = new Identifiers();
	const model = new Declarations(identifiers);
	const names = tools.map((tool) => model.tool(tool));
	const types = tools.map((tool) => ({
		tool,
		name: identifiers.next(tool.name, "Arguments")
	}));
	const compiled = [
		`version: ${version}`,
		group("tools: [", names, "]"),
		prefixed("levels: ", literalOf(levels)),
		prefixed("schemas: ", literalOf(schemas))
	];
	return `${[
		`${HEADER}${printString(source)}\nimport * as runtime from "toolcharter/runtime";`,
		...types.map(({ tool, name }) => {
			return `${docComment(tool.manifest.description ?? `The arguments of ${printName(tool.name)}.`)}\nexport type ${name} = ${argumentsType(tool.params)};`;
		}),
		`export type ArgumentsByTool = {\n${types.map(({ tool, name }) => `  ${printName(tool.name)}: ${name};\n`).join("")}};`,
		...model.written,
		`/** For \`guardServer\`. */\n${layOut(group("export const contracts: runtime.Contracts = await runtime.loadContracts({", compiled, "});"))}`,
		[
			"/** A tool without a contract in this file gets a validator that refuses every call. */",
			"export function createContractValidator(toolName: string): runtime.ContractValidator {",
			"  return contracts.validator(toolName);",
			"}"
		].join("\n")
	].join("\n\n")}\n`;
}
var Declarations = class {
	identifiers;
	written = [];
	#names = new Map();
	constructor(identifiers) {
		this.identifiers = identifiers;
	}
	tool(tool) {
		const params = tool.params.map((param) => [`param ${printField(param)}`, ...bindingsWithin(param.type).slice(0, 20).map(printBinding)].join(" @ "));
		const enforces = tool.enforces.map((clause) => `enforces ${printBinding(clause)}`);
		return this.#declare(tool, "Tool", tool.name, () => [
			`tool ${printName(tool.name)}`,
			...params,
			...enforces
		]);
	}
	#special = (key, value) => {
		if (isOneOf(SOURCE_KEYS, key)) return null;
		if (typeof value !== "object" || value === null) return void 0;
		if ("body" in value) {
			const { name, params, body } = value;
			const heading = `constraint ${name}(${params.map((param) => param.name).join(", ")})`;
			return this.#declare(value, "Constraint", name, () => [`${heading} { ${printExpression(body)} }`]);
		}
		if ("permissions" in value) {
			const { name, permissions } = value;
			return this.#declare(value, "Scope", name, () => [`scope ${name}`, ...permissions.map(({ operation, condition }) => [`allows ${printName(operation)}`, ...condition ? [printExpression(condition)] : []].join(" where "))]);
		}
		const { kind, names: [name] = [] } = value;
		return kind === "object" && name !== void 0 ? this.#declare(value, "Type", name, () => []) : void 0;
	};
	#declare(value, kind, name, describe) {
		let identifier = this.#names.get(value);
		if (identifier === void 0) {
			const literal = literalOf(value, this.#special);
			identifier = this.identifiers.next(name, kind).replace(/^./, (first) => first.toLowerCase());
			this.#names.set(value, identifier);
			const comments = describe().map((line) => `// ${visible(line)}\n`);
			this.written.push(`${comments.join("")}${layOut(prefixed(`const ${identifier}: runtime.Compiled${kind} = `, literal))};`);
		}
		return identifier;
	}
};
const folded = (path) => path.normalize().toLowerCase();
function folderOfModule(source) {
	return posix.dirname(source).replace(/(^|\/)\.\.(?=\/|$)/g, "$1_");
}
function planBuild(project) {
	const tools = project.tools.filter(isContracted).toSorted((a, b) => compareText(a.contract.at.file.path, b.contract.at.file.path) || a.contract.at.start - b.contract.at.start);
	const bySource = groupBy(tools, ({ contract }) => contract.at.file.path);
	const namesakes = groupBy(bySource.keys(), (source) => folded(posix.basename(source)));
	const modules = new Map();
	const sources = new Map();
	const entries = [];
	for (const [source, sourceTools] of bySource) {
		const folder = namesakes.get(folded(posix.basename(source))).length > 1 ? folderOfModule(source) : ".";
		const byServer = groupBy(sourceTools, ({ server }) => server);
		for (const [server, serverTools] of byServer) {
			const qualifier = byServer.size > 1 ? `.${server.replace(/[^\w-]/g, "_")}` : "";
			const path = posix.join(folder, `${posix.basename(source, ".contracts")}${qualifier}.contracts.ts`);
			const rival = sources.get(folded(path));
			if (rival !== void 0) throw new CannotCheck(`${code(rival)} and ${code(source)} would both become ${code(path)}`, "rename one");
			sources.set(folded(path), source);
			const compiled = guardedTools(project, serverTools);
			modules.set(path, validatorModule(source, compiled));
			for (const { manifest } of compiled.tools) entries.push(manifest);
		}
	}
	return {
		modules,
		manifest: manifestOf(entries)
	};
}
function define(command) {
	command.addArgument(folderArgument()).option("--out <dir>", "where to write (default: generated/ in the folder)").addOption(new Option("--check", "write nothing; fail if what is there is stale").conflicts("sign")).option("--sign <keyfile>", "sign the manifest with this Ed25519 private key (PEM)").addOption(policyOption()).action(build);
}
async function build(folder, flags) {
	const key = flags.sign === void 0 ? void 0 : parseKey("private", readNamedFile(flags.sign), flags.sign);
	const workspace = new DiskWorkspace(folder);
	const project = await loadProject(workspace, {
		root: workspace.root,
		policies: flags.policy
	});
	const report = await checkProject(project);
	if (report.findings.length > 0) printReport(renderTerminal(report, { color: usesColor() }));
	if (report.verdict === "fail") return fail("the check failed, so nothing was built");
	const broken = project.tools.find(({ contract }) => contract?.broken);
	if (broken) return fail(`the contract of ${code(broken.name)} has an error that \`toolcharter.yml\` hides`);
	const out = flags.out ?? join(folder, "generated");
	const plan = planBuild(project);
	const changes = moduleChanges(out, plan);
	const manifestPath = join(out, MANIFEST_FILE);
	const oldManifest = manifestAt(manifestPath);
	if (key || !oldManifest || !sameJson(unsigned(oldManifest), plan.manifest)) {
		const manifest = key ? signed(plan.manifest, key, new Date(), project.policySources) : plan.manifest;
		changes.set(manifestPath, `${JSON.stringify(manifest, null, 2)}\n`);
	}
	if (changes.size === 0) return printNote(`${code(out)} is up to date`);
	if (flags.check) {
		for (const [path, text] of changes) printNote(`${code(path)} ${text === void 0 ? "is left over" : existsSync(path) ? "is stale" : "is missing"}`);
		return fail(`${code(out)} is not up to date`, "run `toolcharter build` and commit the result");
	}
	for (const [path, text] of changes) {
		if (text === void 0) rmSync(path);
		else writeFile(path, text);
		printNote(`${text === void 0 ? "removed" : "wrote"} ${code(path)}`);
	}
	if (!key && oldManifest?.signature && changes.has(manifestPath)) printNote("the manifest has changed and is no longer signed; sign it again with `--sign`");
}
function fail(message, help) {
	printError(message, help);
	process.exitCode = EXIT.findings;
}
function moduleChanges(out, { modules }) {
	const changes = new Map();
	for (const path of existsSync(out) ? new DiskWorkspace(out).match(["**/*.contracts.ts"]) : []) {
		const target = join(out, path);
		const source = !modules.has(path) && lstatSync(target).isFile() ? sourceOfModule(readNamedFile(target)) : void 0;
		if (source !== void 0 && [".", folderOfModule(source)].includes(posix.dirname(path))) changes.set(target, void 0);
	}
	const removed = new Set(Array.from(changes.keys(), folded));
	for (const [path, text] of modules) {
		const target = join(out, path);
		const old = textAt(target);
		if (old !== void 0 && sourceOfModule(old) === void 0) refuseToOverwrite(target);
		if (old !== text || removed.has(folded(target))) changes.set(target, text);
	}
	return changes;
}
function manifestAt(path) {
	const text = textAt(path);
	if (text === void 0) return void 0;
	if (!text.includes(`"toolcharter-manifest"`)) refuseToOverwrite(path);
	const json = JsonText.parse(text);
	return json && isObject(json.value) && !json.scan.isTooDeep && json.scan.repeatDepth === void 0 ? json.value : {};
}
function textAt(path) {
	const entry = lstatSync(path, { throwIfNoEntry: false });
	if (entry && !entry.isFile()) refuseToOverwrite(path);
	return entry && readNamedFile(path);
}
function refuseToOverwrite(path) {
	throw new CannotCheck(`${code(path)} was not written by \`toolcharter build\``, "move it, or choose another `--out`");
}
export { define };
