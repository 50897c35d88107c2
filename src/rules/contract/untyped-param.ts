import { isFollowed } from '../../drafts/draft-meaning.js';
import { guessMeaning } from '../../drafts/guess-meaning.js';
import { subjectOf } from '../../model/project.js';
import { layersOf } from '../../model/type.js';
import { code } from '../../model/wording.js';
import { inputShapeOf } from '../../schemas/tool-shapes.js';
import { parametersOf } from '../parameters.js';
import { defineServerRule } from '../rule.js';

const NOUNS: Readonly<Record<string, string>> = { Path: 'a path', URL: 'a URL', SqlQuery: 'SQL' };

export const untypedParam = defineServerRule({
  id: 'contract/untyped-param',
  severity: 'warning',
  summary: 'A `string`, `json` or `any` plainly is, or holds, a path, a URL or SQL.',
  explanation:
    'Policy finds these by their types, so a path declared as `string` escapes every rule about paths. The evidence is a name such as `path`, `url` or `sql`, a `format`, or a description that says so outright. `query` alone is not taken for SQL. Where the handler was followed, where the value goes decides instead.',
  *check({ tools }) {
    for (const tool of tools) {
      const { definition } = tool;
      if (!definition || !tool.contract || isFollowed(tool)) continue;
      for (const { name, field, served, isOpaque } of parametersOf(tool)) {
        if (!field || !served) continue;
        const isUntyped = layersOf(field.type).some(
          (layer) => (layer.kind === 'string' && !layer.meaning) || (layer.kind === 'json' && !layer.contract),
        );
        const meaning = isUntyped && guessMeaning(served, { tool: tool.name, root: inputShapeOf(definition).schema });
        if (!meaning) continue;
        const variants = served.variants().flatMap((variant) => variant.items?.variants() ?? [variant]);
        if (!variants.some(({ type, values }) => (type === 'string' || type === 'any') && !values)) continue;
        yield {
          subject: subjectOf(tool, name),
          at: field.at,
          message: `${code(name)} looks like ${NOUNS[meaning]}, but ${isOpaque ? 'lies inside an untyped value' : `is not declared \`${meaning}\``}`,
          help: `${isOpaque ? 'list the fields, and ' : ''}declare it \`${meaning}\`, so that policy and its constraints apply`,
        };
      }
    }
  },
});
