// Handlers spend most steps on logging, wording errors and shaping data. Code that was seen to do only that is not
// followed again for values of the same shapes.
import { memoised } from '../../model/collections.js';
import { type Node, THROW } from '../ir/nodes.js';
import { present } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import { frozen, open } from '../machine/objects.js';
import type { Origin } from '../machine/packages.js';
import { ownerOf } from '../machine/paths.js';
import type { Scope } from '../machine/scope.js';
import { term } from '../machine/terms.js';
import { type Call, isData, type Obj, UNDEFINED, unknown, type Value } from '../machine/values.js';
import { holdsPart, valuesNamedBy } from './reach.js';
import { shapesOf } from './shapes.js';

/** Cheaper code costs less to run than to look up. */
const LEAST_STEPS = 40;
/** What builds an address, a command or a request takes far fewer, and must keep its exact result. */
const LEAST_STEPS_OF_FORMATTER = 1500;

interface History {
  /** The most that a run has cost. */
  steps: number;
  /** Some run showed something, so no other is taken on trust. */
  acts: boolean;
  readonly idleFor: Set<string>;
}

export class Idle {
  readonly #historyOf = memoised<Obj | Node, History>(() => ({ steps: 0, acts: false, idleFor: new Set() }));

  constructor(private readonly m: Machine) {}

  call(fn: Obj, call: Call, run: () => Value): Value {
    const { m } = this;
    const request = m.request!;
    const history = this.#historyOf(fn);
    const isDiscarded = call.use === 'discarded';
    const least = isDiscarded ? LEAST_STEPS : LEAST_STEPS_OF_FORMATTER;
    if (history.acts || history.steps < least || request.made(fn)) return this.#noting(history, run);
    const given = [call.self, call.named, ...call.items.map(present)].filter((it) => it !== undefined);
    const shape = `${isDiscarded} ${request.changes} ${shapesOf(m, given)}`;
    if (history.idleFor.has(shape)) return this.#skip(given, call, isDiscarded);
    const { conditions, steps } = m;
    const { writes } = request;
    const { value, exit, writes: outside } = m.apart(() => this.#noting(history, run));
    const changesNothing = isDiscarded ? outside.size === 0 : request.writes === writes;
    const isIdle = !history.acts && !exit && m.conditions === conditions && changesNothing;
    if (isIdle && (isDiscarded || (m.steps - steps >= least && isOnlyData(value, given)))) history.idleFor.add(shape);
    return value;
  }

  /** One side of a branch, or a `catch`. It is skipped where it was seen only to throw. */
  side(body: Node, scope: Scope, run: () => Value): Value {
    const { m } = this;
    const history = this.#historyOf(body);
    const { branch, steps } = m;
    const isWorthIt = !history.acts && history.steps >= LEAST_STEPS;
    const given = isWorthIt ? valuesNamedBy(body, scope) : [];
    const shape = isWorthIt ? `${m.request!.changes} ${shapesOf(m, given)}` : undefined;
    if (shape !== undefined && history.idleFor.has(shape)) {
      for (const value of given) m.request!.noteHandedOn(value);
      return m.leave(THROW);
    }
    const before = history.steps;
    const value = this.#noting(history, run);
    const onlyThrows = m.exit === THROW && m.branch === branch;
    history.steps = onlyThrows ? Math.max(before, m.steps - steps) : before;
    if (onlyThrows && shape !== undefined && !history.acts) history.idleFor.add(shape);
    return value;
  }

  #noting(history: History, run: () => Value): Value {
    const { m } = this;
    const { steps, budget } = m;
    const { sightings } = m.request!;
    const before = sightings.length + budget.abandoned.length;
    const value = run();
    history.steps = Math.max(history.steps, m.steps - steps);
    history.acts ||= sightings.length + budget.abandoned.length > before;
    return value;
  }

  /** A formatter's result, and the lists that it is handed, may hold anything of what it is handed. */
  #skip(given: readonly Value[], { at }: Call, isDiscarded: boolean): Value {
    const { m } = this;
    for (const value of given) m.request!.noteHandedOn(value);
    m.risks++;
    if (isDiscarded) return UNDEFINED;
    const parts = given.map((value) => frozen(m, value));
    const derived = term('derive', parts, at);
    const result = derived.params.length > 0 ? derived : unknown(at);
    for (const value of given) if (value.kind === 'list' && ownerOf(value) !== m.root) open(m, value, result);
    return result;
  }
}

/** Nothing in it can act: no function, no instance, and nothing of a package but what it was handed. */
function isOnlyData(result: Value, given: readonly Value[]): boolean {
  const isHanded = memoised(({ module }: Origin) =>
    holdsPart(given, (part) => part.kind === 'unknown' && part.origin?.module === module),
  );
  return !holdsPart([result], (part) =>
    part.kind === 'unknown'
      ? part.type !== undefined || (Boolean(part.origin?.module) && !isHanded(part.origin!))
      : part.kind === 'object' && !isData(part),
  );
}
