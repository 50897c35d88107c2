import { soundContract, subjectOf } from '../../model/project.js';
import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';

export const handlerWrites = defineRule({
  id: 'drift/handler-writes',
  severity: 'error',
  summary: 'A tool whose effect is `read` has a handler that reaches a write.',
  explanation:
    "The handler is followed through the project's own functions to a file write or removal, or an HTTP PUT, PATCH or DELETE. A POST or a subprocess alone is no evidence, since many searches use them. Finding no write proves nothing. If the write is only a cache or a log, waive the finding.",
  *check({ tools }) {
    for (const tool of tools) {
      const effect = soundContract(tool)?.effect;
      const write = effect?.effects.includes('read') ? tool.declaration?.write : undefined;
      if (!effect || !write) continue;
      const names = write.calls.map(({ name }) => name);
      yield {
        subject: subjectOf(tool),
        at: effect.at,
        message: `${code(tool.name)} has \`effect read\`, but its handler ${write.what}: ${names.map((name) => code(name)).join(' → ')}`,
        related: write.calls.map(({ name, at }, index) => ({
          at,
          label: index === names.length - 1 ? write.what : `calls ${code(name)}`,
        })),
        help: 'change the effect to `write` or `destructive`, or move the write to another tool',
        facts: [`${write.what} ${names.at(-1)}`],
      };
    }
  },
});
