import { describe, expect, it } from 'vitest';
import { definition } from '../support/files.js';
import { checked, config, NEXT_YEAR, pullRequest } from '../support/pull-request.js';

const HIDDEN = 'definition/hidden-characters';
const NAMED = 'policy/acme/named';
const description = 'Plans.\u{E0041}\u{E0042}';
const SERVER = {
  'mcp-tools.json': {
    tools: [definition('a')],
    prompts: ['plan', 'sum'].map((name) => ({ name, description })),
    resources: [{ name: 'plan', uri: 'notes://plan', description }],
    instructions: description,
  },
  'a.contracts': 'tool a { effect read }',
  'policy.contracts': 'policy acme { rule named: all prompts require name = "other" }',
};

const waiving = (...subjects) =>
  config({
    waivers: subjects.map((more) => ({ server: '.', reason: 'Why', owner: 'ada', expires: NEXT_YEAR, ...more })),
  });

describe('a waiver for a server', () => {
  it.each([
    [{ rule: HIDDEN }, 'instructions'],
    [{ rule: HIDDEN, prompt: 'plan' }, 'prompt plan description'],
    [{ rule: HIDDEN, resource: 'notes://plan' }, 'resource notes://plan description'],
    [{ rule: NAMED, prompt: 'sum' }, 'prompt sum'],
  ])('with %j covers only that', async (subject, key) => {
    const { suppressed } = await checked({ ...SERVER, ...waiving(subject) });
    expect(suppressed).toMatchObject([{ rule: subject.rule, key }]);
  });

  it('weakens the gate when it turns to another prompt', async () => {
    const [old, now] = ['plan', 'sum'].map((prompt) => waiving({ rule: NAMED, prompt }));
    const { findings } = await pullRequest({ ...SERVER, ...old }, now!);
    expect(findings.filter(({ rule }) => rule === 'change/gate-weakened')).toMatchObject([
      { message: expect.stringContaining('for `sum`') },
    ]);
  });
});

it("judges the source's resources beside a snapshot that holds only templates", async () => {
  const { findings } = await checked({
    'mcp-tools.json': { tools: [definition('a')], resourceTemplates: [] },
    'a.contracts': 'tool a { effect read }',
    'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
      new McpServer({ name: 's', version: '1' })
        .registerResource('plan', 'notes://plan', { description: '${description}' }, () => ({ contents: [] }));`,
  });
  expect(findings).toContainEqual(expect.objectContaining({ rule: HIDDEN, offering: { resource: 'notes://plan' } }));
});
