import { objectionsToCall } from '../../constraints/calls.js';
import type { Environment } from '../../constraints/outcome.js';
import { isAboutShape, type Objection } from '../../constraints/values.js';
import { documentFault, schemaNamed } from '../../json-contracts/documents.js';
import type { Claim, ContractTest } from '../../model/contract.js';
import type { Violation } from '../../model/finding.js';
import { canonicalJson } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { applyPolicyRule } from '../policy/apply.js';
import { defineRule } from '../rule.js';

type Failure = Pick<Violation, 'message' | 'help' | 'related' | 'witness'>;
type CallClaim = Extract<Claim, { kind: 'accepts' | 'rejects' }>;
type PolicyClaim = Exclude<Claim, CallClaim>;

export const failed = defineRule({
  id: 'test/failed',
  severity: 'error',
  summary: 'A claim in a `test` block does not hold.',
  explanation:
    "`accepts` and `rejects` judge a call by its contract's types and constraints; approval and scopes are left aside. `violates` and `satisfies` apply one policy rule to the tools declared in the test. An outcome that hangs on a run-time fact, or on a label that the tool lacks, fails either claim.",
  *check({ program, jsonContracts }) {
    const environment: Environment = {
      documentFault: (name, value) => documentFault(schemaNamed(jsonContracts, name), value),
    };
    for (const test of program.tests) {
      for (const claim of test.claims) {
        const failure = 'rule' in claim ? policyFailure(claim, test) : callFailure(claim, environment);
        if (!failure) continue;
        const about = 'rule' in claim ? claim.rule.id : `${claim.tool.name} ${canonicalJson(claim.values)}`;
        yield {
          ...failure,
          subject: { file: claim.at.file.path },
          key: `${test.name} ${claim.kind} ${about}`,
          at: claim.at,
          message: `the test ${code(test.name)} fails: ${failure.message}`,
        };
      }
    }
  },
});

function describe(objection: Objection): string {
  const { param, constraint, outcome } = objection;
  const detail = outcome.kind === 'fails' ? outcome.reason : `it depends on ${outcome.on[0]!.what}`;
  if (isAboutShape(objection)) return `${code(param)}: ${detail}`;
  return `${code(constraint)}${param && ` on ${code(param)}`}: ${detail}`;
}

function callFailure({ kind, tool, values }: CallClaim, environment: Environment): Failure | undefined {
  const objections = objectionsToCall(tool, values, environment);
  const refusal = objections.find(({ outcome }) => outcome.kind === 'fails');
  const name = code(tool.name);
  const related = [{ at: tool.at, label: 'the contract' }];
  if (refusal) {
    if (kind === 'rejects') return undefined;
    const help = 'correct the call, or widen the contract if it should pass';
    return { message: `${name} rejects the call, by ${describe(refusal)}`, help, related };
  }
  if (objections[0]) {
    const help = 'a test knows no run-time fact; claim only what the contract alone decides';
    return { message: `${name} cannot judge the call, by ${describe(objections[0])}`, help, related };
  }
  if (kind === 'accepts') return undefined;
  return {
    message: `${name} accepts the call`,
    help: 'add a constraint that refuses it, or correct the call',
    related,
  };
}

function policyFailure({ kind, rule }: PolicyClaim, test: ContractTest): Failure | undefined {
  const related = [{ at: rule.at, label: 'the rule' }];
  if (!['tools', 'params', 'servers'].includes(rule.subjects)) {
    const help = "name a rule about tools, params or servers: a test's subjects are its tools";
    return { message: `${code(rule.id)} is about ${rule.subjects.replace('json_', 'JSON ')}`, help, related };
  }
  const tools = test.tools.map((contract) => ({ server: '.', name: contract.name, contract }));
  const { violations, doubtful, missingLabels } = applyPolicyRule(rule, {
    servers: [{ name: '.', tools }],
    jsonContracts: [],
  });
  const violation = violations.find((candidate) => !doubtful.has(candidate));
  if (violation) {
    if (kind === 'violates') return undefined;
    return { message: violation.message, help: violation.help, witness: violation.witness, related };
  }
  if (violations[0]) return { message: violations[0].message, help: violations[0].help, related };
  if (missingLabels[0]) {
    const { what, label } = missingLabels[0];
    return { message: `${code(rule.id)} depends on ${what}`, help: `declare the ${label} in the test's tool`, related };
  }
  if (kind === 'satisfies') return undefined;
  const help = 'change the tool so that it breaks the rule, or tighten the rule';
  return { message: `no tool in it violates ${code(rule.id)}`, help, related };
}
