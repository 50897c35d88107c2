import { warning } from '@actions/core';
import { context } from '@actions/github';
import type { Review } from '../engine/pull-request/gate.js';
import { reasonOf } from '../model/cannot-check.js';
import { loginOf } from '../model/config.js';
import { own } from '../model/json.js';
import { visible } from '../model/wording.js';
import { headSha, octokitFor } from './github.js';
import type { Inputs } from './inputs.js';

/** A comment leaves its author's earlier verdict standing. */
const VERDICTS = new Set(['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED']);

/** Undefined unless the event is a pull request's. */
export function reviewOf({ approvers, token }: Inputs): Review | undefined {
  const pull = context.payload.pull_request;
  if (!pull) return undefined;
  const author = own(own(pull, 'user'), 'login');
  return {
    author: typeof author === 'string' ? author : '',
    approvers,
    approvedBy: (logins) =>
      firstApproval(logins, pull.number, token).catch((error: unknown) => {
        warning(
          `Could not read the reviews, so no approval counts: ${visible(reasonOf(error))}. Give the job \`pull-requests: read\`, and run it again.`,
        );
        return undefined;
      }),
  };
}

async function firstApproval(logins: readonly string[], number: number, token: string): Promise<string | undefined> {
  const octokit = octokitFor(token);
  const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, {
    ...context.repo,
    pull_number: number,
    per_page: 100,
  });
  for (const login of logins) {
    const last = reviews.findLast(({ user, state }) => user && loginOf(user.login) === login && VERDICTS.has(state));
    if (last?.state !== 'APPROVED' || last.commit_id !== headSha()) continue;
    // Anyone can review a public repository, also under a login that a listed approver has given up.
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({
      ...context.repo,
      username: last.user!.login,
    });
    if (['admin', 'maintain', 'write'].includes(data.permission)) return last.user!.login;
  }
  return undefined;
}
