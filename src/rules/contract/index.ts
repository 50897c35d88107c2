import type { Rule } from '../rule.js';
import { admitsNothing } from './admits-nothing.js';
import { argument } from './argument.js';
import { defaultRefused } from './default-refused.js';
import { flowDeferred } from './flow-deferred.js';
import { flow } from './flow.js';
import { jsonReference } from './json-reference.js';
import { readingRules } from './reading.js';
import { regex } from './regex.js';
import { unlistedOperation } from './unlisted-operation.js';
import { untypedParam } from './untyped-param.js';
import { weakGuard } from './weak-guard/index.js';

export const contractRules: readonly Rule[] = [
  ...readingRules,
  regex,
  jsonReference,
  argument,
  flow,
  flowDeferred,
  unlistedOperation,
  untypedParam,
  weakGuard,
  admitsNothing,
  defaultRefused,
];
