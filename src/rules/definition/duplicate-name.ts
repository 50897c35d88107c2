import type { ToolDefinition } from '../../model/definition.js';
import { canonicalJson } from '../../model/json.js';
import { code } from '../../model/wording.js';
import { defineServerRule } from '../rule.js';

export const duplicateName = defineServerRule({
  id: 'definition/duplicate-name',
  severity: 'error',
  traits: {
    // Other rules see only the first of them.
    evidenceOf({ subject }, { servers }) {
      const { definitions } = servers.find(({ name }) => name === subject.server)!;
      return { clues: definitions.filter(({ name }) => name === subject.tool).map(({ json }) => canonicalJson(json)) };
    },
  },
  summary: 'A server lists two tools with one name.',
  explanation:
    'A contract can describe only one of them, and clients differ in which they call. MCP advises unique names, and model hosts refuse repeated ones.',
  *check({ name: server, definitions }) {
    const seen = new Map<string, ToolDefinition>();
    for (const definition of definitions) {
      const first = seen.get(definition.name);
      if (!first) {
        seen.set(definition.name, definition);
        continue;
      }
      yield {
        subject: { server, tool: definition.name },
        at: definition.locate(['name']),
        message: `the server lists ${code(definition.name)} twice; MCP advises against this, and hosts refuse it`,
        related: [{ at: first.locate(['name']), label: 'first here' }],
        help: 'rename or remove one',
      };
    }
  },
});
