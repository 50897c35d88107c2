import { isObject, own } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineDefinitionRule } from './definitions.js';

const LABEL = /^[A-Za-z]([A-Za-z0-9-]*[A-Za-z0-9])?$/;
const NAME = /^([A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?)?$/;

/** MCP Apps' own key, and the one that FastMCP 2 adds to every tool, which its users cannot rename. */
const ESTABLISHED = new Set(['io.modelcontextprotocol/ui', '_fastmcp']);

function faultOf(key: string): string | undefined {
  const slash = key.indexOf('/');
  const labels = slash < 0 ? [] : key.slice(0, slash).split('.');
  if (!labels.every((label) => LABEL.test(label)) || !NAME.test(key.slice(slash + 1)))
    return 'has a form that MCP forbids since 2025-06-18';
  return labels[1] === 'mcp' || labels[1] === 'modelcontextprotocol'
    ? 'has a prefix that MCP reserves for itself'
    : undefined;
}

export const metaKey = defineDefinitionRule({
  id: 'definition/meta-key',
  severity: 'warning',
  summary: "A key in a tool's `_meta` is malformed or reserved.",
  explanation:
    'A key is an optional prefix of dotted labels and a `/`, then a name that starts and ends with a letter or digit. A prefix whose second label is `mcp` or `modelcontextprotocol` belongs to MCP.',
  *flawsOf({ json }) {
    const meta = own(json, '_meta');
    for (const key of isObject(meta) ? Object.keys(meta) : []) {
      const fault = ESTABLISHED.has(key) ? undefined : faultOf(key);
      if (fault)
        yield {
          path: ['_meta', key],
          part: 'key',
          message: `the \`_meta\` key ${code(key)} ${fault}`,
          help: 'use your own domain reversed, as in `com.example/name`',
        };
    }
  },
});
