import { keyOfUnnamed, parameterGaps } from '../../model/definition.js';
import { canonicalJson, own } from '../../model/json.js';
import { LIMITS } from '../../model/limits.js';
import { subjectOf } from '../../model/project.js';
import { plainCode } from '../../model/source.js';
import { code } from '../../model/wording.js';
import { asDeclared, clueOfGap } from '../evidence.js';
import { defineReadingRule, defineRule } from '../rule.js';

export const COMMIT_A_SNAPSHOT = 'commit a snapshot made by `toolcharter snapshot`';

export const source = defineReadingRule({
  id: 'input/source',
  severity: 'error',
  summary: 'A source file that may declare tools does not parse.',
  explanation: 'Its tools would go unchecked. Where a snapshot says what is served, the source need not parse.',
});

export const unknownParameters = defineRule({
  id: 'input/unknown-parameters',
  severity: 'error',
  summary: "The source does not show the names, types or presence of a tool's parameters.",
  explanation:
    'No code is run, so a schema that depends on the environment, or on a package that is not modelled, is unknown. A snapshot settles it. An unknown description, default or bound is no error. A baseline entry covers the tool until the code of an unknown part changes.',
  *check({ tools }) {
    for (const tool of tools) {
      const { definition } = tool;
      const gaps = definition ? parameterGaps(definition) : [];
      const [gap] = gaps;
      if (!definition || !gap) continue;
      const [, keyword, param] = gap.path;
      const what = keyword === 'properties' && param !== undefined ? `${code(String(param))} of` : 'the parameters of';
      yield {
        subject: subjectOf(tool),
        at: gap.at,
        message: `${what} ${code(tool.name)} cannot be read from source: ${gap.reason}`,
        related: [{ at: definition.locate(['name']), label: 'the tool' }],
        help: COMMIT_A_SNAPSHOT,
        evidence: gaps.map(clueOfGap),
        standsFor: asDeclared(subjectOf(tool), definition, [
          canonicalJson(own(definition.json, 'inputSchema') ?? null),
        ]),
      };
    }
  },
});

export const unknownName = defineRule({
  id: 'input/unknown-name',
  severity: 'error',
  summary: 'The source registers a tool, or a list of tools, whose names it does not show.',
  explanation:
    'Tools that are generated at run time, from an OpenAPI file or a folder of plug-ins, can be checked only from a snapshot. So can those that a package adds to a server that it is handed. A baseline entry accepts the gap while its cause is the same. The known tools are still compared, and an edit there is `change/served`.',
  *check({ servers }) {
    for (const server of servers) {
      const unnamed = server.hasSnapshot ? [] : (server.source?.unnamed ?? []);
      for (const gap of unnamed.slice(0, LIMITS.problemsPerFile)) {
        const { at, reason } = gap;
        yield {
          subject: { server: server.name },
          key: keyOfUnnamed(gap),
          evidence: [plainCode(at)],
          // A waiver names the file.
          standsFor: [{ subject: { file: at.file.path } }],
          at,
          message: `the name of a tool cannot be read from source: ${reason}`,
          help: COMMIT_A_SNAPSHOT,
        };
      }
    }
  },
});

export const noTools = defineRule({
  id: 'input/no-tools',
  severity: 'error',
  summary: 'The source sets up a server with tools, but none could be found.',
  explanation:
    'The tools come from a framework or a package that is not read. A check that could not look never passes.',
  *check({ servers }) {
    for (const { name, hasSnapshot, source: read } of servers) {
      const [at] = read?.setups ?? [];
      if (hasSnapshot || !read || !at || read.tools.length + read.unnamed.length + read.problems.length > 0) continue;
      yield {
        subject: { file: at.file.path },
        key: name,
        at,
        message: `the server ${code(name)} is set up to serve tools, but its source shows none`,
        help: `${COMMIT_A_SNAPSHOT}; if this is no server, add it to \`ignore\` in \`toolcharter.yml\``,
      };
    }
  },
});
