import { posix } from 'node:path';
import type { Project, Server } from '../model/project.js';
import { cleanPath } from '../workspace/globs.js';
import type { Workspace } from '../workspace/workspace.js';
import { draftContract } from './draft-contract.js';

export interface Draft {
  readonly server: string;
  readonly path: string;
  readonly text: string;
  readonly tools: number;
}

const HEADER = `// Drafted from the server's tool definitions. Check each effect and each guessed type,
// then add the constraints that say what a tool may do.
`;

/** One new file for each server that has tools without a contract. */
export function draftsFor(project: Project, workspace: Workspace): Draft[] {
  const taken = new Set<string>();
  return project.servers.flatMap((server) => {
    const uncovered = server.tools.flatMap(({ contract, definition }) => (contract || !definition ? [] : [definition]));
    if (uncovered.length === 0 || server.partlyRead.contracts) return [];
    const pathFor = pathPattern(project, server);
    let path = pathFor('tools');
    for (let count = 2; workspace.has(path) || taken.has(path); count++) path = pathFor(`tools-${count}`);
    taken.add(path);
    return [
      {
        server: server.name,
        path,
        text: [HEADER, ...uncovered.map(draftContract)].join('\n'),
        tools: uncovered.length,
      },
    ];
  });
}

/** Where discovery will give the file to this server. */
function pathPattern({ config }: Project, { name }: Server): (stem: string) => string {
  const listed = config.servers?.get(name);
  if (!listed) return (stem) => posix.join(name, `${stem}.contracts`);
  const glob = cleanPath(listed.contracts?.[0] ?? '.')
    .replaceAll('**/', '')
    .replace(/\/?\*\*$/, '');
  if (!glob.endsWith('.contracts')) return (stem) => posix.join(glob, `${stem}.contracts`);
  return (stem) =>
    glob.includes('*')
      ? glob.replaceAll('*', stem)
      : stem === 'tools'
        ? glob
        : posix.join(posix.dirname(glob), `${stem}.contracts`);
}
