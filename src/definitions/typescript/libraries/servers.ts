// Models the MCP server libraries: what each serves for the calls that it is given.
import type { Span } from '../../../model/source.js';
import { identity, modelled } from '../builtins/globals.js';
import { apply, call as invoke, construct } from '../evaluator/functions.js';
import type { Machine } from '../evaluator/machine.js';
import { CHOSEN_LATE } from '../evaluator/module.js';
import { afterToJson, assign, contentsOf, define, get, open, propertiesOf } from '../evaluator/objects.js';
import {
  type Call,
  each,
  isFunction,
  isNullish,
  NOWHERE,
  type Obj,
  optionsOf,
  primitive,
  RUN_TIME,
  stringOf,
  truthOf,
  UNDEFINED,
  type Unknown,
  unknown,
  type Value,
} from '../evaluator/values.js';
import { actsUnseen } from '../unseen.js';
import { type Library, objectOf, servedSchema } from './served-schema.js';

/** An entry of `tools/list`, or an unknown in place of any number of them. */
export interface Served {
  readonly tool: Value;
  readonly site: Span;
  /** Calls the tool's handler. A low-level server has one handler, which is given the name. */
  readonly handle: (name: string) => void;
}

/** fastmcp converts schemas with xsschema, which once described what a zod 4 schema gives. */
const OLD_CONVERTER = /xsschema[-@](npm:)?0\.([0-3]\.|4\.0-)/;

const ADDS_NO_TOOLS = /^(serve|start|run|listen|connect)|resource|prompt|transport/i;

type Method = (call: Call) => Value;

export class Servers {
  readonly served: Served[] = [];
  readonly setups: Span[] = [];
  /** Tools that were handed to something unknown. If no server lists one, it may still be served. */
  readonly suspects: { readonly name: Value; readonly cause: Unknown }[] = [];
  readonly #handlers: {
    readonly method: 'list' | 'call';
    readonly server: Value;
    readonly handler: Value;
    readonly at: Span;
  }[] = [];
  readonly #instances = new Set<Value>();

  constructor(
    private readonly m: Machine,
    private readonly locksFor: (at: Span) => string,
  ) {}

  model(module: string, path: string): Value | undefined {
    const { m } = this;
    const library = module.startsWith('@modelcontextprotocol/sdk/server')
      ? 1
      : module === '@modelcontextprotocol/server'
        ? 2
        : undefined;
    if (library && path === 'McpServer') return this.#highLevel(library);
    if (library && path === 'Server') return this.#type({ setRequestHandler: (call) => this.#setHandler(call) });
    if (library && path === 'fromJsonSchema') return modelled(m, (_, json, { at }) => m.object(at, { '#json': json }));
    if (library && path === 'normalizeObjectSchema')
      return modelled(m, (_, given) =>
        each(given, (option) =>
          option.kind === 'object'
            ? objectOf(m, option)
            : option.kind === 'schema' && option.def.type !== 'object'
              ? UNDEFINED
              : option,
        ),
      );
    if (library && path === 'completable') return modelled(m, identity);
    if (library && path === 'toJsonSchemaCompat')
      return modelled(m, (_, schema, { at }) => servedSchema(m, schema, 1, 'input', at));
    if (module === 'xsschema' && path === 'toJsonSchema')
      return modelled(m, (_, schema, { at }) => servedSchema(m, schema, 'older fastmcp', 'input', at));
    if (module === 'fastmcp' && path === 'FastMCP') {
      const addTools: Method = ({ args: [tools = UNDEFINED], at }) => this.#addAll(tools, at);
      return this.#type({
        addTools,
        addTool: ({ args, at }) => this.#addAll(m.list(at, { items: args.slice(0, 1) }), at),
      });
    }
    if (module.startsWith('@modelcontextprotocol/ext-apps') && path === 'registerAppTool')
      return modelled(m, (_, self, { args, at }) =>
        invoke(m, get(m, self, 'registerTool', at), { args: args.slice(1), self, at }, 'registerTool'),
      );
    return undefined;
  }

  /** A server that a framework hands to the code. */
  make(at: Span): Value {
    return construct(this.m, this.#highLevel(1), { args: [], self: UNDEFINED, at });
  }

  #type(methods: Readonly<Record<string, Method>>, finish?: (self: Obj, call: Call) => void): Obj {
    const { m } = this;
    const prototype = m.object(
      NOWHERE,
      Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, m.native(method)])),
    );
    const initialise: Method = (call) => {
      const {
        args: [, options = UNDEFINED],
        self,
        at,
      } = call;
      if (self.kind !== 'object') return UNDEFINED;
      this.#instances.add(self);
      prototype.proto ??= {
        ...unknown(at, 'is part of the MCP library'),
        origin: { module: 'the server', path: 'server' },
      };
      if (truthOf(get(m, get(m, options, 'capabilities', at), 'tools', at))) this.setups.push(at);
      finish?.(self, call);
      return UNDEFINED;
    };
    return m.native(initialise, { prototype });
  }

  #highLevel(library: 1 | 2): Obj {
    const { m } = this;
    const registerTool: Method = (call) => this.#registerTool(call, library);
    return this.#type({ registerTool, tool: (call) => this.#tool(call) }, (self, { at }) => {
      const lowLevel = this.#type({ setRequestHandler: (call) => this.#setHandler(call) });
      define(m, self, 'server', construct(m, lowLevel, { args: [], self: UNDEFINED, at }), at);
      const tasks = m.object(at, { registerToolTask: m.native(registerTool) });
      define(m, self, 'experimental', m.object(at, { tasks }), at);
    });
  }

  #registerTool({ args, all, at }: Call, library: Library, doubt?: Unknown): Value {
    const { m } = this;
    const missing = all?.loose ?? all?.rest ?? UNDEFINED;
    const [name = missing, config = missing, handler = missing] = args;
    const field = (key: string): Value => (isNullish(config) ? UNDEFINED : get(m, config, key, config.at));
    const input = field('inputSchema');
    const output = field('outputSchema');
    const tool = m.object(at, {
      name,
      title: field('title'),
      description: field('description'),
      inputSchema: servedSchema(m, input, library, 'input', at),
      outputSchema: servedSchema(m, output, library, 'output', at),
      annotations: field('annotations'),
    });
    if (doubt) open(m, get(m, get(m, tool, 'inputSchema', at), 'properties', at), doubt);
    const argument = unknown(at, RUN_TIME);
    this.served.push({ tool, site: at, handle: () => apply(m, handler, [argument, argument], at) });

    // An update may or may not happen, so it counts as a second declaration.
    const update = m.native(({ args: [changes = UNDEFINED], at: site }) => {
      const changed = m.object(site);
      for (const source of [config, changes]) assign(m, changed, propertiesOf(m, source));
      const [renamed, shape] = [get(m, changes, 'name', site), get(m, changes, 'paramsSchema', site)];
      if (!isNullish(shape)) define(m, changed, 'inputSchema', shape, site);
      return this.#registerTool(
        { args: [isNullish(renamed) ? name : renamed, changed, handler], self: UNDEFINED, at: site },
        library,
      );
    });
    return Object.assign(m.object(at, { update }), { proto: unknown(at, 'is part of the MCP library') });
  }

  /** `tool(name, description?, shape?, annotations?, handler)` */
  #tool({ args, all, self, at }: Call, doubt?: Unknown): Value {
    const { m } = this;
    const missing = all?.loose ?? all?.rest;
    if (missing) return this.#registerTool({ args: args.slice(0, 1), all, self, at }, 1);
    const middle = args.slice(1, -1);
    const isText = (value: Value): boolean =>
      value.kind === 'unknown'
        ? middle.length > 1 || /describ|descri|^`/i.test(at.file.text.slice(value.at.start, value.at.end))
        : stringOf(value) !== undefined;
    const description = middle[0] && optionsOf(middle[0]).every(isText) ? middle.shift() : undefined;
    const isHints = (value: Value): boolean => {
      const { properties } = propertiesOf(m, value);
      return properties.length > 0 && properties.every((property) => property.value.kind === 'primitive');
    };
    const shape = middle[0] && !isHints(middle[0]) ? middle.shift() : undefined;
    const inputSchema =
      shape &&
      each(shape, (option) =>
        option.kind === 'schema' ? unknown(option.at, 'is a schema where `tool` takes a shape') : option,
      );
    const config = m.object(at, { description, inputSchema, annotations: middle[0] });
    return this.#registerTool({ args: [args[0] ?? UNDEFINED, config, args.at(-1) ?? UNDEFINED], self, at }, 1, doubt);
  }

  #addAll(tools: Value, at: Span, doubt?: Unknown): Value {
    const { m } = this;
    const { items, rest } = contentsOf(m, tools, at);
    const library = OLD_CONVERTER.test(this.locksFor(at)) ? 'older fastmcp' : 'fastmcp';
    for (const tool of [...items.flatMap(optionsOf), ...(rest ? [rest] : [])]) {
      const field = (key: string): Value => get(m, tool, key, tool.at);
      const config = m.object(tool.at, {
        description: field('description'),
        inputSchema: field('parameters'),
        outputSchema: field('outputSchema'),
        annotations: field('annotations'),
      });
      this.#registerTool({ args: [field('name'), config, field('execute')], self: UNDEFINED, at }, library, doubt);
    }
    return UNDEFINED;
  }

  #setHandler({ args: [request = UNDEFINED, handler = UNDEFINED], self, at }: Call): Value {
    const name = stringOf(request) ?? (request.kind === 'unknown' ? request.origin?.path : undefined) ?? '';
    const method = /^tools\/list$|ListToolsRequestSchema$/.test(name)
      ? 'list'
      : /^tools\/call$|CallToolRequestSchema$/.test(name)
        ? 'call'
        : undefined;
    if (method) {
      this.#handlers.push({ method, server: self, handler, at });
      this.setups.push(at);
    }
    return UNDEFINED;
  }

  /** A result of `tools/list` that the code sends by itself. */
  answersWith(result: Obj, at: Span, dispatch: (params: Value) => void): void {
    const { m } = this;
    const dispatcher = modelled(m, (_, request) => {
      dispatch(get(m, request, 'params', at));
      return UNDEFINED;
    });
    this.#handlers.push(
      { method: 'list', server: result, handler: m.native(() => result), at },
      { method: 'call', server: result, handler: dispatcher, at },
    );
  }

  /** Asks each low-level server for its list. Each piece of work is run by `start`. */
  listTools(start: (at: Span, work: () => void) => void): void {
    const { m } = this;
    const dispatchers = this.#handlers.filter(({ method }) => method === 'call');
    for (const { server, handler, at } of this.#handlers.filter(({ method }) => method === 'list')) {
      const argument = unknown(at, RUN_TIME);
      const dispatcher = dispatchers.find((candidate) => candidate.server === server) ?? dispatchers[0];
      const handle = (name: string): void => {
        const params = m.object(at, { name: primitive(name, at), arguments: argument });
        open(m, params, argument);
        if (dispatcher) apply(m, dispatcher.handler, [m.object(at, { params }), argument], at);
      };
      start(at, () => {
        const result = afterToJson(m, apply(m, handler, [argument, argument], at));
        const { items, rest } = contentsOf(m, afterToJson(m, get(m, result, 'tools', at)), at);
        for (const tool of [...items.flatMap((item) => optionsOf(afterToJson(m, item))), ...(rest ? [rest] : [])])
          if (tool.kind !== 'primitive') this.served.push({ tool, site: at, handle });
      });
    }
  }

  /** A call that looks like a registration, on something that cannot be seen to be a server. */
  opaqueCall(callee: Unknown, call: Call, name: string): Value | undefined {
    const { m } = this;
    const { args, at } = call;
    const { origin } = callee;
    const isFramework = origin !== undefined && /mcp/i.test(origin.module);
    if (name === 'setRequestHandler') return this.#setHandler(call);
    if (isFramework && name === 'new' && /server$/i.test(origin.path)) this.setups.push(at);
    if (args.some((argument) => this.#instances.has(argument))) {
      this.setups.push(at);
      const isNamedSo = /tool|^register|plugin/i.test(name) && !/resource|prompt/i.test(name) && !callee.isArgument;
      const mayAdd =
        isNamedSo || callee.why === CHOSEN_LATE || (actsUnseen(callee, call, name) && !ADDS_NO_TOOLS.test(name));
      if (!mayAdd) return unknown(at, 'may wrap the server');
      this.served.push({ tool: unknown(at, 'may register tools, and is not read'), site: at, handle: () => {} });
    }
    if (origin && !isFramework) return undefined;

    const doubt =
      callee.isArgument && !origin
        ? undefined
        : unknown(m.calls.at(-1) ?? at, 'is not known to be the MCP library, and may change the parameters');
    const endsInHandler =
      args.length > 1 && optionsOf(args.at(-1)!).some((last) => isFunction(last) || last.kind === 'unknown');
    if (name === 'registerTool' && args.length === 3) return this.#registerTool(call, 1, doubt);
    if (name === 'tool' && endsInHandler) return this.#tool(call, doubt);
    const isFastMcp = name === 'addTool' && args[0]?.kind === 'object' && args[0].slots.has('execute');
    if (isFastMcp) return this.#addAll(m.list(at, { items: args.slice(0, 1) }), at, doubt);
    const [first = UNDEFINED] = args;
    const isDescribed = first.kind === 'object' && !isNullish(get(m, first, 'description', at));
    const toolName = isDescribed
      ? get(m, first, 'name', at)
      : args.length > 2 && isFunction(args.at(-1))
        ? first
        : UNDEFINED;
    if (/tool$|^register$/i.test(name) && stringOf(toolName))
      this.suspects.push({ name: toolName, cause: unknown(at, 'hands it to code that cannot be followed') });
    return undefined;
  }
}
