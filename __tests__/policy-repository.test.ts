import { symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { definition, snapshot } from './support/files.js';
import { type ApiRequest, GitHubStandIn, type Reply } from './support/github.js';
import { ScratchProject } from './support/project.js';

const SOURCE = 'github:acme/security/mcp@release/v1';
const TOKEN = 'policy-token-1234';
const SERVER = {
  ...snapshot(definition('run')),
  'a.contracts': 'tool run { effect write, exec requires human_approval }',
};
const POLICY = {
  'mcp/rules.contracts': 'policy acme { rule no_shell: no tools with effect(exec) and short(name) }',
  'mcp/lib/names.contracts': 'constraint short(s: string) { s.length < 9 }',
  'mcp-old/rules.contracts': 'not policy at all',
};

/** Serves a real repository through the commit, tree and blob endpoints. */
function gitData(repository: ScratchProject, { truncates = false } = {}) {
  repository.commit();
  repository.git('branch', 'release/v1');
  return ({ route, url, headers }: ApiRequest): Reply | undefined => {
    const [, kind, name] = /^GET \/repos\/acme\/security\/(commits|git\/trees|git\/blobs)\/(.+)$/.exec(route) ?? [];
    if (!kind) return undefined;
    if (headers.authorization !== `token ${TOKEN}`) return [404, { message: 'Not Found' }];
    if (kind === 'commits')
      return [
        200,
        {
          sha: repository.git('rev-parse', name),
          commit: { tree: { sha: repository.git('rev-parse', `${name}^{tree}`) } },
        },
      ];
    if (kind === 'git/blobs')
      return [200, { encoding: 'base64', content: btoa(repository.git('cat-file', 'blob', name)) }];
    const isRecursive = url.searchParams.has('recursive');
    const tree = repository
      .git('ls-tree', ...(isRecursive ? ['-r', '-t'] : []), name)
      .split('\n')
      .map((line) => {
        const [mode, type, sha, path] = line.split(/\s/);
        return { mode, type, sha, path };
      });
    return [200, truncates && isRecursive ? { tree: tree.slice(0, 1), truncated: true } : { tree, truncated: false }];
  };
}

async function setUp(options?: { truncates: boolean }) {
  const repository = new ScratchProject(POLICY);
  const github = new GitHubStandIn();
  const serve = (github.intercept = gitData(repository, options));
  const project = new ScratchProject(SERVER);
  Object.assign(project.env, { GITHUB_API_URL: await github.address(), TOOLCHARTER_POLICY_TOKEN: TOKEN });
  return { repository, github, serve, project };
}

const rulesOf = (report) => report.findings.map(({ rule }) => rule);

describe('policy from another repository', () => {
  it.each([false, true])('applies, and the report names its commit (truncated trees: %s)', async (truncates) => {
    const { repository, project } = await setUp({ truncates });
    const report = await project.check('--policy', SOURCE);
    expect(rulesOf(report)).toEqual(['policy/acme/no_shell']);
    expect(report.policySources).toContainEqual({ name: SOURCE, commit: repository.git('rev-parse', 'HEAD') });
  });

  it('cannot be lowered by the configuration that names it', async () => {
    const { project } = await setUp();
    project.write({ 'toolcharter.yml': `policies: ["${SOURCE}"]\nrules: { "policy/*": "off" }` });
    expect((await project.check()).exit).toBe(1);
  });

  it('waits out rate limits and retries a server error', async () => {
    const { github, serve, project } = await setUp();
    const faults: Record<string, Reply> = {
      commits: [
        403,
        { message: 'API rate limit exceeded' },
        { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' },
      ],
      trees: [429, { message: 'You have exceeded a secondary rate limit' }, { 'retry-after': '1' }],
      blobs: [502, { message: 'Bad Gateway' }],
    };
    github.intercept = (request) => {
      const kind = Object.keys(faults).find((name) => request.route.includes(name));
      if (!kind) return serve(request);
      const fault = faults[kind];
      delete faults[kind];
      return fault;
    };
    expect(rulesOf(await project.check('--policy', SOURCE))).toEqual(['policy/acme/no_shell']);
    expect(faults).toEqual({});
  });

  it.each<[string, Reply, string]>([
    [
      'a long rate limit',
      [
        403,
        { message: 'API rate limit exceeded' },
        { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '2147483647' },
      ],
      'limiting requests',
    ],
    ['an error that echoes the token', [401, { message: `Bad credentials: ${TOKEN}` }], 'policy-token'],
  ])('is no pass after %s on one file', async (_, reply, advice) => {
    const { github, serve, project } = await setUp();
    github.intercept = (request) => (request.route.includes('blobs') ? reply : serve(request));
    const { exit, stderr } = await project.check('--policy', SOURCE);
    expect(exit).toBe(2);
    expect(stderr).toContain(advice);
    expect(stderr).not.toContain(TOKEN);
  });

  it('explains private repositories and forks when it looks missing', async () => {
    const { project } = await setUp();
    delete project.env.TOOLCHARTER_POLICY_TOKEN;
    expect(await project.check('--policy', SOURCE)).toEqual({
      exit: 2,
      stderr: expect.stringMatching(/private repository.*forks/),
    });
  });

  it.each([
    ['github:acme/security/docs@release/v1', 'has no `.contracts` files'],
    ['github:acme', 'is malformed'],
  ])('refuses %s', async (source, message) => {
    const { project } = await setUp();
    expect(await project.check('--policy', source)).toEqual({ exit: 2, stderr: expect.stringContaining(message) });
  });

  it.each([
    ['mcp/more is a symbolic link', (repository) => symlinkSync('../mcp-old', join(repository.dir, 'mcp/more'))],
    ['mcp/more is a submodule', (repository) => repository.git('clone', '-q', '.', 'mcp/more')],
  ])('is not read in part where %s', async (message, add) => {
    const { repository, project } = await setUp();
    add(repository);
    repository.git('branch', '-f', 'release/v1', repository.commit());
    expect(await project.check('--policy', SOURCE)).toEqual({ exit: 2, stderr: expect.stringContaining(message) });
  });

  it.each([
    ['', true],
    ['127.0.0.1', false],
  ])('obeys `http_proxy`, and a `no_proxy` of %j', async (except, isUsed) => {
    const { github, project } = await setUp();
    const api = new URL(await github.address());
    const tunnels = new Set();
    const proxy = createServer().on('connect', ({ url }, socket) => {
      tunnels.add(url);
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      const onward = connect(Number(api.port), api.hostname).on('error', () => {});
      socket
        .on('error', () => {})
        .pipe(onward)
        .pipe(socket);
    });
    onTestFinished(() => void proxy.close());
    await new Promise<void>((ready) => proxy.listen(0, '127.0.0.1', ready));
    Object.assign(project.env, {
      http_proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
      no_proxy: except,
    });
    expect(await project.check('--policy', SOURCE)).toMatchObject({ exit: 1, stderr: '' });
    expect([...tunnels]).toEqual(isUsed ? [api.host] : []);
  });

  it('is fetched by the Action with `policy-token`', async () => {
    const { github, project } = await setUp();
    delete project.env.TOOLCHARTER_POLICY_TOKEN;
    const run = await github.event(
      project,
      'schedule',
      project.commit(),
      {},
      { policy: SOURCE, 'policy-token': TOKEN },
    );
    expect(run.exit).toBe(1);
    expect(run.summary).toContain('policy/acme/no_shell');
    expect(run.stdout + run.stderr + run.summary).not.toContain(TOKEN);
  });
});
