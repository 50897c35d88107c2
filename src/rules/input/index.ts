import type { Rule } from '../rule.js';
import { json, limit, snapshot, unreadable } from './reading.js';
import { noTools, source, unknownName, unknownParameters } from './source.js';
import { unknownClaim } from './unknown-claim.js';
import { passedOver, unreadServer } from './unread.js';

export const inputRules: readonly Rule[] = [
  unreadable,
  limit,
  snapshot,
  json,
  source,
  unknownParameters,
  unknownName,
  unknownClaim,
  noTools,
  unreadServer,
  passedOver,
];
