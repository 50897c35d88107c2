// Where a condition is unknown, every path is run and undone, and each cell is left holding what any path put in it.
import { type Contents, either, optionsOf, type Unknown, type Value } from './values.js';

export interface Cell<T extends Value | Contents> {
  value: T;
  /** A path need not undo its writes to what it made itself. */
  readonly owner: Branch;
}

type Stored = Value | Contents;

export class Branch {
  /** What each cell held before this path wrote to it. */
  readonly before = new Map<Cell<Stored>, Stored>();
  readonly depth: number;
  isOver = false;

  constructor(readonly parent?: Branch) {
    this.depth = parent ? parent.depth + 1 : 0;
  }
}

export interface ForkOptions<T> {
  /** A path that throws leaves nothing behind. */
  readonly isDead?: (result: T) => boolean;
  /** The paths may run any number of times, so a counter could hold anything. */
  readonly repeats?: boolean;
}

export class Heap {
  readonly root = new Branch();
  branch = this.root;

  write<T extends Stored>(cell: Cell<T>, value: T): void {
    let { owner } = cell;
    while (owner.isOver) owner = owner.parent!;
    if (owner !== this.branch && !this.branch.before.has(cell)) this.branch.before.set(cell, cell.value);
    cell.value = value;
  }

  fork<T>(cause: Unknown, paths: readonly (() => T)[], { isDead, repeats }: ForkOptions<T> = {}): T[] {
    const runs = paths.map((path) => this.undone(path));
    const live = runs.filter(({ result }) => !isDead?.(result));
    for (const cell of new Set(live.flatMap(({ after }) => [...after.keys()]))) {
      const values = live.map(({ after }) => after.get(cell) ?? cell.value);
      this.write(cell, 'items' in cell.value ? union(values as Contents[], cause) : join(values as Value[]));
    }
    return runs.map(({ result }) => result);

    function join(values: readonly Value[]): Value {
      const joined = either(values, cause);
      const isCounter = repeats && joined.kind === 'choice' && optionsOf(joined).every(isTextOrNumber);
      return isCounter ? cause : joined;
    }
  }

  maybe(cause: Unknown, work: () => unknown, repeats = false): void {
    this.fork(cause, [work, () => undefined], { repeats });
  }

  undone<T>(work: () => T): { result: T; after: Map<Cell<Stored>, Stored> } {
    const branch = (this.branch = new Branch(this.branch));
    const after = new Map<Cell<Stored>, Stored>();
    try {
      return { result: work(), after };
    } finally {
      for (const [cell, value] of branch.before) {
        after.set(cell, cell.value);
        cell.value = value;
      }
      branch.before.clear();
      branch.isOver = true;
      this.branch = branch.parent!;
    }
  }

  /** A module is loaded once for all paths, whichever first needs it. */
  onEveryPath<T>(work: () => T): T {
    const { branch } = this;
    this.branch = this.root;
    try {
      return work();
    } finally {
      this.branch = branch;
    }
  }
}

function isTextOrNumber(value: Value): boolean {
  return value.kind === 'primitive' && (typeof value.value === 'string' || typeof value.value === 'number');
}

export function union(all: readonly Contents[], cause: Unknown): Contents {
  if (all.length === 1) return all[0]!;
  const items = [...new Set(all.flatMap((contents) => contents.items))];
  return { items, loose: cause, rest: all.find(({ rest }) => rest)?.rest };
}
