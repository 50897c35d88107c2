import type { Rule } from '../rule.js';
import { argument, evaluated, shell } from './commands.js';
import { file, sql, url } from './places.js';

export const flowRules: readonly Rule[] = [shell, evaluated, argument, file, url, sql];
