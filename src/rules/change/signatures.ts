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
  return pairs.filter(({ base, head }) => {
    const parameter = head ?? base;
    return parameter !== undefined && (!parameter.parent || kept.has(parameter.parent) || (base && head));
  });
}
