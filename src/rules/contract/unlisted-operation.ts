import { soundContract, subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineServerRule } from '../rule.js';

export const unlistedOperation = defineServerRule({
  id: 'contract/unlisted-operation',
  severity: 'warning',
  summary: "A tool's operation is in none of its scope's `allows` lines.",
  explanation:
    'A tool performs the operation with its own name unless `performs` says otherwise. Where a scope does not list it, the guard makes the call satisfy every operation of that scope.',
  *check({ tools }) {
    for (const tool of tools) {
      const contract = soundContract(tool);
      if (!contract) continue;
      for (const scope of new Set(contract.scopes.flat())) {
        if (scope.permissions.length === 0) continue;
        for (const operation of contract.performs) {
          if (scope.permissions.some((permission) => permission.operation === operation)) continue;
          yield {
            subject: subjectOf(tool),
            key: `${scope.name} ${operation}`,
            at: contract.at,
            message: `the scope ${code(scope.name)} has no \`allows\` line for ${code(operation)}`,
            related: [{ at: scope.at, label: 'declared here' }],
            help: "add that line, or name one of the scope's operations with `performs`",
          };
        }
      }
    }
  },
});
