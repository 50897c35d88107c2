import { claimsOf } from '../../flows/claims.js';
import { isList, type Json, own } from '../../model/json.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineServerRule } from '../rule.js';
import { handledTools } from './handled.js';

function hasOneValue(schema: Json): boolean {
  const values = own(schema, 'enum');
  return own(schema, 'const') !== undefined || (isList(values) && values.length === 1);
}

export const unusedParam = defineServerRule({
  id: 'handler/unused-param',
  severity: 'warning',
  summary: 'A handler never reads a parameter that its tool serves.',
  explanation:
    'The model fills it in and believes that it took effect: a filter is not applied, or a dry run is real. A parameter counts as read once it is handed to code that is not followed.',
  *check(server) {
    for (const { tool, declaration, handler, parameters = {} } of handledTools(server)) {
      const { reads } = handler;
      if (!reads || reads.some(({ param }) => param === '')) continue;
      for (const [name, schema] of Object.entries(parameters)) {
        if (hasOneValue(schema) || declaration.conditional?.includes(name)) continue;
        // The guard reads a fingerprint.
        if (claimsOf(tool).some(({ kind, param }) => kind === 'fingerprint' && param === name)) continue;
        if (reads.some(({ param }) => param === name || param.startsWith(`${name}.`))) continue;
        yield {
          subject: subjectOf(tool, name),
          at: declaration.locate(['inputSchema', 'properties', name], 'key'),
          message: `${code(tool.name)} serves ${code(name)}, but its handler never reads it`,
          help: 'use it in the handler, or take it out of the schema',
          evidence: [],
        };
      }
    }
  },
});
