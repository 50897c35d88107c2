// What the checked code has told one server. A condition does not count: a tool that may be served is declared.
import { addTo } from '../../../model/collections.js';
import type { Span } from '../../../model/source.js';
import { callMethod, callWith } from '../../machine/calls.js';
import { blameFor, either, present } from '../../machine/choices.js';
import { truthOf } from '../../machine/compute.js';
import type { Machine } from '../../machine/machine.js';
import { BASE, lookUp } from '../../machine/members.js';
import { define, keyOf, slotIn, valuesOf } from '../../machine/objects.js';
import { ABSENT, type Call, type Model, type Obj, unknown, type Value } from '../../machine/values.js';
import { Servers } from '../../servers/servers.js';
import { property } from '../values/attributes.js';
import { foreignBasesOf } from '../values/classes.js';
import { everyItem, field, isTable, nameOf, NONE, rowOf, usable } from '../values/kit.js';
import { fromFunction, isComponent, type Kind } from './components.js';
import { LOW_LEVEL_METHODS, REQUESTS } from './low-level.js';
import { METHODS } from './methods.js';
import type { Flavour } from './schemas.js';
import { offerEverything } from './served.js';

export interface Mount {
  readonly child: Server;
  readonly prefix: Value | undefined;
  readonly renames: Value | undefined;
}

export interface Traits {
  readonly flavour: Flavour;
  readonly isLowLevel?: boolean;
  /** Stands for a server that was made out of sight, and may be mounted under a prefix. */
  readonly isAssumed?: boolean;
}

/** A low-level handler. Those of SDK 1's decorators get plain arguments; the others a request, or its parameters. */
export interface Responder {
  readonly fn: Value;
  readonly form: 'plain' | 'request' | 'params';
  readonly isValidated?: boolean;
}

/** The Python servers of one run. */
export class Registry {
  readonly servers: Server[] = [];
  /** What the lifespans yield. */
  readonly contexts: Value[] = [];

  constructor(private readonly m: Machine) {}

  add(server: Server): void {
    if (this.m.request) return;
    if (this.servers.push(server) === 1) this.m.state(Servers).later(server.at, () => offerEverything(this.m, this));
    this.m.state(Servers).made(server.self);
  }
}

export function serverOf(value: Value | undefined): Server | undefined {
  const base = field(value, BASE);
  return base instanceof Server ? base : undefined;
}

export class Server implements Model {
  readonly kind = 'model';
  readonly self: Obj;
  /** Its `_tools` has them by name. */
  readonly manager: Obj;
  /** All but the tools of known name. */
  readonly components: Record<Kind, Value[]> = { tool: [], prompt: [], resource: [] };
  readonly mounts: Mount[] = [];
  readonly middleware: Value[] = [];
  readonly transforms: Value[] = [];
  readonly lifespans: Value[] = [];
  /** By the method of the protocol. */
  readonly responders = new Map<string, Responder[]>();
  readonly requestHandlers: Obj;
  /** The low-level server inside it. */
  inner: Server | undefined;

  constructor(
    private readonly m: Machine,
    readonly traits: Traits,
    readonly at: Span,
    subject?: Obj,
  ) {
    this.self = subject ?? m.object(at);
    slotIn(this.self, this.self.rest.owner, BASE, at).value = this;
    this.requestHandlers = m.table(at);
    const listTools = m.native((_, call) => m.list(call.at, this.tools));
    this.manager = m.object(at, { _tools: m.table(at), list_tools: listTools, [BASE]: this });
    m.state(Registry).add(this);
  }

  get tools(): Value[] {
    const named = usable(field(this.manager, '_tools')).flatMap((table) =>
      isTable(table) ? valuesOf(this.m, table).map(present) : [table],
    );
    return [...new Set([...named.flatMap(usable), ...this.components.tool])];
  }

  member(m: Machine, name: string, at: Span): Value | undefined {
    const { flavour, isLowLevel } = this.traits;
    const method = (isLowLevel ? rowOf(LOW_LEVEL_METHODS, name) : undefined) ?? rowOf(METHODS, name);
    if (method) return m.native((_, call) => (m.progress(), method(m, this, call) ?? NONE), at);
    if (name === '_mcp_server' || name === '_lowlevel_server')
      return (this.inner ??= new Server(m, { flavour: 'mcp', isLowLevel: true }, at)).self;
    if (name === 'request_handlers') return this.requestHandlers;
    if (/^(_tool_manager|_?local_provider)$/.test(name)) return this.manager;
    return (
      (this.self.type && property(m, this.self, name, at)) ??
      m.symbol(flavour, [isLowLevel ? 'Server' : 'FastMCP', '()', name], at)
    );
  }

  /** With the constructor's arguments. */
  initialise(call: Call, placeOfInstructions: number): void {
    const { m } = this;
    const { at } = call;
    const passed = (name: string): Value | undefined => field(call.named, name);
    const instructions = passed('instructions') ?? call.args[placeOfInstructions];
    if (instructions && !m.request) m.state(Servers).instructions.push(instructions);
    for (const tool of everyItem(m, passed('tools'))) this.add('tool', tool, callWith([], tool.at));
    for (const extension of everyItem(m, passed('extensions'))) this.#extend(extension, at);
    this.middleware.push(...everyItem(m, passed('middleware')));
    for (const transform of everyItem(m, passed('transforms'))) this.transform(transform, at);
    this.lifespans.push(...usable(passed('lifespan')));
    for (const value of ['providers', 'tool_transformations'].flatMap((name) => usable(passed(name))))
      if (truthOf(m, value) !== false) this.addUnknown(at);
    for (const [name, request] of Object.entries(REQUESTS))
      for (const fn of usable(passed(`on_${name}`))) this.respond(request, { fn, form: 'params' });
  }

  #extend(extension: Value, at: Span): void {
    const { m } = this;
    const child = serverOf(extension);
    if (child) return void this.mounts.push({ child, prefix: undefined, renames: undefined });
    const hasTools = extension.kind !== 'object' || lookUp(m, extension, 'tools') !== ABSENT;
    for (const binding of hasTools ? everyItem(m, callMethod(m, extension, 'tools', callWith([], at))) : []) {
      const named = field(binding, 'kwargs');
      this.add(
        'tool',
        field(binding, 'fn') ?? blameFor(binding),
        callWith([], at, { named: isTable(named) ? named : undefined }),
      );
    }
  }

  /** Kept whatever becomes of the path that adds it. */
  add(kind: Kind, given: Value, options: Call): void {
    const { m } = this;
    if (m.request) return;
    if (kind === 'tool') m.state(Servers).setups.push(options.at);
    for (const one of usable(given)) {
      const made = isComponent(one) ? one : fromFunction(m, kind, this.traits.flavour, one, options);
      const { handlers } = m.state(Servers);
      for (
        let fn = field(made, 'fn');
        fn && !handlers.has(fn);
        fn = (fn.kind === 'object' && fn.bound?.fn) || field(fn, '__wrapped__')
      )
        handlers.add(fn);
      if (truthOf(m, field(made, 'enabled') ?? made) === false) continue;
      const name = kind === 'tool' ? keyOf(field(made, 'name') ?? unknown(made.at)) : undefined;
      const tables = usable(field(this.manager, '_tools')).filter(isTable);
      if (name === undefined || tables.length === 0) this.components[kind].push(made);
      for (const table of name === undefined ? [] : tables) {
        const slot = slotIn(table, table.rest.owner, name!, made.at);
        slot.value =
          slot.value === ABSENT
            ? made
            : either([present(slot.value), made], unknown(options.at, 'registers a name again'));
      }
    }
  }

  remove(name: string): void {
    for (const table of usable(field(this.manager, '_tools')).filter(isTable)) define(this.m, table, name, ABSENT);
  }

  /** Only one that the project wrote whole can be run. */
  transform(given: Value, at: Span): void {
    for (const one of this.m.request ? [] : usable(given)) {
      const bases = one.kind === 'object' && one.type ? foreignBasesOf(one.type) : undefined;
      if (bases?.every((base) => nameOf(base) === 'fastmcp.Transform')) this.transforms.push(one);
      else this.addUnknown(at);
    }
  }

  addUnknown(at: Span): void {
    this.m.state(Servers).setups.push(at);
    this.m.state(Servers).gap(unknown(at, 'decides on tools at run time'));
  }

  respond(request: string, responder: Responder): void {
    if (this.m.request) return;
    if (request === 'tools/list') this.m.state(Servers).setups.push(responder.fn.at);
    addTo(this.responders, request, responder);
  }
}
