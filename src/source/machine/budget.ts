// One budget for reading a server, counted in steps so that verdicts repeat.
import { LIMITS } from '../../model/limits.js';
import type { Span } from '../../model/source.js';
import type { FunctionCode } from '../ir/nodes.js';
import type { Branch } from './paths.js';
import type { Call, Obj } from './values.js';

/** A call under way. */
export interface Activation {
  readonly fn: Obj;
  readonly call: Call;
  /** The machine's counts when it began. */
  readonly forks: number;
  readonly undecided: number;
  readonly branch: Branch;
}

/** Ends `victim`, or without one all the work of the innermost `attempt`. */
export class OutOfSteps extends Error {
  constructor(readonly victim?: Activation) {
    super();
  }
}

const STEPS_BETWEEN_CHECKS = 2000;

export class Budget {
  /** Functions that went nowhere at great cost. They are not run again while the server is set up. */
  readonly fruitless = new Set<FunctionCode>();
  /** Where calls were given up. */
  readonly abandoned: Span[] = [];
  total: number = LIMITS.stepsPerServer;
  /** Where the current attempt must end. */
  deadline = Infinity;
  nextCheck = STEPS_BETWEEN_CHECKS;
  /** The count of forks when a library last saw something of a server. */
  progress = 0;

  #patience: number = LIMITS.fruitlessForks;

  /** More source needs more steps. A very long file holds its libraries, whose work is slow to bear fruit. */
  grant(characters: number): void {
    this.#patience = Math.max(this.#patience, characters / 2);
    this.total += characters * LIMITS.stepsPerCharacter;
  }

  /** Code that used up the budget must not hide what was found before it. */
  reserve(steps: number): void {
    this.total = Math.max(this.total, steps + LIMITS.stepsPerServer / 4);
  }

  /** Known values cost no forks, so only work that is lost among unknowns is given up before the budget ends. */
  check(
    steps: number,
    forks: number,
    stack: readonly Activation[] | undefined,
    isEssential: (fn: Obj) => boolean,
  ): void {
    if (steps > Math.min(this.total, this.deadline)) throw new OutOfSteps();
    this.nextCheck = steps + STEPS_BETWEEN_CHECKS;
    if (!stack || forks - this.progress < this.#patience) return;
    const isToBlame = ({ forks: before }: Activation): boolean =>
      before >= this.progress && forks - before >= this.#patience / 2;
    const victim = stack.slice(1).findLast(isToBlame);
    this.progress = victim ? this.progress + forks - victim.forks : forks - this.#patience / 2;
    if (!victim || isEssential(victim.fn)) return;
    throw new OutOfSteps(victim);
  }
}
