// Follows each handler with the tool's parameters as its arguments.
import { groupBy } from '../../model/collections.js';
import type { FunctionEntry } from '../../model/config.js';
import { type Handler, isWrite, type Operation, siteOf } from '../../model/handler.js';
import { isList, isObject, type JsonObject, own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { isWithin, type Span } from '../../model/source.js';
import type { Machine } from '../machine/machine.js';
import { Stored } from '../machine/request.js';
import { Summaries } from '../machine/summaries.js';
import { argumentNamed } from '../machine/terms.js';
import { placeOf, type Unknown } from '../machine/values.js';
import { withNameOfTool } from '../operations/http.js';
import type { Declared } from '../servers/declarations.js';
import type { Answer, Offer } from '../servers/servers.js';
import { evidenceIn, routeOf } from './evidence.js';
import { FollowedRequest } from './request.js';
import { alwaysFails, structuredIn } from './results.js';
import { textsIn } from './texts.js';
import { conditionsOfSuccess } from './uses.js';
import { Vouchers } from './vouchers.js';

/** A name that no tool has. */
const NO_TOOL = '\0';
/** So many tools must share a write that is not to a file, for it to be housekeeping and not their own job. */
const LEAST_SHARERS = 3;

export function followAll(
  m: Machine,
  declared: readonly Declared[],
  functions: readonly FunctionEntry[],
): (Handler | undefined)[] {
  m.state(Vouchers).entries = functions;
  const followEach = (follower = new Follower(m)) => declared.map((one) => follower.handlerOf(one));
  let handlers = followEach();
  // One handler may store a client that an earlier one had to take for unknown.
  const { values, missed } = m.state(Stored);
  if ([...missed].some((slot) => values.has(slot))) {
    m.state(Summaries).forget();
    handlers = followEach();
  }
  return withReadOnlyMode(m, declared, withSharedHousekeeping(handlers));
}

function withSharedHousekeeping(handlers: readonly (Handler | undefined)[]): (Handler | undefined)[] {
  const chores = handlers.flatMap((handler) => [
    ...new Set(handler?.operations.filter(({ isHousekeeping }) => isHousekeeping).map(siteOf)),
  ]);
  const sharers = groupBy(chores, (site) => site);
  const isJob = (operation: Operation): boolean =>
    operation.isHousekeeping &&
    operation.what !== 'writes a file' &&
    sharers.get(siteOf(operation))!.length < LEAST_SHARERS;
  return handlers.map(
    (handler) =>
      handler && {
        ...handler,
        operations: handler.operations.map((it) => (isJob(it) ? { ...it, isHousekeeping: false } : it)),
      },
  );
}

/** Where some handler that writes asks for a read-only setting, each that writes is followed again with that on. */
function withReadOnlyMode(
  m: Machine,
  declared: readonly Declared[],
  handlers: readonly (Handler | undefined)[],
): (Handler | undefined)[] {
  const writes = (handler: Handler | undefined): boolean =>
    handler?.operations.some((operation) => isWrite(operation) && !operation.isHousekeeping) === true;
  if (!m.state(Settings).readOnly) return [...handlers];
  m.state(Summaries).forget();
  const follower = new Follower(m, true);
  return handlers.map((handler, index) => {
    if (!handler || !writes(handler)) return handler;
    const stillWrites = writes(withSharedHousekeeping([follower.handlerOf(declared[index]!)])[0]);
    return { ...handler, readOnlyMode: { setting: m.state(Settings).readOnly!, stillWrites } };
  });
}

class Settings {
  readOnly: string | undefined = undefined;
}

function parametersOf(json: JsonObject): readonly string[] {
  const properties = own(own(json, 'inputSchema'), 'properties');
  const listed = own(json, 'arguments');
  const template = own(json, 'uriTemplate');
  if (isObject(properties)) return Object.keys(properties);
  if (isList(listed)) return listed.map((argument) => own(argument, 'name')).filter((name) => typeof name === 'string');
  return typeof template === 'string' ? Array.from(template.matchAll(/[{,][+#./;?&]?(\w+)/g), ([, name]) => name!) : [];
}

/** What one request showed. */
interface Run extends Required<
  Pick<Handler, 'operations' | 'flows' | 'uses' | 'asksFirst' | 'texts' | 'results' | 'isCutShort'>
> {
  readonly request: FollowedRequest;
  readonly fails: boolean;
}

class Follower {
  readonly #common = new Map<Answer, Run>();

  constructor(
    private readonly m: Machine,
    private readonly isReadOnly = false,
  ) {}

  handlerOf({ definition, offers }: Declared): Handler | undefined {
    const byAnswer = new Map(offers.flatMap((offer) => (offer.answer ? [[offer.answer, offer] as const] : [])));
    // Two entry points that register one function give two answers from one site.
    const bySite = new Map(
      [...byAnswer.values()].map((offer) => [`${offer.site.file.path}:${offer.site.start}`, offer]),
    );
    const all = [...bySite.values()].map((offer) => this.#handlerOf(definition, offer));
    const [first, second] = all;
    if (!second) return first;
    return {
      ...first!,
      operations: all.flatMap(({ operations }) => operations),
      flows: all.flatMap(({ flows }) => flows),
      uses: all.flatMap(({ uses }) => uses),
      asksFirst: all.every(({ asksFirst }) => asksFirst),
      texts: all.flatMap(({ texts }) => texts),
      isCutShort: all.some(({ isCutShort }) => isCutShort),
      reads: all.every(({ reads }) => reads) ? all.flatMap(({ reads }) => reads!) : undefined,
      isUnknownToDispatcher: all.every(({ isUnknownToDispatcher }) => isUnknownToDispatcher),
    };
  }

  #handlerOf({ name, json, extent }: Declared['definition'], { answer, site, isDispatched }: Offer): Handler {
    const { request, fails, ...found } = this.#follow(answer!, name, json, site);
    // One handler may serve every tool. What it does for a name that no tool has is no evidence about any one.
    if (isDispatched && !this.#common.has(answer!)) this.#common.set(answer!, this.#follow(answer!, NO_TOOL, {}, site));
    const common = this.#common.get(answer!);
    const routes = new Set(common?.operations.map(routeOf));
    const operations = found.operations
      .filter((operation) => !routes.has(routeOf(operation)))
      .map((operation) => withNameOfTool(operation, name));
    const served = parametersOf(json);
    const names = [...request.used].filter(
      ([param]) => !request.isSpread || ['', ...served].includes(param.split('.')[0]!),
    );
    const reads = names.map(([param, at]) => ({
      param,
      at: placeOf(at),
      isShared: common?.request.used.has(param) === true,
    }));
    const body = [...request.bodies].find((one) => isWithin(one, extent!));
    return {
      ...found,
      at: placeOf(site),
      body: body && placeOf(body),
      operations,
      reads: fails || found.isCutShort ? undefined : reads,
      dereferences: Array.from(request.dereferences, ([param, at]) => ({ param, at: placeOf(at) })),
      isUnknownToDispatcher: fails && common?.fails && operations.length === 0 && reads.every((it) => it.isShared),
    };
  }

  #follow(answer: Answer, name: string, json: JsonObject, at: Span): Run {
    const { m } = this;
    const abandoned = m.budget.abandoned.length;
    const restore = m.checkpoint();
    const request = (m.request = new FollowedRequest(m, this.isReadOnly));
    m.open();
    const args = m.object(at);
    for (const param of parametersOf(json))
      args.slots.set(param, { value: argumentNamed(param, at), key: at, owner: m.branch });
    args.rest.value = argumentNamed('', at);
    const answered: { -readonly [K in 'texts' | 'results' | 'fails']: Run[K] } = {
      texts: [],
      results: [],
      fails: false,
    };
    let onSuccess: readonly Unknown[] = [];
    const isDone = m.attempt(() => {
      const result = answer(args, name);
      onSuccess = conditionsOfSuccess(m, result);
      answered.fails = alwaysFails(m, result);
      answered.texts = textsIn(m, result);
      if (own(json, 'outputSchema') !== undefined && !m.exit) answered.results = structuredIn(m, result);
    }, LIMITS.stepsPerRequest);
    const evidence = evidenceIn(request, onSuccess);
    m.state(Settings).readOnly ??= request.readOnlySetting;
    request.finish();
    restore();
    m.request = undefined;
    return { ...evidence, ...answered, request, isCutShort: !isDone || m.budget.abandoned.length > abandoned };
  }
}
