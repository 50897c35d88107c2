// Where a condition is unknown, every path is run and undone, and each cell is left holding what any path put in it.
import { THROW } from '../ir/nodes.js';
import { either } from './choices.js';
import { type Conditions, extended, joinConditions, since } from './conditions.js';
import { joinItems, joinValues, type Meeting } from './joins.js';
import { both, ofEveryRound } from './terms.js';
import { type Cell, type Guard, type Item, NOWHERE, UNDEFINED, type Unknown, unknown, type Value } from './values.js';

type Stored = Value | readonly Item[];
export type Writes = Map<Cell<Stored>, Stored>;

const NO_WRITES: Writes = new Map();

/** How one path ended. */
export interface Outcome {
  /** The label that it left for. */
  exit: string | undefined;
  readonly value: Value;
  writes: Writes;
  conditions: Conditions | undefined;
  /** A branch numbered from `first` to `last` is this path's own. One from `fork` on that is not, it never saw. */
  fork: number;
  first: number;
  readonly last: number;
}

const valueOf = ({ value }: Outcome): Value => value;
const conditionsOf = ({ conditions }: Outcome): Conditions | undefined => conditions;
const throws = ({ exit }: Outcome): boolean => exit === THROW;
const goesOn = ({ exit }: Outcome): boolean => !exit;

function areQuiet(outcomes: readonly Outcome[], conditions: Conditions | undefined): boolean {
  for (const it of outcomes) if (it.exit || it.writes !== NO_WRITES || it.conditions !== conditions) return false;
  return true;
}

export class Branch {
  /** What each cell held before this path wrote to it. */
  before: Writes | undefined = undefined;
  /** Once it is over, the branch that owns what it made. */
  heir: Branch | undefined = undefined;
  /** Paths that left where this one began, and that it meets again at their label. */
  waiting: { readonly outcomes: readonly Outcome[]; readonly cause: Unknown } | undefined = undefined;

  constructor(
    readonly id: number,
    readonly parent: Branch | undefined,
  ) {}
}

export function ownerOf({ owner }: Pick<Cell, 'owner'>): Branch {
  let living = owner;
  while (living.heir) living = living.heir;
  if (owner.heir) owner.heir = living;
  return living;
}

/** `written` is what the first path that wrote to the cell left there. */
function joinOf(cell: Cell<Stored>, written: Stored, outcomes: readonly Outcome[], meeting: Meeting): Stored {
  if (outcomes.length === 1) return written;
  const { id } = cell.owner;
  const versions = outcomes.map(({ writes, fork, first, last }) => {
    const sawIt = id < fork || (first <= id && id <= last);
    return writes.get(cell) ?? (sawIt ? cell.value : written);
  });
  return Array.isArray(written) ? joinItems(versions as Item[][], meeting) : joinValues(versions as Value[], meeting);
}

export class Paths {
  readonly root = new Branch(0, undefined);
  branch = this.root;
  conditions: Conditions | undefined = undefined;
  /** Set while the current path is on its way to a label. Nothing more runs on it until then. */
  exit: string | undefined = undefined;
  exitValue: Value = UNDEFINED;
  /** Counts what could throw, so that a `catch` runs only if it could. */
  risks = 0;
  /** How many forks were taken, and how many are open. */
  forks = 0;
  undecided = 0;
  #branches = 0;

  write<T extends Stored>(cell: Cell<T>, value: T): void {
    const { branch } = this;
    if (cell.owner !== branch && ownerOf(cell) !== branch) {
      branch.before ??= new Map();
      if (!branch.before.has(cell)) branch.before.set(cell, cell.value);
    }
    cell.value = value;
  }

  assume(condition: Guard): void {
    if (condition?.params.length) this.conditions = extended(this.conditions, condition);
  }

  leave(label: string, value: Value = UNDEFINED): Value {
    if (label === THROW) this.risks++;
    this.exit = label;
    return (this.exitValue = value);
  }

  /** Exactly one of `paths` is taken. Each may rely on its guard. */
  fork(cause: Unknown, paths: readonly (() => Value)[], guards?: readonly Guard[]): Value {
    const base = this.conditions;
    const fork = this.#branches + 1;
    const outcomes: Outcome[] = [];
    for (let index = 0; index < paths.length; index++) {
      this.conditions = extended(base, guards?.[index], paths);
      for (const outcome of this.isolated(paths[index]!, fork)) outcomes.push(outcome);
    }
    return this.resume(outcomes, cause);
  }

  maybe(cause: Unknown, work: () => Value): Value {
    return this.fork(cause, [work, () => UNDEFINED]);
  }

  /** Work that runs any number of times. What it tests of an element then holds of them all. */
  repeatedly(cause: Unknown, work: () => Value): void {
    const base = this.conditions;
    const outcomes = this.isolated(work);
    const passed = outcomes.filter(goesOn);
    this.conditions = passed.length > 0 ? joinConditions(passed.map(conditionsOf)).joined : base;
    const tests = since(this.conditions, base).map(({ last }) => last);
    if (tests.some(({ isOfCharacter }) => isOfCharacter)) {
      this.conditions = extended(base, ofEveryRound(tests.reduce<Guard>(both, undefined)));
      // A path's own tests still tell which characters it has added to a text or a list.
      for (const outcome of passed)
        outcome.conditions = since(outcome.conditions, base).reduce(
          (all, { last }) => extended(all, last),
          this.conditions,
        );
    }
    this.resume([...outcomes, ...this.isolated(() => UNDEFINED, outcomes[0]!.fork)], cause, true);
  }

  /** Runs work and undoes it. */
  isolated(work: () => Value, fork = this.#branches + 1, isUndecided = true): Outcome[] {
    const { branch, conditions } = this;
    const first = this.open().id;
    this.forks += Number(isUndecided);
    this.undecided += Number(isUndecided);
    const outcomes = this.close(branch, work());
    this.undecided -= Number(isUndecided);
    this.conditions = conditions;
    for (const outcome of outcomes) {
      outcome.fork = fork;
      outcome.first = first;
    }
    return outcomes;
  }

  /** Runs a call, and tells what it wrote to cells that were there before it. `own` holds what it made. */
  apart(work: () => Value): Outcome & { readonly own: Branch } {
    const { branch } = this;
    const own = this.open();
    const outcome = this.close(branch, work())[0]!;
    for (const [cell, value] of outcome.writes) this.write(cell, value);
    if (outcome.exit) this.leave(outcome.exit, outcome.value);
    return Object.assign(outcome, { own });
  }

  /** Runs work up to a label: the paths that left for it meet the one that came to its end. */
  catching(label: string, work: () => Value): Value {
    const { branch } = this;
    const value = work();
    if (this.branch === branch) {
      if (this.exit !== label) return value;
      this.exit = undefined;
      return this.exitValue;
    }
    const { cause } = this.branch.waiting!;
    const outcomes = this.close(branch, value);
    for (const outcome of outcomes) if (outcome.exit === label) outcome.exit = undefined;
    return this.resume(outcomes, cause);
  }

  /** Goes on with the paths that have not left. Those that throw leave nothing behind. */
  resume(outcomes: readonly Outcome[], cause: Unknown, repeats = false): Value {
    const { conditions } = outcomes[0]!;
    // Most paths only give a value.
    if (areQuiet(outcomes, conditions)) {
      this.conditions = conditions;
      return either(outcomes.map(valueOf), cause);
    }
    const kept = outcomes.some(throws) ? outcomes.filter((outcome) => !throws(outcome)) : outcomes;
    if (kept.length === 0) return this.leave(THROW);
    const label = kept.some(goesOn) ? undefined : kept[0]!.exit;
    const going = kept.every(goesOn) ? kept : this.#holdBack(kept, label, cause);
    const { joined, guards } = joinConditions(going.map(conditionsOf));
    this.conditions = joined;
    this.#meet(going, { cause, guards, repeats });
    const value = either(going.map(valueOf), cause, guards);
    return label ? this.leave(label, value) : value;
  }

  /** Gives the paths that have left for `label`. The others wait. */
  #holdBack(outcomes: readonly Outcome[], label: string | undefined, cause: Unknown): readonly Outcome[] {
    const others = outcomes.filter(({ exit }) => exit !== label);
    if (others.length > 0) this.open().waiting = { outcomes: others, cause };
    return outcomes.filter(({ exit }) => exit === label);
  }

  /** For a `catch`, which may begin anywhere in its `try`. */
  mayHaveWritten(outcomes: readonly Outcome[], cause: Unknown): void {
    const untouched = this.isolated(() => UNDEFINED, outcomes[0]!.fork, false);
    this.#meet([...outcomes, ...untouched], { cause, guards: undefined, repeats: false });
  }

  #meet(outcomes: readonly Outcome[], meeting: Meeting): void {
    for (let index = 0; index < outcomes.length; index++) {
      const { writes } = outcomes[index]!;
      if (writes === NO_WRITES) continue;
      for (const cell of writes.keys()) {
        let first = 0;
        while (!outcomes[first]!.writes.has(cell)) first++;
        if (first === index) this.write(cell, joinOf(cell, writes.get(cell)!, outcomes, meeting));
      }
    }
  }

  open(): Branch {
    return (this.branch = new Branch(++this.#branches, this.branch));
  }

  /** Undoes every branch above `base`, and tells how each path in them ended. */
  close(base: Branch, value: Value): Outcome[] {
    const { exit, conditions } = this;
    const last = this.#branches;
    const outcomes: Outcome[] = [
      { exit, value: exit ? this.exitValue : value, writes: NO_WRITES, conditions, fork: 0, first: 0, last },
    ];
    this.exit = undefined;
    while (this.branch !== base) {
      const { branch } = this;
      if (branch.before) undo(branch.before, outcomes);
      if (branch.waiting) outcomes.push(...branch.waiting.outcomes);
      branch.before = branch.waiting = undefined;
      this.branch = branch.heir = branch.parent!;
    }
    return outcomes;
  }

  /** Gives a function that drops all that has happened since, for work that is given up midway. */
  checkpoint(): () => void {
    const { branch, conditions, undecided } = this;
    return () => {
      this.close(branch, UNDEFINED);
      this.conditions = conditions;
      this.undecided = undecided;
    };
  }

  /** For what happens once, whichever path first needs it, such as loading a module. */
  onEveryPath<T>(work: () => T): T {
    const { branch, conditions, undecided, exit, exitValue } = this;
    Object.assign(this, { branch: this.root, conditions: undefined, undecided: 0, exit: undefined });
    try {
      return work();
    } finally {
      if (this.branch !== this.root) this.#meet(this.close(this.root, UNDEFINED), LEFT_EARLY);
      Object.assign(this, { branch, conditions, undecided, exit, exitValue });
    }
  }
}

/** Each path keeps what it saw in the cells. */
function undo(before: Writes, outcomes: readonly Outcome[]): void {
  for (const outcome of outcomes) if (outcome.writes === NO_WRITES) outcome.writes = new Map();
  before.forEach((earlier, cell) => {
    for (const { writes } of outcomes) if (!writes.has(cell)) writes.set(cell, cell.value);
    cell.value = earlier;
  });
}

const LEFT_EARLY: Meeting = { cause: unknown(NOWHERE), guards: undefined, repeats: false };
