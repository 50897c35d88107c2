// A function that handlers share is followed once for each kind of call, and what it did is played back for the rest.
import { Recent } from '../../model/recent.js';
import type { Span } from '../../model/source.js';
import { THROW } from '../ir/nodes.js';
import { type Conditions, since } from '../machine/conditions.js';
import type { Machine } from '../machine/machine.js';
import { type Branch, type Outcome, ownerOf, type Writes } from '../machine/paths.js';
import type { Sighting } from '../machine/request.js';
import { type Call, type Cell, isFunction, type Item, type Obj, type Unknown, type Value } from '../machine/values.js';
import { withoutRepeats } from './evidence.js';
import { givenTo, Keys } from './keys.js';
import { holdsPart } from './reach.js';

interface Summary {
  readonly result: Value;
  readonly throws: boolean;
  readonly isRisky: boolean;
  readonly writes: Writes;
  readonly conditions: readonly Unknown[];
  readonly used: ReadonlyMap<string, Span>;
  readonly unset: readonly Cell[];
  /** Each from the function's entry on. */
  readonly sightings: readonly Sighting[];
}

/** A cheaper function costs less to run than to look up. */
const LEAST_STEPS = 60;
/** Of one function, the latest that were used. */
const MOST_KEPT = 48;

/** What a function or a library's value holds cannot be seen. */
function mayHoldAny(result: Value, fresh: ReadonlySet<Value>): boolean {
  const isOpaque = (part: Value): boolean => isFunction(part) || part.kind === 'model' || part.kind === 'accessor';
  return fresh.size > 0 && holdsPart([result], (part) => fresh.has(part) || isOpaque(part));
}

/** What the call under way has seen since it began, with ways and conditions from its entry on. */
export function sightingsSince(m: Machine, count: number, atEntry: Conditions | undefined): Sighting[] {
  return withoutRepeats(m.request!.sightings.slice(count)).map(({ seen, way, conditions, coveredBy }) => ({
    seen,
    way: way.slice(m.stack.length),
    conditions: conditions.slice(atEntry?.length ?? 0),
    coveredBy,
  }));
}

export function playSightings(m: Machine, sightings: readonly Sighting[]): void {
  if (sightings.length === 0) return;
  m.step(sightings.length);
  const way = m.stack.map(({ call }) => call);
  const held = since(m.conditions).map(({ last }) => last);
  for (const { seen, way: inner, conditions: own, coveredBy } of sightings)
    m.request!.sightings.push({ seen, way: [...way, ...inner], conditions: [...held, ...own], coveredBy });
}

export class Summaries {
  readonly #byFunction = new Map<Obj, Recent<string, Summary>>();

  constructor(private readonly m: Machine) {}

  call(fn: Obj, call: Call, run: () => Value): Value {
    const { m } = this;
    const request = m.request!;
    const known = this.#byFunction.get(fn);
    // The first call only shows whether the function is worth a summary.
    if (!known) {
      const { steps } = m;
      const result = run();
      if (m.steps - steps >= LEAST_STEPS && !request.made(fn)) this.#byFunction.set(fn, new Recent(MOST_KEPT));
      return result;
    }
    const keys = new Keys(m);
    const given = keys.ofAll(givenTo(fn, call));
    if (given === undefined) return run();
    const key = `${request.changes}|${request.coveredBy}|${call.use}|${given}`;
    const summary = known.get(key);
    if (!summary) return this.#record(run, keys.fresh, (made) => known.set(key, made));
    known.set(key, summary);
    return this.#playBack(summary);
  }

  #record(run: () => Value, fresh: ReadonlySet<Value>, keep: (summary: Summary) => void): Value {
    const { m } = this;
    const request = m.request!;
    const { sightings, used: earlier } = request;
    const used = (request.used = new Map<string, Span>());
    const { conditions, risks } = m;
    const before = { sightings: sightings.length, unset: request.unset.length, abandoned: m.budget.abandoned.length };
    let outcome: Outcome & { readonly own: Branch };
    try {
      outcome = m.apart(run);
    } finally {
      for (const [param, at] of used) if (!earlier.has(param)) earlier.set(param, at);
      request.used = earlier;
    }
    const { value: result, exit, writes, own } = outcome;
    const isContained = [...writes.keys()].every((cell) => ownerOf(cell) === m.root);
    if (!isContained || m.budget.abandoned.length > before.abandoned || mayHoldAny(result, fresh)) return result;
    // What it made now belongs to every request, so each must undo its changes to that.
    own.heir = m.root;
    keep({
      result,
      throws: exit === THROW,
      isRisky: m.risks > risks,
      writes,
      used,
      unset: [...new Set(request.unset.slice(before.unset))],
      conditions: since(m.conditions, conditions).map(({ last }) => last),
      sightings: sightingsSince(m, before.sightings, conditions),
    });
    return result;
  }

  #playBack({ result, throws, isRisky, writes, conditions, used, unset, sightings }: Summary): Value {
    const { m } = this;
    const request = m.request!;
    m.step(writes.size);
    playSightings(m, sightings);
    for (const [cell, value] of writes) {
      request.noteWrite(cell as Cell, Array.isArray(value) ? (value as Item[]).at(-1) : (value as Value));
      m.write(cell, value);
    }
    for (const [param, at] of used) if (!request.used.has(param)) request.used.set(param, at);
    request.unset.push(...unset);
    for (const condition of conditions) m.assume(condition);
    m.risks += Number(isRisky);
    return throws ? m.leave(THROW) : result;
  }
}
