/** For one question. Steps are counted, not timed, so that every machine gives the same answer. */
export const MOST_STEPS = 1_000_000;

export class OutOfSteps extends Error {}

export class Budget {
  #left: number;

  constructor(steps = MOST_STEPS) {
    this.#left = steps;
  }

  spend(steps = 1): void {
    this.#left -= steps;
    if (this.#left < 0) throw new OutOfSteps();
  }
}
