import { posix } from "node:path";
import { Jn as compareText, Nt as bindingsWithin, Qn as isOneOf, Zn as groupBy, _n as printBinding, ar as code, bn as printName, et as mapTools, fr as visible, hr as CannotCheck, l as SOURCE_KEYS, ur as oneLine, vn as printExpression, xn as printString, yn as printField } from "./model.js";
import { n as isContracted, t as guardedTools } from "./compile-guarded-tools.js";
import { a as manifestOf, r as enforcementOf } from "./compile-manifest.js";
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
function planModules(project) {
	const tools = project.tools.filter(isContracted).toSorted((a, b) => compareText(a.contract.at.file.path, b.contract.at.file.path) || a.contract.at.start - b.contract.at.start);
	const bySource = groupBy(tools, ({ contract }) => contract.at.file.path);
	const namesakes = groupBy(bySource.keys(), (source) => folded(posix.basename(source)));
	return [...bySource].flatMap(([source, sourceTools]) => {
		const folder = namesakes.get(folded(posix.basename(source))).length > 1 ? folderOfModule(source) : ".";
		const byServer = groupBy(sourceTools, ({ server }) => server);
		return Array.from(byServer, ([server, serverTools]) => {
			const qualifier = byServer.size > 1 ? `.${server.replace(/[^\w-]/g, "_")}` : "";
			const path = posix.join(folder, `${posix.basename(source, ".contracts")}${qualifier}.contracts.ts`);
			const compiled = guardedTools(project, serverTools);
			return {
				path,
				source,
				tools: serverTools,
				entries: compiled.tools.map(({ manifest }) => manifest),
				text: validatorModule(source, compiled)
			};
		});
	});
}
function planBuild(project) {
	const planned = planModules(asBuilt(project));
	for (const [first, rival] of groupBy(planned, ({ path }) => folded(path)).values()) if (rival) throw new CannotCheck(`${code(first.source)} and ${code(rival.source)} would both become ${code(rival.path)}`, "rename one");
	const entries = planned.flatMap(({ tools, entries: own }) => own.map((entry, index) => ({
		...entry,
		enforcement: enforcementOf(tools[index])
	})));
	return {
		modules: new Map(planned.map(({ path, text }) => [path, text])),
		manifest: manifestOf(entries)
	};
}
function asBuilt(project) {
	return mapTools(project, (tool) => tool.guardFault?.kind === "stale" ? {
		...tool,
		guardFault: void 0
	} : tool);
}
export { planModules as a, planBuild as i, folded as n, sourceOfModule as o, folderOfModule as r, asBuilt as t };
