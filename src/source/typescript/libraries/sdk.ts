// The servers of the official SDKs, versions 1 and 2.
import type { GuardUse } from '../../../model/definition.js';
import type { Span } from '../../../model/source.js';
import { apply, callMethod, callWith, invoke } from '../../machine/calls.js';
import { each, optionsOf, present } from '../../machine/choices.js';
import { truthOf } from '../../machine/compute.js';
import { forEach, itemsOf } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { BASE, get } from '../../machine/members.js';
import { define, own } from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import {
  ABSENT,
  type Call,
  HIDDEN,
  isNullish,
  type Model,
  type Native,
  type Obj,
  placeOf,
  primitive,
  stringOf,
  UNDEFINED,
  unknown,
  type Value,
} from '../../machine/values.js';
import { type Offer, Servers } from '../../servers/servers.js';
import { afterToJson, identity, taking } from '../builtins/globals.js';
import { BUNDLE, Modules } from '../modules.js';
import {
  argumentsOf,
  contextAt,
  fieldOf,
  positional,
  type Registrar,
  registerPrompt,
  registerResource,
  registerTool,
  unwrapped,
} from './registration.js';
import { asSchema, servedSchema, WRAPPED_JSON } from './served-schema.js';
import { Schema } from './zod/schema.js';

const GUARD = `${HIDDEN}guard`;

/** By the method, or the schema that stands for it in SDK 1: what it lists, under which key. */
const LISTS: readonly (readonly [RegExp, Offer['kind'], string])[] = [
  [/^tools\/list$|^ListToolsRequestSchema$/, 'tool', 'tools'],
  [/^prompts\/list$|^ListPromptsRequestSchema$/, 'prompt', 'prompts'],
  [/^resources\/list$|^ListResourcesRequestSchema$/, 'resource', 'resources'],
  [/^resources\/templates\/list$|^ListResourceTemplatesRequestSchema$/, 'resource', 'resourceTemplates'],
];

/** What one server has been told. */
interface Wiring {
  readonly entries: Value[];
  readonly dispatchers: Value[];
  readonly guard?: Offer['guard'];
}

class Dispatchers {
  readonly all: Value[] = [];
  readonly ofUnknownServer: Wiring = { entries: [], dispatchers: [] };
}

class Guard implements Model {
  readonly kind = 'model';

  constructor(
    readonly use: GuardUse,
    readonly at: Span,
  ) {}
}

/** A handler, or a middleware, whose `next` lists what is registered. */
export function setHandler(m: Machine, { args, at }: Call, wiring = m.state(Dispatchers).ofUnknownServer): Value {
  const [request = UNDEFINED] = args;
  const handler = unwrapped(args.at(-1) ?? UNDEFINED);
  const method = stringOf(request) ?? (request.kind === 'unknown' ? request.member : undefined) ?? '';
  const servers = m.state(Servers);
  const { all } = m.state(Dispatchers);
  if (/^tools\/call$|^CallToolRequestSchema$/.test(method)) {
    for (const list of [wiring.dispatchers, all]) list.push(handler);
    servers.setups.push(at);
  }
  const [, kind, key] = LISTS.find(([pattern]) => pattern.test(method)) ?? [];
  if (kind === 'tool') servers.setups.push(at);
  if (!kind) return UNDEFINED;
  servers.later(at, () => {
    const dispatchers = kind === 'tool' ? (wiring.dispatchers.length > 0 ? wiring.dispatchers : all.slice(0, 1)) : [];
    const answer = (given: Obj, name: string): Value => {
      const params = m.object(at, { name: primitive(name, at), arguments: given });
      const message = m.object(at, { method: primitive('tools/call', at), params });
      params.rest.value = message.rest.value = unknown(at);
      const rest = (place: number): Value =>
        place < dispatchers.length
          ? apply(m, dispatchers[place]!, [message, contextAt(m, at), m.native(() => rest(place + 1))], at)
          : unknown(at);
      return rest(0);
    };
    const next = m.native(() => m.object(at, { [key!]: m.list(at, kind === 'tool' ? [...wiring.entries] : []) }));
    const result = afterToJson(m, apply(m, handler, [unknown(at), contextAt(m, at), next], at));
    const offer = {
      kind,
      site: at,
      answer: dispatchers.length > 0 ? answer : undefined,
      isDispatched: true,
      guard: wiring.guard,
    };
    if (!m.exit) servers.offerAll(afterToJson(m, get(m, result, key!, at)), offer);
  });
  return UNDEFINED;
}

/** Its other members are the library's, and unknown. */
export function serverWith(m: Machine, call: Call, name: string, methods: Readonly<Record<string, Native>>): Obj {
  const server = m.object(call.at, { [BASE]: m.symbol('@modelcontextprotocol/sdk', [name, '()'], call.at) });
  for (const [key, method] of Object.entries(methods)) define(m, server, key, m.native(method));
  for (const instance of call.subject ? [server, call.subject] : [server]) m.state(Servers).made(instance);
  return server;
}

function lowLevel(m: Machine, call: Call): { server: Obj; wiring: Wiring } {
  const [, options = UNDEFINED] = call.args;
  const servers = m.state(Servers);
  if (truthOf(m, fieldOf(m, fieldOf(m, options, 'capabilities'), 'tools'))) servers.setups.push(call.at);
  servers.instructions.push(fieldOf(m, options, 'instructions'));
  // A guard counts if it is there on every path: in the end, or whenever the server is connected.
  const atConnections: Value[] = [];
  const guard = (): GuardUse | undefined => {
    const [last] = [own(m, server, GUARD)].filter((held) => held instanceof Guard);
    return last?.use ?? (atConnections.every((held) => held instanceof Guard) ? atConnections[0]?.use : undefined);
  };
  const wiring: Wiring = { entries: [], dispatchers: [], guard };
  const set: Native = (_, given) => setHandler(m, given, wiring);
  const connect: Native = (_, { args: [transport = UNDEFINED], at }) => {
    atConnections.push(own(m, server, GUARD));
    if (optionsOf(transport).some((it) => it.kind === 'unknown' && it.origin?.path === 'StdioServerTransport()'))
      servers.stdio ??= at;
    m.risks++;
    return UNDEFINED;
  };
  const server = serverWith(m, call, 'Server', { setRequestHandler: set, use: set, connect });
  return { server, wiring };
}

export function highLevel(m: Machine, call: Call, flavour: 1 | 2): Obj {
  const { at } = call;
  const { server, wiring } = lowLevel(m, { ...call, subject: undefined });
  const registrar: Registrar = { flavour, guard: wiring.guard, entries: wiring.entries };
  const withConfig =
    (register: typeof registerTool): Native =>
    (_, given) =>
      register(m, registrar, ...(argumentsOf(m, given, 3) as [Value, Value, Value]), given.at);
  const resource: Native = (_, given) => {
    const [name, place, config] = argumentsOf(m, given, 3);
    return registerResource(
      m,
      name!,
      place!,
      given.args.length > 3 ? config! : UNDEFINED,
      given.args.at(-1) ?? UNDEFINED,
      given.at,
    );
  };
  const mcp = serverWith(m, call, 'McpServer', {
    registerTool: withConfig(registerTool),
    tool: (_, given) => registerTool(m, { ...registrar, flavour: 1 }, ...positional(m, given, 'inputSchema'), given.at),
    registerPrompt: withConfig(registerPrompt),
    prompt: (_, given) => registerPrompt(m, registrar, ...positional(m, given, 'argsSchema'), given.at),
    registerResource: resource,
    resource,
    connect: (_, given) => callMethod(m, server, 'connect', given),
  });
  define(m, mcp, 'server', server);
  const registerToolTask = m.native((_, given) => {
    const [name, config, handlers] = argumentsOf(m, given, 3);
    return registerTool(m, registrar, name!, config!, fieldOf(m, handlers!, 'createTask'), given.at);
  });
  define(m, mcp, 'experimental', m.object(at, { tasks: m.object(at, { registerToolTask }) }));
  const extensions = fieldOf(m, call.args[1] ?? UNDEFINED, 'extensions');
  const context = m.object(at, { mcp, use: get(m, server, 'use', at), [BASE]: contextAt(m, at) });
  forEach(m, isNullish(extensions) || extensions.kind === 'unknown' ? [] : itemsOf(m, extensions, at), (extension) => {
    const isOfPackage =
      extension.kind === 'unknown' && extension.origin && !extension.origin.module.startsWith('@modelcontextprotocol/');
    if (isOfPackage) m.state(Servers).gap(unknown(extension.at, 'may register tools, and is not read'));
    return callMethod(m, extension, 'setup', callWith([context], at));
  });
  return mcp;
}

const guardServer = taking((m, given, { args: [, contracts = UNDEFINED, options = UNDEFINED], at }) => {
  const pathOf = (value: Value): string =>
    (value.kind === 'unknown' && value.receiver && m.state(Modules).missing.get(value.receiver)) || value.at.file.path;
  const all = contracts.kind === 'list' ? contracts.value.map(present) : [contracts];
  const modules = all.map((one) => pathOf(one).replace(/\.[cm]?[jt]s$/, ''));
  const use = { at: placeOf(at), isReportOnly: truthOf(m, fieldOf(m, options, 'reportOnly')) !== false, modules };
  const inner = get(m, given, 'server', at);
  const server = inner.kind === 'object' ? inner : given.kind === 'object' && given.type ? own(m, given, BASE) : given;
  if (server.kind === 'object' && server !== (ABSENT as Value)) define(m, server, GUARD, new Guard(use, at));
  return given;
});

const forwarding =
  (method: string): CallModel =>
  (m, { args: [server = UNDEFINED], items, at }) =>
    invoke(m, get(m, server, method, at), callWith(items.slice(1), at, { self: server }));

/** `McpServer.prototype.tool.call(this, …)` is a subclass's `super.tool(…)`. */
const borrowing: CallModel = (m, call, { receiver }) => {
  const [server] = call.args;
  if (server?.kind !== 'object' || receiver?.kind !== 'unknown') return undefined;
  const base = server.type ? own(m, server, BASE) : server;
  return forwarding(receiver.member!)(m, { ...call, args: [base] }, receiver);
};

export const SDK: readonly Library[] = [
  {
    modules: ['@modelcontextprotocol/sdk/server**', '@modelcontextprotocol/server', BUNDLE],
    rows: {
      McpServer: (m, call, { origin }) => highLevel(m, call, origin!.module === '@modelcontextprotocol/server' ? 2 : 1),
      'McpServer.prototype.*.call': borrowing,
      ResourceTemplate: taking((m, uriTemplate, { at }) => m.object(at, { uriTemplate })),
    },
  },
  {
    modules: ['@modelcontextprotocol/sdk/server**', '@modelcontextprotocol/server'],
    rows: {
      Server: (m, call) => lowLevel(m, call).server,
      fromJsonSchema: taking((m, json, { at }) => m.object(at, { [WRAPPED_JSON]: json })),
      normalizeObjectSchema: taking((m, given) =>
        each(given, (it) =>
          it.kind === 'object' ? asSchema(m, it) : it instanceof Schema && it.def.type !== 'object' ? UNDEFINED : it,
        ),
      ),
      toJsonSchemaCompat: taking((m, schema, { at }) => servedSchema(m, schema, 1, 'input', at)),
      completable: identity,
    },
  },
  {
    modules: ['@modelcontextprotocol/**'],
    rows: {
      '*Schema.parse{,Async}': identity,
      registerAppTool: forwarding('registerTool'),
      registerAppResource: forwarding('registerResource'),
    },
  },
  {
    modules: ['@modelcontextprotocol/server/stdio'],
    rows: { serveStdio: (m, { at }) => void (m.state(Servers).stdio ??= at) },
  },
  { modules: ['toolcharter/runtime'], rows: { guardServer } },
];
