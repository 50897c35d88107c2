import { roleOf } from '../../model/definition.js';
import { type JsonPath, own } from '../../model/json.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { describeFault, type SchemaFault, validate } from '../../schemas/validate.js';
import { defineServerRule } from '../rule.js';
import { handledTools } from './handled.js';

const leadsTo = (outer: JsonPath, inner: JsonPath): boolean =>
  outer.every((step, index) => String(step) === String(inner[index]));

/** No value of what is not known could mend it. A list has its type whatever it holds, but an item that is not known is null. */
function isSure({ path, keyword }: SchemaFault, gaps: readonly JsonPath[]): boolean {
  const matters = (gap: JsonPath): boolean =>
    keyword === 'type'
      ? (gap.length < path.length || typeof gap.at(-1) === 'number') && leadsTo(gap, path)
      : leadsTo(gap, path) || leadsTo(path, gap);
  return keyword !== 'undecided' && !gaps.some(matters);
}

export const resultShape = defineServerRule({
  id: 'handler/result-shape',
  severity: 'warning',
  summary: "A handler's `structuredContent` cannot meet the tool's `outputSchema`.",
  explanation:
    'The SDK or the client refuses such a result, so the call fails after its work is done. Only the parts that the code fixes are judged.',
  *check(server) {
    for (const { tool, declaration, handler } of handledTools(server)) {
      const schema = own(declaration.json, 'outputSchema');
      // Without a detail that could not be read, the schema only admits more.
      const isOpen = declaration.gaps.some(
        ({ path }) => (path[0] ?? 'outputSchema') === 'outputSchema' && roleOf(path) !== 'detail',
      );
      if (schema === undefined || isOpen) continue;
      for (const { json, gaps, at } of handler.results ?? []) {
        const fault = validate(schema, json).find((one) => isSure(one, gaps));
        if (!fault) continue;
        yield {
          subject: subjectOf(tool),
          at,
          message: `${code(tool.name)} returns what its output schema refuses: ${describeFault(fault, 'the result')}`,
          related: [{ at: declaration.locate(['outputSchema'], 'key'), label: 'the schema' }],
          help: 'correct whichever is untrue',
          evidence: [describeFault(fault)],
        };
        break;
      }
    }
  },
});
