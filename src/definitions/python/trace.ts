import type { Trace, Write } from '../../model/definition.js';
import { LIMITS } from '../../model/limits.js';
import type { Span } from '../../model/source.js';
import { oneLine } from '../../model/wording.js';
import { call } from './evaluator/calls.js';
import type { Frame, Machine } from './evaluator/machine.js';
import { type Arguments, either, now, present, unknownArguments, type Value } from './evaluator/values.js';
import type { McpLibraries } from './libraries/index.js';
import { ONLY_LOOKS, writeBy } from './writes.js';

/** These call the function that they are given, with the arguments that follow it. */
const RUNS_ARGUMENT =
  /\.(to_thread|run_in_executor|run_sync|submit|start_soon|run_in_threadpool|call_soon|call_later)$/;

/** Calls a handler with unknown arguments, and notes the writes that it can reach. Nothing of the run is kept. */
export function traceHandler(m: Machine, libraries: McpLibraries, handler: Value): Trace {
  const writes: Write[] = [];
  const contexts = new Map<Value, Value>();

  /** What a lifespan does is the server's doing, not the handler's. */
  const contextFrom = (lifespan: Value, at: Span): Value => {
    if (!contexts.has(lifespan)) {
      const [count, { results, site }] = [writes.length, m];
      m.results = new Map();
      const yielded = call(m, lifespan, unknownArguments(at), at);
      contexts.set(lifespan, present(either(yielded.kind === 'list' ? yielded.items : [], at)) ?? yielded);
      Object.assign(m, { results, site });
      writes.length = count;
    }
    return contexts.get(lifespan)!;
  };

  m.libraries = {
    call: (...rest) => libraries.call(...rest),
    instantiate: () => undefined,
    assume: () => undefined,
    inherited(_, name, at) {
      const lifespans = name === 'lifespan_context' ? libraries.servers.flatMap((server) => server.lifespans) : [];
      return lifespans.length === 0
        ? undefined
        : either(
            lifespans.map((lifespan) => contextFrom(lifespan, at)),
            at,
          );
    },
    unfollowed(callee, args, at) {
      const name = callee.kind === 'external' ? callee.name : `?.${m.site?.field('attribute')?.text}`;
      const what = writeBy(name, args, at);
      if (what && m.site) writes.push({ what, calls: callsUnderWay(m) });
      else if (!ONLY_LOOKS.test(name)) callBack(m, name, args, at);
    },
  };
  Object.assign(m, { steps: LIMITS.pythonHandlerSteps, results: new Map(), site: undefined, requestBegan: now() });
  m.heap.open();
  const stopped = m.attempt(() => call(m, handler, unknownArguments(handler.at), handler.at));
  m.heap.close();
  m.libraries = libraries;
  return { writes, isCutShort: stopped !== undefined };
}

/** Another package is taken to call the functions that it is handed, as a thread does its `target`. */
function callBack(m: Machine, name: string, args: Arguments, at: Span): void {
  const { positional, named } = args;
  const place = RUNS_ARGUMENT.test(name)
    ? positional.findIndex(({ kind }) => /function|bound|external/.test(kind))
    : -1;
  if (place >= 0) return void call(m, positional[place]!, { ...args, positional: positional.slice(place + 1) }, at);
  const { site } = m;
  for (const value of [...positional, ...named.values()]) {
    m.site = site;
    if (value.kind === 'function' || value.kind === 'bound')
      m.heap.perhaps(() => call(m, value, unknownArguments(at), at));
  }
}

function callsUnderWay({ frames, site }: Machine): Write['calls'] {
  const own = frames.findIndex((frame, place) => !wraps(frame, frames[place + 1]));
  const sites = [...frames.slice(own + 1).flatMap((frame) => frame.site ?? []), site!];
  return [...new Set(sites)].map(({ text, at }) => ({ name: oneLine(text), at }));
}

function wraps(outer: Frame, inner: Frame | undefined): boolean {
  const wrapped = outer.callee.attributes.get('__wrapped__');
  return inner !== undefined && (wrapped?.kind === 'bound' ? wrapped.callee : wrapped) === inner.callee;
}
