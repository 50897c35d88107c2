import { expired } from './expired.js';
import { expiring } from './expiring.js';
import { unused } from './unused.js';

export const waiverRules = [expired, expiring, unused];
