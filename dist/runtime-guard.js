import { Fn as canonicalJson, In as isList, Ln as isObject, M as Recent, ar as code, bn as printName, c as MANIFEST_KEY, f as mapStrings, fn as Fault, fr as visible, gn as unknown, mn as Unknown, t as digestOf, zn as own } from "./model.js";
import { createHash, randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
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
	settled(work) {
		const result = work();
		return this.#awaited.length === 0 ? result : Promise.all(this.#awaited.splice(0)).then(() => this.settled(work));
	}
};
function tell(listener) {
	new Promise((resolve) => resolve(listener())).catch(() => {});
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
		violations: violations.map((violation) => ({ ...violation }))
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
const open = new Recent();
function ticketFor({ tool, arguments: values, authInfo }, question) {
	return digestOf([
		tool,
		values,
		authInfo?.token ?? null,
		question
	]);
}
function issue(ticket) {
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
const LONGEST_NAME = 200;
const torn = new Set();
function appendToLog(path, text) {
	const start = torn.has(path) ? "\n" : "";
	try {
		appendFileSync(path, start + text, { mode: 384 });
		torn.delete(path);
	} catch (error) {
		if (error.syscall === "write") torn.add(path);
		throw error;
	}
}
function callerOf({ authInfo }) {
	const subject = authInfo?.extra?.sub;
	return typeof subject === "string" ? subject : authInfo?.clientId || void 0;
}
async function record(host, call, violations, verdict) {
	const { log } = host;
	if (verdict.outcome !== "admitted") tell(() => host.onViolation?.(call.tool, violations));
	try {
		if (typeof log === "string") appendToLog(log, `${JSON.stringify(entryOf(call, violations, verdict))}\n`);
		else await log?.(entryOf(call, violations, verdict));
		return true;
	} catch (error) {
		tell(() => host.onError?.(error));
		return false;
	}
}
function entryOf(call, violations, { outcome, approval, stage }) {
	return {
		time: new Date().toISOString(),
		tool: typeof call.tool === "string" ? call.tool.slice(0, LONGEST_NAME) : "",
		outcome,
		violations: violations.map(({ parameter, constraint }) => ({
			parameter: parameter.slice(0, LONGEST_NAME),
			constraint
		})),
		caller: callerOf(call),
		approval,
		stage
	};
}
const CLIENT_CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
var Refused = class {
	violations;
	constructor(violations) {
		this.violations = violations;
	}
};
function refuseIf(violations) {
	if (violations.length > 0) throw new Refused(violations);
}
function refuse(constraint, message) {
	throw new Refused([callViolation(constraint, message)]);
}
var Admission = class {
	exchange;
	host;
	approval;
	constructor(exchange, host) {
		this.exchange = exchange;
		this.host = host;
	}
	run(judge, bar) {
		return this.host.reportOnly ? this.#observe(judge, bar) : this.#enforce(judge, bar);
	}
	async #enforce(given, bar) {
		const { call, round } = this.exchange;
		const judge = this.#screen(given, bar);
		const { approval } = judge.tool;
		refuseIf(await this.#judgeCall(judge));
		const quoted = judge.fingerprintsIn(call.arguments);
		const answer = approval && round ? answerIn(round, call) : void 0;
		const needsAsking = approval && answer === void 0 && !(round && continuesApproved(round, call));
		if (answer !== void 0 && !isApproval(answer)) this.#decline();
		if (needsAsking) {
			refuseIf(await this.#compareFingerprints(judge));
			const question = await this.#ask(judge);
			if (question) return question;
		}
		if (approval) this.approval = "approved";
		if (!needsAsking && quoted.length === 0) return this.#proceed(judge, [], answer !== void 0);
		return inTurn(quoted.map(([, text]) => text), async () => {
			refuseIf(await this.#judgeCall(judge));
			refuseIf(await this.#compareFingerprints(judge));
			return this.#proceed(judge, [], answer !== void 0);
		});
	}
	async #observe(given, bar) {
		let violations = [];
		try {
			const judge = this.#screen(given, bar);
			refuseIf(await this.#judgeCall(judge));
			refuseIf(await this.#compareFingerprints(judge));
			if (judge.tool.approval) {
				this.#requireSomeoneToAsk();
				this.approval = "not-asked";
			}
		} catch (error) {
			if (!(error instanceof Refused)) throw error;
			({violations} = error);
		}
		return this.#proceed(given, violations, false);
	}
	#screen(judge, bar) {
		const { call, isTask, violations = [] } = this.exchange;
		if (!judge || bar) throw new Refused([bar ?? NO_CONTRACT]);
		refuseIf(violations);
		if (isTask && judge.fingerprintsIn(call.arguments).length > 0) refuse("task", "this tool cannot be guarded as a task");
		return judge;
	}
	async #proceed(judge, violations, withoutAnswers) {
		const { exchange, host, approval } = this;
		if (exchange.isCancelled()) refuse("cancelled", "the client cancelled the call");
		if (host.log !== void 0 || violations.length > 0) {
			const outcome = violations.length > 0 ? "would-refuse" : "admitted";
			if (!await record(host, exchange.call, violations, {
				outcome,
				approval
			})) refuse("log", "the guard's log cannot be written");
		}
		return exchange.run(withoutAnswers, judge);
	}
	#judgeCall(judge) {
		const answers = new Answers(this.exchange.call, this.host);
		return answers.settled(() => judge.judgeCall(answers, true));
	}
	#requireSomeoneToAsk() {
		if (this.host.approve || showsForms(this.exchange.clientCapabilities)) return;
		this.approval = "unavailable";
		refuse("human_approval", "a person must approve this call, and the client does not support elicitation");
	}
	#decline() {
		this.approval = "declined";
		refuse("human_approval", "the call was not approved");
	}
	async #ask({ tool }) {
		const { exchange, host } = this;
		const { call, round } = exchange;
		const { approve } = host;
		this.#requireSomeoneToAsk();
		const summary = summaryOf(tool, call.arguments);
		if (!approve && round) return askInNextRound(call, summary);
		const answers = new Answers(call, host);
		const isApproved = await answers.settled(() => answers.ask("approve", "", async () => approve ? approve(call, summary) : isApproval(await exchange.elicit(approvalForm(summary)))));
		if (isApproved === true) return void 0;
		if (isAnswered(isApproved)) this.#decline();
		this.approval = "unavailable";
		refuse("human_approval", "asking for approval failed");
	}
	#compareFingerprints(judge) {
		const { call } = this.exchange;
		const answers = new Answers(call, this.host);
		return answers.settled(() => judge.fingerprintsIn(call.arguments).flatMap(([parameter, text]) => {
			const current = answers.ask("fingerprint", parameter, () => this.host.fingerprint?.(call, parameter));
			if (current === text) return [];
			return [{
				parameter,
				constraint: "Fingerprint",
				message: typeof current === "string" ? "the data has changed since the preview; preview it again" : "the host gave no current fingerprint to compare with"
			}];
		}));
	}
};
const toolsByTask = new Recent(1e5);
function startsTask(tool, result) {
	const id = own(result.resultType === "task" ? result : result.task, "taskId");
	if (typeof id !== "string") return false;
	toolsByTask.set(id, [...new Set([...toolsOfTask(id), tool])]);
	return true;
}
function toolsOfTask(id) {
	return toolsByTask.get(id ?? null) ?? [];
}
const GUARDED_METHODS = [
	"tools/call",
	"tools/list",
	"tasks/get",
	"tasks/result"
];
const UNKNOWN_TASK = callViolation("task", "the guard did not see this task start, so cannot tell its contract");
var Guard = class {
	host;
	barred;
	#judges = new Map();
	constructor(contracts, host, barred = new Map()) {
		this.host = host;
		this.barred = barred;
		for (const [name, judge] of contracts.flatMap(({ judges }) => [...judges])) {
			if (this.#judges.has(name)) throw new Error(`the tool ${code(name)} has two contracts`);
			const [fault] = judge.facts.rootFaults(host);
			if (fault !== void 0) throw new Error(fault);
			this.#judges.set(name, judge);
		}
	}
	get asksForApproval() {
		return !this.host.reportOnly && [...this.#judges.values()].some(({ tool }) => tool.approval);
	}
	async call(exchange) {
		const { tool } = exchange.call;
		const admission = new Admission(exchange, this.host);
		try {
			return await admission.run(this.#judges.get(tool), this.barred.get(tool));
		} catch (error) {
			if (!(error instanceof Refused)) throw error;
			await record(this.host, exchange.call, error.violations, {
				outcome: "refused",
				approval: admission.approval
			});
			return refusal(error.violations);
		}
	}
	judgesResultOf({ method, call }) {
		return method !== "tools/call" || this.#judges.get(call.tool)?.tool.returns !== void 0;
	}
	review({ method, call, taskId }, result) {
		if (method === "tools/list") return this.host.reportOnly ? result : this.#list(result);
		if (method === "tasks/result") return this.#reviewTaskResult(call, taskId, result);
		if (method !== "tools/call") return this.#reviewTask(call, taskId, result);
		const judge = this.#judges.get(call.tool);
		const isQuestion = result.resultType === "input_required";
		if (isQuestion && judge?.tool.approval) extendApproval(call, result);
		const isTask = startsTask(call.tool, result);
		if (!judge?.tool.returns) return result;
		if (!((isQuestion || isTask) && !carriesOutput(result))) return this.#reviewResult(judge, call, result);
		return isTask ? this.#reviewTask(call, result.taskId, result) : result;
	}
	async objectAfterRun(call, violations) {
		const { reportOnly } = this.host;
		await record(this.host, call, violations, {
			outcome: reportOnly ? "would-refuse" : "refused",
			stage: "result"
		});
		return reportOnly ? void 0 : refusal(violations);
	}
	#list(result) {
		const { tools } = result;
		if (tools === void 0) return result;
		return {
			...result,
			tools: (isList(tools) ? tools : []).filter(isObject).flatMap((definition) => {
				const judge = this.#judges.get(definition.name);
				if (!judge || this.barred.has(judge.tool.name)) return [];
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
	async #reviewResult(judge, call, result) {
		if (result.isError === true) return result;
		const answers = new Answers(call, this.host);
		const { violations, mended } = await answers.settled(() => judge.judgeResult(answers, result));
		if (violations.length === 0) return result;
		if (!mended) return this.#withhold(call, result, violations);
		await record(this.host, call, violations, {
			outcome: "admitted",
			stage: "result"
		});
		return this.host.reportOnly ? result : mended;
	}
	async #withhold(call, result, violations) {
		const preface = "the tool ran, but its result is withheld";
		const prefaced = violations.map((violation) => ({
			...violation,
			message: `${preface}: ${violation.message}`
		}));
		const refused = await this.objectAfterRun(call, prefaced);
		if (!refused) return result;
		return result.resultType === void 0 ? refused : {
			resultType: "complete",
			...refused
		};
	}
	async #reviewTask(call, taskId, task) {
		if (task.result === void 0) return task;
		const given = isObject(task.result) ? task.result : { structuredContent: task.result };
		const result = await this.#reviewTaskResult(call, taskId, given);
		return result === given ? task : {
			...task,
			result
		};
	}
	async #reviewTaskResult(call, taskId, result) {
		const tools = toolsOfTask(taskId);
		if (tools.length === 0 && [...this.#judges.values()].some(({ tool }) => tool.returns)) return this.#withhold(call, result, [UNKNOWN_TASK]);
		let reviewed = result;
		for (const tool of tools) {
			const judge = this.#judges.get(tool);
			if (judge) reviewed = await this.#reviewResult(judge, {
				...call,
				tool
			}, reviewed);
		}
		return reviewed;
	}
};
function carriesOutput(result) {
	return result.structuredContent !== void 0 || isList(result.content) && result.content.length > 0;
}
export { callerOf as a, fingerprint as c, callViolation as d, violationsOf as f, tell as h, appendToLog as i, CONTRACT_VIOLATION as l, isAnswered as m, Guard as n, APPROVAL_MILLISECONDS as o, Answers as p, CLIENT_CAPABILITIES_KEY as r, showsForms as s, GUARDED_METHODS as t, NO_CONTRACT as u };
