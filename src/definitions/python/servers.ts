import type { Span } from '../../model/source.js';
import { Edits } from './edits.js';
import { attribute, setAttribute } from './evaluator/attributes.js';
import { call } from './evaluator/calls.js';
import { inherits } from './evaluator/classes.js';
import { emptyDict, itemsOf } from './evaluator/containers.js';
import type { Libraries, Machine } from './evaluator/machine.js';
import { fill } from './evaluator/methods.js';
import {
  argument,
  type Arguments,
  type Class,
  constant,
  type External,
  external,
  given,
  type Instance,
  isNone,
  native,
  optionsOf,
  present,
  quote,
  type Scope,
  shortName,
  stringOf,
  Table,
  truthOf,
  unknown,
  type Unknown,
  unlessNone,
  type Value,
} from './evaluator/values.js';
import { Generator } from './schema/generator.js';
import { type Library, signatureOf } from './schema/signature.js';
import type { Node } from './syntax.js';
import { functionTool, nameOf, type Tool } from './tools.js';

export interface Mount {
  readonly child: Server;
  readonly prefix: Value | undefined;
  readonly renames: Value | undefined;
}

export interface Server {
  readonly library: Library;
  readonly at: Span;
  /** Stands for a server that was made out of sight, and may be mounted under a prefix. */
  readonly assumed: boolean;
  tools: Tool[];
  readonly mounts: Mount[];
  readonly edits: Edits;
  /** The low-level handlers of `tools/list` and `tools/call`. */
  readonly listers: Value[];
  readonly callers: Value[];
}

const SERVER_CLASS = /^(mcp|fastmcp)\.(FastMCP|MCPServer|Server)$/;
const MADE_AT_RUN_TIME =
  /^fastmcp\.(FastMCP\.(from_openapi|from_fastapi|as_proxy|from_client)|create_proxy|FastMCP(OpenAPI|Proxy))$/;
const FUNCTION_TOOL = /^(fast)?mcp\.(Function)?Tool\.from_function\(\)$/;
/** Where `fastmcp`'s own `@tool` keeps its arguments. */
const OPTIONS = '__fastmcp__';

/** What `mcp`, `fastmcp` and `pydantic` do, as far as it decides which tools are served. */
export class Servers implements Libraries {
  readonly all: Server[] = [];
  readonly setups: Span[] = [];
  /** Calls that look like registrations, on objects that are not known. */
  readonly #doubts = new Map<Node, Unknown>();
  readonly #understood = new Set<Node | undefined>();

  readonly #handlers = new Set<Node>();

  constructor(private readonly m: Machine) {}

  /** Whether a function answers requests, and so is no part of setting up. */
  isHandler(definition: Node): boolean {
    return this.#handlers.has(definition);
  }

  get doubts(): Unknown[] {
    return [...this.#doubts].filter(([site]) => !this.#understood.has(site)).map(([, why]) => why);
  }

  call(callee: External, args: Arguments, at: Span): Value | undefined {
    const name = shortName(callee);
    if (name === 'pydantic.ConfigDict') return fill(this.m, emptyDict(at), args);
    if (name === 'fastmcp.tool') {
      return withFunction(args, at, (handler, options) =>
        setAttribute(this.m, handler, OPTIONS, external(name, at, options)),
      );
    }
    if (MADE_AT_RUN_TIME.test(name)) {
      const self = this.#create('fastmcp', at);
      addUnknown(self.server!, at);
      return self;
    }
    const self = this.#serverOf(callee, at, false);
    if (self) this.#initialise(self.server!, args, at);
    return self;
  }

  instantiate(type: Class, at: Span): Value | undefined {
    return this.#serverOf(type, at, false);
  }

  assume(type: Class | External, at: Span): Value | undefined {
    return this.#serverOf(type, at, true);
  }

  /** For a parameter that is named like a server and that no call fills. */
  standIn(at: Span): Value | undefined {
    const libraries = new Set(this.all.map(({ library }) => library));
    return libraries.size === 1 ? this.#create([...libraries][0]!, at, true) : undefined;
  }

  inherited(self: Value, name: string, at: Span): Value | undefined {
    if (self.kind === 'instance' && self.server) return this.#member(self, self.server, name, at);
    if (name === 'parameters') for (const { edits } of this.all) edits.noteRead(self, at);
    const isModel = self.kind === 'class' && inherits(self, /^pydantic\./) && /^(model_json_schema|schema)$/.test(name);
    const isAdapter = name === 'json_schema' && shortName(self) === 'pydantic.TypeAdapter()';
    const type = isModel ? self : isAdapter && self.kind === 'external' ? self.args?.positional[0] : undefined;
    if (!type) return undefined;
    const scope: Scope = { kind: 'module', names: new Table() };
    return native(at, ({ positional, named, rest }, site) => {
      const isDefault = [...named].every(([key, value]) =>
        key === 'by_alias' ? truthOf(value) : stringOf(value) === 'validation',
      );
      if (positional.length > 0 || rest || !isDefault)
        return unknown(site, `the arguments of ${quote(site)} are not read`);
      return Generator.document(this.m, { compact: false }, (generator) => generator.root(type, scope, site));
    });
  }

  unfollowed(callee: Value, { positional, named }: Arguments, at: Span): void {
    const { site } = this.m;
    if (!site || /^(unittest|mock|fastmcp\.Client|mcp\.Client)/.test(shortName(callee))) return;
    if (/(mcp|server)[^.]*\.(tool|add_tool)$/i.test(site.text) && !/^(fast)?mcp\./.test(shortName(callee))) {
      this.#doubts.set(site, unknown(site.at, `which server ${quote(site.at)} belongs to cannot be told`));
    }
    if (callee.kind === 'unknown' && !/register_(all|tools)$/.test(site.text)) return;
    if (!/(register|tool|mount)[^.]*$/i.test(site.text) || /^(fast)?mcp\./.test(shortName(callee))) return;
    for (const value of [...positional, ...named.values()]) {
      if (value.kind === 'instance' && value.server)
        this.#doubts.set(site, unknown(at, `${quote(at)} may add tools, and cannot be read`));
    }
  }

  #serverOf(type: Class | External, at: Span, assumed: boolean): Instance | undefined {
    const names = (type.kind === 'class' ? type.foreign : [type]).map(shortName);
    const library = names.map((name) => SERVER_CLASS.exec(name)?.[1]).find(Boolean);
    return library
      ? this.#create(library as Library, at, assumed, type.kind === 'class' ? type : undefined)
      : undefined;
  }

  #create(library: Library, at: Span, assumed = false, type?: Class): Instance {
    const server: Server = {
      library,
      at,
      assumed,
      tools: [],
      mounts: [],
      edits: new Edits(),
      listers: [],
      callers: [],
    };
    this.all.push(server);
    return { kind: 'instance', type, server, attributes: new Table(), at };
  }

  #initialise(server: Server, { named }: Arguments, at: Span): void {
    const listed = (name: string): Value[] =>
      optionsOf(named.get(name) ?? constant(null, at)).filter((value) => !isNone(value));
    for (const tool of listed('tools').flatMap((tools) => itemsOf(this.m, tools)))
      this.#add(server, tool, given(), tool.at);
    for (const value of [...listed('providers'), ...listed('transforms'), ...listed('tool_transformations')]) {
      if (truthOf(value) !== false) addUnknown(server, value.at);
    }
    for (const lister of listed('on_list_tools')) this.#list(server, lister, at);
    server.callers.push(...listed('on_call_tool').map((caller) => this.#withRequest(caller)));
  }

  /** A handler of SDK 2, as one that takes the tool's name first. */
  #withRequest(caller: Value): Value {
    return native(caller.at, ({ positional: [name] }, at) => {
      const request = external('mcp.CallToolRequestParams()', at, {
        positional: [],
        named: new Map([['name', name!]]),
      });
      return call(this.m, caller, given(unknown(at), request), at);
    });
  }

  #list(server: Server, lister: Value, at: Span): void {
    this.setups.push(at);
    server.listers.push(lister);
  }

  #member(self: Instance, server: Server, name: string, place: Span): Value | undefined {
    const method = (run: (args: Arguments, at: Span) => Value | void): Value =>
      native(place, (args, at) => {
        this.#understood.add(this.m.site);
        return run(args, at) ?? unknown(at);
      });
    const decorator = (use: (handler: Value, at: Span) => void): Value =>
      method((_, at) => withFunction(given(), at, (handler) => use(handler, at)));
    switch (name) {
      case '_mcp_server':
      case 'local_provider':
        return self;
      case '_tool_manager': {
        const attributes = new Table().set(
          'list_tools',
          native(place, () => server.edits.list(place)),
        );
        return { kind: 'instance', server, attributes, at: place };
      }
      case '_tools':
        return server.edits.table(place);
      case 'get_tool':
        return server.edits.getter(place);
      case '__init__':
        return method((args, at) => this.#initialise(server, args, at));
      case 'tool':
        return method((args, at) =>
          withFunction(args, at, (handler, options, site) => this.#register(self, handler, options, site)),
        );
      case 'add_tool':
        return method(({ positional: [first, ...others], named, rest }, at) => {
          const tool = first ?? named.get('fn') ?? named.get('tool') ?? unknown(at);
          this.#add(server, tool, { positional: others, named, rest }, at);
          return tool;
        });
      case 'remove_tool':
        return method((args) => {
          const removed = stringOf(argument(args, 'name', 0));
          if (removed !== undefined && !this.m.heap.isConditional(self.attributes))
            server.tools = server.tools.filter((tool) => nameOf(tool) !== removed);
        });
      case 'list_tools':
        return decorator((handler, at) => this.#list(server, handler, at));
      case 'call_tool':
        return decorator((handler) => server.callers.push(handler));
      case 'add_request_handler':
        return method(({ positional }, at) => {
          const [request, handler = unknown(at)] = [stringOf(positional[0]), positional.at(-1)];
          if (request === 'tools/list') this.#list(server, handler, at);
          if (request === 'tools/call') server.callers.push(this.#withRequest(handler));
        });
      case 'mount':
      case 'import_server':
        return method((args, at) => mount(server, args, at));
      case 'add_provider':
      case 'add_transform':
      case 'add_tool_transformation':
        return method((_, at) => addUnknown(server, at));
      case 'resource':
      case 'prompt':
      case 'custom_route':
        return decorator(() => {});
      default:
        return undefined;
    }
  }

  /** In `mcp`, the decorator goes through `add_tool`, which a subclass may replace. */
  #register(self: Instance, handler: Value, options: Arguments, at: Span): void {
    const override = self.server!.library === 'mcp' ? attribute(this.m, self, 'add_tool', at) : undefined;
    if (override?.kind === 'bound')
      call(this.m, override, { ...options, positional: [handler, ...options.positional] }, at);
    else this.#add(self.server!, handler, options, at);
  }

  #add(server: Server, value: Value, options: Arguments, at: Span): void {
    this.setups.push(at);
    for (const option of optionsOf(present(value) ?? value).filter((candidate) => !isNone(candidate))) {
      if (option.kind === 'external' && option.args && FUNCTION_TOOL.test(shortName(option))) {
        const {
          positional: [first, ...others],
          named,
          rest,
        } = option.args;
        const changed = new Map([...named, ...option.attributes!]);
        if (changed.has('parameters')) addUnknown(server, at);
        else
          this.m.nested(at, () =>
            this.#add(
              server,
              first ?? named.get('fn') ?? unknown(at),
              { positional: others, named: changed, rest },
              at,
            ),
          );
        continue;
      }
      const signature = signatureOf(this.m, option);
      if (signature.kind === 'signature') this.#handlers.add(signature.origin.node);
      const kept = attribute(this.m, option, OPTIONS, at);
      const all =
        kept?.kind === 'external' && kept.args
          ? { ...kept.args, named: new Map([...kept.args.named, ...options.named]) }
          : options;
      if (truthOf(all.named.get('enabled') ?? unknown(at)) !== false)
        server.tools.push(functionTool(this.m, server.library, option, all, at));
    }
  }
}

/** `@tool`, `@tool("name")` and `tool(function, name="name")`. */
function withFunction(args: Arguments, at: Span, use: (handler: Value, options: Arguments, at: Span) => void): Value {
  const [first, ...others] = args.positional;
  if (first && optionsOf(first).some((option) => isCallable(option))) {
    use(first, { ...args, positional: others }, at);
    return first;
  }
  return native(at, ({ positional: [handler = unknown(at)] }, site) => {
    use(handler, args, site);
    return handler;
  });
}

function isCallable({ kind }: Value): boolean {
  return kind === 'function' || kind === 'bound' || kind === 'instance';
}

function mount(parent: Server, args: Arguments, at: Span): void {
  // Before fastmcp 2.9 the prefix came first.
  const [first, second] =
    stringOf(args.positional[0]) === undefined ? args.positional : args.positional.slice(0, 2).toReversed();
  const mounted = args.named.get('server') ?? first ?? unknown(at);
  const prefix = unlessNone(args.named.get('namespace') ?? args.named.get('prefix') ?? second ?? args.rest);
  for (const option of optionsOf(mounted).filter((candidate) => !isNone(candidate))) {
    if (option.kind === 'instance' && option.server && !option.server.assumed) {
      parent.mounts.push({ child: option.server, prefix, renames: unlessNone(args.named.get('tool_names')) });
    } else addUnknown(parent, at);
  }
}

function addUnknown(server: Server, at: Span): void {
  server.tools.push({ fact: unknown(at, `${quote(at)} decides on tools at run time`), extent: at });
}
