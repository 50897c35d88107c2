import type { Span } from '../../../model/source.js';
import { setAttribute } from '../evaluator/attributes.js';
import { inherits } from '../evaluator/classes.js';
import { emptyDict } from '../evaluator/containers.js';
import type { Libraries, Machine } from '../evaluator/machine.js';
import { fill } from '../evaluator/methods.js';
import {
  type Arguments,
  type Class,
  type External,
  external,
  native,
  quote,
  shortName,
  stringOf,
  Table,
  truthOf,
  unknown,
  type Unknown,
  type Value,
} from '../evaluator/values.js';
import { Generator } from '../schema/generator.js';
import type { Library } from '../schema/signature.js';
import type { Node } from '../syntax.js';
import { functionTool, KEPT_OPTIONS, splitFirst, withFunction } from './function-tool.js';
import { serverMethod, serverPart } from './server-members.js';
import { Server, type ServerKind } from './server.js';
import { isModel, modelAttribute } from './tool-objects.js';

const SERVER_CLASS = /^(mcp|fastmcp)\.(FastMCP|MCPServer|Server)$/;
const FROM_FUNCTION = /^(mcp|fastmcp)\.(?:Function)?Tool\.from_function$/;
const MADE_AT_RUN_TIME =
  /^fastmcp\.(FastMCP\.(from_openapi|from_fastapi|as_proxy|from_client)|create_proxy|FastMCP(OpenAPI|Proxy))$/;
const REGISTERS_NOTHING = /^(unittest\.|mock\.|(fast)?mcp\.)/;

/** What `mcp`, `fastmcp` and `pydantic` do, as far as it decides which tools are served. */
export class McpLibraries implements Libraries {
  readonly servers: Server[] = [];
  /** Calls that may register tools, but could not be followed, and calls that could. */
  readonly #doubts = new Map<Node, Unknown>();
  readonly #understood = new Set<Node | undefined>();

  constructor(private readonly m: Machine) {}

  get doubts(): Unknown[] {
    return [...this.#doubts].filter(([site]) => !this.#understood.has(site)).map(([, why]) => why);
  }

  call(callee: External, args: Arguments, at: Span): Value | undefined {
    const { m } = this;
    const name = shortName(callee);
    if (name === 'pydantic.ConfigDict') return fill(m, emptyDict(at), args);
    if (name === 'mcp.ServerResult') return args.positional[0] ?? args.named.get('root');
    if (name === 'fastmcp.tool') {
      return withFunction(args, at, (fn, options) => setAttribute(m, fn, KEPT_OPTIONS, external(name, at, options)));
    }
    const library = FROM_FUNCTION.exec(name)?.[1];
    if (library) return functionTool(m, library as Library, ...splitFirst(args, at), at);
    const isOpaque = MADE_AT_RUN_TIME.test(name);
    const server = isOpaque ? this.#create({ library: 'fastmcp' }, at) : this.#serverOf(callee, at, false);
    if (isOpaque) server?.addUnknown(at);
    else server?.initialise(args, at);
    return server?.self;
  }

  instantiate(type: Class, at: Span): Value | undefined {
    return this.#serverOf(type, at, false)?.self;
  }

  assume(type: Class | External, at: Span): Value | undefined {
    return this.#serverOf(type, at, true)?.self;
  }

  /** For a parameter that is named like a server and that no call fills: one like the project's others. */
  standIn(at: Span): Value | undefined {
    const [first, ...others] = this.servers.map(({ kind }) => kind);
    if (
      !first ||
      others.some(({ library, isLowLevel }) => library !== first.library || isLowLevel !== first.isLowLevel)
    )
      return undefined;
    return this.#create({ ...first, type: undefined, assumed: true }, at).self;
  }

  inherited(self: Value, name: string, at: Span): Value | undefined {
    if (self.kind === 'instance' && self.server) return this.#serverMember(self.server, name, at);
    return isModel(self) ? modelAttribute(this.m, self, name, at) : schemaMethod(this.m, self, name, at);
  }

  unfollowed(callee: Value, { positional, named }: Arguments, at: Span): void {
    const { site } = this.m;
    if (!site || REGISTERS_NOTHING.test(shortName(callee))) return;
    if (/(mcp|server)[^.]*\.(tool|add_tool)$/i.test(site.text)) {
      this.#doubts.set(site, unknown(site.at, `which server ${quote(site.at)} belongs to cannot be told`));
    }
    // The project's own functions are run later even if nothing is seen to call them; a library's cannot be.
    const mayRegister = callee.kind === 'external' ? /(register|tool|mount)[^.]*$/i : /\.register_(all|tools)$/;
    const getsServer = [...positional, ...named.values()].some((value) => value.kind === 'instance' && value.server);
    const isOwn = (): boolean =>
      callee.kind !== 'external' &&
      this.m.defined.some(({ node }) => site.text.endsWith(`.${node.field('name')!.text}`));
    if (getsServer && mayRegister.test(site.text) && !isOwn()) {
      this.#doubts.set(site, unknown(at, `${quote(at)} may add tools, and cannot be read`));
    }
  }

  #serverMember(server: Server, name: string, place: Span): Value | undefined {
    if (name === '_mcp_server' || name === '_lowlevel_server')
      return (server.inner ??= this.#create({ library: 'mcp', isLowLevel: true }, place)).self;
    const method = serverMethod(this.m, server, name);
    if (!method) return serverPart(this.m, server, name, place);
    return native(place, (args, at) => {
      this.#understood.add(this.m.site);
      this.m.noteProgress();
      return method(args, at) ?? unknown(at);
    });
  }

  #serverOf(named: Class | External, at: Span, assumed: boolean): Server | undefined {
    const type = named.kind === 'class' ? named : undefined;
    const [, library, name] =
      (type?.foreign ?? [named]).map((base) => SERVER_CLASS.exec(shortName(base))).find(Boolean) ?? [];
    return library
      ? this.#create({ library: library as Library, isLowLevel: name === 'Server', assumed, type }, at)
      : undefined;
  }

  #create(kind: ServerKind, at: Span): Server {
    const server = new Server(this.m, kind, at);
    this.servers.push(server);
    return server;
  }
}

/** `Model.model_json_schema` and `TypeAdapter(...).json_schema`. */
function schemaMethod(m: Machine, self: Value, name: string, at: Span): Value | undefined {
  let type: Value | undefined;
  if (self.kind === 'class' && /^(model_json_)?schema$/.test(name) && inherits(self, /^pydantic\./)) type = self;
  if (self.kind === 'external' && name === 'json_schema' && shortName(self) === 'pydantic.TypeAdapter()')
    type = self.args?.positional[0];
  if (!type) return undefined;
  return native(at, ({ positional, named, rest }, site) => {
    const isDefault = [...named].every(([key, value]) =>
      key === 'by_alias' ? truthOf(value) : stringOf(value) === 'validation',
    );
    if (positional.length > 0 || rest || !isDefault)
      return unknown(site, `the arguments of ${quote(site)} are not read`);
    return Generator.document(m, { compact: false }, (generator) =>
      generator.root(type, { kind: 'module', names: new Table() }, site),
    );
  });
}
