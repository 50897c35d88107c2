import { existsSync } from 'node:fs';
import { posix, relative, resolve, sep } from 'node:path';
import { CannotCheck } from '../model/cannot-check.js';
import { LIMITS } from '../model/limits.js';
import type { PolicySourceInfo } from '../model/project.js';
import type { SourceFile } from '../model/source.js';
import { code, codeList, didYouMean } from '../model/wording.js';
import { DiskWorkspace } from './disk.js';
import { PACKS } from './generated/packs.js';
import { cleanPath } from './globs.js';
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
}

function packNamed(name: string, locked: boolean): PolicySource | undefined {
  const text = PACKS.get(name);
  if (text === undefined) return undefined;
  return { name, locked, files: [{ path: `toolcharter:${name}.contracts`, text, outside: true }] };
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

function folderSource(name: string, folder: string, locked: boolean, { root }: PolicyAccess): PolicySource {
  if (!existsSync(folder)) throw notFound(name);
  const workspace = new DiskWorkspace(folder);
  const paths = workspace.match(['**/*.contracts']);
  if (paths.length === 0) throw notFound(name);
  const prefix = root === undefined ? name : relative(root, workspace.root).split(sep).join('/');
  const isInCheckout = root !== undefined && !prefix.startsWith('..');
  const files = paths.map((path): SourceFile => {
    const file = readSource(workspace, path, LIMITS.contractsFileBytes);
    if (isProblem(file)) throw new CannotCheck(`in the policy source ${code(name)}, ${file.message}`, file.help);
    return { path: posix.join(prefix, path), text: file.text, ...(!isInCheckout && { outside: true }) };
  });
  return { name, locked, files, ownPaths: isInCheckout ? files.map(({ path }) => path) : [] };
}

/** A source given by `--policy`: a pack, or a folder relative to the working directory. */
export async function givenPolicySource(name: string, access: PolicyAccess): Promise<PolicySource> {
  return packNamed(name, true) ?? folderSource(name, resolve(name), true, access);
}

/** An entry of `policies`. A folder of the repository gives its files' paths, since they are the repository's own. */
export async function configuredPolicySource(
  name: string,
  workspace: Workspace,
): Promise<PolicySource | readonly string[]> {
  const pack = packNamed(name, false);
  if (pack) return pack;
  if (/^(\/|[A-Za-z]:[\\/])|(^|\/)\.\.(\/|$)/.test(name)) {
    throw new CannotCheck(
      `the policy folder ${code(name)} lies outside the checked folder`,
      'give it with `--policy`, or the `policy` input of the Action',
    );
  }
  const paths = workspace.match([cleanPath(name)]).filter((path) => path.endsWith('.contracts'));
  if (paths.length === 0) throw notFound(name);
  return paths;
}
