import type { Json } from '../../model/json.js';
import type { Machine } from '../machine/machine.js';
import { unknown, type Value } from '../machine/values.js';
import { Merger } from './merge.js';
import { doubtFor, partialJsonOf } from './partial-json.js';
import { settle } from './settle.js';

/** As much of a schema as is known, and wide enough for each way in which it may be built. */
export function knownJson(m: Machine, schema: Value, asJson = (value: Value): Value => value): Json | undefined {
  const merged = new Merger(m).merge(
    [partialJsonOf(m, schema, schema.at, asJson)],
    ['outputSchema'],
    doubtFor(unknown(schema.at)),
  );
  return merged && merged.kind !== 'unknown' ? settle(merged).json : undefined;
}
