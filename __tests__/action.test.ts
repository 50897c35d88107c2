import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { definition, type Files, snapshot } from './support/files.js';
import { BOT, GitHubStandIn } from './support/github.js';
import { ScratchProject } from './support/project.js';

const read = definition('read_note', { path: 'string' });
const contract = (constraint: string) => ({
  'notes.contracts': `tool read_note {\n  effect read\n  param path: Path${constraint}\n}\n`,
});
const CONFINED = { ...snapshot(read), ...contract(' @ within("/srv")') };
const OPEN = contract('');

function pullRequest(base: Files, change: Files) {
  const project = new ScratchProject(base);
  const commits = { base: project.commit(), head: project.write(change).commit() };
  return { project, commits, github: new GitHubStandIn() };
}

describe('the bundled Action', () => {
  it('blocks a violation, with an annotation, a comment, a summary and outputs', async () => {
    const { project, commits, github } = pullRequest(CONFINED, OPEN);
    const run = await github.pullRequest(project, commits);

    expect(run.exit).toBe(1);
    expect(run.commands).toContainEqual(
      expect.stringMatching(/^::error title=policy\/recommended\/confined_paths,file=notes.contracts,line=3,col=9,/),
    );
    expect(run.outputs).toMatchObject({ verdict: 'fail', errors: '1' });
    expect(JSON.parse(readFileSync(run.outputs['report-file'], 'utf8')).verdict).toBe('fail');
    expect(github.comments).toHaveLength(1);
    for (const text of [github.comments[0].body, run.summary])
      expect(text).toContain(`/acme/notes/blob/${commits.head}/notes.contracts#L3`);
  });

  it('updates its own comment, not a forged one, however many come before', async () => {
    const { project, commits, github } = pullRequest(CONFINED, OPEN);
    await github.pullRequest(project, commits);
    const [{ body }] = github.comments;
    github.comments.unshift(...Array.from({ length: 120 }, (_, id) => ({ id, user: { login: 'visitor' }, body })));

    const run = await github.pullRequest(project, { ...commits, head: project.write(CONFINED).commit() });
    expect(run.exit).toBe(0);
    expect(github.comments.filter((comment) => comment.body !== body)).toEqual([
      expect.objectContaining({ user: BOT, body: expect.stringContaining('passed') }),
    ]);
  });

  it.each([
    ['on-failure', CONFINED, 0],
    ['on-failure', OPEN, 1],
    ['never', OPEN, 0],
  ])('follows comment: %s', async (comment, change, count) => {
    const { project, commits, github } = pullRequest(CONFINED, change);
    await github.pullRequest(project, commits, { comment });
    expect(github.comments).toHaveLength(count);
  });

  it.each([
    [OPEN, 1],
    [CONFINED, 0],
  ])("gives a fork's pull request the same verdict, with advice", async (change, exit) => {
    const { project, commits, github } = pullRequest(CONFINED, change);
    github.readOnly = true;
    const run = await github.pullRequest(project, commits);
    expect(run.exit).toBe(exit);
    expect(run.commands).toContainEqual(
      expect.stringMatching(/^::warning::Could not post the comment.*pull-requests: write/),
    );
  });

  it('annotates each finding of a flood once, and fits the comment', async () => {
    const many = Array.from({ length: 300 }, (_, index) =>
      definition(`tool_${index}`, { first: 'string', second: 'string' }),
    );
    const { project, commits, github } = pullRequest(CONFINED, snapshot(read, ...many));
    const run = await github.pullRequest(project, commits);

    expect(run.commands.filter((line) => line.startsWith('::error'))).toHaveLength(10);
    expect(github.annotations.filter(({ title }) => title === 'drift/no-contract')).toHaveLength(290);
    expect(github.checkRuns).toEqual([expect.objectContaining({ head_sha: commits.head, conclusion: 'neutral' })]);
    expect(github.comments[0].body).toMatch(/… and \d+ more/);
  });

  it('says how many findings it could not annotate', async () => {
    const many = Array.from({ length: 14 }, (_, index) => definition(`tool_${index}`));
    const { project, github } = pullRequest(CONFINED, snapshot(read, ...many));
    github.readOnly = true;
    const run = await github.event(project, 'schedule', project.git('rev-parse', 'HEAD'), {});
    expect(run.summary).toContain('4 findings could not be annotated');
  });

  it('gives paths from the root of the repository when it checks a folder', async () => {
    const inFolder = (files: Files) =>
      Object.fromEntries(Object.entries(files).map(([name, content]) => [`my server/${name}`, content]));
    const { project, commits, github } = pullRequest(inFolder(CONFINED), inFolder(OPEN));
    const run = await github.pullRequest(project, commits, { path: 'my server' });
    expect(run.commands).toContainEqual(expect.stringContaining('file=my server/notes.contracts,line=3'));
    expect(run.summary).toContain('/my%20server/notes.contracts#L3');
  });

  it('replaces an earlier pass when it cannot check', async () => {
    const { project, commits, github } = pullRequest(CONFINED, CONFINED);
    await github.pullRequest(project, commits);
    const run = await github.pullRequest(project, {
      ...commits,
      head: project.write({ 'toolcharter.yml': 'polices: []' }).commit(),
    });
    expect([run.exit, run.outputs.verdict]).toEqual([2, 'fail']);
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('did you mean `policies`?')]);
  });

  it('refuses a misspelt input', async () => {
    const { project, commits, github } = pullRequest(CONFINED, OPEN);
    const run = await github.pullRequest(project, commits, { 'fail-on': 'errors' });
    expect(run.exit).toBe(2);
    expect(run.stdout).toContain('the input `fail-on` is `errors`');
  });

  it('keeps checked text from becoming a command, markup or a mention', async () => {
    const name = 'x\n::add-mask::a\r##[group]b ``` <img src=y> @everyone [a](b) \u001B[2J';
    const { project, commits, github } = pullRequest(CONFINED, {
      '::set-output a/mcp-tools.json': { tools: [definition(name, { [name]: 'string' })] },
    });
    const run = await github.pullRequest(project, commits);

    const log = run.stdout.split('\n').filter((line) => !/^::(error|warning|notice|add-mask::\S{12})/.test(line));
    expect(log.join('\n')).not.toMatch(/^\s*::|##\[|\u001B/m);
    const prose = github.comments[0].body.replace(/(?<!`)(`+)(?!`)[^]*?(?<!`)\1(?!`)/g, '');
    expect(prose).not.toMatch(/<img|@everyone|\[a\]/);
  });
});
