// A tool, a prompt or a resource is kept as the object that the library makes, since code can fetch it back and change it.
import type { Span } from '../../../model/source.js';
import { argumentOf } from '../../machine/calls.js';
import { blameFor, each, optionsOf } from '../../machine/choices.js';
import { truthOf } from '../../machine/compute.js';
import { many } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { BASE, get } from '../../machine/members.js';
import { assign, deepCopy, define, propertiesOf } from '../../machine/objects.js';
import { symbol } from '../../machine/packages.js';
import {
  type Call,
  HIDDEN,
  isFunction,
  isNullish,
  type Item,
  type Obj,
  primitive,
  stringOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../../machine/values.js';
import type { Offer } from '../../servers/servers.js';
import { camelCase } from '../pydantic/models.js';
import { Signature, signatureOf } from '../stdlib/signatures.js';
import { update } from '../values/containers.js';
import { copyOf, dict, everyItem, field, isTable, nameOf, NONE, option, shifted, withFields } from '../values/kit.js';
import { cleanDoc } from '../values/text.js';
import { type Flavour, inputSchema, isInjected, outputSchema } from './schemas.js';

export type Kind = Offer['kind'];

/** Where `fastmcp`'s own `@tool` keeps its arguments. */
export const KEPT_OPTIONS = '__fastmcp__';
/** The slot that says which library calls a component's `fn`. */
export const FLAVOUR = `${HIDDEN}flavour`;

const SENT_AS = new Map([
  ['meta', '_meta'],
  ['parameters', 'inputSchema'],
]);
const sentName = (name: string): string =>
  SENT_AS.get(name) ?? (/_(hint|schema|type|template)$/.test(name) ? camelCase(name) : name);
const OTHER_NAMES = [
  'parameters',
  'input_schema',
  'output_schema',
  'mime_type',
  'uri_template',
  'read_only_hint',
  'destructive_hint',
  'idempotent_hint',
  'open_world_hint',
];

/** One of the libraries' models. Each field can be read and changed under any of the names that versions give it. */
export function libraryObject(m: Machine, type: string, fields: Value, at: Span, subject?: Obj): Obj {
  const made = subject ?? m.object(at);
  const { properties, rest } = propertiesOf(m, fields);
  if (type === 'Tool') withFields(m, made, { title: NONE, description: NONE, annotations: NONE, outputSchema: NONE });
  assign(m, made, { properties: properties.map((it) => ({ ...it, name: sentName(it.name) })), rest });
  for (const name of OTHER_NAMES)
    if (made.slots.has(sentName(name))) made.slots.set(name, made.slots.get(sentName(name))!);
  define(
    m,
    made,
    BASE,
    symbol(
      ['types', type, '()'].reduce((origin, step) => origin.next(step), m.language.packages.rootOf('mcp')),
      at,
    ),
  );
  return made;
}

export function isComponent(value: Value): value is Obj {
  return /^mcp\.(Tool|Prompt|Resource\w*)\(\)$/.test(nameOf(field(value, BASE)));
}

/** A copy that shares nothing which could be changed. */
export function changedCopy(m: Machine, component: Obj, changes: Value = NONE): Obj {
  const { properties, rest } = propertiesOf(m, component);
  const fields = m.table(component.at);
  const kept = properties.filter(({ name }) => sentName(name) === name);
  assign(m, fields, {
    properties: kept.map((it) => (it.name.endsWith('Schema') ? { ...it, value: deepCopy(m, it.value) } : it)),
    rest,
  });
  const copy = libraryObject(
    m,
    /\w+(?=\(\)$)/.exec(nameOf(field(component, BASE)))?.[0] ?? 'Tool',
    update(m, fields, { args: [changes], at: component.at }),
    component.at,
  );
  return withFields(m, copy, { [FLAVOUR]: field(component, FLAVOUR) });
}

/** A model is sent without the fields that are `None`. */
export function asJson(m: Machine, value: Value): Value {
  if (value.kind !== 'object' || value.isTable || isFunction(value)) return value;
  const { properties, rest } = propertiesOf(m, value);
  const sent = m.table(value.at);
  const isOfLibrary = nameOf(field(value, BASE)).startsWith('mcp.');
  const withoutNone = (part: Value): Value => each(part, (one) => (isNullish(one) ? UNDEFINED : one));
  const kept = isOfLibrary
    ? properties.filter(({ name }) => sentName(name) === name).map((it) => ({ ...it, value: withoutNone(it.value) }))
    : properties;
  assign(m, sent, { properties: kept, rest });
  return sent;
}

/** `given or fallback` */
function or(m: Machine, given: Value | undefined, fallback: () => Value): Value {
  return given ? each(given, (one) => (truthOf(m, one) === false ? fallback() : one)) : fallback();
}

function toolFields(m: Machine, flavour: Flavour, signature: Value, options: Call): Record<string, Value | undefined> {
  const excluded = everyItem(m, option(m, options, 'exclude_args'));
  const doubt = excluded.find((item) => stringOf(item) === undefined);
  const wish = argumentOf(m, options, undefined, flavour === 'mcp' ? 'structured_output' : 'output_schema');
  const isOff = wish?.kind === 'primitive' && (flavour === 'fastmcp' || wish.value === false);
  const made = (work: (one: Signature) => Value | undefined): Value =>
    each(signature, (one) => (one instanceof Signature ? (work(one) ?? NONE) : blameFor(one)));
  const hints = option(m, options, 'annotations', flavour === 'mcp' ? 3 : undefined);
  const annotations =
    hints && each(hints, (one) => (isTable(one) ? libraryObject(m, 'ToolAnnotations', one, one.at) : one));
  return {
    inputSchema: doubt ? blameFor(doubt) : made((one) => inputSchema(m, flavour, one, new Set(excluded.map(stringOf)))),
    outputSchema: isOff
      ? undefined
      : wish && wish.kind !== 'primitive'
        ? wish
        : made((one) => outputSchema(m, flavour, one)),
    annotations,
    title: option(m, options, 'title', 1) ?? (flavour === 'fastmcp' ? field(annotations, 'title') : undefined),
  };
}

function promptArguments(m: Machine, flavour: Flavour, signature: Signature): Value {
  const schema = inputSchema(m, flavour, signature, new Set());
  if (!isTable(schema)) return schema;
  const required = everyItem(m, field(schema, 'required'));
  const { properties, rest } = propertiesOf(m, field(schema, 'properties')!);
  const items = properties.map(({ name, key, value }): Item => {
    const type = signature.parameters.find((it) => it.name === name)?.annotation;
    // `fastmcp` adds the schema of what is not text to its description.
    const isPlain = flavour === 'mcp' || !type || nameOf(type) === 'builtins.str';
    const description = isPlain ? field(value, 'description') : unknown(key, 'is described with its schema');
    return dict(m, key, { name, description, required: required.some((it) => stringOf(it) === name) });
  });
  return m.list(signature.at, rest ? [...items, many(rest)] : items);
}

/** What a library makes of a function. The options are those of its decorator. */
export function fromFunction(m: Machine, kind: Kind, flavour: Flavour, fn: Value, passed: Call): Obj {
  const { at } = passed;
  const kept = field(fn, KEPT_OPTIONS);
  const options = isTable(kept)
    ? { ...passed, named: update(m, copyOf(m, kept), { args: [], named: passed.named, at }) }
    : passed;
  const given = (name: string, place?: number): Value | undefined =>
    option(m, options, name, kind === 'resource' ? undefined : place);
  const signature = signatureOf(m, fn);
  const [known] = optionsOf(signature).filter((it) => it instanceof Signature);
  const own = (name: string): Value => get(m, fn, name, at);
  const doc = (): Value =>
    flavour === 'mcp' ? or(m, own('__doc__'), () => primitive('', at)) : cleanDoc(own('__doc__'));
  const fields = dict(m, at, {
    name: or(m, given('name', 0), () => own('__name__')),
    title: given('title', 1),
    description: or(m, given('description', 2), doc),
    tags: given('tags') ?? m.list(at, [], true),
    meta: given('meta') ?? NONE,
    enabled: given('enabled'),
    fn,
  });
  if (kind === 'tool') withFields(m, fields, toolFields(m, flavour, signature, options));
  else if (kind === 'prompt')
    withFields(m, fields, { arguments: known ? promptArguments(m, flavour, known) : blameFor(signature) });
  else {
    const uri = option(m, options, 'uri', 0) ?? given('uri_template') ?? unknown(at);
    const isTemplate = /{.*}/.test(stringOf(uri) ?? '') || known?.parameters.some((it) => !isInjected(m, flavour, it));
    withFields(m, fields, { [isTemplate ? 'uriTemplate' : 'uri']: uri, mimeType: given('mime_type') ?? 'text/plain' });
  }
  const type = { tool: 'Tool', prompt: 'Prompt', resource: 'Resource' }[kind];
  return withFields(m, libraryObject(m, type, fields, known?.code?.extent ?? at), { [FLAVOUR]: flavour });
}

/** `@tool`, `@tool("name")` and `tool(function, name="name")`. */
export function withFunction(m: Machine, call: Call, use: (fn: Value, options: Call) => Value | void): Value {
  const [first] = call.args;
  const isGiven = first && optionsOf(first).some((one) => one.kind === 'object');
  if (isGiven || (first && !isNullish(first) && call.named?.slots.has('name') && first.kind !== 'primitive'))
    return use(first, shifted(call)) ?? first;
  return m.native((_, { args: [fn = unknown(call.at)] }) => use(fn, call) ?? fn, call.at);
}
