import { join, posix } from 'node:path';
import { planWorkflow } from '../drafts/workflow-plan.js';
import {
  ACTION_REFERENCE,
  APPROVALS_WORKFLOW,
  APPROVALS_WORKFLOW_PATH,
  draftSnapshotJob,
  draftWorkflow,
  type SnapshotStep,
} from '../drafts/workflow.js';
import { unreadServers } from '../engine/unread-servers.js';
import type { Project } from '../model/project.js';
import { code } from '../model/wording.js';
import { discover, SNAPSHOT_FILE } from '../workspace/discovery.js';
import { DiskWorkspace } from '../workspace/disk.js';
import { pathInRepository } from '../workspace/git.js';
import { searchableText } from '../workspace/workspace.js';
import { printNote } from './output.js';

/** `create` writes a file that is not there yet, by its path from the checked folder. */
export function initWorkflows(
  workspace: DiskWorkspace,
  project: Project,
  create: (path: string, text: string, note: string) => void,
): void {
  const prefix = pathInRepository(workspace.root);
  const fromTop = (path: string): string => posix.join(prefix.replace(/[^/]+/g, '..'), path);
  const repository = new DiskWorkspace(join(workspace.root, fromTop('.')));
  const { path, check, isInDoubt } = planWorkflow(repository, prefix);
  const isNew = !repository.has(path);
  const steps = snapshotSteps(workspace, project, prefix);
  create(
    fromTop(path),
    draftWorkflow(prefix, check) + draftSnapshotJob(steps, check.replace('contracts', 'snapshot')),
    `for pull requests; in it, replace ${code(ACTION_REFERENCE)} with your copy of the Action, and require the check ${code(check)}`,
  );
  if (isInDoubt) printNote(`make sure that a workflow runs the Action with ${code(`path: ${prefix || '.'}`)}`);
  if (steps.length > 0 && isNew)
    printNote('its second job keeps the snapshot current; make its commands start your server');
  else if (steps.length > 0 && !searchableText(repository, path).includes('snapshot --check'))
    printNote(
      'the source is not read, so only a job that runs `toolcharter snapshot --check` keeps the snapshot current',
    );
  create(fromTop(APPROVALS_WORKFLOW_PATH), APPROVALS_WORKFLOW, 'for approvals; replace it there too');
}

/** One for each snapshot of source that is not read. A folder of `.snap` files is kept current by the server's own tests. */
function snapshotSteps(workspace: DiskWorkspace, { config, servers, files }: Project, prefix: string): SnapshotStep[] {
  const steps = new Map<string, SnapshotStep>();
  for (const [{ language }, server] of unreadServers(workspace, discover(workspace, config), servers, config)) {
    const file = files.find(
      (other) =>
        other.server === server && other.kind === 'snapshot' && (other.listed || other.path.endsWith(SNAPSHOT_FILE)),
    );
    if (!file) continue;
    const folder = posix.join(prefix, file.listed ? '.' : posix.dirname(file.path));
    steps.set(file.path, { folder, server: file.listed ? server : undefined, start: language.start });
  }
  return [...steps.values()];
}
