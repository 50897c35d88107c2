import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineServerRule } from '../rule.js';
import { handledTools } from './handled.js';

export const notDispatched = defineServerRule({
  id: 'handler/not-dispatched',
  severity: 'error',
  summary: 'A tool is listed, but every call of it fails.',
  explanation:
    "The code that answers `tools/call` serves other tools, and treats this one's name as it does a name that no tool has.",
  *check(server) {
    const handled = handledTools(server);
    // Where no tool is answered, it is more likely that the code was not understood.
    if (!handled.some(({ handler }) => handler.reads)) return;
    for (const { tool, declaration, handler } of handled) {
      if (!handler.isUnknownToDispatcher) continue;
      yield {
        subject: subjectOf(tool),
        at: declaration.locate(['name']),
        message: `${code(tool.name)} is listed, but the code that answers calls does not know that name`,
        help: 'add a branch for it, correct the name on one side, or stop listing it',
        evidence: [],
      };
    }
  },
});
