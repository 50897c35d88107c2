import { groupBy } from '../../model/collections.js';
import { LEAST_SHARERS } from '../../model/handler.js';
import { own } from '../../model/json.js';
import { subjectOf } from '../../model/project.js';
import { isWithin, type Span } from '../../model/source.js';
import { code, didYouMean } from '../../model/wording.js';
import { defineServerRule } from '../rule.js';
import { handledTools, topOf } from './handled.js';

export const undeclaredParam = defineServerRule({
  id: 'handler/undeclared-param',
  severity: 'warning',
  summary: 'A handler reads an argument that its tool does not serve.',
  explanation:
    'No model will send it, and a server that validates drops it. It is often a parameter that was renamed on one side, or a JSON Schema that was given where the SDK wants a zod shape.',
  *check(server) {
    const handled = handledTools(server);
    const known = new Set(handled.flatMap(({ parameters = {} }) => Object.keys(parameters)));
    const siteOf = ({ param, at }: { param: string; at: Span }): string => `${at.file.path}:${at.start} ${param}`;
    const sharers = groupBy(
      handled.flatMap(({ handler }) => [...new Set(handler.reads?.map(siteOf))]),
      (site) => site,
    );
    for (const { tool, declaration, handler, parameters } of handled) {
      if (!parameters || own(own(declaration.json, 'inputSchema'), 'additionalProperties')) continue;
      const served = Object.keys(parameters);
      for (const { param, at, isShared } of new Map(handler.reads?.map((read) => [read.param, read])).values()) {
        if (param === '' || isShared || param !== topOf(param) || served.includes(param)) continue;
        // A helper that tools share looks for whatever one of them may be given.
        const isCommon = known.has(param) || sharers.get(siteOf({ param, at }))!.length >= LEAST_SHARERS;
        if (isCommon && !isWithin(at, declaration.extent!)) continue;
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
