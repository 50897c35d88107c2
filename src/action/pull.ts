import { context } from '@actions/github';
import { CannotCheck } from '../model/cannot-check.js';
import { type Json, own } from '../model/json.js';
import { code } from '../model/wording.js';
import { withGitHub } from './github.js';

export interface Pull {
  readonly number: number;
  readonly author: string;
  readonly head: string;
  readonly base: string;
  readonly baseBranch: string;
}

const READING = { what: 'read the pull request', ifRefused: 'give the job `pull-requests: read`' };

export function shaOf(value: Json | undefined): string {
  if (typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value)) return value;
  throw new CannotCheck(
    `the ${code(context.eventName)} event does not name the commits to compare`,
    'give the event that GitHub would send',
  );
}

export function pullOf(payload: object): Pull {
  const part = (key: string, inner: string): Json | undefined => own(own(payload as Json, key), inner);
  const text = (value: Json | undefined): string => (typeof value === 'string' ? value : '');
  return {
    number: Number(own(payload as Json, 'number')),
    author: text(part('user', 'login')),
    head: shaOf(part('head', 'sha')),
    base: shaOf(part('base', 'sha')),
    baseBranch: text(part('base', 'ref')),
  };
}

/**
 * The pull request that this run's check will stand on. GitHub shows a check on each one whose head has it, whatever
 * event made it, so a run for a branch must not pass what its pull request fails.
 */
export async function findPull(token: string): Promise<Pull | undefined> {
  const { eventName, payload, ref, sha } = context;
  if (payload.pull_request) return upToDate(pullOf(payload.pull_request), token);
  const defaultBranch: unknown = payload.repository?.default_branch;
  if (typeof defaultBranch !== 'string' || ref === `refs/heads/${defaultBranch}`) return undefined;
  if (eventName !== 'push' && eventName !== 'workflow_dispatch') return undefined;
  const pulls = await withGitHub(token, READING, (octokit) =>
    octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, {
      ...context.repo,
      commit_sha: sha,
      per_page: 100,
    }),
  );
  const open = pulls.filter(({ state, head }) => state === 'open' && head.sha === sha).map(pullOf);
  return open.find(({ baseBranch }) => baseBranch === defaultBranch) ?? open[0];
}

/** A re-run gets the first attempt's event, though the pull request may have another base by now. */
async function upToDate(pull: Pull, token: string): Promise<Pull> {
  if (!(context.runAttempt > 1)) return pull;
  const { data } = await withGitHub(token, READING, ({ rest }) =>
    rest.pulls.get({ ...context.repo, pull_number: pull.number }),
  );
  return { ...pull, base: data.base.sha, baseBranch: data.base.ref };
}
