import { draftContract } from '../../drafts/draft-contract.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';

export const noContract = defineRule({
  id: 'drift/no-contract',
  severity: 'error',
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
