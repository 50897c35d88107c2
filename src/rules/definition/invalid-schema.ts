import { roleOf, type ToolDefinition } from '../../model/definition.js';
import { isObject, type JsonObject } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { code } from '../../model/wording.js';
import { describeFault, schemaFaults } from '../../schemas/validate.js';
import { helpWithSchema } from '../schema-help.js';
import { defineDefinitionRule } from './definitions.js';

const SCHEMA_KEYS = ['inputSchema', 'outputSchema'];

/** The schemas whose structure was read whole: a part left out can look like a fault. */
export function wholeSchemasOf({ json, gaps }: ToolDefinition): (readonly [key: string, root: JsonObject])[] {
  const whole: (readonly [string, JsonObject])[] = [];
  for (const key of SCHEMA_KEYS) {
    const root = json[key];
    if (isObject(root) && !gaps.some(({ path }) => path[0] === key && roleOf(path) !== 'detail'))
      whole.push([key, root]);
  }
  return whole;
}

export const invalidSchema = defineDefinitionRule({
  id: 'definition/invalid-schema',
  severity: 'error',
  summary: 'An `inputSchema` or `outputSchema` is not valid JSON Schema.',
  explanation:
    'MCP requires a schema to be valid for the dialect that its `$schema` names, by default 2020-12. Every `pattern` must be an ECMAScript regular expression, and every `$ref` must lead to a schema in the same document, since clients fetch none.',
  *flawsOf(definition) {
    for (const [key, root] of wholeSchemasOf(definition)) {
      for (const fault of schemaFaults(root).slice(0, LIMITS.problemsPerFile)) {
        yield {
          path: [key, ...fault.path],
          message: `MCP forbids this: in the \`${key}\` of ${code(definition.name)}, ${describeFault(fault, 'the root')}`,
          help: helpWithSchema(fault),
        };
      }
    }
  },
});
