// What the SDKs' high-level servers, and fastmcp, serve for each call that they are given.
import { isObject } from '../../../model/json.js';
import type { Span } from '../../../model/source.js';
import { apply, argumentOf } from '../../machine/calls.js';
import { blameFor, each, optionsOf } from '../../machine/choices.js';
import { holds } from '../../machine/collections.js';
import { isSame, kindOf } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { get } from '../../machine/members.js';
import { assign, define, open, propertiesOf } from '../../machine/objects.js';
import {
  type Call,
  isFunction,
  isNullish,
  type Obj,
  placeOf,
  primitive,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from '../../machine/values.js';
import { knownJson } from '../../servers/known-json.js';
import { type Offer, Servers } from '../../servers/servers.js';
import { asSchema, type Flavour, servedSchema } from './served-schema.js';
import { parsed } from './zod/parse.js';
import { Schema } from './zod/schema.js';
import { overstates } from './zod/on-paper.js';

/** Who is registered with. */
export interface Registrar {
  readonly flavour: Flavour;
  readonly guard?: Offer['guard'];
  /** Collects the entries of its tools. */
  readonly entries?: Value[];
  /** Why it may not be a server of the library at all. */
  readonly doubt?: Unknown;
}

/** What a handler is given beside its arguments. */
export const contextAt = (m: Machine, at: Span): Value => m.symbol('@modelcontextprotocol/sdk', ['context'], at);

export const fieldOf = (m: Machine, config: Value, key: string): Value =>
  each(config, (option) => (isNullish(option) ? UNDEFINED : get(m, option, key, option.at)));

/** A package's wrapper, as for tracing, is taken to hand its arguments on to the one function that it was given. */
export function unwrapped(handler: Value): Value {
  return each(handler, (option) => {
    const given = option.kind === 'unknown' && option.origin ? (option.call?.args.map(unwrapped) ?? []) : [];
    const [inner, other] = given.filter(isFunction);
    return inner && !other ? inner : option;
  });
}

export function registerTool(
  m: Machine,
  registrar: Registrar,
  name: Value,
  config: Value,
  given: Value,
  at: Span,
): Value {
  const handler = unwrapped(given);
  const { flavour, guard, doubt, entries } = registrar;
  const field = (key: string): Value => fieldOf(m, config, key);
  const input = field('inputSchema');
  const inputSchema = servedSchema(m, input, flavour, 'input', at);
  const outputSchema = servedSchema(m, field('outputSchema'), flavour, 'output', at);
  if (doubt) open(m, get(m, inputSchema, 'properties', at), doubt);
  const entry = m.object(at, {
    name,
    title: field('title'),
    description: field('description'),
    inputSchema,
    outputSchema,
    annotations: field('annotations'),
  });
  const answer = (args: Obj): Value => {
    const context = contextAt(m, at);
    // A JSON Schema in place of a shape is taken for the hints. The handler then looks in vain for its arguments.
    const expectsArguments = fieldOf(m, field('annotations'), 'properties').kind === 'object';
    if (isNullish(input) && typeof flavour === 'number' && !expectsArguments) return apply(m, handler, [context], at);
    return apply(
      m,
      handler,
      [input.kind === 'choice' ? args : parsed(m, asSchema(m, input), args, true, at), context],
      at,
    );
  };
  entries?.push(entry);
  m.state(Servers).offer({
    kind: 'tool',
    entry,
    site: at,
    answer: optionsOf(handler).some(isFunction) ? answer : undefined,
    handler,
    isHandledByPackage: optionsOf(handler).some((it) => it.kind === 'unknown' && Boolean(it.origin?.module)),
    isValidated: !doubt && !overstates(m, input),
    guard,
  });

  // An update may or may not happen, so it counts as a second declaration.
  const update = m.native((_, { args: [changes = UNDEFINED], at: site }) => {
    const changed = m.object(site);
    for (const source of [config, changes]) assign(m, changed, propertiesOf(m, source));
    const [renamed, shape, callback] = ['name', 'paramsSchema', 'callback'].map((key) => fieldOf(m, changes, key));
    if (!isNullish(shape)) define(m, changed, 'inputSchema', shape!);
    return registerTool(
      m,
      registrar,
      isNullish(renamed) ? name : renamed!,
      changed,
      isNullish(callback) ? handler : callback!,
      site,
    );
  });
  const registered = m.object(at, { update });
  registered.rest.value = unknown(at, 'is part of the MCP library');
  return registered;
}

export function argumentsOf(m: Machine, call: Call, count: number): Value[] {
  return Array.from({ length: count }, (_, place) => argumentOf(m, call, place) ?? UNDEFINED);
}

/** `(name, description?, shape?, annotations?, handler)`, as the settings that the newer methods take. */
export function positional(m: Machine, call: Call, shapeKey: string): [name: Value, config: Value, handler: Value] {
  const { args, items, at } = call;
  const [name = UNDEFINED] = argumentsOf(m, call, 1);
  if (items.length > args.length) return [name, unknown(at), unknown(at)];
  // The SDK ignores what follows the handler.
  const found = args.findIndex((arg) => isFunction(arg));
  const last = found > 0 ? found : args.length - 1;
  const middle = args.slice(1, last);
  const isText = (value: Value): boolean =>
    optionsOf(value).every(
      (it) => kindOf(it) === 'string' || isNullish(it) || (it.kind === 'unknown' && !kindOf(it) && middle.length > 1),
    );
  const description = middle[0] && isText(middle[0]) ? middle.shift() : undefined;
  // The SDK takes any object that holds no zod schema for the hints.
  const isHints = (value: Value): boolean => {
    const { properties, rest } = propertiesOf(m, value);
    const isShape = properties.some((property) =>
      optionsOf(property.value).some(
        (it) =>
          it instanceof Schema ||
          (it.kind === 'unknown' && !property.name.endsWith('Hint') && property.name !== 'title'),
      ),
    );
    return properties.length > 0 && !rest && !isShape;
  };
  const shape = middle[0] && !isHints(middle[0]) ? middle.shift() : undefined;
  const schema =
    shape &&
    each(shape, (option) =>
      option instanceof Schema ? unknown(option.at, 'is a schema where a shape belongs') : option,
    );
  return [name, m.object(at, { description, [shapeKey]: schema, annotations: middle[0] }), args[last] ?? UNDEFINED];
}

export function registerPrompt(
  m: Machine,
  { flavour }: Registrar,
  name: Value,
  config: Value,
  handler: Value,
  at: Span,
): Value {
  const given = fieldOf(m, config, 'argsSchema');
  const schema = servedSchema(m, given, flavour, 'input', at);
  const { properties } = propertiesOf(m, get(m, schema, 'properties', at));
  const fields = propertiesOf(m, get(m, asSchema(m, given), 'shape', at)).properties;
  const params = properties.map(({ name: param, key, value }) => {
    const text = primitive(param, key);
    const required = holds(m, fieldOf(m, schema, 'required'), text, (item) => isSame(m, item, text, at), at);
    const json = coerces(fields.find((field) => field.name === param)?.value) ? {} : knownJson(m, value);
    const takes = {
      name: param,
      schema: isObject(json) ? json : {},
      isRequired: required.kind === 'primitive' && required.value === true,
      at: placeOf(key),
    };
    return { takes, entry: m.object(key, { name: text, description: get(m, value, 'description', at), required }) };
  });
  const entry = m.object(at, {
    name,
    title: fieldOf(m, config, 'title'),
    description: fieldOf(m, config, 'description'),
  });
  if (!isNullish(given))
    define(
      m,
      entry,
      'arguments',
      given.kind === 'unknown'
        ? given
        : m.list(
            at,
            params.map((it) => it.entry),
          ),
    );
  const answer = (args: Obj): Value => apply(m, handler, [args, contextAt(m, at)], at);
  m.state(Servers).offer({ kind: 'prompt', entry, site: at, answer, takes: params.map(({ takes }) => takes) });
  return unknown(at);
}

function coerces(schema: Value | undefined): boolean {
  if (!(schema instanceof Schema)) return true;
  const { def } = schema;
  return (
    def.type === 'preprocess' || ('coerces' in def && def.coerces === true) || ('inner' in def && coerces(def.inner))
  );
}

/** `place` is a URI, or the object that stands for a template. */
export function registerResource(
  m: Machine,
  name: Value,
  place: Value,
  config: Value,
  handler: Value,
  at: Span,
): Value {
  const template = place.kind === 'object' ? get(m, place, 'uriTemplate', at) : undefined;
  const [title, description, mimeType] = ['title', 'description', 'mimeType'].map((key) => fieldOf(m, config, key));
  const entry = m.object(at, {
    name,
    [template ? 'uriTemplate' : 'uri']: template ?? place,
    title,
    description,
    mimeType,
  });
  const answer = (args: Obj): Value =>
    apply(m, handler, [blameFor(place, at), template ? args : contextAt(m, at), contextAt(m, at)], at);
  m.state(Servers).offer({ kind: 'resource', entry, site: at, answer });
  return unknown(at);
}
