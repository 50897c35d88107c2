import { isList, own } from '../../model/json.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineServerRule } from '../rule.js';
import { handledTools } from './handled.js';

export const optionalParam = defineServerRule({
  id: 'handler/optional-param',
  severity: 'warning',
  summary: 'A handler throws when an optional parameter is left out.',
  explanation:
    'It reads a member of the argument before any test, and outside any `try`. The schema tells the model that it may leave the parameter out, and every such call fails.',
  *check(server) {
    for (const { tool, declaration, handler, parameters } of handledTools(server)) {
      const required = own(own(declaration.json, 'inputSchema'), 'required');
      for (const { param, at } of handler.dereferences ?? []) {
        const schema = own(parameters, param);
        const mayHaveDefault = declaration.gaps.some(({ path }) => path[2] === param);
        if (!schema || (own(schema, 'default') ?? null) !== null || mayHaveDefault) continue;
        if (isList(required) && required.includes(param)) continue;
        yield {
          subject: subjectOf(tool, param),
          at,
          message: `${code(param)} of ${code(tool.name)} is optional, but the handler throws here without it`,
          related: [{ at: declaration.locate(['inputSchema', 'properties', param], 'key'), label: 'optional here' }],
          help: 'test for it first, give it a default, or make it required',
          evidence: [],
        };
      }
    }
  },
});
