// Steps are counted, not timed, so that every machine gives the same answer.
import { AsyncLocalStorage } from 'node:async_hooks';
import { memoised } from '../model/collections.js';
import { withCommas } from '../model/wording.js';

const STEPS_PER_QUESTION = 1_000_000;
/** Shared by the questions of one run, each of which first has some steps free: easy ones never run short. */
const STEPS_PER_RUN = 4_000_000;
const FREE_STEPS = 1000;

interface Run {
  readonly steps: number;
  spent: number;
}

const runs = new AsyncLocalStorage<Run>();
const UNBOUNDED: Run = { steps: Infinity, spent: 0 };
const currentRun = (): Run => runs.getStore() ?? UNBOUNDED;

/** Bounds all the proofs that `work` asks for, together. */
export function withProofBudget<T>(work: () => T, steps = STEPS_PER_RUN): T {
  return runs.run({ steps, spent: 0 }, work);
}

const besideRun = memoised(({ steps }: Run): Run => ({ steps: steps / 4, spent: 0 }));

/** For questions that only give advice. They share steps of their own, so that they take none from those that must pass. */
export function withSpareBudget<T>(work: () => T): T {
  return runs.run(besideRun(currentRun()), work);
}

/** A cache for each run, so that what one run can afford never depends on an earlier one. */
export function cachePerRun<Value>(): () => Map<string, Value> {
  const cacheOf = memoised<Run, Map<string, Value>>(() => new Map());
  return () => cacheOf(currentRun());
}

/** Its message says which bound was reached. */
export class OutOfSteps extends Error {}

export class Budget {
  readonly #run = currentRun();
  #spent = 0;

  constructor(
    private readonly steps = STEPS_PER_QUESTION,
    private readonly freeSteps = FREE_STEPS,
  ) {}

  spend(steps = 1): void {
    this.#spent += steps;
    if (this.#spent > this.steps) throw new OutOfSteps(`the search takes more than ${withCommas(this.steps)} steps`);
    if (this.#spent <= this.freeSteps) return;
    this.#run.spent += steps;
    if (this.#run.spent > this.#run.steps)
      throw new OutOfSteps(`the proofs of this run together take more than ${withCommas(this.#run.steps)} steps`);
  }
}
