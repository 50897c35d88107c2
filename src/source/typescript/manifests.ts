import { memoised } from '../../model/collections.js';
import { searchableText, type Workspace } from '../../workspace/workspace.js';

/** The packages of a monorepo that depend on an MCP library, also through one another. It may find too many. */
export const mcpPackagesIn = memoised((workspace: Workspace): readonly string[] => {
  const paths = workspace.list().filter((path) => path.endsWith('/package.json') && !path.includes('node_modules/'));
  const manifests = paths.map((path) => searchableText(workspace, path));
  const nameIn = (manifest: string): string[] => /"name"\s*:\s*"([^"]+)"/.exec(manifest)?.slice(1) ?? [];
  const names = new Set(manifests.filter((text) => /"(@modelcontextprotocol\/|fastmcp")/.test(text)).flatMap(nameIn));
  for (const name of names)
    for (const user of manifests.filter((text) => text.includes(`"${name}"`)).flatMap(nameIn)) names.add(user);
  return [...names].flatMap((name) => [`'${name}`, `"${name}`]);
});
