import { posix } from 'node:path';
import { Octokit } from '@octokit/rest';
import { getProxyForUrl } from 'proxy-from-env';
import { CannotCheck, reasonOf, Unreachable } from '../model/cannot-check.js';
import { LIMITS } from '../model/limits.js';
import { code, withCommas } from '../model/wording.js';
import { isInSkippedFolder } from './discovery.js';
import { MODES } from './git.js';
import { adviceFor, patientOptions, PLUGINS } from './github-requests.js';
import { isWithin } from './globs.js';
import { MemoryWorkspace } from './memory.js';
import type { Workspace } from './workspace.js';

export interface FetchedPolicy {
  readonly commit: string;
  /** Its `.contracts` files, by their paths from the folder that was asked for. */
  readonly workspace: Workspace;
}

interface Repository {
  readonly owner: string;
  readonly repo: string;
}

interface TreeEntry {
  readonly path: string;
  readonly mode: string;
  readonly type: string;
  readonly sha: string;
  readonly size?: number;
}

const SOURCE = /^github:(?<owner>[\w.-]+)\/(?<repo>[\w.-]+)(?:\/(?<path>[^@]*))?(?:@(?<ref>.+))?$/;
/** One request each, against an allowance of 1,000 an hour. */
const MOST_FILES = 500;
const IF_REFUSED =
  'check the name and the ref; a private repository looks missing without a token that can read it (`policy-token` for the Action, ' +
  'TOOLCHARTER_POLICY_TOKEN for the CLI); pull requests from forks get no secrets, so their policy must be public or checked in; ' +
  'Dependabot needs the token as a secret of its own';

/** Node's own `fetch` ignores `HTTPS_PROXY` and `NO_PROXY`. */
async function fetchThroughProxy(url: string, init: RequestInit): Promise<unknown> {
  const proxy = getProxyForUrl(url);
  return proxy === '' ? fetch(url, init) : (await import('./proxy.js')).fetchThrough(proxy, url, init);
}

function clientFor(token: string | undefined): Octokit {
  const silent = (): void => {};
  return new (Octokit.plugin(...PLUGINS))({
    auth: token,
    baseUrl: process.env.GITHUB_API_URL?.replace(/\/$/, '') || undefined,
    log: { debug: silent, info: silent, warn: silent, error: silent },
    ...patientOptions(fetchThroughProxy),
  });
}

/** Reads trees and blobs: an archive would hide the files that `export-ignore` names. */
export async function fetchPolicy(source: string, token: string | undefined): Promise<FetchedPolicy> {
  const { owner, repo, path = '', ref = 'HEAD' } = SOURCE.exec(source)?.groups ?? {};
  if (!owner || !repo || [owner, repo].some((name) => /^\.+$/.test(name))) {
    throw new CannotCheck(`the policy source ${code(source)} is malformed`, 'write `github:owner/repo/path@ref`');
  }
  const [client, repository, folder] = [clientFor(token), { owner, repo }, path.replace(/\/+$/, '')];
  try {
    const { data: commit } = await client.rest.repos.getCommit({ ...repository, ref, per_page: 1 });
    const entries = policyFilesAmong(await entriesOf(client, repository, commit.commit.tree.sha, '', folder), folder);
    const files = await Promise.all(
      entries.map(async (entry) => {
        const { data } = await client.rest.git.getBlob({ ...repository, file_sha: entry.sha });
        return [
          posix.relative(`/${folder}`, `/${entry.path}`) || posix.basename(folder),
          Buffer.from(data.content, 'base64'),
        ] as const;
      }),
    );
    return { commit: commit.sha, workspace: new MemoryWorkspace(files) };
  } catch (error) {
    const reason = token ? reasonOf(error).replaceAll(token, '***') : reasonOf(error);
    const isUnreachable = error instanceof Error && 'status' in error && error.status !== 404 && error.status !== 422;
    throw new (isUnreachable ? Unreachable : CannotCheck)(
      `the policy source ${code(source)} could not be fetched: ${code(reason, 400)}`,
      adviceFor(error, IF_REFUSED),
    );
  }
}

/** A recursive listing that GitHub cut short is done again a level at a time, towards and under the folder. */
async function entriesOf(
  client: Octokit,
  repository: Repository,
  sha: string,
  prefix: string,
  folder: string,
): Promise<TreeEntry[]> {
  const list = async (recursive?: 'true'): Promise<TreeEntry[] | undefined> => {
    const { data } = await client.rest.git.getTree({ ...repository, tree_sha: sha, recursive });
    return data.truncated ? undefined : data.tree.map((entry) => ({ ...entry, path: prefix + entry.path }));
  };
  const whole = await list('true');
  if (whole) return whole;
  const level = await list();
  if (!level) throw new Error(`the folder ${prefix || '/'} has too many entries to list`);
  const folders = level.filter(
    ({ type, path }) => type === 'tree' && (isWithin(path, folder) || isWithin(folder, path)),
  );
  const below = await Promise.all(
    folders.map((entry) => entriesOf(client, repository, entry.sha, `${entry.path}/`, folder)),
  );
  return [...level, ...below.flat()];
}

function policyFilesAmong(entries: readonly TreeEntry[], folder: string): TreeEntry[] {
  const files = entries.filter(
    ({ type, path }) => type === 'blob' && isWithin(path, folder) && path.endsWith('.contracts'),
  );
  for (const { path, mode } of entries.filter(
    (entry) => isWithin(entry.path, folder) || isWithin(folder, entry.path),
  )) {
    if (mode === MODES.submodule) throw new Error(`${path} is a submodule`);
    // The listing does not say what a link leads to, so one without an extension may be a folder.
    if (mode === MODES.link && ['', '.contracts'].includes(posix.extname(path)) && !isInSkippedFolder(path))
      throw new Error(`${path} is a symbolic link`);
  }
  if (files.length > MOST_FILES) throw new Error(`it has more than the limit of ${MOST_FILES} files`);
  for (const { path, size = 0 } of files) {
    if (size > LIMITS.contractsFileBytes)
      throw new Error(`${path} is larger than the limit of ${withCommas(LIMITS.contractsFileBytes / 1024)} KiB`);
  }
  return files;
}
