// Set-up that handlers share, such as starting a browser, can use up a request's steps before the tool's own work begins.
import { LIMITS } from '../../model/limits.js';
import { OutOfSteps } from '../machine/budget.js';
import { present } from '../machine/choices.js';
import type { Machine } from '../machine/machine.js';
import type { Sighting } from '../machine/request.js';
import type { Call, Obj, Value } from '../machine/values.js';
import { shapesOf } from './shapes.js';
import { playSightings, sightingsSince } from './summaries.js';

/** Gives up a call that no argument has a part in, so that its handler goes on. Later handlers see what it had shown. */
export class Heavy {
  readonly #shown = new Map<Obj, Map<string, readonly Sighting[]>>();

  constructor(private readonly m: Machine) {}

  call(fn: Obj, call: Call, run: () => Value): Value {
    const { m } = this;
    const { steps, conditions, budget, stack } = m;
    const request = m.request!;
    const known = this.#shown.get(fn)?.get(this.#shapeOf(call));
    if (known) {
      playSightings(m, known);
      throw new OutOfSteps(stack.at(-1));
    }
    const { length } = request.sightings;
    try {
      return run();
    } catch (error) {
      const spent = m.steps - steps;
      const isToBlame = error instanceof OutOfSteps && !error.victim && spent > LIMITS.stepsPerRequest / 2;
      if (!isToBlame || m.steps > budget.total || stack.length < 2 || request.made(fn)) throw error;
      const shape = this.#shapeOf(call);
      if (shape.includes('$')) throw error;
      this.#shown.set(fn, new Map(this.#shown.get(fn)).set(shape, sightingsSince(m, length, conditions)));
      budget.deadline += spent;
      throw new OutOfSteps(stack.at(-1));
    }
  }

  #shapeOf({ self, named, items }: Call): string {
    return shapesOf(
      this.m,
      [self, named, ...items.map(present)].filter((it) => it !== undefined),
    );
  }
}
