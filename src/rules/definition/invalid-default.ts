import { code } from '../../model/wording.js';
import { subschemasOf } from '../../schemas/subschemas.js';
import { describeFault, schemaFaults, validate } from '../../schemas/validate.js';
import { defineDefinitionRule } from './definitions.js';
import { wholeSchemasOf } from './invalid-schema.js';

export const invalidDefault = defineDefinitionRule({
  id: 'definition/invalid-default',
  severity: 'warning',
  summary: 'A `default` is not valid for its own schema.',
  explanation:
    'MCP allows it, but models and forms send the default back, and the call is then refused. In Python it comes from `room: str = None`; `room: str | None = None` is right.',
  *flawsOf(definition) {
    for (const [key, root] of wholeSchemasOf(definition)) {
      for (const { schema, path } of subschemasOf(root, (part) => part.default !== undefined)) {
        const value = schema.default!;
        if (schemaFaults(root).length > 0) continue;
        const [fault] = validate(schema, value, root);
        if (!fault) continue;
        const isUndecided = fault.keyword === 'undecided';
        yield {
          path: [key, ...path, 'default'],
          message: `the default ${code(JSON.stringify(value))} in ${code(definition.name)} ${isUndecided ? fault.message : `fails its own schema: ${describeFault(fault, 'it')}`}`,
          help: isUndecided
            ? 'simplify the schema; a pattern with lookaround or back-references can take exponential time'
            : value === null
              ? 'allow `null` too (in Python, add `| None` to the type), or remove the default'
              : 'correct the default or the schema',
        };
        // Each may have used up the time limit.
        if (isUndecided) return;
      }
    }
  },
});
