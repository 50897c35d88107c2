// The base may be broken, and lacks what git ignores. Neither may stop a check, nor switch the gate off.
import { CannotCheck, Unreachable } from '../../model/cannot-check.js';
import { BASELINE_FILE } from '../../model/baseline.js';
import { type Config, CONFIG_FILE } from '../../model/config.js';
import { LIMITS } from '../../model/limits.js';
import type { Project } from '../../model/project.js';
import { isSameText } from '../../model/source.js';
import { code } from '../../model/wording.js';
import type { Base } from '../../workspace/base.js';
import { readConfig } from '../../workspace/config.js';
import { globMatcher, isWithin } from '../../workspace/globs.js';
import { AbsentSubmodule, configuredPolicySource } from '../../workspace/policy-source.js';
import { unreadLanguageOf } from '../../workspace/unread-languages.js';
import { isProblem, readSource, searchableText, type Workspace } from '../../workspace/workspace.js';
import { type LoadOptions, loadProject } from '../load.js';
import { Side } from './side.js';

/** A part of the base that could not be used, so that head's stands in for it. */
export interface Fallback {
  readonly path: string;
  readonly reason: string;
  /** Set where nothing can stand in for it, so that no tool may change: what to do instead. */
  readonly remedy?: string;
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

const MEND_CONFIG = 'correct it in a pull request that changes no source, snapshot or contract, and merge that first';
const MEND_REPOSITORY =
  'if the repository is gone, correct `policies` in a pull request that changes no tool and no contract; if it is private, give a token that can read it';
const MEND_SUBMODULE =
  "fetch the submodule's history, as `fetch-depth: 0` does, or change it in a pull request that changes no tool and no contract";

/** Changing these leaves what a build makes as it was. */
const NOT_BUILD_INPUT =
  /(^|\/)(toolcharter\.yml|toolcharter-baseline\.json|\.gitignore)$|\.contracts$|^\.github\/(workflows\/|CODEOWNERS$)/;

export async function loadBase(base: Base, head: Side, options: BaseOptions): Promise<LoadedBase> {
  const fallbacks: Fallback[] = [];
  const written = await configOf(base, head, fallbacks, options);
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

/** Head's stands in for one that is not valid. It could excuse anything, so it must be all that changes. */
async function configOf(base: Base, head: Side, fallbacks: Fallback[], options: BaseOptions): Promise<Config> {
  try {
    return await readConfig(base.workspace);
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    if (!options.headGateOnly && changesSource(base, head))
      throw new CannotCheck(`at the base, ${error.message}`, MEND_CONFIG);
    fallbacks.push({ path: CONFIG_FILE, reason: error.message, remedy: MEND_CONFIG });
    return head.project.config;
  }
}

/** Ignored files too: comparing the tools would miss what head's configuration hides on both sides. */
function changesSource({ workspace }: Base, head: Side): boolean {
  const { files, passedOver } = head.project;
  const paths = [
    ...files.flatMap(({ path, kind }) => (kind === 'contracts' ? [] : path)),
    ...passedOver.byIgnore,
    ...head.workspace.list().filter((path) => unreadLanguageOf(path)),
  ].filter((path) => !head.isBuilt(path));
  workspace.preload?.(paths);
  return paths.some((path) => !isSameText(searchableText(workspace, path), searchableText(head.workspace, path)));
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
      // It may only be hidden from this run's token.
      const isUnseen =
        repository !== undefined && !head.policySources.some((source) => repositoryOf(source.name) === repository);
      const remedy = error instanceof AbsentSubmodule ? MEND_SUBMODULE : isUnseen ? MEND_REPOSITORY : undefined;
      fallbacks.push({ path: CONFIG_FILE, reason: error.message, remedy });
    }
  }
  return { ...config, policies };
}

/** The base's version of a `--policy` folder, unless it has none that can be read. */
function usableFolder(folder: Workspace | undefined, fallbacks: Fallback[]): Workspace | undefined {
  if (folder?.unlisted?.().some(({ kind }) => kind === 'absent submodule')) {
    const reason = 'a `--policy` folder is in a submodule whose commit this clone lacks';
    fallbacks.push({ path: '.gitmodules', reason, remedy: MEND_SUBMODULE });
    return undefined;
  }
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
  const submodules = [workspace, head.workspace].flatMap((side) => side.unlisted?.() ?? []);
  const policy = head.workspace
    .match(folders)
    .filter(
      (path) => path.endsWith('.contracts') && isBuilt(path) && !submodules.some((inner) => isWithin(path, inner.path)),
    );
  const made = head.project.files.flatMap(({ path, kind }) => (kind !== 'contracts' && isBuilt(path) ? [path] : []));
  const isSameBuild = made.length > 0 && base.changedPaths?.().every((path) => NOT_BUILD_INPUT.test(path));
  const taken = new Set([...policy, ...(isSameBuild ? made : [])]);
  if (taken.size === 0) return workspace;
  return {
    list: () => workspace.list(),
    match: (globs) => [...workspace.match(globs), ...[...taken].filter(globMatcher(globs))].toSorted(),
    has: (path) => taken.has(path) || workspace.has(path),
    unlisted: () => workspace.unlisted?.() ?? [],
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
