import type { Rule } from '../rule.js';
import { json, limit, snapshot, unreadable } from './reading.js';

export const inputRules: readonly Rule[] = [unreadable, limit, snapshot, json];
