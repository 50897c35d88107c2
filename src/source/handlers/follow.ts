// Follows each handler with the tool's parameters as its arguments.
import type { FunctionEntry } from '../../model/config.js';
import type { Handler } from '../../model/handler.js';
import { isList, isObject, type JsonObject, own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { isWithin, type Span } from '../../model/source.js';
import type { Machine } from '../machine/machine.js';
import { Request, Stored } from '../machine/request.js';
import { Summaries } from '../machine/summaries.js';
import { argumentNamed } from '../machine/terms.js';
import { placeOf } from '../machine/values.js';
import type { Declared } from '../servers/declarations.js';
import type { Answer } from '../servers/servers.js';
import { evidenceIn, type Evidence, routeOf } from './evidence.js';
import { textsIn } from './texts.js';

/** A name that no tool has. */
const NO_TOOL = '\0';

export function followAll(
  m: Machine,
  declared: readonly Declared[],
  _functions: readonly FunctionEntry[],
): (Handler | undefined)[] {
  const follower = new Follower(m);
  const handlers = declared.map((one) => follower.handlerOf(one));
  // One handler may store a client that an earlier one had to take for unknown.
  const { values, missed } = m.state(Stored);
  if (![...missed].some((slot) => values.has(slot))) return handlers;
  m.state(Summaries).forget();
  return declared.map((one) => follower.handlerOf(one));
}

function parametersOf(json: JsonObject): readonly string[] {
  const properties = own(own(json, 'inputSchema'), 'properties');
  const listed = own(json, 'arguments');
  const template = own(json, 'uriTemplate');
  if (isObject(properties)) return Object.keys(properties);
  if (isList(listed)) return listed.map((argument) => own(argument, 'name')).filter((name) => typeof name === 'string');
  return typeof template === 'string' ? Array.from(template.matchAll(/[{,][+#./;?&]?(\w+)/g), ([, name]) => name!) : [];
}

class Follower {
  readonly #common = new Map<Answer, ReadonlySet<string>>();

  constructor(private readonly m: Machine) {}

  handlerOf({ definition: { name, json, extent }, offers }: Declared): Handler | undefined {
    const byAnswer = new Map(offers.flatMap((offer) => (offer.answer ? [[offer.answer, offer] as const] : [])));
    // Two entry points that register one function give two answers from one site.
    const bySite = new Map(
      [...byAnswer.values()].map((offer) => [`${offer.site.file.path}:${offer.site.start}`, offer]),
    );
    const all = [...bySite.values()].map(({ answer, site, isDispatched }) => {
      const evidence = this.#follow(answer!, name, parametersOf(json), site);
      const common = isDispatched ? this.#commonTo(answer!, site) : undefined;
      return {
        ...evidence,
        site,
        operations: evidence.operations.filter((operation) => !common?.has(routeOf(operation))),
      };
    });
    if (all.length === 0) return undefined;
    const body = all[0]!.bodies.find((each) => isWithin(each, extent!));
    return {
      at: placeOf(all[0]!.site),
      body: body && placeOf(body),
      operations: all.flatMap(({ operations }) => operations),
      flows: all.flatMap(({ flows }) => flows),
      texts: all.flatMap(({ texts }) => texts),
      isCutShort: all.some(({ isCutShort }) => isCutShort),
    };
  }

  /** One handler may serve every tool. What it reaches for a name that no tool has is no evidence about any one. */
  #commonTo(answer: Answer, site: Span): ReadonlySet<string> {
    if (!this.#common.has(answer))
      this.#common.set(answer, new Set(this.#follow(answer, NO_TOOL, [], site).operations.map(routeOf)));
    return this.#common.get(answer)!;
  }

  #follow(
    answer: Answer,
    name: string,
    params: readonly string[],
    at: Span,
  ): Evidence & Pick<Handler, 'texts' | 'isCutShort'> & { readonly bodies: readonly Span[] } {
    const { m } = this;
    const abandoned = m.budget.abandoned.length;
    const restore = m.checkpoint();
    const request = (m.request = new Request(m));
    m.open();
    const args = m.object(at);
    for (const param of params) args.slots.set(param, { value: argumentNamed(param, at), key: at, owner: m.branch });
    args.rest.value = argumentNamed('', at);
    let texts: Handler['texts'] = [];
    const isDone = m.attempt(() => {
      texts = textsIn(m, answer(args, name));
    }, LIMITS.stepsPerRequest);
    const evidence = evidenceIn(request);
    request.finish();
    restore();
    m.request = undefined;
    return {
      ...evidence,
      texts,
      bodies: [...request.bodies],
      isCutShort: !isDone || m.budget.abandoned.length > abandoned,
    };
  }
}
