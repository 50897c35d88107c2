import type { Rule } from '../rule.js';
import { effect } from './effect.js';
import { handlerEffect } from './handler-effect.js';
import { handlerWrites } from './handler-writes.js';
import { noContract } from './no-contract.js';
import { noDefinitions } from './no-definitions.js';
import { noTool } from './no-tool.js';
import { nullable } from './nullable.js';
import { optional } from './optional.js';
import { param } from './param.js';
import { returns } from './returns.js';
import { staleSnapshot } from './stale-snapshot.js';
import { type } from './type.js';
import { unenforced } from './unenforced.js';

export const driftRules: readonly Rule[] = [
  noContract,
  noTool,
  noDefinitions,
  param,
  type,
  optional,
  nullable,
  effect,
  returns,
  staleSnapshot,
  unenforced,
  handlerWrites,
  handlerEffect,
];
