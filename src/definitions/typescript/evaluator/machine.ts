import type * as t from '@babel/types';
import type { SourceFile, Span } from '../../../model/source.js';
import { type Branch, Heap } from './heap.js';
import {
  type Call,
  type Contents,
  type List,
  type Native,
  newObject,
  NOWHERE,
  type Obj,
  type Unknown,
  type Value,
} from './values.js';

/** What the evaluator asks of the world around the code. */
export interface Host {
  /** What a specifier names: the exports of a file, or a package. */
  load(specifier: string, at: Span): Value;
  /** Runs an imported file for its effects, if it may hold tools. */
  loadIfCentral(specifier: string, at: Span): void;
  /** A model of a global, or of something that a package exports. */
  model(value: Unknown): Value | undefined;
  /** Sees each call to code that is not there to read, and may give its result. */
  opaqueCall(callee: Unknown, call: Call, name: string): Value | undefined;
  /** Told of code that is made at run time. */
  runsUnread(cause: Unknown): void;
  /** Sees each object literal that has `tools`. */
  madeToolList(object: Obj): void;
  /** Functions of other files get only a few steps each. */
  isCentral(file: SourceFile): boolean;
}

export class OutOfSteps extends Error {}

const MOST_ITEMS = 20_000;

/** The state of one abstract run of a server's code. */
export class Machine extends Heap {
  /** The calls under way, outermost first, each at its callee. */
  readonly calls: Span[] = [];
  /** For each function under way, how many paths were open when it was entered. */
  readonly active = new Map<t.Node, number>();
  readonly entered = new Set<Obj>();
  /** The functions or classes made from each node. */
  readonly made = new Map<t.Node, Obj[]>();
  /** The latest instance of each class. */
  readonly instances = new Map<Obj, Obj>();
  /** Counted so that a `catch` runs only if it could. */
  throws = 0;
  opaqueCalls = 0;
  /** Calls that went past a limit, while their caller went on. */
  abandonedCalls = 0;
  /** While a handler is followed, the path that it starts from. */
  beforeRequest: Branch | undefined;
  steps = 0;
  #limit = Infinity;
  #allowance = Infinity;

  constructor(readonly host: Host) {
    super();
  }

  /** Undefined if a helper needs more steps, or more stack, than it is given. */
  within<T>(steps: number, work: () => T): T | undefined {
    const outer = this.#limit;
    this.#limit = Math.min(outer, this.steps + steps);
    const result = this.#attempt(work);
    this.#limit = outer;
    this.step();
    return result;
  }

  #attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfSteps || error instanceof RangeError) return undefined;
      throw error;
    }
  }

  /** Work that has an allowance of its own, and uses none of the caller's. */
  apart<T>(steps: number, work: () => T): T | undefined {
    const [outer, used] = [this.#allowance, this.steps];
    this.#allowance = this.steps + steps;
    try {
      return this.unhurried(() => this.#attempt(work));
    } finally {
      this.#allowance = outer + this.steps - used;
    }
  }

  /** Work that a helper calls back is held only to the allowance of the last `apart`. */
  unhurried<T>(work: () => T): T {
    const [limit, used] = [this.#limit, this.steps];
    this.#limit = this.#allowance;
    try {
      return work();
    } finally {
      this.#limit = limit + this.steps - used;
    }
  }

  step(count = 1): void {
    if ((this.steps += count) > Math.min(this.#limit, this.#allowance)) throw new OutOfSteps();
  }

  /** Undefined fields are left out. */
  object(at: Span, fields: Readonly<Record<string, Value | undefined>> = {}): Obj {
    const object = newObject(this.branch, at);
    for (const [name, value] of Object.entries(fields))
      if (value) object.slots.set(name, { value, key: value.at, owner: this.branch });
    return object;
  }

  list(at: Span, contents: Contents, isSet = false): List {
    return { kind: 'list', value: this.counted(contents), owner: this.branch, isSet, at };
  }

  counted(contents: Contents): Contents {
    this.step(contents.items.length >> 5);
    if (contents.items.length > MOST_ITEMS) throw new OutOfSteps();
    return contents;
  }

  native(code: Native, fields?: Readonly<Record<string, Value>>): Obj {
    return Object.assign(this.object(NOWHERE, fields), { code });
  }
}
