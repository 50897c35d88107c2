import { memoised } from '../../model/collections.js';
import { type Comparison, isWhole, type Pair } from '../../model/comparison.js';
import type { ToolDefinition } from '../../model/definition.js';
import { sameJson } from '../../model/json.js';
import type { Tool } from '../../model/project.js';

export type Served = Tool & { readonly definition: ToolDefinition };
export type ServedPair = Required<Pair<Served>>;

/**
 * The tools whose definitions differ. The source stands in where only it has changed, since the snapshot may be stale,
 * and where only one side has a snapshot, since like is then compared with like.
 */
export const servedPairsOf = memoised(({ tools }: Comparison): readonly ServedPair[] =>
  tools.flatMap((pair): ServedPair[] => {
    if (!isWhole(pair) || !pair.base.definition || !pair.head.definition) return [];
    const { base, head } = pair;
    const bySource = pair.hasSameDefinition || base.definition!.origin !== head.definition!.origin;
    if (!bySource || !base.declaration || !head.declaration) return pair.hasSameDefinition ? [] : [pair as ServedPair];
    if (sameJson(base.declaration.json, head.declaration.json)) return [];
    return [{ base: { ...base, definition: base.declaration }, head: { ...head, definition: head.declaration } }];
  }),
);
