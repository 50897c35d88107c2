import { describe, expect, it } from 'vitest';
import { findingsIn } from '../support/memory.js';
import { baselined, pullRequest } from '../support/pull-request.js';
import { ScratchProject } from '../support/project.js';

const CONTRACT = { 'notes.contracts': 'tool find { effect read }' };
const python = (body) => ({
  'server.py': `import os
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("notes")
def log(): open("log", "a")
def tidy(): os.remove("notes")
def spin(): [a for a in WORD for b in WORD for c in WORD]
WORD = "${'a'.repeat(99)}"
@mcp.tool()
def find(): ${body}`,
});
const typescript = (body) => ({
  'server.ts': `import fs from 'node:fs';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
const log = () => fs.appendFileSync('log', '');
const tidy = () => fs.rmSync('notes');
const word = [${'1,'.repeat(99)}];
const spin = () => word.map(() => word.map(() => word.map((letter) => letter)));
new McpServer({}).registerTool('find', {}, () => { ${body} });`,
});

describe.each([
  ['Python', python],
  ['TypeScript', typescript],
])('in %s', (_, server) => {
  it('a baselined log does not cover a later removal', async () => {
    const project = new ScratchProject({ ...CONTRACT, ...server('log()') });
    expect((await project.cli('check')).stdout).toMatch(/`log` → [^]*help: .*`functions`/);
    await project.cli('baseline');
    expect((await project.cli('check')).exit).toBe(0);
    project.write(server('log(); tidy()'));
    expect(await project.cli('check')).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining('removes a file: `tidy`'),
    });
  });

  it.each([
    ['a first contract', '', 'log()', []],
    ['a first effect', 'tool find {}', 'log()', []],
    ['a first effect with a new write', 'tool find {}', 'log(); tidy()', ['drift/handler-writes find']],
    ['another effect', 'tool find { effect write }', 'log()', ['drift/handler-writes find']],
  ])('%s, with a baseline in the same pull request', async (_, contract, body, errors) => {
    const base = { 'notes.contracts': contract, ...server('log()') };
    const report = await pullRequest(base, await baselined({ ...CONTRACT, ...server(body) }));
    expect(report.errors.filter((error) => error.startsWith('drift/'))).toEqual(errors);
  });

  it('a handler past the limit is a notice', async () => {
    expect(await findingsIn({ ...CONTRACT, ...server('spin(); tidy()') })).toContain('handler/not-followed');
  });
});

describe('a file that three `read` tools write', () => {
  const sharing = (body) => ({
    'notes.contracts': ['a', 'b', 'c'].map((name) => `tool ${name} { effect read param x: string }`).join('\n'),
    'toolcharter.yml': 'policies: []',
    'server.py': `import json
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("notes")
def keep(x):
    notes = json.load(open("notes"))
    ${body}
    return x
${['a', 'b', 'c'].map((name) => `@mcp.tool(description="Looks.")\ndef ${name}(x: str): return keep(x)`).join('\n')}`,
  });

  it.each([
    ['a log', 'open("log", "a").write(x)', 1],
    ['what no argument decides', 'json.dump(notes, open("notes", "w"))', 1],
    ['a token, after an argument went elsewhere', 'notes.append(x); json.dump(notes["token"], open("token", "w"))', 1],
    ['an argument', 'with open("notes", "w") as file: file.write(x)', 3],
    ['data that an argument was put in', 'notes.append(x); json.dump(notes, open("notes", "w"))', 3],
  ])('with %s', async (_, body, count) => {
    expect((await findingsIn(sharing(body))).map((finding) => finding.split(' ')[0])).toEqual(
      Array.from({ length: count }, () => 'drift/handler-writes'),
    );
  });
});
