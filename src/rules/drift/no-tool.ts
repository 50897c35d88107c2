import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';
import { renameHelp } from './renames.js';
import { toolFixesOf } from './tool-fixes.js';

export const noTool = defineRule({
  id: 'drift/no-tool',
  severity: 'error',
  summary: 'A contract describes a tool that the server does not have.',
  explanation: 'The tool was renamed or removed, or the snapshot is old. A contract for nothing gives false comfort.',
  *check(project) {
    for (const { tools, definitions, partlyRead } of project.servers) {
      if (partlyRead.definitions || definitions.length === 0) continue;
      for (const tool of tools) {
        if (tool.definition || !tool.contract) continue;
        const fixes = toolFixesOf(project).get(tool);
        yield {
          subject: subjectOf(tool),
          at: tool.contract.at,
          message: `the server has no tool ${code(tool.name)}`,
          help: renameHelp(fixes) ?? 'remove the contract, or refresh the snapshot',
          fixes,
        };
      }
    }
  },
});
