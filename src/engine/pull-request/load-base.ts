// The base may be broken, and lacks what git ignores. Neither may stop a check, nor switch the gate off.
import { CannotCheck, Unreachable } from '../../model/cannot-check.js';
import { BASELINE_FILE } from '../../model/baseline.js';
import { type Config, CONFIG_FILE } from '../../model/config.js';
import { LIMITS } from '../../model/limits.js';
import type { Project } from '../../model/project.js';
import { code } from '../../model/wording.js';
import type { Base } from '../../workspace/base.js';
import { readConfig } from '../../workspace/config.js';
import { globMatcher } from '../../workspace/globs.js';
import { configuredPolicySource } from '../../workspace/policy-source.js';
import { isProblem, readSource, type Workspace } from '../../workspace/workspace.js';
import { type LoadOptions, loadProject } from '../load.js';
import { Side } from './side.js';

/** A part of the base that could not be used, so that head's stands in for it. */
export interface Fallback {
  readonly path: string;
  readonly reason: string;
  /** A policy repository that may only be hidden from this run's token, so nothing can stand in for it. */
  readonly isUnseen?: boolean;
}

export interface BaseOptions extends LoadOptions {
  /** The change has been through its pull request already, as on `push` and `merge_group`. */
  readonly headGateOnly?: boolean;
}

export interface LoadedBase {
  readonly side: Side;
  readonly fallbacks: readonly Fallback[];
  /** Some of its policy may be lost. */
  readonly mayLackRules: boolean;
}

/** Changing these leaves what a build makes as it was. */
const NOT_BUILD_INPUT =
  /(^|\/)(toolcharter\.yml|toolcharter-baseline\.json|\.gitignore)$|\.contracts$|^\.github\/(workflows\/|CODEOWNERS$)/;

export async function loadBase(base: Base, head: Side, options: BaseOptions): Promise<LoadedBase> {
  const fallbacks: Fallback[] = [];
  const written = await orFallBack(() => readConfig(base.workspace), head.project.config, fallbacks);
  const workspace = withBuiltFiles(base, head, written);
  const config = await withUsablePolicies(written, workspace, head.project, options, fallbacks);
  const folderAt = (folder: string): Workspace | undefined => usableFolder(base.folderAt?.(folder), fallbacks);
  const loaded = await loadProject(workspace, { ...options, config, folderAt });
  const mayLackRules = fallbacks.length > 0 || loaded.program.problems.length > 0;

  const { fault } = loaded.baseline;
  if (fault !== undefined) fallbacks.push({ path: BASELINE_FILE, reason: fault });
  const project = fault === undefined ? loaded : { ...loaded, baseline: head.project.baseline };
  return { side: new Side(workspace, project), fallbacks: [...fallbacks, ...mendedFiles(project, head)], mayLackRules };
}

async function orFallBack(read: () => Promise<Config>, standIn: Config, fallbacks: Fallback[]): Promise<Config> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    fallbacks.push({ path: CONFIG_FILE, reason: error.message });
    return standIn;
  }
}

/** Leaves out the sources that are gone. One that does not answer stays an error where the base's gate has a say. */
async function withUsablePolicies(
  config: Config,
  workspace: Workspace,
  head: Project,
  options: BaseOptions,
  fallbacks: Fallback[],
): Promise<Config> {
  const repositoryOf = (name: string): string | undefined => /^github:[^/]+\/[^/@]+/.exec(name)?.[0].toLowerCase();
  const policies: string[] = [];
  for (const name of config.policies) {
    try {
      await configuredPolicySource(name, workspace, options);
      policies.push(name);
    } catch (error) {
      if (!(error instanceof CannotCheck)) throw error;
      if (error instanceof Unreachable && !options.headGateOnly)
        throw new CannotCheck(`at the base, ${error.message}`, error.help);
      const repository = repositoryOf(name);
      const isUnseen =
        repository !== undefined && !head.policySources.some((source) => repositoryOf(source.name) === repository);
      fallbacks.push({ path: CONFIG_FILE, reason: error.message, isUnseen });
    }
  }
  return { ...config, policies };
}

/** The base's version of a `--policy` folder, unless it has none that can be read. */
function usableFolder(folder: Workspace | undefined, fallbacks: Fallback[]): Workspace | undefined {
  const paths = folder?.match(['**/*.contracts']) ?? [];
  if (!folder || paths.length === 0) return undefined;
  folder.preload?.(paths);
  const problem = paths.map((path) => readSource(folder, path, LIMITS.contractsFileBytes)).find(isProblem);
  if (problem) fallbacks.push({ path: problem.at.file.path, reason: problem.message });
  return problem ? undefined : folder;
}

/**
 * Adds head's copies of files that git ignores. Policy is always taken, since no pull request holds it. A built
 * snapshot is taken only where nothing that a build reads has changed; otherwise the base's tools are unknown.
 */
function withBuiltFiles(base: Base, head: Side, { policies }: Config): Workspace {
  const { workspace } = base;
  const isBuilt = (path: string): boolean => head.isBuilt(path) && !workspace.has(path);
  const folders = policies.filter((name) => !/^[/\\]|:|\.\./.test(name));
  const policy = head.workspace.match(folders).filter((path) => path.endsWith('.contracts') && isBuilt(path));
  const made = head.project.files.flatMap(({ path, kind }) => (kind !== 'contracts' && isBuilt(path) ? [path] : []));
  const isSameBuild = made.length > 0 && base.changedPaths?.().every((path) => NOT_BUILD_INPUT.test(path));
  const taken = new Set([...policy, ...(isSameBuild ? made : [])]);
  if (taken.size === 0) return workspace;
  return {
    list: () => workspace.list(),
    match: (globs) => [...workspace.match(globs), ...[...taken].filter(globMatcher(globs))].toSorted(),
    has: (path) => taken.has(path) || workspace.has(path),
    preload: (paths) => workspace.preload?.(paths),
    read: (path, maxBytes) => (taken.has(path) ? head.workspace : workspace).read(path, maxBytes),
  };
}

/** The base's files with errors that head does not have. While both have them, head's own check says so. */
function mendedFiles({ problems }: Project, head: Side): Fallback[] {
  const reported = new Set(head.project.problems.map(({ at }) => at.file.path));
  return problems.flatMap(({ rule, at: { file } }) => {
    if (reported.has(file.path) || head.isBuilt(file.path)) return [];
    reported.add(file.path);
    return [{ path: file.path, reason: `it has the error ${code(rule)}` }];
  });
}
