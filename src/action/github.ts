import { warning } from '@actions/core';
import { context, getOctokit } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { CannotCheck, reasonOf } from '../model/cannot-check.js';
import { own } from '../model/json.js';
import { code, inUrl } from '../model/wording.js';
import { adviceFor, patientOptions, PLUGINS } from '../workspace/github-requests.js';

export type Octokit = ReturnType<typeof getOctokit>;

/** Does `work` through the API. A failure says that it could not `what`, and blames the token only where GitHub refused it. */
export async function withGitHub<T>(
  token: string,
  { what, ifRefused }: { readonly what: string; readonly ifRefused: string },
  work: (octokit: Octokit) => Promise<T>,
): Promise<T> {
  try {
    if (token === '') throw new Error('the input `github-token` is empty');
    // The toolkit's `fetch` knows the runner's proxy.
    return await work(getOctokit(token, patientOptions(defaults.request!.fetch), ...PLUGINS));
  } catch (error) {
    throw new CannotCheck(`could not ${what}: ${code(reasonOf(error), 400)}`, adviceFor(error, ifRefused));
  }
}

/** Warns of what `withGitHub` threw, and gives the sentence. */
export function warnOf(error: unknown, consequence: string): string {
  if (!(error instanceof CannotCheck)) throw error;
  const sentences = [error.message, error.help, consequence].flatMap((text) =>
    text === undefined ? [] : `${text[0]!.toUpperCase()}${text.slice(1)}.`,
  );
  warning(sentences.join(' '));
  return sentences.join(' ');
}

/** Publishing never changes the verdict: a failure is a warning with advice. */
export async function tryToPublish(
  token: string,
  { what, permission }: { readonly what: string; readonly permission: string },
  work: (octokit: Octokit) => Promise<void>,
): Promise<void> {
  const ifRefused = `give the job \`${permission}: write\`; a pull request from a fork never has it`;
  await withGitHub(token, { what, ifRefused }, work).catch((error: unknown) =>
    warnOf(error, 'the verdict is not affected; see the job summary'),
  );
}

/** The commit that annotations and links refer to: a pull request's own head, not its test merge. */
export function headSha(): string {
  const sha = own(own(context.payload.pull_request, 'head'), 'sha');
  return typeof sha === 'string' ? sha : context.sha;
}

export function linkToLine(path: string, line: number): string {
  return `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}/blob/${headSha()}/${inUrl(path)}#L${line}`;
}
