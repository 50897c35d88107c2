import { context } from '@actions/github';
import { CannotCheck } from '../model/cannot-check.js';
import { type Json, own } from '../model/json.js';
import { code } from '../model/wording.js';
import { commitOf } from '../workspace/base.js';
import { git } from '../workspace/git.js';
import type { Origin } from './fetch.js';

/** The last is git's own number for the whole history. */
const DEPTHS = [100, 2000, 2_147_483_647];

/** The commit that the event compares with, fetched if need be. Undefined for an event that has none. */
export function findBase(origin: Origin): string | undefined {
  const { eventName, payload } = context;
  if (payload.pull_request) return pullRequestBase(origin, payload.pull_request);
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

function shaOf(value: Json | undefined): string {
  if (typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value)) return value;
  throw new CannotCheck(
    `the ${code(context.eventName)} event does not name the commits to compare`,
    'give the event that GitHub would send',
  );
}

function pullRequestBase(origin: Origin, pull: Json): string {
  const { root } = origin;
  const [base, head] = [shaOf(own(own(pull, 'base'), 'sha')), shaOf(own(own(pull, 'head'), 'sha'))];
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
