import { own } from '../../model/json.js';
import { subjectOf } from '../../model/project.js';
import { code, didYouMean } from '../../model/wording.js';
import { defineRule } from '../rule.js';
import { handledTools, topOf } from './handled.js';

export const undeclaredParam = defineRule({
  id: 'handler/undeclared-param',
  severity: 'warning',
  summary: 'A handler reads an argument that its tool does not serve.',
  explanation:
    'No model will send it, and a server that validates drops it. It is often a parameter that was renamed on one side, or a JSON Schema that was given where the SDK wants a zod shape.',
  *check(project) {
    for (const { tool, declaration, handler, parameters } of handledTools(project)) {
      if (!parameters || own(own(declaration.json, 'inputSchema'), 'additionalProperties')) continue;
      const served = Object.keys(parameters);
      for (const { param, at, isShared } of new Map(handler.reads?.map((read) => [read.param, read])).values()) {
        if (param === '' || isShared || param !== topOf(param) || served.includes(param)) continue;
        yield {
          subject: subjectOf(tool),
          key: param,
          at,
          message: `the handler of ${code(tool.name)} reads ${code(param)}, which the tool does not serve`,
          help: didYouMean(param, served) ?? 'add it to the schema, or stop reading it',
          evidence: [],
        };
      }
    }
  },
});
