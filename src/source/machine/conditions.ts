// What a path has learnt about the tool's arguments. A branch that leaves puts its opposite on the path that goes on.
import { groupBy } from '../../model/collections.js';
import { both, eitherHolds } from './terms.js';
import type { Guard, Unknown } from './values.js';

export interface Conditions {
  readonly last: Unknown;
  readonly earlier: Conditions | undefined;
  readonly length: number;
  /** The paths of the fork that it came from, of which one is always taken. */
  readonly fork: readonly unknown[] | undefined;
}

export function extended(
  earlier: Conditions | undefined,
  last: Guard,
  fork?: Conditions['fork'],
): Conditions | undefined {
  return last ? { last, earlier, length: (earlier?.length ?? 0) + 1, fork } : earlier;
}

/** Those after `base`, oldest first. */
export function since(conditions: Conditions | undefined, base?: Conditions): Conditions[] {
  const later: Conditions[] = [];
  for (let link = conditions; link && link.length > (base?.length ?? 0); link = link.earlier) later.push(link);
  return later.toReversed();
}

function shared(a: Conditions | undefined, b: Conditions | undefined): Conditions | undefined {
  while (a !== b && a && b) {
    if (a.length >= b.length) a = a.earlier;
    else b = b.earlier;
  }
  return a && b;
}

/** What holds after any one of some paths, and what each of them adds to what all share. */
export function joinConditions(paths: readonly (Conditions | undefined)[]): {
  readonly joined: Conditions | undefined;
  readonly guards: readonly Guard[] | undefined;
} {
  const base = paths.reduce(shared);
  if (paths.every((path) => path === base)) return { joined: base, guards: undefined };
  const added = paths.map((path) => since(path, base));
  const guards = added.map((links) => links.reduce<Guard>((all, { last }) => both(all, last), undefined));
  return { joined: extended(base, anyOf(added, 0)), guards };
}

function anyOf(paths: readonly (readonly Conditions[])[], depth: number): Guard {
  if (paths.some(({ length }) => length === depth)) return undefined;
  const groups = [...groupBy(paths, (path) => path[depth]!)].map(([head, same]) => ({
    head,
    rest: anyOf(same, depth + 1),
  }));
  const { fork } = groups[0]!.head;
  if (fork?.length === groups.length && groups.every(({ head, rest }) => head.fork === fork && !rest)) return undefined;
  return groups.map(({ head, rest }) => both(head.last, rest)).reduce(eitherHolds);
}
