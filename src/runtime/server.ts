import { SNAPSHOT_VARIABLE } from '../model/environment.js';
import { isObject, type Json, type JsonObject, own } from '../model/json.js';
import { CLIENT_CAPABILITIES_KEY, type Exchange } from './admission.js';
import { APPROVAL_MILLISECONDS } from './approval.js';
import type { Contracts } from './contracts.js';
import { type RunningCall, runningCall } from './fetch.js';
import { Guard, GUARDED_METHODS, type Question } from './guard.js';
import type { AuthInfo, Awaitable, Call, GuardOptions } from './host.js';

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
type LookUp = (method: string) => Handler | undefined;

interface SdkServer {
  readonly _requestHandlers?: Map<string, Handler>;
  /** Since SDK 2 has middleware: a handler with that around it. */
  _resolveRequestHandler?: LookUp;
  readonly use?: unknown;
  readonly fallbackRequestHandler?: Handler;
  readonly onerror?: (error: unknown) => void;
  getClientCapabilities(): Json | undefined;
  getNegotiatedProtocolVersion?(): string | undefined;
  elicitInput(params: JsonObject, options: object): Promise<Json>;
}

const FIRST_REVISION_WITH_ROUNDS = '2026-07-28';

const guarded = new WeakSet<SdkServer>();

/** Puts every tool of a server behind its contract, whether the tool is registered before or after this call. */
export function guardServer<Server extends GuardableServer>(
  server: Server,
  contracts: Contracts | readonly Contracts[],
  options: GuardOptions = {},
): Server {
  const sdk = ('setRequestHandler' in server ? server : server.server) as unknown as SdkServer | undefined;
  const handlers = sdk?._requestHandlers;
  // With middleware but without the look-up that adds it, tools could be served past the guard.
  if (!sdk || !(handlers instanceof Map) || (sdk.use && !sdk._resolveRequestHandler)) {
    throw new TypeError('guardServer needs an McpServer or a Server of the MCP TypeScript SDK, version 1 or 2');
  }
  if (guarded.has(sdk)) throw new Error('the server is guarded already; pass all its contracts in one list');
  const guard = new Guard([contracts].flat(), { onError: (error) => sdk.onerror?.(error), ...options });
  guarded.add(sdk);

  const guarding =
    (lookUp: LookUp): LookUp =>
    (method) => {
      const isGuarded =
        GUARDED_METHODS.includes(method) && !(method === 'tools/list' && process.env[SNAPSHOT_VARIABLE]);
      if (!isGuarded) return lookUp(method);
      const handler = lookUp(method) ?? sdk.fallbackRequestHandler;
      if (!handler) return undefined;
      if (method === 'tools/call') {
        return (request, context) => guard.call(exchangeOf(sdk, guard, options, handler, request, context));
      }
      return async (request, context) =>
        review(
          guard,
          { method, call: callOf(request, context), taskId: request.params?.taskId },
          await handler(request, context),
        );
    };
  // The guard takes the outermost look-up of a request's handler, so that no route and no middleware avoids it.
  if (sdk._resolveRequestHandler) sdk._resolveRequestHandler = guarding(sdk._resolveRequestHandler.bind(sdk));
  else handlers.get = guarding(handlers.get.bind(handlers));
  return server;
}

function callOf({ params }: Request, context: HandlerContext): Call {
  const { name = '', arguments: values = {} } = params ?? {};
  const { authInfo } = context.http ?? context;
  return { tool: name as string, arguments: values as JsonObject, authInfo, context };
}

function review(guard: Guard, question: Question, result: Json): Awaitable<Json> {
  return isObject(result) ? guard.review(question, result) : result;
}

function exchangeOf(
  sdk: SdkServer,
  guard: Guard,
  { reportOnly = false }: GuardOptions,
  handler: Handler,
  request: Request,
  context: HandlerContext,
): Exchange<Json> {
  const { mcpReq } = context;
  const call = callOf(request, context);
  const signal = (mcpReq ?? context).signal!;
  const hasRounds = mcpReq && (sdk.getNegotiatedProtocolVersion?.() ?? '') >= FIRST_REVISION_WITH_ROUNDS;
  return {
    call,
    isTask: request.params?.task !== undefined,
    clientCapabilities: hasRounds ? own(mcpReq.envelope, CLIENT_CAPABILITIES_KEY) : sdk.getClientCapabilities(),
    round: hasRounds ? { inputResponses: mcpReq.inputResponses, requestState: mcpReq.requestState() } : undefined,
    isCancelled: () => signal.aborted,
    elicit: (params) =>
      sdk.elicitInput(params, { relatedRequestId: request.id, signal, timeout: APPROVAL_MILLISECONDS }),
    run: async (withoutAnswers, judge) => {
      const effects = judge?.tool.manifest.effects ?? [];
      const running: RunningCall = {
        mayWrite: effects.includes('write') || effects.includes('destructive'),
        reportOnly,
      };
      const given =
        withoutAnswers && mcpReq ? { ...context, mcpReq: { ...mcpReq, inputResponses: undefined } } : context;
      const [ending] = await Promise.allSettled([runningCall.run(running, async () => handler(request, given))]);
      // A handler that failed because `guardedFetch` refused it is reported as a violation.
      const hasFailed = ending.status === 'rejected' || own(ending.value, 'isError') === true;
      const refused =
        running.refused && (hasFailed || reportOnly) && (await guard.objectAfterRun(call, [running.refused]));
      if (refused) return refused;
      if (ending.status === 'rejected') throw ending.reason;
      return review(guard, { method: 'tools/call', call }, ending.value);
    },
  };
}
