import { n as findingsOf, r as inReadingOrder, t as errorsOf } from "./engine-findings.js";
import { t as loadProject } from "./engine-load.js";
import { n as isContracted, t as guardedTools } from "./compile-guarded-tools.js";
import { t as CannotCheck } from "./model-cannot-check.js";
import { a as positionAt } from "./model-source.js";
import { i as didYouMean, n as code, r as codeList, u as withCommas } from "./model-wording.js";
import { l as contractRules } from "./rules-index.js";
import { n as Guard, o as loadContracts, r as APPROVAL_MILLISECONDS, t as CLIENT_CAPABILITIES_KEY } from "./runtime-guard.js";
import { once } from "node:events";
import { setImmediate, setTimeout as setTimeout$1 } from "node:timers/promises";
import { t as LIMITS } from "./model-limits.js";
import { randomUUID } from "node:crypto";
import { i as own, n as isList, r as isObject } from "./model-json.js";
import { n as holdsSealedNumber, r as writeJson, t as JsonText } from "./runtime-json-text.js";
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { n as signalGroup, t as HAS_GROUPS } from "./runtime-relay-process-group.js";
import { t as DiskWorkspace } from "./workspace-disk.js";
import { r as groupBy } from "./model-collections.js";
import { o as printType } from "./model-print.js";
import { b as membersOf } from "./constraints-evaluate.js";
import { a as holdsMeaning } from "./runtime-needs.js";
import { a as repeated, i as policyOption, o as splitAtCommand, r as folderArgument } from "./cli-options.js";
import { a as printNote, r as printError, t as EXIT } from "./cli-output.js";
const TOO_LONG = Symbol("too long");
const LINE_FEED = 10;
async function* linesOf(stream, mostBytes) {
	let parts = [];
	let bytes = 0;
	const finishLine = () => {
		const line = Buffer.concat(parts).toString().trim();
		[parts, bytes] = [[], 0];
		return line === "" ? [] : [line];
	};
	for await (const chunk of stream) for (let start = 0; start < chunk.length;) {
		const feed = chunk.indexOf(LINE_FEED, start);
		const end = feed < 0 ? chunk.length : feed;
		const wasTooLong = bytes > mostBytes;
		bytes += end - start;
		if (bytes <= mostBytes) parts.push(chunk.subarray(start, end));
		else if (!wasTooLong) {
			parts = [];
			yield TOO_LONG;
		}
		if (feed >= 0) yield* finishLine();
		start = end + 1;
	}
	yield* finishLine();
}
function asOneLine(json) {
	return `${json.replace(/[\r\u0085\u2028\u2029]/g, (character) => character === "\r" ? " " : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
}
const MESSAGE_KEYS = [
	"id",
	"method",
	"params",
	"result",
	"error"
];
const CALL_KEYS = [
	"name",
	"arguments",
	"task"
];
const GUARDED_METHODS = ["tools/call", "tools/list"];
function loosely(text) {
	return text.replace(/\0.*/s, "").toUpperCase().toLowerCase().replace(/[\s_-]/g, "");
}
function imitates(text, words) {
	return !words.includes(text) && words.includes(loosely(text));
}
function isGuarded(message) {
	return GUARDED_METHODS.includes(own(message, "method"));
}
function isRequest(message) {
	return own(message, "method") !== void 0 && own(message, "id") !== void 0;
}
function keyOfId(id) {
	return typeof id === "string" || Number.isFinite(id) ? JSON.stringify(id) : void 0;
}
function framingFault({ value, scan }) {
	const isBatch = isList(value);
	const messages = isBatch ? value : [value];
	const hasGuarded = messages.some(isGuarded);
	if (isBatch && hasGuarded) return "`tools/call` and `tools/list` must be sent alone, not in a batch";
	if (scan.repeatDepth !== void 0 && (hasGuarded || scan.repeatDepth <= (isBatch ? 2 : 1))) return "the message repeats a key";
	if (hasGuarded && scan.isTooDeep) return `the message nests deeper than the limit of ${LIMITS.jsonDepth} levels`;
	return messages.map(messageFault).find((fault) => fault !== void 0);
}
function messageFault(message) {
	if (!isObject(message)) return "a message must be an object";
	const { id, method, params } = message;
	if (method !== void 0 && typeof method !== "string") return "the method must be a string";
	const isCall = method === "tools/call";
	if (Object.keys(message).some((key) => imitates(key, MESSAGE_KEYS)) || method !== void 0 && imitates(method, GUARDED_METHODS) || isCall && isObject(params) && Object.keys(params).some((key) => imitates(key, CALL_KEYS))) return "a key or the method is misspelt in a way that some servers overlook";
	if ((isGuarded(message) || isRequest(message)) && keyOfId(id) === void 0) return "a request needs an id that is a string or a number";
	return isCall && typeof own(params, "name") !== "string" ? "a call must name its tool" : void 0;
}
const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;
const PROTOCOL_VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
var Relay = class {
	guard;
	ends;
	#open = new Map();
	#held = new Map();
	#questions = new Map();
	#questionPrefix = `toolcharter-${randomUUID()}-`;
	#questionCount = 0;
	#clientCapabilities;
	constructor(guard, ends) {
		this.guard = guard;
		this.ends = ends;
	}
	async fromClient(line) {
		const json = JsonText.parse(line);
		if (!json) return this.refuseLine("the line is not JSON");
		const keys = (isList(json.value) ? json.value : [json.value]).filter(isRequest).map(({ id }) => keyOfId(id));
		const isReused = new Set(keys).size < keys.length || keys.some((key) => this.#open.has(key));
		const fault = framingFault(json) ?? (isReused ? "an open request has the same id" : void 0);
		if (fault !== void 0) return this.#refuseMessages(json, fault);
		for (const key of keys) this.#open.set(key, void 0);
		const { id, method, params, result } = isObject(json.value) ? json.value : {};
		if (method === "tools/call") return new Promise((proceed) => void this.#call(json, keys[0], proceed));
		if (method === void 0 && typeof id === "string" && id.startsWith(this.#questionPrefix)) {
			this.#questions.get(id)?.(result);
			return setImmediate();
		}
		if (method === "tools/list") this.#open.set(keys[0], (reply) => this.#list(reply));
		if (method === "initialize") this.#clientCapabilities = own(params, "capabilities");
		if (method === "notifications/cancelled") this.#held.get(keyOfId(own(params, "requestId")) ?? "")?.abort();
		this.ends.toServer(line);
	}
	fromServer(line) {
		const json = JsonText.parse(line);
		if (!json) return this.ends.note(`the server wrote a line that is not JSON: ${line}`);
		const isBatch = isList(json.value);
		const replies = (isBatch ? json.value : [json.value]).filter(isReply);
		const keys = replies.map(({ id }) => keyOfId(id) ?? "");
		const isStray = replies.some((reply, at) => reply.result !== void 0 && !this.#awaitsReply(keys[at]));
		const handlers = keys.map((key) => this.#open.get(key));
		if (isStray || isBatch && handlers.some(Boolean)) return this.ends.note("dropped a reply from the server that answers no open request");
		for (const key of keys) if (this.#awaitsReply(key)) this.#open.delete(key);
		if (handlers[0]) handlers[0](json);
		else this.ends.toClient(line);
	}
	refuseLine(reason) {
		this.ends.note(`refused a line from the client: ${reason}`);
		this.ends.toClient(writeJson(errorReply(null, PARSE_ERROR, reason)));
	}
	awaitsReplies() {
		return this.#open.size > this.#held.size;
	}
	#awaitsReply(key) {
		return this.#open.has(key) && !this.#held.has(key);
	}
	#refuseMessages({ value, scan: { exact } }, reason) {
		this.ends.note(`refused a message from the client: ${reason}`);
		const exactMessages = isList(exact) ? exact : [exact];
		const replies = (isList(value) ? value : [value]).flatMap((message, at) => {
			if (isObject(message) && !isRequest(message)) return [];
			const key = keyOfId(own(message, "id"));
			return [errorReply(key === void 0 || this.#open.has(key) ? null : own(exactMessages[at], "id"), INVALID_REQUEST, reason)];
		});
		if (replies[0]) this.ends.toClient(writeJson(isList(value) ? replies : replies[0]));
	}
	#list({ scan: { exact, isTooDeep } }) {
		const reply = exact;
		if (isTooDeep) this.ends.toClient(writeJson(errorReply(reply.id, INTERNAL_ERROR, "the list nests too deeply")));
		else this.ends.toClient(writeJson({
			...reply,
			...reply.result && { result: this.guard.list(reply.result) }
		}));
	}
	async #call(json, key, proceed) {
		const request = json.scan.exact;
		const params = request.params;
		const { name, arguments: values = {}, task, inputResponses, requestState, _meta: meta } = params;
		const hasRounds = own(meta, PROTOCOL_VERSION_KEY) !== void 0;
		const cancellation = new AbortController();
		this.#held.set(key, cancellation);
		let reply;
		const exchange = {
			call: {
				tool: name,
				arguments: values
			},
			isTask: task !== void 0,
			signal: cancellation.signal,
			clientCapabilities: hasRounds ? own(meta, CLIENT_CAPABILITIES_KEY) : this.#clientCapabilities,
			round: hasRounds ? {
				inputResponses,
				requestState
			} : void 0,
			elicit: (form) => (proceed(), this.#elicit(form, cancellation.signal)),
			run: async (withoutAnswers) => {
				const { inputResponses: _, ...others } = params;
				this.#held.delete(key);
				this.ends.toServer(writeJson(withoutAnswers ? {
					...request,
					params: others
				} : request));
				proceed();
				reply = await new Promise((resolve) => this.#open.set(key, resolve));
				const result = own(reply.value, "result");
				if (result === void 0) throw new Error("the server answered with an error");
				return result;
			}
		};
		const inexact = inexactNumbers(values);
		const result = inexact.length > 0 ? this.guard.refusal(exchange.call.tool, inexact) : await this.guard.call(exchange).catch(() => void 0);
		if (this.#held.delete(key)) this.#open.delete(key);
		if (reply && result === own(reply.value, "result")) this.ends.toClient(unambiguous(reply));
		else if (result !== void 0 && !cancellation.signal.aborted) {
			const complete = hasRounds ? {
				resultType: "complete",
				...result
			} : result;
			this.ends.toClient(writeJson({
				jsonrpc: "2.0",
				id: request.id,
				result: complete
			}));
		}
		proceed();
	}
	async #elicit(params, cancellation) {
		const id = `${this.#questionPrefix}${++this.#questionCount}`;
		const withdraw = () => {
			if (!this.#questions.has(id)) return;
			this.ends.toClient(writeJson({
				jsonrpc: "2.0",
				method: "notifications/cancelled",
				params: { requestId: id }
			}));
			this.#questions.get(id)(void 0);
		};
		const timer = setTimeout(withdraw, APPROVAL_MILLISECONDS).unref();
		cancellation.addEventListener("abort", withdraw);
		this.ends.toClient(writeJson({
			jsonrpc: "2.0",
			id,
			method: "elicitation/create",
			params
		}));
		const answer = await new Promise((resolve) => this.#questions.set(id, resolve));
		this.#questions.delete(id);
		clearTimeout(timer);
		return answer;
	}
};
function isReply(message) {
	return own(message, "result") !== void 0 || isObject(message) && message.method === void 0;
}
function errorReply(id, code, message) {
	return {
		jsonrpc: "2.0",
		id,
		error: {
			code,
			message
		}
	};
}
function unambiguous({ text, scan }) {
	return scan.repeatDepth === void 0 || scan.isTooDeep ? text : writeJson(scan.exact);
}
function inexactNumbers(values) {
	const message = "it holds a number too large to be judged exactly; send it as a string";
	return Object.entries(isObject(values) ? values : { "": values }).filter(([, value]) => holdsSealedNumber(value)).map(([parameter]) => ({
		parameter,
		constraint: "type",
		message
	}));
}
const GRACE_MILLISECONDS = 2e3;
var ServerGroup = class ServerGroup {
	leader;
	exitCode;
	#watchdog;
	#isStopping = false;
	constructor(leader) {
		this.leader = leader;
		this.exitCode = new Promise((resolve) => leader.once("exit", (status, signal) => resolve(status ?? 128 + constants.signals[signal])));
		leader.once("exit", () => this.#isStopping || this.stop("SIGTERM"));
		leader.stdin.on("error", () => {});
		this.#watchdog = HAS_GROUPS ? watchdogFor(leader.pid) : void 0;
	}
	static async start([command, ...args]) {
		const leader = spawn(command, args, {
			stdio: [
				"pipe",
				"pipe",
				"inherit"
			],
			detached: HAS_GROUPS
		});
		if (leader.pid !== void 0) return new ServerGroup(leader);
		const [error] = await once(leader, "error");
		throw new CannotCheck(`${code(command)} cannot be started (${error.code})`);
	}
	stop = (signal) => {
		this.#isStopping = true;
		signalGroup(this.leader.pid, signal);
		setTimeout(() => signalGroup(this.leader.pid, "SIGKILL"), GRACE_MILLISECONDS).unref();
	};
	killRest() {
		signalGroup(this.leader.pid, "SIGKILL");
		this.#watchdog?.kill();
		this.leader.stdout.destroy();
	}
};
function watchdogFor(leader) {
	const script = `read line; kill -s KILL -- -${leader}`;
	return spawn("/bin/sh", ["-c", script], {
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		detached: true
	}).on("error", () => {});
}
const SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
const LAST_OUTPUT_MILLISECONDS = 1e3;
const LAST_REPLIES_MILLISECONDS = 6e4;
const OVER_LIMIT = `is longer than the limit of ${withCommas(LIMITS.messageBytes / 1024)} KiB`;
async function relayStdio(guard, command, note) {
	const group = await ServerGroup.start(command);
	const { leader: server, stop } = group;
	for (const signal of SIGNALS) process.on(signal, stop);
	const ended = new AbortController();
	const relay = new Relay(guard, {
		toClient: (json) => process.stdout.write(asOneLine(json)),
		toServer: (json) => server.stdin.write(asOneLine(json)),
		note
	});
	const pump = async (source, target, take) => {
		for await (const line of linesOf(source, LIMITS.messageBytes)) {
			await take(line);
			if (target.writableNeedDrain) await once(target, "drain", { signal: ended.signal }).catch(() => {});
		}
	};
	let failure;
	const fail = (error) => {
		if (ended.signal.aborted) return;
		failure = error;
		server.stdin.destroy();
		stop("SIGTERM");
	};
	const shutDown = async () => {
		server.stdin.end();
		const deadline = Date.now() + LAST_REPLIES_MILLISECONDS;
		do
			await setTimeout$1(GRACE_MILLISECONDS, void 0, { signal: ended.signal });
		while (relay.awaitsReplies() && Date.now() < deadline);
		stop("SIGTERM");
	};
	pump(process.stdin, server.stdin, (line) => line === TOO_LONG ? relay.refuseLine(`the line ${OVER_LIMIT}`) : relay.fromClient(line)).then(shutDown).catch(fail);
	let relayed = 0;
	const output = pump(server.stdout, process.stdout, (line) => {
		if (line === TOO_LONG) throw new CannotCheck(`a message from the server ${OVER_LIMIT}`);
		relay.fromServer(line);
		relayed++;
		return setImmediate();
	}).catch(fail);
	const exitCode = await group.exitCode;
	ended.abort();
	for (let before = -1; before < relayed;) {
		before = relayed;
		await Promise.race([output, setTimeout$1(LAST_OUTPUT_MILLISECONDS, void 0, { ref: false })]);
	}
	process.stdin.destroy();
	group.killRest();
	for (const name of SIGNALS) process.off(name, stop);
	if (failure) throw failure;
	return exitCode;
}
function hostFromFlags(tools, flags, note) {
	const { field = [], fieldEnv = [], scope: scopes = [], relativeTo } = flags;
	const required = [...new Set(tools.flatMap((tool) => tool.scopes.flat().map(({ name }) => name)))];
	for (const scope of scopes.filter((name) => !required.includes(name))) note([`no tool requires the scope ${code(scope)}`, didYouMean(scope, required)].filter(Boolean).join("; "));
	const fields = new Map(tools.flatMap((tool) => tool.fields).map((one) => [`${one.capability}.${one.name}`, one]));
	const assign = (assignment, fromEnvironment) => {
		const [, key, given] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
		if (key === void 0 || given === void 0) throw new CannotCheck("a field is given as `Capability.field=value`");
		const declared = fields.get(key);
		if (!declared) throw unknownField(key, [...fields.keys()]);
		if (!fromEnvironment && holdsMeaning(declared.type, "secret")) throw new CannotCheck(`${code(key)} is a secret, and other users can see a command line`, "use `--field-env`");
		const text = fromEnvironment ? process.env[given] : given;
		if (text === void 0) throw new CannotCheck(`the environment variable given for ${code(key)} is not set`);
		return {
			...declared,
			value: valueOf(key, declared.type, text)
		};
	};
	const assigned = [...field.map((text) => assign(text, false)), ...fieldEnv.map((text) => assign(text, true))];
	return {
		capabilities: Object.fromEntries(Array.from(groupBy(assigned, ({ capability }) => capability), ([capability, values]) => [capability, Object.fromEntries(values.map(({ name, value }) => [name, value]))])),
		scopes,
		relativeTo
	};
}
function valueOf(key, type, text) {
	const value = membersOf(type).some((member) => member.kind === "string" || member.kind === "literal" && member.value === text) ? text : JsonText.parse(text)?.value;
	if (value === void 0) throw new CannotCheck(`${code(key)} takes ${code(printType(type))}, written as JSON`);
	return value;
}
function unknownField(name, known) {
	const listing = known.length > 0 ? `the choices are ${codeList(known)}` : void 0;
	return new CannotCheck(`no tool takes the field ${code(name)} from the host`, didYouMean(name, known) ?? listing);
}
function define(command) {
	command.usage("[dir] [options] -- COMMAND...").addArgument(folderArgument()).argument("[command...]", "after `--`: starts the server").option("--field <Capability.field=value>", "give a capability's field its value; may repeat", repeated).option("--field-env <Capability.field=NAME>", "the same, from an environment variable; may repeat", repeated).option("--scope <name>", "grant a scope; may repeat", repeated).option("--relative-to <dir>", "where the server opens relative paths (default: the working directory)").option("--server <name>", "whose contracts apply, if the folder holds several servers").addOption(policyOption()).action(async (_folder, _command, flags) => {
		const { folders, command: server } = splitAtCommand(command);
		await guard(folders, server, flags);
	});
}
async function guard([folder = ".", ...more], [program, ...args], flags) {
	if (!program || more.length > 0) throw new CannotCheck("the command that starts the server must follow `--`", "as in `toolcharter guard -- node server.js`");
	const workspace = new DiskWorkspace(folder);
	const project = await loadProject(workspace, {
		root: workspace.root,
		policies: flags.policy
	});
	const tools = toolsOfServer(project, flags.server);
	const errors = contractErrors(project, tools[0]?.server);
	if (errors.length > 0) {
		for (const { rule, at, message, help } of errors) printError(`${at.file.path}:${positionAt(at.file, at.start).line}: ${message} (${rule})`, help);
		printError("the server was not started, since its contracts cannot be enforced");
		process.exitCode = EXIT.findings;
		return;
	}
	const note = (text) => printNote(`toolcharter: ${text}`);
	if (tools.length === 0) note(`${code(folder)} has no tool contract, so every tool is hidden`);
	const compiled = guardedTools(project, tools);
	const enforced = new Guard([await loadContracts(compiled)], {
		...hostFromFlags(compiled.tools, flags, note),
		onViolation: (tool, [first]) => note(`refused ${code(tool)} by ${code(first.constraint)}: ${first.message}`)
	});
	process.exitCode = await relayStdio(enforced, [program, ...args], note);
}
function toolsOfServer({ program, tools }, named) {
	const names = [...program.contracts.keys()];
	const server = named ?? names.find((name) => name === ".");
	if (server === void 0 ? names.length > 1 : !names.includes(server)) throw new CannotCheck(server === void 0 ? "several servers have contracts here" : `the server ${code(server)} has no contracts`, names.length > 0 ? `give \`--server\` one of ${codeList(names, "or")}` : void 0);
	return tools.filter(isContracted).filter((tool) => server === void 0 || tool.server === server);
}
function contractErrors(project, server) {
	const errors = [...errorsOf(project.problems).filter(({ traits, at }) => traits.isAboutInput && at.file.path.endsWith(".contracts")), ...contractRules.flatMap((rule) => rule.severity === "error" ? findingsOf(rule, "error", rule.check(project)) : [])];
	const isOwn = ({ subject }) => !server || (subject.server ?? server) === server;
	const own = errors.filter(isOwn);
	const isBroken = project.tools.some((tool) => tool.server === server && tool.contract?.broken);
	return inReadingOrder(own.length === 0 && isBroken ? errors : own);
}
export { define };
