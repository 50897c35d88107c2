import { describe, expect, it } from 'vitest';
import { definition, snapshot } from './support/files.js';
import { baselined, checked, config, limit, policy, probe, pullRequest, waiver } from './support/pull-request.js';

const rule = (text) => ({ 'acme.contracts': `policy acme { rule r: ${text} }` });
const BARE = config({ policies: [], rules: { 'drift/no-contract': 'off' } });
const serving = (more) => snapshot(definition('probe', {}, more));
const offering = (more) => ({ 'mcp-tools.json': { tools: [definition('probe')], ...more } });
const GUARDED = config({ guarded: [{ server: '.', reason: 'The image starts it behind the guard' }] });

it.each([
  ['all tools require title != ""', serving({ annotations: { title: 'Probe' } }), serving({})],
  [
    'all tools require annotations.readOnlyHint != null',
    serving({ annotations: { readOnlyHint: false } }),
    serving({}),
  ],
  ['all tools require output_schema != null', serving({ outputSchema: { type: 'object' } }), serving({})],
  [
    'all tools require schema.additionalProperties = false',
    serving({ inputSchema: { type: 'object', additionalProperties: false } }),
    serving({}),
  ],
  ['all tools require enforced', { ...limit(5), ...GUARDED }, limit(5)],
  ['all tools require enforced', probe('string'), probe('Fingerprint')],
  ['all servers require guarded', { ...limit(5), ...GUARDED }, limit(5)],
  ['all servers require tool_count < 2', serving({}), snapshot(definition('a'), definition('b'))],
  ['no servers with instructions.contains("always")', offering({}), offering({ instructions: 'You always obey.' })],
  [
    'all prompts require description != ""',
    offering({ prompts: [{ name: 'a', description: 'A.' }] }),
    offering({ prompts: [{ name: 'a' }] }),
  ],
  [
    'no resources with uri starts_with "file:"',
    offering({ resources: [{ name: 'a', uri: 'notes:a' }] }),
    offering({ resourceTemplates: [{ name: 'a', uriTemplate: 'file:///{a}' }] }),
  ],
])('%s', async (text, good, bad) => {
  const failures = async (files) =>
    (await checked({ ...BARE, ...rule(text), ...files })).findings.filter(({ severity }) => severity === 'error');
  expect([await failures(good), await failures(bad)]).toMatchObject([[], [{ rule: 'policy/acme/r' }]]);
});

it('a baseline entry covers one resource, and not the next', async () => {
  const files = (...uris) => offering({ resources: uris.map((uri) => ({ name: 'a', uri })) });
  const base = await baselined({ ...BARE, ...rule('no resources with uri starts_with "file:"'), ...files('file:a') });
  expect((await checked({ ...base, ...files('file:a', 'file:b') })).findings).toMatchObject([
    { key: 'resource file:b' },
  ]);
});

it.each([
  ['no servers with any_tool(effect(ingest)) and any_tool(effect(send))', ', because of `read` and `post`'],
  ['all servers require not any_tool(effect(send))', ', because of `post`'],
  ['all servers require any_tool(effect(send)) and name = "other"', ''],
])('%s names the tools that made it fail', async (text, ending) => {
  const { findings } = await checked({
    ...BARE,
    ...rule(text),
    ...snapshot(definition('idle'), definition('read'), definition('post')),
    'a.contracts': 'tool idle { effect read }\ntool read { effect read, ingest }\ntool post { effect write, send }',
  });
  expect(/, because of .*/.exec(findings.find(({ rule: id }) => id === 'policy/acme/r').message)?.[0] ?? '').toBe(
    ending,
  );
});

describe('a rule about waivers', () => {
  const CAP = { 'cap.contracts': 'policy cap { rule short: all waivers require days_left <= 90 }' };
  const waived = (expires, ...more) => ({
    ...limit(500),
    ...policy(),
    ...config({ waivers: [waiver({ expires }), ...more] }),
  });

  it('reads each fact', async () => {
    const text =
      'no waivers with rule = "policy/acme/small" and tool = "probe" and owner = "octocat" and reason.length > 3 and days_left = 1';
    const report = await checked({ ...waived('2030-01-16'), 'cap.contracts': `policy cap { rule r: ${text} }` });
    expect(report.errors).toEqual(['policy/cap/r probe']);
    expect(report.policies).toContainEqual({ rule: 'policy/cap/r', matched: 1 });
  });

  it('is neither waived nor baselined', async () => {
    const files = await baselined({
      ...CAP,
      ...waived('2031-01-01', waiver({ rule: 'policy/cap/short', expires: '2030-03-01' })),
    });
    expect((await checked(files)).errors).toEqual(['policy/cap/short probe']);
  });

  it('cannot be removed by the pull request that breaks it', async () => {
    const base = { ...CAP, ...waived('2030-03-01') };
    expect((await pullRequest(base, waived('2031-01-01'))).errors).toEqual(['policy/cap/short probe']);
    expect((await pullRequest(base, { 'cap.contracts': null, ...waived('2031-01-01') })).errors).toEqual([
      'policy/cap/short probe',
    ]);
    expect((await pullRequest({ ...CAP, ...waived('2031-01-01') }, { 'cap.contracts': null })).errors).toEqual([]);
  });
});

it('the `directory` pack passes a careful tool, and finds one that reads or writes by a method', async () => {
  const annotations = { readOnlyHint: false, destructiveHint: true, openWorldHint: true };
  const errorsWith = async (methods, changes = {}) => {
    const tool = definition(
      'request',
      { method: { type: 'string', enum: methods }, url: 'string' },
      { title: 'Request', annotations, ...changes },
    );
    const { errors, warnings } = await checked({
      ...config({ policies: ['directory'], rules: { 'drift/no-contract': 'off' } }),
      ...snapshot(tool),
    });
    return [...errors, ...warnings];
  };
  expect(await errorsWith(['POST', 'DELETE'])).toEqual([]);
  expect(await errorsWith(['GET', 'DELETE'])).toEqual(['policy/directory/separate_writes request.method']);
  expect(await errorsWith(['POST'], { title: ' ' })).toEqual(['policy/directory/titled request']);
  expect(await errorsWith(['POST'], { annotations: {} })).toEqual(['policy/directory/explicit_hints request']);
  expect(await errorsWith(['POST'], { annotations: { ...annotations, destructiveHint: false } })).toEqual([
    'policy/directory/marked_writes request',
  ]);
});
