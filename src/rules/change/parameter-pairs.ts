import { groupBy, memoised } from '../../model/collections.js';
import type { Pair } from '../../model/comparison.js';
import { own } from '../../model/json.js';
import type { Tool } from '../../model/project.js';
import { membersOf } from '../../model/type.js';
import { type Parameter, parametersOf } from '../parameters.js';
import { nameLikeness, overlap, pairByKey, pairByScore, unpaired } from './likeness.js';

export function ownName({ field, served }: Parameter): string {
  return (served ?? field)!.name;
}

export function isOptional({ field, served }: Parameter): boolean {
  return (served ?? field)!.optional;
}

const KINDS: Readonly<Record<string, string>> = { int: 'number', integer: 'number', list: 'array', json: 'any' };

/** The JSON types that it takes, apart from `null`. */
export function kindsOf({ field, served }: Parameter): ReadonlySet<string> {
  const kinds = served
    ? served.variants().map(({ type }) => type)
    : membersOf(field!.type).map((member) => (member.kind === 'literal' ? typeof member.value : member.kind));
  return new Set(kinds.filter((kind) => kind !== 'null').map((kind) => KINDS[kind] ?? kind));
}

export function shareAKind(a: Parameter, b: Parameter): boolean {
  const [left, right] = [kindsOf(a), kindsOf(b)];
  return left.has('any') || right.has('any') || overlap(left, right) > 0;
}

/** Any newcomer that can hold the same values may be the old parameter, so that a rename hides no widening. */
function likeness(base: Parameter, head: Parameter): number {
  const description = own(base.served?.schema, 'description');
  const names = nameLikeness(ownName(base), ownName(head));
  const isDescribedAlike = description !== undefined && description === own(head.served?.schema, 'description');
  if (!shareAKind(base, head) && names < 0.7 && !isDescribedAlike) return 0;
  return 1 + names + Number(isDescribedAlike) + Number(isOptional(base) === isOptional(head)) / 4;
}

/** Parameters and fields at any depth, outer ones first. Likely renames and moves are paired. */
export const parameterPairsOf = memoised(({ base, head }: Pair<Tool>): readonly Pair<Parameter>[] => {
  const [olds, news] = [base ? parametersOf(base) : [], head ? parametersOf(head) : []];
  const [oldChildren, newChildren] = [groupBy(olds, ({ parent }) => parent), groupBy(news, ({ parent }) => parent)];
  const formerOf = new Map<Parameter, Parameter>();
  const pairWithin = (oldParent?: Parameter, newParent?: Parameter): void => {
    const siblings = unpaired(oldChildren.get(oldParent) ?? [], newChildren.get(newParent) ?? []);
    for (const [old, now] of pairByScore(pairByKey(siblings, ownName), likeness).pairs) {
      formerOf.set(now, old);
      pairWithin(old, now);
    }
  };
  pairWithin();

  const kept = new Set(formerOf.values());
  const rest = unpaired(
    olds.filter((old) => !kept.has(old)),
    news.filter((now) => !formerOf.has(now)),
  );
  const moved = pairByKey(rest, ownName);
  for (const [old, now] of moved.pairs) formerOf.set(now, old);
  return [...news.map((now) => ({ base: formerOf.get(now), head: now })), ...moved.gone.map((old) => ({ base: old }))];
});
