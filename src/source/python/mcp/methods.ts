// The methods of `FastMCP` and `MCPServer` that bear on what is served.
import { argumentOf, callWith, invoke } from '../../machine/calls.js';
import { blameFor, either, optionsOf, present } from '../../machine/choices.js';
import type { Machine } from '../../machine/machine.js';
import { lookUp } from '../../machine/members.js';
import { setEntry } from '../../machine/objects.js';
import { ABSENT, type Call, RUN_TIME, stringOf, unknown, type Value } from '../../machine/values.js';
import { Servers } from '../../servers/servers.js';
import { field, NONE, option, shifted, usable } from '../values/kit.js';
import { equals } from '../values/operators.js';
import { truthOf } from '../../machine/compute.js';
import { type Kind, withFunction } from './components.js';
import { ownAndMounted } from './served.js';
import { type Server, serverOf } from './server.js';

export type Method = (m: Machine, server: Server, call: Call) => Value | void;

const decorator =
  (kind: Kind): Method =>
  (m, server, call) => {
    // `fastmcp` also takes the function itself, and an unknown argument may be one.
    const [first] = call.args;
    const mayBeFunction =
      kind === 'tool' && server.traits.flavour === 'fastmcp' && first?.kind === 'unknown' && !first.operator;
    if (mayBeFunction && (call.use === 'discarded' || call.callee === call.at))
      return (server.add(kind, first, shifted(call)), first);
    return withFunction(m, call, (fn, options) => {
      // In `mcp`, the decorator goes through `add_tool`, which a subclass may replace.
      const override = kind === 'tool' && server.traits.flavour === 'mcp' ? lookUp(m, server.self, 'add_tool') : ABSENT;
      if (override === ABSENT) server.add(kind, fn, options);
      else invoke(m, present(override), callWith([fn, ...options.items], options.at, { named: options.named }));
    });
  };

const adding =
  (kind: Kind): Method =>
  (m, server, call) => {
    const given = argumentOf(m, call, 0, 'fn') ?? field(call.named, kind) ?? unknown(call.at);
    server.add(kind, given, shifted(call));
    return given;
  };

const mount: Method = (m, server, call) => {
  // Early versions of `fastmcp` took the prefix first.
  const [first, second] = stringOf(call.args[0]) === undefined ? call.args : call.args.slice(0, 2).toReversed();
  const [given] = [option(m, call, 'namespace'), option(m, call, 'prefix'), second].filter(
    (it) => usable(it).length > 0,
  );
  // The tools are there, even if the call that gives their prefix is out of sight.
  const prefix = given?.kind === 'unknown' && given.isStandIn ? unknown(given.at, RUN_TIME) : given;
  for (const one of usable(field(call.named, 'server') ?? first ?? unknown(call.at))) {
    const child = serverOf(one);
    if (!child || child.traits.isAssumed) server.addUnknown(call.at);
    else if (!m.request) server.mounts.push({ child, prefix, renames: option(m, call, 'tool_names') });
  }
};

const addUnknown: Method = (_, server, { at }) => server.addUnknown(at);

const run: Method = (m, _, call) => {
  const transports = optionsOf(argumentOf(m, call, 0, 'transport') ?? NONE).map(stringOf);
  if (transports.some((transport) => transport === undefined || transport === 'stdio'))
    m.state(Servers).stdio ??= call.at;
};

export const METHODS: Readonly<Record<string, Method>> = {
  tool: decorator('tool'),
  prompt: decorator('prompt'),
  resource: decorator('resource'),
  add_tool: adding('tool'),
  add_tool_from_fn: adding('tool'),
  add_prompt: adding('prompt'),
  add_resource: adding('resource'),
  add_template: adding('resource'),
  remove_tool(m, server, call) {
    const name = stringOf(argumentOf(m, call, 0, 'name'));
    if (name !== undefined) server.remove(name);
  },
  get_tool(m, server, call) {
    const wanted = argumentOf(m, call, 0, 'name') ?? unknown(call.at);
    const isIt = (tool: Value): boolean =>
      truthOf(m, equals(m, field(tool, 'name') ?? tool, wanted, call.at)) !== false;
    return either(ownAndMounted(m, server, 'tool').filter(isIt), blameFor(wanted));
  },
  get_tools(m, server, { at }) {
    const table = m.table(at);
    for (const tool of ownAndMounted(m, server, 'tool')) setEntry(m, table, field(tool, 'name') ?? tool, tool);
    return table;
  },
  list_tools: (m, server, { at }) => m.list(at, ownAndMounted(m, server, 'tool')),
  mount,
  import_server: mount,
  add_middleware(m, server, { args }) {
    if (!m.request) server.middleware.push(...args.flatMap(usable));
  },
  add_provider: addUnknown,
  add_transform(_, server, { args: [transform = NONE], at }) {
    server.transform(transform, at);
  },
  add_tool_transformation: addUnknown,
  run,
  run_async: run,
  run_stdio_async: run,
};
