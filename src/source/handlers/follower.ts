// Follows each handler with the tool's parameters as its arguments.
import { memoised } from '../../model/collections.js';
import { type Handler, routeOf } from '../../model/handler.js';
import { isList, isObject, type JsonObject, own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { isWithin, type Span } from '../../model/source.js';
import type { Node } from '../ir/nodes.js';
import { nodesIn } from '../ir/walk.js';
import { optionsOf } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { identityOf } from '../machine/objects.js';
import { argumentNamed } from '../machine/terms.js';
import { isFunction, placeOf, stringOf, type Unknown } from '../machine/values.js';
import { withNameOfTool } from '../operations/tool-names.js';
import type { Declared } from '../servers/declarations.js';
import type { Answer, Offer } from '../servers/servers.js';
import { evidenceIn } from './evidence.js';
import { valuesNamedBy } from './reach.js';
import { FollowedRequest } from './request.js';
import { alwaysFails, structuredIn } from './results.js';
import { textsIn } from './texts.js';
import { conditionsOfSuccess } from './uses.js';

/** A name that no tool has. */
const NO_TOOL = '\0';

function parametersOf(json: JsonObject): readonly string[] {
  const properties = own(own(json, 'inputSchema'), 'properties');
  const listed = own(json, 'arguments');
  const template = own(json, 'uriTemplate');
  if (isObject(properties)) return Object.keys(properties);
  if (isList(listed)) return listed.map((argument) => own(argument, 'name')).filter((name) => typeof name === 'string');
  return typeof template === 'string' ? Array.from(template.matchAll(/[{,][+#./;?&]?(\w+)/g), ([, name]) => name!) : [];
}

function wordsOf({ entry }: Offer): string | undefined {
  return entry.kind === 'object' ? stringOf(entry.slots.get('description')?.value) : undefined;
}

const namesIn = memoised(
  (body: Node) =>
    new Set(
      [...nodesIn(body)].flatMap((node) =>
        node.op === 'name' || (node.op === 'get' && !node.isQuiet) ? node.name : [],
      ),
    ),
);

/** Equal where one handler, with the same code within its reach, is registered in two places, as for two transports. */
function codeOf({ handler }: Offer): string | undefined {
  if (handler?.kind !== 'object' || !handler.closure) return undefined;
  const { code, scope } = handler.closure;
  const near = valuesNamedBy(code.body, scope).flatMap(optionsOf);
  const held = near.flatMap((value) =>
    value.kind === 'object' ? [...value.slots.values()].flatMap((slot) => optionsOf(slot.value)) : [],
  );
  const types = near.flatMap((value) => (value.kind === 'object' && value.type) || []);
  const constants = near.flatMap((value) => (value.kind === 'primitive' ? [value.value] : []));
  return JSON.stringify([[code, ...types, ...[...near, ...held].filter(isFunction)].map(identityOf), constants]);
}

/** What one request showed. */
interface Run extends Required<
  Pick<Handler, 'operations' | 'flows' | 'uses' | 'asksFirst' | 'texts' | 'results' | 'isCutShort'>
> {
  readonly request: FollowedRequest;
  readonly fails: boolean;
}

export class Follower {
  /** The name of the read-only setting, if some handler tests one. */
  readOnlySetting: string | undefined = undefined;
  readonly #common = new Map<Answer, Run>();

  constructor(
    private readonly m: Machine,
    private readonly isReadOnly = false,
  ) {}

  handlerOf({ definition, offers }: Declared): Handler | undefined {
    const byAnswer = new Map(offers.flatMap((offer) => (offer.answer ? [[offer.answer, offer] as const] : [])));
    // Two entry points that register one function give two answers from one site. A helper's site may have others.
    const bySite = new Map(
      [...byAnswer.values()].map((offer) => [`${offer.site.file.path}:${offer.site.start} ${wordsOf(offer)}`, offer]),
    );
    const byCode = new Map([...bySite].map(([site, offer]) => [codeOf(offer) ?? site, offer]));
    const all = [...byCode.values()].map((offer) => this.#handlerOf(definition, offer));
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

  /** The routes of what a handler that serves every tool does for a name that no tool has. */
  commonTo(answer: Answer): Set<string> {
    return new Set(this.#common.get(answer)?.operations.map(routeOf));
  }

  #handlerOf({ name, json, extent }: Declared['definition'], { answer, site, isDispatched }: Offer): Handler {
    const { request, fails, ...found } = this.#follow(answer!, name, json, site);
    if (isDispatched && !this.#common.has(answer!)) this.#common.set(answer!, this.#follow(answer!, NO_TOOL, {}, site));
    const common = this.#common.get(answer!);
    const routes = new Set(common?.operations.map(routeOf));
    const operations = withNameOfTool(found.operations, name);
    const doesMore = operations.some((operation) => !routes.has(routeOf(operation)));
    const served = parametersOf(json);
    const names = [...request.used].filter(
      ([param]) => !request.isSpread || ['', ...served].includes(param.split('.')[0]!),
    );
    const reads = names.map(([param, at]) => ({
      param,
      at: placeOf(at),
      isShared: common?.request.used.has(param) === true,
    }));
    // A path that was taken for dead, or a callback that was not run, may read what the code names.
    const unread = served.filter((param) => !names.some(([used]) => used.split('.')[0] === param));
    const named = unread.filter((param) => [...request.bodies].some((body) => namesIn(body).has(param)));
    reads.push(...named.map((param) => ({ param, at: placeOf(site), isShared: true })));
    const body = [...request.bodies].find((one) => isWithin(one, extent!));
    return {
      ...found,
      at: placeOf(site),
      body: body && placeOf(body),
      operations,
      reads: fails || found.isCutShort ? undefined : reads,
      dereferences: Array.from(request.dereferences, ([param, at]) => ({ param, at: placeOf(at) })),
      isUnknownToDispatcher: fails && common?.fails && !doesMore && reads.every((it) => it.isShared),
    };
  }

  #follow(answer: Answer, name: string, json: JsonObject, at: Span): Run {
    const { m } = this;
    const abandoned = m.budget.abandoned.length;
    const restore = m.checkpoint();
    const request = (m.request = new FollowedRequest(m, this.isReadOnly, own(json, 'inputSchema')));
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
    this.readOnlySetting ??= request.readOnlySetting;
    request.finish();
    restore();
    m.request = undefined;
    return { ...evidence, ...answered, request, isCutShort: !isDone || m.budget.abandoned.length > abandoned };
  }
}
