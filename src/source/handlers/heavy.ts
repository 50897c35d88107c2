// Set-up that handlers share, such as starting a browser, can use up a request's steps before the tool's own work begins.
import { LIMITS } from '../../model/limits.js';
import { OutOfSteps } from '../machine/budget.js';
import type { Machine } from '../machine/machine.js';
import type { Sighting } from '../machine/request.js';
import type { Call, Obj, Value } from '../machine/values.js';
import { givenTo, Keys } from './keys.js';
import { playSightings, sightingsSince } from './summaries.js';

interface GivenUp {
  readonly steps: number;
  readonly sightings: readonly Sighting[];
}

/** A handler with so many times the steps that a call had tries it again. */
const FAR_MORE = 1.1;

/** Gives up a call that no argument has a part in, so that its handler goes on. Later handlers see what it had shown. */
export class Heavy {
  readonly #givenUp = new Map<Obj, Map<string | undefined, GivenUp>>();

  constructor(private readonly m: Machine) {}

  call(fn: Obj, call: Call, run: () => Value): Value {
    const { m } = this;
    const { steps, conditions, budget, stack } = m;
    const request = m.request!;
    const { changes, sightings } = request;
    const { length } = sightings;
    const known = this.#givenUp.get(fn)?.get(this.#keyOf(fn, call, changes));
    if (known && budget.deadline - steps < known.steps * FAR_MORE) {
      playSightings(m, known.sightings);
      throw new OutOfSteps(stack.at(-1));
    }
    try {
      return run();
    } catch (error) {
      const spent = m.steps - steps;
      const isToBlame = error instanceof OutOfSteps && !error.victim && spent > LIMITS.stepsPerRequest / 2;
      if (!isToBlame || m.steps > budget.total || stack.length < 2 || request.made(fn)) throw error;
      const key = this.#keyOf(fn, call, changes);
      if (key === undefined) throw error;
      const shown = { steps: spent, sightings: sightingsSince(m, length, conditions) };
      this.#givenUp.set(fn, new Map(this.#givenUp.get(fn)).set(key, shown));
      budget.deadline += spent;
      throw new OutOfSteps(stack.at(-1));
    }
  }

  /** Undefined where an argument has a part in what the call is handed. */
  #keyOf(fn: Obj, call: Call, changes: number): string | undefined {
    const given = new Keys(this.m).ofAll(givenTo(fn, call));
    return given === undefined || given.includes('$') ? undefined : `${changes}|${this.m.request!.coveredBy}|${given}`;
  }
}
