// From what the libraries were offered to plain definitions.
import { addTo } from '../../model/collections.js';
import type { ServerDeclarations, ToolDefinition } from '../../model/definition.js';
import type { JsonObject } from '../../model/json.js';
import type { Span } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { nodesIn } from '../ir/walk.js';
import { blameFor, optionsOf } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { propertiesOf } from '../machine/objects.js';
import { isNullish, placeOf, reasonFor, stringOf, UNDEFINED, type Value } from '../machine/values.js';
import { Sources } from '../sources.js';
import { Merger } from './merge.js';
import { type PartialJson, partialJsonOf } from './partial-json.js';
import { type Offer, Servers } from './servers.js';
import { locatorOf, settle } from './settle.js';

const FIELDS = {
  tool: ['title', 'description', 'inputSchema', 'outputSchema', 'annotations'],
  prompt: ['title', 'description', 'arguments'],
  resource: ['uri', 'uriTemplate', 'title', 'description', 'mimeType'],
} as const;

/** A definition without its handler, and each offer that it came from. */
export interface Declared {
  readonly kind: Offer['kind'];
  readonly definition: ToolDefinition;
  readonly offers: readonly Offer[];
}

interface Variant {
  readonly name: string;
  readonly offer: Offer;
  readonly json: PartialJson;
}

export function declare(m: Machine, asJson: (value: Value) => Value): Declared[] {
  const servers = m.state(Servers);
  const byName = new Map<string, Variant[]>();
  // A list handler can give the same entry on many paths.
  const known = new Map<Value, PartialJson | undefined>();
  const seen = new Set<Value>();
  for (const offer of servers.offers.slice()) {
    if (offer.entry.kind === 'object' && seen.has(offer.entry)) continue;
    seen.add(offer.entry);
    const isRead = m.once(() => {
      for (const variant of variantsOf(m, offer, asJson, known))
        addTo(byName, `${offer.kind} ${variant.name}`, variant);
    });
    if (!isRead) servers.unfinished(offer.site);
  }
  const declared: Declared[] = [];
  for (const variants of byName.values())
    if (!m.once(() => declared.push(definitionOf(m, variants)))) servers.unfinished(variants[0]!.offer.site);
  return declared;
}

function variantsOf(
  m: Machine,
  offer: Offer,
  asJson: (value: Value) => Value,
  known: Map<Value, PartialJson | undefined>,
): Variant[] {
  const { kind, entry, site } = offer;
  const { properties, rest } = propertiesOf(m, asJson(entry));
  const given = properties.find(({ name }) => name === 'name');
  const wanted = new Set<string>(FIELDS[kind]);
  const variants: Variant[] = [];
  for (const option of optionsOf(given?.value ?? (rest ? blameFor(rest) : UNDEFINED))) {
    const value = asJson(option);
    const name = stringOf(value.kind === 'model' ? value.text : value);
    // A wrapper that nothing calls registers nothing.
    if (
      isNullish(value) ||
      (value.kind === 'unknown' && value.isStandIn) ||
      (rest?.kind === 'unknown' && rest.isStandIn && !given)
    )
      continue;
    // Empty text among the names is what is left of a default, on the way to a name that is unknown.
    if (name === '' && given!.value.kind === 'choice') continue;
    if (name === undefined) {
      const cause = blameFor(value);
      const reason = value.kind === 'unknown' ? reasonFor(cause) : 'it is not a string';
      if (kind === 'tool')
        m.state(Servers).gaps.push({ reason, at: (cause.cause ?? cause).at, expression: cause.cause && cause.at });
      continue;
    }
    const fields = m.object(site, { name: value });
    for (const field of wanted) {
      const property = properties.find((it) => it.name === field);
      const held = property?.doubt
        ? {
            kind: 'choice' as const,
            options: [...optionsOf(property.value), UNDEFINED],
            guards: undefined,
            cause: property.doubt,
            at: property.key,
          }
        : property?.value;
      const part = held ?? (rest && blameFor(rest));
      if (part && !isNullish(part))
        fields.slots.set(field, { value: part, key: property?.key ?? site, owner: m.branch });
    }
    variants.push({ name, offer, json: partialJsonOf(m, fields, site, asJson, known)! });
  }
  return variants;
}

function definitionOf(m: Machine, variants: readonly Variant[]): Declared {
  const [{ name, offer }] = variants as [Variant];
  const offers = [...new Set(variants.map((variant) => variant.offer))];
  const merger = new Merger(m);
  const at = locatorOf(variants.at(-1)!.json)(['name']);
  const cause = { kind: 'unknown', reason: `${code(name)} is declared in two ways that differ`, at } as const;
  const merged = merger.merge(
    variants.map(({ json }) => json),
    [],
    cause,
  )!;
  const { json, gaps } = settle(merged);
  const locate = locatorOf(merged);
  const words = locate([Object.hasOwn(json as JsonObject, 'description') ? 'description' : 'name']);
  const guards = offers.map((one) => one.guard?.());
  const definition: ToolDefinition = {
    name,
    json: json as JsonObject,
    origin: 'source',
    gaps,
    locate,
    extent: placeOf(offer.extent ?? (gaps.length > 0 ? extentOf(m, words, offer) : offer.site)),
    conditional: merger.conditional.size > 0 ? [...merger.conditional] : undefined,
    requiredWhereServed: [...merger.conditional].filter((param) => !merger.optional.has(param)),
    isHandledByPackage: offers.some(({ isHandledByPackage }) => isHandledByPackage),
    isValidated: offers.every(({ isValidated }) => isValidated),
    guard: guards.every(Boolean) ? (guards.find((guard) => guard!.isReportOnly) ?? guards[0]) : undefined,
  };
  return { kind: offer.kind, definition, offers };
}

/** The registration if it holds the tool's own words, else the object, class or call that does. */
function extentOf(m: Machine, words: Span, { site, isDispatched }: Offer): Span {
  const holds = (outer: Span): boolean =>
    outer.file === words.file && outer.start <= words.start && words.end <= outer.end;
  const program = m.state(Sources).programs.get(words.file.path);
  if ((!isDispatched && holds(site)) || !program) return site;
  let extent: Span | undefined;
  const length = ({ start, end }: Span): number => end - start;
  for (const node of nodesIn(program, holds)) {
    const isDeclaration = node.op === 'object' || node.op === 'class' || node.op === 'call';
    if (isDeclaration && holds(node) && length(node) > length(words) && (!extent || length(node) < length(extent)))
      extent = node;
  }
  return extent ?? site;
}

export function gapsOf({ gaps }: Servers): ServerDeclarations['unnamed'] {
  const byPlace = new Map(
    gaps
      .toReversed()
      .map(({ reason, at, expression }) => [
        `${at.file.path}:${at.start}`,
        { reason, at: placeOf(at), expression: expression && placeOf(expression) },
      ]),
  );
  return [...byPlace.values()].toReversed();
}
