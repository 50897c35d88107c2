// Terms share their parts, so a walk must not visit one twice.
import { gather, isOneOf, memoised } from '../model/collections.js';
import type { Term } from '../model/term.js';

export type Applied = Term & { readonly kind: 'apply' };

/** For each `either`, the option that is taken. */
export type Route = ReadonlyMap<Term, Term>;

const MOST_ROUTES = 24;
const CONNECTIVES = ['not', 'and', 'or', 'either', 'when', 'every'] as const;
const NONE: ReadonlySet<string> = new Set();

export function isApplied<Name extends string>(
  term: Term | undefined,
  operators: Name | readonly Name[],
): term is Applied & { readonly operator: Name } {
  if (term?.kind !== 'apply') return false;
  return typeof operators === 'string' ? term.operator === operators : isOneOf(operators, term.operator);
}

/** A guard only chooses among values, so it is no part of one. */
export function partsOf(term: Term): readonly Term[] {
  if (term.kind !== 'apply') return [];
  return term.operator === 'when' ? term.operands.slice(0, 1) : term.operands;
}

/** The steps from one parameter to another that is it, or a field of it. */
export function pathBetween(outer: Term, param: string): string[] | undefined {
  if (outer.kind !== 'argument') return undefined;
  if (outer.param === '') return param.split('.');
  if (outer.param === param) return [];
  return param.startsWith(`${outer.param}.`) ? param.slice(outer.param.length + 1).split('.') : undefined;
}

/** What a path or a URL was made from, where that names the same place. */
export function respelt(term: Term): Term {
  if (isApplied(term, ['concat', 'path.resolve', 'path.normalize', 'url.resolve']) && term.operands.length === 1)
    return respelt(term.operands[0]!);
  if (!isApplied(term, ['path.join', 'path.append']) || term.operands.length !== 2) return term;
  // The links in the folder of a new file are resolved, and its name is put back.
  const [folder, name] = term.operands.map(respelt);
  if (!isApplied(folder, 'path.dirname') || !isApplied(name, 'path.basename') || name.operands.length > 1) return term;
  const whole = respelt(folder.operands[0]!);
  return whole === respelt(name.operands[0]!) ? whole : term;
}

export function applied(operator: string, operands: readonly Term[]): Applied {
  const params = operator === 'when' ? paramsIn(operands[0]!) : unionOf(operands, paramsIn);
  const isChoice = operator === 'either' || operands.some(hasChoice);
  return {
    kind: 'apply',
    operator,
    operands,
    params,
    paramsBehind: unionOf(operands, paramsBehind),
    hasChoice: isChoice,
    spelt:
      operator === 'character'
        ? operands[0]
        : takesAllCharacters(operator)
          ? undefined
          : speltIn(operands.find(speltIn)),
  };
}

export const takesAllCharacters = (operator: string): boolean => operator === 'every' || operator === 'some';

export function speltIn(term: Term | undefined): Term | undefined {
  return term?.kind === 'apply' ? term.spelt : undefined;
}

const ownParam = memoised(({ param }: Term & { readonly kind: 'argument' }): ReadonlySet<string> => new Set([param]));

/** The parameters that it is made from. */
export function paramsIn(term: Term): ReadonlySet<string> {
  return term.kind === 'apply' ? term.params : term.kind === 'argument' ? ownParam(term) : NONE;
}

/** The parameters that it is made from or chosen by. */
export function paramsBehind(term: Term): ReadonlySet<string> {
  return term.kind === 'apply' ? term.paramsBehind : paramsIn(term);
}

function unionOf(terms: readonly Term[], paramsOf: (term: Term) => ReadonlySet<string>): ReadonlySet<string> {
  let all = NONE;
  for (const term of terms) {
    const own = paramsOf(term);
    if (all.size === 0) all = own;
    else if (own !== all && !holdsAll(all, own)) all = new Set([...all, ...own]);
  }
  return all;
}

function holdsAll(all: ReadonlySet<string>, some: ReadonlySet<string>): boolean {
  for (const param of some) if (!all.has(param)) return false;
  return true;
}

/** What it is worth depends on the route that is taken. */
export function hasChoice(term: Term): boolean {
  return term.kind === 'apply' && term.hasChoice;
}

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
      ? gather(parts, (option) => routesIn(option).map((route) => new Map(route).set(term, option)))
      : [...new Set(gather(parts, routesIn))];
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
    if (!isApplied(term, CONNECTIVES)) return void tests.push([term, wanted]);
    for (const part of partsOf(term)) visit(part, wanted !== (term.operator === 'not'));
  };
  for (const condition of conditions) visit(condition, true);
  return tests;
}

/** The conditions under which the parts of a value are chosen. */
export const guardsIn = memoised((value: Term): readonly Term[] => {
  const parts = new Set([value]);
  for (const term of parts) for (const part of partsOf(term)) parts.add(part);
  return gather([...parts], (term) => (isApplied(term, 'when') ? term.operands.slice(1) : []));
});
