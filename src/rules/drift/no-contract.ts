import { draftContract } from '../../drafts/draft-contract.js';
import { parameterGaps } from '../../model/definition.js';
import { canonicalJson, own } from '../../model/json.js';
import { subjectOf, type Tool, toolOf } from '../../model/project.js';
import type { Clue } from '../../model/traits.js';
import { code } from '../../model/wording.js';
import { wordsAt } from '../evidence.js';
import { parametersOf } from '../parameters.js';
import { defineRule } from '../rule.js';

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
    ...(definition.extent && parameterGaps(definition).length > 0 ? [wordsAt(definition.extent)] : []),
  ];
}

export const noContract = defineRule({
  id: 'drift/no-contract',
  severity: 'error',
  traits: { evidenceOf: ({ subject }, project) => ({ clues: signatureOf(toolOf(subject, project)!) }) },
  summary: 'The server has a tool that no contract covers.',
  explanation:
    'Policy cannot judge what a tool does until it has a contract. The finding prints one to paste, and `toolcharter init` drafts them all.',
  *check({ servers }) {
    for (const { tools, partlyRead } of servers) {
      if (partlyRead.contracts) continue;
      for (const tool of tools) {
        if (tool.contract || !tool.definition) continue;
        yield {
          subject: subjectOf(tool),
          at: tool.definition.locate(['name']),
          message: `${code(tool.name)} has no contract`,
          help: 'add this to a `.contracts` file, or run `toolcharter init`',
          snippet: { language: 'contracts', text: draftContract(tool.definition) },
        };
      }
    }
  },
});
