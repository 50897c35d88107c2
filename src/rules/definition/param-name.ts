import { isObject, own } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule } from './definitions.js';

export const paramName = defineDefinitionRule({
  id: 'definition/param-name',
  severity: 'warning',
  summary: "A parameter's name is one that a model host refuses.",
  explanation:
    "MCP allows any name. Gemini's `parameters` form takes up to 64 letters, digits and `_`; clients that send `parametersJsonSchema` are not affected.",
  *flawsOf({ json }) {
    const properties = own(own(json, 'inputSchema'), 'properties');
    for (const name of isObject(properties) ? Object.keys(properties) : []) {
      if (/^\w{1,64}$/.test(name)) continue;
      yield {
        path: ['inputSchema', 'properties', name],
        part: 'key',
        message: `MCP allows the parameter name ${code(name)}, but Gemini refuses it`,
        help: 'use up to 64 letters, digits and `_`',
      };
    }
  },
});
