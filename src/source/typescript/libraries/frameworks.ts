// fastmcp and other packages that stand on the SDK, and servers whose origin the code does not show.
import type { Span } from '../../../model/source.js';
import { apply } from '../../machine/calls.js';
import { optionsOf, present } from '../../machine/choices.js';
import { itemsOf } from '../../machine/lists.js';
import type { Machine } from '../../machine/machine.js';
import { get, lineageOf } from '../../machine/members.js';
import { frozen } from '../../machine/objects.js';
import type { Library } from '../../machine/packages.js';
import { instanceOf } from '../../machine/stand-ins.js';
import { term } from '../../machine/terms.js';
import { resultOf } from '../../machine/unread.js';
import {
  type Call,
  isFunction,
  isNullish,
  type Item,
  type Native,
  type Obj,
  stringOf,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from '../../machine/values.js';
import { Servers } from '../../servers/servers.js';
import { identity, taking } from '../builtins/globals.js';
import { fromRepository } from '../builtins/repository.js';
import { Modules } from '../modules.js';
import { argumentsOf, fieldOf, positional, registerTool } from './registration.js';
import { highLevel, serverWith, setHandler } from './sdk.js';
import { servedSchema } from './served-schema.js';

/** fastmcp converts schemas with xsschema, which once described what a zod 4 schema gives. */
const OLD_CONVERTER = /xsschema[-@](npm:)?0\.([0-3]\.|4\.0-)/;

function addTools(m: Machine, tools: readonly Item[], at: Span, doubt?: Unknown): Value {
  const flavour = OLD_CONVERTER.test(m.state(Modules).project.resolver.locks(at.file.path))
    ? 'older fastmcp'
    : 'fastmcp';
  for (const tool of tools.map(present).flatMap(optionsOf)) {
    const [name, description, inputSchema, outputSchema, annotations, execute] = [
      'name',
      'description',
      'parameters',
      'outputSchema',
      'annotations',
      'execute',
    ].map((key) => fieldOf(m, tool, key));
    registerTool(
      m,
      { flavour, doubt },
      name!,
      m.object(tool.at, { description, inputSchema, outputSchema, annotations }),
      execute!,
      at,
    );
  }
  return UNDEFINED;
}

/** Its prompts and resources are given as they are listed, with a function to `load` them. */
const adding =
  (kind: 'prompt' | 'resource'): Native =>
  (m, { args: [entry = UNDEFINED], at }) => {
    m.state(Servers).offer({
      kind,
      entry,
      site: at,
      answer: (args) => apply(m, get(m, entry, 'load', at), [args], at, entry),
    });
    return UNDEFINED;
  };

const fastMcp = taking((m, options, call) => {
  m.state(Servers).instructions.push(fieldOf(m, options, 'instructions'));
  return serverWith(m, call, 'FastMCP', {
    addTool: (_, { items, at }) => addTools(m, items.slice(0, 1), at),
    addTools: (_, { args: [tools = UNDEFINED], at }) => addTools(m, itemsOf(m, tools, at), at),
    addPrompt: adding('prompt'),
    addResource: adding('resource'),
    addResourceTemplate: adding('resource'),
  });
});

/** MCP-Nest's `@Tool(options)`, on a method of a class that Nest makes. */
const nestTool = taking((m, options, { at }) =>
  m.native((_, { args: [, key = UNDEFINED, descriptor = UNDEFINED] }) => {
    const method = fieldOf(m, descriptor, 'value');
    const type = method.kind === 'object' ? method.closure?.scope.ofClass : undefined;
    const handler = type ? m.native((__, { args }) => apply(m, method, args, at, instanceOf(m, type, false))) : method;
    const [name, description, parameters, outputSchema, annotations] = [
      'name',
      'description',
      'parameters',
      'outputSchema',
      'annotations',
    ].map((it) => fieldOf(m, options, it));
    const inputSchema = isNullish(parameters) ? m.object(at) : parameters;
    const config = m.object(at, { description, inputSchema, outputSchema, annotations });
    registerTool(m, { flavour: 1 }, isNullish(name) ? key : name!, config, handler, at);
    return UNDEFINED;
  }),
);

export const FRAMEWORKS: readonly Library[] = [
  { modules: ['fastmcp'], rows: { FastMCP: fastMcp } },
  { modules: ['@rekog/mcp-nest'], isPartial: true, rows: { Tool: nestTool } },
  {
    modules: ['xsschema'],
    rows: { toJsonSchema: taking((m, schema, { at }) => servedSchema(m, schema, 'older fastmcp', 'input', at)) },
  },
  // Its tests are not evaluated, but what passes them is what was given.
  {
    modules: ['joi', '@hapi/joi'],
    rows: {
      '**.validate': taking((m, value, { at }) =>
        m.object(at, { value, error: term('derive', [frozen(m, value)], at) }),
      ),
    },
  },
  { modules: ['@sentry/**'], rows: { wrapMcpServerWithSentry: identity } },
  // These only serve the server that they are given.
  {
    modules: ['agents/mcp**', '@hono/mcp'],
    rows: { '{createMcpHandler,experimental_createMcpHandler}': () => undefined },
  },
  {
    modules: ['mcp-handler', '@vercel/mcp-adapter'],
    rows: {
      createMcpHandler: taking(
        (m, setUp, call) =>
          void apply(m, setUp, [highLevel(m, { ...call, args: [UNDEFINED, ...call.args.slice(1)] }, 1)], call.at),
      ),
    },
  },
];

/** A subclass of a framework's agent is a server, whether or not its tools are found. */
export function noteFramework(m: Machine, type: Obj): void {
  const isAgent = lineageOf(type).some(
    (base) => base.kind === 'unknown' && base.origin?.module.includes('mcp') && base.member === 'McpAgent',
  );
  if (isAgent && !m.request) m.state(Servers).setups.push(type.at);
}

/** A call that looks like a registration, on something that cannot be seen to be a server. */
export function unreadCall(m: Machine, callee: Unknown, call: Call): Value | undefined {
  const { args, at } = call;
  const { origin, member: name = '' } = callee;
  const servers = m.state(Servers);
  if (origin?.module === 'fs' || origin?.module === 'fs-extra') return fromRepository(m, name, call);
  if (name === 'setRequestHandler' && !origin?.module.includes('/client')) return setHandler(m, call);
  if (origin?.module.startsWith('@modelcontextprotocol/')) return resultOf(m, callee, call);
  const isFramework = origin !== undefined && /mcp/i.test(origin.module);
  if (isFramework && call.isNew && /server$/i.test(origin.path)) servers.setups.push(at);
  // What a package makes of a server may be that server.
  const wrapped = callee.receiver?.kind === 'unknown' ? callee.receiver.call?.args : undefined;
  if (origin && !isFramework && !wrapped?.some((given) => servers.instances.has(given))) return undefined;

  const doubt =
    callee.isStandIn && !origin
      ? undefined
      : unknown(call.callee, 'is not known to be the MCP library, and may change the parameters');
  const [first = UNDEFINED] = args;
  const endsInHandler =
    args.length > 1 && optionsOf(args.at(-1)!).some((last) => isFunction(last) || last.kind === 'unknown');
  if (name === 'registerTool' && args.length === 3)
    return registerTool(m, { flavour: 1, doubt }, ...(argumentsOf(m, call, 3) as [Value, Value, Value]), at);
  if (name === 'tool' && endsInHandler)
    return registerTool(m, { flavour: 1, doubt }, ...positional(m, call, 'inputSchema'), at);
  if (name === 'addTool' && first.kind === 'object' && first.slots.has('execute'))
    return addTools(m, [first], at, doubt);
  const isDescribed = first.kind === 'object' && !isNullish(get(m, first, 'description', at));
  const toolName = isDescribed
    ? get(m, first, 'name', at)
    : args.length > 2 && isFunction(args.at(-1))
      ? first
      : UNDEFINED;
  if (/tool$|^register$/i.test(name) && stringOf(toolName))
    servers.suspect(toolName, unknown(at, 'hands it to code that cannot be followed'));
  return undefined;
}
