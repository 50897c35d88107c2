import type { Span } from '../../../model/source.js';
import { call } from '../evaluator/calls.js';
import { entriesOf, field, itemsOf } from '../evaluator/containers.js';
import type { Machine } from '../evaluator/machine.js';
import {
  type Arguments,
  type Dict,
  external,
  given,
  type Instance,
  isNone,
  native,
  optionsOf,
  present,
  quote,
  shortName,
  stringOf,
  Table,
  truthOf,
  unknown,
  unlessNone,
  type Class,
  type Value,
} from '../evaluator/values.js';
import type { Library } from '../schema/signature.js';
import { functionTool } from './function-tool.js';
import { fieldsOf, isModel } from './tool-objects.js';

export interface Mount {
  readonly child: Server;
  readonly prefix: Value | undefined;
  readonly renames: Value | undefined;
}

export interface ServerKind {
  readonly library: Library;
  readonly isLowLevel?: boolean;
  /** Stands for a server that was made out of sight, and may be mounted under a prefix. */
  readonly assumed?: boolean;
  /** A subclass in the project. */
  readonly type?: Class;
}

/** What the checked code has told one server. A condition does not count: a tool that may be served is declared. */
export class Server {
  readonly self: Instance;
  tools: Value[] = [];
  readonly mounts: Mount[] = [];
  readonly middleware: Value[] = [];
  readonly lifespans: Value[] = [];
  /** The low-level `request_handlers`, once the code has reached for it. */
  requestHandlers: Dict | undefined;
  /** Where it is given tools. */
  readonly setups: Span[] = [];
  /** The low-level handlers of `tools/list` and `tools/call`. The latter takes the tool's name first. */
  readonly listers: Value[] = [];
  caller: Value | undefined;
  /** The low-level server inside it. */
  inner: Server | undefined;

  constructor(
    private readonly m: Machine,
    readonly kind: ServerKind,
    at: Span,
  ) {
    this.self = { kind: 'instance', type: kind.type, server: this, attributes: new Table(), at };
  }

  /** With the constructor's arguments. */
  initialise({ named }: Arguments, at: Span): void {
    const passed = (name: string): Value[] => (named.has(name) ? usable(named.get(name)!) : []);
    const items = (name: string): Value[] => passed(name).flatMap((value) => itemsOf(this.m, value));
    for (const tool of items('tools')) this.add(tool, given(), tool.at);
    this.middleware.push(...items('middleware').flatMap(usable));
    this.lifespans.push(...passed('lifespan'));
    for (const value of ['providers', 'transforms', 'tool_transformations'].flatMap(passed)) {
      if (truthOf(value) !== false) this.addUnknown(at);
    }
    for (const lister of passed('on_list_tools')) this.handle('tools/list', lister, at);
    for (const caller of passed('on_call_tool')) this.handle('tools/call', caller, at);
  }

  add(value: Value, options: Arguments, at: Span): void {
    this.setups.push(at);
    for (const option of usable(value)) {
      const tool = isModel(option) ? option : functionTool(this.m, this.kind.library, option, options, at);
      if (truthOf(field(fieldsOf(this.m, tool), 'enabled') ?? unknown(at)) !== false) this.tools.push(tool);
    }
  }

  addUnknown(at: Span): void {
    this.tools.push(unknown(at, `${quote(at)} decides on tools at run time`));
  }

  /** Takes up what was put straight into `request_handlers`. Those get the whole request. */
  adoptRequestHandlers(): void {
    for (const [key, handler] of this.requestHandlers ? entriesOf(this.requestHandlers) : []) {
      const { at } = handler;
      if (shortName(key) === 'mcp.ListToolsRequest') this.handle('tools/list', present(handler) ?? handler, at);
      if (shortName(key) !== 'mcp.CallToolRequest') continue;
      const unwrapped = native(at, ({ positional: [, params = unknown(at)] }) => {
        const request = external('mcp.CallToolRequest()', at, given());
        request.attributes!.set('params', params);
        return call(this.m, handler, given(request), at);
      });
      this.handle('tools/call', unwrapped, at);
    }
  }

  /** A handler of SDK 2, which gets a context and the request's parameters. */
  handle(request: string | undefined, handler: Value, at: Span): void {
    if (request === 'tools/list') {
      this.setups.push(at);
      this.listers.push(handler);
    } else if (request === 'tools/call') {
      this.caller = native(handler.at, ({ positional: [name = unknown(at)] }) => {
        const params = external('mcp.CallToolRequestParams()', at, given());
        params.attributes!.set('name', name);
        return call(this.m, handler, given(unknown(at), params), at);
      });
    }
  }

  mount({ positional, named, rest }: Arguments, at: Span): void {
    // Early versions of `fastmcp` took the prefix first.
    const [first, second] = stringOf(positional[0]) === undefined ? positional : positional.slice(0, 2).toReversed();
    const prefix = unlessNone(named.get('namespace') ?? named.get('prefix') ?? second ?? rest);
    for (const option of usable(named.get('server') ?? first ?? unknown(at))) {
      const child = option.kind === 'instance' ? option.server : undefined;
      if (!child || child.kind.assumed) this.addUnknown(at);
      else this.mounts.push({ child, prefix, renames: unlessNone(named.get('tool_names')) });
    }
  }
}

function usable(value: Value): Value[] {
  return optionsOf(value).filter((option) => !isNone(option));
}
