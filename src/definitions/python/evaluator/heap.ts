import type { Span } from '../../../model/source.js';
import { either, type List, maybe, now, type Table, type Value } from './values.js';

/** What a branch did to the tables that were there before it. `undefined` is a name that is not set. */
export type Changes = Map<Table, Map<string, Value | undefined>>;

/** Lets both sides of an undecided condition run from the same state, and joins what they leave. */
export class Heap {
  readonly #branches: { readonly opened: number; readonly before: Changes }[] = [];

  /** When the oldest list or dict was made that has been changed since this was last reset. */
  oldestChanged = Infinity;

  constructor(private readonly spend: (at: Span) => void) {}

  noteChange({ born }: { readonly born: number }): void {
    this.oldestChanged = Math.min(this.oldestChanged, born);
  }

  get depth(): number {
    return this.#branches.length;
  }

  /** Whether what is done now to something made at that time may not be done on every run. */
  isConditional({ born }: { readonly born: number }): boolean {
    return born < (this.#branches.at(-1)?.opened ?? 0);
  }

  set(table: Table, key: string, value: Value | undefined): void {
    if (this.isConditional(table)) {
      const { before } = this.#branches.at(-1)!;
      const old = before.get(table) ?? before.set(table, new Map()).get(table)!;
      if (!old.has(key)) old.set(key, table.get(key));
    }
    write(table, key, value);
  }

  append(target: List, item: Value): void {
    this.noteChange(target);
    target.items.push(this.isConditional(target) ? maybe(item) : item);
  }

  open(): void {
    this.#branches.push({ opened: now(), before: new Map() });
  }

  /** Undoes the innermost branch. */
  close(): Changes {
    const changes = this.#branches.pop()!.before;
    for (const [table, values] of changes) {
      for (const [key, old] of values) {
        values.set(key, table.get(key));
        write(table, key, old);
      }
    }
    return changes;
  }

  /** Exactly one of these happened. */
  join(outcomes: readonly Changes[]): void {
    for (const table of new Set(outcomes.flatMap((changes) => [...changes.keys()]))) {
      const sides = outcomes.map((changes) => changes.get(table));
      for (const key of new Set(sides.flatMap((side) => [...(side?.keys() ?? [])]))) {
        const values = sides.map((side) => (side?.has(key) ? side : table).get(key));
        const some = values.find((value) => value !== undefined);
        if (some) this.spend(some.at);
        this.set(table, key, some && either(values, some.at));
      }
    }
  }

  /** Closes branches down to a depth, as things that may or may not have happened. */
  settle(depth: number): void {
    while (this.depth > depth) this.join([this.close(), new Map()]);
  }

  /** Runs each as the one that happens. */
  oneOf<T>(branches: readonly (() => T)[]): T[] {
    if (branches.length === 1) return [branches[0]!()];
    const outcomes: Changes[] = [];
    const results = branches.map((branch) => {
      this.open();
      const result = branch();
      outcomes.push(this.close());
      return result;
    });
    this.join(outcomes);
    return results;
  }

  perhaps<T>(work: () => T): T {
    this.open();
    const result = work();
    this.settle(this.depth - 1);
    return result;
  }
}

function write(table: Table, key: string, value: Value | undefined): void {
  if (value) table.set(key, value);
  else table.delete(key);
}
