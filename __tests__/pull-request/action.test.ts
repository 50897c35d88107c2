import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { Files } from '../support/files.js';
import { type GitHubStandIn, history, pullOf, TOKEN } from '../support/github.js';
import type { ScratchProject } from '../support/project.js';
import { config, limit, policy, probe, SMALL, without } from '../support/pull-request.js';

const sound = { ...limit(100), ...policy() };
const SELF_EXCUSED = { ...limit(500), ...without(policy()) };

function payloadOf(commits) {
  return { pull_request: pullOf(commits, 'ahead') };
}

/** Adds a commit to the base branch that the pull request lacks. */
function advance(project: ScratchProject, from: string, files: Files) {
  project.git('checkout', '-q', '-b', 'ahead', from);
  return project.write(files).commit();
}

function rulesIn({ outputs }) {
  return JSON.parse(readFileSync(outputs['report-file'], 'utf8')).findings.map(({ rule }) => rule);
}

describe('the base of a pull request', () => {
  it("is the merge's first parent, though the event lags", async () => {
    const { project, commits, github } = history(limit(50), { 'README.md': 'Hello' });
    const ahead = advance(project, commits.base, limit(80));
    const tree = project.git('merge-tree', '--write-tree', ahead, commits.head);
    const merge = project.git('commit-tree', tree, '-p', ahead, '-p', commits.head, '-m', 'merge');
    const run = await github.event(project, 'pull_request', merge, payloadOf(commits));
    expect([run.exit, rulesIn(run)]).toEqual([0, ['drift/unenforced']]);
    expect(run.summary).toContain(ahead.slice(0, 12));
  });

  it('is the merge base when the head is checked out, even if that is a merge', async () => {
    const { project, commits, github } = history(sound, SELF_EXCUSED);
    const side = project.git('commit-tree', `${commits.head}^{tree}`, '-p', commits.head, '-m', 'side');
    const head = project.git('commit-tree', `${commits.head}^{tree}`, '-p', commits.head, '-p', side, '-m', 'merge');
    const base = advance(project, commits.base, { 'README.md': 'Hello' });
    const run = await github.event(project, 'pull_request', head, payloadOf({ base, head }));
    expect([run.exit, rulesIn(run)]).toEqual([1, expect.arrayContaining([SMALL])]);
  });

  it('is no pass when the base branch is what was checked out', async () => {
    const { project, commits, github } = history(sound, SELF_EXCUSED);
    const run = await github.event(project, 'pull_request_target', commits.base, payloadOf(commits));
    expect([run.exit, run.outputs.verdict]).toEqual([2, 'fail']);
    expect(run.summary).toContain('not of this pull request');
  });

  it("gives annotations and links the head's lines", async () => {
    const padded = (most: number) => ({
      ...limit(most),
      'probe.contracts': `// Probes.\n\n\n\n${limit(most)['probe.contracts'] as string}`,
    });
    const { project, commits, github } = history({ ...padded(100), ...policy() }, padded(500));
    const base = advance(project, commits.base, {
      'probe.contracts': `// One.\n// Two.\n${padded(100)['probe.contracts']}`,
    });
    const run = await github.pullRequest(project, { base, head: commits.head });
    expect(run.commands).toContainEqual(
      expect.stringMatching(/^::error title=policy.*file=probe.contracts,line=7,col=9,/),
    );
    expect(github.comments[0].body).toContain(`/blob/${commits.head}/probe.contracts#L7)`);
    expect(github.comments[0].body).not.toContain('#L9');
  });
});

describe('other events', () => {
  it.each([
    ['merge_group', (base: string) => ({ merge_group: { base_sha: base } })],
    ['push', (base: string) => ({ before: base })],
  ])("%s has a base, and uses head's gate alone", async (event, payload) => {
    const { project, commits, github } = history({ ...sound, ...config({ approvers: ['security'] }) }, SELF_EXCUSED);
    const run = await github.event(project, event, commits.head, payload(commits.base));
    expect([run.exit, rulesIn(run)]).toEqual([0, ['drift/unenforced', 'change/widened']]);
  });

  it.each([
    [(base: string) => ({ before: base }), 0],
    [() => ({ before: '0'.repeat(40) }), 1],
    [() => ({ before: '1'.repeat(40), forced: true }), 1],
    [() => ({ before: '1'.repeat(40) }), 2],
  ])('only-new on a push, case %#', async (payload, exit) => {
    const { project, commits, github } = history(probe('Path'), { 'README.md': 'Hello' });
    expect(
      (await github.event(project, 'push', commits.head, payload(commits.base), { 'only-new': 'true' })).exit,
    ).toBe(exit);
  });
});

describe('fetching', () => {
  const BASIC = Buffer.from(`x-access-token:${TOKEN}`).toString('base64');

  /** Git's own HTTP backend on loopback. Like GitHub for a private repository, it wants exactly one right header. */
  async function privateOrigin(project: ScratchProject) {
    const server = createServer((request, response) => {
      const chunks: Buffer[] = [];
      request
        .on('data', (chunk) => chunks.push(chunk))
        .on('end', () => {
          if (String(request.headersDistinct.authorization) !== `basic ${BASIC}`)
            return void response.writeHead(403).end();
          const { pathname, search } = new URL(request.url!, 'http://127.0.0.1');
          const env = {
            ...project.env,
            GIT_PROJECT_ROOT: project.home,
            GIT_HTTP_EXPORT_ALL: '1',
            GIT_PROTOCOL: request.headers['git-protocol'] as string,
            PATH_INFO: pathname,
            QUERY_STRING: search.slice(1),
            REQUEST_METHOD: request.method,
            CONTENT_TYPE: request.headers['content-type'],
          };
          const { stdout } = spawnSync('git', ['http-backend'], { env, input: Buffer.concat(chunks) });
          const end = stdout.indexOf('\r\n\r\n');
          const headers = stdout
            .toString('latin1', 0, end)
            .split('\r\n')
            .flatMap((line) => line.split(': '));
          response.writeHead(200, headers).end(stdout.subarray(end + 4));
        });
    });
    onTestFinished(() => server.close().closeAllConnections());
    await new Promise<void>((ready) => server.listen(0, '127.0.0.1', ready));
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  it('in a container, where another user owns the checkout', async () => {
    const { project, commits, github } = history(sound, SELF_EXCUSED);
    const address = (github.serverUrl = await privateOrigin(project));
    github.afterCheckout = (git) => git('remote', 'set-url', 'origin', `${address}/repo`);
    github.jobEnv = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
    const run = await github.pullRequest(project, commits);
    expect([run.exit, run.summary]).toEqual([1, expect.stringContaining(SMALL)]);
  });

  it.each([
    ['no credentials kept', undefined, TOKEN, 1],
    ['the same credentials kept', BASIC, TOKEN, 1],
    ['kept credentials that reach further', BASIC, 'other-token', 1],
    ['no credentials that work', undefined, 'other-token', 2],
  ])('with %s', async (_, kept, token, exit) => {
    const { project, commits, github } = history(sound, SELF_EXCUSED);
    const address = await privateOrigin(project);
    github.serverUrl = address;
    github.afterCheckout = (git) => {
      git('remote', 'set-url', 'origin', `${address}/repo`);
      if (kept) git('config', `http.${address}/.extraheader`, `AUTHORIZATION: basic ${kept}`);
    };
    const run = await github.pullRequest(project, commits, { 'github-token': token });

    expect(run.exit).toBe(exit);
    expect(run.summary).toContain(exit === 1 ? SMALL : 'contents: read');
    const gitFolder = join(run.workspace, '.git');
    const onDisk = readdirSync(gitFolder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && !(kept && entry.name === 'config'))
      .map(({ name }) => readFileSync(join(gitFolder, name), 'latin1'));
    for (const secret of [token, Buffer.from(`x-access-token:${token}`).toString('base64')])
      expect([run.stdout, run.stderr, run.summary, ...onDisk].join()).not.toContain(secret);
  });
});

describe('reviews', () => {
  const review = (login: string, commit_id: string | null, state = 'APPROVED') => ({
    user: { login },
    commit_id,
    state,
  });

  it.each([
    [
      'an approval behind 150 comments',
      (head) => [...Array(150).fill(review('friend', head, 'COMMENTED')), review('Security', head)],
      0,
    ],
    ['a comment after the approval', (head) => [review('security', head), review('security', head, 'COMMENTED')], 0],
    ['an approval that was dismissed', (head) => [review('security', head), review('security', head, 'DISMISSED')], 1],
    [
      'approvals of no commit, by the author and by nobody',
      (head) => [review('security', null), review('author', head), { ...review('', head), user: null }],
      1,
    ],
    ['an approver who cannot write', (head) => [review('gone', head)], 1],
  ])('%s', async (_, reviews, exit) => {
    const { project, commits, github } = history(limit(50), limit(80));
    Object.assign(github, { reviews: reviews(commits.head), permissions: { gone: 'read' } });
    const run = await github.pullRequest(project, commits, { approvers: 'author, @security\ngone' });
    expect(run.exit).toBe(exit);
    expect(github.comments[0].body).toMatch(
      exit === 0 ? /Approved by `security`[^]*Widened \(approved\)/i : /Needs the approval of `security` or `gone`/,
    );
  });

  it('that cannot be read approve nothing', async () => {
    const { project, commits, github } = history({ ...limit(50), ...config({ approvers: ['security'] }) }, limit(80));
    github.intercept = ({ route }) => (route.endsWith('/reviews') ? [403, { message: 'Forbidden' }] : undefined);
    const run = await github.pullRequest(project, commits);
    expect([run.exit, run.stdout]).toEqual([1, expect.stringContaining('Could not read the reviews')]);
  });
});

it('annotates a finding about a deleted file, with no line', async () => {
  const { project, commits, github } = history(sound, without(policy()));
  expect((await github.pullRequest(project, commits, { approvers: 'security' })).commands).toEqual([
    expect.stringMatching(/^::error title=change\/gate-weakened::the rule/),
    expect.stringMatching(/^::notice title=drift\/unenforced,/),
  ]);
});

it('names the input when the SARIF file cannot be written', async () => {
  const { project, commits, github } = history(sound, {});
  const run = await github.pullRequest(project, commits, { 'sarif-file': 'policy.contracts/report.sarif' });
  expect([run.exit, run.summary]).toEqual([2, expect.stringContaining('`sarif-file`')]);
});

describe('a bumped policy pin', () => {
  const pinned = (ref: string) => config({ policies: [`github:acme/security@${ref}`] });

  /** The ref `v100` allows up to 100, and so on. */
  function servePolicies(github: GitHubStandIn, failures: Record<string, number> = {}) {
    github.intercept = ({ route }) => {
      const [, kind, ref] = /\/repos\/acme\/security\/(?:git\/)?(commits|trees|blobs)\/(.+)$/.exec(route) ?? [];
      if (!kind) return undefined;
      if (failures[ref]) return [failures[ref], { message: 'No' }];
      if (kind === 'commits') return [200, { sha: ref, commit: { tree: { sha: ref } } }];
      if (kind === 'trees')
        return [200, { tree: [{ path: 'policy.contracts', type: 'blob', mode: '100644', sha: ref }] }];
      return [
        200,
        { content: Buffer.from(policy(Number(ref.slice(1)))['policy.contracts'] as string).toString('base64') },
      ];
    };
  }

  it('gives way to another ref in the input', async () => {
    const { project, commits, github } = history({ ...limit(500), ...pinned('v1000') }, { 'README.md': 'Hello' });
    servePolicies(github);
    expect(rulesIn(await github.pullRequest(project, commits, { policy: 'github:acme/security@v100' }))).toEqual([
      'drift/unenforced',
      SMALL,
    ]);
  });

  it("can give way to a copy of a lost repository's library", async () => {
    const base = { ...probe('int @ small', 'integer'), ...pinned('v100') };
    const copy = { 'small.contracts': 'constraint small(n: int) { n <= 100 }', ...policy(), ...config({}) };
    const { project, commits, github } = history(base, copy);
    servePolicies(github, { v100: 404 });
    expect((await github.pullRequest(project, commits)).exit).toBe(0);
    expect((await github.pullRequest(project, commits, { approvers: 'security' })).exit).toBe(1);
  });

  it("is not needed on a push, which the base's gate does not judge", async () => {
    const { project, commits, github } = history(
      { ...limit(100), ...pinned('v100') },
      { ...config({}), ...limit(500) },
    );
    servePolicies(github, { v100: 401 });
    const run = await github.event(project, 'push', commits.head, { before: commits.base });
    expect([run.exit, rulesIn(run)]).toEqual([0, ['drift/unenforced', 'change/widened']]);
  });

  it.each([
    ['passes alone', pinned('v1000'), {}, 0],
    ['does not excuse the change beside it', { ...pinned('v1000'), ...limit(500) }, {}, 1],
    ['passes when the old ref is gone', pinned('v1000'), { v100: 404 }, 0],
    ['is no pass when the old ref is refused', pinned('v1000'), { v100: 401 }, 2],
    ['can be dropped alone when its repository is gone', config({}), { v100: 404 }, 0],
    [
      'is no pass beside a change when its repository cannot be seen',
      { ...config({}), ...limit(500) },
      { v100: 404 },
      2,
    ],
  ])('%s', async (_, change, failures, exit) => {
    const { project, commits, github } = history({ ...limit(100), ...pinned('v100') }, change);
    servePolicies(github, failures);
    const run = await github.pullRequest(project, commits);
    expect([run.exit, run.summary]).toEqual([
      exit,
      expect.stringContaining(exit === 2 ? 'at the base' : 'May the gate ask less than it did?'),
    ]);
  });
});
