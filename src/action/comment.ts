import { createHash } from 'node:crypto';
import { context } from '@actions/github';
import { octokitFor, tryToPublish } from './github.js';
import type { Inputs } from './inputs.js';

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
  const number = context.payload.pull_request?.number;
  if (number === undefined || comment === 'never') return;
  await tryToPublish('post the comment', 'pull-requests', async () => {
    const octokit = octokitFor(token);
    const { issues } = octokit.rest;
    const marker = markerFor(path);
    // Anyone can paste a marker, so the author must match too. `GET /user` refuses an App's token; this does not.
    const { viewer } = await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }');
    const comments = await octokit.paginate(issues.listComments, {
      ...context.repo,
      issue_number: number,
      per_page: 100,
    });
    const ours = comments.find(({ user, body }) => user?.login === viewer.login && body?.startsWith(marker));

    const body = `${marker}\n${markdown}`;
    if (ours) {
      if (ours.body !== body) await issues.updateComment({ ...context.repo, comment_id: Number(ours.id), body });
    } else if (comment === 'always' || hasFailed) {
      await issues.createComment({ ...context.repo, issue_number: number, body });
    }
  });
}
