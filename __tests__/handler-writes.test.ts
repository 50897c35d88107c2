import { describe, expect, it } from 'vitest';
import { ScratchProject } from './support/project.js';

const CONTRACT = { 'notes.contracts': 'tool find { effect read }' };
const python = (body) => ({
  'server.py': `import os
from mcp.server.fastmcp import FastMCP
mcp = FastMCP("notes")
def log(): open("log", "a")
def tidy(): os.remove("notes")
def spin():
    for row in range(5000):
        for column in range(5000): str(row)
@mcp.tool()
def find(): ${body}`,
});
const typescript = (body) => ({
  'server.ts': `import fs from 'node:fs';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
const log = () => fs.appendFileSync('log', '');
const tidy = () => fs.rmSync('notes');
const spin = () => { ${'String(1);'.repeat(150_000)} };
new McpServer({}).registerTool('find', {}, () => { ${body} });`,
});

describe.each([
  ['Python', python],
  ['TypeScript', typescript],
])('in %s', (_, server) => {
  it('a baselined log does not cover a later removal', async () => {
    const project = new ScratchProject({ ...CONTRACT, ...server('log()') });
    expect((await project.cli('check')).stdout).toMatch(/`log` → [^]*help: .*`toolcharter baseline`/);
    await project.cli('baseline');
    expect((await project.cli('check')).exit).toBe(0);
    project.write(server('log(); tidy()'));
    expect(await project.cli('check')).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining('removes a file: `tidy`'),
    });
  });

  it('a handler past the limit does not pass', async () => {
    const project = new ScratchProject({ ...CONTRACT, ...server('spin(); tidy()') });
    expect(await project.cli('check')).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining('too large to follow'),
    });
  });
});
