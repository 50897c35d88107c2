import { isList, type Json, type JsonObject, type JsonPath } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule, inputSubschemas } from './definitions.js';

export const HEADER_KEYWORD = 'x-mcp-header';

export const hasHeader = (schema: JsonObject): boolean => HEADER_KEYWORD in schema;

const HTTP_TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
const HEADER_TYPES: readonly (Json | undefined)[] = ['string', 'integer', 'boolean'];

function faultOf(
  header: Json,
  { type }: JsonObject,
  path: JsonPath,
  taken: Set<string>,
): readonly [string, string] | undefined {
  if (typeof header !== 'string' || !HTTP_TOKEN.test(header))
    return ['is not the name of an HTTP header', 'use letters, digits and `-`'];
  if (taken.has(header.toLowerCase())) return ['is used twice, ignoring case', 'give each parameter its own header'];
  taken.add(header.toLowerCase());
  if (path.length === 0 || path.some((step, index) => index % 2 === 0 && step !== 'properties')) {
    return [
      'is not reached through `properties` alone',
      'move it out of `items`, `$ref`, compositions and conditionals',
    ];
  }
  const types = isList(type) ? type.filter((name) => name !== 'null') : [type];
  return types.length > 0 && types.every((name) => HEADER_TYPES.includes(name))
    ? undefined
    : ['is on a value that is not a string, an integer or a boolean', 'change the type, or remove the header'];
}

export const header = defineDefinitionRule({
  id: 'definition/header',
  severity: 'error',
  summary: 'An `x-mcp-header` breaks the rules that MCP sets for it.',
  explanation:
    'Its value must be an HTTP token, unique ignoring case, on a string, integer or boolean that is reached through `properties` alone. Clients over HTTP must drop a tool that breaks this.',
  *flawsOf(definition) {
    const taken = new Set<string>();
    for (const { schema, path } of inputSubschemas(definition, hasHeader)) {
      const value = schema[HEADER_KEYWORD]!;
      const fault = faultOf(value, schema, path, taken);
      if (!fault) continue;
      yield {
        path: ['inputSchema', ...path, HEADER_KEYWORD],
        message: `MCP forbids this: the \`${HEADER_KEYWORD}\` ${code(JSON.stringify(value))} ${fault[0]}`,
        help: fault[1],
      };
    }
  },
});
