import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { definition } from './support/files.js';
import { GitHubStandIn } from './support/github.js';
import { ScratchProject } from './support/project.js';

const FILES = {
  'my server/mcp-tools.json': { tools: [definition('read_note', { path: 'string' })] },
  'my server/notes.contracts': 'tool read_note {\n  effect read\n  /* 📝 */ param path: Path\n}\n',
};

async function printed(format: string, files = FILES) {
  return (await new ScratchProject(files).cli('check', 'my server', '--format', format)).stdout;
}

describe('report formats', () => {
  it('JSON gives paths from the checked folder, and columns in code points', async () => {
    expect(JSON.parse(await printed('json'))).toMatchObject({
      version: 1,
      verdict: 'fail',
      counts: { servers: 1, tools: 1, contracts: 1, jsonContracts: 0 },
      findings: [
        {
          rule: 'policy/recommended/confined_paths',
          server: '.',
          tool: 'read_note',
          param: 'path',
          file: 'notes.contracts',
          line: 3,
          column: 17,
        },
      ],
    });
  });

  it('gives the same bytes for the same input, and the same fingerprint on another line', async () => {
    const first = await printed('json');
    expect(await printed('json')).toBe(first);
    const moved = await printed('json', {
      ...FILES,
      'my server/notes.contracts': `\n\n${FILES['my server/notes.contracts']}`,
    });
    expect(JSON.parse(moved).findings).toMatchObject([
      { line: 5, fingerprint: JSON.parse(first).findings[0].fingerprint },
    ]);
  });

  it('SARIF has what code scanning needs', async () => {
    const [{ tool, results }] = JSON.parse(await printed('sarif')).runs;
    const text = { text: expect.stringMatching(/\w/) };
    expect(tool.driver.rules).toMatchObject([
      { id: results[0].ruleId, shortDescription: text, fullDescription: text, help: text },
    ]);
    expect(results).toMatchObject([
      {
        level: 'error',
        message: text,
        locations: [
          {
            physicalLocation: {
              artifactLocation: { uri: 'my%20server/notes.contracts' },
              region: { startLine: 3, startColumn: 17, endColumn: 21 },
            },
          },
        ],
        partialFingerprints: { 'toolcharter/v1': expect.any(String) },
      },
    ]);
  });

  it('the Action writes SARIF where it is asked to', async () => {
    const project = new ScratchProject(FILES);
    const { workspace } = await new GitHubStandIn().event(
      project,
      'schedule',
      project.commit(),
      {},
      { 'sarif-file': 'out/report.sarif' },
    );
    expect(JSON.parse(readFileSync(join(workspace, 'out/report.sarif'), 'utf8')).runs[0].results).toHaveLength(1);
  });

  it('GitLab gives paths from the root of the repository', async () => {
    expect(JSON.parse(await printed('gitlab'))).toMatchObject([
      {
        check_name: 'policy/recommended/confined_paths',
        severity: 'major',
        location: { path: 'my server/notes.contracts', lines: { begin: 3 } },
      },
    ]);
  });

  it('Markdown opens with the verdict', async () => {
    expect(await printed('markdown')).toMatch(/^## ❌ toolcharter failed: 1 error\n/);
  });
});
