// What the Action does about the ways in which GitHub orders, repeats and refuses things.
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { APPROVALS_WORKFLOW, draftWorkflow } from '../../src/drafts/workflow.js';
import { history, pullOf, type Reply } from '../support/github.js';
import { config, limit, policy, SMALL, without } from '../support/pull-request.js';

const sound = { ...limit(100), ...policy() };
const SELF_EXCUSED = { ...limit(500), ...without(policy()) };
const approval = (login: string, commit_id: string, more = {}) => ({
  user: { login },
  commit_id,
  state: 'APPROVED',
  ...more,
});

describe('a run for a branch', () => {
  it.each([
    ['fails what its pull request fails', 'change', 'open', 1],
    ["has head's gate when the pull request is closed", 'change', 'closed', 0],
    ["has head's gate on the default branch", 'main', 'open', 0],
    ['does not pass when pull requests cannot be read', 'change', undefined, 2],
  ])('%s', async (_, branch, state, exit) => {
    const { project, commits, github } = history(sound, SELF_EXCUSED);
    github.env = { GITHUB_REF: `refs/heads/${branch}` };
    github.intercept = ({ route }) =>
      state && route.endsWith(`/commits/${commits.head}/pulls`) ? [200, [{ ...pullOf(commits), state }]] : undefined;
    const payload = { before: commits.base, repository: { default_branch: 'main' } };
    const run = await github.event(project, 'push', commits.head, payload);
    expect([run.exit, run.summary]).toEqual([
      exit,
      expect.stringContaining(['passed', SMALL, 'pull-requests: read'][exit]),
    ]);
  });
});

describe('after a change of base', () => {
  /** The pull request was opened against `lax`, which has no policy, and now goes to `strict`. */
  function retargeted() {
    const { project, commits, github } = history(sound, without(policy()));
    const [strict, lax] = [commits.base, commits.head];
    project.git('branch', 'strict', strict);
    const head = project.write(limit(500)).commit();
    const stale = project.git('commit-tree', `${head}^{tree}`, '-p', lax, '-p', head, '-m', 'merge');
    const [before, now] = [pullOf({ base: lax, head }, 'lax'), pullOf({ base: strict, head }, 'strict')];
    return { github, before, now, run: (payload) => github.event(project, 'pull_request', stale, payload) };
  }

  it('a test merge with the former base is no pass', async () => {
    const { now, run } = retargeted();
    expect(await run({ action: 'edited', pull_request: now })).toMatchObject({
      exit: 2,
      summary: expect.stringContaining('not on the base branch `strict`'),
    });
  });

  it('nor is a re-run of a run from before, which leaves the comment alone', async () => {
    const { github, before, now, run } = retargeted();
    Object.assign(github, { pull: now, env: { GITHUB_RUN_ATTEMPT: '2' } });
    expect([(await run({ pull_request: before })).exit, github.comments]).toEqual([2, []]);
  });
});

it('an older run that ends last leaves the comment alone', async () => {
  const { project, commits, github } = history(sound, { 'README.md': 'Hello' });
  const newest = { ...commits, head: project.write(limit(500)).commit() };
  await github.pullRequest(project, newest);
  github.pull = pullOf(newest);
  expect((await github.pullRequest(project, commits)).exit).toBe(0);
  expect(github.comments).toEqual([expect.objectContaining({ body: expect.stringContaining('failed') })]);
});

describe('reading reviews', () => {
  const limited = (seconds: string): Reply => [
    403,
    { message: 'You have exceeded a secondary rate limit' },
    { 'retry-after': seconds },
  ];

  it.each<[string, Reply, number, RegExp]>([
    ['outlasts a 502', [502, { message: 'Bad Gateway' }], 0, /Approved by/],
    ['waits out a short rate limit', limited('1'), 0, /Approved by/],
    [
      'names a long rate limit, and not a permission',
      limited('3600'),
      1,
      /^(?![^]*pull-requests: )[^]*limiting requests/,
    ],
  ])('%s', async (_, reply, exit, summary) => {
    const { project, commits, github } = history({ ...limit(50), ...config({ approvers: ['sam'] }) }, limit(80));
    const replies = [reply];
    github.reviews = [approval('sam', commits.head)];
    github.intercept = ({ route }) => (route.endsWith('/reviews') ? replies.pop() : undefined);
    expect(await github.pullRequest(project, commits)).toMatchObject({ exit, summary: expect.stringMatching(summary) });
  });

  it.each([
    ['before', '2020-01-01T00:00:00Z', 1],
    ['after', '2100-01-01T00:00:00Z', 0],
  ])('of a merge, an approval given %s it was made', async (_, submitted_at, exit) => {
    const { project, commits, github } = history(limit(50), limit(80));
    const head = project.git(
      'commit-tree',
      `${commits.head}^{tree}`,
      '-p',
      commits.head,
      '-p',
      commits.base,
      '-m',
      'update',
    );
    github.reviews = [approval('sam', head, { submitted_at })];
    expect((await github.pullRequest(project, { ...commits, head }, { approvers: 'sam' })).exit).toBe(exit);
  });
});

it('takes `require-approval` one rule a line', async () => {
  const { project, commits, github } = history(limit(80), limit(50));
  const run = await github.pullRequest(project, commits, {
    approvers: 'sam',
    'require-approval': 'change/added\r\nchange/narrowed\r\n',
  });
  expect([run.exit, run.summary]).toEqual([1, expect.stringContaining('Needs the approval of `sam`')]);
});

describe('a team', () => {
  it.each([
    ['approves through a member on its second page', '@acme/security', 'Sam', 0, /Approved by `Sam`/],
    ['does not through an outsider', '@acme/security', 'friend', 1, /approval of `acme\/security`/],
    ['does not through the author', '@acme/security', 'author', 1, /approval of `acme\/security`/],
    [
      'that cannot be read approves nothing',
      '@acme/hidden',
      'Sam',
      1,
      /`@acme\/hidden`.*`team-token`.*`Members: read`/,
    ],
    ['that cannot be read leaves the others', '@acme/hidden @acme/security', 'Sam', 0, /Approved by `Sam`/],
  ])('%s', async (_, approvers, login, exit, comment) => {
    const { project, commits, github } = history(limit(50), limit(80));
    github.teams = { security: [...Array.from({ length: 100 }, (_, index) => `member${index}`), 'sam', 'author'] };
    github.reviews = [approval(login, commits.head)];
    const run = await github.pullRequest(project, commits, { approvers, 'team-token': 'members-token' });
    expect([run.exit, github.comments[0].body]).toEqual([exit, expect.stringMatching(comment)]);
    for (const { route, headers } of github.requests)
      expect(headers.authorization === 'token members-token').toBe(route.includes('/teams/'));
  });
});

describe('after a review', () => {
  const { name, on, jobs } = parse(draftWorkflow(''));
  const relay = parse(APPROVALS_WORKFLOW);
  const run = (id: number, conclusion: string | null, more = {}) => ({
    id,
    name,
    workflow_id: 1,
    event: 'pull_request',
    status: conclusion ? 'completed' : 'in_progress',
    conclusion,
    failures: Number(conclusion === 'failure'),
    ...more,
  });

  it('the drafted check is never skipped, and its end starts the other workflow', () => {
    expect(Object.keys(on)).toEqual(['pull_request', 'pull_request_review', 'merge_group']);
    expect([jobs.contracts.if, relay.on.workflow_run.workflows]).toEqual([undefined, [name]]);
  });

  it.each([
    ['an approval repeats the latest run', 'success', [run(1, 'failure'), run(2, 'failure')], [2]],
    ['a dismissal does too', 'failure', [run(1, 'success')], [1]],
    ['a comment repeats nothing', 'failure', [run(1, 'failure')], []],
    ["another job's failure hides no change", 'failure', [run(1, 'failure', { failures: 2 })], [1]],
    ["a ruleset's run, which no review starts, is repeated", 'failure', [run(1, 'failure', { workflow_id: 2 })], [1]],
    ['a run under way is waited for', 'success', [run(1, null)], [1]],
    ["a fork's run that nobody has allowed stays so", 'success', [run(1, 'action_required')], []],
    [
      'a push run is repeated, and no other workflow',
      'success',
      [run(1, 'failure'), run(2, 'failure', { event: 'push' }), run(3, 'failure', { name: 'deploy', workflow_id: 2 })],
      [1, 2],
    ],
  ])('%s', async (_, conclusion, runs, repeated) => {
    const { project, commits, github } = history(sound, {});
    const afterReview = run(9, conclusion, { event: 'pull_request_review', head_sha: commits.head });
    const all = [...runs, afterReview];
    const posted: number[] = [];
    github.intercept = ({ route, url }) => {
      const [, id, part] = /\/actions\/runs(?:\/(\d+))?(.*)/.exec(route) ?? [];
      if (part === '/rerun') return [201, { posted: posted.push(Number(id)) }];
      if (part === '/jobs') {
        const failed = Array(all.find((other) => other.id === Number(id))!.failures).fill({ conclusion: 'failure' });
        return [200, { total_count: failed.length, jobs: failed }];
      }
      if (id) return [200, run(Number(id), 'failure')];
      const listed = url.searchParams.get('head_sha') === commits.head ? all : [];
      return [200, { total_count: listed.length, workflow_runs: listed }];
    };
    const inputs = relay.jobs.rerun.steps[0].with;
    const { exit } = await github.event(project, 'workflow_run', commits.base, { workflow_run: afterReview }, inputs);
    expect([exit, posted]).toEqual([0, repeated]);
  });

  it.each([
    ['pull_request', 'checks nothing'],
    ['pull_request_review', 'actions: write'],
  ])('`rerun` on %s does not pass without doing its work', async (event, advice) => {
    const { project, commits, github } = history(sound, {});
    const result = await github.event(project, event, commits.head, { pull_request: pullOf(commits) }, { rerun: name });
    expect([result.exit, result.summary, github.comments]).toEqual([2, expect.stringContaining(advice), []]);
  });
});
