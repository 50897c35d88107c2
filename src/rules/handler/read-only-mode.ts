import { isWrite } from '../../model/handler.js';
import { subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { stepsOf, told } from '../drift/handler-ways.js';
import { defineServerRule } from '../rule.js';
import { handledTools } from './handled.js';

export const readOnlyMode = defineServerRule({
  id: 'handler/read-only-mode',
  severity: 'warning',
  summary: "With the server's read-only setting on, a tool still writes.",
  explanation:
    'The setting is an environment variable with `READ_ONLY` in its name, or the option `--read-only`. It stops the handlers of other tools from writing, but not this one. A server that only leaves tools unregistered is not judged.',
  *check(server) {
    const handled = handledTools(server);
    const stopped = handled.find(({ handler }) => handler.readOnlyMode?.stillWrites === false);
    for (const { tool, declaration, handler } of stopped ? handled : []) {
      const write = handler.operations.find((it) => isWrite(it) && !it.isHousekeeping && !it.isGuess);
      if (!handler.readOnlyMode?.stillWrites || !write) continue;
      yield {
        subject: subjectOf(tool),
        at: declaration.locate(['name']),
        message: `${code(handler.readOnlyMode.setting)} stops ${code(stopped!.tool.name)}, but with it on ${code(tool.name)} still ${told(write)}`,
        related: stepsOf(write),
        help: 'refuse it too; a list of the tools that only read is safer than one of those that write',
        evidence: [],
      };
    }
  },
});
