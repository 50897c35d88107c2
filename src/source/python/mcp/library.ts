// What `mcp` and `fastmcp` export, as far as it decides what is served.
import type { NodeOf } from '../../ir/nodes.js';
import { argumentOf, callMethod } from '../../machine/calls.js';
import { each, either } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { define } from '../../machine/objects.js';
import type { CallModel, Library } from '../../machine/packages.js';
import { resultOf } from '../../machine/unread.js';
import { type Call, primitive, stringOf, type Unknown, unknown, type Value } from '../../machine/values.js';
import { Servers } from '../../servers/servers.js';
import { asDict } from '../stdlib/functions.js';
import { Signature, signatureOf } from '../stdlib/signatures.js';
import { copyOf, everyItem, field, marker, nameOf, NONE, option, shifted, usable, withFields } from '../values/kit.js';
import {
  asJson,
  changedCopy,
  fromFunction,
  isComponent,
  KEPT_OPTIONS,
  type Kind,
  libraryObject,
  withFunction,
} from './components.js';
import { type Flavour, inputSchema, isContext } from './schemas.js';
import { Registry, Server, serverOf } from './server.js';

const flavourOf = ({ origin }: Unknown): Flavour => (origin!.module === 'fastmcp' ? 'fastmcp' : 'mcp');
const typeOf = ({ origin }: Unknown): string =>
  /(?:Function|Text|File|Binary|Http|Directory)?([A-Z]\w*)(\.\w+)?$/.exec(origin!.path)![1]!;

const PLACE_OF_INSTRUCTIONS: Readonly<Record<string, number>> = { FastMCP: 1, Server: 2, MCPServer: 3 };

const makeServer: CallModel = (m, call, callee) => {
  // Only the machine's stand-ins are made with `isNew` and no subclass.
  const traits = {
    flavour: flavourOf(callee),
    isLowLevel: callee.member === 'Server',
    isAssumed: call.isNew && !call.subject,
  };
  const server = new Server(m, traits, call.at, call.subject);
  server.initialise(call, PLACE_OF_INSTRUCTIONS[callee.member!] ?? Infinity);
  return server.self;
};

const madeAtRunTime: CallModel = (m, { at, subject }) => {
  const server = new Server(m, { flavour: 'fastmcp' }, at, subject);
  server.addUnknown(at);
  return server.self;
};

const model: CallModel = (m, call, callee) =>
  libraryObject(m, typeOf(callee), call.args[0] ?? call.named ?? NONE, call.at, call.subject);

const ofFunction: CallModel = (m, call, callee) => {
  const kind = typeOf(callee).replace('Template', '').toLowerCase() as Kind;
  return fromFunction(m, kind, flavourOf(callee), argumentOf(m, call, 0, 'fn') ?? unknown(call.at), shifted(call));
};

/** `fastmcp`'s decorators that belong to no server. */
const standalone: CallModel = (m, call, { member }) =>
  withFunction(m, call, (fn, { named, args: [first], at }) => {
    const options = withFields(m, named ? copyOf(m, named) : m.table(at), {
      [member === 'resource' ? 'uri' : 'name']: first,
    });
    if (fn.kind === 'object') define(m, fn, KEPT_OPTIONS, options);
  });

const metadata: CallModel = (m, call) => {
  const { at } = call;
  const skipped = new Set(everyItem(m, option(m, call, 'skip_names', 1)).map(stringOf));
  const signature = signatureOf(m, argumentOf(m, call, 0, 'func') ?? NONE);
  const schema = m.native(() =>
    each(signature, (one) => (one instanceof Signature ? inputSchema(m, 'mcp', one, skipped) : one)),
  );
  return m.object(at, { arg_model: m.object(at, { model_json_schema: schema }) });
};

/** Wrappers use it to find the context among a tool's arguments. */
const nameOfContext: CallModel = (m, { args: [fn = NONE, type], at }) =>
  type && nameOf(type).endsWith('.Context')
    ? each(signatureOf(m, fn), (one) => {
        if (!(one instanceof Signature)) return one;
        const found = one.parameters.find((parameter) => isContext(m, 'fastmcp', parameter));
        return found ? primitive(found.name, at) : NONE;
      })
    : undefined;

const COMPONENT = '{**.,}{Function,Text,File,Binary,Http,Directory,}{Tool,Prompt,Resource,ResourceTemplate}';
const PART = '{**.,}{ToolAnnotations,PromptArgument,ToolBinding,List*Result}';

export const MCP: readonly Library[] = [
  {
    modules: ['mcp', 'fastmcp'],
    rows: {
      '{**.,}{FastMCP,MCPServer,Server,Apps}': makeServer,
      '{**.,}{FastMCP.{from_openapi,from_fastapi,as_proxy,from_client},create_proxy,FastMCP{OpenAPI,Proxy}}':
        madeAtRunTime,
      [`{${COMPONENT},${PART}}{,.model_validate}`]: model,
      [`${COMPONENT}.from_function`]: ofFunction,
      [`${COMPONENT}().{to_mcp_*,model_copy}`]: (m, call, { member }) =>
        call.self && isComponent(call.self)
          ? changedCopy(m, call.self, member === 'model_copy' ? field(call.named, 'update') : call.named)
          : undefined,
      [`{${COMPONENT},${PART}}().model_dump`]: (m, { self, at }) => self && asDict(m, at, asJson(m, self)),
      '{**.,}ServerResult': (m, call) => argumentOf(m, call, 0, 'root'),
      '{**.,}func_metadata': metadata,
      '{**.,}find_kwarg_by_type': nameOfContext,
      '{**.,}{Depends,Resolve}': marker,
      '{**.,}stdio_server': (m, { at }) => void (m.state(Servers).stdio ??= at),
      '**.lifespan_context': {
        value: (m, symbol) =>
          m.state(Registry).contexts.length > 0 ? either(m.state(Registry).contexts, symbol) : undefined,
      },
    },
  },
  { modules: ['fastmcp'], rows: { '{tools.,prompts.,resources.,}{tool,prompt,resource}': standalone } },
  { modules: ['docket', 'uncalled_for'], rows: { '{**.,}Depends': marker } },
];

/** Packages with tools of another kind, and test doubles. */
const SERVES_NO_MCP =
  /^(unittest|mock|pydantic_ai|langchain\w*|langgraph|agents|crewai|smolagents|strands|llama_index|semantic_kernel|autogen\w*|mcp|fastmcp)$/;

/** Packages that add no tools to a server that they are handed. */
const ONLY_SERVES =
  /^(mcp|fastmcp|starlette|fastapi|uvicorn|builtins|asyncio|anyio|atexit|signal|threading|weakref|contextvars|logging)$/;

/** A registration on something of unknown origin. What the project's own code was handed is taken for one of its servers. */
export function registration(m: Machine, callee: Unknown, call: Call): Value | undefined {
  const { member, origin } = callee;
  const given = [...call.args, ...Array.from(call.named?.slots.values() ?? [], ({ value }) => value)];
  if (ONLY_SERVES.test(origin?.module ?? '') && given.some((it) => usable(it).some(serverOf)))
    return resultOf(m, callee, call);
  if (member === 'mount' && !origin && usable(call.args[0]).some(serverOf))
    m.state(Servers).gap(unknown(call.callee, 'belongs to a server that cannot be told'));
  if ((member !== 'tool' && member !== 'add_tool') || SERVES_NO_MCP.test(origin?.module ?? '')) return undefined;
  const kinds = m
    .state(Registry)
    .servers.map(({ traits }) => traits)
    .filter(({ isLowLevel }) => !isLowLevel);
  const flavour = kinds[0]?.flavour;
  if (!origin && flavour && kinds.every((it) => it.flavour === flavour))
    return callMethod(m, new Server(m, { flavour, isAssumed: true }, call.at).self, member, call);
  m.state(Servers).setups.push(call.at);
  m.state(Servers).gap(unknown(call.callee, 'belongs to a server that cannot be told'));
  return undefined;
}

/** A session mounts an adapter for a URL, a client awaits its list, a cloud has resources by name, and a terminal prompts. */
export function mayRegister(
  { callee, args: [first, second], use }: NodeOf<'call'>,
  ownerType: () => Value | undefined,
): boolean {
  const start = first?.op === 'operate' && first.operator === 'text' ? first.operands[0] : first;
  const text = start?.op === 'constant' ? String(start.value) : undefined;
  const name = callee.op === 'get' ? callee.name : '';
  if (name === 'mount' && /^requests\b/.test(nameOf(ownerType()))) return false;
  if (name === 'mount') return text === undefined ? second?.op !== 'call' : !/^(\/|http)/.test(text);
  if (name === 'resource') return text?.includes(':') ?? true;
  if (name === 'prompt') return !text?.includes(' ');
  return name === 'add_resource' || (/^list_(tools|prompts|resources)$/.test(name) && use !== 'awaited');
}
