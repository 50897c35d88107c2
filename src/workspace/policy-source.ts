import { existsSync } from 'node:fs';
import { posix, relative, resolve, sep } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { LIMITS } from '../model/limits.js';
import type { PolicySourceInfo } from '../model/project.js';
import type { SourceFile } from '../model/source.js';
import { code, codeList, didYouMean } from '../model/wording.js';
import { isInSkippedFolder } from './discovery.js';
import { DiskWorkspace } from './disk.js';
import { PACKS } from './generated/packs.js';
import { cleanPath, globBase, isWithin } from './globs.js';
import { isProblem, readSource, type Workspace } from './workspace.js';

/** Policy from outside the repository. Its files see only each other and the built-ins. */
export interface PolicySource extends PolicySourceInfo {
  readonly files: readonly SourceFile[];
  /** From `--policy` or another repository, so the configuration cannot lower its rules. */
  readonly locked: boolean;
  /** Its files that lie in the checked folder too; discovery must not read them a second time. */
  readonly ownPaths?: readonly string[];
}

export interface PolicyAccess {
  /** The checked folder on disk, if there is one. */
  readonly root?: string;
  /** For `github:` sources. By default TOOLCHARTER_POLICY_TOKEN, then GITHUB_TOKEN. */
  readonly policyToken?: string;
  /** Another version of a `--policy` folder to read: the base's, since a pull request can edit the one on disk. */
  readonly folderAt?: (folder: string) => Workspace | undefined;
}

function packNamed(name: string, locked: boolean): PolicySource | undefined {
  const text = PACKS.get(name);
  if (text === undefined) return undefined;
  return { name, locked, files: [{ path: `toolcharter:${name}.contracts`, text, outside: true }] };
}

export function isPack({ path, outside }: SourceFile): boolean {
  return outside === true && path.startsWith('toolcharter:');
}

export function builtinPacks(): PolicySource[] {
  return [...PACKS.keys()].map((name) => packNamed(name, false)!);
}

function notFound(name: string): CannotCheck {
  const packs = [...PACKS.keys()];
  return new CannotCheck(
    `the policy source ${code(name)} is neither a pack nor a folder with \`.contracts\` files`,
    didYouMean(name, packs) ?? `the packs are ${codeList(packs)}`,
  );
}

export class AbsentSubmodule extends CannotCheck {}

const NOT_WHOLE = {
  'absent submodule': [
    'a submodule whose commit this clone lacks',
    'check it out; for `actions/checkout`, set `submodules: true`',
  ],
  link: ['a link to a folder elsewhere', 'give that folder with `--policy`, or the `policy` input of the Action'],
  closed: ['a folder that cannot be read', 'make it readable'],
} as const;

/** A rule that was left out would never fail. */
function requireWhole(name: string, workspace: Workspace, folder: string): void {
  for (const { path, kind } of workspace.unlisted?.() ?? []) {
    if (kind === 'submodule' || !(isWithin(path, folder) || isWithin(folder, path))) continue;
    const [what, help] = NOT_WHOLE[kind];
    throw new (kind === 'absent submodule' ? AbsentSubmodule : CannotCheck)(
      `the policy source ${code(name)} cannot be read whole: ${code(path)} is ${what}`,
      help,
    );
  }
}

function filesOf(name: string, workspace: Workspace, prefix: string, isOutside: boolean): SourceFile[] {
  requireWhole(name, workspace, '.');
  const paths = workspace.match(['**/*.contracts']).filter((path) => !isInSkippedFolder(path));
  if (paths.length === 0)
    throw new CannotCheck(`the policy source ${code(name)} has no \`.contracts\` files`, 'check its path');
  return paths.map((path) => {
    const file = readSource(workspace, path, LIMITS.contractsFileBytes);
    if (isProblem(file)) throw new CannotCheck(`in the policy source ${code(name)}, ${file.message}`, file.help);
    return { path: posix.join(prefix, path), text: file.text, ...(isOutside && { outside: true }) };
  });
}

function folderSource(name: string, { root, folderAt }: PolicyAccess): PolicySource {
  if (!existsSync(name)) throw notFound(name);
  const workspace = new DiskWorkspace(resolve(name));
  const prefix = root === undefined ? name : relative(root, workspace.root).split(sep).join('/');
  const isOutside = root === undefined || /^(\.\.(\/|$)|[A-Za-z]:)/.test(prefix);
  const files = filesOf(name, folderAt?.(resolve(name)) ?? workspace, prefix, isOutside);
  return { name, locked: true, files, ownPaths: isOutside ? [] : files.map(({ path }) => path) };
}

/** Base and head must see one commit of a moving ref, and an editor must not fetch at each keystroke. */
const fetched = new Map<string, Promise<PolicySource>>();
const KEPT_MS = 10 * 60_000;

function repositorySource(name: string, { policyToken }: PolicyAccess): Promise<PolicySource> {
  let source = fetched.get(name);
  if (!source) {
    const token = policyToken || process.env.TOOLCHARTER_POLICY_TOKEN || process.env.GITHUB_TOKEN;
    source = import('./policy-repository.js').then(async ({ fetchPolicy }) => {
      const { commit, workspace } = await fetchPolicy(name, token);
      // Without the ref, so that a bumped pin leaves the files' names as they were.
      return { name, commit, locked: true, files: filesOf(name, workspace, name.replace(/@.*/, ''), true) };
    });
    fetched.set(name, source);
    setTimeout(() => fetched.delete(name), KEPT_MS).unref();
  }
  return source;
}

/** A source given by `--policy`. A folder is relative to the working directory. */
export async function givenPolicySource(name: string, access: PolicyAccess): Promise<PolicySource> {
  if (name.startsWith('github:')) return repositorySource(name, access);
  return packNamed(name, true) ?? folderSource(name, access);
}

/** An entry of `policies`. A folder of the repository gives its files' paths, since they are the repository's own. */
export async function configuredPolicySource(
  name: string,
  workspace: Workspace,
  access: PolicyAccess,
): Promise<PolicySource | readonly string[]> {
  if (name.startsWith('github:')) return repositorySource(name, access);
  const pack = packNamed(name, false);
  if (pack) return pack;
  if (/^(\/|[A-Za-z]:[\\/])|(^|\/)\.\.(\/|$)/.test(name)) {
    throw new CannotCheck(
      `the policy folder ${code(name)} lies outside the checked folder`,
      'give it with `--policy`, or the `policy` input of the Action',
    );
  }
  requireWhole(name, workspace, globBase(name));
  const paths = workspace.match([cleanPath(name)]).filter((path) => path.endsWith('.contracts'));
  if (paths.length === 0) throw notFound(name);
  return paths;
}
