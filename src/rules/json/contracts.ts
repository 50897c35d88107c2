import type { Violation } from '../../model/finding.js';
import type { JsonContract } from '../../model/json-contract.js';
import type { JsonPath } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import type { Project } from '../../model/project.js';
import type { Span } from '../../model/source.js';
import { defineRule, type Rule, type RuleInfo } from '../rule.js';

export type JsonRule = Rule<Pick<Project, 'jsonContracts'>>;

/** What is wrong at one place in a JSON contract. */
interface Flaw extends Pick<Violation, 'message' | 'help' | 'related'> {
  readonly path: JsonPath;
  /** By default, the value at `path`. */
  readonly at?: Span;
}

/** A finding's key is the place of its flaw, as JSONPath. */
export function defineJsonRule(
  rule: RuleInfo & { flawsOf(contract: JsonContract, all: readonly JsonContract[]): Iterable<Flaw> },
): JsonRule {
  return defineRule({
    ...rule,
    *check({ jsonContracts }) {
      for (const contract of jsonContracts) {
        let count = 0;
        for (const { path, at = contract.locate(path), ...words } of rule.flawsOf(contract, jsonContracts)) {
          yield { subject: { file: contract.file.path }, key: `$${path.map(printStep).join('')}`, at, ...words };
          if (++count === LIMITS.problemsPerFile) break;
        }
      }
    },
  });
}

function printStep(step: string | number): string {
  return typeof step === 'string' && /^[a-z_$][\w$]*$/i.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
}
