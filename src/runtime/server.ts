import { SNAPSHOT_VARIABLE } from '../model/definition.js';
import { type Json, type JsonObject, own } from '../model/json.js';
import { APPROVAL_MILLISECONDS } from './approval.js';
import type { Contracts } from './contracts.js';
import { CLIENT_CAPABILITIES_KEY, type Exchange, Guard } from './guard.js';
import type { AuthInfo, GuardOptions } from './host.js';

interface LowLevelServer {
  setRequestHandler(...args: never[]): unknown;
}

/** An `McpServer` or a low-level `Server`, of SDK 1 or 2. */
export type GuardableServer = LowLevelServer | { readonly server: LowLevelServer };

interface Request {
  readonly id: string | number;
  readonly params?: JsonObject;
}

/** A handler's second argument: SDK 1 has the first two members, SDK 2 the others. */
interface HandlerContext {
  readonly signal?: AbortSignal;
  readonly authInfo?: AuthInfo;
  readonly http?: { readonly authInfo?: AuthInfo };
  readonly mcpReq?: {
    readonly signal: AbortSignal;
    readonly envelope?: JsonObject;
    readonly inputResponses?: JsonObject;
    requestState(): Json | undefined;
  };
}

type Handler = (request: Request, context: HandlerContext) => Promise<Json>;

interface SdkServer {
  readonly _requestHandlers?: Map<string, Handler>;
  readonly fallbackRequestHandler?: Handler;
  readonly onerror?: (error: unknown) => void;
  getClientCapabilities(): Json | undefined;
  getNegotiatedProtocolVersion?(): string | undefined;
  elicitInput(params: JsonObject, options: object): Promise<Json>;
}

const FIRST_REVISION_WITH_ROUNDS = '2026-07-28';

/** Puts every tool of a server behind its contract, whether the tool is registered before or after this call. */
export function guardServer<Server extends GuardableServer>(
  server: Server,
  contracts: Contracts | readonly Contracts[],
  options: GuardOptions = {},
): Server {
  const sdk = ('setRequestHandler' in server ? server : server.server) as unknown as SdkServer | undefined;
  // SDK 1 has no middleware. Both look up a request's handler in this table, last of all, so no route avoids it.
  const handlers = sdk?._requestHandlers;
  if (!sdk || !(handlers instanceof Map)) {
    throw new TypeError('guardServer needs an McpServer or a Server of the MCP TypeScript SDK, version 1 or 2');
  }
  if (Object.hasOwn(handlers, 'get'))
    throw new Error('the server is guarded already; pass all its contracts in one list');
  const guard = new Guard([contracts].flat(), { onError: (error) => sdk.onerror?.(error), ...options });
  const lookUp = handlers.get.bind(handlers);
  handlers.get = (method) => {
    const isGuarded = method === 'tools/call' || (method === 'tools/list' && !process.env[SNAPSHOT_VARIABLE]);
    if (!isGuarded) return lookUp(method);
    const handler = lookUp(method) ?? sdk.fallbackRequestHandler;
    if (!handler) return undefined;
    return method === 'tools/list'
      ? async (request, context) => guard.list(await handler(request, context))
      : (request, context) => guard.call(exchangeOf(sdk, handler, request, context));
  };
  return server;
}

function exchangeOf(sdk: SdkServer, handler: Handler, request: Request, context: HandlerContext): Exchange {
  const { name, arguments: values = {}, task } = request.params ?? {};
  const { mcpReq } = context;
  const signal = (mcpReq ?? context).signal!;
  const hasRounds = mcpReq && (sdk.getNegotiatedProtocolVersion?.() ?? '') >= FIRST_REVISION_WITH_ROUNDS;
  return {
    call: {
      tool: name as string,
      arguments: values as JsonObject,
      authInfo: (context.http ?? context).authInfo,
      context,
    },
    isTask: task !== undefined,
    signal,
    clientCapabilities: hasRounds ? own(mcpReq.envelope, CLIENT_CAPABILITIES_KEY) : sdk.getClientCapabilities(),
    round: hasRounds ? { inputResponses: mcpReq.inputResponses, requestState: mcpReq.requestState() } : undefined,
    elicit: (params) =>
      sdk.elicitInput(params, { relatedRequestId: request.id, signal, timeout: APPROVAL_MILLISECONDS }),
    run: (withoutAnswers) =>
      handler(
        request,
        withoutAnswers && mcpReq ? { ...context, mcpReq: { ...mcpReq, inputResponses: undefined } } : context,
      ),
  };
}
