import { spanOf } from '../../model/project.js';
import { code, plural } from '../../model/wording.js';
import { defineRule } from '../rule.js';
import { removalOf } from './tool-fixes.js';

const NAME_IT = 'name its files under `servers` in `toolcharter.yml`';

export const noDefinitions = defineRule({
  id: 'drift/no-definitions',
  severity: 'error',
  traits: { explainsNoTools: true },
  summary: 'A server has contracts, but no tool definitions to hold them against.',
  explanation:
    'Without a snapshot or readable source, nothing shows that the contracts describe the real server. In a repository with several servers, a contract belongs to the nearest folder that holds a snapshot or a package manifest.',
  *check(project) {
    for (const { name, tools, definitions, partlyRead, isRemoved } of project.servers) {
      if (partlyRead.definitions || definitions.length > 0 || !tools[0]) continue;
      yield {
        subject: { server: name },
        at: spanOf(tools[0]),
        message: `the server ${code(name)} has ${plural(tools.length, 'contract')}, but no tool definitions were found`,
        help: isRemoved
          ? `nothing else is left in its folder, so delete that; if the server is elsewhere, ${NAME_IT}`
          : `commit a snapshot made by \`toolcharter snapshot\`, or ${NAME_IT}`,
        fixes: isRemoved ? removalOf(project, name, tools) : undefined,
      };
    }
  },
});
