import type { ToolDefinition } from '../../model/definition.js';
import { soundContract, subjectOf } from '../../model/project.js';
import { textOf } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { defineRule } from '../rule.js';

const ACCEPT = 'record it with `toolcharter baseline`, or waive it in `toolcharter.yml`';

/** Its writes, where the last two calls tell a logger's `open` from another. Without any, the text that was followed. */
function cluesOf({ trace, extent }: ToolDefinition): string[] {
  const writes = trace!.writes.map(({ what, calls }) => [what, ...calls.slice(-2).map(({ name }) => name)].join(' '));
  return writes.length > 0 ? [...new Set(writes)] : [textOf(extent!).replace(/\s+/g, '')];
}

export const handlerWrites = defineRule({
  id: 'drift/handler-writes',
  severity: 'error',
  traits: {
    // A first effect for an unchanged handler only brings old debt to light.
    wasLatent({ evidence = [] }, { declaration, contract }) {
      if (!declaration || contract?.effect) return false;
      const old = new Set<unknown>(cluesOf(declaration));
      return evidence.every((clue) => old.has(clue));
    },
  },
  summary: 'A tool whose effect is `read` has a handler that reaches a write.',
  explanation:
    "The handler is followed through the project's own functions to a file write or removal, or an HTTP PUT, PATCH or DELETE. A POST or a subprocess alone is no evidence, since many searches use them. Finding no write proves nothing, and a handler that is too large to follow to its end is reported too. Logs, temporary files, caches and saved tokens count like any other file. To accept them, run `toolcharter baseline`: its entry covers today's writes and fails on a new one, whereas a waiver covers all of the tool's writes.",
  *check({ tools }) {
    for (const tool of tools) {
      const effect = soundContract(tool)?.effect;
      const trace = effect?.effects.includes('read') ? tool.declaration?.trace : undefined;
      if (!effect || !trace) continue;
      const place = { subject: subjectOf(tool), at: effect.at };
      const claim = `${code(tool.name)} has \`effect read\`, but its handler`;
      const evidence = cluesOf(tool.declaration!);
      // A log line must not hide a removal.
      const write = trace.writes.find(({ what }) => what !== 'writes a file') ?? trace.writes[0];
      if (write) {
        const names = write.calls.map(({ name }) => name);
        const others = evidence.length > 1 ? ` (1 of ${evidence.length} writes)` : '';
        yield {
          ...place,
          message: `${claim} ${write.what}: ${names.map((name) => code(name)).join(' → ')}${others}`,
          related: write.calls.map(({ name, at }, index) => ({
            at,
            label: index === names.length - 1 ? write.what : `calls ${code(name)}`,
          })),
          help: `change the effect to \`write\` or \`destructive\`; if it is only a log, a temporary file, a cache or a saved token, ${ACCEPT}`,
          evidence,
        };
      } else if (trace.isCutShort) {
        yield {
          ...place,
          message: `${claim} is too large to follow to its end, so a write may go unseen`,
          help: `if it only reads, ${ACCEPT}`,
          evidence,
        };
      }
    }
  },
});
