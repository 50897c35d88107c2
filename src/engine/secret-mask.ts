// For a command that prints definitions and runs no check.
import type { Project } from '../model/project.js';
import { readConfig } from '../workspace/config.js';
import { discover } from '../workspace/discovery.js';
import type { Workspace } from '../workspace/workspace.js';
import { type LoadOptions, loadProject } from './load.js';
import { secretMask } from './secrets.js';

/** Hides the defaults that the `secret` parameters have in either revision. */
export async function secretMaskIn(
  [head, other]: readonly [Workspace, Workspace?],
  options: LoadOptions,
): Promise<(text: string) => string> {
  const config = await readConfig(head);
  if (!discover(head, config).files.some(({ kind }) => kind === 'contracts')) return String;
  const load = async (workspace: Workspace): Promise<Project> => {
    // A policy source, which may need the network, matters only where the contracts take names from it.
    const alone = await loadProject(workspace, { ...options, config: { ...config, policies: [] } });
    return alone.program.problems.length > 0 ? loadProject(workspace, options) : alone;
  };
  return secretMask(await load(head), other && (await load(other))) ?? String;
}
