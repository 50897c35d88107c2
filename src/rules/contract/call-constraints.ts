import { judgeClause } from '../../constraints/calls.js';
import { type Outcome, unknown } from '../../constraints/outcome.js';
import type { CallConstraint } from '../../model/contract.js';
import { type Project, soundContract, type Tool } from '../../model/project.js';

export interface JudgedClause {
  readonly tool: Tool;
  readonly clause: CallConstraint;
  readonly outcome: Outcome;
}

/** Each `enforces` clause, judged by its contract's labels alone. */
export function* judgedClauses({ tools }: Project): Generator<JudgedClause> {
  for (const tool of tools) {
    const contract = soundContract(tool);
    if (!contract) continue;
    for (const clause of contract.enforces) {
      const variables = new Map(contract.params.map(({ name }) => [name, unknown('the arguments')]));
      yield { tool, clause, outcome: judgeClause(contract, clause, variables, {}) };
    }
  }
}
