import { context } from '@actions/github';
import { CannotCheck } from '../model/cannot-check.js';
import { code } from '../model/wording.js';
import { commitOf } from '../workspace/base.js';
import { git } from '../workspace/git.js';

/** Git gives up on a connection that carries nothing for a minute. */
const STALL = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '60' };

/** The checkout's `origin`, and the token that may read it. */
export class Origin {
  constructor(
    readonly root: string,
    private readonly token: string,
  ) {}

  get isShallow(): boolean {
    return git(this.root, ['rev-parse', '--is-shallow-repository']).stdout.toString().trim() === 'true';
  }

  need(commit: string): void {
    if (commitOf(this.root, commit) === undefined) this.fetch([commit], 1);
  }

  /** A full clone stays full, whatever the depth. */
  fetch(commits: readonly string[], depth: number): void {
    const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', '--no-filter'];
    const args = ['fetch', ...quiet, ...(this.isShallow ? [`--depth=${depth}`] : []), 'origin', ...commits];
    const credentials = Buffer.from(`x-access-token:${this.token}`).toString('base64');
    const first = git(this.root, args, { env: { ...STALL, ...(this.token !== '' && withHeader(credentials)) } });
    // The checkout may have kept credentials that reach further than ours.
    if (first.ok || (this.token !== '' && git(this.root, args, { env: STALL }).ok)) return;
    const cause =
      this.token === '' ? first.stderr : first.stderr.replaceAll(credentials, '***').replaceAll(this.token, '***');
    throw new CannotCheck(
      `the commit ${code(commits[0]!)} could not be fetched from \`origin\`: ${code(cause, 400)}`,
      'run `actions/checkout` first, and give the job `contents: read`; or check out with `fetch-depth: 0`',
    );
  }
}

/** Through the environment, so that it is in no command line and no file, and for this server alone. */
function withHeader(credentials: string): Record<string, string> {
  const key = `http.${context.serverUrl.replace(/\/$/, '')}/.extraheader`;
  // An empty value drops the header that the checkout kept; GitHub refuses a request with two.
  const settings = ['', `Authorization: basic ${credentials}`].map((value) => `'${key}=${value}'`);
  // This is how `git -c` hands settings on. `GIT_CONFIG_COUNT` counts only from git 2.31.
  return { GIT_CONFIG_PARAMETERS: [process.env.GIT_CONFIG_PARAMETERS, ...settings].filter(Boolean).join(' ') };
}
