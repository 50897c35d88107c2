import { LIMITS } from '../../../model/limits.js';
import type { Span } from '../../../model/source.js';
import type { Node } from '../syntax.js';
import { Heap } from './heap.js';
import type { Modules } from './modules.js';
import type { Arguments, Class, External, Func, List, Scope, Value } from './values.js';

const TURNS_IN_A_HANDLER = 4;

/** Ends an `attempt` that reaches a limit. */
class Stopped extends Error {
  constructor(readonly at: Span) {
    super('the evaluation was stopped');
  }
}

export interface Frame {
  readonly callee: Func;
  /** The call's callee as written, if it was written. */
  readonly site?: Node;
  readonly self?: Value;
  readonly returns: Value[];
  readonly yields: List;
}

/** What the evaluator asks about code that lies outside the project. */
export interface Libraries {
  /** Undefined where the callee is not modelled. */
  call(callee: External, args: Arguments, at: Span): Value | undefined;
  /** The object that a class of the project makes, if a base outside it gives it a meaning. */
  instantiate(type: Class, at: Span): Value | undefined;
  /** Likewise, for an object that is known only by its annotation. */
  assume(type: Class | External, at: Span): Value | undefined;
  /** What an object or a class inherits from outside. */
  inherited(self: Value, name: string, at: Span): Value | undefined;
  /** Hears of each call that cannot be followed. */
  unfollowed(callee: Value, args: Arguments, at: Span): void;
}

/** The state of one evaluation. */
export class Machine {
  readonly heap = new Heap((at) => this.spend(at));
  readonly frames: Frame[] = [];
  readonly defined: Func[] = [];
  readonly called = new Set<Node>();
  /** Functions that took many steps and had nothing to show for them. They are not followed again. */
  readonly fruitless = new Set<Func>();
  /** The bodies of `if __name__ == "__main__"`, which run once all is imported. */
  readonly mainBlocks: { readonly block: Node; readonly scope: Scope }[] = [];
  steps: number = LIMITS.pythonSteps;
  depth = 0;
  /** The callee of the call expression that is being made. */
  site: Node | undefined;
  /** While set, a call that was already made with the same arguments is not made again. */
  results: Map<string, Value> | undefined;
  /** While a handler is followed. What was made before then, earlier requests may have changed. */
  requestBegan: number | undefined;
  libraries!: Libraries;

  constructor(readonly modules: Modules) {}

  /** Declarations need every turn of a loop, but a handler's hundredth turn reaches nothing new. */
  turns(most: number): number {
    return this.requestBegan === undefined ? most : TURNS_IN_A_HANDLER;
  }

  spend(at: Span, steps = 1): void {
    if ((this.steps -= steps) < 0) throw new Stopped(at);
  }

  /** Marks the calls that are under way as ones that matter. */
  noteProgress(): void {
    this.heap.noteChange({ born: -1 });
  }

  /** One level of anything recursive. */
  nested<T>(at: Span, work: () => T): T {
    this.spend(at);
    if (++this.depth > LIMITS.pythonDepth) throw new Stopped(at);
    const result = work();
    this.depth--;
    return result;
  }

  /** Gives where the work was stopped, if it was. */
  attempt(work: () => void): Span | undefined {
    const [depth, frames, branches] = [this.depth, this.frames.length, this.heap.depth];
    try {
      work();
      return undefined;
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      return error.at;
    } finally {
      this.depth = depth;
      this.frames.length = frames;
      while (this.heap.depth > branches) this.heap.close();
    }
  }
}
