import type { Rule } from '../rule.js';
import { added } from './added.js';
import { breaking } from './breaking.js';
import { description } from './description.js';
import { escapesPolicy } from './escapes-policy.js';
import { gateWeakened } from './gate-weakened.js';
import { narrowed } from './narrowed.js';
import { served } from './served.js';
import { staleMention } from './stale-mention.js';
import { unproven } from './unproven.js';
import { widened } from './widened.js';

/** The rules that need nothing but the two sides. */
export const comparisonRules = [widened, unproven, breaking, staleMention, served, description, added, narrowed];

export const changeRules: readonly Rule<never>[] = [...comparisonRules, gateWeakened, escapesPolicy];
