import { code } from '../../model/wording.js';
import { defineDefinitionRule, inputSubschemas } from './definitions.js';
import { hasHeader, HEADER_KEYWORD } from './header.js';

/** Not `key` or `token` alone: those are mostly Redis keys and page tokens. */
const CREDENTIAL =
  /password|passphrase|secret|authorization|credential|(api|access|private)[_-]?key|(api|access|auth|bearer|refresh)[_-]?token/i;

export const secretHeader = defineDefinitionRule({
  id: 'definition/secret-header',
  severity: 'warning',
  summary: 'A credential is copied into an HTTP header by `x-mcp-header`.',
  explanation: 'MCP advises against this, since proxies and their logs see headers.',
  *flawsOf(definition) {
    for (const { schema, path } of inputSubschemas(definition, hasHeader)) {
      const header = schema[HEADER_KEYWORD];
      if (typeof header !== 'string') continue;
      const name = String(path.at(-1));
      if (schema.format !== 'password' && !CREDENTIAL.test(`${name} ${header}`)) continue;
      yield {
        path: ['inputSchema', ...path, HEADER_KEYWORD],
        message: `MCP advises against sending a credential such as ${code(name)} in a header`,
        help: `remove \`${HEADER_KEYWORD}\`, and have the host supply the credential`,
      };
    }
  },
});
