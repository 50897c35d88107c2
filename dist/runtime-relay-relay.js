import { In as isList, Ln as isObject, M as Recent, nn as LIMITS, pr as withCommas, zn as own } from "./model.js";
import { o as APPROVAL_MILLISECONDS, r as CLIENT_CAPABILITIES_KEY, t as GUARDED_METHODS } from "./runtime-guard.js";
import { i as writeJson, n as holdsSealedNumber, t as JsonText } from "./runtime-json-text.js";
import { once } from "node:events";
import { randomUUID } from "node:crypto";
const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
const INTERNAL_ERROR = -32603;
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
function cancellationOf(requestId) {
	return writeJson({
		jsonrpc: "2.0",
		method: "notifications/cancelled",
		params: { requestId }
	});
}
function overLimit(bytes) {
	return `is longer than the limit of ${withCommas(bytes / 1024)} KiB`;
}
const TOO_LONG = Symbol("too long");
const LINE_FEED = 10;
var LineSplitter = class {
	mostBytes;
	#parts = [];
	#bytes = 0;
	constructor(mostBytes) {
		this.mostBytes = mostBytes;
	}
	push(chunk) {
		const [first, last] = [chunk.indexOf(LINE_FEED), chunk.lastIndexOf(LINE_FEED)];
		if (first < 0) return this.#keep(chunk);
		const begun = this.#bytes > 0 ? [...this.#keep(chunk.subarray(0, first)), ...this.end()] : void 0;
		const whole = linesIn(chunk.toString("utf8", begun ? first : 0, last));
		if (last + 1 < chunk.length) this.#keep(chunk.subarray(last + 1));
		return begun ? [...begun, ...whole] : whole;
	}
	end() {
		const text = Buffer.concat(this.#parts).toString();
		[this.#parts, this.#bytes] = [[], 0];
		return linesIn(text);
	}
	#keep(part) {
		if (this.#bytes > this.mostBytes) return [];
		this.#bytes += part.length;
		this.#parts.push(part);
		if (this.#bytes <= this.mostBytes) return [];
		this.#parts = [];
		return [TOO_LONG];
	}
};
function linesIn(text) {
	return text.split("\n").map((line) => line.trim()).filter(Boolean);
}
function lineWriter(stream) {
	let pending = "";
	const flush = () => {
		stream.write(pending);
		pending = "";
	};
	return (json) => {
		if (pending === "") process.nextTick(flush);
		pending += `${asOneLine(json)}\n`;
	};
}
function asOneLine(json) {
	return json.replace(/[\r\n\u0085\u2028\u2029]/g, (character) => character <= "\r" ? " " : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
async function drained(stream) {
	if (!stream.writableNeedDrain) return;
	const settled = new AbortController();
	await Promise.race(["drain", "close"].map((event) => once(stream, event, settled))).catch(() => {});
	settled.abort();
}
const MESSAGE_KEYS = [
	"id",
	"method",
	"params",
	"result",
	"error"
];
const PARAMS_KEYS = [
	"name",
	"arguments",
	"task",
	"taskId"
];
function loosely(text) {
	return text.replace(/\0.*/s, "").toUpperCase().toLowerCase().replace(/[\s_-]/g, "");
}
function imitates(text, words) {
	if (words.includes(text) || text === "jsonrpc" || text === "_meta") return false;
	const loose = loosely(text);
	return words.some((word) => word.toLowerCase() === loose);
}
function isGuarded(message) {
	return GUARDED_METHODS.includes(own(message, "method"));
}
function isRequest(message) {
	return own(message, "method") !== void 0 && own(message, "id") !== void 0;
}
function keyOfId(id) {
	if (typeof id === "number") return Number.isFinite(id) ? String(id) : void 0;
	return typeof id === "string" ? JSON.stringify(id) : void 0;
}
function framingFault({ value, scan }) {
	const isBatch = isList(value);
	const messages = isBatch ? value : [value];
	const hasGuarded = messages.some(isGuarded);
	if (isBatch && hasGuarded) return "a request about tools or tasks must be sent alone, not in a batch";
	if (scan.repeatDepth !== void 0 && (hasGuarded || scan.repeatDepth <= (isBatch ? 2 : 1))) return "the message repeats a key";
	if (hasGuarded && scan.isTooDeep) return `the message nests deeper than the limit of ${LIMITS.jsonDepth} levels`;
	return messages.map(messageFault).find((fault) => fault !== void 0);
}
function messageFault(message) {
	if (!isObject(message)) return "a message must be an object";
	const { id, method, params } = message;
	if (method !== void 0 && typeof method !== "string") return "the method must be a string";
	const isCall = method === "tools/call";
	if (Object.keys(message).some((key) => imitates(key, MESSAGE_KEYS)) || method !== void 0 && imitates(method, GUARDED_METHODS) || isGuarded(message) && isObject(params) && Object.keys(params).some((key) => imitates(key, PARAMS_KEYS))) return "a key or the method is misspelt in a way that some servers overlook";
	if ((isGuarded(message) || isRequest(message)) && keyOfId(id) === void 0) return "a request needs an id that is a string or a number";
	return isCall && typeof own(params, "name") !== "string" ? "a call must name its tool" : void 0;
}
const ENDLESS_METHODS = ["subscriptions/listen", "tasks/result"];
const OPENING_METHODS = ["initialize", "server/discover"];
const AFTER_BROKEN_REPLY_MILLISECONDS = 1e3;
const AFTER_RUBBISH_MILLISECONDS = 3e3;
const MOST_REPLAYS = 1e3;
const ALIAS_PREFIX = `toolcharter-${randomUUID()}-`;
let aliasCount = 0;
var OpenRequests = class {
	timeoutSeconds;
	note;
	#awaited = new Map();
	#givenUp;
	#replayable;
	hasLostTrack = false;
	#onRoom;
	constructor(timeoutSeconds, note) {
		this.timeoutSeconds = timeoutSeconds;
		this.note = note;
	}
	has(key) {
		return this.#awaited.has(key) || this.#givenUp?.has(key) === true;
	}
	get(key) {
		return this.#awaited.get(key);
	}
	aliasFor(key) {
		return this.hasLostTrack || this.#givenUp?.hasForgotten || this.#replayable?.hasForgotten || spellingsOf(key).some((other) => this.has(other) || this.#replayable?.has(other)) ? `${ALIAS_PREFIX}${aliasCount++}:${key}` : void 0;
	}
	awaited(ends) {
		const requests = [];
		for (const request of this.#awaited.values()) if (!ends || request.ends === ends) requests.push(request);
		return requests;
	}
	awaitsReplies(ends) {
		return this.awaited(ends).some(({ method }) => method !== "subscriptions/listen");
	}
	room() {
		return this.#awaited.size < LIMITS.openRequests ? void 0 : new Promise((resolve) => this.#onRoom = resolve);
	}
	add(request) {
		this.#awaited.set(request.key, request);
		this.#startTimeout(request);
	}
	take(id, eventId) {
		const exact = keyOfId(id);
		if (exact === void 0) return void 0;
		const alias = typeof id === "string" && id.startsWith(ALIAS_PREFIX) ? id : void 0;
		const request = (alias === void 0 ? spellingsOf(exact) : [alias.slice(alias.indexOf(":") + 1)]).map((key) => this.#awaited.get(key) ?? this.#givenUp?.get(key)).find((other) => other && other.alias === alias);
		if (!request) return eventId === void 0 ? void 0 : this.#replayable?.get(exact);
		this.release(request);
		if (eventId !== void 0) (this.#replayable ??= new Recent(MOST_REPLAYS)).set(exact, request);
		return request;
	}
	release(request) {
		clearTimeout(request.timer);
		request.timer = request.ends = void 0;
		if (!this.#awaited.delete(request.key)) this.#givenUp?.delete(request.key);
		this.#onRoom?.();
		this.#onRoom = void 0;
	}
	giveUp(request, resumesAfter) {
		this.release(request);
		request.resumesAfter = resumesAfter;
		(this.#givenUp ??= new Recent()).set(request.key, request);
	}
	resume(eventId, ends) {
		for (const request of this.#givenUp?.values() ?? []) {
			if (request.resumesAfter !== eventId) continue;
			this.#givenUp?.delete(request.key);
			this.add(Object.assign(request, { ends }));
		}
	}
	fail(request, reason) {
		const { ends, id } = request;
		this.giveUp(request);
		request.hasFailed = true;
		ends?.conclude(writeJson(errorReply(id, INTERNAL_ERROR, reason)), "failed");
	}
	keepWaiting(isMeant) {
		for (const request of this.#awaited.values()) if (isMeant(request)) this.#startTimeout(request);
	}
	suspect(line, ends, hasSpoken) {
		const { isReply, id } = brokenReplyIn(line);
		const isConcerned = ({ method, key, alias }) => {
			if (isReply) return id === void 0 || spellingsOf(id).includes(keyOfId(alias) ?? key);
			if (this.timeoutSeconds * 1e3 <= AFTER_RUBBISH_MILLISECONDS || ENDLESS_METHODS.includes(method)) return false;
			return hasSpoken || !OPENING_METHODS.includes(method);
		};
		for (const request of this.awaited(ends)) {
			if (request.isSuspected || !isConcerned(request)) continue;
			request.isSuspected = true;
			if (isReply) this.#failAfter(request, AFTER_BROKEN_REPLY_MILLISECONDS, "the server's reply is not JSON");
			else this.#failAfter(request, AFTER_RUBBISH_MILLISECONDS, "the server wrote what is not JSON-RPC, and no reply");
		}
	}
	#startTimeout(request) {
		clearTimeout(request.timer);
		request.isSuspected = false;
		if (this.timeoutSeconds === 0 || ENDLESS_METHODS.includes(request.method)) return;
		this.#failAfter(request, this.timeoutSeconds * 1e3, `the server did not answer within ${this.timeoutSeconds} s`);
	}
	#failAfter(request, milliseconds, reason) {
		clearTimeout(request.timer);
		request.timer = setTimeout(() => {
			this.note(reason);
			if (request.method !== "initialize") request.ends?.withdraw(cancellationOf(request.alias ?? request.id));
			this.fail(request, reason);
		}, milliseconds).unref();
	}
};
function spellingsOf(key) {
	if (!key.startsWith("\"")) return [key, `"${key}"`];
	return /^"-?\d/.test(key) ? [key, key.slice(1, -1)] : [key];
}
function brokenReplyIn(line) {
	const body = line.search(/"(result|error)"\s*:/);
	if (body < 0 && (!line.includes("\"jsonrpc\"") || line.includes("\"method\""))) return { isReply: false };
	const [, id] = /"id"\s*:\s*("(?:[^"\\]|\\.){0,200}"|-?\d+)/.exec(body < 0 ? line : line.slice(0, body)) ?? /"id"\s*:\s*("(?:[^"\\]|\\.)*"|-?\d+)(\s*,\s*"jsonrpc"\s*:\s*"2.0")?\s*\}$/.exec(line.slice(-300)) ?? [];
	return {
		isReply: id !== void 0 || line.includes("\"jsonrpc\""),
		id
	};
}
const TASK_NOTICE = "notifications/tasks";
var Replies = class {
	guard;
	open;
	note;
	hasSpoken = false;
	constructor(guard, open, note) {
		this.guard = guard;
		this.open = open;
		this.note = note;
	}
	take(text, ends, eventId) {
		const json = JsonText.parse(text);
		if (json && isList(json.value) && json.value.length > 0 && json.value.every(isMessage)) return this.#takeBatch(json, json.value, ends, eventId);
		if (!json || !isMessage(json.value)) {
			this.note(`the server wrote what is no JSON-RPC message: ${text}`);
			return this.open.suspect(text, ends, this.hasSpoken);
		}
		this.hasSpoken = true;
		const message = json.value;
		if (!isReply(message)) return this.#takeUnasked(json, message, ends, eventId);
		const request = this.open.take(message.id, eventId);
		if (request && !request.hasFailed) return this.#takeReply(json, request, ends, eventId);
		if (request || message.error === void 0 || message.result !== void 0) return this.note("dropped a reply from the server that answers no open request");
		return ends.toClient(text, eventId);
	}
	async #takeBatch(json, messages, ends, eventId) {
		const needsNoReview = (message) => {
			if (!isReply(message)) return message.method !== TASK_NOTICE;
			const request = this.open.get(keyOfId(message.id) ?? "");
			return request !== void 0 && request.alias === void 0 && !GUARDED_METHODS.includes(request.method);
		};
		if (messages.every(needsNoReview)) {
			for (const { id } of messages.filter(isReply)) this.open.take(id);
			return ends.toClient(json.text, eventId);
		}
		if (json.scan.isTooDeep) return this.open.suspect(json.text, ends, true);
		for (const message of json.scan.exact) await this.take(writeJson(message), ends, eventId);
	}
	async #takeUnasked(json, { id, method, params }, ends, eventId) {
		if (id !== void 0) this.open.keepWaiting((request) => request.ends === ends);
		if (method === "notifications/progress") this.open.keepWaiting(({ progressToken }) => progressToken === own(params, "progressToken"));
		if (method !== TASK_NOTICE || !isObject(params)) return ends.toClient(json.text, eventId);
		if (json.scan.isTooDeep) return this.note("dropped a task's state that nests too deeply");
		const notice = json.scan.exact;
		const question = {
			method,
			call: {
				tool: "",
				arguments: {}
			},
			taskId: params.taskId
		};
		const reviewed = await this.guard.review(question, notice.params);
		ends.toClient(writeJson({
			...notice,
			params: reviewed
		}), eventId);
	}
	#takeReply(json, request, ends, eventId) {
		const { id, result, error } = json.value;
		const hasOwnId = keyOfId(id) === request.key;
		const fail = (reason) => {
			this.note(reason);
			ends.toClient(writeJson(errorReply(request.id, INTERNAL_ERROR, reason)), eventId);
		};
		const isGuarded = GUARDED_METHODS.includes(request.method);
		if (result === void 0 ? error === void 0 : isGuarded && !isObject(result)) return fail("the server's reply holds neither a result nor an error");
		if (hasOwnId && !isGuarded) return ends.toClient(json.text, eventId);
		const { exact = json.value, repeatDepth, isTooDeep } = !hasOwnId || this.guard.judgesResultOf(request) ? json.scan : {};
		const reply = exact;
		const send = (reviewed) => {
			if (hasOwnId && reviewed === reply.result && repeatDepth === void 0) ends.toClient(json.text, eventId);
			else if (isTooDeep) fail("the server's reply nests too deeply");
			else ends.toClient(writeJson({
				...reply,
				id: request.id,
				result: reviewed
			}), eventId);
		};
		const reviewed = isGuarded && isObject(reply.result) ? this.guard.review(request, reply.result) : reply.result;
		return reviewed instanceof Promise ? reviewed.then(send) : send(reviewed);
	}
};
function isMessage(value) {
	return isObject(value) && (value.method ?? value.id ?? value.error ?? value.result) !== void 0;
}
function isReply(message) {
	return message.result !== void 0 || message.method === void 0;
}
const PROTOCOL_VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
const QUESTION_PREFIX = `toolcharter-${randomUUID()}-`;
var Relay = class {
	options;
	open;
	replies;
	clientCapabilities;
	#held = new Map();
	constructor(options) {
		this.options = options;
		this.open = new OpenRequests(options.timeoutSeconds, options.note);
		this.replies = new Replies(options.guard, this.open, options.note);
	}
	fromClient(json, ends, authInfo) {
		if (!json) return this.refuseText("the message is not JSON", ends);
		const { value, scan } = json;
		const keys = (isList(value) ? value : [value]).filter(isRequest).map(({ id }) => keyOfId(id));
		const isReused = keys.some((key) => this.#isTaken(key)) || keys.length > 1 && new Set(keys).size < keys.length;
		const fault = framingFault(json) ?? (isReused ? "an open request has the same id" : void 0);
		if (fault !== void 0) return this.#refuseMessages(json, fault, ends);
		const { id, method, result } = isObject(value) ? value : {};
		if (method === "tools/call") return this.#call(json, keys[0], ends, authInfo);
		if (method === void 0 && typeof id === "string" && id.startsWith(QUESTION_PREFIX)) {
			const held = [...this.#held.values()].find(({ question }) => question?.id === id);
			held?.question?.answer(result);
			ends.conclude(void 0, "answered");
			return held?.ended;
		}
		let at = 0;
		const messages = isList(scan.exact) ? scan.exact : [scan.exact];
		const sent = messages.map((message) => {
			if (message.method === "initialize") this.clientCapabilities = own(message.params, "capabilities");
			if (isRequest(message)) return this.#await(message, keys[at++], ends, {
				tool: "",
				arguments: {},
				authInfo
			});
			return own(message, "method") === "notifications/cancelled" ? this.#cancel(message) : message;
		});
		if (sent.every((message, index) => message === messages[index])) ends.toServer(json.text);
		else if (scan.isTooDeep) this.failAll(ends, "a message from the client nests too deeply");
		else ends.toServer(writeJson(isList(value) ? sent : sent[0]));
	}
	refuseText(reason, ends) {
		this.options.note(`refused a message from the client: ${reason}`);
		ends.conclude(writeJson(errorReply(null, PARSE_ERROR, reason)), "rejected");
	}
	failAll(ends, reason) {
		for (const request of this.open.awaited(ends)) this.open.fail(request, reason);
		for (const [key, held] of this.#held) {
			if (held.ends !== ends) continue;
			cancel(held);
			ends.conclude(writeJson(errorReply(JSON.parse(key), INTERNAL_ERROR, reason)), "failed");
		}
	}
	abandon(ends, resumesAfter) {
		for (const request of this.open.awaited(ends)) this.open.giveUp(request, resumesAfter);
		for (const held of this.#held.values()) if (held.ends === ends) cancel(held);
	}
	#isTaken(key) {
		return this.open.has(key) || this.#held.has(key);
	}
	#await(request, key, ends, call) {
		const { id, method, params } = request;
		const [taskId, progressToken] = [own(params, "taskId"), own(own(params, "_meta"), "progressToken")];
		const alias = this.open.aliasFor(key);
		this.open.add({
			id,
			key,
			alias,
			method,
			call,
			taskId,
			progressToken,
			ends
		});
		return alias === void 0 ? request : {
			...request,
			id: alias
		};
	}
	#cancel(notice) {
		const id = own(notice.params, "requestId");
		const key = id === void 0 || typeof id === "object" ? "" : keyOfId(JSON.parse(writeJson(id))) ?? "";
		const [held, request] = [this.#held.get(key), this.open.get(key)];
		if (held) cancel(held);
		if (request) this.open.giveUp(request);
		if (request?.alias === void 0) return notice;
		return {
			...notice,
			params: {
				...notice.params,
				requestId: request.alias
			}
		};
	}
	#refuseMessages({ value, scan: { exact } }, reason, ends) {
		this.options.note(`refused a message from the client: ${reason}`);
		const exactMessages = isList(exact) ? exact : [exact];
		const replies = (isList(value) ? value : [value]).flatMap((message, at) => {
			if (isObject(message) && !isRequest(message)) return [];
			const key = keyOfId(own(message, "id"));
			const id = key === void 0 || this.#isTaken(key) ? null : own(exactMessages[at], "id");
			return [errorReply(id, INVALID_REQUEST, reason)];
		});
		ends.conclude(replies[0] && writeJson(isList(value) ? replies : replies[0]), "rejected");
	}
	#call({ text, scan }, key, ends, authInfo) {
		const request = scan.exact;
		const params = request.params;
		const { name, arguments: values = {}, task, inputResponses, requestState, _meta: meta } = params;
		const hasRounds = own(meta, PROTOCOL_VERSION_KEY) !== void 0;
		const call = {
			tool: name,
			arguments: values,
			authInfo
		};
		const held = {
			ends,
			isCancelled: false
		};
		this.#held.set(key, held);
		return new Promise((proceed, reject) => {
			const exchange = {
				call,
				isTask: task !== void 0,
				violations: scan.isPlain ? [] : inexactNumbers(values),
				clientCapabilities: hasRounds ? own(meta, CLIENT_CAPABILITIES_KEY) : this.clientCapabilities,
				round: hasRounds ? {
					inputResponses,
					requestState
				} : void 0,
				isCancelled: () => held.isCancelled,
				elicit: async (form) => {
					if (this.#held.size > LIMITS.openRequests) throw new Error("too many calls wait for approval");
					proceed();
					return elicit(form, held);
				},
				run: (withoutAnswers, judge) => {
					this.#held.delete(key);
					const sent = this.#await(request, key, ends, judge?.tool.approval ? call : {
						...call,
						arguments: {}
					});
					if (withoutAnswers) ends.toServer(writeJson({
						...sent,
						params: withoutInputResponses(params)
					}));
					else ends.toServer(scan.isPlain && sent === request ? text : writeJson(sent));
				}
			};
			held.ended = this.options.guard.call(exchange).then((result) => {
				if (result !== void 0) {
					this.#held.delete(key);
					const complete = hasRounds ? {
						resultType: "complete",
						...result
					} : result;
					const reply = held.isCancelled ? void 0 : writeJson({
						jsonrpc: "2.0",
						id: request.id,
						result: complete
					});
					ends.conclude(reply, "answered");
				}
				proceed();
			}, reject);
		});
	}
};
function withoutInputResponses(params) {
	const { inputResponses: _, ...others } = params;
	return others;
}
function cancel(held) {
	held.isCancelled = true;
	withdrawQuestion(held);
}
function withdrawQuestion({ question, ends }) {
	if (!question) return;
	ends.ask(cancellationOf(question.id));
	question.answer(void 0);
}
function elicit(params, held) {
	if (held.isCancelled) return Promise.resolve(void 0);
	return new Promise((resolve) => {
		const id = QUESTION_PREFIX + randomUUID();
		const timer = setTimeout(withdrawQuestion, APPROVAL_MILLISECONDS, held).unref();
		const answer = (result) => {
			clearTimeout(timer);
			delete held.question;
			resolve(result);
		};
		held.question = {
			id,
			answer
		};
		held.ends.ask(writeJson({
			jsonrpc: "2.0",
			id,
			method: "elicitation/create",
			params
		}));
	});
}
function inexactNumbers(values) {
	const message = "it holds a number too large to be judged exactly; send it as a string";
	return Object.entries(isObject(values) ? values : { "": values }).filter(([, value]) => holdsSealedNumber(value)).map(([parameter]) => ({
		parameter,
		constraint: "type",
		message
	}));
}
export { asOneLine as a, INTERNAL_ERROR as c, overLimit as d, TOO_LONG as i, INVALID_REQUEST as l, isRequest as n, drained as o, LineSplitter as r, lineWriter as s, Relay as t, errorReply as u };
