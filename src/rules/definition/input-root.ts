import { gapOver } from '../../model/definition.js';
import { isObject, own } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule } from './definitions.js';

export const inputRoot = defineDefinitionRule({
  id: 'definition/input-root',
  severity: 'error',
  summary: 'A tool has no `inputSchema`, or its root is not `"type": "object"`.',
  explanation:
    'Every revision of MCP forbids this, and the official clients then reject the whole list. The usual cause is a schema library of another major version than the converter expects, which leaves only `$schema`.',
  *flawsOf(definition) {
    const schema = own(definition.json, 'inputSchema');
    if (own(schema, 'type') === 'object' || gapOver(definition, ['inputSchema', 'type'])) return;
    const isEmptied = isObject(schema) && Object.keys(schema).every((key) => key === '$schema');
    yield {
      path: schema === undefined ? ['name'] : ['inputSchema'],
      part: 'key',
      message: `MCP forbids this: ${code(definition.name)} has ${schema === undefined ? 'no `inputSchema`' : 'an `inputSchema` whose root is not `"type": "object"`'}`,
      help: isEmptied
        ? 'the schema is empty; check that the version of zod suits the library that converts it'
        : 'serve an object schema; for no parameters, `{ "type": "object" }`',
    };
  },
});
