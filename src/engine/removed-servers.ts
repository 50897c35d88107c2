import { posix } from 'node:path';
import type { DiscoveredFile } from '../model/project.js';
import type { Workspace } from '../workspace/workspace.js';

/**
 * The folders that a deleted package has left behind: beside other servers, with nothing in them but contracts, which
 * no server above them could claim.
 */
export function removedServers(
  workspace: Workspace,
  contractFiles: readonly DiscoveredFile[],
  servers: readonly string[],
): Set<string> {
  const parents = new Set(servers.map((server) => posix.dirname(server)));
  const folders = contractFiles
    .filter(({ listed, server }) => !listed && !servers.includes(server))
    .map(({ path }) => posix.dirname(path))
    .filter((folder) => folder !== '.' && parents.has(posix.dirname(folder)));
  const holdsMore = (folder: string): boolean =>
    workspace.list().some((path) => path.startsWith(`${folder}/`) && !path.endsWith('.contracts'));
  return new Set([...new Set(folders)].filter((folder) => !holdsMore(folder)));
}
