import { addTo } from '../../model/collections.js';
import { isList, isObject, type Json } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { Span } from '../../model/source.js';
import type { ClassCode, FunctionCode } from '../ir/nodes.js';
import { type Activation, Budget, OutOfSteps } from './budget.js';
import type { Host, Semantics } from './language.js';
import { modelOf, symbol } from './packages.js';
import { type Outcome, Paths } from './paths.js';
import type { Request } from './request.js';
import {
  type Choice,
  type Item,
  type List,
  type Native,
  NOWHERE,
  Obj,
  primitive,
  type Unknown,
  type Value,
} from './values.js';

/** Long lists and wide choices take time where paths meet, which the budget must see. */
function costOfJoining(held: Value | readonly Item[]): number {
  return 'kind' in held ? (held.kind === 'choice' ? held.options.length >> 1 : 0) : held.length >> 3;
}

/** The state of one abstract run of a server's code. */
export class Machine extends Paths {
  readonly budget = new Budget();
  steps = 0;
  /** How often `progress` was told. */
  advances = 0;
  /** The calls under way, outermost first. */
  stack: Activation[] = [];
  /** Set while a handler is followed. */
  request: Request | undefined = undefined;
  /** While this is off, a front end gives an unknown for a module that is not loaded yet. */
  loadsModules = true;
  /** The functions and classes that were made while the server was set up, and those that have run. */
  readonly made = new Map<FunctionCode | ClassCode, Obj[]>();
  readonly entered = new Set<Obj>();
  /** The latest instance of each class. */
  readonly instances = new Map<Obj, Obj>();
  readonly #states = new Map<unknown, unknown>();

  constructor(
    readonly language: Semantics,
    readonly host: Host,
  ) {
    super();
  }

  /** The one `State` of this run, for a front end or a library that keeps any. */
  state<T>(State: new (m: Machine) => T): T {
    return (this.#states.get(State) ?? this.#states.set(State, new State(this)).get(State)) as T;
  }

  forget(...states: readonly (new (m: Machine) => unknown)[]): void {
    for (const State of states) this.#states.delete(State);
  }

  step(count = 1): void {
    if ((this.steps += count) > this.budget.nextCheck)
      this.budget.check(this.steps, this.forks, this.request ? undefined : this.stack, this.host.isEssential);
  }

  override resume(outcomes: readonly Outcome[], cause: Unknown, repeats?: boolean): Value {
    for (const { writes } of outcomes)
      if (writes.size > 0) for (const held of writes.values()) this.steps += costOfJoining(held);
    return super.resume(outcomes, cause, repeats);
  }

  /** A library has seen something of a server, so the calls under way are worth their cost. */
  progress(): void {
    this.budget.progress = this.forks;
    this.advances++;
  }

  /** Runs work from outside the program. False if it ran out of steps or of stack. */
  attempt(work: () => unknown, allowance = Infinity): boolean {
    const { budget, stack } = this;
    const { deadline } = budget;
    const restore = this.checkpoint();
    budget.deadline = this.steps + allowance;
    this.stack = [];
    try {
      work();
      this.exit = undefined;
      return true;
    } catch (error) {
      if (!(error instanceof OutOfSteps || error instanceof RangeError)) throw error;
      restore();
      return false;
    } finally {
      budget.deadline = deadline;
      this.stack = stack;
    }
  }

  /** Work that is part of setting up, whenever it is first needed. It costs the path that needs it nothing. */
  once(work: () => unknown): boolean {
    const { request, steps, forks, risks, budget } = this;
    const { progress } = budget;
    this.request = undefined;
    try {
      return this.onEveryPath(() => this.attempt(work));
    } finally {
      Object.assign(this, { request, forks, risks });
      budget.progress = budget.progress === progress ? progress : forks;
      budget.deadline += this.steps - steps;
    }
  }

  /** Undefined fields are left out. */
  object(at: Span, fields?: Readonly<Record<string, Value | undefined>>): Obj {
    const owner = this.branch;
    const object = new Obj(at, owner);
    for (const name in fields) {
      const value = fields[name];
      if (value) object.slots.set(name, { value, key: value.at, owner });
    }
    return object;
  }

  table(at: Span, fields?: Readonly<Record<string, Value | undefined>>): Obj {
    const table = this.object(at, fields);
    table.isTable = true;
    return table;
  }

  /** A list that doubles would fill the memory long before it used up the steps. */
  payFor({ length }: readonly Item[]): void {
    if (length > LIMITS.listItems) throw new OutOfSteps();
    this.step(length >> 5);
  }

  /** To join results is to compare each with all the others. */
  payForOptions({ options: { length } }: Choice): void {
    this.step((length * length) >> 3);
  }

  list(at: Span, items: readonly Item[], isSet = false): List {
    this.payFor(items);
    return { kind: 'list', value: items, owner: this.branch, isSet, appender: undefined, at };
  }

  native(native: Native, at: Span = NOWHERE): Obj {
    const fn = this.object(at);
    fn.native = native;
    return fn;
  }

  /** Known data as a value. Its objects are tables where the language keeps keys apart from attributes. */
  lift(json: Json | undefined, at: Span): Value {
    if (isList(json))
      return this.list(
        at,
        json.map((item) => this.lift(item, at)),
      );
    if (!isObject(json)) return primitive(json, at);
    const object = this.object(at);
    object.isTable = this.language.selfIsFirst;
    for (const [name, value] of Object.entries(json))
      object.slots.set(name, { value: this.lift(value, at), key: at, owner: this.branch });
    return object;
  }

  /** What a package exports, or with no `module` a global. */
  symbol(module: string, path: readonly string[], at: Span): Value {
    const origin = path.reduce((outer, name) => outer.next(name), this.language.packages.rootOf(module));
    const value = symbol(origin, at);
    value.member = path.at(-1);
    return modelOf(this, value);
  }

  remember(code: FunctionCode | ClassCode, made: Obj): Obj {
    if (!this.request) addTo(this.made, code, made);
    return made;
  }
}
