import { gapOver } from '../../model/definition.js';
import { isObject, own } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule } from './definitions.js';

export const olderRevisions = defineDefinitionRule({
  id: 'definition/older-revisions',
  severity: 'warning',
  summary: 'A schema has a form that MCP forbids before its revision 2026-07-28.',
  explanation:
    'Until then, the root of an `outputSchema` must be `"type": "object"`, and a property cannot be the schema `true` or `false`. Clients of those revisions reject the whole list.',
  *flawsOf(definition) {
    const { name, json } = definition;
    const output = own(json, 'outputSchema');
    if (isObject(output) && output.type !== 'object' && !gapOver(definition, ['outputSchema', 'type'])) {
      yield {
        path: ['outputSchema'],
        part: 'key',
        message: `the \`outputSchema\` of ${code(name)} has no object root, which MCP forbids before 2026-07-28`,
        help: 'wrap the result in an object',
      };
    }
    const properties = own(own(json, 'inputSchema'), 'properties');
    if (!isObject(properties)) return;
    for (const property in properties) {
      if (typeof properties[property] !== 'boolean') continue;
      yield {
        path: ['inputSchema', 'properties', property],
        message: `${code(property)} has a boolean schema, which MCP forbids before 2026-07-28`,
        help: 'write `{}` for `true`; for `false`, remove the property',
      };
    }
  },
});
