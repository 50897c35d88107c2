import "./runtime-contracts.js";
import { AsyncLocalStorage } from "node:async_hooks";
import { d as callViolation, l as CONTRACT_VIOLATION, n as Guard, o as APPROVAL_MILLISECONDS, r as CLIENT_CAPABILITIES_KEY, t as GUARDED_METHODS } from "./runtime-guard.js";
import { Ln as isObject, n as SNAPSHOT_VARIABLE, zn as own } from "./model.js";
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
	if (call?.reportOnly) return request ? fetch(request) : fetch(input, init);
	throw Object.assign(new Error(violation.message), { code: CONTRACT_VIOLATION });
};
const FIRST_REVISION_WITH_ROUNDS = "2026-07-28";
const guarded = new WeakSet();
function guardServer(server, contracts, options = {}) {
	const sdk = "setRequestHandler" in server ? server : server.server;
	const handlers = sdk?._requestHandlers;
	if (!sdk || !(handlers instanceof Map) || sdk.use && !sdk._resolveRequestHandler) throw new TypeError("guardServer needs an McpServer or a Server of the MCP TypeScript SDK, version 1 or 2");
	if (guarded.has(sdk)) throw new Error("the server is guarded already; pass all its contracts in one list");
	const guard = new Guard([contracts].flat(), {
		onError: (error) => sdk.onerror?.(error),
		...options
	});
	guarded.add(sdk);
	const guarding = (lookUp) => (method) => {
		if (!(GUARDED_METHODS.includes(method) && !(method === "tools/list" && process.env["TOOLCHARTER_SNAPSHOT"]))) return lookUp(method);
		const handler = lookUp(method) ?? sdk.fallbackRequestHandler;
		if (!handler) return void 0;
		if (method === "tools/call") return (request, context) => guard.call(exchangeOf(sdk, guard, options, handler, request, context));
		return async (request, context) => review(guard, {
			method,
			call: callOf(request, context),
			taskId: request.params?.taskId
		}, await handler(request, context));
	};
	if (sdk._resolveRequestHandler) sdk._resolveRequestHandler = guarding(sdk._resolveRequestHandler.bind(sdk));
	else handlers.get = guarding(handlers.get.bind(handlers));
	return server;
}
function callOf({ params }, context) {
	const { name = "", arguments: values = {} } = params ?? {};
	const { authInfo } = context.http ?? context;
	return {
		tool: name,
		arguments: values,
		authInfo,
		context
	};
}
function review(guard, question, result) {
	return isObject(result) ? guard.review(question, result) : result;
}
function exchangeOf(sdk, guard, { reportOnly = false }, handler, request, context) {
	const { mcpReq } = context;
	const call = callOf(request, context);
	const signal = (mcpReq ?? context).signal;
	const hasRounds = mcpReq && (sdk.getNegotiatedProtocolVersion?.() ?? "") >= FIRST_REVISION_WITH_ROUNDS;
	return {
		call,
		isTask: request.params?.task !== void 0,
		clientCapabilities: hasRounds ? own(mcpReq.envelope, CLIENT_CAPABILITIES_KEY) : sdk.getClientCapabilities(),
		round: hasRounds ? {
			inputResponses: mcpReq.inputResponses,
			requestState: mcpReq.requestState()
		} : void 0,
		isCancelled: () => signal.aborted,
		elicit: (params) => sdk.elicitInput(params, {
			relatedRequestId: request.id,
			signal,
			timeout: APPROVAL_MILLISECONDS
		}),
		run: async (withoutAnswers, judge) => {
			const effects = judge?.tool.manifest.effects ?? [];
			const running = {
				mayWrite: effects.includes("write") || effects.includes("destructive"),
				reportOnly
			};
			const given = withoutAnswers && mcpReq ? {
				...context,
				mcpReq: {
					...mcpReq,
					inputResponses: void 0
				}
			} : context;
			const [ending] = await Promise.allSettled([runningCall.run(running, async () => handler(request, given))]);
			const hasFailed = ending.status === "rejected" || own(ending.value, "isError") === true;
			const refused = running.refused && (hasFailed || reportOnly) && await guard.objectAfterRun(call, [running.refused]);
			if (refused) return refused;
			if (ending.status === "rejected") throw ending.reason;
			return review(guard, {
				method: "tools/call",
				call
			}, ending.value);
		}
	};
}
export { guardedFetch as n, guardServer as t };
