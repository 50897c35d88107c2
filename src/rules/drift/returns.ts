import { draftType } from '../../generate/draft-type.js';
import { printType } from '../../model/print.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { compareType, type Difference } from '../../schemas/compare.js';
import { outputShapeOf } from '../../schemas/tool-shapes.js';
import { defineRule } from '../rule.js';
import { pairsOf } from './differences.js';

const FAULTS: Readonly<Record<Difference['kind'], string>> = {
  undeclared: 'is missing from the contract',
  unserved: 'is missing from the `outputSchema`',
  optional: 'is optional on one side only',
  nullable: 'may be `null` on one side only',
  type: 'has another type in the `outputSchema`',
};

export const returns = defineRule({
  id: 'drift/returns',
  severity: 'error',
  summary: "A contract's `returns` differs from the server's `outputSchema`.",
  explanation:
    'They are compared as parameters are, when both are there. The guard holds `structuredContent` to `returns`.',
  *check(project) {
    for (const { tool, contract, definition } of pairsOf(project)) {
      const shape = contract.returns && outputShapeOf(definition);
      if (!contract.returns || !shape) continue;
      const { type, at } = contract.returns;
      for (const { kind, name } of compareType(type, shape, { name: '', optional: false, type, at }, '')) {
        yield {
          subject: subjectOf(tool),
          key: `${kind} ${name}`,
          at,
          message: `${name === '' ? 'the result' : `${code(name)} in the result`} of ${code(tool.name)} ${FAULTS[kind]}`,
          related: [{ at: definition.locate(['outputSchema'], 'key'), label: 'served here' }],
          help: `write ${code(`returns ${printType(draftType(shape))}`)}`,
        };
      }
    }
  },
});
