import { context } from '@actions/github';
import { CannotCheck } from '../model/cannot-check.js';
import { own } from '../model/json.js';
import { code } from '../model/wording.js';
import { commitOf } from '../workspace/base.js';
import { git } from '../workspace/git.js';
import type { Origin } from './fetch.js';
import { type Pull, shaOf } from './pull.js';

/** The last is git's own number for the whole history. */
const DEPTHS = [100, 2000, 2_147_483_647];

/** The commit that the event compares with, fetched if need be. Undefined for an event that has none. */
export function findBase(origin: Origin, pull: Pull | undefined): string | undefined {
  const { eventName, payload } = context;
  if (pull) return pullRequestBase(origin, pull);
  if (eventName !== 'merge_group' && eventName !== 'push') return undefined;
  const before = own(payload, 'before') ?? '0';
  // A new branch or tag has nothing before it.
  if (eventName === 'push' && typeof before === 'string' && /^0+$/.test(before)) return undefined;
  const base = shaOf(eventName === 'push' ? before : own(own(payload, 'merge_group'), 'base_sha'));
  try {
    origin.need(base);
    return base;
  } catch (error) {
    // What a forced push replaced may be gone for good. Without a base, every finding counts.
    if (own(payload, 'forced') === true) return undefined;
    throw error;
  }
}

function pullRequestBase(origin: Origin, { base, head, baseBranch }: Pull): string {
  const { root } = origin;
  // A shallow clone hides a commit's parents from everything but `cat-file`.
  const { ok, stdout, stderr } = git(root, ['cat-file', 'commit', 'HEAD']);
  if (!ok) {
    throw new CannotCheck(
      `the base cannot be found, since git cannot read the checkout: ${code(stderr, 400)}`,
      'run `actions/checkout` first, on a runner that has git',
    );
  }
  const [headers = ''] = stdout.toString().split('\n\n');
  const [first, second] = [...headers.matchAll(/^parent (\w+)$/gm)].map(([, sha]) => sha!);
  const checkedOut = commitOf(root, 'HEAD')!;
  const isTestMerge = context.eventName !== 'pull_request_target' && checkedOut === context.sha && checkedOut !== head;
  // The event's `base.sha` can lag behind the first parent, which would make others' changes look like this one's.
  if (second !== undefined && (second === head || isTestMerge)) {
    if (first !== base || context.payload.action === 'edited') requireOnBranch(origin, first!, baseBranch);
    origin.need(first!);
    return first!;
  }

  const forkPoint = (): string | undefined => {
    const found = git(root, ['merge-base', base, 'HEAD']);
    return found.ok && git(root, ['merge-base', '--is-ancestor', head, 'HEAD']).ok
      ? found.stdout.toString().trim()
      : undefined;
  };
  let commit = forkPoint();
  for (const depth of DEPTHS) {
    if (commit !== undefined) break;
    origin.fetch([base, head], depth);
    commit = forkPoint();
  }
  if (commit !== undefined) return commit;
  throw new CannotCheck(
    'the checkout is not of this pull request, so nothing of it would be checked',
    'use the `pull_request` event, and `actions/checkout` without `ref`',
  );
}

/** After a change of base, GitHub can go on serving the test merge with the former one, whose gate may ask nothing. */
function requireOnBranch(origin: Origin, commit: string, branch: string): void {
  for (const depth of DEPTHS) {
    origin.fetch([`refs/heads/${branch}`], depth);
    if (git(origin.root, ['merge-base', '--is-ancestor', commit, 'FETCH_HEAD']).ok) return;
  }
  throw new CannotCheck(
    `the checkout is a merge with ${code(commit.slice(0, 12))}, which is not on the base branch ${code(branch)}`,
    'the base has changed since GitHub made that merge; push a commit, or close and reopen the pull request',
  );
}
