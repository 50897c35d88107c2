import { changeRules } from './change/index.js';
import { contractRules } from './contract/index.js';
import { definitionRules } from './definition/index.js';
import { driftRules } from './drift/index.js';
import { flowRules } from './flow/index.js';
import { handlerRules } from './handler/index.js';
import { inputRules } from './input/index.js';
import { jsonRules } from './json/index.js';
import { unlabelled } from './policy/unlabelled.js';
import type { Rule } from './rule.js';
import { failed } from './test/failed.js';
import { waiverRules } from './waiver/index.js';

/** The rules that judge one revision. A project's own `policy/` rules come from its program. */
export const projectRules: readonly Rule[] = [
  ...inputRules,
  ...contractRules,
  failed,
  ...driftRules,
  ...flowRules,
  ...handlerRules,
  ...definitionRules,
  ...jsonRules,
];

/** Every built-in rule. */
export const allRules: readonly Rule<never>[] = [...projectRules, unlabelled, ...changeRules, ...waiverRules];

export function builtinRule(id: string): Rule<never> | undefined {
  return allRules.find((rule) => rule.id === id);
}
