import { gapTouching, parameterGaps, type ToolDefinition } from '../../model/definition.js';
import { canonicalJson } from '../../model/json.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { servedFieldsWithin } from '../../schemas/fields.js';
import type { ServedField, Shape } from '../../schemas/shape.js';
import { inputShapeOf } from '../../schemas/tool-shapes.js';
import { defineServerRule } from '../rule.js';
import { staleWording } from './stale-wording.js';
import { valuesGap } from './unread.js';

function typeText(shape: Shape, withValues: boolean, depth = 0): string {
  const kinds = shape.variants().flatMap(({ type, values, items }) => {
    if (type === 'array') return `[${items && depth < 8 ? typeText(items, withValues, depth + 1) : 'any'}]`;
    return withValues && values ? values.map(canonicalJson) : type;
  });
  return [...new Set(kinds)].toSorted().join('|');
}

/** What a contract would have to say of a parameter. */
function signatureOf(field: ServedField | undefined, withValues: boolean): string {
  return field ? `${field.optional} ${typeText(field, withValues)}` : '';
}

function gapPaths(definition: ToolDefinition): string {
  return canonicalJson(parameterGaps(definition).map(({ path }) => path));
}

function inputOf({ json }: ToolDefinition): string {
  return canonicalJson(json.inputSchema ?? null);
}

export const staleSnapshot = defineServerRule({
  id: 'drift/stale-snapshot',
  severity: 'error',
  summary: "A pull request changes a tool's definition in source, but not in the snapshot.",
  explanation:
    'The snapshot is what contracts and policy are held against, so an old one would let the change through unchecked. The names, types and presence of parameters are compared, and descriptions, titles and hints. A part that becomes unknown counts as changed; one that is unknown on both sides is left to `snapshot --check`. A difference that the base already had is not reported.',
  *check({ tools }) {
    for (const tool of tools) {
      const { definition, declaration, former } = tool;
      if (definition?.origin !== 'snapshot' || !declaration || !former?.declaration || !former.definition) continue;
      const sides = [former.declaration, declaration, former.definition, definition] as const;
      yield* staleWording(tool, sides);
      // Where other parts are unknown on each side, the known parts cannot be compared.
      if (gapPaths(declaration) !== gapPaths(former.declaration) && parameterGaps(declaration).length > 0) {
        const [gap] = parameterGaps(declaration);
        if (inputOf(definition) !== inputOf(former.definition)) continue;
        yield {
          subject: subjectOf(tool),
          at: gap!.at,
          message: `the parameters of ${code(tool.name)} may have changed in the source, but not in the snapshot: ${gap!.reason}`,
          related: [{ at: definition.locate(['name']), label: 'the snapshot' }],
          help: 'make it again with `toolcharter snapshot`; if that changes nothing, merge a waiver first',
        };
        continue;
      }
      const fields = sides.map((side) => new Map(servedFieldsWithin(inputShapeOf(side))));
      const reported: string[] = [];
      for (const name of new Set([...fields[1]!.keys(), ...fields[0]!.keys()])) {
        const [old, now, , served] = fields.map((side) => side.get(name));
        if (reported.some((parent) => name.startsWith(`${parent}.`))) continue;
        const gap =
          now &&
          gapTouching({ gaps: parameterGaps(declaration).filter(({ path }) => path.length > 2) }, [
            'inputSchema',
            ...now.path,
          ]);
        const withValues = !now || !valuesGap(declaration, now.path);
        const [wasDeclared, declared, wasServed, isServed] = fields.map((side) =>
          signatureOf(side.get(name), withValues),
        );
        if (gap || wasDeclared === declared || wasServed !== isServed || declared === isServed) continue;
        reported.push(name);
        yield {
          subject: subjectOf(tool, name),
          at: declaration.locate(now ? ['inputSchema', ...now.path] : ['name'], now && 'key'),
          message: `${code(name)} of ${code(tool.name)} was ${old ? (now ? 'changed' : 'removed') : 'added'} in the source, but not in the snapshot`,
          related: [
            {
              at: definition.locate(served ? ['inputSchema', ...served.path] : ['name'], served && 'key'),
              label: 'the snapshot',
            },
          ],
          help: 'make it again with `toolcharter snapshot`',
        };
      }
    }
  },
});
