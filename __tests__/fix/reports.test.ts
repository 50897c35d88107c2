import { describe, expect, it } from 'vitest';
import { renderJson } from '../../src/report/json.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderSarif } from '../../src/report/sarif.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { definition, snapshot } from '../support/files.js';
import { checked, probe, pullRequest } from '../support/pull-request.js';
import { fixed, READ } from './support.js';

const times = (text: string, part: string) => text.split(part).length - 1;
const shown = (report) => [renderMarkdown(report), renderTerminal(report, { color: false })];

it('the JSON report and SARIF carry the edits that the command makes', async () => {
  const files = {
    ...snapshot(definition('t', { 'a?': 'string' })),
    'a.contracts': 'tool t { effect read /* 😀 */ param a: string }',
  };
  const report = await checked(files);
  const [{ fixes }] = JSON.parse(renderJson(report)).findings;
  const place = { line: 1, column: 37 };
  expect(fixes).toEqual([
    {
      title: 'make `a` of `t` optional',
      automatic: true,
      edits: [{ file: 'a.contracts', start: place, end: place, text: '?' }],
    },
  ]);
  expect(JSON.parse(renderSarif(report, { folder: 'sub' })).runs[0].results[0].fixes[0].artifactChanges).toEqual([
    {
      artifactLocation: { uri: 'sub/a.contracts' },
      replacements: [
        { deletedRegion: { startLine: 1, startColumn: 37, endLine: 1, endColumn: 37 }, insertedContent: { text: '?' } },
      ],
    },
  ]);
  expect((await fixed(files)).text).toBe(Array.from(files['a.contracts']).toSpliced(36, 0, '?').join(''));
});

describe('a report says once', () => {
  it("a rule's help and reason", async () => {
    const names = ['a', 'b', 'c'];
    const report = await checked({
      ...snapshot(...names.map((name) => definition(name))),
      'a.contracts': names.map((name) => `tool ${name} { effect destructive }\n`).join(''),
    });
    for (const text of shown(report))
      expect(
        ['does not meet', 'add `requires human_approval`', 'cannot be undone.'].map((part) => times(text, part)),
      ).toEqual([3, 1, 1]);
  });

  it('what two rules ask of one parameter', async () => {
    const report = await checked(
      probe('URL', 'string', 'policy acme { rule ours: all params with type(URL) enforce hosts(["a.example"]) }'),
    );
    expect(report.findings).toHaveLength(2);
    for (const text of shown(report)) {
      expect(times(text, 'admits a value')).toBe(1);
      expect(text).toMatch(/also fails:? `policy\/recommended\/listed_hosts`/i);
    }
  });

  it('a change that its contract lags behind, and ends with the patch', async () => {
    const added = Array.from({ length: 40 }, (_, index) =>
      definition(`new_${index}`, {}, { ...READ, description: '' }),
    );
    const report = await pullRequest(probe('string'), snapshot(definition('probe', { x: 'string' }), ...added), {
      withPatch: true,
    });
    const [prose, patch] = renderMarkdown(report).split('<summary>The patch');
    expect([times(prose, '`new_39`'), times(prose, 'toolcharter fix'), times(patch, '+tool new_')]).toEqual([1, 1, 40]);
  });
});

it('a finding with a sink shows its way, in order', async () => {
  const report = await checked(probe('Path'));
  const file = { path: 'server.py', text: 'load(x)\nopen(name)\n' };
  const way = [
    { at: { file, start: 0, end: 4 }, label: 'calls `load`' },
    { at: { file, start: 8, end: 12 }, label: 'reads a file' },
  ];
  const [finding] = report.findings;
  const flowing = { ...report, findings: [{ ...finding, sink: 'file', related: [...way, ...finding.related] }] };
  for (const text of shown(flowing))
    expect(text).toMatch(/server\.py:1[^]*calls `load`[^]*server\.py:2[^]*reads a file/);
  const [{ codeFlows }] = JSON.parse(renderSarif(flowing, {})).runs[0].results;
  expect(codeFlows[0].threadFlows[0].locations.map(({ location }) => location.message.text)).toEqual([
    'calls `load`',
    'reads a file',
  ]);
});
