import { createHash } from 'node:crypto';
import { context } from '@actions/github';
import { type Octokit, tryToPublish } from './github.js';
import type { Inputs } from './inputs.js';
import { pullOf } from './pull.js';

/** GitHub's limit is 65,536 characters; this leaves room for the marker. */
export const COMMENT_BYTES = 65_000;

/** One comment for each workflow, job and checked folder. */
function markerFor(path: string): string {
  const digest = createHash('sha256')
    .update(JSON.stringify([context.workflow, context.job, path]))
    .digest('hex');
  return `<!-- toolcharter:${digest.slice(0, 16)} -->`;
}

export async function publishComment(
  markdown: string,
  hasFailed: boolean,
  { comment, token, path }: Inputs,
): Promise<void> {
  const { pull_request: event } = context.payload;
  if (!event || comment === 'never') return;
  await tryToPublish(token, { what: 'post the comment', permission: 'pull-requests' }, async (octokit) => {
    const { issues, pulls } = octokit.rest;
    const pull = pullOf(event);
    const marker = markerFor(path);
    const ours = await commentsWith(marker, pull.number, octokit);
    // Runs end in any order. The last word belongs to the run of what the pull request is now.
    const now = pullOf((await pulls.get({ ...context.repo, pull_number: pull.number })).data);
    if (now.head !== pull.head || now.baseBranch !== pull.baseBranch) return;

    const body = `${marker}\n${markdown}`;
    for (const { id } of ours.filter((old) => old.body !== body))
      await issues.updateComment({ ...context.repo, comment_id: Number(id), body });
    if (ours.length === 0 && (comment === 'always' || hasFailed))
      await issues.createComment({ ...context.repo, issue_number: pull.number, body });
  });
}

/** Two runs at once, or a request that was sent again, can leave more than one. */
async function commentsWith(
  marker: string,
  number: number,
  octokit: Octokit,
): Promise<{ readonly id: number | bigint; readonly body?: string }[]> {
  const query = { ...context.repo, issue_number: number, per_page: 100 };
  const comments = await octokit.paginate(octokit.rest.issues.listComments, query);
  const marked = comments.filter(({ body }) => body?.startsWith(marker));
  if (marked.length === 0) return [];
  // Anyone can paste a marker, so the author must match too. `GET /user` refuses an App's token; this does not.
  const { viewer } = await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }');
  return marked.filter(({ user }) => user?.login === viewer.login);
}
