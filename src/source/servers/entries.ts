// Much code registers tools in a function that only a framework calls. Each such function is run with stand-ins.
import { addTo, memoised } from '../../model/collections.js';
import type { ClassCode, FunctionCode } from '../ir/nodes.js';
import { nodesIn } from '../ir/walk.js';
import { callWith, invoke } from '../machine/calls.js';
import { optionsOf } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { instanceOf, standInCall } from '../machine/stand-ins.js';
import { type Obj, RUN_TIME, type Single, unknown, type Value } from '../machine/values.js';
import { Sources, sourcesFirst } from '../sources.js';
import { Servers } from './servers.js';

type Code = FunctionCode | ClassCode;

/** A method's name that more functions use, such as `connect`, says nothing about what they call. */
const MOST_STRANGERS = 12;

/** The variables and the members that some code names. */
const usesOf = memoised((code: Code) => {
  const uses = { variables: new Set<string>(), members: new Set<string>(), methods: new Set<string>() };
  for (const node of nodesIn(code)) {
    if (node.op === 'name') uses.variables.add(node.name);
    else if (node.op === 'get') uses.members.add(node.name);
    else if (node.op === 'call' && node.callee.op === 'get') uses.methods.add(node.callee.name);
    else if (node.op === 'constant' && typeof node.value === 'string' && node.value.includes('/'))
      uses.methods.add(node.value);
  }
  return uses;
});

const scopeOf = (made: Obj) => (made.closure ?? made.class)!.scope;
const codeOf = (made: Obj): Code | undefined => (made.closure ?? made.class)?.code;

/** Callers come before what they call, so that most functions get their real arguments. */
export function runEntries(m: Machine, registers: ReadonlySet<string>, own: ReadonlySet<string>): void {
  const servers = m.state(Servers);
  const graph = new CallGraph(m, registers);
  const tried = new Set<Obj>();
  for (let count = -1; count < tried.size;) {
    count = tried.size;
    for (const code of graph.leadingToRegistrations()) {
      for (const made of m.made.get(code)!.slice()) {
        if (m.entered.has(made) || tried.has(made)) continue;
        const { ofClass, frame } = scopeOf(made);
        const hasCaller = servers.escaped.has(made) || servers.escaped.has(code.name ?? made);
        // What another package exports, and this server does not use, is not this server's.
        const isUsed = made.closure && ofClass ? m.instances.has(ofClass) : hasCaller || !frame.isModule;
        if (!own.has(code.file.path) && (!isUsed || made.class)) continue;
        tried.add(made);
        m.progress();
        const work = (): Value => m.maybe(unknown(code, 'may never be called'), () => enter(m, made, !hasCaller));
        if (!m.once(work) && graph.registering.has(code)) servers.unfinished(code);
      }
      // What ran may have made functions that come before the rest.
      if (graph.isBehind()) break;
    }
  }
}

function enter(m: Machine, made: Obj, isUncalled: boolean): Value {
  if (made.class) return instanceOf(m, made, isUncalled);
  const type = scopeOf(made).ofClass;
  const isStatic = type && !m.language.selfIsFirst && [...type.slots.values()].some(({ value }) => value === made);
  const self = !type ? unknown(made.at, RUN_TIME) : isStatic ? type : instanceOf(m, type, isUncalled);
  if (m.entered.has(made)) return self;
  const isFirst = type !== undefined && m.language.selfIsFirst;
  const { args, named } = standInCall(m, made, isUncalled, made.at, Number(isFirst));
  return invoke(m, made, callWith(isFirst ? [self, ...args] : args, made.at, { self, named }));
}

/** By what variables hold, and for members by their names, so it finds too many, which costs only time. */
class CallGraph {
  readonly registering = new Set<Code>();
  readonly #callers = new Map<Code, Code[]>();
  readonly #users = new Map<string, Code[]>();
  readonly #seen = new Set<Code>();
  #size = 0;

  constructor(
    private readonly m: Machine,
    private readonly registers: ReadonlySet<string>,
  ) {}

  isBehind(): boolean {
    const before = this.registering.size;
    this.#update();
    return this.registering.size > before;
  }

  leadingToRegistrations(): Code[] {
    this.#update();
    return sourcesFirst([...this.registering].toReversed(), (code) => {
      const users = this.#users.get(code.name ?? '') ?? [];
      const near = users.length > MOST_STRANGERS ? users.filter(({ file }) => file === code.file) : users;
      return [...(this.#callers.get(code) ?? []), ...near];
    }).toSorted((a, b) => Number(!('params' in a)) - Number(!('params' in b)));
  }

  #update(): void {
    const { m } = this;
    const { central } = m.state(Sources);
    if (m.made.size === this.#size) return;
    this.#size = m.made.size;
    for (const [code, [made]] of m.made) {
      if (this.#seen.has(code) || !central.has(code.file.path)) continue;
      this.#seen.add(code);
      const { variables, members, methods } = usesOf(code);
      for (const name of members) addTo(this.#users, name, code);
      for (const name of methods) if (this.registers.has(name)) this.registering.add(code);
      for (const name of variables) {
        const held = scopeOf(made!).find(name)?.value;
        for (const value of held ? optionsOf(held).flatMap((option) => this.#peek(option)) : []) {
          const callee =
            value.kind === 'object' ? codeOf(value.bound?.fn.kind === 'object' ? value.bound.fn : value) : undefined;
          if (callee && callee !== code) addTo(this.#callers, callee, code);
          if (value.kind === 'unknown' && value.origin && this.registers.has(value.member ?? ''))
            this.registering.add(code);
        }
      }
    }
  }

  /** A module that is not loaded yet leads to no library, or it would have been. */
  #peek(value: Single): readonly Single[] {
    if (value.kind !== 'accessor') return [value];
    const { m } = this;
    let found: Value | undefined;
    m.loadsModules = false;
    m.once(() => (found = value.read(m, value)));
    m.loadsModules = true;
    return found ? optionsOf(found) : [];
  }
}
