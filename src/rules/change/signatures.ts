import { isWhole, type Pair, type ToolPair } from '../../model/comparison.js';
import { parameterGaps } from '../../model/definition.js';
import { soundContract, type Tool } from '../../model/project.js';
import type { Parameter } from '../parameters.js';
import { parameterPairsOf } from './parameter-pairs.js';

/**
 * The parameters that callers see, as far as both sides can tell. A field of a new or removed parameter is left
 * out, since it comes and goes with that.
 */
export function signatureChanges(pair: ToolPair): Pair<Parameter>[] {
  if (!pair.isChanged || !isWhole(pair)) return [];
  const sides: readonly Tool[] = [pair.base, pair.head];
  const byDefinition = sides.every(({ definition }) => definition && parameterGaps(definition).length === 0);
  if (!byDefinition && !sides.every(soundContract)) return [];
  const seen = (parameter: Parameter | undefined): Parameter | undefined =>
    (byDefinition ? parameter?.served : parameter?.field && !parameter.isOpaque) ? parameter : undefined;

  const pairs = parameterPairsOf(pair).map(({ base, head }) => ({ base: seen(base), head: seen(head) }));
  const kept = new Set(pairs.filter(isWhole).flatMap(({ base, head }) => [base, head]));
  // An object that lists no fields takes any, so none is gone from it.
  const holders = new Set(pairs.map(({ head }) => head?.parent));
  const stillLists = new Set(pairs.flatMap(({ base, head }) => (head && holders.has(head) ? [base] : [])));
  return pairs.filter(({ base, head }) => {
    if (!head) return base !== undefined && (!base.parent || stillLists.has(base.parent));
    return base !== undefined || !head.parent || kept.has(head.parent);
  });
}
