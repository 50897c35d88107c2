import type { Changes } from './heap.js';
import type { Machine } from './machine.js';
import type { Scope } from './values.js';

type Exit = 'return' | 'raise' | 'break' | 'continue';

/** The ways in which a statement can end. */
export interface Flow {
  readonly mayGoOn: boolean;
  readonly exits: readonly Exit[];
}

export type Branch = () => Flow;

export const ONWARD: Flow = { mayGoOn: true, exits: [] };

export function leave(exit: Exit): Flow {
  return { mayGoOn: false, exits: [exit] };
}

/** What follows a step that may leave is itself conditional. A loop passes the exit that only ends one turn. */
export function sequence(m: Machine, steps: Iterable<Branch>, endsTurn?: Exit): Flow {
  const depth = m.heap.depth;
  const exits = new Set<Exit>();
  let mayGoOn = true;
  for (const step of steps) {
    const flow = step();
    const leaving = flow.exits.filter((exit) => exit !== endsTurn);
    for (const exit of leaving) exits.add(exit);
    mayGoOn = flow.mayGoOn || leaving.length < flow.exits.length;
    if (!mayGoOn) break;
    if (leaving.some((exit) => exit !== 'raise')) m.heap.open();
  }
  m.heap.settle(depth);
  return { mayGoOn, exits: [...exits] };
}

/** Exactly one of the branches runs. One that raises leaves nothing behind, and one that returns no local names. */
export function alternatives(m: Machine, scope: Scope, branches: readonly Branch[]): Flow {
  if (branches.length === 1) return branches[0]!();
  const outcomes = branches.map((branch): [Flow, Changes] => {
    m.heap.open();
    return [branch(), m.heap.close()];
  });
  const only =
    (...exits: Exit[]) =>
    ([flow]: [Flow, Changes]): boolean =>
      !flow.mayGoOn && flow.exits.every((exit) => exits.includes(exit));
  const survivors = outcomes.filter((outcome) => !only('raise')(outcome));
  const staying = survivors.find((outcome) => !only('raise', 'return')(outcome))?.[1];
  if (staying) {
    for (const [, changes] of survivors.filter(only('raise', 'return'))) {
      changes.set(scope.names, staying.get(scope.names) ?? new Map());
    }
  }
  m.heap.join(survivors.map(([, changes]) => changes));
  return {
    mayGoOn: outcomes.some(([flow]) => flow.mayGoOn),
    exits: [...new Set(outcomes.flatMap(([flow]) => flow.exits))],
  };
}
