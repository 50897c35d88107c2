import { At as judgeValue, Bn as sameJson, C as objectionsToCall, Et as judge, Fn as canonicalJson, Gt as BUILTINS, In as isList, Ln as isObject, Nt as bindingsWithin, V as linesToSatisfy, Vt as membersOf, Zt as loadSqlParser, a as judgedPaths, ar as code, d as holdsMeaning, dn as TRIMMABLE_END, f as mapStrings, fn as Fault, gn as unknown, hn as isKnown, i as isRootField, jt as objectionsTo, kn as isSqlBuiltin, m as textsIn, mn as Unknown, o as partsOfTool, or as codeList, p as stringsOf, pn as HOLDS, r as isAboutPaths, s as rootsAmong, v as documentFault, zn as own } from "./model.js";
import { d as callViolation, f as violationsOf, h as tell, m as isAnswered, p as Answers, u as NO_CONTRACT } from "./runtime-guard.js";
import { basename, dirname, isAbsolute, join, normalize, relative, resolve, sep } from "node:path";
import { i as writeJson, r as kindHiddenIn, t as JsonText } from "./runtime-json-text.js";
import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
const IS_WINDOWS = sep === "\\";
const MOST_LINKS = 40;
const LONGEST_PATH = 4096;
var Unresolvable = class extends Error {
	parameter = "";
	constructor(cause) {
		super(`the path cannot be resolved (${cause})`);
	}
};
function ifPresent(look) {
	try {
		return look();
	} catch (error) {
		const { code = "unknown error" } = error;
		if (code === "ENOENT" || code === "ENOTDIR") return void 0;
		throw new Unresolvable(code);
	}
}
function from(folder, path) {
	if (IS_WINDOWS) return resolve(folder, path);
	return isAbsolute(path) ? path : `${folder}${sep}${path}`;
}
function followLinks(start, spell) {
	let links = 0;
	const follow = (path) => {
		if (path.length > LONGEST_PATH) throw new Unresolvable("ENAMETOOLONG");
		const real = ifPresent(() => realpathSync.native(path));
		if (real !== void 0) return decoded(real);
		if (dirname(path) === path) return path;
		const folder = follow(dirname(path));
		const place = join(folder, spell(folder, basename(path)));
		if (!ifPresent(() => lstatSync(place, { throwIfNoEntry: false }))?.isSymbolicLink()) return place;
		if (++links > MOST_LINKS) throw new Unresolvable("ELOOP");
		return follow(from(dirname(place), decoded(ifPresent(() => readlinkSync(place)) ?? ".")));
	};
	return follow(start);
}
function decoded(path) {
	if (path.includes("\uFFFD")) throw new Unresolvable("EILSEQ");
	return path;
}
const HAS_OTHER_FORMS = /[K;`]|[^\0-\x7f]/;
function equivalentSpelling() {
	const folders = new Map();
	return (folder, name) => {
		if (!HAS_OTHER_FORMS.test(name)) return name;
		let spellings = folders.get(folder);
		if (!spellings) {
			const names = (ifPresent(() => readdirSync(folder)) ?? []).filter((other) => HAS_OTHER_FORMS.test(other));
			const byForm = names.toReversed().map((other) => [`/${other.normalize()}`, other]);
			spellings = new Map([...byForm, ...names.map((other) => [other, other])]);
			folders.set(folder, spellings);
		}
		return spellings.get(name) ?? spellings.get(`/${name.normalize()}`) ?? name;
	};
}
function fileKindOf(folder, path) {
	const entry = path === "" ? void 0 : ifPresent(() => statSync(from(folder, path), { throwIfNoEntry: false }));
	if (!entry) return "missing";
	return entry.isFile() ? "file" : entry.isDirectory() ? "directory" : "other";
}
const HOME = [/^~/, "starts with `~`, which only some servers expand"];
const DRIVE = [/^[a-z]:/i, "starts with a drive letter, and this is not Windows"];
const TRAPS = [
	HOME,
	[TRIMMABLE_END, "starts or ends with white space, which some servers trim"],
	[/^["']|["']$/, "starts or ends with a quote, which some servers remove"],
	[/^(file:|[a-z][a-z\d+.-]+:\/)/i, "is written as a URL, which some servers open as one"],
	[/^(\$\{|(\$\w+|%\w+%)([/\\]|$))/, "starts with a variable, which some servers expand"],
	...IS_WINDOWS ? [
		[/^([/\\](?![/\\])|[a-z]:(?![/\\]))/i, "depends on the server's current drive"],
		[/^[/\\]{2}[?.][/\\]|(^|[/\\])(con|prn|aux|nul|(com|lpt)[\d\u00B9\u00B2\u00B3]|con(in|out)\$) *([./\\]|$)/i, "names a device"],
		[/(?<!^[a-z]):/i, "holds a `:`, which names a stream of another file"],
		[/( |(?<!(^|[/\\])\.?)\.)([/\\]|$)/, "has a name that ends with a dot or a space, which Windows drops"]
	] : [DRIVE]
];
function whyAmbiguous(path, knowsFolder) {
	const trap = TRAPS.find(([pattern]) => pattern.test(path));
	if (trap) return `the path ${trap[1]}`;
	if (kindHiddenIn(path)) return "the path is JSON, which some servers unpack";
	if (knowsFolder || path === "" || isAbsolute(path)) return void 0;
	return "the path is relative, and no `--relative-to` or `relativeTo` tells the guard where the server opens it; give the full path";
}
function whyNoPlace(root) {
	if (root === "" || root.includes("\0")) return "names no folder";
	return (IS_WINDOWS ? [HOME] : [HOME, DRIVE]).find(([pattern]) => pattern.test(root))?.[1];
}
const CONFINES_NOTHING = "is the top of the file system, which confines nothing";
const namesNoFile = (path) => path === "" || path.includes("\0");
const slashed = (path) => IS_WINDOWS ? path.replaceAll("\\", "/") : path;
const comparable = (path) => IS_WINDOWS && path ? `/${path.toLowerCase()}` : path;
var PathReading = class PathReading {
	folder;
	locate;
	#real = new Map();
	constructor(folder, locate) {
		this.folder = folder;
		this.locate = locate;
	}
	static asWritten(folder, recase = (path) => path) {
		return new PathReading(folder, (path) => recase(slashed(from(folder, path))));
	}
	static bySystem(folder) {
		return new PathReading(folder, (path) => slashed(followLinks(from(folder, path), (_, name) => name)));
	}
	static tidied(folder) {
		const spelling = equivalentSpelling();
		const tidy = (path) => resolve(folder, path.replace(/^~(?=\/|$)/, homedir));
		return new PathReading(folder, (path) => slashed(followLinks(tidy(path), spelling)));
	}
	static isUntidy(path) {
		return /^~|\.\./.test(path) || HAS_OTHER_FORMS.test(path);
	}
	realPath(path) {
		if (namesNoFile(path)) return path;
		let real = this.#real.get(path);
		if (real === void 0) this.#real.set(path, real = this.locate(path));
		return real;
	}
	within(path, root) {
		const fault = whyNoPlace(root) ?? (!isAbsolute(root) && this.leadsToTop(root) ? "is the top of the file system, which confines nothing" : void 0);
		if (fault !== void 0) return new Fault(`the root ${fault}`);
		return BUILTINS.within(comparable(this.realPath(path)), comparable(this.realPath(root)));
	}
	respell(path, asAbsolute) {
		if (namesNoFile(path)) return path;
		const real = this.realPath(path);
		const spelt = asAbsolute ? real : slashed(relative(this.realPath(this.folder), real)) || ".";
		return slashed(path).endsWith("/") && !spelt.endsWith("/") ? `${spelt}/` : spelt;
	}
	leadsToTop(path) {
		const real = normalize(this.realPath(path));
		return !namesNoFile(path) && dirname(real) === real && !real.startsWith("\\\\");
	}
};
function leadsToTop(folder, path) {
	try {
		return PathReading.asWritten(folder).leadsToTop(path) || PathReading.bySystem(folder).leadsToTop(path);
	} catch (error) {
		if (error instanceof Unresolvable) return false;
		throw error;
	}
}
const IGNORES_CASE = IS_WINDOWS || process.platform === "darwin";
function folderOf({ relativeTo }) {
	return resolve(relativeTo ?? ".");
}
function viewOf(reading) {
	return {
		realPath: (path) => reading.realPath(path),
		within: (path, root) => reading.within(path, root)
	};
}
var PathJudge = class {
	params;
	#constants;
	constructor(params, expressions) {
		this.params = params;
		this.#constants = [...expressions].flatMap((part) => part.kind === "literal" ? textsIn(part.value) : []);
	}
	judge(values, host, judging, hostTexts) {
		const knowsFolder = host.relativeTo !== void 0;
		const folder = folderOf(host);
		const paths = stringsOf(this.params, values, "Path");
		for (const [parameter, path] of paths) {
			const message = whyAmbiguous(path, knowsFolder);
			if (message !== void 0) return [{
				parameter,
				constraint: "Path",
				message
			}];
		}
		const crossing = new Set();
		const written = PathReading.asWritten(folder);
		const asWritten = judging(values, {
			...viewOf(written),
			within: (path, root) => {
				if (isAbsolute(path) !== isAbsolute(root)) crossing.add(path);
				const ambiguity = whyAmbiguous(path, knowsFolder);
				return ambiguity === void 0 ? written.within(path, root) : new Fault(ambiguity);
			}
		});
		if (asWritten.length > 0) return violationsOf(asWritten);
		let isUntidy = paths.some(([, path]) => PathReading.isUntidy(path));
		const noting = (path) => (isUntidy ||= PathReading.isUntidy(path), path);
		const judgeReading = (reading) => {
			const view = {
				realPath: (path) => reading.realPath(noting(path)),
				within: (path, root) => reading.within(noting(path), noting(root))
			};
			for (const crosses of crossing.size > 0 ? [true, false] : [false]) {
				const real = this.#respell(values, reading, (path) => isAbsolute(path) !== (crosses && crossing.has(path)));
				const objections = judging(real, view);
				if (objections.length > 0) return prefaced("where the path really leads", objections);
				const recased = IGNORES_CASE ? this.#judgeWithoutCase(real, folder, judging, hostTexts()) : [];
				if (recased.length > 0) return prefaced("since this system ignores case", recased);
			}
			return [];
		};
		const bySystem = judgeReading(PathReading.bySystem(folder));
		return bySystem.length === 0 && isUntidy ? judgeReading(PathReading.tidied(folder)) : bySystem;
	}
	#respell(values, reading, asAbsolute) {
		return mapStrings(this.params, values, "Path", (path, parameter) => {
			try {
				return reading.respell(path, asAbsolute(path));
			} catch (error) {
				throw error instanceof Unresolvable ? Object.assign(error, { parameter }) : error;
			}
		});
	}
	#judgeWithoutCase(values, folder, judging, hostTexts) {
		const spellings = [
			...this.#constants,
			...hostTexts,
			slashed(folder)
		].filter((text) => text.toLowerCase() !== text.toUpperCase()).toSorted((a, b) => a.length - b.length).map((text) => ({
			text,
			anyCase: new RegExp(text.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&"), "giu")
		}));
		const recase = (path) => spellings.reduce((spelt, { text, anyCase }) => spelt.replace(anyCase, () => text), path);
		return judging(mapStrings(this.params, values, "Path", recase), viewOf(PathReading.asWritten(folder, recase)));
	}
};
function prefaced(preface, objections) {
	return violationsOf(objections).map((violation) => ({
		...violation,
		message: `${preface}, ${violation.message}`
	}));
}
const valueFor = ({ capability, name }) => `the host's value for ${code(`${capability}.${name}`)}`;
var HostFacts = class {
	fields;
	roots;
	levels;
	documentFault;
	constructor(fields, roots, levels, documentFault) {
		this.fields = fields;
		this.roots = roots;
		this.levels = levels;
		this.documentFault = documentFault;
	}
	environment(answers) {
		return {
			documentFault: this.documentFault,
			mayTrim: true,
			fileKind: (path) => fileKindOf(folderOf(answers.host), path),
			field: (capability, name) => this.#field(answers, capability, name),
			fact: (name, args) => name === "user" ? userFact(answers, args) : this.#label(answers, name, args)
		};
	}
	plainEnvironment(answers) {
		const environment = {
			...this.environment(answers),
			mayTrim: false
		};
		if (this.roots.length === 0) return environment;
		return {
			...environment,
			within: viewOf(PathReading.asWritten(folderOf(answers.host))).within
		};
	}
	rootFaults(host) {
		return this.fields.filter((field) => isRootField(field, this.roots)).flatMap((field) => {
			const value = own(own(host.capabilities, field.capability), field.name) ?? null;
			return (isObject(value) ? [] : textsIn(value)).flatMap((root) => whyNoPlace(root) ?? (leadsToTop(folderOf(host), root) ? "is the top of the file system, which confines nothing" : [])).map((fault) => `${valueFor(field)} ${fault}`);
		});
	}
	rootsAtTop(host) {
		return this.roots.flatMap((root) => root.kind === "literal" ? textsIn(root.value) : []).filter((root) => !root.startsWith("/") && leadsToTop(folderOf(host), root));
	}
	#field(answers, capability, name) {
		const supplied = answers.supplied("capabilities", answers.host.capabilities);
		if (!isAnswered(supplied)) return supplied;
		const value = own(own(supplied, capability), name);
		const field = this.fields.find((other) => other.capability === capability && other.name === name);
		if (value === void 0 || !field) return void 0;
		return answers.ask("capabilities", JSON.stringify([capability, name]), () => {
			const outcome = judgeValue(field.type, value, this.plainEnvironment(answers));
			if (outcome.kind === "depends") return new Unknown(outcome.on);
			if (outcome.kind === "fails") return new Fault(`${valueFor(field)} is refused: ${outcome.reason}`);
			return (holdsMeaning(field.type, "Path") || !isObject(value) && (isRootField(field, this.roots) || this.roots.some(({ kind }) => kind !== "literal" && kind !== "field"))) && textsIn(value).some((text) => leadsToTop(folderOf(answers.host), text)) ? new Fault(`${valueFor(field)} ${CONFINES_NOTHING}`) : value;
		});
	}
	#label(answers, fact, [, end]) {
		const parameter = fact === "data.sensitivity" ? end : void 0;
		const name = answers.ask("label", JSON.stringify([parameter]), () => answers.host.label?.(answers.call, parameter));
		if (name === void 0 || !isAnswered(name)) return name;
		return this.levels.get(name) ?? new Fault("the host's label is not a sensitivity level");
	}
};
function userFact(answers, [name, ...args]) {
	const user = answers.supplied("user", answers.host.user);
	if (!isAnswered(user)) return user;
	const key = name;
	if (!user || key in Object.prototype && !Object.hasOwn(user, key)) return void 0;
	return answers.ask("user", canonicalJson([key, args]), () => {
		const member = user[key];
		if (typeof member === "function") return Reflect.apply(member, user, args);
		return args.length === 0 ? member : void 0;
	});
}
const OTHER_TEXT = callViolation("returns", "the text says what `structuredContent` does not, and is replaced by it");
function judgeResult(returns, result, objectionsTo) {
	const content = isList(result.content) ? result.content : [];
	const given = own(result, "structuredContent");
	if (given === void 0) {
		if (!membersOf(returns).some(({ kind }) => [
			"string",
			"literal",
			"json"
		].includes(kind))) return { violations: [callViolation("returns", "the result has no `structuredContent`")] };
		return { violations: violationsOf(objectionsTo(content.flatMap((block) => textOf(block) ?? []).join("\n"))) };
	}
	const written = writeJson(given);
	const value = JSON.parse(written);
	const wrapped = isObject(value) && Object.keys(value).length === 1 ? own(value, "result") : void 0;
	const objections = objectionsTo(value);
	if (objections.length > 0 && (wrapped === void 0 || isObject(wrapped) || objectionsTo(wrapped).length > 0)) return { violations: violationsOf(objections) };
	const list = wrapped ?? value;
	const repeats = (part, at) => isList(list) && at < list.length && sameJson(part, list[at]) || sameJson(part, value) || isObject(value) && Object.values(value).some((field) => sameJson(part, field));
	const kept = content.filter((block, at) => {
		const text = textOf(block);
		if (text === void 0 || text === written || text === "") return true;
		const json = JsonText.parse(text);
		return (json && json.scan.repeatDepth === void 0 && !json.scan.isTooDeep ? [text, json.value] : [text]).some((part) => repeats(part, at) || objectionsTo(part).length === 0);
	});
	if (kept.length === content.length) return { violations: [] };
	const others = kept.filter((block) => textOf(block) === void 0);
	return {
		violations: [OTHER_TEXT],
		mended: {
			...result,
			content: [{
				type: "text",
				text: written
			}, ...others]
		}
	};
}
function textOf(block) {
	const text = own(block, "text") ?? own(own(block, "resource"), "text");
	return text === void 0 || typeof text === "string" ? text : writeJson(text);
}
function objectionsToScopes(tool, values, granted, environment) {
	const judgeLine = ({ variable = "", condition }) => {
		if (!condition) return HOLDS;
		const value = tool.params.some(({ name }) => name === variable) ? own(values, variable) ?? null : unknown(`a parameter ${code(variable)}`);
		return judge(condition, new Map([[variable, value]]), environment);
	};
	const objectionsUnder = (scope) => linesToSatisfy(tool, scope).flatMap((lines) => {
		const objections = [];
		for (const line of lines) {
			const outcome = judgeLine(line);
			if (outcome.kind === "holds") return [];
			objections.push({
				param: line.variable ?? "",
				constraint: scope.name,
				outcome
			});
		}
		return objections;
	});
	return tool.scopes.flatMap((group) => {
		const objections = [];
		for (const scope of group.filter(({ name }) => granted.includes(name))) {
			const underScope = objectionsUnder(scope);
			if (underScope.length === 0) return [];
			objections.push(...underScope);
		}
		if (objections.length > 0) return objections;
		const names = group.map(({ name }) => name);
		const reason = `the call needs the scope ${codeList(names, "or")}`;
		return [{
			param: "",
			constraint: names.join(" or "),
			outcome: {
				kind: "fails",
				reason,
				isFault: false
			}
		}];
	});
}
var ToolJudge = class {
	tool;
	facts;
	#paths;
	#fingerprints;
	#unpackable;
	constructor(tool, levels, documentFault) {
		this.tool = tool;
		const { expressions } = partsOfTool(tool);
		const paths = judgedPaths(tool);
		this.facts = new HostFacts(tool.fields, rootsAmong(expressions), levels, documentFault);
		if (paths.length > 0 || [...expressions].some(isAboutPaths)) this.#paths = new PathJudge(paths, expressions);
		this.#fingerprints = tool.params.filter(({ type }) => holdsMeaning(type, "Fingerprint"));
		this.#unpackable = tool.params.flatMap(({ name, type }) => (type.kind === "union" ? membersOf(type) : []).filter((member) => member.kind !== "string" && bindingsWithin(member).length > 0).map(({ kind }) => ({
			name,
			kind
		})));
	}
	fingerprintsIn(values) {
		return this.#fingerprints.length > 0 && isObject(values) ? stringsOf(this.#fingerprints, values, "Fingerprint") : [];
	}
	judgeCall(answers, withScopes) {
		try {
			const values = answers.call.arguments;
			if (!isObject(values)) return [callViolation("type", "the arguments are not an object")];
			const granted = withScopes && this.tool.scopes.length > 0 ? grantedScopes(answers) : void 0;
			if (granted instanceof Fault) return [callViolation("scope", granted.reason)];
			const objectionsIn = (reading, environment) => {
				const objections = objectionsToCall(this.tool, reading, environment);
				return granted && objections.length === 0 ? objectionsToScopes(this.tool, reading, granted, environment) : objections;
			};
			const environment = this.facts.environment(answers);
			const violations = this.#paths ? judgePaths(this.#paths, answers, environment, objectionsIn) : violationsOf(objectionsIn(values, environment));
			return violations.length > 0 ? violations : this.#packedValues(values);
		} catch (error) {
			return undecided(answers, error);
		}
	}
	judgeResult(answers, result) {
		const { returns } = this.tool;
		if (!returns) return { violations: [] };
		try {
			const environment = this.facts.plainEnvironment(answers);
			return judgeResult(returns, result, (value) => objectionsTo(returns, value, environment, "result"));
		} catch (error) {
			return { violations: undecided(answers, error) };
		}
	}
	#packedValues(values) {
		return this.#unpackable.flatMap(({ name, kind }) => {
			const value = own(values, name);
			if (typeof value !== "string" || kindHiddenIn(value) !== kind) return [];
			return [{
				parameter: name,
				constraint: "type",
				message: `the text is a JSON ${kind}, which some servers unpack; send the ${kind} itself`
			}];
		});
	}
};
function judgePaths(paths, { call, host }, environment, objectionsIn) {
	const hostTexts = new Set();
	const field = (capability, name) => {
		const value = environment.field?.(capability, name);
		if (value !== void 0 && isKnown(value)) for (const text of textsIn(value)) hostTexts.add(text);
		return value;
	};
	const judging = (values, view) => objectionsIn(values, {
		...environment,
		...view,
		field
	});
	return paths.judge(call.arguments, host, judging, () => [...hostTexts]);
}
function undecided(answers, error) {
	if (error instanceof Unresolvable) return [{
		parameter: error.parameter,
		constraint: "Path",
		message: error.message
	}];
	tell(() => answers.host.onError?.(error));
	return [callViolation("undecided", "the guard could not judge the call")];
}
function grantedScopes(answers) {
	const { host, call } = answers;
	const scopes = "scopes" in host ? answers.supplied("scopes", host.scopes) : call.authInfo?.scopes;
	if (scopes instanceof Fault) return scopes;
	return Array.isArray(scopes) ? scopes : [];
}
var Contracts = class {
	judges;
	constructor({ tools, levels, schemas }) {
		const levelsByName = new Map(levels.map(({ name, level }) => [name, level]));
		const schemasByName = new Map(schemas.map(({ name, schema }) => [name, schema]));
		const whyInvalid = (name, value) => documentFault(schemasByName.get(name), value);
		this.judges = new Map(tools.map((tool) => [tool.name, new ToolJudge(tool, levelsByName, whyInvalid)]));
	}
	validator(toolName) {
		const judge = this.judges.get(toolName);
		return { check: (args = {}, context = {}) => judge?.judgeCall(new Answers({
			tool: toolName,
			arguments: args
		}, context), "scopes" in context) ?? [{ ...NO_CONTRACT }] };
	}
};
async function loadContracts(compiled) {
	if (compiled.version !== 1) throw new Error("this module was generated for another version of toolcharter; run `toolcharter build` again");
	const model = compiled;
	const parts = model.tools.flatMap((tool) => [...partsOfTool(tool).expressions]);
	if (parts.some((part) => part.kind === "builtin" && isSqlBuiltin(part.name))) await loadSqlParser(parts.some((part) => "dialect" in part && part.dialect !== "postgres"));
	return new Contracts(model);
}
export { CONFINES_NOTHING as n, fileKindOf as r, loadContracts as t };
