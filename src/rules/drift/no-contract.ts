import { draftContract } from '../../drafts/draft-contract.js';
import { parameterGaps } from '../../model/definition.js';
import { canonicalJson, own } from '../../model/json.js';
import { subjectOf, type Tool, toolOf } from '../../model/project.js';
import type { Clue } from '../../model/traits.js';
import { code } from '../../model/wording.js';
import { asDeclared, clueOfGap } from '../evidence.js';
import { parametersOf } from '../parameters.js';
import { defineRule } from '../rule.js';
import { renameHelp } from './renames.js';
import { isAheadOfSnapshot, toolFixesOf } from './tool-fixes.js';

/** What a contract would have to declare. Each parameter and each listed value is a clue, so that fewer are covered. */
function signatureOf(tool: Tool): Clue[] {
  const definition = tool.definition!;
  const annotations = own(definition.json, 'annotations');
  const isReadOnly = own(annotations, 'readOnlyHint') === true;
  const parameters = parametersOf(tool).flatMap(({ name, served }): Clue[] => [
    ...(served?.optional ? [`optional ${name}`] : []),
    ...(served?.variants() ?? []).flatMap(({ type, values }) => {
      const steps = [`takes ${name}`, ...(type === 'any' ? [] : type === 'integer' ? ['number', type] : [type])];
      return values?.map((value) => [...steps, canonicalJson(value)]) ?? [steps];
    }),
  ]);
  return [
    ...parameters,
    ...(isReadOnly ? [] : [own(annotations, 'destructiveHint') === false ? 'writes' : 'may destroy']),
  ];
}

export const noContract = defineRule({
  id: 'drift/no-contract',
  severity: 'error',
  traits: { evidenceOf: ({ subject }, project) => ({ clues: signatureOf(toolOf(subject, project)!) }) },
  summary: 'The server has a tool that no contract covers.',
  explanation:
    'Policy cannot judge what a tool does until it has a contract. `toolcharter fix` drafts one beside its neighbours, or follows the rename of a tool that had one.',
  *check(project) {
    for (const server of project.servers) {
      if (server.partlyRead.contracts) continue;
      for (const tool of server.tools) {
        if (tool.contract || !tool.definition) continue;
        const fixes = toolFixesOf(project).get(tool);
        const gaps = parameterGaps(tool.definition);
        const refresh = isAheadOfSnapshot(server, tool) ? 'refresh the snapshot with `toolcharter snapshot`, and ' : '';
        yield {
          subject: subjectOf(tool),
          at: tool.definition.locate(['name']),
          message: `${code(tool.name)} has no contract`,
          help: refresh + (renameHelp(fixes) ?? 'add a contract to a `.contracts` file'),
          snippet: { language: 'contracts', text: draftContract(tool) },
          fixes,
          ...(tool.definition.extent &&
            gaps.length > 0 && {
              evidence: [...gaps.map(clueOfGap), ...signatureOf(tool)],
              standsFor: asDeclared(subjectOf(tool), tool.definition, signatureOf(tool)),
            }),
        };
      }
    }
  },
});
