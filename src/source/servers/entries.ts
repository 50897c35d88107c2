// Much code registers tools in a function that only a framework calls. Each such function is run with stand-ins.
import { callWith, invoke } from '../machine/calls.js';
import type { Machine } from '../machine/machine.js';
import { instanceOf, standInCall } from '../machine/stand-ins.js';
import { type Obj, RUN_TIME, unknown, type Value } from '../machine/values.js';
import { type CallGraph, type Code, scopeOf } from './call-graph.js';
import { Servers } from './servers.js';

/** A function that costs more than this, and offers only what is known already, is not run again for other variables. */
const DEAR = 20_000;

/** Callers come before what they call, so that most functions get their real arguments. */
export function runEntries(m: Machine, graph: CallGraph, own: ReadonlySet<string>): void {
  const servers = m.state(Servers);
  const exhausted = new Set<Code>();
  const tried = new Set<Obj>();
  for (let count = -1; count < tried.size;) {
    count = tried.size;
    for (const code of graph.leadingToRegistrations()) {
      for (const made of m.made.get(code)!.slice()) {
        if (m.entered.has(made) || tried.has(made) || exhausted.has(code)) continue;
        if (servers.handlers.has(made) && !graph.registering.has(code)) continue;
        const { ofClass, frame } = scopeOf(made);
        const hasCaller = servers.escaped.has(made) || servers.escaped.has(code.name ?? made);
        // What another package exports, and this server does not use, is not this server's.
        const isUsed = made.closure && ofClass ? m.instances.has(ofClass) : hasCaller || !frame.isModule;
        if (!own.has(code.file.path) && (!isUsed || made.class)) continue;
        tried.add(made);
        m.progress();
        const work = (): Value => m.maybe(unknown(code, 'may never be called'), () => enter(m, made, !hasCaller));
        const before = { steps: m.steps, offers: servers.offers.length, names: servers.names.size };
        if (!m.once(work)) servers.unfinished(code);
        const isRepeat = servers.offers.length > before.offers && servers.names.size === before.names;
        if (isRepeat && m.steps - before.steps > DEAR) exhausted.add(code);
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
