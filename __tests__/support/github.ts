import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parse } from 'yaml';
import type { Files } from './files.js';
import { ROOT, run, ScratchProject } from './project.js';

export const BOT = { login: 'github-actions[bot]', type: 'Bot' };
export const TOKEN = 'job-token';

export interface ApiRequest {
  route: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: any;
}
export type Reply = [status: number, body: unknown, headers?: Record<string, string>];

/** A stand-in for GitHub's API on loopback, with its paging and size limits. It stops when the test ends. */
export class GitHubStandIn {
  comments: any[] = [];
  reviews: any[] = [];
  checkRuns: any[] = [];
  annotations: any[] = [];
  requests: ApiRequest[] = [];
  /** By login; others have `write`. */
  permissions: Record<string, string> = {};
  /** The logins of each team of `acme`, by its slug. */
  teams: Record<string, string[]> = {};
  /** What the API says of the pull request, where that is not what the event says. */
  pull: object | undefined;
  /** More of the job's environment. */
  env: Record<string, string> = {};
  /** As for a pull request from a fork. */
  readOnly = false;
  /** Answers first, if it returns a reply. */
  intercept: (request: ApiRequest) => Reply | undefined = () => undefined;
  /** Where git is served, if not beside the API. */
  serverUrl: string | undefined;
  /** Can run git in the job's checkout before the Action starts. */
  afterCheckout: (git: (...args: string[]) => string) => void = () => {};
  #payload: any;
  /** For the Action alone. */
  jobEnv: Record<string, string> = {};
  #address: Promise<string> | undefined;

  address() {
    return (this.#address ??= new Promise((resolve) => {
      const server = createServer((incoming, response) => {
        let text = '';
        incoming.setEncoding('utf8').on('data', (chunk) => (text += chunk));
        incoming.on('end', () => {
          const url = new URL(incoming.url!, `http://${incoming.headers.host}`);
          const route = `${incoming.method} ${decodeURIComponent(url.pathname)}`;
          const request = { route, url, headers: incoming.headers, body: text && JSON.parse(text) };
          this.requests.push(request);
          const [status, body, headers] = this.intercept(request) ?? this.#answer(request);
          response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
        });
      });
      onTestFinished(() => server.close().closeAllConnections());
      server.listen(0, '127.0.0.1', () => resolve(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
    }));
  }

  #answer({ route, url, body }: ApiRequest): Reply {
    if (route === 'POST /graphql') return [200, { data: { viewer: { login: BOT.login } } }];
    if (this.readOnly && !route.startsWith('GET')) return [403, { message: 'Resource not accessible by integration' }];
    if (body?.body?.length > 65_536 || body?.output?.annotations?.length > 50)
      return [422, { message: 'Validation Failed' }];
    if (/^GET .*\/issues\/\d+\/comments$/.test(route)) return pageOf(this.comments, url);
    if (/^GET .*\/pulls\/\d+\/reviews$/.test(route)) return pageOf(this.reviews, url);
    if (/^GET .*\/pulls\/\d+$/.test(route)) return [200, this.pull ?? this.#payload.pull_request];
    const members = this.teams[/^GET \/orgs\/acme\/teams\/(.+)\/members$/.exec(route)?.[1] ?? ''];
    if (members)
      return pageOf(
        members.map((login) => ({ login })),
        url,
      );
    const collaborator = /^GET .*\/collaborators\/(.+)\/permission$/.exec(route)?.[1];
    if (collaborator) return [200, { permission: this.permissions[collaborator] ?? 'write' }];
    if (/^POST .*\/issues\/\d+\/comments$/.test(route)) {
      this.comments.push({ id: 1000 + this.comments.length, user: BOT, body: body.body });
      return [201, this.comments.at(-1)];
    }
    const edited = this.comments.find(
      ({ id }) => route.startsWith('PATCH') && route.endsWith(`/issues/comments/${id}`),
    );
    if (edited) return [200, Object.assign(edited, { body: body.body })];
    if (/^(POST|PATCH) .*\/check-runs/.test(route)) {
      if (route.startsWith('POST')) this.checkRuns.push(body);
      this.annotations.push(...body.output.annotations);
      return [200, { id: this.checkRuns.length }];
    }
    return [404, { message: 'Not Found' }];
  }

  /** Runs the bundled Action on the test merge of two commits, checked out at depth 1 as actions/checkout does. */
  pullRequest(
    project: ScratchProject,
    { base, head }: { base: string; head: string },
    inputs: Record<string, string> = {},
  ) {
    const tree = project.git('merge-tree', '--write-tree', base, head);
    const merge = project.git('commit-tree', tree, '-p', base, '-p', head, '-m', 'merge');
    const pull = pullOf({ base, head });
    return this.event(project, 'pull_request', merge, { number: 7, pull_request: pull }, inputs);
  }

  async event(
    project: ScratchProject,
    name: string,
    sha: string,
    payload: object,
    inputs: Record<string, string> = {},
  ) {
    this.#payload = payload;
    const job = mkdtempSync(join(project.home, 'job-'));
    const [workspace, eventPath, outputPath, summaryPath] = ['work', 'event.json', 'output', 'summary'].map((file) =>
      join(job, file),
    );
    project.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    project.git('branch', '-f', 'checked-out', sha);
    project.git('clone', '-q', '--depth=1', '-b', 'checked-out', `file://${project.dir}`, workspace);
    this.afterCheckout((...args) => project.git('-C', workspace, ...args));
    writeFileSync(eventPath, JSON.stringify(payload));
    for (const path of [outputPath, summaryPath]) writeFileSync(path, '');

    const manifest = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
    const defaults = Object.entries<any>(manifest.inputs).map(([input, { default: value = '' }]) => [
      input,
      value.replace('${{ github.token }}', TOKEN),
    ]);
    const api = await this.address();
    const result = await run(process.execPath, [join(ROOT, manifest.runs.main)], {
      cwd: workspace,
      env: {
        ...project.env,
        ...this.jobEnv,
        ...Object.fromEntries(
          [...defaults, ...Object.entries(inputs)].map(([input, value]) => [`INPUT_${input.toUpperCase()}`, value]),
        ),
        GITHUB_ACTIONS: 'true',
        GITHUB_API_URL: api,
        GITHUB_GRAPHQL_URL: `${api}/graphql`,
        GITHUB_SERVER_URL: this.serverUrl ?? api,
        GITHUB_REPOSITORY: 'acme/notes',
        GITHUB_EVENT_NAME: name,
        GITHUB_EVENT_PATH: eventPath,
        GITHUB_SHA: sha,
        GITHUB_WORKFLOW: 'toolcharter',
        GITHUB_JOB: 'contracts',
        GITHUB_WORKSPACE: workspace,
        GITHUB_OUTPUT: outputPath,
        GITHUB_STEP_SUMMARY: summaryPath,
        RUNNER_TEMP: job,
        ...this.env,
      },
    });
    const outputs = [...readFileSync(outputPath, 'utf8').matchAll(/^([\w-]+)<<.*\n(.*)/gm)].map(([, key, value]) => [
      key,
      value,
    ]);
    return {
      ...result,
      workspace,
      outputs: Object.fromEntries(outputs),
      summary: readFileSync(summaryPath, 'utf8'),
      commands: result.stdout.split('\n').filter((line) => line.startsWith('::')),
    };
  }
}

/** A repository with the commits of a pull request, and its GitHub. */
export function history(base: Files, change: Files) {
  const project = new ScratchProject(base);
  const commits = { base: project.commit(), head: project.write(change).commit() };
  return { project, commits, github: new GitHubStandIn() };
}

export function pullOf({ base, head }: { base: string; head: string }, baseBranch = 'main') {
  return {
    number: 7,
    state: 'open',
    user: { login: 'author' },
    base: { sha: base, ref: baseBranch },
    head: { sha: head },
  };
}

function pageOf(items: unknown[], url: URL): Reply {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
  const page = Number(url.searchParams.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  return [
    200,
    items.slice((page - 1) * size, page * size),
    page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  ];
}
