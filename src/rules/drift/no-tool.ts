import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';
import { suggestion } from './suggestion.js';

export const noTool = defineRule({
  id: 'drift/no-tool',
  severity: 'error',
  summary: 'A contract describes a tool that the server does not have.',
  explanation: 'The tool was renamed or removed, or the snapshot is old. A contract for nothing gives false comfort.',
  *check({ servers }) {
    for (const { tools, definitions, partlyRead } of servers) {
      if (partlyRead.definitions || definitions.length === 0) continue;
      const uncovered = tools
        .filter(({ contract }) => !contract)
        .slice(0, 200)
        .map(({ name }) => name);
      for (const tool of tools) {
        if (tool.definition || !tool.contract) continue;
        yield {
          subject: subjectOf(tool),
          at: tool.contract.at,
          message: `the server has no tool ${code(tool.name)}`,
          ...suggestion(tool.name, uncovered, 'remove the contract, or refresh the snapshot'),
        };
      }
    }
  },
});
