import { n as Guard, r as APPROVAL_MILLISECONDS, t as CLIENT_CAPABILITIES_KEY } from "./runtime-guard.js";
import "./model-definition.js";
import { i as own } from "./model-json.js";
const FIRST_REVISION_WITH_ROUNDS = "2026-07-28";
function guardServer(server, contracts, options = {}) {
	const sdk = "setRequestHandler" in server ? server : server.server;
	const handlers = sdk?._requestHandlers;
	if (!sdk || !(handlers instanceof Map)) throw new TypeError("guardServer needs an McpServer or a Server of the MCP TypeScript SDK, version 1 or 2");
	if (Object.hasOwn(handlers, "get")) throw new Error("the server is guarded already; pass all its contracts in one list");
	const guard = new Guard([contracts].flat(), {
		onError: (error) => sdk.onerror?.(error),
		...options
	});
	const lookUp = handlers.get.bind(handlers);
	handlers.get = (method) => {
		if (!(method === "tools/call" || method === "tools/list" && !process.env["TOOLCHARTER_SNAPSHOT"])) return lookUp(method);
		const handler = lookUp(method) ?? sdk.fallbackRequestHandler;
		if (!handler) return void 0;
		return method === "tools/list" ? async (request, context) => guard.list(await handler(request, context)) : (request, context) => guard.call(exchangeOf(sdk, handler, request, context));
	};
	return server;
}
function exchangeOf(sdk, handler, request, context) {
	const { name, arguments: values = {}, task } = request.params ?? {};
	const { mcpReq } = context;
	const signal = (mcpReq ?? context).signal;
	const hasRounds = mcpReq && (sdk.getNegotiatedProtocolVersion?.() ?? "") >= FIRST_REVISION_WITH_ROUNDS;
	return {
		call: {
			tool: name,
			arguments: values,
			authInfo: (context.http ?? context).authInfo,
			context
		},
		isTask: task !== void 0,
		signal,
		clientCapabilities: hasRounds ? own(mcpReq.envelope, CLIENT_CAPABILITIES_KEY) : sdk.getClientCapabilities(),
		round: hasRounds ? {
			inputResponses: mcpReq.inputResponses,
			requestState: mcpReq.requestState()
		} : void 0,
		elicit: (params) => sdk.elicitInput(params, {
			relatedRequestId: request.id,
			signal,
			timeout: APPROVAL_MILLISECONDS
		}),
		run: (withoutAnswers) => handler(request, withoutAnswers && mcpReq ? {
			...context,
			mcpReq: {
				...mcpReq,
				inputResponses: void 0
			}
		} : context)
	};
}
export { guardServer as t };
