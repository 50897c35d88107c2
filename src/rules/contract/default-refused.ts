import { isAboutShape, objectionsTo } from '../../constraints/values.js';
import { own } from '../../model/json.js';
import { soundContract, subjectOf } from '../../model/project.js';
import { bindingsWithin } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { flattened } from '../../schemas/shape.js';
import { inputShapeOf } from '../../schemas/tool-shapes.js';
import { validate } from '../../schemas/validate.js';
import { parametersOf, spanOfServed } from '../parameters.js';
import { defineServerRule } from '../rule.js';

export const defaultRefused = defineServerRule({
  id: 'contract/default-refused',
  severity: 'warning',
  summary: "The server's default for a parameter is a value that the parameter's constraints refuse.",
  explanation:
    'Constraints are skipped for a parameter that a call leaves out, so the server then acts on a value that the contract forbids. A model that sends the default back is refused. A default that fails its own schema is `definition/invalid-default` instead.',
  *check({ tools }) {
    for (const tool of tools) {
      if (!tool.definition || !soundContract(tool)) continue;
      const root = inputShapeOf(tool.definition).schema;
      for (const { name, field, served } of parametersOf(tool)) {
        if (!field || !served) continue;
        const value = own(flattened(root, served.schema), 'default');
        if (value === undefined || bindingsWithin(field.type).length === 0) continue;
        const refusal = objectionsTo(field.type, value, {}, name).find(
          (objection) => objection.outcome.kind === 'fails' && !isAboutShape(objection),
        );
        if (refusal?.outcome.kind !== 'fails' || validate(served.schema, value, root).length > 0) continue;
        yield {
          subject: subjectOf(tool, name),
          at: field.at,
          message: `the default of ${code(name)} is refused by ${code(refusal.constraint)}: ${refusal.outcome.reason}`,
          witness: value,
          related: [{ at: spanOfServed(tool, { path: [...served.path, 'default'] }, 'value'), label: 'the default' }],
          help: 'change the default on the server, or widen the constraint',
        };
      }
    }
  },
});
