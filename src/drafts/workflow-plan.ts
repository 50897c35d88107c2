// Which workflow a folder needs, given those that its repository has.
import { posix } from 'node:path';
import { parseDocument } from 'yaml';
import { isList, isObject, type Json, own } from '../model/json.js';
import { cleanPath, isWithin } from '../workspace/globs.js';
import { searchableText, type Workspace } from '../workspace/workspace.js';
import { asInput, WORKFLOW_PATH } from './workflow.js';

export interface WorkflowPlan {
  readonly path: string;
  /** The name of its required check. */
  readonly check: string;
  /** A workflow is there already, and does not show whether it checks the folder. */
  readonly isInDoubt?: boolean;
}

/** The `path` input of each step that runs the Action's check. */
function foldersIn(text: string): string[] {
  const document = parseDocument(text, { logLevel: 'silent' });
  const jobs = document.errors.length > 0 ? undefined : own(document.toJS() as Json, 'jobs');
  return Object.values(isObject(jobs) ? jobs : {})
    .map((job) => own(job, 'steps'))
    .flatMap((steps) => (isList(steps) ? steps : []))
    .flatMap((step) => {
      const [uses, inputs] = [own(step, 'uses'), own(step, 'with')];
      if (typeof uses !== 'string' || !/toolcharter/i.test(uses) || own(inputs, 'rerun') !== undefined) return [];
      const path = own(inputs, 'path');
      return typeof path === 'string' ? cleanPath(path) : '.';
    });
}

/** `folder` is relative to the repository's root. Nothing is overwritten, so a second folder gets a second workflow. */
export function planWorkflow(repository: Workspace, folder: string): WorkflowPlan {
  const first = { path: WORKFLOW_PATH, check: 'contracts' };
  if (!repository.has(WORKFLOW_PATH)) return first;
  const workflows = repository
    .match([`${posix.dirname(WORKFLOW_PATH)}/*.{yml,yaml}`])
    .map((path) => ({ path, folders: foldersIn(searchableText(repository, path)) }));
  const covering = workflows.find(({ folders }) => folders.some((other) => isWithin(asInput(folder), other)));
  if (covering) return { ...first, path: covering.path };
  const folders = workflows.flatMap((workflow) => workflow.folders);
  if (folders.length === 0 || folders.some((other) => other.includes('${{'))) return { ...first, isInDoubt: true };

  const stem =
    folder
      .toLowerCase()
      .match(/[a-z0-9_]+/g)
      ?.join('-') ?? 'root';
  for (let count = 1; ; count++) {
    const name = count === 1 ? stem : `${stem}-${count}`;
    const path = WORKFLOW_PATH.replace('.yml', `-for-${name}.yml`);
    if (!repository.has(path)) return { path, check: `contracts-${name}` };
  }
}
