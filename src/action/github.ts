import { warning } from '@actions/core';
import { context, getOctokit } from '@actions/github';
import { reasonOf } from '../model/cannot-check.js';
import { own } from '../model/json.js';
import { visible } from '../model/wording.js';

export type Octokit = ReturnType<typeof getOctokit>;

const TIMEOUT_MS = 30_000;

export function octokitFor(token: string): Octokit {
  if (token === '') throw new Error('the input `github-token` is empty');
  const octokit = getOctokit(token);
  octokit.hook.before('request', (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
  });
  return octokit;
}

/** The commit that annotations and links refer to: a pull request's own head, not its test merge. */
export function headSha(): string {
  const sha = own(own(context.payload.pull_request, 'head'), 'sha');
  return typeof sha === 'string' ? sha : context.sha;
}

export function linkToLine(path: string, line: number): string {
  const escaped = path.split('/').map(encodeURIComponent).join('/').replaceAll('(', '%28').replaceAll(')', '%29');
  return `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}/blob/${headSha()}/${escaped}#L${line}`;
}

/** Publishing never changes the verdict: a failure is a warning with advice. */
export async function tryToPublish(what: string, permission: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const isRefused = error instanceof Error && 'status' in error && (error.status === 403 || error.status === 404);
    const advice = isRefused ? ` Give the job \`${permission}: write\`; a pull request from a fork never has it.` : '';
    warning(
      `Could not ${what}: ${visible(reasonOf(error))}.${advice} The verdict is not affected; see the job summary.`,
    );
  }
}
