// Reads one server in one language: sets it up, lists what it serves, and follows each handler.
import type { Offering, ServerDeclarations, ToolDefinition } from '../model/definition.js';
import type { FrontEnd, ServerSource } from './front-end.js';
import { followAll } from './handlers/follow.js';
import { unmodelledCall } from './handlers/unmodelled.js';
import { Vouchers } from './handlers/vouchers.js';
import { partsOfText } from './machine/compute.js';
import { optionsOf } from './machine/choices.js';
import { Machine } from './machine/machine.js';
import { type Call, placeOf, stringOf, type Unknown, type Value } from './machine/values.js';
import { printsOf } from './operations/printing.js';
import { CallGraph } from './servers/call-graph.js';
import { declare, gapsOf } from './servers/declarations.js';
import { runEntries } from './servers/entries.js';
import { noteEscapes } from './servers/escapes.js';
import { type Offer, Servers } from './servers/servers.js';
import { Sources } from './sources.js';

export function readServer(frontEnd: FrontEnd, source: ServerSource): ServerDeclarations {
  const unreadCall = (m: Machine, callee: Unknown, call: Call): Value | undefined => {
    if (m.request) return unmodelledCall(m, callee, call);
    const result = frontEnd.unreadCall?.(m, callee, call);
    if (!result) noteEscapes(m, callee, call);
    return result;
  };
  const m: Machine = new Machine(frontEnd.semantics, {
    unreadCall,
    // An object that is left half made spoils all that is later read from it.
    isEssential: (fn) =>
      (m.language.selfIsFirst && fn.closure!.code.name === m.language.initialiser) ||
      graph.leadingToRegistrations().includes(fn.closure!.code),
  });
  const graph: CallGraph = new CallGraph(m, frontEnd);
  const servers = m.state(Servers);
  frontEnd.start(m, source);
  const own = new Set(source.paths);
  runEntries(m, graph, own);
  m.budget.reserve(m.steps);
  servers.finish();
  m.budget.reserve(m.steps);
  const declared = declare(m, (value) => frontEnd.asJson?.(m, value) ?? value);
  // Another package's wrapper that nothing calls sets up no server here.
  const counted = new Set(declared.flatMap(({ offers }) => offers));
  const offers = servers.offers.filter(
    (it) => it.kind === 'tool' && (counted.has(it) || servers.gaps.length > 0 || own.has(it.site.file.path)),
  );
  const setups = [...servers.setups, ...offers.map(({ site }) => site)];
  // Taken now, since a module that only a handler loads declares nothing.
  const unnamed = setups.length + servers.instances.size > 0 ? gapsOf(servers) : [];
  const problems = m.state(Sources).problems.slice();
  const handlers = source.followsHandlers ? followAll(m, declared, source.functions) : [];
  const ofKind = (wanted: Offer['kind']): (ToolDefinition & Offering)[] =>
    declared.flatMap(({ kind, definition, offers: [offer] }, index) =>
      kind === wanted
        ? [{ ...definition, handler: handlers[index], takes: offer!.takes, variadic: offer!.variadic }]
        : [],
    );
  const pieces = servers.instructions.flatMap(optionsOf).flatMap(partsOfText).flatMap(optionsOf);
  const instructions = new Map(pieces.map((piece) => [stringOf(piece), piece.at]));
  return {
    tools: ofKind('tool'),
    prompts: ofKind('prompt'),
    resources: ofKind('resource'),
    instructions: [...instructions].flatMap(([text, at]) => (text ? [{ text, at: placeOf(at) }] : [])),
    unnamed,
    setups: setups.map(placeOf),
    prints: printsOf(m),
    matchedFunctions: [...m.state(Vouchers).matched],
    problems,
  };
}
