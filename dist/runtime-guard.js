import { l as visible, n as code, r as codeList } from "./model-wording.js";
import { i as own, n as isList, r as isObject, t as canonicalJson } from "./model-json.js";
import { i as printName } from "./model-print.js";
import { G as Unknown, U as Fault, W as HOLDS, b as membersOf, c as objectionsTo, j as loadSqlParser, q as unknown, r as judge, s as judgeValue } from "./constraints-evaluate.js";
import { r as linesToSatisfy } from "./model-contract.js";
import { n as documentFault, s as objectionsToCall } from "./json-contracts-documents.js";
import { t as MANIFEST_KEY } from "./runtime-compiled.js";
import { a as holdsMeaning, i as partsOfTool, n as judgedPaths, o as mapStrings, r as mayBeRoot, s as stringsOf, t as isAboutPaths } from "./runtime-needs.js";
import { t as digestOf } from "./model-digest.js";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { createHash, randomUUID } from "node:crypto";
import { AsyncLocalStorage } from "node:async_hooks";
function isAnswered(answer) {
	return !(answer instanceof Unknown || answer instanceof Fault);
}
function isPromise(value) {
	return typeof value?.then === "function";
}
var Answers = class {
	call;
	host;
	#known;
	#awaited = [];
	constructor(call, host) {
		this.call = call;
		this.host = host;
	}
	ask(callback, detail, question) {
		const known = this.#known ??= new Map();
		const key = `${callback} ${detail}`;
		if (!known.has(key)) {
			const fail = (error) => {
				known.set(key, new Fault(`the host's \`${callback}\` callback failed`));
				tell(() => this.host.onError?.(error));
			};
			try {
				const answer = question();
				known.set(key, isPromise(answer) ? unknown(`a synchronous answer from \`${callback}\``) : answer);
				if (isPromise(answer)) this.#awaited.push(answer.then((value) => known.set(key, value), fail));
			} catch (error) {
				fail(error);
			}
		}
		return known.get(key);
	}
	supplied(name, source) {
		if (typeof source !== "function") return source;
		return this.ask(name, "", () => source(this.call));
	}
	async settled(work) {
		for (;;) {
			const result = work();
			if (this.#awaited.length === 0) return result;
			await Promise.all(this.#awaited.splice(0));
		}
	}
};
function tell(listener) {
	new Promise((resolve) => resolve(listener())).catch(() => {});
}
const MOST_LINKS = 40;
const LONGEST_PATH = 4096;
const HOME = /^~(?=\/|$)/;
const namesNoFile = (path) => path === "" || path.includes("\0");
var Unresolvable = class extends Error {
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
	if (path.includes("�")) throw new Unresolvable("EILSEQ");
	return path;
}
const equivalentName = (folder, name) => {
	const names = ifPresent(() => readdirSync(folder)) ?? [];
	if (names.includes(name)) return name;
	const wanted = name.normalize();
	return names.find((other) => other.normalize() === wanted) ?? name;
};
var PathReading = class {
	folder;
	tidied;
	#real = new Map();
	constructor(folder, tidied) {
		this.folder = folder;
		this.tidied = tidied;
	}
	static isUntidy(path) {
		return /^~|\.\.|[K;`]|[^\0-\x7f]/.test(path);
	}
	realPath = (path) => {
		if (namesNoFile(path)) return path;
		let real = this.#real.get(path);
		if (real === void 0) {
			real = this.tidied ? followLinks(resolve(this.folder, path.replace(HOME, homedir)), equivalentName) : followLinks(from(this.folder, path), (_, name) => name);
			this.#real.set(path, real);
		}
		return real;
	};
	respell(path) {
		if (namesNoFile(path)) return path;
		const real = this.realPath(path);
		const end = path.endsWith("/") && !real.endsWith("/") ? "/" : "";
		if (isAbsolute(path)) return real + end;
		const start = this.tidied && HOME.test(path) ? "~" : ".";
		const steps = relative(this.realPath(start), real).split(sep).filter(Boolean);
		return ([...start === "~" ? [start] : [], ...steps].join("/") || ".") + end;
	}
};
function fileKindOf(folder, path) {
	const entry = path === "" ? void 0 : ifPresent(() => statSync(from(folder, path), { throwIfNoEntry: false }));
	if (!entry) return "missing";
	return entry.isFile() ? "file" : entry.isDirectory() ? "directory" : "other";
}
function leadsToTop(folder, path) {
	const top = resolve("/");
	try {
		return resolve(folder, path) === top || new PathReading(folder, false).realPath(path) === top;
	} catch (error) {
		if (error instanceof Unresolvable) return false;
		throw error;
	}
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
const CONTRACT_VIOLATION = "CONTRACT_VIOLATION";
const MOST_VIOLATIONS = 50;
function violationsOf(objections) {
	return objections.slice(0, MOST_VIOLATIONS).map(({ param, constraint, outcome }) => ({
		parameter: param,
		constraint,
		message: outcome.kind === "fails" ? outcome.reason : `it depends on ${[...new Set(outcome.on.map(({ what }) => what))].join(" and ")}, which the host did not supply`
	}));
}
function callViolation(constraint, message) {
	return {
		parameter: "",
		constraint,
		message
	};
}
const NO_CONTRACT = callViolation("contract", "the tool has no contract");
function refusal(violations) {
	const report = {
		code: CONTRACT_VIOLATION,
		violations
	};
	return {
		content: [{
			type: "text",
			text: JSON.stringify(report)
		}],
		isError: true,
		_meta: { "toolcharter/violation": report }
	};
}
var ToolJudge = class {
	tool;
	levels;
	documentFault;
	#paths;
	#readsPaths;
	#roots;
	constructor(tool, levels, documentFault) {
		this.tool = tool;
		this.levels = levels;
		this.documentFault = documentFault;
		const { expressions } = partsOfTool(tool);
		this.#paths = judgedPaths(tool);
		this.#readsPaths = this.#paths.length > 0 || [...expressions].some(isAboutPaths);
		this.#roots = new Set(tool.fields.filter((field) => mayBeRoot(field, expressions)));
	}
	judgeCall(answers, withScopes) {
		return refusingFaults(answers, () => {
			const values = answers.call.arguments;
			if (!isObject(values)) return [callViolation("type", "the arguments are not an object")];
			const granted = withScopes && this.tool.scopes.length > 0 ? grantedScopes(answers) : void 0;
			if (granted instanceof Fault) return [callViolation("scope", granted.reason)];
			const objectionsIn = (reading, environment) => {
				const objections = objectionsToCall(this.tool, reading, environment);
				return granted && objections.length === 0 ? objectionsToScopes(this.tool, reading, granted, environment) : objections;
			};
			const environment = this.#environment(answers);
			const asWritten = objectionsIn(values, environment);
			if (asWritten.length > 0 || !this.#readsPaths) return violationsOf(asWritten);
			return this.#judgeRealPaths(answers, (reading, realPath) => objectionsIn(reading, {
				...environment,
				realPath
			}));
		});
	}
	judgeResult(answers, result) {
		const { returns } = this.tool;
		if (!returns) return [];
		return refusingFaults(answers, () => {
			const environment = this.#environment(answers);
			const objectionsToValue = (value) => objectionsTo(returns, value, environment, "result");
			const given = own(result, "structuredContent");
			if (given === void 0) return membersOf(returns).some(({ kind }) => [
				"string",
				"literal",
				"json"
			].includes(kind)) ? violationsOf(objectionsToValue(textOf(result))) : [callViolation("returns", "the result has no `structuredContent`")];
			const value = JSON.parse(JSON.stringify(given));
			const wrapped = isObject(value) && Object.keys(value).length === 1 ? own(value, "result") : void 0;
			const objections = objectionsToValue(value);
			return objections.length > 0 && wrapped !== void 0 && !isObject(wrapped) && objectionsToValue(wrapped).length === 0 ? [] : violationsOf(objections);
		});
	}
	#judgeRealPaths(answers, objectionsIn) {
		let isUntidy = false;
		for (const tidied of [false, true]) {
			if (tidied && !isUntidy) break;
			const reading = new PathReading(folderOf(answers), tidied);
			let parameter = "";
			try {
				const values = mapStrings(this.#paths, answers.call.arguments, "Path", (path, place) => {
					parameter = place;
					isUntidy ||= PathReading.isUntidy(path);
					return reading.respell(path);
				});
				parameter = "";
				const objections = objectionsIn(values, (path) => {
					isUntidy ||= PathReading.isUntidy(path);
					return reading.realPath(path);
				});
				if (objections.length === 0) continue;
				return violationsOf(objections).map((violation) => ({
					...violation,
					message: `where the path really leads, ${violation.message}`
				}));
			} catch (error) {
				if (!(error instanceof Unresolvable)) throw error;
				return [{
					parameter,
					constraint: "Path",
					message: error.message
				}];
			}
		}
		return [];
	}
	#environment(answers) {
		return {
			documentFault: this.documentFault,
			fileKind: (path) => fileKindOf(folderOf(answers), path),
			field: (capability, name) => this.#field(answers, capability, name),
			fact: (name, args) => name === "user" ? userFact(answers, args) : this.#label(answers, name, args)
		};
	}
	#field(answers, capability, name) {
		const supplied = answers.supplied("capabilities", answers.host.capabilities);
		if (!isAnswered(supplied)) return supplied;
		const value = own(own(supplied, capability), name);
		const field = this.tool.fields.find((other) => other.capability === capability && other.name === name);
		if (value === void 0 || !field) return void 0;
		return answers.ask("capabilities", JSON.stringify([capability, name]), () => {
			const what = `the host's value for ${code(`${capability}.${name}`)}`;
			const outcome = judgeValue(field.type, value, this.#environment(answers));
			if (outcome.kind === "depends") return new Unknown(outcome.on);
			if (outcome.kind === "fails") return new Fault(`${what} is refused: ${outcome.reason}`);
			const isTop = (part) => typeof part === "string" ? leadsToTop(folderOf(answers), part) : typeof part === "object" && part !== null && Object.values(part).some(isTop);
			return this.#roots.has(field) && (!isObject(value) || holdsMeaning(field.type, "Path")) && isTop(value) ? new Fault(`${what} is \`/\`, which confines nothing`) : value;
		});
	}
	#label(answers, fact, [, end]) {
		const parameter = fact === "data.sensitivity" ? end : void 0;
		const name = answers.ask("label", JSON.stringify([parameter]), () => answers.host.label?.(answers.call, parameter));
		if (name === void 0 || !isAnswered(name)) return name;
		return this.levels.get(name) ?? new Fault("the host's label is not a sensitivity level");
	}
};
function folderOf({ host }) {
	return resolve(host.relativeTo ?? ".");
}
function refusingFaults(answers, work) {
	try {
		return work();
	} catch (error) {
		if (error instanceof Unresolvable) return [callViolation("Path", error.message)];
		tell(() => answers.host.onError?.(error));
		return [callViolation("undecided", "the guard could not judge the call")];
	}
}
function grantedScopes(answers) {
	const { host, call } = answers;
	const scopes = "scopes" in host ? answers.supplied("scopes", host.scopes) : call.authInfo?.scopes;
	if (scopes instanceof Fault) return scopes;
	return Array.isArray(scopes) ? scopes : [];
}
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
function textOf(result) {
	const content = own(result, "content");
	return (isList(content) ? content : []).map((block) => own(block, "text")).filter((text) => typeof text === "string").join("\n");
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
	const builtins = new Set(model.tools.flatMap((tool) => [...partsOfTool(tool).expressions].flatMap((part) => part.kind === "builtin" ? [part.name] : [])));
	if (builtins.has("SelectOnly") || builtins.has("tables") || builtins.has("forbidden")) await loadSqlParser();
	return new Contracts(model);
}
const runningCall = new AsyncLocalStorage();
const METHOD_OVERRIDES = [
	"x-http-method-override",
	"x-http-method",
	"x-method-override"
];
const guardedFetch = async (input, init) => {
	const call = runningCall.getStore();
	if (call?.mayWrite) return fetch(input, init);
	const request = (init?.body ?? null) === null ? new Request(input, init) : void 0;
	if (request?.body === null && ["GET", "HEAD"].includes(request.method) && !METHOD_OVERRIDES.some((name) => request.headers.has(name))) return fetch(request);
	const violation = callViolation("effect read", "a tool that only reads may send GET or HEAD, without a body");
	if (call) call.refused = violation;
	throw Object.assign(new Error(violation.message), { code: CONTRACT_VIOLATION });
};
function fingerprint(value) {
	const hash = createHash("sha256");
	if (value instanceof Uint8Array) hash.update("bytes:").update(value);
	else hash.update(canonicalJson(JSON.parse(JSON.stringify(value ?? null, onlyJson))));
	return `sha256:${hash.digest("hex")}`;
}
function onlyJson(_, value) {
	if (typeof value === "bigint") return { bigint: String(value) };
	if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
	const prototype = Object.getPrototypeOf(value);
	const isInstance = prototype !== null && Object.getPrototypeOf(prototype) !== null;
	if (Symbol.toStringTag in value || isInstance && Object.keys(value).length === 0) throw new TypeError(`a ${value.constructor?.name ?? "module"} has no fingerprint; pass JSON data or bytes`);
	return value;
}
const lastInLine = new Map();
async function inTurn(fingerprints, write) {
	const result = Promise.all(fingerprints.flatMap((key) => lastInLine.get(key) ?? [])).then(write);
	const ended = result.catch(() => {});
	for (const key of fingerprints) lastInLine.set(key, ended);
	await ended;
	for (const key of fingerprints) if (lastInLine.get(key) === ended) lastInLine.delete(key);
	return result;
}
const APPROVAL_MILLISECONDS = 6e5;
const MOST_OPEN = 1e4;
function summaryOf({ name, params }, values) {
	const lines = Object.entries(mapStrings(params, values, "secret", () => "(secret)")).map(([key, value]) => `${printName(key)}: ${visible(JSON.stringify(value))}`);
	return [`Allow this call to ${printName(name)}?`, ...lines].join("\n");
}
function approvalForm(summary) {
	return {
		mode: "form",
		message: summary,
		requestedSchema: {
			type: "object",
			properties: { approve: {
				type: "boolean",
				title: "Approve"
			} },
			required: ["approve"]
		}
	};
}
function isApproval(answer) {
	return own(answer, "action") === "accept" && own(own(answer, "content"), "approve") === true;
}
function showsForms(clientCapabilities) {
	const elicitation = own(clientCapabilities, "elicitation");
	return isObject(elicitation) && ("form" in elicitation || !("url" in elicitation));
}
const open = new Map();
function ticketFor({ tool, arguments: values, authInfo }, question) {
	return digestOf([
		tool,
		values,
		authInfo?.token ?? null,
		question
	]);
}
function issue(ticket) {
	for (const [oldest, ends] of open) {
		if (ends > Date.now() && open.size < MOST_OPEN) break;
		open.delete(oldest);
	}
	open.set(ticket, Date.now() + APPROVAL_MILLISECONDS);
}
function redeem(ticket) {
	const isOpen = (open.get(ticket) ?? 0) > Date.now();
	open.delete(ticket);
	return isOpen;
}
const keysOf = (value) => isObject(value) ? Object.keys(value).toSorted() : [];
function askInNextRound(call, summary) {
	const key = `toolcharter-approval-${randomUUID()}`;
	issue(ticketFor(call, key));
	const request = {
		method: "elicitation/create",
		params: approvalForm(summary)
	};
	return {
		resultType: "input_required",
		inputRequests: { [key]: request }
	};
}
function answerIn({ inputResponses }, call) {
	const [key, ...more] = keysOf(inputResponses);
	return key !== void 0 && more.length === 0 && redeem(ticketFor(call, key)) ? own(inputResponses, key) : void 0;
}
function extendApproval(call, inputRequired) {
	issue(ticketFor(call, [keysOf(inputRequired.inputRequests), inputRequired.requestState ?? null]));
}
function continuesApproved({ inputResponses, requestState }, call) {
	return redeem(ticketFor(call, [keysOf(inputResponses), requestState ?? null]));
}
const CLIENT_CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
var Refused = class extends Error {
	violations;
	constructor(violations) {
		super();
		this.violations = violations;
	}
};
function refuseIf(violations) {
	if (violations.length > 0) throw new Refused(violations);
}
function refuse(constraint, message) {
	throw new Refused([callViolation(constraint, message)]);
}
var Guard = class {
	host;
	#judges = new Map();
	constructor(contracts, host) {
		this.host = host;
		for (const [name, judge] of contracts.flatMap(({ judges }) => [...judges])) {
			if (this.#judges.has(name)) throw new Error(`the tool ${code(name)} has two contracts`);
			this.#judges.set(name, judge);
		}
	}
	list(result) {
		const tools = own(result, "tools");
		if (!isObject(result) || tools === void 0) return result;
		return {
			...result,
			tools: (isList(tools) ? tools : []).filter(isObject).flatMap((definition) => {
				const judge = this.#judges.get(definition.name);
				if (!judge) return [];
				const entry = {
					version: 1,
					...judge.tool.manifest
				};
				const meta = isObject(definition._meta) ? definition._meta : {};
				return [{
					...definition,
					_meta: {
						...meta,
						[MANIFEST_KEY]: entry
					}
				}];
			})
		};
	}
	async call(exchange) {
		try {
			return await this.#admit(exchange);
		} catch (error) {
			if (!(error instanceof Refused)) throw error;
			return this.refusal(exchange.call.tool, error.violations);
		}
	}
	refusal(tool, violations) {
		tell(() => this.host.onViolation?.(tool, violations));
		return refusal(violations);
	}
	async #admit(exchange) {
		const { call, round, isTask, signal } = exchange;
		const judge = this.#judges.get(call.tool);
		if (!judge) throw new Refused([NO_CONTRACT]);
		const { tool } = judge;
		await this.#judgeCall(judge, call);
		const quoted = stringsOf(tool.params, call.arguments, "Fingerprint");
		if (isTask && (tool.returns || quoted.length > 0)) refuse("task", "this tool cannot be guarded as a task");
		const answer = tool.approval && round ? answerIn(round, call) : void 0;
		const needsAsking = tool.approval && answer === void 0 && !(round && continuesApproved(round, call));
		if (answer !== void 0 && !isApproval(answer)) refuse("human_approval", "the call was not approved");
		if (needsAsking) {
			await this.#compareFingerprints(call, quoted);
			const question = await this.#ask(exchange, tool);
			if (question) return question;
		}
		return inTurn(quoted.map(([, text]) => text), async () => {
			if (needsAsking || quoted.length > 0) await this.#judgeCall(judge, call);
			await this.#compareFingerprints(call, quoted);
			signal.throwIfAborted();
			return this.#judgeResult(judge, call, await run(tool, () => exchange.run(answer !== void 0)));
		});
	}
	async #judgeCall(judge, call) {
		const answers = new Answers(call, this.host);
		refuseIf(await answers.settled(() => judge.judgeCall(answers, true)));
	}
	async #ask(exchange, tool) {
		const { call, round, clientCapabilities } = exchange;
		const { approve } = this.host;
		const summary = summaryOf(tool, call.arguments);
		if (!approve && !showsForms(clientCapabilities)) refuse("human_approval", "a person must approve this call, and the client does not support elicitation");
		if (!approve && round) return askInNextRound(call, summary);
		const answers = new Answers(call, this.host);
		const isApproved = await answers.settled(() => answers.ask("approve", "", async () => approve ? approve(call, summary) : isApproval(await exchange.elicit(approvalForm(summary)))));
		if (isApproved === true) return void 0;
		refuse("human_approval", isAnswered(isApproved) ? "the call was not approved" : "asking for approval failed");
	}
	async #compareFingerprints(call, quoted) {
		const answers = new Answers(call, this.host);
		const compare = () => quoted.flatMap(([parameter, text]) => {
			const current = answers.ask("fingerprint", parameter, () => this.host.fingerprint?.(call, parameter));
			if (current === text) return [];
			return [{
				parameter,
				constraint: "Fingerprint",
				message: typeof current === "string" ? "the data has changed since the preview; preview it again" : "the host gave no current fingerprint to compare with"
			}];
		});
		refuseIf(await answers.settled(compare));
	}
	async #judgeResult(judge, call, result) {
		const fields = isObject(result) ? result : {};
		if (fields.resultType === "input_required") {
			if (judge.tool.approval) extendApproval(call, fields);
		} else if (fields.isError !== true) {
			const answers = new Answers(call, this.host);
			const violations = await answers.settled(() => judge.judgeResult(answers, fields));
			const preface = "the tool ran, but its result is withheld";
			refuseIf(violations.map((violation) => ({
				...violation,
				message: `${preface}: ${violation.message}`
			})));
		}
		return result;
	}
};
async function run({ manifest: { effects } }, handler) {
	const running = { mayWrite: effects.includes("write") || effects.includes("destructive") };
	try {
		const result = await runningCall.run(running, handler);
		if (!running.refused || own(result, "isError") !== true) return result;
	} catch (error) {
		if (!running.refused) throw error;
	}
	throw new Refused([running.refused]);
}
export { guardedFetch as a, fingerprint as i, Guard as n, loadContracts as o, APPROVAL_MILLISECONDS as r, CONTRACT_VIOLATION as s, CLIENT_CAPABILITIES_KEY as t };
