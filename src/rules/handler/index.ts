import type { Rule } from '../rule.js';
import { notDispatched } from './not-dispatched.js';
import { notFollowed } from './not-followed.js';
import { optionalParam } from './optional-param.js';
import { readOnlyMode } from './read-only-mode.js';
import { resultShape } from './result-shape.js';
import { stdout } from './stdout.js';
import { undeclaredParam } from './undeclared-param.js';
import { unmatchedFunction } from './unmatched-function.js';
import { unusedParam } from './unused-param.js';

export const handlerRules: readonly Rule[] = [
  unusedParam,
  undeclaredParam,
  optionalParam,
  resultShape,
  notDispatched,
  readOnlyMode,
  stdout,
  notFollowed,
  unmatchedFunction,
];
