// Terms share their parts, so a walk must not visit one twice.
import { isOneOf, memoised } from '../model/collections.js';
import type { Term } from '../model/term.js';

export type Applied = Term & { readonly kind: 'apply' };

/** For each `either`, the option that is taken. */
export type Route = ReadonlyMap<Term, Term>;

const MOST_ROUTES = 24;
const NONE: ReadonlySet<string> = new Set();

export function isApplied<Name extends string>(
  term: Term | undefined,
  ...operators: readonly Name[]
): term is Applied & { readonly operator: Name } {
  return term?.kind === 'apply' && isOneOf(operators, term.operator);
}

/** A guard only chooses among values, so it is no part of one. */
export function partsOf(term: Term): readonly Term[] {
  if (term.kind !== 'apply') return [];
  return term.operator === 'when' ? term.operands.slice(0, 1) : term.operands;
}

/** What a path or a URL was made from, where that names the same place. */
export function respelt(term: Term): Term {
  if (isApplied(term, 'concat', 'path.resolve', 'path.normalize', 'url.resolve') && term.operands.length === 1)
    return respelt(term.operands[0]!);
  if (!isApplied(term, 'path.join', 'path.append') || term.operands.length !== 2) return term;
  // The links in the folder of a new file are resolved, and its name is put back.
  const [folder, name] = term.operands.map(respelt);
  if (!isApplied(folder, 'path.dirname') || !isApplied(name, 'path.basename') || name.operands.length > 1) return term;
  const whole = respelt(folder.operands[0]!);
  return whole === respelt(name.operands[0]!) ? whole : term;
}

/** The parameters that it is made from. */
export const paramsIn: (term: Term) => ReadonlySet<string> = memoised((term: Term) => {
  if (term.kind === 'argument') return new Set([term.param]);
  return unionOf(partsOf(term).map(paramsIn));
});

function unionOf(sets: readonly ReadonlySet<string>[]): ReadonlySet<string> {
  return sets.reduce((all, set) => {
    if (all.size === 0 || all === set) return set;
    return [...set].every((param) => all.has(param)) ? all : new Set([...all, ...set]);
  }, NONE);
}

/** What it is worth depends on the route that is taken. */
export const hasChoice: (term: Term) => boolean = memoised(
  (term: Term) => term.kind === 'apply' && (term.operator === 'either' || term.operands.some(hasChoice)),
);

/** Every part, guards too, each once. */
export function termsWithin(roots: readonly Term[]): ReadonlySet<Term> {
  const reached = new Set(roots);
  for (const term of reached) if (term.kind === 'apply') for (const operand of term.operands) reached.add(operand);
  return reached;
}

/** The ways in which a parameter can get into a value. */
export function routesTo(param: string, root: Term): readonly Route[] {
  const routesIn: (term: Term) => readonly Route[] = memoised((term: Term) => {
    if (term.kind === 'argument') return [new Map()];
    const parts = partsOf(term).filter((part) => paramsIn(part).has(param));
    const routes = isApplied(term, 'either')
      ? parts.flatMap((option) => routesIn(option).map((route) => new Map(route).set(term, option)))
      : [...new Set(parts.flatMap(routesIn))];
    const plain = routes.find(({ size }) => size === 0);
    return routes.filter((route) => route.size > 0 || route === plain).slice(0, MOST_ROUTES);
  });
  return paramsIn(root).has(param) ? routesIn(root) : [];
}

/** The tests in a condition, each with the outcome that helps the condition to hold. */
export function testsIn(conditions: readonly Term[]): (readonly [test: Term, wanted: boolean])[] {
  const seen = [new Set<Term>(), new Set<Term>()] as const;
  const tests: (readonly [Term, boolean])[] = [];
  const visit = (term: Term, wanted: boolean): void => {
    const met = seen[wanted ? 1 : 0];
    if (met.has(term)) return;
    met.add(term);
    if (!isApplied(term, 'not', 'and', 'or', 'either', 'when')) return void tests.push([term, wanted]);
    for (const part of partsOf(term)) visit(part, wanted !== (term.operator === 'not'));
  };
  for (const condition of conditions) visit(condition, true);
  return tests;
}

/** The conditions under which the parts of a value are chosen. */
export const guardsIn = memoised((value: Term): readonly Term[] => {
  const parts = new Set([value]);
  for (const term of parts) for (const part of partsOf(term)) parts.add(part);
  return [...parts].flatMap((term) => (isApplied(term, 'when') ? term.operands.slice(1) : []));
});

/** The parameters that it is made from or chosen by. */
export const paramsBehind: (term: Term) => ReadonlySet<string> = memoised((term: Term) =>
  term.kind === 'apply' ? unionOf(term.operands.map(paramsBehind)) : paramsIn(term),
);
